package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Drafts;
import org.luckbench.analysis.PlainRoll;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.anydice.Outputs;
import org.luckbench.document.Compiled;
import org.luckbench.document.Ghost;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.ReadTexts;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Notation;
import org.luckbench.formula.RowValues;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;

/** Works studies out, one after another, and redoes only the series that changed. */
public final class Solver {
    private record Task(
            String formula,
            String shared,
            RowValues cells,
            Notation notation,
            Map<String, BigDecimal> values,
            OptionalInt output,
            Query query,
            boolean textsAreLoot) {}

    /** A series that is ready for any view's question. A formula has one result and perhaps a plain roll's, and otherwise there is one for each row or output. */
    private record Worksheet(Optional<Printout> printout, Function<View, List<Result>> answering) {
        static Worksheet unanswered(Series series, Optional<Mistake> mistake) {
            return new Worksheet(
                    series.isSeveral() ? Optional.of(Printout.without(series, mistake)) : Optional.empty(),
                    _ -> series.isSeveral() && mistake.isEmpty()
                            ? List.of()
                            : List.of(new Result(series, Optional.empty(), mistake)));
        }
    }

    /** @param better present while this is only a draft */
    private record Worked(Result.Solved solved, List<String> warnings, Optional<Supplier<Worked>> better) {
        static Worked of(Task task, Answer answer, List<String> ofFormula, Optional<Supplier<Worked>> better) {
            Result.Solved solved = Result.Solved.of(answer);
            return new Worked(
                    task.textsAreLoot() ? solved.asLoot() : solved,
                    Warnings.joined(ofFormula, Warnings.about(answer)),
                    better);
        }

        static Worked next(Task task, Drafts drafts, List<String> ofFormula) {
            Answer answer = drafts.next();
            return of(
                    task,
                    answer,
                    ofFormula,
                    drafts.hasNext() ? Optional.of(() -> next(task, drafts, ofFormula)) : Optional.empty());
        }
    }

    /** How far estimates are taken. */
    private enum Pace {
        TO_THE_END,
        FIRST_DRAFT,
        NEXT_DRAFT
    }

    /** With its charts and tables, and the last edit's answer beside it. */
    private static final int BYTES_FOR_AN_OUTCOME = 250;

    private static final int FEW_OUTCOMES = 5_000;

    private final long mostOutcomes;
    private long outcomesHeld;
    private final Attempts attempts = new Attempts();
    private final Attempts.Shelf<Task, Worked> answers = attempts.shelf();

    /** By the question and the rule that each stands beside, which is one and the same for as long as its series does not change. */
    private final Attempts.Shelf<Map.Entry<Query, Rule>, Result.Solved> plainRolls = attempts.shelf();

    /** Programs by their text, which holds their sliders' values too. */
    private final Attempts.Shelf<String, Compiled> runs = attempts.shelf();

    private final Predicate<View> asksGaps;
    private final ReadTexts texts = new ReadTexts();
    private final LastGoodAnswers lastGood = new LastGoodAnswers();
    private Results last = Results.NONE;
    private Pace pace = Pace.TO_THE_END;
    private boolean hasDrafts;

    public Solver() {
        this(view -> view.panel() == View.Panel.FEEL);
    }

    /** {@code asksGaps} says when {@link Results#gaps} are wanted beside the view's own question. */
    public Solver(Predicate<View> asksGaps) {
        this(asksGaps, Long.MAX_VALUE);
    }

    /** Large answers are refused where they would not leave a window enough of these {@code bytes} to show them. */
    public Solver(Predicate<View> asksGaps, long bytes) {
        this.asksGaps = asksGaps;
        mostOutcomes = bytes / BYTES_FOR_AN_OUTCOME;
    }

    /** For one thread at a time. */
    public Results solve(Study study) {
        return solve(study, Pace.TO_THE_END);
    }

    /** As {@link #solve}, but an estimate is only begun. */
    Results draft(Study study) {
        return solve(study, Pace.FIRST_DRAFT);
    }

    /** Whether the last results can be improved. */
    boolean hasDrafts() {
        return hasDrafts;
    }

    /** The last study again, with each draft taken a step further. */
    Results improve() {
        return solve(last.study(), Pace.NEXT_DRAFT);
    }

