package org.luckbench.analysis;

import java.util.Optional;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;

/** Reads the numbers of a distribution that may also hold text. Text reaches no number, and falls short of every one. */
public final class Numbers {
    private Numbers() {}

    /** Both ends included. */
    public static double between(Distribution distribution, double low, double high) {
        return distribution.between(
                low, distribution.hasText() ? Math.min(high, Math.nextDown(Value.STAND_INS)) : high);
    }

    public static double atLeast(Distribution distribution, double x) {
        return between(distribution, x, Double.POSITIVE_INFINITY);
    }

    /** The chance of not reaching {@code x}. */
    public static double shortOf(Distribution distribution, double x) {
        return distribution.inBin(Double.NEGATIVE_INFINITY, x)
                + (distribution.hasText() ? distribution.atLeast(Value.STAND_INS) : 0);
    }

    public static boolean anyIn(Distribution distribution) {
        return !distribution.hasText()
                || distribution.hasCurve()
                || distribution.value(0).isNumber();
    }

    /** The distribution once it is known that a number came up; empty if none can. */
    public static Optional<Distribution> given(Distribution distribution) {
        if (!distribution.hasText()) {
            return Optional.of(distribution).filter(all -> !all.isEmpty());
        }
        double share = atLeast(distribution, Double.NEGATIVE_INFINITY);
        if (share == 0) {
            return Optional.empty();
        }
        Mixture numbers = new Mixture().by(distribution.method()).cutting(distribution.cut());
        for (int i = 0; i < distribution.countBelow(Value.STAND_INS); i++) {
            numbers.add(distribution.value(i), distribution.chance(i));
        }
        double curve = distribution.curveChance();
        distribution.givenCurve().ifPresent(part -> numbers.add(part, curve));
        Bounds bounds = distribution.bounds();
        return Optional.of(numbers.reaching(Bounds.NONE
                        .with(bounds.low())
                        .with(Double.isInfinite(bounds.high()) ? bounds.high() : bounds.low()))
                .dividedBy(share)
                .build());
    }
}
