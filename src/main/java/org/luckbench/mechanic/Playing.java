package org.luckbench.mechanic;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The playing route: turns a tree into closures that really roll it, left to right. */
final class Playing {
    /** What a state holds, once it has been reached. */
    private static final class Cell {
        private @Nullable Value value;

        /** Whether it has a {@code next} that has yet to change it. */
        private boolean still;
    }

    private static final int MOST_PLAYS_KEPT = 512;

    /** A {@code given} whose tries take more random numbers than this gets fewer tries. */
    private static final int LUCK_IN_A_TRY = 4;

    private final Traits traits;
    private final Luck luck;
    private final Darts darts;
    private final Effort effort;
    private final Rarities rarities = new Rarities();
    private final boolean estimating;
    private final Function<Bag, BagContents> stocks;
    private final Map<Integer, Play> names = new HashMap<>();
    private final Map<Integer, Cell> cells = new HashMap<>();
    private final Map<Integer, BagContents.Hand> hands = new HashMap<>();
    private final Map<Integer, double[]> ramps = new HashMap<>();
    private final Map<Integer, Deque<Value>> histories = new HashMap<>();
    private final List<Runnable> forgetting = new ArrayList<>();
    private boolean retry;

    Playing(Traits traits, Luck luck, Darts darts) {
        this(traits, luck, darts, false, Bag::stock);
    }

    Playing(Traits traits, Luck luck, Darts darts, boolean estimating, Function<Bag, BagContents> stocks) {
        this.stocks = stocks;
        this.estimating = estimating;
        this.traits = traits;
        this.luck = luck;
        this.darts = darts;
        effort = new Effort(luck, estimating);
    }

    Effort effort() {
        return effort;
    }

    Rarities rarities() {
        return rarities;
    }

    /** A whole formula. */
    Play ofRoot(Mechanic root) {
        Play play = of(root);
        return Traits.nodes(root).anyMatch(node -> node instanceof Loop || node instanceof Wait)
                ? Plays.after(effort::startResult, play)
                : play;
    }

    void bind(int slot, Play read) {
        names.put(slot, read);
    }

    /** Makes every memory fresh. */
    void forget() {
        forgetting.forEach(Runnable::run);
    }

    /** A part that cannot be rolled fails when it is reached, since it may stand in a branch that is never taken. */
    Play of(Mechanic node) {
        try {
            if (traits.isFixed(node)) {
                return Play.always(Computing.alone(node).value(0));
            }
            Play play = tabled(node, build(node));
            return estimating
                    ? rarities.watching(node, traits.rolls(node) ? rarities.counting(node, play) : play)
                    : play;
        } catch (Mistake mistake) {
            return new Play.Wholes(
                    () -> {
                        throw mistake.at(node.span());
                    },
                    0);
        }
    }

    /** Exact fractions are slow, and what follows from one state, as a chance does from a level, is asked again and again. */
    private Play tabled(Mechanic node, Play play) {
        BitSet read = traits.names(node);
        if (traits.rolls(node)
                || read.cardinality() != 1
                || !(play instanceof Play.Values(Supplier<Value> next))
                || !(names.get(read.nextSetBit(0)) instanceof Play.Values(Supplier<Value> name))
                || !((node instanceof Mechanic.Binary || node instanceof Mechanic.Unary) && hasAFraction(node))) {
            return play;
        }
        @Nullable Value[] known = new Value[MOST_PLAYS_KEPT];
        return new Play.Values(() -> {
            if (!(name.get() instanceof Value.Whole(long number)) || number < 0 || number >= known.length) {
                return next.get();
            }
            Value result = known[(int) number];
            if (result == null) {
                result = next.get();
                known[(int) number] = result;
            }
            return result;
        });
    }

    private static boolean hasAFraction(Mechanic node) {
        return Traits.anyPart(
                node,
                part -> (part instanceof Mechanic.Constant constant && constant.value() instanceof Value.Fraction)
                        || (part instanceof Mechanic.Setting slider && slider.value() instanceof Value.Fraction));
    }

