package org.luckbench.chain;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Work;

/**
 * Lists a tally amount by amount: all who have gathered the same so far move on together, whatever round they are in. A tally
 * that only grows takes one pass; one that also falls takes more.
 */
final class TallyListing {
    /** A wait's tail is listed for about this many standard deviations. */
    static final int TAIL = 40;

    private static final double CUT = 1e-15;
    private static final double NEGLIGIBLE = 1e-26;
    private static final int MOST_AMOUNTS = 400_000;

    /** Where there are plainly too many, the first still show the amounts that have a notable chance of their own. */
    private static final int FIRST_AMOUNTS = 3_000;

    private static final double MOST_MOVES = 3e8;
    private static final double MOST_CELLS = 1.2e7;
    private static final int MOVES_IN_A_SUM = 30;
    private static final int MOVES_IN_A_SUM_OF_FRACTIONS = 1000;

    /** The chance of standing at each place, or end, with one amount. */
    private static final class Level {
        private final double[] chances;

        /** A bit for each place, since a chance can underflow. A BitSet's checks would double the time of a listing. */
        private final long[] occupied;

        Level(int size) {
            chances = new double[size];
            occupied = new long[size / Long.SIZE + 1];
        }

        void add(int place, double chance) {
            chances[place] += chance;
            occupied[place >> 6] |= 1L << place;
        }

        double take(int place) {
            double chance = chances[place];
            chances[place] = 0;
            occupied[place >> 6] &= ~(1L << place);
            return chance;
        }

        /** The first occupied place from this one on, or -1. */
        int next(int from) {
            int word = from >> 6;
            long bits = occupied[word] & (-1L << from);
            while (bits == 0 && ++word < occupied.length) {
                bits = occupied[word];
            }
            return bits == 0 ? -1 : word * Long.SIZE + Long.numberOfTrailingZeros(bits);
        }

        double total() {
            double total = 0;
            for (int place = next(0); place >= 0; place = next(place + 1)) {
                total += chances[place];
            }
            return total;
        }
    }

    private final Route route;
    private final boolean endless;
    /** What every gain is a whole number of; 0 if there is no such thing. Amounts are counted in it, which is quicker. */
    private final Value step;

    private final List<Value> gains = new ArrayList<>(List.of(Value.zero()));
    private final NavigableMap<Value, Level> levels;
    private final Deque<Level> spare = new ArrayDeque<>();
    private final Map<Integer, Map<Value, Double>> ended = new HashMap<>();
    private final boolean listable;

    /** Whether it both grows and falls in circles, so that a pass has no end of its own. */
    private final boolean wanders;

    /** The moves with one gain each, and with places numbered in forward order. */
    private final Graph graph;

    private final int[] gainOf;
    private double moves;
    private double lost;

    TallyListing(Route route) {
        this.route = route;
        endless = !route.gainsInCircles().isEmpty();
        listable = route.gains.stream().noneMatch(Distribution::hasCurve)
                && route.gains.stream().mapToDouble(Distribution::size).sum() < MOST_CELLS / 2;
        List<Integer> order =
                listable ? route.stages.stream().flatMap(List::stream).toList() : List.of();
        int[] rank = IntStream.range(0, route.graph.size()).toArray();
        IntStream.range(0, order.size()).forEach(i -> rank[order.get(i)] = i);
        Graph.Builder single = new Graph.Builder();
        IntStream.Builder numbers = IntStream.builder();
        Map<Value, Integer> known = new HashMap<>(Map.of(Value.zero(), 0));
        for (int place : order) {
            route.movesFrom(place).forEach(move -> {
                Distribution gain = route.gains.get(move);
                for (int i = 0; i < gain.size(); i++) {
                    single.add(rank[route.graph.target()[move]], route.graph.chance()[move] * gain.chance(i));
                    numbers.add(known.computeIfAbsent(gain.value(i), value -> {
                        gains.add(value);
                        return gains.size() - 1;
                    }));
                }
            });
            single.nextState();
        }
        graph = single.build();
        gainOf = numbers.build().toArray();
        spareEmptyCircles();
        step = commonStep();
        if (step.isTrue()) {
            gains.replaceAll(gain -> Operator.DIVIDE.apply(gain, step));
        }
        boolean falls = gains.stream().allMatch(gain -> gain.toDouble() <= 0);
        wanders = endless && !falls && gains.stream().anyMatch(gain -> gain.toDouble() < 0);
        levels = falls ? new TreeMap<>(Comparator.reverseOrder()) : new TreeMap<>();
    }

    /** Staying in place for nothing changes nothing, so the other moves share its chance. */
    private void spareEmptyCircles() {
        for (int place = 0; place < graph.size(); place++) {
            double leaving = 0;
            boolean stays = false;
            for (int move = graph.first()[place]; move < graph.first()[place + 1]; move++) {
                boolean empty = graph.target()[move] == place && gainOf[move] == 0;
                graph.chance()[move] *= empty ? 0 : 1;
                leaving += graph.chance()[move];
                stays |= empty;
            }
            for (int move = graph.first()[place]; stays && leaving > 0 && move < graph.first()[place + 1]; move++) {
                graph.chance()[move] /= leaving;
            }
        }
    }

    private Value commonStep() {
        Value common = Value.zero();
        for (Value gain : gains) {
            if (!gain.isExact()) {
                return Value.zero();
            }
            common = Operator.commonMeasure(common, Transform.ABS.apply(gain));
        }
        double size = common.toDouble();
        return gains.stream().allMatch(gain -> Math.abs(gain.toDouble()) < 1e12 * size) ? common : Value.zero();
    }

