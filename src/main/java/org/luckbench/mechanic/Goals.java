package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Wraps a rule in the wait for a goal, so that its one outcome is how many tries a fresh player takes. */
public final class Goals {
    private static final Span SPAN = Span.NOWHERE;

    private Goals() {}

    public static Rule hits(Rule rule, Operator comparison, Value target, Value count) {
        return until(rule.asking(comparison, target), count);
    }

    public static Rule total(Rule rule, Value total) {
        if (rule.givesItems()) {
            throw new Mistake("These outcomes are not numbers, so they have no total. Count hits, or a whole set.");
        }
        return until(rule.root(), total);
    }

    private static Rule until(Mechanic roll, Value total) {
        return new Rule(Wait.of(SPAN, roll, Optional.of(new Mechanic.Constant(SPAN, total))));
    }

    /** One of every outcome, or of a pool's every item, but for those that are {@code owned}. */
    public static Rule set(Rule written, List<String> owned) {
        Rule rule = pack(written.root()).map(Rule::new).orElse(written);
        List<Value> pieces = rule.givesItems() ? itemsOf(rule) : Collect.faces(new WaitedRoll(rule.root(), Map.of()));
        Set<Value> had = owned.stream().map(name -> among(pieces, name)).collect(Collectors.toSet());
        List<Value> missing =
                pieces.stream().filter(piece -> !had.contains(piece)).toList();
        if (missing.isEmpty()) {
            return new Rule(whole(0));
        }
        return new Rule(
                rule.givesItems()
                        ? gathering(rule.root(), missing)
                        : new Wait(SPAN, rule.root(), Optional.empty(), List.of(), had));
    }

    /** The cards of a hand or a pack, if the roll is their total. Plain dice are rolled for their total, and are no pack. */
    static Optional<Mechanic> pack(Mechanic roll) {
        return switch (roll) {
            case Mechanic.Line line -> pack(line.body()).map(line::before);
            case Pooled.Pure(Span _, Pooled.Op op, List<Mechanic> parts)
            when op == Pooled.Op.VALUE ->
                Optional.of(parts.getFirst()).filter(pool -> Traits.anyPart(pool, Goals::makesAPack));
            default -> Optional.empty();
        };
    }

    private static boolean makesAPack(Mechanic node) {
        return node instanceof Pooled.Pour
                || node instanceof Pooled.Deal
                || (node instanceof Pooled.Pure pure && pure.op() == Pooled.Op.UNIQUE);
    }

    /** Beside named items, numbers are amounts. With memory, an item that the long run lacks may still drop on the way. */
    private static List<Value> itemsOf(Rule rule) {
        boolean named = !rule.texts().isEmpty();
        return rule.remembers() && named
                ? rule.texts()
                : rule.drops().entrySet().stream()
                        .filter(item -> item.getKey().isNumber() != named
                                && item.getValue().chance() > 0)
                        .map(Map.Entry::getKey)
                        .toList();
    }

    private static Value among(List<Value> pieces, String name) {
        return pieces.stream()
                .filter(piece -> piece.toString().equals(name))
                .findFirst()
                .or(() -> pieces.stream()
                        .filter(piece -> piece.toString().equalsIgnoreCase(name))
                        .findFirst())
                .orElseThrow(() -> new Mistake("This never gives \"" + name + "\", so that cannot be owned already."));
    }

