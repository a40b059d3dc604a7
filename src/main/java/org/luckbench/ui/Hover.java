package org.luckbench.ui;

import java.util.function.BiFunction;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Bins;
import org.luckbench.chart.Figure;

/** The numbers under the pointer, kept up to date as the rolls come in. Arrow keys can move it too. */
final class Hover {
    private final ChartView chart;
    private final LiveModel live;
    private final BiFunction<Figure, Double, String> words;
    private final Label card = Controls.label("", "hover-card");
    private @Nullable Double value;
    private double x;
    private double y;

    Hover(ChartView chart, LiveModel live, BiFunction<Figure, Double, String> words) {
        this.chart = chart;
        this.live = live;
        this.words = words;
        card.setId(chart.getId() + "-hover");
        card.setVisible(false);
        chart.overlay(card);
        chart.addEventHandler(
                MouseEvent.MOUSE_MOVED,
                move -> pointAt(
                        chart.panelAt(move.getX(), move.getY())
                                .map(panel -> panel.valueAt(move.getX()))
                                .orElse(null),
                        move.getX(),
                        move.getY()));
        chart.addEventHandler(MouseEvent.MOUSE_EXITED, _ -> pointAt(null, 0, 0));
        chart.addEventHandler(MouseEvent.MOUSE_PRESSED, _ -> pointAt(null, 0, 0));
        chart.focusedProperty().addListener((_, _, _) -> pointAt(null, 0, 0));
        chart.panelsProperty().addListener((_, _, _) -> refresh());
    }

    /** Makes the arrow keys walk from bar to bar. */
    void followArrows() {
        chart.setFocusTraversable(true);
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            int step = key.getCode() == KeyCode.RIGHT ? 1 : key.getCode() == KeyCode.LEFT ? -1 : 0;
            if (step != 0 && !chart.panelsProperty().get().isEmpty()) {
                Bins bins = live.figure().axes().bins();
                double centre =
                        bins.centre(Math.clamp(value == null ? 0 : bins.indexOf(value) + step, 0, bins.count() - 1));
                pointAt(centre, chart.panelsProperty().get().getFirst().placeOf(centre), chart.getHeight() / 2);
                key.consume();
            }
        });
    }

    private void pointAt(@Nullable Double newValue, double newX, double newY) {
        value = newValue;
        x = newX;
        y = newY;
        refresh();
    }

    private void refresh() {
        card.setVisible(value != null);
        if (value != null) {
            card.setText(words.apply(live.figure(), value));
            card.applyCss();
            card.autosize();
            double left = x + 16 + card.getWidth() > chart.getWidth() ? x - 16 - card.getWidth() : x + 16;
            card.relocate(
                    Math.max(0, left),
                    Math.max(0, Math.min(y - card.getHeight() / 2, chart.getHeight() - card.getHeight())));
        }
    }
}
