package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.List;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;

/** Tests of counts of independent rolls that need no simulation. */
final class CountChances {
    /** Bins are pooled until this many are expected, where chi-square's 1% tail can be trusted. */
    private static final double FEWEST_EXPECTED = 100;

    private CountChances() {}

    /** The binomial chance of a count at least as far out on its own side. */
    static double oneSide(long count, long rolls, double chance) {
        return Math.min(atLeast(count, rolls, chance), atLeast(rolls - count, rolls, 1 - chance));
    }

    static double atLeast(long count, long rolls, double chance) {
        return count == 0
                ? 1
                : BetaDistribution.of((double) count, (double) (rolls - count + 1))
                        .cumulativeProbability(Math.clamp(chance, 0, 1));
    }

    /** Pearson's chance of counts at least as even; a half if too few are expected to say. */
    static double asEven(long[] counts, long rolls, PlaytestBins bins) {
        List<double[]> pools = new ArrayList<>();
        double[] pool = new double[2];
        for (int i = 0; i < counts.length; i++) {
            pool[0] += (double) counts[i];
            pool[1] += bins.get(i).chance() * (double) rolls;
            if (pool[1] >= FEWEST_EXPECTED) {
                pools.add(pool);
                pool = new double[2];
            }
        }
        if (pools.size() < 3) {
            return 0.5;
        }
        pools.getLast()[0] += pool[0];
        pools.getLast()[1] += pool[1];
        // A count is whole, so it is never credited with being nearer than a half.
        double sum = pools.stream()
                .mapToDouble(one -> Math.max(0.25, (one[0] - one[1]) * (one[0] - one[1])) / one[1])
                .sum();
        return ChiSquaredDistribution.of(pools.size() - 1).cumulativeProbability(sum);
    }
}
