package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.stream.Stream;
import org.luckbench.fit.Course;
import org.luckbench.fit.Growth;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** What each curve gains from one x to the next, before rounding: as an amount, and beside that as a percentage. */
public record GrowthChart(CurveFigure figure) implements Drawing.Zoomable {
    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        if (figure.curves().isEmpty()) {
            return page.message("Growth is charted once there is a curve.");
        }
        double stride = Growth.stride(figure.span());
        Bounds arrivals = new Bounds(
                Math.min(figure.span().low() + stride, figure.span().high()),
                figure.span().high());
        String each = (stride == 1 ? " by " : " per " + Numerals.plain(stride) + " of ")
                + figure.xName()
                + (figure.curves().stream().anyMatch(curve -> curve.law().rounding() != Rounding.NONE)
                        ? ", unrounded"
                        : "");
        return page.charts(2, (index, width, height) -> {
            boolean percent = index == 1;
            List<CurveLine> lines = figure.curves().stream()
                    .map(curve -> line(curve.law(), percent, arrivals, stride))
                    .toList();
            Ruler up = Ruler.around(
                    lines.stream().map(line -> line.reach(false)).reduce(new Bounds(0, 0), Bounds::with), false, 0.06);
            Plot plot = figure.plot(up, up.up(height - 40), width);
            for (int i = lines.size() - 1; i >= 0; i--) {
                CurveFigure.Plotted curve = figure.curves().get(i);
                lines.get(i).addTo(plot, curve.name(), up, figure.colour(curve));
            }
            return plot.chart((percent ? "% change" : "Step") + each);
        });
    }

    /** Under a legend, for a picture that has no list of curves beside it. */
    public Drawing withKeys() {
        return (Drawing.Zoomable) (g, area) -> {
            Page page = new Page(g, area, figure.theme());
            page.heading("", figure.curveKeys());
            return draw(g, page.take(1));
        };
    }

    private CurveLine line(Law law, boolean percent, Bounds arrivals, double stride) {
        Course course = Course.of(law, figure.span());
        // A step that starts or ends on a pole has no size, nor has a percentage of zero.
        List<Double> breaks = Stream.concat(
                        course.poles().stream().flatMap(x -> Stream.of(x, x + stride)),
                        percent ? course.meetings(0).stream().map(x -> x + stride) : Stream.empty())
                .filter(x -> x >= arrivals.low() && x <= arrivals.high())
                .toList();
        return CurveLine.of(
                x -> percent ? 100 * Growth.change(law, x, stride) : Growth.step(law, x, stride),
                arrivals,
                figure.logX(),
                breaks);
    }
}
