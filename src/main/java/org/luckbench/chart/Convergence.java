package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.ValueAxis;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Summary;
import org.luckbench.document.Series;
import org.luckbench.document.View;
import org.luckbench.probability.Bounds;

/** How the simulation closes in on the computed answer as the rolls mount up. */
public record Convergence(Figure figure) implements Drawing.Zoomable {
    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        List<Trace> traces = figure.live(trace -> trace.sample().isPresent());
        if (traces.isEmpty()) {
            return page.message("Press play to watch the simulation close in.");
        }
        List<Trace> numeric =
                traces.stream().filter(trace -> !trace.computed().hasText()).toList();
        boolean average = figure.view().trend() == View.Trend.AVERAGE && !numeric.isEmpty();
        if (figure.view().trend() == View.Trend.AVERAGE && numeric.size() < traces.size()) {
            page.footnote("Text and lists have no average"
                    + (average ? "; Distance follows them too." : ", so this is the distance."));
        }
        List<Trace> thinned = Crowd.thinned(average ? numeric : traces, Series.PALETTE.size(), page);
        // Many series share colours, so those that are shown get one each.
        List<Trace> shown = thinned.size() == (average ? numeric : traces).size()
                ? thinned
                : IntStream.range(0, thinned.size())
                        .mapToObj(i -> thinned.get(i).coloured(Series.PALETTE.get(i)))
                        .toList();
        List<LegendItem> keys = new ArrayList<>(figure.isCrowded() ? Legend.series(shown, figure.theme()) : List.of());
        if (average) {
            keys.add(Legend.line(
                    Legend.computed(traces) + " mean", figure.theme().text(), Plot.DASHED));
        }
        page.heading(average ? "Running average" : "Largest gap between the cumulative curves", keys);
        double most = Math.pow(
                10, Math.max(2, Math.ceil(Math.log10((double) figure.frame().rolls() + 1))));
        return page.charts(
                1,
                (_, width, height) -> (average
                                ? averages(shown, most, width, height)
                                : distances(shown, most, width, height))
                        .across(StringUtils.capitalize(new Words(figure).tries()))
                        .chart(""));
    }

    private ValueAxis rolls(double most, double width) {
        Bounds sight = figure.stretch().of(new Ruler(1, most * 1.2, true));
        return new Ruler(sight.low(), sight.high(), true).across(width / 2);
    }

    private Plot averages(List<Trace> traces, double most, double width, double height) {
        Bounds range = Bounds.NONE;
        for (Trace trace : traces) {
            Summary summary = trace.solved().summary();
            double reach = Math.max(
                    Double.isNaN(summary.sd()) ? 0 : summary.sd() * 0.6, Math.abs(summary.median()) * 1e-3 + 1e-9);
            double centre =
                    Double.isNaN(summary.mean()) ? trace.sample().orElseThrow().mean() : summary.mean();
            range = range.with(centre - reach).with(centre + reach);
        }
        Plot plot = new Plot(rolls(most, width), Scales.values(range.low(), range.high(), height), figure.theme());
        for (Trace trace : traces) {
            double mean = trace.solved().summary().mean();
            Color colour = trace.colour(figure.theme());
            plot.line(trace.name() + " mean", new double[] {1, most}, new double[] {mean, mean}, colour, Plot.DASHED);
            follow(plot, trace, Run.Milestone::mean);
        }
        return plot;
    }

    private Plot distances(List<Trace> traces, double most, double width, double height) {
        double least = Math.pow(10, Math.floor(Math.log10(0.1 / Math.sqrt(most))));
        Plot plot = new Plot(rolls(most, width), Scales.logPercents(least, height), figure.theme());
        traces.forEach(trace -> follow(plot, trace, milestone -> Math.max(least, milestone.distance())));
        return plot;
    }

    /** Those of a run's history, and then where it stands; none until it has a sample. */
    public static List<Run.Milestone> milestones(Run.Snapshot run) {
        return run.sample().stream()
                .flatMap(sample -> Stream.concat(
                        run.history().stream().filter(point -> point.rolls() < run.rolls()),
                        Stream.of(new Run.Milestone(run.rolls(), sample.mean(), run.distance()))))
                .toList();
    }

    private void follow(Plot plot, Trace trace, ToDoubleFunction<Run.Milestone> figureOf) {
        List<Run.Milestone> history = milestones(trace.run().orElseThrow());
        double[] xs =
                history.stream().mapToDouble(point -> (double) point.rolls()).toArray();
        double[] ys = history.stream().mapToDouble(figureOf).toArray();
        plot.line(
                trace.name() + " simulated",
                xs,
                ys,
                trace.colour(figure.theme()),
                trace.look().stroke(2));
    }
}
