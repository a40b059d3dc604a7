package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Span;

/** Places where a formula has a clear meaning, but seldom the one that its writer had in mind. */
final class MeaningWarnings {
    private static final String NOT_OVER_TIME = " Leave that out for a first hit or a goal, which start afresh anyway.";
    private static final String SEVERAL_CALLS =
            "This is the long run: several rolls from the middle of endless play, across refills and with pity built"
                    + " up. For a new player's first rolls, put them inside fresh( )." + NOT_OVER_TIME;

    private final Mechanic root;
    private final Traits traits;

    private MeaningWarnings(Mechanic root) {
        this.root = root;
        traits = Traits.ofTree(root);
    }

    static List<String> in(Mechanic root) {
        MeaningWarnings warnings = new MeaningWarnings(root);
        return Stream.of(
                        longRunTotals(root).map(MeaningWarnings::aboutTheLongRun),
                        Stream.of(SEVERAL_CALLS)
                                .filter(_ -> longRunTotals(root).findAny().isEmpty() && warnings.drawsOneMemoryTwice()),
                        Stream.of("A cell with memory is used more than once, and each use remembers by itself."
                                        + " For several rolls of one mechanic, write sum(10, pull).")
                                .filter(_ -> copiesAMemory(root)),
                        aboutTexts(root),
                        Traits.nodes(root).flatMap(node -> warnings.at(node).stream()),
                        RepeatWarnings.in(root, warnings.traits),
                        ShareWarnings.in(root),
                        Texts.soughtInVain(root)
                                .map(text -> "A test names \"" + text
                                        + "\", which is in none of the pools that are tested."))
                .flatMap(some -> some)
                .distinct()
                .toList();
    }

    /** A table's cell is written out anew wherever its name stands. */
    private static boolean copiesAMemory(Mechanic root) {
        Map<Span, Integer> cells = new HashMap<>();
        return Traits.nodes(root)
                .filter(node ->
                        node.span().isSomewhere() && !node.span().source().equals(Span.OWN_TEXT))
                .anyMatch(node -> Traits.cellOf(node).stream()
                        .anyMatch(cell -> cells.computeIfAbsent(node.span(), _ -> cell) != cell));
    }

    private static Stream<String> aboutTexts(Mechanic root) {
        return Stream.concat(
                Texts.comparedInVain(root)
                        .map(text -> "\"" + text
                                + "\" is compared with texts that are never just that. Spelling and letter"
                                + " case matter."),
                Texts.comparedWithNumbers(root)
                        .map(text ->
                                "\"" + text + "\" is text, and so never equals the number that it is compared with."));
    }

    /** For the end of a refusal: a misspelt text is a common reason why a wait never ends. */
    static String likelyCause(Mechanic node) {
        return aboutTexts(node).findFirst().map(words -> " " + words).orElse("");
    }

    /** The roll of an {@code until} or {@code collect} is no part of it, and does start afresh. */
    static Stream<Mechanic> longRunTotals(Mechanic root) {
        return longRunTotals(root, Traits.ofTree(root));
    }

    private static Stream<Mechanic> longRunTotals(Mechanic node, Traits traits) {
        if (!traits.remembers(node)) {
            return Stream.empty();
        }
        return countOfRollsWithMemory(node, traits).isPresent()
                ? Stream.of(node)
                : node.parts().stream().flatMap(part -> longRunTotals(part, traits));
    }

    private static Optional<Mechanic> countOfRollsWithMemory(Mechanic node, Traits traits) {
        Stream<Mechanic> counts = node instanceof Pooled.Pour pour
                ? IntStream.range(0, pour.items().size())
                        .filter(i -> traits.remembers(pour.items().get(i)))
                        .mapToObj(pour.times()::get)
                : node instanceof Dice dice && dice.repeats() && traits.remembers(dice.sides())
                        ? Stream.of(dice.count())
                        : Stream.empty();
        return counts.filter(count -> Rule.fixedValue(count)
                        .map(fixed -> fixed.toDouble() > 1)
                        .orElse(node instanceof Dice || !new Rule(count).isYesOrNo()))
                .findFirst();
    }

    private static String aboutTheLongRun(Mechanic total) {
        Optional<String> rolls = countOfRollsWithMemory(total, Traits.ofTree(total))
                .flatMap(Rule::fixedValue)
                .map(Object::toString);
        return "This is the long run: " + rolls.orElse("several")
                + " rolls from the middle of endless play, across refills and with pity built up. For a new player's"
                + " first "
                + rolls.orElse("rolls") + ", put it inside fresh( )." + NOT_OVER_TIME;
    }

    private boolean drawsOneMemoryTwice() {
        return Traits.anyPart(root, part -> part instanceof Pooled.Itemwise each && traits.remembers(each.body()))
                || Traits.sharedCells(root).stream().anyMatch(cell -> mostDraws(root, cell) > 1);
    }

    private int mostDraws(Mechanic node, int cell) {
        if (!traits.remembers(node)) {
            return 0;
        }
        RolledParts parts = RolledParts.of(node);
        return (Traits.cellOf(node).equals(OptionalInt.of(cell)) ? 1 : 0)
                + Stream.concat(parts.once().stream(), parts.repeated().stream())
                        .mapToInt(part -> mostDraws(part, cell))
                        .sum()
                + parts.options().stream()
                        .mapToInt(part -> mostDraws(part, cell))
                        .max()
                        .orElse(0);
    }

