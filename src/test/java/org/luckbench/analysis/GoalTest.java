package org.luckbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.Formulas;
import org.luckbench.mechanic.HeadStart;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.random.Luck;

/** The banners' means come from stepping their chains forward in another program; the rest are worked by hand. */
class GoalTest {
    private static final String PITY = "pity(0.6%, 90, 74, 6%)";
    private static final String FEATURED = "state owed = 0; win = " + PITY
            + "; got = win and (owed or chance(50%)); next owed = if(win, not got, owed); got";
    private static final String DROPS = "pool(\"a\": chance(50%), \"b\": chance(50%))";
    private static final HeadStart AT_31 = HeadStart.NONE.withMisses(OptionalInt.of(31));

    private static Goal set(String... owned) {
        return Goal.USUAL.withKind(Goal.Kind.SET).withOwned(List.of(owned));
    }

    private static Answer answer(String formula, Goal goal) {
        return Answer.to(new Query(Question.GOAL, Hit.HIGHEST, 1, goal), Formulas.rule(formula));
    }

    static Stream<Arguments> goals() {
        return Stream.of(
                Arguments.of("d6", Goal.USUAL, 18),
                Arguments.of("d2", Goal.USUAL.withKind(Goal.Kind.TOTAL), 2.25),
                Arguments.of("d6", set(), 14.7),
                // By inclusion and exclusion: 3 / (1 - 4/9) - 3 / (1 - 1/9) + 1, and 3 / (1 - 1/3) - 3 + 1.
                Arguments.of("pool(d3: 2)", set(), 3.025),
                Arguments.of("deck = faces(d3); deal(2, deck)", set(), 2.5),
                Arguments.of("pool(d3: 2)", set("1", "2"), 1.8),
                Arguments.of("d6", set("1", "2", "3", "4"), 9),
                Arguments.of("d2", set("1", "2"), 0),
                Arguments.of("bag(d6)", set("1", "2", "3", "4"), 14 / 3.0),
                Arguments.of("state last = 0; next last = 1 - last; last", set("0"), 2),
                Arguments.of("pick(\"a\": 1, \"b\": 1, \"junk\": 2)", set("Junk"), 6),
                Arguments.of(DROPS, set(), 8 / 3.0),
                Arguments.of(DROPS, set("a"), 2),
                Arguments.of(
                        "pool(\"a\": pity(0, 5), \"b\": pity(0, 3))",
                        set().withStart(HeadStart.NONE.withMisses(OptionalInt.of(1))),
                        4),
                Arguments.of(DROPS, Goal.USUAL, 6),
                Arguments.of("r = d6; given(r > 3, r)", set(), 5.5),
                Arguments.of(
                        "state had = 0; got = not had and chance(25%); next had = had or got; pool(\"a\": got)",
                        set(), 4),
                Arguments.of(PITY, Goal.USUAL.withStart(AT_31), 165.486135997),
                Arguments.of(FEATURED, Goal.USUAL.withStart(AT_31), 258.932134056),
                Arguments.of(
                        FEATURED,
                        Goal.USUAL.withStart(AT_31.withState("owed", Optional.of(BigDecimal.ONE))),
                        227.783468037),
                Arguments.of(
                        "state n = 0; state got = 0; while got < 2; next got = got + chance(25%); next n = n + 1; n",
                        Goal.USUAL, 8),
                Arguments.of("10 * collect(d6)", Goal.USUAL, 147));
    }

    @ParameterizedTest
    @MethodSource("goals")
    void isComputedAndPlayed(String formula, Goal goal, double mean) {
        Answer answer = answer(formula, goal);
        assertThat(answer.distribution().method()).isEqualTo(Method.EXACT);
        assertThat(Statistics.mean(answer.distribution())).isCloseTo(mean, within(1e-6));
        Run run = new Run(answer, new Luck(1, 0));
        run.advanceTo(3000);
        assertThat(run.snapshot().distance()).isLessThan(0.035);
    }

    @Test
    void aTotalOfACurveIsEstimated() {
        Answer answer =
                answer("uniform(0, 1)", Goal.USUAL.withKind(Goal.Kind.TOTAL).withAmount(BigDecimal.ONE));
        assertThat(answer.distribution().method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(answer.distribution())).isCloseTo(Math.E, within(0.02));
    }

    @Test
    void refusesWhatCannotBeReached() {
        assertThatThrownBy(() -> answer("d6", set("7"))).hasMessageContaining("never gives \"7\"");
        assertThatThrownBy(() -> answer("chance(0)", Goal.USUAL)).hasMessageContaining("never finish");
        assertThatThrownBy(() -> answer(DROPS, Goal.USUAL.withKind(Goal.Kind.TOTAL)))
                .hasMessageContaining("no total");
        assertThatThrownBy(() -> Goal.USUAL.withAmount(new BigDecimal("2.5"))).hasMessageContaining("whole number");
    }

    @Test
    void saysWhereTheStartDoesNotApply() {
        assertThat(answer(FEATURED, Goal.USUAL.withStart(AT_31.withState("owe", Optional.of(BigDecimal.ONE))))
                        .warnings())
                .singleElement()
                .asString()
                .contains("\"owe\"");
        assertThat(answer("rubberband(10%, 10%, 10%)", Goal.USUAL.withStart(AT_31))
                        .warnings())
                .anyMatch(warning -> warning.contains("does not apply"));
        assertThat(answer("pity(1%, 90, since=60)", Goal.USUAL.withStart(AT_31)).warnings())
                .anyMatch(warning -> warning.contains("takes the place of since"));
    }
}
