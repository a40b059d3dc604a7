package org.luckbench.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalDouble;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.Collectors;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Run;
import org.luckbench.compute.Frame;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** The charts' numbers in words. */
public final class Readout {
    private Readout() {}

    /** "11 or more: d20 50%, 3d6 50%" */
    public static String threshold(Figure figure) {
        List<Double> handles = figure.thresholds().stream().sorted().toList();
        double low = handles.size() == 2 || figure.view().atLeast() ? handles.getFirst() : Double.NEGATIVE_INFINITY;
        double high = handles.size() == 2 || !figure.view().atLeast() ? handles.getLast() : Double.POSITIVE_INFINITY;
        String chances = figure.live().stream()
                .filter(trace -> Numbers.anyIn(trace.exact()))
                .map(trace -> trace.name() + " " + computed(trace, Numbers.between(trace.exact(), low, high)))
                .collect(Collectors.joining(", "));
        return chances.isEmpty() ? "" : span(figure, low, high) + ": " + chances;
    }

    /** What is under the pointer in the histogram. */
    public static String bar(Figure figure, Drawing.Spot spot) {
        if (figure.axes().labels().isPresent()) {
            return labelled(figure, figure.axes().labels().get(), spot);
        }
        Bins bins = figure.axes().bins();
        int bin = Math.clamp(bins.indexOf(spot.value()), 0, bins.count() - 1);
        return lines(
                figure.traces(),
                figure.query().question().lead() + bins.label(bin),
                (_, distribution) -> bins.chance(distribution, bin));
    }

    private static String labelled(Figure figure, Categories rows, Drawing.Spot spot) {
        int row = Math.clamp(Math.round(spot.value()), 0, rows.count() - 1);
        String label = rows.label(row);
        if (figure.axes().places() == 0) {
            return lines(figure.traces(), label, (_, distribution) -> rows.chances(distribution)[row])
                    + figure.live().stream()
                            .filter(_ -> figure.live().size() == 1)
                            .map(trace -> "\n" + Numerals.oneIn(rows.chances(trace.exact())[row]))
                            .collect(Collectors.joining())
                            .stripTrailing();
        }
        int place = Math.clamp(Math.round(spot.place()), 1, figure.axes().places());
        return lines(
                figure.traces(),
                label + " at place " + place,
                (trace, distribution) -> trace.shuffle()
                        .filter(listing -> place <= listing.places())
                        .map(listing -> PlacesMap.chances(listing, distribution, label)[place - 1])
                        .orElse(0.0));
    }

    /** What is under the pointer in the cumulative chart. */
    public static String cumulative(Figure figure, Drawing.Spot spot) {
        double at = figure.axes().bins().snap(spot.value());
        double low = figure.view().atLeast() ? at : Double.NEGATIVE_INFINITY;
        double high = figure.view().atLeast() ? Double.POSITIVE_INFINITY : at;
        return lines(
                figure.numeric(),
                span(figure, low, high),
                (_, distribution) -> Numbers.between(distribution, low, high));
    }

    private static String lines(List<Trace> traces, String heading, ToDoubleBiFunction<Trace, Distribution> chance) {
        StringBuilder text = new StringBuilder(heading);
        for (Trace trace : traces) {
            text.append('\n')
                    .append(trace.name())
                    .append(": ")
                    .append(Numerals.percent(chance.applyAsDouble(trace, trace.exact())))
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
        return (trace.exact().method() == Method.EXACT ? "" : "≈") + Numerals.percent(chance);
    }

    private static String span(Figure figure, double low, double high) {
        String words = Double.isInfinite(high)
                ? Numerals.plain(low) + " or more"
                : Double.isInfinite(low)
                        ? Numerals.plain(high) + " or less"
                        : Numerals.plain(low) + " to " + Numerals.plain(high);
        return figure.query().question().lead() + words;
    }

    /** "12,480 rolls, off by 0.9%": the largest gap between any series' simulated and computed cumulative curves. */
    public static String progress(Frame frame) {
        OptionalDouble worst = frame.runs().values().stream()
                .mapToDouble(Run.Snapshot::distance)
                .filter(Double::isFinite)
                .max();
        return Numerals.grouped(frame.rolls())
                + (frame.rolls() == 1 ? " roll" : " rolls")
                + (worst.isPresent() ? ", off by " + Numerals.significant(100 * worst.getAsDouble(), 2) + "%" : "");
    }

    /** What the histogram leaves out or cannot promise; empty if nothing. */
    static String caveats(Figure figure) {
        List<String> notes = new ArrayList<>();
        String outside = figure.live().stream()
                .filter(_ -> figure.axes().labels().isEmpty())
                .filter(trace -> trace.exact().bounds().low()
                                < figure.axes().bins().edge(0)
                        || trace.exact().bounds().high() > figure.axes().bins().end())
                .map(trace -> trace.name() + " " + rare(figure.axes().bins().chanceOutside(trace.exact())))
                .collect(Collectors.joining(", "));
        if (!outside.isEmpty()) {
            notes.add("Off the chart: " + outside + ".");
        }
        String cut = figure.live().stream()
                .filter(trace ->
                        figure.axes().labels().isPresent() && trace.exact().cut() > 0)
                .map(Trace::name)
                .collect(Collectors.joining(", "));
        if (!cut.isEmpty()) {
            notes.add("An endless tail is cut, below 1 in a trillion, in " + cut + ".");
        }
        String bandless = figure.live().stream()
                .filter(trace ->
                        !trace.solved().answer().independent() && trace.exact().method() != Method.SIMULATED)
                .map(Trace::name)
                .collect(Collectors.joining(", "));
        figure.live().stream()
                .filter(trace -> trace.exact().method() == Method.SIMULATED)
                .forEach(trace -> notes.add(trace.name() + " is too large to compute: its line is "
                        + trace.solved().answer().methodInWords() + "."));
        if (!bandless.isEmpty()) {
            notes.add("No band for " + bandless + ": earlier rolls change later ones.");
        }
        if (figure.live().stream().anyMatch(trace -> trace.solved().answer().manyPlayers())) {
            notes.add("Early luck decides the long run, so many fresh players are simulated.");
        }
        return String.join("  ", notes);
    }

    private static String rare(double chance) {
        return chance < 1e-6 ? "under 0.0001%" : Numerals.significant(100 * chance, 2) + "%";
    }
}
