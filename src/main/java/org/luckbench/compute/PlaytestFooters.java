package org.luckbench.compute;

import static org.luckbench.compute.PlaytestEntries.FEWEST_SUMMED_UP;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.stat.descriptive.DescriptiveStatistics;
import org.luckbench.compute.PlaytestEntries.Found;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.table.RawRow;

/**
 * Tells the sums, averages and other figures under a log, or under each of its blocks, from the rolls.
 *
 * @param unnumbered the lines that have no number in a numbered log
 */
record PlaytestFooters(List<Found> found, List<Checkup.Unread> unread, Set<Integer> unnumbered, PlaytestWords words) {
    record Apart(List<Integer> lines, String words) {}

    private static final Pattern NAME = Pattern.compile("\\p{L}{2}");
    private static final Pattern UNTICKED = Pattern.compile("(?iu)(" + PlaytestWords.FALSE + ")?");
    private static final int MOST_FIGURES = 8;

    /** Moves them from the found to the unread. */
    void leaveOut(RawRow last) {
        leaveOutSummary(last.filled() == 1);
        leaveOutSubtotals();
    }

    /** Under each session may stand its sum or average, told from the rolls by having no number or being no outcome. */
    private void leaveOutSubtotals() {
        List<Found> rolls = new ArrayList<>();
        DoubleSummaryStatistics block = new DoubleSummaryStatistics();
        for (Found one : found) {
            Word word = one.word();
            if (block.getCount() >= FEWEST_SUMMED_UP
                    && word.isNumber()
                    && rolls.getLast().line() < one.line()
                    && (unnumbered.contains(one.line()) || !words.isPossible(word))
                    && (shows(word, block.getSum()) || shows(word, block.getAverage()))) {
                unread.add(new Checkup.Unread(one.line(), one.text()));
                block = new DoubleSummaryStatistics();
            } else if (unnumbered.contains(one.line())) {
                rolls.add(one);
                block = new DoubleSummaryStatistics();
            } else {
                rolls.add(one);
                block.accept(
                        word.known() && word.value().isNumber() ? word.value().toDouble() : 0);
            }
        }
        found.clear();
        found.addAll(rolls);
    }

    private static boolean shows(Word word, double figure) {
        double x = word.value().toDouble();
        double rounding = word.decimals() == 0 ? 0 : 0.51 * Math.pow(10, -word.decimals());
        return Math.abs(figure - x) <= rounding + 1e-9 * Math.abs(x);
    }

    /** A spreadsheet's sum, average or the like may stand under the rolls with no label. */
    private void leaveOutSummary(boolean endsWithOneCell) {
        int start = found.size();
        while (start > Math.max(FEWEST_SUMMED_UP, found.size() - MOST_FIGURES)
                && found.get(start - 1).line() > found.get(start - 2).line()
                && found.get(start - 1).word().isNumber()) {
            start--;
        }
        IntStream.range(start, found.size())
                .filter(place ->
                        (standsOut(place) && sumsUpFrom(place)) || (endsWithOneCell && standsAloneUnderALabel(place)))
                .findFirst()
                .ifPresent(place -> {
                    List<Found> summary = found.subList(place, found.size());
                    summary.forEach(one -> unread.add(new Checkup.Unread(one.line(), one.text())));
                    summary.clear();
                });
    }

    /** Where the rule does not say which numbers are rolls, only one far above the rest can be told from them. */
    private boolean standsOut(int place) {
        Word word = found.get(place).word();
        return words.areTheRules()
                ? !words.isPossible(word)
                : found.stream()
                        .limit(place)
                        .allMatch(one ->
                                2 * one.word().value().toDouble() < word.value().toDouble());
    }

    /** As the 2 does in a blank line, "Crits" and 2. */
    private boolean standsAloneUnderALabel(int place) {
        int line = found.get(place).line();
        return place == found.size() - 1
                && line - found.get(place - 1).line() > 2
                && unread.stream().anyMatch(one -> one.line() == line - 1);
    }

