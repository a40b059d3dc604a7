package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.document.Ghost;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;

/** Works studies out, one after another, and redoes only the series that changed. */
public final class Solver {
    private record Task(
            String formula, Notation notation, Map<String, BigDecimal> values, OptionalInt output, Query query) {}

    private record Ran(Optional<Outputs> outputs, Optional<Mistake> mistake) {}

    private record Outcome(Optional<Result.Solved> solved, Optional<Mistake> mistake) {
        static Outcome failed(Mistake mistake) {
            return new Outcome(Optional.empty(), Optional.of(mistake));
        }
    }

    private static final Logger LOG = Logger.getLogger(Solver.class.getName());

    private final Map<Task, Outcome> known = new ConcurrentHashMap<>();
    private final Map<Integer, Result.Solved> lastGood = new HashMap<>();
    /** Programs by their text, which holds their sliders' values too. */
    private final Map<String, Ran> ran = new ConcurrentHashMap<>();

    private final Map<Integer, List<Result>> lastGoodOutputs = new HashMap<>();
    private volatile @Nullable Consumer<Mistake> abandon;
    private Results last = Results.NONE;

    /** For one thread at a time. */
    public Results solve(Study study) {
        Set<Task> used = new HashSet<>();
        Deque<String> spare = new ArrayDeque<>(Series.PALETTE);
        study.series().forEach(one -> spare.remove(one.colour()));
        boolean several = study.series().stream().filter(Series::isProgram).count() > 1;
        boolean feeling = study.view().panel() == View.Panel.FEEL;
        View gaps = study.view().withQuestion(Question.GAP);
        List<Result> series = new ArrayList<>();
        List<Result> feels = new ArrayList<>();
        List<Printout> programs = new ArrayList<>();
        for (Series one : study.series()) {
            boolean felt = feeling && one.visible() && !one.formula().isBlank();
            if (one.isProgram()) {
                Printout printout = run(one, spare, several);
                List<Result> outputs = solve(printout, study.view(), used);
                programs.add(printout.noting(outputs));
                series.addAll(withLastGood(printout, outputs, study.view()));
                feels.addAll(felt ? solve(printout, gaps, used) : List.of());
            } else {
                series.add(withLastGood(solve(one, study.notation(), study.view(), used), study.view()));
                feels.addAll(felt ? List.of(solve(one, study.notation(), gaps, used)) : List.of());
            }
        }
        List<Result> ghosts = new ArrayList<>();
        for (Ghost ghost : study.ghosts()) {
            Series was = ghost.was()
                    .withVisible(
                            study.find(ghost.was().id()).filter(Series::visible).isPresent());
            ghosts.addAll(
                    was.isProgram()
                            ? solve(run(was, new ArrayDeque<>(), several), study.view(), used)
                            : List.of(solve(was, study.notation(), study.view(), used)));
        }
        List<Integer> ids = study.series().stream().map(Series::id).toList();
        lastGood.keySet().retainAll(ids);
        lastGoodOutputs.keySet().retainAll(ids);
        ran.keySet()
                .retainAll(Stream.concat(
                                study.series().stream(), study.ghosts().stream().map(Ghost::was))
                        .map(Series::formula)
                        .toList());
        known.keySet().retainAll(used);
        OddsTable table = last.table().updatedTo(series);
        View.Panel panel = study.view().panel();
        boolean same =
                table.equals(last.table()) && panel == last.study().view().panel();
        last = new Results(
                study,
                List.copyOf(series),
                List.copyOf(ghosts),
                List.copyOf(feels),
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
                                : HeadToHead.NONE,
                List.copyOf(programs));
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
        Consumer<Mistake> giveUp = abandon;
        if (giveUp != null) {
            giveUp.accept(new Mistake("Cancelled. Change the formula or a slider to try again."));
        }
    }

