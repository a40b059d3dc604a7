package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jfree.chart.JFreeChart;

/** Many series side by side, each a small chart with no axes of its own. */
record Tiles(Figure figure, List<Trace> traces, ChanceColumns columns) {
    private static final double NARROWEST = 62;
    private static final double LOWEST = 27;
    private static final double NAME_HEIGHT = 12;
    private static final double GAP = 8;

    boolean fit(double width, double height) {
        return traces.size() <= Math.floor(width / NARROWEST) * Math.floor(height / LOWEST);
    }
    /** What the missing axes would have said. */
    String scale() {
        return "Each chart runs from " + columns.span()
                + (columns.atLeast().isPresent() ? ", and up to 100%." : ", and up to its own peak.");
    }

    List<Drawing.Panel> draw(Graphics2D g, Rectangle2D area) {
        // The number of rows that leaves each chart farthest from being too small.
        int rows = IntStream.rangeClosed(1, traces.size())
                .boxed()
                .max(Comparator.comparingDouble(count -> Math.min(
                        area.getWidth() / Math.ceilDiv(traces.size(), count) / NARROWEST,
                        area.getHeight() / count / LOWEST)))
                .orElseThrow();
        int across = Math.ceilDiv(traces.size(), rows);
        double width = area.getWidth() / across;
        double height = area.getHeight() / rows;
        JFreeChart axes = new Plot(
                        Scales.values(columns.start(), columns.end(), width),
                        Scales.percents(1, height),
                        figure.theme())
                .chart("");
        List<Drawing.Panel> panels = new ArrayList<>();
        g.setFont(Typeface.SMALL);
        for (int i = 0; i < traces.size() && height > NAME_HEIGHT + 4; i++) {
            int row = i / across;
            Rectangle2D tile = new Rectangle2D.Double(
                    area.getX() + i % across * width,
                    area.getY() + row * height + NAME_HEIGHT,
                    width - GAP,
                    height - NAME_HEIGHT - 3);
            draw(g, traces.get(i), tile);
            panels.add(new Drawing.Panel(tile, axes, i + 1));
        }
        return panels;
    }

    private void draw(Graphics2D g, Trace trace, Rectangle2D tile) {
        Theme theme = figure.theme();
        g.setColor(theme.text());
        Lettering.draw(
                g, trace.name(g.getFontMetrics(), tile.getWidth()), tile.getX(), tile.getY() - NAME_HEIGHT / 2, 0);
        g.setColor(Theme.faded(theme.grid(), 0.45));
        g.fill(tile);
        double[] computed = columns.chances(trace.computed());
        double top = columns.atLeast().isPresent()
                ? 1
                : Math.max(1e-300, Arrays.stream(computed).max().orElse(1)) * 1.1;
        trace.sample().ifPresent(sample -> {
            g.setColor(Theme.faded(trace.colour(theme), 0.4));
            g.fill(outline(columns.chances(sample.shares()), top, tile));
        });
        g.setColor(trace.colour(theme));
        g.setStroke(Plot.THIN);
        g.draw(outline(computed, top, tile));
    }

    private Path2D outline(double[] chances, double top, Rectangle2D tile) {
        double least = figure.axes().least();
        boolean log = figure.view().logScale() && columns.atLeast().isEmpty() && top > least;
        double width = tile.getWidth() / chances.length;
        Path2D path = new Path2D.Double();
        path.moveTo(tile.getX(), tile.getMaxY());
        for (int i = 0; i < chances.length; i++) {
            double share =
                    log ? Math.log(Math.max(least, chances[i]) / least) / Math.log(top / least) : chances[i] / top;
            double y = tile.getMaxY() - tile.getHeight() * Math.clamp(share, 0, 1);
            if (width >= 2) {
                path.lineTo(tile.getX() + i * width, y);
                path.lineTo(tile.getX() + (i + 1) * width, y);
            } else {
                path.lineTo(tile.getX() + (i + 0.5) * width, y);
            }
        }
        path.lineTo(tile.getMaxX(), tile.getMaxY());
        return path;
    }
}
