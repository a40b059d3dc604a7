package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Playtest;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;

/** A row of counts for each session: under the outcomes' names, or under headings such as Kills and Drops. */
final class PlaytestTallies {
    private static final Pattern NO_COUNT = Pattern.compile("(?i).*(%|\\b(diff(erence)?|share|rate|per)\\b).*");
    private static final Pattern SUM =
            Pattern.compile("(?i).*\\b(total|sum|all|overall|whole|everyone|combined|together)s?\\b.*");
    private static final Pattern EXTREME = Pattern.compile("(?i)(min|max)(imum)?|lowest|highest|best|worst");
    private static final Pattern NAME = Pattern.compile("\\p{L}");
    private static final Pattern TICK = Pattern.compile("(?iu)[x✓✔☑☒1y]|yes|" + PlaytestWords.TRUE);
    private static final Pattern NO_TICK = Pattern.compile("(?iu)[☐n]?|no|" + PlaytestWords.FALSE);
    /** As 5-stars, Nat 20s or Legendaries. Stars alone are a rarity. */
    private static final Pattern THINGS = Pattern.compile("(?!stars$).*[^su]s|\\d ?[★⭐].?");

    private static final List<String> FACES = List.of("ones", "twos", "threes", "fours", "fives", "sixes");
    private static final int MOST_NAMED = 5;

    private final RawRow headings;
    private final PlaytestWords words;

    /** For a rule of yes or no: the hits or the misses, then the others or all tries. */
    private final List<Integer> counted;

    /** Whether each row is one roll, marked under its outcome. */
    private final boolean ticked;

    private final List<RawRow> rows = new ArrayList<>();
    private final List<RawRow> aside = new ArrayList<>();
    private final List<RawRow> guessedSums = new ArrayList<>();

    private PlaytestTallies(RawRow headings, List<RawRow> below, PlaytestWords words) {
        this.headings = headings;
        this.words = words;
        counted = words.areYesOrNo() ? hitsAndOthers(below) : words.hasTexts() ? columns(words::isNamed) : faces();
        ticked = !words.areYesOrNo()
                && below.stream()
                        .filter(row -> !row.isTotal())
                        .allMatch(row -> counted.stream()
                                .allMatch(column -> TICK.matcher(row.cell(column))
                                                .matches()
                                        || NO_TICK.matcher(row.cell(column)).matches()));
    }

    /** Empty for a table of any other kind. {@code only} is as {@link PlaytestChoice#rows} has it. */
    static Optional<PlaytestTallies> of(PlaytestFrame frame, PlaytestWords words, List<String> only) {
        List<RawRow> all = frame.inside();
        int titles = (int) all.stream()
                .takeWhile(row -> row.filled() < 2 || row.cell(1).equals("Column Labels"))
                .count();
        if (all.size() - titles < 2) {
            return Optional.empty();
        }
        PlaytestTallies tallies = new PlaytestTallies(all.get(titles), all.subList(titles + 1, all.size()), words);
        if (tallies.counted.size() < 2) {
            tallies.refuseSeveralKindsOfHit(all.get(titles + 1));
            return Optional.empty();
        }
        tallies.aside.addAll(frame.notes());
        tallies.aside.addAll(all.subList(0, titles));
        for (RawRow row : all.subList(titles + 1, all.size())) {
            (tallies.isASession(row, all) ? tallies.rows : tallies.aside).add(row);
        }
        // One row under the outcomes alone is a table of counts on its side.
        boolean sideways = all.size() - titles == 2
                && !words.areYesOrNo()
                && (!words.hasTexts()
                        || (tallies.strangeColumns().isEmpty()
                                && tallies.columns(heading -> heading.matches(PlaytestPhrase.TOTAL))
                                        .isEmpty()));
        if (sideways
                || tallies.rows.isEmpty()
                || !tallies.holdCounts()
                || (tallies.mayBeRolls() && tallies.endUnevenly())) {
            return Optional.empty();
        }
        tallies.refuseGaps();
        if (!tallies.ticked) {
            tallies.setSumsAside(tallies.rows);
            tallies.setSumsAside(tallies.rows.reversed());
        }
        tallies.refuseLargerTotals();
        tallies.refuseUncountedTries();
        tallies.rows.retainAll(new HashSet<>(PlaytestParts.kept(
                        new PlaytestTable(tallies.headings, tallies.rows, List.of(), frame.margin()), only, words)
                .body()));
        return Optional.of(tallies);
    }

