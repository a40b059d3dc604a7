package org.luckbench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The launcher, in a copy of the checkout with stand-ins for Java, Maven and the package tools. */
@EnabledOnOs(OS.LINUX)
class LauncherTest {
    private record Ended(int status, String out, String err) {}

    @TempDir
    private Path folder;

    @BeforeEach
    void setUp() throws IOException {
        Files.createDirectories(folder.resolve("my checkout/src/main"));
        Files.copy(Path.of("luckbench"), folder.resolve("my checkout/luckbench"), StandardCopyOption.COPY_ATTRIBUTES);
        Files.copy(
                Path.of("jpackage/system.sh"),
                Files.createDirectory(folder.resolve("my checkout/jpackage")).resolve("system.sh"));
        Files.writeString(folder.resolve("my checkout/pom.xml"), "");
        script("jdk/bin/javac", "");
        script("jdk/bin/java", "shift 2; printf '[%s]' \"$@\"");
        Files.writeString(folder.resolve("jdk/release"), "JAVA_VERSION=\"25.0.1\"\n");
        script("bin/mvn", "echo noise; mkdir -p 'my checkout/target/lib'; touch 'my checkout/target/luckbench.jar'");
        script("bin/dpkg-query", "exit 1");
        script("bin/apt-get", "echo apt-get \"$@\"");
        script("bin/id", "echo 0");
    }

    private void script(String name, String body) throws IOException {
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        Files.writeString(file, "#!/bin/sh\n" + body + "\n");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwxr-xr-x"));
    }

    private Ended launch(String... arguments) throws IOException, InterruptedException {
        ProcessBuilder builder = new ProcessBuilder(Stream.concat(
                                Stream.of(
                                        folder.resolve("my checkout/luckbench").toString()),
                                Stream.of(arguments))
                        .toList())
                .directory(folder.toFile());
        builder.environment().keySet().removeAll(List.of("DISPLAY", "WAYLAND_DISPLAY"));
        builder.environment().put("JAVA_HOME", folder.resolve("jdk").toString());
        builder.environment().put("PATH", folder.resolve("bin") + ":" + System.getenv("PATH"));
        Process process = builder.start();
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Ended(process.waitFor(), out, err);
    }

    @Test
    void buildsOnlyWhenStaleAndKeepsStandardOutputClean() throws Exception {
        assertThat(launch("exact", "d6 + 1")).isEqualTo(new Ended(0, "[exact][d6 + 1]", "Building Luckbench...\n"));
        assertThat(launch("exact").err()).isEmpty();
        Files.setLastModifiedTime(folder.resolve("my checkout/target/luckbench.jar"), FileTime.fromMillis(0));
        assertThat(launch("exact").err()).contains("Building");
    }

    @Test
    void withNoDisplayItShowsTheChartCommand() throws Exception {
        Ended ended = launch();
        assertThat(ended.status()).isEqualTo(1);
        assertThat(ended.err()).contains("no display", "chart d20 3d6 -o chart.png");
    }

    @Test
    void installsWhatTheCallNeedsAsRootAndOnlyAdvisesOthers() throws Exception {
        Ended root = launch("chart");
        assertThat(root.err()).containsPattern("apt-get install .*fontconfig").doesNotContain("libgtk");
        assertThat(root.out()).isEqualTo("[chart]");
        script("bin/id", "echo 1000");
        assertThat(launch("chart").err()).contains("Install them with: sudo apt-get install libfreetype6");
    }
}
