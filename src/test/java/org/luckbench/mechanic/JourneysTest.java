package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;

class JourneysTest {
    /** One way that a round can go. */
    private record Turn(double chance, int level, int gold, int gems) {}

    private record Player(int level, int gold, int gems) {}

    private record Choice<T>(String text, T meaning) {}

    private static final List<Choice<IntUnaryOperator>> FAILURES = List.of(
            new Choice<>("level", level -> level),
            new Choice<>("max(0, level - 1)", level -> Math.max(0, level - 1)),
            new Choice<>("0", _ -> 0),
            new Choice<>("level + 2", level -> level + 2));

    /** From the level and a d3, which is 0 on a failure. */
    private static final List<Choice<IntBinaryOperator>> GAINS = List.of(
            new Choice<>("%s + 1", (_, _) -> 1),
            new Choice<>("3 * (level + 1) + %s", (level, _) -> 3 * (level + 1)),
            new Choice<>("%s - r", (_, r) -> -r),
            new Choice<>("if(r == 0, %1$s + 2, %1$s)", (_, r) -> r == 0 ? 2 : 0),
            new Choice<>("%s + r - 1", (_, r) -> r - 1));

    private static final List<Choice<ToIntFunction<Player>>> RESULTS = List.of(
            new Choice<>("gold", Player::gold),
            new Choice<>("level", Player::level),
            new Choice<>("gold - 2 * gems + level", p -> p.gold() - 2 * p.gems() + p.level()),
            new Choice<>("gold > gems", p -> p.gold() > p.gems() ? 1 : 0),
            new Choice<>("gems * gems - gems", p -> p.gems() * p.gems() - p.gems()),
            new Choice<>("max(gold, gems)", p -> Math.max(p.gold(), p.gems())));

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aRandomJourneyAgreesWithItsRoundsFollowedOneByOneAndWithItsPlay(int seed) {
        Random random = new Random(seed);
        int goal = 2 + random.nextInt(2);
        int odds = 80 + random.nextInt(20);
        Choice<IntUnaryOperator> failure = FAILURES.get(random.nextInt(FAILURES.size()));
        Choice<IntBinaryOperator> gold = GAINS.get(random.nextInt(GAINS.size()));
        Choice<IntBinaryOperator> gems = GAINS.get(random.nextInt(GAINS.size()));
        Choice<ToIntFunction<Player>> result = RESULTS.get(seed % RESULTS.size());
        String formula =
                "state level = d2 - 1; state gold = 5; state gems = 0; while level < %d; r = if(chance(%d%% - 2%% * level), d3, 0); next level = if(r, level + 1, %s); next gold = %s; next gems = %s; %s"
                        .formatted(
                                goal,
                                odds,
                                failure.text(),
                                String.format(Locale.ROOT, gold.text(), "gold"),
                                String.format(Locale.ROOT, gems.text(), "gems"),
                                result.text());

        Map<Integer, Double> expected = followed(
                goal,
                result.meaning(),
                level -> IntStream.rangeClosed(0, 3)
                        .mapToObj(r -> {
                            double success = (odds - 2 * level) / 100.0;
                            return new Turn(
                                    r == 0 ? 1 - success : success / 3,
                                    r == 0 ? failure.meaning().applyAsInt(level) : level + 1,
                                    gold.meaning().applyAsInt(level, r),
                                    gems.meaning().applyAsInt(level, r));
                        })
                        .toList());

        Answer answer = Formulas.answer(formula);
        assertThat(answer.distribution().method()).as(formula).isEqualTo(Method.EXACT);
        expected.forEach((value, chance) -> assertThat(answer.distribution().exactly(value))
                .as("%s gives %d", formula, value)
                .isCloseTo(chance, within(1e-10)));
        Contract.playsRoughlyAsComputed(answer, formula);
    }

    private static Map<Integer, Double> followed(
            int goal, ToIntFunction<Player> result, IntFunction<List<Turn>> turns) {
        Map<Integer, Double> ended = new HashMap<>();
        Map<Player, Double> playing = Map.of(new Player(0, 5, 0), 0.5, new Player(1, 5, 0), 0.5);
        while (!playing.isEmpty()) {
            Map<Player, Double> next = new HashMap<>();
            playing.forEach((player, chance) -> {
                if (player.level() >= goal) {
                    ended.merge(result.applyAsInt(player), chance, Double::sum);
                } else if (chance > 1e-16) {
                    turns.apply(player.level())
                            .forEach(turn -> next.merge(
                                    new Player(turn.level(), player.gold() + turn.gold(), player.gems() + turn.gems()),
                                    chance * turn.chance(),
                                    Double::sum));
                }
            });
            playing = next;
        }
        return ended;
    }

