package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.Panel;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.Hit;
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
        if (figure.isCrowded()) { // The rows carry the names, which leaves only the sliders to tell.
            page.text(
                    Crowd.listed(figure.rows().stream()
                            .flatMap(trace -> trace.series().sliders().isEmpty()
                                    ? Stream.<String>empty()
                                    : Stream.of(settings(trace)))
                            .distinct()),
                    Theme.TEXT,
                    theme.text());
        } else {
            page.heading("", Keys.series(figure.traces(), theme, true));
        }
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
        List<Trace> live = figure.live();
        return live.size() > Crowd.MOST_OVERLAID
                ? Numerals.grouped(live.size()) + " series, from "
                        + live.getFirst().name() + " to " + live.getLast().name()
                : live.stream().map(Trace::name).collect(Collectors.joining(" vs "));
    }
    /** Values that all series share need no name. */
    private String settings(Trace trace) {
        String words = trace.series().settingsInWords();
        return figure.rows().stream()
                        .allMatch(other ->
                                other.series().sliders().equals(trace.series().sliders()))
                ? words
                : trace.name() + " (" + words + ")";
    }

    private String hits() {
        List<Trace> traces = figure.live().stream()
                .filter(trace -> figure.query().question() != Question.OUTCOMES
                        && trace.solved().answer().hit().isPresent())
                .toList();
        Function<Trace, String> hit =
                trace -> trace.solved().answer().hit().orElseThrow().inWords();
        if (traces.size() <= Crowd.MOST_OVERLAID) {
            return traces.stream()
                    .map(trace -> trace.name() + ": a hit is " + hit.apply(trace) + ". ")
                    .collect(Collectors.joining());
        }
        return "A hit is "
                + (figure.query().hit().equals(Hit.HIGHEST)
                        ? "each series' highest outcome"
                        : hit.apply(traces.getFirst()))
                + ". ";
    }

    private String footnote() {
        // The histogram has this among its own notes.
        String drawn = charts == Charts.CUMULATIVE ? " " + Readout.tabulated(figure) : "";
        long rolls = figure.frame().rolls();
        return hits()
                + (rolls == 0
                        ? ""
                        : "Simulated: " + Numerals.grouped(rolls) + " rolls of each, seed "
                                + figure.frame().results().study().seed() + "." + drawn.stripTrailing());
    }
}
