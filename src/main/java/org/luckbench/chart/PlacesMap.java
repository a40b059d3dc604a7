package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;
import java.util.Optional;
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
        page.heading(
                "Chance to stand at each place, in % (" + Keys.computed(traces)
                        + (figure.view().logScale() ? "; shaded on a log scale)" : ")"),
                List.of());
        page.footnote(Readout.caveats(figure));
        int places = figure.axes().places();
        List<Drawing.Panel> panels = traces.isEmpty()
                ? List.of()
                : layout.draw(traces.size(), false, true, 15, 56, stretch -> {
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
        Axes axes = figure.axes();
        Theme theme = figure.theme();
        double width = panel.area().getWidth() / axes.places();
        double height = panel.area().getHeight() / (panel.lastRow() - panel.firstRow() + 1);
        double gap = width > 8 ? 1 : 0;
        for (int row = panel.firstRow(); row <= panel.lastRow(); row++) {
            String item = axes.labels().orElseThrow().label(row);
            Listing listing = trace.shuffle().orElseThrow();
            double[] chances = chances(listing, trace.exact(), item);
            Optional<double[]> rolled = trace.sample()
                    .filter(_ -> height > 34 && width > 90)
                    .map(sample -> chances(listing, sample.shares(), item));
            double y = panel.heightOf(row);
            for (int place = 0; place < chances.length; place++) {
                double depth = figure.view().logScale()
                        ? Math.log(chances[place] / axes.least()) / Math.log(axes.top() / axes.least())
                        : chances[place] / axes.top();
                double x = panel.area().getX() + (place + 0.5) * width;
                g.setColor(Theme.faded(trace.colour(theme), 0.04 + 0.58 * Math.clamp(depth, 0, 1)));
                g.fill(new RoundRectangle2D.Double(
                        x - width / 2 + gap, y - height / 2 + 1, width - 2 * gap, height - 2, 4 * gap, 4 * gap));
                g.setColor(theme.text());
                if (width > 32) {
                    g.setFont(rolled.isPresent() ? Theme.HEADING : Theme.TEXT);
                    Lettering.draw(
                            g,
                            Lettering.brief(chances[place], width > 58 ? 4 : 2),
                            x,
                            y - (rolled.isPresent() ? 7 : 0),
                            0.5);
                }
                if (rolled.isPresent()) {
                    g.setFont(Theme.TEXT.deriveFont(10f));
                    Lettering.draw(g, Lettering.brief(rolled.get()[place], 3) + " simulated", x, y + 8, 0.5);
                }
            }
        }
    }
}
