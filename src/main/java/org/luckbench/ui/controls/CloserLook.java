package org.luckbench.ui.controls;

import atlantafx.base.theme.Styles;
import java.awt.geom.Rectangle2D;
import java.util.Comparator;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.StackPane;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Stretch;

/** Zooms charts by the wheel or + and -, and pans them by a drag or the page keys. It is not saved. */
public final class CloserLook {
    private static final double KEY_STEP = 1.5;
    private static final double PAGE = 0.5;

    private final ObjectProperty<Stretch> stretch = new SimpleObjectProperty<>(Stretch.WHOLE);
    private double lastX;

    /** The figure, narrowed to what is in sight. */
    public <T> ObservableValue<T> at(ObservableValue<T> whole, BiFunction<T, Stretch, T> narrowed) {
        return Bindings.createObjectBinding(() -> narrowed.apply(whole.getValue(), stretch.get()), whole, stretch);
    }

    public void end() {
        stretch.set(Stretch.WHOLE);
    }

    /** For a stack over the chart. It shows only while there is something to go back from. */
    public Button wayBack(String id) {
        Button back = Controls.styled(Controls.button(id, "Reset zoom", this::end), Styles.SMALL);
        stretch.subscribe(now -> Controls.show(back, !now.isWhole()));
        StackPane.setAlignment(back, Pos.TOP_CENTER);
        StackPane.setMargin(back, new Insets(4, 0, 0, 0));
        return back;
    }

    public void follow(ChartView chart) {
        chart.setFocusTraversable(true);
        chart.addEventHandler(
                ScrollEvent.SCROLL,
                wheel -> areaNear(chart, wheel.getX())
                        .ifPresent(area -> stretch.set(stretch.get()
                                .zoomed(
                                        ChartView.zoomOf(wheel),
                                        Math.clamp((wheel.getX() - area.getX()) / area.getWidth(), 0, 1)))));
        chart.addEventHandler(MouseEvent.MOUSE_PRESSED, press -> lastX = press.getX());
        chart.addEventHandler(MouseEvent.MOUSE_DRAGGED, drag -> {
            areaNear(chart, lastX)
                    .ifPresent(area -> stretch.set(stretch.get().panned((lastX - drag.getX()) / area.getWidth())));
            lastX = drag.getX();
        });
        chart.addEventHandler(KeyEvent.KEY_PRESSED, key -> areaNear(chart, 0).ifPresent(_ -> stretch.set(after(key))));
    }

    private Stretch after(KeyEvent key) {
        Stretch now = stretch.get();
        return key.isShortcutDown()
                ? now
                : switch (key.getCode()) {
                    case PLUS, ADD, EQUALS -> now.zoomed(KEY_STEP, 0.5);
                    case MINUS, SUBTRACT -> now.zoomed(1 / KEY_STEP, 0.5);
                    case PAGE_DOWN -> now.panned(PAGE);
                    case PAGE_UP -> now.panned(-PAGE);
                    default -> now;
                };
    }

    /** Empty unless what is drawn can be zoomed. */
    private static Optional<Rectangle2D> areaNear(ChartView chart, double x) {
        return chart.shown()
                .filter(Drawing.Zoomable.class::isInstance)
                .flatMap(_ -> chart.panelsProperty().get().stream()
                        .map(Drawing.Panel::area)
                        .min(Comparator.comparingDouble(area -> Math.abs(area.getCenterX() - x))));
    }
}
