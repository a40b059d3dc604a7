package org.luckbench.chart;

import java.awt.Color;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.LegendItem;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.analysis.Summary;
import org.luckbench.compute.Naming;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** The mean and spread of every series, in their order. */
public record SpreadChart(Figure figure) implements Drawing.Zoomable {
    private static final int LOW = Summary.SHARES.indexOf(0.05);
    private static final int HIGH = Summary.SHARES.indexOf(0.95);
    private static final double WIDEST_BOX = 26;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Page page = new Page(g, area, theme);
        List<Trace> traces = charted(figure);
        if (traces.isEmpty()) {
            return page.message(
                    figure.live().isEmpty()
                            ? "Add a series to see its mean and spread."
                            : "Text, items and lists have no mean or spread.");
        }
        List<LegendItem> keys = new ArrayList<>(List.of(
                Legend.dot("mean", theme.text()),
                Legend.box("±1 standard deviation", Theme.faded(colour(), 0.45)),
                Legend.line("5% to 95%", colour(), Plot.THIN)));
        if (traces.stream().anyMatch(trace -> !trace.isExact())) {
            keys.add(Legend.ring("mean, not exact", theme));
        }
        page.heading(
                "Mean and spread of "
                        + (GoalWords.suit(figure)
                                ? "the " + new GoalWords(figure).counted()
                                : "each series' " + figure.query().question().noun()),
                keys);
        page.footnote(notes(figure));
        return page.charts(1, (_, width, height) -> chart(traces, g.getFontMetrics(Typeface.TEXT), width, height));
    }

    private Color colour() {
        return figure.theme().series("#0072b2");
    }

    private static List<Trace> charted(Figure figure) {
        return figure.live(SpreadChart::isCharted);
    }

    private static boolean isCharted(Trace trace) {
        return Double.isFinite(trace.solved().summary().median());
    }

    private JFreeChart chart(List<Trace> traces, FontMetrics metrics, double width, double height) {
        double[] xs = IntStream.range(0, traces.size()).asDoubleStream().toArray();
        double[] lows = each(traces, summary -> summary.percentiles().get(LOW));
        double[] highs = each(traces, summary -> summary.percentiles().get(HIGH));
        double[] under = each(traces, summary -> summary.mean() - summary.sd());
        double[] over = each(traces, summary -> summary.mean() + summary.sd());
        double[] means = each(traces, Summary::mean);
        Bounds range = Stream.of(lows, highs, under, over, means)
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isFinite)
                .boxed()
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        Ruler up = Ruler.around(range, false, 0.06);
        double indent = Math.max(48, up.labelWidth() + 10);
        Bounds sight = figure.stretch().of(0, traces.size());
        double pitch = (width - indent - 24) / sight.width();
        int widest = Lettering.widest(traces.stream().map(Trace::name), metrics);
        int step = Crowd.labelStep(Math.min(64, 12 + widest), pitch);
        IntFunction<String> name = i -> {
            double toEdge = Math.min(indent + (i + 0.5 - sight.low()) * pitch, 24 + (sight.high() - i - 0.5) * pitch);
            return traces.get(i).name(metrics, Math.min(step * pitch - 10, 2 * toEdge - 4));
        };
        Plot plot = new Plot(
                Scales.narrow(Scales.named(0, traces.size() - 1, step, name), figure.stretch()),
                up.up(height - 30),
                figure.theme());
        plot.indent(indent);
        plot.xy().setInsets(new RectangleInsets(6, 0, 0, 24));
        plot.xy().getDomainAxis().setTickMarksVisible(step > 1);
        int[] spread = IntStream.range(0, xs.length)
                .filter(i -> Double.isFinite(over[i]))
                .toArray();
        plot.boxes("5% to 95%", xs, Math.min(0.4, 1.3 / pitch), lows, highs, colour());
        plot.boxes(
                "sd",
                at(xs, spread),
                Math.min(pitch < 4 ? 1 : 0.7, WIDEST_BOX / pitch),
                at(under, spread),
                at(over, spread),
                Theme.faded(colour(), 0.45));
        for (boolean exact : List.of(true, false)) {
            int[] dotted = IntStream.range(0, xs.length)
                    .filter(i -> Double.isFinite(means[i]) && traces.get(i).isExact() == exact)
                    .toArray();
            plot.dots(
                    exact ? "mean" : "mean, not exact",
                    at(xs, dotted),
                    at(means, dotted),
                    figure.theme().text(),
                    Math.clamp(pitch * 0.5, exact ? 2 : 4, 6),
                    !exact);
        }
        return plot.chart("");
    }

    private static double[] each(List<Trace> traces, ToDoubleFunction<Summary> figureOf) {
        return traces.stream()
                .map(trace -> trace.solved().summary())
                .mapToDouble(figureOf)
                .toArray();
    }

    private static double[] at(double[] all, int[] places) {
        return Arrays.stream(places).mapToDouble(i -> all[i]).toArray();
    }

    static String notes(Figure figure) {
        Predicate<Trace> endless =
                trace -> Double.isInfinite(trace.computed().bounds().width());
        Predicate<Trace> noMean = trace -> Double.isNaN(trace.solved().summary().mean());
        Predicate<Trace> noSd = trace -> Double.isNaN(trace.solved().summary().sd());
        Predicate<Trace> charted = SpreadChart::isCharted;
        return Naming.joined(
                " ",
                Naming.sentence("Rare results have no limit for ", figure.namesOf(charted.and(endless))),
                Naming.sentence("No mean can be given for ", figure.namesOf(charted.and(noMean))),
                Naming.sentence("No standard deviation can be given for ", figure.namesOf(charted.and(noSd))),
                Naming.sentence("Left out for giving text, lists or nothing: ", figure.namesOf(charted.negate())));
    }

    @Override
    public String wordsAt(Spot spot) {
        return readout(figure, spot);
    }

    /** The figures of the series under the pointer. */
    public static String readout(Figure figure, Spot spot) {
        List<Trace> traces = charted(figure);
        if (traces.isEmpty()) {
            return "";
        }
        Trace trace = traces.get(Math.clamp(Math.round(spot.value()), 0, traces.size() - 1));
        Summary summary = trace.solved().summary();
        return trace.name() + " (" + trace.solved().answer().methodInWords() + ")\nMean: "
                + words(trace.solved().mean())
                + "\nStandard deviation: " + words(summary.sd()) + "\n5% to 95%: "
                + words(summary.percentiles().get(LOW)) + " to "
                + words(summary.percentiles().get(HIGH)) + "\nRange: " + summary.range();
    }

    private static String words(double value) {
        return Double.isNaN(value) ? "none can be given" : Numerals.significant(value, 5);
    }
}
