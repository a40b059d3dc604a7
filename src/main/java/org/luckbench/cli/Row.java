package org.luckbench.cli;

import org.luckbench.analysis.Answer;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;

/** One series as it is reported. {@code margin} is that of a simulated {@link Answer}, else 0. */
record Row(
        String name, Distribution distribution, double mean, double sd, Bounds bounds, String method, double margin) {
    static Row of(String name, Answer answer) {
        Distribution distribution = answer.distribution();
        return new Row(
                name,
                distribution,
                Statistics.mean(distribution),
                Statistics.sd(distribution),
                distribution.bounds(),
                answer.methodInWords(),
                answer.margin());
    }
}
