package org.luckbench.mechanic;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.DoubleSupplier;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/**
 * How many rolls one fresh start takes: until their sum reaches {@code total}, or with none, until every outcome has
 * come up. Memory inside {@code roll} begins anew for each answer; {@code captured} are the names that it reads,
 * and the {@code owned} outcomes are not waited for.
 */
public record Wait(Span span, Mechanic roll, Optional<Mechanic> total, List<Mechanic.Name> captured, Set<Value> owned)
        implements Mechanic {
    static final String FOR_EVERY_ITEM =
            "For every item, leave out collect and ask Until the goal, for a whole set (--view goal --until set).";

    public Wait(Span span, Mechanic roll, Optional<Mechanic> total, List<Mechanic.Name> captured) {
        this(span, roll, total, captured, Set.of());
    }

    public static Wait of(Span span, Mechanic roll, Optional<Mechanic> total) {
        Traits traits = Traits.ofTree(roll);
        Afresh.refuseOuterNext(roll, "until and collect start afresh, so they cannot set a state from outside.");

        return new Wait(span, roll, total, traits.namesRead(roll));
    }

    @Override
    public List<Mechanic> parts() {
        return Stream.<Mechanic>concat(captured.stream(), total.stream()).toList();
    }

    Distribution compute(List<Value> arguments) {
        if (total.isEmpty() && roll instanceof Bag bag && bag.reshuffle().isEmpty()) {
            return Collect.fromBag(bag.stock(), owned);
        }
        WaitedRoll turns = new WaitedRoll(roll, Scope.bySlot(captured, arguments));
        if (total.isPresent()) {
            return new Until(turns, Require.number(arguments.getLast(), total.get()), this::stuck).rolls();
        }
        try {
            return turns.remembers()
                    ? Collect.along(turns, owned)
                    : Collect.afresh(turns.from(Memory.FRESH).getFirst().outcome(), owned);
        } catch (Mistake mistake) {
            throw Goals.pack(roll).isPresent() ? mistake.followedBy(FOR_EVERY_ITEM) : mistake;
        }
    }

    static Mistake neverFinishes() {
        return new Mistake("This may never finish: some players would go on rolling for ever.");
    }

    private Mistake stuck() {
        return captured.isEmpty() || Traits.ofTree(roll).rolls(roll)
                ? new Mistake(neverFinishes().getMessage() + MeaningWarnings.likelyCause(roll))
                : new Mistake(
                        "A named roll is rolled once, so until repeats that one result, and it can be one that gains"
                                + " nothing. To roll anew each time, write the roll itself here.",
                        roll.span());
    }

    Play play(Play turn, Runnable forget, List<Value> arguments) {
        Supplier<BooleanSupplier> fresh = total.isPresent()
                ? adding(turn, Require.number(arguments.getLast(), total.get()))
                : collecting(
                        turn,
                        Collect.faces(new WaitedRoll(roll, Scope.bySlot(captured, arguments)))
                                .size());
        boolean doneAtOnce = total.isPresent() && arguments.getLast().toDouble() <= 0;
        return new Play.Wholes(
                () -> {
                    forget.run();
                    return doneAtOnce ? 0 : rollsUntil(fresh.get());
                },
                (double) Limit.WAIT.most());
    }

    private static long rollsUntil(BooleanSupplier rollFinishes) {
        for (long rolls = 1; ; rolls++) {
            Limit.WAIT.check((double) rolls);
            Work.stopIfCancelled();
            if (rollFinishes.getAsBoolean()) {
                return rolls;
            }
        }
    }

    /** For each fresh player, something that makes one roll and says whether it was the last. */
    private static Supplier<BooleanSupplier> adding(Play turn, Value goal) {
        if (turn instanceof Play.Wholes(LongSupplier next, double size)
                && size * (double) Limit.WAIT.most() < Play.Wholes.LARGEST
                && goal instanceof Value.Whole(long whole)) {
            return () -> {
                long[] sum = {0};
                return () -> {
                    sum[0] += next.getAsLong();
                    return sum[0] >= whole;
                };
            };
        }
        if (turn instanceof Play.Reals(DoubleSupplier next)) {
            return () -> {
                double[] sum = {0};
                return () -> {
                    sum[0] += next.getAsDouble();
                    return sum[0] >= goal.toDouble();
                };
            };
        }
        Supplier<Value> next = turn.asValues();
        return () -> {
            RunningTotal sum = new RunningTotal(goal);
            return () -> sum.reachesItWith(next.get());
        };
    }

    private Supplier<BooleanSupplier> collecting(Play turn, int outcomes) {
        Supplier<Value> next = turn.asValues();
        return () -> {
            Set<Value> seen = new HashSet<>(owned);
            return () -> seen.add(next.get()) && seen.size() >= outcomes;
        };
    }

    /** For a roll that reads no names. */
    public int outcomesToCollect() {
        return Collect.faces(new WaitedRoll(roll, Map.of())).size();
    }
}
