package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Shape;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Statistics;

/**
 * Counts of a curve's rolls, in bins a power of ten wide so that a chart's tidy bins are sums of them. Beyond them, bins
 * widen with their distance.
 */
final class FineBins {
    private static final int FEWEST = 400;
    private static final int FEWEST_IN_THE_BULK = 20;
    private static final int MOST_IN_A_TAIL = 20_000;

    private static final double WIDENING = 0.01;

    private final Bounds possible;
    private final double start;
    private final double width;
    private final long[] counts;
    /** By place: from 0 up above the fine bins, and from -1 down below them. */
    private final NavigableMap<Integer, Long> far = new TreeMap<>();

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
        counts = new long[(int) (1.5 * range.width() / width) + 2];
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
            double place = offset * perWidth;
            if (place >= 0 && place < counts.length) {
                counts[(int) place]++;
            } else {
                far.merge(place < 0 ? -1 - farPlace(-place) : farPlace(place - counts.length), 1L, Long::sum);
            }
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

    /** {@code beyond} is in fine bins. */
    private static int farPlace(double beyond) {
        return (int) (Math.log1p(WIDENING * Math.min(beyond, Double.MAX_VALUE)) / Math.log1p(WIDENING));
    }

    private double farEdge(int place) {
        return width * Math.expm1(place * Math.log1p(WIDENING)) / WIDENING;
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
        double end = start + counts.length * width;
        far.headMap(0)
                .forEach(
                        (place, rolls) -> cells.add(cell(start - farEdge(-place), start - farEdge(-place - 1), rolls)));
        for (int i = 0; i < counts.length; i++) {
            if (counts[i] > 0) {
                cells.add(cell(start + i * width, start + (i + 1) * width, counts[i]));
            }
        }
        far.tailMap(0)
                .forEach((place, rolls) -> cells.add(cell(end + farEdge(place), end + farEdge(place + 1), rolls)));
        return Spline.of(cells);
    }

    private Spline.Cell cell(double from, double to, long rolls) {
        boolean trimmable = from < possible.high() && to > possible.low();
        return trimmable
                ? Spline.Cell.holding(Math.max(from, possible.low()), Math.min(to, possible.high()), (double) rolls)
                : Spline.Cell.holding(from, to, (double) rolls);
    }
}
