package org.luckbench.app;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import javafx.application.Application;
import org.luckbench.cli.Cli;
import org.luckbench.ui.Desktop;
import org.luckbench.ui.Rehearsal;

/** Run by the installer, with no display, while Java records the classes that a start needs. */
public final class Training {
    /** What a start on a real screen loads, and one with no display does not. */
    private static final Pattern FOR_SCREENS = Pattern.compile("com/sun/(glass/ui/gtk|prism/es2)/[^/]*\\.class");

    private Training() {}

    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        System.setProperty("java.awt.headless", "true");
        java.net.JarURLConnection graphics =
                (java.net.JarURLConnection) Objects.requireNonNull(Application.class.getResource("Application.class"))
                        .openConnection();
        for (String name : graphics.getJarFile().stream()
                .map(java.util.jar.JarEntry::getName)
                .filter(FOR_SCREENS.asMatchPredicate())
                .toList()) {
            Class.forName(name.replace(".class", "").replace('/', '.'), false, Training.class.getClassLoader());
        }
        Desktop.warmUp();
        Application.launch(Rehearsal.class);
        System.exit(Cli.run(List.of("exact", "3d6"), OutputStream.nullOutputStream(), OutputStream.nullOutputStream()));
    }
}
