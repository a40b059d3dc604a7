package org.luckbench.chart;

import java.awt.Graphics2D;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;

/** A bar for each text or item, with its label before it and its computed chance after it. */
record LabelledBars(Figure figure, RowPanels layout, BiFunction<Trace, Distribution, double[]> chancesOf) {
    private static final double BAR_HEIGHT = 13;
    private static final double FIGURE_WIDTH = 84;
    private static final double THICKEST_BAR = 110;
    private static final double FILLED = 0.86;

    private static final double ROOM_BESIDE_LOOT = 300;
    private static final double LOOT_ROW_GAP = 10;
    private static final double TALLEST_LOOT_BAR = 60;

    LabelledBars(Figure figure, RowPanels layout) {
        this(figure, layout, (_, distribution) -> figure.chances(distribution));
    }

    List<Drawing.Panel> draw(Graphics2D g) {
        List<List<Trace>> groups = figure.panels(figure.traces());
        int seats =
                groups.stream().mapToInt(group -> seated(group).size()).max().orElse(1);
        // Once for all the stretches of rows.
        IdentityHashMap<Distribution, double[]> known = new IdentityHashMap<>();
        BiFunction<Trace, Distribution, double[]> chances =
                (trace, distribution) -> known.computeIfAbsent(distribution, one -> chancesOf.apply(trace, one));
        LootColumns loot = LootColumns.within(layout.page().width() / groups.size() - ROOM_BESIDE_LOOT, figure);
        double top = 0;
        if (!loot.isEmpty()) {
            top = layout.page().take(0).getY();
            layout.page().skip(LootColumns.HEAD);
            layout.page().keepTo(40 + figure.axes().labels().orElseThrow().count() * seats * TALLEST_LOOT_BAR);
        }
        List<Drawing.Panel> panels = layout.draw(
                groups.size(),
                groups.size() == 1 && loot.isEmpty(),
                figure.view().sideBySide(),
                seats * BAR_HEIGHT + (loot.isEmpty() ? 2 : LOOT_ROW_GAP),
                stretch -> chart(groups.get(stretch.group()), chances, stretch, FIGURE_WIDTH + loot.width()));
        for (int i = 0; i < panels.size(); i++) {
            if (!loot.isEmpty()) {
                frame(g, panels.get(i), loot, top);
            }
            writeChances(g, panels.get(i), seated(groups.get(i % groups.size())), chances, loot);
        }
        return panels;
    }

    private static void frame(Graphics2D g, Drawing.Panel panel, LootColumns loot, double top) {
        double left = panel.area().getMaxX() + FIGURE_WIDTH;
        loot.drawHeadings(g, left, top);
        for (int row = panel.firstRow(); row <= panel.lastRow(); row++) {
            loot.rule(g, panel.area().getX(), left + loot.width(), panel.heightOf(row - 0.5));
        }
    }

    /** A ghost shares the bar of its series. */
    private static List<Trace> seated(List<Trace> traces) {
        List<Trace> solid = Trace.solid(traces);
        return solid.isEmpty() ? traces : solid;
    }

    /** The share of a row that each of its bars takes. */
    private static double slot(int seats, double rowHeight) {
        // Between tall rows, a wider gap shows which bars belong together.
        return Math.min((rowHeight > 40 * seats ? 0.74 : FILLED) / seats, THICKEST_BAR / rowHeight);
    }

    private static double shift(int seat, int seats, double rowHeight) {
        return (seat - (seats - 1) / 2.0) * slot(seats, rowHeight);
    }

    /** How far down the middle of a bar is. */
    static double heightOf(Drawing.Panel panel, double row, int seat, int seats) {
        return panel.heightOf(row + shift(seat, seats, rowHeight(panel)));
    }

    private static double rowHeight(Drawing.Panel panel) {
        return panel.heightOf(1) - panel.heightOf(0);
    }

    private JFreeChart chart(
            List<Trace> traces,
            BiFunction<Trace, Distribution, double[]> chances,
            RowPanels.Stretch stretch,
            double margin) {
        double length = stretch.width() - stretch.labels() - margin;
        Plot plot = Plot.ofRows(
                stretch.axis(),
                figure.view().logScale()
                        ? Scales.logChances(figure.axes(), length, 52)
                        : Scales.percentsAlong(figure.axes().top(), length),
                stretch.labels(),
                margin,
                figure.theme());
        List<Trace> seats = seated(traces);
        double slot = slot(seats.size(), stretch.rowHeight());
        for (Trace trace : traces) {
            Function<Distribution, double[]> part = distribution -> Arrays.stream(
                            chances.apply(trace, distribution), stretch.first(), stretch.last() + 1)
                    .map(chance -> Double.isNaN(chance) ? 0 : chance)
                    .toArray();
            double shift = shift(trace.seatAmong(seats), seats.size(), stretch.rowHeight());
            double[] xs = IntStream.rangeClosed(stretch.first(), stretch.last())
                    .mapToDouble(row -> row + shift)
                    .toArray();
            Marks marks = new Marks(plot, trace, xs, part.apply(trace.computed()));
            marks.simulated(part, slot * 0.94, figure.theme().barOpacity());
            if (figure.showsBandOf(trace)) {
                // A hairline beside the solid bar, so that it is not taken for a third one.
                double[] beside = Arrays.stream(xs).map(x -> x + slot * 0.32).toArray();
                new Marks(plot, trace, beside, marks.computed()).band(Math.min(slot * 0.2, 3 / stretch.rowHeight()), 3);
            }
            if (trace.isGhost()) {
                marks.caps(slot * 0.94);
            } else {
                double thickness = trace.sample().isPresent() ? 0.36 : 0.7;
                plot.bars(trace.name() + " computed", xs, slot * thickness, marks.computed(), marks.faded(1));
            }
        }
        return plot.chart(figure.titleOf(traces));
    }

    private void writeChances(
            Graphics2D g,
            Drawing.Panel panel,
            List<Trace> traces,
            BiFunction<Trace, Distribution, double[]> known,
            LootColumns loot) {
        g.setFont(RowPanels.fontFor(rowHeight(panel) / Math.max(1, traces.size() / 3.0)));
        for (int seat = 0; seat < traces.size(); seat++) {
            Trace trace = traces.get(seat);
            double[] chances = known.apply(trace, trace.computed());
            g.setColor(
                    traces.size() == 1 && trace.role() == Trace.Role.LIVE
                            ? figure.theme().text()
                            : figure.theme().ink(trace.colour(figure.theme())));
            for (int row = panel.firstRow(); row <= panel.lastRow(); row++) {
                double y = heightOf(panel, row, seat, traces.size());
                String chance = Double.isNaN(chances[row]) ? "–" : trace.marked(percent(chances[row]));
                if (loot.isEmpty()) {
                    Lettering.draw(g, chance, panel.area().getMaxX() + 6, y, 0);
                } else {
                    double left = panel.area().getMaxX() + FIGURE_WIDTH;
                    Lettering.draw(g, chance, left, y, 1);
                    loot.drawRow(g, trace, figure.axes().labels().orElseThrow().label(row), left, y);
                }
            }
        }
    }

    /** Short enough for the margin, however rare. */
    static String percent(double chance) {
        double percent = 100 * chance;
        if (percent > 0 && percent < 1e-5) {
            return String.format(Locale.ROOT, "%.2e%%", percent).replace("e-0", "e-");
        }
        return percent < 0.1 ? Numerals.significant(percent, percent < 1e-3 ? 2 : 3) + "%" : Numerals.percent(chance);
    }
}
