package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.mechanic.Goals;
import org.luckbench.source.Mistake;

/** A study worked out: a result for each of its series and ghosts, in order, and of a program for each output. The gaps are there only if the solver was asked for them. */
public record Results(
        Study study,
        List<Result> series,
        List<Result> ghosts,
        List<Result> gaps,
        OddsTable table,
        TargetTable targets,
        HeadToHead versus,
        List<Printout> programs) {
    public static final Results NONE =
            new Results(Study.EMPTY, List.of(), List.of(), List.of(), new OddsTable(List.of()), List.of());

    Results(
            Study study,
            List<Result> series,
            List<Result> ghosts,
            List<Result> gaps,
            OddsTable table,
            List<Printout> programs) {
        this(study, series, ghosts, gaps, table, TargetTable.NONE, HeadToHead.NONE, programs);
    }

    /** For other programs: worked out at each call, if the study is open on its tab. */
    @Override
    public TargetTable targets() {
        return targets.equals(TargetTable.NONE) && study.view().panel() == View.Panel.TARGETS
                ? TargetTable.of(table.columns())
                : targets;
    }

    /** For other programs: worked out at each call, if the study is open on its tab. */
    @Override
    public HeadToHead versus() {
        return versus.equals(HeadToHead.NONE) && study.view().panel() == View.Panel.VERSUS
                ? HeadToHead.of(table.columns())
                : versus;
    }

    /** The series that are solved, and from their formulas as they stand. */
    public List<Result> current() {
        return series.stream().filter(Result::isCurrent).toList();
    }

    /** Whether they tell what a goal takes: that is the question, or every series is a journey to one. */
    public boolean areOfAGoal() {
        List<Answer> answers = series.stream()
                .flatMap(result -> result.solved().stream())
                .map(Result.Solved::answer)
                .toList();
        return study.view().question() == Question.GOAL
                || (study.view().question() == Question.OUTCOMES
                        && !answers.isEmpty()
                        && answers.stream()
                                .allMatch(answer -> Goals.isJourneyToOne(answer.rule())
                                        && answer.distribution().bounds().low() >= 0));
    }

    public Optional<Result> find(int id) {
        return series.stream().filter(result -> result.series().id() == id).findFirst();
    }

    public Optional<Printout> program(int id) {
        return programs.stream().filter(program -> program.series().id() == id).findFirst();
    }

    /** A series of the study, with just the sliders that it uses. */
    public Optional<Series> resolved(int id) {
        return program(id).map(Printout::series).or(() -> find(id).map(Result::series));
    }

    /** All that there is to warn of about a series of the study. */
    public List<String> warnings(int id) {
        return program(id)
                .map(Printout::warnings)
                .orElseGet(() -> Stream.concat(series.stream(), gaps.stream())
                        .filter(result -> result.series().id() == id)
                        .flatMap(result -> result.warnings().stream())
                        .distinct()
                        .toList());
    }

    /** With only the ghosts that are pinned. */
    public Results withoutPassingGhosts() {
        Study calm = study.haunting(List.of());
        return new Results(
                calm,
                series,
                ghosts.stream()
                        .filter(ghost -> calm.ghosts().stream().anyMatch(pinned -> isOf(ghost.series(), pinned.was())))
                        .toList(),
                gaps,
                table,
                programs);
    }

    private static boolean isOf(Series solved, Series was) {
        boolean same = solved.output().isPresent()
                ? solved.id() == was.forOutput(solved.output().getAsInt(), "").id()
                : was.eachRow(false).stream().anyMatch(row -> row.id() == solved.id());
        return same && solved.formula().equals(was.formula()) && solved.values().equals(was.values());
    }

    /** For a study that failed as a whole. It holds on to no answer, since memory may be what ran out. */
    Results failed(Study failing, Mistake why) {
        List<Result> all = failing.series().stream()
                .map(one -> new Result(
                        resolved(one.id())
                                .filter(old -> old.formula().equals(one.formula()))
                                .map(old -> one.withSliders(old.sliders()))
                                .orElse(one),
                        Optional.empty(),
                        Optional.of(why).filter(_ -> one.wantsAnAnswer())))
                .toList();
        return new Results(
                failing,
                all,
                List.of(),
                List.of(),
                NONE.table,
                all.stream()
                        .filter(result -> result.series().isSeveral())
                        .map(result -> Printout.without(result.series(), result.mistake()))
                        .toList());
    }

    /** Of a program. Throws its {@link Mistake} if it has one. */
    public List<Series> outputsOf(Series series) {
        Optional<Printout> printout = program(series.id());
        printout.flatMap(Printout::mistake).ifPresent(mistake -> {
            throw mistake;
        });
        return printout.map(Printout::outputs).orElse(List.of());
    }
}
