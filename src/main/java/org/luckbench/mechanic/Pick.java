package org.luckbench.mechanic;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.probability.Ways;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** One of the items, chosen by weight. Only the chosen item is rolled. */
public record Pick(Span span, List<Mechanic> items, List<Mechanic> weights) implements Mechanic {
    @Override
    public List<Mechanic> parts() {
        return Stream.concat(weights.stream(), items.stream()).toList();
    }

    /** The distribution of the chosen item's index. */
    Distribution choice(List<Value> amounts) {
        double total = runningTotals(amounts)[amounts.size() - 1];
        Mixture result = new Mixture();
        for (int i = 0; i < amounts.size(); i++) {
            if (amounts.get(i).isTrue()) {
                result.add(Value.of(i), amounts.get(i).toDouble() / total);
            }
        }
        boolean whole = amounts.stream().allMatch(Value.Whole.class::isInstance);
        return result.chosenIn(whole ? (long) total : Ways.UNKNOWN).build();
    }

    /** Rolls the chosen item's index. */
    Play chooser(List<Value> amounts, Luck luck) {
        double[] totals = runningTotals(amounts);
        return new Play.Wholes(() -> indexAt(totals, luck), totals.length);
    }

    /** The first index whose running total reaches a spot that is drawn below the last. */
    static int indexAt(double[] totals, Luck luck) {
        double spot = luck.unit() * totals[totals.length - 1];
        int low = 0;
        int high = totals.length - 1;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (totals[middle] >= spot) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    private double[] runningTotals(List<Value> amounts) {
        double[] totals = new double[amounts.size()];
        double total = 0;
        for (int i = 0; i < totals.length; i++) {
            total += Require.notNegative(amounts.get(i), "A weight", weights.get(i));
            totals[i] = Value.finite(total);
        }
        if (total == 0) {
            throw new Mistake("Every weight is zero, so nothing can be picked.");
        }
        return totals;
    }
}
