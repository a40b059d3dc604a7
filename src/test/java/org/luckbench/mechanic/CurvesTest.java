package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.NormalDistribution;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;

/** Arithmetic on curves, against closed forms. */
class CurvesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        normal(0, 1) > 8                               | 6.220960574271785e-16
        r = normal(0, 1); r > 1 and r < 2              | 0.13590512198327787
        r = uniform(0, 1); 3 * r < 1 - r               | 0.25
        r = uniform(0, 1); if(r > 0.5, 2 * r, r) > 1.5 | 0.25
        abs(uniform(-1, 3)) < 0.5                      | 0.25
        10 - 4 * uniform(0, 1) >= 9                    | 0.25
        clamp(uniform(0, 10), 2, 5) == 5               | 0.5
        uniform(0, 6) < d6                             | 0.5833333333333334
        """)
    void scalingComparingAndClampingAreExact(String formula, double chance) {
        Distribution computed = Formulas.outcomes(formula);
        assertThat(computed.method()).isEqualTo(Method.EXACT);
        assertThat(computed.exactly(1)).isCloseTo(chance, withinPercentage(1e-9));
    }

    static Stream<Arguments> gridded() {
        NormalDistribution bell = NormalDistribution.of(0, 1);
        return Stream.of(
                gridded("uniform(0, 1) + uniform(0, 1)", 0, 2, x -> x < 1 ? x * x / 2 : 1 - (2 - x) * (2 - x) / 2),
                gridded("uniform(0, 1) * uniform(0, 1)", 0, 1, x -> x - x * Math.log(x)),
                gridded("normal(0, 3) - normal(0, 4)", -20, 20, x -> bell.cumulativeProbability(x / 5)),
                gridded("normal(0, 1) / normal(0, 1)", -30, 30, x -> 0.5 + Math.atan(x) / Math.PI),
                gridded("normal(0, 1)^2", 0, 6, x -> 2 * bell.cumulativeProbability(Math.sqrt(x)) - 1),
                gridded("exp(normal(0, 1))", 0, 20, x -> bell.cumulativeProbability(Math.log(x))),
                gridded("max(uniform(0, 1), uniform(0, 1))", 0, 1, x -> x * x),
                gridded("r = uniform(0, 1); r * r", 0, 1, Math::sqrt),
                gridded("sin(uniform(0, 2 * pi))", -1, 1, x -> 0.5 + Math.asin(x) / Math.PI),
                gridded("curve(if(x < 1, 1, 3), 0, 2)", 0, 2, x -> x < 1 ? x / 4 : (3 * x - 2) / 4));
    }

    private static Arguments gridded(String formula, double low, double high, DoubleUnaryOperator atMost) {
        return Arguments.of(formula, low, high, atMost);
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("gridded")
    void otherArithmeticIsLabelledNumericAndRightToOneInAHundredThousand(
            String formula, double low, double high, DoubleUnaryOperator atMost) {
        Distribution computed = Formulas.outcomes(formula);
        assertThat(computed.method()).isEqualTo(Method.NUMERIC);
        assertThat(computed.size()).isZero();
        for (int i = 0; i < 500; i++) {
            double x = low + (high - low) * (i + 0.3) / 500;
            assertThat(computed.atMost(x)).as("at %s", x).isCloseTo(atMost.applyAsDouble(x), within(1e-5));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1 / uniform(0, 1)", "normal(0, 1) / normal(0, 1)"})
    void aMeanThatDoesNotExistIsNotInvented(String formula) {
        assertThat(Statistics.mean(Formulas.outcomes(formula))).isNaN();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ceil(100 * uniform(0, 0.14))         | 1         | 14
        ceil(20 * parabola(-16))             | 6         | 15
        round(normal(10, 3))                 | -Infinity | Infinity
        max(1, round(normal(10, 3)))         | 1         | Infinity
        round(normal(10, 3)) > 100           | 0         | 1
        r = round(normal(0, 3)); r * r       | 0         | Infinity
        exp(normal(0, 1))                    | 0         | Infinity
        """)
    void boundsAreTheTrueOnes(String formula, double low, double high) {
        assertThat(Formulas.outcomes(formula).bounds()).isEqualTo(new Bounds(low, high));
    }
}
