package org.luckbench.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * One curve of a fit, as {@link Support} judges it: the only one, or a group's.
 *
 * @param moves how it moves with each coefficient of the fit
 * @param terms how many of those move it
 * @param ownTerms how many of those move no other curve
 * @param others the other groups' rows, which pin down the coefficients that are shared
 */
record FittedCurve(
        Misfit trial,
        Draft law,
        Sample whole,
        Sample kept,
        List<DoubleUnaryOperator> moves,
        int terms,
        int ownTerms,
        List<DoubleUnaryOperator> bends,
        List<FittedCurve.OtherRow> others) {
    private static final int ROWS = 2000;

    /** Its weighted miss, and how it moves with each coefficient. */
    record OtherRow(double miss, List<Double> slopes) {}

    static FittedCurve of(Trial trial) {
        Draft law = trial.draft();
        Sample kept = trial.kept();
        int terms = trial.size();
        return new FittedCurve(
                trial,
                law,
                trial.whole(),
                kept,
                law.moves(IntStream.range(0, law.values.length).toArray()),
                terms,
                terms,
                trial.shape() instanceof Stretches stretches
                        ? stretches.bends(kept.high() - kept.low())
                        : bends(trial.family(), law, kept, terms),
                List.of());
    }

    static FittedCurve of(GroupTrial trial, int group) {
        GroupDraft draft = trial.draft();
        Draft law = draft.of(group);
        Sample all = trial.kept();
        Sample kept = rowsOf(group, draft, all);
        int terms = (int) draft.free.stream().filter(one -> one.moves(group)).count();
        double[] misses = draft.misses(all);
        return new FittedCurve(
                trial,
                law,
                rowsOf(group, draft, trial.whole()),
                kept,
                draft.free.stream()
                        .<DoubleUnaryOperator>map(one ->
                                x -> one.moves(group) ? law.expression.slope(one.coefficient(), x, law.values) : 0)
                        .toList(),
                terms,
                (int) draft.free.stream().filter(one -> one.group() == group).count(),
                bends(trial.family(), law, kept, terms),
                IntStream.range(0, all.size())
                        .filter(i -> draft.groupAt(all, i) != group)
                        .mapToObj(i -> new OtherRow(
                                misses[i],
                                DoubleStream.of(draft.slopes(all, i)).boxed().toList()))
                        .toList());
    }

    private static Sample rowsOf(int group, GroupDraft draft, Sample sample) {
        BitSet places = new BitSet();
        IntStream.range(0, sample.size())
                .filter(i -> draft.groupAt(sample, i) == group)
                .forEach(places::set);
        return sample.only(places);
    }

    /** Terms that the law lacks and that the table may hide. An exponential outgrows any power, so its rate drifts instead. */
    private static List<DoubleUnaryOperator> bends(Family family, Draft law, Sample rows, int terms) {
        DoubleUnaryOperator place = x -> (x - rows.low()) / (rows.high() - rows.low()) - 0.5;
        if (family == Family.EXPONENTIAL && Math.abs(law.at(rows.high())) > Math.abs(law.at(rows.low()))) {
            return List.of(x -> law.at(x) * Math.pow(place.applyAsDouble(x), terms));
        }
        return IntStream.rangeClosed(terms, family == Family.POLYNOMIAL && terms > 3 ? terms + 1 : terms)
                .<DoubleUnaryOperator>mapToObj(power -> x -> Math.pow(place.applyAsDouble(x), power))
                .toList();
    }

    /** As many of its rows as are worth the time. */
    Sample rows() {
        return kept.thinned(ROWS);
    }

    List<DoubleUnaryOperator> movesAndBends() {
        return Stream.concat(moves.stream(), bends.stream()).toList();
    }

    /** The problem of making up for every row's miss with these, which begin with the {@link #moves}. */
    LeastSquares problem(List<DoubleUnaryOperator> ways) {
        Sample rows = rows();
        double[][] columns = new double[ways.size()][];
        Arrays.setAll(
                columns,
                j -> DoubleStream.concat(
                                IntStream.range(0, rows.size())
                                        .mapToDouble(i -> ways.get(j).applyAsDouble(rows.x[i]) * rows.weight[i]),
                                others.stream().mapToDouble(row -> j < moves.size() ? row.slopes.get(j) : 0))
                        .toArray());
        return new LeastSquares(columns);
    }

    /** In the order of the {@link #problem}'s rows. */
    double[] everyMiss() {
        return DoubleStream.concat(
                        DoubleStream.of(law.misses(rows())), others.stream().mapToDouble(OtherRow::miss))
                .toArray();
    }
}
