package org.luckbench.mechanic;

import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** Counts a player's tries at a rule's rare chances. The results of a simulation cannot show a jackpot that it never met. */
final class Rarities {
    private static final double RARE = 1e-3;
    private static final double LARGE = 1e3;
    private static final double ROUNDING = 1e-15;

    /** Working out every long arm of a chain of ifs would take the square of its length. */
    private static final int DEEPEST_PRIZE = 8;

    private record Tries(double chance, AtomicLong count) {}

    private final IdentityHashMap<Mechanic, Optional<Tries>> known = new IdentityHashMap<>();

    private final Map<Double, AtomicBoolean> prizes = new HashMap<>();

    Play counting(Mechanic node, Play play) {
        return known.computeIfAbsent(
                        node,
                        _ -> Optional.of(rarestOf(node))
                                .filter(chance -> chance < RARE)
                                .map(chance -> new Tries(chance, new AtomicLong())))
                .map(tries -> Plays.after(tries.count()::incrementAndGet, play))
                .orElse(play);
    }

    /** The chance of a jackpot may not be known, as when it takes a whole hand, but its amount is. */
    Play watching(Mechanic node, Play play) {
        double prize = prizeOf(node);
        if (prize == 0) {
            return play;
        }
        AtomicBoolean won = prizes.computeIfAbsent(prize, _ -> new AtomicBoolean());
        return Plays.watched(play, result -> {
            if (result / prize >= 1) {
                won.setPlain(true);
            }
        });
    }

    /** For each large amount that depends on a test, whether it has come up. */
    Map<Double, Boolean> prizesWon() {
        return prizes.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey, prize -> prize.getValue().getPlain()));
    }

    /** 0 if it has none. */
    private static double prizeOf(Mechanic node) {
        boolean onATest = node instanceof Mechanic.Binary product
                && product.operator() == Operator.MULTIPLY
                && product.parts().stream()
                        .anyMatch(part -> part instanceof Mechanic.Branch
                                || (part instanceof Mechanic.Binary test
                                        && test.operator().compares()));
        return (node instanceof Mechanic.Branch || onATest ? node.parts() : List.<Mechanic>of())
                .stream()
                        .filter(part -> isShallow(part, DEEPEST_PRIZE))
                        .map(Rarities::amountIn)
                        .filter(amount -> Math.abs(amount) >= LARGE)
                        .max(Comparator.comparingDouble(Math::abs))
                        .orElse(0.0);
    }

    /** Its value, or the large part of one that is rolled, as in {@code d6 * 1000000}. */
    private static double amountIn(Mechanic node) {
        return Double.isNaN(fixed(node))
                        && node instanceof Mechanic.Binary sum
                        && (sum.operator() == Operator.MULTIPLY || sum.operator() == Operator.ADD)
                ? sum.parts().stream()
                        .mapToDouble(Rarities::amountIn)
                        .filter(Double::isFinite)
                        .max()
                        .orElse(Double.NaN)
                : fixed(node);
    }

    private static boolean isShallow(Mechanic node, int depth) {
        return depth > 0 && node.parts().stream().allMatch(part -> isShallow(part, depth - 1));
    }

    /** For each rare chance that was tried, how often it should have come up. */
    Map<Double, Double> expected() {
        Map<Double, Double> hits = new HashMap<>();
        known.values().stream()
                .flatMap(Optional::stream)
                .filter(tries -> tries.count().longValue() > 0)
                .forEach(tries -> hits.merge(
                        tries.chance(), tries.chance() * (double) tries.count().longValue(), Double::sum));
        return hits;
    }

    /** About how many rolls lie between the hits of the slowest pity, or the refills of a large bag; 0 if there is neither. */
    static double longestCycle(Mechanic root) {
        return Traits.lasting(root)
                .mapToDouble(node -> switch (node) {
                    case Pity _, Prd _ -> 1 / rarestOf(node);
                    case Bag bag when bag.reshuffle().isEmpty() -> drawsOfALarge(bag);
                    default -> 0;
                })
                .max()
                .orElse(0);
    }

    private static double drawsOfALarge(Bag bag) {
        try {
            BagContents stock = bag.stock();
            return stock.size() < 1 / RARE ? 0 : stock.size() - stock.refill();
        } catch (Mistake reportedWhenItIsPlayed) {
            return 0;
        }
    }

    /** 1 where it has no fixed chance of its own. */
    private static double rarestOf(Mechanic node) {
        return switch (node) {
            case Chance chance -> least(DoubleStream.of(fixed(chance.chance()), 1 - fixed(chance.chance())));
            case Prd prd -> least(DoubleStream.of(fixed(prd.rate())));
            case Pity pity ->
                least(DoubleStream.of(Math.max(fixed(pity.base()), 1 / Math.min(fixed(pity.hard()), rampsUpBy(pity)))));
            case Pick pick -> leastShare(pick.weights());
            case Mechanic.Binary test
            when test.operator().compares() && test.parts().stream().allMatch(Rarities::isPlain) -> leastOutcome(test);
            default -> 1;
        };
    }

    private static double rampsUpBy(Pity pity) {
        return fixed(pity.soft()) + Math.sqrt(2 / Math.abs(fixed(pity.step())));
    }

    private static double leastShare(List<Mechanic> weights) {
        double[] all = weights.stream().mapToDouble(Rarities::fixed).toArray();
        double total = DoubleStream.of(all).sum();
        return least(DoubleStream.of(all).map(weight -> weight / total));
    }

    /** A number, or one die. */
    private static boolean isPlain(Mechanic node) {
        return Rule.fixedValue(node).isPresent()
                || (node instanceof Dice dice
                        && dice.modifiers().isEmpty()
                        && fixed(dice.count()) == 1
                        && fixed(dice.sides()) > 1 / RARE);
    }

    /** Counted, since listing a d1000000 for every player would take longer than playing it. */
    private static double leastOutcome(Mechanic.Binary test) {
        double[] chances = test.left() instanceof Dice left
                ? against(left, test.right())
                : test.right() instanceof Dice right ? against(right, test.left()) : new double[] {0, 0, 0};
        long side = test.left() instanceof Dice ? 1 : -1;
        double passing = IntStream.rangeClosed(-1, 1)
                .filter(sign -> test.operator()
                        .apply(Value.of(side * sign), Value.zero())
                        .isTrue())
                .mapToDouble(sign -> chances[sign + 1])
                .sum();
        return least(DoubleStream.of(passing, 1 - passing).filter(chance -> chance > ROUNDING));
    }

    /** The chances that the die is below the other, level with it and above it. */
    private static double[] against(Dice die, Mechanic other) {
        double sides = fixed(die.sides());
        if (other instanceof Dice second) {
            double most = Math.max(sides, fixed(second.sides()));
            double upset = (Math.min(sides, fixed(second.sides())) - 1) / (2 * most);
            double usual = 1 - upset - 1 / most;
            return sides < most ? new double[] {usual, 1 / most, upset} : new double[] {upset, 1 / most, usual};
        }
        double below = Math.clamp(Math.ceil(fixed(other)) - 1, 0, sides);
        double upTo = Math.clamp(Math.floor(fixed(other)), 0, sides);
        return new double[] {below / sides, (upTo - below) / sides, (sides - upTo) / sides};
    }

    private static double least(DoubleStream chances) {
        return chances.filter(chance -> chance > 0).min().orElse(1);
    }

    /** NaN if it is rolled. */
    static double fixed(Mechanic node) {
        return Rule.fixedValue(node)
                .filter(Value::isNumber)
                .map(Value::toDouble)
                .orElse(Double.NaN);
    }
}
