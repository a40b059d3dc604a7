package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Numbers;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;

/**
 * The chance of at least, or at most, each value, and each series' chance at the threshold.
 *
 * @param headed whether it writes its own heading; if not, the corner is left free for a menu
 * @param namesSeries for one that has no histogram above it
 */
public record Cumulative(Figure figure, boolean headed, boolean namesSeries) implements Drawing {
    /** The strip along the top, for the heading and the threshold's pill. */
    public static final double HEAD = 24;

    private static final int LINE_POINTS = 320;
    private static final double PIXELS_A_DOT = 18;
    private static final double TOP = 1.03;

    /** Any lower, and the lines need the room of the axis title more. */
    private static final double LOWEST_TITLED = 100;

    public Cumulative {
        figure = figure.withoutHiddenRolls();
    }

    public Cumulative(Figure figure, boolean headed) {
        this(figure, headed, false);
    }

    public static String heading(Figure figure) {
        if (figure.canRankTexts()) {
            return "Chance of this" + new RankedTexts(figure).orBeyond();
        }
        return "Chance of " + (figure.view().atLeast() ? "at least" : "at most");
    }

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        if (figure.numeric().isEmpty() && !figure.canRankTexts()) {
            return figure.isAllText()
                    ? page.message("Pools and lists have no order, so there is no at least or at most.")
                    : List.of();
        }
        page.skip(HEAD);
        if (headed) {
            g.setFont(Typeface.AXIS_TITLE);
            g.setColor(figure.theme().muted());
            Lettering.draw(g, heading(figure), area.getX(), area.getY() + HEAD / 2, 0);
        }
        if (figure.canRankTexts()) {
            return new RankedTexts(figure).draw(g, page, namesSeries);
        }
        boolean crowded = figure.isCrowded() && !figure.numericRows().isEmpty();
        List<List<Trace>> groups = figure.panels(figure.numeric());
        List<Panel> panels = crowded ? crowded(g, page) : lined(g, page, groups, area.getY());
        ThresholdMarks threshold = new ThresholdMarks(figure, g, panels);
        threshold.withPillsFrom(area.getY());
        for (int i = 0; i < panels.size() && !crowded; i++) {
            threshold.writeChances(panels.get(i), Trace.solid(groups.get(i)));
        }
        return panels;
    }

    private List<Panel> crowded(Graphics2D g, Page page) {
        Bounds span = Readout.between(figure);
        Function<Trace, String> beside = trace -> trace.marked(Lettering.brief(trace.chanceIn(span), 3) + "%");
        String besideIs = " On the right: " + Readout.span(figure, span.low(), span.high()) + ".";
        return new ManySeries(
                        figure, figure.numericRows(), ChanceColumns.cumulative(figure), Shades.even(figure.theme()))
                .draw(g, page, new Words(figure).across(), besideIs, beside);
    }

    private List<Panel> lined(Graphics2D g, Page page, List<List<Trace>> groups, double top) {
        BiConsumer<Graphics2D, Panel> shade = ThresholdMarks.shadeFrom(figure, top);
        if (!namesSeries || figure.view().sideBySide()) {
            return page.charts(
                    groups.size(),
                    (i, width, height) ->
                            plot(groups.get(i), width, height).over(shade).chart(figure.titleOf(groups.get(i))));
        }
        Plot plot = plot(groups.getFirst(), page.width(), page.heightLeft()).over(shade);
        Nameplates plates = new Nameplates(plot, page.width(), page.heightLeft());
        ThresholdMarks.edges(figure).forEach(x -> plates.avoiding(x, 80));
        plates.nameOrList(
                groups.getFirst().stream().map(this::lineOf).toList(), g.getFontMetrics(Typeface.HEADING), page);
        return page.charts(1, (_, _, _) -> plot.chart(""));
    }

    private Plot plot(List<Trace> traces, double width, double height) {
        Plot plot = new Plot(figure.across(width), Scales.percents(TOP, height), figure.theme());
        for (Trace trace : traces.reversed()) {
            Nameplates.Line line = lineOf(trace);
            Marks marks = new Marks(plot, trace, line.xs(), line.ys());
            if (figure.showsBandOf(trace)) {
                marks.band(0, 1);
                addRolls(marks, width);
            }
            marks.line(line.xs(), line.ys(), 2);
        }
        return plot.across(height < LOWEST_TITLED ? "" : new Words(figure).across());
    }

    private void addRolls(Marks marks, double width) {
        marks.trace().sample().ifPresent(sample -> {
            double[] xs = across((int) Math.max(2, width / PIXELS_A_DOT))
                    .map(figure.axes().bins()::snap)
                    .distinct()
                    .toArray();
            double[] ys = Arrays.stream(xs).map(x -> chance(sample.shares(), x)).toArray();
            marks.plot().dots(marks.trace().name() + " simulated", xs, ys, marks.faded(0.6), 5, true);
        });
    }

    private Nameplates.Line lineOf(Trace trace) {
        Bins bins = figure.axes().bins();
        // Outcomes a step apart are drawn as treads centred on them, in line with the histogram's bars.
        boolean treads = bins.areSingle() && !trace.computed().hasCurve();
        double[] xs = treads
                ? IntStream.range(0, 2 * bins.count())
                        .mapToDouble(i -> bins.edge((i + 1) / 2))
                        .toArray()
                : across(LINE_POINTS).toArray();
        double[] ys = new double[xs.length];
        Arrays.setAll(ys, i -> chance(trace.computed(), treads ? bins.centre(i / 2) : xs[i]));
        return trace.line(figure.theme(), xs, ys);
    }

    /** Evenly from one end of the axis to the other. */
    private DoubleStream across(int steps) {
        Bins bins = figure.axes().bins();
        return IntStream.rangeClosed(0, steps).mapToDouble(i -> bins.start() + (bins.end() - bins.start()) * i / steps);
    }

    private double chance(Distribution distribution, double x) {
        return figure.view().atLeast() ? Numbers.atLeast(distribution, x) : distribution.atMost(x);
    }
}
