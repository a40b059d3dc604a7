package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** The bags and norepeats of a formula, each made as simple as the question allows before any state is listed. */
final class MergedMemories implements Computing.Memories {
    private final Mechanic root;
    /** By cell, the ways from the root down to each node that keeps it. */
    private final Map<Integer, List<List<Mechanic>>> paths = new LinkedHashMap<>();

    private final Map<Integer, BagContents> stocks = new HashMap<>();

    /** For each norepeat, every face's group of interchangeable faces. */
    private final Map<Integer, Map<Value, List<Value>>> twins = new HashMap<>();

    private final BitSet forgotten = new BitSet();
    private final BitSet checked = new BitSet();

    private @Nullable AskedItems watch;

    private MergedMemories(Mechanic root) {
        this.root = root;
        collect(root, new ArrayList<>());
    }

    /** For questions about the order of rolls. */
    static MergedMemories forSequence(Mechanic root) {
        return new MergedMemories(root).merged();
    }

    /**
     * For the long-run share of each outcome. Any one draw from a shuffled bag is as likely to be any item, so a bag
     * can be treated as a plain roll unless its draws steer other memory, which would then hint at what is left.
     */
    static MergedMemories forShares(Mechanic root) {
        MergedMemories memories = new MergedMemories(root);
        int before;
        do {
            before = memories.forgotten.cardinality();
            BitSet steering = new SteeringBags(memories.traits(), memories.root).cells();
            for (List<List<Mechanic>> uses : memories.paths.values()) {
                if (uses.getFirst().getLast() instanceof Bag bag && !steering.get(bag.cell())) {
                    memories.forgotten.set(bag.cell());
                }
            }
        } while (memories.forgotten.cardinality() > before);
        return memories.merged();
    }

    /** For following a few draws: a bag's states are not counted first, since most are never met. */
    MergedMemories uncounted() {
        paths.keySet().forEach(checked::set);
        return this;
    }

    Traits traits() {
        return new Traits((BitSet) forgotten.clone());
    }

    @Override
    public AskedItems watch() {
        if (watch == null) {
            watch = AskedItems.of(root);
        }
        return watch;
    }

    boolean forgets(Bag bag) {
        return forgotten.get(bag.cell());
    }

    BagContents stock(Bag bag) {
        return stocks.computeIfAbsent(bag.cell(), cell -> {
            BagContents stock = bag.stock();
            if (uses(cell).size() > 1
                    && uses(cell).stream()
                            .anyMatch(path -> !((Bag) path.getLast()).stock().equals(stock))) {
                throw new Mistake(
                        "All calls of a function share its bag, so they must fill it alike. For two bags, write two"
                                + " functions.",
                        bag.span());
            }
            return stock;
        });
    }

    private List<List<Mechanic>> uses(int cell) {
        return paths.getOrDefault(cell, List.of());
    }

    @Override
    public List<Fork> draw(Bag bag, Memory memory) {
        if (forgets(bag)) {
            return Fork.only(memory, stock(bag).faces());
        }
        if (!checked.get(bag.cell())) {
            stock(bag).checkStates();
            checked.set(bag.cell());
        }
        return stock(bag).draw(memory, bag.cell());
    }

    @Override
    public List<Fork> roll(Ramp ramp, Memory memory, List<Value> arguments, boolean fixed) {
        Value first = ramp.first(arguments);
        Value stored = memory.get(ramp.cell()).isEmpty()
                ? first
                : memory.get(ramp.cell()).getFirst();
        Value hit = Operator.MIN.apply(Value.one(), Operator.MAX.apply(Value.zero(), ramp.chance(stored, arguments)));
        Forks forks = new Forks();
        for (boolean hits : new boolean[] {true, false}) {
            Value chance = hits ? hit : Operator.SUBTRACT.apply(Value.one(), hit);
            if (chance.isTrue()) {
                Memory next = memory.with(
                        ramp.cell(),
                        List.of(ramp.after(
                                hits,
                                stored,
                                arguments,
                                fixed && uses(ramp.cell()).size() == 1)));
                forks.add(new Fork(next, chance.toDouble(), Distribution.of(Value.of(hits))), 1);
            }
        }
        return forks.merged();
    }

