package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.DoubleStream;
import org.luckbench.pool.Fold;
import org.luckbench.pool.Worth;
import org.luckbench.probability.Algebra;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Haste;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The computing route: from a state of the memory to the chances of each outcome and next state. */
final class Computing {
    /** What stands in for the mechanics with memory. */
    interface Memories {
        List<Fork> draw(Bag bag, Memory memory);

        List<Fork> roll(Ramp ramp, Memory memory, List<Value> arguments, boolean fixed);

        List<Fork> reroll(NoRepeat node, Memory memory, Distribution faces, List<Value> arguments);

        AskedItems watch();
    }

    /** What is made of the part that gives a line's, a branch's or a pick's result. */
    interface Tail {
        List<Fork> from(Mechanic node, Memory memory);
    }

    /** Measuring a curve, or a wait, costs about as much as this many plain steps. */
    private static final int STEPS_IN_A_CURVE = 2000;

    private static final int MOST_SURE_TO_SPLIT = 50_000;

    private static final int STEPS_IN_A_FRESH_START = 300;

    private static final int FEW_COUNTS = 8;

    /** A few tenths of a second. */
    private static final int LONG_JOURNEY = 1_500_000;

    private final Traits traits;
    private final Memories memories;
    private final Scope scope;
    private final NamedPools pools;
    private final Gathering gathering;
    private final IdentityHashMap<Loop, Tallies> tallies = new IdentityHashMap<>();
    final Additions additions = new Additions();
    private long steps;

    /** The steps of all journeys so far. */
    private long travelled;

    Computing(Traits traits, Memories memories, Map<Integer, Value> bound) {
        this.traits = traits;
        this.memories = memories;
        scope = new Scope(traits, bound);
        pools = new NamedPools(traits, scope);
        gathering = new Gathering(this, traits, scope, pools);
    }

    Computing(MergedMemories memories, Map<Integer, Value> bound) {
        this(memories.traits(), memories, bound);
    }

    /** The distribution of a node that has no memory and reads no rolled name. */
    static Distribution alone(Mechanic node) {
        return alone(node, Map.of());
    }

    static Distribution alone(Mechanic node, Map<Integer, Value> bound) {
        return new Computing(Traits.ofTree(node), MergedMemories.forSequence(node), bound)
                .roll(node, Memory.FRESH)
                .getFirst()
                .outcome();
    }

    /** One roll of a whole formula. */
    List<Fork> roll(Mechanic root, Memory memory) {
        steps = 0;
        return step(root, memory);
    }

    List<Fork> step(Mechanic node, Memory memory) {
        try {
            spend(1);
            return pools.carriesOn(node) ? walk(node, memory) : Fork.only(memory, plain(node));
        } catch (Mistake mistake) {
            throw mistake.at(node.span());
        }
    }

    void spend(long more) {
        Work.stopIfCancelled();
        steps += more;
        Limit.CASES.check((double) steps);
    }

    private Distribution plain(Mechanic node) {
        return scope.answer(node, () -> walk(node, Memory.FRESH).getFirst().outcome());
    }

