package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A list drawn one by one by weight, without putting back: {@code count} of the items, or with none, all of them. */
public record Lineup(Span span, Optional<Mechanic> count, List<Mechanic> items, List<Mechanic> weights)
        implements Mechanic {
    /** The items that have a weight, and how many of them are drawn. */
    record Urn(List<Value> items, List<Double> weights, int draws) {}

    @Override
    public List<Mechanic> parts() {
        return Stream.of(count.stream(), weights.stream(), items.stream())
                .flatMap(part -> part)
                .toList();
    }

    Urn urn(List<Value> arguments) {
        int first = count.isPresent() ? 1 : 0;
        List<Value> inside = new ArrayList<>();
        List<Double> amounts = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            double weight = Require.notNegative(arguments.get(first + i), "A weight", weights.get(i));
            if (weight > 0) {
                inside.add(Require.noList(arguments.get(first + items.size() + i)));
                amounts.add(weight);
            }
        }
        if (inside.isEmpty()) {
            throw new Mistake("Every weight is zero, so nothing can be drawn.");
        }
        Value.finite(amounts.stream().mapToDouble(Double::doubleValue).sum());
        long draws = count.map(part -> Require.whole(arguments.getFirst(), 0, "The number to draw", part))
                .orElse((long) inside.size());
        if (draws > inside.size()) {
            throw new Mistake(
                    "This can draw " + draws + " items, but there "
                            + (inside.size() == 1 ? "is only 1" : "are only " + inside.size())
                            + (inside.size() < items.size() ? " with a weight." : "."),
                    count.orElseThrow().span());
        }
        return new Urn(inside, amounts, (int) draws);
    }

    Play play(List<Value> arguments, Luck luck) {
        Urn urn = urn(arguments);
        double[] full = urn.weights().stream().mapToDouble(Double::doubleValue).toArray();
        return new Play.Values(() -> {
            double[] left = full.clone();
            List<Value> drawn = new ArrayList<>();
            while (drawn.size() < urn.draws()) {
                double total = 0;
                for (double weight : left) {
                    total += weight;
                }
                double spot = luck.unit() * total;
                int index = 0;
                for (double passed = left[0]; passed < spot || left[index] == 0; passed += left[index]) {
                    index++;
                }
                drawn.add(urn.items().get(index));
                left[index] = 0;
            }
            return new Value.Items(drawn);
        });
    }
}
