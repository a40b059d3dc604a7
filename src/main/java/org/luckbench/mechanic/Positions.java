package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.luckbench.chain.Graph;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * Lists, breadth first, where a player can stand on the way to a goal. Nothing beyond the goal is ever looked at, so a
 * rule need make no sense there.
 */
final class Positions<P> {
    /** Says where one roll can lead from a position. */
    interface Rolling<P> {
        void from(P position, Positions<P> leads);
    }

    /** Positions that may have no end are tried at this many, which often holds all but a negligible share of players. */
    private static final int EARLY_STOP = 20_000;

    private static final int LATE_STOP = 200_000;
    private static final double MOVES_AT_THE_EARLY_STOP = 2e8;
    private static final int MOVES_IN_A_POSITION = 6;

    private final Rolling<P> rolling;
    private final Supplier<Mistake> neverFinishes;
    private final List<P> positions = new ArrayList<>();
    private final Map<P, Integer> numbers = new HashMap<>();
    private final Graph.Builder graph = Countdown.withEnds();
    private Method method = Method.EXACT;
    private boolean mayHaveNoEnd;
    private boolean rounded;
    private int listed;
    private int depth = 1;
    private int endOfDepth = 1;
    private double shortest = Double.NaN;
    private double finishing;
    private boolean canFinish;
    private long moves;

    private Positions(P start, Rolling<P> rolling, Supplier<Mistake> neverFinishes) {
        this.rolling = rolling;
        this.neverFinishes = neverFinishes;
        number(start);
    }

    /** The number of rolls from the start to the goal. */
    static <P> Distribution rollsFrom(P start, Rolling<P> rolling, Supplier<Mistake> neverFinishes) {
        Positions<P> positions = new Positions<>(start, rolling, neverFinishes);
        positions.list(EARLY_STOP, Limit.POSITIONS.most());
        if (!positions.mayHaveNoEnd && positions.areInAThinLine()) {
            positions.list(LATE_STOP, Limit.POSITIONS.most());
        }
        if (!positions.areAllListed() && (positions.mayHaveNoEnd || positions.areInAThinLine())) {
            try {
                return positions.countDown(MOVES_AT_THE_EARLY_STOP);
            } catch (Mistake mistake) {
                if (!mistake.isPastLimit()) {
                    throw mistake;
                }
            }
        }
        // Where they may have no end, those beyond the limit may not matter; where they have one, they all do.
        positions.list(
                positions.mayHaveNoEnd ? Limit.STATES.most() : Long.MAX_VALUE,
                MOVES_IN_A_POSITION * Limit.POSITIONS.most());
        return positions.countDown(Countdown.MOST_MOVES);
    }

    void to(P position, double chance) {
        graph.add(number(position), chance);
        if (++moves > MOVES_IN_A_POSITION * Limit.POSITIONS.most() && !mayHaveNoEnd) {
            throw Limit.POSITIONS.refusal();
        }
    }

    void done(double chance) {
        finishing += chance;
        canFinish = true;
    }

    void by(Method part) {
        method = method.and(part);
    }

    /** A chance that creeps towards certainty gets there when it is rounded, which is no worst case. */
    void endOnlyByRounding() {
        rounded = true;
    }

    void mayHaveNoEnd() {
        mayHaveNoEnd = true;
    }

    private int number(P position) {
        Integer known = numbers.putIfAbsent(position, positions.size());
        if (known == null) {
            positions.add(position);
            Limit.POSITIONS.check(positions.size());
        }
        return Countdown.FIRST + (known == null ? positions.size() - 1 : known);
    }

    /** As those of a slowly rising chance are, few of which any player reaches. */
    private boolean areInAThinLine() {
        return listed <= 4L * depth;
    }

    private boolean areAllListed() {
        return listed == positions.size();
    }

    private void list(long most, long mostMoves) {
        while (!areAllListed() && listed < most && moves <= mostMoves) {
            Work.stopIfCancelled();
            finishing = 0;
            canFinish = false;
            rolling.from(positions.get(listed++), this);
            if (canFinish) {
                graph.add(Countdown.DONE, finishing);
                shortest = Double.isNaN(shortest) ? depth : shortest;
            }
            graph.nextState();
            if (listed == endOfDepth) {
                depth++;
                endOfDepth = positions.size();
            }
        }
    }

    private Distribution countDown(double mostMoves) {
        Graph built = graph.build();
        int[] target = built.target();
        Arrays.setAll(target, move -> target[move] < built.size() ? target[move] : Countdown.UNLISTED);
        if (built.leadingTo(move -> target[move] < Countdown.FIRST).cardinality() < listed) {
            throw neverFinishes.get();
        }
        BitSet starts = new BitSet();
        starts.set(Countdown.FIRST);
        double[] start = new double[built.size()];
        start[Countdown.FIRST] = 1;
        double longest = areAllListed() && !rounded ? built.longestRun(starts, _ -> true) : Double.POSITIVE_INFINITY;
        return new Countdown(built, starts, start, mostMoves)
                .rolls(longest, Double.isInfinite(longest) ? 0 : Long.MAX_VALUE, Long.MAX_VALUE)
                .reaching(Bounds.NONE.with(shortest))
                .by(method)
                .build();
    }
}
