package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Places where something is rolled once though it seems meant anew each time, or the other way round. */
final class RepeatWarnings {
    private final Mechanic root;
    private final Traits traits;
    private final List<Mechanic.Binding> bindings;

    private RepeatWarnings(Mechanic root, Traits traits) {
        this.root = root;
        this.traits = traits;
        bindings = Traits.nodes(root, Mechanic.Binding.class).toList();
    }

    static Stream<String> in(Mechanic root, Traits traits) {
        RepeatWarnings warnings = new RepeatWarnings(root, traits);
        return Traits.nodes(root).flatMap(node -> warnings.at(node).stream());
    }

    private Optional<String> at(Mechanic node) {
        if (node instanceof Wait wait
                && wait.total().isEmpty()
                && Goals.pack(wait.roll()).filter(hand -> !isOneCard(hand)).isPresent()) {
            return Optional.of(
                    "This collects every result that a whole hand can come to, such as its total, and not every card. "
                            + Wait.FOR_EVERY_ITEM);
        }
        if (node instanceof Textbook tries
                && (tries.family() == Textbook.Family.BINOMIAL || tries.family() == Textbook.Family.GEOMETRIC)
                && traits.rolls(tries.parts().getLast())
                && new Rule(tries.parts().getLast()).isYesOrNo()) {
            return Optional.of(
                    "This chance is rolled once, and is then 0% or 100% for every try. To roll for each, write sum(10,"
                            + " roll) or until(roll, 1).");
        }
        if (node instanceof Mechanic.State state && standsStillInASum(state)) {
            return Optional.of("\"" + state.name()
                    + "\" keeps one value through all the rolls of a sum. To count each of them, write the"
                    + " state inside it.");
        }
        if (node instanceof Loop loop) {
            return sameEveryRound(loop).or(() -> leftBehind(loop)).or(() -> neverStarts(loop));
        }
        if ((node instanceof Mechanic.Branch branch && SecondLook.isTakenBy(branch, traits))
                || (node instanceof Mechanic.Binary sum && SecondLook.isTakenBy(sum))) {
            return Optional.of(
                    "Dice and hands are rolled anew each time that they are written. To ask twice about one roll, name"
                            + " it: r = d20; r == 1 or r == 20.");
        }
        return repeatedBy(node)
                .flatMap(roll -> dealsOneCard(roll) && !(node instanceof Pooled.Pour)
                        ? Stream.of("Each card is put back before the next is dealt. To go through a deck, deal them"
                                + " together, or use a bag.")
                        : repeatedOnce(roll).stream())
                .findFirst();
    }

    /** A state that only counts, outside any journey, and is tested in each of several rolls. */
    private boolean standsStillInASum(Mechanic.State state) {
        Predicate<Mechanic> testsIt = part -> part instanceof Mechanic.Binary test
                && test.operator().compares()
                && traits.names(test).get(state.slot());
        List<Mechanic.Next> steps = Traits.nodes(state, Mechanic.Next.class)
                .filter(next -> next.cell() == state.cell())
                .toList();
        return steps.size() == 1
                && traits.onlyCounts(steps.getFirst(), state.slot())
                && !Traits.anyPart(state, Loop.class::isInstance)
                && Traits.nodes(state, Dice.class)
                        .anyMatch(sum -> sum.repeats() && Traits.anyPart(sum.sides(), testsIt));
    }

    private static Stream<Mechanic> repeatedBy(Mechanic node) {
        return switch (node) {
            case Wait wait -> Stream.of(wait.roll());
            case Dice dice when dice.repeats() -> Stream.of(dice.sides());
            case NoRepeat rerolled -> Stream.of(rerolled.roll());
            case Pooled.Itemwise each when each.how() == Pooled.How.EACH -> Stream.of(each.body());
            case Pooled.Pour pour ->
                IntStream.range(0, pour.items().size())
                        .filter(i -> (pour.items().get(i) instanceof Mechanic.Name
                                        && pour.times().get(i) instanceof Mechanic.Constant times
                                        && times.value().toDouble() > 1)
                                || (i > 0
                                        && areOneName(
                                                pour.items().get(i - 1),
                                                pour.items().get(i))))
                        .mapToObj(pour.items()::get);
            case Mechanic.Binary both
            when both.operator() != Operator.MULTIPLY && areOneName(both.left(), both.right()) ->
                Stream.of(both.left());
            default -> Stream.empty();
        };
    }

    private static boolean areOneName(Mechanic first, Mechanic second) {
        return unpooled(first) instanceof Mechanic.Name left
                && unpooled(second) instanceof Mechanic.Name right
                && left.slot() == right.slot();
    }

