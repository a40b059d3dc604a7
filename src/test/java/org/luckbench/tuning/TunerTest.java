package org.luckbench.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.math.BigDecimal;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Operator;

class TunerTest {
    private record Puzzle(String formula, Question view, List<Knob> knobs, List<String> figures) {}

    private static final List<Puzzle> PUZZLES = List.of(
            new Puzzle(
                    "normal(m, s)",
                    Question.OUTCOMES,
                    List.of(new Knob(0, 50, 10, 0), new Knob(0.1, 20, 3, 0)),
                    List.of("mean", "p90")),
            new Puzzle(
                    "(n)d(sides) + bonus",
                    Question.OUTCOMES,
                    List.of(new Knob(1, 10, 3, 1), new Knob(2, 20, 6, 1), new Knob(-10, 10, 1, 1)),
                    List.of("min", "max", "sd")),
            new Puzzle(
                    "pity(base, hard)",
                    Question.FIRST,
                    List.of(new Knob(0, 0.1, 0.05, 0), new Knob(10, 120, 40, 1)),
                    List.of("mean", "sd")),
            new Puzzle(
                    "pity(base, 90, soft=soft, step=step)",
                    Question.FIRST,
                    List.of(new Knob(0, 0.03, 0.006, 0), new Knob(30, 89, 74, 1), new Knob(0.01, 0.2, 0.06, 0)),
                    List.of("mean", "p90", "at-most:20")),
            new Puzzle(
                    "d20 + bonus >= 15 and chance(p)",
                    Question.OUTCOMES,
                    List.of(new Knob(-5, 14, 0, 1), new Knob(0.05, 1, 0.5, 0)),
                    List.of("mean")),
            new Puzzle(
                    "pick(\"a\": x, \"b\": y, \"c\": 10)",
                    Question.OUTCOMES,
                    List.of(new Knob(0, 100, 10, 0), new Knob(0, 100, 10, 0)),
                    List.of("exactly:a", "at-least:c")));

    private static List<Aim.Standing> standings(String text, Question view, List<BigDecimal> values, List<Aim> goals) {
        Formula formula = Formula.read(text);
        Rule rule = formula.compile(IntStream.range(0, values.size())
                .boxed()
                .collect(Collectors.toMap(i -> formula.sliders().get(i).name(), values::get)));
        Answer answer = Answer.to(Query.OUTCOMES.about(view), rule);
        return goals.stream()
                .map(goal -> goal.standing(rule, answer.query(), _ -> answer))
                .toList();
    }

    private static Tuner.Outcome tuned(
            String formula, Question view, List<Knob> knobs, List<Aim> goals, double tolerance) {
        return new Tuner(knobs, values -> standings(formula, view, values, goals), tolerance)
                .tune(goals.size(), _ -> {});
    }

    private static Tuner.Outcome tuned(String formula, List<Knob> knobs, String... goals) {
        return tuned(
                formula,
                Question.OUTCOMES,
                knobs,
                Stream.of(goals).map(Aim::read).toList(),
                Aim.TOLERANCE);
    }

    static IntStream seeds() {
        return IntStream.range(0, Integer.getInteger("puzzles", 24));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void recoversTheFiguresOfHiddenValuesFromTheGoalsAlone(int seed) {
        Puzzle puzzle = PUZZLES.get(seed % PUZZLES.size());
        SplittableRandom random = new SplittableRandom(seed);
        List<BigDecimal> hidden = puzzle.knobs().stream()
                .map(knob -> knob.at(random.nextDouble(knob.low(), knob.high())))
                .toList();
        List<Aim> goals = standings(
                        puzzle.formula(),
                        puzzle.view(),
                        hidden,
                        puzzle.figures().stream()
                                .map(figure -> Aim.read(figure + "=0"))
                                .toList())
                .stream()
                .map(one -> new Aim(
                        one.goal().measure(),
                        Operator.EQUAL,
                        BigDecimal.valueOf(one.reading().value())))
                .toList();

        Tuner.Outcome found = tuned(puzzle.formula(), puzzle.view(), puzzle.knobs(), goals, 1e-7);

        assertThat(standings(puzzle.formula(), puzzle.view(), found.nearest().values(), goals))
                .as("%s at %s gave %s", puzzle.formula(), hidden, found)
                .allSatisfy(one -> assertThat(one.reading().value())
                        .isCloseTo(one.goal().target().doubleValue(), withinPercentage(0.1)));
        if (Boolean.getBoolean("show")) {
            System.out.println(puzzle.formula() + hidden + found.nearest().values() + found.trials());
        }
    }

    @Test
    void movesNothingThatMeetsItsGoals() {
        assertThat(tuned("normal(m, s)", List.of(new Knob(0, 50, 12.345, 0), new Knob(1, 9, 3, 0)), "mean>=10")
                        .nearest()
                        .point())
                .containsExactly(12.345, 3);
    }

    @Test
    void movesAsLittleAsItCanAndToRoundValues() {
        assertThat(tuned(
                                "normal(m, s) + d(n)",
                                List.of(new Knob(0, 50, 2, 0), new Knob(1, 9, 3.3, 0), new Knob(1, 2, 1, 1)),
                                "mean>=21",
                                "mean<=30",
                                "sd<=3.3")
                        .nearest()
                        .point())
                .containsExactly(20, 3.3, 1);
    }

    @Test
    void namesOnlyTheGoalsThatConflict() {
        Tuner.Outcome found = tuned(
                "d(sides) + bonus",
                List.of(new Knob(2, 20, 6, 1), new Knob(0, 10, 0, 1)),
                "min>=1",
                "mean>=12",
                "sd<=4",
                "max<=11");
        assertThat(found.nearest().meetsAll()).isFalse();
        assertThat(found.conflict()).containsExactly(1, 3);
    }

    @Test
    void withNoSliderFreeItSaysWhichGoalIsMissed() {
        assertThat(tuned("d6", List.of(), "mean=3.5", "max<=4").conflict()).containsExactly(1);
    }

    @Test
    void oneWholeSliderThatMovesItsFigureOneWayIsNotTriedAtEveryValue() {
        Tuner.Outcome outcome = tuned("d6 + b", List.of(new Knob(0, 9000, 0, 1)), "mean=10.25");
        assertThat(outcome.nearest().values().getFirst()).isEqualByComparingTo("7");
        assertThat(outcome.trials()).isLessThan(500);
    }
}
