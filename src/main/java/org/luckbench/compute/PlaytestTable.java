package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.table.Blocks;
import org.luckbench.table.RawRow;

/**
 * A playtest's rows, told from its headings, titles and totals.
 *
 * @param headings has no cells if there are none
 * @param around all that is not in the body, the headings included
 * @param margin how many empty columns stood to the left, which count in a column's letter and number
 */
record PlaytestTable(RawRow headings, List<RawRow> body, List<RawRow> around, int margin) {
    private static final RawRow NO_HEADINGS = new RawRow(0, List.of());

    /** The headings that pandas writes over a numbered list with no name. */
    private static final List<String> UNNAMED_SERIES = List.of("", "0");

    private static final Pattern ANSWER =
            Pattern.compile("(?iu)" + PlaytestWords.TRUE + "|" + PlaytestWords.FALSE + "|yes|no|[ynx✓✔]|\\d*");
    private static final Pattern TIMES_SIGN = Pattern.compile("(?i)^[x×] ?(?=[\\d.,]+$)|(?<=\\d) ?[x×]$");
    private static final Set<String> DITTOS = Set.of("\"", "''", "”", "〃", "ditto", "Ditto", "same", "Same");
    private static final int FEWEST_SPARE = 5;
    private static final int MOST_ABOVE = 30;
    private static final int SAMPLE = 2_000;

    static PlaytestTable of(List<RawRow> inside, List<RawRow> notes, int margin, PlaytestWords words) {
        List<RawRow> rows = upright(inside, words);
        RawRow headings = headings(rows, words).orElse(NO_HEADINGS);
        boolean wide = isWide(rows, words) || headings.filled() > 1;
        List<RawRow> body = new ArrayList<>();
        List<RawRow> around = new ArrayList<>(notes);
        boolean above = headings.filled() > 0;
        boolean graded = hasAGradeCalledAverage(rows);
        for (RawRow row : rows) {
            if (!above
                    && !words.holdsARoll(row)
                    && (row.changes(headings.cells())
                            || (!body.isEmpty() && headsAnotherTable(row, headings, rows.getLast())))) {
                throw rows.stream().anyMatch(words::holdsARoll)
                        ? new Mistake("The headings change on line " + row.line() + ". Check one table at a time.")
                        : PlaytestEntries.noRolls(Optional.of(new Checkup.Unread(
                                rows.getFirst().line(), rows.getFirst().shown())));
            }
            boolean aside = above
                    || (row.cells().equals(headings.cells()) && (wide || recognised(row) > 0))
                    || (row.isTotal() && !words.isNamed(row.cell(0)) && !(graded && isAverage(row)))
                    || row.cell(0).startsWith("# ")
                    || (row.equals(rows.getFirst()) && row.cells().equals(UNNAMED_SERIES))
                    || (wide && (body.isEmpty() || row.filled() == 1) && !words.holdsARoll(row));
            (aside ? around : body).add(aside || body.isEmpty() ? row : withoutDittos(row, body.getLast(), words));
            above = above && !row.equals(headings);
        }
        List<RawRow> spare = body.subList(firstSpare(body), body.size());
        around.addAll(spare);
        spare.clear();
        IntStream.range(0, headings.cells().size())
                .filter(column -> !words.hasTexts() && PlaytestHeading.namesFactors(headings.cell(column)))
                .filter(column -> body.stream()
                        .limit(SAMPLE)
                        .anyMatch(row -> TIMES_SIGN.matcher(row.cell(column)).find()))
                .forEach(column -> body.replaceAll(row -> withoutTimesSign(row, column)));
        return Blocks.of(headings.cells(), body)
                .map(blocks -> new PlaytestTable(
                        new RawRow(headings.line(), blocks.headings(headings.cells())),
                        blocks.stacked(body, RawRow::only)
                                .filter(row -> row.filled() > 0 && !row.isTotal())
                                .toList(),
                        around,
                        margin))
                .orElseGet(() -> new PlaytestTable(headings, body, around, margin));
    }

    PlaytestTable withBody(List<RawRow> rows) {
        return new PlaytestTable(headings, rows, around, margin);
    }

    /** Averages are few, and seldom all whole. */
    private static boolean hasAGradeCalledAverage(List<RawRow> rows) {
        List<RawRow> called = rows.stream().filter(PlaytestTable::isAverage).toList();
        return called.size() > PlaytestEntries.SUMMARY_LINES
                && 10 * called.size() > rows.size()
                && called.stream().flatMap(row -> row.cells().stream()).noneMatch(cell -> cell.matches("\\d+[.,]\\d+"));
    }

    static boolean isAverage(RawRow row) {
        return row.cell(0).equalsIgnoreCase("average");
    }

    /** As Face, Count does over a tally below the log. */
    private static boolean headsAnotherTable(RawRow row, RawRow headings, RawRow last) {
        return row.filled() > 1
                && recognised(row) == row.filled()
                && !row.cells().equals(headings.cells())
                && row.line() < last.line() - 1;
    }

