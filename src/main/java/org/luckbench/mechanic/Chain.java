package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** Every state that a formula's memory can reach, numbered from 0, the fresh one, and the moves between them. */
public final class Chain {
    /** Moves are what takes the memory, so they have a limit beside that on states. */
    private static final int MOVES_IN_A_STATE = 12;

    /** Unlisted states may be passed over if the long run enters them less often than this. */
    private static final double NEGLIGIBLE_LEAK = 1e-18;

    private final Graph graph;
    private final List<Distribution> outcomes;
    private final BitSet leaks;
    private final LongRun longRun;
    private final double cut;

    private Chain(Graph graph, List<Distribution> outcomes, BitSet leaks) {
        this.graph = graph;
        this.outcomes = outcomes;
        this.leaks = leaks;
        longRun = LongRun.of(graph);
        double leak = 0;
        for (int state = 0; state < size(); state++) {
            for (int move = firstMove(state); move < firstMove(state + 1); move++) {
                leak += leaks.get(move) ? share(state) * chance(move) : 0;
            }
        }
        if (leak > NEGLIGIBLE_LEAK || (!leaks.isEmpty() && !longRun.recurs(0))) {
            throw Limit.STATES.refusal();
        }
        cut = leaks.isEmpty() ? 0 : Math.max(leak, Double.MIN_NORMAL);
    }

    /** Lists states breadth first. Past the limit, moves to new states are bent back to the start and counted as cut. */
    static Chain explore(Mechanic root, Bags bags) {
        Computing computing = new Computing(bags.traits(), bags);
        List<Memory> states = new ArrayList<>(List.of(Memory.FRESH));
        Map<Memory, Integer> numbers = new HashMap<>(Map.of(Memory.FRESH, 0));
        Map<Value, Distribution> certainties = new HashMap<>();
        List<Distribution> outcomes = new ArrayList<>();
        Graph.Builder graph = new Graph.Builder();
        BitSet leaks = new BitSet();
        long points = 0;
        for (int state = 0; state < states.size(); state++) {
            for (Fork fork : computing.roll(root, states.get(state))) {
                Integer next = numbers.get(fork.next());
                if (next == null && states.size() < Limit.STATES.most()) {
                    next = states.size();
                    numbers.put(fork.next(), next);
                    states.add(fork.next());
                }
                leaks.set(outcomes.size(), next == null);
                graph.add(next == null ? 0 : next, fork.chance());
                Distribution outcome = fork.outcome();
                boolean shared = outcome.isCertain() && outcome.method() == Method.EXACT;
                outcomes.add(shared ? certainties.computeIfAbsent(outcome.value(0), _ -> outcome) : outcome);
                points += shared ? 1 : outcome.size() + 2;
            }
            graph.nextState();
            if (state > 0) {
                // States that are still waiting will have about as many moves as those listed so far.
                Limit.STATES.check((double) points / (state + 1) * states.size() / MOVES_IN_A_STATE);
            }
        }
        return new Chain(graph.build(), outcomes, leaks);
    }

    public int size() {
        return graph.size();
    }

    /** A state's moves are numbered from this up to, not including, the next state's first move. */
    public int firstMove(int state) {
        return graph.first()[state];
    }

    public int target(int move) {
        return graph.target()[move];
    }

    public double chance(int move) {
        return graph.chance()[move];
    }

    /** The outcomes of a roll that makes this move. */
    public Distribution outcome(int move) {
        return outcomes.get(move);
    }

    /** The expected long-run share of rolls made from this state, from a fresh start. */
    public double share(int state) {
        return longRun.share(state);
    }

    /** Whether the long run comes back to this state, however seldom. */
    public boolean recurs(int state) {
        return longRun.recurs(state);
    }

    /** Whether players end up in different long runs, so that no one player shows the expected shares. */
    public boolean earlyLuckDecides() {
        return longRun.endings() > 1;
    }

    /** How often the long run enters states that were not listed. */
    public double cut() {
        return cut;
    }

    /** The expected long-run share of each outcome. Its bounds also cover outcomes that only early rolls can give. */
    public Distribution outcomes() {
        if (outcomes.size() == 1 && leaks.isEmpty()) {
            return outcomes.getFirst();
        }
        Mixture result = new Mixture().cutting(cut);
        for (int state = 0; state < size(); state++) {
            Work.stopIfCancelled();
            for (int move = firstMove(state); move < firstMove(state + 1); move++) {
                if (recurs(state)) {
                    result.add(outcome(move), share(state) * chance(move));
                } else {
                    result.reaching(outcome(move).bounds()).by(outcome(move).method());
                }
            }
        }
        return result.build();
    }
}
