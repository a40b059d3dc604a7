package org.luckbench.probability;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;
import org.luckbench.source.Work;

/** The sums behind the mean and the spread, and how far each can be trusted where a tail was left out. */
public enum Moment {
    MEAN(1, 1e-9),
    SPREAD(2, 1e-7);

    public enum Trust {
        FULL,
        ROUGH,
        NONE
    }

    /** Kept with a distribution, since each takes a pass over all its outcomes. */
    record Known(double mean, Trust inMean, Trust inSpread) {
        static Known of(Distribution distribution) {
            // What a grid or a cut leaves out would else count as 0, which shows beside a large base.
            Bounds reach = distribution.reach();
            double base = Math.abs(reach.low()) > FAR_OUT * reach.width() && !reach.isEmpty()
                    ? reach.low() + reach.width() / 2
                    : 0;
            double mean = base + MEAN.about(distribution, base);
            return new Known(mean, MEAN.trustAbout(distribution, 0), SPREAD.trustAbout(distribution, mean));
        }
    }

    /** A sum that owes more than this share to the rarest results listed shows no sign of settling. */
    private static final double UNSETTLED = 1e-3;

    private static final double FAR_OUT = 10;
    private static final double UNSETTLED_ON_A_GRID = 0.02;
    private static final double SURE_ON_A_GRID = 1e-5;
    private static final double LOST_ON_A_GRID = 1e-15;

    /** More are a long tail or a rounded curve, rather than the results of some tests. */
    private static final int FEW_POINTS = 100;

    /** An error that is known to be below this is as good as none, whatever it is a share of. */
    private static final double NOTHING = 1e-14;

    private final int power;

    /** The largest share in doubt that still leaves every digit shown. */
    private final double sure;

    Moment(int power, double sure) {
        this.power = power;
        this.sure = sure;
    }

    /** The average of {@code (outcome - centre)^power}. The outcomes are numbers. */
    double about(Distribution distribution, double centre) {
        Work.stopIfCancelled();
        Sum sum = Sum.of(distribution.density().moment(centre, power));
        for (int i = 0; i < distribution.size(); i++) {
            double offset = distribution.value(i).toDouble() - centre;
            sum.addProduct(distribution.chance(i) * (power == 1 ? 1 : offset), offset);
        }
        return sum.getAsDouble();
    }

    /** The outcomes are numbers. */
    public Trust trust(Distribution distribution) {
        return this == MEAN
                ? distribution.moments().inMean()
                : distribution.moments().inSpread();
    }

    private Trust trustAbout(Distribution distribution, double centre) {
        return worse(worse(trustInCut(distribution, centre), trustInGrid(distribution)), trustInPrizes(distribution));
    }

    private static Trust worse(Trust one, Trust other) {
        return one.compareTo(other) >= 0 ? one : other;
    }

    private Trust trustInCut(Distribution distribution, double centre) {
        if (distribution.cut() == 0) {
            return Trust.FULL;
        }
        double whole = size(distribution.density(), centre) + sizeOfPoints(distribution, centre, 0);
        double unlisted = atStake(distribution, centre, true) + atStake(distribution, centre, false);
        if (!Double.isFinite(whole)) {
            return Trust.NONE;
        }
        // Between two ends, the cut bounds the error; only an endless tail can hide an endless sum.
        boolean bounded = Double.isFinite(distribution.bounds().width());
        if (unlisted <= sure * whole + (bounded ? NOTHING : 0)) {
            return Trust.FULL;
        }
        return unlisted <= UNSETTLED * (bounded ? Math.max(1, whole) : whole) ? Trust.ROUGH : Trust.NONE;
    }

    /** What the cut tail on one side may add: the most it can if it ends, else as much as the rarest results listed. */
    private double atStake(Distribution distribution, double centre, boolean above) {
        double end =
                above ? distribution.bounds().high() : distribution.bounds().low();
        if (Double.isFinite(end)) {
            double most = term(distribution.cut(), end - centre);
            // A numeric wait cannot be followed any deeper, but its long tails show how they fall.
            return distribution.method() == Method.NUMERIC
                            && distribution.size() > FEW_POINTS
                            && !distribution.hasCurve()
                    ? Math.min(most, inRarest(distribution, centre, above))
                    : most;
        }
        return inRarestPieces(distribution, centre, above) + inRarest(distribution, centre, above);
    }

    /** The chance that the rarest results listed have together. */
    private static double room(Distribution distribution) {
        return Math.max(Math.pow(distribution.cut(), 0.875), 30 * distribution.cut());
    }

    /** Each outcome of an endless roll may have become a curve of its own, as when it is multiplied by one. */
    private double inRarestPieces(Distribution distribution, double centre, boolean above) {
        Density rarest = new Density(distribution.density().pieces().stream()
                .filter(piece -> piece.area(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY) <= room(distribution))
                .toList());
        return Math.abs((above ? rarest.above(centre) : rarest.below(centre)).moment(centre, power));
    }

