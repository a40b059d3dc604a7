package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luckbench.pool.Fold;
import org.luckbench.pool.Question;
import org.luckbench.pool.Worth;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * Computes what a pool's items are worth together. The question is handed down to each roll that is poured in, so a count
 * needs no hands. Where items depend on each other, as after {@code highest} or {@code deal}, it goes to a walk.
 */
final class Gathering {
    /** An item is worth what the items that replace it are. */
    private final class Replaced implements Worth {
        private final Mechanic.Binding replacement;
        private final Scope.Closure names;
        private final Worth rest;

        Replaced(Mechanic.Binding replacement, Worth rest) {
            this.replacement = replacement;
            this.rest = rest;
            names = scope.new Closure(replacement);
        }

        @Override
        public Fold fold() {
            return rest.fold();
        }

        @Override
        public boolean rolls() {
            return traits.rolls(replacement) || rest.rolls();
        }

        @Override
        public Distribution ofItem(Distribution item) {
            return names.work(
                    () -> computing.bind(replacement, item, () -> gather(replacement.body(), rest, Memory.FRESH)));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Replaced that && names.equals(that.names) && rest.equals(that.rest);
        }

        @Override
        public int hashCode() {
            return 31 * names.hashCode() + rest.hashCode();
        }
    }

    private record Asked(Scope.Closure pool, Worth worth) {}

    private static final int MOST_POINTS_KEPT = 500_000;
    private static final Mechanic NOTHING = new Pooled.Pour(Span.NOWHERE, List.of(), List.of());

    private final Computing computing;
    private final Traits traits;
    private final Scope scope;
    private final NamedPools pools;
    private final Recipes recipes;
    private final IdentityHashMap<Pooled.Itemwise, Mechanic.Binding> replacements = new IdentityHashMap<>();
    private final Map<Asked, Distribution> known = new HashMap<>();
    private long pointsKept;

    Gathering(Computing computing, Traits traits, Scope scope, NamedPools pools) {
        this.computing = computing;
        this.traits = traits;
        this.scope = scope;
        this.pools = pools;
        recipes = new Recipes(computing, this, traits, scope, pools);
    }

    /** A reading of a pool, or a pool's hands. */
    List<Fork> read(Mechanic node, Memory memory) {
        if (givesAPool(node)) {
            return open(node, Worth.Plain.ITEMS, memory);
        }
        if (node instanceof Pooled.Itemwise each) {
            return itemwise(each, each.how() == Pooled.How.HAS ? Worth.Plain.ANY : Worth.Plain.COUNT, memory);
        }
        Pooled.Pure reading = (Pooled.Pure) node;
        return switch (reading.op()) {
            case SIZE -> gather(reading.pool(), Worth.Plain.COUNT, memory);
            case TOTAL -> gather(reading.pool(), Worth.Plain.SUM, memory);
            case MATCHES ->
                recipes.sorted(reading.pool(), memory, (pool, next) -> pools.ask(Question.matches(pool), next));
            case STRAIGHT ->
                recipes.sorted(reading.pool(), memory, (pool, next) -> pools.ask(Question.straight(pool), next));
            case RANK ->
                values(recipes.changed(reading, memory, (pool, next) -> pools.ask(pool, Worth.Plain.ITEMS, next)));
            default -> value(reading.pool(), memory);
        };
    }

    private List<Fork> value(Mechanic pool, Memory memory) {
        try {
            return gather(pool, Worth.Plain.SUM, memory);
        } catch (Mistake perhapsForOneText) {
            if (perhapsForOneText.isPastLimit()) {
                throw perhapsForOneText;
            }
            return values(gather(pool, Worth.Plain.ITEMS, memory));
        }
    }

    private static List<Fork> values(List<Fork> hands) {
        return Cases.changing(
                hands, hand -> hand.mapped(one -> Heap.of(one).value()).withOpenEnds());
    }

    boolean givesAPool(Mechanic node) {
        return Pooled.isPool(node) || (node instanceof Mechanic.Name name && pools.isOpen(name.slot()));
    }

