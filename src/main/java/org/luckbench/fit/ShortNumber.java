package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A number that a designer might have typed. The fewer its digits, the lower its {@code cost}. */
record ShortNumber(double value, double cost) {
    private static final int MOST_DIGITS = 7;

    /** Those within {@code reach} of the estimate, cheapest first. */
    static List<ShortNumber> near(double estimate, double reach, boolean angle) {
        List<ShortNumber> found = new ArrayList<>(List.of(new ShortNumber(0, 0)));
        if (angle) {
            found.add(new ShortNumber(Math.rint(estimate / (Math.PI / 2)) * (Math.PI / 2), 1));
        }
        for (int digits = 1; digits <= MOST_DIGITS; digits++) {
            for (RoundingMode mode : List.of(RoundingMode.FLOOR, RoundingMode.CEILING)) {
                found.add(decimal(BigDecimal.valueOf(estimate).round(new MathContext(digits, mode))));
            }
            found.add(decimal(BigDecimal.valueOf(2 * estimate)
                    .round(new MathContext(digits))
                    .multiply(new BigDecimal("0.5"))));
        }
        for (int divisor : List.of(3, 6, 7, 9, 12)) {
            double top = Math.rint(estimate * divisor);
            found.add(new ShortNumber(top / divisor, Math.log10(1 + Math.abs(top)) + (divisor == 3 ? 1.2 : 1.8)));
        }
        double divisor = Math.rint(1 / estimate);
        if (divisor != 0 && Math.abs(divisor) <= 100) {
            found.add(new ShortNumber(1 / divisor, Math.abs(divisor) < 10 ? 1.3 : 2));
        }
        Set<Double> seen = new HashSet<>();
        return found.stream()
                .filter(number -> Math.abs(number.value - estimate) <= reach)
                .sorted(Comparator.comparingDouble(ShortNumber::cost)
                        .thenComparingDouble(number -> Math.abs(number.value - estimate)))
                .filter(number -> seen.add(number.value + 0.0))
                .toList();
    }

    private static ShortNumber decimal(BigDecimal number) {
        BigDecimal bare = number.stripTrailingZeros();
        boolean endsInFive = bare.unscaledValue().abs().mod(BigInteger.TEN).intValue() == 5;
        return new ShortNumber(
                bare.doubleValue(), bare.precision() - (endsInFive ? 0.4 : 0) + (bare.scale() > 0 ? 0.1 : 0));
    }
}
