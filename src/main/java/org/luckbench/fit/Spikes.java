package org.luckbench.fit;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;

/** Finds the rows that follow from the rows on neither side of them. A row at a break still follows from one side. */
final class Spikes {
    private static final int NEIGHBOURS = 4;
    private static final double TIMES_USUAL = 5;

    private Spikes() {}

    /** The places of all the other rows. */
    static BitSet without(Sample sample) {
        double[] surprises = IntStream.range(0, sample.size())
                .mapToDouble(i -> surprise(sample, i))
                .toArray();
        BitSet calm = sample.all();
        for (int i = 0; i < surprises.length; i++) {
            double[] around = Arrays.copyOfRange(
                    surprises, Math.max(0, i - NEIGHBOURS), Math.min(surprises.length, i + NEIGHBOURS + 1));
            Arrays.sort(around);
            calm.set(i, !(surprises[i] > TIMES_USUAL * around[(around.length - 1) / 2] + 1.5 * sample.steps[i]));
        }
        return calm;
    }

    /** The least miss of the polynomials through the nearest few rows on one side. */
    private static double surprise(Sample sample, int place) {
        double least = Double.POSITIVE_INFINITY;
        for (int side = -1; side <= 1; side += 2) {
            for (int count = 1;
                    count <= NEIGHBOURS && place + side * count >= 0 && place + side * count < sample.size();
                    count++) {
                double miss = Math.abs(carriedOn(sample, place, side, count) - sample.y[place]);
                least = miss < least ? miss : least;
            }
        }
        return least;
    }

    private static double carriedOn(Sample sample, int place, int side, int count) {
        double sum = 0;
        for (int i = 1; i <= count; i++) {
            double term = sample.y[place + side * i];
            for (int j = 1; j <= count; j++) {
                double other = sample.x[place + side * j];
                term *= i == j ? 1 : (sample.x[place] - other) / (sample.x[place + side * i] - other);
            }
            sum += term;
        }
        return sum;
    }
}
