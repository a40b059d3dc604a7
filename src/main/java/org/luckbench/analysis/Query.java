package org.luckbench.analysis;

import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * A question, with what counts as a hit, the number of rolls in a session, and the goal.
 *
 * @param counted the item whose number in each roll stands for the outcome; empty for the outcome itself
 */
public record Query(Question question, Hit hit, int rolls, Goal goal, String counted) {
    public static final int USUAL_ROLLS = 20;
    public static final Query OUTCOMES = new Query(Question.OUTCOMES, Hit.HIGHEST, USUAL_ROLLS);

    public Query {
        checkRolls(rolls);
        // Queries that must have the same answer are equal.
        rolls = question.isAboutASession() ? rolls : USUAL_ROLLS;
        goal = question == Question.GOAL ? goal : Goal.USUAL;
        counted = question == Question.OUTCOMES ? counted : "";
    }

    public Query(Question question, Hit hit, int rolls, Goal goal) {
        this(question, hit, rolls, goal, "");
    }

    public Query(Question question, Hit hit, int rolls) {
        this(question, hit, rolls, Goal.USUAL);
    }

    /** Whether the answer depends on what a hit is. */
    public boolean countsHits() {
        return question != Question.OUTCOMES && goal.kind() == Goal.Kind.HITS;
    }

    public static void checkRolls(long rolls) {
        if (rolls < 1) {
            throw new Mistake("A session has 1 roll or more.");
        }
        Limit.SESSION.check((double) rolls);
    }

    public Query about(Question other) {
        return new Query(other, hit, rolls, goal);
    }

    public Query withHit(Hit changed) {
        return new Query(question, changed, rolls, goal, counted);
    }

    public Query withRolls(int changed) {
        return new Query(question, hit, changed, goal, counted);
    }

    public Query withGoal(Goal changed) {
        return new Query(question, hit, rolls, changed, counted);
    }

    public Query counting(String item) {
        return new Query(question, hit, rolls, goal, item);
    }
}
