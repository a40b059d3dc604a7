package org.luckbench.probability;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.combinatorics.BinomialCoefficientDouble;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/**
 * Dice of any kinds, sorted from the lowest, of which those from place {@code from} up to, not including, {@code to}
 * are kept.
 */
public record SortedPool(List<SortedPool.Group> groups, int from, int to) {
    /** Alike dice. */
    public record Group(Distribution die, int count) {}

    /** One way that the kept dice can fall; each group has one face. */
    public record Hand(List<Group> groups, double chance) {}

    private interface Move {
        int from(int state, int face, int kept);
    }

    /** Each hand is solved again, which costs as much as this many plain cases. */
    private static final int CASES_IN_A_HAND = 20;

    public SortedPool {
        groups = groups.stream().filter(group -> group.count() > 0).toList();
    }

    public static SortedPool of(List<Group> groups) {
        return new SortedPool(groups, 0, groups.stream().mapToInt(Group::count).sum());
    }

    public int count() {
        return groups.stream().mapToInt(Group::count).sum();
    }

    public int kept() {
        return to - from;
    }

    /** The total of the kept faces. */
    public Distribution total() {
        return groups.size() == 1 ? Pool.total(groups.getFirst().die(), count(), from, to) : total(Distribution::of);
    }

    /** The total of what each kept die is worth, which may be a roll of its own. */
    public Distribution total(Function<Value, Distribution> worth) {
        if (kept() == 0) {
            return Distribution.of(Value.zero());
        }
        List<Value> faces = faces();
        List<Distribution> worths = faces.stream().map(worth).toList();
        KeptTotal total = new KeptTotal(worths, kept());
        checkSize(faces, total.length() / 4.0);
        Mixture result = result();
        total.addTo(result, walk(faces, total, total.start()));
        for (Group group : groups) {
            // An endless die's faces go on past the last that is listed, unless what they are worth has stopped
            // following them.
            Distribution die = group.die();
            if (Double.isInfinite(die.bounds().high())
                    && worth.apply(die.value(die.size() - 1)).bounds().high()
                            >= die.reach().high()) {
                result.reaching(Bounds.NONE.with(Double.POSITIVE_INFINITY));
            }
            if (Double.isInfinite(die.bounds().low())
                    && worth.apply(die.value(0)).bounds().low() <= die.reach().low()) {
                result.reaching(Bounds.NONE.with(Double.NEGATIVE_INFINITY));
            }
        }
        return result.build();
    }

    /** The size of the largest set of equal dice. */
    public Distribution matches() {
        return follow(faces(), kept() + 1, (best, _, kept) -> Math.max(best, kept), best -> best);
    }

    /** The length of the longest run of consecutive values. */
    public Distribution straight() {
        List<Value> faces = faces();
        faces.forEach(Value::asNumber);
        boolean[] adjoins = new boolean[faces.size()];
        for (int i = 1; i < faces.size(); i++) {
            Work.stopIfCancelled();
            adjoins[i] = Transform.ABS
                    .apply(Operator.SUBTRACT.apply(faces.get(i), faces.get(i - 1)))
                    .equals(Value.one());
        }
        // A state is the best run, in the high bits, and the run in progress.
        int longest = Math.min(kept(), faces.size());
        int bits = Integer.SIZE - Integer.numberOfLeadingZeros(longest);
        Limit.OUTCOMES.check(longest * (double) longest);
        return follow(
                faces,
                (longest + 1) << bits,
                (state, face, kept) -> {
                    int run = kept == 0 ? 0 : adjoins[face] ? (state & ((1 << bits) - 1)) + 1 : 1;
                    return (Math.max(state >> bits, run) << bits) | run;
                },
                state -> state >> bits);
    }

