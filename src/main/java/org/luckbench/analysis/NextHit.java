package org.luckbench.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.function.IntFunction;
import org.luckbench.mechanic.Chain;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The number of rolls until the next hit, found by following the misses. */
final class NextHit {
    /** An endless tail is cut here, far enough out that it does not show in the mean either. */
    private static final double CUT = 1e-15;

    private static final double LARGEST_CUT = 1e-12;

    /** A tail that does end is followed to its end if that takes no more moves than this. */
    private static final double MOVES_FOR_A_WHOLE_TAIL = 2e7;

    private NextHit() {}

    /** From a fresh start. Looks only as many rolls ahead as the wait needs, so the rule needs no long run. */
    static Distribution first(IntFunction<Moves> upTo, int firstHorizon, Condition hit) {
        BitSet start = BitSet.valueOf(new long[] {1});
        for (int rolls = firstHorizon; ; rolls *= 4) {
            Moves moves = upTo.apply(rolls);
            boolean whole = moves.chain().isWhole();
            if (whole && mayNeverHit(moves)) {
                throw new Mistake(
                        "Some players never get a hit (" + hit.inWords() + "), so the wait for the first has no end.");
            }
            double[] fresh = new double[moves.chain().size()];
            fresh[0] = 1;
            Distribution wait = from(moves, start, fresh, whole ? Limit.OUTCOMES.most() : rolls, 0);
            if (wait.cut() <= LARGEST_CUT) {
                return wait;
            }
            if (whole || rolls > 2 * Limit.GAP.most()) {
                throw new Mistake("The first hit (" + hit.inWords()
                        + ") is too slow in coming to be charted, if it comes at all.");
            }
        }
    }

    private static boolean mayNeverHit(Moves moves) {
        Chain chain = moves.chain();
        BitSet hopeful = chain.leadingTo(move -> moves.isPossible(move, true));
        BitSet reached = BitSet.valueOf(new long[] {1});
        for (Deque<Integer> pending = new ArrayDeque<>(List.of(0)); !pending.isEmpty(); ) {
            int state = pending.pop();
            for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                if (moves.isPossible(move, false) && !reached.get(chain.target(move))) {
                    reached.set(chain.target(move));
                    pending.push(chain.target(move));
                }
            }
        }
        reached.andNot(hopeful);
        return !reached.isEmpty();
    }

    /** {@code here} holds the chance of starting in each of the {@code starts}, and is used up. */
    static Distribution from(Moves moves, BitSet starts, double[] here, long mostRolls, double alreadyCut) {
        Chain chain = moves.chain();
        double longest = chain.isWhole()
                ? chain.longestRun(starts, move -> moves.isPossible(move, false)) + 1
                : Double.POSITIVE_INFINITY;
        boolean mayEnd = Double.isFinite(longest) || (!chain.isWhole() && alreadyCut == 0);
        Mixture waits = new Mixture().by(moves.method());
        double[] next = new double[here.length];
        int[] occupied = Arrays.copyOf(starts.stream().toArray(), here.length);
        int[] entered = new int[here.length];
        int count = starts.cardinality();
        double waiting = 1;
        double made = 0;
        for (long roll = 1;
                count > 0
                        && roll <= mostRolls
                        && (waiting > CUT || (mayEnd && made < MOVES_FOR_A_WHOLE_TAIL && roll < 10_000));
                roll++) {
            Work.stopIfCancelled();
            double ending = 0;
            int nextCount = 0;
            waiting = 0;
            for (int i = 0; i < count; i++) {
                int state = occupied[i];
                for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                    ending += here[state] * moves.chance(move, true);
                    double onward = here[state] * moves.chance(move, false);
                    if (onward > 0 && next[chain.target(move)] == 0) {
                        entered[nextCount++] = chain.target(move);
                    }
                    next[chain.target(move)] += onward;
                    waiting += onward;
                    made++;
                }
                here[state] = 0;
            }
            if (ending > 0) {
                waits.add(Value.of(roll), ending);
            }
            Limit.ARITHMETIC.check(10 * made);
            for (count = 0; count < nextCount; count++) {
                occupied[count] = entered[count];
                here[entered[count]] = next[entered[count]];
                next[entered[count]] = 0;
            }
        }
        boolean ended = count == 0 && alreadyCut == 0 && !chain.isWhole();
        return waits.cutting(waiting + alreadyCut)
                .reaching(ended ? Bounds.NONE : Bounds.NONE.with(longest))
                .build();
    }
}
