package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.document.Setting;
import org.luckbench.probability.Bounds;

/** The threshold on a chart's panels: its line and shade, its pill, and each series' chance at it. */
public final class ThresholdMarks {
    /** The corner that the cumulative chart's heading takes. */
    private static final double HEADING_WIDTH = 140;

    private static final double PILL_HEIGHT = 19;
    private static final double LINE_HEIGHT = 14;

    private final Figure figure;
    private final Graphics2D g;
    private final List<Drawing.Panel> panels;
    private final Bounds span;

    ThresholdMarks(Figure figure, Graphics2D g, List<Drawing.Panel> panels) {
        this.figure = figure;
        this.g = g;
        this.panels = figure.view().get(Setting.SHOW_THRESHOLD) ? panels : List.of();
        span = Readout.between(figure);
    }

    /** Where a threshold's line stands: between the last outcome that is out and the first that is in. */
    public static double edgeOf(Figure figure, int handle) {
        List<Double> handles = figure.thresholds();
        double value = handles.get(handle);
        double other = handles.get(handles.size() - 1 - handle);
        boolean lower =
                handles.size() == 1 ? figure.view().atLeast() : value < other || (value == other && handle == 0);
        return value + (lower ? -0.5 : 0.5) * figure.axes().bins().grain();
    }

    /** Of the lines that are shown. */
    static Stream<Double> edges(Figure figure) {
        return Stream.of(0, 1)
                .limit(
                        figure.view().get(Setting.SHOW_THRESHOLD)
                                ? figure.thresholds().size()
                                : 0)
                .map(handle -> edgeOf(figure, handle));
    }

    /** Whether the two charts are one above the other on one axis, with nothing between them. */
    private static boolean runsThrough(Figure figure) {
        return !figure.isCrowded()
                && !figure.view().sideBySide()
                && figure.axes().labels().isEmpty();
    }

    /** A legend would stand in the way. */
    private static boolean reachesUpTo(Figure figure, Drawing.Panel panel, double top) {
        return runsThrough(figure) && panel.area().getY() - top < Cumulative.HEAD + 10;
    }

    private static double footOf(Figure figure, Drawing.Panel panel, double foot) {
        return Math.max(panel.area().getMaxY(), runsThrough(figure) ? foot : 0);
    }

    /** The shade to go with {@link #downTo}. */
    static BiConsumer<Graphics2D, Drawing.Panel> shadeDownTo(Figure figure, double foot) {
        return (g, panel) -> shade(figure, g, panel, panel.area().getY(), footOf(figure, panel, foot));
    }

    /** The shade to go with {@link #withPillsFrom}. */
    static BiConsumer<Graphics2D, Drawing.Panel> shadeFrom(Figure figure, double top) {
        return (g, panel) -> shade(
                figure,
                g,
                panel,
                reachesUpTo(figure, panel, top) ? top : panel.area().getY(),
                panel.area().getMaxY());
    }

