package org.luckbench.ui;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Binder;
import org.luckbench.document.Gallery;
import org.luckbench.document.Study;

/** How the real window follows a dragged slider, and what it costs at rest. See docs/performance.md. */
public final class DragBenchmark {
    /** One step of a drag, and how many pulses passed before it, or a later one, was on both charts. */
    private record Move(Study study, long lag) {}

    private record Drag(double pulseRate, List<Move> moves, String work) {}

    /** The starts of the names of the solver's, simulation's, painter's, FX and renderer's threads. */
    private static final List<String> THREADS = List.of(
            "luckbench-solver", "luckbench-simulation", "luckbench-painter", "JavaFX Application", "QuantumRenderer");

    private static final int MOVES = 80;
    private static final int QUICK = 2;
    private static final int PATIENT = 15;
    private static final int MANY_STATES = 2000;

    private final BenchWindow window;
    private double idleRate = 60;

    private DragBenchmark(BenchWindow window) {
        this.window = window;
    }

    public static void main(String[] arguments) throws IOException {
        try (BenchWindow window = new BenchWindow()) {
            DragBenchmark benchmark = new DragBenchmark(window);
            benchmark.dragEverything(Objects.requireNonNullElse(System.getenv("ENTRIES"), ""));
            benchmark.rest();
        }
    }

    private void dragEverything(String words) {
        List<Study> entries = Gallery.entries().stream()
                .filter(entry -> entry.matches(words))
                .flatMap(entry -> entry.binder().boards().stream())
                .filter(study -> study.series().stream()
                        .anyMatch(series ->
                                !series.resolved(study.notation()).sliders().isEmpty()))
                .toList();
        // Until the JIT compiler is done, it takes a core of its own.
        drag(BenchWindow.FOUR_SERIES, 6 * MOVES);
        entries.forEach(entry -> drag(entry, MOVES / 10));
        window.act(() -> window.live().playingProperty().set(false));
        BenchWindow.rest(1000);
        long end = System.nanoTime() + 2_000_000_000;
        idleRate = window.everyPulse(now -> now < end);
        System.out.printf(Locale.ROOT, "Window: %s. Idle: %.1f pulses a second.%n%n", window.describe(), idleRate);
        System.out.println(
                "| Study | Pulses kept | Moves on time | Within 2 pulses | Median lag | Worst lag | Solve, roll,"
                        + " paint, FX, render: ms a move |\n"
                        + "|---|---|---|---|---|---|---|");
        report("Four series", drag(BenchWindow.FOUR_SERIES, 2 * MOVES));
        Binder twenty = BenchWindow.exampleBoards()
                .limit(19)
                .reduce(Binder.of(BenchWindow.FOUR_SERIES), Binder::adding, (_, last) -> last);
        report("The same among 20 boards", drag(twenty.turnedTo(0), 2 * MOVES));
        entries.forEach(entry -> report(entry.title(), drag(entry, MOVES)));
    }

    private Drag drag(Study study, int count) {
        return drag(Binder.of(study), count);
    }

    /** Moves a thumb at every pulse, sharing the moves among the study's sliders. */
    private Drag drag(Binder binder, int count) {
        List<BenchWindow.Handle> handles = window.open(binder);
        window.await(() -> window.live().figure().frame().rolls() >= 10_000);
        record Sent(Study study, long time, long pulse) {}
        List<Sent> sent = new ArrayList<>();
        List<Move> moves = new ArrayList<>();
        int each = Math.ceilDiv(count, handles.size());
        List<Long> spent = THREADS.stream().map(DragBenchmark::nanosOf).toList();
        double rate = window.everyPulse(new LongPredicate() {
            private int pulse;
            private Runnable thumb = () -> {};

            @Override
            @SuppressWarnings("ReferenceEquality") // A drag comes back to equal studies.
            public boolean test(long now) {
                int reached = window.charted().stream()
                        .mapToInt(charted -> IntStream.range(moves.size(), sent.size())
                                .filter(i -> sent.get(i).study() == charted)
                                .max()
                                .orElse(-1))
                        .min()
                        .orElseThrow();
                while (moves.size() <= reached) {
                    // A pulse that was dropped counts as one that passed.
                    Sent move = sent.get(moves.size());
                    moves.add(new Move(
                            move.study(),
                            Math.max(pulse - move.pulse(), Math.round((double) (now - move.time()) / 1e9 * idleRate))));
                }
                if (pulse < each * handles.size()) {
                    thumb = pulse % each == 0 ? window.grab(handles.get(pulse / each)) : thumb;
                    Study before = window.studies().study();
                    thumb.run();
                    if (window.studies().study() != before) {
                        sent.add(new Sent(window.studies().study(), now, pulse));
                    }
                } else if (window.charted().stream().allMatch(window.studies().study()::equals)
                        || pulse > count + 1200) {
                    sent.subList(moves.size(), sent.size())
                            .forEach(move -> moves.add(new Move(move.study(), pulse - move.pulse())));
                    return false;
                }
                pulse++;
                return true;
            }
        });
        String work = IntStream.range(0, THREADS.size())
                .mapToObj(i -> String.format(
                        Locale.ROOT, "%.1f", (double) (nanosOf(THREADS.get(i)) - spent.get(i)) / 1e6 / moves.size()))
                .collect(Collectors.joining(" / "));
        window.act(() -> {
            window.studies().endDrag();
            window.live().playingProperty().set(false);
        });
        return new Drag(rate, moves, work);
    }

