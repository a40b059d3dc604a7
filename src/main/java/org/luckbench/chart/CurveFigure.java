package org.luckbench.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jfree.chart.LegendItem;
import org.jfree.chart.axis.ValueAxis;
import org.jfree.chart.plot.IntervalMarker;
import org.jfree.chart.ui.RectangleInsets;
import org.luckbench.compute.CurveResults;
import org.luckbench.document.Fitting;
import org.luckbench.fit.Breaks;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.fit.Points;
import org.luckbench.probability.Bounds;

/**
 * A table's points and the curves through them, as every chart of the Curve fit workspace shows them. {@code leftOut}
 * holds places in {@code points}. Residuals are about the first curve.
 *
 * @param close the best law and those that fit about as well
 * @param curveOf each point's group, if there are groups; its residual is then about that group's curve
 */
public record CurveFigure(
        Points points,
        Set<Integer> leftOut,
        List<CurveFigure.Plotted> curves,
        String xName,
        String yName,
        Bounds shown,
        boolean logX,
        boolean logY,
        Theme theme,
        List<CurveFigure.Break> breaks,
        List<Law> close,
        List<Integer> curveOf) {
    /** {@code colour} is "#rrggbb". */
    public record Plotted(String name, String colour, Law law) {}

    /** Where the fit passes to its next stretch, and the coefficient that says so. */
    public record Break(String name, double x) {}

    public CurveFigure(
            Points points,
            Set<Integer> leftOut,
            List<CurveFigure.Plotted> curves,
            String xName,
            String yName,
            Bounds shown,
            boolean logX,
            boolean logY,
            Theme theme) {
        this(points, leftOut, curves, xName, yName, shown, logX, logY, theme, List.of(), List.of(), List.of());
    }

    public CurveFigure {
        leftOut = Set.copyOf(leftOut);
        curves = List.copyOf(curves);
        breaks = List.copyOf(breaks);
        close = List.copyOf(close);
    }

    public static CurveFigure of(CurveResults results, Theme theme) {
        Fitting fitting = results.fitting();
        return new CurveFigure(
                new Points(
                        results.fitted().pairs().xs(), results.fitted().pairs().ys()),
                results.leftOut(),
                results.lines().stream()
                        .map(line ->
                                new Plotted(line.curve().name(), line.curve().colour(), line.law()))
                        .toList(),
                fitting.data().xName(),
                fitting.data().yName(),
                results.shown(),
                fitting.look().logX(),
                fitting.look().logY(),
                theme,
                results.lines().stream()
                        .limit(1)
                        .filter(line -> results.main().equals(Optional.of(line.curve())))
                        .map(line -> new Breaks(line.law()))
                        .flatMap(breaks -> breaks.names().stream().map(name -> new Break(name, breaks.place(name))))
                        .toList(),
                results.fitted().closeLaws(),
                results.fitted()
                        .groups()
                        .filter(groups ->
                                results.main().isPresent() && results.lines().size() >= groups.count())
                        .map(Groups::ofPoint)
                        .orElse(List.of()));
    }

    /** The same, over a part of its x. */
    public CurveFigure over(Stretch part) {
        Bounds stretch = part.isWhole() ? shown : part.of(new Ruler(span().low(), span().high(), logX));
        return new CurveFigure(
                points, leftOut, curves, xName, yName, stretch, logX, logY, theme, breaks, close, curveOf);
    }

    int count() {
        return points.xs().size();
    }

    double x(int point) {
        return points.xs().get(point);
    }

    double y(int point) {
        return points.ys().get(point);
    }

    /** How many of the first curves stand for groups of points; 0 if there are no groups. */
    public int groups() {
        return curveOf.stream().mapToInt(group -> group + 1).max().orElse(0);
    }

    int group(int point) {
        return curveOf.isEmpty() ? 0 : curveOf.get(point);
    }

    /** How far a point is above its curve; NaN where there is none. */
    double off(int point) {
        double off = curves.isEmpty()
                ? Double.NaN
                : y(point) - curves.get(group(point)).law().at(x(point));
        return Math.abs(off) <= 1e-12 * Math.abs(y(point)) ? 0 : off;
    }

    Bounds data() {
        return points.xs().stream().reduce(Bounds.NONE, Bounds::with, Bounds::with);
    }

    /** The x that curves are drawn over: what was asked for, less what a log axis has no place for. */
    public Bounds span() {
        Bounds asked = shown.isEmpty() || !Double.isFinite(shown.width())
                ? (count() == 0 ? new Bounds(0, 10) : data())
                : shown;
        if (!logX || asked.low() > 0) {
            return asked;
        }
        double high = asked.high() > 0 ? asked.high() : 10;
        return new Bounds(
                points.xs().stream()
                        .filter(x -> x > 0 && x < high)
                        .min(Double::compare)
                        .orElse(high >= 10 ? 1 : high / 100),
                high);
    }

    Ruler across() {
        return Ruler.around(span(), logX, 0.015);
    }

    Ruler up() {
        Ruler across = across();
        Bounds values = Bounds.NONE;
        for (int i = 0; i < count(); i++) {
            if (across.holds(x(i)) && (!logY || y(i) > 0)) {
                values = values.with(y(i));
            }
        }
        for (Plotted curve : curves) {
            values = values.with(CurveLine.of(curve.law(), span(), logX).reach(logY));
        }
        return Ruler.around(values, logY, 0.06);
    }

    /** A plot with the x axis, the margins and the shading that keep the fit and its residuals in line. */
    Plot plot(Ruler fitUp, ValueAxis up, double width) {
        double indent = Math.max(52, fitUp.labelWidth() + 10);
        Ruler across = across();
        Plot plot = new Plot(across.across(width - indent), up, theme);
        plot.indent(indent);
        plot.xy().setInsets(new RectangleInsets(6, 0, 0, Math.max(12, across.labelWidth() / 2)));
        for (Bounds zone : beyond()) {
            IntervalMarker shade = new IntervalMarker(zone.low(), zone.high(), Theme.faded(theme.muted(), 0.11));
            shade.setAlpha(1);
            shade.setOutlinePaint(null);
            plot.xy().addDomainMarker(shade, org.jfree.chart.ui.Layer.BACKGROUND);
        }
        return plot;
    }

    /** The parts of the x axis on either side of the data. */
    List<Bounds> beyond() {
        Bounds data = data();
        Ruler across = across();
        List<Bounds> zones = new ArrayList<>();
        if (!data.isEmpty() && span().low() < data.low()) {
            zones.add(new Bounds(across.low(), Math.min(data.low(), across.high())));
        }
        if (!data.isEmpty() && span().high() > data.high()) {
            zones.add(new Bounds(Math.max(data.high(), across.low()), across.high()));
        }
        return zones;
    }

    /** The first on top. */
    void addCurves(Plot plot, Ruler up) {
        curves.reversed()
                .forEach(curve -> CurveLine.of(curve.law(), span(), logX).addTo(plot, curve.name(), up, colour(curve)));
    }

    Color colour(Plotted curve) {
        return theme.series(curve.colour());
    }

    List<LegendItem> curveKeys() {
        return curves.stream()
                .map(curve -> Legend.line(curve.name(), colour(curve), Plot.LINE))
                .toList();
    }
}
