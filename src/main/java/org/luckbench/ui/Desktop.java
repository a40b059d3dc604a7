package org.luckbench.ui;

import javafx.application.Application;
import javafx.stage.Stage;

/** The JavaFX application. */
public final class Desktop extends Application {
    @Override
    public void start(Stage stage) {
        new MainWindow(stage, new SystemFilePicker(stage)).show();
    }
}
