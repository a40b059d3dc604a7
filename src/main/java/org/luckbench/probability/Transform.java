package org.luckbench.probability;

import java.math.BigInteger;
import org.apache.commons.numbers.fraction.BigFraction;
import org.luckbench.source.Mistake;

/** What a formula can do with one number. */
public enum Transform {
    NEGATE,
    NOT,
    ABS,
    SIGN,
    FLOOR,
    CEIL,
    ROUND,
    SQRT,
    CBRT,
    EXP,
    LN,
    LOG10,
    SIN,
    COS;

    private static final BigFraction HALF = BigFraction.of(1, 2);

    public boolean rounds() {
        return this == FLOOR || this == CEIL || this == ROUND;
    }

    boolean refusesNegatives() {
        return this == SQRT || this == LN || this == LOG10;
    }

    /** Whether a rational always gives a rational. */
    public boolean isExact() {
        return compareTo(ROUND) <= 0;
    }

    /** Whether it is an exact number whose double has lost most of the digits by which it differs from 1. */
    static boolean isBesideOne(Value value) {
        return value instanceof Value.Fraction && Math.abs(value.toDouble() - 1) < 1e-8;
    }

    public Value apply(Value value) {
        if (this == LN && isBesideOne(value)) {
            return Value.real(StrictMath.log1p(value.toFraction().subtract(1).doubleValue()));
        }
        if (refusesNegatives() && value.isTrue() && Math.abs(value.toDouble()) < Double.MIN_NORMAL) {
            return ofTiny(value);
        }
        if (!value.asNumber().isExact() || !isExact()) {
            return Value.real(applyToReal(value.toDouble()));
        }
        if (value instanceof Value.Whole(long number) && number != Long.MIN_VALUE) {
            return Value.of(applyToWhole(number));
        }
        BigFraction x = value.toFraction();
        return Value.of(
                switch (this) {
                    case NEGATE -> x.negate();
                    case ABS -> x.abs();
                    case SIGN -> BigFraction.of(x.signum());
                    case FLOOR -> BigFraction.of(floor(x));
                    case CEIL -> BigFraction.of(floor(x.negate()).negate());
                    case ROUND -> BigFraction.of(floor(x.abs().add(HALF))).multiply(x.signum());
                    default -> x.signum() == 0 ? BigFraction.ONE : BigFraction.ZERO;
                });
    }

    /** The double of such a number has lost its digits, which a root or a logarithm would bring back into sight. */
    private Value ofTiny(Value value) {
        if (!(value instanceof Value.Fraction(BigFraction exact, double _))) {
            if (this != SQRT && value.toDouble() > 0) {
                throw new Mistake("This takes the logarithm of a number that has become too small to be known.");
            }
            return Value.real(applyToReal(value.toDouble()));
        }
        int halvings =
                (exact.getDenominator().bitLength() - exact.getNumerator().bitLength()) / 2 * 2;
        double ofScaled =
                applyToReal(exact.multiply(BigInteger.TWO.pow(halvings)).doubleValue());
        return Value.real(
                this == SQRT ? Operator.notZero(Math.scalb(ofScaled, -halvings / 2)) : ofScaled - halvings * limit(2));
    }

    /** Only for transforms that are {@link #isExact exact}. */
    public long applyToWhole(long number) {
        return switch (this) {
            case NEGATE -> -number;
            case NOT -> number == 0 ? 1 : 0;
            case ABS -> Math.abs(number);
            case SIGN -> Long.signum(number);
            default -> number;
        };
    }

    public double applyToReal(double x) {
        if (this == SQRT && x < 0) {
            throw new Mistake("This can take the square root of a negative number.");
        }
        if ((this == LN || this == LOG10) && x <= 0) {
            throw new Mistake("This can take the logarithm of zero or of a negative number.");
        }
        return Value.finite(this == EXP ? Operator.notZero(limit(x)) : limit(x));
    }

    /** Takes and gives infinities, for following the endless end of a range through a formula. */
    double limit(double x) {
        return switch (this) {
            case NEGATE -> -x;
            case NOT -> x == 0 ? 1 : 0;
            case ABS -> Math.abs(x);
            case SIGN -> Math.signum(x);
            case FLOOR -> Math.floor(x);
            case CEIL -> Math.ceil(x);
            case ROUND -> Math.abs(x - Math.rint(x)) == 0.5 ? x + Math.copySign(0.5, x) : Math.rint(x);
            case SQRT -> StrictMath.sqrt(x);
            case CBRT -> StrictMath.cbrt(x);
            case EXP -> StrictMath.exp(x);
            case LN -> StrictMath.log(x);
            case LOG10 -> StrictMath.log10(x);
            case SIN -> withoutDust(StrictMath.sin(x), x);
            case COS -> withoutDust(StrictMath.cos(x), x);
        };
    }

    /** {@code sin(pi)} is 0, not the rounding error of pi. */
    private static double withoutDust(double wave, double angle) {
        return Math.abs(wave) < 4e-16 * Math.min(Math.abs(angle), 1e6) ? 0 : wave;
    }

    static BigInteger floor(BigFraction x) {
        BigInteger[] parts = x.getNumerator().divideAndRemainder(x.getDenominator());
        return x.signum() < 0 && parts[1].signum() != 0 ? parts[0].subtract(BigInteger.ONE) : parts[0];
    }
}
