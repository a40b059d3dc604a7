package org.luckbench.compute;

import java.util.Optional;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Feel;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Summary;
import org.luckbench.document.Series;
import org.luckbench.source.Mistake;

/**
 * What became of one series or ghost.
 *
 * @param series with just the sliders that its formula uses
 * @param solved absent while hidden; beside a mistake, it is the last good one
 */
public record Result(Series series, Optional<Result.Solved> solved, Optional<Mistake> mistake) {
    public record Solved(Answer answer, Summary summary, Optional<Feel> feel) {
        static Solved of(Answer answer) {
            return new Solved(
                    answer,
                    Summary.of(answer.distribution()),
                    answer.question() == Question.GAP ? Optional.of(Feel.of(answer)) : Optional.empty());
        }
    }

    /** Solved, and from the formula as it stands now. */
    public boolean isCurrent() {
        return solved.isPresent() && mistake.isEmpty();
    }
}
