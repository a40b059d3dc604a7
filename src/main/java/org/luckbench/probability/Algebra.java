package org.luckbench.probability;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Arithmetic on independent rolls. Takes the quickest exact route, and a grid only where there is none. */
public final class Algebra {
    private Algebra() {}

    public static Distribution apply(Transform transform, Distribution roll) {
        if (transform == Transform.NOT || transform == Transform.ABS || transform == Transform.SIGN) {
            Tails.consult(roll, 0);
            return transformed(transform, roll.listing(0));
        }
        Distribution result = transformed(transform, roll);
        return transform.isExact() || transform == Transform.SIN || transform == Transform.COS
                ? result
                : Digits.watch(roll, result);
    }

    private static Distribution transformed(Transform transform, Distribution roll) {
        if (roll.isCertain() && roll.method() == Method.EXACT) {
            return Distribution.of(transform.apply(roll.value(0))).withWays(roll.ways());
        }
        if (roll.bounds().low() < 0 && transform.refusesNegatives()) {
            // Fails even where the negative outcomes lie in a tail that is never listed.
            transform.applyToReal(-1);
        }
        Mixture result = new Mixture().by(roll.method()).cutting(roll.cut()).chosenIn(roll.ways());
        for (int i = 0; i < roll.size(); i++) {
            result.add(transform.apply(roll.value(i)), roll.chance(i));
        }
        if (roll.hasCurve()) {
            CurveAlgebra.transform(transform, roll.density(), result);
        }
        for (double end : cutEnds(roll)) {
            boolean steps = transform.rounds() || transform == Transform.SIGN || transform == Transform.NOT;
            result.goingTo(transform.limit(steps ? roll.nearestTo(end) : end), !steps && roll.onlyApproaches(end));
        }
        if (mayHide(roll, Value.zero()) && (transform == Transform.NOT || transform == Transform.ABS)) {
            result.reaching(Bounds.NONE.with(transform.limit(0)));
        }
        return result.build();
    }

    public static Distribution apply(Operator operator, Distribution a, Distribution b) {
        if (a.isCertain() && b.isCertain() && a.method().and(b.method()) == Method.EXACT) {
            return Distribution.of(operator.apply(a.value(0), b.value(0))).withWays(Ways.both(a.ways(), b.ways()));
        }
        for (Distribution side : List.of(a, b)) {
            if (side.hasText()) {
                operator.check(side.value(side.size() - 1));
            }
        }
        if (operator == Operator.MIN || operator == Operator.MAX) {
            return joined(operator, Ranges.listedBeside(a, b), Ranges.listedBeside(b, a));
        }
        Distribution result = joined(operator, Ranges.startListedBeside(a, b), Ranges.startListedBeside(b, a));
        if (operator == Operator.ADD || operator == Operator.SUBTRACT) {
            return Digits.watch(a.size() > b.size() ? a : b, result);
        }
        boolean keepsApart = operator == Operator.POWER
                && a.bounds().low() > 0
                && b.bounds().low() * b.bounds().high() > 0;
        return keepsApart ? Digits.watch(a, result) : result;
    }

    private static Distribution joined(Operator operator, Distribution a, Distribution b) {
        if (Ranges.suit(operator, a, b)) {
            return Ranges.join(operator, a, b);
        }
        Mixture result = Mixture.ofBoth(a, b);
        if ((operator == Operator.DIVIDE || operator == Operator.MOD)
                && (mayHide(b, Value.zero()) || b.density().gives(0))) {
            throw new Mistake("This can divide by zero.");
        }
        combinePoints(operator, a, b, result);
        for (int j = 0; j < b.size() && a.hasCurve(); j++) {
            CurveAlgebra.combine(operator, a.density(), b.value(j), true, b.chance(j), result);
        }
        for (int i = 0; i < a.size() && b.hasCurve(); i++) {
            CurveAlgebra.combine(operator, b.density(), a.value(i), false, a.chance(i), result);
        }
        if (a.hasCurve() && b.hasCurve()) {
            CurveAlgebra.combine(operator, a.density(), b.density(), result);
        }
        if (a.cut() > 0 || b.cut() > 0) {
            followCutTails(operator, a, b, result);
        }
        return result.build();
    }