    List<Fork> gather(Mechanic node, Worth worth, Memory memory) {
        try {
            if (!givesAPool(node)) {
                return node instanceof Given.Retry
                        ? Fork.only(Memory.RETRY, Distribution.of(worth.fold().none()))
                        : Cases.changing(computing.step(node, memory), worth::ofPool);
            }
            computing.spend(1);
            return pools.carriesOn(node) ? open(node, worth, memory) : Fork.only(memory, plain(node, worth));
        } catch (Mistake mistake) {
            throw mistake.at(node.span());
        }
    }

    private Distribution plain(Mechanic node, Worth worth) {
        Asked asked = new Asked(scope.new Closure(node), worth);
        Distribution answer = known.get(asked);
        if (answer == null) {
            answer = open(node, worth, Memory.FRESH).getFirst().outcome();
            computing.spend(worth.fold() == Fold.ITEMS ? answer.size() / 2 : 0);
            pointsKept += answer.size() + 20;
            if (pointsKept > MOST_POINTS_KEPT) {
                known.clear();
                pointsKept = 0;
            }
            known.put(asked, answer);
        }
        return answer;
    }

    private List<Fork> open(Mechanic node, Worth worth, Memory memory) {
        if (node instanceof Mechanic.Name name) {
            return pools.formulaOf(name)
                    .map(formula -> gather(formula, worth, memory))
                    .orElseGet(() -> pools.ask(pools.recipeOf(name, memory), worth, memory));
        }
        if (node instanceof Dice dice) {
            return computing.given(dice.arguments(), memory, (arguments, next) -> dice(dice, arguments, worth, next));
        }
        if (node instanceof Afresh afresh) {
            return computing.afresh(afresh, memory, inner -> inner.gather(afresh.body(), worth));
        }
        if (!(node instanceof Pooled pool)) {
            return computing.through(node, memory, (result, next) -> gather(result, worth, next));
        }
        return switch (pool) {
            case Pooled.Pour pour ->
                Cases.folded(
                        worth.fold(),
                        pour.items().size(),
                        memory,
                        computing.additions,
                        (entry, next) -> entry(pour, entry, worth, next));
            case Pooled.Faces faces ->
                computing.given(
                        faces.parts(),
                        memory,
                        (names, next) -> Fork.only(next, worth.ofPool(Distribution.of(faces.heap(names)))));
            case Pooled.Itemwise each -> itemwise(each, worth, memory);
            case Pooled.Pure pure when pure.op() == Pooled.Op.NAMED -> gather(pure.pool(), worth, memory);
            case Pooled.Pure _, Pooled.Deal _ ->
                recipes.of(pool, memory, (recipe, next) -> pools.ask(recipe, worth, next));
        };
    }

    private List<Fork> dice(Dice dice, List<Value> arguments, Worth worth, Memory memory) {
        Plan plan = dice.plan(arguments);
        if (dice.repeats() && plan.steps().isEmpty()) {
            return repeated(dice.sides(), plan.count(), worth, memory);
        }
        if (dice.repeats() && pools.carriesOn(dice.sides())) {
            return Cases.changing(computing.oneByOne(dice, plan, memory), worth::ofPool);
        }
        return plan.steps().isEmpty() && plan.count() > 0
                ? Fork.only(memory, worth.fold().times(worth.ofItem(computing.die(dice, arguments)), plan.count()))
                : pools.ask(recipes.thrown(dice, arguments), worth, memory);
    }

    List<Fork> entry(Pooled.Pour pour, int entry, Worth worth, Memory memory) {
        Mechanic item = pour.items().get(entry);
        return Cases.after(computing.step(pour.times().get(entry), memory), times -> {
            Distribution counts = times.outcome();
            if (item instanceof Mechanic.Constant(Span _, Value one)
                    && !worth.rolls()
                    && !counts.hasCurve()
                    && counts.cut() == 0) {
                // A stack of coins can have thousands of sizes.
                Value each = worth.ofPool(Distribution.of(one)).value(0);
                return Fork.only(
                        times.next(),
                        counts.mapped(count -> worth.fold().times(each, pour.count(entry, count, traits))));
            }
            return Cases.byValue(
                    counts, count -> repeated(item, pour.count(entry, count, traits), worth, times.next()));
        });
    }

