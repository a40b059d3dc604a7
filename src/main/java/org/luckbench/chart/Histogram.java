package org.luckbench.chart;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.luckbench.document.Setting;

/**
 * The chance of each result: computed lines over pale simulated bars. {@link Headline#key} says so in words.
 *
 * @param scrolledTo the first labelled row to show; empty for a picture, which cannot be scrolled
 * @param stacked whether the cumulative chart stands right beneath, with the title of their axis
 */
public record Histogram(Figure figure, boolean namesSeries, OptionalInt scrolledTo, boolean stacked)
        implements Drawing {
    /** In a tile, the marks need the room more than a title does. */
    private static final double LOWEST_TITLED = 180;

    public Histogram {
        figure = figure.withoutHiddenRolls();
    }

    public Histogram(Figure figure, boolean namesSeries, OptionalInt scrolledTo) {
        this(figure, namesSeries, scrolledTo, false);
    }

    @Override
    public List<Panel> draw(Graphics2D g, Rectangle2D area) {
        Page page = new Page(g, area, figure.theme());
        if (figure.traces().isEmpty()) {
            return page.message(
                    figure.frame().results().series().isEmpty()
                            ? "Add a series, or open an example."
                            : figure.frame().results().series().stream()
                                            .anyMatch(one -> one.mistake().isPresent())
                                    ? "No series has an answer. Each card says why."
                                    : "Nothing to chart yet. Type a formula such as 2d6 + 3, or add a series.");
        }
        if (figure.axes().labels().filter(rows -> rows.count() == 0).isPresent()) {
            return page.message(
                    "Nothing here is called “" + figure.view().get(Setting.FIND).strip() + "”.");
        }
        if (figure.axes().places() > 0) {
            return new PlacesMap(figure, new RowPanels(g, page, figure, scrolledTo)).draw(g, page);
        }
        String caveats = new Caveats(figure).inWords();
        if (figure.axes().labels().isPresent() && !figure.isCrowded()) {
            page.footnote(caveats);
            page.heading("", Legend.bars(inTheLegend(), figure.theme()));
            return new LabelledBars(figure, new RowPanels(g, page, figure, scrolledTo)).draw(g);
        }
        // At the top, where the threshold's line does not run through them.
        page.text(caveats, Typeface.TEXT, figure.theme().muted(), page.heightLeft() < LOWEST_TITLED ? 1 : 3);
        Figure fitted = figure.fittedToZoom();
        double foot = stacked ? area.getMaxY() : 0;
        AimMarks aims = new AimMarks(figure);
        List<Panel> panels = figure.isCrowded() ? crowded(g, page, fitted) : overlaid(g, page, fitted, foot, aims);
        if (figure.axes().labels().isEmpty()) {
            ThresholdMarks threshold = new ThresholdMarks(figure, g, panels);
            threshold.downTo(foot);
            aims.draw(g, panels);
            // The lanes of standard deviations take the top.
            if (!stacked && scrolledTo.isPresent() && !figure.view().sigmas()) {
                threshold.withPillsAtTheTop();
            }
        }
        return panels;
    }

    private List<Trace> inTheLegend() {
        return figure.traces().stream()
                .filter(trace -> namesSeries && figure.traces().size() > 1)
                .filter(trace -> trace.isGhost() || !figure.view().sideBySide())
                .toList();
    }

    private List<Panel> crowded(Graphics2D g, Page page, Figure fitted) {
        return new ManySeries(fitted, fitted.rows(), ChanceColumns.ofChances(fitted), Shades.ofChances(fitted))
                .draw(
                        g,
                        page,
                        stacked ? "" : new Words(figure).across(),
                        figure.isAllText() ? "" : " On the right: the mean.",
                        Readout::mean);
    }

    private List<Panel> overlaid(Graphics2D g, Page page, Figure fitted, double foot, AimMarks aims) {
        List<List<Trace>> groups = figure.panels(figure.traces());
        if (page.heightLeft() >= LOWEST_TITLED) {
            page.skip(6);
            page.axisTitle(new Words(fitted).up());
        }
        if (figure.view().sideBySide()) {
            page.heading("", Legend.series(inTheLegend(), figure.theme()));
            return page.charts(
                    groups.size(),
                    (i, width, height) -> titled(new Overlay(fitted, groups.get(i), width, height), foot)
                            .chart(figure.titleOf(groups.get(i))));
        }

        Overlay overlay = new Overlay(fitted, groups.getFirst(), page.width(), page.heightLeft());
        Plot plot = titled(overlay, foot);
        if (namesSeries) {
            Nameplates plates = new Nameplates(plot, page.width(), page.heightLeft());
            Stream.concat(ThresholdMarks.edges(figure), aims.places()).forEach(x -> plates.avoiding(x, 5));
            plates.nameOrList(overlay.lines(), g.getFontMetrics(Typeface.HEADING), page);
        }
        aims.makeRoom(page);
        return page.charts(1, (_, _, _) -> plot.chart(""));
    }

    private Plot titled(Overlay overlay, double foot) {
        return overlay.plot()
                .over(ThresholdMarks.shadeDownTo(figure, foot))
                .across(stacked ? "" : new Words(figure).across());
    }
}