    private List<Fork> walk(Mechanic node, Memory memory) {
        return switch (node) {
            case Mechanic.Constant constant -> Fork.only(memory, Distribution.of(constant.value()));
            case Mechanic.Setting setting -> Fork.only(memory, Distribution.of(setting.value()));
            case Mechanic.Name name when pools.isOpen(name.slot()) -> gathering.read(name, memory);
            case Mechanic.Name name ->
                Fork.only(memory, name.fixed().map(Distribution::of).orElseGet(() -> scope.get(name.slot())));
            case Afresh afresh -> afresh(afresh, memory, inner -> inner.step(afresh.body(), Memory.FRESH));
            case Mechanic.Line _, Mechanic.Branch _, Pick _, Given _, Loop _ -> through(node, memory, this::step);
            case Given.Retry _ -> Fork.only(Memory.RETRY, Distribution.of(Value.zero()));
            case Pooled _ -> gathering.read(node, memory);
            case Mechanic.Unary unary ->
                Cases.changing(step(unary.operand(), memory), roll -> Algebra.apply(unary.transform(), roll));
            case Mechanic.Binary binary ->
                Cases.after(
                        step(binary.left(), memory),
                        left -> Cases.changing(
                                step(binary.right(), left.next()),
                                right -> Algebra.apply(binary.operator(), left.outcome(), right)));

            case Mechanic.Clamp clamp ->
                given(
                        List.of(clamp.low(), clamp.high()),
                        memory,
                        (ends, next) -> Cases.changing(
                                step(clamp.roll(), next), roll -> clamped(roll, ends.get(0), ends.get(1))));
            case Dice dice when dice.reading() == Dice.Reading.POOL -> gathering.read(dice, memory);
            case Dice dice ->
                overManyCounts(dice)
                        .map(total -> Fork.only(memory, total))
                        .orElseGet(() -> given(
                                dice.arguments(),
                                memory,
                                (arguments, next) -> dice.repeats() && pools.carriesOn(dice.sides())
                                        ? oneByOne(dice, dice.plan(arguments), next)
                                        : Fork.only(next, total(dice, arguments))));

            case Lineup lineup ->
                given(
                        lineup.parts(),
                        memory,
                        (arguments, next) -> Fork.only(next, Lineups.of(lineup.urn(arguments), memories.watch())));
            case Position position ->
                given(
                        position.parts(),
                        memory,
                        (both, next) -> Fork.only(next, Distribution.of(position.of(both.getFirst(), both.getLast()))));
            case Draw draw ->
                given(draw.parts(), memory, (arguments, next) -> {
                    steps += draw instanceof Curve ? STEPS_IN_A_CURVE : 0;
                    return Fork.only(next, additions.mixing(draw.compute(Require.numbers(arguments, draw.parts()))));
                });
            case Bag bag -> memories.draw(bag, memory);
            case Ramp ramp ->
                given(
                        ramp.parts(),
                        memory,
                        (arguments, next) -> memories.roll(
                                ramp,
                                next,
                                Require.numbers(arguments, ramp.parts()),
                                ramp.parts().stream().allMatch(traits::isFixed)));
            case NoRepeat rerolled ->
                given(
                        rerolled.arguments(),
                        memory,
                        (arguments, next) -> gathering.revealing(
                                rerolled.roll(),
                                next,
                                shown -> memories.reroll(
                                        rerolled,
                                        shown,
                                        step(rerolled.roll(), shown).getFirst().outcome(),
                                        arguments)));
            case Wait wait ->
                given(wait.parts(), memory, (arguments, next) -> {
                    steps += STEPS_IN_A_CURVE;
                    return Fork.only(next, wait.compute(arguments));
                });
        };
    }

    /** Rolls what decides which part gives the node's result, and leaves that part to the tail. Any other node is its own. */
    List<Fork> through(Mechanic node, Memory memory, Tail tail) {
        Mechanic belowStates = node;
        while (belowStates instanceof Mechanic.State state) {
            belowStates = state.body();
        }
        if (belowStates instanceof Loop loop) {
            return gathering.revealing(
                    loop,
                    memory,
                    before -> new Journeying(
                                    this,
                                    traits,
                                    scope,
                                    loop,
                                    tallies.computeIfAbsent(loop, _ -> Tallies.of(loop, traits)))
                            .from(before, starts(node, before), tail));
        }
        if (node instanceof Mechanic.Line line) {
            return line(line, memory, next -> tail.from(line.body(), next));
        }

        if (node instanceof Mechanic.Branch branch) {
            return Cases.after(
                    step(branch.test(), memory),
                    test -> Cases.byValue(
                            Algebra.apply(Transform.NOT, test.outcome()),
                            no -> tail.from(no.isTrue() ? branch.no() : branch.yes(), test.next())));
        }
        if (node instanceof Pick pick) {
            return given(
                    pick.weights(),
                    memory,
                    (weights, next) -> Cases.byValue(
                            pick.choice(weights),
                            index -> tail.from(pick.items().get((int) index.toDouble()), next)));
        }
        return node instanceof Given given
                ? given.kept(tail.from(given.body(), Memory.FRESH), memory)
                : tail.from(node, memory);
    }

    /** Every way that these states can start, so that a journey is solved once for all of them. */
    private List<Fork> starts(Mechanic node, Memory memory) {
        return node instanceof Mechanic.State state
                ? line(state, memory, next -> starts(state.body(), next))
                : Fork.only(memory, Distribution.of(Value.zero()));
    }

    /** Works on the node's body with a memory and a computing of its own. */
    List<Fork> afresh(Afresh node, Memory memory, Function<Computing, List<Fork>> work) {
        return given(node.parts(), memory, (names, next) -> {
            MergedMemories own = MergedMemories.forSequence(node.body()).uncounted();
            Computing inner = new Computing(own, Scope.bySlot(node.captured(), names));
            inner.travelled = travelled;
            List<Fork> forks = work.apply(inner);
            travelled = inner.travelled;
            spend(STEPS_IN_A_FRESH_START + inner.steps);
            return Cases.leaving(forks, next);
        });
    }

    /** For what is poured into a pool from a fresh start. */
    List<Fork> gather(Mechanic pool, Worth worth) {
        return gathering.gather(pool, worth, Memory.FRESH);
    }

