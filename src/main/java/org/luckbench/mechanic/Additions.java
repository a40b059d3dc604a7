package org.luckbench.mechanic;

import org.luckbench.probability.Distribution;
import org.luckbench.source.Haste;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Counts the work of long distributions that are worked out case by case, and refuses as soon as it must pass the limit. */
final class Additions {
    private static final double IN_A_SECOND = 2e7;

    /** Sums of whole numbers are convolved in arrays, so a roll's further outcomes add little. */
    private static final int COSTLY_OUTCOMES = 3;

    private static final double OUTCOMES_IN_A_STEP = 100;

    private static final int MANY_OUTCOMES = 100;
    private static final double STEPS_IN_AN_OUTCOME = 3;

    private double done;
    private double inThisRoll;

    void add(Distribution total, Distribution roll) {
        inThisRoll +=
                (double) total.size() * (Math.min(roll.size(), COSTLY_OUTCOMES) + roll.size() / OUTCOMES_IN_A_STEP);
    }

    void mix(Distribution total) {
        inThisRoll += total.size();
    }

    /** One of the many cases of a roll whose arguments are rolled too, as in {@code binomial(geometric(0.1%), 1%)}. */
    Distribution mixing(Distribution oneCase) {
        done += oneCase.size() < MANY_OUTCOMES ? 0 : STEPS_IN_AN_OUTCOME * oneCase.size();
        check(done);
        return oneCase;
    }

    /** Ends a roll. Totals only widen, so each later one costs as much at least. */
    void stillToRoll(int rolls) {
        done += inThisRoll;
        double least = done + inThisRoll * rolls;
        inThisRoll = 0;
        check(least);
    }

    private static void check(double least) {
        if (least > (double) Limit.TOTALS.most()) {
            throw Mistake.betterPlayed(Limit.TOTALS.refusal().getMessage());
        }
        if (least > IN_A_SECOND) {
            Haste.putOffIfPressed();
        }
    }
}