    /** Widens the bounds to what the unlisted outcomes can give. */
    private static void followCutTails(Operator operator, Distribution a, Distribution b, Mixture result) {
        switch (operator) {
            case EQUAL, NOT_EQUAL -> {
                if (mayMeetUnseen(a, b) || mayMeetUnseen(b, a)) {
                    result.reaching(new Bounds(0, 1));
                }
            }
            case POWER -> {
                Tails.consult(a, 0);
                followSigns(a, b, result);
            }
            case DIVIDE -> Tails.consult(b, 0);
            case MOD -> { // Until the divisor has gone in once, the remainders have not all been seen.
                double divisor =
                        Math.max(Math.abs(b.reach().low()), Math.abs(b.reach().high()));
                Tails.consult(a, a.reach().low() + divisor);
                Tails.consult(a, a.reach().high() - divisor);
            }
            default -> {}
        }
        List<Double> endsOfA = cutEnds(a);
        List<Double> endsOfB = cutEnds(b);
        for (double x : new double[] {a.bounds().low(), a.bounds().high()}) {
            for (double y : new double[] {b.bounds().low(), b.bounds().high()}) {
                if (endsOfA.contains(x) || (endsOfB.contains(y) && (operator != Operator.POWER || x >= 0))) {
                    followCorner(operator, a, x, b, y, result);
                }
            }
        }
    }

    private static void followCorner(
            Operator operator, Distribution a, double x, Distribution b, double y, Mixture result) {
        if (operator.compares()) {
            result.goingTo(operator.limit(a.nearestTo(x), b.nearestTo(y)), false);
            return;
        }
        double end = operator.limit(x, y);
        boolean picksOne = operator == Operator.MIN || operator == Operator.MAX;
        result.goingTo(
                end,
                (a.onlyApproaches(x) && (!picksOne || end == x)) || (b.onlyApproaches(y) && (!picksOne || end == y)));
    }

    /** The powers of a negative number go both ways, as far as the exponents are both odd and even. */
    private static void followSigns(Distribution base, Distribution exponent, Mixture result) {
        double low = base.bounds().low();
        if (low >= 0) {
            return;
        }
        List<Double> ends = cutEnds(exponent);
        boolean lowIsCut = cutEnds(base).contains(low);
        int negatives = base.countBelow(0);
        double nearest = negatives == 0 ? low : base.value(negatives - 1).toDouble();
        for (int i = 0; i < exponent.size(); i++) {
            double listed = exponent.value(i).toDouble();
            double sign = Operator.POWER.limit(-1, listed);
            for (double end : ends) {
                result.reaching(Bounds.NONE
                        .with(sign * Operator.POWER.limit(-low, end))
                        .with(sign * Operator.POWER.limit(-nearest, end)));
            }
            if (lowIsCut) {
                result.reaching(Bounds.NONE.with(Operator.POWER.limit(low, listed)));
            }
        }
    }

    /** Two endless rolls always meet somewhere out of sight, too seldom to count beside where they meet in it. */
    private static boolean mayMeetUnseen(Distribution roll, Distribution other) {
        Bounds listed = roll.reach();
        boolean meetInSight = other.cut() > 0 && other.between(listed.low(), listed.high()) > 1e-6;
        if (roll.cut() == 0 || meetInSight) {
            return false;
        }
        boolean may = false;
        for (int i = 0; i < other.size(); i++) {
            double x = other.value(i).toDouble();
            if (x < listed.low() || x > listed.high()) {
                Tails.consult(roll, x);
                may |= mayHide(roll, other.value(i));
            }
        }
        return may;
    }

