package org.luckbench.document;

import java.util.List;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;

/**
 * How a study is looked at.
 *
 * @param thresholds the handles on the cumulative chart: one, two, or none to have one placed in the middle
 */
public record View(
        Question question,
        Hit hit,
        boolean sideBySide,
        boolean atLeast,
        List<Double> thresholds,
        boolean sigmas,
        View.Panel panel,
        View.Trend trend) {
    /** What is shown beneath the two charts. */
    public enum Panel {
        SUMMARY,
        TABLE,
        CONVERGENCE,
        ROLLS,
        DARTS
    }

    /** What the convergence chart follows. */
    public enum Trend {
        AVERAGE,
        DISTANCE
    }

    public static final View USUAL =
            new View(Question.OUTCOMES, Hit.HIGHEST, false, true, List.of(), false, Panel.SUMMARY, Trend.AVERAGE);

    public View {
        thresholds = List.copyOf(thresholds);
    }

    public View withQuestion(Question changed) {
        return new View(changed, hit, sideBySide, atLeast, thresholds, sigmas, panel, trend);
    }

    public View withHit(Hit changed) {
        return new View(question, changed, sideBySide, atLeast, thresholds, sigmas, panel, trend);
    }

    public View withSideBySide(boolean changed) {
        return new View(question, hit, changed, atLeast, thresholds, sigmas, panel, trend);
    }

    public View withAtLeast(boolean changed) {
        return new View(question, hit, sideBySide, changed, thresholds, sigmas, panel, trend);
    }

    public View withThresholds(List<Double> changed) {
        return new View(question, hit, sideBySide, atLeast, changed, sigmas, panel, trend);
    }

    public View withSigmas(boolean changed) {
        return new View(question, hit, sideBySide, atLeast, thresholds, changed, panel, trend);
    }

    public View withPanel(Panel changed) {
        return new View(question, hit, sideBySide, atLeast, thresholds, sigmas, changed, trend);
    }

    public View withTrend(Trend changed) {
        return new View(question, hit, sideBySide, atLeast, thresholds, sigmas, panel, changed);
    }
}
