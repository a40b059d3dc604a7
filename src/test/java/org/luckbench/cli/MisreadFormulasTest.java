package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Feel;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Summary;
import org.luckbench.document.GridChoice;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import tools.jackson.databind.JsonNode;

/** What a designer writes in good faith, and could be taken for something else or answered wrongly. */
class MisreadFormulasTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f() = pity(1%, 90); f() + f()               | long run
        state n = 0; next n = mod(n + 1, 10); sum(10, n == 9 or chance(1%)) | all the rolls of a sum
        f() = bag(d6); pool(f(), f())               | long run
        each(3d6, x -> pity(2%, 50))                | long run
        pity(1%, 90, since=89)                      | since makes no difference
        prd(25%, since=2)                           | since makes no difference
        pick("common": 7, "epic": 1) == "Epic"      | letter case
        pick("common": 7, "epic": 1) != "epik"      | Spelling
        r = pick("a", "b"); if(r == "B", 2, 1)      | letter case
        pick("pet": 1/128, "gem": 1/16)             | add up to 7.031%
        pick("pet": 0.05, "gem": 20%)               | add up to 25%
        uniform(0, 100) <= 25%                      | is a share
        chance(25% / 100)                           | already a share
        2d20kh1cs20 + 5                             | only marks a critical
        1d20cs19 + 5                                | only marks a critical
        if(35%, 2d6, d6)                            | always is
        d20 > 10 and 35%                            | always is
        not 1/3                                     | always is
        p = if(d2 == 1, 20%, 5%); if(p, 2, 1)       | always is
        state n = 0; next n = min(n + 1, 3); if(10% + 5% * n, 2, 1) | always is
        if(d2, 2d6, d6)                             | Compare them
        until(1/8192, 1)                            | is not rolled
        sum(10, 35%)                                | is not rolled
        count(pool(35%: 10), == 1)                  | is not rolled
        state odds = 10; hit = d100 <= odds; odds = if(hit, 10, odds + 10); hit | never changes
        state hp = 20; t = 0; while hp > 0; next hp = hp - d6; t = t + 1; t | lost at the end of each round
        pick("sword": 5%, "shield": 10%, "nothing") | counts as 100%
        pick("common": 70%, "rare": 29%, "epic": 1) | counts as 100%
        pick("common", 70%, "rare", 30%) == "rare"  | after a colon
        pick(70%: 1, 30%: 5)                        | after a colon
        count(10d10, 9 or 10)                       | a test by itself
        r = d20; r == (19 or 20)                    | a test by itself
        count(3d6 + 2d8, >= 5)                      | added up first
        r = 2d20 + 5; highest(r)                    | added up first
        highest(sum(4, d6), 3)                      | added up first
        highest(d20, d20)                           | max(d20, d20)
        rank(2, 4d6)                                | The pool comes first
        deal(5, d52)                                | faces(d52)
        count(deal(7, pick("land": 24, "spell": 36)), "land") | faces(d52)
        bag(pool(1: 3, 0: 7))                       | nothing is drawn
        deck = pool(1, 2, 3, 4); pick(deck)         | nothing is drawn
        until(20, d6)                               | only the number 20
        sum(d6, 3)                                  | only the number 3
        r = d100; if(r <= 5%, 2, 0)                 | Leave the % out
        p = 25%; range(1, 100) + 5 <= p             | Leave the % out
        r = d20; if(r == 19-20, 2d8, d8)            | a subtraction
        pick(1-3: 50, 4-6: 50)                      | a subtraction
        2d6 + 50%                                   | (1 + 25%)
        pity(0.6%, 90, 74, 6)                       | more than 100%
        pity(0.6%, 74, 90, 6%)                      | before its soft pity
        range(0.8, 2.5)                             | stops short
        die = d6; norepeat(die)                     | rolled once
        atk = d20; max(atk, atk)                    | rolled once
        until(has(deal(1, pool("a": 4, "b": 56)), "a"), 1) | put back
        r = pick("a", "b", "c"); r == "a" or "b"    | a test by itself
        state l = 0; state g = 0; cost = 100 * (l + 1); while l < 5; next l = l + chance(50%); next g = g + cost; g | worked out once
        state hp = 20; state n = 0; while hp <= 0; next hp = hp - d6; next n = n + 1; n | has no rounds
        dmg = d8; until(if(d20 >= 10, dmg, 0), 30)  | rolled once
        r = d20; highest(pool(r, r))                | rolled once
        dmg = 2d6; 2 * dmg + 3 + 25%                | (1 + 25%)
        normal(100, 10) - 25%                       | (1 + 25%)
        count(10d10, {9, 10})                       | one value
        count(5d6, d6 >= 5)                         | one value
        r = d20; r == range(19, 20)                 | one value
        count(6, 4d6)                               | The pool comes first
        only(6d10, >= 8) >= 2                       | count( )
        until(d6, d6 == 6)                          | up to a total
        pick(10, 70%, 50, 30%)                      | after a colon
        given(d20 >= 10, d20)                       | rolled anew
        d20 == 1 or d20 == 20                       | rolled anew
        d20 >= 5 and d20 <= 10                      | rolled anew
        if(d20 == 20, 2d8, if(d20 >= 10, d8, 0))    | rolled anew
        binomial(10, d6 >= 3)                       | 0% or 100% for every try
        sum(90, fresh(pity(0.6%, 90)))              | holds a single roll
        until(fresh(bag(d6)), 20)                   | holds a single roll
        2d6 + 1 >= 7 and 2d6 + 1 <= 9               | rolled anew
        if(d100 <= 5, 2, if(d100 <= 25, 1, 0))      | rolled anew
        deck = pool(1: 4, 2: 4, 0: 52); has(deal(7, deck), 1) and has(deal(7, deck), 2) | rolled anew
        4d6 - lowest(4d6)                           | rolled anew
        count(5d10, >= 8) - count(5d10, 1)          | rolled anew
        d20 == 19 or 20                             | a test by itself
        d100 <= 25%                                 | Leave the % out
        d6!>=8                                      | never explode
        pity(1%, 90, soft=74)                       | no step
        r = pick("a", "b"); pool(r: 10)             | rolled once
        100 * range(85%, 115%)                      | narrower than its step
        4dFcs==-1                                   | minus face
        4d{-1, 0, 1}ro<=-1                          | minus face
        4dFrr-1                                     | minus face
        10 / sqrt(uniform(0, 1))                    | No spread
        """)
    void aFormulaThatMayMeanSomethingElseIsWarnedOf(String formula, String words) {
        assertThat(Call.of("exact", formula).err()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f() = pity(1%, 90); fresh(f() + f())",
                "f() = pity(1%, 90); if(d2 == 1, f(), 2 * f())",
                "fresh(pity(1%, 90, since=89))",
                "f(e) = e == \"fire\"; f(\"ice\")",
                "pick(1: 1/4, 2: 0.75)",
                "pick(1: 0.5, 2: 3)",
                "4dF - 1",
                "4dF>=-1",
                "4dFcs==(-1)",
                "d100 / 100 <= 25%",
                "d6!>=6",
                "pity(1%, 90)",
                "r = d20; r == 19 or 20 == r",
                "r = pick(\"a\", \"b\"); pool(r: d4)"
            })
    void itsPlainTwinIsNot(String formula) {
        assertThat(Call.of("exact", formula).err()).isEmpty();
    }

    @Test
    void aLargeSetOfSeveralRaritiesIsCollectedExactly() {
        List<Integer> weights = List.of(9, 4, 1);
        int each = 25;
        double total = 14.0 * each;
        String cards = IntStream.range(0, 3 * each)
                .mapToObj(card -> card + ": " + weights.get(card / each))
                .collect(Collectors.joining(", "));
        // The wait is the integral of the chance that some card is missing, were the rolls to come at random times.
        double mean = IntStream.range(0, 30_000)
                .mapToDouble(t -> 1
                        - weights.stream()
                                .mapToDouble(weight -> Math.pow(1 - Math.exp(-(t + 0.5) * weight / total), each))
                                .reduce(1, (a, b) -> a * b))
                .sum();
        var answer = Call.of("exact", "collect(pick(" + cards + "))", "--json")
                .json(0)
                .get("series")
                .get(0);
        assertThat(answer.get("method").asString()).isEqualTo("exact");
        assertThat(answer.get("min").asInt()).isEqualTo(75);
        assertThat(answer.get("mean").asDouble()).isCloseTo(mean, within(1e-6));
    }

    @Test
    void aRunCanStepOverAFaceBetweenWholeNumbers() {
        assertThat(Call.of("exact", "straight(2d{1, 1.5, 2})", "--json")
                        .json(0)
                        .at("/series/0/mean")
                        .asDouble())
                .isCloseTo(1 + 2.0 / 9, within(1e-12));
    }

    @Test
    void aTextInsideFreshIsNoMisspeltHit() {
        assertThat(Call.of("feel", "fresh(pick(\"a\", \"b\"))", "--hit", "==\"a\"")
                        .err())
                .isEmpty();
    }

    /** A stake that is multiplied by m with chance p has the mean (1 - p) / (1 - p m), and dice that are counted by a wait the product of the means. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        state g = 100; while chance(80%); next g = 1.2 * g; g | 500
        state g = 10; while chance(30%); next g = 2 * g; g    | 17.5
        2 ^ min(geometric(50%), 50)                           | 51
        sum(geometric(1/50), d6)                              | 175
        (geometric(1/20) - 1)d{-1, 0, 4}                      | 19
        """)
    void aLongRunOfRoundsIsSolved(String formula, double mean) {
        var answer = Call.of("exact", formula, "--json").json(0).at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("exact");
        assertThat(answer.get("mean").asDouble()).isCloseTo(mean, within(1e-6));
    }

    @Test
    void aStakeThatGrowsFasterThanItIsLostHasNoMean() {
        assertThat(Call.of("exact", "state g = 100; while chance(80%); next g = 1.3 * g; g")
                        .err())
                .contains("No mean");
    }

    @Test
    void aSimulatedMeanWithAHeavyTailGetsNoMargin() {
        assertThat(Call.of("exact", "state g = 100; while chance(90%); next g = g * uniform(0.9, 1.3); g")
                        .err())
                .contains("huge results");
    }

    @Test
    void aGridNamesTheTextThatItTakesForAHit() {
        assertThat(Call.of("grid", "pick(\"epic\": w, \"common\": 90)", "--across", "w=1..3", "--figure", "rate")
                        .err())
                .contains("\"common\", counts as the hit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "until(pick(\"a\", \"b\") == \"B\", 3)",
                "state n = 0; state won = 0; while not won; next won = pick(\"a\", \"b\") == \"B\"; next n = n + 1; n"
            })
    void aWaitForAMisspeltTextNamesIt(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("may never", "\"B\" is compared");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 40, 45})
    void aPotThatDoublesHasNoSpreadOnceItsSquareOutgrowsItsChance(int percent) {
        JsonNode answer = Call.of(
                        "exact", "state pot = 1; while chance(" + percent + "%); next pot = 2 * pot; pot", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("mean").asDouble()).isCloseTo((100.0 - percent) / (100 - 2 * percent), within(1e-6));
        assertThat(answer.get("sd").isNull()).isTrue();
        assertThat(answer.get("max").isNull()).isTrue();
    }

    @Test
    void aFirstHitIsNotRefusedForAStateThatComesAfterIt() {
        Rule keys = Formulas.rule("state left = 10; next left = left - 1; chance(1 / left)");
        Distribution first =
                Answer.to(new Query(Question.FIRST, Hit.HIGHEST, 1), keys).distribution();
        assertThat(IntStream.rangeClosed(1, 10).mapToObj(first::exactly))
                .allSatisfy(chance -> assertThat(chance).isCloseTo(0.1, within(1e-12)));
    }

    @Test
    void aRareWaitTimesACurveStartsWhereItMust() {
        assertThat(Formulas.outcomes("geometric(1/32768) * uniform(40, 50)")
                        .bounds()
                        .low())
                .isCloseTo(40, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"10%..50%, 5", "0..100%, 11", "0.05..0.5, 10", "1.5..4, 6", "0.5..2.5, 5", "2..4, 3"})
    void aGridsRangeWithNoStepReachesItsEnd(String range, int values) {
        assertThat(GridChoice.values(range))
                .hasSize(values)
                .last()
                .satisfies(end ->
                        assertThat(end).isEqualByComparingTo(Formula.number(range.replaceFirst(".*\\.\\.", ""))));
    }

    @Test
    void aRoundedCurveWithALongTailIsKeptInRanges() {
        LogNormalDistribution curve = LogNormalDistribution.of(5, 1.2);
        Distribution gold = Formulas.outcomes("round(lognormal(5, 1.2))");
        for (int amount : new int[] {3, 150, 9_999, 10_000, 10_001, 50_000}) {
            assertThat(gold.atLeast(amount)).isCloseTo(curve.survivalProbability(amount - 0.5), withinPercentage(1e-6));
        }
        assertThat(Statistics.mean(gold)).isCloseTo(curve.getMean(), within(1e-4));
        // A wait that is rounded up is geometric.
        assertThat(Statistics.mean(Formulas.outcomes("ceil(exponential(86400))")))
                .isCloseTo(-1 / Math.expm1(-1.0 / 86_400), within(1e-5));
    }

    @Test
    void whatDecaysForEverHasNoLowestOutcomeAboveZero() {
        assertThat(Formulas.outcomes("state p = 100; while chance(50%); next p = 0.9 * p; p")
                        .bounds()
                        .low())
                .isZero();
    }

    /** A lognormal(0, 1) has the mean √e and the variance e² - e. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sum(10, lognormal(0, 1))                       | 16.487213 | 6.834306
        sum(100, normal(10, 2) + 500 * chance(1%))     | 1500      | 497.8956
        sum(poisson(2), uniform(30, 60))               | 90        | 64.80741
        """)
    void aSumOfSkewedCurvesKeepsItsMeanAndSpread(String formula, double mean, double sd) {
        Distribution sum = Formulas.outcomes(formula);
        assertThat(sum.method()).isEqualTo(Method.NUMERIC);
        assertThat(Statistics.mean(sum)).isCloseTo(mean, within(4e-5 * sd));
        assertThat(Statistics.sd(sum)).isCloseTo(sd, withinPercentage(0.02));
    }

    @Test
    void aSumThatMissesItsMeanOnTheGridIsLeftToSimulation() {
        assertThatThrownBy(Formulas.rule("sum(365, lognormal(0, 1))")::forShares)
                .isInstanceOfSatisfying(
                        Mistake.class, why -> assertThat(why.isBetterPlayed()).isTrue());
    }

    @Test
    void aLongRolledCountOfCurvesIsPlayed() {
        Distribution seconds = Formulas.outcomes("sum(geometric(5%), uniform(30, 60))");
        assertThat(seconds.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(seconds)).isCloseTo(20 * 45, withinPercentage(1));
    }

    @Test
    void aWaitOnAChanceThatRisesSlowlyIsComputed() {
        // The chance of missing n times is close to exp(-p n² / 2).
        Distribution wait = Formulas.outcomes("until(rubberband(0.0001%, 0.0001%, 0.0001%), 1)");
        assertThat(wait.method()).isEqualTo(Method.EXACT);
        assertThat(Statistics.mean(wait)).isCloseTo(Math.sqrt(Math.PI / 2e-6), within(1.0));
    }

    @Test
    void aRareDropIsCountedOverMillionsOfKills() {
        assertThat(Formulas.outcomes("binomial(10000000, 1/1000000)").atLeast(1))
                .isCloseTo(1 - Math.pow(1 - 1e-6, 1e7), within(1e-9));
        assertThat(Call.of("sample", "binomial(2000000, 1/1000000)", "-n", "10000", "--json")
                        .json(0)
                        .at("/series/0/mean")
                        .asDouble())
                .isCloseTo(2, within(0.06));
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s * uniform(0.9, 1.1)", "%s + normal(0, 1)", "normal(%s, 1)", "pick(normal(19, 1), %s)"})
    void aCurveDoesNotHideATailThatCarriesTheMean(String form) {
        // The mean of m ^ geometric(50%) is m / (2 - m).
        assertThat(Call.of("exact", form.formatted("1.9^geometric(50%)")).out()).contains("mean 19, sd none");
        Call endless = Call.of("exact", form.formatted("2^geometric(50%)"));
        assertThat(endless.out()).contains("mean none");
        assertThat(endless.err()).doesNotContain("16th digit");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "pull = pity(1%, 50); fresh(pull)",
                "state c = 1%; h = chance(c); next c = if(h, 1%, c + 1%); fresh(h)",
                "state c = 1%; next c = if(chance(c), 1%, c + 1%); fresh(sum(10, chance(c)))"
            })
    void memoryAboveFreshIsNamed(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("stands outside");
        assertThat(Call.of("exact", "fresh((" + formula + "))").err()).doesNotContain("stands outside");
    }

    @Test
    void percentilesHoldUnderAVastTail() {
        // Half of all rolls lie evenly from 1.8 to 2.2.
        assertThat(Call.of(
                                "grid",
                                "2^geometric(50%) * uniform(0.9, 1.1) * n",
                                "--across",
                                "n=1",
                                "--figure",
                                "p25",
                                "--json")
                        .json(0)
                        .at("/cells/0/0")
                        .asDouble())
                .isCloseTo(2, within(1e-9));
    }

    @Test
    void aTargetAmongFiguresThatCannotBeGivenIsNotDenied() {
        Call solve = Call.of("solve", "2^geometric(p)", "--for", "p", "--mean", "1e6", "--between", "0.4,0.9");
        assertThat(solve.out() + solve.err()).contains("may lie there");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ceil(30 / (2d6! + 3))               | range 1 to 6
        ceil(20 / (1 + poisson(2)))         | range 1 to 20
        floor(100 - 100 / d6!)              | range 0 to 99
        floor(min(d6!, 1000) / 2)           | range 0 to 500
        ceil(max(1000 / geometric(20%), 1)) | range 1 to 1000
        ceil(sum(2, 30 / d6!))              | range 1 to 60
        """)
    void aLimitThatIsNeverReachedIsNotRoundedAsIfItWere(String formula, String range) {
        assertThat(Call.of("exact", formula).out()).contains(range);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        hit = d6           | hit          | true
        hit = pity(5%, 9)  | 5 * hit + d4 | true
        hit = chance(10%)  | hit          | true
        hit = chance(20%)  | hit + d4     | true
        skill = d6         | skill + d4   | false
        hit = 2 + 2        | hit          | false
        """)
    void aRollAboveWhileIsSaidToBeRolledOnceWhereThatIsHardlyMeant(String above, String damage, boolean said) {
        Call call = Call.of(
                "exact",
                above + "; state hp = 20; state n = 0; while hp > 0; next hp = hp - (" + damage
                        + "); next n = n + 1; n");
        assertThat(call.err().matches("(?s).*rolled (only )?once.*")).isEqualTo(said);
    }

    /** The chance of k or more is (10 / k) to this power, so the variance has no end up to a power of 2. */
    @ParameterizedTest
    @ValueSource(doubles = {1.5, 1.9, 2})
    void roundingAPowerLawGivesItNoSpread(double power) {
        Call call = Call.of("exact", "floor(10 / uniform(0, 1) ^ (1 / " + power + "))");
        assertThat(call.out()).contains("sd none");
        assertThat(call.err()).contains("No spread");
    }

    @ParameterizedTest
    @CsvSource({"1d20>=1d20, true", "1d20+5+1d4>=15, true", "3d6>4+2d8>5, false", "1d20+1d4 >= 15, false"})
    void aRoll20CountThatLooksLikeAComparisonOfTotalsIsPointedOut(String formula, boolean warned) {
        assertThat(Call.of("exact", "--notation", "roll20", formula).err().contains("counts those dice alone"))
                .isEqualTo(warned);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        if(4d64 == 256, 1e9, 0) | true
        1e9 * (4d64 == 256)     | true
        if(4d64 > 128, 1e9, 0)  | false
        """)
    void aJackpotOfSeveralDiceThatNeverCameUpIsNamed(String jackpot, boolean named) {
        String warnings =
                Call.of("exact", "highest(3d(uniform(0, 100))) + " + jackpot).err();
        assertThat(warnings.contains("The amount 1000000000 never came up")).isEqualTo(named);
    }

    @Test
    void aNewPlayersHandFromALargeBagIsSimulated() {
        JsonNode hand = Call.of("exact", "fresh(sum(5, bag(d100)))", "--json").json(0);
        assertThat(hand.findValue("mean").asDouble()).isCloseTo(5 * 50.5, within(1.0));
    }

    @Test
    void aBagTooLargeForItsLongRunSaysSo() {
        Call call = Call.of("feel", "bag(pick(1: 1, 0: 199999))");
        assertThat(call.err()).contains("bag here is too long");
        assertThat(call.out()).doesNotContain("still changing");
    }

    @Test
    void aNamedTestAmongRepeatedDiceIsSaidToBeRolledOnce() {
        assertThat(Call.of("exact", "hit = d20 + 5 >= 15; sum(4, if(hit, d8, 0))")
                        .err())
                .contains("is rolled once");
        assertThat(Call.of("exact", "skill = d4; sum(4, skill + d8)").err()).isEmpty();
    }

    @Test
    void collectingHandsIsNotCollectingCards() {
        assertThat(Call.of("exact", "collect(deal(2, faces(d6)))").err()).contains("not every card");
        assertThat(Call.of("exact", "collect(pool(d6: 2))").err()).contains("not every card", "--until set");
        assertThat(Call.of("exact", "collect(pool(\"axe\": chance(10%), \"cap\": chance(5%)))")
                        .err())
                .contains("--until set");
        // 1 / 0.4 + 1 / 0.6 - 1
        assertThat(Call.of("exact", "collect(deal(1, pool(\"a\": 2, \"b\": 3)))")
                        .out())
                .contains("mean 3.16667,");
        assertThat(Call.of("exact", "collect(2d6)").err()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"fresh(pull() = pity(1%, 50); pull() + pull())", "until(r = d20; r == 20, 1)"})
    void linesInAnArgumentAreToldToTakeParentheses(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("parentheses of its own");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "if(d20 + b >= 25, 8, 0)",
                "if(d20 + b >= 25, 8, d4)",
                "(d20 + b >= 25) * 8",
                "r = d20; if(r + b >= 25, 8, 1)",
                "pick(\"common\": 20 - max(b - 4, 0), \"epic\": max(b - 4, 0))"
            })
    void aMissIsNotTheHitWhereThePrizeIsOutOfReach(String formula) {
        // The rate is (b - 4) / 20 from b = 4 on.
        assertThat(Call.of("tune", formula, "--for", "b=0..14", "--goal", "rate>=50%")
                        .out())
                .contains("b = 14");
    }

    @Test
    void aResultThatASliderRulesOutIsNoPrize() {
        assertThat(Call.typed("feel 'if(level > 5, d20, d6)' --set level=1").out())
                .contains("A hit is 6.");
    }

    @Test
    void fewerLongWaitsAreSampledUnlessMoreAreAskedFor() {
        Call call = Call.of("sample", "until(chance(1/1000000), 1)");
        assertThat(call.err()).contains("Each roll is a long wait");
        assertThat(call.out()).doesNotContain("10,000 rolls");
    }

    @Test
    void ownedPiecesMeanASet() {
        assertThat(Call.typed("chart d6 --view goal --owned 1 --until '2 hits' -o unwritten.svg")
                        .err())
                .contains("--until set");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "highest(pool(2d6, d8), 2) + 5",
                "highest(4d6, d4)",
                "count(d20 + 5, >= 15)",
                "without(4d6, 6)",
                "deal(2, pick(faces(d6), faces(d8)))",
                "sum(geometric(5%), 160)",
                "d6 * (1 + 50%)",
                "d100 / 100 + 5% > 50%",
                "d20 + 5-7",
                "pick(1: 70, 2: 29.5, 3: 0.5)",
                "pick(pick(1, 2): 30%, 3: 70%)",
                "pick(10%, 20%)",
                "only(5d6, >= 4) >= 15",
                "if(d6 >= 4, if(d6 < 5, 1, 0), 0)",
                "highest(3d6) - highest(3d6)",
                "2d6 - 2d6",
                "clamp(d200, 1,100)",
                "chance(pick(30%: 1, 70%: 1))",
                "range(0, 1) < 0.5",
                "d6 - 1 > 0.5",
                "until(7, 10d8)",
                "chance(d6 * 5% + 10%)",
                "d20 >= 11 or d20 >= 11",
                "d20 >= 11 and d20 >= 15",
                "d20 == 20 and d20 >= 12",
                "skill = d6; sum(3, d20 + skill >= 15)",
                "r = d6; r = if(r == 1, d6, r); r * r",
                "cost(level) = 10 * level; state level = 0; state gold = 0; while level < 2; next gold = gold +"
                        + " cost(level); next level = level + chance(50%); gold"
            })
    void whatIsMeantAsItIsWrittenHasNoWarning(String formula) {
        Call call = Call.of("exact", formula);
        assertThat(call.err()).isEmpty();
        assertThat(call.out()).contains("mean");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        solve 'sum(n, pity(0.6%, 90))' --for n --at-least 1=50% --between 1,40 | the long run
        exact 'until(state n = 0; next n = 1 - n; n, 1)'                      | parentheses of its own
        exact 'pick(1: p, 0)' --set p=5%                                      | counts as 100%
        tune 'pity(base, 90)' --for base=0..0.1 --goal mean<=40               | only 0 or 1
        solve chance(p) --for p --view goal --cost 160 --mean 60 --between 0.01,1 | these figures count tries
        grid chance(p) --across p=1%,2% --view goal --cost 160 --figure mean | these figures count tries
        """)
    void aSettingThatAsksAnotherQuestionIsWarnedOf(String line, String words) {
        Call call = Call.typed(line);
        assertThat(call.err() + call.out()).contains(words);
    }

    @Test
    void aCycleHasNotComeToRest() {
        assertThat(Call.of("exact", "sum(3, (state n = 0; next n = mod(n + 1, 3); if(n == 2, 2d6, d6)))")
                        .err())
                .contains("the long run")
                .doesNotContain("stopped changing");
    }

    @ParameterizedTest
    @CsvSource({
        "'lognormal(5, 1.2)', 10000",
        "'-lognormal(5, 1.2)', -10000",
        "exponential(3), 24",
        "geometric(1/1000000), 8000000"
    })
    void aSamplesFarTailIsWhereItsRollsAre(String formula, double far) {
        Run listed = new Run(Formulas.answer(formula), new Luck(1, 0));
        long[] beyond = {0};
        listed.list(100_000, roll -> beyond[0] += roll.toDouble() / far >= 1 ? 1 : 0);
        Run counted = new Run(Formulas.answer(formula), new Luck(1, 0));
        counted.advanceTo(100_000);
        Distribution shares = counted.snapshot().sample().orElseThrow().shares();
        assertThat(100_000 * (far > 0 ? shares.atLeast(far) : shares.atMost(far)))
                .isCloseTo((double) beyond[0], within(2.0));
    }

    @Test
    void aSetterOfWholeNumbersSaysSo() {
        assertThat(Call.typed("code (n)d6 --set n=3 --language cpp").out()).contains("Whole numbers only");
        assertThat(Call.typed("code chance(p) --set p=5% --language cpp").out()).doesNotContain("Whole numbers only");
    }

    @Test
    void theModeBesideAJackpotIsInTheUsualResults() {
        String mode = Summary.of(Formulas.outcomes("sum(5, if(chance(1%), 10000, uniform(5, 15)))"))
                .mode();
        assertThat(Double.parseDouble(mode.replace("≈ ", "").replaceFirst("[, ].*", "")))
                .isCloseTo(50, within(2.0));
    }

    @Test
    void likelyOutcomesOfLongTailsAreNotSmearedInASum() {
        // Each is 10 with the chance 1 - (10/11)^2.
        Answer both = Formulas.answer("floor(10 / uniform(0, 1)^0.5) + floor(10 / uniform(0, 1)^0.5) <= 20");
        assertThat(both.distribution().atLeast(1)).isCloseTo(Math.pow(21 / 121.0, 2), within(0.001));
    }

    @Test
    void aJackpotDoesNotCoarsenASumOfCurves() {
        // The normal curve at -1.732, if no jackpot comes.
        assertThat(Formulas.outcomes("sum(100, if(chance(0.01%), 100000, uniform(0, 10)))")
                        .atMost(450))
                .isCloseTo(0.041632 * Math.pow(0.9999, 100), within(3e-5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        /roll 7d10!10>8 | true
        [[4d6kh3>4]]    | true
        /r 4d6k3!       | true
        /r 1d20cs=20+5  | true
        /r 4d6kh3+2     | false
        /r 3d6!kh2      | false
        /r 3d6x         | false
        4d6k3!          | false
        """)
    void aPastedRollIsWarnedOfWhereRoll20ReadsItOtherwise(String roll, boolean differs) {
        assertThat(Call.of("exact", roll).err().contains("pasted from Roll20")).isEqualTo(differs);
    }

    @ParameterizedTest
    @CsvSource({
        "plain, 1d20cs=20+5, marks a critical",
        "plain, '{d6,d8}>=4', total of the group",
        "roll20, 2d6>=7, no face that high",
        "roll20, 1d20cs>=19+5, mark a critical",
        "roll20, 5+1d20>=15, those dice alone",
        "plain, /r 3d6[fire]>3, a tie fails",
        "roll20, 1d20cs>=19cf<=2+5, mark a critical",
        "roll20, 1d6r1+1d6r1>=8, those dice alone"
    })
    void aCountThatMayBeNoneIsWarnedOf(String notation, String roll, String words) {
        assertThat(Call.of("exact", "--notation", notation, roll).err()).contains(words);
    }

    @Test
    void aGoalThatNobodyChoseIsNamed() {
        Function<String, String> warned = rest -> Call.of(("grid --across b=0.01,0.02 --view goal " + rest).split(" "))
                .err();
        assertThat(warned.apply("pity(b,90)")).contains("the goal is 3 hits");
        assertThat(warned.apply("pity(b,90) --until set")).isEmpty();
        assertThat(warned.apply("until(pity(b,90),1)")).isEmpty();
        assertThat(warned.apply("until(pity(b,90),1) --until set")).contains("its own goal");
        assertThat(warned.apply("fresh(sum(2,pity(b,9))>0) --since 5")).contains("current pity does not apply");
    }

    @Test
    void theLuckiestTotalsOfRareWaitsKeepTheirDigits() {
        Distribution two = Formulas.outcomes("geometric(1/100000) + geometric(1/100000)");
        PascalDistribution misses = PascalDistribution.of(2, 1e-5);
        assertThat(two.atMost(10)).isCloseTo(misses.cumulativeProbability(8), withinPercentage(1e-6));
        assertThat(two.atMost(5000)).isCloseTo(misses.cumulativeProbability(4998), withinPercentage(0.1));
    }

    @Test
    void aMeanThatHangsOnARareGriddedChanceIsCalledRough() {
        String three = "uniform(0, 1) + uniform(0, 1) + uniform(0, 1)";
        assertThat(Call.of("exact", "if(" + three + " > 2.99, 1000000, 0)").err())
                .contains("mean is rough");
        assertThat(Call.of("exact", "max(0, " + three + " - 2.99)").err()).contains("mean is rough");
        assertThat(Call.of("exact", "if(" + three + " > 2.5, 1000000, 0)").err())
                .isEmpty();
    }

    @Test
    void curvesWithASpikeAreAddedByPlayingThem() {
        Distribution sum = Formulas.outcomes("uniform(0, 1)^8 + uniform(0, 1)^8");
        assertThat(sum.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(sum)).isCloseTo(2 / 9.0, withinPercentage(2));
    }

    @Test
    void aSweepWarnsOfWhatOnlyOtherValuesBring(@TempDir Path folder) {
        Call call = Call.of(
                "chart",
                "sum(n, pity(1%, 9)) >= 1",
                "--set",
                "n=1",
                "--what",
                "sweep",
                "-o",
                folder.resolve("s.csv").toString());
        assertThat(call.err()).contains("In doubt", "long run");
    }

    @ParameterizedTest
    @CsvSource({"overview, a.html", "summary, a.svg", "both, a.svg"})
    void aGuessedSliderIsNamedInExports(String what, String name, @TempDir Path folder) throws IOException {
        Path study = Files.writeString(folder.resolve("a.luck"), """
            {"format": 4, "shared": {"text": "attack(b) = d20 + b >= armour;"},
             "boards": [{"series": [{"id": 1, "name": "Axe", "formula": "attack(5)"}]}]}
            """);
        Call.of(
                "chart",
                study.toString(),
                "--what",
                what,
                "-o",
                folder.resolve(name).toString());
        assertThat(folder.resolve(name)).content().contains("no value for armour");
    }

    @Test
    void aDashAfterDiceIsOnlyAMinus() {
        assertThat(Call.of("exact", "2d6–1").err()).isEmpty();
    }

    @Test
    void aFarTotalOfARoundedCurveIsComputed() {
        // Renewal theory: the total over the mean roll, and half the mean square over the squared mean.
        Distribution kills = Formulas.outcomes("until(round(lognormal(3, 1)), 50000)");
        assertThat(kills.method()).isEqualTo(Method.NUMERIC);
        assertThat(Statistics.mean(kills)).isCloseTo(49_999.5 / Math.exp(3.5) + Math.E / 2, within(0.01));
        assertThat(Statistics.mean(Formulas.outcomes("until(round(normal(500, 100)), 1000000)")))
                .isCloseTo(999_999.5 / 500 + 1.04 / 2, within(1e-4));
    }

    @Test
    void aHardLadderKeepsItsSolvedMean() {
        Distribution gold = Formulas.outcomes("""
            state l = 0; state g = 0; while l < 20; ok = chance(max(30%, 95% - 5% * l));
            next l = if(ok, l + 1, max(0, l - 1)); next g = g + round(1000 * 1.3^l); g\
            """);
        double all = 0;
        double step = 0;
        for (int level = 0; level < 20; level++) {
            double chance = Math.max(0.3, 0.95 - 0.05 * level);
            step = ((double) Math.round(1000 * Math.pow(1.3, level)) + (1 - chance) * step) / chance;
            all += step;
        }
        assertThat(Statistics.mean(gold)).isCloseTo(all, withinPercentage(1e-4));
    }

    @ParameterizedTest
    @ValueSource(strings = {"solve --for p --between 0,1 --mean 3", "tune --for p=0..1 --goal mean=3"})
    void aSearchTellsOfValuesThatAreAMistake(String search) {
        String[] words = Stream.concat(
                        Stream.of((search + " --view first").split(" ")),
                        Stream.of("state l = 0; ok = chance(p + 0.1 * l); next l = if(ok, 0, l + 1); ok"))
                .toArray(String[]::new);
        assertThat(Call.of(words).err()).contains("A chance must lie between");
    }

    @Test
    void aJackpotThatIsWorkedOutAndNeverWonIsNamed() {
        assertThat(Call.of("exact", "highest(pool(uniform(0, 1): 3)) + if(10d10 == 100, 10 * 500 * 10^3, 0)")
                        .err())
                .contains("5000000 never came up");
        assertThat(Call.of("exact", "highest(pool(uniform(0, 1): 3)) + if(10d10 == 100, d6 * 10^6, 0)")
                        .err())
                .contains("1000000 never came up");
    }

    @ParameterizedTest
    @ValueSource(ints = {200, 300})
    void aWaitForHundredsOfRareHitsIsComputed(int hits) {
        Distribution wait = Formulas.outcomes("until(chance(1/5000), " + hits + ")");
        assertThat(wait.bounds().low()).isEqualTo(hits);
        assertThat(Statistics.mean(wait)).isCloseTo(5000 * hits, withinPercentage(1e-3));
        assertThat(wait.atMost(5000 * hits))
                .isCloseTo(PascalDistribution.of(hits, 2e-4).cumulativeProbability(4999 * hits), within(1e-5));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d1000000 == 1      | 1,000,000
        999996 < d1000000  | 250,000
        d1001 > d1000000   | 2,000
        d1000000 >= 2.5    | 500,000
        d50000 == d20000   | 50,000
        """)
    void aRareTestOfALargeDieIsNamedByItsChance(String test, String oneIn) {
        assertThat(Call.of("exact", "highest(pool(uniform(0, 1): 2)) + (" + test + ")")
                        .err())
                .contains("1 in " + oneIn + " ");
    }

    @Test
    void aMarginCoversTheOutcomesBelowOneThatHoldsNearlyEverything() {
        Answer answer = Answer.to(new Query(Question.DROUGHT, Hit.HIGHEST, 3000), Formulas.rule("chance(1/100000)"));
        assertThat(answer.distribution().atLeast(3000))
                .isCloseTo(Math.pow(1 - 1e-5, 3000), within(answer.margin() + 1e-9));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        OUTCOMES | state last = 0; next last = poisson(2); last                         | Infinity
        OUTCOMES | state last = 0; r = d6!; next last = r; last                         | Infinity
        OUTCOMES | state last = 0; next last = min(geometric(50%), 45); last            | 45
        OUTCOMES | state b = 0; next b = geometric(50%); b == 60                        | 1
        OUTCOMES | until((state cd = d6!; next cd = cd - 1; cd == 0), 1)                | Infinity
        GAP      | state cd = 0; next cd = if(cd == 0, d6!, cd - 1); cd == 0            | Infinity
        FIRST    | state cd = poisson(3); next cd = max(cd - 1, 0); cd == 0             | Infinity
        GAP      | state hp = 30; next hp = if(hp == 0, 30, max(hp - d6!, 0)); hp == 0  | 31
        """)
    void anEndlessRollStaysEndlessInAState(Question question, String formula, double highest) {
        Answer answer = Answer.to(new Query(question, Hit.HIGHEST, 1), Formulas.rule(formula));
        assertThat(answer.distribution().bounds().high()).isEqualTo(highest);
    }

    @Test
    void twoMissesInARowAgreeWithTheSimulatedRate() {
        // One in 32,768: the two hits of neighbouring bags are hardly ever together.
        Feel feel = Feel.of(Answer.to(new Query(Question.GAP, Hit.HIGHEST, 1), Formulas.rule("bag(d32768) == 1")));
        assertThat(feel.missTwice()).isCloseTo(1 - 2.0 / 32_768, within(1e-5));
    }

    @ParameterizedTest
    @CsvSource({"20, 50", "100, 100", "6, 100"})
    void aRareDropWithAStackIsWaitedForHitByHit(int sides, int total) {
        double[] hits = new double[total + sides];
        for (int sum = total - 1; sum >= 0; sum--) {
            hits[sum] = 1 + Arrays.stream(hits, sum + 1, sum + 1 + sides).sum() / sides;
        }
        Rule rule = Formulas.rule("until(chance(1/1e6) * d%d, %d)".formatted(sides, total));
        assertThat(Statistics.mean(Answer.to(Query.OUTCOMES, rule).distribution()) / 1e6)
                .isCloseTo(hits[0], within(1e-4));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sum(geometric(50%), geometric(1/100)) | 200   | 39800
        sum(geometric(10%), d6!)              | 42    | 1694
        (d200)d6!                             | 422.1 | 59867.85
        """)
    void aRolledNumberOfEndlessRollsIsAddedUp(String formula, double mean, double variance) {
        // The mean of the count times the roll's variance, and the count's variance times the square of the roll's
        // mean.
        Distribution total = Answer.to(Query.OUTCOMES, Formulas.rule(formula)).distribution();
        assertThat(Statistics.mean(total)).isCloseTo(mean, within(1e-9 * mean));
        assertThat(Math.pow(Statistics.sd(total), 2)).isCloseTo(variance, within(1e-9 * variance));
        assertThat(total.bounds().high()).isInfinite();
    }

    @Test
    void aSimulatedSpreadThatDoesNotExistIsWarnedOf() {
        // The chance to last over k rounds is 2 / ((k + 1)(k + 2)), so the mean of the square has no end.
        String journey = "state n = 0; state got = 0; while not got; next got = chance(2 / (n + 3)); next n = n + 1; n";
        assertThat(Call.of("exact", journey).err()).contains("a few huge results");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1 - 0.9^(n + 1)",
                "1 - exp(ln(0.9) * (n + 1))",
                "1 / (1 + 1 / (1 / 0.9^(n + 1) - 1))",
                "(state p = 10%; next p = p + (1 - p) / 10; p)"
            })
    void aChanceThatOnlyNearsCertaintyHasNoWorstCase(String chance) {
        // The first k rolls all miss with a chance of 0.9 to the power of 1 + 2 + ... + k.
        double mean = IntStream.range(0, 100)
                .mapToDouble(k -> Math.pow(0.9, k * (k + 1) / 2.0))
                .sum();
        Rule rule = Formulas.rule("until((state n = 0; next n = min(n + 1, 2000); chance(" + chance + ")), 1)");
        Distribution wait = Answer.to(Query.OUTCOMES, rule).distribution();
        assertThat(Statistics.mean(wait)).isCloseTo(mean, within(1e-9));
        assertThat(wait.bounds().high()).isInfinite();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1e9 + uniform(0, 1) + uniform(0, 1)                   | 1000000001     | 0.408248
        1e12 + normal(0, 1) + normal(0, 1)                    | 1e12           | 1.414214
        max(uniform(1e9, 1e9 + 100), uniform(1e9, 1e9 + 100)) | 1000000066.667 | 23.570226
        floor(1e9 + uniform(0, 10) + uniform(0, 10))          | 1000000009.5   | 4.092676
        """)
    void aLargeBaseMovesTheMeanAndLeavesTheSpread(String formula, double mean, double sd) {
        Distribution total = Answer.to(Query.OUTCOMES, Formulas.rule(formula)).distribution();
        assertThat(Statistics.mean(total)).isCloseTo(mean, within(1e-3));
        assertThat(Statistics.sd(total)).isCloseTo(sd, within(1e-4));
    }

    @Test
    void rangesOnALargeBaseAreToldApart() {
        assertThat(Call.of("exact", "1e9 + uniform(0, 1)").out()).contains(" to 1000000000.5 ");
    }

    @Test
    void aGridThatRunsOutOfDigitsGivesWayToSimulation() {
        // So close to 1e12 the root is a straight line with a slope of 5e-7.
        Distribution root = Answer.to(Query.OUTCOMES, Formulas.rule("sqrt(uniform(1e12, 1e12 + 100))"))
                .distribution();
        assertThat(root.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.sd(root)).isCloseTo(5e-7 * 100 / Math.sqrt(12), within(2e-7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "until((state p = 1/6; x = chance(p); next p = p / (1 - p); x), 1)",
                "state p = 1/6; state n = 0; state dead = 0; while not dead; next dead = chance(p); next p = p / (1 -"
                        + " p); next n = n + 1; n"
            })
    void theFinishingRollsNextNeedMakeNoSense(String revolver) {
        assertThat(Statistics.mean(
                        Answer.to(Query.OUTCOMES, Formulas.rule(revolver)).distribution()))
                .isCloseTo(3.5, within(1e-12));
        assertThat(Call.of("sample", revolver).out()).contains("range 1 to 6");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "until((state p = 1/6; x = chance(p); next p = p / (1 - p); x), 6)",
                "state p = 1/6; state dead = 0; while not dead; next dead = chance(p); next p = p / (1 - p); p == 1",
                "state p = 1/6; state n = 0; while n < 7; next p = p / (1 - p); next n = n + d1; n"
            })
    void aNextThatIsWantedMustMakeSense(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("divide by zero");
        assertThat(Call.of("sample", formula).err()).contains("divide by zero");
    }

    @Test
    void aWalkMeetsItsFartherEndHoweverRarely() {
        double ruin = (Math.pow(51.0 / 49, 100) - 1) / (Math.pow(51.0 / 49, 2000) - 1);
        Rule rule = Formulas.rule("state g = 100; while g > 0 and g < 2000; next g = g + pick(1: 49, -1: 51); g > 0");
        assertThat(Statistics.mean(Answer.to(Query.OUTCOMES, rule).distribution()))
                .isCloseTo(ruin, within(1e-9 * ruin));
    }

    @Test
    void aPrizeBeyondTheGridMakesTheMeanRough() {
        assertThat(Call.of("exact", "if(exponential(1) + exponential(1) > 40, 10^18, 1)")
                        .err())
                .contains("rough");
    }

    @ParameterizedTest
    @CsvSource({"t == 2, 2, 2", "t == 5000, 5000, 5000", "t <= 10, 1, 10", "t < 10, 1, 9"})
    void aGriddedCountIsStillWhole(String test, int from, int to) {
        double miss = 1 - 1.0 / 32_768;
        double chance = Math.pow(miss, from - 1.0) - Math.pow(miss, to);
        Rule rule = Formulas.rule(
                "state got = 0; state t = 0; while not got; next got = chance(1/32768); next t = t + 1; " + test);
        assertThat(Statistics.mean(Answer.to(Query.OUTCOMES, rule).distribution()))
                .isCloseTo(chance, within(0.01 * chance));
    }

    @Test
    void aChanceBeyondTheCutStillHasAMean() {
        // The wait is about 28,571 rolls, give or take 83.
        Distribution inTime = Answer.to(Query.OUTCOMES, Formulas.rule("until(d6, 100000) <= 25000"))
                .distribution();
        assertThat(Statistics.mean(inTime)).isCloseTo(0, within(1e-12));
        assertThat(Statistics.sd(inTime)).isCloseTo(0, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({
        "roll20, 2d6[fire]k1, A label goes after",
        "roll20, 2d6[fire]r<2, A label goes after",
        "foundry, (2d6)kh, not parentheses"
    })
    void aMisplacedModifierIsToldWhereItGoes(String notation, String dice, String reason) {
        assertThat(Call.of("exact", "--notation", notation, dice).err()).contains(reason);
    }

    @Test
    void aStateThatNothingHasMovedYetIsWarnedOf() {
        assertThat(Call.of("exact", "state g = 0; next g = g + (5d20 == 100); g > 0")
                        .err())
                .contains("never changed");
        assertThat(Call.of("exact", "state g = 0; next g = g + d6; g > 0").err())
                .doesNotContain("never changed");
    }

    @Test
    void aSetValueThatIsNotUsedIsWarnedOf() {
        assertThat(Call.of("exact", "d20 + n", "--set", "n=1", "--set", "n=2").err())
                .contains("only the last, 2, counts");
        assertThat(Call.of("grid", "d20 + n", "--across", "n=1..3", "--set", "n=2")
                        .err())
                .contains("--set n changes nothing");
        assertThat(Call.of("grid", "d20 + n + m", "--across", "n=1..3", "--set", "m=2")
                        .err())
                .isEmpty();
    }

    @Test
    void aHitThatDoesNotSuitTextsIsNamedAsTheCause() {
        assertThat(Call.of("feel", "pick(\"common\": 9, \"epic\": 1)", "--hit", ">=15")
                        .err())
                .contains("A hit is 15 or more, but this gives texts");
        assertThat(Call.of("feel", "pick(\"common\": 9, \"epic\": 1) + 1", "--hit", ">=15")
                        .err())
                .doesNotContain("A hit is");
    }

    @ParameterizedTest
    @CsvSource({"0.5, false", "2, true"})
    void aTierThatWeighsAsMuchAsItsItemsIsNoSlip(String weight, boolean warned) {
        String formula = "epic() = pick(\"Crown\": 0.3, \"Orb\": 0.2); pick(\"Sword\": 99.5, epic(): " + weight + ")";
        assertThat(Call.of("exact", formula).err().contains("add up to")).isEqualTo(warned);
    }

    @ParameterizedTest
    @CsvSource({"500, 200", "23, 365", "5000, 6"})
    void theDifferentFacesOfManyDiceAreComputed(int dice, int faces) {
        Call series = Call.of("exact", "count(unique(" + dice + "d" + faces + "))");
        assertThat(series.out()).contains("(exact)");
        assertThat(Double.parseDouble(series.out().replaceFirst("(?s).*?mean ([\\d.]+).*", "$1")))
                .isCloseTo(faces * (1 - Math.pow(1 - 1.0 / faces, dice)), withinPercentage(1e-3));
    }

    @Test
    void aTargetSaysItsSessionAndItsHit() {
        assertThat(Call.of("solve", "chance(p)", "--for", "p", "--between", "0,1", "--view", "hits", "--mean", "2")
                        .err())
                .contains("a session is 20 rolls");
        assertThat(Call.of(
                                "tune",
                                "chance(p)",
                                "--for",
                                "p=0..1",
                                "--view",
                                "hits",
                                "--goal",
                                "mean=2",
                                "--rolls",
                                "50")
                        .err())
                .isEmpty();
        assertThat(Call.of("tune", "pick(1: 1, 2: w)", "--for", "w=0..1", "--goal", "rate=2%")
                        .out())
                .contains("A hit is 2.");
    }

    @Test
    void aSessionsTableSaysItsLength(@TempDir Path place) throws IOException {
        Path table = place.resolve("hits.csv");
        Call.of("chart", "chance(1%)", "--view", "hits", "--rolls", "35", "-o", table.toString());
        assertThat(Files.readAllLines(table).getFirst()).endsWith("Rolls in a session,A hit is");
        assertThat(Files.readAllLines(table).get(1)).endsWith(",35,1");
    }

    @ParameterizedTest
    @CsvSource({"6#4d6kh3, starts a comment", "d66, 66 sides"})
    void otherTablesHabitsAreWarnedOf(String formula, String warning) {
        assertThat(Call.of("exact", formula).err()).contains(warning);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pity(1%, 10000) | 10000
        prd(1%)         | 6409
        state n = 1; hit = n == 300 or chance(30%); next n = if(hit, 1, n + 1); hit | 300
        """)
    void aFarLimitOnTheFirstHitIsFound(String formula, double most) {
        assertThat(Answer.to(Query.OUTCOMES.about(Question.FIRST), Formulas.rule(formula))
                        .distribution()
                        .bounds()
                        .high())
                .isEqualTo(most);
    }

    @ParameterizedTest
    @ValueSource(strings = {"d1 = d6; d2 = d6; d1 == d2", "a = 2; df = 3; d20 - df"})
    void aDieIsNoName(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("is a die");
    }

    @Test
    void aLimitThatIsTooFarOutIsOwnedUpTo() {
        assertThat(Answer.to(Query.OUTCOMES.about(Question.FIRST), Formulas.rule("prd(0.3%)"))
                        .warnings())
                .anyMatch(words -> words.contains("does have a limit"));
        assertThat(Answer.to(Query.OUTCOMES.about(Question.GAP), Formulas.rule("prd(25%)"))
                        .warnings())
                .isEmpty();
    }

    @Test
    void aStartingChanceThatNeverComesBackIsWarnedOf() {
        assertThat(Call.of("exact", "rubberband(80%, 0%, 5%)").err()).contains("long run");
        assertThat(Call.of("exact", "rubberband(5%, 0%, 5%)").err()).isEmpty();
    }

    @Test
    void aWaitForAFarTailCountsAllOfIt() {
        assertThat(Call.of("exact", "until(geometric(50%) >= 30, 1)", "--json")
                        .json(0)
                        .at("/series/0/mean")
                        .asDouble())
                .isCloseTo(Math.pow(2, 29), within(0.01));
    }

    @Test
    void aSliderMayBeSetToAFraction() {
        assertThat(Call.of("exact", "geometric(p)", "--set", "p=1/8192").out()).contains("mean 8192,");
        assertThat(Call.of("exact", "geometric(p)", "--set", "p=1/0").err()).contains("divides by 0");
    }

    @Test
    void aGroupThatCountsPastItsFacesIsWarnedOf() {
        assertThat(Call.of("exact", "--notation", "roll20", "{2d6}>7").err()).contains("no face that high");
        assertThat(Call.of("exact", "--notation", "roll20", "{2d6+3}>7").err()).isEmpty();
    }

    /** The wait would be 6^19 rolls, and not the 6.19 that one roll counts. */
    @Test
    void theWaitForAGoalsRareResultIsNotThatOfTheGoal(@TempDir Path folder) {
        assertThat(Call.of(
                                "chart",
                                "until(d6, 20)",
                                "--view",
                                "first",
                                "--what",
                                "summary",
                                "-o",
                                folder.resolve("first.csv").toString())
                        .err())
                .contains("too rarely to wait for");
    }

    @Test
    void aSetsRarePieceIsSolvedForFromAWeightOfZero() {
        double weight = Call.of(
                        "solve",
                        "collect(pick(1: 95, 2: w))",
                        "--for",
                        "w",
                        "--mean",
                        "100",
                        "--between",
                        "0,100",
                        "--json")
                .json(0)
                .get("value")
                .asDouble();
        // The longer of two waits is their sum less the shorter, which is always one roll.
        assertThat((95 + weight) / weight + (95 + weight) / 95 - 1).isCloseTo(100, within(1e-6));
    }

    @Test
    void aLongSumWithAJackpotIsSimulated() {
        var answer = Call.of("exact", "sum(100, pick(range(10, 50): 99, 20000: 1))", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("simulated");
        assertThat(answer.get("mean").asDouble()).isCloseTo(99 * 30 + 20_000, within(300.0));
    }

    @Test
    void aTargetThatCannotBeHitIsAlwaysMissedTwice() {
        assertThat(Call.of("grid", "d20 >= dc", "--figure", "miss-twice", "--across", "dc=19..21")
                        .out())
                .contains("81.0%", "100%");
    }

    @Test
    void moreMissesThanAHardPityAllowsAreWarnedOf() {
        assertThat(Call.of("exact", "until(pity(5%, 10, since=10), 1)").err()).contains("more misses than");
        assertThat(Call.of("exact", "until(pity(5%, 10, since=9), 1)").err()).isEmpty();
    }

    @Test
    void aSimulatedWorstCaseIsWarnedOf() {
        assertThat(Call.of("grid", "sum(100, pick(range(10, 50): 99, n: 1))", "--figure", "max", "--across", "n=20000")
                        .err())
                .contains("Rarer ones may lie beyond");
    }

    @Test
    void aChanceThatJustMissesIsNotShownAsTheTarget() {
        // 1 - 0.9998^3465
        assertThat(Call.of("solve", "binomial(n, 1/5000)", "--for", "n", "--at-least", "1=50%", "--between", "1,100000")
                        .err())
                .contains("n = 3465, with 49.99611%");
    }

    @Test
    void aCountInCurlyBracketsIsToldToTakeRoundOnes() {
        assertThat(Call.of("exact", "{dice}d6", "--set", "dice=3").err()).contains("(dice)d6");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "1%..5% | 0.01 0.02 0.03 0.04 0.05",
                "5%..25% | 0.05 0.1 0.15 0.2 0.25",
                "2%..4% | 0.02 0.03 0.04",
                "10%..50% | 0.1 0.2 0.3 0.4 0.5",
                "1/512,1/8 | 0.001953125 0.125"
            })
    void aGridSkipsNoObviousValue(String typed, String values) {
        assertThat(GridChoice.values(typed)).map(BigDecimal::toPlainString).containsExactly(values.split(" "));
    }

    @Test
    void aRangeToTuneInMayBeOfFractions() {
        assertThat(Call.typed("tune chance(p) --view first --for p=1/8192..1/512 --goal mean=2000")
                        .out())
                .contains("0.0005");
    }

    @Test
    void aRareDropThatIsReadTwiceIsSimulated() {
        int wait = 32_768;
        JsonNode answer = Call.of(
                        "exact", "kills = geometric(1/" + wait + "); kills * 30 + floor(kills / 2) * 10", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("simulated");
        assertThat(answer.get("mean").asDouble()).isCloseTo(35.0 * wait, within(0.5 * wait));
    }

    @Test
    void treasureTimesTenIsNotQuietlyExploded() {
        assertThat(Call.of("exact", "1d10x10").err()).contains("To multiply, write *10");
        assertThat(Call.of("exact", "10d10x10cs>=8").err()).isEmpty();
    }

    @Test
    void aGoalThatIsOutOfReachNamesItsHit() {
        assertThat(Call.typed("grid 'sum(n, chance(0.6%))' --across n=10 --view goal --figure mean")
                        .err())
                .contains("A hit is 10.");
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1200})
    void copiesOfARareDropWithAPityTakeOneWaitEach(int since) {
        DoubleUnaryOperator meanWait = tries -> 800 * (1 - Math.pow(1 - 1 / 800.0, tries));
        JsonNode answer = Call.of("exact", "until(pity(1/800, 1500, since=" + since + "), 4)", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("exact");
        assertThat(answer.get("mean").asDouble())
                .isCloseTo(meanWait.applyAsDouble(1500 - since) + 3 * meanWait.applyAsDouble(1500), within(1e-6));
        assertThat(answer.get("max").asInt()).isEqualTo(6000 - since);
    }

    @Test
    void aHitThatLeavesABagHalfEmptyIsNoFreshStart() {
        // The kth of h hits among n cards lies at k(n + 1) / (h + 1) on average.
        assertThat(Call.of("exact", "until(bag(pick(1: 3, 0: 1196)), 2)").out()).contains("mean 600,");
    }

    @Test
    void compoundingDiceInAGroupCanPassTheirTopFace() {
        Call call = Call.of("exact", "{5d6!!}>8", "--notation", "roll20");
        assertThat(call.out()).contains("mean 0.694444");
        assertThat(call.err()).isEmpty();
    }

    @Test
    void collectingOneCardAtATimeNeedsNoWarning() {
        Call call = Call.of("exact", "collect(pool(d3: 1))");
        assertThat(call.out()).contains("mean 5.5,");
        assertThat(call.err()).isEmpty();
    }

    @Test
    void aBonusWithManyDecimalsKeepsAFarTotalComputed() {
        double mean = 50.5 + 149.5204;
        double renewal = 1e6 / mean + (mean * mean + 9999.0 / 12) / (2 * mean * mean);
        JsonNode answer = Call.of("exact", "until(d100 + 149.5204, 1000000)", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("numeric");
        assertThat(answer.get("mean").asDouble()).isCloseTo(renewal, within(0.002));
    }

    @Test
    void playedTenthsReachTheirTotalOnTheDot() {
        // As doubles, ten tenths fall short of 1.
        assertThat(Call.typed("sample 'until(0.1 * d1, 1)'").out()).contains("mean 10,");
    }

    @Test
    void aSimulatedFigureWithinItsNoiseMeetsTheTarget() {
        // 1 + the sum over n of the chance that n rolls fall short, which is e at m = 1.
        Call call = Call.typed("solve 'until(uniform(0, m), 1)' --for m --mean 2.71828 --between 0.9,1.1");
        assertThat(call.status()).isZero();
        assertThat(call.out()).containsPattern("m = (1(\\.00\\d*)?|0\\.99\\d*) gives .*simulated");
    }
}
