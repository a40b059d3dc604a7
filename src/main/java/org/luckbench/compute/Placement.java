package org.luckbench.compute;

import java.util.List;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;

/** How a starter would get on with the series of a board. */
public enum Placement {
    SUITS,
    /** Its sliders would not show under the board's question, or it has no answer to it. */
    OTHER_QUESTION,
    /** On one axis, it or the others would be a spike, or be counted in the wrong unit. */
    OTHER_SCALE;

    /** The shared axis may be this many times as long as what either side needs. */
    private static final double MOST_STRETCH = 4;

    private static final double TAIL = 0.02;

    /** Solves the starter. {@code charted} are the results that the board has so far. */
    public static Placement of(Study starter, Study board, List<Result> charted) {
        if (starter.series().stream().noneMatch(Series::wantsAnAnswer)) {
            return SUITS;
        }
        Question asked = starter.view().question();
        if ((asked == Question.OUTCOMES) != (board.view().question() == Question.OUTCOMES)
                || (asked == Question.GOAL && board.view().question() != Question.GOAL)) {
            return OTHER_QUESTION;
        }
        if (countInOtherUnits(starter.view(), board.view())) {
            return OTHER_SCALE;
        }
        List<Distribution> own =
                distributions(new Solver().solve(starter.withView(board.view())).current());
        List<Distribution> others = distributions(charted);
        if (own.isEmpty()) {
            return OTHER_QUESTION;
        }
        return others.isEmpty() || shareAScale(own, others) ? SUITS : OTHER_SCALE;
    }

    private static boolean countInOtherUnits(View starter, View board) {
        return (starter.question() == Question.GOAL || (starter.textsAreLoot() && board.textsAreLoot()))
                && !starter.get(Setting.PRICE)
                        .unit()
                        .equals(board.get(Setting.PRICE).unit());
    }

    private static List<Distribution> distributions(List<Result> results) {
        return results.stream()
                .flatMap(result -> result.solved().stream())
                .map(solved -> solved.answer().distribution())
                .toList();
    }

    private static boolean shareAScale(List<Distribution> own, List<Distribution> others) {
        boolean text = own.stream().anyMatch(Distribution::hasText);
        boolean amongText = others.stream().anyMatch(Distribution::hasText);
        if (text || amongText) {
            return text == amongText;
        }
        double shared = Math.max(high(own), high(others)) - Math.min(low(own), low(others));
        return shared <= MOST_STRETCH * Math.min(high(own) - low(own), high(others) - low(others));
    }

    private static double low(List<Distribution> all) {
        return all.stream()
                .mapToDouble(one -> Statistics.percentile(one, TAIL))
                .min()
                .orElseThrow();
    }

    private static double high(List<Distribution> all) {
        return all.stream()
                .mapToDouble(one -> Statistics.percentile(one, 1 - TAIL))
                .max()
                .orElseThrow();
    }
}
