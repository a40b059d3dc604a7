package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.source.Limit;

/** What each node of a tree needs and does, worked out once. */
final class Traits {
    private record Facts(boolean rolls, boolean remembers, BitSet names) {}

    private final IdentityHashMap<Mechanic, Facts> known = new IdentityHashMap<>();
    private final BitSet forgotten;

    /** The mechanics that own the {@code forgotten} cells count as having no memory. */
    Traits(BitSet forgotten) {
        this.forgotten = forgotten;
    }

    /** Refuses a tree that is too deep to walk. */
    static Traits ofTree(Mechanic root) {
        List<Mechanic> level = List.of(root);
        for (int depth = 1; !level.isEmpty(); depth++) {
            Limit.CHAIN.check(depth);
            level = level.stream().flatMap(node -> node.parts().stream()).toList();
        }
        return new Traits(new BitSet());
    }

    /** Every node, those that a mechanic keeps to itself included. */
    static Stream<Mechanic> nodes(Mechanic root) {
        List<Mechanic> all = new ArrayList<>(List.of(root));
        for (int i = 0; i < all.size(); i++) {
            Mechanic node = all.get(i);
            all.addAll(node.parts());
            if (node instanceof Wait wait) {
                all.add(wait.roll());
            } else if (node instanceof Curve curve) {
                all.add(curve.height());
            }
        }
        return all.stream();
    }

    boolean rolls(Mechanic node) {
        return facts(node).rolls();
    }

    boolean remembers(Mechanic node) {
        return facts(node).remembers();
    }

    /** The slots of rolled names that the node reads and does not bind itself. Not to be changed. */
    BitSet names(Mechanic node) {
        return facts(node).names();
    }

    /** The same as nodes, for a mechanic that keeps a part to itself and must be handed their values. */
    List<Mechanic.Name> namesRead(Mechanic node) {
        return names(node).stream()
                .mapToObj(slot -> new Mechanic.Name(node.span(), slot, Optional.empty()))
                .toList();
    }

    boolean isFixed(Mechanic node) {
        return !rolls(node) && names(node).isEmpty();
    }

    private Facts facts(Mechanic node) {
        Facts facts = known.get(node);
        if (facts == null) {
            facts = derive(node);
            known.put(node, facts);
        }
        return facts;
    }

    private Facts derive(Mechanic node) {
        boolean remembers = node instanceof Ramp
                || node instanceof NoRepeat
                || node instanceof Mechanic.State
                || node instanceof Mechanic.Next
                || (node instanceof Bag bag && !forgotten.get(bag.cell()));
        boolean rolls = remembers
                || node instanceof Wait
                || node instanceof Draw
                || node instanceof Dice
                || node instanceof Pick
                || node instanceof Lineup
                || node instanceof Bag;
        BitSet names = new BitSet(0);
        for (Mechanic part : node.parts()) {
            Facts facts = facts(part);
            rolls |= facts.rolls();
            remembers |= facts.remembers();
            names.or(facts.names());
        }
        if (node instanceof Mechanic.Name name && name.fixed().isEmpty()) {
            names.set(name.slot());
        } else if (node instanceof Mechanic.Binding binding) {
            names.clear(binding.slot());
        } else if (node instanceof Mechanic.State state) {
            names.clear(state.slot());
        }
        return new Facts(rolls, remembers, names);
    }
}
