package org.luckbench.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jfree.chart.axis.NumberAxis;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Run;
import org.luckbench.compute.Frame;
import org.luckbench.document.Setting;
import org.luckbench.document.View;
import org.luckbench.probability.Distribution;

/**
 * Everything that decides what the charts show.
 *
 * @param spotlight the id of the series that is under the pointer or being worked on, which shows its fair band
 * @param stretch what is in sight of a drawer's chart; the zoom of the two main charts is in the {@code axes}
 */
public record Figure(Frame frame, View view, Axes axes, Theme theme, OptionalInt spotlight, Stretch stretch) {
    public Figure(Frame frame, View view, Axes axes, Theme theme, OptionalInt spotlight) {
        this(frame, view, axes, theme, spotlight, Stretch.WHOLE);
    }

    public Figure(Frame frame, View view, Axes axes, Theme theme) {
        this(frame, view, axes, theme, OptionalInt.empty());
    }

    public static Figure of(Frame frame, Theme theme) {
        return new Figure(frame, frame.results().study().view(), Axes.fitting(frame.results()), theme);
    }

    /** For a picture, in which nothing is pointed at. */
    public Figure in(Theme other) {
        return new Figure(frame, view, axes, other);
    }

    public Figure over(Stretch part) {
        return new Figure(frame, view, axes, theme, spotlight, part);
    }

    /** For the two charts; the other views of the simulation have no such switch. */
    Figure withoutHiddenRolls() {
        return view.get(Setting.SHOW_SIMULATION) ? this : withoutRolls();
    }

    /** Only as much as the cumulative chart draws, so that it is not drawn again for rolls that it does not show. */
    public Figure forCumulative() {
        boolean plain = spotlight.isEmpty()
                && !view.get(Setting.SHOW_BAND)
                && axes.labels().isEmpty()
                && !isCrowded();
        return plain ? withoutRolls() : this;
    }

    private Figure withoutRolls() {
        return new Figure(new Frame(frame.results(), 0, Map.of()), view, axes, theme, spotlight);
    }

    /** As high as the bars that are in sight need. */
    public Figure fittedToZoom() {
        return axes.isZoomed() && !axes.pinned()
                ? new Figure(frame, view, axes.asHighAs(traces()), theme, spotlight)
                : this;
    }

    boolean showsBandOf(Trace trace) {
        return view.get(Setting.SHOW_BAND)
                || spotlight.equals(OptionalInt.of(trace.series().id()));
    }

    /** A series or ghost that is charted, under its whole name. */
    public record Shown(String name, Answer answer, Optional<Run.Snapshot> run) {}

    public List<Shown> shown() {
        return traces().stream()
                .map(trace -> new Shown(
                        trace.named(trace.series().label()), trace.solved().answer(), trace.run()))
                .toList();
    }

    List<Trace> traces() {
        return view.get(Setting.SHOW_GHOSTS) ? Trace.of(frame) : Trace.solid(Trace.of(frame));
    }

    List<Trace> live() {
        return live(_ -> true);
    }

    List<Trace> live(Predicate<Trace> which) {
        return traces().stream()
                .filter(trace -> trace.role() == Trace.Role.LIVE)
                .filter(which)
                .toList();
    }

    Stream<String> namesOf(Predicate<Trace> which) {
        return live(which).stream().map(Trace::name);
    }

    /** Of each bar of the histogram. */
    double[] chances(Distribution distribution) {
        return ChanceColumns.ofChances(this).chances(distribution);
    }

    /** The title of the panel that holds these. */
    String titleOf(List<Trace> panel) {
        return view.sideBySide() ? panel.getFirst().name() : "";
    }

    /** Those that can give a number, and so have a cumulative curve. */
    List<Trace> numeric() {
        return traces().stream()
                .filter(trace -> Numbers.anyIn(trace.computed()))
                .toList();
    }

    /** Whether there is something to chart, and all of it is text or lists. */
    public boolean isAllText() {
        return axes.labels().isPresent() && !traces().isEmpty() && numeric().isEmpty();
    }

