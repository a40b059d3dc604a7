package org.luckbench.chart;

import java.awt.Graphics2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jfree.chart.LegendItem;

/** Either chart for more series than can be overlaid: small charts if they are asked for and fit, and else a heat map. */
record ManySeries(Figure figure, List<Trace> traces, ChanceColumns columns, Shades shades) {
    private static final double HEADING_HEIGHT = 20;
    private static final double NARROWEST_KEYED = 420;

    /** {@code across} is the axis title, if any; {@code beside} is the figure after each row, and {@code besideIs} says what it is. */
    List<Drawing.Panel> draw(Graphics2D g, Page page, String across, String besideIs, Function<Trace, String> beside) {
        Theme theme = figure.theme();
        boolean rolled = traces.stream().anyMatch(trace -> trace.sample().isPresent());
        Tiles tiles = new Tiles(figure, traces, columns);
        if (figure.view().sideBySide() && tiles.fit(page.width(), page.heightLeft() - HEADING_HEIGHT)) {
            page.footnote(tiles.scale() + (rolled ? " The pale shape is simulated." : ""));
            return tiles.draw(g, page.take(1));
        }
        SeriesMap map = new SeriesMap(figure, traces, columns, shades);
        boolean split = rolled && map.isSplit(page.heightLeft() - HEADING_HEIGHT - (across.isEmpty() ? 0 : 18));
        List<LegendItem> keys = new ArrayList<>(shades.keys());
        if (rolled && !split && columns.labels().isEmpty()) {
            keys.add(Legend.dot("simulated average", SeriesMap.averageColour(theme)));
        }
        String note =
                "Shades are " + Legend.computed(traces) + (split ? "; the foot of each row is simulated" : "") + "."
                        + besideIs
                        + (figure.view().sideBySide() ? " Too many to stand side by side at this size." : "");
        // In a tile the map needs the room.
        if (page.width() > NARROWEST_KEYED) {
            page.heading(note, Typeface.TEXT, theme.muted(), keys);
        }
        return map.draw(g, page, columns.labels().isPresent() ? "" : across, split, beside);
    }
}
