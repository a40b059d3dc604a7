package org.luckbench.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;

/**
 * Finds the cells of a table of groups that were set by hand. Such a cell bends the fit and so hides itself: suspects
 * are taken out first, and then all come back that are not clearly off.
 */
final class HandTunedCells {
    private static final double SUSPECT = 3;
    private static final double CLEAR = 6;
    private static final double MOST_TUNED = 0.15;
    private static final int ROUNDS = 6;
    private static final int SPARE_ROWS = 4;

    /** The standard deviation of a bell, in median misses. */
    private static final double PER_MEDIAN = 1.48;

    private HandTunedCells() {}

    static GroupTrial without(GroupTrial start, Set<Integer> keptIn) {
        GroupTrial trial = start;
        for (int round = 0; round < ROUNDS && trial.isSound() && !trial.isExact(); round++) {
            BitSet fewer = withoutSuspects(trial, keptIn);
            if (fewer.equals(trial.places())) {
                break;
            }
            trial = trial.keeping(fewer);
        }
        while (trial.rowsLeftOut() > 0) {
            BitSet more =
                    trial.isSound() ? withTheInnocent(trial) : trial.whole().all();
            if (more.equals(trial.places())) {
                break;
            }
            trial = trial.keeping(more);
        }
        return trial;
    }

    /** At most one from each group, since a cell pulls its neighbours off too. */
    private static BitSet withoutSuspects(GroupTrial trial, Set<Integer> keptIn) {
        Sample whole = trial.whole();
        double median = StatUtils.percentile(
                Arrays.stream(trial.draft().misses(trial.kept())).map(Math::abs).toArray(), 50);
        double[] sigmas = sigmas(trial, Math.max(PER_MEDIAN * median, whole.dust()), 0, 0);
        BitSet places = (BitSet) trial.places().clone();
        int[] worstFirst = places.stream()
                .filter(i -> sigmas[i] > SUSPECT && !keptIn.contains(whole.rows[i]))
                .boxed()
                .sorted(Comparator.comparingDouble(i -> -sigmas[i]))
                .mapToInt(i -> i)
                .toArray();
        int fewest = Math.max(
                whole.size() - (int) (MOST_TUNED * whole.size()), trial.draft().size() + SPARE_ROWS);
        BitSet seen = new BitSet();
        for (int i : worstFirst) {
            int group = trial.draft().groupAt(whole, i);
            if (!seen.get(group) && places.cardinality() > fewest && sigmas[i] > 0.7 * sigmas[worstFirst[0]]) {
                places.clear(i);
                seen.set(group);
            }
        }
        return places;
    }

    private static BitSet withTheInnocent(GroupTrial trial) {
        Sample whole = trial.whole();
        // Against an exact law one whole step is clear. Less than that is rounding.
        double least = whole.step * (trial.isExact() ? 0.99 / CLEAR : 1 / Math.sqrt(12));
        double[] sigmas =
                sigmas(trial, Math.max(Math.sqrt(trial.variance()), whole.dust()), least, trial.scatterAsShare());
        double clear = trial.isExact() ? CLEAR : Math.max(CLEAR, trial.sigmasByLuck());
        BitSet places = (BitSet) trial.places().clone();
        IntStream.range(0, whole.size()).filter(i -> !(sigmas[i] > clear)).forEach(places::set);
        return places;
    }

    /** Each row's miss as a multiple of what is usual: the scatter, {@code least} in units of y, or a share of its value. */
    private static double[] sigmas(GroupTrial trial, double scatter, double least, double share) {
        Sample whole = trial.whole();
        double[] misses = trial.draft().misses(whole);
        Optional<LeastSquares> nearby =
                trial.isExact() ? Optional.empty() : Optional.of(trial.draft().nearby(trial.kept()));
        return IntStream.range(0, whole.size())
                .mapToDouble(i -> {
                    double leverage = nearby.map(
                                    fit -> fit.leverage(trial.draft().slopes(whole, i)))
                            .orElse(0.0);
                    double size = Math.min(
                            Math.abs(whole.y[i]), Math.abs(trial.draft().at(whole, i)));
                    double usual = Math.max(scatter, whole.weight[i] * Math.max(least, share * size));
                    return Math.abs(misses[i])
                            / usual
                            / Math.sqrt(Math.max(0.01, trial.places().get(i) ? 1 - leverage : 1 + leverage));
                })
                .toArray();
    }
}
