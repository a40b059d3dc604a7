package org.luckbench.compute;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;
import org.luckbench.table.RawRow;

/** A log with a column for each die of a roll, such as Die 1 and Die 2. */
record PlaytestDice(PlaytestTable table, List<Integer> columns) {
    static final String PLUS = " + ";

    private static final Pattern HEADING = Pattern.compile("(?i)(.* )?di(c?)e ?#?.?");

    static PlaytestDice of(PlaytestTable table) {
        return new PlaytestDice(
                table,
                IntStream.range(0, table.headings().cells().size())
                        .filter(column ->
                                HEADING.matcher(table.headings().cell(column)).matches())
                        .boxed()
                        .toList());
    }

    boolean areSeveral() {
        return columns.size() > 1;
    }

    /** Whether the rule reaches just as far as these dice do together, and the log has no totals of its own. */
    boolean addUpTo(Bounds rule) {
        double sides = rule.high() / columns.size();
        return areSeveral()
                && rule.low() == columns.size()
                && table.body().stream()
                        .allMatch(row -> columns.stream()
                                .allMatch(column -> face(row, column) >= 1 && face(row, column) <= sides))
                && table.body().stream()
                        .anyMatch(row -> columns.stream().anyMatch(column -> face(row, column) == sides))
                && IntStream.range(0, table.headings().cells().size())
                        .noneMatch(column -> 2
                                        * table.body().stream()
                                                .filter(row -> face(row, column) == total(row))
                                                .count()
                                > table.body().size());
    }

    /** With one column of totals in place of the dice. */
    PlaytestTable addedUp() {
        String heading = columns.stream().map(table.headings()::cell).collect(Collectors.joining(PLUS));
        return new PlaytestTable(
                joined(table.headings(), heading),
                table.body().stream()
                        .map(row -> joined(row, Long.toString(total(row))))
                        .toList(),
                table.around(),
                table.margin());
    }

    private RawRow joined(RawRow row, String cell) {
        List<String> cells = new ArrayList<>(row.cells());
        columns.forEach(column -> cells.set(column, column.equals(columns.getFirst()) ? cell : ""));
        return new RawRow(row.line(), cells);
    }

    private long total(RawRow row) {
        return columns.stream().mapToLong(column -> face(row, column)).sum();
    }

    private static long face(RawRow row, int column) {
        return PlaytestWords.count(row.cell(column));
    }
}
