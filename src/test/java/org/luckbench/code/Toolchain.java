package org.luckbench.code;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Compiles and runs generated code with a language's real tools. */
enum Toolchain {
    JAVA(Language.JAVA),
    MONO(Language.CSHARP),
    GODOT_3(Language.GDSCRIPT),
    LUA_5_1(Language.LUA),
    LUA_5_4(Language.LUA),
    LUAJIT(Language.LUA),
    GCC(Language.CPP),
    NODE(Language.TYPESCRIPT);

    final Language language;

    Toolchain(Language language) {
        this.language = language;
    }

    /** Java always runs. The others need their tools, which .ci/run installs before it asks for them. */
    void assumeInstalled() {
        Assumptions.assumeTrue(this == JAVA || "all".equals(System.getenv("LUCKBENCH_LANGUAGES")));
    }

    List<String> run(List<Job> jobs, Path folder) throws IOException, InterruptedException {
        for (Job job : jobs) {
            Files.writeString(folder.resolve(job.code().fileName()), job.code().text());
        }
        Harness.of(language).write(jobs, folder);
        Stream<String> files = jobs.stream().map(job -> job.code().fileName()).distinct();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        return switch (this) {
            case JAVA -> {
                execute(
                        folder,
                        Stream.concat(
                                Stream.of(
                                        java + "c",
                                        "-J-XX:TieredStopAtLevel=1",
                                        "-J-XX:+UseSerialGC",
                                        "-J-Xms400m",
                                        "-XDstringConcat=inline",
                                        "Main.java"),
                                files));
                yield execute(
                        folder, Stream.of(java, "-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-cp", ".", "Main"));
            }
            case MONO -> {
                execute(folder, Stream.concat(words("mcs -codepage:utf8 -out:main.exe Main.cs"), files));
                yield execute(folder, words("mono main.exe"));
            }
            case GODOT_3 -> {
                Files.writeString(folder.resolve("project.godot"), "");
                yield execute(folder, words("godot3-server --path . --script main.gd"));
            }
            case LUA_5_1 -> execute(folder, words("lua5.1 main.lua"));
            case LUA_5_4 -> execute(folder, words("lua5.4 main.lua"));
            case LUAJIT -> execute(folder, words("luajit main.lua"));
            case GCC -> {
                // Unreal builds with no exceptions or RTTI, and takes a shadowed name for an error.
                execute(folder, words("g++ -std=c++17 -fno-exceptions -fno-rtti -Werror -Wshadow -o main main.cpp"));
                yield execute(folder, Stream.of(folder.resolve("main").toString()));
            }
            case NODE -> {
                execute(folder, words("tsc --strict --target es2015 --lib es2015 --module commonjs main.ts"));
                yield execute(folder, words("node main.js"));
            }
        };
    }

    private static Stream<String> words(String command) {
        return Stream.of(command.split(" ", -1));
    }

    private static List<String> execute(Path folder, Stream<String> command) throws IOException, InterruptedException {
        Path log = folder.resolve("log.txt");
        ProcessBuilder builder = new ProcessBuilder(command.toList())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("HOME", folder.toString());
        Process process = builder.start();
        // Only so that code which loops for ever fails the test instead of hanging it.
        boolean ended = process.waitFor(5, TimeUnit.MINUTES);
        process.destroyForcibly();
        List<String> lines = Files.readAllLines(log);
        String said =
                lines.stream().filter(line -> !line.startsWith("=")).limit(20).collect(Collectors.joining("\n"));
        assertThat(ended && process.exitValue() == 0 && !said.contains("SCRIPT ERROR"))
                .as(said)
                .isTrue();
        return lines.stream()
                .filter(line -> line.startsWith("="))
                .map(line -> line.substring(1))
                .toList();
    }
}
