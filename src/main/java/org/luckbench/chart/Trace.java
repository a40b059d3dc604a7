package org.luckbench.chart;

import java.awt.Color;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.luckbench.analysis.Listing;
import org.luckbench.analysis.Loot;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Sample;
import org.luckbench.anydice.OutputTrail;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Result;
import org.luckbench.document.Series;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;

/**
 * One series or ghost as the charts draw it.
 *
 * @param seat its place among the series, from 0
 * @param owner for a ghost, the series as it stands; else itself
 */
record Trace(
        Series series,
        Result.Solved solved,
        Optional<Run.Snapshot> run,
        Trace.Role role,
        int seat,
        Look look,
        Series owner) {
    /** One that a designer would say aloud, such as {@code 4d6kh3 + bonus} or {@code bag(d20)}. */
    private static final Pattern SPOKEN_FORMULA = Pattern.compile("[^,;:\"]{0,24}");

    enum Role {
        LIVE,
        /** The last good answer of a formula that now has a mistake. */
        STALE,
        GHOST
    }

    static List<Trace> of(Frame frame) {
        List<Trace> traces = new ArrayList<>();
        List<Result> results = frame.results().series();
        int count = (int)
                results.stream().filter(result -> result.solved().isPresent()).count();
        for (int seat = 0; seat < results.size(); seat++) {
            Result result = results.get(seat);
            if (result.solved().isPresent()) {
                Role role = result.isCurrent() ? Role.LIVE : Role.STALE;
                Look look = Look.of(traces.size(), count);
                traces.add(new Trace(
                        result.series(), result.solved().get(), frame.run(result), role, seat, look, result.series()));
            }
        }
        for (Result ghost : frame.results().ghosts()) {
            frame.results()
                    .find(ghost.series().id())
                    .map(Result::series)
                    .ifPresent(owner -> ghost.solved()
                            .ifPresent(solved -> traces.add(new Trace(
                                    ghost.series().withColour(owner.colour()),
                                    solved,
                                    Optional.empty(),
                                    Role.GHOST,
                                    0,
                                    Look.GHOST,
                                    owner))));
        }
        return traces;
    }

    Distribution computed() {
        return solved.answer().distribution();
    }

    Optional<Listing> shuffle() {
        return solved.answer().listing().filter(listing -> listing.places() > 0);
    }

    Optional<Loot> loot() {
        return solved.loot();
    }

    /** Whether it gives one text at a time, so that one can be better than another. */
    boolean canRankTexts() {
        return computed().hasText() && solved.answer().listing().isEmpty();
    }

    /** In written order. */
    List<Value> texts() {
        return solved.answer().rule().texts();
    }

    Optional<Sample> sample() {
        return run.flatMap(Run.Snapshot::sample);
    }

    /** The size of the sample, if a band around the computed chances is right for it. */
    Optional<Long> bandCount() {
        return sample().filter(_ -> solved.answer().independent()).map(Sample::count);
    }

    boolean isExact() {
        return computed().method() == Method.EXACT;
    }

    double chanceIn(Bounds span) {
        return Numbers.between(computed(), span.low(), span.high());
    }

    /** Not where all of the span lies in a tail that was cut. */
    boolean isExactIn(Bounds span) {
        return isExact()
                && !(chanceIn(span) == 0
                        && (computed().hides(span.low()) || computed().hides(span.high())));
    }

    /** A figure of it, marked unless it is exact. */
    String marked(String figure) {
        return isExact() ? figure : Lettering.roughly(figure);
    }

    /** Without the ghosts. */
    static List<Trace> solid(List<Trace> traces) {
        return traces.stream().filter(trace -> !trace.isGhost()).toList();
    }

    /** Its place among those that stand side by side; a ghost shares that of its series. */
    int seatAmong(List<Trace> seated) {
        return Math.max(0, seated.stream().map(one -> one.series.id()).toList().indexOf(series.id()));
    }

    boolean isGhost() {
        return role == Role.GHOST;
    }

    Color colour(Theme theme) {
        return Theme.faded(theme.series(series.colour()), role == Role.LIVE ? 1 : role == Role.GHOST ? 0.75 : 0.3);
    }

    String name() {
        return named(shortened(series.label()));
    }

    /** Whether all that it has for a name is a formula that reads as code. */
    boolean isNameless() {
        return series.name().isBlank()
                && !SPOKEN_FORMULA.matcher(series.label()).matches();
    }

    /** Its name in a sentence. */
    String spoken() {
        if (name().equals(Series.PLAIN_ROLL)) {
            return "a plain roll";
        }
        return isNameless() ? "Series " + (seat + 1) : name();
    }

    /** Its name beside its line. A ghost is told by the sliders that have moved since. */
    String plate() {
        if (name().equals(Series.PLAIN_ROLL) && solved.answer().rate().isPresent()) {
            return "Plain roll at "
                    + marked(Lettering.percent(solved.answer().rate().getAsDouble()));
        }
        if (!isGhost()) {
            return (isNameless() ? spoken() + ": " : "") + name();
        }
        String moved = series.slidersUnlike(owner).stream()
                .map(then -> then.label() + " " + then.valueInWords())
                .collect(Collectors.joining(", "));
        boolean anotherOutput =
                !series.trail().map(OutputTrail::source).equals(owner.trail().map(OutputTrail::source));
        return shortened(
                moved.isEmpty()
                        ? series.label() + ", before"
                        : (anotherOutput ? series.label() + " at " : "at ") + moved);
    }

    private boolean isOfAnotherFormula() {
        return !series.formula().equals(owner.formula());
    }

    Nameplates.Line line(Theme theme, double[] xs, double[] ys) {
        return new Nameplates.Line(plate(), colour(theme), look, xs, ys);
    }

    String named(String name) {
        return switch (role) {
            case LIVE -> name;
            case STALE -> name + " (out of date)";
            case GHOST -> name + (isOfAnotherFormula() ? " before," : "") + " at " + series.settingsInWords();
        };
    }

    Trace coloured(String colour) {
        return new Trace(series.withColour(colour), solved, run, role, seat, look, owner);
    }

    /** Within this many pixels. */
    String name(java.awt.FontMetrics metrics, double width) {
        return Lettering.squeezed(role == Role.LIVE ? series.label() : name(), metrics, width);
    }
    /** Short enough for a sentence or a card, with the end kept. */
    static String shortened(String label) {
        return label.codePointCount(0, label.length()) > 40
                ? label.substring(0, label.offsetByCodePoints(0, 26)) + "…"
                        + label.substring(label.offsetByCodePoints(label.length(), -13))
                : label;
    }

    /** A ghost with only the sliders that have moved since. */
    String briefly() {
        String plate = plate();
        return plate.startsWith("at ") ? shortened(series.label()) + " " + plate : plate;
    }
}
