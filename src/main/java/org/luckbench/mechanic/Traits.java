package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.source.Limit;

/** What each node of a tree needs and does, worked out once. */
final class Traits {
    /** What a node does by itself, whatever its parts do. */
    private enum Nature {
        CALCULATES,
        ROLLS,
        REMEMBERS
    }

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
            List<Mechanic> below = new ArrayList<>();
            level.forEach(node -> below.addAll(node.parts()));
            level = below;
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
            } else if (node instanceof Afresh afresh) {
                all.add(afresh.body());
            } else if (node instanceof Pooled.Faces faces) {
                all.add(faces.roll());
            }
        }
        return all.stream();
    }

    static <T extends Mechanic> Stream<T> nodes(Mechanic root, Class<T> kind) {
        return nodes(root).filter(kind::isInstance).map(kind::cast);
    }

    /** The node and its parts at any depth, without those that start afresh. */
    static Stream<Mechanic> lasting(Mechanic node) {
        return Stream.concat(Stream.of(node), node.parts().stream().flatMap(Traits::lasting));
    }

    /** Whether the node or one of its parts, at any depth, passes the test. */
    static boolean anyPart(Mechanic node, Predicate<Mechanic> test) {
        return test.test(node) || node.parts().stream().anyMatch(part -> anyPart(part, test));
    }

    /** The cell of memory that the node itself keeps. */
    static OptionalInt cellOf(Mechanic node) {
        if (node instanceof Bag bag) {
            return OptionalInt.of(bag.cell());
        }
        if (node instanceof Ramp ramp) {
            return OptionalInt.of(ramp.cell());
        }
        if (node instanceof NoRepeat rerolled) {
            return OptionalInt.of(rerolled.cell());
        }
        return node instanceof Mechanic.State state ? OptionalInt.of(state.cell()) : OptionalInt.empty();
    }

    /** Above every cell of the tree. */
    static int unusedCell(Mechanic root) {
        return 1 + nodes(root).flatMapToInt(node -> cellOf(node).stream()).max().orElse(0);
    }

    /** The cells that several nodes keep together: those of a function that is called more than once. */
    static BitSet sharedCells(Mechanic root) {
        BitSet met = new BitSet();
        BitSet shared = new BitSet();
        nodes(root).flatMapToInt(node -> cellOf(node).stream()).forEach(cell -> {
            shared.set(cell, met.get(cell));
            met.set(cell);
        });
        return shared;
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

    /** Whether the step goes by the state in this slot alone, as a counter's does. */
    boolean onlyCounts(Mechanic.Next step, int slot) {
        return !rolls(step.value()) && names(step.value()).stream().allMatch(read -> read == slot);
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
        Nature nature = switch (node) {
            case Mechanic.Leaf _,
                    Mechanic.Binding _,
                    Mechanic.Unary _,
                    Mechanic.Binary _,
                    Mechanic.Branch _,
                    Mechanic.Clamp _,
                    Position _,
                    Pooled.Pour _,
                    Pooled.Faces _,
                    Pooled.Pure _,
                    Pooled.Itemwise _ -> Nature.CALCULATES;
            case Dice _, Pick _, Lineup _, Draw _, Wait _, Pooled.Deal _, Given _ -> Nature.ROLLS;
            case Afresh afresh -> Given.endsInACondition(afresh) ? Nature.REMEMBERS : Nature.ROLLS;
            case Ramp _, NoRepeat _, Mechanic.State _, Mechanic.Next _, Given.Retry _, Loop _ -> Nature.REMEMBERS;
            case Bag bag -> forgotten.get(bag.cell()) ? Nature.ROLLS : Nature.REMEMBERS;
        };
        boolean remembers = nature == Nature.REMEMBERS;
        boolean rolls = nature != Nature.CALCULATES;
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
        } else if (node instanceof Pooled.Itemwise each) {
            names.clear(each.slot());
        }
        return new Facts(rolls, remembers && !(node instanceof Given), names);
    }

    /** Whether just one {@code next} within the node sets that cell. */
    static boolean isSetOnce(Mechanic node, int cell) {
        return nodes(node, Mechanic.Next.class)
                        .filter(next -> next.cell() == cell)
                        .count()
                == 1;
    }
}
