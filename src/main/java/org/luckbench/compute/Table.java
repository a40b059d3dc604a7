package org.luckbench.compute;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.luckbench.analysis.Run;
import org.luckbench.source.Mistake;

/** The runs of a study's series, kept at the same number of rolls. For one thread at a time. */
final class Table {
    private record Seat(Result result, long seed, Run run) {}

    /** A changed study is replayed up to here at once, so that its bars follow a drag instead of vanishing. */
    private static final long MOST_REPLAYED = 10_000;

    private final Map<Integer, Seat> seats = new LinkedHashMap<>();
    private final Map<Integer, Mistake> failures = new HashMap<>();
    private Results results = Results.NONE;
    private long rolls;
    private long aim;

    void seat(Results newer) {
        results = newer;
        List<Result> playable =
                newer.series().stream().filter(Result::isCurrent).toList();
        seats.keySet()
                .retainAll(playable.stream().map(result -> result.series().id()).toList());
        if (!playable.stream().allMatch(this::isSeated)) {
            restart(Math.min(aim(), MOST_REPLAYED));
        }
        failures.keySet().retainAll(seats.keySet());
    }

    @SuppressWarnings("ReferenceEquality") // The solver hands back the same answer for a series that did not change.
    private boolean isSeated(Result result) {
        Seat seat = seats.get(result.series().id());
        return seat != null
                && seat.seed() == results.study().seed()
                && seat.result().solved().orElseThrow() == result.solved().orElseThrow();
    }

    void reset() {
        restart(0);
    }

    private void restart(long replayed) {
        seats.clear();
        failures.clear();
        long seed = results.study().seed();
        results.series().stream()
                .filter(Result::isCurrent)
                .forEach(result -> seats.put(result.series().id(), new Seat(result, seed, Frame.start(result, seed))));
        rolls = 0;
        aim = replayed;
    }

    boolean isEmpty() {
        return seats.isEmpty();
    }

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
        seats.forEach((id, seat) -> {
            try {
                if (!failures.containsKey(id)) {
                    seat.run().advanceTo(total);
                }
            } catch (Mistake tooRareForTheGrid) {
                failures.put(id, tooRareForTheGrid);
            }
        });
        rolls = total;
    }

    Frame frame() {
        Map<Integer, Run.Snapshot> runs = new HashMap<>();
        seats.forEach((id, seat) -> runs.put(id, seat.run().snapshot()));
        return new Frame(failures.isEmpty() ? results : withFailures(), rolls, runs);
    }

    private Results withFailures() {
        return new Results(
                results.study(),
                results.series().stream()
                        .map(result -> new Result(
                                result.series(),
                                result.solved(),
                                result.mistake()
                                        .or(() -> Optional.ofNullable(
                                                failures.get(result.series().id())))))
                        .toList(),
                results.ghosts(),
                results.gaps(),
                results.table(),
                results.targets(),
                results.versus(),
                results.programs());
    }
}
