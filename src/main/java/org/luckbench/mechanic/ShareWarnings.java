package org.luckbench.mechanic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.source.Span;

/** Places where a share such as 25% is only the number 0.25, though it is written as if it were rolled. */
final class ShareWarnings {
    static final String NOT_ROLLED =
            "A share such as 25% is only the number 0.25, and is not rolled. To roll it, write chance(25%).";

    private final Mechanic root;

    private ShareWarnings(Mechanic root) {
        this.root = root;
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
                    + " Use chance( ), or multiply the share by 100.");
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

    /** Such as {@code base + 5% * misses}. Arithmetic on rolls is left alone, since its 0 may be meant as false. */
    private boolean worksOutAShare(Mechanic node) {
        if (Rule.fixedValue(node).isPresent()) {
            return isAShare(node);
        }
        List<Mechanic> sources = switch (node) {
            case Mechanic.Name name ->
                Traits.nodes(root)
                        .flatMap(line -> switch (line) {
                            case Mechanic.Binding binding
                            when binding.slot() == name.slot() -> Stream.of(binding.value());
                            case Mechanic.State state when state.slot() == name.slot() -> Stream.of(state.first());
                            default -> Stream.<Mechanic>empty();
                        })
                        .filter(value -> !Traits.ofTree(value).names(value).get(name.slot()))
                        .toList();
            case Mechanic.Branch branch -> List.of(branch.yes(), branch.no());
            case Mechanic.Binary sum when !sum.operator().compares() && !Rule.rolls(sum) -> sum.parts();
            case Mechanic.Clamp clamp -> clamp.parts();
            default -> List.of();
        };
        return sources.stream().anyMatch(this::worksOutAShare);
    }

    private static boolean isPlainDice(Mechanic node) {
        return node instanceof Dice dice
                && !dice.repeats()
                && dice.modifiers().isEmpty()
                && dice.parts().stream().allMatch(part -> Rarities.fixed(part) >= 1);
    }

    private static boolean holdsDiceToAShare(Mechanic.Binary test) {
        return test.parts().stream()
                        .anyMatch(side -> side instanceof Dice dice
                                && !dice.repeats()
                                && dice.sides() instanceof Mechanic.Constant)
                && test.parts().stream().anyMatch(side -> isSetElsewhere(side, test) && isAShare(side));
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
