package org.luckbench.chart;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.luckbench.analysis.Run;
import org.luckbench.mechanic.Darts;
import org.luckbench.probability.Numerals;

/** The tries of each rejection-sampled curve: those beneath it are kept, those above are thrown away. */
public record DartsChart(Figure figure) implements Drawing.Zoomable {
    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        List<Trace> traces =
                figure.live(trace -> trace.run().flatMap(Run.Snapshot::darts).isPresent());
        if (traces.isEmpty()) {
            return page.message(
                    "Triangular, parabolic and own curves are rolled by throwing darts. Add a curve to see them.");
        }
        page.heading(
                traces.size() == 1 ? rate(traces.getFirst()) : "Darts are thrown until one lands beneath the curve",
                List.of(
                        Legend.dot("accepted", traces.getFirst().colour(figure.theme())),
                        Legend.dot("rejected", rejected())));
        List<Trace> shown = Crowd.thinned(traces, area.getWidth() / Page.NARROWEST_PANEL, page);
        return page.charts(
                shown.size(),
                (i, width, height) ->
                        plot(shown.get(i), width, height).chart(shown.size() == 1 ? "" : rate(shown.get(i))));
    }

    private Color rejected() {
        return Theme.faded(figure.theme().muted(), 0.45);
    }

    private Plot plot(Trace trace, double width, double height) {
        Darts.Picture darts = trace.run().flatMap(Run.Snapshot::darts).orElseThrow();
        double low = darts.outline().getFirst().x();
        double high = darts.outline().getLast().x();
        double margin = (high - low) * 1e-6;
        Plot plot = new Plot(
                Scales.values(figure.stretch().of(low - margin, high + margin), width / 3),
                Scales.values(0, darts.ceiling() * 1.02, height),
                figure.theme());
        Color colour = trace.colour(figure.theme());
        scatter(plot, trace.name() + " rejected", darts.rejected(), rejected());
        scatter(plot, trace.name() + " accepted", darts.accepted(), Theme.faded(colour, 0.7));
        plot.line(trace.name() + " curve", xs(darts.outline()), ys(darts.outline()), colour, Plot.LINE);
        return plot.across(new Words(figure).result());
    }

    private static void scatter(Plot plot, String name, List<Darts.Point> points, Color colour) {
        plot.dots(name, xs(points), ys(points), colour, 3, false);
    }

    private static String rate(Trace trace) {
        Darts.Picture darts = trace.run().flatMap(Run.Snapshot::darts).orElseThrow();
        String rate = darts.thrown() == 0
                ? "no darts yet"
                : Numerals.significant(100.0 * (double) darts.landed() / (double) darts.thrown(), 3) + "% of "
                        + Numerals.grouped(darts.thrown()) + " darts accepted";
        return trace.name() + ": " + rate;
    }

    private static double[] xs(List<Darts.Point> points) {
        return points.stream().mapToDouble(Darts.Point::x).toArray();
    }

    private static double[] ys(List<Darts.Point> points) {
        return points.stream().mapToDouble(Darts.Point::y).toArray();
    }
}
