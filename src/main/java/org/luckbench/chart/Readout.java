package org.luckbench.chart;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Run;
import org.luckbench.compute.Frame;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;

/** The charts' numbers in words. */
public final class Readout {
    /** How many pixels from a line the pointer still counts as on it. */
    private static final double REACH = 24;

    private Readout() {}

    /** "11 or more: d20 50%, 3d6 50%" */
    public static String threshold(Figure figure) {
        Bounds span = between(figure);
        ToDoubleFunction<Trace> chance = trace -> trace.chanceIn(span);
        Function<Trace, String> words = trace -> trace.name() + " " + computed(trace, chance.applyAsDouble(trace));
        List<Trace> traces = figure.live(trace -> Numbers.anyIn(trace.computed()));
        String chances = traces.size() > Crowd.MOST_OVERLAID
                ? Stream.of(
                                Collections.min(traces, Comparator.comparingDouble(chance)),
                                Collections.max(traces, Comparator.comparingDouble(chance)))
                        .map(trace -> computed(trace, chance.applyAsDouble(trace)) + " (" + trace.name() + ")")
                        .collect(Collectors.joining(" to ", "from ", ""))
                : traces.stream().map(words).collect(Collectors.joining(", "));
        return chances.isEmpty() ? "" : span(figure, span.low(), span.high()) + ": " + chances;
    }
    /** The outcomes that the handles mark out. */
    static Bounds between(Figure figure) {
        List<Double> handles = figure.thresholds().stream().sorted().toList();
        return new Bounds(
                handles.size() == 2 || figure.view().atLeast() ? handles.getFirst() : Double.NEGATIVE_INFINITY,
                handles.size() == 2 || !figure.view().atLeast() ? handles.getLast() : Double.POSITIVE_INFINITY);
    }

    static String mean(Trace trace) {
        double mean = trace.solved().mean();
        return Double.isNaN(mean) ? "–" : trace.marked(Numerals.significant(mean, 5));
    }
    /** All of a few series; of many, the one under the pointer. */
    private static List<Trace> pointedAt(Figure figure, List<Trace> traces, Drawing.Spot spot) {
        List<Trace> rows = Trace.solid(traces);
        return figure.isCrowded() && !rows.isEmpty()
                ? List.of(rows.get(Math.clamp(Math.round(spot.place()) - 1, 0, rows.size() - 1)))
                : traces;
    }

    /** What is under the pointer in the histogram. */
    public static String bar(Figure figure, Drawing.Spot spot) {
        if (figure.axes().labels().isPresent()) {
            return figure.axes().labels().get().count() == 0
                    ? ""
                    : labelled(figure, figure.axes().labels().get(), spot);
        }
        Bins bins = figure.axes().bins();
        int bin = Math.clamp(bins.indexOf(spot.value()), 0, bins.count() - 1);
        return lines(
                pointedAt(figure, figure.traces(), spot),
                figure.query().question().lead() + bins.label(bin),
                (_, distribution) -> bins.chance(distribution, bin));
    }

    /** The id of the series whose line in the histogram's panel number {@code index} is at the pointer, if any is. */
    public static OptionalInt seriesAt(Figure figure, int index, Drawing.Panel panel, double x, double y) {
        List<List<Trace>> groups = figure.panels(figure.traces());
        if (figure.isCrowded()
                || figure.axes().places() > 0
                || groups.getFirst().isEmpty()) {
            return OptionalInt.empty();
        }
        List<Trace> traces = Trace.solid(groups.get(index % groups.size()));
        ToDoubleFunction<Trace> distance;
        if (panel.hasRows()) {
            double row = panel.spotAt(x, y).value();
            distance = trace -> Math.abs(LabelledBars.heightOf(panel, row, trace.seatAmong(traces), traces.size()) - y);
        } else {
            Bins bins = figure.axes().bins();
            int bin = bins.indexOf(panel.valueAt(x));
            distance = trace -> Math.abs(panel.levelOf(bins.chance(trace.computed(), bin)) - y);
        }
        return traces.stream()
                .filter(trace -> distance.applyAsDouble(trace) <= REACH)
                .sorted(Comparator.comparingDouble(distance))
                .mapToInt(trace -> trace.series().id())
                .findFirst();
    }