    private static Mechanic unpooled(Mechanic node) {
        return node instanceof Pooled.Pure named && named.op() == Pooled.Op.NAMED ? named.pool() : node;
    }

    private static boolean dealsOneCard(Mechanic roll) {
        return Traits.nodes(roll, Pooled.Deal.class).anyMatch(RepeatWarnings::isOneCard);
    }

    private static boolean isOneCard(Mechanic hand) {
        List<Mechanic> counts = switch (hand) {
            case Pooled.Deal deal -> List.of(deal.count());
            case Pooled.Pour pour -> pour.times();
            default -> List.of();
        };
        return counts.size() == 1
                && counts.getFirst() instanceof Mechanic.Constant count
                && count.value().equals(Value.one());
    }

    private Optional<String> repeatedOnce(Mechanic roll) {
        return firstReadBy(
                        roll,
                        binding -> traits.rolls(binding.value())
                                && (!traits.rolls(roll) || goesWithEachBlow(binding, roll)))
                .map(name -> "\"" + name + "\" is rolled once, and that one result is repeated. To roll anew each time,"
                        + " write its formula in its place.");
    }

    /** A roll above the while may be meant, as a player's skill is, but hardly as the only luck, or with a pity. */
    private Optional<String> sameEveryRound(Loop loop) {
        boolean hasLuck = loop.hasLuck(traits);
        return firstReadBy(
                        loop.round(),
                        binding -> traits.rolls(binding.value())
                                && (!hasLuck
                                        || traits.remembers(binding.value())
                                        || goesWithEachBlow(binding, loop.round())))
                .map(name ->
                        "\"" + name + "\" is rolled once, and every round repeats that result. To roll anew in each"
                                + " round, write it below while.");
    }

    /** A plain copy of a state is meant to keep its first value. */
    private Optional<String> leftBehind(Loop loop) {
        Predicate<Mechanic.Binding> readsAState = binding -> !(binding.value() instanceof Mechanic.Name)
                && loop.states().stream()
                        .anyMatch(state -> traits.names(binding.value()).get(state.slot()));
        return firstReadBy(loop.round(), readsAState)
                .or(() -> firstReadBy(loop.condition(), readsAState))
                .map(name -> "\"" + name
                        + "\" is worked out once, from the states' first values. To follow them, write it"
                        + " below while, or in its place.");
    }

    private Optional<String> neverStarts(Loop loop) {
        Map<Integer, Value> first = new HashMap<>();
        Traits.nodes(root, Mechanic.State.class)
                .forEach(state -> Rule.fixedValue(state.first()).ifPresent(value -> first.put(state.slot(), value)));
        Mechanic condition = loop.condition();
        traits.namesRead(condition).forEach(name -> name.fixed().ifPresent(value -> first.put(name.slot(), value)));
        if (traits.rolls(condition) || !traits.names(condition).stream().allMatch(first::containsKey)) {
            return Optional.empty();
        }
        try {
            return Computing.alone(condition, first).value(0).isTrue()
                    ? Optional.empty()
                    : Optional.of(
                            "This journey has no rounds. A while goes on as long as its test holds, and that is false"
                                    + " from the start.");
        } catch (Mistake reportedWhenItIsPlayed) {
            return Optional.empty();
        }
    }

    private Optional<String> firstReadBy(Mechanic part, Predicate<Mechanic.Binding> test) {
        return bindings.stream()
                .filter(binding -> traits.names(part).get(binding.slot()))
                .filter(test)
                .map(Mechanic.Binding::name)
                .findFirst();
    }

    /** As a hit or a crit does, and the damage that a hit deals. */
    private boolean goesWithEachBlow(Mechanic.Binding binding, Mechanic blow) {
        return isATest(binding.value())
                || Traits.nodes(blow)
                        .flatMap(RepeatWarnings::payouts)
                        .anyMatch(payout -> traits.names(payout).get(binding.slot()));
    }

    private static Stream<Mechanic> payouts(Mechanic node) {
        return switch (node) {
            case Mechanic.Branch branch when SecondLook.isAnIf(branch) -> Stream.of(branch.yes(), branch.no());
            case Mechanic.Binary product
            when product.operator() == Operator.MULTIPLY
                    && product.parts().stream().anyMatch(RepeatWarnings::isATest) ->
                product.parts().stream().filter(part -> !isATest(part));
            default -> Stream.empty();
        };
    }

    private static boolean isATest(Mechanic node) {
        return node instanceof Chance
                || (node instanceof Mechanic.Binary test && test.operator().compares());
    }
}
