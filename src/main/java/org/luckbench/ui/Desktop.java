package org.luckbench.ui;

import atlantafx.base.theme.PrimerLight;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Histogram;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Solver;
import org.luckbench.document.Gallery;
import org.luckbench.document.Home;
import org.luckbench.document.Study;
import org.luckbench.source.Work;
import org.luckbench.ui.shell.FailureLog;
import org.luckbench.ui.shell.MainWindow;
import org.luckbench.ui.shell.SystemFilePicker;

/** The JavaFX application. Its one argument, if any, is a study to open. */
public final class Desktop extends Application {
    private final HandedFiles handed = HandedFiles.listen();

    @Override
    public void start(Stage stage) {
        MainWindow window = open(
                stage,
                Home.usual(),
                getParameters().getRaw().stream().findFirst().map(Path::of));
        stage.addEventHandler(
                WindowEvent.WINDOW_SHOWN, _ -> Platform.runLater(() -> handed.openWith(window.document()::open)));
    }

    static MainWindow open(Stage stage, Home home, Optional<Path> file) {
        // Before the first control, which would otherwise load JavaFX's own theme for nothing.
        setUserAgentStylesheet(new PrimerLight().getUserAgentStylesheet());
        Work.keepRoom();
        MainWindow window = new MainWindow(stage, new SystemFilePicker(stage), home);
        var _ = new FailureLog(home, details -> {
            if (!stage.isShowing()) {
                System.err.println("Luckbench could not open its window. " + details);
            }
            window.report(details);
        });
        window.show(file);
        return window;
    }

    /** Reads, solves and draws a study while JavaFX starts, so that the code and fonts for all three are loaded in time. */
    public static void warmUp() {
        Work.thread("luckbench-warm-up", () -> {
                    var unused = new Histogram(Figure.of(Frame.NONE, Theme.LIGHT), true, OptionalInt.empty());
                    Study first = Gallery.first();
                    new Solver().solve(first);
                    unused.paint(new BufferedImage(400, 200, BufferedImage.TYPE_INT_ARGB_PRE), 1, Theme.LIGHT);
                })
                .start();
    }
}
