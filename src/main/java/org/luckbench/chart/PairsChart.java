package org.luckbench.chart;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.axis.NumberAxis;
import org.luckbench.analysis.Run;
import org.luckbench.probability.Value;

/**
 * Each of the latest rolls against the one after it, joined in order. Fair rolls scribble everywhere; a pattern keeps
 * to a few paths, even one such as 1 1 0 0 that visits every pair equally often.
 */
public record PairsChart(Figure figure) implements Drawing.Zoomable {
    /** Spreads dots that would coincide, by the same amounts in every frame. */
    private static final double[] SCATTER = {0.7548776662, 0.5698402910};

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        List<Trace> traces = figure.live(
                trace -> trace.run().filter(run -> run.latest().size() > 1).isPresent());
        if (traces.isEmpty()) {
            return page.message("Press play to see each roll against the next.");
        }
        List<Trace> single = traces.stream()
                .filter(trace -> trace.run().orElseThrow().latest().stream()
                        .noneMatch(roll -> roll.shown() instanceof Value.Items))
                .toList();
        if (single.isEmpty()) {
            return page.message("Patterns needs one number or text a roll. The roll strip shows lists.");
        }
        FontMetrics metrics = g.getFontMetrics(Typeface.TEXT);
        List<Trace> shown = Crowd.thinned(single, area.getWidth() / Page.NARROWEST_PANEL, page);
        return page.charts(shown.size(), (i, width, height) -> chart(shown.get(i), metrics, width, height));
    }

    /** With text among them, rolls stand in order on named axes, one step apart. */
    private JFreeChart chart(Trace trace, FontMetrics metrics, double width, double height) {
        List<Run.Roll> latest = trace.run().orElseThrow().latest();
        List<Value> names = latest.stream().anyMatch(roll -> !roll.shown().isNumber())
                ? latest.stream().map(Run.Roll::shown).distinct().sorted().toList()
                : List.of();
        double[] rolls = latest.stream()
                .mapToDouble(roll -> names.isEmpty() ? roll.value() : names.indexOf(roll.shown()))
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
        NumberAxis across =
                Scales.values(figure.stretch().of(range.getMin() - margin, range.getMax() + margin), width / 3);
        NumberAxis up = Scales.values(range.getMin() - margin, range.getMax() + margin, height);
        Stream.of(across, up)
                .filter(axis -> whole && axis.getTickUnit().getSize() < 1)
                .forEach(Scales::inWholes);
        if (!names.isEmpty()) {
            double apart = Math.ceil(names.size() * 70 / Math.max(70, width - 60));
            across = named(names, apart, metrics, apart * (width - 90) / names.size() - 8);
            up = named(names, Math.ceil(names.size() * 15 / Math.max(15, height - 45)), metrics, 43);
            Scales.narrow(across, figure.stretch());
        }
        Plot plot = new Plot(across, up, figure.theme());
        plot.line(trace.name() + " path", xs, ys, Theme.faded(trace.colour(figure.theme()), 0.22), Plot.THIN);
        plot.dots(trace.name() + " pairs", xs, ys, trace.colour(figure.theme()), 4, false);
        return plot.chart(trace.name() + ": this roll → against the next ↑");
    }

    private static NumberAxis named(List<Value> names, double step, FontMetrics metrics, double room) {
        return Scales.named(
                0, names.size() - 1, step, i -> Lettering.fitted(names.get(i).toString(), metrics, room));
    }
}
