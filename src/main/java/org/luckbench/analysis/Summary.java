package org.luckbench.analysis;

import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;

/**
 * The figures that describe a distribution at a glance.
 *
 * @param percentiles one for each of {@link #SHARES}
 * @param withinSigmas the true share within 1, 2 and 3 standard deviations of the mean; empty where there is no sd
 */
public record Summary(
        double mean,
        double sd,
        double median,
        String mode,
        String range,
        List<Double> percentiles,
        List<Double> withinSigmas) {
    public static final List<Double> SHARES = List.of(0.05, 0.25, 0.75, 0.95, 0.99);

    private static final int MOST_CLOSER_LOOKS = 2;
    private static final double CROWDED = 0.2;
    private static final int MODE_BINS = 2000;

    public static Summary of(Distribution distribution) {
        if (distribution.hasText() || distribution.isEmpty()) {
            return new Summary(
                    Double.NaN,
                    Double.NaN,
                    Double.NaN,
                    likeliestOutcomes(distribution),
                    distribution.size() + (distribution.size() == 1 ? " outcome" : " outcomes"),
                    Collections.nCopies(SHARES.size(), Double.NaN),
                    List.of());
        }
        double mean = Statistics.mean(distribution);
        double sd = Statistics.sd(distribution);
        // An outcome that lies exactly one sd out, as both of a coin's do, counts as inside however the sums round.
        double reach = sd * (1 + 1e-12);
        return new Summary(
                mean,
                sd,
                Statistics.percentile(distribution, 0.5),
                distribution.hasCurve() ? peaks(distribution) : likeliestOutcomes(distribution),
                range(distribution.bounds()),
                SHARES.stream()
                        .map(share -> Statistics.percentile(distribution, share))
                        .toList(),
                Double.isNaN(sd)
                        ? List.of()
                        : IntStream.rangeClosed(1, 3)
                                .mapToObj(k -> distribution.between(mean - k * reach, mean + k * reach))
                                .toList());
    }

    public static String range(Bounds bounds) {
        String low = Numerals.significant(bounds.low(), 5);
        String high = Numerals.significant(bounds.high(), 5);
        if (Double.isInfinite(bounds.high())) {
            return Double.isInfinite(bounds.low()) ? "no limits" : low + " up, no limit";
        }
        return Double.isInfinite(bounds.low()) ? "up to " + high : bounds.width() == 0 ? low : low + " to " + high;
    }

    private static String likeliestOutcomes(Distribution distribution) {
        List<Value> modes = Statistics.modes(distribution);
        return modes.size() > 1 && modes.size() == distribution.size()
                ? "all alike"
                : listed(modes.stream().map(Value::toString).toList());
    }

    private static String peaks(Distribution distribution) {
        return peaks(distribution, Bins.worthShowing(distribution), MOST_CLOSER_LOOKS);
    }

    private static String peaks(Distribution distribution, Bounds range, int looks) {
        double width = range.width() / MODE_BINS;
        double[] chances = IntStream.range(0, MODE_BINS)
                .mapToDouble(i -> distribution.between(range.low() + i * width, range.low() + (i + 1) * width))
                .toArray();
        double top = Arrays.stream(chances).max().orElseThrow() * (1 - 1e-7);
        // Beside a jackpot, all the usual results fall into one bin.
        if (top > CROWDED
                && looks > 0
                && width > MODE_BINS * Math.ulp(Math.max(-range.low(), range.high()))
                && IntStream.range(0, distribution.size()).allMatch(i -> distribution.chance(i) < top / 2)) {
            double from = range.low()
                    + width
                            * IntStream.range(0, MODE_BINS)
                                    .filter(i -> chances[i] >= top)
                                    .findFirst()
                                    .orElseThrow();
            return peaks(
                    distribution, new Bounds(Math.max(range.low(), from - 2 * width), from + 3 * width), looks - 1);
        }
        double step = Numerals.tidyStep(10 * width);
        List<String> peaks = IntStream.range(0, MODE_BINS)
                .filter(i -> chances[i] >= top)
                .mapToObj(i -> Math.rint((range.low() + (i + 0.5) * width) / step) * step + 0.0)
                .map(peak -> Numerals.plain(Math.max(peak, distribution.bounds().low())))
                .distinct()
                .toList();
        return Arrays.stream(chances).allMatch(chance -> chance >= top) ? "all alike" : "≈ " + listed(peaks);
    }

    private static String listed(List<String> modes) {
        return modes.size() <= 3 ? String.join(", ", modes) : modes.getFirst() + " … " + modes.getLast();
    }
}
