package org.luckbench.fit;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.util.CombinatoricsUtils;

/** How far a law with {@code size} coefficients is from the {@code kept} rows of a sample, and what that costs it. */
sealed interface Misfit permits Trial, GroupTrial {
    /** A row that is left out costs more than a coefficient, or a plain law would shed the rows that show a bend. */
    double COST_OF_A_ROW = 1.5;

    /** A fit whose score is within this of the best cannot be told from it. */
    double RIVAL = 6;

    Family family();

    Sample whole();

    Sample kept();

    double squares();

    int size();

    /** The rows beyond those that the coefficients could match whatever they were. */
    default int spareRows() {
        return Math.max(1, kept().size() - size());
    }

    default int rowsLeftOut() {
        return whole().size() - kept().size();
    }

    default double variance() {
        return squares() / spareRows();
    }

    /** Whether it passes through its rows with no help from rounding. */
    default boolean isExact() {
        return variance() <= Math.max(1e-10 * kept().roundingVariance(), kept().dust() * kept().dust());
    }

    default boolean missesOnlyByRounding() {
        return variance() <= (1.2 + 3 / Math.sqrt(spareRows())) * kept().roundingVariance();
    }

    /** Whether it misses by more than rounding, and some row by more than keeping three digits would. */
    default boolean missesPlainly(double[] misses) {
        return !missesOnlyByRounding()
                && IntStream.range(0, misses.length)
                        .anyMatch(
                                i -> Math.abs(misses[i]) > Math.max(2 * kept().steps[i], 0.01 * Math.abs(kept().y[i])));
    }

    /** The log of how much more it misses by than rounding does. */
    default double excess() {
        return Math.log(Math.max(variance() / whole().roundingVariance(), 0.5));
    }

    /** Lower is better: the Bayesian information criterion, made stricter for short tables. Not missing at all is evidence. */
    default double criterion(double costOfMissing, double complexity) {
        double fit = isExact() ? -3.0 * (spareRows() - 1) : costOfMissing;
        double terms = complexity + COST_OF_A_ROW * rowsLeftOut();
        double shedding = missesOnlyByRounding() ? 0 : rowsLeftOut() * Math.log(36);
        return fit + terms * (Math.log(whole().size()) + 2) + shedding + size() * (size() + 1.0) / spareRows();
    }

    /** In twice the log of the odds: so many rows can be left out in so many ways. */
    default double costOfChoosingRows() {
        return 2 * CombinatoricsUtils.binomialCoefficientLog(whole().size(), rowsLeftOut());
    }

    /** What the law gives for one of the kept rows. */
    double fittedAt(int row);

    /** Large values often scatter more, as when a table keeps three digits. This is the scatter of the larger half, as a share. */
    default double scatterAsShare() {
        if (missesOnlyByRounding()) {
            return 0;
        }
        double[] ys = kept().y;
        double middle = StatUtils.percentile(DoubleStream.of(ys).map(Math::abs).toArray(), 50);
        return Math.sqrt(IntStream.range(0, ys.length)
                .filter(i -> Math.abs(ys[i]) >= middle && ys[i] != 0)
                .mapToDouble(i -> Math.pow(1 - fittedAt(i) / ys[i], 2))
                .average()
                .orElse(0));
    }

    /** Among the many ways to drop rows from a short table, some fit well by luck. A row is clearly off only past this many times the scatter. */
    default double sigmasByLuck() {
        return 2 * Math.exp((Math.log(100) + costOfChoosingRows() / 2) / spareRows());
    }

    /** How far shortening its coefficients may move the law. */
    default double slack() {
        return Math.max(kept().dust(), 1e-5 * Math.sqrt(variance()));
    }
}