    private Printout run(Series series, Deque<String> spare, boolean prefixed) {
        Series resolved;
        try {
            resolved = series.resolved(Notation.PLAIN);
        } catch (Mistake mistake) {
            return Printout.without(halfTyped(series), Optional.of(mistake));
        }
        if (!series.visible() || series.formula().isBlank()) {
            return Printout.without(resolved, Optional.empty());
        }
        String text = series.formula();
        Ran run = once(
                ran,
                text,
                () -> new Ran(Optional.of(Program.read(text).run(Map.of())), Optional.empty()),
                mistake -> new Ran(Optional.empty(), Optional.of(mistake)));
        return run.outputs()
                .map(outputs -> Printout.of(resolved, outputs, spare, prefixed))
                .orElseGet(() -> Printout.without(resolved, run.mistake()));
    }

    private List<Result> solve(Printout printout, View view, Set<Task> used) {
        if (printout.mistake().isPresent()) {
            return List.of(new Result(printout.series(), Optional.empty(), printout.mistake()));
        }
        return printout.outputs().stream()
                .map(output -> answer(
                        output,
                        new Task(output.formula(), Notation.PLAIN, Map.of(), output.output(), view.query()),
                        () -> output.ruleIn(Objects.requireNonNull(ran.get(output.formula()))
                                .outputs()
                                .orElseThrow(() -> Objects.requireNonNull(ran.get(output.formula()))
                                        .mistake()
                                        .orElseThrow())),
                        used))
                .toList();
    }

    /** The sliders stay as they were while the text is half typed. */
    private Series halfTyped(Series series) {
        List<Slider> before = last.resolved(series.id()).orElse(series).sliders();
        return series.withSliders(before.stream()
                .filter(slider -> mentions(series.formula(), slider.name()))
                .map(slider -> series.slider(slider.name()).orElse(slider))
                .toList());
    }

    private Result solve(Series series, Notation notation, View view, Set<Task> used) {
        Formula formula;
        try {
            formula = Formula.read(series.formula(), notation);
        } catch (Mistake mistake) {
            return new Result(halfTyped(series), Optional.empty(), Optional.of(mistake));
        }
        Series resolved = series.using(formula.sliders());
        if (!series.visible()) {
            return new Result(resolved, Optional.empty(), Optional.empty());
        }
        Task task = new Task(series.formula(), notation, resolved.values(), OptionalInt.empty(), view.query());
        return answer(resolved, task, () -> formula.compile(task.values()), used);
    }

    private Result answer(Series series, Task task, Supplier<Rule> rule, Set<Task> used) {
        used.add(task);
        Outcome outcome = once(
                known,
                task,
                () -> new Outcome(Optional.of(Result.Solved.of(Answer.to(task.query(), rule.get()))), Optional.empty()),
                Outcome::failed);
        return new Result(series, outcome.solved(), outcome.mistake());
    }

    private static boolean mentions(String formula, String name) {
        return Pattern.compile("(?<![\\p{L}_])" + Pattern.quote(name) + "(?![\\p{L}\\d_]|\\s*\\()")
                .matcher(formula)
                .find();
    }

    /** Does the work unless its result, or its failure, is known. */
    private <K, V> V once(Map<K, V> done, K key, Supplier<V> work, Function<Mistake, V> failed) {
        V result = done.get(key);
        if (result != null) {
            return result;
        }
        abandon = mistake -> done.put(key, failed.apply(mistake));
        try {
            result = work.get();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | OutOfMemoryError | StackOverflowError failure) {
            if (!(failure instanceof Mistake)) {
                LOG.log(Level.WARNING, "Could not work out " + key, failure);
            }
            result = failed.apply(Failures.explain(failure));
        } finally {
            abandon = null;
        }
        done.put(key, result);
        return result;
    }

    private List<Result> withLastGood(Printout printout, List<Result> outputs, View view) {
        Series series = printout.series();
        if (printout.mistake().isEmpty()) {
            lastGoodOutputs.put(series.id(), outputs);
            return outputs;
        }
        List<Result> stale = lastGoodOutputs.getOrDefault(series.id(), List.of()).stream()
                .filter(old -> old.solved()
                        .filter(solved -> solved.answer().question() == view.question())
                        .isPresent())
                .map(old -> new Result(old.series(), old.solved(), printout.mistake()))
                .toList();
        return stale.isEmpty() || !series.visible() || series.formula().isBlank() ? outputs : stale;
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
