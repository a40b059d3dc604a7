package org.luckbench.mechanic;

import java.util.Optional;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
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

    /** Whether it is a test that gives 1 or 0, even if at these settings it only ever gives one of them. */
    public boolean isYesOrNo() {
        return isYesOrNo(root);
    }

    private static boolean isYesOrNo(Mechanic node) {
        return switch (node) {
            case Chance _, RubberBand _ -> true;
            case Mechanic.Constant constant ->
                constant.value().equals(Value.of(constant.value().isTrue()));
            case Mechanic.Binary binary -> binary.operator().compares();
            case Mechanic.Unary unary -> unary.transform() == Transform.NOT;
            case Mechanic.Binding binding -> isYesOrNo(binding.body());
            case Mechanic.Branch branch -> isYesOrNo(branch.yes()) && isYesOrNo(branch.no());
            case Pick pick -> pick.items().stream().allMatch(Rule::isYesOrNo);
            case Bag bag -> isYesOrNo(bag.roll());
            default -> false;
        };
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