    private boolean sumsUpFrom(int place) {
        DescriptiveStatistics rolls = new DescriptiveStatistics(found.stream()
                .limit(place)
                .map(Found::word)
                .filter(Word::isNumber)
                .mapToDouble(word -> word.value().toDouble())
                .toArray());
        List<Double> figures = List.of(
                rolls.getSum(),
                rolls.getMean(),
                (double) rolls.getN(),
                rolls.getMin(),
                rolls.getMax(),
                rolls.getPercentile(50),
                rolls.getStandardDeviation(),
                Math.sqrt(rolls.getPopulationVariance()),
                rolls.getVariance());
        // One that repeats an earlier roll is only another strange roll.
        double first = found.get(place).word().value().toDouble();
        return first != rolls.getMin()
                && first != rolls.getMax()
                && found.stream()
                        .skip(place)
                        .map(Found::word)
                        .allMatch(word -> figures.stream().anyMatch(figure -> shows(word, figure)));
    }

    /** The groups of lines that were read as rolls, but stand apart from the rest. */
    Stream<Apart> apart() {
        List<Integer> lines =
                found.stream().map(Found::line).distinct().sorted().toList();
        List<Integer> unticked = found.reversed().stream()
                .takeWhile(one -> UNTICKED.matcher(one.word().text()).matches())
                .map(Found::line)
                .toList()
                .reversed();
        List<Integer> footer = IntStream.range(
                        Math.max(2 * FEWEST_SUMMED_UP, lines.size() - MOST_FIGURES), lines.size())
                .filter(i -> lines.get(i) > lines.get(i - 1) + 1 && lines.get(i - 1) == lines.get(i - 2) + 1)
                .mapToObj(i -> lines.subList(i, lines.size()))
                .findFirst()
                .orElse(List.of());
        return Stream.of(
                        new Apart(lines.stream().filter(unnumbered::contains).toList(), "the rows that have no number"),
                        new Apart(footer, "the few rows below the rest"),
                        new Apart(
                                unticked.size() > FEWEST_SUMMED_UP ? unticked : List.of(),
                                "the boxes at the end that were never ticked"))
                .filter(group -> !group.lines().isEmpty() && group.lines().size() < lines.size());
    }

    /** A few last figures may each have a name of their own, as "Sixes, 10" has, where the rolls have none or share a few. */
    List<RawRow> aboveTheFooter(List<RawRow> rows, PlaytestColumn column, Consumer<RawRow> leaveOut) {
        // To the right of the rolls, a column that is seldom filled holds remarks on them.
        boolean onTheRight = column.index == 0 && rows.stream().noneMatch(row -> row.lacks(1));
        List<String> names = rows.stream()
                .map(row -> onTheRight ? row.cell(1) : nextToTheLeft(row, column.index))
                .toList();
        int start = rows.size();
        while (start > Math.max(FEWEST_SUMMED_UP, rows.size() - MOST_FIGURES)
                && NAME.matcher(names.get(start - 1)).find()
                && names.indexOf(names.get(start - 1)) == start - 1) {
            start--;
        }
        List<String> above = names.subList(0, start);
        boolean figures = start < rows.size()
                && (rows.get(start).line() > rows.get(start - 1).line() + 1
                        || names.get(start).endsWith("s"))
                && (2 * Set.copyOf(above).size() < start || above.stream().noneMatch(NAME.asPredicate()));
        if (!figures) {
            return rows;
        }
        rows.subList(start, rows.size()).forEach(leaveOut);
        return rows.subList(0, start);
    }

    private static String nextToTheLeft(RawRow row, int column) {
        return row.cells().stream()
                .limit(column)
                .filter(cell -> !cell.isEmpty())
                .reduce((_, nearer) -> nearer)
                .orElse("");
    }
}
