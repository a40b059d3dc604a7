package org.luckbench.ui;

import javafx.scene.Node;
import javafx.scene.control.TableView;
import org.luckbench.compute.Result;
import org.luckbench.export.SeriesColumn;

/** How each series feels in the long run, in a designer's words. */
final class FeelView {
    private final TableView<Result> table = Figures.table("feel-table", "How each series feels");

    FeelView(LiveModel live) {
        SeriesColumn.ofFeel().forEach(column -> Figures.add(table, column));
        live.resultsWhile(table.sceneProperty().isNotNull()).subscribe(results -> {
            table.getItems().setAll(results.gaps());
            Figures.fit(table);
        });
    }

    Node node() {
        return table;
    }
}
