package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jfree.chart.axis.NumberAxis;
import org.luckbench.analysis.Measure;
import org.luckbench.compute.Sweep;
import org.luckbench.document.Series;

/** A figure against a slider's range, with a mark where the slider stands. */
public record SweepChart(Figure figure, Optional<Sweep> sweep, String otherwise) implements Drawing.Zoomable {
    private static final int MOST_MARKERS = 12;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        sweep.ifPresent(shown -> page.footnote(String.join(" ", shown.warnings())));
        return sweep.isEmpty() ? page.message(otherwise) : draw(g, page, sweep.get());
    }

    private List<Panel> draw(Graphics2D g, Page page, Sweep shown) {
        page.axisTitle(StringUtils.capitalize(shown.measure().inWords()));
        double width = page.width();
        double height = page.heightLeft();
        double[] xs =
                shown.values().stream().mapToDouble(BigDecimal::doubleValue).toArray();
        List<double[]> lines = shown.lines().stream()
                .map(line -> line.readings().stream()
                        .mapToDouble(reading -> reading.map(Measure.Reading::value)
                                .filter(Double::isFinite)
                                .orElse(Double.NaN))
                        .toArray())
                .toList();
        DoubleSummaryStatistics range = lines.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .summaryStatistics();
        double low = Math.min(0, range.getMin());
        double high = Math.max(range.getMax(), low + 1e-9) * (range.getMax() > 0 ? 1.05 : 0.95);
        NumberAxis across = Scales.values(
                figure.stretch().of(xs[0], Math.max(xs[xs.length - 1], xs[0] + 1e-6 * (1 + Math.abs(xs[0])))),
                width / 3);
        if (shown.slider().percent()) {
            Scales.inPercent(across);
        }
        Plot plot = new Plot(
                across,
                shown.measure().isAChance() ? Scales.percents(high, height) : Scales.values(low, high, height),
                figure.theme());
        plot.across(shown.slider().label());
        Nameplates plates = new Nameplates(plot, width, height);
        List<Nameplates.Line> named = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            Series series = shown.lines().get(i).series();
            Color colour = figure.theme().series(series.colour());
            Look look = Look.of(i, lines.size());
            plot.line(series.label() + " swept", xs, lines.get(i), colour, look.stroke(2));
            if (lines.size() > Look.TOLD_BY_COLOUR) {
                plot.markers(series.label() + " dots", xs, thinned(lines.get(i)), colour, 6, look.marker());
            }
            named.add(new Nameplates.Line(Trace.shortened(series.label()), colour, look, xs, lines.get(i)));
            figure.frame()
                    .results()
                    .find(series.id())
                    .flatMap(now -> now.series().slider(shown.slider().name()))
                    .map(now -> now.value().doubleValue())
                    .ifPresent(x -> plot.line(
                            series.label() + " now",
                            new double[] {x, x},
                            new double[] {low, high},
                            colour,
                            Plot.DASHED));
        }
        if (named.size() <= Crowd.MOST_OVERLAID) {
            plates.nameOrList(named, g.getFontMetrics(Typeface.HEADING), page);
        }
        return page.charts(1, (_, _, _) -> plot.chart(""));
    }

    /** A marker at every point would hide the dashes. */
    private static double[] thinned(double[] ys) {
        int every = Math.ceilDiv(ys.length, MOST_MARKERS);
        return IntStream.range(0, ys.length)
                .mapToDouble(i -> i % every == 0 ? ys[i] : Double.NaN)
                .toArray();
    }
}
