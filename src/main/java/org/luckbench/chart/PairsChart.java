package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.luckbench.analysis.Run;

/**
 * Each of the latest rolls against the one after it, joined in order. Fair rolls scribble everywhere; a pattern keeps
 * to a few paths, even one such as 1 1 0 0 that visits every pair equally often.
 */
public record PairsChart(Figure figure) implements Drawing {
    /** Spreads dots that would coincide, by the same amounts in every frame. */
    private static final double[] SCATTER = {0.7548776662, 0.5698402910};

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        List<Trace> traces = figure.live().stream()
                .filter(trace ->
                        trace.run().filter(run -> run.latest().size() > 1).isPresent())
                .toList();
        if (traces.isEmpty()) {
            return page.message("Press play to see each roll against the next.");
        }
        return page.charts(traces.size(), (i, width, height) -> chart(traces.get(i), width, height));
    }

    private JFreeChart chart(Trace trace, double width, double height) {
        double[] rolls = trace.run().orElseThrow().latest().stream()
                .mapToDouble(Run.Roll::value)
                .toArray();
        DoubleSummaryStatistics range = Arrays.stream(rolls).summaryStatistics();
        boolean whole = Arrays.stream(rolls).allMatch(roll -> roll == Math.rint(roll));
        double margin = Math.max(whole ? 0.3 : 1e-6, (range.getMax() - range.getMin()) * 0.05);
        double spread = whole ? 0.24 : 0;
        double[] xs = IntStream.range(1, rolls.length)
                .mapToDouble(i -> rolls[i - 1] + spread * (i * SCATTER[0] % 1 - 0.5))
                .toArray();
        double[] ys = IntStream.range(1, rolls.length)
                .mapToDouble(i -> rolls[i] + spread * (i * SCATTER[1] % 1 - 0.5))
                .toArray();
        NumberAxis across = Scales.values(range.getMin() - margin, range.getMax() + margin, width / 3);
        NumberAxis up = Scales.values(range.getMin() - margin, range.getMax() + margin, height);
        Stream.of(across, up)
                .filter(axis -> whole && axis.getTickUnit().getSize() < 1)
                .forEach(Scales::inWholes);
        Plot plot = new Plot(across, up, figure.theme());
        plot.line(trace.name() + " path", xs, ys, Theme.faded(trace.colour(figure.theme()), 0.22), Plot.THIN);
        plot.dots(trace.name() + " pairs", xs, ys, trace.colour(figure.theme()), 4, false);
        return plot.chart(trace.name() + ": this roll → against the next ↑");
    }
}
