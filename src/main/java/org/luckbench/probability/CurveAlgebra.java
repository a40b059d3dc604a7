package org.luckbench.probability;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Arithmetic on continuous parts. Scaling, shifting, comparing, clamping and rounding are exact. */
final class CurveAlgebra {
    private static final double FAR_OUT = 1e4;

    private CurveAlgebra() {}

    static void transform(Transform transform, Density curve, Mixture result) {
        switch (transform) {
            case NEGATE -> result.add(curve.moved(-1, 0), 1);
            case NOT -> collapse(curve, Value.zero(), 1, result);
            case ABS -> result.add(curve.above(0), 1).add(curve.below(0).moved(-1, 0), 1);
            case SIGN -> {
                collapse(curve.below(0), Value.of(-1), 1, result);
                collapse(curve.above(0), Value.one(), 1, result);
            }
            case FLOOR -> round(transform, curve, 0, result);
            case CEIL -> round(transform, curve, 1, result);
            case ROUND -> round(transform, curve, 0.5, result);
            case SQRT, CBRT, EXP, LN, LOG10, SIN, COS ->
                result.add(Grid.mix(curve, x -> Distribution.of(transform.apply(x))), 1);
        }
    }

    /** Adds {@code curve op number}, or {@code number op curve}, with a weight. */
    static void combine(
            Operator operator, Density curve, Value number, boolean curveFirst, double weight, Mixture result) {
        Work.stopIfCancelled();
        double n = number.toDouble();
        if ((operator.compares() || operator == Operator.MIN || operator == Operator.MAX) && curve.gives(n)) {
            result.add(operator.apply(number, number), weight * curve.chanceOf(n));
        }
        if (operator.compares()) {
            collapse(curve.below(n), Value.of(operator.holds(curveFirst ? -1 : 1)), weight, result);
            collapse(curve.above(n), Value.of(operator.holds(curveFirst ? 1 : -1)), weight, result);
        } else if (operator == Operator.MIN || operator == Operator.MAX) {
            result.add(operator == Operator.MIN ? curve.below(n) : curve.above(n), weight);
            collapse(operator == Operator.MIN ? curve.above(n) : curve.below(n), number, weight, result);
        } else if (operator == Operator.ADD) {
            result.add(curve.moved(1, n), weight);
        } else if (operator == Operator.SUBTRACT) {
            result.add(curveFirst ? curve.moved(1, -n) : curve.moved(-1, n), weight);
        } else if (operator == Operator.MULTIPLY && n == 0) {
            collapse(curve, Value.zero(), weight, result);
        } else if (operator == Operator.MULTIPLY) {
            result.add(curve.moved(n, 0), weight);
        } else if (operator == Operator.DIVIDE && curveFirst) {
            result.add(curve.moved(Operator.DIVIDE.apply(Value.one(), number).toDouble(), 0), weight);
        } else {
            result.add(
                    Grid.mix(
                            curve,
                            x -> Distribution.of(curveFirst ? operator.apply(x, number) : operator.apply(number, x))),
                    weight);
        }
    }

    /** The grid is laid over the narrower curve, since the wider one then smooths over its cells. */
    static void combine(Operator operator, Density a, Density b, Mixture result) {
        if (a.hasSteps() != b.hasSteps()) {
            // Beside a true curve, steps this fine make no difference that a grid could show.
            combine(operator, a.smoothed(), b.smoothed(), result);
            return;
        }
        if (combinedNearZero(operator, a, b, result)) {
            return;
        }
        boolean gridOnSecond = switch (operator) {
            case DIVIDE, MULTIPLY -> spread(b) * Math.abs(a.quantile(0.5)) <= spread(a) * Math.abs(b.quantile(0.5));
            case POWER, MOD -> true;
            default -> spread(b) <= spread(a);
        };
        if (operator == Operator.DIVIDE && !gridOnSecond) {
            Distribution reciprocal = Grid.mix(b, x -> Distribution.of(operator.apply(Value.one(), x)));
            combine(Operator.MULTIPLY, a, reciprocal.density(), result);
            return;
        }
        if (operator == Operator.POWER || operator == Operator.MOD) {
            throw Mistake.pastLimit("This cannot be worked out with a curve on both sides. Round one of them first.");
        }
        Density kept = gridOnSecond ? a : b;
        Density gridded = gridOnSecond ? b : a;
        Function<Value, Distribution> moved = x -> {
            Mixture given = new Mixture();
            combine(operator, kept, x, gridOnSecond, 1, given);
            return given.build();
        };
        Distribution rough = Grid.mix(gridded, moved);
        result.add(
                CurveSums.isOff(operator, a, b, rough.density()) ? Grid.mix(gridded, moved, spread(kept)) : rough, 1);
    }

