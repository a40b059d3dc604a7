package org.luckbench.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * Finds the rows that were set by hand. A fit to all rows would bend towards them and hide them, so it first finds the
 * majority that fits best (least trimmed squares), then lets back every row that is not clearly off.
 */
final class HandTunedRows {
    private static final double SIGMAS = 6;
    private static final double MOST_TUNED = 0.3;
    /** Against an exact law even one step off is clear, if few rows are. */
    private static final double MOST_NUDGED = 0.15;

    private static final int SPARE_ROWS = 3;
    private static final int ROWS_SEARCHED = 40;
    private static final int STARTS = 14;
    private static final int ROUNDS = 12;

    private final Shape shape;
    private final Sample sample;

    private HandTunedRows(Shape shape, Sample sample) {
        this.shape = shape;
        this.sample = sample;
    }

    /** The same shape without its hand-tuned rows, or {@code plain} itself if it has none. */
    static Trial without(Trial plain, Set<Integer> keptIn) {
        HandTunedRows search = new HandTunedRows(plain.shape(), plain.whole());
        if (plain.isExact()
                || search.majority(plain.whole().size()) >= plain.whole().size()) {
            return plain;
        }
        BitSet trusted =
                plain.shape().trusted().orElseGet(() -> search.closest(search.robustFit(plain.draft()), plain.whole()));
        return search.settle(trusted, keptIn).orElse(plain);
    }

    private int majority(int rows) {
        return Math.max(rows - (int) (MOST_TUNED * rows), shape.size() + SPARE_ROWS);
    }

    private Draft robustFit(Draft plain) {
        Sample some = sample.thinned(ROWS_SEARCHED);
        SplittableRandom random = new SplittableRandom(1);
        List<Draft> starts = new ArrayList<>(List.of(plain));
        int majority = Math.min(some.size(), majority(some.size()));
        // An end row has the most pull, so each end is left out once.
        for (int first : List.of(0, (some.size() - majority) / 2, some.size() - majority)) {
            BitSet stretch = new BitSet();
            stretch.set(first, first + majority);
            shape.fit(some.only(stretch)).ifPresent(starts::add);
        }
        for (int i = 0; i < STARTS; i++) {
            BitSet few = i % 2 == 0 ? some.spread(shape.size() + 1, random) : any(shape.size() + 2, some, random);
            shape.fit(some.only(few)).ifPresent(starts::add);
        }
        return starts.stream()
                .map(start -> Map.entry(start, trimmedSquares(start, some)))
                .sorted(Map.Entry.comparingByValue())
                .limit(4)
                .map(start -> concentrate(concentrate(start.getKey(), some), some))
                .min(Comparator.comparingDouble(draft -> trimmedSquares(draft, some)))
                .orElse(plain);
    }

    private static BitSet any(int count, Sample some, SplittableRandom random) {
        BitSet places = new BitSet();
        random.ints(0, some.size())
                .distinct()
                .limit(Math.min(count, some.size()))
                .forEach(places::set);
        return places;
    }

    private Draft concentrate(Draft draft, Sample some) {
        return shape.fit(some.only(closest(draft, some))).orElse(draft);
    }

    private double trimmedSquares(Draft draft, Sample some) {
        return draft.squares(some.only(closest(draft, some)));
    }

    private BitSet closest(Draft draft, Sample some) {
        double[] misses = DoubleStream.of(draft.misses(some)).map(Math::abs).toArray();
        double[] sorted = misses.clone();
        Arrays.sort(sorted);
        double farthest = sorted[Math.min(sorted.length, majority(sorted.length)) - 1];
        BitSet places = new BitSet();
        IntStream.range(0, misses.length).filter(i -> misses[i] <= farthest).forEach(places::set);
        return places;
    }

    /** Empty if every row comes back. */
    private Optional<Trial> settle(BitSet kept, Set<Integer> keptIn) {
        for (int round = 0; round < ROUNDS && kept.cardinality() < sample.size(); round++) {
            Optional<Trial> trial = Trial.of(shape, sample, kept);
            if (trial.isEmpty()) {
                return trial;
            }
            BitSet back = notClearlyOff(trial.get(), kept);
            if (back.isEmpty()) {
                IntStream.range(0, sample.size())
                        .filter(i -> keptIn.contains(sample.rows[i]))
                        .forEach(kept::set);
                return kept.cardinality() == trial.get().kept().size() ? trial : Trial.of(shape, sample, kept);
            }
            kept.or(back);
        }
        return Optional.empty();
    }

    private BitSet notClearlyOff(Trial trial, BitSet kept) {
        int[] out = IntStream.range(0, sample.size()).filter(i -> !kept.get(i)).toArray();
        double[] misses = trial.draft().misses(sample);
        int[] fitted = IntStream.range(0, shape.size()).toArray();
        LeastSquares nearby = trial.draft().nearby(trial.kept(), fitted);
        double scatter = Math.max(Math.sqrt(trial.variance()), trial.kept().dust());
        double share = trial.scatterAsShare();
        boolean exact = trial.isExact() && trial.spareRows() > SPARE_ROWS;
        boolean few = IntStream.of(out)
                        .filter(i -> Math.abs(misses[i]) > SIGMAS * scatter)
                        .count()
                <= MOST_NUDGED * sample.size();
        BitSet back = new BitSet();
        int nearest = out[0];
        double least = Double.POSITIVE_INFINITY;
        for (int i : out) {
            // A slip of one step at either end may be where rounding first tips over.
            boolean inside = i > kept.nextSetBit(0) && i < kept.length();
            double rounding = sample.weightedStep(i) / Math.sqrt(12) * (exact && few && inside ? 0.01 : 1);
            double growing = share
                    * sample.weight[i]
                    * Math.min(Math.abs(sample.y[i]), Math.abs(trial.draft().at(sample.x[i])));
            double doubt = Math.sqrt(1 + nearby.leverage(trial.draft().slopes(sample, i, fitted)));
            double sigmas = Math.abs(misses[i]) / Math.max(Math.max(scatter, rounding), growing) / doubt;
            back.set(i, !(sigmas > SIGMAS));
            if (sigmas < least) {
                least = sigmas;
                nearest = i;
            }
        }
        if (back.isEmpty() && least < trial.sigmasByLuck() && !exact) {
            back.set(nearest);
        }
        return back;
    }
}
