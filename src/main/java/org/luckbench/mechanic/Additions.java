package org.luckbench.mechanic;

import org.luckbench.probability.Distribution;
import org.luckbench.source.Haste;
import org.luckbench.source.Limit;

/** Counts the work of totals that are kept apart for each state of a memory, and refuses as soon as it must pass the limit. */
final class Additions {
    private static final double IN_A_SECOND = 2e7;

    /** Sums of whole numbers are convolved in arrays, so a roll's further outcomes add little. */
    private static final int COSTLY_OUTCOMES = 3;

    private static final double OUTCOMES_IN_A_STEP = 100;

    private double done;
    private double inThisRoll;

    void add(Distribution total, Distribution roll) {
        inThisRoll +=
                (double) total.size() * (Math.min(roll.size(), COSTLY_OUTCOMES) + roll.size() / OUTCOMES_IN_A_STEP);
    }

    /** Ends a roll. Totals only widen, so each later one costs as much at least. */
    void stillToRoll(int rolls) {
        done += inThisRoll;
        double least = done + inThisRoll * rolls;
        inThisRoll = 0;
        Limit.TOTALS.check(least);
        if (least > IN_A_SECOND) {
            Haste.putOffIfPressed();
        }
    }
}
