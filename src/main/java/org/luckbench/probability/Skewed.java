package org.luckbench.probability;

import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BetaDistribution;
import org.apache.commons.statistics.distribution.ContinuousDistribution;
import org.apache.commons.statistics.distribution.GammaDistribution;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.jspecify.annotations.Nullable;

/**
 * The exponential, lognormal and beta curves. Each, times x or x², is another curve of a known family, which gives its
 * moments over any stretch in closed form.
 */
public final class Skewed implements Shape {
    public static final Skewed EXPONENTIAL = new Skewed(
            List.of(), new Bounds(0, Double.POSITIVE_INFINITY), 39, 1, 2, power -> GammaDistribution.of(1 + power, 1));

    /** The tail beyond holds 3e-14. A bell's usual reach would spread a rounded lognormal over too many outcomes. */
    private static final double LOGNORMAL_REACH = 7.5;

    private final List<Double> parameters;
    private final Bounds bounds;
    private final double reach;
    private final double[] rawMoments;
    private final List<ContinuousDistribution> timesPower;

    private Skewed(
            List<Double> parameters,
            Bounds bounds,
            double reach,
            double mean,
            double meanSquare,
            IntFunction<ContinuousDistribution> timesPower) {
        this.parameters = parameters;
        this.bounds = bounds;
        this.reach = Value.finite(reach);
        rawMoments = new double[] {1, Value.finite(mean), Value.finite(meanSquare)};
        this.timesPower = IntStream.rangeClosed(0, 2).mapToObj(timesPower).toList();
    }

    /** With a median of 1; {@code sigma} is above zero. */
    public static Skewed lognormal(double sigma) {
        double variance = sigma * sigma;
        return new Skewed(
                List.of(sigma),
                EXPONENTIAL.bounds,
                Math.exp(LOGNORMAL_REACH * sigma),
                Math.exp(variance / 2),
                Math.exp(2 * variance),
                power -> LogNormalDistribution.of(power * variance, sigma));
    }

    /** Both are above zero. */
    public static Skewed beta(double a, double b) {
        double mean = a / (a + b);
        return new Skewed(
                List.of(a, b),
                new Bounds(0, 1),
                1,
                mean,
                mean * (a + 1) / (a + b + 1),
                power -> BetaDistribution.of(a + power, b));
    }

    @Override
    public Bounds bounds() {
        return bounds;
    }

    @Override
    public Bounds reach() {
        return new Bounds(0, reach);
    }

    @Override
    public double area(double from, double to) {
        return raw(from, to, 0);
    }

    @Override
    public double moment(double from, double to, double centre, int power) {
        double first = raw(from, to, 1) - centre * raw(from, to, 0);
        return power == 1 ? first : raw(from, to, 2) - centre * raw(from, to, 1) - centre * first;
    }

    private double raw(double from, double to, int power) {
        double low = Math.max(0, from);
        double high = Math.min(bounds.high(), to);
        return low < high
                ? rawMoments[power] * Math.max(0, timesPower.get(power).probability(low, high))
                : 0;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Skewed that && parameters.equals(that.parameters);
    }

    @Override
    public int hashCode() {
        return parameters.hashCode();
    }
}
