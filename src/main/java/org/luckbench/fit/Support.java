package org.luckbench.fit;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.TDistribution;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** Finds where a table does not support the law fitted to it. The method is described in docs/fitting-method.md. */
final class Support {

    /** In widths of the table. Further out than this, even a law that explains every row may have a bend unseen. A third coefficient can hide one sooner. */
    private static final double MODEST = 3;

    private static final double FARTHEST = 1e9;

    /** Durbin and Watson's statistic is about 2 for chance misses, and near 0 where they run in long curves. */
    private static final double PATTERNED = 1.2;

    private static final int ROWS_TO_TELL_SCATTER = 10;

    private final FittedCurve curve;
    private final Misfit trial;
    private final Draft law;
    private final Sample rows;
    private final double[] misses;
    private final double width;
    private final boolean approximate;
    private final Leeway asFitted;
    private final Leeway withABend;
    private final List<Draft> asGood;

    private Support(FittedCurve curve) {
        this.curve = curve;
        trial = curve.trial();
        law = curve.law();
        rows = curve.rows();
        misses = law.misses(rows);
        width = rows.high() - rows.low();
        approximate =
                !trial.missesOnlyByRounding() && (trial.spareRows() < ROWS_TO_TELL_SCATTER || isPatterned(misses));
        asFitted = new Leeway(curve.moves());
        withABend = new Leeway(curve.movesAndBends());
        asGood = trial.family() == Family.CUSTOM ? withOneCoefficientFarOff() : List.of();
    }

    /** A cap that the table never reaches settles on its last row, though any higher one fits as well. */
    private List<Draft> withOneCoefficientFarOff() {
        double most =
                law.squares(rows) + 4 * Math.max(trial.variance(), rows.roundingVariance()) + Math.pow(rows.dust(), 2);
        return IntStream.range(0, law.values.length)
                .boxed()
                .flatMap(j -> Stream.of(law.with(j, 2 * law.values[j]), law.with(j, law.values[j] / 2)))
                .filter(other -> other.squares(rows) <= most)
                .toList();
    }

    private boolean isLoose(double x, double out, double size) {
        Leeway leeway = mayBend() || out > (curve.terms() > 2 ? MODEST / 2 : MODEST) ? withABend : asFitted;
        return (!trial.isExact() && leeway.at(x) > tolerance(size))
                || asGood.stream().anyMatch(other -> Math.abs(other.at(x) - law.at(x)) > tolerance(size));
    }

    static List<Doubt> doubts(GroupTrial trial) {
        Groups groups = trial.draft().groups;
        return IntStream.range(0, groups.count())
                .filter(group -> trial.placesOf(group).findAny().isPresent())
                .boxed()
                .flatMap(group ->
                        doubts(FittedCurve.of(trial, group)).stream().map(doubt -> doubt.of(groups.label(group))))
                .toList();
    }

    static List<Doubt> doubts(FittedCurve curve) {
        Support support = new Support(curve);
        List<Doubt> doubts = new ArrayList<>();
        support.beyond(-1).ifPresent(doubts::add);
        doubts.addAll(support.betweenRows());
        support.beyond(1).or(() -> beyondItsSteps(curve.trial())).ifPresent(doubts::add);
        return doubts;
    }

    /** A total that gives every row is still only as sure as the law of its rounded steps. */
    private static Optional<Doubt> beyondItsSteps(Misfit trial) {
        return trial instanceof Trial whole && whole.shape() instanceof SummedSteps total
                ? new Support(FittedCurve.of(total.steps())).beyond(1)
                : Optional.empty();
    }

    static boolean isPatterned(double[] misses) {
        double steps = IntStream.range(1, misses.length)
                .mapToDouble(i -> Math.pow(misses[i] - misses[i - 1], 2))
                .sum();
        return steps < PATTERNED * LeastSquares.dot(misses, misses);
    }

    private Optional<Doubt> beyond(int side) {
        double edge = side > 0 ? curve.kept().high() : curve.kept().low();
        Optional<Double> deserted = deserted(side);
        if (deserted.isPresent()) {
            return Optional.of(past(deserted.get(), side, Doubt.Reason.DESERTED));
        }
        if (rows.differentXs() <= curve.ownTerms() || (width == 0 && !trial.isExact())) {
            return Optional.of(past(edge, side, Doubt.Reason.UNSETTLED));
        }
        if (trial.isExact() && asGood.isEmpty()) {
            return Optional.empty();
        }
        double trusted = edge;
        // Where the curve passes through zero, any doubt is a large share of it, so it is judged by its size so far.
        double size = Math.abs(law.at(edge));
        for (double out = 0.02; out < FARTHEST; out *= 1.1) {
            double tick = Numerals.tidyStep(out * width / 20);
            double x = tick * Math.rint((edge + side * out * width) / tick);
            size = Math.max(size, Double.isNaN(law.at(x)) ? 0 : Math.abs(law.at(x)));
            if (isLoose(x, out, size)) {
                return Optional.of(past(trusted, side, Doubt.Reason.UNSETTLED));
            }
            trusted = x;
        }
        return Optional.empty();
    }

