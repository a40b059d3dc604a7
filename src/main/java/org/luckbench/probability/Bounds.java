package org.luckbench.probability;

/** The lowest and highest of something, infinite where it has no end. */
public record Bounds(double low, double high) {
    public static final Bounds NONE = new Bounds(Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY);

    public boolean isEmpty() {
        return low > high;
    }

    public double width() {
        return high - low;
    }

    /** Widened to hold {@code x}, unless that is not a number. */
    public Bounds with(double x) {
        return Double.isNaN(x) ? this : new Bounds(Math.min(low, x), Math.max(high, x));
    }

    public Bounds with(Bounds other) {
        return new Bounds(Math.min(low, other.low), Math.max(high, other.high));
    }

    /** Enough to close in on a number of ordinary size, however far the ends lie out. */
    int halvings() {
        return 100 + Math.max(0, Math.getExponent(width()));
    }
}