    /** Rows that were numbered and given their formulas ahead of play are all alike, and lack a cell that every played row has. */
    private static int firstSpare(List<RawRow> body) {
        int first = body.size();
        while (first > 0 && differInOneCellAtMost(body.get(first - 1), body.getLast())) {
            first--;
        }
        List<RawRow> played = body.subList(0, first);
        boolean spare = Math.min(first, body.size() - first) >= FEWEST_SPARE
                && differOnlyInTheirPlace(body.subList(first, body.size()))
                && IntStream.range(0, body.getFirst().cells().size())
                        .anyMatch(i -> body.getLast().cell(i).isEmpty()
                                && played.stream().noneMatch(row -> row.cell(i).isEmpty()));
        return spare ? first : body.size();
    }

    /** A cell that goes up and down holds rolls, and no number or date that was filled in ahead. */
    private static boolean differOnlyInTheirPlace(List<RawRow> rows) {
        return IntStream.range(0, rows.getFirst().cells().size()).allMatch(column -> {
            List<String> cells = rows.stream().map(row -> row.cell(column)).toList();
            long different = cells.stream().distinct().count();
            long[] labels = cells.stream().mapToLong(PlaytestColumn::label).toArray();
            boolean inStep =
                    IntStream.range(2, labels.length).allMatch(i -> labels[i] - labels[i - 1] == labels[1] - labels[0]);
            return different == 1
                    || (different == cells.size()
                            && rows.getFirst().filled() > 1
                            && inStep
                            && cells.stream().allMatch(cell -> cell.matches(".*\\d.*")));
        });
    }

    private static RawRow withoutDittos(RawRow row, RawRow above, PlaytestWords words) {
        IntPredicate ditto = i -> DITTOS.contains(row.cell(i)) && !words.isNamed(row.cell(i));
        return IntStream.range(0, row.cells().size()).noneMatch(ditto)
                ? row
                : new RawRow(
                        row.line(),
                        IntStream.range(0, row.cells().size())
                                .mapToObj(i -> (ditto.test(i) ? above : row).cell(i))
                                .toList());
    }

    private static RawRow withoutTimesSign(RawRow row, int column) {
        return new RawRow(
                row.line(),
                IntStream.range(0, row.cells().size())
                        .mapToObj(i ->
                                i == column ? TIMES_SIGN.matcher(row.cell(i)).replaceFirst("") : row.cell(i))
                        .toList());
    }

    private static boolean differInOneCellAtMost(RawRow one, RawRow other) {
        return one.filled() == other.filled()
                && IntStream.range(0, one.cells().size())
                                .filter(i -> !one.cell(i).equals(other.cell(i)))
                                .count()
                        < 2;
    }

    /** Headings that are known as such were read; any others could be a roll that was not. */
    List<RawRow> leftOut() {
        return around.stream()
                .filter(row -> !row.equals(headings) || recognised(row) == 0)
                .toList();
    }

    /** With the last rows that were taken to have been prepared ahead of play, if they have something in that column. */
    Optional<PlaytestTable> withSpareRows(int column) {
        List<RawRow> spare = around.stream()
                .filter(row ->
                        row.line() > body.getLast().line() && row.filled() > 1 && !row.lacks(column) && !row.isTotal())
                .toList();
        if (spare.isEmpty()) {
            return Optional.empty();
        }
        List<RawRow> all = Stream.concat(body.stream(), spare.stream()).toList();
        return Optional.of(withBody(all)).filter(_ -> firstSpare(all) == body.size());
    }

    /** Enough of the body to tell what its columns hold. */
    List<RawRow> sample() {
        return body.subList(0, Math.min(body.size(), SAMPLE));
    }

    /** Counts are also written sideways, with the outcomes in one row and their counts below. */
    private static List<RawRow> upright(List<RawRow> all, PlaytestWords words) {
        List<RawRow> rows =
                all.stream().limit(MOST_ABOVE).filter(row -> row.filled() > 1).toList();
        if (rows.size() < 2 || all.size() > MOST_ABOVE) {
            return all;
        }
        RawRow top = rows.getFirst();
        RawRow below = rows.get(1);
        int width = top.cells().size();
        boolean labelled =
                ((rows.size() < 4 && PlaytestHeading.of(below.cell(0)).isRecognised())
                                || (width > 2
                                        && PlaytestHeading.of(top.cell(0)).namesOutcomes()
                                        && !words.knows(below.cell(0))
                                        && !below.cell(0).equals(top.cell(0))))
                        && words.knows(top.cell(1))
                        && words.knows(below.cell(1));
        boolean named = top.cells().stream()
                        .allMatch(cell -> words.knows(cell) && !words.word(cell).isNumber())
                && below.cells().stream().allMatch(cell -> PlaytestWords.count(cell) >= 0);
        long first = PlaytestWords.count(top.cell(0));
        boolean climbs = width > 3
                && first >= 0
                && (first <= 1 || words.isLowest(words.word(top.cell(0))))
                && IntStream.range(0, width).allMatch(i -> PlaytestWords.count(top.cell(i)) == first + i);
        if (!labelled && !(rows.size() == 2 && below.cells().size() == width && (named || climbs))) {
            return all;
        }
        List<RawRow> turned = new ArrayList<>(all);
        turned.removeAll(rows);
        int above = all.indexOf(top);
        for (int i = 0; i < width; i++) {
            int column = i;
            turned.add(
                    above + i,
                    new RawRow(
                            i == 0 && labelled ? top.line() : below.line(),
                            rows.stream().map(row -> row.cell(column)).toList()));
        }
        return turned;
    }