    /** Interchangeable faces are renamed in the order in which the history has them, so that mirror images are one state. */
    @Override
    public List<Fork> reroll(NoRepeat node, Memory memory, Distribution faces, List<Value> arguments) {
        Map<Value, List<Value>> groups = twins.getOrDefault(node.cell(), Map.of());
        return node.compute(memory, faces, arguments, history -> {
            Map<Value, Value> renamed = new HashMap<>();
            for (Value face : history) {
                if (!renamed.containsKey(face)) {
                    renamed.put(
                            face,
                            groups.getOrDefault(face, List.of(face)).stream()
                                    .filter(twin -> !renamed.containsValue(twin))
                                    .findFirst()
                                    .orElseThrow());
                }
            }
            return history.stream()
                    .map(face -> renamed.getOrDefault(face, face))
                    .toList();
        });
    }

    private void collect(Mechanic node, List<Mechanic> path) {
        path.add(node);
        Traits.cellOf(node)
                .ifPresent(cell ->
                        paths.computeIfAbsent(cell, _ -> new ArrayList<>()).add(List.copyOf(path)));
        node.parts().forEach(part -> collect(part, path));
        path.removeLast();
    }

    private MergedMemories merged() {
        for (List<List<Mechanic>> uses : paths.values()) {
            try {
                if (uses.getFirst().getLast() instanceof Bag bag && !forgets(bag)) {
                    merge(bag);
                } else if (uses.size() == 1
                        && uses.getFirst().getLast() instanceof NoRepeat node
                        && traits().names(node.roll()).isEmpty()) {
                    findTwins(node, uses.getFirst());
                }
            } catch (Mistake perhapsInACaseThatCannotHappen) {
                // The faces stay apart. If the mistake is real, listing the states meets it again.
            }
        }
        return this;
    }

    /** Faces are one pile only if every use of the bag takes them alike. */
    private void merge(Bag bag) {
        BagContents stock = stock(bag);
        List<Value> faces = stock.piles().stream().map(BagContents.Pile::face).toList();
        List<int[]> firsts = uses(bag.cell()).stream()
                .map(path -> AlikeFaces.of(this, path, bag.cell(), faces))
                .toList();
        Map<List<Integer>, BagContents.Pile> piles = new LinkedHashMap<>();
        for (int i = 0; i < faces.size(); i++) {
            BagContents.Pile pile = stock.piles().get(i);
            List<Integer> kind = new ArrayList<>(List.of(pile.reshuffles() ? 1 : 0));
            for (int[] first : firsts) {
                kind.add(first[i]);
            }
            piles.merge(
                    kind,
                    pile,
                    (first, more) ->
                            new BagContents.Pile(first.face(), first.count() + more.count(), first.reshuffles()));
        }
        stocks.put(bag.cell(), new BagContents(List.copyOf(piles.values()), stock.size(), stock.refill()));
    }

    private void findTwins(NoRepeat node, List<Mechanic> path) {
        Distribution roll = Computing.alone(node.roll());
        int[] firsts = AlikeFaces.of(this, path, node.cell(), roll.values().toList());
        Map<List<Double>, List<Value>> groups = new HashMap<>();
        Map<Value, List<Value>> byFace = new HashMap<>();
        for (int i = 0; i < firsts.length; i++) {
            List<Value> group =
                    groups.computeIfAbsent(List.of((double) firsts[i], roll.chance(i)), _ -> new ArrayList<>());
            group.add(roll.value(i));
            byFace.put(roll.value(i), group);
        }
        twins.put(node.cell(), byFace);
    }
}
