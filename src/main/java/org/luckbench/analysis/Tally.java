package org.luckbench.analysis;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;

/** Counts results: single values one by one, rolls of a curve in fine bins. */
final class Tally {
    private static final int WIDEST_ARRAY = 1 << 21;

    private final Map<Value, long[]> others = new HashMap<>();
    private final @Nullable Distribution curved;
    private final @Nullable FineBins bins;
    private long[] wholes = new long[0];
    private long firstWhole;
    private long count;

    /** The computed distribution only says where bins go and which values are points; no count comes from it. */
    Tally(Optional<Distribution> computed) {
        curved = computed.filter(Distribution::hasCurve).orElse(null);
        bins = curved == null ? null : new FineBins(curved);
    }

    void add(long whole) {
        long place = whole - firstWhole;
        if (place >= 0 && place < wholes.length) {
            wholes[(int) place]++;
            count++;
        } else if (bins == null && widenFor(whole)) {
            add(whole);
        } else {
            add(Value.of(whole));
        }
    }

    void addAll(long[] results, int many) {
        for (int i = 0; i < many; ) {
            long[] counts = wholes;
            long first = firstWhole;
            int from = i;
            for (; i < many && results[i] - first >= 0 && results[i] - first < counts.length; i++) {
                counts[(int) (results[i] - first)]++;
            }
            count += i - from;
            if (i < many) {
                add(results[i++]);
            }
        }
    }

    void addAll(double[] reals, int many) {
        if (bins != null && curved != null && curved.size() == 0) {
            bins.addAll(reals, many);
            count += many;
            return;
        }
        for (int i = 0; i < many; i++) {
            add(Value.real(reals[i]));
        }
    }

    void add(Value value) {
        if (bins != null && curved != null && curved.indexOf(value.toDouble()) < 0) {
            bins.add(value.toDouble());
        } else {
            others.computeIfAbsent(value, _ -> new long[1])[0]++;
            Limit.OUTCOMES.check(others.size());
        }
        count++;
    }

    /** One result that counts for several labels. */
    void addAll(Stream<Value> labels) {
        labels.forEach(label -> others.computeIfAbsent(label, _ -> new long[1])[0]++);
        count++;
    }

    private boolean widenFor(long whole) {
        long low = wholes.length == 0 ? whole : Math.min(firstWhole, whole);
        long high = wholes.length == 0 ? whole : Math.max(firstWhole + wholes.length, whole);
        if (high - low > WIDEST_ARRAY / 2) {
            return false;
        }
        int margin = (int) (high - low) / 2 + 16;
        long[] wider = new long[(int) (high - low) + 2 * margin];
        if (wholes.length > 0) {
            System.arraycopy(wholes, 0, wider, (int) (firstWhole - low) + margin, wholes.length);
        }
        wholes = wider;
        firstWhole = low - margin;
        return true;
    }

    Optional<Sample> sample() {
        if (count == 0) {
            return Optional.empty();
        }
        Mixture counted = new Mixture().by(Method.SIMULATED);
        for (int i = 0; i < wholes.length; i++) {
            if (wholes[i] > 0) {
                counted.add(Value.of(firstWhole + i), (double) wholes[i] / (double) count);
            }
        }
        others.forEach((value, times) -> counted.add(value, (double) times[0] / (double) count));
        Distribution points = counted.build();
        if (bins == null || bins.count() == 0) {
            return Optional.of(
                    new Sample(count, points, Statistics.mean(points), Statistics.sd(points), points.bounds()));
        }
        double mean = points.hasText() ? Double.NaN : bins.sumOfOffsets(0, 1) / (double) count;
        for (int i = 0; i < points.size(); i++) {
            mean += points.chance(i) * points.value(i).toDouble();
        }
        double variance = bins.sumOfOffsets(mean, 2) / (double) count;
        for (int i = 0; i < points.size(); i++) {
            variance += points.chance(i) * Math.pow(points.value(i).toDouble() - mean, 2);
        }
        Distribution shares = counted.add(bins.shape(), (double) bins.count() / (double) count)
                .build();
        return Optional.of(new Sample(
                count,
                shares,
                mean,
                Math.sqrt(Math.max(0, variance)),
                points.bounds().with(bins.seen())));
    }
}
