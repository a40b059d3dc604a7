package org.luckbench.probability;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;

/** Reducing a long fraction takes up to a millisecond, and every player of a rule such as {@code 0.9 ^ kills} meets the same ones. */
final class LongFractions {
    private record Sum(Operator operator, BigFraction a, BigFraction b) {}

    private static final int FEWEST_BITS = 128;
    private static final int MOST_KEPT = 8_192;
    private static final Map<Sum, Value> KNOWN = new ConcurrentHashMap<>();

    private LongFractions() {}

    static Value recalled(Operator operator, BigFraction a, BigFraction b, Supplier<Value> work) {
        double bits = operator == Operator.POWER ? bits(a) * Math.abs(b.doubleValue()) : bits(a) + bits(b);
        if (bits < FEWEST_BITS) {
            return work.get();
        }
        if (KNOWN.size() > MOST_KEPT) {
            KNOWN.clear();
        }
        return KNOWN.computeIfAbsent(new Sum(operator, a, b), _ -> work.get());
    }

    static int bits(BigFraction fraction) {
        return Math.max(
                fraction.getNumerator().bitLength(), fraction.getDenominator().bitLength());
    }
}
