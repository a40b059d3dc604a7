package org.luckbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.random.Luck;

class RunTest {
    @ParameterizedTest
    @ValueSource(
            strings = {"3d6", "bag(d20)", "parabola(-2)", "clamp(normal(0, 1), -1, 1)", "rubberband(50%, -50%, 100%)"})
    void theSameSeedGivesTheSameRollsAtAnySpeed(String formula) {
        Answer answer = Formulas.answer(formula);
        Run flatOut = new Run(answer, new Luck(9, 2));
        flatOut.advanceTo(5000);
        Run stepping = new Run(answer, new Luck(9, 2));
        for (long total = 1; total <= 5000; total += total % 7 == 0 ? 1 : Math.max(1, (5000 - total) / 50)) {
            stepping.advanceTo(total);
        }
        assertThat(stepping.snapshot().latest()).isEqualTo(flatOut.snapshot().latest());
        assertThat(stepping.snapshot().history())
                .isEqualTo(flatOut.snapshot().history())
                .isNotEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"d20 * 100000 - 3d6", "d6 / 3", "max(0, normal(1, 1))", "1 / uniform(0, 1)"})
    void aSampleDescribesTheVeryRollsThatWereMade(String formula) {
        Answer answer = Formulas.answer(formula);
        List<Double> rolls = new ArrayList<>();
        new Run(answer, new Luck(4, 1)).list(3000, roll -> rolls.add(roll.toDouble()));
        Run run = new Run(answer, new Luck(4, 1));
        run.advanceTo(3000);
        Sample sample = run.snapshot().sample().orElseThrow();
        DoubleSummaryStatistics listed =
                rolls.stream().mapToDouble(Double::doubleValue).summaryStatistics();
        double variance = rolls.stream()
                .mapToDouble(roll -> Math.pow(roll - listed.getAverage(), 2))
                .average()
                .orElseThrow();
        assertThat(sample.mean()).isCloseTo(listed.getAverage(), withinPercentage(1e-8));
        assertThat(sample.sd()).isCloseTo(Math.sqrt(variance), withinPercentage(1e-8));
        assertThat(sample.seen()).isEqualTo(new Bounds(listed.getMin(), listed.getMax()));
        assertThat(sample.shares().atMost(2))
                .isCloseTo((double) rolls.stream().filter(roll -> roll <= 2).count() / 3000, within(1e-9));
        assertThat(sample.shares().method()).isEqualTo(Method.SIMULATED);
    }

    @ParameterizedTest
    @CsvSource({"0.05, 20", "0.05, 1000", "0.97, 300", "0.5, 799", "0.5, 900", "0.125, 100000", "0.000001, 2000000"})
    void theBandHoldsNineteenOfTwentyFairSamples(double chance, int count) {
        Bounds band = FairBand.around(chance, count);
        BinomialDistribution binomial = BinomialDistribution.of(count, chance);
        assertThat(band.low() * count).isCloseTo(binomial.inverseCumulativeProbability(0.025), within(1.01));
        assertThat(band.high() * count).isCloseTo(binomial.inverseCumulativeProbability(0.975), within(1.01));
        assertThat(binomial.probability(
                        (int) Math.ceil(band.low() * count - 1e-6) - 1, (int) Math.floor(band.high() * count + 1e-6)))
                .isGreaterThanOrEqualTo(0.949);
    }

    @Test
    void summarisesThreeDice() {
        Summary summary = Summary.of(Formulas.outcomes("3d6"));
        assertThat(summary.median()).isEqualTo(10);
        assertThat(summary.mode()).isEqualTo("10, 11");
        assertThat(summary.percentiles()).containsExactly(6.0, 8.0, 13.0, 15.0, 17.0);
        assertThat(summary.withinSigmas().getFirst()).isCloseTo(146 / 216.0, within(1e-14));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "7",
                "d6 / 10",
                "d6 / 3",
                "pick(1, 1000000)",
                "sqrt(d20)",
                "1000d6",
                "min(uniform(0, 2), 1)",
                "1e9 + d6"
            })
    void binsLoseNoChance(String formula) {
        Distribution outcomes = Formulas.outcomes(formula);
        Bins bins = Bins.fitting(List.of(outcomes), 160);
        assertThat(bins.count()).isBetween(1, 161);
        double inside = IntStream.range(0, bins.count())
                .mapToDouble(bin -> bins.chance(outcomes, bin))
                .sum();
        assertThat(inside).isGreaterThan(0.999);
        assertThat(inside + bins.chanceOutside(outcomes)).isCloseTo(1, within(1e-12));
    }
}
