package org.luckbench.probability;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * Averages a formula over a curve by trying it at many points: the numeric route. Cells are halved until each is right
 * to well within 1e-5 in probability.
 */
public final class Grid {
    private static final double CELL_ERROR = 2e-7;
    private static final double SMOOTH_CELL_ERROR = 2e-6;
    private static final double FEATURE_ERROR = 1e-6;
    private static final double RELATIVE_CELL_ERROR = 0.01;

    /** The chance in cells too narrow to be halved, which are dropped. */
    private static final double MOST_BLURRED = 1e-4;

    /** A cell that holds a jump is never right; it is dropped once its chance is this small. */
    private static final double NEGLIGIBLE = 1e-14;

    /** Off centre, so that a staircase cannot pass for a slope. */
    private static final double SPLIT = 0.4985786437626905;

    /** At the top of a sine, rounding makes a tiny stretch look level. That is part of the curve, not a point. */
    private static final double FLAT_SPOT = 2e-7;

    /** Of each of three results, at the seven landmarks of each. */
    private static final int AREAS_IN_A_CELL = 63;

    private record Try(double x, Distribution result) {}

    private final Density curve;
    private final Function<Value, Distribution> formula;
    private final double finestFeature;
    private final Mixture points = new Mixture().by(Method.NUMERIC);
    private final List<Piece> pieces = new ArrayList<>();
    private final List<Double> jumps = new ArrayList<>();
    private Bounds seen = Bounds.NONE;
    private double blurred;
    private final GridEffort effort = new GridEffort();

    private Grid(Density curve, Function<Value, Distribution> formula, double finestFeature) {
        this.finestFeature = finestFeature;
        this.curve = curve;
        this.formula = formula;
    }

    /** The distribution of the formula's result when its argument is rolled from {@code roll}, a curve alone. */
    public static Distribution mix(Distribution roll, Function<Value, Distribution> formula) {
        return mix(roll.density(), formula);
    }

    /** The result's chances add up to the curve's area. */
    static Distribution mix(Density curve, Function<Value, Distribution> formula) {
        return mix(curve, formula, Double.POSITIVE_INFINITY);
    }

    /** For a result that moves with the argument and has a peak this narrow, which a long tail would hide from the grid. */
    static Distribution mix(Density curve, Function<Value, Distribution> formula, double finestFeature) {
        if (curve.hasSteps()) {
            // A grid would try values between the steps, which no roll gives.
            throw Ranges.tooManyToTry();
        }
        return new Grid(curve, formula, finestFeature).run();
    }

    private Distribution run() {
        Bounds reach = curve.reach();
        if (reach.isEmpty()) {
            return points.cutting(curve.area()).build();
        }
        Try left = tryNear(reach.low(), reach.width());
        // Results without a curve are cheap to add up, and may hide narrow windows, so they get a closer first look.
        int cells = left.result().hasCurve() ? 64 : 2048;
        for (int i = 1; i <= cells; i++) {
            Try right = i == cells
                    ? tryNear(reach.high(), -reach.width())
                    : tryNear(reach.low() + reach.width() * (i + SPLIT - 0.5) / cells, reach.width());
            cover(left, right);
            left = right;
        }
        if (blurred > MOST_BLURRED) {
            throw Mistake.betterPlayed("This curve's values lie too close together to be worked out on a grid.");
        }
        Distribution found = points.build();
        if (pieces.isEmpty()) {
            return found;
        }
        Density spread = new Density(pieces);
        double area = spread.area();
        Mixture result = new Mixture().by(Method.NUMERIC).cutting(found.cut()).reaching(found.bounds());
        for (int i = 0; i < found.size(); i++) {
            if (found.chance(i) > FLAT_SPOT) {
                result.add(found.value(i), found.chance(i));
            } else {
                area += found.chance(i);
            }
        }
        return result.add(SplineRedrawing.of(spread, GridEnds.follow(curve, jumps, formula, seen), effort), area)
                .build();
    }

    /** A single point has no chance, so a formula may fail at it, as 1/x does at 0; next to it, it may not. */
    private Try tryNear(double x, double towards) {
        effort.countTry();
        Work.stopIfCancelled();
        try {
            return new Try(x, formula.apply(Value.real(x)));
        } catch (Mistake atOnePoint) {
            double beside = x + Math.copySign(Math.max(Math.abs(towards) * 1e-15, 64 * Math.ulp(x)), towards);
            return new Try(beside, formula.apply(Value.real(beside)));
        }
    }

