package org.luckbench.probability;

import java.util.ArrayList;
import java.util.List;
import org.luckbench.source.Work;

/** Redraws a sum of thousands of pieces as one spline, so that the next step of a formula is quick again. */
final class SplineRedrawing {
    private static final double CELL_ERROR = 2e-7;
    private static final double RELATIVE_CELL_ERROR = 0.01;
    private static final double NEGLIGIBLE = 1e-15;
    private static final int FIRST_CELLS = 32;

    private final List<Spline.Cell> cells = new ArrayList<>();

    private final GridEffort effort;

    private SplineRedrawing(GridEffort effort) {
        this.effort = effort;
    }

    static Spline of(Density density, Bounds bounds, GridEffort effort) {
        SplineRedrawing tracing = new SplineRedrawing(effort);
        Bounds reach = density.reach();
        double from = reach.low();
        for (int i = 1; i <= FIRST_CELLS; i++) {
            double to = i == FIRST_CELLS ? reach.high() : reach.low() + reach.width() * i / FIRST_CELLS;
            double middle = (from + to) / 2;
            tracing.trace(density, from, to, density.area(from, middle), density.area(middle, to));
            from = to;
        }
        return Spline.within(bounds, tracing.cells);
    }

    /** A straight cell is fitted to the areas of the two halves, and checked against those of the quarters. */
    private void trace(Density all, double from, double to, double lower, double upper) {
        Work.stopIfCancelled();
        double area = lower + upper;
        double width = to - from;
        if (area < NEGLIGIBLE || width <= 64 * Math.ulp(to)) {
            if (width > 0 && area >= NEGLIGIBLE) {
                cells.add(Spline.Cell.holding(from, to, area));
            }
            return;
        }
        Density near = new Density(all.pieces().stream()
                .filter(p -> p.low() < to && p.high() > from)
                .toList());
        effort.countAreas(near, 2);
        double middle = (from + to) / 2;
        double first = near.area(from, (from + middle) / 2);
        double last = near.area((middle + to) / 2, to);
        double tilt = (upper - lower) / 8;
        double error = Math.max(Math.abs(first - (lower / 2 - tilt)), Math.abs(last - (upper / 2 + tilt)));
        boolean staysAboveZero = 3 * lower >= upper && 3 * upper >= lower;
        if (staysAboveZero && error <= Math.min(CELL_ERROR, RELATIVE_CELL_ERROR * area)) {
            cells.add(Spline.Cell.straight(from, to, (3 * lower - upper) / width, (3 * upper - lower) / width));
        } else {
            trace(near, from, middle, first, Math.max(0, lower - first));
            trace(near, middle, to, Math.max(0, upper - last), last);
        }
    }
}
