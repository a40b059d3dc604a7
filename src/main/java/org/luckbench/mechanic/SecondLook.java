package org.luckbench.mechanic;

import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;

/** Finds dice or a hand that are written twice where one roll seems to be asked two things. */
final class SecondLook {
    private SecondLook() {}

    /** Two checks in a row look the same way, as d20 >= 11 and d20 >= 15 do; the ends of a range or the rows of a table do not. */
    static boolean isTakenBy(Mechanic.Branch branch, Traits traits) {
        if (branch.no() instanceof Given.Retry) {
            return traits.rolls(branch.test()) && traits.names(branch.test()).isEmpty() && traits.rolls(branch.yes());
        }
        boolean isAnIf = isAnIf(branch);
        if (!isAnIf && dealsAlike(branch.test(), branch.yes().span().isSomewhere() ? branch.yes() : branch.no())) {
            return true;
        }
        return branch.test() instanceof Mechanic.Binary first
                && (testOfTheSameDice(first, branch.yes())
                                .filter(second -> !isAnIf && areOpposite(first, second))
                                .isPresent()
                        || testOfTheSameDice(first, branch.no())
                                .filter(second -> areOpposite(first, second)
                                        || ((isAnIf || first.operator() == Operator.EQUAL)
                                                && Rarities.fixed(first.right()) != Rarities.fixed(second.right())))
                                .isPresent());
    }

    /** An "and" or an "or" is a branch too, with one side that was never typed. */
    static boolean isAnIf(Mechanic.Branch branch) {
        return branch.yes().span().isSomewhere() && branch.no().span().isSomewhere();
    }

    /** As 4d6 - lowest(4d6) does, or successes less ones. Two sides that ask the same are opposed rolls. */
    static boolean isTakenBy(Mechanic.Binary difference) {
        Mechanic left = difference.left();
        Mechanic right = difference.right();
        return difference.operator() == Operator.SUBTRACT
                && poolIn(left)
                        .flatMap(one ->
                                poolIn(right).filter(other -> areAlike(one, other) && Rarities.fixed(one.count()) > 1))
                        .isPresent()
                && ((left instanceof Dice && right instanceof Pooled)
                        || (left instanceof Pooled.Itemwise first
                                && right instanceof Pooled.Itemwise second
                                && first.body() instanceof Mechanic.Binary test
                                && second.body() instanceof Mechanic.Binary other
                                && test.operator() != other.operator()));
    }

    private static Optional<Dice> poolIn(Mechanic node) {
        return switch (node) {
            case Dice dice -> Optional.of(dice);
            case Pooled.Pure pure -> poolIn(pure.pool());
            case Pooled.Itemwise each -> poolIn(each.pool());
            default -> Optional.empty();
        };
    }

    private static boolean areAlike(Dice one, Dice other) {
        return !one.repeats()
                && Rarities.fixed(one.count()) == Rarities.fixed(other.count())
                && Rarities.fixed(one.sides()) == Rarities.fixed(other.sides());
    }

    private static boolean dealsAlike(Mechanic first, Mechanic second) {
        return deals(second)
                .anyMatch(one -> deals(first)
                        .anyMatch(other -> Rarities.fixed(one.count()) == Rarities.fixed(other.count())
                                && Rule.fixedValue(one.deck())
                                        .filter(deck ->
                                                Rule.fixedValue(other.deck()).equals(Optional.of(deck)))
                                        .isPresent()));
    }

    /** The nearest one, so that a long chain of tests is not searched once for each. */
    private static Stream<Pooled.Deal> deals(Mechanic test) {
        return test instanceof Pooled.Deal deal
                ? Stream.of(deal)
                : (test instanceof Mechanic.Branch branch
                                ? Stream.of(branch.yes(), branch.no())
                                : test.parts().stream())
                        .flatMap(SecondLook::deals)
                        .limit(1);
    }

    private static Optional<Mechanic.Binary> testOfTheSameDice(Mechanic.Binary first, Mechanic next) {
        Mechanic test = next instanceof Mechanic.Branch inner ? inner.test() : next;
        return test instanceof Mechanic.Binary second
                        && first.operator().compares()
                        && second.operator().compares()
                        && withoutBonus(first.left()) instanceof Dice one
                        && withoutBonus(second.left()) instanceof Dice other
                        && areAlike(one, other)
                ? Optional.of(second)
                : Optional.empty();
    }

    private static Mechanic withoutBonus(Mechanic roll) {
        return roll instanceof Mechanic.Binary sum
                        && (sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT)
                        && sum.right() instanceof Mechanic.Leaf
                ? withoutBonus(sum.left())
                : roll;
    }

    private static boolean areOpposite(Mechanic.Binary first, Mechanic.Binary second) {
        return first.operator().holds(-1) != first.operator().holds(1)
                && IntStream.of(-1, 1)
                        .allMatch(order -> first.operator().holds(order)
                                != second.operator().holds(order));
    }
}
