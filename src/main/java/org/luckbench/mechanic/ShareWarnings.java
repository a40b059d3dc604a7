package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.source.Span;

/** Places where a share such as 25% is only the number 0.25, though it is written as if it were rolled. */
final class ShareWarnings {
    static final String NOT_ROLLED =
            "A share such as 25% is only the number 0.25, and is not rolled. To roll it, write chance(25%).";

    private final Map<Integer, Mechanic> bySlot = new HashMap<>();
    /** Names that read names would otherwise be followed once for every way to reach them. */
    private final Map<Integer, Boolean> shares = new HashMap<>();

    private final Map<Integer, Boolean> wholes = new HashMap<>();

    private ShareWarnings(Mechanic root) {
        Traits.nodes(root, Mechanic.Binding.class).forEach(binding -> bySlot.put(binding.slot(), binding.value()));
        Traits.nodes(root, Mechanic.State.class).forEach(state -> bySlot.put(state.slot(), state.first()));
    }

    static Stream<String> in(Mechanic root) {
        ShareWarnings warnings = new ShareWarnings(root);
        return Traits.nodes(root).flatMap(node -> warnings.at(node).stream());
    }

    static boolean isAShare(Mechanic node) {
        double number = Rarities.fixed(node);
        return number > 0 && number < 1;
    }

    private Optional<String> at(Mechanic node) {
        if (testsOf(node).anyMatch(this::worksOutAShare)) {
            return Optional.of(
                    "Any number but 0 is true, so a share such as 25% always is. To roll it, write chance(25%).");
        }
        if (testsOf(node).anyMatch(ShareWarnings::isPlainDice)) {
            return Optional.of(
                    "Any number but 0 is true, so dice by themselves always are. Compare them, as in d2 == 1.");
        }
        if (rollsOf(node).anyMatch(ShareWarnings::isAShare)) {
            return Optional.of(NOT_ROLLED);
        }
        if (node instanceof Mechanic.Binary test && test.operator().compares() && holdsDiceToAShare(test)) {
            return Optional.of("Dice give whole numbers, and are compared here with a share such as 25%, which is 0.25."
                    + " Leave the % out, multiply the share by 100, or use chance( ).");
        }
        if (stepsOf(node).anyMatch(step -> Rarities.fixed(step) > 1)) {
            return Optional.of("This chance changes by more than 100% at a time. For 6%, write the sign.");
        }
        if (node instanceof Pick pick
                && pick.weights().stream().anyMatch(weight -> isSetElsewhere(weight, pick) && isAShare(weight))
                && pick.weights().stream().anyMatch(weight -> !weight.span().isSomewhere())) {
            return Optional.of(
                    "Beside a share such as 5%, an item with no weight counts as 100%. Give it the rest, as in 1 - p.");
        }
        if (node instanceof Pick pick && fallsShort(pick)) {
            return Optional.of("The weights of this pick add up to less than 100%, and are scaled to make that. To keep"
                    + " them, add an item for the rest.");
        }
        return Optional.empty();
    }

    /** The right side of "and" and "or" is compared with a 0 that was never typed. */
    private static Stream<Mechanic> testsOf(Mechanic node) {
        return switch (node) {
            case Mechanic.Branch branch -> Stream.of(branch.test());
            case Loop loop -> Stream.of(loop.condition());
            case Mechanic.Unary not when not.transform() == Transform.NOT -> Stream.of(not.operand());
            case Mechanic.Binary truth
            when truth.operator() == Operator.NOT_EQUAL && !truth.right().span().isSomewhere() ->
                Stream.of(truth.left());
            default -> Stream.empty();
        };
    }

    private static Stream<Mechanic> rollsOf(Mechanic node) {
        return switch (node) {
            case Wait wait -> Stream.of(wait.roll());
            case Dice dice when dice.repeats() -> Stream.of(dice.sides());
            case Bag bag -> Stream.of(bag.roll());
            case NoRepeat unlike -> Stream.of(unlike.roll());
            case Afresh afresh -> Stream.of(afresh.body());
            case Pooled.Pour pour when pour.items().size() == 1 -> pour.items().stream();
            default -> Stream.empty();
        };
    }

    private static Stream<Mechanic> stepsOf(Mechanic node) {
        return node instanceof Pity pity
                ? Stream.of(pity.step())
                : node instanceof RubberBand band ? band.parts().stream() : Stream.empty();
    }

    /** Such as {@code base + 5% * misses}. Arithmetic on rolls is left alone, since its 0 may be meant as false. */
    private boolean worksOutAShare(Mechanic node) {
        if (Rule.fixedValue(node).isPresent()) {
            return isAShare(node);
        }
        return switch (node) {
            case Mechanic.Name name -> behind(name, shares, this::worksOutAShare);
            case Mechanic.Branch branch -> worksOutAShare(branch.yes()) || worksOutAShare(branch.no());
            case Mechanic.Binary sum
            when !sum.operator().compares() && !Rule.rolls(sum) ->
                sum.parts().stream().anyMatch(this::worksOutAShare);
            case Mechanic.Clamp clamp -> clamp.parts().stream().anyMatch(this::worksOutAShare);
            default -> false;
        };
    }

    private static boolean isPlainDice(Mechanic node) {
        return node instanceof Dice dice
                && !dice.repeats()
                && dice.modifiers().isEmpty()
                && dice.parts().stream().allMatch(part -> Rarities.fixed(part) >= 1);
    }

    private boolean holdsDiceToAShare(Mechanic.Binary test) {
        return test.parts().stream().anyMatch(ShareWarnings::isAShare)
                && test.parts().stream().anyMatch(this::isWholeDice);
    }

    /** Dice or a range, perhaps named, and perhaps with whole numbers added. */
    private boolean isWholeDice(Mechanic node) {
        return switch (node) {
            case Dice dice ->
                !dice.repeats()
                        && dice.sides() instanceof Mechanic.Constant
                        && dice.modifiers().stream().noneMatch(one -> one.kind() == Modifier.Kind.COUNT);
            case Range range ->
                range.parts().stream().allMatch(part -> Rarities.fixed(part) % 1 == 0)
                        && Rarities.fixed(range.high()) > 1;
            case Mechanic.Name name -> behind(name, wholes, this::isWholeDice);
            case Mechanic.Binary sum
            when sum.operator() == Operator.ADD -> Rarities.fixed(sum.right()) % 1 == 0 && isWholeDice(sum.left());
            default -> false;
        };
    }

    /** Tests what a name is bound to, or what a state starts as. */
    private boolean behind(Mechanic.Name name, Map<Integer, Boolean> known, Predicate<Mechanic> test) {
        if (known.putIfAbsent(name.slot(), false) == null) {
            known.put(
                    name.slot(),
                    Optional.ofNullable(bySlot.get(name.slot())).filter(test).isPresent());
        }
        return known.getOrDefault(name.slot(), false);
    }

    private static boolean fallsShort(Pick pick) {
        double total = pick.weights().stream().mapToDouble(Rarities::fixed).sum();
        return pick.weights().stream().anyMatch(weight -> isSetElsewhere(weight, pick)) && total > 0 && total < 0.989;
    }

    /** By a slider or a cell. What is written in place is warned of as it is read, in its own words. */
    private static boolean isSetElsewhere(Mechanic number, Mechanic around) {
        return number instanceof Mechanic.Setting
                || (number instanceof Mechanic.Constant
                        && !number.span().equals(Span.NOWHERE)
                        && !number.span().source().equals(around.span().source()));
    }
}
