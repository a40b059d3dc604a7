package org.luckbench.probability;

import org.apache.commons.numbers.fraction.BigFraction;
import org.luckbench.source.Mistake;

/** What a formula can do with two numbers: exactly on rationals, with {@link StrictMath} on reals. */
public enum Operator {
    ADD,
    SUBTRACT,
    MULTIPLY,
    DIVIDE,
    POWER,
    MOD,
    MIN,
    MAX,
    EQUAL,
    NOT_EQUAL,
    LESS,
    AT_MOST,
    MORE,
    AT_LEAST;

    private static final int LARGEST_EXACT_POWER_BITS = 4096;
    private static final double LOST_BESIDE_ONE = 1e-14;

    public boolean compares() {
        return compareTo(EQUAL) >= 0;
    }

    /** Whether this comparison holds for two values in the given order: negative, zero or positive. */
    public boolean holds(int order) {
        return switch (this) {
            case EQUAL -> order == 0;
            case NOT_EQUAL -> order != 0;
            case LESS -> order < 0;
            case AT_MOST -> order <= 0;
            case MORE -> order > 0;
            case AT_LEAST -> order >= 0;
            default -> throw new IllegalStateException(this + " is no comparison");
        };
    }

    /** The largest number that goes into both a whole number of times. They are exact, and not negative. */
    public static Value commonMeasure(Value a, Value b) {
        return b.isTrue() ? commonMeasure(b, MOD.apply(a, b)) : a;
    }

    /** Refuses what this cannot take. */
    void check(Value value) {
        if (!(value instanceof Value.Text && (this == EQUAL || this == NOT_EQUAL))) {
            value.asNumber();
        }
    }

    public Value apply(Value a, Value b) {
        check(a);
        check(b);
        if (!a.isNumber() || !b.isNumber()) {
            return Value.of(holds(a.equals(b) ? 0 : 1));
        }
        if (compares()) {
            return Value.of(holds(a.ties(b) ? 0 : a.compareTo(b)));
        }
        if (this == MIN || this == MAX) {
            return (a.compareTo(b) <= 0) == (this == MIN) ? a : b;
        }
        if (a instanceof Value.Whole(long x) && b instanceof Value.Whole(long y) && staysWhole(x, y)) {
            return Value.of(applyToWholes(x, y));
        }
        if (a.isExact() && b.isExact() && (this != POWER || isModestPower(a, b))) {
            return exactly(a, b);
        }
        if (this == POWER && Transform.isBesideOne(a)) {
            return Transform.EXP.apply(MULTIPLY.apply(b, Transform.LN.apply(a)));
        }
        boolean cancels = (this == SUBTRACT && a.ties(b)) || (this == ADD && a.ties(Transform.NEGATE.apply(b)));
        if (cancels) {
            return Value.zero();
        }
        return staysBesideOne(a, b) ? exactly(a, b) : Value.real(applyToReals(nearest(a), nearest(b)));
    }

    /** Rounded onto 1, a chance such as {@code 1 - exp(-n)} would become a certainty, and a wait would get a worst case. */
    private boolean staysBesideOne(Value a, Value b) {
        return (this == ADD || this == SUBTRACT)
                && ((a.equals(Value.one()) && Math.abs(b.toDouble()) < LOST_BESIDE_ONE)
                        || (b.equals(Value.one()) && Math.abs(a.toDouble()) < LOST_BESIDE_ONE));
    }

    private static double nearest(Value number) {
        return number instanceof Value.Fraction fraction && fraction.toDouble() == 0
                ? fraction.exact().signum() * Double.MIN_VALUE
                : number.toDouble();
    }

    /** The caller rules out overflow and fractional results. */
    public long applyToWholes(long a, long b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case MOD -> {
                refuseZero(b == 0);
                yield Math.floorMod(a, b);
            }
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            default -> holds(Long.compare(a, b)) ? 1 : 0;
        };
    }

    public double applyToReals(double a, double b) {
        refuseZero(((this == DIVIDE || this == MOD) && b == 0) || (this == POWER && a == 0 && b < 0));
        boolean scales = this == MULTIPLY || this == DIVIDE || this == POWER;
        return Value.finite(scales && a != 0 && b != 0 ? notZero(limit(a, b)) : limit(a, b));
    }

    /** Takes and gives infinities, for following the endless end of a range through a formula. */
    double limit(double a, double b) {
        return switch (this) {
            case ADD -> a + b;
            case SUBTRACT -> a - b;
            case MULTIPLY -> a * b;
            case DIVIDE -> a / b;
            case POWER -> b == 2 ? a * a : StrictMath.pow(a, b);
            case MOD -> {
                double rest = a % b;
                yield rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
            }
            case MIN -> Math.min(a, b);
            case MAX -> Math.max(a, b);
            default -> holds(a < b ? -1 : a > b ? 1 : 0) ? 1 : 0;
        };
    }

    private boolean staysWhole(long a, long b) {
        return switch (this) {
            case ADD, SUBTRACT, MULTIPLY -> Math.abs(limit((double) a, (double) b)) < 0x1p62;
            case DIVIDE -> b > 0 && a % b == 0;
            default -> this == MOD;
        };
    }

    private static boolean isModestPower(Value base, Value exponent) {
        return exponent instanceof Value.Whole
                && Math.abs(exponent.toDouble()) * Fractions.bits(base.toFraction()) <= LARGEST_EXACT_POWER_BITS;
    }

    private Value exactly(Value left, Value right) {
        return Fractions.recalled(this, left, right, () -> Value.of(exactly(left.toFraction(), right.toFraction())));
    }

    private BigFraction exactly(BigFraction a, BigFraction b) {
        refuseZero(((this == DIVIDE || this == MOD) && b.signum() == 0)
                || (this == POWER && a.signum() == 0 && b.signum() < 0));
        return switch (this) {
            case ADD -> a.add(b);
            case SUBTRACT -> a.subtract(b);
            case MULTIPLY -> a.multiply(b);
            case DIVIDE -> a.divide(b);
            case POWER -> a.pow(b.intValue());
            case MOD -> a.subtract(b.multiply(Transform.floor(a.divide(b))));
            default -> throw new IllegalStateException(this + " needs no arithmetic");
        };
    }

    /** For a result that cannot be zero: one too small for a double keeps its sign, so that comparisons stay right. */
    static double notZero(double result) {
        return result == 0 ? Math.copySign(Double.MIN_VALUE, result) : result;
    }

    private static void refuseZero(boolean dividesByZero) {
        if (dividesByZero) {
            throw new Mistake("This can divide by zero.");
        }
    }
}
