package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.analysis.Sample;

/** Many series as a heat map: a row for each, with its name before it and one figure after it. */
record SeriesMap(Figure figure, List<Trace> traces, ChanceColumns columns, Shades shades) {
    private static final double WIDEST_NAME = 150;
    private static final double FIGURES = 62;
    private static final double LABEL_HEIGHT = 9.5;

    /** A row this high has room for a second strip. */
    private static final double SPLIT_HEIGHT = 9;

    private static final double AXES_HEIGHT = 26;
    /** Whether simulated shares get a strip along the foot of each row, in a map about this high. */
    boolean isSplit(double height) {
        return (height - AXES_HEIGHT) / traces.size() >= SPLIT_HEIGHT;
    }

    List<Drawing.Panel> draw(Graphics2D g, Page page, String across, boolean split, Function<Trace, String> beside) {
        // From every series, so that the two charts stay in line.
        int widest = Lettering.widest(figure.rows().stream().map(Trace::name), g.getFontMetrics(Typeface.SMALL));
        double names = Math.clamp(12 + widest, 48, WIDEST_NAME);
        List<Drawing.Panel> panels = page.charts(1, (_, width, _) -> {
            NumberAxis down = Scales.named(1, traces.size(), traces.size(), _ -> "");
            down.setInverted(true);
            Plot plot = new Plot(
                    columns.axis(g.getFontMetrics(Typeface.TEXT), width - names - FIGURES), down, figure.theme());
            plot.indent(names);
            plot.xy().setRangeGridlinesVisible(false);
            plot.xy().setInsets(new RectangleInsets(6, 0, 0, FIGURES));
            return plot.across(across).chart("");
        });
        for (Drawing.Panel panel : panels) {
            fill(g, panel, split);
            label(g, panel.area(), names, beside);
            if (!split && columns.labels().isEmpty()) {
                markAverages(g, panel);
            }
        }
        return panels;
    }

    private void fill(Graphics2D g, Drawing.Panel panel, boolean split) {
        List<double[]> strips = new ArrayList<>();
        for (Trace trace : traces) {
            double[] computed = columns.chances(trace.computed());
            strips.add(computed);
            if (split) {
                strips.add(computed);
                strips.add(trace.sample()
                        .map(sample -> columns.chances(sample.shares()))
                        .orElse(computed));
            }
        }
        Rectangle2D area = panel.area();
        double left = panel.placeOf(columns.start());
        double width = panel.placeOf(columns.end()) - left;
        new HeatMap(
                        g,
                        new Rectangle2D.Double(left, area.getY(), width, area.getHeight()),
                        strips.size(),
                        columns.count())
                .flood((strip, column) -> Theme.faded(
                        shades.of(strips.get(strip)[column]),
                        traces.get(split ? strip / 3 : strip).role() == Trace.Role.LIVE ? 1 : 0.3));
        g.setColor(figure.theme().background());
        for (int row = 1; row < traces.size() && area.getHeight() / traces.size() >= 7; row++) {
            g.fill(new Rectangle2D.Double(left, Math.rint(panel.levelOf(row + 0.5)) - 1, width + 1, 1));
        }
    }

    private void label(Graphics2D g, Rectangle2D area, double names, Function<Trace, String> beside) {
        HeatMap map = new HeatMap(g, area, traces.size(), 1);
        int step = Crowd.labelStep(LABEL_HEIGHT, map.cellHeight());
        g.setFont(Typeface.SMALL);
        g.setColor(figure.theme().text());
        map.label(row -> traces.get(row).name(g.getFontMetrics(), names - 9), -7, step);
        g.setColor(figure.theme().muted());
        map.label(row -> beside.apply(traces.get(row)), 7, step);
        g.setStroke(Plot.THIN);
        for (int row = 0; row < traces.size() && step > 1; row += step) {
            g.draw(new Line2D.Double(area.getX() - 4, map.y(row), area.getX() - 1, map.y(row)));
            g.draw(new Line2D.Double(area.getMaxX() + 1, map.y(row), area.getMaxX() + 4, map.y(row)));
        }
    }

    private void markAverages(Graphics2D g, Drawing.Panel panel) {
        double pitch = panel.area().getHeight() / traces.size();
        double size = Math.clamp(pitch, 3, 4.5);
        // Dots that touch would hide the peaks beneath them.
        int step = Crowd.labelStep(size + 1, pitch);
        g.setColor(averageColour(figure.theme()));
        for (int row = 0; row < traces.size(); row += step) {
            double mean = traces.get(row).sample().map(Sample::mean).orElse(Double.NaN);
            if (mean >= columns.start() && mean <= columns.end()) {
                g.fill(new Ellipse2D.Double(
                        panel.placeOf(mean) - size / 2, panel.levelOf(row + 1) - size / 2, size, size));
            }
        }
    }

    static Color averageColour(Theme theme) {
        return theme.series("#e8590c");
    }
}
