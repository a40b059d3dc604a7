package org.luckbench.analysis;

import java.util.Arrays;
import java.util.BitSet;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Countdown;
import org.luckbench.probability.Distribution;

/** The rolls from one hit to the next in the long run: the wait for a hit, from where hits leave the memory. */
final class Gaps {
    private final HitChain moves;
    private final BitSet landings = new BitSet();
    private final double[] afterHit;
    private double rate;

    Gaps(HitChain moves) {
        this.moves = moves;
        Chain chain = moves.chain();
        afterHit = new double[chain.size()];
        for (int state = 0; state < chain.size(); state++) {
            for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                if (chain.recurs(state) && moves.isPossible(move, true)) {
                    landings.set(chain.target(move));
                    afterHit[chain.target(move)] += chain.share(state) * moves.chance(move, true);
                    rate += chain.share(state) * moves.chance(move, true);
                }
            }
        }
    }

    boolean everHits() {
        return !landings.isEmpty();
    }

    double rate() {
        return Math.min(1, rate);
    }

    /** They are if every hit leaves the memory the same. */
    boolean areIndependent() {
        return landings.cardinality() == 1 && !moves.chain().earlyLuckDecides();
    }

    Distribution distribution() {
        Countdown.refuseRarerThanTheLimit(1 / rate);
        return NextHit.from(
                moves,
                landings,
                Arrays.stream(afterHit).map(flow -> flow / rate).toArray(),
                Long.MAX_VALUE,
                moves.chain().cut());
    }
}
