package org.luckbench.chart;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.luckbench.analysis.Query;
import org.luckbench.probability.Bounds;

/**
 * The longest wait or dry run that a series allows.
 *
 * @param breaker of the other series, the one that goes past it most often
 */
record Ceiling(Trace keeper, Optional<Trace> breaker) {
    /** A promise that the others all but keep too is no news. */
    private static final double NOTICEABLE = 0.01;

    /** The lowest, if it is worth telling. */
    static Optional<Ceiling> among(List<Trace> traces) {
        return traces.stream()
                .filter(Ceiling::hasOne)
                .min(Comparator.comparingDouble(
                        trace -> trace.computed().bounds().high()))
                .map(keeper -> new Ceiling(keeper, Optional.empty()).against(traces))
                .filter(ceiling -> traces.size() == 1 || ceiling.breaker.isPresent());
    }

    private static boolean hasOne(Trace trace) {
        Query query = trace.solved().answer().query();
        double most = trace.computed().bounds().high();
        return trace.isExact()
                && switch (query.question()) {
                    case GAP, FIRST -> Double.isFinite(most);
                    case DROUGHT -> most < query.rolls();
                    case OUTCOMES, HITS, STREAK, GOAL -> false;
                };
    }

    private Ceiling against(List<Trace> traces) {
        return new Ceiling(
                keeper,
                traces.stream()
                        .max(Comparator.comparingDouble(trace -> trace.chanceIn(beyond())))
                        .filter(trace -> trace.chanceIn(beyond()) >= NOTICEABLE));
    }

    double most() {
        return keeper.computed().bounds().high();
    }

    Bounds beyond() {
        return new Bounds(most() + 1, Double.POSITIVE_INFINITY);
    }
}
