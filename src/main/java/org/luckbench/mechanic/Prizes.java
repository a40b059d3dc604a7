package org.luckbench.mechanic;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Finds the highest result that a formula is written to give, though at these settings luck may never choose it. */
final class Prizes {
    private final Traits traits;

    private Prizes(Mechanic root) {
        traits = Traits.ofTree(root);
    }

    /** Empty if luck chooses between no results that can be told by themselves. */
    static Optional<Value> highest(Mechanic root) {
        Prizes prizes = new Prizes(root);
        return Stream.concat(
                        Texts.givenBy(root).stream(),
                        prizes.results(root)
                                .filter(result -> !result.equals(root))
                                .flatMap(result -> prizes.highestOf(result).stream()))
                .max(Value::compareTo);
    }

    private Stream<Mechanic> results(Mechanic node) {
        List<Mechanic> options = switch (node) {
            case Mechanic.Line line -> List.of(line.body());
            case Mechanic.Branch branch ->
                Rule.fixedValue(branch.test())
                        .map(test -> List.of(test.isTrue() ? branch.yes() : branch.no()))
                        .orElse(List.of(branch.yes(), branch.no()));
            case Pick pick -> pick.items();
            default -> List.of();
        };
        return options.isEmpty() ? Stream.of(node) : options.stream().flatMap(this::results);
    }

    private Optional<Value> highestOf(Mechanic result) {
        if (result instanceof Mechanic.Leaf) {
            return Rule.fixedValue(result).filter(Value::isNumber);
        }
        if (traits.remembers(result) || !traits.names(result).isEmpty()) {
            return Optional.empty();
        }
        try {
            Distribution all = Computing.alone(result);
            return Optional.of(all)
                    .filter(_ -> all.size() > 0)
                    .map(_ -> all.value(all.size() - 1))
                    .filter(top ->
                            top.isNumber() && top.toDouble() == all.bounds().high());
        } catch (Mistake reportedIfItIsEverChosen) {
            return Optional.empty();
        }
    }
}
