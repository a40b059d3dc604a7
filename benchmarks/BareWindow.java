package benchmarks;

import java.io.IOException;
import java.net.JarURLConnection;
import java.util.jar.JarEntry;
import javafx.animation.PauseTransition;
import javafx.application.Application;
import javafx.application.Platform;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.util.Duration;

/** What benchmarks/start holds Luckbench against: a window of the same size, with one label and a patch of colour. */
public final class BareWindow {
    private static final boolean TRAINING = "Headless".equals(System.getProperty("glass.platform"));

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        if (TRAINING) {
            // As in org.luckbench.app.Training, so that neither cache has the advantage.
            var graphics = (JarURLConnection)
                    Application.class.getResource("Application.class").openConnection();
            for (JarEntry entry : graphics.getJarFile().stream().toList()) {
                if (entry.getName().matches("com/sun/(glass/ui/gtk|prism/es2)/[^/]*\\.class")) {
                    String name = entry.getName().replace(".class", "").replace('/', '.');
                    Class.forName(name, false, BareWindow.class.getClassLoader());
                }
            }
        }
        Application.launch(Window.class);
    }

    public static final class Window extends Application {
        @Override
        public void start(Stage stage) {
            Rectangle patch = new Rectangle(400, 400, Color.web("#e07b00"));
            stage.setScene(new Scene(new StackPane(patch, new Label("Bare")), 1280, 690));
            stage.show();
            if (TRAINING) {
                PauseTransition wait = new PauseTransition(Duration.seconds(1));
                wait.setOnFinished(_ -> Platform.exit());
                wait.play();
            }
        }
    }
}
