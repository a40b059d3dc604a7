package org.luckbench.chart;

import java.awt.FontMetrics;
import java.awt.Graphics2D;
import java.awt.Shape;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** The table's points under the curves, with what lies beyond the data shaded. */
public record FitChart(CurveFigure figure) implements Drawing.Zoomable {
    private static final double GRIP_PIXELS = 9;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Page page = new Page(g, area, theme);
        if (figure.count() == 0 && figure.curves().isEmpty()) {
            return page.message("Paste a table from a spreadsheet or wiki to find the law behind it.");
        }
        Ruler up = figure.up();
        List<CloseBand> bands = CloseBand.of(figure, up);
        page.heading(
                Lettering.fitted(figure.yName(), g.getFontMetrics(Typeface.HEADING), area.getWidth() - 8),
                keys(!bands.isEmpty()));
        page.footnote(hidden());
        List<Panel> panels = page.charts(1, (_, width, height) -> {
            Plot plot = figure.plot(up, up.up(height - 40), width);
            GroupLabels.makeRoom(plot, figure, g);
            ValueAxis across = plot.xy().getDomainAxis();
            across.setLabel(Lettering.fitted(figure.xName(), g.getFontMetrics(Typeface.HEADING), width - 80));
            across.setLabelFont(Typeface.HEADING);
            across.setLabelPaint(theme.text());
            across.setLabelInsets(new RectangleInsets(0, 0, 2, 0));
            bands.forEach(band -> band.addTo(plot, figure));
            plot.over(this::drawBreakLines);
            // A cloud of points would bury the curves, and a curve would bury a few points.
            boolean cloud = figure.count() > 150;
            if (cloud) {
                scatter().addTo(plot, up, width, height, 6);
            }
            figure.addCurves(plot, up);
            if (!cloud) {
                scatter().addTo(plot, up, width, height, 6);
            }
            return plot.chart("");
        });
        panels.forEach(panel -> scatter().label(g, panel));
        panels.forEach(panel -> drawGrips(g, panel));
        panels.forEach(panel -> GroupLabels.draw(g, panel, figure));
        return panels;
    }

    private List<CurveFigure.Break> breaksInSight() {
        return figure.breaks().stream()
                .filter(one -> figure.across().holds(one.x()))
                .toList();
    }

    private void drawBreakLines(Graphics2D g, Panel panel) {
        g.setStroke(Plot.DASHED);
        for (CurveFigure.Break one : breaksInSight()) {
            double x = panel.placeOf(one.x());
            g.setColor(Theme.faded(figure.colour(figure.curves().getFirst()), 0.45));
            g.draw(new Line2D.Double(x, panel.area().getMinY(), x, panel.area().getMaxY()));
        }
    }

    /** Each line has a tag, clear of the curve, that says where it is, and looks like something to take hold of. */
    private void drawGrips(Graphics2D g, Panel panel) {
        g.setFont(Typeface.TEXT);
        g.setStroke(Plot.THIN);
        FontMetrics letters = g.getFontMetrics();
        for (CurveFigure.Break one : breaksInSight()) {
            String words = Numerals.grouped(Numerals.significant(one.x(), 4));
            double left = panel.placeOf(one.x()) - letters.stringWidth(words) / 2.0;
            boolean curveIsHigh = panel.levelOf(figure.curves().getFirst().law().at(one.x()))
                    < panel.area().getCenterY();
            double top = curveIsHigh
                    ? panel.area().getMaxY() - letters.getHeight() - 4
                    : panel.area().getMinY();
            Shape tag = new RoundRectangle2D.Double(
                    left - 7, top, letters.stringWidth(words) + 14, letters.getHeight() + 2, 12, 12);
            g.setColor(figure.theme().background());
            g.fill(tag);
            g.setColor(figure.colour(figure.curves().getFirst()));
            g.draw(tag);
            g.setColor(figure.theme().text());
            g.drawString(words, (float) left, (float) top + 1 + letters.getAscent());
        }
    }

    /** The name of the break whose line is near the pointer. Of two in one place, the one on the pointer's side. */
    public Optional<String> breakAt(Drawing.Panel panel, double px) {
        return breaksInSight().stream()
                .filter(one -> Math.abs(panel.placeOf(one.x()) - px) <= GRIP_PIXELS)
                .reduce((left, right) -> px < (panel.placeOf(left.x()) + panel.placeOf(right.x())) / 2 ? left : right)
                .map(CurveFigure.Break::name);
    }

    /** The place in the figure's points of the one under the pointer. */
    public OptionalInt pointAt(Drawing.Panel panel, double px, double py) {
        return scatter().pointAt(panel, px, py);
    }

    /** A line for x, a line for each curve's value there, and one for the table's if it has that row. */
    public String readout(double x) {
        if (!Double.isFinite(x)) {
            return "";
        }
        double at = snapped(x);
        Bounds data = figure.data();
        List<String> lines = new ArrayList<>();
        lines.add(figure.xName() + " " + Numerals.grouped(Numerals.plain(at))
                + (!data.isEmpty() && (at < data.low() || at > data.high()) ? " (beyond the data)" : ""));
        for (CurveFigure.Plotted curve : figure.curves()) {
            double y = curve.law().at(at);
            lines.add(curve.name() + ": " + (Double.isFinite(y) ? Numerals.readable(y) : "no value"));
        }
        IntStream.range(0, figure.count())
                .filter(i -> figure.x(i) == at)
                .limit(Math.max(3, figure.groups()))
                .forEach(i -> lines.add((figure.curveOf().isEmpty()
                                ? "Table: "
                                : "Table, "
                                        + figure.curves().get(figure.group(i)).name() + ": ")
                        + Numerals.readable(figure.y(i))
                        + (figure.leftOut().contains(i) ? " (left out)" : "")));
        return String.join("\n", lines);
    }

    /** To a row of the table if one is near, and otherwise to a tidy number: a whole one where the rows are whole. */
    private double snapped(double x) {
        Ruler across = figure.across();
        double share = across.shareOf(x);
        Optional<Double> row = figure.points().xs().stream()
                .filter(near -> Math.abs(across.shareOf(near) - share) < 0.01)
                .min(Comparator.comparingDouble(near -> Math.abs(near - x)));
        double pixel = across.valueAt(share + 0.002) - across.valueAt(share);
        if (row.isPresent() || !(pixel > 0) || Double.isInfinite(pixel)) {
            return row.orElse(x);
        }
        boolean whole =
                figure.span().width() >= 5 && figure.points().xs().stream().allMatch(near -> near == Math.rint(near));
        double step = Math.max(whole ? 1 : 0, Numerals.tidyStep(pixel));
        return Double.parseDouble(Numerals.significant(step * Math.rint(x / step), 14));
    }

    private Scatter scatter() {
        return new Scatter(figure, figure::y);
    }

    private List<LegendItem> keys(boolean banded) {
        Theme theme = figure.theme();
        List<LegendItem> keys = new ArrayList<>(
                figure.curveKeys().subList(figure.groups(), figure.curves().size()));
        if (figure.count() > 0) {
            keys.add(Legend.dot("table", theme.text(), 6));
        }
        if (!figure.leftOut().isEmpty()) {
            keys.add(Legend.ring("left out", theme, Scatter.leftOutColour(theme), 7, 1.3f));
        }
        if (!figure.beyond().isEmpty()) {
            keys.add(Legend.box("beyond the data", Theme.faded(theme.muted(), 0.22)));
        }
        if (banded) {
            keys.add(Legend.box(CloseBand.NAME, CloseBand.colour(figure)));
        }
        return keys;
    }

    private String hidden() {
        long count = IntStream.range(0, figure.count())
                .filter(i -> (figure.logX() && figure.x(i) <= 0) || (figure.logY() && figure.y(i) <= 0))
                .count();
        return count == 0
                ? ""
                : "A log axis cannot show zero or less: " + Numerals.grouped(count)
                        + (count == 1 ? " point is hidden." : " points are hidden.");
    }
}
