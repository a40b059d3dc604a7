package org.luckbench.formula;

import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;

/** Sums and comparisons that can be answered, though one side is written as if something else were meant. */
record OperandSlips(Meanings meanings) {
    /** Any more names and terms than this are not looked behind. */
    private static final int DEEPEST = 8;

    Optional<String> in(Syntax.Arithmetic sum) {
        if (sum.operator() == Operator.DIVIDE
                && isAPercentage(sum.left())
                && sum.right() instanceof Syntax.Numeral hundred
                && hundred.value().toDouble() == 100) {
            return Optional.of("A percentage is already a share: 25% is 0.25. Divided by 100, it is 0.25%.");
        }
        return Optional.of(
                        "A percentage is added here as a plain number: 25% is 0.25. For that much more, multiply by (1"
                                + " + 25%).")
                .filter(_ -> adds(sum) && isAPercentage(sum.right()) && isAnAmount(sum.left(), 10, DEEPEST));
    }

    Optional<String> in(Syntax.Comparison test) {
        if (test.operator() == Operator.EQUAL && standsForSeveral(test.right())) {
            return Optional.of(
                    "This compares with the one value that its right side comes to. For several, write r >= 19, or r"
                            + " == 1 or r == 20.");
        }
        if (isAPercentage(test.right())
                && meanings.behind(test.left()).calls("uniform")
                && isAnAmount(test.left(), 100, DEEPEST)) {
            return Optional.of(
                    "A percentage is a share: 25% is 0.25. Compare it with uniform(0, 1), or use chance( ).");
        }
        return Optional.of("This compares the total of a pool's items. For their number, put count( ) around the pool.")
                .filter(_ -> Stream.of("only", "unique", "sets").anyMatch(meanings.behind(test.left())::calls)
                        && !isMoreThanTheDice(test.right(), meanings.behind(test.left())));
    }

    private static boolean isMoreThanTheDice(Syntax target, Syntax pool) {
        return target instanceof Syntax.Numeral number
                && pool instanceof Syntax.Call call
                && call.arguments().stream()
                        .limit(1)
                        .anyMatch(first -> first.value() instanceof Syntax.Dice dice
                                && dice.count() instanceof Syntax.Numeral count
                                && number.value().compareTo(count.value()) > 0);
    }

    /** As a set or a range of values is written in other languages. */
    static boolean standsForSeveral(Syntax node) {
        return (node instanceof Syntax.Group group
                        && group.parts().size() > 1
                        && group.modifiers().isEmpty())
                || node.calls("range")
                || node.calls("pool");
    }

    private static boolean adds(Syntax.Arithmetic sum) {
        return sum.operator() == Operator.ADD || sum.operator() == Operator.SUBTRACT;
    }

    private boolean isAPercentage(Syntax node) {
        Syntax written = meanings.behind(node);
        return (written instanceof Syntax.Name name ? meanings.cellOf(name).orElse(name) : written)
                        instanceof Syntax.Numeral number
                && number.isPercentage();
    }

    /** Dice, or a number too large for a chance or a factor. */
    private boolean isAnAmount(Syntax node, double least, int depth) {
        return depth > 0
                && switch (meanings.behind(node)) {
                    case Syntax.Dice _ -> true;
                    case Syntax.Numeral number ->
                        !number.isPercentage() && number.value().toDouble() >= least;
                    case Syntax.Name name ->
                        meanings.cellOf(name)
                                .filter(cell -> isAnAmount(cell, least, depth - 1))
                                .isPresent();
                    case Syntax.Arithmetic sum
                    when adds(sum) ->
                        isAnAmount(sum.left(), least, depth - 1) || isAnAmount(sum.right(), least, depth - 1);
                    case Syntax.Arithmetic product ->
                        product.operator() == Operator.MULTIPLY
                                && isAnAmount(product.left(), 1, depth - 1)
                                && isAnAmount(product.right(), 1, depth - 1);
                    case Syntax.Call call ->
                        Stream.of("range", "uniform", "normal", "sum").anyMatch(call::calls)
                                && call.arguments().stream()
                                        .anyMatch(argument -> isAnAmount(argument.value(), least, depth - 1));
                    default -> false;
                };
    }
}
