package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Span;

/** Follows the texts of a formula to where they can come out, without computing it. */
public final class Texts {
    private final Map<Integer, Set<Value>> bySlot = new HashMap<>();
    private final Map<Integer, Set<Value>> byCell = new HashMap<>();
    private boolean grown = true;

    private Texts(Mechanic root) {
        // A state can take a text from a line below it, so the names are passed over until they gain no more.
        while (grown) {
            grown = false;
            Traits.nodes(root).forEach(this::bind);
        }
    }

    /** Those that the formula can give, alone or in a pool, in written order. */
    static List<Value> givenBy(Mechanic root) {
        return givenBy(root, root);
    }

    /** Those that a part of the formula can give, alone or in a pool, in written order. */
    public static List<Value> givenBy(Mechanic part, Mechanic root) {
        return new Texts(root).of(part).sorted().distinct().toList();
    }

    /** Those that a pool's items are compared with, though no pool that is tested can hold them. They may be misspelt. */
    static Stream<Value> soughtInVain(Mechanic root) {
        List<Pooled.Itemwise> tests = Traits.nodes(root, Pooled.Itemwise.class).toList();
        if (tests.isEmpty()) {
            return Stream.empty();
        }
        Texts texts = new Texts(root);
        Set<Value> held = tests.stream().flatMap(test -> texts.of(test.pool())).collect(Collectors.toSet());
        return tests.stream()
                .flatMap(test -> test.body() instanceof Mechanic.Binary equal
                                && equal.left() instanceof Mechanic.Name item
                                && item.slot() == test.slot()
                                && equal.right() instanceof Mechanic.Constant target
                        ? in(target.value())
                        : Stream.empty())
                .filter(text -> !held.contains(text));
    }

    /** Those that are compared with a roll that never gives them, or with what gives them only in another letter case. */
    static Stream<Value> comparedInVain(Mechanic root) {
        List<Mechanic.Binary> tests = equalities(root);
        if (tests.isEmpty()) {
            return Stream.empty();
        }
        Texts texts = new Texts(root);
        List<Value> ofPools = soughtInVain(root).toList();
        return tests.stream()
                .flatMap(test -> Stream.concat(
                                texts.missedBy(test.left(), test.right()), texts.missedBy(test.right(), test.left()))
                        .limit(1))
                .filter(text -> !ofPools.contains(text));
    }

    /** Those that are tested for being equal to what is always a number. */
    static Stream<Value> comparedWithNumbers(Mechanic root) {
        List<Mechanic.Binary> tests = equalities(root);
        if (tests.isEmpty()) {
            return Stream.empty();
        }
        Texts texts = new Texts(root);
        return tests.stream()
                .flatMap(test -> Stream.of(test.parts(), test.parts().reversed()))
                .filter(sides -> texts.of(sides.getLast()).findAny().isEmpty())
                .flatMap(sides -> mayPassForANumber(sides.getFirst()).stream());
    }

    /** A word in the formula itself may be meant for other rows, as in {@code damage == "none"}. */
    private static Optional<Value> mayPassForANumber(Mechanic node) {
        return node instanceof Mechanic.Constant(Span span, Value.Text text)
                        && (span.source().startsWith(Span.ROW) || text.text().matches("[-+]?[\\d.]+%?"))
                ? Optional.of(text)
                : Optional.empty();
    }

    private static List<Mechanic.Binary> equalities(Mechanic root) {
        return Traits.nodes(root, Mechanic.Binary.class)
                .filter(test -> test.operator() == Operator.EQUAL || test.operator() == Operator.NOT_EQUAL)
                .toList();
    }

    private Stream<Value> missedBy(Mechanic roll, Mechanic target) {
        if (!(target instanceof Mechanic.Constant constant && constant.value() instanceof Value.Text sought)) {
            return Stream.empty();
        }
        List<String> given = of(roll).map(Value::toString).toList();
        boolean listed = !given.isEmpty() && (roll instanceof Pick || roll instanceof Bag);
        return !given.contains(sought.text()) && (listed || given.stream().anyMatch(sought.text()::equalsIgnoreCase))
                ? Stream.of(sought)
                : Stream.empty();
    }

