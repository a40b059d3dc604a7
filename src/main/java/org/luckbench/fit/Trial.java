package org.luckbench.fit;

import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.hipparchus.stat.correlation.SpearmansCorrelation;

/** One shape fitted to the {@code kept} rows of a sample, and how it compares with others. */
record Trial(Shape shape, Draft draft, Sample whole, Sample kept, double squares) implements Misfit {
    /** How far a law must be ahead of a constant, in twice the log of the odds. */
    private static final double LEAD = 10;

    private static final double ONE_TOSS = 2 * Math.log(2);
    private static final int ROWS_OF_A_LINE = 6;
    private static final double CLEAR_LINE = 0.85;

    static Optional<Trial> of(Shape shape, Sample whole, BitSet places) {
        Sample kept = whole.only(places);
        return shape.fit(kept)
                .map(draft -> new Trial(shape, draft, whole, kept, draft.squares(kept)))
                .filter(trial -> Double.isFinite(trial.squares()));
    }

    @Override
    public int size() {
        return shape.size();
    }

    @Override
    public double fittedAt(int row) {
        return draft.at(kept.x[row]);
    }

    /** By their place in the table. */
    BitSet keptRows() {
        BitSet rows = new BitSet();
        IntStream.of(kept.rows).forEach(rows::set);
        return rows;
    }

    @Override
    public Family family() {
        return shape.family();
    }

    /** Lower is better. Missing by less than rounding does is mostly luck, so it only breaks ties. */
    double score() {
        return criterion(excess() > 0 ? whole.size() * excess() : excess(), shape.complexity());
    }

    /** Whether luck alone would hardly fit so well. */
    boolean isLaw() {
        if (shape.family() == Family.CONSTANT || DoubleStream.of(kept.y).allMatch(y -> y == kept.y[0])) {
            return isExact();
        }
        double least = Math.max(1e-5 * kept.roundingVariance(), variance());
        double perRow = Math.log(spread() / (kept.size() - 1) / least);
        // Where there are only two values, any law matches a row half the time, however exactly it does so.
        boolean tosses =
                perRow > ONE_TOSS && DoubleStream.of(kept.y).distinct().limit(3).count() == 2;
        double lead = spareRows() * (tosses ? ONE_TOSS : perRow)
                - (shape.size() - 1) * Math.log(whole.size())
                - costOfChoosingRows();
        return (lead > LEAD + (tosses ? 0 : costOfSearch()) && (missesOnlyByRounding() || followsTheOrder()))
                || isAClearLine();
    }

    /** The more ways a family has to match a table, the more often it matches noise. */
    private double costOfSearch() {
        return switch (shape.family()) {
            case CONSTANT, LINEAR, POWER, POLYNOMIAL, EXPONENTIAL, LOGARITHMIC, CUSTOM -> 0;
            case SINUSOID -> Math.log(whole.size());
            case DIMINISHING -> LEAD / 2;
            case LOGISTIC, STEPS, TOTAL -> LEAD;
            case STRETCHES -> LEAD + shape.size() * Math.log(whole.size());
        };
    }

    /** A few rows cannot lead a constant by much, but noise seldom keeps to a line and never turns back. */
    private boolean isAClearLine() {
        if (shape.family() != Family.LINEAR || rowsLeftOut() > 0 || kept.differentXs() < ROWS_OF_A_LINE) {
            return false;
        }
        double slope = draft.values[0];
        return explained() > CLEAR_LINE
                && IntStream.range(1, kept.size()).allMatch(i -> slope * (kept.y[i] - kept.y[i - 1]) >= 0);
    }

    /** Whether it is only the nearest law. */
    boolean isRough() {
        return missesPlainly(draft.misses(kept.unweighted()))
                // Stretches can be bent to follow any table closely.
                && (explained() < 1 - 1e-5 || shape.family() == Family.STRETCHES);
    }

    /** The share of the variation that it explains, allowing for its coefficients. */
    double explained() {
        double spread = spread();
        return spread > 0 && shape.family() != Family.CONSTANT
                ? Math.clamp(1 - variance() * (kept.size() - 1) / spread, 0, 1)
                : 0;
    }

    /** The squares that the best constant leaves. */
    private double spread() {
        double[] misses = kept.weightedY();
        kept.fittedBy(List.of(_ -> 1)).solve(misses);
        return LeastSquares.dot(misses, misses);
    }

    /** A steep curve can explain most of the squares by hitting one huge value. Ranks are not fooled by that. */
    private boolean followsTheOrder() {
        double agreement = new SpearmansCorrelation()
                .correlation(DoubleStream.of(kept.x).map(draft::at).toArray(), kept.y);
        return agreement >= Math.min(0.85, 2.7 / Math.sqrt(kept.size())) || (spareRows() >= 10 && explained() > 0.995);
    }
}
