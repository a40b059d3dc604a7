package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.Stroke;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.annotations.XYTextAnnotation;
import org.jfree.chart.ui.TextAnchor;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Summary;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;

/**
 * Simulated bars under computed marks, with the band that a fair sample stays in.
 *
 * @param scrolledTo the first labelled row to show; empty for a picture, which cannot be scrolled
 */
public record Histogram(Figure figure, boolean namesSeries, OptionalInt scrolledTo) implements Drawing {
    /** Bars of several series stand next to each other while each gets this many pixels, and overlap after that. */
    private static final double NARROWEST_BAR = 6;

    private static final double LANE_HEIGHT = 15;
    private static final int CURVE_POINTS = 400;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        if (figure.traces().isEmpty()) {
            return page.message(
                    figure.frame().results().series().isEmpty()
                            ? "Add a series, or open one from the gallery."
                            : "Nothing to chart: every series is hidden, empty or has a mistake.");
        }
        if (figure.axes().places() > 0) {
            return new PlacesMap(figure, new RowPanels(g, page, figure, scrolledTo)).draw(g, page);
        }
        if (figure.isCrowded()) {
            return new ManySeries(figure, figure.rows(), Columns.ofChances(figure), Shades.ofChances(figure))
                    .draw(
                            g,
                            page,
                            heading(),
                            Readout.caveats(figure),
                            figure.isAllText() ? "" : " On the right: the mean.",
                            Readout::mean);
        }
        List<Trace> named = figure.traces().stream()
                .filter(trace ->
                        namesSeries && (trace.isGhost() || !figure.view().sideBySide()))
                .toList();
        List<LegendItem> keys = new ArrayList<>(Keys.series(named, figure.theme(), false));
        keys.add(Keys.line(Keys.computed(figure.traces()), figure.theme().text(), Plot.LINE));
        if (figure.traces().stream().anyMatch(trace -> trace.sample().isPresent())) {
            keys.add(Keys.box("simulated", Theme.faded(figure.theme().muted(), 0.6)));
        }
        if (figure.traces().stream().anyMatch(trace -> trace.bandCount().isPresent())) {
            keys.add(Keys.box("95% of fair samples", Theme.faded(figure.theme().muted(), 0.22)));
        }
        page.heading(heading(), keys);
        page.footnote(Readout.caveats(figure));
        if (figure.axes().labels().isPresent()) {
            return new LabelledBars(figure, new RowPanels(g, page, figure, scrolledTo)).draw(g);
        }
        List<List<Trace>> panels = figure.panels(figure.traces());
        return page.charts(panels.size(), (i, width, height) -> chart(panels.get(i), width, height));
    }

    private String heading() {
        Bins bins = figure.axes().bins();
        boolean lists = figure.traces().stream()
                .allMatch(trace -> trace.solved().answer().listing().isPresent());
        return (lists
                        ? "Chance to be in the list"
                        : figure.query().question().heading(figure.query().rolls()))
                + (bins.areSingle() || figure.axes().labels().isPresent()
                        ? ""
                        : ", in bars " + Numerals.plain(bins.width()) + " wide")
                + (figure.view().logScale() ? ", log scale" : "");
    }

    private JFreeChart chart(List<Trace> traces, double width, double height) {
        Bins bins = figure.axes().bins();
        List<Trace> solid = traces.stream().filter(trace -> !trace.isGhost()).toList();
        double lane = Math.min(0.5 / Math.max(2, solid.size()), LANE_HEIGHT / (height - 26));
        double top = figure.axes().top()
                / (figure.view().sigmas() && solid.size() > 1 ? 1 - lane * (solid.size() - 0.5) : 1);
        Plot plot = new Plot(
                Scales.outcomes(bins, width),
                figure.view().logScale()
                        ? Scales.logChances(figure.axes(), height - 30, 18)
                        : Scales.percents(top, height),
                figure.theme());
        boolean apart = bins.areSingle() && (width - 60) / bins.count() / Math.max(1, solid.size()) >= NARROWEST_BAR;
        if (figure.view().sigmas()) {
            shadeSigmas(plot, solid, top, lane * top);
        }
        List<Runnable> marks = new ArrayList<>();
        for (Trace trace : traces) {
            int seat = Math.max(
                    0,
                    solid.stream()
                            .map(one -> one.series().id())
                            .toList()
                            .indexOf(trace.series().id()));
            double slot = apart ? bins.width() * 0.86 / Math.max(1, solid.size()) : bins.width();
            double shift = apart ? (seat - (Math.max(1, solid.size()) - 1) / 2.0) * slot : 0;
            double[] xs = IntStream.range(0, bins.count())
                    .mapToDouble(bin -> bins.centre(bin) + shift)
                    .toArray();
            double[] exact = chances(trace.exact());
            drawSample(plot, trace, xs, slot, exact, apart, solid.size());
            marks.add(() -> drawComputed(plot, trace, xs, apart ? slot * 0.94 : 0, exact));
        }
        marks.reversed().forEach(Runnable::run);
        return plot.chart(figure.view().sideBySide() ? traces.getFirst().name() : "");
    }

    private double[] chances(Distribution distribution) {
        Bins bins = figure.axes().bins();
        return IntStream.range(0, bins.count())
                .mapToDouble(bin -> bins.chance(distribution, bin))
                .toArray();
    }

    private void drawSample(
            Plot plot, Trace trace, double[] xs, double slot, double[] exact, boolean apart, int together) {
        Color colour = trace.colour(figure.theme());
        BandBoxes.draw(
                plot,
                trace,
                xs,
                slot * (apart ? 0.94 : 1),
                exact,
                Theme.faded(colour, figure.theme().bandOpacity() * (apart || together == 1 ? 1 : 0.6)));
        double opacity = apart || together == 1 ? 0.55 : 0.6 / together;
        trace.sample()
                .ifPresent(sample -> plot.boxes(
                        trace.name() + " simulated",
                        xs,
                        slot * (apart ? 0.66 : 0.8),
                        new double[xs.length],
                        chances(sample.shares()),
                        Theme.faded(colour, opacity)));
    }

    /** A cap across each bar, or with no {@code capWidth} one line through them all. */
    private void drawComputed(Plot plot, Trace trace, double[] xs, double capWidth, double[] exact) {
        String name = trace.name() + " computed";
        Stroke stroke = trace.isGhost() ? Plot.DASHED : Plot.LINE;
        if (trace.exact().size() == 0) {
            drawCurve(plot, name, trace, stroke);
            return;
        }
        if (capWidth == 0 || trace.isGhost()) {
            plot.line(name, xs, withoutFloor(exact), trace.colour(figure.theme()), stroke);
            return;
        }
        plot.caps(name, xs, capWidth, exact, trace.colour(figure.theme()), stroke);
    }

    /** The curve itself, scaled to the bars' width; a line through their middles would slope its sheer ends. */
    private void drawCurve(Plot plot, String name, Trace trace, Stroke stroke) {
        Bins bins = figure.axes().bins();
        int slices = Math.ceilDiv(CURVE_POINTS, bins.count());
        double slice = bins.width() / slices;
        double[] xs = IntStream.range(0, bins.count() * slices)
                .mapToDouble(i -> bins.start() + (i + 0.5) * slice)
                .toArray();
        double[] ys = Arrays.stream(xs)
                .map(x -> slices * trace.exact().curveBetween(x - slice / 2, x + slice / 2))
                .toArray();
        plot.line(name, xs, withoutFloor(ys), trace.colour(figure.theme()), stroke);
    }

    /** Breaks a line where it would run along zero. */
    private static double[] withoutFloor(double[] ys) {
        return IntStream.range(0, ys.length)
                .mapToDouble(i ->
                        ys[Math.max(0, i - 1)] + ys[i] + ys[Math.min(ys.length - 1, i + 1)] > 0 ? ys[i] : Double.NaN)
                .toArray();
    }

    /** Each series gets a lane along the top; one alone also shades the whole height. */
    private void shadeSigmas(Plot plot, List<Trace> traces, double top, double laneHeight) {
        for (int lane = 0; lane < traces.size(); lane++) {
            Trace trace = traces.get(lane);
            Summary summary = trace.solved().summary();
            double high = top - lane * laneHeight;
            double low = traces.size() == 1 ? 0 : high - 0.93 * laneHeight;
            DoubleUnaryOperator level = y -> figure.view().logScale()
                    ? figure.axes().least()
                            * Math.pow(figure.axes().logTop() / figure.axes().least(), y / top)
                    : y;
            for (int k = 1; k <= summary.withinSigmas().size() && summary.sd() > 0; k++) {
                plot.boxes(
                        trace.name() + " " + k + "σ",
                        new double[] {summary.mean()},
                        2 * k * summary.sd(),
                        new double[] {level.applyAsDouble(low)},
                        new double[] {level.applyAsDouble(high)},
                        Theme.faded(trace.colour(figure.theme()), traces.size() == 1 ? 0.06 : 0.12));
                if (summary.mean() + (k - 0.5) * summary.sd()
                        < figure.axes().bins().end()) {
                    XYTextAnnotation label = new XYTextAnnotation(
                            k + "σ "
                                    + Numerals.significant(
                                            100 * summary.withinSigmas().get(k - 1), 3) + "% ",
                            Math.min(figure.axes().bins().end(), summary.mean() + k * summary.sd()),
                            level.applyAsDouble(traces.size() == 1 ? high - (k - 1) * laneHeight : high));
                    label.setFont(Theme.TEXT.deriveFont(10f));
                    label.setPaint(figure.theme().text());
                    label.setTextAnchor(TextAnchor.TOP_RIGHT);
                    plot.xy().addAnnotation(label);
                }
            }
        }
    }
}