    private static void combinePoints(Operator operator, Distribution a, Distribution b, Mixture result) {
        if (a.size() > 8 && b.size() > 8 && !a.hasText() && !b.hasText()) {
            if (operator.compares()) {
                comparePoints(operator, a, b, result);
                return;
            }
            if (operator == Operator.MIN || operator == Operator.MAX) {
                addWinners(operator, a, b, true, result);
                addWinners(operator, b, a, false, result);
                return;
            }
        }
        boolean adds = operator == Operator.ADD || operator == Operator.SUBTRACT;
        double pairs = (double) a.size() * b.size();
        if (adds && pairs > 80 && Math.min(a.size(), b.size()) > 1 && Lattice.suits(a) && Lattice.suits(b)) {
            Lattice right = Lattice.of(b);
            Lattice.of(a)
                    .plus(operator == Operator.ADD ? right : right.negated())
                    .addTo(result);
            return;
        }
        // Long fractions are slow, and a shallower answer is already at hand.
        Limit.PAIRS.check(Tails.areDeep() ? pairs * Math.max(costOfAPair(a), costOfAPair(b)) : pairs);
        if (adds) {
            // A sum has at least this many outcomes, which is known before a million fractions fill the memory.
            Limit.OUTCOMES.check(a.size() + b.size() - 1.0);
        }
        for (int i = 0; i < a.size(); i++) {
            Work.stopIfCancelled();
            for (int j = 0; j < b.size(); j++) {
                result.add(operator.apply(a.value(i), b.value(j)), a.chance(i) * b.chance(j));
            }
        }
    }

    private static double costOfAPair(Distribution roll) {
        return roll.values()
                .filter(Value.Fraction.class::isInstance)
                .mapToDouble(value -> value.toFraction().getNumerator().bitLength()
                        + value.toFraction().getDenominator().bitLength())
                .max()
                .orElse(1);
    }

    /** Each of our points, with the chance that it is the lower, or the higher, of the two. */
    private static void addWinners(
            Operator operator, Distribution ours, Distribution theirs, boolean takesTies, Mixture result) {
        int below = 0;
        for (int i = 0; i < ours.size(); i++) {
            Value value = ours.value(i);
            while (below < theirs.size() && theirs.value(below).compareTo(value) < 0) {
                below++;
            }
            int upTo = below < theirs.size() && theirs.value(below).compareTo(value) == 0 ? below + 1 : below;
            int from = operator == Operator.MAX ? 0 : takesTies ? below : upTo;
            int to = operator == Operator.MIN ? theirs.size() : takesTies ? upTo : below;
            if (from < to) {
                result.add(value, ours.chance(i) * theirs.pointsBetween(from, to));
            }
        }
    }

    /** One sweep over both sorted lists instead of every pair. */
    private static void comparePoints(Operator comparison, Distribution a, Distribution b, Mixture result) {
        int below = 0;
        for (int i = 0; i < a.size(); i++) {
            Value value = a.value(i);
            while (below < b.size()
                    && Operator.LESS.apply(b.value(below), value).isTrue()) {
                below++;
            }
            int upTo = below < b.size() && b.value(below).ties(value) ? below + 1 : below;
            int[] edges = {0, below, upTo, b.size()};
            for (int zone = 0; zone < 3; zone++) {
                if (edges[zone] < edges[zone + 1]) {
                    double chance = a.chance(i) * b.pointsBetween(edges[zone], edges[zone + 1]);
                    result.add(Value.of(comparison.holds(1 - zone)), chance);
                }
            }
        }
    }

    /** Whether the value lies in a cut tail, a whole number of the listed steps away. */
    private static boolean mayHide(Distribution roll, Value value) {
        return roll.size() > 1
                && value.isNumber()
                && !roll.hasText()
                && roll.hides(value.toDouble())
                && !Operator.MOD
                        .apply(
                                Operator.SUBTRACT.apply(roll.value(0), value),
                                Operator.SUBTRACT.apply(roll.value(1), roll.value(0)))
                        .isTrue();
    }

    /** The true bounds that lie beyond all that is listed. */
    private static List<Double> cutEnds(Distribution roll) {
        if (roll.cut() == 0) {
            return List.of();
        }
        Bounds listed = roll.reach().with(roll.density().bounds());
        return Stream.of(roll.bounds().low(), roll.bounds().high())
                .filter(end -> end < listed.low() || end > listed.high())
                .toList();
    }
}
