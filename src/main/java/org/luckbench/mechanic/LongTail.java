package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.hipparchus.linear.MatrixUtils;
import org.hipparchus.linear.RealMatrix;
import org.luckbench.chain.Graph;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Ranges;
import org.luckbench.probability.Spline;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/**
 * The rest of a {@link Countdown} that has too many rolls to list. Once the players who are still waiting stand in fixed
 * proportions, it is a plain wait for a rare hit, and exact. Failing that, a small graph is crossed in growing leaps.
 */
final class LongTail {
    static final int MOST_POSITIONS_TO_LEAP = 200;

    private static final long FIRST_LOOK = 32;
    private static final long FIRST_LEAP = 16_384;

    /** A leap is at most this share of the rolls before it, which keeps the error below 1e-5. */
    private static final int LEAPS_IN_A_DOUBLING = 1024;

    private final Graph graph;
    private final double cut;
    private double[] earlier = new double[0];
    private int looksAlike;

    LongTail(Graph graph, double cut) {
        this.graph = graph;
        this.cut = cut;
    }

    /** The wait of those who are {@code here} after so many rolls, if it is to be given in ranges from now on. */
    Optional<Distribution> after(long rolls, double[] here, double waiting) {
        boolean single = graph.size() == Countdown.FIRST + 1;
        if (single ? rolls > 0 : !isTimeToLook(rolls)) {
            return Optional.empty();
        }
        double[] shares = Arrays.stream(here).map(chance -> chance / waiting).toArray();
        if (single || hasSettled(shares)) {
            return steady(rolls, shares, waiting);
        }
        return rolls == FIRST_LEAP && graph.size() <= Countdown.FIRST + MOST_POSITIONS_TO_LEAP
                ? leaping(shares, waiting)
                : Optional.empty();
    }

    /** Looks come in pairs: the long gap shows slow change, and the short one a cycle that the long one could hide. */
    private static boolean isTimeToLook(long rolls) {
        return rolls >= FIRST_LOOK && Long.bitCount(rolls & ~1L) == 1;
    }

    private boolean hasSettled(double[] shares) {
        double[] before = earlier;
        boolean alike = before.length > 0
                && IntStream.range(0, shares.length)
                        .allMatch(i -> Math.abs(shares[i] - before[i]) <= 1e-12 * shares[i] + 1e-22);
        looksAlike = alike ? looksAlike + 1 : 0;
        earlier = shares;
        return looksAlike >= 2;
    }

    private Optional<Distribution> steady(long rolls, double[] shares, double waiting) {
        double chance = flowTo(Countdown.DONE, shares);
        double rest = StrictMath.log(cut / waiting) / StrictMath.log1p(-chance);
        if ((double) rolls + rest <= (double) Limit.OUTCOMES.most()
                || flowTo(Countdown.UNLISTED, shares) > cut * chance) {
            return Optional.empty();
        }
        Countdown.refuseRarerThanTheLimit(1 / chance);
        return Optional.of(Ranges.geometric(rolls + 1, chance));
    }

    private double flowTo(int end, double[] shares) {
        double flow = 0;
        for (int position = Countdown.FIRST; position < graph.size(); position++) {
            for (int move = graph.first()[position]; move < graph.first()[position + 1]; move++) {
                flow += graph.target()[move] == end ? shares[position] * graph.chance()[move] : 0;
            }
        }
        return Math.min(1, flow);
    }

    private Optional<Distribution> leaping(double[] start, double waiting) {
        RealMatrix leap = oneRoll();
        List<Spline.Cell> cells = new ArrayList<>();
        double[] shares = start;
        double rolls = FIRST_LEAP;
        double stride = 1;
        double left = 1;
        double unlisted = 0;
        while (left * waiting > cut) {
            Work.stopIfCancelled();
            for (; 2 * stride * LEAPS_IN_A_DOUBLING <= rolls; stride *= 2) {
                leap = leap.multiply(leap);
            }
            shares = leap.preMultiply(shares);
            cells.add(Spline.Cell.holding(rolls + 0.5, rolls + stride + 0.5, shares[Countdown.DONE]));
            unlisted += shares[Countdown.UNLISTED];
            Arrays.fill(shares, 0, Countdown.FIRST, 0);
            left = Arrays.stream(shares).sum();
            rolls += stride;
            Countdown.refuseRarerThanTheLimit(rolls * left);
        }
        if (rolls <= (double) Limit.OUTCOMES.most() || unlisted > cut) {
            return Optional.empty();
        }
        return Optional.of(
                new Mixture().add(Ranges.endless(cells), 1).cutting(left).build());
    }

    /** The two ends keep what reaches them, so that a power of this tells how many finish within a leap. */
    private RealMatrix oneRoll() {
        RealMatrix moves = MatrixUtils.createRealMatrix(graph.size(), graph.size());
        moves.setEntry(Countdown.DONE, Countdown.DONE, 1);
        moves.setEntry(Countdown.UNLISTED, Countdown.UNLISTED, 1);
        for (int position = Countdown.FIRST; position < graph.size(); position++) {
            for (int move = graph.first()[position]; move < graph.first()[position + 1]; move++) {
                moves.addToEntry(position, graph.target()[move], graph.chance()[move]);
            }
        }
        return moves;
    }
}
