package org.luckbench.probability;

import org.luckbench.source.Mistake;

/**
 * Counts the work of one grid, the same on every machine. Curves with a spike, as {@code uniform(0, 1)^8} has at 0, never
 * join smoothly, and are better played.
 */
final class GridEffort {
    private static final int MOST_TRIES = 400_000;

    /** A few seconds' worth of a spline's areas. */
    private static final long MOST_AREAS = 80_000_000;

    private static final int COST_OF_A_SKEWED_AREA = 8;

    private int tries;
    private long areas;

    void countTry() {
        if (++tries > MOST_TRIES) {
            throw tooMuch();
        }
    }

    void countAreas(Density curve, int count) {
        for (Piece piece : curve.pieces()) {
            areas += piece.shape() instanceof Skewed ? (long) count * COST_OF_A_SKEWED_AREA : count;
        }
        if (areas > MOST_AREAS) {
            throw tooMuch();
        }
    }

    private static Mistake tooMuch() {
        return Mistake.betterPlayed("This arithmetic on curves needs too fine a grid. Round one of the curves first.");
    }
}
