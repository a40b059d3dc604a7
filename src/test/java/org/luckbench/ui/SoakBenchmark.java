package org.luckbench.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.lang.management.MemoryType;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import javafx.scene.control.Label;
import org.luckbench.analysis.Sample;
import org.luckbench.compute.Frame;
import org.luckbench.document.Binder;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** The real window flat out for {@code MINUTES} minutes, ten unless set, then past 2^31 rolls. See docs/performance.md. */
public final class SoakBenchmark {
    private static final long MINUTE = 60_000_000_000L;
    private static final long VISIT = MINUTE / 12 - 200_000_000;

    /** Three journeys and a grid. */
    private static final List<String> EXAMPLES =
            List.of("Three copies", "Upgrade to +10", "Who wins", "Dice by difficulty");

    private static final long PAST_AN_INT = (1L << 31) + (1L << 27);

    private SoakBenchmark() {}

    public static void main(String[] arguments) throws IOException {
        int minutes = Integer.parseInt(Objects.requireNonNullElse(System.getenv("MINUTES"), "10"));
        try (BenchWindow window = new BenchWindow()) {
            System.out.println("Window: " + window.describe() + ".\n");
            moveSliders(window, minutes);
            countOn(window);
        }
    }

    /** It goes round the boards and the overview, five seconds each. */
    private static void moveSliders(BenchWindow window, int minutes) {
        Study dice = Study.EMPTY
                .adding(Series.of("", "d20 + bonus"))
                .adding(Series.of("", "3d6 + edge"))
                .adding(Series.of("", "4d6kh3"))
                .adding(Series.of("", "bag(d20) + shift"));
        Binder binder = BenchWindow.exampleBoards()
                .filter(board -> EXAMPLES.contains(board.title()))
                .reduce(Binder.of(dice), Binder::adding, (_, last) -> last);
        window.open(binder);
        System.out.println("| Minute | Moves so far | Heap after collection | Threads |\n|---|---|---|---|");
        long moves = 0;
        for (int minute = 1; minute <= minutes; minute++) {
            for (long end = System.nanoTime() + MINUTE; System.nanoTime() < end; ) {
                for (int board = 0; board < binder.boards().size(); board++) {
                    moves += visit(window, board);
                }
                window.act(window.studies()::showOverview);
                BenchWindow.rest(VISIT / 1_000_000);
            }
            System.out.printf(
                    Locale.ROOT,
                    "| %d | %,d | %.1f MB | %d |%n",
                    minute,
                    moves,
                    heap(),
                    ManagementFactory.getThreadMXBean().getThreadCount());
        }
    }

    /** Each second has half a second of dragging, and half a second of rolling. Returns the number of moves. */
    private static long visit(BenchWindow window, int board) {
        window.act(() -> window.studies().turnTo(board));
        List<BenchWindow.Handle> handles = window.handles();
        AtomicLong moves = new AtomicLong();
        AtomicLong pulses = new AtomicLong();
        AtomicReference<Runnable> thumb = new AtomicReference<>(() -> {});
        long end = System.nanoTime() + VISIT;
        window.everyPulse(now -> {
            long pulse = pulses.getAndIncrement();
            if (pulse % 60 == 0) {
                thumb.set(window.grab(handles.get((int) (pulse / 60 % handles.size()))));
            }
            if (pulse % 60 < 30) {
                thumb.get().run();
                moves.incrementAndGet();
            } else {
                window.studies().endDrag();
                window.keepRolling();
            }
            return now < end;
        });
        window.act(window.studies()::endDrag);
        return moves.get();
    }

    /** A move restarts the count, so this has a stretch of its own. The chance of a 0 is so high that its own count passes 2^31. */
    private static void countOn(BenchWindow window) {
        window.open(Study.EMPTY.adding(Series.of("", "d100 == 1")));
        long start = System.nanoTime();
        window.everyPulse(now -> {
            window.keepRolling();
            return window.live().figure().frame().rolls() < PAST_AN_INT && now - start < 10 * MINUTE;
        });
        Frame frame = window.read(() -> window.live().figure().frame());
        String bar = window.read(() -> ((Label) window.stage().getScene().lookup("#progress")).getText());
        Sample sample = frame.runs().values().iterator().next().sample().orElseThrow();
        double rolls = (double) frame.rolls();
        long zeros = Math.round(sample.shares().exactly(0) * rolls);
        long ones = Math.round(sample.shares().exactly(1) * rolls);
        double deviations = ((double) ones - rolls / 100) / Math.sqrt(rolls * 0.01 * 0.99);
        System.out.printf(
                Locale.ROOT,
                """

                | Rolls of `d100 == 1` | Counted | Zeros | Ones | Off 1%% by | Transport bar | Heap after collection | Took |
                |---|---|---|---|---|---|---|---|
                | %,d | %,d | %,d | %,d | %.2f σ | %s | %.1f MB | %.0f s |
                """,
                frame.rolls(),
                sample.count(),
                zeros,
                ones,
                deviations,
                bar,
                heap(),
                (double) (System.nanoTime() - start) / 1e9);
        if (zeros <= Integer.MAX_VALUE
                || sample.count() != frame.rolls()
                || zeros + ones != frame.rolls()
                || Math.abs(deviations) > 4) {
            throw new IllegalStateException("The counts are wrong, or did not pass 2^31.");
        }
    }

    private static double heap() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        memory.gc();
        // What was in use as the collection ended, without the garbage that has been made since.
        return ManagementFactory.getMemoryPoolMXBeans().stream()
                        .filter(pool -> pool.getType() == MemoryType.HEAP)
                        .mapToDouble(pool -> (double) pool.getCollectionUsage().getUsed())
                        .sum()
                / 1e6;
    }
}
