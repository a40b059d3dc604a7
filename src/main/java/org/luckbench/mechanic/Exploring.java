package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.luckbench.chain.Graph;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;

/** Lists the states of a formula's memory, breadth first. Its work is kept, so that a later call can go further. */
final class Exploring {
    /** Moves are what takes the memory, so they have a limit beside that on states. */
    private static final int MOVES_IN_A_STATE = 12;

    /** A move to a state that holds a pool costs this many more for each different item. */
    private static final long MOVES_IN_A_PILE = 3;

    private static final int LONG_FRACTION_BITS = 128;

    private final Mechanic root;
    private final Computing computing;
    private final List<Memory> states = new ArrayList<>(List.of(Memory.FRESH));
    private final Map<Memory, Integer> numbers = new HashMap<>(Map.of(Memory.FRESH, 0));
    private final Map<Value, Distribution> certainties = new HashMap<>();
    private final List<Distribution> outcomes = new ArrayList<>();
    private final Graph.Builder graph = new Graph.Builder();
    private final BitSet crept = new BitSet();

    /** For the cell of each state that the designer sets, where it can change from. */
    private final Map<Integer, BitSet> moving = new HashMap<>();

    private int listed;
    private int depth;
    private int endOfDepth = 1;
    private long points;

    Exploring(Mechanic root, MergedMemories memories, Map<Integer, Value> bound) {
        this.root = root;
        computing = new Computing(memories, bound);
        Traits.lasting(root)
                .filter(Mechanic.Next.class::isInstance)
                .map(Mechanic.Next.class::cast)
                .forEach(next -> moving.put(next.cell(), new BitSet()));
    }

    /** Lists the moves of at most so many states, and only of those that the first {@code rolls} rolls are made from. */
    Chain upTo(long most, int rolls) {
        while (listed < states.size() && listed < most && depth < rolls) {
            list(states.get(listed++));
            if (listed == endOfDepth) {
                depth++;
                endOfDepth = states.size();
            }
            if (listed > 1) {
                // States that are still waiting will have about as many moves as those listed so far.
                Limit.STATES.check(
                        (double) points / listed * Math.min(states.size(), (double) most) / MOVES_IN_A_STATE);
            }
        }
        return new Chain(
                graph.build(),
                List.copyOf(outcomes),
                depth,
                (BitSet) crept.clone(),
                moving.values().stream().map(from -> (BitSet) from.clone()).toList());
    }

    /** Whether a state has been seen to move that nothing can ever stop. */
    boolean walksOff() {
        return FreeWalks.cellsIn(root).stream()
                .anyMatch(cell -> !moving.getOrDefault(cell, new BitSet()).isEmpty());
    }

    /** Whether a lone state takes ever longer fractions, as {@code hp / 2 + d2} does, or ever more inexact values. */
    boolean splitsEverFiner() {
        List<Memory> waiting = states.subList(listed, states.size());
        boolean branches = 4 * waiting.size() > listed;
        int finest = finest(waiting);
        boolean lengthens = finest > finest(states.subList(0, listed / 4))
                && (finest > LONG_FRACTION_BITS
                        || (branches && finest > StrictMath.log(listed) / StrictMath.log(2) - 2));
        return moving.size() == 1 && (lengthens || (branches && waiting.stream().noneMatch(Memory::isExact)));
    }

    private static int finest(List<Memory> some) {
        return some.stream().mapToInt(Memory::finestFraction).max().orElse(0);
    }

    private void list(Memory memory) {
        for (Fork fork : computing.roll(root, memory)) {
            Integer next = numbers.putIfAbsent(fork.next(), states.size());
            graph.add(next == null ? states.size() : next, fork.chance());
            moving.forEach((cell, from) -> {
                if (!memory.get(cell).equals(fork.next().get(cell))) {
                    from.set(listed - 1);
                }
            });
            if (memory.creepsTo(fork.next())) {
                crept.set(next == null ? states.size() : next);
            }
            if (next == null) {
                states.add(fork.next());
            }
            Distribution outcome = fork.outcome();
            boolean shared = outcome.isCertain() && outcome.method() == Method.EXACT;
            outcomes.add(shared ? certainties.computeIfAbsent(outcome.value(0), _ -> outcome) : outcome);
            points += (shared ? 1 : outcome.size() + 2)
                    + MOVES_IN_A_PILE * fork.next().piles();
        }
        graph.nextState();
    }
}