    private void cover(Try left, Try right) {
        double chance = curve.area(left.x(), right.x());
        double width = right.x() - left.x();
        if (chance < NEGLIGIBLE * 1e-3) {
            return;
        }
        if (width <= 256 * Math.ulp(right.x())) {
            jumps.add(left.x());
            blurred += chance;
            return;
        }
        Try middle = tryNear(left.x() + SPLIT * width, width);
        effort.countAreas(middle.result().density(), AREAS_IN_A_CELL);
        double share = curve.area(left.x(), middle.x()) / chance;
        double features = width / finestFeature;
        if (chance * Math.min(features, Math.pow(features, 3)) <= FEATURE_ERROR
                && isSmooth(left.result(), middle.result(), right.result(), chance, share)) {
            accept(left.result(), middle.result(), right.result(), chance, share);
        } else if (chance < NEGLIGIBLE) {
            jumps.add(middle.x());
        } else {
            cover(left, middle);
            cover(middle, right);
        }
    }

    /** Whether the middle result lies on the straight way, in probability, from the left one to the right one. */
    private static boolean isSmooth(Distribution a, Distribution m, Distribution b, double chance, double share) {
        if (a.size() != m.size() || m.size() != b.size() || share < 0.25 || share > 0.75) {
            return false;
        }
        double wide = Math.max(a.curveReach().width(), b.curveReach().width());
        if (m.hasCurve()
                && wide
                        > 1.5
                                * Math.min(
                                        a.curveReach().width(),
                                        Math.min(
                                                m.curveReach().width(),
                                                b.curveReach().width()))
                && chance > 1e-11) {
            // Near a pole the result widens without end, and those cells make its tails.
            return false;
        }
        double moving = 0;
        double bending = 0;
        for (int i = 0; i < m.size(); i++) {
            double from = a.value(i).toDouble();
            double via = m.value(i).toDouble();
            double to = b.value(i).toDouble();
            if (from != via || via != to) {
                double along = (via - from) / (to - from);
                if (!(along > 0 && along < 1)) {
                    return false;
                }
                moving = Math.max(moving, Math.abs(along - share));
                moving = Math.max(moving, Math.abs(b.chance(i) - a.chance(i)) / 8);
            }
            bending = Math.max(bending, 8 * bend(a.chance(i), m.chance(i), b.chance(i), share));
        }
        for (Distribution side : List.of(a, m, b)) {
            for (double x : landmarks(side)) {
                bending = Math.max(
                        bending,
                        bend(
                                a.density().area(Double.NEGATIVE_INFINITY, x),
                                m.density().area(Double.NEGATIVE_INFINITY, x),
                                b.density().area(Double.NEGATIVE_INFINITY, x),
                                share));
            }
        }
        return moving <= Math.min(CELL_ERROR / chance, RELATIVE_CELL_ERROR)
                && bending <= Math.min(SMOOTH_CELL_ERROR / chance, 0.2);
    }

    private static double bend(double a, double m, double b, double share) {
        return Math.abs(m - (a + share * (b - a)));
    }

    private static double[] landmarks(Distribution result) {
        if (!result.hasCurve()) {
            return new double[0];
        }
        Density density = result.density();
        Bounds reach = density.reach();
        if (reach.isEmpty()) {
            return new double[0];
        }
        double[] shares = {0, 0.25, 0.42, 0.5, 0.58, 0.75, 1};
        return Arrays.stream(shares)
                .map(share -> reach.low() + share * reach.width())
                .toArray();
    }

    private void accept(Distribution a, Distribution m, Distribution b, double chance, double share) {
        // Simpson's rule for a middle point that is off centre; a share in 1/3..2/3 keeps every weight positive.
        boolean central = share > 0.34 && share < 0.66;
        double wa = chance * (central ? 0.5 - 1 / (6 * share) : share / 2);
        double wb = chance * (central ? 0.5 - 1 / (6 * (1 - share)) : (1 - share) / 2);
        double wm = chance - wa - wb;
        for (int i = 0; i < m.size(); i++) {
            double total = wa * a.chance(i) + wm * m.chance(i) + wb * b.chance(i);
            double from = a.value(i).toDouble();
            double via = m.value(i).toDouble();
            double to = b.value(i).toDouble();
            if (from == to) {
                points.add(m.value(i), total);
            } else {
                pieces.add(Piece.flat(total * share, Math.min(from, via), Math.max(from, via)));
                pieces.add(Piece.flat(total * (1 - share), Math.min(via, to), Math.max(via, to)));
                seen = seen.with(from).with(to);
            }
        }
        addCurve(a, wa);
        addCurve(m, wm);
        addCurve(b, wb);
        if (m.cut() > 0) {
            points.cutting(chance * m.cut()).reaching(m.bounds());
        }
        Limit.OUTCOMES.check(pieces.size());
    }

    private void addCurve(Distribution result, double weight) {
        result.density().pieces().forEach(piece -> pieces.add(piece.times(weight)));
        seen = seen.with(result.density().bounds());
    }
}
