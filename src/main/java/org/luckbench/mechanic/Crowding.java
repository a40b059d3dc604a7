package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Carries all players of a journey forward, round by round. A tally is no part of their place, but a row of chances beside it. */
final class Crowding {
    private static final double NEGLIGIBLE = 1e-15;
    private static final int MOST_PLACES = 20_000;
    private static final int MOST_CELLS = 4_000_000;
    private static final double MOST_STEPS = 1e9;
    private static final int STEPS_IN_A_MOVE = 40;

    private static final class Place {
        private final Memory memory;
        private final double position;
        private final boolean over;
        private @Nullable List<Move> moves;

        Place(Memory memory, double position, boolean over) {
            this.memory = memory;
            this.position = position;
            this.over = over;
        }
    }

    private record Move(Place to, double chance, double gain) {}

    /** The chance of each amount of the tally, counted in units from {@code first}. */
    private final class Row {
        private long first;
        private double[] chances = {};

        void add(Row other, long shift, double chance) {
            int from = 0;
            int to = other.chances.length;
            while (from < to && other.chances[from] < NEGLIGIBLE) {
                from++;
            }
            while (from < to && other.chances[to - 1] < NEGLIGIBLE) {
                to--;
            }
            if (from < to) {
                cover(other.first + shift + from, other.first + shift + to);
                int offset = (int) (other.first + shift - first);
                for (int i = from; i < to; i++) {
                    chances[offset + i] += chance * other.chances[i];
                }
            }
            steps += STEPS_IN_A_MOVE + other.chances.length;
            refuseIf(steps > MOST_STEPS);
        }

        private void cover(long from, long to) {
            long low = chances.length == 0 ? from : Math.min(first, from);
            long high = chances.length == 0 ? to : Math.max(first + chances.length, to);
            if (high - low > chances.length) {
                cells += (double) (high - low - chances.length);
                steps += (double) (high - low);
                refuseIf(cells > MOST_CELLS);
                double[] wider = new double[(int) (high - low)];
                System.arraycopy(chances, 0, wider, chances.length == 0 ? 0 : (int) (first - low), chances.length);
                chances = wider;
                first = low;
            }
        }
    }

    private final Mechanic step;
    private final ToDoubleFunction<Memory> position;
    private final Predicate<Memory> isOver;
    private final Computing computing;
    private final Map<Memory, Place> places = new HashMap<>();

    /** What every gain so far is a whole number of. */
    private Value unit = Value.zero();

    private Method method = Method.EXACT;
    private double steps;
    private double cells;

    /** Each roll of {@code step} gives what it adds to the position. The first only sets the journey up. */
    Crowding(Mechanic step, ToDoubleFunction<Memory> position, Predicate<Memory> isOver) {
        this.step = step;
        this.position = position;
        this.isOver = isOver;
        MergedMemories memories = MergedMemories.forSequence(step).uncounted();
        computing = new Computing(memories, Map.of());
    }

    List<Standing> standings(int stride, int count) {
        List<Standing> standings = new ArrayList<>();
        while (standings.size() < count) {
            standings = untilTheUnitShrinks(stride, count);
        }
        return standings;
    }

    private List<Standing> untilTheUnitShrinks(int stride, int count) {
        Value counted = unit;
        Row start = new Row();
        start.chances = new double[] {1};
        Map<Double, Row> ended = new HashMap<>();
        Map<Place, Row> here = moved(Map.of(new Place(Memory.FRESH, 0, false), start), ended);
        List<Standing> standings = new ArrayList<>();
        for (int round = 0; standings.size() < count && unit.equals(counted); round++) {
            Optional<SortedMap<Double, Double>> shares =
                    round % stride == 0 ? Optional.of(shares(here, ended)) : Optional.empty();
            here = moved(here, ended);
            shares.ifPresent(all -> standings.add(Standing.of(
                    all,
                    ended.values().stream()
                            .flatMapToDouble(row -> Arrays.stream(row.chances))
                            .sum(),
                    method)));
        }
        return standings;
    }

    private Map<Place, Row> moved(Map<Place, Row> here, Map<Double, Row> ended) {
        Work.stopIfCancelled();
        cells = 0;
        Map<Place, Row> next = new LinkedHashMap<>();
        here.forEach((place, row) -> {
            for (Move move : movesFrom(place)) {
                Row into = move.to().over
                        ? ended.computeIfAbsent(move.to().position, _ -> new Row())
                        : next.computeIfAbsent(move.to(), _ -> new Row());
                into.add(row, move.gain() == 0 ? 0 : Math.round(move.gain() / unit.toDouble()), move.chance());
            }
        });
        next.values().removeIf(row -> row.chances.length == 0);
        return next;
    }

    private List<Move> movesFrom(Place place) {
        if (place.moves == null) {
            List<Move> moves = new ArrayList<>();
            for (Fork fork : computing.travelling(() -> computing.step(step, place.memory))) {
                Place to = places.computeIfAbsent(
                        fork.next(), memory -> new Place(memory, position.applyAsDouble(memory), isOver.test(memory)));
                Distribution gains = fork.outcome();
                refuseIf(gains.hasCurve() || places.size() > MOST_PLACES);
                method = method.and(gains.method());
                for (int i = 0; i < gains.size(); i++) {
                    refuseIf(!gains.value(i).isExact());
                    unit = Operator.commonMeasure(unit, Transform.ABS.apply(gains.value(i)));
                    refuseIf(Math.abs(gains.value(i).toDouble()) > 1e9 * unit.toDouble());
                    moves.add(new Move(
                            to, fork.chance() * gains.chance(i), gains.value(i).toDouble()));
                }
                computing.travel(6L * gains.size());
            }
            place.moves = moves;
        }
        return place.moves;
    }

    private SortedMap<Double, Double> shares(Map<Place, Row> here, Map<Double, Row> ended) {
        cells = 0;
        Map<Double, Row> all = new HashMap<>();
        here.forEach((place, row) ->
                all.computeIfAbsent(place.position, _ -> new Row()).add(row, 0, 1));
        ended.forEach((at, row) -> all.computeIfAbsent(at, _ -> new Row()).add(row, 0, 1));
        SortedMap<Double, Double> shares = new TreeMap<>();
        all.forEach((at, row) -> {
            for (int i = 0; i < row.chances.length; i++) {
                if (row.chances[i] > 0) {
                    shares.merge(at + (double) (row.first + i) * unit.toDouble(), row.chances[i], Double::sum);
                }
            }
        });
        steps += 5.0 * STEPS_IN_A_MOVE * shares.size();
        return shares;
    }

    private static void refuseIf(boolean tooLarge) {
        if (tooLarge) {
            throw Mistake.pastLimit("This journey is too large to follow round by round.");
        }
    }
}
