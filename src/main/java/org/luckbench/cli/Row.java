package org.luckbench.cli;

import java.util.Optional;
import java.util.stream.IntStream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Listing;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;

/** One series as it is reported. {@code margin} is that of a simulated {@link Answer}, else 0. */
record Row(
        String name,
        Distribution distribution,
        double mean,
        double sd,
        Bounds bounds,
        String method,
        double margin,
        Optional<Listing> listing) {
    static Row of(String name, Answer answer) {
        Distribution distribution = answer.distribution();
        return new Row(
                name,
                distribution,
                Statistics.mean(distribution),
                Statistics.sd(distribution),
                distribution.bounds(),
                answer.methodInWords(),
                answer.margin(),
                answer.listing());
    }

    /** A program's output, which may be empty. */
    static Row of(String name, Distribution table) {
        boolean empty = table.isEmpty();
        return new Row(
                name,
                table,
                empty ? Double.NaN : Statistics.mean(table),
                empty ? Double.NaN : Statistics.sd(table),
                empty ? Bounds.NONE : table.bounds(),
                table.method().label(),
                0,
                Optional.empty());
    }

    /** For a list, an item's chance at each place, or its one chance to be drawn. */
    double[] chancesOf(int item) {
        Listing list = listing.orElseThrow();
        return IntStream.rangeClosed(Math.min(1, list.places()), list.places())
                .mapToDouble(
                        place -> distribution.exactly(list.outcome(item, place).toDouble()))
                .toArray();
    }
}
