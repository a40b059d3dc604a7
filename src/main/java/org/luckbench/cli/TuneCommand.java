package org.luckbench.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.compute.AimCheck;
import org.luckbench.compute.Aiming;
import org.luckbench.compute.Lever;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.formula.Formula;
import org.luckbench.source.Mistake;
import org.luckbench.tuning.Aim;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "tune", description = "Finds slider values that meet several goals, or tests the goals of a study.")
final class TuneCommand implements Callable<Integer> {
    private static final double TOLERANCE = 1e-7;

    private record Range(BigDecimal low, BigDecimal high) {
        static Range read(String typed) {
            List<BigDecimal> ends = Stream.of(typed.split("\\.\\.", -1))
                    .map(Formula::numberOrFraction)
                    .toList();
            if (ends.size() != 2 || ends.getFirst().compareTo(ends.getLast()) > 0) {
                throw new Mistake("--for takes a slider with a low and a high value, as in base=0..0.1.");
            }
            return new Range(ends.getFirst(), ends.getLast());
        }

        Lever on(Lever lever) {
            Slider slider = lever.slider();
            return lever.withSlider(slider.withRange(low, high, slider.step(), slider.percent()));
        }
    }

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private ViewOptions asked = new ViewOptions();

    @Option(
            names = "--for",
            paramLabel = "NAME=LOW..HIGH",
            description =
                    "A slider that may move, and its range. Repeat it for each (default: a study's unlocked sliders).")
    private Map<String, String> ranges = new LinkedHashMap<>();

    @Option(
            names = "--goal",
            paramLabel = "GOAL",
            description =
                    "Such as mean=40, p90<=80 or rate>=25%%. Repeat it for each (default: a study's saved goals).")
    private List<String> goals = new ArrayList<>();

    @Option(
            names = "--series",
            paramLabel = "NAME",
            description = "The series or row that each --goal is about (default: the first series with the sliders).")
    private @Nullable String about;

    @Option(names = "--verify", description = "Move nothing, and fail if a goal is not met.")
    private boolean verify;

    @Override
    public Integer call() {
        inputs.require(!verify || ranges.isEmpty(), "--verify moves nothing, so it takes no --for.");
        inputs.require(about == null || !goals.isEmpty(), "--series goes with --goal.");
        inputs.check(() -> asked.applyTo(View.USUAL));
        inputs.check(() -> ranges.values().forEach(Range::read));
        inputs.check(() -> goals.forEach(Aim::read));
        return inputs.answerEach(input -> {
            List<Study> all = input.boardsToTune(ranges.keySet());
            List<Study> boards = goals.isEmpty() ? saved(input, all) : List.of(typed(input, all));
            return verify ? verified(input, boards) : tuned(input, boards);
        });
    }

    private List<Study> saved(Input input, List<Study> all) {
        List<Study> boards =
                all.stream().filter(board -> !board.aims().isEmpty()).toList();
        if (boards.isEmpty()) {
            throw new Mistake(
                    (input.isStudy() ? "It has no saved goals. " : "") + "Give a goal, as in --goal mean=40.");
        }
        if (asked.isGiven()) {
            input.warn("The options of the view change nothing here: each saved goal has its own.");
        }
        return boards;
    }

    /** The goals are about the first series that has the sliders, and about each of its rows. */
    private Study typed(Input input, List<Study> boards) {
        Predicate<Series> suits = series -> isChosen(series)
                && ranges.keySet().stream().allMatch(name -> series.slider(name).isPresent());
        List<Series> all =
                boards.stream().flatMap(board -> board.series().stream()).toList();
        requireSliders(
                all.stream().flatMap(series -> series.sliders().stream()).toList(), "There is no slider called ");
        Series series = all.stream()
                .filter(suits)
                .findFirst()
                .orElseThrow(() -> new Mistake(
                        all.stream().noneMatch(this::isChosen)
                                ? "It has no series" + (about == null ? "." : " or row called " + about + ".")
                                : "No one series has all of these sliders."));
        if (all.stream().filter(suits).count() > 1) {
            input.warn("The goals are about " + series.label() + ", the first series that they suit.");
        }
        if (series.isProgram()) {
            input.warn("The goals are about the program's first output.");
        }
        Study board = BoardChoice.holding(series, boards);
        Question question = asked.questionOr(Question.OUTCOMES);
        Query query = asked.applyTo(board.view()).withQuestion(question).query();
        List<Aim> aims = goals.stream().map(Aim::read).toList();
        asked.warnAboutATarget(input, query);
        asked.warnIfUnused(
                input,
                query.countsHits()
                        || aims.stream().anyMatch(aim -> aim.measure().kind().isLongRun()),
                question);
        List<String> rows = !series.hasRows()
                ? List.of("")
                : series.eachRow(false).stream()
                        .map(Series::name)
                        .filter(row -> about == null || about.equals(row) || about.equals(series.label()))
                        .toList();
        return board.withAims(aims.stream()
                .flatMap(aim -> rows.stream().map(row -> new BoardAim(series.id(), row, 0, query, aim)))
                .toList());
    }