    /** Of the lines of words at the top, the one with the most headings that are known, and then the fullest. */
    private static Optional<RawRow> headings(List<RawRow> rows, PlaytestWords words) {
        int fewest = isWide(rows, words) ? 2 : 1;
        List<RawRow> candidates = new ArrayList<>();
        boolean afterRolls = false;
        for (RawRow row : rows.subList(0, Math.min(rows.size() - 1, MOST_ABOVE))) {
            if (isWords(row, words)
                    || numbersItsColumns(row)
                    || startsWithNo(row, rows, words)
                    || (!afterRolls && asksYesOrNo(row, rows, words))) {
                if (row.filled() >= fewest
                        && !row.cell(0).matches("\\d+[.)] .*")
                        && (!afterRolls || recognised(row) >= fewest)) {
                    candidates.add(row);
                }
            } else if (words.holdsARoll(row)) {
                // "Seed, 42" may stand above the headings, but a row that starts with an outcome or a number does not.
                if (words.knows(row.cell(0)) || candidates.stream().anyMatch(one -> recognised(one) > 1)) {
                    break;
                }
                afterRolls = true;
            }
        }
        return candidates.stream()
                .max(Comparator.comparingLong(PlaytestTable::recognised).thenComparingInt(RawRow::filled));
    }

    private static long recognised(RawRow row) {
        return row.cells().stream()
                .filter(cell -> PlaytestHeading.of(cell).isRecognised())
                .count();
    }

    /** Hit, No and a lone ★ are outcomes, but beside a known heading they are headings too. */
    private static boolean isWords(RawRow row, PlaytestWords words) {
        boolean headed = row.cells().stream()
                .anyMatch(cell -> !PlaytestWords.areRolls(words.rolls(cell))
                        && PlaytestWords.count(cell) < 0
                        && PlaytestHeading.of(cell).isRecognised());
        return !words.holdsARoll(row)
                || (headed
                        && row.cells().stream()
                                .map(words::word)
                                .allMatch(word -> !word.known()
                                        || word.hitOrMiss()
                                        || word.text().matches("[★⭐].?")));
    }

    /** As Player, 1, 2, 3 does. After any other word it takes a longer run, which rolls hardly make. */
    private static boolean numbersItsColumns(RawRow row) {
        return row.cells().size() > (PlaytestHeading.of(row.cell(0)) == PlaytestHeading.ASIDE ? 3 : 5)
                && PlaytestWords.count(row.cell(0)) < 0
                && IntStream.range(1, row.cells().size()).allMatch(i -> PlaytestWords.count(row.cell(i)) == i);
    }

    /** Over a numbering, No is no miss. */
    private static boolean startsWithNo(RawRow row, List<RawRow> rows, PlaytestWords words) {
        return row.cell(0).equalsIgnoreCase("no")
                && row.filled() > 1
                && row.cells().stream().skip(1).noneMatch(words::knows)
                && PlaytestWords.count(rows.get(rows.indexOf(row) + 1).cell(0)) >= 0;
    }

    /** Crit is a heading, and no roll, over cells that say TRUE and FALSE, 1 and 0, or hit and miss in small letters. */
    private static boolean asksYesOrNo(RawRow row, List<RawRow> rows, PlaytestWords words) {
        List<RawRow> below = rows.stream()
                .dropWhile(other -> !other.equals(row))
                .skip(1)
                .limit(MOST_ABOVE)
                .toList();
        return IntStream.range(0, row.cells().size())
                .filter(i -> PlaytestWords.areRolls(words.rolls(row.cell(i))))
                .allMatch(i -> words.word(row.cell(i)).hitOrMiss()
                        && !ANSWER.matcher(row.cell(i)).matches()
                        && below.stream()
                                .allMatch(other -> ANSWER.matcher(other.cell(i)).matches()
                                        || (row.cell(i).matches("\\p{Lu}\\p{Ll}+")
                                                && other.cell(i).matches("\\p{Ll}+"))
                                        || (row.filled() > 1
                                                && other.cell(i).length() == 1
                                                && !words.knows(other.cell(i)))));
    }

    private static boolean isWide(List<RawRow> rows, PlaytestWords words) {
        List<RawRow> sample =
                rows.stream().limit(SAMPLE).filter(words::holdsARoll).toList();
        return 2 * sample.stream().filter(row -> row.filled() > 1).count() > sample.size();
    }
}
