package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.input.ScrollEvent;
import javafx.scene.robot.Robot;
import javafx.stage.Stage;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.luckbench.chart.Drawing;
import org.luckbench.document.Gallery;
import org.luckbench.document.Home;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.formula.Formula;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.shell.MainWindow;
import org.testfx.framework.junit5.ApplicationTest;
import org.testfx.util.WaitForAsyncUtils;

/** Opens the real window without a display, and reads what its charts have drawn. */
@Execution(ExecutionMode.SAME_THREAD)
abstract class WindowFixture extends ApplicationTest {
    static {
        // Charts repaint at every pulse, and with no graphics card that takes the processor from the tests.
        System.setProperty("javafx.animation.pulse", "20");
        System.setProperty("javafx.animation.framerate", "20");
        // Tests read the scene and the charts' own pixels, never the screen, which is slow to fill with no display.
        System.setProperty("quantum.norenderjobs", "true");
    }

    @TempDir
    Path folder;

    MainWindow window;
    Stage stage;
    volatile Optional<String> picked = Optional.empty();

    @Override
    public void start(Stage unused) {
        // A headless window holds the newest robot, and a robot its last window, so every test's window would stay in
        // memory.
        var _ = new Robot();
        firstStudy().ifPresent(new Home(folder.resolve("home"))::keepUntitled);
        launch("home", Optional.empty());
    }

    /** What the window opens on; empty for what a new user sees. */
    Optional<Study> firstStudy() {
        return Optional.of(Study.EMPTY
                .withTitle("d20 vs 3d6")
                .withNotes("Flat against a bell.")
                .adding(Series.of("d20", "d20"))
                .adding(Series.of("3d6", "3d6")));
    }

    /** Chooses a command from the menu bar. */
    void give(String command) {
        eventually(() -> assertThat(menuItem(command).isDisable()).isFalse());
        act(_ -> menuItem(command).fire());
    }

    /** Opens a button's menu, and chooses an item from it or from a menu within it. */
    void choose(String button, String item) {
        eventually(() -> {
            MenuButton menu = lookup(button).queryAs(MenuButton.class);
            menu.show();
            menu.hide();
            menu.getItems().stream()
                    .flatMap(WindowFixture::within)
                    .filter(one -> item.equals(one.getId()))
                    .findFirst()
                    .orElseThrow()
                    .fire();
        });
    }

    MenuItem menuItem(String command) {
        return lookup(".menu-bar").queryAs(MenuBar.class).getMenus().stream()
                .flatMap(WindowFixture::within)
                .filter(item -> ("menu-" + command).equals(item.getId()))
                .findFirst()
                .orElseThrow();
    }

    private static Stream<MenuItem> within(MenuItem item) {
        return item instanceof Menu menu
                ? Stream.concat(menu.getItems().stream().flatMap(WindowFixture::within), Stream.of(menu))
                : Stream.of(item);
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
        act(_ -> window.close());
        eventually(() -> assertThat(stage.isShowing()).isFalse());
    }

    <T> T read(Callable<T> question) {
        return WaitForAsyncUtils.waitForAsyncFx(20_000, question);
    }

