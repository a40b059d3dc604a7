package org.luckbench.probability;

import org.apache.commons.numbers.core.Sum;

/** Sums over stretches of non-negative numbers, taken from the nearer end so that small tails stay accurate. */
final class RunningTotals {
    private final double[] terms;
    private final double[] before;
    private final double[] onward;

    RunningTotals(double[] terms) {
        this.terms = terms;
        before = new double[terms.length + 1];
        onward = new double[terms.length + 1];
        Sum upward = Sum.create();
        Sum downward = Sum.create();
        for (int i = 0, j = terms.length - 1; j >= 0; i++, j--) {
            before[i + 1] = upward.add(terms[i]).getAsDouble();
            onward[j] = downward.add(terms[j]).getAsDouble();
        }
    }

    double total() {
        return onward[0];
    }

    /** From index {@code from} up to, not including, {@code to}. */
    double between(int from, int to) {
        if (to - from <= 1) {
            return from < to ? terms[from] : 0;
        }
        return Math.max(0, before[to] <= onward[from] ? before[to] - before[from] : onward[from] - onward[to]);
    }
}