    /** Where the longest end of the table begins in which most rows are left out. */
    private Optional<Double> deserted(int side) {
        Sample whole = curve.whole();
        int count = whole.desertedRows(curve.kept(), side);
        int place = side > 0 ? whole.size() - count : count - 1;
        // One row may be hand-tuned, and its value under the law is worth asking for, unless it lies far from the rest.
        boolean tuned =
                count == 1 && Math.abs(whole.x[place] - whole.x[place - side]) * (rows.differentXs() - 1) <= 2 * width;
        Optional<Double> start = count == 0 ? Optional.empty() : Optional.of(whole.x[tuned ? place : place - side]);
        return start.filter(_ -> whole.differentXs() == whole.size()
                || (side > 0 ? curve.kept().high() < whole.high() : curve.kept().low() > whole.low()));
    }

    /** A law of many terms can mimic any curve for a while, so fitting well does not show that it is the law. */
    private boolean mayBend() {
        // Among groups, a rival that bends costs more coefficients, and is seldom left in the ranking to disagree.
        return approximate
                || trial instanceof GroupTrial
                || Set.of(Family.POLYNOMIAL, Family.STRETCHES, Family.TOTAL).contains(trial.family());
    }

    private static Doubt past(double x, int side, Doubt.Reason reason) {
        return new Doubt(Bounds.NONE.with(x).with(side * Double.POSITIVE_INFINITY), reason);
    }

    private List<Doubt> betweenRows() {
        List<Doubt> doubts = new ArrayList<>();
        for (int i = 1; i < rows.size() && !trial.isExact(); i++) {
            Bounds gap = new Bounds(rows.x[i - 1], rows.x[i]);
            reasonBefore(i).filter(_ -> gap.width() > 0).ifPresent(reason -> {
                boolean goesOn = !doubts.isEmpty()
                        && doubts.getLast().where().high() == gap.low()
                        && doubts.getLast().reason() == reason;
                doubts.add(new Doubt(goesOn ? gap.with(doubts.removeLast().where()) : gap, reason));
            });
        }
        return doubts;
    }

    private Optional<Doubt.Reason> reasonBefore(int row) {
        double tolerance = tolerance(Math.max(Math.abs(rows.y[row - 1]), Math.abs(rows.y[row])));
        double left = misses[row - 1] / rows.weight[row - 1];
        double right = misses[row] / rows.weight[row];
        if (approximate && Math.abs(left + right) / 2 > tolerance) {
            return Optional.of(Doubt.Reason.MISSED);
        }
        double gap = rows.x[row] - rows.x[row - 1];
        // Half way across a gap that is most of the table, the law is as far from its rows as it is beyond an end.
        boolean wide = gap > width - gap;
        Leeway leeway = mayBend() || wide ? withABend : asFitted;
        double x = rows.x[row - 1] + gap / 2;
        double middle = leeway.at(x);
        return middle > (wide && rows.y[row - 1] * rows.y[row] >= 0 ? tolerance(Math.abs(law.at(x))) : tolerance)
                        && middle > 2 * Math.max(leeway.at(rows.x[row - 1]), leeway.at(rows.x[row]))
                ? Optional.of(Doubt.Reason.UNSETTLED)
                : Optional.empty();
    }

    private double tolerance(double size) {
        return Math.max(Cautions.AGREEMENT * size, rows.step);
    }

    /** How far the curve can move at an x, in the given ways, and still fit the table as well. */
    private final class Leeway {
        private final List<DoubleUnaryOperator> moves;
        private final LeastSquares leastSquares;
        private final double[] bestMove;
        private final double scatter;

        Leeway(List<DoubleUnaryOperator> moves) {
            this.moves = List.copyOf(moves);
            leastSquares = curve.problem(moves);
            bestMove = leastSquares.solve(curve.everyMiss());
            scatter = trial.missesOnlyByRounding()
                    ? 2 * Math.sqrt(rows.roundingVariance())
                    : TDistribution.of(trial.spareRows()).inverseSurvivalProbability(0.025)
                            * Math.sqrt(trial.variance());
        }

        double at(double x) {
            double[] slopes =
                    moves.stream().mapToDouble(move -> move.applyAsDouble(x)).toArray();
            return Math.abs(LeastSquares.dot(slopes, bestMove)) + scatter * Math.sqrt(leastSquares.leverage(slopes));
        }
    }
}
