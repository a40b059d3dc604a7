package org.luckbench.analysis;

import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** A question, with what counts as a hit and the number of rolls in a session. */
public record Query(Question question, Hit hit, int rolls) {
    public static final int USUAL_ROLLS = 20;
    public static final Query OUTCOMES = new Query(Question.OUTCOMES, Hit.HIGHEST, USUAL_ROLLS);

    public Query {
        checkRolls(rolls);
        // Queries that must have the same answer are equal.
        rolls = question.isAboutASession() ? rolls : USUAL_ROLLS;
    }

    public static void checkRolls(long rolls) {
        if (rolls < 1) {
            throw new Mistake("A session has 1 roll or more.");
        }
        Limit.SESSION.check((double) rolls);
    }

    public Query about(Question other) {
        return new Query(other, hit, rolls);
    }
}
