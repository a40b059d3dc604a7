package org.luckbench.ui.odds;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.scene.Cursor;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.luckbench.chart.GridChart;
import org.luckbench.compute.GridPlan;
import org.luckbench.compute.GridSide;
import org.luckbench.compute.Results;
import org.luckbench.document.Series;
import org.luckbench.ui.controls.Arrow;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;

/** A click on a cell, or an arrow key, moves the sliders there as one step to undo. */
record GridGestures(ChartView chart, StudyModel studies, LiveModel live) {
    void listen() {
        chart.setFocusTraversable(true);
        chart.setCursor(Cursor.HAND);
        chart.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (click.getButton() == MouseButton.PRIMARY && click.getClickCount() == 1) {
                chart.requestFocus();
                shown().ifPresent(shown -> chart.panelAt(click.getX(), click.getY())
                        .map(panel -> panel.spotAt(click.getX(), click.getY()))
                        .ifPresent(spot -> goTo(shown.grid().plan(), shown.rowAt(spot), shown.columnAt(spot))));
            }
        });
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            int right = Arrow.of(key).right();
            int down = Arrow.of(key).down();
            if (right != 0 || down != 0) {
                shown().ifPresent(shown -> step(shown.grid().plan(), down, right));
                key.consume();
            }
        });
    }

    private Optional<GridChart> shown() {
        return chart.shown().filter(GridChart.class::isInstance).map(GridChart.class::cast);
    }

    private void step(GridPlan plan, int down, int right) {
        cards(plan).stream()
                .findFirst()
                .ifPresent(card -> goTo(
                        plan,
                        Math.clamp(
                                plan.down().nearest(card) + down, 0, plan.down().size() - 1),
                        Math.clamp(
                                plan.across().nearest(card) + right,
                                0,
                                plan.across().size() - 1)));
    }

    /** The cards that its series come from, as they stand. */
    private List<Series> cards(GridPlan plan) {
        Set<Integer> ids = plan.series().stream().map(Series::id).collect(Collectors.toSet());
        Results results = live.resultsProperty().get();
        return studies.study().series().stream()
                .filter(card -> ids.contains(card.id())
                        || results.program(card.id()).stream()
                                .flatMap(whole -> whole.outputs().stream())
                                .anyMatch(one -> ids.contains(one.id())))
                .map(studies::withSlidersInUse)
                .toList();
    }

    private void goTo(GridPlan plan, int row, int column) {
        studies.beginDrag(false);
        for (Series card : cards(plan)) {
            move(card, plan.across(), column);
            move(card, plan.down(), row);
        }
        studies.endDrag();
        studies.endStep();
    }

    private void move(Series card, GridSide side, int index) {
        card.slider(side.slider())
                .map(slider -> slider.withValue(side.values().get(index)))
                .filter(card::accepts)
                .ifPresent(slider -> studies.move(card.id(), slider));
    }
}
