package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.luckbench.analysis.Categories;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** A bar for each text or item, with its label before it and its computed chance after it. */
record LabelledBars(Figure figure, RowPanels layout) {
    private static final double BAR_HEIGHT = 13;
    private static final double FIGURE_WIDTH = 78;
    private static final double FILLED = 0.86;

    List<Drawing.Panel> draw(Graphics2D g) {
        List<List<Trace>> groups = figure.panels(figure.traces());
        int seats =
                groups.stream().mapToInt(group -> seated(group).size()).max().orElse(1);
        IdentityHashMap<Trace, double[]> computed = new IdentityHashMap<>();
        groups.forEach(group -> group.forEach(trace -> computed.put(trace, rows().chances(trace.exact()))));
        List<Drawing.Panel> panels = layout.draw(
                groups.size(),
                groups.size() == 1,
                figure.view().sideBySide(),
                seats * BAR_HEIGHT + 2,
                seats * 22 + 22,
                stretch -> chart(groups.get(stretch.group()), computed, stretch));
        for (int i = 0; i < panels.size(); i++) {
            writeChances(g, panels.get(i), seated(groups.get(i % groups.size())), computed);
        }
        return panels;
    }

    private Categories rows() {
        return figure.axes().labels().orElseThrow();
    }

    /** A ghost shares the bar of its series. */
    private static List<Trace> seated(List<Trace> traces) {
        List<Trace> solid = traces.stream().filter(trace -> !trace.isGhost()).toList();
        return solid.isEmpty() ? traces : solid;
    }

    private static double shift(int seat, int seats) {
        return (seat - (seats - 1) / 2.0) * FILLED / seats;
    }

    private JFreeChart chart(List<Trace> traces, IdentityHashMap<Trace, double[]> computed, RowPanels.Stretch stretch) {
        double length = stretch.width() - stretch.labels() - FIGURE_WIDTH;
        Plot plot = Plot.ofRows(
                stretch.axis(),
                figure.view().logScale()
                        ? Scales.logChances(figure.axes(), length, 52)
                        : Scales.percentsAlong(figure.axes().top(), length),
                stretch.labels(),
                FIGURE_WIDTH,
                figure.theme());
        List<Integer> seats =
                seated(traces).stream().map(trace -> trace.series().id()).toList();
        double slot = FILLED / seats.size();
        UnaryOperator<double[]> part = all -> Arrays.copyOfRange(all, stretch.first(), stretch.last() + 1);
        for (Trace trace : traces) {
            double shift = shift(Math.max(0, seats.indexOf(trace.series().id())), seats.size());
            double[] xs = IntStream.rangeClosed(stretch.first(), stretch.last())
                    .mapToDouble(row -> row + shift)
                    .toArray();
            double[] exact = part.apply(Objects.requireNonNull(computed.get(trace)));
            Color colour = trace.colour(figure.theme());
            BandBoxes.draw(
                    plot,
                    trace,
                    xs,
                    slot * 0.94,
                    exact,
                    Theme.faded(colour, figure.theme().bandOpacity()));
            if (!trace.isGhost()) {
                // The stem keeps a rare drop in sight before it has ever been rolled.
                plot.boxes(
                        trace.name() + " stem",
                        xs,
                        slot * (trace.sample().isPresent() ? 0.1 : 0.66),
                        new double[xs.length],
                        exact,
                        Theme.faded(colour, 0.4));
            }
            trace.sample()
                    .ifPresent(sample -> plot.boxes(
                            trace.name() + " simulated",
                            xs,
                            slot * 0.66,
                            new double[xs.length],
                            part.apply(rows().chances(sample.shares())),
                            Theme.faded(colour, 0.55)));
            plot.caps(
                    trace.name() + " computed",
                    xs,
                    slot * 0.94,
                    exact,
                    colour,
                    trace.isGhost() ? Plot.DASHED : Plot.LINE);
        }
        return plot.chart(figure.view().sideBySide() ? traces.getFirst().name() : "");
    }

    private void writeChances(
            Graphics2D g, Drawing.Panel panel, List<Trace> traces, IdentityHashMap<Trace, double[]> computed) {
        g.setFont(Theme.TEXT);
        for (int seat = 0; seat < traces.size(); seat++) {
            Trace trace = traces.get(seat);
            double[] chances = Objects.requireNonNull(computed.get(trace));
            g.setColor(
                    traces.size() == 1 && trace.role() == Trace.Role.LIVE
                            ? figure.theme().text()
                            : trace.colour(figure.theme()));
            for (int row = panel.firstRow(); row <= panel.lastRow(); row++) {
                double percent = 100 * chances[row];
                String words = percent > 0 && percent < 1e-5
                        ? String.format(Locale.ROOT, "%.2e%%", percent).replace("e-0", "e-")
                        : percent < 0.1
                                ? Numerals.significant(percent, percent < 1e-3 ? 2 : 3) + "%"
                                : Numerals.percent(chances[row]);
                Lettering.draw(
                        g,
                        (trace.exact().method() == Method.EXACT ? "" : "≈") + words,
                        panel.area().getMaxX() + 6,
                        panel.heightOf(row + shift(seat, traces.size())),
                        0);
            }
        }
    }
}
