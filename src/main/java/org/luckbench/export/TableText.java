package org.luckbench.export;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.compute.OddsTable;
import org.luckbench.compute.Sweep;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Work;

/** The odds as tab-separated text, which pastes into a spreadsheet. */
public final class TableText {
    private TableText() {}

    /** Ways take two columns, because a spreadsheet reads 1/20 as a date. */
    public static String of(OddsTable table, String firstHeading, List<Integer> rows) {
        StringBuilder text = new StringBuilder(firstHeading);
        for (OddsTable.Column column : table.columns()) {

            for (String figure : List.of("=", "≥", "≤", "1 in", "ways", "out of")) {
                text.append('\t').append(asText(column.label())).append(' ').append(figure);
            }
        }
        for (int row : rows) {
            Work.stopIfCancelled();
            String label = table.label(row);
            text.append('\n').append(label.contains(" ") ? asText(label) : label);
            for (int column = 0; column < table.columns().size(); column++) {
                OddsTable.Odds odds = table.odds(row, column);
                for (double chance : new double[] {odds.exactly(), odds.atLeast(), odds.atMost()}) {
                    text.append('\t').append(Numerals.plain(100 * chance)).append('%');
                }
                text.append('\t').append(odds.exactly() > 0 ? Numerals.plain(1 / odds.exactly()) : "");
                text.append(odds.outOf() > 0 ? "\t" + odds.ways() + "\t" + odds.outOf() : "\t\t");
            }
        }
        return text.append('\n').toString();
    }

    /** A spreadsheet would run a cell that starts like a formula. */
    private static String asText(String cell) {
        return !cell.isEmpty() && "=+-@\"".indexOf(cell.charAt(0)) >= 0 ? "'" + cell : cell;
    }

    public static String of(Sweep sweep) {
        Stream<List<String>> rows = IntStream.range(0, sweep.values().size()).mapToObj(sweep::row);
        return Stream.concat(
                        Stream.of(
                                sweep.headings().stream().map(TableText::asText).toList()),
                        rows)
                .map(row -> String.join("\t", row) + "\n")
                .collect(Collectors.joining());
    }
}
