package org.luckbench.mechanic;

import java.util.Optional;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A whole compiled formula, and the questions that can be put to it. */
public final class Rule {
    private final Mechanic root;
    private final boolean remembers;

    public Rule(Mechanic root) {
        this.root = root;
        remembers = Traits.ofTree(root).remembers(root);
    }

    /** The node's value if no roll goes into it and it can be worked out. */
    public static Optional<Value> fixedValue(Mechanic node) {
        if (!Traits.ofTree(node).isFixed(node)) {
            return Optional.empty();
        }
        try {
            return Optional.of(Computing.alone(node).value(0));
        } catch (Mistake reportedIfTheNodeIsEverReached) {
            return Optional.empty();
        }
    }

    public Mechanic root() {
        return root;
    }

    /** Whether earlier rolls change later ones. */
    public boolean remembers() {
        return remembers;
    }

    /** A chain that has the right long-run share of each outcome, though not the right order of rolls. */
    public Chain forShares() {
        return Chain.explore(root, Bags.forShares(root));
    }

    /** The chain of hits (1) and misses (0), roll by roll, where a hit is an outcome that passes the comparison. */
    public Chain forHits(Operator comparison, Value target) {
        Mechanic question =
                new Mechanic.Binary(Span.NOWHERE, comparison, root, new Mechanic.Constant(Span.NOWHERE, target));
        return Chain.explore(question, Bags.forSequence(question));
    }

    public Player player(Luck luck) {
        return new Player(root, luck);
    }
}
