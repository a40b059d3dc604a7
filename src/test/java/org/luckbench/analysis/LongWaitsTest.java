package org.luckbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.luckbench.analysis.TailsTest.answer;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.random.Luck;

/** Rare drops, far goals and ladders, against textbook formulas. */
class LongWaitsTest {
    private static final double RARE = 1e-6;

    /** The chance that a drop of one in a million has not come after so many tries. */
    private static double dry(double tries) {
        return Math.exp(tries * Math.log1p(-RARE));
    }

    private static void hasMean(String formula, double mean, Method method) {
        Distribution rolls = answer(formula).distribution();
        assertThat(rolls.method()).as(formula).isEqualTo(method);
        assertThat(Statistics.mean(rolls))
                .as(formula)
                .isCloseTo(mean, withinPercentage(method == Method.EXACT ? 1e-7 : 1e-4));
    }

    @Test
    void aRareDropIsCountedInTenPulls() {
        double inTen = 1 - dry(10);
        Distribution packs = answer("ceil(geometric(1e-6) / 10)").distribution();
        assertThat(packs.bounds()).isEqualTo(new Bounds(1, Double.POSITIVE_INFINITY));
        assertThat(packs.exactly(1)).isCloseTo(inTen, withinPercentage(1e-7));
        assertThat(packs.exactly(5000)).isCloseTo(dry(49_990) * inTen, withinPercentage(1e-7));
        assertThat(Statistics.sd(packs)).isCloseTo(Math.sqrt(1 - inTen) / inTen, withinPercentage(1e-7));
        hasMean("ceil(geometric(1e-6) / 10)", 1 / inTen, Method.EXACT);
        hasMean("floor(geometric(1e-6) / 10)", dry(9) / inTen, Method.EXACT);
        hasMean("round(geometric(1e-6) / 10)", dry(4) / inTen, Method.EXACT);
        hasMean("-round(-geometric(1e-6) / 10)", dry(4) / inTen, Method.EXACT);
        hasMean("ceil((geometric(1e-6) + 2) / 3)", 1 + dry(1) / (1 - dry(3)), Method.EXACT);
    }

    @Test
    void aStateOfEverFinerFractionsIsSimulated() {
        // In the long run the mean m is m / 2 + 1.5.
        Answer answer = answer("state hp = 100; next hp = hp / 2 + d2; hp");
        assertThat(Statistics.mean(answer.distribution())).isCloseTo(3, within(0.02));
        assertThat(answer.warnings()).isEmpty();
    }

    @Test
    void aSimulationThatStopsShortOfTheLongRunSaysSo() {
        assertThat(estimated("state n = 0; next n = n + d2; n > 1000000").warnings())
                .singleElement()
                .asString()
                .contains("rolls 64,001 to 66,000");
        assertThat(estimated("state n = 0; next n = mod(n + 1, 7); n > 3").warnings())
                .isEmpty();
    }

    private static Answer estimated(String formula) {
        return new Estimate(Formula.read(formula).compile(Map.of()), Query.OUTCOMES, Optional.empty()).finish();
    }

    @Test
    void aRareDropKeepsEveryTry() {
        Distribution tries = answer("geometric(1/1000000)").distribution();
        assertThat(tries.method()).isEqualTo(Method.EXACT);
        assertThat(tries.bounds()).isEqualTo(new Bounds(1, Double.POSITIVE_INFINITY));
        assertThat(Statistics.mean(tries)).isCloseTo(1 / RARE, within(1e-6));
        assertThat(Statistics.sd(tries)).isCloseTo(Math.sqrt(1 - RARE) / RARE, within(1e-6));
        assertThat(Statistics.percentile(tries, 0.5)).isEqualTo(Math.ceil(Math.log(0.5) / Math.log1p(-RARE)));
        assertThat(tries.exactly(7)).isCloseTo(RARE * dry(6), withinPercentage(1e-7));
        assertThat(tries.exactly(7.5)).isZero();
        assertThat(tries.atMost(1000)).isCloseTo(1 - dry(1000), within(1e-14));
        assertThat(tries.atLeast(1000)).isCloseTo(dry(999), within(1e-14));
    }