    private double inRarest(Distribution distribution, double centre, boolean above) {
        double room = room(distribution);
        double stake = 0;
        for (int step = 0; step < distribution.size(); step++) {
            int i = above ? distribution.size() - 1 - step : step;
            double chance = distribution.chance(i);
            // A tail that falls very steeply may have no listed result as rare as that, so its last one stands in.
            if (chance <= room || (step == 0 && chance < Math.min(1e-11, 1e12 * distribution.cut()))) {
                room -= chance;
                stake += term(chance, distribution.value(i).toDouble() - centre);
            }
        }
        return stake;
    }

    private double term(double chance, double offset) {
        return power == 1 ? chance * Math.abs(offset) : chance * offset * offset;
    }

    /** A gridded moment that hangs on the last billionth of a far longer tail, as for 1 / uniform, is an artefact. */
    private Trust trustInGrid(Distribution distribution) {
        Density density = distribution.density();
        if (distribution.method() == Method.NUMERIC && density.isEmpty()) {
            return trustInRoundedGrid(distribution);
        }
        if (distribution.method() != Method.NUMERIC
                || density.reach().isEmpty()
                || (distribution.cut() > 0 ? distribution.bounds() : density.bounds()).width()
                        <= 10 * density.reach().width()) {
            return Trust.FULL;
        }
        Density smooth = density.smoothed();
        double median = smooth.quantile(0.5);
        Trust alone = trustByCore(tail -> size(core(smooth, tail), median));
        if (!density.hasSteps() || smooth.pieces().stream().noneMatch(piece -> piece.shape() instanceof Spline)) {
            return alone;
        }
        // The start of a rounded grid is listed, and the steps are only what lies beyond it.
        double middle = Statistics.percentile(distribution, 0.5);
        double listed = sizeOfPoints(distribution, middle, 0);
        return worse(
                alone, trustByCore(tail -> listed + size(core(smooth, Math.min(0.49, tail / smooth.area())), middle)));
    }

    /** A grid gives a chance of one in a million only to a few percent, and a prize can make that the mean. */
    private Trust trustInPrizes(Distribution distribution) {
        if (this != MEAN || distribution.method() != Method.NUMERIC || distribution.size() >= FEW_POINTS) {
            return Trust.FULL;
        }
        double rare = IntStream.range(0, distribution.size())
                        .filter(i -> distribution.chance(i) < SURE_ON_A_GRID)
                        .mapToDouble(i -> term(
                                Math.max(LOST_ON_A_GRID, distribution.chance(i)),
                                distribution.value(i).toDouble()))
                        .sum()
                + (distribution.curveChance() < SURE_ON_A_GRID ? size(distribution.density(), 0) : 0);
        return rare > 0
                        && rare
                                > UNSETTLED_ON_A_GRID
                                        * (size(distribution.density(), 0) + sizeOfPoints(distribution, 0, 0))
                ? Trust.ROUGH
                : Trust.FULL;
    }

    /** Rounding lists a grid to its last cell, so that nothing seems to be cut. */
    private Trust trustInRoundedGrid(Distribution distribution) {
        if (distribution.size() < FEW_POINTS
                || distribution.bounds().width() <= 10 * distribution.reach().width()) {
            return Trust.FULL;
        }
        double median = Statistics.percentile(distribution, 0.5);
        return trustByCore(tail -> sizeOfPoints(distribution, median, tail));
    }

    private double sizeOfPoints(Distribution distribution, double centre, double tail) {
        double size = 0;
        for (int i = 0, count = distribution.size(); i < count; i++) {
            if (tail == 0
                    || Math.min(distribution.pointsBetween(0, i + 1), distribution.pointsBetween(i, count)) >= tail) {
                size += term(distribution.chance(i), distribution.value(i).toDouble() - centre);
            }
        }
        return size;
    }

    /** {@code sizeWithout} gives the sum with so much chance left off at each end. */
    private static Trust trustByCore(DoubleUnaryOperator sizeWithout) {
        double whole = sizeWithout.applyAsDouble(0);
        if (!(sizeWithout.applyAsDouble(1e-9) > (1 - UNSETTLED_ON_A_GRID) * whole)) {
            return Trust.NONE;
        }
        return sizeWithout.applyAsDouble(1e-12) > (1 - SURE_ON_A_GRID) * whole ? Trust.FULL : Trust.ROUGH;
    }

    private static Density core(Density density, double tail) {
        return tail == 0 ? density : density.within(density.quantile(tail), density.quantile(1 - tail));
    }

    private double size(Density density, double centre) {
        return Math.abs(density.below(centre).moment(centre, power))
                + density.above(centre).moment(centre, power);
    }
}
