package org.luckbench.mechanic;

import java.util.Optional;
import org.luckbench.probability.Operator;

/**
 * What follows a die, such as {@code kh3} or {@code ro<=2}. The {@code amount} is a number of dice, or the face that
 * {@code comparison} is made with; without one, that is the top face.
 */
public record Modifier(Modifier.Kind kind, Operator comparison, Optional<Mechanic> amount) {
    public enum Kind {
        KEEP_HIGHEST,
        KEEP_LOWEST,
        DROP_HIGHEST,
        DROP_LOWEST,
        /** Keeps the one die at a place, highest first. */
        PLACE,
        /** Adds a die to the pool. */
        EXPLODE,
        /** Adds a roll into the same die. */
        COMPOUND,
        REROLL_ONCE,
        REROLL,
        /** Turns each die into 1 or 0. */
        COUNT;

        public boolean keeps() {
            return compareTo(PLACE) <= 0;
        }

        public boolean rollsMore() {
            return !keeps() && this != COUNT;
        }
    }

    public static Modifier keeping(Kind kind, Mechanic count) {
        return new Modifier(kind, Operator.EQUAL, Optional.of(count));
    }
}
