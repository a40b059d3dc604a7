package org.luckbench.chart;

import org.luckbench.probability.Bounds;

/** The part of an axis that is in sight, in shares of its whole length. */
public record Stretch(double from, double to) {
    public static final Stretch WHOLE = new Stretch(0, 1);

    private static final double NARROWEST = 1e-4;

    public boolean isWhole() {
        return width() > 1 - 1e-9;
    }

    /** {@code factor} times closer. What lies the share {@code at} across the chart stays there. */
    public Stretch zoomed(double factor, double at) {
        double width = Math.clamp(width() / factor, NARROWEST, 1);
        return starting(from + at * (width() - width), width);
    }

    /** To the right by this share of what is in sight. */
    public Stretch panned(double share) {
        return starting(from + share * width(), width());
    }

    private static Stretch starting(double from, double width) {
        double start = Math.clamp(from, 0, Math.max(0, 1 - width));
        return new Stretch(start, start + width);
    }

    private double width() {
        return to - from;
    }

    Bounds of(double low, double high) {
        return of(new Ruler(low, high, false));
    }

    Bounds of(Ruler whole) {
        return isWhole() ? new Bounds(whole.low(), whole.high()) : new Bounds(whole.valueAt(from), whole.valueAt(to));
    }
}