    private boolean isChosen(Series series) {
        return about == null
                || series.label().equals(about)
                || series.eachRow(false).stream().anyMatch(row -> row.name().equals(about));
    }

    private void requireSliders(List<Slider> sliders, String lack) {
        for (String name : ranges.keySet()) {
            if (sliders.stream().noneMatch(slider -> slider.name().equals(name))) {
                throw new Mistake(lack + name + ".");
            }
        }
    }

    private Reply verified(Input input, List<Study> boards) {
        List<AimCheck> checks =
                boards.stream().flatMap(board -> AimCheck.of(board).stream()).toList();
        for (Study board : boards) {
            board.aims().stream()
                    .flatMap(goal -> board.find(goal.series()).stream())
                    .flatMap(series -> series.tables().stream())
                    .flatMap(table -> table.link().stream())
                    .distinct()
                    .forEach(link -> {
                        try {
                            link.readAgain();
                        } catch (Mistake gone) {
                            input.fail("The goals cannot be verified without " + link.name() + ".");
                        }
                    });
        }
        checks.stream()
                .filter(check -> !check.isMet())
                .forEach(check -> input.fail(name(input, check)
                        + (check.standing().isPresent()
                                ? " is not met: it gives " + check.gives() + "."
                                : " cannot be computed. " + check.problem())));
        return reply(input, List.of(), checks);
    }

    private Reply tuned(Input input, List<Study> boards) {
        Aiming aiming = new Aiming(boards);
        requireSliders(aiming.levers().stream().map(Lever::slider).toList(), "No goal depends on a slider called ");
        Aiming.Found found = aiming.tune(
                lever -> ranges.isEmpty()
                        ? Optional.of(lever).filter(_ -> input.isStudy() && !lever.locked())
                        : Optional.ofNullable(ranges.get(lever.slider().name()))
                                .map(range -> Range.read(range).on(lever)),
                TOLERANCE,
                _ -> {});
        found.shortfall(check -> name(input, check)).ifPresent(input::fail);
        return reply(input, found.levers(), found.checks());
    }

    private String written(AimCheck check) {
        Aim aim = check.goal().aim();
        return goals.stream()
                .filter(typed -> Aim.read(typed).equals(aim))
                .findFirst()
                .orElse(aim.written());
    }

    private static Optional<String> subject(Input input, AimCheck check) {
        return Optional.of(check.subject())
                .filter(_ -> input.isStudy() || !check.goal().row().isEmpty());
    }

    private String name(Input input, AimCheck check) {
        return subject(input, check).map(name -> name + ": ").orElse("") + written(check);
    }

    private Reply reply(Input input, List<Lever> levers, List<AimCheck> checks) {
        StringBuilder text = new StringBuilder();
        Json values = new Json();
        for (Lever lever : levers) {
            String name = lever.nameAmong(levers, Slider::name);
            values.with(name, lever.slider().value().doubleValue());
            text.append(name + " = " + lever.slider().value().toPlainString() + "\n");
        }
        for (AimCheck check : checks) {
            check.warnings()
                    .forEach(warning -> input.warn(
                            subject(input, check).map(name -> name + ": ").orElse("") + warning));
            text.append((check.isMet() ? "met      " : "not met  ") + name(input, check) + ", gives " + check.gives()
                    + check.hit()
                            .map(hit -> ". A hit is " + hit.inWords() + ".")
                            .orElse("") + "\n");
        }
        return Reply.of(
                text.toString(),
                Json.of("values", values)
                        .with(
                                "goals",
                                checks.stream()
                                        .map(check -> {
                                            Optional<Measure.Reading> reading =
                                                    check.standing().map(Aim.Standing::reading);
                                            return Json.of("goal", written(check))
                                                    .with("series", subject(input, check))
                                                    .with(
                                                            "gives",
                                                            reading.map(Measure.Reading::value)
                                                                    .orElse(Double.NaN))
                                                    .with("met", check.isMet())
                                                    .with("hit", check.hit().map(Condition::written))
                                                    .with(
                                                            "method",
                                                            reading.map(one ->
                                                                    one.method().label()));
                                        })
                                        .toList()));
    }
}
