package org.luckbench.analysis;

import java.util.List;
import java.util.Optional;
import org.luckbench.mechanic.Rule;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;

/**
 * Answers by simulation where there are too many states to compute. Players are added until the margin is small enough. Who is
 * added never depends on how the work is split up, so it always ends in the same answer. For one thread at a time.
 */
final class Estimate {
    private static final double MARGIN_WANTED = 0.003;
    private static final int FEWEST_PLAYERS = 100;
    private static final int FEWEST_IN_A_DRAFT = 5;
    static final int FEWEST_ROLLS = 2000;
    private static final int MOST_ROLLS = 200_000;
    private static final int RESULTS_WANTED = 1000;
    private static final int FEWEST_COSTLY_ROLLS = 2;

    /** Costly rolls are fewer, so that the first players are still done within seconds. */
    private static final long EFFORT_FOR_A_PLAYER = 2_000_000;

    /** About a quarter of a minute. A margin that would take more is not tried for. */
    private static final double MOST_EFFORT = 2e9;

    /** The live charts start again with each draft, so drafts come at most this much work apart, about a second. */
    private static final long EFFORT_FOR_A_DRAFT = 200_000_000;

    /** The different results of each player, added up. */
    private static final double MOST_RESULTS_KEPT = 1e6;

    /** A rule that has not settled gets a warm-up this many times as long, as far as its effort allows. */
    private static final int LONGER_WARM_UP = 32;

    private final Rule rule;
    private final Query query;
    private final Optional<Condition> hit;
    private final long longerWarmUp;
    private Survey survey;
    private int playersWanted = FEWEST_PLAYERS;
    private Optional<Answer> finished = Optional.empty();

    Estimate(Rule rule, Query query, Optional<Condition> hit) {
        this.rule = rule;
        this.query = query;
        this.hit = hit;
        Luck luck = new Luck(Survey.SEED, 0);
        Run first = new Run(rule.forEstimates(), query, hit, luck);
        // A long run is counted only after a warm-up, so that the fresh start does not colour it.
        boolean longRun =
                rule.remembers() && (query.question() == Question.OUTCOMES || query.question() == Question.GAP);
        long rolls = playEnough(first, luck, longRun ? Survey.CYCLES * rule.longestCycle() : 0);
        survey = new Survey(rule.forEstimates(), query, hit, longRun ? rolls : 0, rolls);
        longerWarmUp = longRun
                ? Math.min(
                        LONGER_WARM_UP * FEWEST_ROLLS,
                        rolls * EFFORT_FOR_A_PLAYER / Math.max(1, first.player().effort()))
                : 0;
    }

    Answer finish() {
        while (finished.isEmpty()) {
            advance();
        }
        return finished.get();
    }

    boolean isFinished() {
        return finished.isPresent();
    }

    /** Does about as much work again as it has done, and gives the answer so far. It can go on after being cancelled. */
    Answer draft() {
        long aim = survey.effort() + Math.min(survey.effort(), EFFORT_FOR_A_DRAFT);
        while (finished.isEmpty() && (survey.effort() <= aim || survey.samples().size() < FEWEST_IN_A_DRAFT)) {
            advance();
        }
        return finished.orElseGet(() -> Findings.of(survey, rule, query, hit, true));
    }

    private void advance() {
        if (survey.players() < playersWanted) {
            survey.addPlayer();
        } else if (survey.players() == FEWEST_PLAYERS
                && longerWarmUp > 2 * survey.warmUp()
                && (survey.unsettled() || Findings.meanDrifts(survey))) {
            survey = survey.withWarmUp(longerWarmUp);
        } else {
            judge(Findings.of(survey, rule, query, hit, false));
        }
    }

    private void judge(Answer answer) {
        double times = 1.1 * Math.pow(answer.margin() / MARGIN_WANTED, 2);
        double kept = survey.samples().stream()
                .mapToDouble(sample -> sample.shares().size() + 50)
                .sum();
        if (answer.margin() <= MARGIN_WANTED || survey.unsettled()) {
            finished = Optional.of(answer);
        } else if (times * (double) survey.effort() > MOST_EFFORT || times * kept > MOST_RESULTS_KEPT) {
            finished = Optional.of(answer.warning(
                    List.of("This is too slow to simulate to within 0.3%. Make it smaller for a surer answer.")));
        } else {
            // The margin of a few players is itself rough, so it is looked at again on the way.
            playersWanted = (int) Math.ceil(survey.players() * Math.min(times, 4));
        }
    }

    /** Plays the first player for as many rolls as each can afford and needs, and returns that number. */
    private static long playEnough(Run run, Luck luck, double wanted) {
        long rolls = 0;
        while (run.player().effort() < EFFORT_FOR_A_PLAYER
                && (rolls < FEWEST_ROLLS
                        || (rolls < MOST_ROLLS && ((double) rolls < wanted || results(run) < RESULTS_WANTED)))) {
            rolls = rolls < FEWEST_ROLLS ? rolls + 1 : 2 * rolls;
            run.advanceTo(rolls);
        }
        if (rolls < FEWEST_COSTLY_ROLLS) {
            long rounds = run.player().rounds();
            throw new Mistake("This is too large to compute, and too slow to simulate: one result took about "
                    + Findings.roughly((double) Math.max(luck.used(), rounds))
                    + (rounds > luck.used() ? " rounds" : " rolls") + ". Make it smaller.");
        }
        return rolls;
    }

    private static long results(Run run) {
        return run.snapshot().sample().map(Sample::count).orElse(0L);
    }
}
