package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.luckbench.analysis.Listing;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;

/** Each shuffle as a heat map: the chance of each item to stand at each place. */
record PlacesMap(Figure figure, RowPanels layout) {
    List<Drawing.Panel> draw(Graphics2D g, Page page) {
        List<Trace> traces = figure.rows().stream().limit(Crowd.MOST_OVERLAID).toList();
        page.footnote(
                figure.isCrowded()
                        ? "Showing the first " + traces.size() + " of "
                                + figure.rows().size() + " series."
                        : "");
        page.text(
                "Chance to stand at each place, in %",
                Typeface.TEXT, figure.theme().muted());
        page.footnote(new Caveats(figure).inWords());
        int places = figure.axes().places();
        List<Drawing.Panel> panels = traces.isEmpty()
                ? List.of()
                : layout.draw(traces.size(), false, true, 15, stretch -> {
                    double step = Math.max(
                            1, Numerals.tidyStep(26.0 * places / Math.max(30, stretch.width() - stretch.labels())));
                    Plot plot = Plot.ofRows(
                            stretch.axis(),
                            Scales.named(1, places, step, Integer::toString),
                            stretch.labels(),
                            12,
                            figure.theme());
                    plot.xy().setRangeGridlinesVisible(false);
                    stretch.axis().setAxisLineVisible(false);
                    return plot.chart(traces.get(stretch.group()).name());
                });
        for (int i = 0; i < panels.size(); i++) {
            fill(g, panels.get(i), traces.get(i));
        }
        return panels;
    }

    /** Of the computed chances or of a sample's shares; 0 for an item or a place that the list does not have. */
    static double[] chances(Listing listing, Distribution distribution, String item) {
        int index = listing.items().stream().map(Value::toString).toList().indexOf(item);
        return IntStream.rangeClosed(1, listing.places())
                .mapToDouble(place -> index < 0
                        ? 0
                        : distribution.exactly(listing.outcome(index, place).toDouble()))
                .toArray();
    }

    private void fill(Graphics2D g, Drawing.Panel panel, Trace trace) {
        Theme theme = figure.theme();
        Listing listing = trace.shuffle().orElseThrow();
        Function<Distribution, List<double[]>> rows =
                distribution -> IntStream.rangeClosed(panel.firstRow(), panel.lastRow())
                        .mapToObj(row -> chances(
                                listing,
                                distribution,
                                figure.axes().labels().orElseThrow().label(row)))
                        .toList();
        List<double[]> computed = rows.apply(trace.computed());
        // A shorter list than the others leaves the last places blank.
        Rectangle2D area = panel.area();
        double width = area.getWidth() / figure.axes().places();
        HeatMap map = new HeatMap(
                g,
                new Rectangle2D.Double(area.getX(), area.getY(), width * listing.places(), area.getHeight()),
                computed.size(),
                listing.places());
        map.tile((row, place) -> Theme.faded(trace.colour(theme), 0.04 + 0.58 * depth(computed.get(row)[place])));
        Optional<List<double[]>> rolled = trace.sample()
                .filter(_ -> map.cellHeight() > 34 && width > 90)
                .map(sample -> rows.apply(sample.shares()));
        if (width > 32) {
            g.setFont(rolled.isPresent() ? Typeface.HEADING : Typeface.TEXT);
            map.write(
                    (row, place) -> Lettering.brief(computed.get(row)[place], width > 58 ? 4 : 2),
                    (_, _) -> theme.text(),
                    rolled.isPresent() ? -7 : 0);
        }
        g.setFont(Typeface.SMALL);
        rolled.ifPresent(shares -> map.write(
                (row, place) -> Lettering.brief(shares.get(row)[place], 3) + " simulated", (_, _) -> theme.text(), 8));
    }

    private double depth(double chance) {
        Axes axes = figure.axes();
        return Math.clamp(
                new Shades(figure.theme(), figure.view().logScale() ? axes.least() : 0, axes.top(), false)
                        .depth(chance),
                0,
                1);
    }
}
