package org.luckbench;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;

/** Times the ranking of all families beside another build's, and on ten times the rows. See docs/performance.md. */
public final class FitBenchmark {
    private static final int ROWS = 100;
    private static final int ROUNDS = 24;
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();

    /** The law runs over x from 1 to 100, however many rows share that range. */
    private record Table(String name, DoubleUnaryOperator law) {
        List<Double> ys(int rows) {
            return xs(rows).stream()
                    .map(x -> Math.rint(law.applyAsDouble(x * ROWS / rows)))
                    .toList();
        }
    }

    private static final List<Table> TABLES = List.of(
            new Table("A rounded power", x -> 12 * Math.pow(x, 1.5)),
            new Table("The same with a hand-tuned row", x -> 12 * Math.pow(x, 1.5) + (x == 40 ? 900 : 0)),
            new Table("An S-curve", x -> 50 + 900 / (1 + Math.exp((45 - x) / 9))),
            new Table("Three stretches", x -> 300 + 20 * Math.min(x, 25) + 8 * Math.clamp(x - 25, 0, 35)),
            new Table("Noise", x -> new SplittableRandom(Double.hashCode(x)).nextInt(300)));

    private FitBenchmark() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        ClassLoader own = FitBenchmark.class.getClassLoader();
        // The least of each, by table: the baseline, this build, and this build on ten times the rows.
        double[][] least = new double[TABLES.size()][3];
        try (URLClassLoader baseline = Baseline.load()) {
            for (int round = 0; round < ROUNDS; round++) {
                for (int i = 0; i < TABLES.size(); i++) {
                    Table table = TABLES.get(i);
                    double[] times = {
                        millis(baseline, table, ROWS), millis(own, table, ROWS), millis(own, table, 10 * ROWS)
                    };
                    for (int j = 0; j < times.length; j++) {
                        least[i][j] = round == 0 ? times[j] : Math.min(least[i][j], times[j]);
                    }
                }
            }
        }
        System.out.println(
                "| 100 rows of | Baseline | Luckbench | Ratio | 1,000 rows | Growth |\n|---|---|---|---|---|---|");
        for (int i = 0; i < TABLES.size(); i++) {
            double[] time = least[i];
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %.0f ms | %.0f ms | %.1f× | %.0f ms | %.1f× |%n",
                    TABLES.get(i).name(),
                    time[0],
                    time[1],
                    time[1] / time[0],
                    time[2],
                    time[2] / time[1]);
        }
    }

    private static List<Double> xs(int rows) {
        return IntStream.rangeClosed(1, rows).mapToObj(x -> (double) x).toList();
    }

    private static double millis(ClassLoader build, Table table, int rows) throws ReflectiveOperationException {
        Class<?> points = build.loadClass("org.luckbench.fit.Points");
        Class<?> request = build.loadClass("org.luckbench.fit.FitRequest");
        Object given = points.getConstructor(List.class, List.class).newInstance(xs(rows), table.ys(rows));
        long start = THREADS.getCurrentThreadCpuTime();
        build.loadClass("org.luckbench.fit.Fitter")
                .getMethod("fit", points, request)
                .invoke(null, given, request.getField("USUAL").get(null));
        return (THREADS.getCurrentThreadCpuTime() - start) / 1e6;
    }
}
