package org.luckbench.mechanic;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * Where a player stands before the first try.
 *
 * @param misses how often every {@code pity} and {@code prd} has missed already
 * @param states first values by name; any other state starts as it is written
 */
public record HeadStart(OptionalInt misses, Map<String, BigDecimal> states) {
    public static final HeadStart NONE = new HeadStart(OptionalInt.empty(), Map.of());

    public HeadStart {
        if (misses.orElse(0) < 0) {
            throw new Mistake("The misses so far are 0 or more.");
        }
        states = Collections.unmodifiableMap(new TreeMap<>(states));
    }

    /** Whether the rule counts misses from one roll to the next. */
    public static boolean hasPity(Rule rule) {
        return Traits.anyPart(rule.root(), HeadStart::isPity);
    }

    /** The states that last from one roll to the next, in written order. */
    public static List<String> statesOf(Rule rule) {
        return Traits.lasting(rule.root())
                .flatMap(node -> node instanceof Mechanic.State state ? Stream.of(state.name()) : Stream.empty())
                .distinct()
                .toList();
    }

    private static boolean isPity(Mechanic node) {
        return node instanceof Pity || node instanceof Prd;
    }

    /** Whether the rule has misses so far of its own, which these replace. */
    public boolean overridesSince(Rule rule) {
        return misses.isPresent()
                && Traits.anyPart(
                        rule.root(),
                        node -> (node instanceof Pity pity && pity.since().isPresent())
                                || (node instanceof Prd prd && prd.since().isPresent()));
    }

    public HeadStart withMisses(OptionalInt changed) {
        return new HeadStart(changed, states);
    }

    /** With no value, that state starts as it is written. */
    public HeadStart withState(String name, Optional<BigDecimal> first) {
        Map<String, BigDecimal> changed = new HashMap<>(states);
        first.ifPresentOrElse(value -> changed.put(name, value), () -> changed.remove(name));
        return new HeadStart(misses, changed);
    }

    public Rule appliedTo(Rule rule) {
        return Traits.anyPart(rule.root(), this::sets) ? new Rule(moved(rule.root())) : rule;
    }

    private boolean sets(Mechanic node) {
        return node instanceof Mechanic.State state
                ? states.containsKey(state.name())
                : misses.isPresent() && isPity(node);
    }

    private Mechanic moved(Mechanic node) {
        if (!Traits.anyPart(node, this::sets)) {
            return node;
        }
        Span span = node.span();
        return switch (node) {
            case Pity pity ->
                new Pity(
                        span,
                        pity.cell(),
                        moved(pity.base()),
                        moved(pity.hard()),
                        moved(pity.soft()),
                        moved(pity.step()),
                        since().or(pity::since));
            case Prd prd -> new Prd(span, prd.cell(), moved(prd.rate()), since().or(prd::since));
            case Mechanic.State state ->
                new Mechanic.State(
                        span,
                        state.name(),
                        state.slot(),
                        state.cell(),
                        sets(state)
                                ? new Mechanic.Constant(
                                        Span.NOWHERE, Value.of(Objects.requireNonNull(states.get(state.name()))))
                                : moved(state.first()),
                        moved(state.body()));
            case Mechanic.Binding line ->
                new Mechanic.Binding(span, line.name(), line.slot(), moved(line.value()), moved(line.body()));
            case Mechanic.Next line -> new Mechanic.Next(span, line.cell(), moved(line.value()), moved(line.body()));
            case Mechanic.Unary unary -> new Mechanic.Unary(span, unary.transform(), moved(unary.operand()));
            case Mechanic.Binary binary ->
                new Mechanic.Binary(span, binary.operator(), moved(binary.left()), moved(binary.right()));
            case Mechanic.Branch branch ->
                new Mechanic.Branch(span, moved(branch.test()), moved(branch.yes()), moved(branch.no()));
            case Mechanic.Clamp clamp ->
                new Mechanic.Clamp(span, moved(clamp.roll()), moved(clamp.low()), moved(clamp.high()));
            case Pick pick -> new Pick(span, moved(pick.items()), moved(pick.weights()));
            case Pooled.Pour pour -> new Pooled.Pour(span, moved(pour.items()), moved(pour.times()));
            case Pooled.Pure pure -> new Pooled.Pure(span, pure.op(), moved(pure.parts()));
            case Pooled.Itemwise each ->
                new Pooled.Itemwise(span, each.how(), moved(each.pool()), each.slot(), moved(each.body()));
            case Dice dice ->
                dice.modifiers().stream()
                                .flatMap(modifier -> modifier.amounts().stream())
                                .anyMatch(amount -> Traits.anyPart(amount, this::sets))
                        ? refuse(span)
                        : new Dice(
                                span,
                                moved(dice.count()),
                                moved(dice.sides()),
                                dice.repeats(),
                                dice.modifiers(),
                                dice.reading());
            case Mechanic.Leaf _,
                    Lineup _,
                    Position _,
                    Draw _,
                    Bag _,
                    RubberBand _,
                    NoRepeat _,
                    Wait _,
                    Afresh _,
                    Loop _,
                    Pooled.Faces _,
                    Pooled.Deal _,
                    Given _,
                    Given.Retry _ -> refuse(span);
        };
    }

    private static Mechanic refuse(Span span) {
        throw new Mistake(
                "The start cannot be set inside this. Write it in the formula: since= for a pity, or a state's first"
                        + " value.",
                span);
    }

    private List<Mechanic> moved(List<Mechanic> nodes) {
        return nodes.stream().map(this::moved).toList();
    }

    private Optional<Mechanic> since() {
        return misses.stream()
                .<Mechanic>mapToObj(count -> new Mechanic.Constant(Span.NOWHERE, Value.of(count)))
                .findFirst();
    }
}
