package org.luckbench.compute;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;

/** R numbers its rows in a column with no heading. Written without quotation marks, only the short first line shows that. */
final class PlaytestRowNames {
    private static final int SAMPLE = 200;
    /** A filtered table keeps its rows' old numbers, but a few rolls may rise by luck. */
    private static final int FEWEST_WITH_GAPS = 6;

    private PlaytestRowNames() {}

    /** With a blank heading put first, if the first line's headings belong over the last cells of the rows. */
    static List<RawRow> headed(List<RawRow> all, String text) {
        if (all.size() < 3) {
            return all;
        }
        // Headings too few for the columns are left in one piece where spaces part the cells.
        RawRow top = all.getFirst().cells().size() == 1
                ? new RawRow(
                        all.getFirst().line(), List.of(all.getFirst().cell(0).split(" ")))
                : all.getFirst();
        String line = text.lines().skip(top.line() - 1).findFirst().orElse("");
        int width = top.cells().size();
        List<RawRow> rows = all.subList(1, Math.min(all.size(), SAMPLE));
        boolean commas = line.contains(",");
        // A spreadsheet ends the line with a separator if the last column has no heading; a comma may split 1,210.
        if (width < 2
                || top.filled() < width
                || line.matches(".*[,;\\t](\"\")?\\s*")
                || top.cells().stream().anyMatch(cell -> PlaytestWords.count(cell) >= 0)
                || !rows.stream().allMatch(row -> row.cells().size() == width + 1)
                || !rises(rows, 0, rows.size() < FEWEST_WITH_GAPS ? 1 : Long.MAX_VALUE)
                || PlaytestWords.count(rows.getFirst().cell(0)) > SAMPLE
                || (commas && rows.stream().allMatch(row -> row.cell(width).matches("\\d{3}")))) {
            return all;
        }
        PlaytestHeading first = PlaytestHeading.of(top.cell(0));
        boolean headsNumbers = (PlaytestWords.count(rows.getFirst().cell(1)) >= 0
                        && PlaytestHeading.of(top.cell(1)) == PlaytestHeading.COUNT)
                || first == PlaytestHeading.NUMBER
                || (commas && first == PlaytestHeading.ROLL);
        if (headsNumbers && !rises(rows, 1, 1)) {
            if (rows.stream().allMatch(row -> PlaytestWords.count(row.cell(width)) >= 0)) {
                throw new Mistake(
                        "Line " + top.line() + " has one heading fewer than the rows have cells, so \"" + top.cell(0)
                                + "\" may belong to the first column or the second. Give every column a heading.");
            }
            return all;
        }
        List<RawRow> moved = new ArrayList<>(all);
        moved.set(
                0,
                new RawRow(
                        top.line(),
                        Stream.concat(Stream.of(""), top.cells().stream()).toList()));
        return moved;
    }

    private static boolean rises(List<RawRow> rows, int column, long mostAtOnce) {
        long[] numbers = rows.stream()
                .mapToLong(row -> PlaytestWords.count(row.cell(column)))
                .toArray();
        return numbers[0] >= 0
                && IntStream.range(1, numbers.length)
                        .allMatch(i -> numbers[i] > numbers[i - 1] && numbers[i] - numbers[i - 1] <= mostAtOnce);
    }
}
