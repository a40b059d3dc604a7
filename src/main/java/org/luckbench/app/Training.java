package org.luckbench.app;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javafx.application.Application;
import org.luckbench.cli.Cli;
import org.luckbench.ui.Desktop;
import org.luckbench.ui.Rehearsal;

/** Run by the installer, with no display, while Java records the classes that a start needs. */
public final class Training {
    /** What a start on a real screen loads, and one with no display does not. */
    private static final Pattern FOR_SCREENS = Pattern.compile("com/sun/(glass/ui/gtk|prism/es2)/[^/]*\\.class");

    private static final String STATE_PITY =
            "state m = 0; won = chance(min(1, 5% + m * 2%)); next m = if(won, 0, m + 1); won";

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
        System.exit(rehearseCommands());
    }

    /** Returns the worst exit status. */
    private static int rehearseCommands() throws IOException {
        Path log = Files.writeString(Files.createTempFile("luckbench", ".csv"), "0\n0\n1\n0\n1\n".repeat(10_000));
        try {
            return Stream.of(
                            List.of("exact", "4d6kh3", "--json"),
                            List.of("feel", "pity(3%, 50)"),
                            List.of("check", STATE_PITY, "--log", log.toString()))
                    .mapToInt(call -> Cli.run(call, OutputStream.nullOutputStream(), OutputStream.nullOutputStream()))
                    .max()
                    .orElseThrow();
        } finally {
            Files.delete(log);
        }
    }
}
