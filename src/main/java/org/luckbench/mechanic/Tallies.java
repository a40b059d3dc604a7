package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SequencedMap;
import java.util.function.Predicate;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Span;

/**
 * A journey's round without its tallies: the states that are only added to, and steer nothing.
 *
 * @param round sets no tally, and gives what it adds to the one that is {@code followed}
 * @param followed present if the result reads a tally. Several that it only adds up are followed as that one. Where it does more
 *     with them, the others stay ordinary states.
 */
record Tallies(Mechanic round, Optional<Loop.Kept> followed) {
    private static final Mechanic ZERO = new Mechanic.Constant(Span.NOWHERE, Value.zero());

    static Tallies of(Loop loop, Traits traits) {
        List<Mechanic.Line> lines = new ArrayList<>();
        for (Mechanic node = loop.round(); node instanceof Mechanic.Line line; node = line.body()) {
            lines.add(line);
        }
        SequencedMap<Loop.Kept, Mechanic> gains = new LinkedHashMap<>();
        loop.states().forEach(state -> gainOf(state, loop, lines, traits).ifPresent(gain -> gains.put(state, gain)));
        List<Loop.Kept> read = gains.keySet().stream()
                .filter(state -> traits.names(loop.result()).get(state.slot()))
                .sorted(Comparator.comparing(state -> traits.isFixed(gains.getOrDefault(state, ZERO))))
                .toList();
        Map<Integer, Value> factors = new Factors(traits, read).in(loop.result());
        Mechanic round = ZERO;
        for (Loop.Kept state : read) {
            Value factor = factors.get(state.slot());
            if (factor == null) {
                gains.remove(state);
                continue;
            }
            Mechanic gain = new Mechanic.Name(loop.span(), state.slot(), Optional.empty());
            round = round instanceof Mechanic.Constant
                    ? gain
                    : new Mechanic.Binary(
                            loop.span(),
                            Operator.ADD,
                            round,
                            new Mechanic.Binary(
                                    loop.span(), Operator.MULTIPLY, gain, new Mechanic.Constant(Span.NOWHERE, factor)));
        }
        for (Mechanic.Line line : lines.reversed()) {
            Mechanic rest = round;
            round = gains.entrySet().stream()
                    .filter(tally -> line instanceof Mechanic.Next next
                            && next.cell() == tally.getKey().cell())
                    .findFirst()
                    .<Mechanic>map(tally -> new Mechanic.Binding(
                            line.span(), tally.getKey().name(), tally.getKey().slot(), tally.getValue(), rest))
                    .orElseGet(() -> line.before(rest));
        }
        return new Tallies(round, read.stream().findFirst());
    }

    /** What a round adds to the state, if it is a tally. */
    private static Optional<Mechanic> gainOf(Loop.Kept state, Loop loop, List<Mechanic.Line> lines, Traits traits) {
        List<Mechanic.Line> readers = lines.stream()
                .filter(line -> traits.names(line.parts().getFirst()).get(state.slot()))
                .toList();
        return !traits.names(loop.condition()).get(state.slot())
                        && Traits.isSetOnce(loop, state.cell())
                        && readers.size() == 1
                        && readers.getFirst() instanceof Mechanic.Next next
                        && next.cell() == state.cell()
                ? added(next.value(), state.slot(), traits)
                : Optional.empty();
    }

    /** The node less the name, if on every way through it the name is added once. */
    private static Optional<Mechanic> added(Mechanic node, int slot, Traits traits) {
        Predicate<Mechanic> reads = part -> traits.names(part).get(slot);
        if (node instanceof Mechanic.Name name && name.slot() == slot) {
            return Optional.of(ZERO);
        }
        if (node instanceof Mechanic.Binary(Span span, Operator operator, Mechanic left, Mechanic right)) {
            if ((operator == Operator.ADD || operator == Operator.SUBTRACT) && !reads.test(right)) {
                return added(left, slot, traits).map(rest -> new Mechanic.Binary(span, operator, rest, right));
            }
            return operator == Operator.ADD && !reads.test(left)
                    ? added(right, slot, traits).map(rest -> new Mechanic.Binary(span, operator, left, rest))
                    : Optional.empty();
        }
        if (node instanceof Mechanic.Branch(Span span, Mechanic test, Mechanic yes, Mechanic no) && !reads.test(test)) {
            return added(yes, slot, traits)
                    .flatMap(
                            ifYes -> added(no, slot, traits).map(ifNo -> new Mechanic.Branch(span, test, ifYes, ifNo)));
        }
        if (node instanceof Pick pick && pick.weights().stream().noneMatch(reads)) {
            List<Mechanic> items = pick.items().stream()
                    .flatMap(item -> added(item, slot, traits).stream())
                    .toList();
            return items.size() == pick.items().size()
                    ? Optional.of(new Pick(pick.span(), items, pick.weights()))
                    : Optional.empty();
        }
        return node instanceof Mechanic.Binding line && !reads.test(line.value())
                ? added(line.body(), slot, traits).map(line::before)
                : Optional.empty();
    }

    /** Finds how much of the first tally each is worth to the result. */
    private record Factors(Traits traits, List<Loop.Kept> tallies) {
        /** By slot. Only the first has one, unless the result reads them all in one weighted sum. */
        Map<Integer, Value> in(Mechanic node) {
            List<Mechanic> readers = node.parts().stream().filter(this::reads).toList();
            if (tallies.size() > 1 && readers.size() == 1) {
                return in(readers.getFirst());
            }
            Map<Integer, Value> factors = new HashMap<>();
            Mechanic sum =
                    node instanceof Mechanic.Binary test && test.operator().compares()
                            ? new Mechanic.Binary(test.span(), Operator.SUBTRACT, test.left(), test.right())
                            : node;
            if (tallies.size() > 1 && gather(sum, Value.one(), factors)) {
                Value first = factors.getOrDefault(tallies.getFirst().slot(), Value.zero());
                if (first.isTrue()) {
                    factors.replaceAll((_, factor) -> Operator.DIVIDE.apply(factor, first));
                    return factors;
                }
            }
            return tallies.isEmpty() ? Map.of() : Map.of(tallies.getFirst().slot(), Value.one());
        }

        private boolean reads(Mechanic node) {
            return tallies.stream().anyMatch(tally -> traits.names(node).get(tally.slot()));
        }

        private boolean gather(Mechanic node, Value factor, Map<Integer, Value> into) {
            if (!reads(node)) {
                return true;
            }
            if (node instanceof Mechanic.Name name) {
                into.merge(name.slot(), factor, Operator.ADD::apply);
                return true;
            }
            if (node instanceof Mechanic.Unary unary) {
                return unary.transform() == Transform.NEGATE
                        && gather(unary.operand(), Transform.NEGATE.apply(factor), into);
            }
            if (!(node instanceof Mechanic.Binary(Span _, Operator operator, Mechanic left, Mechanic right))) {
                return false;
            }
            boolean onLeft = reads(left);
            Optional<Value> number =
                    Rule.fixedValue(onLeft ? right : left).filter(value -> value.isNumber() && value.isTrue());
            return switch (operator) {
                case ADD, SUBTRACT ->
                    gather(left, factor, into) && gather(right, operator.apply(Value.zero(), factor), into);
                case MULTIPLY, DIVIDE ->
                    number.isPresent()
                            && (onLeft || operator == Operator.MULTIPLY)
                            && gather(onLeft ? left : right, operator.apply(factor, number.get()), into);
                default -> false;
            };
        }
    }
}
