package org.luckbench.probability;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Rolls with too many whole outcomes to list, which are kept as {@link SmoothWholes} and reported in ranges. */
public final class Ranges {
    /** Up to this many points are each added to a curve; more are first made a curve themselves. */
    private static final int FEW_POINTS = 200;

    /** Joined as curves, two outcomes lose an eighth of their joint chance to each neighbour. */
    private static final double MOST_SMEARED = 8e-5;

    private static final int FIRST_STEPS = 4;
    private static final int FIRST_SUMS = 200;

    private static final int LISTED_BEFORE_A_TAIL = 10_000;
    static final double LARGEST_ROUNDED = 1e14;

    private Ranges() {}

    /** A wait of at least {@code first} rolls, each of which ends it with this chance. */
    public static Distribution geometric(long first, double chance) {
        return stepped(
                Distribution.curve(Skewed.EXPONENTIAL, -1 / Math.log1p(-chance), Value.zero(), Method.EXACT)
                        .density()
                        .moved(1, (double) first - 0.5),
                new Mixture());
    }

    /** From cells that each run from one half to another. */
    public static Distribution endless(List<Spline.Cell> cells) {
        Spline curve = Spline.within(Bounds.NONE.with(Double.POSITIVE_INFINITY), cells);
        return stepped(new Density(List.of(Piece.whole(curve))), new Mixture().by(Method.NUMERIC));
    }

    /** A curve from ascending cells, which leave out negligible tails that go on as far as {@code bounds}. */
    public static Distribution onAGrid(List<Spline.Cell> cells, Bounds bounds) {
        return new Mixture()
                .add(Spline.within(bounds, cells), 1)
                .by(Method.NUMERIC)
                .build();
    }

    /** The same, with its curve gathered onto the multiples of the step. */
    public static Distribution inSteps(Distribution roll, Value step) {
        if (!roll.hasCurve()) {
            return roll;
        }
        Mixture result = new Mixture().by(roll.method()).cutting(roll.cut()).reaching(roll.bounds());
        IntStream.range(0, roll.size()).forEach(i -> result.add(roll.value(i), roll.chance(i)));
        Distribution wholes = stepped(roll.density().normalised().moved(1 / step.toDouble(), 0), new Mixture());
        return result.add(wholes.density().moved(step.toDouble(), 0), roll.curveChance())
                .build();
    }

    private static Distribution stepped(Density smooth, Mixture into) {
        return into.add(new SmoothWholes(smooth), 1).build();
    }

    /** The roll, with as much of it listed as the other one's points reach, if that is not too many. */
    static Distribution listedBeside(Distribution roll, Distribution other) {
        return roll.density().hasSteps() && !other.hasCurve() && other.size() > FEW_POINTS
                ? roll.listing(other.reach().high())
                : roll;
    }

    /** Beside a true curve steps are smoothed, which would blur the roll's lowest outcome. So its first few are listed. */
    static Distribution startListedBeside(Distribution roll, Distribution other) {
        Distribution listed = roll;
        if (roll.density().hasSteps() && other.hasCurve() && !other.density().hasSteps()) {
            for (int i = 0; i < FIRST_STEPS && listed.hasCurve(); i++) {
                listed = listed.listing(listed.density().bounds().low());
            }
        }
        return listed;
    }

    /** Whether these two are better joined range by range than outcome by outcome. */
    static boolean suit(Operator operator, Distribution a, Distribution b) {
        boolean sums = operator == Operator.ADD || operator == Operator.SUBTRACT;
        if (!(sums || operator == Operator.MIN || operator == Operator.MAX || operator.compares())) {
            return false;
        }
        boolean tooMany =
                sums && a.cut() > 0 && b.cut() > 0 && (double) a.size() * b.size() > (double) Limit.ARITHMETIC.most();
        return (tooMany || isCostly(operator, a, b) || isCostly(operator, b, a)) && isWhole(a) && isWhole(b);
    }

    /** Each of the other's points would make a piece of its own out of the steps. */
    private static boolean isCostly(Operator operator, Distribution stepped, Distribution other) {
        if (!stepped.density().hasSteps()) {
            return false;
        }
        boolean chooses = operator == Operator.MIN || operator == Operator.MAX;
        boolean apart = chooses && stepped.curveReach().low() >= other.reach().high();
        return other.density().hasSteps() || (other.size() > FEW_POINTS && !operator.compares() && !apart);
    }

    private static boolean isWhole(Distribution roll) {
        return roll.density().pieces().stream().allMatch(Piece::isWhole) && roll.listsOnlyWholes();
    }

    static Distribution join(Operator operator, Distribution a, Distribution b) {
        if (operator.compares()) {
            return Algebra.apply(operator, join(Operator.SUBTRACT, a, b), Distribution.of(Value.zero()));
        }
        if (likeliestStep(a) * likeliestStep(b) > MOST_SMEARED) {
            throw Mistake.betterPlayed(
                    "These rolls have too many outcomes to be joined one by one. Cap one of them with min.");
        }
        Mixture joined = new Mixture();
        CurveAlgebra.combine(operator, smoothed(a), smoothed(b), joined);
        boolean takesAway = operator == Operator.SUBTRACT;
        double lowest = operator.limit(
                a.bounds().low(), takesAway ? b.bounds().high() : b.bounds().low());
        double highest = operator.limit(
                a.bounds().high(), takesAway ? b.bounds().low() : b.bounds().high());
        Density possible = joined.build().density().within(lowest - 0.5, highest + 0.5);
        Mixture result =
                new Mixture().by(Method.NUMERIC.and(a.method()).and(b.method())).cutting(a.cut() + b.cut());
        if (operator != Operator.ADD
                || !Double.isFinite(lowest)
                || possible.reach().high() < lowest + 2 * FIRST_SUMS) {
            return stepped(possible.normalised(), result);
        }
        double listed = listFirstSums(a, b, result.reaching(Bounds.NONE.with(lowest)));
        return result.add(
                        new SmoothWholes(
                                possible.above(lowest + FIRST_SUMS - 0.5).normalised()),
                        1 - listed)
                .build();
    }

