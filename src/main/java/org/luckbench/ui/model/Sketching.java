package org.luckbench.ui.model;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.document.Series;
import org.luckbench.formula.Sketch;
import org.luckbench.formula.Tracing;
import org.luckbench.source.Mistake;

/** Curves that are shaped by hand. Their formulas are rewritten in the background. */
public final class Sketching {
    private static final Background WRITER = new Background("luckbench-sketch");

    /** The last change that was asked for, which the results may not show yet. */
    private record Wanted(int id, Sketch sketch, String formula) {}

    private final StudyModel studies;
    private final LiveModel live;
    private final Consumer<Mistake> warn;
    private Optional<Wanted> wanted = Optional.empty();
    private int unwritten;

    public Sketching(StudyModel studies, LiveModel live, Consumer<Mistake> warn) {
        this.studies = studies;
        this.live = live;
        this.warn = warn;
        studies.openingsProperty().subscribe(() -> wanted = Optional.empty());
    }

    /** What has handles in a chart of these results. */
    public static Optional<Sketch> in(Results results, int id) {
        return outcomes(results, id)
                .flatMap(answer -> Sketch.of(answer.rule()))
                .filter(_ -> Sketch.isWrittenIn(
                        results.find(id).orElseThrow().series().formula()));
    }

    private static Optional<Answer> outcomes(Results results, int id) {
        return results.find(id)
                .filter(_ ->
                        results.study().find(id).filter(one -> !one.hasRows()).isPresent())
                .filter(result -> result.isCurrent() && !result.series().isProgram())
                .flatMap(Result::solved)
                .map(Result.Solved::answer)
                .filter(answer -> answer.question() == Question.OUTCOMES);
    }

    /** Whether the series is a curve that has no handles yet. */
    public static boolean canTrace(Results results, int id) {
        return in(results, id).isEmpty()
                && outcomes(results, id)
                        .filter(answer -> !answer.rule().remembers() && Tracing.suits(answer.distribution()))
                        .isPresent();
    }

    public boolean canTrace(int id) {
        return canTrace(live.resultsProperty().get(), id);
    }

    /** Turns a curve into a few points, as one step to undo. */
    public void trace(int id) {
        Results results = live.resultsProperty().get();
        Optional<Series> traced = results.study().find(id);
        outcomes(results, id)
                .filter(_ -> canTrace(results, id))
                .ifPresent(answer ->
                        write(() -> Tracing.of(answer.distribution()).formula(), text -> {
                            if (studies.study().find(id).equals(traced)) {
                                studies.rewrite(id, text, List.of());
                            }
                        }));
    }

    /** With every change so far; empty while the results are behind a formula that was typed. */
    public Optional<Sketch> current(int id) {
        Results results = live.resultsProperty().get();
        return wanted.filter(last ->
                        last.id() == id && (unwritten > 0 || last.formula().equals(formula(id))))
                .map(Wanted::sketch)
                .or(() -> in(results, id)
                        .filter(_ -> results.study()
                                .find(id)
                                .filter(series -> series.formula().equals(formula(id)))
                                .isPresent()));
    }

    /** For a series that has a {@link #current} sketch. Changes with the same {@code gesture} are one step to undo. */
    public void reshape(int id, Sketch sketch, String gesture) {
        String before = formula(id);
        String expected = wanted.filter(last -> last.id() == id && unwritten > 0)
                .map(Wanted::formula)
                .orElse(before);
        wanted = Optional.of(new Wanted(id, sketch, expected));
        write(() -> sketch.writtenInto(before), text -> {
            // Anything else that has changed the formula meanwhile, such as an undo, wins.
            boolean undisturbed = wanted.map(
                            last -> last.id() != id || last.formula().equals(formula(id)))
                    .orElse(false);
            if (undisturbed) {
                wanted = wanted.map(last -> last.id() == id ? new Wanted(id, last.sketch(), text) : last);
                studies.edit(
                        gesture,
                        board -> board.changing(id, series -> series.relabelledFor(text))
                                .haunting(List.of()));
            } else {
                wanted = Optional.empty();
            }
        });
    }

    private String formula(int id) {
        return studies.study().find(id).map(Series::formula).orElse("");
    }

    private void write(Supplier<String> job, Consumer<String> done) {
        unwritten++;
        WRITER.run(
                job,
                text -> {
                    unwritten--;
                    done.accept(text);
                },
                mistake -> {
                    unwritten--;
                    wanted = Optional.empty();
                    warn.accept(mistake);
                });
    }
}
