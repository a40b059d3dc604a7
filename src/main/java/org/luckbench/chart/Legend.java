package org.luckbench.chart;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Stroke;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Collectors;
import org.jfree.chart.LegendItem;
import org.luckbench.probability.Method;

/** The entries of legends. */
final class Legend {
    private static final java.awt.Shape DASH = new Line2D.Double(-7, 0, 7, 0);

    private Legend() {}

    static List<LegendItem> series(List<Trace> traces, Theme theme) {
        return traces.stream()
                .map(trace -> of(trace.name(), trace.colour(theme), trace.look()))
                .toList();
    }

    /** For a chart that has no lines but those of ghosts. */
    static List<LegendItem> bars(List<Trace> traces, Theme theme) {
        return traces.stream()
                .map(trace -> trace.isGhost()
                        ? of(trace.name(), trace.colour(theme), trace.look())
                        : box(trace.plate(), trace.colour(theme)))
                .toList();
    }

    static LegendItem of(String label, Color colour, Look look) {
        if (look.equals(Look.GHOST)) {
            return line(label, colour, Plot.DASHED);
        }
        return new LegendItem(
                label,
                null,
                null,
                null,
                true,
                look.marker().shape(7),
                true,
                colour,
                false,
                colour,
                Plot.THIN,
                true,
                new Line2D.Double(-14, 0, 14, 0),
                look.stroke(2),
                colour);
    }

    /** What the line is called: never exact while it shows a gridded answer. */
    static String computed(List<Trace> traces) {
        return traces.stream()
                .map(trace -> trace.computed().method())
                .distinct()
                .sorted()
                .map(Method::label)
                .collect(Collectors.joining(" or "));
    }

    static LegendItem line(String label, Color colour, Stroke stroke) {
        return new LegendItem(label, null, null, null, DASH, stroke, colour);
    }

    static LegendItem dot(String label, Color colour) {
        return dot(label, colour, 9);
    }

    static LegendItem dot(String label, Color colour, double size) {
        return new LegendItem(label, null, null, null, circle(size), colour);
    }

    static LegendItem ring(String label, Theme theme) {
        return ring(label, theme, theme.muted(), 5, 1);
    }

    static LegendItem ring(String label, Theme theme, Color colour, double size, float rim) {
        return new LegendItem(label, null, null, null, circle(size), theme.background(), new BasicStroke(rim), colour);
    }

    private static Ellipse2D circle(double size) {
        return new Ellipse2D.Double(-size / 2, -size / 2, size, size);
    }

    static LegendItem box(String label, Color colour) {
        return new LegendItem(label, null, null, null, new Rectangle2D.Double(-5, -5, 10, 10), colour);
    }
}
