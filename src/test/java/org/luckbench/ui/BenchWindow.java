package org.luckbench.ui;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.LongPredicate;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.stream.Stream;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.stage.Stage;
import org.luckbench.chart.Cumulative;
import org.luckbench.chart.Histogram;
import org.luckbench.compute.Simulation;
import org.luckbench.document.Binder;
import org.luckbench.document.Gallery;
import org.luckbench.document.Home;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.shell.MainWindow;
import org.luckbench.ui.shell.SystemFilePicker;

/** The real window, worked from a benchmark's own thread. It is on the display if there is one, and otherwise headless. */
final class BenchWindow implements AutoCloseable {
    /** A slider of a series. */
    record Handle(int id, org.luckbench.document.Slider slider) {}

    static final Study FOUR_SERIES = Study.EMPTY
            .adding(Series.of("", "d20 + bonus"))
            .adding(Series.of("", "3d6"))
            .adding(Series.of("", "4d6kh3"))
            .adding(Series.of("", "bag(d20)"));

    private static final int MOVES_ACROSS = 40;

    private final Path home = Files.createTempDirectory("luckbench");
    private final Stage stage;
    private final MainWindow window;
    private final List<ChartView> charts;

    BenchWindow() throws IOException {
        Logger.getLogger("javafx").setLevel(Level.SEVERE);
        if (System.getProperty("os.name").equals("Linux") && System.getenv("DISPLAY") == null) {
            System.setProperty("glass.platform", "Headless");
            System.setProperty("prism.order", "sw");
        }
        Platform.startup(() -> {});
        stage = read(Stage::new);
        window = read(() -> new MainWindow(stage, new SystemFilePicker(stage), new Home(home)));
        act(() -> window.show(Optional.empty()));
        await(stage::isShowing);
        charts = read(() -> Stream.of("#histogram", "#cumulative")
                .map(id -> (ChartView) stage.getScene().lookup(id))
                .toList());
    }

    Stage stage() {
        return stage;
    }

    StudyModel studies() {
        return window.studies();
    }

    LiveModel live() {
        return window.live();
    }

    String describe() {
        return read(() -> String.format(
                Locale.ROOT,
                "%.0f×%.0f, %s, %d cores",
                stage.getScene().getWidth(),
                stage.getScene().getHeight(),
                System.getProperty("glass.platform") == null ? "on a display" : "headless",
                Runtime.getRuntime().availableProcessors()));
    }

    /** Opens a study flat out, and gives its sliders once it is charted. */
    List<Handle> open(Study study) {
        return open(Binder.of(study));
    }

    List<Handle> open(Binder binder) {
        act(() -> {
            studies().open(binder);
            live().choosePace(Simulation.FLAT_OUT);
            live().playingProperty().set(true);
        });
        return handles();
    }

    /** Those of the open board, once it is charted. */
    List<Handle> handles() {
        awaitCharts();
        return read(() -> studies().study().series().stream()
                .filter(Series::visible)
                .flatMap(series -> studies().withSlidersInUse(series).sliders().stream()
                        .map(slider -> new Handle(slider.shared() ? Binder.NO_ID : series.id(), slider)))
                .distinct()
                .filter(handle -> trackOf(handle).isPresent())
                .toList());
    }

    void awaitCharts() {
        await(() -> charted().stream().allMatch(studies().study()::equals));
    }

    /** On the FX thread: the study whose curves each of the main charts has on the screen. */
    List<Study> charted() {
        return charts.stream()
                .filter(chart -> chart.getParent().isVisible())
                .map(chart -> switch (chart.shown().orElse(null)) {
                    case Histogram histogram ->
                        histogram.figure().frame().results().study();
                    case Cumulative cumulative ->
                        cumulative.figure().frame().results().study();
                    case null, default -> Study.EMPTY;
                })
                .toList();
    }

    /** Absent while its card is out of sight. */
    private Optional<javafx.scene.control.Slider> trackOf(Handle handle) {
        String id = "slider-" + handle.id() + "-" + handle.slider().name();
        return stage.getScene().getRoot().lookupAll(".slider").stream()
                .filter(node -> id.equals(node.getId()))
                .map(javafx.scene.control.Slider.class::cast)
                .findFirst();
    }

    /** On the FX thread: gives a mover of the slider's thumb, which goes to and fro across the whole range. */
    Runnable grab(Handle handle) {
        javafx.scene.control.Slider track = trackOf(handle).orElseThrow();
        double step = handle.slider().step().doubleValue();
        double[] stride = {step * Math.ceil((track.getMax() - track.getMin()) / step / MOVES_ACROSS)};
        studies().endDrag();
        studies().beginDrag(false);
        return () -> {
            double next = track.getValue() + stride[0];
            stride[0] *= next > track.getMax() + step / 2 || next < track.getMin() - step / 2 ? -1 : 1;
            track.setValue(Math.clamp(track.getValue() + stride[0], track.getMin(), track.getMax()));
        };
    }

    /** On the FX thread: presses Play if the rolls have stopped by themselves. */
    void keepRolling() {
        if (live().convergedProperty().get()) {
            live().playOrPause();
        }
    }

    /** Calls {@code more} with the time of each pulse until it says no, and gives the pulses a second. */
    double everyPulse(LongPredicate more) {
        CompletableFuture<Double> rate = new CompletableFuture<>();
        act(() -> new AnimationTimer() {
            private long first;
            private int pulses;

            @Override
            public void handle(long unused) {
                long now = System.nanoTime();
                first = pulses++ == 0 ? now : first;
                try {
                    if (!more.test(now)) {
                        stop();
                        rate.complete((pulses - 1) * 1e9 / (double) (now - first));
                    }
                } catch (RuntimeException failure) {
                    stop();
                    rate.completeExceptionally(failure);
                }
            }
        }.start());
        return rate.join();
    }

    <T> T read(Supplier<T> question) {
        return CompletableFuture.supplyAsync(question, Platform::runLater).join();
    }

    void act(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    void await(Supplier<Boolean> condition) {
        for (int tries = 0; !read(condition); tries++) {
            if (tries == 3000) {
                throw new IllegalStateException("The window kept the benchmark waiting for a minute.");
            }
            rest(20);
        }
    }

    static void rest(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException stopped) {
            throw new IllegalStateException(stopped);
        }
    }

    @Override
    public void close() throws IOException {
        act(() -> {
            Platform.setImplicitExit(false);
            window.close();
        });
        await(() -> !stage.isShowing());
        Platform.exit();
        try (Stream<Path> files = Files.walk(home)) {
            files.sorted(Comparator.reverseOrder())
                    .forEach(file -> file.toFile().delete());
        }
    }

    static Stream<Study> exampleBoards() {
        return Gallery.entries().stream().flatMap(entry -> entry.binder().boards().stream());
    }
}
