package org.luckbench.chart;

import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.analysis.Sample;
import org.luckbench.probability.Distribution;

/** Many series as a heat map: a row for each, with its name before it and one figure after it. */
record SeriesMap(Figure figure, List<Trace> traces, Columns columns, Shades shades) {
    private static final double WIDEST_NAME = 150;
    private static final double FIGURES = 62;
    private static final double LABEL_HEIGHT = 9.5;
    private static final Font SMALL = Theme.TEXT.deriveFont(10f);
    /** A row this high has room for a second strip. */
    private static final double SPLIT_HEIGHT = 9;

    private static final double AXES_HEIGHT = 26;
    /** Whether simulated shares get a strip along the foot of each row, in a map about this high. */
    boolean isSplit(double height) {
        return (height - AXES_HEIGHT) / traces.size() >= SPLIT_HEIGHT;
    }

    List<Drawing.Panel> draw(Graphics2D g, Page page, boolean split, Function<Trace, String> beside) {
        FontMetrics metrics = g.getFontMetrics(SMALL);
        // From every series, so that the two charts stay in line.
        double names = Math.clamp(
                12
                        + figure.rows().stream()
                                .mapToInt(trace -> metrics.stringWidth(trace.name()))
                                .max()
                                .orElse(0),
                48,
                WIDEST_NAME);
        List<Drawing.Panel> panels = page.charts(1, (_, width, _) -> {
            NumberAxis down = Scales.named(1, traces.size(), traces.size(), _ -> "");
            down.setInverted(true);
            Plot plot =
                    new Plot(columns.axis(g.getFontMetrics(Theme.TEXT), width - names - FIGURES), down, figure.theme());
            plot.indent(names);
            plot.xy().setRangeGridlinesVisible(false);
            plot.xy().setInsets(new RectangleInsets(6, 0, 0, FIGURES));
            return plot.chart("");
        });
        for (Drawing.Panel panel : panels) {
            fill(g, panel, split);
            label(g, panel, names, beside);
            if (!split && columns.labels().isEmpty()) {
                markAverages(g, panel);
            }
        }
        return panels;
    }
    /** As one stretched picture, which is far quicker than tens of thousands of boxes. */
    private void fill(Graphics2D g, Drawing.Panel panel, boolean split) {
        int strips = split ? 3 : 1;
        BufferedImage cells = new BufferedImage(columns.count(), strips * traces.size(), BufferedImage.TYPE_INT_ARGB);
        for (int row = 0; row < traces.size(); row++) {
            Trace trace = traces.get(row);
            int[] computed = pixels(trace, trace.exact());
            for (int strip = 0; strip < strips; strip++) {
                int[] line = strip == 2
                        ? trace.sample()
                                .map(sample -> pixels(trace, sample.shares()))
                                .orElse(computed)
                        : computed;
                cells.setRGB(0, row * strips + strip, line.length, 1, line, 0, line.length);
            }
        }
        Rectangle2D area = panel.area();
        double left = panel.placeOf(columns.start());
        double width = panel.placeOf(columns.end()) - left;
        Graphics2D stretched = (Graphics2D) g.create();
        stretched.setRenderingHint(
                RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_NEAREST_NEIGHBOR);
        stretched.drawImage(
                cells,
                new AffineTransform(
                        width / cells.getWidth(), 0, 0, area.getHeight() / cells.getHeight(), left, area.getY()),
                null);
        stretched.setColor(figure.theme().background());
        for (int row = 1; row < traces.size() && area.getHeight() / traces.size() >= 7; row++) {
            stretched.fill(new Rectangle2D.Double(left, Math.rint(panel.levelOf(row + 0.5)) - 1, width + 1, 1));
        }
        stretched.dispose();
    }

    private int[] pixels(Trace trace, Distribution distribution) {
        double opacity = trace.role() == Trace.Role.LIVE ? 1 : 0.3;
        return Arrays.stream(columns.chances(distribution))
                .mapToInt(chance -> Theme.faded(shades.of(chance), opacity).getRGB())
                .toArray();
    }

    private void label(Graphics2D g, Drawing.Panel panel, double names, Function<Trace, String> beside) {
        Rectangle2D area = panel.area();
        int step = Crowd.labelStep(LABEL_HEIGHT, area.getHeight() / traces.size());
        g.setFont(SMALL);
        g.setStroke(Plot.THIN);
        for (int row = 0; row < traces.size(); row += step) {
            Trace trace = traces.get(row);
            double y = panel.levelOf(row + 1);
            g.setColor(figure.theme().text());
            Lettering.draw(g, trace.name(g.getFontMetrics(), names - 9), area.getX() - 7, y, 1);
            g.setColor(figure.theme().muted());
            Lettering.draw(g, beside.apply(trace), area.getMaxX() + 7, y, 0);
            if (step > 1) {
                g.draw(new Line2D.Double(area.getX() - 4, y, area.getX() - 1, y));
                g.draw(new Line2D.Double(area.getMaxX() + 1, y, area.getMaxX() + 4, y));
            }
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
