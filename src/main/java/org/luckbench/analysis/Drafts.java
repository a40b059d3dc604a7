package org.luckbench.analysis;

import java.util.Optional;
import java.util.function.Supplier;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Digits;
import org.luckbench.source.Haste;
import org.luckbench.source.Mistake;

/**
 * Ever better answers to one question, of which the last is that of {@link Answer#to}. A computed answer is the only one, unless
 * it takes long. For one thread at a time; a call that is cancelled can be made again.
 */
public final class Drafts {
    private enum Stage {
        NEW,
        PUT_OFF,
        ESTIMATING,
        DONE
    }

    private final Query query;
    private final Rule rule;
    private final boolean onlyTheLast;
    private final Digits digits = new Digits();
    private Stage stage = Stage.NEW;
    private Optional<Condition> hit = Optional.empty();
    private Optional<Estimate> estimate = Optional.empty();

    public Drafts(Query query, Rule rule) {
        this(query, rule, false);
    }

    Drafts(Query query, Rule rule, boolean onlyTheLast) {
        this.query = query;
        this.rule = rule;
        this.onlyTheLast = onlyTheLast;
    }

    public boolean hasNext() {
        return stage != Stage.DONE;
    }

    public Answer next() {
        try {
            Answer answer = digits.during(() -> Answer.found(query, rule, this));
            return answer.warning(AnswerWarnings.about(digits))
                    .warning(AnswerWarnings.aboutTheStartOf(answer.played()));
        } catch (Mistake mistake) {
            throw hit.flatMap(counted -> counted.blamedFor(mistake, rule)).orElse(mistake);
        }
    }

    /** Found once, since it can take an answer of its own. */
    Condition hit() {
        if (hit.isEmpty()) {
            hit = Optional.of(Answer.condition(rule, query));
        }
        return hit.get();
    }

    /** The next draft of what is computed, or else estimated by playing this rule. */
    Answer of(Supplier<Answer> computing, Rule played, Query asked, Optional<Condition> counted) {
        boolean itemwise = played.givesItems() && counted.isEmpty();
        Supplier<Estimate> begun = () -> {
            estimate = estimate.or(() -> Optional.of(new Estimate(played, asked, counted)));
            return estimate.orElseThrow();
        };

        if (stage == Stage.NEW && !onlyTheLast && !itemwise) {
            Optional<Answer> quick =
                    Haste.attempt(() -> computed(computing, played)).orElseGet(() -> meanwhile(begun));
            if (quick.isPresent()) {
                return quick.get();
            }
        }
        if (stage != Stage.ESTIMATING) {
            Optional<Answer> computed = computed(computing, played);
            if (computed.isPresent()) {
                return computed.get();
            }
        }
        Answer answer = itemwise
                ? ItemEstimate.of(played, asked)
                : onlyTheLast ? begun.get().finish() : begun.get().draft();
        stage = itemwise || begun.get().isFinished() ? Stage.DONE : stage;
        return answer;
    }

    /** Absent if it is too large, and can be played instead. */
    private Optional<Answer> computed(Supplier<Answer> computing, Rule played) {
        try {
            Answer answer = computing.get();
            stage = Stage.DONE;
            return Optional.of(answer);
        } catch (Mistake mistake) {
            if (!mistake.isPastLimit()
                    || !(played.involvesTime()
                            || played.involvesPools()
                            || played.givesItems()
                            || mistake.isBetterPlayed())) {
                throw mistake;
            }
            stage = Stage.ESTIMATING;
            return Optional.empty();
        }
    }

    /** Something to show while a long journey is computed. */
    private Optional<Answer> meanwhile(Supplier<Estimate> begun) {
        stage = Stage.PUT_OFF;
        try {
            return Optional.of(begun.get().draft());
        } catch (Mistake thoughItMayYetBeComputed) {
            return Optional.empty();
        }
    }
}
