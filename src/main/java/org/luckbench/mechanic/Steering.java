package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.List;

/** Finds the bags whose draws can decide whether, or how, some other memory moves. */
final class Steering {
    private final Traits traits;
    private final BitSet cells = new BitSet();
    private final BitSet slots = new BitSet();

    Steering(Traits traits, Mechanic root) {
        this.traits = traits;
        visit(root, false);
    }

    BitSet cells() {
        return cells;
    }

    private void visit(Mechanic node, boolean steers) {
        switch (node) {
            case Bag bag -> cells.set(bag.cell(), steers);
            case Mechanic.Name name when steers -> slots.set(name.slot());
            case Mechanic.Binding binding -> {
                visit(binding.body(), steers);
                visit(binding.value(), slots.get(binding.slot()));
            }
            case Mechanic.Branch branch ->
                visitChoice(List.of(branch.test()), List.of(branch.yes(), branch.no()), steers);
            case Pick pick -> visitChoice(pick.weights(), pick.items(), steers);
            case Mechanic.State state -> visitChoice(List.of(state.first()), List.of(state.body()), true, steers);
            case Mechanic.Next next -> visitChoice(List.of(next.value()), List.of(next.body()), true, steers);
            case Dice dice
            when dice.repeats() && traits.remembers(dice.sides()) ->
                // Draws within one roll depend on each other.
                dice.parts().forEach(part -> visit(part, true));
            default ->
                node.parts().forEach(part -> visit(part, steers || node instanceof Ramp || node instanceof NoRepeat));
        }
    }

    private void visitChoice(List<Mechanic> choosers, List<Mechanic> options, boolean steers) {
        visitChoice(choosers, options, options.stream().anyMatch(traits::remembers), steers);
    }

    private void visitChoice(List<Mechanic> choosers, List<Mechanic> options, boolean choosesMemory, boolean steers) {
        choosers.forEach(chooser -> visit(chooser, steers || choosesMemory));
        options.forEach(option -> visit(option, steers));
    }
}
