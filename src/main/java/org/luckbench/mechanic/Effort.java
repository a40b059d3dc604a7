package org.luckbench.mechanic;

import java.util.function.Supplier;
import org.apache.commons.numbers.fraction.BigFraction;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Measures a player's work, the same on every machine, and ends a roll that would take minutes. A step is a few nanoseconds. */
final class Effort {
    private static final int STEPS_IN_A_ROLL = 4;
    private static final int STEPS_IN_A_POOL = 100;
    private static final int STEPS_IN_A_PILE = 8;
    private static final int STEPS_IN_A_FRACTION = 150;
    private static final int STEPS_IN_A_BIT = 6;

    /** An estimate needs thousands of results, so it gives up on one this much sooner. */
    private static final int IMPATIENCE = 16;

    private final Luck luck;
    private final long mostForJourneys;
    private long steps;
    private long rounds;
    private long stepsBefore;
    private long luckBefore;
    private long roundsBefore;

    Effort(Luck luck, boolean estimating) {
        this.luck = luck;
        mostForJourneys = Limit.PLAYED.most() / (estimating ? IMPATIENCE : 1);
    }

    long spent() {
        return Math.max(steps, STEPS_IN_A_ROLL * luck.used());
    }

    long rounds() {
        return rounds;
    }

    void startResult() {
        stepsBefore = steps;
        luckBefore = luck.used();
        roundsBefore = rounds;
    }

    /** Whole numbers are worked out in passing; a fraction takes as long as a short round, or longer if it is long. */
    Play counting(Play arithmetic) {
        if (!(arithmetic instanceof Play.Values(Supplier<Value> next))) {
            return arithmetic;
        }
        return new Play.Values(() -> {
            Value result = next.get();
            if (result instanceof Value.Fraction(BigFraction exact, double _)) {
                steps += exact.getDenominator().bitLength() < Long.SIZE
                        ? STEPS_IN_A_FRACTION / 3
                        : stepsOver(result) / 3;
            }
            return result;
        });
    }

    /** One roll of an until or a collect. */
    void turn() {
        rounds++;
        steps += STEPS_IN_A_ROLL;
        Limit.PLAYED.check((double) (steps - stepsBefore));
    }

    /** A round of so many parts, from these states. */
    void round(Loop loop, int parts, Value[] states) {
        Work.stopIfCancelled();
        steps += parts;
        for (Value state : states) {
            steps += state instanceof Value.Whole ? 0 : stepsOver(state);
        }
        if (steps - stepsBefore > mostForJourneys || STEPS_IN_A_ROLL * (luck.used() - luckBefore) > mostForJourneys) {
            throw new Mistake(
                    "This journey is too long to play: a player was still on it after "
                            + Numerals.grouped(rounds - roundsBefore)
                            + " rounds. If it is sure to end, choose a nearer goal; if it may never end, add a round"
                            + " at which players give up.",
                    loop.condition().span());
        }
        rounds++;
    }

    /** What a round costs more for working on this state. */
    static long stepsOver(Value state) {
        if (state instanceof Value.Fraction(BigFraction exact, double _)) {
            long bits = Math.max(
                    exact.getNumerator().bitLength(), exact.getDenominator().bitLength());
            return STEPS_IN_A_FRACTION + bits * (STEPS_IN_A_BIT + bits / 64);
        }
        return state instanceof Heap pool
                ? STEPS_IN_A_POOL + (long) STEPS_IN_A_PILE * pool.piles().size()
                : 0;
    }
}
