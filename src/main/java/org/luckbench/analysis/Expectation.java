package org.luckbench.analysis;

import java.util.Optional;
import java.util.function.Supplier;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** A rule as a playtest is held to it: its outcomes, and what counts as a hit. */
public final class Expectation {
    private static final int PILOTS = 100;
    private static final int PILOT_ROLLS = 200;
    private final Rule rule;
    private final Distribution outcomes;
    private final Optional<Condition> hit;

    private Expectation(Rule rule, Distribution outcomes, Optional<Condition> hit) {
        this.rule = rule;
        this.outcomes = outcomes;
        this.hit = hit;
    }

    public static Expectation of(Rule rule, Hit hit) {
        Distribution outcomes = outcomesOf(rule);
        return new Expectation(rule, outcomes, hit.conditionFor(rule, () -> outcomes));
    }

    private static Distribution outcomesOf(Rule rule) {
        rule.unrolledShare().ifPresent(cause -> {
            throw new Mistake(cause);
        });
        if (rule.givesItems()) {
            throw new Mistake(
                    "This gives a pool of items. Check one of them, with has(pool, item) or count(pool, item).");
        }
        if (rule.player(new Luck(0, 0)).play().asValues().get() instanceof Value.Items) {
            throw new Mistake("This gives a list. Check one item of it, with has(list, item) or position(list, item).");
        }
        try {
            Distribution longRun = Answer.to(Query.OUTCOMES, rule).distribution();
            // A simulated long run has forgotten where a state began, which is what a playtest sees.
            return longRun.method() == Method.SIMULATED && rule.hasOwnState() && !longRun.hasCurve()
                    ? early(rule)
                    : longRun;
        } catch (Mistake mistake) {
            if (!rule.remembers()) {
                throw mistake;
            }
            // A rule with no long run can still be played from a fresh start, which meets any real mistake again.
            return early(rule);
        }
    }

    private static Distribution early(Rule rule) {
        Mixture early = new Mixture().by(Method.SIMULATED);
        int rolls = PILOTS;
        for (int pilot = 0; pilot < PILOTS; pilot++) {
            Work.stopIfCancelled();
            Supplier<Value> next =
                    rule.player(new Luck(Survey.SEED, pilot)).play().asValues();
            early.add(next.get(), 1);
            try {
                for (int roll = 1; roll < PILOT_ROLLS; roll++, rolls++) {
                    early.add(next.get(), 1);
                }
            } catch (Mistake perhapsPastThePlaytestsEnd) {
                // The playtest is played for its own length, which meets the mistake again if it is that near.
            }
        }
        return early.dividedBy(rolls).build();
    }

    public Distribution outcomes() {
        return outcomes;
    }

    Rule rule() {
        return rule;
    }

    Optional<Condition> hit() {
        return hit;
    }

    /** Whether the hit asks for something that none of a rule's several outcomes is. */
    public boolean neverHits() {
        return outcomes.size() > 1
                && !outcomes.hasCurve()
                && hit.filter(one -> outcomes.values().noneMatch(one::isMetBy)).isPresent();
    }

    /** Empty where it goes without saying. */
    public String hitInWords() {
        return hit.filter(one -> !rule.isYesOrNo() || !one.isMetBy(Value.one()) || one.isMetBy(Value.zero()))
                .map(one -> "A hit is " + one.inWords() + ".")
                .orElse("");
    }

    /** The same rule, giving 1 for a hit and 0 for a miss. */
    Expectation ofHits() {
        Condition condition = hit.orElseThrow(Hit::lackOfHighest);
        return of(new Rule(rule.asking(condition.comparison(), condition.target())), Hit.HIGHEST);
    }

    /** False only where it is certain. {@code step} is how far a rounded roll of a curve may be from the true one. */
    static boolean allows(Distribution roll, Value outcome, double step) {
        if (roll.method() == Method.SIMULATED) {
            return true;
        }
        if (!outcome.isNumber()) {
            for (int i = roll.size() - 1; i >= 0 && !roll.value(i).isNumber(); i--) {
                if (roll.value(i).equals(outcome)) {
                    return true;
                }
            }
            return false;
        }
        double x = outcome.toDouble();
        Bounds bounds = roll.bounds();
        if (roll.indexOf(x) >= 0 || x == bounds.low() || x == bounds.high()) {
            return true;
        }
        if (roll.hasCurve()) {
            return roll.method() != Method.EXACT || (x + step > bounds.low() && x - step < bounds.high());
        }
        boolean inACutTail = roll.cut() > 0
                && x > bounds.low()
                && x < bounds.high()
                && Math.min(roll.atLeast(x), roll.atMost(x)) < 1e-9;
        return inACutTail || (step > 0 && roll.between(x - step, x + step) > 0);
    }
}