    /** The luckiest totals are too rare for a grid, and are often asked about. Returns their chance together. */
    private static double listFirstSums(Distribution a, Distribution b, Mixture result) {
        double[] left = firstChances(a);
        double[] right = firstChances(b);
        double listed = 0;
        for (int total = 0; total < FIRST_SUMS; total++) {
            double chance = 0;
            for (int i = 0; i <= total; i++) {
                chance += left[i] * right[total - i];
            }
            if (chance > 0) {
                result.add(Value.real(a.bounds().low() + b.bounds().low() + total), chance);
            }
            listed += chance;
        }
        return listed;
    }

    private static double[] firstChances(Distribution roll) {
        return IntStream.range(0, FIRST_SUMS)
                .mapToDouble(i -> roll.exactly(roll.bounds().low() + i))
                .toArray();
    }

    /** A tail's steps only get rarer, so its first stands for them. */
    private static double likeliestStep(Distribution roll) {
        double first = roll.hasCurve() ? Math.ceil(roll.curveReach().low()) : 0;
        return IntStream.range(0, roll.size())
                .mapToDouble(roll::chance)
                .reduce(roll.hasCurve() ? roll.exactly(first) : 0, Math::max);
    }

    private static Density smoothed(Distribution roll) {
        List<Piece> pieces = new ArrayList<>(roll.density().smoothed().pieces());
        if (roll.size() > 0) {
            Spline points = Spline.within(
                    roll.hasCurve() ? Bounds.NONE : roll.bounds(),
                    IntStream.range(0, roll.size())
                            .mapToObj(i -> {
                                double x = roll.value(i).toDouble();
                                return Spline.Cell.holding(x - 0.5, x + 0.5, Math.max(1e-300, roll.chance(i)));
                            })
                            .toList());
            pieces.add(Piece.whole(points).times(points.drawnArea()));
        }
        return new Density(pieces);
    }

    /** Whether rounding leaves too many outcomes to list, each of which takes the same number of steps. */
    static boolean staysInRanges(Transform rounding, Piece piece) {
        double steps = 1 / piece.step();
        return piece.isStepped()
                && piece.reach().width() > (double) Limit.OUTCOMES.most()
                && Math.abs(steps - Math.rint(steps)) < 1e-14 * steps
                // Halves go away from zero, so on its two sides they go different ways.
                && (rounding != Transform.ROUND
                        || piece.bounds().low() >= 0
                        || piece.bounds().high() <= 0);
    }

    /** Whether a curve such as a lognormal's runs on past too many whole numbers to list. */
    static boolean hasALongTail(Piece piece) {
        return !piece.isStepped()
                && Math.abs(piece.low()) < LISTED_BEFORE_A_TAIL
                && Double.isInfinite(piece.high())
                && piece.reach().width() > (double) Limit.OUTCOMES.most()
                && piece.reach().high() < LARGEST_ROUNDED;
    }

    /** Rounds the part where the curve is flat across a step, and returns the start, which must be listed. */
    static List<Piece> roundTail(Transform rounding, Piece piece, double lead, Mixture result) {
        Density curve = new Density(List.of(piece));
        double start = LISTED_BEFORE_A_TAIL - lead;
        curve.above(start).pieces().forEach(tail -> round(rounding, tail, lead, result.by(Method.NUMERIC)));
        return curve.below(start).pieces();
    }

    /** The whole number k takes the steps from {@code k - lead} to {@code k - lead + 1}. */
    static void round(Transform rounding, Piece piece, double lead, Mixture result) {
        boolean endGoesDown = rounding == Transform.CEIL
                || (rounding == Transform.ROUND && piece.bounds().low() < 0);
        double startOfZero = endGoesDown ? piece.after(-lead) : piece.before(-lead);
        Density smooth = new Density(piece.smoothed()).moved(1, -0.5 - startOfZero);
        double first = rounding.limit(piece.bounds().low());
        double last = rounding.limit(piece.bounds().high());
        // The two ends may have fewer steps than the rest, so they are listed.
        if (Double.isFinite(first)) {
            result.add(Value.real(first), smooth.below(first + 0.5).area());
        }
        if (Double.isFinite(last)) {
            result.add(Value.real(last), smooth.above(last - 0.5).area());
        }
        Density inner = smooth.within(first + 0.5, last - 0.5);
        result.add(new SmoothWholes(inner.normalised()), inner.area());
    }

    static Mistake tooManyToTry() {
        return Mistake.pastLimit(
                "So rare a wait has too many outcomes to try one by one. It can be added to, scaled, compared or"
                        + " capped.");
    }
}
