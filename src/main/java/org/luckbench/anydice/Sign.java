package org.luckbench.anydice;

import java.math.BigInteger;
import java.util.Objects;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** The operators between two values, tightest first, and what they do with two whole numbers. */
enum Sign {
    DICE("d", 0),
    AT("@", 1),
    POWER("^", 2),
    TIMES("*", 3),
    OVER("/", 3),
    PLUS("+", 4),
    MINUS("-", 4),
    AT_MOST("<=", 5),
    AT_LEAST(">=", 5),
    NOT_EQUAL("!=", 5),
    LESS("<", 5),
    MORE(">", 5),
    EQUAL("=", 5),
    AND("&", 6),
    OR("|", 6);

    static final int LOOSEST = 6;

    private final String text;
    private final int level;

    Sign(String text, int level) {
        this.text = text;
        this.level = level;
    }

    String text() {
        return text;
    }

    int level() {
        return level;
    }

    boolean compares() {
        return level == EQUAL.level;
    }

    /** Null where formulas have no operator that does the same. */
    @Nullable
    Operator operator() {
        return switch (this) {
            case TIMES -> Operator.MULTIPLY;
            case PLUS -> Operator.ADD;
            case MINUS -> Operator.SUBTRACT;
            case AT_MOST -> Operator.AT_MOST;
            case AT_LEAST -> Operator.AT_LEAST;
            case NOT_EQUAL -> Operator.NOT_EQUAL;
            case LESS -> Operator.LESS;
            case MORE -> Operator.MORE;
            case EQUAL -> Operator.EQUAL;
            default -> null;
        };
    }

    Value apply(Value a, Value b) {
        return switch (this) {
            case OVER ->
                !b.isTrue()
                        ? Value.zero()
                        : a instanceof Value.Whole(long x) && b instanceof Value.Whole(long y) && y != -1
                                ? Value.of(x / y)
                                : Value.of(BigFraction.of(big(a).divide(big(b))));
            case POWER -> power(a, b);
            case AND -> Value.of(a.isTrue() && b.isTrue());
            case OR -> Value.of(a.isTrue() || b.isTrue());
            default -> Objects.requireNonNull(operator()).apply(a, b);
        };
    }

    static BigInteger big(Value whole) {
        return whole.toFraction().getNumerator();
    }

    private static Value power(Value base, Value exponent) {
        if (Math.abs(base.toDouble()) == 1) {
            return big(exponent).testBit(0) ? base : Value.one();
        }
        if (exponent.toDouble() < 0 && !base.isTrue()) {
            throw new Mistake("Zero has no negative powers.");
        }
        if (exponent.toDouble() <= 0 || !base.isTrue()) {
            return Value.of(!exponent.isTrue());
        }
        Value.finite(Math.pow(base.toDouble(), exponent.toDouble()));
        return Value.of(BigFraction.of(big(base).pow((int) exponent.toDouble())));
    }
}
