package org.luckbench.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.Locale;
import java.util.function.IntConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.TextField;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** What a key costs the window's own thread in a long loot table, beside a short one. See docs/performance.md. */
public final class TypingBenchmark {
    private static final int KEYS = 60;
    private static final int PULSES_A_KEY = 8;

    private TypingBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        try (BenchWindow window = new BenchWindow()) {
            // The first round pays for compiling.
            for (int rows : new int[] {500, 20, 500}) {
                System.out.printf(Locale.ROOT, "%d rows: %.1f ms a key%n", rows, millisAKey(window, rows));
            }
        }
    }

    private static double millisAKey(BenchWindow window, int rows) {
        String table = IntStream.rangeClosed(1, rows)
                .mapToObj(row -> "\"Gem " + row + "\": 5")
                .collect(Collectors.joining(",\n", "pick(", ")"));
        window.open(Study.EMPTY.adding(Series.of("Loot", table)));
        window.act(() -> window.live().playingProperty().set(false));
        window.await(() -> find(window, "#rows-1") instanceof Button button && button.isVisible());
        window.act(() -> ((Button) find(window, "#rows-1")).fire());
        window.await(() -> find(window, "#weight-3") != null);
        TextField weight = window.read(() -> (TextField) find(window, "#weight-3"));
        double idle = millisOf(window, _ -> {});
        double typing = millisOf(window, key -> {
            weight.requestFocus();
            weight.replaceText(0, weight.getLength(), Integer.toString(1 + key % 9));
        });
        window.act(() -> ((Button) find(window, "#rows-use")).fire());
        return typing - idle;
    }

    /** The processor time from one key to the next, so with all that it sets off. */
    private static double millisOf(BenchWindow window, IntConsumer key) {
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        long start = window.read(threads::getCurrentThreadCpuTime);
        int[] pulses = {0};
        window.everyPulse(_ -> {
            if (pulses[0] % PULSES_A_KEY == 0) {
                key.accept(pulses[0] / PULSES_A_KEY);
            }
            return ++pulses[0] < KEYS * PULSES_A_KEY;
        });
        return (window.read(threads::getCurrentThreadCpuTime) - start) / 1e6 / KEYS;
    }

    private static Node find(BenchWindow window, String id) {
        return window.stage().getScene().lookup(id);
    }
}