    private static long nanosOf(String name) {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().startsWith(name))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId()))
                .sum();
    }

    private void report(String title, Drag drag) {
        long[] lags = drag.moves().stream().mapToLong(Move::lag).sorted().toArray();
        long quick = Arrays.stream(lags).filter(lag -> lag <= QUICK).count();
        Solver solver = new Solver();
        Map<Study, Boolean> large = new HashMap<>();
        long excused = drag.moves().stream()
                .filter(move -> move.lag() > QUICK && move.lag() <= PATIENT)
                .filter(move -> large.computeIfAbsent(
                        move.study().withGhosts(List.of()), study -> hasManyStates(solver.solve(study))))
                .count();
        System.out.printf(
                Locale.ROOT,
                "| %s | %.0f%% | %.0f%% | %.0f%% | %d | %d | %s |%n",
                title,
                100 * drag.pulseRate() / idleRate,
                100.0 * (double) (quick + excused) / lags.length,
                100.0 * (double) quick / lags.length,
                lags[lags.length / 2],
                lags[lags.length - 1],
                drag.work());
    }

    private static boolean hasManyStates(Results results) {
        return results.series().stream()
                .flatMap(result -> result.solved().stream())
                .map(Result.Solved::answer)
                .anyMatch(answer -> answer.distribution().method() == org.luckbench.probability.Method.SIMULATED
                        || states(answer) > MANY_STATES);
    }

    private static int states(Answer answer) {
        if (answer.question() == Question.OUTCOMES) {
            return answer.rule().forShares().size();
        }
        if (answer.hit().isEmpty()) {
            // A journey is held to the quick limit, however many places it has.
            return 0;
        }
        org.luckbench.analysis.Condition hit = answer.hit().orElseThrow();
        return (answer.question() == Question.GAP
                        ? answer.rule().forHits(hit.comparison(), hit.target())
                        : answer.rule()
                                .forHits(
                                        hit.comparison(),
                                        hit.target(),
                                        answer.query().rolls()))
                .size();
    }

    private void rest() {
        System.out.println("\n| The window | Share of one core |\n|---|---|");
        window.open(BenchWindow.FOUR_SERIES);
        window.await(() -> window.live().convergedProperty().get());
        cost("Converged");
        window.act(window::keepRolling);
        cost("Flat out");
        window.act(() -> window.live().playingProperty().set(false));
        cost("Paused");
        window.act(() -> {
            window.live().playingProperty().set(true);
            window.stage().setIconified(true);
        });
        cost("Flat out, minimised");
        window.act(() -> {
            window.stage().setIconified(false);
            window.studies().edit(study -> study.withFitting(study.fitting().opened(true)));
        });
        cost("Flat out, in Curve fit");
    }

    /** Of every Java thread, which leaves out the JIT compiler as it works off its queue. */
    private static void cost(String state) {
        BenchWindow.rest(1500);
        ThreadMXBean threads = ManagementFactory.getThreadMXBean();
        Map<Long, Long> before = new HashMap<>();
        Arrays.stream(threads.getAllThreadIds()).forEach(id -> before.put(id, threads.getThreadCpuTime(id)));
        BenchWindow.rest(2000);
        long used = Arrays.stream(threads.getAllThreadIds())
                .filter(id -> id != Thread.currentThread().threadId())
                .map(id -> Math.max(0, threads.getThreadCpuTime(id) - before.getOrDefault(id, 0L)))
                .sum();
        System.out.printf(Locale.ROOT, "| %s | %.1f%% |%n", state, 100 * (double) used / 2e9);
    }
}
