package org.luckbench.probability;

import java.util.Optional;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Totals of many alike dice, worked out face by face and never by listing rolls. */
public final class Pool {
    private static final int MANY_COUNTS = 400;
    private static final int LONG_TOTAL = 20_000;

    private Pool() {}

    public static Distribution total(Distribution die, int count) {
        if (count <= 1) {
            return count == 0 ? Distribution.of(Value.zero()) : die;
        }
        if (CurveSums.suit(die)) {
            return new CurveSums(die).total(count);
        }
        // Long waits have sums that are too long to list, but can be added in ranges.
        boolean longWaits = die.cut() > 0 && die.size() > 10_000;
        if (!die.hasCurve() && !longWaits && Lattice.suits(die)) {
            Mixture result = resultFor(die, count, count);
            Lattice.of(die).times(count).addTo(result);
            return result.build();
        }
        Distribution half = total(die, count / 2);
        try {
            Distribution doubled = Algebra.apply(Operator.ADD, half, half);
            return count % 2 == 0 ? doubled : Algebra.apply(Operator.ADD, doubled, die);
        } catch (Mistake mistake) {
            // A jackpot spreads the totals too thinly to list, however few the faces are.
            throw mistake.isPastLimit() && die.size() < die.reach().width() / 2
                    ? Mistake.betterPlayed(mistake.getMessage())
                    : mistake;
        }
    }

    /**
     * The total of a rolled number of dice, with each die added once for all the counts, from the largest count down.
     * Empty unless the counts are whole numbers that lie close together, and the die is a curve, or like them and the work long.
     */
    public static Optional<Distribution> total(Distribution die, Distribution count) {
        if (count.hasCurve() || !Lattice.suits(count) || count.bounds().low() < 0) {
            return Optional.empty();
        }
        if (CurveSums.suit(die)) {
            return Optional.of(new CurveSums(die).total(count));
        }
        if (die.hasCurve() || !Lattice.suits(die)) {
            return Optional.empty();
        }
        double most = count.reach().high();
        double whole = most * die.reach().with(0).width();
        boolean trimmed = whole >= LONG_TOTAL
                && die.cut() + count.cut() > 0
                && die.bounds().low() >= 0;
        if (whole < LONG_TOTAL && (die.cut() > 0 || count.size() < MANY_COUNTS)) {
            return Optional.empty();
        }
        if (most > (double) Limit.DICE.most() && count.cut() > 0) {
            throw tooManyUntilADrop();
        }
        Limit.DICE.check(most);
        // The most dice all showing their rarest faces lie far beyond where the total's own tail is cut.
        double listed = trimmed ? Math.min(whole, endOfTheTail(die, count)) : whole;
        if (listed > (double) Limit.OUTCOMES.most()
                || most * listed * (die.reach().width() + 1) / 3 > (double) Limit.ARITHMETIC.most()) {
            throw Mistake.betterPlayed(Limit.ARITHMETIC.refusal().getMessage());
        }
        Mixture result = new Mixture()
                .by(die.method().and(count.method()))
                .cutting(count.cut() + Statistics.mean(count) * die.cut());
        Lattice one = Lattice.of(die);
        Lattice total =
                Lattice.of(Distribution.of(Value.zero())).reweighted(new double[] {count.chance(count.size() - 1)});
        for (int dice = (int) most - 1; dice >= 0; dice--) {
            int index = count.indexOf(dice);
            total = index < 0 ? one.plus(total) : one.plus(total).withZero(count.chance(index));
            total = trimmed ? total.upTo((long) listed, result) : total;
        }
        total.addTo(result);
        return Optional.of(result.reaching(farthestTotals(die, count)).build());
    }

    public static Mistake tooManyUntilADrop() {
        return Mistake.pastLimit(Limit.DICE.refusal().getMessage() + " For what adds up until a rare drop, write a"
                + " journey: state gold = d6; while not chance(1/500); next gold = gold + d6; gold");
    }

    private static double endOfTheTail(Distribution die, Distribution count) {
        double sd = Math.hypot(
                Math.sqrt(Statistics.mean(count)) * Statistics.sd(die), Statistics.sd(count) * Statistics.mean(die));
        return Statistics.mean(count) * Statistics.mean(die) + die.reach().high() - sd * Math.log(Tails.cut(1e-16));
    }

    /** How far the most dice can take their total, which a cut tail of counts leaves unlisted. */
    static Bounds farthestTotals(Distribution die, Distribution count) {
        Bounds farthest = Bounds.NONE;
        for (double face : new double[] {die.bounds().low(), die.bounds().high()}) {
            farthest =
                    face == 0 ? farthest : farthest.with(face * count.bounds().high());
        }
        return farthest;
    }

