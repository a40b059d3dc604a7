package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * A pool of alike dice, read after its modifiers. If {@code repeats}, each die is a roll of {@code sides}; otherwise
 * {@code sides} is their number of sides.
 */
public record Dice(
        Span span, Mechanic count, Mechanic sides, boolean repeats, List<Modifier> modifiers, Dice.Reading reading)
        implements Mechanic {
    public enum Reading {
        TOTAL,
        MATCHES,
        STRAIGHT,
        /** The dice themselves. */
        POOL
    }

    public static Dice of(Span span, Mechanic count, Mechanic sides, List<Modifier> modifiers) {
        Limit.MODIFIERS.check((double)
                modifiers.stream().filter(one -> one.kind().rollsMore()).count());
        if (modifiers.stream().skip(1).anyMatch(Dice::dependsOnOrder)) {
            throw new Mistake("A capped reroll of several faces, such as r1<3, can be read only as the first modifier:"
                    + " which dice it takes depends on the order that the others leave them in.");
        }
        return new Dice(span, count, sides, Traits.ofTree(sides).rolls(sides), List.copyOf(modifiers), Reading.TOTAL);
    }

    private static boolean dependsOnOrder(Modifier modifier) {
        return modifier.cap().isPresent()
                && modifier.kind().rerolls()
                && (modifier.comparison() != Operator.EQUAL
                        || !modifier.others().isEmpty());
    }

    /** The same dice, with more modifiers and read in another way. */
    public Dice read(Span whole, List<Modifier> more, Reading how) {
        return new Dice(
                whole,
                count,
                sides,
                repeats,
                Stream.concat(modifiers.stream(), more.stream()).toList(),
                how);
    }

    @Override
    public List<Mechanic> parts() {
        List<Mechanic> parts = amounts();
        parts.add(sides);
        return parts;
    }

    /** What is rolled once for the whole pool: the count, the amounts, then the number of sides if there is one. */
    List<Mechanic> arguments() {
        return repeats ? amounts() : parts();
    }

    private List<Mechanic> amounts() {
        List<Mechanic> amounts = new ArrayList<>();
        amounts.add(count);
        modifiers.forEach(modifier -> amounts.addAll(modifier.amounts()));
        return amounts;
    }

    Plan plan(List<Value> arguments) {
        Iterator<Value> values = arguments.iterator();
        long dice = Require.whole(values.next(), 0, "The number of dice", count);
        if (dice > Limit.DICE.most() && sides instanceof Chance) {
            throw Mistake.pastLimit(Limit.DICE.refusal().getMessage()
                    + " To count the hits in more tries, write it like binomial(20000, 1/8192).");
        }
        if (dice > Limit.DICE.most() && repeats && Traits.ofTree(count).rolls(count)) {
            throw Pool.tooManyUntilADrop();
        }
        Limit.DICE.check((double) dice);
        List<Plan.Step> steps = new ArrayList<>();
        for (Modifier modifier : modifiers) {
            OptionalInt cap = OptionalInt.empty();
            if (modifier.cap().isPresent()) {
                long most = Require.whole(
                        values.next(), 0, "The cap", modifier.cap().get());
                Limit.DICE.check((double) most);
                cap = OptionalInt.of((int) most);
            }
            List<Plan.Test> tests = new ArrayList<>();
            for (Modifier.Condition condition : modifier.conditions()) {
                tests.add(new Plan.Test(
                        condition.comparison(),
                        condition.face().isPresent()
                                ? values.next()
                                : repeats ? topFace() : Value.of(sideCount(arguments))));
            }
            Value amount = tests.getFirst().face();
            if (modifier.kind() == Modifier.Kind.PLACE) {
                Require.whole(amount, 1, "The place", modifier.amount().orElseThrow());
            } else if (modifier.kind().keeps()) {
                Require.whole(
                        amount,
                        0,
                        "The number of dice to keep or drop",
                        modifier.amount().orElseThrow());
            }
            steps.add(new Plan.Step(modifier.kind(), tests, cap));
        }
        return new Plan((int) dice, steps, reading);
    }

    /** The highest face of a die that repeats a roll. */
    public Value topFace() {
        Traits traits = Traits.ofTree(sides);
        if (!traits.remembers(sides) && traits.names(sides).isEmpty()) {
            Distribution die = Computing.alone(sides);
            if (die.size() > 0
                    && die.value(die.size() - 1).toDouble() == die.bounds().high()) {
                return die.value(die.size() - 1);
            }
        }
        throw new Mistake("These dice have no fixed top face. Say which faces are meant, as in !>=5 or cs>=5.", span);
    }

    long sideCount(List<Value> arguments) {
        long faces = Require.whole(arguments.getLast(), 1, "The number of sides", sides);
        Limit.OUTCOMES.check((double) faces);
        return faces;
    }

    /** The dice themselves, unless they stand for one number: a single die, or a count of successes. */
    public Dice asPool() {
        boolean single =
                count instanceof Constant constant && constant.value().equals(Value.one()) && modifiers.isEmpty();
        return single || modifiers.stream().anyMatch(one -> one.kind() == Modifier.Kind.COUNT)
                ? this
                : read(span, List.of(), Reading.POOL);
    }
}
