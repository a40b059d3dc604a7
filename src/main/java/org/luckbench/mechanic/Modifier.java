package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;

/**
 * What follows a die, such as {@code kh3} or {@code ro<=2}. The {@code amount} is a number of dice, or the face that
 * {@code comparison} is made with; without one, that is the top face.
 *
 * @param others further conditions, any of which will do in place of the first
 * @param cap the most rerolls or added dice for the whole pool, taken in the dice's order
 */
public record Modifier(
        Modifier.Kind kind,
        Operator comparison,
        Optional<Mechanic> amount,
        List<Modifier.Condition> others,
        Optional<Mechanic> cap) {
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

        public boolean rerolls() {
            return this == REROLL || this == REROLL_ONCE;
        }
    }

    /** Without a {@code face}, the comparison is made with the top face. */
    public record Condition(Operator comparison, Optional<Mechanic> face) {}

    public Modifier {
        others = List.copyOf(others);
        if (cap.isPresent() && kind != Kind.EXPLODE && !kind.rerolls()) {
            throw new IllegalArgumentException(kind + " takes no cap");
        }
        if (!others.isEmpty() && !kind.rollsMore()) {
            throw new IllegalArgumentException(kind + " takes one amount");
        }
    }

    public Modifier(Kind kind, Operator comparison, Optional<Mechanic> amount) {
        this(kind, comparison, amount, List.of(), Optional.empty());
    }

    public static Modifier keeping(Kind kind, Mechanic count) {
        return new Modifier(kind, Operator.EQUAL, Optional.of(count));
    }

    /** Acts on a die that meets any of the conditions. */
    public static Modifier onAny(Kind kind, List<Condition> conditions) {
        Condition first = conditions.getFirst();
        return new Modifier(
                kind, first.comparison(), first.face(), conditions.subList(1, conditions.size()), Optional.empty());
    }

    public List<Condition> conditions() {
        return Stream.concat(Stream.of(new Condition(comparison, amount)), others.stream())
                .toList();
    }

    /** Every number in it, in the order in which they are written and rolled. */
    public List<Mechanic> amounts() {
        List<Mechanic> amounts = new ArrayList<>();
        cap.ifPresent(amounts::add);
        amount.ifPresent(amounts::add);
        others.forEach(condition -> condition.face().ifPresent(amounts::add));
        return amounts;
    }
}
