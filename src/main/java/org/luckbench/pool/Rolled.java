package org.luckbench.pool;

import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.SortedPool;
import org.luckbench.probability.Value;
import org.luckbench.probability.Ways;
import org.luckbench.source.Limit;

/**
 * Dice of any kinds. A state holds how many of each kind are still to show a face, then how many of the highest are still to
 * be dropped, and how many to be kept. Kinds are merged as soon as they are alike on the faces that are left: a d12 that
 * has shown nothing above 6 is a d6.
 */
final class Rolled extends Source {
    /** Possible faces never weigh less, so that underflow does not make them look impossible. */
    private static final double FAINTEST = 1e-300;

    private final List<Distribution> kinds = new ArrayList<>();
    private final Numbered<IntBuffer> states = new Numbered<>();
    private final List<Move> starts = new ArrayList<>();
    private final List<Value> ascending;

    /** By face and kind: the weight of that face, that of all lower ones, and the first kind that is alike on those. */
    private final double[][] here;

    private final double[][] later;
    private final int[][] twin;

    Rolled(List<Recipe.Case> cases, double cut, Method method) {
        super(
                facesOf(cases),
                cases.stream().mapToInt(one -> one.pool().kept()).min().orElse(0),
                cases.stream().mapToInt(one -> one.pool().kept()).max().orElse(0),
                accuracyOf(cases, cut, method));
        ascending = List.copyOf(faces);
        cases.forEach(one -> one.pool().groups().forEach(group -> kindOf(group.die())));
        Limit.PAIRS.check((double) ascending.size() * kinds.size() * kinds.size());
        here = new double[ascending.size()][kinds.size()];
        later = new double[ascending.size()][kinds.size()];
        twin = new int[ascending.size()][kinds.size()];
        weigh();
        states.of(IntBuffer.allocate(0));
        for (Recipe.Case one : cases) {
            int[] state = new int[kinds.size() + 2];
            one.pool().groups().forEach(group -> state[kindOf(group.die())] += group.count());
            state[kinds.size()] = one.pool().count() - one.pool().to();
            state[kinds.size() + 1] = one.pool().kept();
            starts.add(new Move(0, number(state), one.chance()));
        }
    }

    private static Set<Value> facesOf(List<Recipe.Case> cases) {
        return cases.stream()
                .flatMap(one -> one.pool().groups().stream())
                .map(group -> group.die().listed())
                .distinct()
                .flatMap(Distribution::values)
                .collect(Collectors.toSet());
    }

    private static Accuracy accuracyOf(List<Recipe.Case> cases, double cut, Method method) {
        Accuracy all = new Accuracy(cut, method, cases.size() == 1 ? 1 : Ways.UNKNOWN);
        for (Recipe.Case one : cases) {
            for (SortedPool.Group group : one.pool().groups()) {
                Distribution die = group.die();
                for (int i = 0; i < group.count(); i++) {
                    all = all.and(new Accuracy(one.chance() * die.cut(), die.method(), die.ways()));
                }
            }
        }
        return all;
    }

    private int kindOf(Distribution die) {
        for (int kind = 0; kind < kinds.size(); kind++) {
            if (kinds.get(kind).matches(die)) {
                return kind;
            }
        }
        kinds.add(die);
        return kinds.size() - 1;
    }

    private void weigh() {
        for (int kind = 0; kind < kinds.size(); kind++) {
            Distribution die = kinds.get(kind);
            for (int i = 0; i < die.size(); i++) {
                here[Collections.binarySearch(ascending, die.value(i))][kind] = Math.max(FAINTEST, die.chance(i));
            }
        }
        for (int face = 1; face < ascending.size(); face++) {
            for (int kind = 0; kind < kinds.size(); kind++) {
                later[face][kind] = later[face - 1][kind] + here[face - 1][kind];
                int first = 0;
                while (first < kind && !areAlikeFrom(face - 1, first, kind)) {
                    first++;
                }
                twin[face][kind] = first;
            }
        }
    }

    private boolean areAlikeFrom(int face, int a, int b) {
        double ofA = here[face][a] * later[face][b];
        double ofB = here[face][b] * later[face][a];
        return twin[face][a] == twin[face][b]
                && (here[face][a] == 0) == (here[face][b] == 0)
                && (ofA > 0 || here[face][a] == 0 || later[face][a] == 0)
                && Math.abs(ofA - ofB) <= 1e-14 * ofA;
    }

    private int number(int[] state) {
        return state[kinds.size() + 1] == 0 ? EMPTY : states.of(IntBuffer.wrap(state));
    }

    @Override
    List<Move> starts() {
        return starts;
    }

    @Override
    List<Move> movesFrom(int number, Value value) {
        int face = Collections.binarySearch(ascending, value);
        int[] state = states.get(number).array();
        Map<IntBuffer, Double> rests = Map.of(IntBuffer.allocate(kinds.size() + 2), 1.0);
        for (int kind = 0; kind < kinds.size(); kind++) {
            if (state[kind] > 0) {
                rests = showing(rests, face, kind, state[kind]);
            }
        }
        int dice = Arrays.stream(state, 0, kinds.size()).sum();
        List<Move> moves = new ArrayList<>(rests.size());
        rests.forEach((rest, chance) -> {
            int[] next = rest.array().clone();
            int showing = dice - Arrays.stream(next).sum();
            int dropped = Math.min(showing, state[kinds.size()]);
            int kept = Math.min(showing - dropped, state[kinds.size() + 1]);
            next[kinds.size()] = state[kinds.size()] - dropped;
            next[kinds.size() + 1] = state[kinds.size() + 1] - kept;
            moves.add(new Move(kept, number(next), chance));
        });
        return moves;
    }

    /** Adds to each of the {@code rests} every number of these dice that may not show the face. */
    private Map<IntBuffer, Double> showing(Map<IntBuffer, Double> rests, int face, int kind, int dice) {
        boolean certain = here[face][kind] == 0 || later[face][kind] == 0;
        double[] chances = certain ? new double[] {1} : Counts.rolled(dice, here[face][kind], later[face][kind]);
        Limit.CASES.check(10.0 * rests.size() * chances.length);
        Map<IntBuffer, Double> next = new LinkedHashMap<>();
        rests.forEach((rest, chance) -> {
            for (int some = 0; some < chances.length; some++) {
                int[] more = rest.array().clone();
                more[twin[face][kind]] += later[face][kind] == 0 ? 0 : dice - some;
                next.merge(IntBuffer.wrap(more), chance * chances[some], Double::sum);
            }
        });
        return next;
    }
}
