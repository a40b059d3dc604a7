package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.DoubleFunction;
import java.util.stream.IntStream;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.probability.Numerals;

/**
 * How far each point is from the first curve, in line beneath a {@link FitChart} of the same width. The scale suits the
 * points that count; a left-out one that is farther off waits at the edge, with its distance beside it.
 */
public record ResidualChart(CurveFigure figure) implements Drawing.Zoomable {
    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        if (figure.count() == 0 || figure.curves().isEmpty()) {
            return List.of();
        }
        Theme theme = figure.theme();
        Page page = new Page(g, area, theme);
        CurveFigure.Plotted curve = figure.curves().getFirst();
        long lost = IntStream.range(0, figure.count())
                .filter(i -> Double.isNaN(figure.off(i)))
                .count();
        String heading = "Table minus " + (figure.curves().size() == 1 || figure.groups() > 0 ? "curve" : curve.name())
                + (lost == 0 ? "" : " (no value for " + Numerals.grouped(lost) + (lost == 1 ? " row)" : " rows)"));
        page.heading(Lettering.fitted(heading, g.getFontMetrics(Typeface.HEADING), area.getWidth() - 8), List.of());
        double tick = tick();
        Ruler up = new Ruler(-1.4 * tick, 1.4 * tick, false);
        Scatter scatter = scatter(tick);
        List<Panel> panels = page.charts(1, (_, width, height) -> {
            DoubleFunction<String> label = off -> (off > 0 ? "+" : "") + Ruler.label(off, tick < 0.01 ? 0 : tick);
            Plot plot = figure.plot(figure.up(), Scales.linear(up.low(), up.high(), tick, label), width);
            GroupLabels.makeRoom(plot, figure, g);
            plot.xy().getDomainAxis().setVisible(false);
            plot.xy()
                    .setInsets(
                            new RectangleInsets(0, 0, 2, plot.xy().getInsets().getRight()));
            Ruler across = figure.across();
            double[] ends = {across.low(), across.high()};
            plot.line(
                    curve.name(),
                    ends,
                    new double[2],
                    figure.groups() > 0 ? theme.muted() : figure.colour(curve),
                    Plot.THIN);
            scatter.addTo(plot, up, width, height, 4.5);
            return plot.chart("");
        });
        panels.forEach(panel -> scatter.label(g, panel));
        return panels;
    }

    /** The place in the figure's points of the one under the pointer. */
    public OptionalInt pointAt(Drawing.Panel panel, double px, double py) {
        return scatter(tick()).pointAt(panel, px, py);
    }

    private Scatter scatter(double tick) {
        return new Scatter(figure, i -> Math.clamp(figure.off(i), -1.2 * tick, 1.2 * tick));
    }

    private double tick() {
        Ruler across = figure.across();
        double farthest = IntStream.range(0, figure.count())
                .filter(i -> !figure.leftOut().contains(i) && across.holds(figure.x(i)))
                .mapToDouble(i -> Math.abs(figure.off(i)))
                .filter(Double::isFinite)
                .max()
                .orElse(0);
        double size = figure.points().ys().stream().mapToDouble(Math::abs).max().orElse(0);
        // Magnified, the last digits of a perfect fit would look like a pattern.
        return Numerals.tidyStep(
                farthest > 1e-9 * size
                        ? Math.clamp(farthest / 1.15, 1e-290, 1e300)
                        : size > 0 ? Math.clamp(size / 10, 1e-290, 1) : 1);
    }
}
