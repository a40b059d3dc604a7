package org.luckbench.probability;

import java.util.Arrays;
import java.util.BitSet;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** Chances of consecutive whole numbers in a plain array, which is what makes large sums of dice quick. */
final class Lattice {
    private final long first;
    private final double[] chances;

    /** Kept apart from the chances, which underflow far out in the tails. */
    private final BitSet possible;

    Lattice(long first, double[] chances, BitSet possible) {
        this.first = first;
        this.chances = chances;
        this.possible = possible;
    }

    /** Whether the points are whole numbers that lie close enough together. */
    static boolean suits(Distribution roll) {
        int size = roll.size();
        if (size == 0 || !roll.listsOnlyWholes()) {
            return false;
        }
        double low = roll.value(0).toDouble();
        double high = roll.value(size - 1).toDouble();
        return low > -1e12 && high < 1e12 && high - low < Math.min(16.0 * size, (double) Limit.OUTCOMES.most());
    }

    /** Of whole-number points. */
    static Lattice of(Distribution roll) {
        long first = (long) roll.value(0).toDouble();
        double[] chances = new double[(int) ((long) roll.value(roll.size() - 1).toDouble() - first) + 1];
        BitSet possible = new BitSet();
        for (int i = 0; i < roll.size(); i++) {
            int place = (int) ((long) roll.value(i).toDouble() - first);
            chances[place] = roll.chance(i);
            possible.set(place);
        }
        return new Lattice(first, chances, possible);
    }

    Lattice negated() {
        int last = chances.length - 1;
        double[] reversed = new double[chances.length];
        Arrays.setAll(reversed, i -> chances[last - i]);
        BitSet mirrored = new BitSet();
        possible.stream().forEach(place -> mirrored.set(last - place));
        return new Lattice(-(first + last), reversed, mirrored);
    }

    /** Direct convolution: a Fourier transform would be quicker, but would drown the tails in rounding noise. */
    Lattice plus(Lattice other) {
        Limit.OUTCOMES.check(chances.length + other.chances.length - 1);
        Limit.ARITHMETIC.check((double) chances.length * other.chances.length);
        double[] sum = new double[chances.length + other.chances.length - 1];
        for (int i = 0; i < chances.length; i++) {
            Work.stopIfCancelled();
            addScaled(other.chances, other.chances.length, chances[i], sum, i);
        }
        return new Lattice(first + other.first, sum, possibleSums(other));
    }

    static void addScaled(double[] terms, int count, double factor, double[] into, int offset) {
        if (factor > 0) {
            for (int j = 0; j < count; j++) {
                into[offset + j] += factor * terms[j];
            }
        }
    }

    private BitSet possibleSums(Lattice other) {
        BitSet sums = new BitSet();
        int from = other.possible.nextSetBit(0);
        while (from >= 0) {
            Work.stopIfCancelled();
            int to = other.possible.nextClearBit(from);
            for (int start = possible.nextSetBit(0); start >= 0; ) {
                int end = possible.nextClearBit(start);
                sums.set(start + from, end + to - 1);
                start = possible.nextSetBit(end);
            }
            from = other.possible.nextSetBit(to);
        }
        return sums;
    }

    /** The sum of {@code count} of these, by repeated doubling; the count is at least 1. */
    Lattice times(int count) {
        double length = (chances.length - 1.0) * count + 1;
        Limit.OUTCOMES.check(length);
        if (count == 1) {
            return this;
        }
        Limit.ARITHMETIC.check(length * length / 3);
        Lattice half = times(count / 2);
        Lattice doubled = half.plus(half);
        return count % 2 == 0 ? doubled : plus(doubled);
    }

    /** Other chances for the same possible outcomes. */
    Lattice reweighted(double[] newChances) {
        return new Lattice(first, newChances, possible);
    }

    void addTo(Mixture result) {
        possible.stream().forEach(place -> result.add(Value.of(first + place), chances[place]));
    }

    /** Without the outcomes above {@code last}, whose chance is cut from the result. */
    Lattice upTo(long last, Mixture result) {
        int kept = Math.clamp(last - first + 1, 1, chances.length);
        result.cutting(Arrays.stream(chances, kept, chances.length).sum());
        return new Lattice(first, Arrays.copyOf(chances, kept), possible.get(0, kept));
    }

    /** With one more possible outcome, 0, or a greater chance of it. */
    Lattice withZero(double chance) {
        long low = Math.min(0, first);
        int shift = (int) (first - low);
        double[] wider = new double[(int) (Math.max(1, first + chances.length) - low)];
        System.arraycopy(chances, 0, wider, shift, chances.length);
        wider[(int) -low] += chance;
        BitSet moved = new BitSet();
        for (int from = possible.nextSetBit(0); from >= 0; from = possible.nextSetBit(possible.nextClearBit(from))) {
            moved.set(from + shift, possible.nextClearBit(from) + shift);
        }
        moved.set((int) -low);
        return new Lattice(low, wider, moved);
    }
}
