package org.luckbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Statistics;

/** Figures that hang on a cut tail or on the last digits of a double. Expected values are geometric series, by hand. */
class TailsTest {
    static Answer answer(String formula) {
        return Answer.to(Query.OUTCOMES, Formula.read(formula).compile(Map.of()));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        1.9^geometric(50%)                       | 19
        1.5^geometric(50%)                       | 3
        2^min(geometric(50%), 60)                | 61
        (geometric(50%) == 60) * 2^60            | 1
        (geometric(50%) > 50) * 2^50             | 1
        (d6! == 601) * 6^101                     | 1
        g = geometric(50%); (g == 60 or g == 70) * 2^70 | 1025
        if(geometric(50%) > 100, 2^100, d6!)     | 5.2
        1.9^until(chance(50%), 1)                | 19
        1.9^ceil(exponential(1 / ln(2)))         | 19
        exp(-1000 * d6) > 0                      | 1
            (1 + 1e-18)^1e18                         | 2.718281828459045
            ln(1 + d2 / 1e17) * 1e17                 | 1.5
            (1 - 1e-12)^(1e12 * d1)                  | 0.36787944117126
        state s = 1; next s = s / 2^64; s > 0    | 1
        """)
    void aTailIsFollowedAsFarAsTheMeanNeeds(String formula, double mean) {
        assertThat(Statistics.mean(answer(formula).distribution())).isCloseTo(mean, withinPercentage(1e-7));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2^geometric(50%)",
                "2^(d6!)",
                "2000^geometric(99.9%)",
                "2^ceil(exponential(1.5))",
                "exp(exponential(1))",
                "state n = 0; hit = chance(1/16); next n = if(hit, 0, n + 1); 1.1^n"
            })
    void aMeanWithNoEndIsLeftOutWithAWord(String formula) {
        Answer answer = answer(formula);
        assertThat(Statistics.mean(answer.distribution())).isNaN();
        assertThat(answer.warnings()).singleElement().asString().contains("No mean");
    }

    @Test
    void aSpreadCanHaveNoEndWhereTheMeanHasOne() {
        Answer answer = answer("1.5^geometric(50%)");
        assertThat(Statistics.sd(answer.distribution())).isNaN();
        assertThat(answer.warnings()).singleElement().asString().contains("No spread");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        geometric(50%) == 60      | 0 | 1
        geometric(50%) == 6000    | 0 | 1
        geometric(50%) != 60      | 0 | 1
        geometric(50%) == 60.5    | 0 | 0
        g = geometric(50%); g / (g + 1)             | 0.5 | 1
        g = geometric(10%); (g + 1) / g^2           | 0   | 2
        g = geometric(50%); 3 - 2 / sqrt(g) + 0 * g | 1   | 3
        g = -geometric(50%); g / (g - 1)            | 0.5 | 1
        g = geometric(50%); ln(g) + 0 * g           | 0   | Infinity
        g = geometric(50%); ln(1 + ln(g)) + 0 * g   | 0   | Infinity
        d6! == 600                | 0 | 0
        not (geometric(50%) - 80) | 0 | 1
        mod(geometric(50%), 100)  | 0 | 99
        min((geometric(50%) - 100)^2, 7) | 0 | 7
            1 / (geometric(50%) - 100.5) | -2 | 2
        """)
    void boundsCoverWhatLiesInACutTail(String formula, double low, double high) {
        assertThat(answer(formula).distribution().bounds()).isEqualTo(new Bounds(low, high));
    }

    @ParameterizedTest
    @ValueSource(strings = {"10d6!", "max(d8!, d6!) >= 4", "(d6!)^2", "poisson(3) * d4", "1 / geometric(10%)"})
    void anOrdinaryTailNeedsNoWarning(String formula) {
        assertThat(answer(formula).warnings()).isEmpty();
    }

