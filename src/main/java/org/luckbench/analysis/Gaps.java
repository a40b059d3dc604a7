package org.luckbench.analysis;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Chain;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The rolls from one hit to the next: starts where hits leave the memory, and follows the misses. */
final class Gaps {
    /** An endless tail is cut here, far enough out that it does not show in the mean either. */
    private static final double CUT = 1e-15;

    /** A tail that does end is followed to its end if that takes no more moves than this. */
    private static final double MOVES_FOR_A_WHOLE_TAIL = 2e7;

    private final Chain chain;
    private final double[] hit;
    private final double[] miss;
    private final BitSet canMiss = new BitSet();
    private final BitSet landings = new BitSet();
    private final double[] afterHit;
    private double rate;
    private Method method = Method.EXACT;

    Gaps(Chain chain) {
        this.chain = chain;
        hit = new double[chain.firstMove(chain.size())];
        miss = new double[hit.length];
        afterHit = new double[chain.size()];
        for (int state = 0; state < chain.size(); state++) {
            for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                Distribution result = chain.outcome(move);
                // A tail cut from the outcomes must not leak away again on every roll of a long gap.
                double listed = result.exactly(0) + result.exactly(1);
                hit[move] = listed > 0 ? chain.chance(move) * result.exactly(1) / listed : 0;
                miss[move] = listed > 0 ? chain.chance(move) * result.exactly(0) / listed : 0;
                canMiss.set(move, result.bounds().low() == 0);
                method = method.and(result.method());
                if (chain.recurs(state) && result.bounds().high() == 1) {
                    landings.set(chain.target(move));
                    afterHit[chain.target(move)] += chain.share(state) * hit[move];
                    rate += chain.share(state) * hit[move];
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
        return landings.cardinality() == 1 && !chain.earlyLuckDecides();
    }

    Distribution distribution() {
        Limit.GAP.check(1 / rate);
        double longest = chain.cut() > 0 ? Double.POSITIVE_INFINITY : longest();
        Mixture gaps = new Mixture().by(method);
        double[] here = Arrays.stream(afterHit).map(flow -> flow / rate).toArray();
        double[] next = new double[here.length];
        int[] occupied = Arrays.copyOf(landings.stream().toArray(), here.length);
        int[] entered = new int[here.length];
        int count = landings.cardinality();
        double waiting = 1;
        double moves = 0;
        for (long gap = 1;
                count > 0
                        && (waiting > CUT
                                || (Double.isFinite(longest) && moves < MOVES_FOR_A_WHOLE_TAIL && gap < 10_000));
                gap++) {
            Work.stopIfCancelled();
            double ending = 0;
            int nextCount = 0;
            waiting = 0;
            for (int i = 0; i < count; i++) {
                int state = occupied[i];
                for (int move = chain.firstMove(state); move < chain.firstMove(state + 1); move++) {
                    ending += here[state] * hit[move];
                    double onward = here[state] * miss[move];
                    if (onward > 0 && next[chain.target(move)] == 0) {
                        entered[nextCount++] = chain.target(move);
                    }
                    next[chain.target(move)] += onward;
                    waiting += onward;
                    moves++;
                }
                here[state] = 0;
            }
            if (ending > 0) {
                gaps.add(Value.of(gap), ending);
            }
            if (moves > (double) Limit.ARITHMETIC.most() / 10) {
                throw Mistake.pastLimit("These gaps are too long to work out. Choose an easier hit, or a smaller bag.");
            }
            for (count = 0; count < nextCount; count++) {
                occupied[count] = entered[count];
                here[entered[count]] = next[entered[count]];
                next[entered[count]] = 0;
            }
        }
        return gaps.cutting(waiting + chain.cut())
                .reaching(Bounds.NONE.with(longest))
                .build();
    }

    /** The longest way through misses to a hit; infinite if misses can go round in a circle. */
    private double longest() {
        int[] unvisitedWaysIn = new int[chain.size()];
        Deque<Integer> pending = landings.stream().boxed().collect(Collectors.toCollection(ArrayDeque::new));
        BitSet reached = (BitSet) landings.clone();
        while (!pending.isEmpty()) {
            missesFrom(pending.pop()).forEach(to -> {
                unvisitedWaysIn[to]++;
                if (!reached.get(to)) {
                    reached.set(to);
                    pending.push(to);
                }
            });
        }
        int[] missesBefore = new int[chain.size()];
        reached.stream().filter(state -> unvisitedWaysIn[state] == 0).forEach(pending::push);
        int most = 0;
        while (!pending.isEmpty()) {
            int state = pending.pop();
            reached.clear(state);
            most = Math.max(most, missesBefore[state]);
            missesFrom(state).forEach(to -> {
                missesBefore[to] = Math.max(missesBefore[to], missesBefore[state] + 1);
                if (--unvisitedWaysIn[to] == 0) {
                    pending.push(to);
                }
            });
        }
        return reached.isEmpty() ? most + 1 : Double.POSITIVE_INFINITY;
    }

    private IntStream missesFrom(int state) {
        return IntStream.range(chain.firstMove(state), chain.firstMove(state + 1))
                .filter(canMiss::get)
                .map(chain::target);
    }
}