    Value step() {
        return step;
    }

    /** If so, amounts are listed from the lowest up, with none left out. */
    boolean onlyGrows() {
        return gains.stream().allMatch(gain -> gain.toDouble() >= 0);
    }

    /** Lists as much as is worth while, and says whether that was all. */
    boolean listsAll(Moments whole) {
        if (!listable) {
            return false;
        }
        double span = (Math.abs(whole.mean()) + TAIL * whole.sd()) / step.toDouble();
        boolean tooMany = span > MOST_AMOUNTS
                && (route.gainsInCircles().stream().mapToInt(Distribution::size).sum() > 2
                        || (endless
                                && whole.sd()
                                        > MOST_AMOUNTS
                                                * route.gainsInCircles().stream()
                                                        .mapToDouble(gain -> Math.max(
                                                                -gain.reach().low(),
                                                                gain.reach().high()))
                                                        .max()
                                                        .orElseThrow()
                                                / TAIL));
        levelAt(Value.zero()).add(0, 1);
        double cut = Tails.cut(CUT);
        double nextLook = 0;
        boolean firstPass = true;
        Value amount = Value.zero();
        for (int listed = 0;
                listed < (tooMany ? FIRST_AMOUNTS : firstPass ? MOST_AMOUNTS : Integer.MAX_VALUE);
                listed++) {
            moveOn(amount);
            if (endless && moves > nextLook) {
                nextLook = 1.1 * moves;
                double waiting =
                        levels.values().stream().mapToDouble(Level::total).sum();
                if (waiting <= cut) {
                    lost += waiting;
                    return true;
                }
            }
            if (levels.isEmpty()
                    || moves > MOST_MOVES
                    || (double) levels.size() * (route.graph.size() + 20) > MOST_CELLS) {
                return levels.isEmpty() && moves <= MOST_MOVES;
            }
            Value next = levels.higherKey(amount);
            firstPass &= next != null;
            amount = next == null ? levels.firstKey() : next;
        }
        return false;
    }

    private void moveOn(Value amount) {
        Level level = Objects.requireNonNull(levels.remove(amount));
        @Nullable Level[] reached = new Level[gains.size()];
        reached[0] = level;
        moves += gains.size() / 8.0;
        double negligible = wanders ? Tails.cut(NEGLIGIBLE) : 0;
        while (level.next(0) >= 0 && moves <= MOST_MOVES) {
            Work.stopIfCancelled();
            for (int place = level.next(0); place >= 0; place = level.next(place + 1)) {
                double chance = level.take(place);
                if (place >= route.places) {
                    ended.computeIfAbsent(place - route.places, _ -> new LinkedHashMap<>())
                            .merge(step.isTrue() ? Operator.MULTIPLY.apply(amount, step) : amount, chance, Double::sum);
                } else if (chance < negligible) {
                    lost += chance;
                } else {
                    spread(place, chance, amount, reached);
                }
            }
            // Those who are still here have gone round a circle that gains nothing.
            negligible = Tails.cut(NEGLIGIBLE);
        }
        spare.push(level);
    }

    private void spread(int place, double chance, Value amount, @Nullable Level[] reached) {
        int[] target = graph.target();
        double[] share = graph.chance();
        int end = graph.first()[place + 1];
        moves += end - graph.first()[place];
        for (int move = graph.first()[place]; move < end; move++) {
            Level level = reached[gainOf[move]];
            if (level == null) {
                level = reach(amount, gainOf[move], reached);
            }
            if (gainOf[move] != 0 || target[move] != place) {
                level.add(target[move], chance * share[move]);
            }
        }
    }

    private Level reach(Value amount, int gain, @Nullable Level[] reached) {
        Value sum = Operator.ADD.apply(amount, gains.get(gain));
        moves += sum instanceof Value.Fraction ? MOVES_IN_A_SUM_OF_FRACTIONS : MOVES_IN_A_SUM;
        // A gain can be lost in rounding.
        Level level = sum.equals(amount) ? Objects.requireNonNull(reached[0]) : levelAt(sum);
        reached[gain] = level;
        return level;
    }

    private Level levelAt(Value amount) {
        return levels.computeIfAbsent(amount, _ -> spare.isEmpty() ? new Level(route.graph.size()) : spare.pop());
    }

    /** The chance of ending there with each amount, as far as it was listed. */
    Map<Value, Double> endedAt(int end) {
        return ended.getOrDefault(end, Map.of());
    }

    List<Route.Ending> endings(Bounds[] bounds) {
        List<Route.Ending> endings = new ArrayList<>();
        for (int end : route.ends()) {
            double chance = endedAt(end).values().stream()
                    .mapToDouble(Double::doubleValue)
                    .sum();
            Mixture tally = new Mixture();
            endedAt(end)
                    .forEach((amount, share) -> tally.add(
                            amount,
                            chance > 0 ? share / chance : 1.0 / endedAt(end).size()));
            if (endless || route.cut() > 0) {
                tally.cutting(Math.max(Double.MIN_NORMAL, lost + route.cut()));
                // Finite bounds are sums of doubles, and less exact than the amounts that are listed.
                tally.reachingEndlessly(bounds[end]);
            }
            if (!endedAt(end).isEmpty()) {
                endings.add(Route.ending(end, chance, tally.build()));
            }
        }
        return endings;
    }
}