    @Test
    void aLongRunThatHasForgottenTheStartSaysSo() {
        assertThat(answer("state n = 0; next n = min(n + 1, 10); if(n == 9, 1, chance(1%))")
                        .warnings())
                .singleElement()
                .asString()
                .contains("new player");
        assertThat(answer("state n = 0; next n = mod(n + 1, 10); if(n == 9, 1, chance(1%))")
                        .warnings())
                .isEmpty();
        assertThat(answer("state bias = d6; d6 + bias").warnings()).isEmpty();
    }

    @Test
    void aSmallSpreadSurvivesBesideAHugeNumber() {
        Answer answer = answer("10^16 + d6");
        assertThat(Statistics.sd(answer.distribution())).isCloseTo(Math.sqrt(35.0 / 12), within(1e-12));
        assertThat(answer.warnings()).singleElement().asString().contains("16th digit");
    }

    @Test
    void aCurveBesideAHugeNumberIsSaidToRunTogether() {
        assertThat(answer("1e17 + normal(0, 1)").warnings())
                .singleElement()
                .asString()
                .contains("16th digit");
        assertThat(answer("1e9 + normal(0, 1)").warnings()).isEmpty();
    }

    @Test
    void aFloorFarAboveACurveLeavesOneBar() {
        Bins bins = Bins.fitting(List.of(answer("max(100, normal(1, 1))").distribution()), 100);
        assertThat(List.of(bins.count(), bins.label(0))).containsExactly(1, "100");
    }

    @Test
    void aNumberTooSmallForADoubleKeepsItsLogarithmAndRootOrIsRefused() {
        assertThat(answer("log10(1e-300 / 1e300)").distribution().value(0).toDouble())
                .isCloseTo(-600, within(1e-9));
        assertThat(answer("sqrt(4e-300 / 1e300)").distribution().value(0).toDouble())
                .isCloseTo(2e-300, within(1e-312));
        assertThatThrownBy(() -> answer("ln(exp(-1000))")).hasMessageContaining("too small");
    }

    @ParameterizedTest
    @ValueSource(strings = {"state s = 2; next s = sqrt(s); s > 1", "state s = 0; next s = 1 - (1 - s) / 2^64; s < 1"})
    void aStateThatIsRoundedOntoItsLimitIsSaidToBe(String formula) {
        assertThat(answer(formula).warnings()).singleElement().asString().contains("rounded");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        (-2)^geometric(50%)                          | -Infinity | Infinity
        (-2)^(2 * geometric(50%))                    | 4         | Infinity
        (-2)^(2 * geometric(50%) + 1)                | -Infinity | -8
        (-0.5)^geometric(50%)                        | -0.5      | 0.25
        (-geometric(50%))^d3                         | -Infinity | Infinity
        g = geometric(50%); g * (2 * mod(g, 2) - 1)  | -Infinity | Infinity
        g = geometric(50%); g * (mod(g, 3) == 1)     | 0         | Infinity
        g = geometric(50%); floor(g / 10) + 0 * g    | 0         | Infinity
        g = geometric(50%); min(floor(g / 7), 20) + 0 * g | 0    | 20
        """)
    void resultsThatTakeTurnsAreFollowedBothWays(String formula, double low, double high) {
        assertThat(answer(formula).distribution().bounds()).isEqualTo(new Bounds(low, high));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "sqrt(1e18 + d6) - 1e9",
                "(1e18 + d6)^0.5 - 1e9",
                "exp(d6 / 1e17) - 1",
                "sqrt(2) + 1e17 + d6 - 1e17"
            })
    void aRollThatIsLostInRoundingIsOwnedUpTo(String formula) {
        assertThat(answer(formula).warnings()).anyMatch(warning -> warning.contains("lost in rounding"));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"sqrt(1e6 + d6)", "ln(10^d30)", "exp(-1000 * d6)", "d6^0", "cos(2 * pi * d6)", "1e9 + d6 / 1e9"})
    void aRollThatKeepsItsDigitsNeedsNoWarning(String formula) {
        assertThat(answer(formula).warnings()).isEmpty();
    }
}
