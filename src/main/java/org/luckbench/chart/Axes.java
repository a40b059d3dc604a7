package org.luckbench.chart;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Listing;
import org.luckbench.analysis.Numbers;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Results;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;

/**
 * The bins and the height that all panels share. They come from computed chances alone, so rolling never moves them.
 *
 * @param bins of the numbers alone
 * @param least the foot of a log scale
 * @param labels the rows, if any series gives text or a list
 * @param places the length of the longest list if every series is a shuffle, whose items are then the rows; else 0
 * @param whole the bins before any zoom
 * @param divide where the threshold stands until it is moved
 * @param pinned whether the top holds under a zoom too
 */
public record Axes(
        Bins bins,
        double top,
        double least,
        Optional<Categories> labels,
        int places,
        Bins whole,
        double divide,
        boolean pinned) {
    private static final int CURVE_BARS = 50;

    /** A simulation counts a curve in about this many bins, and bars that were finer still would show their steps. */
    private static final int FINEST = 400;

    private static final int MOST_BARS = 160;
    private static final double WIDEST_FOR_GHOSTS = 4;
    private static final double HEADROOM = 1.25;
    private static final double RAREST = 1e-12;

    public Axes(Bins bins, double top, double least, Optional<Categories> labels, int places) {
        this(bins, top, least, labels, places, bins, bins.centre(bins.count() / 2), false);
    }

    public static Axes fitting(Results results) {
        List<Trace> traces = Trace.of(new Frame(results, 0, Map.of()));
        List<Distribution> all = traces.stream().map(Trace::computed).toList();
        Bins bins = binsFor(traces);
        ArrangedRows arranged = new ArrangedRows(traces, results.study().view());
        boolean shuffled = traces.stream().anyMatch(trace -> trace.shuffle().isPresent());
        Optional<Categories> labels = all.stream().anyMatch(Distribution::hasText)
                ? Optional.of(Categories.of(all)).map(rows -> shuffled ? rows : arranged.of(rows))
                : Optional.empty();
        double divide = Divide.of(
                Trace.solid(traces).stream()
                        .filter(trace -> Numbers.anyIn(trace.computed()))
                        .toList(),
                bins);
        Axes axes = new Axes(bins, 1, RAREST, labels, 0, bins, divide, false).asHighAs(traces);
        List<Listing> shuffles =
                traces.stream().flatMap(trace -> trace.shuffle().stream()).toList();
        if (shuffles.isEmpty() || shuffles.size() < traces.size()) {
            return axes;
        }
        List<String> items = shuffles.stream()
                .flatMap(listing -> listing.items().stream())
                .map(Value::toString)
                .distinct()
                .toList();
        return new Axes(
                bins,
                axes.top,
                axes.least,
                Optional.of(new Categories(List.of(), items)),
                shuffles.stream().mapToInt(Listing::places).max().orElse(0),
                bins,
                divide,
                false);
    }

    /** Ghosts that would squeeze the series into a corner, as after a slip in a typed value, run off the chart instead. */
    private static Bins binsFor(List<Trace> traces) {
        Bins withGhosts = fittedTo(traces);
        if (traces.stream().noneMatch(Trace::isGhost)) {
            return withGhosts;
        }
        Bins without =
                fittedTo(traces.stream().filter(trace -> !trace.isGhost()).toList());
        return withGhosts.end() - withGhosts.start() > WIDEST_FOR_GHOSTS * (without.end() - without.start())
                ? without
                : withGhosts;
    }

    private static Bins fittedTo(List<Trace> traces) {
        return Bins.fitting(
                traces.stream()
                        .flatMap(trace -> Numbers.given(trace.computed()).stream())
                        .toList(),
                MOST_BARS);
    }

    Axes asHighAs(List<Trace> traces) {
        ChanceColumns columns = new ChanceColumns(bins, labels, Optional.empty());
        DoubleSummaryStatistics chances = traces.stream()
                .flatMapToDouble(trace -> Arrays.stream(columns.chances(trace.computed())))
                .filter(chance -> chance > 0)
                .summaryStatistics();
        double head = Math.clamp((chances.getCount() == 0 ? 0.2 : chances.getMax()) * HEADROOM, 1e-9, 1.04);
        double foot = Math.pow(10, Math.floor(Math.log10(Math.clamp(chances.getMin() / 2, RAREST, head / 10))));
        return new Axes(bins, head, foot, labels, places, whole, divide, false);
    }

    public boolean isZoomed() {
        return !bins.equals(whole);
    }

    /** The stretch that the axis shows when all is in sight. */
    public Bounds range() {
        return new Bounds(whole.start(), whole.end());
    }

    /** The nearest stretch that can be zoomed to: within the range, and wide enough for a few outcomes. */
    public Bounds allowed(Bounds wanted) {
        double all = range().width();
        double width = Math.min(all, Math.max(wanted.width(), narrowest()));
        double low = Math.min((wanted.low() + wanted.high() - width) / 2, whole.end() - width);
        low = Math.max(low, whole.start());
        return new Bounds(low, low + width);
    }

    public double narrowest() {
        return whole.grain() > 0 ? 5 * whole.grain() : range().width() / 40;
    }

    /** With the bins of a part of the range, which are finer where those of the whole hold several outcomes. */
    public Axes zoomedTo(Bounds wanted) {
        Bounds part = allowed(wanted);
        if (labels.isPresent() || part.width() > 0.999 * range().width()) {
            return this;
        }
        double grain = whole.grain();
        double width = grain == 0
                ? Numerals.tidyStep(Math.max(part.width() / CURVE_BARS, range().width() / FINEST))
                : grain * Math.max(1, Numerals.tidyStep(part.width() / grain / MOST_BARS));
        double origin = grain == 0 ? 0 : whole.start();
        Bins finer = new Bins(
                origin + Math.rint((part.low() - origin) / width) * width,
                width,
                (int) Math.max(1, Math.round(part.width() / width)),
                grain);
        return new Axes(finer, top, least, labels, places, whole, divide, false);
    }

    public Axes pinnedAt(double newTop) {
        return new Axes(bins, newTop, least, labels, places, whole, divide, true);
    }

    /** The head of a log scale. */
    double logTop() {
        return Math.min(1.3, 1.6 * top);
    }

    /** The same rows under other labels, for chances up to certainty. */
    Axes cumulative(Categories rows) {
        return new Axes(bins, 1.04, least, Optional.of(rows), places, whole, divide, pinned);
    }
}
