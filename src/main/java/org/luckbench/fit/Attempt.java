package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.function.Predicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.source.Work;

/** An expression at some values of its coefficients, on the way to a {@link Law}. */
final class Attempt {
    final Expression expression;
    final double[] values;

    Attempt(Expression expression, double... values) {
        this.expression = expression;
        this.values = values;
    }

    double at(double x) {
        return expression.at(x, values);
    }

    Attempt with(int coefficient, double value) {
        double[] changed = values.clone();
        changed[coefficient] = value;
        return new Attempt(expression, changed);
    }

    /** Weighted, and infinite where the expression is undefined. */
    double[] misses(Sample sample) {
        Work.stopIfCancelled();
        double[] misses = new double[sample.size()];
        for (int i = 0; i < misses.length; i++) {
            double miss = (sample.y[i] - at(sample.x[i])) * sample.weight[i];
            misses[i] = Double.isNaN(miss) ? Double.POSITIVE_INFINITY : miss;
        }
        return misses;
    }

    double squares(Sample sample) {
        double[] misses = misses(sample);
        return Projection.dot(misses, misses);
    }

    /** The weighted slopes of one row by each of these coefficients. */
    double[] slopes(Sample sample, int place, int[] coefficients) {
        double[] slopes = new double[coefficients.length];
        for (int j = 0; j < slopes.length; j++) {
            slopes[j] = expression.slope(coefficients[j], sample.x[place], values) * sample.weight[place];
        }
        return slopes;
    }

    /** The least-squares problem of moving these coefficients a little. */
    Projection nearby(Sample sample, int[] coefficients) {
        double[][] columns = new double[coefficients.length][sample.size()];
        for (int j = 0; j < columns.length; j++) {
            for (int i = 0; i < sample.size(); i++) {
                columns[j][i] = expression.slope(coefficients[j], sample.x[i], values) * sample.weight[i];
            }
        }
        return new Projection(columns);
    }

    boolean isFinite() {
        return DoubleStream.of(values).allMatch(Double::isFinite);
    }

    Law law() {
        return Law.of(expression, values);
    }

    /** Without the digits that move no row by more than {@code slack}: 2, not 1.9999999999999998. */
    Attempt trimmed(Sample sample, double slack, int fewestDigits) {
        Sample some = sample.thinned(100);
        double[] before = misses(some);
        Predicate<Attempt> same = other -> {
            double[] after = other.misses(some);
            return IntStream.range(0, after.length).allMatch(i -> Math.abs(after[i] - before[i]) <= slack);
        };
        Attempt zeroed = this;
        for (int j = values.length - 1; j >= 0; j--) {
            Attempt without = zeroed.with(j, 0);
            zeroed = same.test(without) ? without : zeroed;
        }
        for (int digits = fewestDigits; digits <= 15; digits++) {
            MathContext kept = new MathContext(digits);
            Attempt shorter = new Attempt(
                    expression,
                    DoubleStream.of(zeroed.values)
                            .map(value -> BigDecimal.valueOf(value).round(kept).doubleValue())
                            .toArray());
            if (same.test(shorter)) {
                return shorter;
            }
        }
        return zeroed;
    }
}
