package org.luckbench.probability;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Sums of curves on a grid. The grid's errors add up with the curves, so each sum is held to the mean that it must have. */
final class CurveSums {
    private static final String TOO_ROUGH = "These curves cannot be added up closely enough. Round them first.";

    /** As shares of the sum's spread: what calls for a finer grid, and what moves a chance by about 1e-5. */
    private static final double WORTH_REFINING = 2e-6;

    private static final double TOLERATED = 4e-5;
    private static final double NEGLIGIBLE = 1e-14;
    private static final int FEW = 10;
    private static final int MOST_COUNTS = 100;

    private final Distribution die;
    private final Map<Integer, Distribution> totals = new HashMap<>();

    CurveSums(Distribution die) {
        this.die = die;
        totals.put(0, Distribution.of(Value.zero()));
        totals.put(1, die);
    }

    static boolean suit(Distribution die) {
        return die.hasCurve() && !die.hasText() && !die.density().hasSteps();
    }

    /** Of a rolled number of dice, which is whole and not below 0. */
    Distribution total(Distribution count) {
        if (count.size() > MOST_COUNTS || count.reach().high() > (double) Limit.DICE.most()) {
            throw Mistake.betterPlayed(TOO_ROUGH);
        }
        Mixture all = new Mixture().by(count.method()).cutting(count.cut());
        for (int i = 0; i < count.size(); i++) {
            all.add(doubled((int) count.value(i).toDouble()), count.chance(i));
        }
        return checked(all.reaching(Pool.farthestTotals(die, count)).build(), Statistics.mean(count));
    }

    Distribution total(int count) {
        return checked(hasJackpots(count) ? aroundJackpots(count) : doubled(count), count);
    }

    /** They would make the spread so wide that no error in the usual totals showed against it. */
    private boolean hasJackpots(int count) {
        return count > FEW
                && die.size() > 0
                && die.size() <= FEW
                && count * (1 - die.curveChance()) <= 1
                && die.givenCurve()
                        .filter(usual -> Statistics.sd(die) > FEW * Statistics.sd(usual))
                        .isPresent();
    }

    /** The usual rolls are added up by themselves, for each number of jackpots. */
    private Distribution aroundJackpots(int count) {
        double rare = IntStream.range(0, die.size()).mapToDouble(die::chance).sum();
        Mixture points = new Mixture();
        IntStream.range(0, die.size()).forEach(i -> points.add(die.value(i), die.chance(i) / rare));
        Distribution jackpot = points.build();
        CurveSums usual = new CurveSums(die.givenCurve().orElseThrow());
        BinomialDistribution wins = BinomialDistribution.of(count, rare);
        Mixture all = new Mixture().by(die.method());
        Distribution won = Distribution.of(Value.zero());
        int most = wins.inverseSurvivalProbability(NEGLIGIBLE);
        for (int k = 0; k <= most; k++) {
            all.add(added(usual.total(count - k), won), wins.probability(k));
            won = added(won, jackpot);
        }
        return all.reaching(Pool.farthestTotals(die, Distribution.of(Value.of(count))))
                .build();
    }

    private Distribution doubled(int count) {
        Distribution known = totals.get(count);
        if (known == null) {
            known = count % 2 == 0 ? added(doubled(count / 2), doubled(count / 2)) : added(doubled(count - 1), die);
            totals.put(count, known);
        }
        return known;
    }

    private static Distribution added(Distribution a, Distribution b) {
        try {
            return Algebra.apply(Operator.ADD, a, b);
        } catch (Mistake mistake) {
            throw mistake.isPastLimit() ? Mistake.betterPlayed(TOO_ROUGH) : mistake;
        }
    }

    private Distribution checked(Distribution total, double count) {
        if (Moment.SPREAD.trust(die) == Moment.Trust.FULL
                && Math.abs(Statistics.mean(total) - count * Statistics.mean(die)) > TOLERATED * Statistics.sd(total)) {
            throw Mistake.betterPlayed(TOO_ROUGH);
        }
        return total;
    }

    /** Whether a sum or difference misses its mean by enough to try a finer grid. */
    static boolean isOff(Operator operator, Density a, Density b, Density result) {
        if ((operator != Operator.ADD && operator != Operator.SUBTRACT) || result.isEmpty()) {
            return false;
        }
        double mean = meanOf(result);
        double sd = Math.sqrt(result.moment(mean, 2) / result.area());
        return Math.abs(mean - operator.limit(meanOf(a), meanOf(b))) > WORTH_REFINING * sd;
    }

    private static double meanOf(Density curve) {
        return curve.moment(0, 1) / curve.area();
    }
}
