package org.luckbench.ui;

import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Result;
import org.luckbench.export.SeriesColumn;

/** A row of figures for each series. */
final class SummaryView {
    private final TableView<Result> table = Figures.table("summary-table", "Summary");

    SummaryView(LiveModel live, ObservableValue<Boolean> sigmas) {
        for (SeriesColumn column : SeriesColumn.ofSummary()) {
            TableColumn<Result, String> shown = Figures.add(table, column);
            if (SeriesColumn.SIGMAS.contains(column)) {
                shown.visibleProperty().bind(sigmas);
            } else if (column.equals(SeriesColumn.RATE)) {
                shown.visibleProperty()
                        .bind(live.resultsProperty()
                                .map(results -> results.study().view().question() == Question.GAP));
            }
        }
        live.resultsWhile(table.sceneProperty().isNotNull()).subscribe(results -> {
            table.getItems()
                    .setAll(results.series().stream().filter(Result::isCurrent).toList());
            Figures.fit(table);
        });
    }

    Node node() {
        return table;
    }
}
