package org.luckbench.chart;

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
final class Keys {
    private static final java.awt.Shape DASH = new Line2D.Double(-7, 0, 7, 0);

    private Keys() {}

    static List<LegendItem> series(List<Trace> traces, Theme theme, boolean withSettings) {
        return traces.stream()
                .map(trace -> {
                    String settings = withSettings
                                    && !trace.isGhost()
                                    && !trace.series().sliders().isEmpty()
                            ? " (" + trace.series().settingsInWords() + ")"
                            : "";
                    return trace.isGhost()
                            ? line(trace.name(), trace.colour(theme), Plot.DASHED)
                            : dot(trace.name() + settings, trace.colour(theme));
                })
                .toList();
    }

    /** What the line is called: never exact while it shows a gridded answer. */
    static String computed(List<Trace> traces) {
        List<Method> methods = traces.stream()
                .map(trace -> trace.exact().method())
                .distinct()
                .sorted()
                .toList();
        return methods.stream().map(Method::label).collect(Collectors.joining(" or "));
    }

    static LegendItem line(String label, Color colour, Stroke stroke) {
        return new LegendItem(label, null, null, null, DASH, stroke, colour);
    }

    static LegendItem dot(String label, Color colour) {
        return new LegendItem(label, null, null, null, new Ellipse2D.Double(-4.5, -4.5, 9, 9), colour);
    }

    static LegendItem ring(String label, Theme theme) {
        return new LegendItem(
                label,
                null,
                null,
                null,
                new Ellipse2D.Double(-2.5, -2.5, 5, 5),
                theme.background(),
                Plot.THIN,
                theme.muted());
    }

    static LegendItem box(String label, Color colour) {
        return new LegendItem(label, null, null, null, new Rectangle2D.Double(-5, -5, 10, 10), colour);
    }
}
