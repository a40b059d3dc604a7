package org.luckbench.mechanic;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** The rolls until several waits are all over, where each roll goes to just one of them, by chance. */
final class SharedRolls {
    private static final double CUT = 1e-15;
    private static final double NEGLIGIBLE = 1e-24;

    /** The chance of being over with exactly, by, and not by each number of its own rolls. */
    private static final class Ends {
        private final double[] at;
        private final double[] by;
        private final double[] after;

        Ends(double[] at) {
            this.at = at;
            by = at.clone();
            for (int rolls = 1; rolls < at.length; rolls++) {
                by[rolls] += by[rolls - 1];
            }
            after = new double[at.length];
            for (int rolls = at.length - 2; rolls >= 0; rolls--) {
                after[rolls] = after[rolls + 1] + at[rolls + 1];
            }
        }

        double at(int rolls) {
            return rolls < at.length ? at[rolls] : 0;
        }

        double by(int rolls) {
            return by[Math.min(rolls, by.length - 1)];
        }

        double after(int rolls) {
            return rolls < after.length ? after[rolls] : 0;
        }
    }

    private Ends joined = new Ends(new double[] {1});
    private double share;
    private int fewest;
    private double cut;
    private double moves;

    /** The {@code spare} share of the rolls goes to no wait. */
    SharedRolls(double spare) {
        share = spare;
    }

    /** Adds a wait, counted in its own rolls, that gets this share of all rolls. */
    void join(Distribution wait, double itsShare) {
        double[] chances = new double[(int) wait.value(wait.size() - 1).toDouble() + 1];
        for (int i = 0; i < wait.size(); i++) {
            chances[(int) wait.value(i).toDouble()] = wait.chance(i);
        }
        joined = share == 0 ? new Ends(chances) : both(new Ends(chances), itsShare / (share + itsShare));
        share += itsShare;
        fewest += (int) wait.value(0).toDouble();
        cut += wait.cut();
    }

    /** {@code split[k]} is the chance that k of the rolls so far have gone to the new wait. The last roll ends one wait, with the other over. */
    private Ends both(Ends added, double toAdded) {
        DoubleStream.Builder ends = DoubleStream.builder().add(0);
        double[] split = {1};
        int low = 0;
        int high = 0;
        for (int rolls = 0; ; rolls++) {
            Work.stopIfCancelled();
            double ending = 0;
            double waiting = 0;
            for (int k = low; k <= high; k++) {
                ending += split[k]
                        * (toAdded * added.at(k + 1) * joined.by(rolls - k)
                                + (1 - toAdded) * added.by(k) * joined.at(rolls - k + 1));
                waiting += split[k] * (added.after(k) + added.by(k) * joined.after(rolls - k));
            }
            if (waiting <= Tails.cut(CUT)) {
                cut += waiting;
                return new Ends(ends.build().toArray());
            }
            ends.add(ending);
            moves += high - low + 1;
            if (moves > Countdown.MOST_MOVES / 2 || rolls >= Limit.OUTCOMES.most()) {
                throw Countdown.tooLong();
            }
            split = ++high < split.length ? split : Arrays.copyOf(split, 2 * high);
            split[high] = 0;
            for (int k = high; k > low; k--) {
                split[k] = (1 - toAdded) * split[k] + toAdded * split[k - 1];
            }
            split[low] *= 1 - toAdded;
            for (double faint = Tails.cut(NEGLIGIBLE); split[low] < faint || split[high] < faint; ) {
                low += split[low] < faint ? 1 : 0;
                high -= split[high] < faint ? 1 : 0;
            }
        }
    }

    Mixture rolls() {
        Mixture rolls = new Mixture();
        for (int count = fewest; count < joined.at.length; count++) {
            rolls.add(Value.of(count), joined.at(count));
        }
        return rolls.cutting(Math.max(Double.MIN_NORMAL, cut)).reaching(Bounds.NONE.with(Double.POSITIVE_INFINITY));
    }
}
