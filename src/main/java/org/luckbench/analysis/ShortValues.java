package org.luckbench.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.IntStream;

/** Values for a search to try, with no more digits than it needs. Sums of a short number often meet, which makes a wait far quicker to compute. */
final class ShortValues {
    private static final MathContext DIGITS = new MathContext(13);

    private ShortValues() {}

    /** Both ends, and between them about evenly. */
    static List<BigDecimal> across(BigDecimal low, BigDecimal high, int steps) {
        BigDecimal step = high.subtract(low).divide(BigDecimal.valueOf(steps), DIGITS);
        return IntStream.rangeClosed(0, steps)
                .mapToObj(i -> i == 0
                        ? low
                        : i == steps ? high : shortened(low.add(step.multiply(BigDecimal.valueOf(i))), step))
                .toList();
    }

    /** To the first digit of {@code grain}. */
    private static BigDecimal shortened(BigDecimal value, BigDecimal grain) {
        return value.setScale(Math.max(0, grain.scale() - grain.precision() + 1), RoundingMode.HALF_UP);
    }

    static BigDecimal between(BigDecimal one, BigDecimal other) {
        return shortened(
                        one.add(other).divide(BigDecimal.TWO),
                        one.subtract(other).abs().divide(BigDecimal.valueOf(3), DIGITS))
                .round(DIGITS);
    }

    /** Where a straight line between the two would meet the target, to two more digits than they share with it. */
    static BigDecimal interpolated(BigDecimal low, BigDecimal high, double lowExcess, double highExcess) {
        double share = lowExcess / (lowExcess - highExcess);
        if (!(share > 0 && share < 1)) {
            return between(low, high);
        }
        BigDecimal width = high.subtract(low);
        BigDecimal value = shortened(
                        low.add(width.multiply(BigDecimal.valueOf(share))),
                        width.multiply(BigDecimal.valueOf(Math.min(share, 1 - share) / 100)))
                .round(DIGITS);
        return value.compareTo(low) > 0 && value.compareTo(high) < 0 ? value : between(low, high);
    }
}
