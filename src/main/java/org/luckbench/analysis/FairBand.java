package org.luckbench.analysis;

import org.luckbench.probability.Bounds;

/** Where a share lands in at least 19 of 20 fair samples. Only right for independent rolls. */
public final class FairBand {
    private static final double TAIL = 0.025;
    private static final double BELL_TAIL_POINT = 1.959963984540054;

    /** Above this variance the bell is as good as the binomial to the eye, and far quicker. */
    private static final double BELL_VARIANCE = 200;

    private FairBand() {}

    public static Bounds around(double chance, long count) {
        if (chance > 0.5) {
            Bounds other = around(Math.max(0, 1 - chance), count);
            return new Bounds(1 - other.high(), 1 - other.low());
        }
        double n = (double) count;
        double variance = n * chance * (1 - chance);
        if (variance > BELL_VARIANCE) {
            double reach = BELL_TAIL_POINT * Math.sqrt(variance) + 0.5;
            return new Bounds(chance - reach / n, chance + reach / n);
        }
        // Counts may pass the int that the library's binomial takes, so its few terms are summed here.
        double term = Math.exp(n * Math.log1p(-chance));
        double total = term;
        int low = 0;
        int high = 0;
        while (total < 1 - TAIL && high < count) {
            low += total <= TAIL ? 1 : 0;
            term *= (n - high) / (high + 1) * chance / (1 - chance);
            total += term;
            high++;
        }
        return new Bounds(low / n, high / n);
    }
}
