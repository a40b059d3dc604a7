package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.luckbench.analysis.Question;
import org.luckbench.probability.Numerals;

/** Charts for use outside the window, with a title, a legend and the sliders' values. */
public record Poster(Figure figure, String title, Poster.Charts charts) implements Drawing {
    public enum Charts {
        BOTH,
        HISTOGRAM,
        CUMULATIVE
    }

    private static final double MARGIN = 20;

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Page page = new Page(
                g,
                new Rectangle2D.Double(
                        area.getX() + MARGIN,
                        area.getY() + MARGIN,
                        area.getWidth() - 2 * MARGIN,
                        area.getHeight() - 2 * MARGIN),
                theme);
        page.text(title.strip(), Theme.TITLE, theme.text());
        page.heading("", Keys.series(figure.traces(), theme, true));
        page.footnote(footnote());
        page.skip(12);
        List<Panel> panels = new ArrayList<>();
        Charts charts = this.charts == Charts.BOTH && figure.isAllText() ? Charts.HISTOGRAM : this.charts;
        if (charts != Charts.CUMULATIVE) {
            panels.addAll(new Histogram(figure, false, OptionalInt.empty())
                    .draw(g, page.take(charts == Charts.BOTH ? 0.52 : 1)));
            page.skip(12);
        }
        if (charts != Charts.HISTOGRAM) {
            panels.addAll(new Cumulative(figure, true).draw(g, page.take(1)));
        }
        return panels;
    }

    /** "d20 vs 3d6", from the names of what is shown. */
    public static String titleFor(Figure figure) {
        return figure.live().stream().map(Trace::name).collect(Collectors.joining(" vs "));
    }

    private String footnote() {
        String hits = figure.live().stream()
                .filter(_ -> figure.query().question() != Question.OUTCOMES)
                .flatMap(trace -> trace.solved().answer().hit().stream()
                        .map(hit -> trace.name() + ": a hit is " + hit.inWords() + ". "))
                .collect(Collectors.joining());
        long rolls = figure.frame().rolls();
        return hits
                + (rolls == 0
                        ? ""
                        : "Simulated: " + Numerals.grouped(rolls) + " rolls of each, seed "
                                + figure.frame().results().study().seed() + ".");
    }
}
