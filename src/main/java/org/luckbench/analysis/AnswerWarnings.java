package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Digits;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Moment;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;

/** Says which of a distribution's figures cannot be vouched for. */
final class AnswerWarnings {
    private AnswerWarnings() {}

    static List<String> about(Distribution distribution) {
        if (distribution.isEmpty() || distribution.hasText()) {
            return List.of();
        }
        List<String> doubts = new ArrayList<>();
        Moment.Trust mean = Moment.MEAN.trust(distribution);
        Moment.Trust spread = Moment.SPREAD.trust(distribution);
        if (mean == Moment.Trust.NONE) {
            doubts.add("No mean or spread can be relied on: ever rarer results keep adding to them, so they may have no"
                    + " end. The chances and percentiles hold.");
        } else if (spread == Moment.Trust.NONE) {
            doubts.add("No spread (sd) can be relied on: ever rarer results keep adding to it, so it may have no end.");
        }
        if (mean == Moment.Trust.ROUGH || (spread == Moment.Trust.ROUGH && mean != Moment.Trust.NONE)) {
            doubts.add("The " + (mean == Moment.Trust.ROUGH ? "mean" : "spread (sd)")
                    + " is rough: it leans on results too rare to be counted.");
        }
        if (runsTogether(distribution)) {
            doubts.add("These outcomes differ only after their 16th digit, where charts, ranges and percentiles cannot"
                    + " tell them apart.");
        }
        return List.copyOf(doubts);
    }

    static List<String> about(Digits digits) {
        return digits.wereLost()
                ? List.of("A roll here is lost in rounding: roots, logarithms and the like keep 16 digits, and it"
                        + " changes only the last of them. Figures that depend on it may be wrong.")
                : List.of();
    }

    static List<String> aboutTheStartOf(Rule rule) {
        return rule.startsPastAHardPity()
                ? List.of(
                        "A pity here starts with more misses than its hard limit allows, so its first try is certain.")
                : List.of();
    }

    static List<String> aboutTheEndOf(Distribution wait, Rule rule, Condition hit) {
        return rule.alwaysHitsInTheEnd()
                        && hit.isMetBy(Value.one())
                        && Double.isInfinite(wait.bounds().high())
                ? List.of("This wait does have a limit, but too far out to be found.")
                : List.of();
    }

    static List<String> aboutTheLongRunOf(Rule rule) {
        if (rule.remembers() && rule.startsWithAChanceOfItsOwn()) {
            return List.of(
                    "This is the long run, in which the rubber band's starting chance plays no part. For a new player,"
                            + " use First hit or Hits (on the command line, feel).");
        }
        return rule.remembers() && rule.startsAfterMisses()
                ? List.of("This is the long run, in which since makes no difference. For that player's next rolls, use"
                        + " First hit or Hits (on the command line, feel), or put it inside fresh( ).")
                : List.of();
    }

    /** A cycle that ends where it began looks like rest, if one result takes in all its rolls. */
    static List<String> about(Chain chain, Rule rule) {
        if (chain.restsOnRounding()) {
            return List.of("A state here creeps towards a limit until it is rounded onto it. If the formula tests"
                    + " whether it has got there, the answer may be wrong.");
        }
        return chain.comesToRest() && rule.longRunTotals().isEmpty()
                ? List.of("This is the long run, after a state has stopped changing for good. For a new player, use"
                        + " First hit or Hits (on the command line, feel), or put the whole rule inside until.")
                : List.of();
    }

    /** Outcomes too small for a double all read 0, which is as near as anyone needs. */
    private static boolean runsTogether(Distribution distribution) {
        double shared = IntStream.range(1, distribution.size())
                .filter(i -> Math.abs(distribution.value(i).toDouble()) >= 0x1p53
                        && distribution.value(i).toDouble()
                                == distribution.value(i - 1).toDouble())
                .mapToDouble(distribution::chance)
                .sum();
        return shared > 1e-9 || (distribution.hasCurve() && isNarrowerThanItsDigits(distribution));
    }

    private static boolean isNarrowerThanItsDigits(Distribution curve) {
        double low = Statistics.percentile(curve, 0.01);
        double high = Statistics.percentile(curve, 0.99);
        return curve.curveChance() > 0.5 && high - low < 1e3 * Math.ulp(high);
    }
}
