package org.luckbench.compute;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.luckbench.analysis.Playtest;
import org.luckbench.table.RawRow;

/** A row of counts for each session: under the outcomes' names, or under headings such as Kills and Drops. */
record PlaytestTallies(RawRow headings, List<RawRow> rows, PlaytestWords words) {
    static PlaytestTallies of(List<RawRow> all, PlaytestWords words) {
        return new PlaytestTallies(
                all.getFirst(),
                all.stream().skip(1).filter(row -> !row.isTotal()).toList(),
                words);
    }

    /** Empty for a table of any other kind. */
    Optional<Playtest> addedUp() {
        return rows.size() < 2 ? Optional.empty() : words.areYesOrNo() ? ofHits() : ofOutcomes();
    }

    /** Whether its tries only rise or fall, so that each row may take in those above it. */
    boolean mayBeRunningTotals() {
        return tries().stream().anyMatch(this::isOrdered);
    }

    private List<Integer> tries() {
        return columns(heading -> heading.matches(PlaytestPhrase.TOTAL) && words.areYesOrNo());
    }

    private Optional<Playtest> ofOutcomes() {
        List<Integer> named = words.hasTexts() ? columns(words::isNamed) : faces();
        return Optional.of(named)
                .filter(_ -> named.size() > 1 && areAllTheCounts(named))
                .map(_ -> new Playtest.Seen(
                        named.stream()
                                .map(column -> new Playtest.Entry(
                                        words.word(headings.cell(column)).value(), sum(column), headings.line()))
                                .toList(),
                        false,
                        false,
                        1));
    }

    private List<Integer> faces() {
        List<Integer> faces = columns(heading -> words.word(heading).isNumber());
        long possible = faces.stream()
                .map(column -> words.word(headings.cell(column)))
                .filter(words::isPossible)
                .distinct()
                .count();
        return possible == faces.size() && words.areAllListedBy(faces.size()) && !faces.contains(0) ? faces : List.of();
    }

    /** Headings such as Player, 1, 2, 3 may number rolls, unless many cells are no outcomes. */
    boolean mayBeRolls() {
        List<Integer> faces = words.hasTexts() || words.areYesOrNo() ? List.of() : faces();
        long strangers = rows.stream()
                .flatMap(row -> faces.stream().map(column -> words.word(row.cell(column))))
                .filter(word -> !words.isPossible(word))
                .count();
        return 4 * strangers < (long) rows.size() * faces.size();
    }

    private Optional<Playtest> ofHits() {
        boolean countsHits =
                !columns(heading -> PlaytestPhrase.names(true, heading)).isEmpty();
        List<Integer> hits = columns(heading -> PlaytestPhrase.names(countsHits, heading));
        List<Integer> others =
                columns(heading -> PlaytestPhrase.names(!countsHits, heading) || heading.matches(PlaytestPhrase.TOTAL));
        if (hits.size() != 1 || others.size() != 1 || !areAllTheCounts(List.of(hits.getFirst(), others.getFirst()))) {
            return Optional.empty();
        }
        int hit = hits.getFirst();
        int other = others.getFirst();
        boolean isTotal = tries().contains(other);
        boolean numbered = isOrdered(other) && rows.stream().allMatch(row -> count(row, hit) <= 1);
        if (isTotal && (numbered || rows.stream().anyMatch(row -> count(row, hit) > count(row, other)))) {
            return Optional.empty();
        }
        return rows.stream().allMatch(row -> count(row, other) <= 1)
                ? Optional.empty()
                : Optional.of(PlaytestPhrase.counts(
                        countsHits, sum(hit), sum(other) - (isTotal ? sum(hit) : 0), headings.line()));
    }

    private List<Integer> columns(Predicate<String> heading) {
        return IntStream.range(0, headings.cells().size())
                .filter(column -> heading.test(headings.cell(column).toLowerCase(Locale.ROOT)))
                .boxed()
                .toList();
    }

    /** Any other column is bookkeeping, such as Session or Date, and so hides no outcome. */
    private boolean areAllTheCounts(List<Integer> counted) {
        return IntStream.range(0, headings.cells().size())
                .allMatch(column -> counted.contains(column)
                        ? rows.stream().allMatch(row -> count(row, column) >= 0)
                        : PlaytestHeading.of(headings.cell(column)) == PlaytestHeading.ASIDE
                                || PlaytestHeading.of(headings.cell(column)) == PlaytestHeading.NUMBER
                                || (headings.cell(column).equalsIgnoreCase("total")
                                        && rows.stream()
                                                .allMatch(row -> count(row, column)
                                                        == counted.stream()
                                                                .mapToLong(one -> count(row, one))
                                                                .sum())));
    }

    private boolean isOrdered(int column) {
        int lead = IntStream.range(1, rows.size())
                .map(i -> Long.signum(count(rows.get(i), column) - count(rows.get(i - 1), column)))
                .sum();
        return 5 * Math.abs(lead) >= 4 * (rows.size() - 1);
    }

    private long sum(int column) {
        return rows.stream().mapToLong(row -> count(row, column)).sum();
    }

    private static long count(RawRow row, int column) {
        return PlaytestWords.count(row.cell(column));
    }
}