    private Results solve(Study study, Pace wanted) {
        pace = wanted;
        hasDrafts = false;
        long heldBefore = outcomesHeld;
        outcomesHeld = 0;
        attempts.startRound();
        // Not at every edit, since running out of memory takes long.
        if (shown(study) < shown(last.study())) {
            attempts.forgetLackOfMemory();
        }
        Deque<String> spare = Printout.spareColours(study);
        View view = study.view();
        List<Result> series = new ArrayList<>();
        List<Result> feels = new ArrayList<>();
        List<Printout> programs = new ArrayList<>();
        for (Series one : study.series()) {
            Worksheet sheet = prepare(one, one, study, spare);
            List<Result> results = sheet.answering().apply(view);
            if (asksGaps.test(view) && one.wantsAnAnswer()) {
                feels.addAll(sheet.answering().apply(view.withQuestion(Question.GAP)));
            }
            Optional<Printout> noted = sheet.printout().map(printout -> printout.noting(results));
            noted.ifPresent(programs::add);
            series.addAll(noted.map(printout -> lastGood.behind(printout, results, view.question()))
                    .orElseGet(() -> Stream.concat(
                                    Stream.of(lastGood.behind(results.getFirst(), view.question())),
                                    results.stream().skip(1))
                            .toList()));
        }
        List<Result> ghosts = new ArrayList<>();
        for (Ghost ghost : study.ghosts()) {
            Series owner = study.find(ghost.was().id()).orElse(ghost.was().withVisible(false));
            Series was = ghost.was()
                    .withVisible(owner.visible())
                    .withName(owner.name())
                    .withBesidePlain(false);
            ghosts.addAll(
                    prepare(was, owner, study, new ArrayDeque<>()).answering().apply(view));
        }
        lastGood.keepOnly(
                study.series().stream().filter(Series::visible).map(Series::id).toList());
        OddsTable table = last.table().updatedTo(series);
        last = new Results(
                study, List.copyOf(series), List.copyOf(ghosts), List.copyOf(feels), table, List.copyOf(programs));

        attempts.endRound();
        if (outcomesHeld + FEW_OUTCOMES < heldBefore) {
            hasDrafts |= attempts.forgetLackOfMemory();
        }
        return last;
    }

    /** For a study that could not be solved at all. The next one starts with nothing held in memory. */
    Results giveUp(Study study, Mistake why) {
        attempts.forgetAll();
        hasDrafts = false;
        lastGood.keepOnly(List.of());
        last = last.failed(study, why);
        return last;
    }

    /** From any thread: the series that is being worked on will not be tried again until it changes. */
    void abandonRunning() {
        attempts.abandonRunning();
    }

    private boolean lacksRoomFor(long outcomes) {
        return outcomes > FEW_OUTCOMES && outcomesHeld + outcomes > mostOutcomes;
    }

    private static long shown(Study study) {
        return study.series().stream().filter(Series::visible).count();
    }

    /** A ghost's {@code owner} is the series that it is of, and is otherwise the series itself. */
    private Worksheet prepare(Series series, Series owner, Study study, Deque<String> spare) {
        ReadSeries read;
        try {
            read = ReadSeries.of(series, study.notation(), texts);
        } catch (Mistake mistake) {
            return Worksheet.unanswered(halfTyped(series), Optional.of(mistake));
        }
        Series resolved = read.series();
        if (!series.visible()) {
            return Worksheet.unanswered(resolved, Optional.empty());
        }
        if (series.hasRows()) {
            Printout printout = Printout.ofRows(resolved, spare, study.hasRowsTwice())
                    .warned(Warnings.aboutMissingColumns(series, resolved, _ -> false))
                    .warned(Warnings.aboutGuesses(resolved, _ -> false));
            return new Worksheet(
                    Optional.of(printout),
                    view -> blamed(printout.outputs().stream()
                            .map(row -> answer(
                                    row,
                                    owner,
                                    study.notation(),
                                    view,
                                    () -> ReadSeries.of(row, study.notation(), texts)
                                            .compile()))
                            .toList()));
        }
        if (!series.isProgram()) {
            Optional<Series> plain = Optional.of(series)
                    .filter(Series::besidePlain)
                    .map(one -> one.plainRoll(study)
                            .withColour(spare.isEmpty() ? Printout.after(one.colour(), 1) : spare.pop()));
            return new Worksheet(
                    Optional.empty(),
                    view -> withPlainRoll(
                            answer(resolved, owner, study.notation(), view, read::compile)
                                    .warned(Warnings.aboutNames(resolved, study))
                                    .warned(Warnings.aboutGuesses(resolved, _ -> false)),
                            plain,
                            view));
        }
        if (series.formula().isBlank()) {
            return Worksheet.unanswered(resolved, Optional.empty());
        }
        Attempts.Outcome<Compiled> run = runs.once(owner, series.formula(), () -> {
            Compiled compiled = read.compile();
            if (compiled instanceof Compiled.OfProgram(Outputs all)
                    && lacksRoomFor(all.list().stream()
                            .mapToLong(one -> one.distribution().size())
                            .sum())) {
                throw Failures.lackOfMemory();
            }
            return compiled;
        });
        if (!(run.value().orElse(null) instanceof Compiled.OfProgram program)) {
            return Worksheet.unanswered(resolved, run.mistake());
        }
        boolean several = study.series().stream().filter(Series::isProgram).count() > 1;
        Printout printout = Printout.of(resolved, program.outputs(), spare, several);
        return new Worksheet(
                Optional.of(printout),
                view -> printout.outputs().stream()
                        .map(output -> answer(output, owner, Notation.PLAIN, view, () -> program))
                        .toList());
    }

