package org.luckbench.cli;

import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;

/** One series as it is reported. */
record Row(String name, Distribution distribution, double mean, double sd, Bounds bounds, String remark) {
    static Row computed(String name, Distribution distribution) {
        return new Row(
                name,
                distribution,
                Statistics.mean(distribution),
                Statistics.sd(distribution),
                distribution.bounds(),
                "");
    }
}
