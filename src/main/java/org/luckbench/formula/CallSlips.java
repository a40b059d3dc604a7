package org.luckbench.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Modifier;
import org.luckbench.mechanic.Pooled;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Value;

/** Calls that can be answered, though their arguments are written as if something else were meant. */
record CallSlips(Call call, Meanings meanings) {
    Optional<String> warning() {
        return Optional.ofNullable(
                        switch (call.builtin().name()) {
                            case "count" ->
                                !call.has("test") && isCounted()
                                        ? "These dice are counted already, and that one number is a pool of one. For"
                                                + " the successes, write 5d6cs>=5 or count(5d6, >= 5)."
                                        : null;
                            case "highest", "lowest", "rank" ->
                                isSingle(written("pool"))
                                                && (written("pool") instanceof Syntax.Numeral
                                                        || second().filter(Rule::rolls)
                                                                .isPresent())
                                        ? "The pool comes first and then a number, as in highest(4d6, 3). To choose"
                                                + " between two rolls, write max(d20, d20) or min(d20, d20)."
                                        : null;
                            case "deal" ->
                                isSingle(written("pool"))
                                        ? "This deals from one result, which is a pool of one. Write a deck as"
                                                + " pool(\"land\": 24, \"spell\": 36) or faces(d52)."
                                        : null;
                            case "bag", "norepeat", "collect" -> noRoll(written("roll"), true);
                            case "until" -> noRoll(written("roll"), written("total") instanceof Syntax.Dice);
                            case "sum" -> noRoll(written("roll"), written("n") instanceof Syntax.Dice);
                            case "pick" ->
                                call.listed().size() == 1
                                        ? noRoll(behind(call.listed().getFirst().value()), false)
                                        : aboutWeights();
                            default -> null;
                        })
                .or(this::addedUpPool);
    }

    private boolean isCounted() {
        return call.get("pool") instanceof Dice dice
                && dice.modifiers().stream().anyMatch(one -> one.kind() == Modifier.Kind.COUNT);
    }

    private Optional<Mechanic> second() {
        return call.given(call.builtin().parameters().getLast());
    }

    private Optional<String> addedUpPool() {
        return Stream.of("pool", "list")
                .filter(parameter ->
                        call.has(parameter) && !call.builtin().name().equals("total"))
                .map(this::written)
                .filter(pool -> (pool instanceof Syntax.Arithmetic && dice(pool) > 1) || calls(pool, "sum"))
                .findFirst()
                .map(_ -> "These dice are added up first, and that one number is a pool of one. To keep them"
                        + " apart, write pool(3d6, 2d8), and add any bonus outside.");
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
                || ((calls(node, "pick") || calls(node, "range")) && !Pooled.isPool(meanings.of(node)));
    }

    private @Nullable String noRoll(Syntax roll, boolean numberIsASlip) {
        if ((calls(roll, "pool") || calls(roll, "faces")) && !Rule.rolls(meanings.of(roll))) {
            return "This pool is added up to one number, and nothing is drawn from it. For one of its items, write"
                    + " pick(1: 3, 0: 7) in its place, or deal(1, pool).";
        }
        return numberIsASlip
                        && roll instanceof Syntax.Numeral number
                        && number.value().toDouble() >= 1
                ? "The roll in " + call.builtin().usage() + " is only the number " + number.value() + " here."
                : null;
    }

    private @Nullable String aboutWeights() {
        List<Syntax.Argument> items = call.listed();
        boolean alternate = items.size() > 3
                && IntStream.range(0, items.size())
                        .allMatch(i -> items.get(i).weight().isEmpty()
                                && (i % 2 == 0
                                        ? items.get(i).value() instanceof Syntax.Text
                                        : items.get(i).value() instanceof Syntax.Numeral));
        double[] shares = items.stream()
                .mapToDouble(item -> item.weight().isPresent() && item.value() instanceof Syntax.Numeral number
                        ? number.value().toDouble()
                        : Double.NaN)
                .toArray();
        boolean weightsFirst = DoubleStream.of(shares).allMatch(share -> share > 0)
                && Math.abs(DoubleStream.of(shares).sum() - 1) < 1e-9;
        return alternate || weightsFirst
                ? "A weight follows its item after a colon, as in pick(\"common\": 70%, \"rare\": 30%). Here the"
                        + " shares are items."
                : null;
    }

    private Syntax written(String parameter) {
        return behind(call.written(parameter).orElseThrow());
    }

    /** What a named roll stands for. A cell may be a single die in one row and a pool in the next, so it is left alone. */
    private Syntax behind(Syntax node) {
        return node instanceof Syntax.Name name
                ? meanings.valueOf(name).map(this::behind).orElse(node)
                : node;
    }

    private static boolean calls(Syntax node, String function) {
        return node instanceof Syntax.Call written && written.function().name().equalsIgnoreCase(function);
    }
}
