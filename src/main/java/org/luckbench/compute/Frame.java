package org.luckbench.compute;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.luckbench.analysis.Run;
import org.luckbench.probability.Numerals;
import org.luckbench.random.Luck;

/** One moment of a study: its results, and each series' simulation by id. */
public record Frame(Results results, long rolls, Map<Integer, Run.Snapshot> runs) {
    public static final Frame NONE = new Frame(Results.NONE, 0, Map.of());

    private static final int PILOT_ROLLS = 8;

    /** Random numbers, which measure the work the same on every machine. */
    private static final double MOST_LUCK = 1e8;

    /** After exactly this many rolls of each series. */
    public static Frame after(long rolls, Results results) {
        Map<Integer, Run.Snapshot> runs = new HashMap<>();
        for (Result result : results.current()) {
            Run run = start(result, results.study().seed());
            run.advanceTo(rolls);
            runs.put(result.series().id(), run.snapshot());
        }
        return new Frame(results, rolls, runs);
    }

    /** This many rolls, or fewer where each is a long wait, so that {@link #after} takes seconds at most. */
    public static long affordable(long wanted, Results results) {
        double cost = 0;
        for (Result result : results.current()) {
            Luck luck = new Luck(results.study().seed(), result.series().id());
            cost += cost(new Run(result.solved().orElseThrow().answer(), luck), luck);
        }
        return within(wanted, MOST_LUCK / cost);
    }

    /** The same for one run that is wanted for its own sake, and may take some times as long. */
    public static long affordable(long wanted, Function<Luck, Run> start, Luck luck) {
        return within(wanted, 5 * MOST_LUCK / cost(start.apply(luck), luck));
    }

    private static double cost(Run pilot, Luck luck) {
        pilot.advanceTo(PILOT_ROLLS);
        return (double) luck.used() / PILOT_ROLLS;
    }

    private static long within(long wanted, double fits) {
        return fits >= (double) wanted ? wanted : (long) Math.max(1, Numerals.tidyStep(fits / 2));
    }

    static Run start(Result result, long seed) {
        return new Run(
                result.solved().orElseThrow().answer(),
                new Luck(seed, result.series().id()));
    }

    public Optional<Run.Snapshot> run(Result result) {
        return Optional.ofNullable(runs.get(result.series().id()));
    }

    /** Whether the other results differ only by their sliders, so that these bars can stand under their curves for a moment. */
    boolean canLendRollsTo(Results other) {
        return results.study().view().query().equals(other.study().view().query())
                && other.current().stream()
                        .allMatch(result -> runs.containsKey(result.series().id())
                                && result.solved()
                                        .orElseThrow()
                                        .answer()
                                        .listing()
                                        .isEmpty()
                                && results.find(result.series().id())
                                        .filter(old -> old.series()
                                                .formula()
                                                .equals(result.series().formula()))
                                        .isPresent());
    }
}
