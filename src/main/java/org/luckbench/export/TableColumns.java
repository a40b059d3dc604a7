package org.luckbench.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.luckbench.analysis.Numbers;
import org.luckbench.chart.TableChart;
import org.luckbench.compute.OddsTable;
import org.luckbench.compute.Result;
import org.luckbench.compute.TargetTable;
import org.luckbench.probability.Numerals;

/** The columns of the Odds workspace's tables, as their pictures show them. */
final class TableColumns {
    private TableColumns() {}

    static List<TableChart.Column> of(List<SeriesColumn> columns, List<Result> rows) {
        return columns.stream()
                .map(column -> new TableChart.Column(
                        "",
                        column.heading(),
                        column.words(),
                        row -> column.text().apply(rows.get(row))))
                .toList();
    }

    static List<TableChart.Column> of(OddsTable table, String firstHeading) {
        List<TableChart.Column> columns = new ArrayList<>(List.of(TableChart.Column.words(firstHeading, table::label)));
        for (int i = 0; i < table.columns().size(); i++) {
            int series = i;
            OddsTable.Column column = table.columns().get(i);
            BiConsumer<String, Function<OddsTable.Odds, String>> add = (heading, text) -> columns.add(
                    TableChart.Column.figures(column.label(), heading, row -> text.apply(table.odds(row, series))));
            add.accept("Exactly", odds -> percent(odds.exactly()));
            if (Numbers.anyIn(column.distribution())) {
                add.accept("At least", odds -> percent(odds.atLeast()));
                add.accept("At most", odds -> percent(odds.atMost()));
            }
            add.accept("1 in N", odds -> Numerals.oneIn(odds.exactly()));
            if (table.rows() > 0 && table.odds(0, i).outOf() > 0) {
                add.accept("Ways", odds -> odds.ways() + "/" + odds.outOf());
            }
        }
        return columns;
    }

    static List<TableChart.Column> of(TargetTable table) {
        List<TableChart.Column> columns = new ArrayList<>(List.of(TableChart.Column.words(
                "Needed", row -> Numerals.plain(table.rows().get(row).needed()))));
        for (int i = 0; i < table.columns().size(); i++) {
            int series = i;
            BiConsumer<String, Function<TargetTable.Cell, String>> add =
                    (heading, text) -> columns.add(TableChart.Column.figures(
                            table.columns().get(series).label(),
                            heading,
                            row -> text.apply(table.rows().get(row).cells().get(series))));
            add.accept("Exactly", cell -> cell.percent(cell.exactly()));
            add.accept("At least", cell -> cell.percent(cell.atLeast()));
            add.accept("+1 adds", cell -> cell.signed(cell.plusOne()));
            if (i > 0) {
                add.accept("Lead", cell -> cell.signed(cell.lead()));
                add.accept("Flat bonus", cell -> cell.bonus().inWords());
            }
        }
        return columns;
    }

    private static String percent(double chance) {
        return Double.isNaN(chance) ? "" : Numerals.percent(chance);
    }
}
