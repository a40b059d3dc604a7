package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Shape;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Statistics;

/**
 * Counts of a curve's rolls, in bins a power of ten wide so that a chart's tidy bins are sums of them. One more bin on
 * each side takes the far tails.
 */
final class FineBins {
    private static final int FEWEST = 400;
    private static final int FEWEST_IN_THE_BULK = 20;
    private static final int MOST_IN_A_TAIL = 20_000;

    private final Bounds possible;
    private final double start;
    private final double width;
    private final long[] counts;
    private long count;
    private double sum;
    private double squares;
    private double lowest = Double.POSITIVE_INFINITY;
    private double highest = Double.NEGATIVE_INFINITY;

    FineBins(Distribution computed) {
        possible = computed.bounds();
        Optional<Distribution> curve =
                computed.givenCurve().filter(one -> !one.curveReach().isEmpty());
        Bounds shown = curve.map(Bins::worthShowing).orElse(new Bounds(0, 1));
        Bounds bulk = curve.map(one -> without(0.1, one)).orElse(shown);
        Bounds nearlyAll = curve.map(one -> without(0.0005, one)).orElse(shown);
        // Under a long tail a chart shows little more than the bulk, which must not fall into a bin or two.
        double fine = Math.max(bulk.width() / FEWEST_IN_THE_BULK, 10 * nearlyAll.width() / MOST_IN_A_TAIL);
        double coarse = shown.width() / FEWEST;
        width = Math.pow(10, Math.floor(Math.log10(fine > 0 ? Math.min(coarse, fine) : coarse)));
        Bounds range = new Bounds(
                Math.max(shown.low(), bulk.low() - MOST_IN_A_TAIL * width),
                Math.min(shown.high(), bulk.high() + MOST_IN_A_TAIL * width));
        start = Math.floor((range.low() - range.width() / 4) / width) * width;
        counts = new long[(int) (1.5 * range.width() / width) + 4];
    }

    private static Bounds without(double tail, Distribution curve) {
        return new Bounds(Statistics.percentile(curve, tail), Statistics.percentile(curve, 1 - tail));
    }

    void add(double x) {
        addAll(new double[] {x}, 1);
    }

    void addAll(double[] rolls, int many) {
        double perWidth = 1 / width;
        double total = sum;
        double totalOfSquares = squares;
        for (int i = 0; i < many; i++) {
            double offset = rolls[i] - start;
            counts[Math.max(0, Math.min((int) (offset * perWidth + 1), counts.length - 1))]++;
            total += offset;
            totalOfSquares += offset * offset;
            if (rolls[i] < lowest || rolls[i] > highest) {
                lowest = Math.min(lowest, rolls[i]);
                highest = Math.max(highest, rolls[i]);
            }
        }
        sum = total;
        squares = totalOfSquares;
        count += many;
    }

    long count() {
        return count;
    }

    Bounds seen() {
        return new Bounds(lowest, highest);
    }

    /** Of the rolls themselves, not of their bins; the power is 1 or 2. */
    double sumOfOffsets(double centre, int power) {
        double shift = start - centre;
        return power == 1 ? sum + shift * (double) count : squares + 2 * shift * sum + shift * shift * (double) count;
    }

    Shape shape() {
        List<Spline.Cell> cells = new ArrayList<>();
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                double from = i == 0 ? lowest : start + (i - 1) * width;
                double to = i == counts.length - 1 ? Math.nextUp(highest) : start + i * width;
                boolean trimmable = from < possible.high() && to > possible.low();
                cells.add(
                        trimmable
                                ? Spline.Cell.holding(
                                        Math.max(from, possible.low()), Math.min(to, possible.high()), (double)
                                                counts[i])
                                : Spline.Cell.holding(from, to, (double) counts[i]));
            }
        }
        return Spline.of(cells);
    }
}