    private Optional<String> at(Mechanic node) {
        if (node instanceof Mechanic.Binding binding && movesOnUnused(binding)) {
            return Optional.of("\"" + binding.name() + "\" is drawn on every roll, and its memory moves on even when"
                    + " it is not chosen. To draw only when it is chosen, write its formula in that place.");
        }
        if (node instanceof Mechanic.State state
                && !Traits.anyPart(
                        state.body(), part -> part instanceof Mechanic.Next next && next.cell() == state.cell())) {
            return Optional.of("\"%1$s\" never changes. Only a line such as next %1$s = %1$s + 1 changes a state."
                    .formatted(state.name()));
        }
        if (node instanceof Mechanic.State state && isHeldThroughAWait(state)) {
            return Optional.of("\"" + state.name() + "\" keeps one value through each wait, and the answer is the long"
                    + " run over many waits. To follow a new player, write the state inside until or collect.");
        }
        if (node instanceof Mechanic.State state && isReadAfresh(state, state.slot())) {
            return Optional.of(outsideFresh(state.name()));
        }
        if (node instanceof Mechanic.Binding binding
                && isReadAfresh(binding, binding.slot())
                && followsMemory(binding)) {
            return Optional.of(outsideFresh(binding.name()));
        }
        if (node instanceof Afresh afresh && holdsOneRoll(afresh.body())) {
            return Optional.of(
                    "This fresh holds a single roll, which is then always a player's first: no pity builds up and no"
                            + " bag empties. Put fresh around all the rolls, as in fresh(sum(10, roll)).");
        }
        if (node instanceof Pity pity
                && pity.step() instanceof Mechanic.Constant step
                && !step.value().isTrue()
                && !(pity.soft() instanceof Mechanic.Constant soft
                        && soft.value().equals(Value.one()))) {
            return Optional.of(
                    "This pity has no step, so soft changes nothing. Say how much the chance rises, as in step=6%.");
        }
        if (node instanceof Pity pity && Rarities.fixed(pity.soft()) > Rarities.fixed(pity.hard())) {
            return Optional.of(
                    "This pity is certain before its soft pity starts. The hard limit comes first, then soft.");
        }
        if (node instanceof Range range && stopsShort(range)) {
            return Optional.of(
                    "This range goes in steps of 1, and so stops short of its high end. Give a step, as in step=1%, or"
                            + " use uniform.");
        }
        if (node instanceof Range range && takesNoStep(range)) {
            return Optional.of(
                    "This range is narrower than its step, so it always gives its low end. Give a step, as in step=1%,"
                            + " or use uniform.");
        }
        if (node instanceof Dice dice && neverExplodes(dice)) {
            return Optional.of(
                    "These dice have no face that high, so they never explode. To compare their total, put a space"
                            + " after the !.");
        }
        return Optional.empty();
    }

    /** With since, that one roll is what is asked about. */
    private static boolean holdsOneRoll(Mechanic body) {
        MeaningWarnings inside = new MeaningWarnings(body);
        return inside.traits.remembers(body)
                && !Traits.anyPart(
                        body,
                        part -> part instanceof Loop
                                || (part instanceof Dice dice && dice.repeats())
                                || part instanceof Pooled.Pour)
                && !inside.drawsOneMemoryTwice()
                && !new Rule(body).startsAfterMisses();
    }

    private static boolean stopsShort(Range range) {
        double width = Rarities.fixed(range.high()) - Rarities.fixed(range.low());
        return !range.step().span().isSomewhere() && width > 1 && Math.abs(width - Math.rint(width)) > 1e-9;
    }

    private static boolean takesNoStep(Range range) {
        List<Double> numbers = range.parts().stream()
                .flatMap(part -> Rule.fixedValue(part).stream())
                .map(Value::toDouble)
                .toList();
        return numbers.size() == 3
                && numbers.get(0) < numbers.get(1)
                && numbers.get(1) - numbers.get(0) < 0.999 * numbers.get(2);
    }

    private static boolean neverExplodes(Dice dice) {
        return !dice.repeats()
                && dice.sides() instanceof Mechanic.Constant sides
                && dice.modifiers().stream()
                        .anyMatch(one -> (one.kind() == Modifier.Kind.EXPLODE || one.kind() == Modifier.Kind.COMPOUND)
                                && one.comparison() == Operator.AT_LEAST
                                && one.others().isEmpty()
                                && one.amount().orElse(sides) instanceof Mechanic.Constant face
                                && face.value().compareTo(sides.value()) > 0);
    }

    private boolean isHeldThroughAWait(Mechanic.State state) {
        return Traits.anyPart(root, part -> part instanceof Mechanic.State own && own.cell() == state.cell())
                && Traits.nodes(state.body(), Wait.class)
                        .anyMatch(wait -> traits.names(wait.roll()).get(state.slot()));
    }

    /** A line within a journey or another fresh is itself a new player's. */
    private boolean isReadAfresh(Mechanic.Line line, int slot) {
        return Traits.nodes(line.body(), Afresh.class)
                        .anyMatch(fresh -> traits.names(fresh).get(slot))
                && Traits.lasting(root)
                        .anyMatch(part -> part.span().equals(line.span()) && part.getClass() == line.getClass());
    }

    private boolean followsMemory(Mechanic.Binding binding) {
        return traits.remembers(binding.value())
                || Traits.lasting(root)
                        .anyMatch(part -> part instanceof Mechanic.State state
                                && traits.names(binding.value()).get(state.slot()));
    }

    private static String outsideFresh(String name) {
        return "\"" + name + "\" stands outside a part that starts afresh, and keeps its value from the long run. To"
                + " follow a new player, put the whole rule inside fresh( ).";
    }

    private boolean movesOnUnused(Mechanic.Binding binding) {
        return Traits.anyPart(
                        binding.value(),
                        part -> part instanceof Bag || part instanceof Ramp || part instanceof NoRepeat)
                && traits.names(binding.body()).get(binding.slot())
                && !RolledParts.alwaysRead(binding.body(), binding.slot(), traits);
    }
}