    /** Retries on the FX thread until the assertions hold, since results arrive from the background. */
    void eventually(Runnable assertions) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(Long.getLong("patience", 40));
        while (true) {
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
            if (System.nanoTime() > deadline) {
                throw new AssertionError(failure.get());
            }
            sleep(10);
        }
    }

    /** Does one thing as the user. TestFX's own steps each sleep afterwards, whether or not there is anything to wait for. */
    private void act(Consumer<org.testfx.robot.BaseRobot> action) {
        read(() -> {
            action.accept(robotContext().getBaseRobot());
            return true;
        });
        // The event is queued behind the action, and what it sets off behind that.
        read(() -> true);
        read(() -> true);
    }

    /** The middle of a node on the screen, once it is laid out and can be used. */
    private Point2D middleOf(String query) {
        AtomicReference<Point2D> middle = new AtomicReference<>();
        eventually(() -> middle.set(middleNow(query)));
        return middle.get();
    }

    private Point2D middleNow(String query) {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        Node node = lookup(query).match(Node::isVisible).query();
        assertThat(node.getLayoutBounds().getWidth()).isPositive();
        assertThat(node.isDisabled()).isFalse();
        return node.localToScreen(
                node.getLayoutBounds().getCenterX(), node.getLayoutBounds().getCenterY());
    }

    /** It aims and clicks in one go, since a result that arrived in between could move the button. */
    void press(String button) {
        org.testfx.robot.BaseRobot robot = robotContext().getBaseRobot();
        eventually(() -> {
            robot.moveMouse(middleNow(button));
            robot.pressMouse(MouseButton.PRIMARY);
            robot.releaseMouse(MouseButton.PRIMARY);
        });
        act(_ -> {});
    }

    /** A popup moves into place after it appears, so a click that is aimed at once can miss. */
    void pressInPopup(String button) {
        eventually(() -> {
            middleNow(button);
            lookup(button).queryAs(ButtonBase.class).fire();
        });
    }

    /** Returns once the node has the focus, which one that has only just appeared may refuse. */
    void focus(String query) {
        eventually(() -> {
            Node node = lookup(query).query();
            node.getScene().getRoot().applyCss();
            node.getScene().getRoot().layout();
            node.requestFocus();
            assertThat(node.isFocused()).isTrue();
        });
    }

    /** Types into whatever has the focus. */
    void enter(String text) {
        for (String letter : text.chars().mapToObj(Character::toString).toList()) {
            act(_ -> stage.getScene()
                    .getFocusOwner()
                    .fireEvent(new KeyEvent(
                            KeyEvent.KEY_TYPED, letter, "", KeyCode.UNDEFINED, false, false, false, false)));
        }
    }

    void shortcut(KeyCode key) {
        act(robot -> {
            robot.pressKeyboard(KeyCode.CONTROL);
            robot.pressKeyboard(key);
            robot.releaseKeyboard(key);
            robot.releaseKeyboard(KeyCode.CONTROL);
        });
    }

    void keys(KeyCode... keys) {
        for (KeyCode key : keys) {
            act(robot -> {
                robot.pressKeyboard(key);
                robot.releaseKeyboard(key);
            });
        }
    }

    /** As the gallery sheet does, which has a test of its own. */
    void openEntry(int index) {
        act(_ -> window.document().openUntitled(Gallery.entries().get(index).binder()));
        eventually(() -> assertThat(window.live().workingProperty().get()).isFalse());
    }

    void replaceText(String field, String text) {
        press(field);
        // A card that has only just been added takes the focus a moment later.
        focus(field);
        act(_ -> {
            switch (lookup(field).<javafx.scene.Node>query()) {
                case CodeArea area -> area.selectAll();
                case javafx.scene.Node other -> ((TextInputControl) other).selectAll();
            }
        });
        enter(text);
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
        Point2D start = middleOf(thumb);
        act(robot -> robot.moveMouse(start));
        drag();
        // The headless platform drops a drag as soon as the pointer gets ahead of the thumb.
        for (double left = Math.abs(pixels); left > 0; left -= 2) {
            double step = Math.copySign(Math.min(left, 2), pixels);
            act(robot -> robot.moveMouse(robot.retrieveMouse().add(step, 0)));
            middleOf(thumb);
        }
        return read(() -> Formula.number(lookup("#value-" + key)
                        .queryTextInputControl()
                        .getText()
                        .split(" ", -1)[0])
                .doubleValue());
    }

    CodeArea formula(int id) {
        return lookup("#formula-" + id).queryAs(CodeArea.class);
    }

    double widthInSight(String chart) {
        return panels(chart)
                .getFirst()
                .chart()
                .getXYPlot()
                .getDomainAxis()
                .getRange()
                .getLength();
    }

    /** The headless platform counts no clicks, and drops a drag that gets ahead of its handle. */
    void mouse(String node, EventType<MouseEvent> what, Point2D screen, int clicks) {
        interactNoWait(() -> {
            Point2D scene = stage.getScene().getRoot().screenToLocal(screen);
            lookup(node)
                    .query()
                    .fireEvent(new MouseEvent(
                            what,
                            scene.getX(),
                            scene.getY(),
                            screen.getX(),
                            screen.getY(),
                            MouseButton.PRIMARY,
                            clicks,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            false,
                            true,
                            null));
        });
    }

    void wheelTwiceAsClose(String id, double value) {
        interact(() -> {
            Node chart = lookup(id).query();
            Point2D at = chart.localToScene(panels(id).getFirst().placeOf(value), 60);
            chart.fireEvent(new ScrollEvent(
                    ScrollEvent.SCROLL,
                    at.getX(),
                    at.getY(),
                    0,
                    0,
                    false,
                    false,
                    false,
                    false,
                    false,
                    false,
                    0,
                    160,
                    0,
                    160,
                    ScrollEvent.HorizontalTextScrollUnits.NONE,
                    0,
                    ScrollEvent.VerticalTextScrollUnits.NONE,
                    0,
                    0,
                    null));
        });
    }
}
