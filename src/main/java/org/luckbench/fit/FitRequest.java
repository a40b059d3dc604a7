package org.luckbench.fit;

import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What to fit, and how. Rows are counted from 0, in the order of the {@link Points}.
 *
 * @param family the only family to try
 * @param model the designer's own expression, which is then the only one to be fitted
 * @param starts where the search for the model's coefficients begins
 * @param relative whether misses count as shares of y
 * @param findTuned whether to look for hand-tuned rows and leave them out
 * @param keptIn rows that count however far off they are
 * @param leftOut rows that never count
 */
public record FitRequest(
        Optional<Family> family,
        Optional<Expression> model,
        Map<String, Double> starts,
        boolean relative,
        boolean findTuned,
        Set<Integer> keptIn,
        Set<Integer> leftOut) {
    public static final FitRequest USUAL =
            new FitRequest(Optional.empty(), Optional.empty(), Map.of(), false, true, Set.of(), Set.of());

    public FitRequest {
        starts = Map.copyOf(starts);
        keptIn = Set.copyOf(keptIn);
        leftOut = Set.copyOf(leftOut);
    }
}