    @Test
    void aRareDropCanBeComparedCappedAndScaled() {
        hasMean("geometric(1e-6) <= 500000", 1 - dry(500_000), Method.EXACT);
        hasMean("geometric(1e-6) < 500000", 1 - dry(499_999), Method.EXACT);
        hasMean("geometric(1e-6) == 500000", RARE * dry(499_999), Method.EXACT);
        hasMean("not (geometric(1e-6) - 5)", RARE * dry(4), Method.EXACT);
        hasMean("3 * geometric(1e-6) >= 30", dry(9), Method.EXACT);
        hasMean("-geometric(1e-6) > -10", 1 - dry(9), Method.EXACT);
        hasMean("min(geometric(1e-6), 1000)", (1 - dry(1000)) / RARE, Method.EXACT);
        hasMean("mod(min(geometric(1e-6), 3), 2)", 1 - RARE * dry(1), Method.EXACT);
        hasMean("min(geometric(1e-6), geometric(1%))", 1 / (1 - 0.99 * dry(1)), Method.EXACT);
        hasMean("max(geometric(1%), geometric(1e-6))", 1e6 + 100 - 1 / (1 - 0.99 * dry(1)), Method.EXACT);
        hasMean("binomial(1000000, 1e-6) == 0", dry(1e6), Method.EXACT);
        hasMean("g = geometric(1e-6); if(g >= 2e6, 2e6, g)", (1 - dry(2e6)) / RARE, Method.EXACT);
        hasMean("g = geometric(1e-6); g >= 10 and g <= 20", dry(9) - dry(20), Method.EXACT);
        hasMean("ceil(geometric(1e-6) / 10000)", 1 / (1 - dry(10_000)), Method.EXACT);
        hasMean("floor(geometric(1e-6) / 10000)", dry(9999) / (1 - dry(10_000)), Method.EXACT);
    }

    @Test
    void rareDropsAddUpInRanges() {
        hasMean("geometric(1e-6) + geometric(1e-5)", 1.1e6, Method.NUMERIC);
        Distribution three = answer("until(chance(1e-6), 3)").distribution();
        assertThat(three.method()).isEqualTo(Method.NUMERIC);
        // Fewer than three hits where two are expected, by Poisson's formula, which is off by under 1e-6 here.
        assertThat(three.atMost(2e6)).isCloseTo(1 - 5 * Math.exp(-2), within(1e-5));
        hasMean("collect(pick(1: 1, 2: 1, 3: 999998))", 1.5e6, Method.NUMERIC);
        assertThat(answer("collect(pick(0: 29997, 1: 1, 2: 1, 3: 1))").warnings())
                .isEmpty();
        hasMean("collect(pick(1: 1, 2: 999999))", 1 / RARE + 1 / (1 - RARE) - 1, Method.EXACT);
    }

    @Test
    void rareHitsHaveGaps() {
        Answer gaps = Answer.to(
                Query.OUTCOMES.about(Question.GAP), Formula.read("chance(1e-6)").compile(Map.of()));
        Feel feel = Feel.of(gaps);
        assertThat(feel.unlucky().getFirst()).isEqualTo(Math.ceil(Math.log(0.1) / Math.log1p(-RARE)));
        assertThat(feel.missTwice()).isCloseTo(dry(2), within(1e-12));
    }

    @Test
    void aRareDropIsPlayedToTheSameChances() {
        Run run = new Run(answer("geometric(1e-6)"), new Luck(7, 0));
        run.advanceTo(40_000);
        // The Kolmogorov-Smirnov distance that fair rolls pass 999 times in 1,000.
        assertThat(run.snapshot().distance()).isLessThan(1.95 / 200);
    }

    @Test
    void aTieWithARareDropIsNoWin() {
        Contest contest = Contest.of(
                answer("geometric(1e-6)").distribution(), answer("1000").distribution());
        assertThat(contest.win()).isCloseTo(dry(1000), within(1e-14));
        assertThat(contest.tie()).isCloseTo(RARE * dry(999), within(1e-14));
    }

    @Test
    void statesPastTheFinishAreNeverLookedAt() {
        double fromBelow = 0;
        double toTen = 0;
        for (int level = 0; level < 10; level++) {
            double up = 1 - 0.07 * level;
            fromBelow = (1 + (1 - up) * fromBelow) / up;
            toTen += fromBelow;
        }
        hasMean(
                "until((state L = 0; ok = chance(100% - 7% * L); next L = if(ok, L + 1, max(0, L - 1));"
                        + " ok and L == 9), 1)",
                toTen, Method.EXACT);
        hasMean("until((state n = 0; next n = n + 1; chance(50%)), 1)", 2, Method.EXACT);
        // A 1, then a 0 with a chance of a half, then a 0 for certain.
        hasMean("collect((state n = 0; next n = n + 1; chance(1 - n / 2)))", 2.5, Method.EXACT);
    }