    private Play build(Mechanic node) {
        return switch (node) {
            case Mechanic.Constant constant -> Play.always(constant.value());
            case Mechanic.Setting setting -> Play.always(setting.value());
            case Mechanic.Name name -> Objects.requireNonNull(names.get(name.slot()));
            case Mechanic.Binding binding -> binding(binding);
            case Mechanic.Unary unary -> Plays.unary(unary.transform(), of(unary.operand()), node.span());
            case Mechanic.Binary binary ->
                effort.counting(Plays.binary(binary.operator(), of(binary.left()), of(binary.right()), node.span()));
            case Mechanic.Branch branch ->
                Plays.branching(Plays.truth(of(branch.test()), node.span()), of(branch.yes()), of(branch.no()));
            case Mechanic.Clamp clamp -> clamp(clamp);
            case Dice dice -> dice(dice);
            case Pick pick ->
                Plays.choosing(
                        given(pick, pick.weights(), weights -> pick.chooser(weights, luck)),
                        pick.items().stream().map(this::of).toList());
            case Lineup lineup -> given(lineup, lineup.parts(), arguments -> lineup.play(arguments, luck));
            case Position position -> {
                Supplier<Value> list = of(position.list()).asValues();
                Supplier<Value> item = of(position.item()).asValues();
                yield new Play.Values(() -> position.of(list.get(), item.get()));
            }
            case Chance chance
            when !traits.isFixed(chance.chance()) ->
                chance.play(of(chance.chance()).asValues(), luck);
            case Draw draw ->
                given(
                        draw,
                        draw.parts(),
                        arguments -> draw.play(Require.numbers(arguments, draw.parts()), luck, darts));
            case Bag bag ->
                memory(hands, bag.cell(), () -> stocks.apply(bag).new Hand(luck), BagContents.Hand::refill)
                        .play();
            case Ramp ramp -> {
                double[] stored =
                        memory(ramps, ramp.cell(), () -> new double[] {Double.NaN}, number -> number[0] = Double.NaN);
                yield given(
                        ramp,
                        ramp.parts(),
                        arguments -> ramp.play(Require.numbers(arguments, ramp.parts()), luck, stored));
            }
            case NoRepeat rerolled -> {
                Deque<Value> recent = memory(histories, rerolled.cell(), ArrayDeque::new, Deque::clear);
                Supplier<Value> next = of(rerolled.roll()).asValues();
                yield given(rerolled, rerolled.arguments(), arguments -> rerolled.play(next, arguments, recent));
            }
            case Pooled pooled -> new PlayingPools(this, traits, luck).of(pooled);
            case Given given -> retrying(given);
            case Given.Retry _ -> Plays.after(() -> retry = true, Play.always(Value.zero()));
            case Wait wait -> waiting(wait);
            case Afresh afresh -> {
                int outer = forgetting.size();
                Play body = of(afresh.body());
                yield Plays.after(forgettingSince(outer), body);
            }
            case Loop loop -> journey(loop);
            case Mechanic.State state -> state(state);
            case Mechanic.Next next -> {
                Supplier<Value> value = of(next.value()).asValues();
                Cell cell = cell(next.cell());
                cell.still = true;
                yield Plays.after(
                        () -> {
                            try {
                                Value now = kept(value.get());
                                cell.still = cell.still && now.equals(cell.value);
                                cell.value = now;
                            } catch (Mistake mistake) {
                                cell.value = Spoilt.by(mistake, next);
                            }
                        },
                        of(next.body()));
            }
        };
    }

    /** NaN for a state that is not yet set, or no number. */
    double[] states() {
        return cells.values().stream()
                .mapToDouble(cell -> cell.value != null && cell.value.isNumber() ? cell.value.toDouble() : Double.NaN)
                .toArray();
    }

    Set<Integer> stillStates() {
        return cells.keySet().stream().filter(number -> cell(number).still).collect(Collectors.toSet());
    }

    private Value kept(Value state) {
        return estimating
                        && state instanceof Value.Fraction fraction
                        && fraction.exact().getDenominator().bitLength() > Long.SIZE
                ? Value.real(state.toDouble())
                : state;
    }

    /** The calls of one function share its cells. */
    private <T> T memory(Map<Integer, T> byCell, int cell, Supplier<T> fresh, Consumer<T> forget) {
        return byCell.computeIfAbsent(cell, _ -> {
            T memory = fresh.get();
            forgetting.add(() -> forget.accept(memory));
            return memory;
        });
    }

    private Play retrying(Given given) {
        Plays.Held held = Plays.hold(of(given.body()));
        return Plays.after(
                () -> {
                    long tries = 0;
                    long start = luck.used();
                    do {
                        Work.stopIfCancelled();
                        if (tries == Limit.WAIT.most() || luck.used() - start > LUCK_IN_A_TRY * Limit.WAIT.most()) {
                            throw given.neverHolds(" in " + Numerals.grouped(tries) + " rolls");
                        }
                        tries++;
                        retry = false;
                        held.roll().run();
                    } while (retry);
                },
                held.read());
    }

    private Play waiting(Wait wait) {
        int outer = forgetting.size();
        Play turn = Plays.after(effort::turn, of(wait.roll()));
        Runnable forget = forgettingSince(outer);
        return given(wait, wait.parts(), arguments -> wait.play(turn, forget, arguments));
    }

