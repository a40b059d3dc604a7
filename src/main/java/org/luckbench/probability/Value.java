package org.luckbench.probability;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.numbers.fraction.BigFraction;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Mistake;

/** An outcome or a setting: an exact rational, an inexact real, a text, a list or a pool's items. Numbers are always finite. */
public sealed interface Value extends Comparable<Value>
        permits Value.Whole, Value.Fraction, Value.Real, Value.Text, Value.Items, Heap {

    /** The fast path for rationals. */
    record Whole(long number) implements Value {
        /** States are counted up millions of times, which then allocates nothing. */
        private static final Whole[] SMALL =
                IntStream.range(0, 1024).mapToObj(Whole::new).toArray(Whole[]::new);

        @Override
        public double toDouble() {
            return (double) number;
        }

        @Override
        public String toString() {
            return Long.toString(number);
        }
    }

    /** A rational that is no {@link Whole}, with its nearest double and a positive denominator. */
    record Fraction(BigFraction exact, double toDouble) implements Value {
        @Override
        public String toString() {
            return Numerals.plain(toDouble);
        }
    }

    record Real(double toDouble) implements Value {
        @Override
        public String toString() {
            return Numerals.plain(toDouble);
        }
    }

    /** Texts sort after numbers, by the {@code order} in which a formula first writes them. */
    record Text(String text, int order) implements Value {
        @Override
        public double toDouble() {
            return STAND_INS * (2 + order * 0x1p-24);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Text that && text.equals(that.text);
        }

        @Override
        public int hashCode() {
            return text.hashCode();
        }

        @Override
        public String toString() {
            return text;
        }
    }

    /** A list. While computing, items that no question asks about are {@link #BLANK}. */
    record Items(List<Value> items) implements Value {
        public static final Value BLANK = new Text("", -1);

        @Override
        public double toDouble() {
            return STAND_INS;
        }

        @Override
        public String toString() {
            return items.stream().map(Value::toString).collect(Collectors.joining(", "));
        }
    }

    /** What is no number has a double of at least this, which only serves to find it in a distribution. */
    double STAND_INS = 1e300;

    double toDouble();

    default boolean isNumber() {
        return !(this instanceof Text || this instanceof Items || this instanceof Heap);
    }

    /** This very value, unless it is no number. */
    default Value asNumber() {
        if (this instanceof Text) {
            throw new Mistake("\"" + this
                    + "\" is text, and a number is needed here. Text can only be compared, with == and !=.");
        }
        if (this instanceof Items) {
            throw new Mistake("This is a list. Ask about it with has(list, item) or position(list, item).");
        }
        if (this instanceof Heap) {
            throw new Mistake("This is a pool of items. Ask about it with count(pool, item) or has(pool, item).");
        }
        return this;
    }

    static Value zero() {
        return Whole.SMALL[0];
    }

    static Value one() {
        return Whole.SMALL[1];
    }

    static Value of(long number) {
        return number >= 0 && number < Whole.SMALL.length ? Whole.SMALL[(int) number] : new Whole(number);
    }

    static Value of(boolean truth) {
        return truth ? one() : zero();
    }

    static Value of(BigDecimal decimal) {
        if (decimal.signum() == 0) {
            return zero();
        }
        if (Math.abs((long) decimal.precision() - decimal.scale()) > 309) {
            throw new Mistake("This number is too large or too small to work with.");
        }
        BigInteger power = BigInteger.TEN.pow(Math.abs(decimal.scale()));
        return of(
                decimal.scale() > 0
                        ? BigFraction.of(decimal.unscaledValue(), power)
                        : BigFraction.of(decimal.unscaledValue().multiply(power)));
    }

    static Value of(BigFraction fraction) {
        BigFraction exact = fraction.getDenominator().signum() > 0
                ? fraction
                : BigFraction.of(
                        fraction.getNumerator().negate(),
                        fraction.getDenominator().negate());
        if (exact.getDenominator().equals(BigInteger.ONE)
                && exact.getNumerator().bitLength() < Long.SIZE) {
            return new Whole(exact.getNumerator().longValue());
        }
        // Dividing two doubles that hold the parts exactly rounds just as well, and is far quicker.
        double nearest = exact.getNumerator().bitLength() < 53
                        && exact.getDenominator().bitLength() < 53
                ? exact.getNumerator().doubleValue() / exact.getDenominator().doubleValue()
                : finite(exact.doubleValue());
        // Repeated squaring would otherwise grow a fraction until memory ran out.
        return exact.getDenominator().bitLength() > 4096
                ? real(Math.copySign(Operator.notZero(nearest), exact.signum()))
                : new Fraction(exact, nearest);
    }

    /**
     * The result of inexact arithmetic. One that is a rounding error away from a short decimal becomes that decimal,
     * so that {@code floor(1000 ^ (1/3))} is 10.
     */
    static Value real(double number) {
        double size = Math.abs(finite(number));
        double whole = Math.rint(number);
        if (size < 1e12 ? Math.abs(number - whole) <= 2e-15 * size : number == whole && size < 0x1p53) {
            return new Whole((long) whole);
        }
        double millionths = Math.rint(number * 1e6);
        if (size < 1e5 && Math.abs(number * 1e6 - millionths) <= 2e-9 * size) {
            return of(BigFraction.of((long) millionths, 1_000_000L));
        }
        return new Real(number);
    }

    static double finite(double number) {
        if (Double.isNaN(number)) {
            throw new Mistake("This can come out as something that is not a number.");
        }
        if (Double.isInfinite(number)) {
            throw new Mistake("This can come out too large to be a number.");
        }
        return number;
    }

    /** Every number but zero counts as yes. */
    default boolean isTrue() {
        return !(this instanceof Whole(long number) && number == 0);
    }

    default boolean isExact() {
        return !(this instanceof Real);
    }

    default BigFraction toFraction() {
        return switch (this) {
            case Whole(long number) -> BigFraction.of(number);
            case Fraction fraction -> fraction.exact();
            case Real(double number) -> BigFraction.from(number);
            case Text _, Items _, Heap _ -> asNumber().toFraction();
        };
    }

    /** Inexact values that differ only by rounding error, like {@code ln(2) + ln(3)} and {@code ln(6)}, tie. */
    default boolean ties(Value other) {
        if ((isExact() && other.isExact()) || !isNumber() || !other.isNumber()) {
            return equals(other);
        }
        return Math.abs(toDouble() - other.toDouble()) <= 4e-15 * Math.abs(toDouble());
    }

    /** A strict order for sorting; formulas compare with {@link #ties} first. */
    @Override
    default int compareTo(Value other) {
        if (this instanceof Whole(long a) && other instanceof Whole(long b)) {
            return Long.compare(a, b);
        }
        if (this instanceof Items(List<Value> a) && other instanceof Items(List<Value> b)) {
            return Arrays.compare(a.toArray(Value[]::new), b.toArray(Value[]::new));
        }
        if (this instanceof Heap a && other instanceof Heap b) {
            return a.compare(b);
        }
        if (isNumber() != other.isNumber()) {
            return isNumber() ? -1 : 1;
        }
        int order = Double.compare(toDouble(), other.toDouble());
        if (order != 0 || equals(other)) {
            return order;
        }
        if (this instanceof Text a && other instanceof Text b) {
            return a.text.compareTo(b.text);
        }
        // Subtracting would reduce the difference, which is slow for long fractions.
        BigFraction a = toFraction();
        BigFraction b = other.toFraction();
        return a.getNumerator()
                .multiply(b.getDenominator())
                .compareTo(b.getNumerator().multiply(a.getDenominator()));
    }
}
