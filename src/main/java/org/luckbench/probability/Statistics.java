package org.luckbench.probability;

import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.numbers.core.Sum;

/** Figures that sum up a distribution. */
public final class Statistics {
    /** A running total this close to a share has reached it: the median of d20 is 10 however the sum rounds. */
    private static final double SLACK = 1e-12;

    private Statistics() {}

    /** NaN where there is none: no outcomes, text, or a tail so heavy that no average settles. */
    public static double mean(Distribution distribution) {
        if (distribution.isEmpty() || distribution.hasText() || !settles(distribution, 1)) {
            return Double.NaN;
        }
        return distribution.isCertain() ? distribution.value(0).toDouble() : moment(distribution, 0, 1);
    }

    /** The standard deviation; NaN where there is none. */
    public static double sd(Distribution distribution) {
        double mean = mean(distribution);
        if (Double.isNaN(mean) || !settles(distribution, 2)) {
            return Double.NaN;
        }
        return Math.sqrt(Math.max(0, moment(distribution, mean, 2)));
    }

    private static double moment(Distribution distribution, double centre, int power) {
        Sum sum = Sum.of(distribution.density().moment(centre, power));
        for (int i = 0; i < distribution.size(); i++) {
            double offset = distribution.value(i).toDouble() - centre;
            sum.addProduct(distribution.chance(i) * (power == 1 ? 1 : offset), offset);
        }
        return sum.getAsDouble();
    }

    /** A gridded moment that hangs on the last billionth of an endless tail, as for 1 / uniform, is an artefact. */
    private static boolean settles(Distribution distribution, int power) {
        Density density = distribution.density();
        if (distribution.method() != Method.NUMERIC
                || density.reach().isEmpty()
                || Double.isFinite(density.bounds().width())) {
            return true;
        }
        double median = density.quantile(0.5);
        Density core = density.within(density.quantile(1e-9), density.quantile(1 - 1e-9));
        return spread(core, median, power) > 0.98 * spread(density, median, power);
    }

    private static double spread(Density density, double centre, int power) {
        return Math.abs(density.below(centre).moment(centre, power))
                + density.above(centre).moment(centre, power);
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
        for (int i = 0; i < 100 && high - low > 1e-14 * Math.abs(high); i++) {
            double middle = low / 2 + high / 2;
            if (distribution.atMost(middle) >= share) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return Math.abs(high) < 1e-15 * Math.min(1, reach.width()) ? 0 : high;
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
