package org.luckbench.probability;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** The normal curve with mean 0 and standard deviation 1. */
enum Bell implements Shape {
    STANDARD;

    private static final NormalDistribution NORMAL = NormalDistribution.of(0, 1);

    /** Each tail beyond holds 1e-17, so that thousands of bells together still cut less than 1e-12. */
    private static final double REACH = 8.5;

    @Override
    public Bounds bounds() {
        return new Bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    @Override
    public Bounds reach() {
        return new Bounds(-REACH, REACH);
    }

    @Override
    public double area(double from, double to) {
        return from < to ? NORMAL.probability(from, to) : 0;
    }

    @Override
    public double moment(double from, double to, double centre, int power) {
        double area = area(from, to);
        double first = NORMAL.density(from) - NORMAL.density(to);
        if (power == 1) {
            return first - centre * area;
        }
        double second = area + edge(from) - edge(to);
        return second - 2 * centre * first + centre * centre * area;
    }

    private static double edge(double x) {
        return Double.isInfinite(x) ? 0 : x * NORMAL.density(x);
    }
}
