package org.luckbench.fit;

import org.luckbench.probability.Transform;

/** How a law's values are cut to whole steps. Halves round away from zero, as in the formula language. */
public enum Rounding {
    NONE,
    FLOOR,
    ROUND,
    CEIL;

    /** Forgives the dust of binary arithmetic, so that the floor of 1.15 * 100 is 115. */
    public double apply(double value, double step) {
        double steps = value / step;
        if (this == NONE || !Double.isFinite(2 * steps)) {
            return value;
        }
        double nearestHalf = Math.rint(2 * steps) / 2;
        if (Math.abs(steps - nearestHalf) <= 1e-11 + 4e-15 * Math.abs(steps)) {
            steps = nearestHalf;
        }
        double whole =
                (this == FLOOR ? Transform.FLOOR : this == CEIL ? Transform.CEIL : Transform.ROUND).applyToReal(steps);
        // 3 / 10 is the double that "0.3" reads as; 3 * 0.1 is not.
        double perUnit = Math.rint(1 / step);
        return (perUnit > 1 && 1 / perUnit == step ? whole / perUnit : whole * step) + 0.0;
    }

    /** From a rounded value to the middle of all that round to it, in steps. */
    double toMiddleOfStep() {
        return this == FLOOR ? 0.5 : this == CEIL ? -0.5 : 0;
    }
}
