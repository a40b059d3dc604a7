package org.luckbench.ui;

import java.nio.file.Path;
import javafx.application.Application;
import javafx.stage.Stage;
import org.luckbench.document.Home;

/** The JavaFX application. Its one argument, if any, is a study to open. */
public final class Desktop extends Application {
    @Override
    public void start(Stage stage) {
        new MainWindow(stage, new SystemFilePicker(stage), Home.usual())
                .show(getParameters().getRaw().stream().findFirst().map(Path::of));
    }
}