    /** Means from closed forms: gambler's ruin, Wald's identity, and the expected draws of a bag. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        state n = 5; while n < 3; next n = n + 1; n | 5
        goal = d4; state n = 0; while n < goal; next n = n + 1; n - goal | 0
        state g = 300; while g > 0 and g < 1000; next g = g + pick(1, -1); g == 1000 | 0.3
        state g = 3; state n = 0; while g > 0 and g < 10; next g = g + pick(1, -1); next n = n + 1; n | 21
        state g = 3; state n = 0; while g > 0; next g = g + if(chance(25%), 1, -1); next n = n + 1; n | 6
        state net = 0; while chance(90%); next net = net + pick(-1, 2); net | 4.5
        state n = 0; while bag(d9) != 9; next n = n + 1; n | 4
        state n = 0; while chance(50%); next n = n + 1; given(n >= 2, n) | 3
        state x = 0; while -x > -3; next x = x + d2; x | 3.375
        while = 4; while - 1 | 3
        tries() = (state n = 1; while d4 < 4; next n = n + 1; n); tries() + tries() | 8
        fresh(sum(3, bag(d20))) | 31.5
        pull() = pity(0%, 3); fresh(pull() + pull() + pull()) + fresh(pull()) | 1
        until(pity(0%, 90, since=31), 1) | 59
        """)
    void hasTheMeanThatReasoningGives(String formula, double mean) {
        Distribution outcomes = Formulas.outcomes(formula);
        assertThat(outcomes.method()).isEqualTo(Method.EXACT);
        assertThat(Statistics.mean(outcomes)).isCloseTo(mean, within(1e-9));
    }

    @Test
    void aTallyOfTooManyValuesKeepsItsMeanAndSpreadAndItsLikelyAmounts() {
        // Three waits at a coin, each try at its own price.
        String formula =
                "state level = 0; state gold = 0; while level < 3; next level = level + chance(50%); next gold = gold"
                        + " + if(level == 0, 100003, if(level == 1, 317009, 1000033)); gold";
        Answer answer = Formulas.answer(formula);
        Distribution gold = answer.distribution();
        assertThat(gold.method()).isEqualTo(Method.NUMERIC);
        assertThat(Statistics.mean(gold)).isCloseTo(2.0 * (100003 + 317009 + 1000033), withinPercentage(1e-7));
        assertThat(Statistics.sd(gold))
                .isCloseTo(
                        Math.sqrt(2 * (100003.0 * 100003 + 317009.0 * 317009 + 1000033.0 * 1000033)),
                        withinPercentage(1e-6));
        assertThat(gold.atMost(100003 + 317009 + 1000033)).isCloseTo(0.125, within(1e-4));
        Contract.playsRoughlyAsComputed(answer, formula);
    }

    @Test
    void aTallyOfCurvesIsOnAGrid() {
        Distribution time = Formulas.outcomes(
                "state n = 0; state t = 0; while n < 2; next n = n + 1; next t = t + uniform(0, 1); t");
        assertThat(time.method()).isEqualTo(Method.NUMERIC);
        assertThat(time.atMost(0.5)).isCloseTo(0.125, within(1e-5));
        assertThat(time.bounds()).isEqualTo(new Bounds(0, 2));
    }

    @Test
    void anEndlessTallyHasNoHighestValueAndSaysWhatIsCut() {
        Distribution tries = Formulas.outcomes("state n = 0; while d6 < 6; next n = n + 1; n");
        assertThat(tries.bounds()).isEqualTo(new Bounds(0, Double.POSITIVE_INFINITY));
        assertThat(tries.cut()).isPositive().isLessThan(1e-12);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        state n = 1; while n != 0; next n = if(n == 1, pick(0, 2), 2); n | may never end
        state n = 0; while n < 3; r = d6; next n = n + 1; r | belongs to one round
        state n = 0; next n = 1; while n < 3; n | Move this next below
        state n = 0; while n < 3; while n < 2; n | one while
        state n = 0; while n < 3 | semicolon must follow
        state n = 0; fresh((next n = n + 1; n)) | state from outside
        fresh(pity(5%, 20, since=-1)) | misses so far
        """)
    void namesTheCauseOfAMistake(String formula, String words) {
        assertThatThrownBy(() -> Formulas.outcomes(formula))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(words);
    }

    @Test
    void theLuckiestPlayersOfALongJourneyAreNotLost() {
        Distribution kills = Formulas.outcomes(
                "state n = 0; state done = 0; while not done; next done = chance(1/100000); next n = n + 1; n");
        assertThat(kills.atMost(100.5)).isCloseTo(1 - Math.pow(1 - 1e-5, 100), withinPercentage(0.01));
        assertThat(kills.atMost(10_000.5)).isCloseTo(1 - Math.pow(1 - 1e-5, 10_000), withinPercentage(0.1));
        // About twenty fights of 30 seconds fit into 600, less the half of one that is cut short.
        Distribution time = Formulas.outcomes(
                "state t = 0; state done = 0; while not done; next done = chance(1/8192); next t = t + uniform(20,"
                        + " 40); t");
        assertThat(time.atMost(600)).isCloseTo(19.5 / 8192, withinPercentage(2));
    }

    @Test
    void aJackpotDoesNotBlurTheUsualTotals() {
        Distribution gold = Formulas.outcomes(
                "state t = 0; state n = 0; while n < 5; next n = n + 1; next t = t + if(chance(0.1%), 50000,"
                        + " uniform(5, 15)); t");
        assertThat(gold.bounds().low()).isGreaterThanOrEqualTo(25);
        assertThat(gold.atLeast(76)).isCloseTo(1 - Math.pow(0.999, 5), within(0.001));
    }
}
