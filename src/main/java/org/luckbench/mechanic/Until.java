package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Rolls until a running sum reaches a total. */
final class Until {
    private record Position(int state, Value sum) {}

    private Until() {}

    static Distribution rolls(Chain chain, Value total) {
        if (total.toDouble() <= 0) {
            return Distribution.of(Value.zero());
        }
        List<Distribution> outcomes = IntStream.range(0, chain.firstMove(chain.size()))
                .mapToObj(chain::outcome)
                .toList();
        if (outcomes.stream().anyMatch(Distribution::hasCurve)) {
            throw Mistake.pastLimit("A wait for a curve's rolls to add up cannot be computed. Round the curve first.");
        }
        if (outcomes.stream().anyMatch(outcome -> outcome.bounds().low() < 0)
                && (chain.earlyLuckDecides() || !(Statistics.mean(chain.outcomes()) > 1e-9))) {
            throw Countdown.neverFinishes();
        }
        BitSet canGain = chain.leadingTo(move -> chain.outcome(move).bounds().high() > 0);
        BitSet everyState = new BitSet();
        everyState.set(0, chain.size());
        boolean endless = outcomes.stream().anyMatch(outcome -> outcome.bounds().low() < 0)
                || Double.isInfinite(chain.longestRun(
                        everyState, move -> chain.outcome(move).bounds().low() <= 0));
        Method method = outcomes.stream().map(Distribution::method).reduce(Method.EXACT, Method::and);
        return Countdown.of(new Position(0, Value.zero()), endless, method, (position, leads) -> {
            if (!canGain.get(position.state())) {
                throw Countdown.neverFinishes();
            }
            for (int move = chain.firstMove(position.state()); move < chain.firstMove(position.state() + 1); move++) {
                Distribution outcome = chain.outcome(move);
                for (int i = 0; i < outcome.size(); i++) {
                    Value sum = Operator.ADD.apply(position.sum(), outcome.value(i));
                    if (Operator.AT_LEAST.apply(sum, total).isTrue()) {
                        leads.done(chain.chance(move) * outcome.chance(i));
                    } else {
                        leads.to(new Position(chain.target(move), sum), chain.chance(move) * outcome.chance(i));
                    }
                }
            }
        });
    }
}
