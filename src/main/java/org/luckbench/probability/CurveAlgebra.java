package org.luckbench.probability;

import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Arithmetic on continuous parts. Scaling, shifting, comparing, clamping and rounding are exact. */
final class CurveAlgebra {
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
            default -> result.add(Grid.mix(curve, x -> Distribution.of(transform.apply(x))), 1);
        }
    }

    /** Adds {@code curve op number}, or {@code number op curve}, with a weight. */
    static void combine(
            Operator operator, Density curve, Value number, boolean curveFirst, double weight, Mixture result) {
        Work.stopIfCancelled();
        double n = number.toDouble();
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
        result.add(
                Grid.mix(gridOnSecond ? b : a, x -> {
                    Mixture given = new Mixture();
                    combine(operator, kept, x, gridOnSecond, 1, given);
                    return given.build();
                }),
                1);
    }

    private static double spread(Density curve) {
        return curve.quantile(0.75) - curve.quantile(0.25);
    }

    private static void collapse(Density part, Value outcome, double weight, Mixture result) {
        if (!part.isEmpty()) {
            result.add(outcome, weight * part.area());
        }
    }

    /** The whole number k takes the curve from {@code k - lead} to {@code k - lead + 1}. */
    private static void round(Transform rounding, Density curve, double lead, Mixture result) {
        curve.pieces().forEach(piece -> Limit.OUTCOMES.check(piece.reach().width()));
        Limit.PAIRS.check(curve.pieces().stream()
                .mapToDouble(piece -> Math.max(0, piece.reach().width()))
                .sum());
        for (Piece piece : curve.pieces()) {
            Work.stopIfCancelled();
            Bounds reach = piece.reach();
            if (reach.width() > 0) {

                if (Math.abs(reach.low()) > 1e14) {
                    throw new Mistake("This curve's values are too large to round.");
                }
                long first = (long) Math.floor(reach.low() + lead);
                long last = (long) Math.ceil(reach.high() + lead) - 1;
                for (long k = first; k <= last; k++) {
                    double area = piece.area((double) k - lead, (double) k - lead + 1);
                    if (area > 0) {
                        result.add(Value.of(k), area);
                    }
                }
                result.cutting(piece.area(piece.low(), (double) first - lead)
                        + piece.area((double) last - lead + 1, piece.high()));
            } else {
                result.cutting(piece.area(piece.low(), piece.high()));
            }
            result.reaching(Bounds.NONE
                    .with(rounding.limit(inward(piece.low(), piece.high())))
                    .with(rounding.limit(inward(piece.high(), piece.low()))));
        }
    }

    /** A curve never lands on its very end. */
    private static double inward(double end, double otherEnd) {
        return Double.isInfinite(end) ? end : Math.nextAfter(end, otherEnd) + 0.0;
    }
}
