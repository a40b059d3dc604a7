package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** An expression at some values of its coefficients, on the way to a {@link Law}. */
final class Draft {
    final Expression expression;
    final double[] values;

    Draft(Expression expression, double... values) {
        this.expression = expression;
        this.values = values;
    }

    double at(double x) {
        return expression.at(x, values);
    }

    Draft with(int coefficient, double value) {
        double[] changed = values.clone();
        changed[coefficient] = value;
        return new Draft(expression, changed);
    }

    double[] misses(Sample sample) {
        return sample.misses(i -> at(sample.x[i]));
    }

    double squares(Sample sample) {
        double[] misses = misses(sample);
        return LeastSquares.dot(misses, misses);
    }

    /** How the curve moves with each of these coefficients. */
    List<DoubleUnaryOperator> moves(int[] coefficients) {
        return IntStream.of(coefficients)
                .<DoubleUnaryOperator>mapToObj(j -> x -> expression.slope(j, x, values))
                .toList();
    }

    /** The weighted slopes of one row by each of these coefficients. */
    double[] slopes(Sample sample, int place, int[] coefficients) {
        double[] slopes = new double[coefficients.length];
        Arrays.setAll(slopes, j -> expression.slope(coefficients[j], sample.x[place], values) * sample.weight[place]);
        return slopes;
    }

    /** The least-squares problem of moving these coefficients a little. */
    LeastSquares nearby(Sample sample, int[] coefficients) {
        return sample.fittedBy(moves(coefficients));
    }

    boolean isFinite() {
        return DoubleStream.of(values).allMatch(Double::isFinite);
    }

    Law law() {
        return Law.of(expression, values);
    }

    /** Without the digits that move no row by more than {@code slack}: 2, not 1.9999999999999998. */
    Draft trimmed(Sample sample, double slack, int fewestDigits) {
        Sample some = sample.thinned(100);
        double[] before = misses(some);
        Predicate<Draft> same = other -> Sample.areAlike(before, other.misses(some), slack);
        Draft zeroed = this;
        for (int j = values.length - 1; j >= 0; j--) {
            Draft without = zeroed.with(j, 0);
            zeroed = same.test(without) ? without : zeroed;
        }
        for (int digits = fewestDigits; digits <= 15; digits++) {
            MathContext kept = new MathContext(digits);
            double[] rounded = zeroed.values.clone();
            Arrays.setAll(
                    rounded, j -> BigDecimal.valueOf(rounded[j]).round(kept).doubleValue());
            Draft shorter = new Draft(expression, rounded);
            if (same.test(shorter)) {
                return shorter;
            }
        }
        return zeroed;
    }
}