    /** Whether it gives a pool that can hold text. Beside a text, as in {@code if(hit, 2d6, "miss")}, a pool of numbers is a total. */
    public static boolean areItemsOf(Mechanic root) {
        if (!Pooled.isPool(root)) {
            return false;
        }
        Texts texts = new Texts(root);
        List<Mechanic> results = texts.results(root).toList();
        return results.stream()
                .filter(Pooled::isPool)
                .anyMatch(pool -> texts.of(pool).findAny().isPresent()
                        || (pool.parts().isEmpty() && texts.of(root).findAny().isPresent()));
    }

    private void bind(Mechanic node) {
        if (node instanceof Mechanic.Binding binding) {
            gain(bySlot, binding.slot(), of(binding.value()));
        } else if (node instanceof Pooled.Itemwise each) {
            gain(bySlot, each.slot(), of(each.pool()));
        } else if (node instanceof Mechanic.Next next) {
            gain(byCell, next.cell(), of(next.value()));
        } else if (node instanceof Mechanic.State state) {
            gain(byCell, state.cell(), of(state.first()));
            gain(bySlot, state.slot(), byCell.getOrDefault(state.cell(), Set.of()).stream());
        }
    }

    private void gain(Map<Integer, Set<Value>> known, int number, Stream<Value> texts) {
        List<Value> more = texts.toList();
        grown |= known.computeIfAbsent(number, _ -> new HashSet<>()).addAll(more);
    }

    private Stream<Mechanic> results(Mechanic node) {
        List<Mechanic> options = node instanceof Afresh afresh
                ? List.of(afresh.body())
                : node instanceof Mechanic.Line || node instanceof Given || node instanceof Loop
                        ? List.of(node.parts().getLast())
                        : RolledParts.of(node).options();
        return options.isEmpty() ? Stream.of(node) : options.stream().flatMap(this::results);
    }

    private Stream<Value> of(Mechanic node) {
        if (node instanceof Mechanic.Constant constant) {
            return in(constant.value());
        }
        if (node instanceof Tabulated(Span _, Distribution chances)) {
            return chances.values().filter(Value.Text.class::isInstance);
        }
        return node instanceof Mechanic.Name name
                ? name.fixed().map(Texts::in).orElseGet(() -> bySlot.getOrDefault(name.slot(), Set.of()).stream())
                : sources(node).stream().flatMap(this::of);
    }

    private static Stream<Value> in(Value value) {
        return Heap.of(value).piles().stream().map(Heap.Pile::item).filter(Value.Text.class::isInstance);
    }

    /** The parts whose texts it passes on. */
    private static List<Mechanic> sources(Mechanic node) {
        return switch (node) {
            case Mechanic.Line line -> List.of(line.body());
            case Afresh afresh -> List.of(afresh.body());
            case Loop loop -> List.of(loop.result());
            case Given given -> given.parts();
            case Mechanic.Branch branch -> List.of(branch.yes(), branch.no());
            case Pick pick -> pick.items();
            case Lineup lineup -> lineup.items();
            case Dice dice ->
                dice.repeats()
                                && (dice.reading() == Dice.Reading.POOL
                                        || dice.modifiers().isEmpty())
                                && dice.reading() != Dice.Reading.MATCHES
                        ? List.of(dice.sides())
                        : List.of();
            case Bag bag -> List.of(bag.roll());
            case NoRepeat rerolled -> List.of(rerolled.roll());
            case Pooled.Pour pour -> pour.items();
            case Pooled.Faces faces -> List.of(faces.roll());
            case Pooled.Deal deal -> List.of(deal.deck());
            case Pooled.Itemwise each ->
                switch (each.how()) {
                    case EACH -> List.of(each.body());
                    case ONLY -> List.of(each.pool());
                    case COUNT, HAS -> List.of();
                };
            case Pooled.Pure pure ->
                switch (pure.op()) {
                    case NAMED, HIGHEST, LOWEST, WITHOUT, UNIQUE, RANK, VALUE -> List.of(pure.pool());
                    case SETS, VERSUS, MATCHES, STRAIGHT, SIZE, TOTAL -> List.of();
                };
            case Mechanic.Leaf _,
                    Mechanic.Unary _,
                    Mechanic.Binary _,
                    Mechanic.Clamp _,
                    Position _,
                    Draw _,
                    Ramp _,
                    Wait _,
                    Given.Retry _ -> List.of();
        };
    }
}
