package org.luckbench.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.source.Work;

/** The rows being fitted, ascending in x, each with the weight of its miss. */
final class Sample {
    /** Misses below this share of the largest value are the arithmetic's own. */
    private static final double DUST = 1e-11;

    final int[] rows;
    final double[] x;
    final double[] y;
    final double[] weight;
    /** What the table seems to be rounded to. */
    final double step;
    /** What each row seems to be rounded to, which is more than {@code step} where large values lose digits. */
    final double[] steps;

    private Sample(int[] rows, double[] x, double[] y, double[] weight, double step, double[] steps) {
        this.rows = rows;
        this.x = x;
        this.y = y;
        this.weight = weight;
        this.step = step;
        this.steps = steps;
    }

    static Sample of(Points points, Set<Integer> leftOut, boolean relative) {
        int[] rows = IntStream.range(0, points.size())
                .boxed()
                .filter(row -> !leftOut.contains(row))
                .sorted(Comparator.<Integer, Double>comparing(points.xs()::get).thenComparing(points.ys()::get))
                .mapToInt(row -> row)
                .toArray();
        double[] x = IntStream.of(rows)
                .mapToDouble(row -> points.xs().get(row) + 0.0)
                .toArray();
        double[] y = IntStream.of(rows)
                .mapToDouble(row -> points.ys().get(row) + 0.0)
                .toArray();
        // A miss is no share of 0, so such a row weighs as much as the smallest other.
        double smallest =
                DoubleStream.of(y).map(Math::abs).filter(size -> size > 0).min().orElse(1);
        double[] weight = DoubleStream.of(y)
                .map(value -> relative ? 1 / Math.max(Math.abs(value), smallest) : 1)
                .toArray();
        double step = RoundingStep.of(y);
        return new Sample(
                rows, x, y, weight, step, DoubleStream.of(y).map(_ -> step).toArray());
    }

    /** The same rows, each weighing as much as its digits say, if the larger values seem to have lost some. */
    Optional<Sample> byItsDigits() {
        return RoundingStep.ofEach(y, step)
                .map(each -> new Sample(
                        rows, x, y, DoubleStream.of(each).map(own -> step / own).toArray(), step, each));
    }

    int size() {
        return x.length;
    }

    double low() {
        return x[0];
    }

    double high() {
        return x[size() - 1];
    }

    int differentXs() {
        return 1
                + (int) IntStream.range(1, size()).filter(i -> x[i] != x[i - 1]).count();
    }

    Sample only(BitSet places) {
        int count = places.cardinality();
        Sample part = new Sample(
                new int[count], new double[count], new double[count], new double[count], step, new double[count]);
        for (int i = places.nextSetBit(0), to = 0; i >= 0; i = places.nextSetBit(i + 1), to++) {
            part.rows[to] = rows[i];
            part.x[to] = x[i];
            part.y[to] = y[i];
            part.weight[to] = weight[i];
            part.steps[to] = steps[i];
        }
        return part;
    }

    BitSet all() {
        BitSet places = new BitSet();
        places.set(0, size());
        return places;
    }

    /** One row from each of {@code count} stretches. Even strides would fall in step with a wave. */
    BitSet spread(int count, SplittableRandom random) {
        if (count >= size()) {
            return all();
        }
        BitSet places = new BitSet();
        for (long i = 0; i < count; i++) {
            places.set(random.nextInt((int) (i * size() / count), (int) ((i + 1) * size() / count)));
        }
        return places;
    }

    Sample thinned(int count) {
        return count >= size() ? this : only(spread(count, new SplittableRandom(count)));
    }

    Sample shifted(double by) {
        return new Sample(rows, x, DoubleStream.of(y).map(value -> value + by).toArray(), weight, step, steps);
    }

    /** The same rows at other values of x, which must keep their order. */
    Sample along(DoubleUnaryOperator place) {
        return new Sample(rows, DoubleStream.of(x).map(place).toArray(), y, weight, step, steps);
    }

    /** The rows from {@code low} up to, but not including, {@code high}. */
    Sample between(double low, double high) {
        BitSet places = new BitSet();
        IntStream.range(0, size()).filter(i -> x[i] >= low && x[i] < high).forEach(places::set);
        return only(places);
    }

    Sample unweighted() {
        return new Sample(rows, x, y, DoubleStream.of(y).map(_ -> 1).toArray(), step, steps);
    }

    /** Each y times its weight, in an array of its own. */
    double[] weightedY() {
        double[] weighted = new double[size()];
        Arrays.setAll(weighted, i -> y[i] * weight[i]);
        return weighted;
    }

    /** The problem of matching these rows with a sum of the parts. */
    LeastSquares fittedBy(List<DoubleUnaryOperator> parts) {
        Work.stopIfCancelled();
        double[][] columns = new double[parts.size()][size()];
        for (int j = 0; j < columns.length; j++) {
            DoubleUnaryOperator part = parts.get(j);
            for (int i = 0; i < size(); i++) {
                columns[j][i] = part.applyAsDouble(x[i]) * weight[i];
            }
        }
        return new LeastSquares(columns);
    }

    /** The weighted miss that is too small to mean anything. */
    double dust() {
        double largest = 1e-100;
        for (int i = 0; i < size(); i++) {
            largest = Math.max(largest, Math.abs(y[i]) * weight[i]);
        }
        return DUST * largest;
    }

    /** The variance that rounding alone puts into the weighted misses. */
    double roundingVariance() {
        double squares = 0;
        for (int i = 0; i < size(); i++) {
            squares += weightedStep(i) * weightedStep(i);
        }
        return Math.max(squares / 12 / size(), dust() * dust());
    }

    double weightedStep(int place) {
        return steps[place] * weight[place];
    }

    /** The most by which rounding moves a row. */
    double halfStep() {
        return Math.max(step / 2, 10 * dust());
    }

    /** The length of the longest end in which most rows are not among the {@code kept}: the low end for -1, the high for 1. */
    int desertedRows(Sample kept, int side) {
        BitSet counted = new BitSet();
        IntStream.of(kept.rows).forEach(counted::set);
        int longest = 0;
        int lead = 0;
        for (int count = 1; count < size() && kept.size() < size(); count++) {
            boolean out = !counted.get(rows[side > 0 ? size() - count : count - 1]);
            lead += out ? 1 : -1;
            longest = out && lead > 0 ? count : longest;
        }
        return longest;
    }

    /** Weighted, and infinite where there is no value. {@code fitted} takes a row's place. */
    double[] misses(IntToDoubleFunction fitted) {
        Work.stopIfCancelled();
        double[] misses = new double[size()];
        for (int i = 0; i < misses.length; i++) {
            double miss = (y[i] - fitted.applyAsDouble(i)) * weight[i];
            misses[i] = Double.isNaN(miss) ? Double.POSITIVE_INFINITY : miss;
        }
        return misses;
    }

    /** Whether no row's miss has moved by more than {@code slack}. */
    static boolean areAlike(double[] before, double[] after, double slack) {
        return IntStream.range(0, after.length).allMatch(i -> Math.abs(after[i] - before[i]) <= slack);
    }
}