    /** Does one piece of a journey. Its steps count towards the limit on journeys, and not towards that on one roll. */
    List<Fork> travelling(Supplier<List<Fork>> work) {
        long before = steps;
        steps = 0;
        List<Fork> forks = work.get();
        travel(steps);
        steps = before;
        return forks;
    }

    void travel(long more) {
        travelled += more;
        if (travelled > LONG_JOURNEY) {
            Haste.putOffIfPressed();
        }
        Limit.JOURNEY.check((double) travelled);
    }

    private List<Fork> line(Mechanic.Line line, Memory memory, Function<Memory, List<Fork>> body) {
        return switch (line) {
            case Mechanic.Binding binding ->
                Pooled.isPool(binding.value()) && !traits.isFixed(binding.value())
                        ? gathering.bind(binding, memory, body)
                        : Cases.after(
                                step(binding.value(), memory),
                                fork -> bind(binding, fork.outcome(), () -> body.apply(fork.next())));
            case Mechanic.State state ->
                memory.get(state.cell()).isEmpty()
                        ? given(
                                List.of(state.first()),
                                memory,
                                (first, next) -> line(state, next.with(state.cell(), first), body))
                        : scope.with(
                                state.slot(),
                                Distribution.of(
                                        Spoilt.refused(memory.get(state.cell()).getFirst())),
                                () -> body.apply(memory));
            case Mechanic.Next set -> next(set, memory, body);
        };
    }

    private List<Fork> next(Mechanic.Next set, Memory memory, Function<Memory, List<Fork>> body) {
        boolean[] isSet = {false};
        try {
            return given(List.of(set.value()), memory, (value, next) -> {
                isSet[0] = true;
                return body.apply(next.with(set.cell(), value));
            });
        } catch (Mistake mistake) {
            if (isSet[0]) {
                throw mistake;
            }
            return body.apply(memory.with(set.cell(), List.of(Spoilt.by(mistake, set))));
        }
    }

    /** Dice that repeat a roll with memory, which carries on from each to the next. */
    List<Fork> oneByOne(Dice dice, Plan plan, Memory memory) {
        if (plan.steps().stream().anyMatch(step -> step.kind().rollsMore())) {
            throw Mistake.pastLimit("Rerolls and explosions of dice with memory cannot be computed.");
        }
        if (!plan.onlyKeeps() || plan.kept().to() - plan.kept().from() < plan.count()) {
            return given(
                    Collections.nCopies(plan.count(), dice.sides()),
                    memory,
                    (faces, next) -> Fork.only(
                            next, Distribution.of(PlayedPool.read(new ArrayList<>(faces), plan, Value::zero))));
        }
        return repeated(Fold.TOTAL, plan.count(), memory, next -> step(dice.sides(), next));
    }

    /** One roll made again and again. */
    List<Fork> repeated(Fold fold, int count, Memory memory, Function<Memory, List<Fork>> roll) {
        Function<Memory, List<Fork>> once = onceForEach(roll);
        return Cases.folded(fold, count, memory, additions, (_, next) -> once.apply(next));
    }

    /** The work is done once for each case, but counts towards the limit every time. */
    <C> Function<C, List<Fork>> onceForEach(Function<C, List<Fork>> work) {
        record Known(List<Fork> forks, long steps) {}
        Map<C, Known> known = new HashMap<>();
        return one -> {
            Known again = known.get(one);
            if (again != null) {
                spend(again.steps);
                return again.forks;
            }
            long before = steps;
            List<Fork> forks = work.apply(one);
            known.put(one, new Known(forks, steps - before));
            return forks;
        };
    }

    private static Distribution clamped(Distribution roll, Value low, Value high) {
        Require.ordered(low, high);
        return Algebra.apply(
                Operator.MIN, Algebra.apply(Operator.MAX, roll, Distribution.of(low)), Distribution.of(high));
    }

    /** Plain dice whose number is a long wait, as in the gold until a rare drop, are too many to solve count by count. */
    private Optional<Distribution> overManyCounts(Dice dice) {
        if (traits.isFixed(dice.count())
                || !dice.modifiers().isEmpty()
                || dice.reading() != Dice.Reading.TOTAL
                || pools.carriesOn(dice)
                || !(dice.repeats() || traits.isFixed(dice.sides()))) {
            return Optional.empty();
        }
        Distribution count = plain(dice.count());
        return count.hasText() || count.size() < FEW_COUNTS
                ? Optional.empty()
                : Pool.total(
                        dice.repeats()
                                ? plain(dice.sides())
                                : die(dice, List.of(plain(dice.sides()).value(0))),
                        count);
    }

