package org.luckbench.fit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;

class LawTest {
    private static Law law(String text, double... values) {
        return Law.of(Expression.read(text), values);
    }

    @Test
    void writesItselfAsAPersonWould() {
        assertThat(law("k*x^a + b", 1, 2, 0).formula()).isEqualTo("x^2");
        assertThat(law("k*x^a + b", 120, -1, -2).formula()).isEqualTo("120/x - 2");
        assertThat(law("p*x^2 + q*x + r", -1, -2.0 / 3, 0).formula()).isEqualTo("-x^2 - 2*x/3");
        assertThat(law("k*a^x", 3.14159, 1.000412345).shortFormula()).isEqualTo("3.142*1.00041^x");
    }

    @Test
    void forgivesDustWhenRounding() {
        assertThat(law("k*x", 1.15).rounded(Rounding.FLOOR, 1).at(100)).isEqualTo(115);
        assertThat(law("k*x", 0.14).rounded(Rounding.CEIL, 1).at(100)).isEqualTo(14);
        assertThat(law("x").rounded(Rounding.ROUND, 0.1).at(-0.25)).isEqualTo(-0.3);
    }

    @Test
    void guardsAgainstASpreadsheetsMinusAndCaret() {
        assertThat(law("-x^2").forSpreadsheet("A2")).isEqualTo("=-(A2^2)");
        assertThat(law("2^x^k", 3).forSpreadsheet("A2")).isEqualTo("=2^(A2^3)");
        assertThat(law("k*ln(x)", 4).rounded(Rounding.FLOOR, 1).forSpreadsheet("B3"))
                .isEqualTo("=INT(ROUND(4*LN(B3), 10))");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "a - (b - x)*c",
                "a/(b*x)/c",
                "-(x + a)^2 - b*x^c",
                "t = x - a; t*t/b + c",
                "if(x > a and x < 9, b, c*x)",
                "clamp(a*x, -9, 9) + mod(b*x, 7) - abs(c)",
                "a*sin(2*pi*x/b + c)",
                "cbrt(a*x) + exp(b/x)*log10(x + c^2) + sqrt(x + a^2)*cos(b)"
            })
    void itsTextAndItsSlopesAgreeWithItsValues(String text) {
        SplittableRandom random = new SplittableRandom(text.hashCode());
        for (int round = 0; round < 20; round++) {
            Law law = law(text, random.doubles(3, -3, 3).toArray());
            int x = random.nextInt(1, 8);
            double rolled = Rule.fixedValue(Formula.read(law.formula())
                            .compile(Map.of("x", BigDecimal.valueOf(x)))
                            .root())
                    .orElseThrow()
                    .toDouble();
            assertThat(law.at(x)).isCloseTo(rolled, within(1e-9));
            for (int j = 0; j < 3; j++) {
                String name = law.expression().coefficients().get(j);
                double value = law.values()[j];
                double measured = (law.with(name, value + 1e-7).at(x)
                                - law.with(name, value - 1e-7).at(x))
                        / 2e-7;
                assertThat(law.expression().slope(j, x, law.values()))
                        .isCloseTo(measured, within(1e-4 * (1 + Math.abs(measured))));
            }
        }
    }

    @Test
    void refusesLuckAndText() {
        assertThatThrownBy(() -> Expression.read("k*x + d6"))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("roll");
        assertThatThrownBy(() -> Expression.read("\"rare\""))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("text");
        assertThat(law("1/x").at(0)).isNaN();
    }
}