    /** Every way that the kept dice can fall, for modifiers that go on to change them. */
    public List<Hand> hands() {
        if (kept() == 0) {
            return List.of(new Hand(List.of(), 1));
        }
        List<Value> faces = faces();
        List<Distribution> dice = faces.stream().map(Distribution::of).toList();
        Limit.CASES.check(CASES_IN_A_HAND * BinomialCoefficientDouble.value(kept() + faces.size() - 1, kept()));
        checkSize(faces, 1);
        FaceWalk.Reading<Map<List<Group>, Double>> listing = new FaceWalk.Reading<>() {
            @Override
            public Map<List<Group>, Double> blank() {
                return new LinkedHashMap<>();
            }

            @Override
            public void carry(
                    Map<List<Group>, Double> row,
                    int face,
                    int placed,
                    int kept,
                    double chance,
                    Map<List<Group>, Double> into) {
                row.forEach((hand, before) -> into.merge(
                        kept == 0
                                ? hand
                                : Stream.concat(hand.stream(), Stream.of(new Group(dice.get(face), kept)))
                                        .toList(),
                        before * chance,
                        Double::sum));
            }
        };
        return walk(faces, listing, Map.of(List.of(), 1.0)).entrySet().stream()
                .map(hand -> new Hand(hand.getKey(), hand.getValue()))
                .toList();
    }

    private Distribution follow(List<Value> faces, int states, Move move, IntUnaryOperator outcome) {
        if (kept() == 0) {
            return Distribution.of(Value.zero());
        }
        checkSize(faces, states / 2.0);
        FaceWalk.Reading<double[]> reading = new FaceWalk.Reading<>() {
            @Override
            public double[] blank() {
                return new double[states];
            }

            @Override
            public void carry(double[] row, int face, int placed, int kept, double chance, double[] into) {
                for (int state = 0; state < states; state++) {
                    if (row[state] > 0) {
                        into[move.from(state, face, kept)] += Math.max(FaceWalk.FAINTEST, row[state] * chance);
                    }
                }
            }
        };
        double[] start = reading.blank();
        start[0] = 1;
        double[] end = walk(faces, reading, start);
        Mixture result = result();
        IntStream.range(0, states)
                .filter(state -> end[state] > 0)
                .forEach(state -> result.add(Value.of(outcome.applyAsInt(state)), heard(end[state])));
        return result.build();
    }

    /** What was only kept from underflowing has no chance to speak of. */
    static double heard(double chance) {
        return chance < 1e10 * FaceWalk.FAINTEST ? 0 : chance;
    }

    /** The work grows with the last place kept, so the walk starts from the nearer end. */
    private boolean descends() {
        return count() - from < to;
    }

    private <R> R walk(List<Value> faces, FaceWalk.Reading<R> reading, R start) {
        return new FaceWalk<>(groups, descends() ? count() - to : from, descends() ? count() - from : to, reading)
                .over(faces, descends(), start);
    }

    /** In walking order. */
    private List<Value> faces() {
        Mixture all = new Mixture();
        for (Group group : groups) {
            if (group.die().hasCurve()) {
                throw Pool.needsPlainFaces();
            }
            if (group.die().value(group.die().size() - 1) instanceof Value.Items list) {
                list.asNumber();
            }
            all.add(group.die(), 0);
        }
        Distribution merged = all.build();
        List<Value> ascending = merged.values().toList();
        return descends() ? ascending.reversed() : ascending;
    }

    private void checkSize(List<Value> faces, double stepsInARow) {
        double places = descends() ? count() - from : to;
        double rows = groups.stream()
                .mapToDouble(group -> group.die().isCertain() ? 1 : Math.min(places, group.count() + 1))
                .reduce(1, (a, b) -> a * b);
        Limit.PAIRS.check(rows * stepsInARow);
        Limit.ARITHMETIC.check(faces.size() * rows * places * (stepsInARow + 100));
    }

    private Mixture result() {
        Mixture result = new Mixture();
        long ways = 1;
        for (Group group : groups) {
            result.by(group.die().method()).cutting(group.count() * group.die().cut());
            ways = Ways.both(ways, Ways.repeated(group.die().ways(), group.count()));
        }
        return result.chosenIn(ways);
    }
}
