package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.luckbench.probability.Operator;

/** Finds the states that take a step on every roll, whatever any memory holds. If such a state moves at all, it has no bound. */
final class FreeWalks {
    private final Traits traits;
    /** The slots of states, and of names that depend on memory. */
    private final BitSet steered = new BitSet();

    private FreeWalks(Mechanic root) {
        traits = Traits.ofTree(root);
    }

    static Set<Integer> cellsIn(Mechanic root) {
        FreeWalks walks = new FreeWalks(root);
        Map<Integer, Integer> slots = new HashMap<>();
        Set<Integer> cells = new HashSet<>();
        for (Mechanic node = root; node instanceof Mechanic.Line line; node = line.body()) {
            if (line instanceof Mechanic.State state) {
                slots.put(state.cell(), state.slot());
                walks.steered.set(state.slot());
            } else if (line instanceof Mechanic.Binding binding && !walks.isFree(binding.value())) {
                walks.steered.set(binding.slot());
            } else if (line instanceof Mechanic.Next next
                    && walks.shifts(next.value(), slots.getOrDefault(next.cell(), -1))
                    && Traits.isSetOnce(root, next.cell())) {
                cells.add(next.cell());
            }
        }
        return cells;
    }

    private boolean shifts(Mechanic node, int slot) {
        if (node instanceof Mechanic.Binary sum
                && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)) {
            return isFree(sum.right())
                    ? shifts(sum.left(), slot)
                    : sum.operator() == Operator.ADD && isFree(sum.left()) && shifts(sum.right(), slot);
        }
        return node instanceof Mechanic.Name name && name.slot() == slot;
    }

    private boolean isFree(Mechanic node) {
        return !traits.remembers(node) && !traits.names(node).intersects(steered);
    }
}