    /** A grid that lies far out beside its width runs out of digits, so the curves are moved to 0 and the result moved back. */
    private static boolean combinedNearZero(Operator operator, Density a, Density b, Mixture result) {
        boolean adds = operator == Operator.ADD || operator == Operator.SUBTRACT;
        if (!adds && !operator.compares() && operator != Operator.MIN && operator != Operator.MAX) {
            return false;
        }
        Value first = baseOf(adds || spread(a) <= spread(b) ? a : b);
        Value second = adds ? baseOf(b) : first;
        if (!first.isTrue() && !second.isTrue()) {
            return false;
        }
        Mixture near = new Mixture();
        combine(operator, a.moved(1, -first.toDouble()), b.moved(1, -second.toDouble()), near);
        Value back = operator.compares() ? Value.zero() : operator.apply(first, second);
        result.add(Algebra.apply(Operator.ADD, near.build(), Distribution.of(back)), 1);
        return true;
    }

    /** 0 unless the curve lies far out. */
    private static Value baseOf(Density curve) {
        Bounds reach = curve.reach();
        return reach.width() > 0 && Math.abs(reach.low()) > FAR_OUT * reach.width()
                ? Value.real(reach.low())
                : Value.zero();
    }

    private static double spread(Density curve) {
        return curve.quantile(0.75) - curve.quantile(0.25);
    }

    private static void collapse(Density part, Value outcome, double weight, Mixture result) {
        if (!part.isEmpty()) {
            result.add(outcome, weight * part.area());
        }
    }

    private static void round(Transform rounding, Density curve, double lead, Mixture result) {
        if (curve.pieces().stream().allMatch(Piece::isWhole)) {
            result.add(curve, 1);
            return;
        }
        Map<Boolean, List<Piece>> inRanges = curve.pieces().stream()
                .collect(Collectors.partitioningBy(piece -> Ranges.staysInRanges(rounding, piece)));
        inRanges.getOrDefault(true, List.of()).forEach(piece -> Ranges.round(rounding, piece, lead, result));
        List<Piece> listed = new ArrayList<>();
        for (Piece piece : inRanges.getOrDefault(false, List.of())) {
            listed.addAll(
                    Ranges.hasALongTail(piece) ? Ranges.roundTail(rounding, piece, lead, result) : List.of(piece));
        }
        roundEach(rounding, new Density(listed), lead, result);
    }

    private static void roundEach(Transform rounding, Density curve, double lead, Mixture result) {
        List<Bounds> reaches = curve.pieces().stream().map(CurveAlgebra::toList).toList();
        reaches.forEach(reach -> Limit.OUTCOMES.check(reach.width()));
        Limit.PAIRS.check(reaches.stream()
                .mapToDouble(reach -> Math.max(0, reach.width()))
                .sum());
        for (int i = 0; i < reaches.size(); i++) {
            Work.stopIfCancelled();
            Piece piece = curve.pieces().get(i);
            if (reaches.get(i).width() > 0) {
                round(rounding, piece, reaches.get(i), lead, result);
            } else {
                result.cutting(piece.area(piece.low(), piece.high()));
            }
            Bounds ends = piece.isStepped()
                    ? piece.bounds()
                    : new Bounds(inward(piece.low(), piece.high()), inward(piece.high(), piece.low()));
            result.reaching(Bounds.NONE.with(rounding.limit(ends.low())).with(rounding.limit(ends.high())));
        }
    }

    /** The whole number k takes the curve from {@code k - lead} to {@code k - lead + 1}. */
    private static void round(Transform rounding, Piece piece, Bounds reach, double lead, Mixture result) {
        if (Math.abs(reach.low()) > Ranges.LARGEST_ROUNDED) {
            throw new Mistake("This curve's values are too large to round.");
        }
        long first = (long) Math.floor(reach.low() + lead);
        long last = (long) Math.ceil(reach.high() + lead) - 1;
        for (long k = first; k <= last; k++) {
            double from = (double) k - lead;
            double area = piece.area(from, from + 1);
            if (piece.gives(from) && rounding.limit(from) != (double) k) {
                area -= piece.chanceOf(from);
                result.add(Value.of(k - 1), piece.chanceOf(from));
            }
            if (area > 0) {
                result.add(Value.of(k), area);
            }
        }
        result.cutting(
                piece.area(piece.low(), (double) first - lead) + piece.area((double) last - lead + 1, piece.high()));
    }

    /** The stretch whose rounded values are listed. */
    private static Bounds toList(Piece piece) {
        Bounds reach = piece.reach();
        if (!Tails.areDeep() || !(reach.width() > 0)) {
            return reach;
        }
        double cut = Tails.cut(1e-16);
        double low = reach.low();
        double high = reach.high();
        while (piece.area(piece.low(), low) > cut) {
            low -= (high - low) / 8;
        }
        while (piece.area(high, piece.high()) > cut) {
            high += (high - low) / 8;
        }
        return new Bounds(Math.max(low, piece.low()), Math.min(high, piece.high()));
    }

    /** A curve never lands on its very end. */
    private static double inward(double end, double otherEnd) {
        return Double.isInfinite(end) ? end : Math.nextAfter(end, otherEnd) + 0.0;
    }
}