    List<Fork> repeated(Mechanic item, long count, Worth worth, Memory memory) {
        if (count > 0 && !pools.carriesOn(item)) {
            return Cases.changing(
                    gather(item, worth, memory), one -> worth.fold().times(one, count));
        }
        Limit.DICE.check((double) count);
        return computing.repeated(worth.fold(), (int) count, memory, next -> gather(item, worth, next));
    }

    private List<Fork> itemwise(Pooled.Itemwise each, Worth worth, Memory memory) {
        if (!traits.remembers(each.body())) {
            return revealing(each.body(), memory, shown -> gather(each.pool(), replaced(each, worth), shown));
        }
        record Turn(Value item, Memory memory) {}
        Function<Turn, List<Fork>> replace = computing.onceForEach(turn -> scope.with(
                each.slot(),
                Distribution.of(turn.item()),
                () -> gather(replacement(each).body(), worth, turn.memory())));
        return computing.given(List.of(each.pool()), memory, (hand, next) -> {
            List<Value> items = Heap.of(hand.getFirst()).items();
            return Cases.folded(
                    worth.fold(),
                    items.size(),
                    next,
                    computing.additions,
                    (place, later) -> replace.apply(new Turn(items.get(place), later)));
        });
    }

    /** For a body that has no memory and reads no open pool. */
    Worth replaced(Pooled.Itemwise each, Worth rest) {
        if (!Pooled.isPool(each)
                && each.body() instanceof Mechanic.Binary test
                && test.operator().compares()
                && test.left() instanceof Mechanic.Name item
                && item.slot() == each.slot()
                && test.right() instanceof Mechanic.Leaf
                && !traits.names(test.right()).get(each.slot())) {
            Distribution target =
                    computing.step(test.right(), Memory.FRESH).getFirst().outcome();
            return new Worth.Passing(test.operator(), target.value(0), rest.fold());
        }
        return new Replaced(replacement(each), rest);
    }

    /** A test replaces an item by itself or by nothing. */
    private Mechanic.Binding replacement(Pooled.Itemwise each) {
        return replacements.computeIfAbsent(each, _ -> {
            Mechanic kept = each.how() == Pooled.How.ONLY
                    ? new Mechanic.Name(each.span(), each.slot(), Optional.empty())
                    : new Mechanic.Constant(each.span(), Value.one());
            return new Mechanic.Binding(
                    each.span(),
                    "",
                    each.slot(),
                    NOTHING,
                    each.how() == Pooled.How.EACH
                            ? each.body()
                            : new Mechanic.Branch(each.span(), each.body(), kept, NOTHING));
        });
    }

    /** Goes on with each hand of the open pools that the node reads. */
    List<Fork> revealing(Mechanic node, Memory memory, Function<Memory, List<Fork>> then) {
        return traits.namesRead(node).stream()
                .filter(name -> pools.isOpen(name.slot()))
                .findFirst()
                .map(name -> Cases.after(
                        read(name, memory),
                        hands -> Cases.byValue(
                                hands.outcome(),
                                hand -> scope.with(
                                        name.slot(),
                                        Distribution.of(hand),
                                        () -> revealing(node, hands.next(), then)))))
                .orElseGet(() -> then.apply(memory));
    }

    List<Fork> bind(Mechanic.Binding binding, Memory memory, Function<Memory, List<Fork>> body) {
        boolean mayWait = !traits.remembers(binding.value())
                || (!traits.remembers(binding.body())
                        && RolledParts.alwaysRead(binding.body(), binding.slot(), traits));
        return mayWait && scope.isReadAtMostOnce(binding)
                ? pools.deferring(binding, () -> body.apply(memory))
                : recipes.of(
                        binding.value(),
                        memory,
                        (recipe, next) -> pools.opening(binding.slot(), recipe, next, () -> body.apply(next)));
    }
}
