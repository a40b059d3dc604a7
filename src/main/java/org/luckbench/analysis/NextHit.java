package org.luckbench.analysis;

import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Countdown;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** The number of rolls until the next hit, found by following the misses. */
final class NextHit {
    private static final double LARGEST_CUT = 1e-12;

    /** A tail that may end is followed for this many rolls, however unlikely it has become. */
    private static final long WHOLE_TAIL = 10_000;

    /** A memory that never stops growing is listed no further ahead than this. */
    private static final int FURTHEST_HORIZON = 60_000;

    /** How far ahead a hard limit is looked for, in a built-in memory and in a state that may count up for ever. */
    private static final int FAR_LIMIT = 50_000;

    private static final int FAR_OWN_LIMIT = 2_000;

    private NextHit() {}

    /** From a fresh start. Looks only as many rolls ahead as the wait needs, so the rule needs no long run. */
    static Distribution first(IntFunction<HitChain> upTo, int firstHorizon, boolean hasOwnState, Condition hit) {
        BitSet start = BitSet.valueOf(new long[] {1});
        for (int rolls = firstHorizon; ; rolls *= 4) {
            HitChain moves = upTo.apply(rolls);
            boolean whole = moves.chain().isWhole();
            if (whole && mayNeverHit(moves)) {
                throw new Mistake("Some players never get a hit (" + hit.inWords()
                        + "), so the wait for the first has no end. For the chance of one within so many"
                        + " rolls, ask for the hits in a session.");
            }
            Distribution wait = from(moves, start, freshIn(moves), whole ? Long.MAX_VALUE : rolls, 0);
            if (wait.cut() <= LARGEST_CUT) {
                return whole
                        ? wait
                        : wholeBeyond(moves, upTo, rolls, hasOwnState ? FAR_OWN_LIMIT : FAR_LIMIT)
                                .filter(all -> !mayNeverHit(all))
                                .map(all -> from(all, start, freshIn(all), Long.MAX_VALUE, 0))
                                .orElse(wait);
            }
            if (whole || rolls > FURTHEST_HORIZON) {
                throw new Mistake(
                        "The first hit (" + hit.inWords() + ") cannot be charted: some players wait longer than "
                                + (whole
                                        ? "can be worked out."
                                        : "the " + Numerals.grouped(rolls) + " rolls for which a memory is followed.")
                                + (hasOwnState && !whole ? " If a state only counts up, cap it with min( )." : ""));
            }
        }
    }

    private static double[] freshIn(HitChain moves) {
        double[] fresh = new double[moves.chain().size()];
        fresh[0] = 1;
        return fresh;
    }

    /** A hard pity may lie far past where the wait has become negligible. Only a memory that grows by a state a roll is cheap to follow there. */
    private static Optional<HitChain> wholeBeyond(
            HitChain listed, IntFunction<HitChain> upTo, int rolls, int furthest) {
        try {
            return rolls < furthest && listed.chain().size() <= 2 * rolls
                    ? Optional.of(upTo.apply(furthest))
                            .filter(all -> all.chain().isWhole())
                    : Optional.empty();
        } catch (Mistake inStatesThatHardlyAnyoneReaches) {
            return Optional.empty();
        }
    }

    private static boolean mayNeverHit(HitChain moves) {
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

    /** {@code start} holds the chance of starting in each of the {@code starts}. */
    static Distribution from(HitChain moves, BitSet starts, double[] start, long mostRolls, double alreadyCut) {
        Chain chain = moves.chain();
        double longest = chain.isWhole()
                ? chain.longestRun(starts, move -> moves.isPossible(move, false)) + 1
                : Double.POSITIVE_INFINITY;
        boolean mayEnd = Double.isFinite(longest) || (!chain.isWhole() && alreadyCut == 0);
        return Countdown.toHit(
                        chain,
                        move -> moves.chance(move, true),
                        move -> moves.chance(move, false),
                        move -> moves.isPossible(move, false),
                        starts,
                        start)
                .rolls(longest, mayEnd ? WHOLE_TAIL : 0, mostRolls)
                .cutting(alreadyCut)
                .reaching(chain.isWhole() || alreadyCut > 0 ? Bounds.NONE.with(longest) : Bounds.NONE)
                .by(moves.method())
                .build();
    }
}
