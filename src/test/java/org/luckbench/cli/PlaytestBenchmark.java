package org.luckbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.management.OperatingSystemMXBean;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.lang.management.ManagementFactory;
import java.lang.reflect.Method;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.Baseline;

/** Judges logs of 100,000 rolls, beside another build. See docs/performance.md. */
public final class PlaytestBenchmark {
    private static final int ROLLS = 100_000;
    private static final int ROUNDS = 4;
    private static final String SOFT_PITY =
            "state m = 0; won = chance(min(1, 0.6% + max(0, m - 72) * 6%)); next m = if(won, 0, m + 1); won";

    /** {@code player} gives a fresh player's rolls, and {@code line} a roll's line in the log. */
    private record Job(
            String name,
            List<String> arguments,
            String headings,
            Function<SplittableRandom, IntSupplier> player,
            BiFunction<Integer, Integer, String> line) {}

    private PlaytestBenchmark() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        LocalDateTime start = LocalDateTime.of(2026, 1, 1, 0, 0);
        List<Job> jobs = List.of(
                new Job("d20", List.of("d20"), "", luck -> () -> luck.nextInt(20) + 1, (_, roll) -> "" + roll),
                new Job("pity(3%, 50)", List.of("pity(3%, 50)"), "", PlaytestBenchmark::pity, (_, roll) -> "" + roll),
                new Job(
                        "The same as a history",
                        List.of("pity(3%, 50)", "--logged-hit", "5"),
                        "Time,Name,Stars\n",
                        PlaytestBenchmark::pity,
                        (place, roll) -> start.plusMinutes(place) + (roll == 1 ? ",Hero,5" : ",Stick,3")),
                new Job(
                        "Soft pity written with a state",
                        List.of(SOFT_PITY),
                        "",
                        luck -> ramp(luck, misses -> 0.006 + Math.max(0, misses - 72) * 0.06),
                        (_, roll) -> "" + roll));
        Path log = Files.createTempFile("playtest", ".csv");
        try (URLClassLoader baseline = Baseline.load()) {
            for (Job job : jobs) {
                IntSupplier rolls = job.player().apply(new SplittableRandom(1));
                Files.writeString(
                        log,
                        IntStream.range(0, ROLLS)
                                .mapToObj(i -> job.line().apply(i, rolls.getAsInt()))
                                .collect(Collectors.joining("\n", job.headings(), "\n")));
                List<String> call = Stream.concat(Stream.of("check", "--log", log.toString()), job.arguments().stream())
                        .toList();
                double own = seconds(PlaytestBenchmark.class.getClassLoader(), call);
                System.out.printf(Locale.ROOT, "| %s | %.2f s |", job.name(), own);
                // The first release reads no history.
                if (job.headings().isEmpty()) {
                    double before = seconds(baseline, call);
                    System.out.printf(Locale.ROOT, " %.2f s | %.1f× |", before, before / own);
                }
                System.out.println();
            }
        } finally {
            Files.delete(log);
        }
    }

    private static IntSupplier pity(SplittableRandom luck) {
        return ramp(luck, misses -> misses == 49 ? 1 : 0.03);
    }

    private static IntSupplier ramp(SplittableRandom luck, IntToDoubleFunction chance) {
        int[] misses = {0};
        return () -> {
            boolean hit = luck.nextDouble() < chance.applyAsDouble(misses[0]);
            misses[0] = hit ? 0 : misses[0] + 1;
            return hit ? 1 : 0;
        };
    }

    /** Processor time on all threads. It is the least of several runs, since the first also pay for compiling. */
    private static double seconds(ClassLoader build, List<String> call) throws ReflectiveOperationException {
        Method run = build.loadClass(Cli.class.getName())
                .getMethod("run", List.class, OutputStream.class, OutputStream.class);
        OperatingSystemMXBean system = ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class);
        long least = Long.MAX_VALUE;
        for (int round = 0; round < ROUNDS; round++) {
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            long start = system.getProcessCpuTime();
            run.invoke(null, call, out, out);
            least = Math.min(least, system.getProcessCpuTime() - start);
            if (!out.toString(UTF_8).contains("100,000 rolls")) {
                throw new IllegalStateException(out.toString(UTF_8));
            }
        }
        return least / 1e9;
    }
}