    /** A mistake that only some rows have is told by its cell. */
    private static List<Result> blamed(List<Result> rows) {
        return Printout.commonTo(rows).isPresent()
                ? rows
                : rows.stream()
                        .map(row -> row.mistake()
                                .filter(mistake -> !Attempts.isCancellation(mistake))
                                .map(mistake -> row.failed(row.series()
                                        .cells()
                                        .blaming(mistake, row.series().formula())))
                                .orElse(row))
                        .toList();
    }

    /** A plain roll has no card, so what there is to say about it goes with its series. */
    private List<Result> withPlainRoll(Result result, Optional<Series> plain, View view) {
        Optional<Answer> remembering = result.solved()
                .map(Result.Solved::answer)
                .filter(answer -> answer.rule().remembers());
        if (plain.isEmpty() || remembering.isEmpty()) {
            return List.of(result);
        }
        Attempts.Outcome<Result.Solved> outcome = plainRolls.once(
                plain.get(),
                Map.entry(view.query(), remembering.get().rule()),
                () -> Result.Solved.of(PlainRoll.answer(
                        remembering.get().query(), remembering.get().rule())));
        return outcome.value()
                .map(solved -> List.of(
                        result.warned(solved.answer().warnings()),
                        new Result(plain.get(), Optional.of(solved), Optional.empty())))
                .orElseGet(() -> List.of(
                        result.warned(Warnings.noPlainRoll(outcome.mistake().orElseThrow()))));
    }

    /** The sliders stay as they were while the text is half typed. */
    private Series halfTyped(Series series) {
        List<Slider> before = last.resolved(series.id()).orElse(series).sliders();
        return series.withSliders(before.stream()
                .filter(slider -> slider.shared() || series.mentions(slider.name()))
                .map(slider -> series.slider(slider.name()).orElse(slider))
                .toList());
    }

    private Result answer(Series series, Series owner, Notation notation, View view, Supplier<Compiled> compiling) {
        Task task = new Task(
                series.formula(),
                series.shared().text(),
                series.cells(),
                notation,
                series.values(),
                series.output(),
                view.query(),
                view.textsAreLoot());
        Attempts.Outcome<Worked> outcome = answers.once(owner, task, () -> {
            Compiled compiled = compiling.get();
            Rule rule = compiled.ruleOf(series);
            List<String> warnings = series.isProgram() ? List.of() : compiled.warnings();
            return pace == Pace.TO_THE_END
                    ? Worked.of(task, Answer.to(task.query(), rule), warnings, Optional.empty())
                    : Worked.next(task, new Drafts(task.query(), rule), warnings);
        });
        Optional<Supplier<Worked>> better = outcome.value().flatMap(Worked::better);
        if (pace == Pace.NEXT_DRAFT && better.isPresent()) {
            outcome = answers.again(owner, task, better.get());
        }
        int size = outcome.value()
                .map(worked -> worked.solved().answer().distribution().size())
                .orElse(0);
        if (lacksRoomFor(size)) {
            outcome = answers.again(owner, task, () -> {
                throw Failures.lackOfMemory();
            });
        } else {
            outcomesHeld += size;
        }
        hasDrafts |= outcome.value().flatMap(Worked::better).isPresent();
        return new Result(
                series,
                outcome.value().map(Worked::solved),
                outcome.mistake(),
                outcome.value().map(Worked::warnings).orElse(List.of()));
    }
}
