package org.luckbench.mechanic;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/**
 * 1 or 0. The chance begins at {@code start}, grows by {@code step} after a miss and becomes {@code reset} after a hit.
 * Its memory, in cell number {@code cell}, is the stored chance; below 0 that rolls as 0%, which makes a cooldown.
 */
public record RubberBand(Span span, int cell, Mechanic start, Mechanic step, Mechanic reset) implements Mechanic {
    private static final Distribution HIT = Distribution.of(Value.one());
    private static final Distribution MISS = Distribution.of(Value.zero());

    @Override
    public List<Mechanic> parts() {
        return List.of(start, step, reset);
    }

    /** With a step that never changes, a chance that has sunk to nothing stays there and needs no more states. */
    List<Fork> roll(Memory memory, List<Value> arguments, boolean stepIsFixed) {
        check(arguments);
        Value stored =
                memory.get(cell).isEmpty() ? arguments.get(0) : memory.get(cell).getFirst();
        Value hit = Operator.MIN.apply(Value.one(), Operator.MAX.apply(Value.zero(), stored));
        Value miss = Operator.SUBTRACT.apply(Value.one(), hit);
        Value grown = Operator.MIN.apply(Value.one(), Operator.ADD.apply(stored, arguments.get(1)));
        if (stepIsFixed && arguments.get(1).toDouble() <= 0) {
            grown = Operator.MAX.apply(Value.zero(), grown);
        }
        Forks forks = new Forks();
        if (hit.isTrue()) {
            forks.add(new Fork(memory.with(cell, List.of(arguments.get(2))), hit.toDouble(), HIT), 1);
        }
        if (miss.isTrue()) {
            forks.add(new Fork(memory.with(cell, List.of(grown)), miss.toDouble(), MISS), 1);
        }
        return forks.merged();
    }

    /** Both results whatever is stored, each leaving a note of all that could shape the next state. */
    List<Fork> rollBlind(Memory memory, List<Value> arguments) {
        return Stream.of(HIT, MISS)
                .map(result -> new Fork(
                        memory.with(
                                cell,
                                Stream.concat(Stream.of(result.value(0)), arguments.stream())
                                        .toList()),
                        0.5,
                        result))
                .toList();
    }

    private void check(List<Value> arguments) {
        for (int i : new int[] {0, 2}) {
            if (arguments.get(i).compareTo(Value.one()) > 0) {
                throw Require.notAChance(arguments.get(i), parts().get(i));
            }
        }
    }

    /** The band as a game would keep it. */
    final class Hand {
        private double stored = Double.NaN;

        void slacken() {
            stored = Double.NaN;
        }

        Play play(List<Value> arguments, Luck luck) {
            check(arguments);
            double first = arguments.get(0).toDouble();
            double growth = arguments.get(1).toDouble();
            double afterHit = arguments.get(2).toDouble();
            return new Play.Wholes(
                    () -> {
                        double chance = Double.isNaN(stored) ? first : stored;
                        boolean hit = luck.unit() < chance;
                        stored = hit ? afterHit : chance + growth;
                        return hit ? 1 : 0;
                    },
                    1);
        }
    }
}