    private Distribution total(Dice dice, List<Value> arguments) {
        Plan plan = dice.plan(arguments);
        if (dice.repeats() && plan.count() == 0) {
            return Distribution.of(Value.zero());
        }
        Distribution total = Pools.of(die(dice, arguments), plan);
        steps += dice.arguments().stream().allMatch(traits::isFixed) ? 0 : total.size() / 2;
        if (steps > Limit.CASES.most() && !traits.isFixed(dice.count())) {
            throw Mistake.betterPlayed(Limit.CASES.refusal().getMessage());
        }
        return total;
    }

    /** For dice with no memory. */
    Distribution die(Dice dice, List<Value> arguments) {
        return dice.repeats()
                ? step(dice.sides(), Memory.FRESH).getFirst().outcome()
                : Distribution.evenly(Value.one(), Value.one(), dice.sideCount(arguments));
    }

    /** Goes on with every combination of the arguments' values. */
    List<Fork> given(List<Mechanic> arguments, Memory memory, BiFunction<List<Value>, Memory, List<Fork>> then) {
        return given(arguments, new ArrayList<>(arguments.size()), memory, then);
    }

    /** Takes over the list of the {@code values} that are settled so far. */
    private List<Fork> given(
            List<Mechanic> arguments,
            List<Value> values,
            Memory memory,
            BiFunction<List<Value>, Memory, List<Fork>> then) {
        while (values.size() < arguments.size() && traits.isFixed(arguments.get(values.size()))) {
            values.add(step(arguments.get(values.size()), memory)
                    .getFirst()
                    .outcome()
                    .value(0));
        }
        if (values.size() == arguments.size()) {
            Limit.CASES.check((double) ++steps);
            return then.apply(values, memory);
        }
        return Cases.after(
                step(arguments.get(values.size()), memory),
                fork -> Cases.byValue(fork.outcome(), value -> {
                    List<Value> more = new ArrayList<>(values);
                    more.add(value);
                    return given(arguments, more, fork.next(), then);
                }));
    }

    /** Works out the {@code rest}, which reads the name as the binding's body does. */
    List<Fork> bind(Mechanic.Binding binding, Distribution whole, Supplier<List<Fork>> rest) {
        try {
            return caseByCase(binding, whole, rest);
        } catch (Mistake mistake) {
            // The wait for a rare drop has too many lengths to try, but is quick to play.
            throw mistake.isPastLimit()
                            && (whole.size() > MOST_SURE_TO_SPLIT || whole.hasCurve())
                            && !scope.isReadAtMostOnce(binding)
                    ? Mistake.betterPlayed(mistake.getMessage()).at(mistake.span())
                    : mistake;
        }
    }

    private List<Fork> caseByCase(Mechanic.Binding binding, Distribution whole, Supplier<List<Fork>> rest) {
        Function<Distribution, List<Fork>> body = value -> scope.with(binding.slot(), value, rest);
        Function<Value, List<Fork>> bodyAt = value -> body.apply(Distribution.of(value));
        if (!whole.isCertain() && scope.isReadAtMostOnce(binding)) {
            return body.apply(whole);
        }
        if (!whole.hasCurve() && whole.cut() == 0) {
            return Cases.byValue(whole, bodyAt);
        }
        NameUses uses = new NameUses(traits, binding, this::known);
        uses.landmarks().forEach(landmark -> Tails.consult(whole, landmark));
        if (!whole.hasCurve()) {
            return Cases.byValue(whole, bodyAt);
        }
        Distribution roll = whole;
        for (NameUses.Cut cut : uses.cuts()) {
            roll = roll.listing(cut.place());
        }
        Forks all = Cases.byPoint(roll, bodyAt);
        double[] edges = DoubleStream.concat(
                        uses.cuts().stream().mapToDouble(NameUses.Cut::place),
                        DoubleStream.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY))
                .sorted()
                .toArray();
        for (int i = 0; i + 1 < edges.length; i++) {
            double low = edges[i];
            double chance = roll.curveBetween(low, edges[i + 1]);
            roll.givenCurveBetween(low, edges[i + 1]).ifPresent(part -> {
                if (part.curveReach().isEmpty() && !uses.atMostOnce()) {
                    return;
                }
                all.addAll(
                        scope.deciding(
                                uses.cuts(),
                                low,
                                () -> uses.atMostOnce() ? body.apply(part) : Cases.onGrid(part, bodyAt)),
                        chance);
            });
        }
        return all.merged();
    }

    private Optional<Value> known(Mechanic node) {
        if (traits.rolls(node) || !scope.isSettled(node)) {
            return Optional.empty();
        }
        try {
            return Optional.of(plain(node).value(0));
        } catch (Mistake inABranchThatMayNotBeTaken) {
            return Optional.empty();
        }
    }
}