    Playtest addedUp() {
        return addedUp(rows);
    }

    /** The first row that was taken for a sum only because of its figures. */
    Optional<RawRow> guessedSum() {
        return guessedSums.stream().findFirst();
    }

    Playtest withTheGuessedSums() {
        return addedUp(Stream.concat(rows.stream(), guessedSums.stream()).toList());
    }

    /** The first row, if there are others, that has just what the rule leads one to expect, as its weights do. */
    Optional<RawRow> possibleWeights(Distribution outcomes) {
        return rows.size() < 2 || ticked || words.areYesOrNo()
                ? Optional.empty()
                : rows.stream().filter(row -> hasTheSharesOf(outcomes, row)).findFirst();
    }

    private boolean hasTheSharesOf(Distribution outcomes, RawRow row) {
        long all = rollsIn(row);
        return all > 0
                && counted.stream().allMatch(column -> {
                    double share = outcomes.exactly(
                            outcome(headings.cell(column)).value().toDouble());
                    return Math.abs(count(row, column) - all * share) < 0.51;
                });
    }

    Playtest without(RawRow row) {
        return addedUp(rows.stream().filter(other -> !other.equals(row)).toList());
    }

    private Playtest addedUp(List<RawRow> sessions) {
        if (words.areYesOrNo()) {
            long first = sum(sessions, counted.getFirst());
            return PlaytestPhrase.counts(
                    !PlaytestPhrase.names(false, heading(counted.getFirst())),
                    first,
                    sum(sessions, counted.getLast()) - (hasTries() ? first : 0),
                    headings.line());
        }
        return new Playtest.Seen(
                counted.stream()
                        .map(column -> new Playtest.Entry(
                                outcome(headings.cell(column)).value(), sum(sessions, column), headings.line()))
                        .toList(),
                false,
                false,
                1);
    }

    /** The heading of the column that is taken for the hits, if it does not say that it has them. */
    Optional<String> guessedHits() {
        String heading = heading(counted.getFirst());
        return Optional.of(headings.cell(counted.getFirst()))
                .filter(_ -> words.areYesOrNo()
                        && !PlaytestPhrase.names(true, heading)
                        && !PlaytestPhrase.names(false, heading));
    }

    /** What is added up, in words. */
    String headings() {
        return counted.stream().map(headings::cell).collect(Collectors.joining(" and "));
    }

    int sessions() {
        return rows.size();
    }

    /** Names the rows, so that one which is no session stands out. */
    String inWords() {
        String names = rows.stream()
                .limit(MOST_NAMED)
                .map(this::label)
                .filter(label -> !label.isEmpty())
                .collect(Collectors.joining(", "));
        return (rows.size() > 1 ? ", with the rows added up" : ", from one row")
                + (names.isEmpty() ? "" : " (" + names + (rows.size() > MOST_NAMED ? ", …)" : ")"))
                + (strangeColumns().isEmpty() ? "" : ", leaving out " + String.join(", ", strangeColumns()));
    }

    List<RawRow> leftOut() {
        return aside;
    }

    /** Whether its counts only rise, or its tries only fall and its hits with them, so that each row may take in those above it. */
    boolean mayBeRunningTotals() {
        if (!hasTries()) {
            return !ticked
                    && rows.size() > 2
                    && counted.stream().anyMatch(this::isOrdered)
                    && IntStream.range(1, rows.size())
                            .allMatch(i -> counted.stream().allMatch(column -> change(i, column) >= 0));
        }
        long against = IntStream.range(1, rows.size())
                .filter(i -> change(i, counted.getFirst()) * change(i, counted.getLast()) < 0)
                .count();
        return rows.size() > 1 && isOrdered(counted.getLast()) && 5 * against < rows.size();
    }

