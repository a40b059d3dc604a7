package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.control.TextInputControl;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.luckbench.chart.Drawing;
import org.luckbench.document.Gallery;
import org.luckbench.document.Home;
import org.luckbench.formula.Formula;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window without a display, and reads what its charts have drawn. */
abstract class WindowFixture extends ApplicationTest {
    @TempDir
    Path folder;

    MainWindow window;
    Stage stage;
    volatile Optional<String> picked = Optional.empty();

    @Override
    public void start(Stage unused) {
        launch("home", Optional.empty());
    }

    /** Starts Luckbench with its home in a folder of this name. Its file dialogs answer with {@link #picked}. */
    void launch(String home, Optional<Path> file) {
        stage = new Stage();
        FilePicker picker = new FilePicker() {
            @Override
            public Optional<Path> toSave(String kind, String suggestedName) {
                return Optional.of(folder.resolve(picked.orElse(suggestedName)));
            }

            @Override
            public Optional<Path> toOpen(String kind, String... endings) {
                return picked.map(folder::resolve);
            }
        };
        window = new MainWindow(stage, picker, new Home(folder.resolve(home)));
        window.show(file);
    }

    @BeforeEach
    void awaitWindow() {
        eventually(() -> assertThat(stage.isShowing()).isTrue());
    }

    @Override
    public void stop() {
        stage.hide();
    }

    /** Lets the window finish writing before its folder is deleted. */
    @AfterEach
    void quit() {
        interact(() -> window.close());
        eventually(() -> assertThat(stage.isShowing()).isFalse());
    }

    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(20_000, question);
    }

    /** Retries on the FX thread until the assertions hold, since results arrive from the background. */
    void eventually(Runnable assertions) {
        for (int tries = 0; ; tries++) {
            Optional<Throwable> failure = read(() -> {
                try {
                    assertions.run();
                    return Optional.empty();
                } catch (AssertionError | RuntimeException notYet) {
                    return Optional.of(notYet);
                }
            });
            if (failure.isEmpty()) {
                return;
            }
            if (tries == 300) {
                throw new AssertionError(failure.get());
            }
            sleep(50);
        }
    }

    void press(String button) {
        eventually(() ->
                assertThat(lookup(button).query().getLayoutBounds().getWidth()).isPositive());
        clickOn(button);
    }

    void openEntry(int index) {
        press("#gallery");
        replaceText("#gallery-search", Gallery.entries().get(index).study().title());
        press("#open-entry-" + index);
        eventually(() -> assertThat(window.live().workingProperty().get()).isFalse());
    }

    void replaceText(String field, String text) {
        press(field);
        interact(() -> {
            switch (lookup(field).<javafx.scene.Node>query()) {
                case CodeArea area -> area.selectAll();
                case javafx.scene.Node other -> ((TextInputControl) other).selectAll();
            }
        });
        write(text, 0);
    }

    String text(String label) {
        return lookup(label).queryLabeled().getText();
    }

    List<Drawing.Panel> panels(String chart) {
        return lookup(chart).queryAs(ChartView.class).panelsProperty().get();
    }

    /** The layer of this name among what is on the screen. */
    Optional<org.jfree.data.xy.XYDataset> layer(String chart, String name) {
        return panels(chart).stream()
                .flatMap(panel -> panel.chart().getXYPlot().getDatasets().values().stream())
                .filter(data -> data != null && data.getSeriesKey(0).equals(name))
                .findFirst();
    }

    /** The height of a layer at its point nearest to {@code x}. */
    double charted(String chart, String name, double x) {
        org.jfree.data.xy.XYDataset data = layer(chart, name).orElseThrow();
        int nearest = IntStream.range(0, data.getItemCount(0))
                .filter(i -> !Double.isNaN(data.getYValue(0, i)))
                .boxed()
                .min(Comparator.comparingDouble(i -> Math.abs(data.getXValue(0, i) - x)))
                .orElseThrow();
        return data.getYValue(0, nearest);
    }

    /** Where a value is on the screen, half way up a chart. */
    Point2D placeOf(String chart, double value) {
        eventually(() -> assertThat(panels(chart)).isNotEmpty());
        return read(() -> lookup(chart)
                .query()
                .localToScreen(
                        panels(chart).getFirst().placeOf(value),
                        panels(chart).getFirst().area().getCenterY()));
    }

    /** Drags a slider's thumb and keeps the button down; returns the value in its field. */
    double dragThumb(String key, double pixels) {
        String thumb = "#slider-" + key + " .thumb";
        eventually(() ->
                assertThat(lookup(thumb).query().getLayoutBounds().getWidth()).isPositive());
        drag(thumb);
        // The headless platform drops a drag as soon as the pointer gets ahead of the thumb.
        for (double left = Math.abs(pixels); left > 0; left -= 8) {
            moveBy(Math.copySign(Math.min(left, 8), pixels), 0);
            WaitForAsyncUtils.waitForFxEvents();
        }
        return read(() -> Formula.number(
                        lookup("#value-" + key).queryTextInputControl().getText())
                .doubleValue());
    }

    CodeArea formula(int id) {
        return lookup("#formula-" + id).queryAs(CodeArea.class);
    }
}