    private Runnable forgettingSince(int outer) {
        List<Runnable> inner = List.copyOf(forgetting.subList(outer, forgetting.size()));
        return () -> inner.forEach(Runnable::run);
    }

    private Play journey(Loop loop) {
        Cell[] kept = loop.states().stream().map(state -> cell(state.cell())).toArray(Cell[]::new);
        Value[] now = new Value[kept.length];
        IntStream.range(0, now.length)
                .forEach(i -> bind(loop.states().get(i).slot(), new Play.Values(() -> Spoilt.refused(now[i]))));
        BooleanSupplier goesOn =
                Plays.truth(of(loop.condition()), loop.condition().span());
        Runnable round = Plays.hold(of(loop.round())).roll();
        int parts = size(loop.condition()) + size(loop.round());
        return Plays.after(
                () -> {
                    while (true) {
                        for (int i = 0; i < now.length; i++) {
                            now[i] = Objects.requireNonNull(kept[i].value);
                        }
                        if (!goesOn.getAsBoolean()) {
                            return;
                        }
                        for (Value state : now) {
                            Spoilt.refused(state);
                        }
                        effort.round(loop, parts, now);
                        round.run();
                    }
                },
                of(loop.result()));
    }

    private int size(Mechanic node) {
        return traits.isFixed(node)
                ? 1
                : 1 + node.parts().stream().mapToInt(this::size).sum();
    }

    private Cell cell(int number) {
        return Objects.requireNonNull(cells.get(number));
    }

    /** What a state holds now; it has been reached. */
    Value held(int cell) {
        return Objects.requireNonNull(cell(cell).value);
    }

    private Play state(Mechanic.State state) {
        Supplier<Value> first = of(state.first()).asValues();
        Cell cell = memory(cells, state.cell(), Cell::new, one -> one.value = null);
        Plays.Held held = Plays.hold(new Play.Values(() -> {
            if (cell.value == null) {
                cell.value = first.get();
            }
            return Spoilt.refused(cell.value);
        }));
        bind(state.slot(), held.read());
        return Plays.after(held.roll(), of(state.body()));
    }

    private Play binding(Mechanic.Binding binding) {
        Plays.Held held = Plays.hold(of(binding.value()));
        bind(binding.slot(), held.read());
        return Plays.after(held.roll(), of(binding.body()));
    }

    private Play clamp(Mechanic.Clamp clamp) {
        Plays.Held roll = Plays.hold(of(clamp.roll()));
        return Plays.after(roll.roll(), given(clamp, List.of(clamp.low(), clamp.high()), ends -> {
            Require.ordered(ends.get(0), ends.get(1));
            Play raised = Plays.binary(Operator.MAX, roll.read(), Play.always(ends.get(0)), clamp.span());
            return Plays.binary(Operator.MIN, raised, Play.always(ends.get(1)), clamp.span());
        }));
    }

    private Play dice(Dice dice) {
        if (dice.repeats()) {
            Play die = of(dice.sides());
            return given(dice, dice.arguments(), arguments -> PlayedPool.play(die, dice.plan(arguments)));
        }
        return given(dice, dice.arguments(), arguments -> {
            Plan plan = dice.plan(arguments);
            long sides = dice.sideCount(arguments);
            return PlainDice.of(luck, sides, plan)
                    .orElseGet(() ->
                            PlayedPool.play(new Play.Wholes(() -> 1 + luck.below(sides), (double) sides), plan));
        });
    }

    /** Sets a mechanic up once if its arguments are fixed, and otherwise for each set of values that they roll. */
    Play given(Mechanic node, List<Mechanic> arguments, Function<List<Value>, Play> setUp) {
        List<Supplier<Value>> rolls =
                arguments.stream().map(argument -> of(argument).asValues()).toList();
        if (arguments.stream().allMatch(traits::isFixed)) {
            return setUp.apply(rolls.stream().map(Supplier::get).toList());
        }
        Map<List<Value>, Supplier<Value>> ready = new HashMap<>();
        return new Play.Values(() -> {
            if (ready.size() > MOST_PLAYS_KEPT) {
                ready.clear();
            }
            try {
                Value[] rolled = new Value[rolls.size()];
                for (int i = 0; i < rolled.length; i++) {
                    rolled[i] = rolls.get(i).get();
                }
                return ready.computeIfAbsent(
                                Arrays.asList(rolled),
                                values -> setUp.apply(values).asValues())
                        .get();
            } catch (Mistake mistake) {
                throw mistake.at(node.span());
            }
        });
    }
}