    /** Headings such as Player, 1, 2, 3 may number rolls, unless many cells are no outcomes. */
    boolean mayBeRolls() {
        return !words.hasTexts()
                && !words.areYesOrNo()
                && 4
                                * rows.stream()
                                        .flatMap(row -> counted.stream().map(column -> words.word(row.cell(column))))
                                        .filter(word -> !words.isPossible(word))
                                        .count()
                        < (long) rows.size() * counted.size();
    }

    /** A face is also counted under 6s or Sixes. */
    private PlaytestWords.Word outcome(String heading) {
        int face = FACES.indexOf(heading.toLowerCase(Locale.ROOT)) + 1;
        return words.word(
                words.hasTexts()
                        ? heading
                        : face > 0 ? Integer.toString(face) : heading.replaceFirst("(?<=\\d)['’]?s$", ""));
    }

    private List<Integer> faces() {
        List<Integer> faces = columns(heading -> outcome(heading).isNumber());
        long possible = faces.stream()
                .map(column -> outcome(headings.cell(column)))
                .filter(words::isPossible)
                .distinct()
                .count();
        boolean labelled = !faces.contains(0) && isBookkeeping(0);
        return labelled && possible == faces.size() && words.areAllListedBy(faces.size()) ? faces : List.of();
    }

    private List<Integer> hitsAndOthers(List<RawRow> below) {
        boolean countsHits =
                !columns(heading -> PlaytestPhrase.names(true, heading)).isEmpty();
        List<Integer> hits = columns(heading -> PlaytestPhrase.names(countsHits, heading));
        List<Integer> own = columns(heading -> heading.matches(PlaytestPhrase.TOTAL) && !heading.startsWith("total"));
        List<Integer> tries = own.isEmpty() ? columns(heading -> heading.matches(PlaytestPhrase.TOTAL)) : own;
        if (hits.isEmpty() && !tries.isEmpty()) {
            hits = columns(heading -> THINGS.matcher(heading).matches()
                    && !heading.matches(PlaytestPhrase.TOTAL)
                    && PlaytestHeading.of(heading) == PlaytestHeading.OTHER);
        }
        List<Integer> misses = columns(heading -> PlaytestPhrase.names(!countsHits, heading));
        List<Integer> parts = Stream.concat(hits.stream(), misses.stream()).toList();
        List<Integer> others = Stream.of(tries, columns(heading -> heading.matches(PlaytestPhrase.TOTAL)))
                .map(totals -> totals.stream()
                        .filter(column -> takesIn(column, parts, below))
                        .toList())
                .filter(totals -> !totals.isEmpty())
                .findFirst()
                .orElse(misses.isEmpty() ? tries : misses);
        return hits.size() == 1 && others.size() == 1 ? List.of(hits.getFirst(), others.getFirst()) : List.of();
    }

    /** Kills may be the tries at a drop, and Draws those at a deck; but beside wins and losses they are other figures. */
    private boolean takesIn(int total, List<Integer> parts, List<RawRow> below) {
        return !(parts.size() > 1 && heading(total).matches("draws|kills"))
                && below.stream()
                        .filter(row -> PlaytestWords.count(row.cell(total)) >= 0)
                        .allMatch(row -> PlaytestWords.count(row.cell(total))
                                >= parts.stream()
                                        .mapToLong(part -> PlaytestWords.count(row.cell(part)))
                                        .sum());
    }

    private boolean hasTries() {
        return words.areYesOrNo() && heading(counted.getLast()).matches(PlaytestPhrase.TOTAL);
    }

    private boolean isASession(RawRow row, List<RawRow> all) {
        String label = label(row);
        return (!(row.isTotal() || RawRow.namesATotal(label)) || isAGrade(row, all))
                && !isAnExtreme(label, row)
                && !row.cells().equals(headings.cells())
                && !PlaytestHeading.namesTheory(label)
                && !NO_COUNT.matcher(label).matches()
                && !label.matches("(?i).*\\b(sub)?totals?\\b.*")
                && counted.stream().anyMatch(column -> count(row, column) >= (ticked ? 1 : 0));
    }

