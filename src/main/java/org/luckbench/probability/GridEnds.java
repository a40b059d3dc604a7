package org.luckbench.probability;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;

/** Finds whether a gridded result has an end, by following the formula towards the places where it might run off. */
final class GridEnds {
    private static final int MOST_JUMPS_FOLLOWED = 200;

    private final Function<Value, Distribution> formula;
    private Bounds bounds;

    private GridEnds(Function<Value, Distribution> formula, Bounds seen) {
        this.formula = formula;
        bounds = seen;
    }

    static Bounds follow(Density curve, List<Double> jumps, Function<Value, Distribution> formula, Bounds seen) {
        GridEnds ends = new GridEnds(formula, seen);
        Bounds range = curve.bounds();
        double median = curve.quantile(0.5);
        double spread = curve.quantile(0.9) - curve.quantile(0.1);
        for (double end : new double[] {range.low(), range.high()}) {
            if (Double.isInfinite(end)) {
                double step = Math.copySign(spread, end);
                ends.follow(median + 4 * step, median + 8 * step, median + 16 * step);
            }
        }
        Stream.concat(Stream.of(range.low(), range.high(), 0.0), jumps.stream().limit(MOST_JUMPS_FOLLOWED))
                .filter(Double::isFinite)
                .forEach(spot -> {
                    for (double step : new double[] {-spread, spread}) {
                        if (spot + step * 1e-5 > range.low()
                                && spot + step * 1e-5 < range.high()
                                && spot >= range.low()
                                && spot <= range.high()) {
                            ends.follow(spot + step * 1e-5, spot + step * 1e-8, spot + step * 1e-11);
                        }
                    }
                });
        // The grid stops a hair short of an end at zero.
        double hair = 1e-12 * Math.min(spread, seen.width());
        return Math.abs(seen.low()) < hair || Math.abs(seen.high()) < hair ? ends.bounds.with(0) : ends.bounds;
    }

    /** The three points close in geometrically, so a result that has a limit moves less and less between them. */
    private void follow(double first, double second, double third) {
        try {
            Bounds a = formula.apply(Value.real(first)).bounds();
            Bounds b = formula.apply(Value.real(second)).bounds();
            Bounds c = formula.apply(Value.real(third)).bounds();
            bounds = bounds.with(limit(a.low(), b.low(), c.low())).with(limit(a.high(), b.high(), c.high()));
        } catch (Mistake beyondTheGrid) {
            // The grid has tried every place with a chance worth counting; a failure out here says nothing of bounds.
        }
    }

    private static double limit(double a, double b, double c) {
        boolean runsOff = (c - b) / (b - a) > 0.9 && a != b && Math.abs(c - b) > 1e-6 * Math.abs(c);
        if (runsOff) {
            return Math.copySign(Double.POSITIVE_INFINITY, c - b);
        }
        // A root closes in on zero slowly, but by the same factor each time.
        boolean shrinksSteadily = Math.abs(c) < 0.9 * Math.abs(b) && Math.abs(a * c - b * b) < 1e-3 * b * b;
        return shrinksSteadily || Math.abs(c) < 1e-3 * Math.abs(b) ? 0 : Double.NaN;
    }
}
