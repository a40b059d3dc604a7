package org.luckbench.fit;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Puts trials in order: by their scores, but with the intricate laws last unless the table bears them out. */
final class Ranking {
    /** More than any two scores differ by. */
    private static final double LAST_RESORT = 1e9;

    private static final int SIMPLE = 3;
    private static final int RUN = 3;
    private static final int ROWS_PAST_LUCK = 12;
    private static final int HIGH_POLYNOMIAL = 5;
    private static final int ROWS_TO_SHOW_SCATTER = 16;
    /** As a share of the variance that the best plain law leaves. */
    private static final double FAR_BETTER = 0.01;

    private static final double NEARLY_ALL = 0.9;

    private final List<Trial> trials;

    private Ranking(List<Trial> trials) {
        this.trials = trials;
    }

    /** Lower is better. */
    record Placed(Trial trial, double score) {}

    /** Best first. Within a family that was asked for, the scores alone decide. */
    static List<Placed> of(List<Trial> trials) {
        Ranking ranking = new Ranking(trials);
        boolean oneFamily =
                trials.stream().map(trial -> trial.shape().family()).distinct().count() == 1;
        return trials.stream()
                .map(trial -> new Placed(
                        trial, trial.score() + (!oneFamily && ranking.isLastResort(trial) ? LAST_RESORT : 0)))
                .sorted(Comparator.comparingDouble(Placed::score))
                .toList();
    }

    private boolean isLastResort(Trial trial) {
        int size = trial.shape().size();
        int out = trial.rowsLeftOut();
        return shedsAStretch(trial)
                || switch (trial.shape().family()) {
                    case POLYNOMIAL -> size >= HIGH_POLYNOMIAL && (explained(size - 1, out) || !isBorneOut(trial));

                    case STRETCHES ->
                        onlyChasesRounding(trial)
                                || !(isBorneOut(trial) || isFarBetter(trial))
                                || onlyChasesScatter(trial);
                    case TOTAL ->
                        (trial.isExact() ? hasASimplerRule(trial) : explained(SIMPLE + 1, out))
                                || !(addsUpRoundings(trial) || (isFarBetter(trial) && !onlyChasesScatter(trial)));
                    // A rounded line is also steps, of which a few are out of time.
                    case STEPS -> explained(SIMPLE, Steps.isARoundedRate(trial) ? out : out - 1);
                    case LOGISTIC -> !SCurve.turnsWithin(trial) && !isBorneOut(trial);
                    case CONSTANT, LINEAR, POWER, EXPONENTIAL, LOGARITHMIC, SINUSOID, DIMINISHING, CUSTOM -> false;
                };
    }

    /** The laws that give the table to its rounding. */
    private Stream<Trial> explaining(int rowsLeftOut) {
        return trials.stream().filter(other -> other.rowsLeftOut() <= rowsLeftOut && other.missesOnlyByRounding());
    }

    private Stream<Trial> explaining(int size, int rowsLeftOut) {
        return explaining(rowsLeftOut)
                .filter(other ->
                        other.shape().size() <= size && other.shape().family() != Family.TOTAL && other.isLaw());
    }

    private boolean explained(int size, int rowsLeftOut) {
        return explaining(size, rowsLeftOut).findAny().isPresent();
    }

    private boolean explainedBy(Family family, int rowsLeftOut) {
        return explaining(rowsLeftOut)
                .anyMatch(other -> other.shape().family() == family && hasRowsToSpare(other) && other.isLaw());
    }

    /** A rounded curve is also a few exact lines, one step apart. */
    private boolean onlyChasesRounding(Trial stretches) {
        int out = stretches.rowsLeftOut();
        int simpler = stretches.isExact() ? Math.max(SIMPLE, stretches.shape().size() - 1) : SIMPLE;
        return (explained(simpler, out) || explainedBy(Family.STEPS, out))
                && !(stretches.isExact() && Stretches.joinUp(stretches.draft(), stretches.kept().step));
    }

    /** Rows in a run at one end that follow a law of their own were not set by hand. */
    private boolean shedsAStretch(Trial trial) {
        return trial.shape().family() != Family.STRETCHES
                && Math.max(
                                trial.whole().desertedRows(trial.kept(), -1),
                                trial.whole().desertedRows(trial.kept(), 1))
                        >= RUN
                && explainedBy(Family.STRETCHES, trial.rowsLeftOut() - RUN);
    }

    /** A smooth law can stay near an exact total, but luck alone does not give a long table to the last digit. */
    private boolean hasASimplerRule(Trial total) {
        return explaining(SIMPLE + 1, total.rowsLeftOut())
                .anyMatch(other -> (other.shape().size() <= SIMPLE && total.spareRows() < ROWS_PAST_LUCK)
                        || TidySearch.law(other).isPresent());
    }

    private static boolean hasRowsToSpare(Trial trial) {
        return trial.spareRows() >= trial.shape().size();
    }

    private static boolean isBorneOut(Trial trial) {
        return trial.isExact()
                || (trial.missesOnlyByRounding() && hasRowsToSpare(trial))
                || (trial.spareRows() >= ROWS_TO_SHOW_SCATTER
                        && !Support.isPatterned(trial.draft().misses(trial.kept())));
    }

    /** Where the largest values scatter most, more terms can match them without having found anything. */
    private boolean onlyChasesScatter(Trial trial) {
        return !trial.missesOnlyByRounding()
                && trials.stream()
                        .anyMatch(other -> other.shape().size() <= SIMPLE
                                && other.rowsLeftOut() <= trial.rowsLeftOut()
                                && other.explained() > NEARLY_ALL
                                && !Support.isPatterned(other.draft().misses(other.kept())));
    }

    /** The roundings of the steps pile up in their total. */
    private static boolean addsUpRoundings(Trial trial) {
        return hasRowsToSpare(trial)
                && trial.variance()
                        <= trial.kept().roundingVariance() * (2 + trial.kept().size() / 4.0);
    }

    private boolean isFarBetter(Trial trial) {
        return hasRowsToSpare(trial)
                && trials.stream()
                        .filter(other -> other.shape().size()
                                        < Math.min(
                                                HIGH_POLYNOMIAL, trial.shape().size())
                                && other.rowsLeftOut() <= trial.rowsLeftOut())
                        .allMatch(other -> trial.variance() < FAR_BETTER * other.variance());
    }
}
