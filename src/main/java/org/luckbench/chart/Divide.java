package org.luckbench.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Numbers;
import org.luckbench.probability.Statistics;

/** Where the threshold stands until the designer moves it: the value whose "or more" tells the series apart best. */
final class Divide {
    private static final double ALIKE = 1e-3;

    private Divide() {}

    /** {@code rows} can all give a number. */
    static double of(List<Trace> rows, Bins bins) {
        return Ceiling.among(rows)
                .filter(ceiling -> ceiling.breaker().isPresent())
                .map(ceiling -> bins.snap(ceiling.beyond().low()))
                .orElseGet(() -> widestApart(rows, bins));
    }

    private static double widestApart(List<Trace> rows, Bins bins) {
        double[] places = IntStream.range(0, bins.count())
                .mapToDouble(bin -> bins.snap(
                        bins.areSingle() ? bins.centre(bin) : Math.rint(bins.edge(bin) / bins.width()) * bins.width()))
                .toArray();
        double[] gaps = Arrays.stream(places).map(x -> gapAt(rows, x)).toArray();
        double widest = Arrays.stream(gaps).max().orElse(0);
        if (widest < ALIKE) {
            return pastTheMiddle(rows, bins);
        }
        // Designers ask about the high side; and where the gap holds for a stretch, its ends say least.
        int last = gaps.length - 1;
        while (gaps[last] < widest * (1 - ALIKE)) {
            last--;
        }
        int first = last;
        while (first > 0 && gaps[first - 1] >= widest * (1 - ALIKE)) {
            first--;
        }
        return places[Math.ceilDiv(first + last, 2)];
    }

    private static double gapAt(List<Trace> rows, double x) {
        DoubleSummaryStatistics chances = rows.stream()
                .mapToDouble(trace -> Numbers.atLeast(trace.computed(), x))
                .summaryStatistics();
        return rows.isEmpty() ? 0 : chances.getMax() - chances.getMin();
    }

    private static double pastTheMiddle(List<Trace> rows, Bins bins) {
        double middle = rows.stream()
                .findFirst()
                .flatMap(trace -> Numbers.given(trace.computed()))
                .map(numbers -> Statistics.percentile(numbers, 0.5))
                .orElse(0.0);
        return bins.snap(middle + bins.grain());
    }
}
