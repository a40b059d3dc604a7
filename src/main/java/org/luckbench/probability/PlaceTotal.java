package org.luckbench.probability;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.luckbench.source.Limit;

/** The total of a sorted pool in which the die at each place counts any number of times. */
public final class PlaceTotal implements FaceWalk.Reading<Map<Value, Double>> {
    private final List<Value> faces;

    /** How many times the places before each count in all, in walking order. */
    private final long[] before;

    private PlaceTotal(List<Value> faces, long[] before) {
        this.faces = faces;
        this.before = before;
    }

    /** {@code times} has an entry for each die, lowest first. The die has no curve and no cut tail. */
    public static Distribution of(Distribution die, int[] times) {
        int from = IntStream.range(0, times.length)
                .filter(place -> times[place] > 0)
                .findFirst()
                .orElse(0);
        int to = IntStream.range(0, times.length)
                        .filter(place -> times[place] > 0)
                        .max()
                        .orElse(-1)
                + 1;
        boolean plain = Arrays.stream(times, from, to).allMatch(count -> count == 1);
        if (plain && (to == from || to - from == times.length || Lattice.suits(die))) {
            return Pool.total(die, times.length, from, to);
        }
        boolean descending = times.length - from < to;
        long[] before = new long[times.length + 1];
        for (int i = 0; i < times.length; i++) {
            before[i + 1] = before[i] + times[descending ? times.length - 1 - i : i];
        }
        List<Value> ascending = die.values().toList();
        List<Value> faces = descending ? ascending.reversed() : ascending;
        Mixture result = new Mixture().by(die.method()).chosenIn(Ways.repeated(die.ways(), times.length));
        new FaceWalk<>(
                        List.of(new SortedPool.Group(die, times.length)),
                        0,
                        descending ? times.length - from : to,
                        new PlaceTotal(faces, before))
                .over(faces, descending, Map.of(Value.zero(), 1.0))
                .forEach((total, chance) -> result.add(total, SortedPool.heard(chance)));
        return result.build();
    }

    @Override
    public Map<Value, Double> blank() {
        return new HashMap<>();
    }

    @Override
    public void carry(Map<Value, Double> from, int face, int placed, int kept, double chance, Map<Value, Double> into) {
        Value added = Operator.MULTIPLY.apply(faces.get(face), Value.of(before[placed + kept] - before[placed]));
        from.forEach((total, sofar) -> into.merge(Operator.ADD.apply(total, added), sofar * chance, Double::sum));
        Limit.OUTCOMES.check(into.size());
    }
}
