package org.luckbench.mechanic;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** Moves between numbered states, in flat arrays. State s owns the moves from {@code first()[s]} to {@code first()[s + 1]}. */
final class Graph {
    static final class Builder {
        private final IntStream.Builder first = IntStream.builder().add(0);
        private final IntStream.Builder target = IntStream.builder();
        private final DoubleStream.Builder chance = DoubleStream.builder();
        private int moves;

        /** Adds a move from the current state. */
        void add(int to, double likelihood) {
            target.add(to);
            chance.add(likelihood);
            moves++;
        }

        void nextState() {
            first.add(moves);
        }

        Graph build() {
            return new Graph(
                    first.build().toArray(),
                    target.build().toArray(),
                    chance.build().toArray());
        }
    }

    private final int[] first;
    private final int[] target;
    private final double[] chance;

    private Graph(int[] first, int[] target, double[] chance) {
        this.first = first;
        this.target = target;
        this.chance = chance;
    }

    int size() {
        return first.length - 1;
    }

    int[] first() {
        return first;
    }

    int[] target() {
        return target;
    }

    double[] chance() {
        return chance;
    }

    /** The states that state 0 reaches, ordered so that as few moves as depth-first search can tell lead backward. */
    int[] forwardOrder() {
        int[] order = new int[size()];
        int[] path = new int[size()];
        int[] nextMove = Arrays.copyOf(first, size());
        boolean[] seen = new boolean[size()];
        int unfilled = size();
        seen[0] = true;
        for (int depth = 0; depth >= 0; ) {
            int state = path[depth];
            if (nextMove[state] == first[state + 1]) {
                order[--unfilled] = state;
                depth--;
            } else {
                int to = target[nextMove[state]++];
                if (!seen[to]) {
                    seen[to] = true;
                    path[++depth] = to;
                }
            }
        }
        return Arrays.copyOfRange(order, unfilled, size());
    }

    /** For each state, the number of its group of states that all reach one another (Kosaraju). */
    int[] groups() {
        int[] lastInto = new int[size()];
        Arrays.fill(lastInto, -1);
        int[] earlierInto = new int[target.length];
        int[] source = new int[target.length];
        for (int state = 0; state < size(); state++) {
            for (int move = first[state]; move < first[state + 1]; move++) {
                source[move] = state;
                earlierInto[move] = lastInto[target[move]];
                lastInto[target[move]] = move;
            }
        }
        int[] group = new int[size()];
        Arrays.fill(group, -1);
        int[] waiting = new int[size()];
        for (int leader : forwardOrder()) {
            int count = 0;
            if (group[leader] < 0) {
                group[leader] = leader;
                waiting[count++] = leader;
            }
            while (count > 0) {
                for (int move = lastInto[waiting[--count]]; move >= 0; move = earlierInto[move]) {
                    if (group[source[move]] < 0) {
                        group[source[move]] = leader;
                        waiting[count++] = source[move];
                    }
                }
            }
        }
        return group;
    }

    /** The moves out of the given states, with every target renumbered. */
    Builder part(List<Integer> states, IntUnaryOperator renumber) {
        Builder part = new Builder();
        for (int state : states) {
            for (int move = first[state]; move < first[state + 1]; move++) {
                part.add(renumber.applyAsInt(target[move]), chance[move]);
            }
            part.nextState();
        }
        return part;
    }
}
