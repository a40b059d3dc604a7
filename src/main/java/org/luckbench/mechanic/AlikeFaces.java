package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;

/**
 * Finds which faces of a bag or a norepeat a question cannot tell apart: those with which the formula does the same,
 * whatever its other memories come up with. Each face is forced in turn, while the others give every result blindly.
 */
final class AlikeFaces implements Computing.Memories {
    /** With more kinds of face than this there are too many states however they are merged. */
    private static final int MOST_KINDS = 200;

    private final MergedMemories memories;
    private final int forcedCell;
    private final Map<Integer, Distribution> bagFaces = new HashMap<>();
    private Value face = Value.zero();

    private AlikeFaces(MergedMemories memories, int forcedCell) {
        this.memories = memories;
        this.forcedCell = forcedCell;
    }

    /** For each face, the index of the first face like it. {@code path} leads from the root down to the mechanic. */
    static int[] of(MergedMemories memories, List<Mechanic> path, int cell, List<Value> faces) {
        Traits traits = memories.traits();
        int[] firsts = IntStream.range(0, faces.size()).toArray();
        Optional<Mechanic> scope = path.stream()
                .filter(node -> traits.names(node).isEmpty()
                        && rollsEachMemoryOnce(node, traits)
                        && Traits.sharedCells(node).isEmpty())
                .findFirst();
        if (scope.isEmpty()) {
            return firsts;
        }
        AlikeFaces trial = new AlikeFaces(memories, cell);
        Computing computing = new Computing(traits, trial, Map.of());
        Map<Integer, List<Fork>> kinds = new LinkedHashMap<>();
        for (int i = 0; i < faces.size() && kinds.size() < MOST_KINDS; i++) {
            trial.face = faces.get(i);
            List<Fork> effect = computing.roll(scope.get(), Memory.FRESH);
            firsts[i] = kinds.entrySet().stream()
                    .filter(kind -> same(kind.getValue(), effect))
                    .map(Map.Entry::getKey)
                    .findFirst()
                    .orElse(i);
            kinds.putIfAbsent(firsts[i], effect);
        }
        return firsts;
    }

    /** One trial speaks for all states only if no state is read directly, and no face is drawn twice in a roll. */
    private static boolean rollsEachMemoryOnce(Mechanic node, Traits traits) {
        boolean repeats = RolledParts.of(node).repeated().stream().anyMatch(traits::remembers);
        return !repeats
                && !(node instanceof Mechanic.State)
                && !(node instanceof Mechanic.Next)
                && node.parts().stream().allMatch(part -> !traits.remembers(part) || rollsEachMemoryOnce(part, traits));
    }

    private static boolean same(List<Fork> a, List<Fork> b) {
        return a.size() == b.size()
                && IntStream.range(0, a.size())
                        .allMatch(i -> a.get(i).next().equals(b.get(i).next())
                                && Math.abs(a.get(i).chance() - b.get(i).chance())
                                        <= 1e-14 * a.get(i).chance()
                                && a.get(i).outcome().matches(b.get(i).outcome()));
    }

    @Override
    public List<Fork> draw(Bag bag, Memory memory) {
        Distribution faces =
                bagFaces.computeIfAbsent(bag.cell(), _ -> memories.stock(bag).faces());
        return memories.forgets(bag) ? Fork.only(memory, faces) : blindly(bag.cell(), memory, faces, List.of());
    }

    @Override
    public List<Fork> roll(Ramp ramp, Memory memory, List<Value> arguments, boolean fixed) {
        return blindly(ramp.cell(), memory, Distribution.evenly(Value.zero(), Value.one(), 2), arguments);
    }

    @Override
    public List<Fork> reroll(NoRepeat node, Memory memory, Distribution faces, List<Value> arguments) {
        return blindly(node.cell(), memory, faces, arguments);
    }

    @Override
    public AskedItems watch() {
        return memories.watch();
    }

    /** Each result leaves a note of all that could shape that memory's next state. */
    private List<Fork> blindly(int cell, Memory memory, Distribution results, List<Value> arguments) {
        if (cell == forcedCell) {
            return Fork.only(memory, Distribution.of(face));
        }
        Limit.CASES.check((double) results.size() * results.size());
        return IntStream.range(0, results.size())
                .mapToObj(i -> new Fork(
                        memory.with(
                                cell,
                                Stream.concat(Stream.of(results.value(i)), arguments.stream())
                                        .toList()),
                        results.chance(i),
                        Distribution.of(results.value(i))))
                .toList();
    }
}
