package org.luckbench.ui.controls;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.beans.value.ObservableValue;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.ScrollEvent;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import org.jspecify.annotations.Nullable;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Failures;
import org.luckbench.source.Mistake;
import org.luckbench.ui.model.Background;

/**
 * Shows a drawing, which is painted off the FX thread at the screen's scale. While one picture is being painted, any
 * number of changes come down to one more.
 */
public final class ChartView extends Region {
    /** Two, so that neither of a board's charts waits for the other. */
    private static final Background PAINTERS = new Background("luckbench-painter", 2);

    private static final double WHEEL_PIXELS_TO_DOUBLE = 160;

    private final ImageView view = new ImageView();
    private final Label problem = Controls.paragraph("", "problem");
    private final Supplier<Drawing> current;
    private final Supplier<Theme> theme;
    private final ObservableValue<Number> scale = sceneProperty()
            .flatMap(Scene::windowProperty)
            .flatMap(Window::renderScaleXProperty)
            .orElse(1);
    private final ReadOnlyObjectWrapper<List<Drawing.Panel>> panels = new ReadOnlyObjectWrapper<>(List.of());
    private @Nullable BufferedImage canvas;
    private @Nullable PixelBuffer<IntBuffer> pixels;
    private @Nullable Drawing shown;
    private boolean painting;
    private boolean outdated;

    public ChartView(
            String id, String description, ObservableValue<Figure> figure, Function<Figure, Drawing> drawingOf) {
        this(id, description, figure, drawingOf, Figure::theme);
    }

    public <T> ChartView(
            String id,
            String description,
            ObservableValue<T> figure,
            Function<T, Drawing> drawingOf,
            Function<T, Theme> themeOf) {
        current = () -> drawingOf.apply(figure.getValue());
        theme = () -> themeOf.apply(figure.getValue());
        setId(id);
        setAccessibleRole(AccessibleRole.IMAGE_VIEW);
        setAccessibleText(description);
        getStyleClass().add("chart-view");
        view.setManaged(false);
        problem.relocate(12, 12);
        problem.maxWidthProperty().bind(widthProperty().subtract(24));
        Controls.show(problem, false);
        getChildren().addAll(view, problem);
        setMinSize(0, 0);
        setPrefSize(400, 200);
        for (ObservableValue<?> cause :
                List.<ObservableValue<?>>of(figure, scale, layoutBoundsProperty(), sceneProperty())) {
            cause.addListener((_, _, _) -> repaint());
        }
    }

    /** How many times closer a turn of the wheel asks to look. */
    public static double zoomOf(ScrollEvent wheel) {
        return Math.pow(2, wheel.getDeltaY() / WHEEL_PIXELS_TO_DOUBLE);
    }

    /** The charts that are on the screen now. */
    public ReadOnlyObjectProperty<List<Drawing.Panel>> panelsProperty() {
        return panels.getReadOnlyProperty();
    }

    /** What the pixels on the screen are of. */
    public Optional<Drawing> shown() {
        return Optional.ofNullable(shown);
    }

    public Optional<Drawing.Panel> panelAt(double x, double y) {
        return panels.get().stream()
                .filter(panel -> panel.area().intersects(x - 4, y - 8, 8, 16))
                .findFirst();
    }

    public void overlay(Node node) {
        node.setManaged(false);
        node.setMouseTransparent(true);
        getChildren().add(node);
    }

    public void repaint() {
        outdated = painting;
        if (painting || getScene() == null || getWidth() < 1 || getHeight() < 1) {
            return;
        }
        painting = true;
        guarded(this::startPainting);
    }

    private void startPainting() {
        double factor = scale.getValue().doubleValue();
        int width = (int) Math.ceil(getWidth() * factor);
        int height = (int) Math.ceil(getHeight() * factor);
        if (canvas == null || canvas.getWidth() != width || canvas.getHeight() != height) {
            canvas = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB_PRE);
        }
        BufferedImage target = canvas;
        Drawing drawing = current.get();
        Theme colours = theme.get();
        PAINTERS.run(
                () -> drawing.paint(target, factor, colours),
                drawn -> guarded(() -> {
                    copyToScreen(target, factor);
                    Controls.say(problem, "");
                    shown = drawing;
                    panels.set(drawn);
                    finish();
                }),
                this::fail);
    }

    /** A step that failed unseen would leave the view waiting for its picture for ever. */
    private void guarded(Runnable step) {
        try {
            step.run();
        } catch (RuntimeException | Error failure) {
            fail(Failures.explain(failure));
        }
    }

    /** A picture of other numbers would mislead more than none. */
    private void fail(Mistake why) {
        view.setImage(null);
        shown = null;
        pixels = null;
        Controls.say(problem, "The chart could not be drawn. " + why.getMessage());
        finish();
    }

    private void finish() {
        painting = false;
        if (outdated) {
            repaint();
        }
    }

    private void copyToScreen(BufferedImage image, double factor) {
        int[] painted = ((DataBufferInt) image.getRaster().getDataBuffer()).getData();
        if (pixels == null || pixels.getWidth() != image.getWidth() || pixels.getHeight() != image.getHeight()) {
            pixels = new PixelBuffer<>(
                    image.getWidth(),
                    image.getHeight(),
                    IntBuffer.allocate(painted.length),
                    PixelFormat.getIntArgbPreInstance());
            view.setImage(new WritableImage(pixels));
        }
        view.setFitWidth(image.getWidth() / factor);
        view.setFitHeight(image.getHeight() / factor);
        pixels.updateBuffer(buffer -> {
            buffer.getBuffer().put(0, painted);
            return null;
        });
    }
}
