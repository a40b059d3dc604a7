package org.luckbench.analysis;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;

/**
 * How a rule's luck feels in the long run, from its gaps.
 *
 * @param unlucky the wait that no more than one player in each of {@link #ONE_IN} exceeds
 * @param missTwice the chance that two rolls in a row both miss
 */
public record Feel(Answer gaps, double rate, double typical, List<Double> unlucky, double missTwice) {
    public static final List<Integer> ONE_IN = List.of(10, 100, 1000);

    private static final double FEW_HITS = 0.25;

    public static Feel of(Answer gaps) {
        Distribution waits = gaps.distribution();
        double rate = gaps.rate().orElseThrow();
        double pairs = IntStream.range(0, waits.size())
                .mapToDouble(i -> waits.chance(i) * Math.max(0, waits.value(i).toDouble() - 2))
                .sum();
        if (waits.hasCurve()) {
            // Gaps this long are not listed, and are all but two of their rolls.
            pairs = Statistics.mean(waits) - 2 + waits.exactly(1);
        }
        return new Feel(
                gaps,
                rate,
                Statistics.percentile(waits, 0.5),
                ONE_IN.stream()
                        .map(players -> Statistics.percentile(waits, 1 - 1.0 / players))
                        .toList(),
                // Simulated gaps leave out the ends of each player's rolls, which shows where hits are few.
                waits.method() == Method.SIMULATED && rate < FEW_HITS
                        ? 1 - rate * (2 - waits.exactly(1))
                        : Math.min(1, rate * pairs + stranded(gaps)));
    }

    /** The share of players whose long run has no hits, and so no gaps. */
    private static double stranded(Answer gaps) {
        double share = 1 - gaps.rate().orElseThrow() * Statistics.mean(gaps.distribution());
        // A simulation also ends in the middle of gaps, which matters where they have no bound.
        boolean unfinished = gaps.distribution().method() == Method.SIMULATED && share > 0.02;
        return unfinished || (gaps.manyPlayers() && share > 1e-9) ? share : 0;
    }

    /** The chance that two rolls in a row both hit. */
    public double hitTwice() {
        return rate * gaps.distribution().exactly(1);
    }

    /** The longest wait there can be. */
    double longest() {
        return stranded(gaps) > 0
                ? Double.POSITIVE_INFINITY
                : gaps.distribution().bounds().high();
    }

    public String worstCase() {
        boolean played = gaps.distribution().method() == Method.SIMULATED;
        if (Double.isInfinite(longest())) {
            // A wait that outlasts the simulation may still end at a hard pity.
            return played ? "not known" : "no limit";
        }
        return Numerals.plain(longest()) + (played ? " seen" : "");
    }

    public String inWords() {
        String waits = IntStream.range(0, ONE_IN.size())
                .mapToObj(i -> "1 in " + Numerals.grouped(ONE_IN.get(i)) + " over " + Numerals.plain(unlucky.get(i)))
                .collect(Collectors.joining(", "));
        return (gaps.distribution().method() == Method.SIMULATED ? "In simulation, hits on " : "Hits on ")
                + Numerals.percent(rate) + " of rolls. A typical wait is " + Numerals.plain(typical)
                + "; of all waits, at most " + waits + ". Worst case: " + worstCase() + ". Two misses in a row: "
                + Numerals.percent(missTwice) + ". Two hits in a row: " + Numerals.percent(hitTwice()) + ".";
    }
}