    /** Max may be a player too, but hardly with counts that have all been seen above. */
    private boolean isAnExtreme(String label, RawRow row) {
        return EXTREME.matcher(label).matches()
                && counted.stream()
                        .allMatch(
                                column -> rows.stream().anyMatch(above -> count(above, column) == count(row, column)));
    }

    /** Between Easy and Hard, Average has counts of its own, and not the mean of those above it. */
    private boolean isAGrade(RawRow row, List<RawRow> all) {
        return !ticked
                && PlaytestTable.isAverage(row)
                && !row.equals(all.getLast())
                && counted.stream().allMatch(column -> count(row, column) >= 0)
                && (rows.size() < 2
                        || counted.stream()
                                .anyMatch(column ->
                                        Math.abs(count(row, column) * rows.size() - sum(rows, column)) > rows.size()));
    }

    private boolean holdCounts() {
        if (counted.stream()
                .anyMatch(column ->
                        2 * rows.stream().filter(row -> count(row, column) < 0).count() > rows.size())) {
            return false;
        }
        if (!words.areYesOrNo()) {
            return others().noneMatch(column ->
                    rows.stream().anyMatch(row -> count(row, column) < 0 && words.knows(row.cell(column))));
        }
        int hit = counted.getFirst();
        int other = counted.getLast();
        boolean numbered = rows.size() > 1
                && isOrdered(other)
                && !arePlayers()
                && rows.stream().allMatch(row -> count(row, hit) <= 1);
        return rows.stream().anyMatch(row -> count(row, other) > 1)
                && !(hasTries()
                        && (numbered
                                || rows.stream()
                                        .anyMatch(
                                                row -> count(row, other) >= 0 && count(row, hit) > count(row, other))));
    }

    /** Whether each row has a name of its own and many tries, so that a 1 among the hits is a count. */
    private boolean arePlayers() {
        return heading(counted.getLast()).endsWith("s")
                && rows.stream().allMatch(row -> count(row, counted.getLast()) > rows.size())
                && rows.stream()
                                .map(this::label)
                                .filter(name -> name.matches("\\p{L}.*"))
                                .distinct()
                                .count()
                        == rows.size();
    }

    /** The columns that are not added up, though they might count rolls too. */
    List<String> strangeColumns() {
        return others().mapToObj(headings::cell).toList();
    }

    private IntStream others() {
        return IntStream.range(0, headings.cells().size())
                .filter(column -> !counted.contains(column) && !hidesNoOutcome(column));
    }

    private boolean hidesNoOutcome(int column) {
        return isBookkeeping(column)
                || (column == 0 && heading(column).isEmpty())
                || rows.stream().allMatch(row -> row.cell(column).endsWith("%"))
                || rows.stream().noneMatch(row -> count(row, column) >= 0 || words.knows(row.cell(column)))
                || (heading(column).matches(PlaytestPhrase.TOTAL)
                        && rows.stream().allMatch(row -> count(row, column) == rollsIn(row)));
    }

    private boolean isBookkeeping(int column) {
        return heading(column).equals("row labels")
                || List.of(PlaytestHeading.ASIDE, PlaytestHeading.NUMBER)
                        .contains(PlaytestHeading.of(headings.cell(column)));
    }

    private void refuseSeveralKindsOfHit(RawRow first) {
        List<Integer> hits = columns(heading -> PlaytestPhrase.names(true, heading));
        if (words.areYesOrNo()
                && hits.size() > 1
                && !columns(heading -> heading.matches(PlaytestPhrase.TOTAL) || PlaytestPhrase.names(false, heading))
                        .isEmpty()
                && hits.stream().allMatch(column -> count(first, column) > 1)) {
            throw new Mistake(hits.stream().map(headings::cell).collect(Collectors.joining(" or "))
                    + " could be this rule's hits. Keep one of those columns, beside the tries or the misses.");
        }
    }

    /** As the players' rolls do, and no counts. */
    private boolean endUnevenly() {
        return rows.stream().anyMatch(row -> row.cell(counted.getLast()).isEmpty());
    }

