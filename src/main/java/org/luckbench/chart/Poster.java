package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import org.luckbench.compute.Naming;
import org.luckbench.probability.Numerals;

/** A board as a slide: its charts under a title and the sliders' values, with its note, its warnings and a key. */
public record Poster(Figure figure, String title, Poster.Charts charts) implements Drawing {
    /** More rows of text than this, or more charts side by side, do not fit in large type. */
    private static final int MOST_LARGE_ROWS = 8;

    private static final int MOST_LARGE_PANELS = 3;

    public enum Charts {
        BOTH,
        HISTOGRAM,
        CUMULATIVE
    }

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Theme theme = figure.theme();
        Captions captions = new Captions(figure);
        Page page = Page.titled(g, area, theme, title);
        page.text(captions.sliders(), Typeface.TEXT, theme.muted());
        page.footnote(
                charts == Charts.CUMULATIVE ? captions.keyOfCumulative() : captions.key(),
                Typeface.SMALL,
                theme.muted(),
                3);
        page.skip(6);
        Drawing body = switch (charts) {
            case BOTH -> new BothCharts(figure);
            case HISTOGRAM -> new Histogram(figure, true, OptionalInt.empty());
            case CUMULATIVE -> new Cumulative(figure, true, true);
        };
        return new Remarks(figure.frame().results().study().notes(), captions.warnings(), theme, body)
                .draw(g, page.take(0.99));
    }

    /** Whether a slide of it would be cramped in large type. */
    public static boolean needsRoom(Figure figure) {
        int series = figure.rows().size();
        return figure.isCrowded()
                || (figure.view().sideBySide() && series > MOST_LARGE_PANELS)
                || figure.axes()
                        .labels()
                        .filter(rows -> rows.count() * Math.ceilDiv(series, 2) > MOST_LARGE_ROWS)
                        .isPresent();
    }

    /** One of the tabs, under a title and the sliders' values. */
    public record Tab(Figure figure, String title, String caption, Tab.Kind kind, Drawing body) implements Drawing {
        public enum Kind {
            /** Names its series itself. */
            NAMED,
            /** Tells its series apart by colour. */
            COLOURED,
            /** Coloured, and made of simulated rolls. */
            PLAYED
        }

        @Override
        public List<Panel> draw(Graphics2D g, Rectangle2D area) {
            Theme theme = figure.theme();
            Captions captions = new Captions(figure);
            Page page = Page.titled(g, area, theme, title);
            page.text(captions.sliders(), Typeface.TEXT, theme.muted());
            if (kind != Kind.NAMED && !figure.isCrowded()) {
                page.heading("", Legend.series(figure.live(), theme));
            }
            page.footnote(Naming.joined(" ", captions.hits(), kind == Kind.PLAYED ? captions.rolls() : ""));
            page.footnote(Captions.firstOf(captions.warnings(), 1), Typeface.TEXT, page.warning(), 2);
            page.skip(8);
            page.text(caption, Typeface.HEADING, theme.text());
            return body.draw(g, page.take(1));
        }
    }

    /** "d20 vs 3d6", from the names of what is shown. */
    public static String titleFor(Figure figure) {
        List<Trace> live = figure.live();
        return live.size() > Crowd.MOST_OVERLAID
                ? Numerals.grouped(live.size()) + " series, from "
                        + live.getFirst().name() + " to " + live.getLast().name()
                : live.stream().map(Trace::name).collect(Collectors.joining(" vs "));
    }
}