    private static String labelled(Figure figure, Categories rows, Drawing.Spot spot) {
        int row = Math.clamp(Math.round(spot.value()), 0, rows.count() - 1);
        String label = rows.label(row);
        if (figure.axes().places() == 0) {
            return lines(
                            pointedAt(figure, figure.traces(), spot),
                            label,
                            (_, distribution) -> rows.chances(distribution)[row])
                    + figure.live().stream()
                            .filter(_ -> figure.live().size() == 1)
                            .map(trace -> "\n" + Numerals.oneIn(rows.chances(trace.computed())[row]))
                            .collect(Collectors.joining())
                            .stripTrailing();
        }
        int place = Math.clamp(Math.round(spot.place()), 1, figure.axes().places());
        return lines(
                figure.isCrowded() ? figure.rows().subList(0, Crowd.MOST_OVERLAID) : figure.traces(),
                label + " at place " + place,
                (trace, distribution) -> trace.shuffle()
                        .filter(listing -> place <= listing.places())
                        .map(listing -> PlacesMap.chances(listing, distribution, label)[place - 1])
                        .orElse(0.0));
    }

    /** What is under the pointer in the cumulative chart. */
    public static String cumulative(Figure figure, Drawing.Spot spot) {
        if (figure.canRankTexts()) {
            Categories rows = figure.axes().labels().orElseThrow();
            RankedTexts ranked = new RankedTexts(figure);
            int row = (int) Math.round(spot.value());
            return row < 0 || row >= rows.count()
                    ? ""
                    : lines(
                            figure.traces(),
                            rows.label(row) + ranked.orBeyond(),
                            (trace, outcomes) -> ranked.chances(trace, outcomes)[row]);
        }
        double at = figure.axes().bins().snap(spot.value());
        double low = figure.view().atLeast() ? at : Double.NEGATIVE_INFINITY;
        double high = figure.view().atLeast() ? Double.POSITIVE_INFINITY : at;
        return lines(
                pointedAt(figure, figure.numeric(), spot),
                span(figure, low, high),
                (_, distribution) -> Numbers.between(distribution, low, high));
    }

    private static String lines(List<Trace> traces, String heading, ToDoubleBiFunction<Trace, Distribution> chance) {
        StringBuilder text = new StringBuilder(heading);
        for (Trace trace : traces) {
            text.append('\n')
                    .append(trace.isGhost() ? trace.briefly() : trace.name())
                    .append(": ")
                    .append(Numerals.percent(chance.applyAsDouble(trace, trace.computed())))
                    .append(' ')
                    .append(trace.solved().answer().methodInWords());
            trace.sample()
                    .ifPresent(sample -> text.append(", ")
                            .append(Numerals.percent(chance.applyAsDouble(trace, sample.shares())))
                            .append(" simulated"));
        }
        return text.toString();
    }

    private static String computed(Trace trace, double chance) {
        return trace.marked(Numerals.percent(chance));
    }

    static String span(Figure figure, double low, double high) {
        return figure.query().question().lead() + Words.span(new Bounds(low, high), "");
    }

    /** "12,480 rolls, within 0.9% of the odds": the largest gap between any series' simulated and computed cumulative curves. */
    public static String progress(Frame frame) {
        OptionalDouble worst = frame.runs().values().stream()
                .mapToDouble(Run.Snapshot::distance)
                .filter(Double::isFinite)
                .max();
        return Numerals.grouped(frame.rolls())
                + (frame.rolls() == 1 ? " roll" : " rolls")
                + (worst.isPresent()
                        ? ", within " + Numerals.significant(100 * worst.getAsDouble(), 2) + "% of the odds"
                        : "");
    }
}
