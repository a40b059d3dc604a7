package org.luckbench.ui.controls;

import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Bins;
import org.luckbench.chart.Axes;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Figure;

/** The numbers under the pointer, kept up to date as the rolls come in. Arrow keys can move it too. */
public final class Hover {
    private final ChartView chart;
    private final Function<Drawing.Spot, String> words;
    private final Label card = Controls.label("", "hover-card");
    private Drawing.@Nullable Spot spot;
    private double x;
    private double y;

    /** Where {@code words} are empty there is no card. */
    public Hover(ChartView chart, Function<Drawing.Spot, String> words) {
        this.chart = chart;
        this.words = words;
        card.setId(chart.getId() + "-hover");
        card.setVisible(false);
        chart.overlay(card);
        chart.addEventHandler(
                MouseEvent.MOUSE_MOVED, move -> pointAt(spotAt(move.getX(), move.getY()), move.getX(), move.getY()));
        chart.addEventHandler(MouseEvent.MOUSE_EXITED, _ -> pointAt(null, 0, 0));
        chart.addEventHandler(MouseEvent.MOUSE_PRESSED, _ -> pointAt(null, 0, 0));
        chart.focusedProperty().addListener((_, _, _) -> pointAt(null, 0, 0));
        // Every repaint counts: two heat maps of different rolls have equal panels.
        chart.panelsProperty().subscribe(() -> {
            // Rows may have scrolled beneath the pointer.
            if (chart.panelsProperty().get().stream().anyMatch(Drawing.Panel::hasRows) && spot != null) {
                spot = spotAt(x, y);
            }
            refresh();
        });
    }

    /** A labelled row is also pointed at by its label, which may be cut short. */
    private Drawing.@Nullable Spot spotAt(double atX, double atY) {
        return chart.panelAt(atX, atY)
                .or(() -> chart.panelsProperty().get().stream()
                        .filter(panel -> panel.hasRows()
                                && atX < panel.area().getX()
                                && panel.area().contains(panel.area().getCenterX(), atY))
                        .findFirst())
                .map(panel -> panel.spotAt(atX, atY))
                .orElse(null);
    }

    /** A click on a labelled row chooses it, and so does Enter on the one that is pointed at. */
    public Hover choosingRows(DoubleConsumer choose) {
        chart.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            Drawing.Spot clicked = spotAt(click.getX(), click.getY());
            if (clicked != null && click.getButton() == MouseButton.PRIMARY && click.isStillSincePress()) {
                choose.accept(clicked.value());
            }
        });
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER && spot != null) {
                double row = spot.value();
                pointAt(null, 0, 0);
                choose.accept(row);
            }
        });
        return this;
    }

    /** Makes the arrow keys walk from bar to bar. */
    public void followArrows(Supplier<Figure> figure) {
        chart.setFocusTraversable(true);
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            int step = Arrow.of(key).right();
            int down = Arrow.of(key).down();
            List<Drawing.Panel> panels = chart.panelsProperty().get();
            if (!panels.isEmpty() && panels.getFirst().hasRows() && (step != 0 || down != 0)) {
                boolean map = figure.get().axes().places() > 0;
                walkRows(figure.get().axes(), panels, map ? down : down + step, map ? step : 0);
                key.consume();
            } else if (figure.get().isCrowded() && !panels.isEmpty() && (step != 0 || down != 0)) {
                walkSeries(figure.get().axes(), panels, step, down);
                key.consume();
            } else if (step != 0 && !panels.isEmpty()) {
                Bins bins = figure.get().axes().bins();
                double centre = bins.centre(
                        Math.clamp(spot == null ? 0 : bins.indexOf(spot.value()) + step, 0, bins.count() - 1));
                pointAt(new Drawing.Spot(centre, 0), panels.getFirst().placeOf(centre), chart.getHeight() / 2);
                key.consume();
            }
        });
    }

    /** Up and down go from series to series, which also reaches rows that are thinner than a pixel. */
    private void walkSeries(Axes axes, List<Drawing.Panel> panels, int step, int down) {
        int mapped = panels.getFirst().mappedSeries();
        int series = Math.clamp(spot == null ? 1 : Math.round(spot.place()) + down, 1, Math.max(mapped, panels.size()));
        Bins bins = axes.labels()
                .map(labels -> new Bins(-0.5, 1, labels.count(), 1))
                .orElse(axes.bins());
        double centre =
                bins.centre(Math.clamp(spot == null ? 0 : bins.indexOf(spot.value()) + step, 0, bins.count() - 1));
        Drawing.Panel panel = panels.get(mapped > 0 ? 0 : series - 1);
        pointAt(
                new Drawing.Spot(centre, series),
                panel.placeOf(centre),
                mapped > 0 ? panel.levelOf(series) : panel.area().getCenterY());
    }

    private void walkRows(Axes axes, List<Drawing.Panel> panels, int rows, int places) {
        int mostPlaces = Math.max(1, axes.places());
        int row = Math.clamp(
                spot == null ? 0 : Math.round(spot.value()) + rows,
                panels.getFirst().firstRow(),
                panels.getLast().lastRow());
        int place = Math.clamp(spot == null ? 1 : Math.round(spot.place()) + places, 1, mostPlaces);
        Drawing.Panel panel =
                panels.stream().filter(one -> row <= one.lastRow()).findFirst().orElseThrow();
        pointAt(
                new Drawing.Spot(row, place),
                panel.area().getX() + panel.area().getWidth() * (place - 0.5) / mostPlaces,
                panel.heightOf(row));
    }

    private void pointAt(Drawing.@Nullable Spot newSpot, double newX, double newY) {
        spot = newSpot;
        x = newX;
        y = newY;
        refresh();
    }

    private void refresh() {
        card.setText(spot == null ? "" : words.apply(spot));
        card.setVisible(!card.getText().isEmpty());
        if (card.isVisible()) {
            place();
        }
    }

    /** Beside the pointer, and within the chart. */
    private void place() {
        card.applyCss();
        card.autosize();
        double left = x + 16 + card.getWidth() > chart.getWidth() ? x - 16 - card.getWidth() : x + 16;
        card.relocate(
                Math.max(0, left),
                Math.max(0, Math.min(y - card.getHeight() / 2, chart.getHeight() - card.getHeight())));
    }
}