    /** Whether there is something to chart, and each series gives one text at a time. */
    public boolean canRankTexts() {
        return isAllText() && traces().stream().allMatch(Trace::canRankTexts);
    }

    /** Whether the designer has asked for "this or better", and can have it. */
    public boolean ranksTexts() {
        return view.get(Setting.OR_BETTER) && canRankTexts();
    }

    public boolean hasCumulative() {
        return !isAllText() || ranksTexts();
    }

    /** Whether there is something to chart, and each series is loot. */
    public boolean isLoot() {
        return !rows().isEmpty()
                && !ranksTexts()
                && rows().stream().allMatch(trace -> trace.loot().isPresent());
    }

    /** The named item in that row, if pools are charted, which can hold several of it. */
    public Optional<String> countableAt(double row) {
        return axes.labels()
                .filter(rows -> isLoot() && !canRankTexts() && Math.round(row) >= 0 && Math.round(row) < rows.count())
                .map(rows -> rows.label((int) Math.round(row)))
                .filter(item -> rows().stream()
                        .anyMatch(trace ->
                                trace.solved().answer().rule().written(item).isPresent()));
    }

    /** What a player may spend on the way to a goal, if the threshold stands for that. It may lie beyond the axes. */
    public Optional<Double> budget() {
        return Optional.of(view.thresholds().isEmpty() ? thresholds() : view.thresholds())
                .filter(all -> all.size() == 1 && !view.atLeast() && GoalWords.suit(this))
                .map(List::getFirst);
    }

    /** Whether its rows can be searched and sorted. */
    public boolean canArrangeRows() {
        return isAllText()
                && traces().stream().allMatch(trace -> trace.shuffle().isEmpty());
    }

    /** The traces of each panel: all in one, or each series with its ghosts. */
    List<List<Trace>> panels(List<Trace> traces) {
        if (!view.sideBySide() || traces.isEmpty()) {
            return List.of(traces);
        }
        return List.copyOf(traces.stream()
                .collect(Collectors.groupingBy(trace -> trace.series().id(), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** Whether each series only passes or fails, which is no scale to draw a line along. */
    boolean isYesOrNo() {
        return query().question() == Question.OUTCOMES
                && !traces().isEmpty()
                && traces().stream()
                        .allMatch(trace -> trace.solved().answer().rule().isYesOrNo());
    }

    /** The axis that the histogram and the cumulative chart share. */
    NumberAxis across(double pixels) {
        NumberAxis axis = Scales.outcomes(axes.bins(), pixels);
        if (isYesOrNo()) {
            Scales.inYesOrNo(axis);
        }
        return axis;
    }

    /** The question of the results, which may be a moment behind the view's. */
    Query query() {
        return frame.results().study().view().query();
    }

    /** Where the handles stand: as the view has them, but within the axes. */
    public List<Double> thresholds() {
        Bins bins = axes.whole();
        boolean stray = !frame.results().areOfAGoal()
                && view.thresholds().size() == 1
                && !bins.hasAPlaceFor(view.thresholds().getFirst());
        if (view.thresholds().isEmpty() || stray) {
            return List.of(bins.snap(axes.divide() - (view.atLeast() ? 0 : bins.grain())));
        }
        // A budget is typed, and stays as it is however wide the bars are.
        return view.thresholds().stream()
                .map(at -> frame.results().areOfAGoal()
                                && at > bins.edge(0)
                                && at < bins.edge(bins.count())
                                && at == Math.rint(at)
                        ? at
                        : bins.snap(at))
                .toList();
    }

    /** One for each series, without the ghosts. */
    List<Trace> rows() {
        return Trace.solid(traces());
    }
    /** The rows that have a cumulative curve. */
    List<Trace> numericRows() {
        return Trace.solid(numeric());
    }
    /** Whether there are too many series to overlay. */
    public boolean isCrowded() {
        return rows().size() > Crowd.MOST_OVERLAID;
    }
}
