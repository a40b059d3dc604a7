package org.luckbench.compute;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Run;
import org.luckbench.source.Crew;
import org.luckbench.source.Mistake;

/** The runs of a study's series, brought to the same number of rolls. For one thread at a time. */
final class RunsInStep {
    /** One series' run. Each has its own generator, so the thread that plays it changes no roll. */
    private static final class Seat {
        private final Result.Solved solved;
        private final long seed;
        private final Run run;
        private long rolls;
        private Run.@Nullable Snapshot snapshot;
        private @Nullable Mistake failure;

        Seat(Result result, long seed) {
            solved = result.solved().orElseThrow();
            this.seed = seed;
            run = Frame.start(result, seed);
        }

        boolean isShortOf(long total) {
            return rolls < total && failure == null;
        }

        void advanceTo(long total) {
            snapshot = null;
            rolls = total;
            try {
                run.advanceTo(total);
            } catch (Mistake tooRareForTheGrid) {
                failure = tooRareForTheGrid;
            }
        }

        Run.Snapshot snapshot() {
            if (snapshot == null) {
                snapshot = run.snapshot();
            }
            return snapshot;
        }

        /** An answer that was itself simulated is only known to within its margin. */
        boolean isClose() {
            return failure != null
                    || snapshot().distance()
                            <= Simulation.CLOSE + 2 * solved.answer().margin();
        }
    }

    /** A changed study is replayed up to here at once, so that its bars follow a drag instead of vanishing. */
    private static final long MOST_REPLAYED = 10_000;

    /** A few rolls can match the computed chances by luck. */
    private static final long FEWEST_TO_CONVERGE = 1_000_000;

    private final Crew crew;
    private Map<Integer, Seat> seats = Map.of();
    private Results results = Results.NONE;
    private long rolls;
    private long aim;

    RunsInStep(Crew crew) {
        this.crew = crew;
    }

    /** Says whether the count had to start again. A series that is unchanged, and not past the replay, is not replayed. */
    boolean seat(Results newer) {
        results = newer;
        boolean changed = !results.current().stream().allMatch(this::isSeated);
        if (changed) {
            aim = Math.min(aim(), MOST_REPLAYED);
            rolls = 0;
        }
        reseat();
        return changed;
    }

    /** Lets go of every run and answer, and gives each series the reason. */
    void fail(Mistake why) {
        seats = Map.of();
        results = results.failed(results.study(), why);
        aim = rolls;
    }

    void reset() {
        aim = 0;
        rolls = 0;
        reseat();
    }

    private void reseat() {
        Map<Integer, Seat> next = new LinkedHashMap<>();
        results.current().forEach(result -> {
            Seat old = seats.get(result.series().id());
            next.put(
                    result.series().id(),
                    old != null && isSeated(result) && old.rolls <= aim()
                            ? old
                            : new Seat(result, results.study().seed()));
        });
        seats = next;
    }

    @SuppressWarnings("ReferenceEquality") // The solver hands back the same answer for a series that did not change.
    private boolean isSeated(Result result) {
        Seat seat = seats.get(result.series().id());
        return seat != null
                && seat.seed == results.study().seed()
                && seat.solved == result.solved().orElseThrow();
    }

    Results results() {
        return results;
    }

    boolean isEmpty() {
        return seats.isEmpty();
    }

    /** The number of rolls that every series has reached. During a replay, unchanged series wait further on. */
    long rolls() {
        return rolls;
    }

    /** The number of rolls to reach as soon as can be. */
    long aim() {
        return Math.max(aim, rolls);
    }

    void aimAt(long total) {
        aim = total;
    }

    void advanceTo(long total) {
        crew.forEach(
                seats.values().stream().filter(seat -> seat.isShortOf(total)).toList(), seat -> seat.advanceTo(total));
        rolls = total;
    }

    boolean hasConverged() {
        return rolls >= FEWEST_TO_CONVERGE
                && !isEmpty()
                && seats.values().stream().allMatch(Seat::isClose);
    }

    Frame frame() {
        crew.forEach(
                seats.values().stream().filter(seat -> seat.snapshot == null).toList(), Seat::snapshot);
        Map<Integer, Run.Snapshot> runs = new HashMap<>();
        seats.forEach((id, seat) -> runs.put(id, seat.snapshot()));
        return new Frame(
                seats.values().stream().allMatch(seat -> seat.failure == null) ? results : withFailures(), rolls, runs);
    }

    private Results withFailures() {
        List<Result> series = results.series().stream().map(this::withFailure).toList();
        return new Results(
                results.study(), series, results.ghosts(), results.gaps(), results.table(), results.programs());
    }

    private Result withFailure(Result result) {
        Seat seat = seats.get(result.series().id());
        return seat == null || seat.failure == null ? result : result.failed(seat.failure);
    }
}
