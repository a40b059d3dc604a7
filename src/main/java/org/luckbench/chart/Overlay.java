package org.luckbench.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.analysis.Bins;

/** One panel of the histogram: each series' computed line over the pale bars of its simulation. */
final class Overlay {
    /** Among more, strong strips would crowd the line. */
    private static final int FEW_BARS = 40;

    /** Bars of several series stand next to each other while each gets this many pixels, and overlap after that. */
    private static final double NARROWEST_BAR = 4;

    private static final double PIXELS_A_DOT = 8;
    private static final int CURVE_POINTS = 400;

    private final Figure figure;
    private final Bins bins;
    private final Plot plot;
    private final double pitch;
    private final List<Nameplates.Line> lines = new ArrayList<>();

    Overlay(Figure figure, List<Trace> traces, double width, double height) {
        this.figure = figure;
        bins = figure.axes().bins();
        pitch = (width - 60) / bins.count();
        List<Trace> solid = Trace.solid(traces);
        SigmaLanes lanes = new SigmaLanes(figure, figure.view().sigmas() ? solid : List.of(), height);
        plot = new Plot(
                figure.across(width),
                figure.view().logScale()
                        ? Scales.logChances(figure.axes(), height - 30, 26)
                        : Scales.percents(lanes.top(), height),
                figure.theme());
        lanes.addTo(plot);
        List<Marks> all = traces.stream().map(trace -> addBars(trace, solid)).toList();
        all.forEach(marks -> lines.add(lineOf(marks)));
        // Above every bar, and the first series on top.
        for (int i = all.size() - 1; i >= 0; i--) {
            addLine(all.get(i), lines.get(i), all.subList(0, i), solid.size());
        }
    }

    Plot plot() {
        return plot;
    }

    List<Nameplates.Line> lines() {
        return lines;
    }

    private Marks addBars(Trace trace, List<Trace> solid) {
        int seats = Math.max(1, solid.size());
        boolean apart = seats == 1 || (bins.areSingle() && pitch * 0.72 / seats >= NARROWEST_BAR);
        double filled = pitch > 16 && bins.areSingle() ? 0.72 : 0.86;
        double slot = bins.width() * filled / (apart ? seats : 1);
        double shift = apart ? (trace.seatAmong(solid) - (seats - 1) / 2.0) * slot : 0;
        double[] xs = IntStream.range(0, bins.count())
                .mapToDouble(bin -> bins.centre(bin) + shift)
                .toArray();
        Marks marks = new Marks(plot, trace, xs, figure.chances(trace.computed()));
        double pale = figure.theme().barOpacity() * (isCurve(trace) ? 0.7 : 1);
        marks.simulated(
                figure::chances,
                slot * (apart && seats > 1 ? 0.95 : 1),
                apart ? pale : 1.4 * pale / Math.min(seats, 5));
        if (figure.showsBandOf(trace)) {
            // Over many narrow bars, a strong band would bury the line.
            marks.band(slot * 0.4, bins.areSingle() && bins.count() <= FEW_BARS ? 1.6 : 0.6);
        }
        return marks;
    }

    private static boolean isCurve(Trace trace) {
        return trace.computed().size() == 0;
    }

    private Nameplates.Line lineOf(Marks marks) {
        Trace trace = marks.trace();
        if (figure.isYesOrNo()) {
            return trace.line(figure.theme(), marks.xs(), marks.computed());
        }
        return isCurve(trace) ? curveOf(trace) : joined(trace);
    }

    /** The curve itself, scaled to the bars' width; a line through their middles would slope its sheer ends. */
    private Nameplates.Line curveOf(Trace trace) {
        int slices = Math.ceilDiv(CURVE_POINTS, bins.count());
        double slice = bins.width() / slices;
        double[] xs = IntStream.range(0, bins.count() * slices)
                .mapToDouble(i -> bins.start() + (i + 0.5) * slice)
                .toArray();
        double[] ys = Arrays.stream(xs)
                .map(x -> slices * trace.computed().curveBetween(x - slice / 2, x + slice / 2))
                .toArray();
        return trace.line(figure.theme(), xs, withoutFloor(ys));
    }

    /** It breaks where outcomes are missing, unless they come at a steady stride, and runs off the chart where they go on. */
    private Nameplates.Line joined(Trace trace) {
        int[] possible = IntStream.rangeClosed(-1, bins.count())
                .filter(bin -> bins.chance(trace.computed(), bin) > 0)
                .toArray();
        boolean steady = possible.length != 2
                && IntStream.range(1, possible.length)
                        .allMatch(i -> possible[i] - possible[i - 1] == possible[1] - possible[0]);
        int[] shown = steady
                ? possible
                : IntStream.rangeClosed(possible[0], possible[possible.length - 1])
                        .toArray();
        return trace.line(
                figure.theme(),
                Arrays.stream(shown).mapToDouble(bins::centre).toArray(),
                Arrays.stream(shown)
                        .mapToDouble(bin -> bins.chance(trace.computed(), bin))
                        .map(chance -> chance > 0 ? chance : Double.NaN)
                        .toArray());
    }

    /** The points that the line joins to no other. */
    private static double[] alone(double[] ys) {
        return IntStream.range(0, ys.length)
                .mapToDouble(i -> (i > 0 && ys[i - 1] > 0) || (i + 1 < ys.length && ys[i + 1] > 0) ? Double.NaN : ys[i])
                .toArray();
    }

    private void addLine(Marks marks, Nameplates.Line line, List<Marks> above, int seats) {
        Trace trace = marks.trace();
        // One that lies right under another shows as a rim around it.
        long hidden = trace.isGhost()
                ? 0
                : above.stream()
                        .filter(other -> areAlike(other.computed(), marks.computed()))
                        .limit(2)
                        .count();
        if (isCurve(trace) && !trace.isGhost()) {
            plot.area(trace.name() + " shape", line.xs(), line.ys(), marks.faded(0.13 / Math.sqrt(seats)));
        }
        if (!figure.isYesOrNo()) {
            marks.line(line.xs(), line.ys(), 2 + 2.5f * hidden);
        }
        if (isCurve(trace)) {
            return;
        }
        double[] alone = figure.isYesOrNo() ? line.ys() : alone(line.ys());
        marks.stems(line.xs(), alone);
        if (!trace.isGhost()) {
            marks.dots(
                    line.xs(), pitch >= PIXELS_A_DOT ? line.ys() : alone, Math.clamp(pitch / 3, 4.5, 6) + 3.0 * hidden);
        }
    }

    private static boolean areAlike(double[] some, double[] others) {
        return IntStream.range(0, some.length).allMatch(i -> Math.abs(some[i] - others[i]) <= 3e-3 * some[i]);
    }

    /** Breaks a line where it would run along zero. */
    private static double[] withoutFloor(double[] ys) {
        return IntStream.range(0, ys.length)
                .mapToDouble(i ->
                        ys[Math.max(0, i - 1)] + ys[i] + ys[Math.min(ys.length - 1, i + 1)] > 0 ? ys[i] : Double.NaN)
                .toArray();
    }
}
