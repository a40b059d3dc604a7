package org.luckbench.fuzz;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Fuzzes each {@link Target} in turn, in a JVM of its own, and lists what was found. See docs/steadiness.md. */
public final class Fuzz {
    static final Path FOLDER = Path.of("target", "fuzz");
    static final Path FINDINGS = FOLDER.resolve("findings");

    private Fuzz() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        String wanted = System.getenv().getOrDefault("FUZZ", "").toUpperCase(Locale.ROOT);
        String seconds = System.getenv().getOrDefault("FUZZ_SECONDS", "60");
        Files.createDirectories(FINDINGS);
        boolean clean = true;
        for (Target target : Target.values()) {
            if (wanted.isEmpty() || List.of(wanted.split(",", -1)).contains(target.name())) {
                clean &= run(target, seconds) == 0;
            }
        }
        try (Stream<Path> files = Files.list(FINDINGS)) {
            List<Path> found = files.sorted().toList();
            found.forEach(System.out::println);
            System.exit(clean && found.isEmpty() ? 0 : 1);
        }
    }

    private static int run(Target target, String seconds) throws IOException, InterruptedException {
        Path corpus = Files.createDirectories(FOLDER.resolve(target.name()));
        List<String> examples = Examples.of(target);
        for (int i = 0; i < examples.size(); i++) {
            Files.writeString(corpus.resolve("example-" + i), examples.get(i));
        }
        Path dictionary = Files.write(
                FOLDER.resolve(target + ".dict"),
                Examples.words(examples).map(Fuzz::entry).toList());
        Path log = FOLDER.resolve(target + ".log");
        int status = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "-XX:TieredStopAtLevel=1",
                        "-XX:-OmitStackTraceInFastThrow",
                        "-XX:+EnableDynamicAgentLoading",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        System.getProperty("java.class.path"),
                        "com.code_intelligence.jazzer.Jazzer",
                        "--target_class=" + Trial.class.getName(),
                        "--target_args=" + target,
                        "--instrumentation_includes=org.luckbench.**",
                        "--custom_hook_includes=org.luckbench.**",
                        "--trace=none",
                        "--reproducer_path=" + FINDINGS,
                        "-artifact_prefix=" + FINDINGS + "/",
                        "-dict=" + dictionary,
                        "-max_total_time=" + seconds,
                        "-max_len=4096",
                        "-len_control=0",
                        "-entropic_scale_per_exec_time=1",
                        "-report_slow_units=600",
                        "-print_final_stats=1",
                        corpus.toString())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start()
                .waitFor();
        System.out.println(target + ": "
                + Files.readAllLines(log, StandardCharsets.ISO_8859_1).stream()
                        .filter(line -> line.startsWith("Done "))
                        .findFirst()
                        .orElse("stopped early; see " + log));
        return status;
    }

    private static String entry(String word) {
        return '"' + HexFormat.of().withPrefix("\\x").formatHex(word.getBytes(StandardCharsets.UTF_8)) + '"';
    }
}
