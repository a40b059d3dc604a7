package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.util.CombinatoricsUtils;

/** Guesses what a column was rounded to. */
final class RoundingStep {
    private static final MathContext WITHOUT_DUST = new MathContext(15);
    private static final double[] LEADS = {1, 2, 2.5, 5};
    /** Hand-tuned rows need not keep to the step. */
    private static final double STRAYS = 0.2;

    private static final double COINCIDENCE = Math.log(1e-3);

    private RoundingStep() {}

    /** The last decimal in use, or a coarser step if more values are multiples of it than luck explains. */
    static double of(double[] column) {
        double[] values = DoubleStream.of(column)
                .map(Math::abs)
                .filter(value -> value > 0)
                .distinct()
                .toArray();
        int decimals = DoubleStream.of(values)
                .mapToInt(value -> written(value).scale())
                .max()
                .orElse(0);
        decimals = Math.clamp(decimals, 0, 300);
        double step = BigDecimal.ONE.movePointLeft(decimals).doubleValue();
        double largest = DoubleStream.of(values).max().orElse(0);
        for (int power = -decimals; Math.pow(10, power) <= largest; power++) {
            for (double lead : LEADS) {
                double coarser =
                        BigDecimal.valueOf(lead).scaleByPowerOfTen(power).doubleValue();
                if (coarser > step && largest / coarser < 1e12 && divides(coarser, values, step / coarser)) {
                    step = coarser;
                }
            }
        }
        return step;
    }

    private static boolean divides(double step, double[] values, double chance) {
        int strays = (int) DoubleStream.of(values)
                .filter(value -> Math.abs(value / step - Math.rint(value / step)) > 1e-9 + 1e-15 * value / step)
                .count();
        return strays <= STRAYS * values.length
                && CombinatoricsUtils.binomialCoefficientLog(values.length, strays)
                                + (values.length - strays) * Math.log(chance)
                        < COINCIDENCE;
    }

    /** The step of each row, if it grows with the values because they keep only their first digits, as 984.1K and 1.1M do. */
    static Optional<double[]> ofEach(double[] column, double step) {
        int[] falling = IntStream.range(0, column.length)
                .boxed()
                .sorted(Comparator.comparingDouble(row -> -Math.abs(column[row])))
                .mapToInt(row -> row)
                .toArray();
        // The largest value may be round by choice, so its neighbours say how many digits are kept.
        int digits = IntStream.of(falling)
                .limit(3)
                .map(row -> written(column[row]).precision())
                .reduce(2, Math::max);
        double[] steps = new double[column.length];
        double finest = Double.POSITIVE_INFINITY;
        double luck = 0;
        for (int i = 0; i < falling.length; i++) {
            BigDecimal value = written(column[falling[i]]);
            int unwritten = Math.max(0, (i < 3 ? Math.max(2, digits - Math.min(i, 1)) : 2) - value.precision());
            finest = Math.min(finest, Math.pow(10, -value.scale() - unwritten));
            steps[falling[i]] = Math.max(step, finest);
            boolean repeats = i > 0 && column[falling[i]] == column[falling[i - 1]];
            luck += repeats ? 0 : Math.log(step / steps[falling[i]]);
        }
        return luck < COINCIDENCE ? Optional.of(steps) : Optional.empty();
    }

    private static BigDecimal written(double value) {
        return BigDecimal.valueOf(value).round(WITHOUT_DUST).stripTrailingZeros();
    }
}
