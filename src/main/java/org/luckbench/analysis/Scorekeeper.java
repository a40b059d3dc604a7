package org.luckbench.analysis;

/** Watches hits and misses go by, and says each time that they add up to one result of a question. */
final class Scorekeeper {
    static final long NOT_YET = -1;

    private final Query query;
    private long rolls;
    private long run;
    private long score;
    private boolean hasHit;

    Scorekeeper(Query query) {
        this.query = query;
    }

    /** Whether each result needs a fresh player. */
    boolean startsAfresh() {
        return query.question() != Question.GAP;
    }

    void reset() {
        rolls = 0;
        run = 0;
        score = 0;
        hasHit = false;
    }

    long after(boolean hit) {
        rolls++;
        if (query.question().isAboutASession()) {
            run = hit == (query.question() == Question.STREAK) ? run + 1 : 0;
            score = query.question() == Question.HITS ? score + (hit ? 1 : 0) : Math.max(score, run);
        }
        if (query.question().isAboutASession() ? rolls < query.rolls() : !hit) {
            return NOT_YET;
        }
        // The wait for a player's first hit is no gap.
        long result = query.question().isAboutASession()
                ? score
                : query.question() == Question.FIRST || hasHit ? rolls : NOT_YET;
        reset();
        hasHit = true;
        return result;
    }
}
