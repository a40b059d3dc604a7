package org.luckbench.probability;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Figures that sum up a distribution. */
public final class Statistics {
    /** A running total this close to a share has reached it: the median of d20 is 10 however the sum rounds. */
    private static final double SLACK = 1e-12;

    private Statistics() {}

    /** NaN where there is none: no outcomes, text, or a tail so heavy that no average settles. */
    public static double mean(Distribution distribution) {
        if (distribution.isEmpty() || distribution.hasText() || Moment.MEAN.trust(distribution) == Moment.Trust.NONE) {
            return Double.NaN;
        }
        return distribution.isCertain()
                ? distribution.value(0).toDouble()
                : distribution.moments().mean();
    }

    /** The standard deviation; NaN where there is none. */
    public static double sd(Distribution distribution) {
        if (Double.isNaN(mean(distribution)) || Moment.SPREAD.trust(distribution) == Moment.Trust.NONE) {
            return Double.NaN;
        }
        Distribution near = nearZero(distribution);
        return Math.sqrt(Math.max(0, Moment.SPREAD.about(near, mean(near))));
    }

    /** Outcomes that lie far out beside their spread lose it to rounding, so they are first moved back, exactly. */
    private static Distribution nearZero(Distribution distribution) {
        Bounds reach = distribution.reach();
        if (distribution.size() == 0 || Math.abs(reach.low()) <= 1e4 * reach.width()) {
            return distribution;
        }
        return Algebra.apply(Operator.SUBTRACT, distribution, Distribution.of(distribution.value(0)));
    }

    /** The lowest outcome that this share of rolls does not exceed. The distribution is not empty. */
    public static double percentile(Distribution distribution, double share) {
        int first = 0;
        int last = distribution.size();
        while (first < last) {
            int middle = (first + last) >>> 1;
            if (distribution.atMost(distribution.value(middle).toDouble()) >= share - SLACK) {
                last = middle;
            } else {
                first = middle + 1;
            }
        }
        Bounds reach = distribution.reach();
        double point = first < distribution.size() ? distribution.value(first).toDouble() : reach.high();
        if (!distribution.hasCurve() || distribution.inBin(Double.NEGATIVE_INFINITY, point) < share) {
            return point;
        }
        double low = reach.low();
        double high = point;
        for (int i = 0; i < reach.halvings() && high - low > 1e-14 * Math.abs(high); i++) {
            double middle = low / 2 + high / 2;
            if (distribution.atMost(middle) >= share) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Math.abs(high) < 1e-15 * Math.min(1, reach.width())
                ? 0
                : distribution.density().snapped(high);
    }

    /** The likeliest points, ascending. */
    public static List<Value> modes(Distribution distribution) {
        double most = IntStream.range(0, distribution.size())
                .mapToDouble(distribution::chance)
                .max()
                .orElse(0);
        return IntStream.range(0, distribution.size())
                .filter(i -> distribution.chance(i) >= most * (1 - 1e-11))
                .mapToObj(distribution::value)
                .toList();
    }

    /** The largest difference between two cumulative curves, looked for at the sample's points and across its curve. */
    public static double distance(Distribution sample, Distribution computed) {
        if (computed.hasText()) {
            // Labels have no order to add them up in.
            return IntStream.range(0, computed.size())
                    .mapToDouble(i -> Math.abs(sample.exactly(computed.value(i).toDouble()) - computed.chance(i)))
                    .max()
                    .orElse(0);
        }
        Bounds reach = sample.curveReach();
        DoubleStream points = IntStream.range(0, sample.size())
                .mapToDouble(i -> sample.value(i).toDouble());
        DoubleStream across = IntStream.rangeClosed(0, reach.isEmpty() ? -1 : 200)
                .mapToDouble(i -> reach.low() + reach.width() * i / 200);
        return DoubleStream.concat(points, across)
                .map(x -> Math.max(
                        Math.abs(sample.atMost(x) - computed.atMost(x)),
                        Math.abs(sample.atLeast(x) - computed.atLeast(x))))
                .max()
                .orElse(0);
    }
}