    /** The total of the dice at places {@code from} up to, not including, {@code to}, counted from the lowest. */
    public static Distribution total(Distribution die, int count, int from, int to) {
        if (from >= to) {
            return Distribution.of(Value.zero()).withWays(Ways.repeated(die.ways(), count));
        }
        if (to - from == count) {
            return total(die, count);
        }
        requirePlainFaces(die);
        if (to == 1 || from == count - 1) {
            return extreme(die, count, from > 0);
        }
        if (count - from < to) {
            // The work grows with the last place kept, so count from the nearer end.
            Distribution mirrored = total(Algebra.apply(Transform.NEGATE, die), count, count - to, count - from);
            return Algebra.apply(Transform.NEGATE, mirrored);
        }
        Value lowest = die.value(0);
        Value step = commonStep(die);
        Distribution raised = Algebra.apply(Operator.SUBTRACT, die, Distribution.of(lowest));
        Distribution steps = Algebra.apply(Operator.DIVIDE, raised, Distribution.of(step));
        double[] chances = keptChances(steps, count, from, to);
        Mixture inSteps = resultFor(steps, count, to - from);
        // Any faces can be the kept ones, so the possible totals are those of that many plain dice.
        Lattice.of(steps).times(to - from).reweighted(chances).addTo(inSteps);
        Distribution scaled = Algebra.apply(Operator.MULTIPLY, inSteps.build(), Distribution.of(step));
        return Algebra.apply(
                Operator.ADD, scaled, Distribution.of(Operator.MULTIPLY.apply(lowest, Value.of(to - from))));
    }

    /** The highest or lowest die shows a face if none passes it, and not all fall short of it. */
    private static Distribution extreme(Distribution die, int count, boolean highest) {
        Mixture result = resultFor(die, count, 1);
        double listed = die.pointsBetween(0, die.size());
        for (int i = 0; i < die.size(); i++) {
            double within = highest ? die.pointsBetween(0, i + 1) : die.pointsBetween(i, die.size());
            double share = within > 0 ? Math.min(1, die.chance(i) / within) : 0;
            result.add(
                    die.value(i),
                    StrictMath.pow(within / listed, count) * -StrictMath.expm1(count * StrictMath.log1p(-share)) + 0.0);
        }
        return result.build();
    }

    static void requirePlainFaces(Distribution die) {
        if (die.hasText()) {
            die.value(die.size() - 1).asNumber();
        }
        if (die.hasCurve()
                || IntStream.range(0, die.size()).anyMatch(i -> !die.value(i).isExact())) {
            throw needsPlainFaces();
        }
    }

    static Mistake needsPlainFaces() {
        return Mistake.betterPlayed(
                "Sorting dice cannot be computed where their faces are curves, roots or very long waits.");
    }

    private static Mixture resultFor(Distribution die, int count, int kept) {
        return new Mixture()
                .by(die.method())
                .cutting(count * die.cut())
                .chosenIn(Ways.repeated(die.ways(), count))
                .reaching(new Bounds(
                        kept * die.bounds().low(), kept * die.bounds().high()));
    }

    /** The largest step that leads from the lowest face to every other. */
    static Value commonStep(Distribution die) {
        Value step = Value.zero();
        for (int i = 1; i < die.size(); i++) {
            step = Operator.commonMeasure(step, Operator.SUBTRACT.apply(die.value(i), die.value(0)));
        }
        return step.isTrue() ? step : Value.one();
    }

    /**
     * Walks the faces upward. {@code open[placed][total]} is the chance that so many dice show the faces so far and
     * that the kept ones among them make this total. Once the last kept place is filled, the other dice do not matter.
     */
    private static double[] keptChances(Distribution die, int count, int from, int to) {
        double top = die.value(die.size() - 1).toDouble();
        double length = top * (to - from) + 1;
        Limit.OUTCOMES.check(length);
        Limit.PAIRS.check(length * to);
        Limit.ARITHMETIC.check(die.size() * (double) to * (to * (length / 8 + 50) + 2.0 * count));
        double[][] open = new double[to][(int) length];
        double[] done = new double[(int) length];
        open[0][0] = 1;
        for (int i = 0; i < die.size(); i++) {
            int face = (int) die.value(i).toDouble();
            double here = die.chance(i);
            double higher = die.pointsBetween(i + 1, die.size());
            for (int placed = to - 1; placed >= 0; placed--) {
                Work.stopIfCancelled();
                double[] totals = open[placed];
                int keptSoFar = Math.max(0, placed - from);
                int used = keptSoFar * face + 1;
                double[] showing = showing(count - placed, here, higher, to - placed);
                for (int more = 1; placed + more <= to; more++) {
                    int added = (Math.max(0, placed + more - from) - keptSoFar) * face;
                    Lattice.addScaled(
                            totals, used, showing[more], placed + more == to ? done : open[placed + more], added);
                }
                for (int total = 0; total < used; total++) {
                    totals[total] *= showing[0];
                }
            }
        }
        return done;
    }

    /** The chances that 0, 1, ... of the dice show this face and not a higher one; the last entry is "or more". */
    static double[] showing(int dice, double here, double higher, int enough) {
        double[] chances = new double[enough + 1];
        // The rarer side is the one counted, since 1 minus a chance near 1 has lost its digits.
        boolean flip = here > higher;
        BinomialDistribution rarer =
                BinomialDistribution.of(dice, here + higher > 0 ? Math.min(here, higher) / (here + higher) : 0);
        for (int k = 0; k < enough; k++) {
            chances[k] = rarer.probability(flip ? dice - k : k);
        }
        chances[enough] = flip ? rarer.cumulativeProbability(dice - enough) : rarer.survivalProbability(enough - 1);
        return chances;
    }
}
