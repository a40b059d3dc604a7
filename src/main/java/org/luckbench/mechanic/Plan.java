package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Split;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** A pool whose count and amounts have been rolled. */
record Plan(int count, List<Plan.Step> steps, Dice.Reading reading) {
    /** Places among sorted dice, counted from the lowest, from {@code from} up to, not including, {@code to}. */
    record Places(int from, int to) {}

    record Step(Modifier.Kind kind, Operator comparison, Value amount) {
        boolean isMetBy(Value face) {
            return comparison.apply(face, amount).isTrue();
        }

        Split split(Distribution die) {
            return Split.of(die, comparison, amount);
        }

        /** For a step that keeps or drops. */
        Places narrow(Places before) {
            int from = before.from();
            int to = before.to();
            int n = (int) Math.min(to - from, amount.toDouble());
            return switch (kind) {
                case KEEP_HIGHEST -> new Places(to - n, to);
                case KEEP_LOWEST -> new Places(from, from + n);
                case DROP_HIGHEST -> new Places(from, to - n);
                case DROP_LOWEST -> new Places(from + n, to);
                default -> n < amount.toDouble() ? new Places(from, from) : new Places(to - n, to - n + 1);
            };
        }

        Mistake neverEnds() {
            return new Mistake("Every face is " + (kind == Modifier.Kind.REROLL ? "rerolled" : "an explosion")
                    + ", so this roll would never end.");
        }
    }

    /** Whether it is the total of dice that are at most kept and dropped. */
    boolean onlyKeeps() {
        return reading == Dice.Reading.TOTAL
                && steps.stream().allMatch(step -> step.kind().keeps());
    }

    /** For a plan that {@link #onlyKeeps}. */
    Places kept() {
        Places places = new Places(0, count);
        for (Step step : steps) {
            places = step.narrow(places);
        }
        return places;
    }
}