    private void refuseGaps() {
        for (RawRow row : rows) {
            for (int column : counted) {
                if (count(row, column) < 0) {
                    throw new Mistake("Line " + row.line() + " needs a count for " + headings.cell(column)
                            + ": a whole number of rolls, or 0 for none.");
                }
            }
        }
    }

    /** A row that counts as many as the two or more beside it, in every column, is their sum under any name. */
    private void setSumsAside(List<RawRow> inOrder) {
        List<RawRow> sessions = new ArrayList<>();
        int sinceASum = 0;
        long[] all = new long[counted.size()];
        long[] group = new long[counted.size()];
        for (RawRow row : inOrder) {
            long[] own =
                    counted.stream().mapToLong(column -> count(row, column)).toArray();
            if ((sessions.size() - sinceASum > 1 && Arrays.equals(own, group))
                    || (sessions.size() > 1 && Arrays.equals(own, all))) {
                aside.add(row);
                if (!label(row).isEmpty() && !SUM.matcher(label(row)).matches()) {
                    guessedSums.add(row);
                }
                sinceASum = sessions.size();
                Arrays.fill(group, 0);
            } else {
                sessions.add(row);
                Arrays.setAll(all, i -> all[i] + own[i]);
                Arrays.setAll(group, i -> group[i] + own[i]);
            }
        }
        rows.retainAll(new HashSet<>(sessions));
    }

    /** Sheets often count the kills and the rare drops, and not the common ones. */
    private void refuseUncountedTries() {
        if (words.areYesOrNo() || words.areAllListedBy(counted.size())) {
            return;
        }
        long rolls = rows.stream().mapToLong(this::rollsIn).sum();

        for (int column : columns(heading -> heading.matches(PlaytestPhrase.TOTAL))) {
            long tries = sum(rows, column);
            if (tries > rolls) {
                throw new Mistake(headings.cell(column) + " adds up to " + Numerals.grouped(tries) + ", but only "
                        + Numerals.grouped(rolls) + " rolls are counted beside it. Give a column for every outcome.");
            }
        }
    }

    private void refuseLargerTotals() {
        for (RawRow row : aside) {
            for (int column : counted) {
                if (SUM.matcher(label(row)).matches() && count(row, column) > sum(rows, column)) {
                    throw new Mistake("Line " + row.line() + " has more under " + headings.cell(column) + " than the "
                            + Numerals.grouped(sum(rows, column))
                            + " that the rows add up to. Give a row for every session.");
                }
            }
        }
    }

    private String label(RawRow row) {
        return IntStream.range(0, row.cells().size())
                .filter(column -> !counted.contains(column)
                        && NAME.matcher(row.cell(column)).find()
                        && !heading(column).matches("notes?|comments?"))
                .mapToObj(row::cell)
                .findFirst()
                .orElse(counted.contains(0) ? "" : row.cell(0));
    }

    private String heading(int column) {
        String heading = headings.cell(column).toLowerCase(Locale.ROOT);
        return heading.equals("played") || heading.equals("games played") ? "games" : heading;
    }

    private List<Integer> columns(Predicate<String> test) {
        return IntStream.range(0, headings.cells().size())
                .filter(column -> test.test(heading(column)))
                .boxed()
                .toList();
    }

    private boolean isOrdered(int column) {
        int lead = IntStream.range(1, rows.size()).map(i -> change(i, column)).sum();
        return 5 * Math.abs(lead) >= 4 * (rows.size() - 1);
    }

    private int change(int place, int column) {
        return Long.signum(count(rows.get(place), column) - count(rows.get(place - 1), column));
    }

    private long sum(List<RawRow> sessions, int column) {
        return sessions.stream().mapToLong(row -> count(row, column)).sum();
    }

    private long rollsIn(RawRow row) {
        return counted.stream().mapToLong(column -> count(row, column)).sum();
    }

    private long count(RawRow row, int column) {
        return ticked && counted.contains(column) && !row.isTotal()
                ? (TICK.matcher(row.cell(column)).matches() ? 1 : 0)
                : PlaytestWords.count(row.cell(column));
    }
}
