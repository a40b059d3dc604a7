package org.luckbench.probability;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The chance of each value, added up. Most come as whole numbers in rising order, and those need no hashing or sorting. */
final class PointChances {
    private static final int MOST_SQUEEZED_IN = 16;

    private Value[] values = new Value[4];
    private double[] chances = new double[4];
    private int size;
    private int squeezedIn;
    /** Absent while the values are rising whole numbers. */
    private @Nullable Map<Value, Integer> places;

    int size() {
        return size;
    }

    void add(Value value, double chance) {
        int place = placeOf(value);
        if (place < 0) {
            place = ~place;
            makeRoom(place);
            values[place] = value;
        }
        chances[place] += chance;
    }

    /** For a new value, the complement of where it goes. */
    private int placeOf(Value value) {
        if (places == null) {
            if (value instanceof Value.Whole(long whole)) {
                if (size == 0 || whole > wholeAt(size - 1)) {
                    return ~size;
                }
                long offset = whole - wholeAt(0);
                int place = offset >= 0 && offset < size && wholeAt((int) offset) == whole
                        ? (int) offset
                        : Arrays.binarySearch(values, 0, size, value);
                if (place >= 0 || ++squeezedIn <= MOST_SQUEEZED_IN) {
                    return place;
                }
            }
            places = new HashMap<>();
            for (int i = 0; i < size; i++) {
                places.put(values[i], i);
            }
        }
        Integer known = places.putIfAbsent(value, size);
        return known == null ? ~size : known;
    }

    private void makeRoom(int place) {
        if (size == values.length) {
            values = Arrays.copyOf(values, 2 * size);
            chances = Arrays.copyOf(chances, 2 * size);
        }
        if (place < size) {
            System.arraycopy(values, place, values, place + 1, size - place);
            System.arraycopy(chances, place, chances, place + 1, size - place);
            chances[place] = 0;
        }
        size++;
    }

    private long wholeAt(int place) {
        return ((Value.Whole) values[place]).number();
    }

    void divideBy(double total) {
        for (int i = 0; i < size; i++) {
            chances[i] /= total;
        }
    }

    /** Hands on the values in ascending order, with those that tie made one, and their chances. */
    <T> T sorted(BiFunction<Value[], double[], T> use) {
        Value[] ascending = Arrays.copyOf(values, size);
        double[] sums = new double[size];
        if (places == null) {
            Arrays.setAll(sums, i -> Math.min(1, chances[i]));
            return use.apply(ascending, sums);
        }
        Integer[] order = IntStream.range(0, size).boxed().toArray(Integer[]::new);
        Arrays.sort(order, Comparator.comparing(place -> values[place]));
        int count = 0;
        for (int place : order) {
            if (count == 0 || !ascending[count - 1].ties(values[place])) {
                ascending[count++] = values[place];
            }
            sums[count - 1] = Math.min(1, sums[count - 1] + chances[place]);
        }
        return use.apply(Arrays.copyOf(ascending, count), Arrays.copyOf(sums, count));
    }
}