    /** Solid and beneath the marks: laid over them, so wide a tint would be the slowest thing on the chart. */
    private static void shade(Figure figure, Graphics2D g, Drawing.Panel panel, double top, double foot) {
        if (!figure.view().get(Setting.SHOW_THRESHOLD)) {
            return;
        }
        Rectangle2D area = panel.area();
        Bounds span = Readout.between(figure);
        double half = figure.axes().bins().grain() / 2;
        double from = Math.clamp(panel.placeOf(span.low() - half), area.getX(), area.getMaxX());
        double to = Math.clamp(panel.placeOf(span.high() + half), from, area.getMaxX());
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        g.setColor(Theme.blend(figure.theme().background(), figure.theme().muted(), 0.065));
        g.fill(new Rectangle2D.Double(Math.rint(from), top, Math.rint(to) - Math.rint(from), foot - top));
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    /** Through each panel, and on to {@code foot} if that is lower. */
    void downTo(double foot) {
        for (Drawing.Panel panel : panels) {
            drawLines(panel, panel.area().getY(), footOf(figure, panel, foot));
        }
    }

    /** From {@code top}, where the histogram ends. */
    void withPillsFrom(double top) {
        for (Drawing.Panel panel : panels) {
            Rectangle2D area = panel.area();
            boolean through = reachesUpTo(figure, panel, top);
            drawLines(panel, through ? top : area.getY(), area.getMaxY());
            if (panel.series() == 0) {
                edges(figure)
                        .sorted()
                        .filter(edge -> holds(panel, edge))
                        .forEach(edge ->
                                pill(panel, edge, left -> levelOfPill(panel, through && !isUnderHeading(panel, left))));
            }
        }
    }

    /** For a histogram with no cumulative chart beneath it to say what the line is. */
    void withPillsAtTheTop() {
        panels.stream()
                .filter(_ -> runsThrough(figure))
                .forEach(panel -> edges(figure)
                        .filter(edge -> holds(panel, edge))
                        .forEach(edge -> pill(panel, edge, _ -> panel.area().getY() + PILL_HEIGHT / 2)));
    }

    /** Between the charts where there is room, and else as far from the curves and their chances as can be. */
    private double levelOfPill(Drawing.Panel panel, boolean between) {
        Rectangle2D area = panel.area();
        if (between) {
            return area.getY() - 6 - Cumulative.HEAD / 2;
        }
        if (panel.mappedSeries() > 0) { // Every cell of a map is an answer.
            return area.getMaxY() + PILL_HEIGHT / 2;
        }
        double top = area.getY() + PILL_HEIGHT / 2;
        double foot = area.getMaxY() - PILL_HEIGHT / 2 - 2;
        if (figure.thresholds().size() == 2) {
            return foot;
        }
        double[] taken = figure.numericRows().stream()
                .mapToDouble(trace -> panel.levelOf(trace.chanceIn(span)) - LINE_HEIGHT / 2)
                .toArray();
        return IntStream.rangeClosed(0, 8)
                .mapToObj(i -> top + (foot - top) * i / 8)
                .max(Comparator.comparingDouble(level -> Arrays.stream(taken)
                        .map(other -> Math.abs(other - level))
                        .min()
                        .orElse(0)))
                .orElseThrow();
    }

    private static boolean holds(Drawing.Panel panel, double value) {
        double x = panel.placeOf(value);
        return x > panel.area().getX() - 1 && x < panel.area().getMaxX() + 1;
    }

    private void drawLines(Drawing.Panel panel, double top, double foot) {
        Rectangle2D area = panel.area();
        double half = figure.axes().bins().grain() / 2;
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
        edges(figure).filter(edge -> holds(panel, edge)).forEach(edge -> {
            double x = Math.rint(panel.placeOf(edge));
            double start = isUnderHeading(panel, x) ? area.getY() : top;
            // Only a line that falls between two outcomes' labels can pass them without striking one out.
            double end = panel.placeOf(edge + half) - x > 10 ? foot : area.getMaxY();
            if (panel.mappedSeries() > 0) { // A rim keeps the line in sight on every shade.
                g.setColor(figure.theme().background());
                g.fill(new Rectangle2D.Double(x - 2, start, 3, end - start));
            }
            g.setColor(Theme.faded(figure.theme().text(), 0.8));
            g.fill(new Rectangle2D.Double(x - 1, start, 1, end - start));
        });
        g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    }

    private static boolean isUnderHeading(Drawing.Panel panel, double x) {
        return x < panel.area().getX() - Plot.AXIS_WIDTH + HEADING_WIDTH;
    }

    /** Two stand back to back, so that they never overlap. {@code level} gives its height from its left end. */
    private void pill(Drawing.Panel panel, double edge, DoubleUnaryOperator level) {
        boolean two = figure.thresholds().size() == 2;
        boolean lower = Double.isFinite(span.low())
                && (!two || edge <= edges(figure).min(Double::compare).orElseThrow());
        String number = Lettering.number(lower ? span.low() : span.high());
        boolean answer = figure.isYesOrNo() && !two && (lower ? span.low() == 1 : span.high() == 0);
        String text = answer ? (lower ? "Yes" : "No") : two ? number : lower ? number + "+" : "≤ " + number;
        g.setFont(Typeface.HEADING);
        double width = g.getFontMetrics().stringWidth(text) + 18;
        Rectangle2D area = panel.area();
        double x = panel.placeOf(edge);
        double room = two ? panel.placeOf(span.high()) - panel.placeOf(span.low()) : width;
        double aside = Math.max(0, width - room) / 2 * (lower ? -1 : 1);
        double left = Math.min(x + aside - width / 2, area.getMaxX() + 10 - width);
        double middle = level.applyAsDouble(left);
        g.setColor(figure.theme().text());
        g.fill(new RoundRectangle2D.Double(
                left, middle - PILL_HEIGHT / 2, width, PILL_HEIGHT, PILL_HEIGHT, PILL_HEIGHT));
        g.setColor(figure.theme().background());
        Lettering.draw(g, text, left + width / 2, middle, 0.5);
    }

    /** Beside a dot on each line. The chance between two thresholds is on no line, so those stand along the top. */
    void writeChances(Drawing.Panel panel, List<Trace> traces) {
        boolean onLines = figure.thresholds().size() == 1;
        double at = Double.isFinite(span.high()) ? span.high() : span.low();
        if (panels.isEmpty() || !holds(panel, at)) {
            return;
        }
        Rectangle2D area = panel.area();
        double x = panel.placeOf(onLines ? at : at + figure.axes().bins().grain() / 2);
        List<Trace> falling = traces.stream()
                .sorted(Comparator.comparingDouble(trace -> -trace.chanceIn(span)))
                .toList();
        double[] levels = falling.stream()
                .mapToDouble(trace -> onLines ? panel.levelOf(trace.chanceIn(span)) : Double.NEGATIVE_INFINITY)
                .toArray();
        for (int i = levels.length - 1; i >= 0 && onLines; i--) {
            g.setColor(falling.get(i).colour(figure.theme()));
            g.fill(AffineTransform.getTranslateInstance(x, levels[i])
                    .createTransformedShape(falling.get(i).look().marker().shape(9)));
        }
        if (levels.length * LINE_HEIGHT <= area.getHeight()) {
            double[] heights = stacked(levels, area.getY() + 6);
            for (int i = 0; i < heights.length; i++) {
                writeChance(falling.get(i), area, x, heights[i]);
            }
        }
    }

    /** For lines at these levels, from the top down: a place above each that is clear of the others, as far as the ceiling allows. */
    private static double[] stacked(double[] levels, double ceiling) {
        double[] heights = new double[levels.length];
        double floor = Double.POSITIVE_INFINITY;
        for (int i = levels.length - 1; i >= 0; i--) {
            heights[i] = Math.min(floor, levels[i] - 11);
            for (int above = i - 1; above >= 0; above--) {
                heights[i] = Math.abs(heights[i] - levels[above]) < 8 ? levels[above] - 11 : heights[i];
            }
            floor = heights[i] - LINE_HEIGHT;
        }
        for (int i = 0; i < levels.length; i++) {
            heights[i] = Math.max(heights[i], i == 0 ? ceiling : heights[i - 1] + LINE_HEIGHT);
        }
        return heights;
    }

    private void writeChance(Trace trace, Rectangle2D area, double x, double y) {
        String percent = Lettering.percent(trace.chanceIn(span));
        String text = trace.isExactIn(span) ? percent : Lettering.roughly(percent);
        g.setFont(Typeface.HEADING);
        double width = g.getFontMetrics().stringWidth(text);
        // On the side where the lines fall away.
        boolean right = x + 60 < area.getMaxX() && (Double.isFinite(span.low()) || x - 60 < area.getX());
        double left = right ? x + 9 : x - 9 - width;
        g.setColor(Theme.faded(figure.theme().background(), 0.85));
        g.fill(new RoundRectangle2D.Double(left - 2, y - 6.5, width + 4, 13, 5, 5));
        g.setColor(figure.theme().ink(trace.colour(figure.theme())));
        Lettering.draw(g, text, left, y, 0);
    }
}
