package org.luckbench.analysis;

import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Chain;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Moment;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Tails;
import org.luckbench.source.Mistake;

/**
 * A rule's outcomes, with endless tails followed as far as its figures need: {@code 1.9 ^ geometric(50%)} has a sixteenth
 * of its mean beyond the usual cut.
 *
 * @param consulted whether the formula asks about results that are still not listed
 */
record CutTails(Chain chain, Distribution outcomes, boolean consulted) {
    private static final List<Integer> DEEPER = List.of(2, 6, 18);

    private static final double MOST_CUT = 1e-12;

    /** Each value of a stored roll is a state with a move to every other. */
    private static final int MOST_STORED = 400;

    static CutTails of(Rule rule) {
        CutTails usual = shallowest(rule);
        boolean stores = rule.mayStoreAnEndlessRoll();
        boolean inDoubt = stores && (usual.isConstant() || FarEnds.areInDoubt(rule, usual.outcomes));
        if (!usual.mayChange() && !inDoubt) {
            return usual;
        }
        CutTails deepest = usual;
        for (int depth : DEEPER) {
            if (stores && depth > DEEPER.getFirst() && depth * usual.chain.size() > MOST_STORED) {
                break;
            }
            try {
                deepest = at(depth, rule);
            } catch (Mistake tooLargeSoFarOut) {
                break;
            }
            if (!deepest.mayChange() && !(stores && deepest.isConstant())) {
                break;
            }
        }
        // The shorter listing serves better wherever it says the same.
        CutTails best = usual.isTrusted() && usual.agreesWith(deepest.outcomes) ? usual : deepest;
        return new CutTails(
                best.chain,
                inDoubt
                        ? FarEnds.opened(
                                best.outcomes,
                                deepest.equals(usual) ? Bounds.NONE : usual.outcomes.bounds(),
                                deepest.outcomes.bounds())
                        : best.outcomes,
                deepest.consulted || (stores && deepest.isConstant()));
    }

    private boolean isConstant() {
        return outcomes.cut() > 0 && outcomes.bounds().width() == 0;
    }

    /** A rare condition may hold only beyond the usual cut. */
    private static CutTails shallowest(Rule rule) {
        try {
            return at(1, rule);
        } catch (Mistake mistake) {
            if (!mistake.isPastLimit() && rule.condition().isPresent()) {
                for (int depth : DEEPER) {
                    try {
                        return at(depth, rule);
                    } catch (Mistake again) {
                        if (again.isPastLimit()) {
                            break;
                        }
                    }
                }
            }
            throw mistake;
        }
    }

    private static CutTails at(int depth, Rule rule) {
        Tails tails = new Tails(depth);
        Chain chain = tails.during(rule::forShares);
        return new CutTails(chain, chain.outcomes(), tails.wereConsulted());
    }

    List<String> warnings() {
        return consulted
                ? List.of("This asks about results too rare to be listed, so it may have outcomes, each far below one"
                        + " in a trillion, that are not shown.")
                : List.of();
    }

    private boolean mayChange() {
        return consulted || (outcomes.cut() > 0 && (!isTrusted() || isAChanceNearTheCut()));
    }

    private boolean isTrusted() {
        return outcomes.cut() <= MOST_CUT
                && (outcomes.hasText()
                        || (Moment.MEAN.trust(outcomes) == Moment.Trust.FULL
                                && Moment.SPREAD.trust(outcomes) == Moment.Trust.FULL));
    }

    /** A test's chance is the whole answer, so it keeps its digits however small it is. */
    private boolean isAChanceNearTheCut() {
        return outcomes.size() <= 2
                && !outcomes.hasCurve()
                && outcomes.bounds().width() > 0
                && (outcomes.size() == 1
                        || IntStream.range(0, outcomes.size())
                                .anyMatch(i -> outcomes.chance(i) < 1e9 * outcomes.cut()));
    }

    private boolean agreesWith(Distribution deeper) {
        if (outcomes.hasText() || deeper.hasText()) {
            return outcomes.size() == deeper.size();
        }
        return outcomes.bounds().equals(deeper.bounds())
                && isClose(Statistics.mean(outcomes), Statistics.mean(deeper))
                && isClose(Statistics.sd(outcomes), Statistics.sd(deeper));
    }

    private static boolean isClose(double a, double b) {
        return Math.abs(a - b) <= 1e-9 * Math.abs(b);
    }
}
