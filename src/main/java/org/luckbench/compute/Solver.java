package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;

/** Works studies out, one after another, and redoes only the series that changed. */
public final class Solver {
    private record Task(String formula, Notation notation, Map<String, BigDecimal> values, Query query) {}

    private record Outcome(Optional<Result.Solved> solved, Optional<Mistake> mistake) {
        static Outcome failed(Mistake mistake) {
            return new Outcome(Optional.empty(), Optional.of(mistake));
        }
    }

    private static final Logger LOG = Logger.getLogger(Solver.class.getName());

    private final Map<Task, Outcome> known = new ConcurrentHashMap<>();
    private final Map<Integer, Result.Solved> lastGood = new HashMap<>();
    private volatile @Nullable Task running;
    private Results last = Results.NONE;

    /** For one thread at a time. */
    public Results solve(Study study) {
        Set<Task> used = new HashSet<>();
        List<Result> series = study.series().stream()
                .map(one -> withLastGood(solve(one, study.notation(), study.view(), used), study.view()))
                .toList();
        List<Result> ghosts = study.ghosts().stream()
                .map(ghost -> solve(
                        ghost.was()
                                .withVisible(study.find(ghost.was().id())
                                        .filter(Series::visible)
                                        .isPresent()),
                        study.notation(),
                        study.view(),
                        used))
                .toList();
        lastGood.keySet().retainAll(study.series().stream().map(Series::id).toList());
        View gaps = study.view().withQuestion(Question.GAP);
        List<Result> feels = study.view().panel() == View.Panel.FEEL
                ? study.series().stream()
                        .filter(one -> one.visible() && !one.formula().isBlank())
                        .map(one -> solve(one, study.notation(), gaps, used))
                        .toList()
                : List.of();
        known.keySet().retainAll(used);
        OddsTable table = last.table().updatedTo(series);
        View.Panel panel = study.view().panel();
        boolean same =
                table.equals(last.table()) && panel == last.study().view().panel();
        last = new Results(
                study,
                series,
                ghosts,
                feels,
                table,
                same
                        ? last.targets()
                        : panel == View.Panel.TARGETS
                                ? orExplained(
                                        () -> TargetTable.of(table.columns()),
                                        why -> new TargetTable(List.of(), List.of(), why))
                                : TargetTable.NONE,
                same
                        ? last.versus()
                        : panel == View.Panel.VERSUS
                                ? orExplained(
                                        () -> HeadToHead.of(table.columns()),
                                        why -> new HeadToHead(List.of(), List.of(), why))
                                : HeadToHead.NONE);
        return last;
    }

    /** A tab that fails must not take the charts with it. */
    private static <T> T orExplained(Supplier<T> work, Function<String, T> explained) {
        try {
            return work.get();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError failure) {
            return explained.apply(Failures.explain(failure).getMessage());
        }
    }

    /** From any thread: the series that is being worked on will not be tried again until it changes. */
    void abandonRunning() {
        Task task = running;
        if (task != null) {
            known.put(task, Outcome.failed(new Mistake("Cancelled. Change the formula or a slider to try again.")));
        }
    }

    private Result solve(Series series, Notation notation, View view, Set<Task> used) {
        Formula formula;
        try {
            formula = Formula.read(series.formula(), notation);
        } catch (Mistake mistake) {
            // The sliders stay as they were while a formula is half typed.
            List<Slider> before = last.find(series.id())
                    .map(result -> result.series().sliders())
                    .orElse(series.sliders());
            return new Result(
                    series.withSliders(before.stream()
                            .filter(slider -> mentions(series.formula(), slider.name()))
                            .map(slider -> series.slider(slider.name()).orElse(slider))
                            .toList()),
                    Optional.empty(),
                    Optional.of(mistake));
        }
        Series resolved = series.using(formula.sliders());
        if (!series.visible()) {
            return new Result(resolved, Optional.empty(), Optional.empty());
        }
        Task task = new Task(series.formula(), notation, resolved.values(), view.query());
        used.add(task);
        Outcome outcome = known.get(task);
        if (outcome == null) {
            outcome = attempt(formula, task);
            known.put(task, outcome);
        }
        return new Result(resolved, outcome.solved(), outcome.mistake());
    }

    private static boolean mentions(String formula, String name) {
        return Pattern.compile("(?<![\\p{L}_])" + Pattern.quote(name) + "(?![\\p{L}\\d_]|\\s*\\()")
                .matcher(formula)
                .find();
    }

    private Outcome attempt(Formula formula, Task task) {
        running = task;
        try {
            Answer answer = Answer.to(task.query(), formula.compile(task.values()));
            return new Outcome(Optional.of(Result.Solved.of(answer)), Optional.empty());
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (!(failure instanceof Mistake)) {
                LOG.log(Level.WARNING, "Could not work out " + task.formula(), failure);
            }
            return Outcome.failed(Failures.explain(failure));
        } finally {
            running = null;
        }
    }

    /** A constant never stands in: it is nearly always the first letters of a name, read as a slider. */
    private Result withLastGood(Result result, View view) {
        int id = result.series().id();
        result.solved()
                .filter(solved -> !solved.answer().distribution().isCertain())
                .ifPresent(solved -> lastGood.put(id, solved));
        if (result.mistake().isEmpty()
                || !result.series().visible()
                || result.series().formula().isBlank()) {
            return result;
        }
        return new Result(
                result.series(),
                Optional.ofNullable(lastGood.get(id))
                        .filter(solved -> solved.answer().question() == view.question()),
                result.mistake());
    }
}
