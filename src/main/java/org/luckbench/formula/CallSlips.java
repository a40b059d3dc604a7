package org.luckbench.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Modifier;
import org.luckbench.mechanic.Pooled;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;

/** Calls that can be answered, though their arguments are written as if something else were meant. */
record CallSlips(Call call, Meanings meanings) {
    Optional<String> warning() {
        Optional<String> own = switch (call.builtin().name()) {
            case "count" -> countedTwice();
            case "highest", "lowest", "rank" -> rolledAmount();
            case "deal" -> noDeck();
            case "bag", "norepeat", "collect" -> noRoll(written("roll"), true);
            case "until" -> testForATotal().or(() -> noRoll(written("roll"), dice(written("total")) == 1));
            case "sum" -> noRoll(written("roll"), written("n") instanceof Syntax.Dice);
            case "pick" ->
                call.listed().size() == 1
                        ? noRoll(meanings.behind(call.listed().getFirst().value()), false)
                        : weightsForItems();
            default -> Optional.empty();
        };
        return own.or(this::testOfSeveral).or(this::numberForAPool).or(this::addedUpPool);
    }

    private Optional<String> countedTwice() {
        return warnIf(
                !call.has("test")
                        && call.get("pool") instanceof Dice dice
                        && dice.modifiers().stream().anyMatch(one -> one.kind() == Modifier.Kind.COUNT),
                "These dice are counted already, and that one number is a pool of one. For the successes, write"
                        + " 5d6cs>=5 or count(5d6, >= 5).");
    }

    private Optional<String> rolledAmount() {
        return warnIf(
                isSingle(written("pool"))
                        && Rule.rolls(call.get(call.builtin().parameters().getLast())),
                "The pool comes first and then a number, as in highest(4d6, 3). To choose between two rolls, write"
                        + " max(d20, d20) or min(d20, d20).");
    }

    private Optional<String> noDeck() {
        return warnIf(
                isSingle(written("pool")),
                "This deals from one result, which is a pool of one. Write a deck as pool(1: 24, 0: 36) or"
                        + " faces(d52).");
    }

    private Optional<String> testForATotal() {
        return warnIf(
                written("total") instanceof Syntax.Comparison,
                "until adds its rolls up to a total. To wait for a test, write until(d6 == 6, 1).");
    }

    private Optional<String> testOfSeveral() {
        return warnIf(
                arguments(Builtin.Role.TEST)
                        .anyMatch(test -> OperandSlips.standsForSeveral(test)
                                || test instanceof Syntax.Comparison
                                || (test instanceof Syntax.Unary not && not.transform() == Transform.NOT)),
                "Each item is compared with the one value that this test comes to. For several, write >= 5, != 1 or x"
                        + " -> x == 1 or x == 6.");
    }

    private Optional<String> numberForAPool() {
        return warnIf(
                arguments(Builtin.Role.POOL).limit(1).anyMatch(Syntax.Numeral.class::isInstance),
                "The pool comes first in " + call.builtin().usage() + ", and here it is one number.");
    }

    private Optional<String> addedUpPool() {
        return warnIf(
                !call.builtin().name().equals("total")
                        && arguments(Builtin.Role.POOL)
                                .map(meanings::behind)
                                .anyMatch(pool ->
                                        (pool instanceof Syntax.Arithmetic && dice(pool) > 1) || pool.calls("sum")),
                "These dice are added up first, and that one number is a pool of one. To keep them apart, write"
                        + " pool(3d6, 2d8), and add any bonus outside.");
    }

    private Stream<Syntax> arguments(Builtin.Role role) {
        return call.builtin().parameters().stream()
                .filter(parameter -> call.builtin().roleOf(parameter) == role)
                .flatMap(parameter -> call.written(parameter).stream());
    }

    private static Optional<String> warnIf(boolean slipped, String words) {
        return Optional.of(words).filter(_ -> slipped);
    }

    /** Counted no further than it takes to tell one from several. */
    private static int dice(Syntax node) {
        return switch (node) {
            case Syntax.Arithmetic sum -> dice(sum.left()) + dice(sum.right());
            case Syntax.Dice dice -> isOne(dice.count()) ? 1 : 2;
            default -> 0;
        };
    }

    private static boolean isOne(Syntax node) {
        return node instanceof Syntax.Numeral number && number.value().equals(Value.one());
    }

    private boolean isSingle(Syntax node) {
        return node instanceof Syntax.Numeral
                || (node instanceof Syntax.Dice dice
                        && isOne(dice.count())
                        && dice.modifiers().isEmpty())
                || (node instanceof Syntax.Arithmetic && dice(node) == 1)
                || ((node.calls("pick") || node.calls("range")) && !Pooled.isPool(meanings.of(node)));
    }

    private Optional<String> noRoll(Syntax roll, boolean numberIsASlip) {
        if (numberIsASlip
                && roll instanceof Syntax.Numeral number
                && number.value().toDouble() >= 1) {
            return Optional.of(
                    "The roll in " + call.builtin().usage() + " is only the number " + number.value() + " here.");
        }
        return warnIf(
                (roll.calls("pool") || roll.calls("faces")) && !Rule.rolls(meanings.of(roll)),
                "This pool is added up to one number, and nothing is drawn from it. For one of its items, write"
                        + " pick(1: 3, 0: 7) in its place, or deal(1, pool).");
    }

    private Optional<String> weightsForItems() {
        List<Syntax.Argument> items = call.listed();
        boolean alternate = items.size() > 3
                && IntStream.range(0, items.size())
                        .allMatch(i -> items.get(i).weight().isEmpty()
                                && (i % 2 == 1)
                                        == isAWeight(
                                                items.get(i).value(),
                                                items.getFirst().value()));
        double[] shares = items.stream()
                .mapToDouble(item -> item.weight().isPresent() && item.value() instanceof Syntax.Numeral number
                        ? number.value().toDouble()
                        : Double.NaN)
                .toArray();
        boolean weightsFirst = DoubleStream.of(shares).allMatch(share -> share > 0)
                && Math.abs(DoubleStream.of(shares).sum() - 1) < 1e-9
                && call.weights().stream().map(Rule::fixedValue).distinct().count() > 1;
        return warnIf(
                alternate || weightsFirst,
                "A weight follows its item after a colon, as in pick(1: 70%, 5: 30%). Here the shares are items.");
    }

    private Syntax written(String parameter) {
        return meanings.behind(call.written(parameter).orElseThrow());
    }

    private static boolean isAWeight(Syntax item, Syntax first) {
        return item instanceof Syntax.Numeral number && (number.isPercentage() || first instanceof Syntax.Text);
    }
}
