package org.luckbench.ui.odds;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.control.MenuButton;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.StackPane;
import org.luckbench.chart.Cumulative;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Readout;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Hover;
import org.luckbench.ui.model.LiveModel;

/** The cumulative chart, headed by the menu of both charts' switches. */
final class CumulativePane extends StackPane {
    private final ChartView chart;

    /** @param stacked whether the histogram stands above it, and names the series */
    CumulativePane(
            LiveModel live, ObservableValue<Boolean> stacked, Thresholds thresholds, List<List<Command>> switches) {
        chart = new ChartView(
                "cumulative",
                "Cumulative chart. Left and right arrows move the threshold; with Shift, the second one.",
                live.figureProperty().map(Figure::forCumulative),
                figure -> new Cumulative(figure, false, !stacked.getValue()));
        stacked.subscribe(chart::repaint);
        chart.setFocusTraversable(true);
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if ((key.getCode() == KeyCode.RIGHT || key.getCode() == KeyCode.LEFT)
                    && !live.figure().isAllText()) {
                thresholds.nudge(key.isShiftDown(), key.getCode() == KeyCode.RIGHT ? 1 : -1);
                key.consume();
            }
        });
        new Hover(chart, spot -> Readout.cumulative(live.figure(), spot));
        getChildren().addAll(chart, menu(live, switches));
        setAlignment(Pos.TOP_LEFT);
    }

    ChartView chart() {
        return chart;
    }

    private static MenuButton menu(LiveModel live, List<List<Command>> switches) {
        MenuButton menu = Controls.styled(
                Controls.described(new MenuButton(), "chart-menu", "What the charts show"), Styles.FLAT, "chart-menu");
        menu.textProperty().bind(live.figureProperty().map(Cumulative::heading));
        menu.visibleProperty()
                .bind(live.resultsProperty()
                        .map(results -> results.series().stream()
                                .anyMatch(result -> result.solved().isPresent())));
        menu.setMaxHeight(Cumulative.HEAD);
        for (List<Command> group : switches) {
            if (!menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            group.forEach(command -> menu.getItems().add(command.localItem()));
        }
        return menu;
    }
}
