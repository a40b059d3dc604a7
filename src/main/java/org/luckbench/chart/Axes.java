package org.luckbench.chart;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.luckbench.analysis.Bins;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Results;
import org.luckbench.probability.Distribution;

/** The bins and the height that all panels share. They come from computed chances alone, so rolling never moves them. */
public record Axes(Bins bins, double top) {
    private static final int MOST_BARS = 160;
    private static final double HEADROOM = 1.25;

    public static Axes fitting(Results results) {
        List<Distribution> all = Trace.of(new Frame(results, 0, Map.of())).stream()
                .map(Trace::exact)
                .toList();
        Bins bins = Bins.fitting(all, MOST_BARS);
        double tallest = all.stream()
                .flatMapToDouble(one -> IntStream.range(0, bins.count()).mapToDouble(bin -> bins.chance(one, bin)))
                .max()
                .orElse(0.2);
        return new Axes(bins, Math.min(1.04, Math.max(1e-9, tallest * HEADROOM)));
    }
}
