package org.luckbench.probability;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;

/**
 * Reducing a fraction takes as long as many rolls, and a long one up to a millisecond, and every player of a rule such as
 * {@code d20 * 1.15} or {@code 0.9 ^ kills} meets the same ones.
 */
final class Fractions {
    private record Sum(Operator operator, Value a, Value b) {}

    private record Worked(Sum sum, Value result) {}

    private static final int FEWEST_BITS = 128;
    private static final int MOST_KEPT = 8_192;
    private static final Map<Sum, Value> LONG = new ConcurrentHashMap<>();

    /** Short ones are so many that each just takes the place of another. */
    private static final AtomicReferenceArray<@Nullable Worked> SHORT = new AtomicReferenceArray<>(MOST_KEPT);

    private Fractions() {}

    static Value recalled(Operator operator, Value a, Value b, Supplier<Value> work) {
        Sum sum = new Sum(operator, a, b);
        int place = Math.floorMod(
                Double.hashCode(a.toDouble() * Math.E + b.toDouble()) + operator.hashCode(), MOST_KEPT - 1);
        Worked known = SHORT.getAcquire(place);
        if (known != null && known.sum.equals(sum)) {
            return known.result;
        }
        double bits = operator == Operator.POWER
                ? bits(a.toFraction()) * Math.abs(b.toDouble())
                : bits(a.toFraction()) + bits(b.toFraction());
        if (bits < FEWEST_BITS) {
            Value result = work.get();
            SHORT.setRelease(place, new Worked(sum, result));
            return result;
        }
        if (LONG.size() > MOST_KEPT) {
            LONG.clear();
        }
        return LONG.computeIfAbsent(sum, _ -> work.get());
    }

    static int bits(BigFraction fraction) {
        return Math.max(
                fraction.getNumerator().bitLength(), fraction.getDenominator().bitLength());
    }
}