    /** One roll of a pool may bring several pieces, so a journey keeps those that are missing. */
    private static Mechanic gathering(Mechanic drops, List<Value> pieces) {
        int slot = ItemQuestions.unusedSlot(drops);
        int cell = Traits.unusedCell(drops);
        Loop.Kept missing = new Loop.Kept("missing", slot, cell);
        Loop.Kept tries = new Loop.Kept("tries", slot + 1, cell + 1);
        Mechanic left = new Pooled.Pure(SPAN, Pooled.Op.NAMED, List.of(read(missing)));
        Mechanic round = new Mechanic.Next(
                SPAN,
                missing.cell(),
                new Pooled.Pure(SPAN, Pooled.Op.WITHOUT, List.of(left, drops)),
                new Mechanic.Next(
                        SPAN, tries.cell(), new Mechanic.Binary(SPAN, Operator.ADD, read(tries), whole(1)), whole(0)));
        Mechanic all = new Pooled.Pour(
                SPAN,
                pieces.stream()
                        .<Mechanic>map(piece -> new Mechanic.Constant(SPAN, piece))
                        .toList(),
                Collections.nCopies(pieces.size(), whole(1)));
        Loop loop = new Loop(
                SPAN,
                List.of(missing, tries),
                new Pooled.Pure(SPAN, Pooled.Op.SIZE, List.of(left)),
                round,
                read(tries));
        return Afresh.of(SPAN, declare(missing, all, declare(tries, whole(0), loop)));
    }

    private static Mechanic declare(Loop.Kept state, Mechanic first, Mechanic body) {
        return new Mechanic.State(SPAN, state.name(), state.slot(), state.cell(), first, body);
    }

    private static Mechanic read(Loop.Kept state) {
        return new Mechanic.Name(SPAN, state.slot(), Optional.empty());
    }

    private static Mechanic whole(long number) {
        return new Mechanic.Constant(SPAN, Value.of(number));
    }

    /** Whether its outcome already is what a goal takes: it is an {@code until}, a {@code collect} or such a journey. */
    public static boolean hasItsOwn(Rule rule) {
        return heart(rule.root()) instanceof Wait || isJourneyToOne(rule);
    }

    /** Whether it is a journey that luck brings to an end, and gives what was counted on the way, not how it ended. */
    public static boolean isJourneyToOne(Rule rule) {
        if (!(heart(rule.root()) instanceof Loop loop)
                || rule.isYesOrNo()
                || !rule.texts().isEmpty()) {
            return false;
        }
        Traits traits = Traits.ofTree(loop);
        BitSet steering = traits.names(loop.condition());
        List<Loop.Kept> read = toldBy(loop, traits);
        return !read.isEmpty()
                && read.stream().noneMatch(state -> steering.get(state.slot()))
                && (traits.rolls(loop.condition())
                        || loop.states().stream()
                                .anyMatch(state -> steering.get(state.slot()) && !isAClock(state, loop, traits)));
    }

    /** Whether its way to the goal is told in an amount of its own, such as gold, and not in tries or rounds. */
    public static boolean talliesAnAmount(Rule rule) {
        if (!isJourneyToOne(rule) || !(heart(rule.root()) instanceof Loop loop)) {
            return false;
        }
        Traits traits = Traits.ofTree(loop);
        return toldBy(loop, traits).stream().anyMatch(state -> !isAClock(state, loop, traits));
    }

    /** The states that its result reads. */
    private static List<Loop.Kept> toldBy(Loop loop, Traits traits) {
        return loop.states().stream()
                .filter(state -> traits.names(loop.result()).get(state.slot()))
                .toList();
    }

    private static boolean isAClock(Loop.Kept state, Loop loop, Traits traits) {
        return Traits.nodes(loop.round(), Mechanic.Next.class)
                .filter(next -> next.cell() == state.cell())
                .allMatch(next -> traits.onlyCounts(next, state.slot()));
    }

    /** Past its lines, and a price that it is multiplied by. */
    private static Mechanic heart(Mechanic node) {
        if (node instanceof Mechanic.Binary product && product.operator() == Operator.MULTIPLY) {
            return Rule.fixedValue(product.left()).isPresent()
                    ? heart(product.right())
                    : Rule.fixedValue(product.right()).isPresent() ? heart(product.left()) : node;
        }
        return node instanceof Mechanic.Line line
                ? heart(line.body())
                : node instanceof Afresh afresh ? heart(afresh.body()) : node;
    }
}
