package org.luckbench.mechanic;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/**
 * How many rolls one fresh start takes: until their sum reaches {@code total}, or with none, until every outcome has
 * come up. Memory inside {@code roll} begins anew for each answer; {@code captured} are the names that it reads.
 */
public record Wait(Span span, Mechanic roll, Optional<Mechanic> total, List<Mechanic.Name> captured)
        implements Mechanic {
    public static Wait of(Span span, Mechanic roll, Optional<Mechanic> total) {
        Traits traits = Traits.ofTree(roll);
        refuseOuterNext(roll, new BitSet());
        return new Wait(span, roll, total, traits.namesRead(roll));
    }

    private static void refuseOuterNext(Mechanic node, BitSet ownCells) {
        if (node instanceof Mechanic.State state) {
            ownCells.set(state.cell());
        } else if (node instanceof Mechanic.Next next && !ownCells.get(next.cell())) {
            throw new Mistake("until and collect start afresh, so they cannot set a state from outside.", next.span());
        }
        node.parts().forEach(part -> refuseOuterNext(part, ownCells));
    }

    @Override
    public List<Mechanic> parts() {
        return Stream.<Mechanic>concat(captured.stream(), total.stream()).toList();
    }

    Distribution compute(List<Value> arguments) {
        if (total.isPresent()) {
            return Until.rolls(
                    Chain.explore(roll, Bags.forSequence(roll), bound(arguments)),
                    Require.number(arguments.getLast(), total.get()));
        }
        if (roll instanceof Bag bag) {
            return Collect.fromBag(bag.stock());
        }
        Chain chain = Chain.explore(roll, Bags.forSequence(roll), bound(arguments));
        return chain.size() == 1 ? Collect.afresh(chain.outcomes()) : Collect.along(chain);
    }

    Play play(Supplier<Value> next, Runnable forget, List<Value> arguments) {
        int outcomes = total.isPresent()
                ? 0
                : Collect.faces(Chain.explore(roll, Bags.forShares(roll), bound(arguments)))
                        .size();
        return new Play.Wholes(
                () -> {
                    forget.run();
                    Set<Value> seen = new HashSet<>();
                    Value sum = Value.zero();
                    long rolls = 0;
                    while (total.isPresent()
                            ? Operator.LESS.apply(sum, arguments.getLast()).isTrue()
                            : seen.size() < outcomes) {
                        if (++rolls > Limit.OUTCOMES.most()) {
                            throw Countdown.neverFinishes();
                        }
                        Work.stopIfCancelled();
                        if (total.isPresent()) {
                            sum = Operator.ADD.apply(sum, next.get());
                        } else {
                            seen.add(next.get());
                        }
                    }
                    return rolls;
                },
                (double) Limit.OUTCOMES.most());
    }

    /** For a roll that reads no names. */
    public int outcomesToCollect() {
        return Collect.faces(Chain.explore(roll, Bags.forShares(roll), Map.of()))
                .size();
    }

    private Map<Integer, Value> bound(List<Value> arguments) {
        return IntStream.range(0, captured.size())
                .boxed()
                .collect(Collectors.toMap(i -> captured.get(i).slot(), arguments::get));
    }
}
