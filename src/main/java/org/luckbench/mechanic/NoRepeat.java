package org.luckbench.mechanic;

import java.util.Deque;
import java.util.List;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Rolls up to {@code tries} times for a result that is not among the last {@code history}. It stores those, newest first. */
public record NoRepeat(Span span, int cell, Mechanic roll, Mechanic history, Mechanic tries) implements Mechanic {
    public static NoRepeat of(Span span, int cell, Mechanic roll, Mechanic history, Mechanic tries) {
        if (Traits.ofTree(roll).remembers(roll)) {
            throw new Mistake("norepeat cannot reroll something that has memory of its own.", roll.span());
        }
        return new NoRepeat(span, cell, roll, history, tries);
    }

    @Override
    public List<Mechanic> parts() {
        return List.of(history, tries, roll);
    }

    List<Mechanic> arguments() {
        return List.of(history, tries);
    }

    private int kept(List<Value> arguments) {
        return counted(arguments.get(0), 0, "The history", history);
    }

    private int attempts(List<Value> arguments) {
        return counted(arguments.get(1), 1, "The number of tries", tries);
    }

    private static int counted(Value value, long least, String what, Mechanic part) {
        long count = Require.whole(value, least, what, part);
        Limit.DICE.check((double) count);
        return (int) count;
    }

    /** {@code tidy} may rename faces in the new history, among those that nothing tells apart. */
    List<Fork> compute(Memory memory, Distribution faces, List<Value> arguments, UnaryOperator<List<Value>> tidy) {
        if (faces.hasCurve() || faces.cut() > 0) {
            throw new Mistake(
                    "norepeat needs a roll with a limited set of outcomes. Clamp it first, and round it if it is a"
                            + " curve.",
                    roll.span());
        }
        Require.noList(faces.value(faces.size() - 1));
        List<Value> recent = memory.get(cell).stream().limit(kept(arguments)).toList();
        double repeat = IntStream.range(0, faces.size())
                .filter(i -> recent.contains(faces.value(i)))
                .mapToDouble(faces::chance)
                .sum();
        double lastTry = 1;
        double anyTry = 1;
        for (int i = attempts(arguments); i > 1; i--) {
            lastTry *= repeat;
            anyTry += lastTry;
        }
        Forks forks = new Forks();
        for (int i = 0; i < faces.size(); i++) {
            Value face = faces.value(i);
            List<Value> next = tidy.apply(Stream.concat(Stream.of(face), recent.stream())
                    .limit(kept(arguments))
                    .toList());
            Distribution outcome = faces.method() == Method.EXACT
                    ? Distribution.of(face)
                    : new Mixture().add(face, 1).by(faces.method()).build();
            forks.add(
                    new Fork(
                            memory.with(cell, next),
                            faces.chance(i) * (recent.contains(face) ? lastTry : anyTry),
                            outcome),
                    1);
        }
        return forks.merged();
    }

    Play play(Supplier<Value> next, List<Value> arguments, Deque<Value> recent) {
        int kept = kept(arguments);
        int attempts = attempts(arguments);
        return new Play.Values(() -> {
            while (recent.size() > kept) {
                recent.removeLast();
            }
            Value result = next.get();
            for (int tried = 1; tried < attempts && recent.contains(result); tried++) {
                result = next.get();
            }
            recent.addFirst(result);
            if (recent.size() > kept) {
                recent.removeLast();
            }
            return result;
        });
    }
}
