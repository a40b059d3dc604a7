package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The latest tries at a formula's first rejection-sampled curve, kept so that they can be drawn. */
public final class Darts {
    public record Point(double x, double y) {}

    /** {@code thrown} and {@code landed} count all tries; the lists hold only the latest. */
    public record Picture(
            List<Point> outline,
            double ceiling,
            List<Point> accepted,
            List<Point> rejected,
            long thrown,
            long landed) {}

    public static final int KEPT = 2048;
    private static final int OUTLINE_STEPS = 240;

    private final double[] xs = new double[KEPT];
    private final double[] ys = new double[KEPT];
    private final boolean[] beneath = new boolean[KEPT];
    private @Nullable Dartboard board;
    private long thrown;
    private long landed;

    Darts() {}

    /** Whether this board is the one that is recorded. */
    boolean watch(Dartboard candidate) {
        if (board != null) {
            return false;
        }
        board = candidate;
        return true;
    }

    void add(double x, double y, boolean accepted) {
        int place = (int) (thrown++ & (KEPT - 1));
        xs[place] = x;
        ys[place] = y;
        beneath[place] = accepted;
        landed += accepted ? 1 : 0;
    }

    void addUnseen(long tries, long accepted) {
        thrown += tries;
        landed += accepted;
    }

    Optional<Picture> picture() {
        Dartboard shown = board;
        if (shown == null) {
            return Optional.empty();
        }
        List<Point> outline = new ArrayList<>();
        for (int i = 0; i <= OUTLINE_STEPS; i++) {
            // Just off the round numbers, where a height such as sin(x)/x may have no value.
            double x = shown.low() + (shown.high() - shown.low()) * (i + 1e-7) / (OUTLINE_STEPS + 3e-7);
            outline.add(new Point(x, Math.max(0, shown.height().applyAsDouble(x))));
        }
        List<Point> accepted = new ArrayList<>();
        List<Point> rejected = new ArrayList<>();
        for (int i = 0; i < Math.min(thrown, KEPT); i++) {
            (beneath[i] ? accepted : rejected).add(new Point(xs[i], ys[i]));
        }
        return Optional.of(new Picture(outline, shown.ceiling(), accepted, rejected, thrown, landed));
    }
}