    @Test
    void largeSetsAndFarGoalsAreComputed() {
        hasMean(
                "collect(d1000)",
                IntStream.rangeClosed(1, 1000).mapToDouble(k -> 1000.0 / k).sum(),
                Method.EXACT);
        // Wald's identity, with the average overshoot of 5/3 that a d6 settles on.
        Distribution rolls = answer("until(d6, 12000)").distribution();
        assertThat(Statistics.mean(rolls)).isCloseTo((12_000 + 5.0 / 3) / 3.5, within(1e-7));
        assertThat(rolls.bounds()).isEqualTo(new Bounds(2000, 12_000));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        until(d6, 1e9)                 | more than 20,000,000 rolls
        collect(d100000)               | too slow to simulate
        h = chance(30%); until(h, 3)   | rolled once
        until(d3 - 2, 1)               | loses as much as it gains
        until(d6 - 4, 1)               | may never finish
        until((state n = 0; next n = min(n + 1, 3); n < 3), 5) | may never finish
        mod(geometric(1e-6), 2)        | one by one
        """)
    void aRefusalGivesTheTrueReason(String formula, String reason) {
        assertThatThrownBy(() -> answer(formula)).hasMessageContaining(reason);
    }

    @Test
    void anEndlessCounterCannotBeCollected() {
        assertThatThrownBy(() -> Formulas.answer("collect((state n = 0; next n = n + 1; n))"))
                .hasMessageContaining("counts without end");
    }

    @Test
    void aDistantTotalIsANegativeBinomialForAChance() {
        Distribution rolls = answer("until(chance(1%), 10000)").distribution();
        PascalDistribution misses = PascalDistribution.of(10_000, 0.01);
        assertThat(rolls.method()).isEqualTo(Method.NUMERIC);
        for (int n : List.of(960_000, 990_000, 1_000_000, 1_025_000)) {
            assertThat(rolls.atMost(n)).isCloseTo(misses.cumulativeProbability(n - 10_000), within(1e-9));
        }
    }

    @Test
    void aDistantTotalHasTheRenewalMean() {
        // (total - 1/2) / mean + E[x^2] / (2 mean^2), in the roll's own steps.
        hasMean("until(d100 + 50, 1000000)", 999_999.5 / 100.5 + 0.5 + 833.25 / (2 * 100.5 * 100.5), Method.NUMERIC);
        Answer halves = answer("until(d6 / 2, 5000000)");
        assertThat(Statistics.mean(halves.distribution())).isCloseTo(9_999_999.5 / 3.5 + 91.0 / 6 / 24.5, within(1e-3));
        assertThat(halves.distribution().bounds()).isEqualTo(new Bounds(1_666_667, 10_000_000));
        assertThat(halves.warnings()).isEmpty();
    }

    @Test
    void playersWhoReachAPityTogetherDoNotSkewTheLongRun() {
        // A pity's rate is p / (1 - (1 - p)^hard).
        double rate = 1e-5 / (1 - Math.pow(1 - 1e-5, 300)) + 1e-5 / (1 - Math.pow(1 - 1e-5, 700));
        Answer answer = estimated("pity(0.001%, 300) + pity(0.001%, 700)");
        assertThat(Statistics.mean(answer.distribution())).isCloseTo(rate, withinPercentage(0.5));
        assertThat(answer.warnings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"chance(1e-6) * 1e6", "pick(0: 999999, 1e6: 1)", "(d1000000 == 1) * 1e6"})
    void aJackpotThatASimulationMayMissIsNamed(String jackpot) {
        assertThat(estimated("d6 + " + jackpot).warnings()).anyMatch(words -> words.contains("1 in 1,000,000"));
    }

    @Test
    void aSimulatedAmountThatLeansOnAFewIsNamed() {
        assertThat(answer("pool(\"gold\": 2^geometric(50%))").warnings())
                .anyMatch(words -> words.contains("gold leans"));
    }

    @Test
    void aWideTotalWithMemoryIsSimulated() {
        // Five hits for sure, and 500 rolls of d100.
        Distribution total =
                answer("fresh(sum(500, 1000 * pity(1e-9, 100) + d100))").distribution();
        assertThat(total.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(total)).isCloseTo(5000 + 500 * 50.5, withinPercentage(0.1));
    }

    @Test
    void aFightWithExplodingDiceStillEnds() {
        assertThat(answer("state hp = 30; state t = 0; while hp > 0; next hp = hp - d6!; next t = t + 1; t")
                        .distribution()
                        .bounds())
                .isEqualTo(new Bounds(1, 30));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        # The mean of 1 / p for a beta is (a + b - 1) / (a - 1).
        geometric(beta(20, 80))       | 5.2105
        # 2 / p - 1 / (2p - p^2)
        2d(geometric(1/32768))kh1     | 49151.75
        """)
    void whatCannotBeComputedForARareDropIsPlayed(String formula, double mean) {
        Distribution played = answer(formula).distribution();
        assertThat(played.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(played)).isCloseTo(mean, withinPercentage(1));
    }

    @Test
    void simulatedRollsUnderALongTailKeepTheirPlaces() {
        Run run = new Run(answer("1.9^geometric(50%) * uniform(0.9, 1.1)"), new Luck(1, 1));
        run.advanceTo(10_000);
        // The first two tries, three in four, end below 5.
        assertThat(run.snapshot().sample().orElseThrow().shares().atMost(5)).isCloseTo(0.75, within(0.02));
    }
}
