package org.luckbench.chart;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.compute.CurveResults;
import org.luckbench.document.FitData;
import org.luckbench.fit.Course;
import org.luckbench.fit.Growth;
import org.luckbench.fit.Law;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** What a curve fit says, in a sentence. It reads the first curve's values, so it holds for a formula of any kind. Not for the FX thread. */
public final class FitHeadline {
    /** A prime, so that a wave is not seen at the same height every time. */
    private static final int LOOKS = 1009;

    /** Figures that differ by less than this share are told as one, with "about". */
    private static final double ALIKE = 0.04;

    private final Law law;
    private final Bounds range;
    private final String x;
    private final String y;

    private FitHeadline(Law law, Bounds range, String x, String y) {
        this.law = law;
        this.range = range;
        this.x = x;
        this.y = y;
    }

    /** Empty while there is neither a table nor a curve. */
    public static String of(CurveResults results) {
        FitData data = results.fitting().data();
        boolean tabled = !results.fitted().pairs().xs().isEmpty();
        String plain = data.yName() + " by " + data.xName();
        if (tabled && !results.fitted().dependent()) {
            return StringUtils.capitalize(
                    results.fitted().looksLikeNoise()
                            ? data.yName() + " does not follow from " + data.xName() + " by any simple law"
                            : plain);
        }
        if (results.lines().isEmpty()) {
            return tabled ? StringUtils.capitalize(plain) : "";
        }
        if (results.fitted().groups().isPresent()) {
            return ofGroups(results, results.fitted().groups().orElseThrow().count())
                    .orElse(StringUtils.capitalize(plain));
        }
        CurveResults.Line first = results.lines().getFirst();
        boolean fitted = tabled && results.main().equals(Optional.of(first.curve()));
        boolean ofTable = fitted && speaksForTheTable(results);
        String subject = ofTable
                ? data.yName()
                : fitted || first.curve().name().isBlank()
                        ? "the curve"
                        : first.curve().name();
        int out = ofTable ? results.leftOut().size() : 0;
        return StringUtils.capitalize(new FitHeadline(
                        first.law(), fitted ? results.fitted().range() : results.shown(), data.xName(), subject)
                .sentence()
                .map(sentence -> sentence
                        + (out == 0 ? "" : ", apart from " + Numerals.grouped(out) + (out == 1 ? " row" : " rows")))
                .orElse(plain));
    }

    /** How far apart the groups are where the table ends. */
    private static Optional<String> ofGroups(CurveResults results, int count) {
        double end = results.fitted().range().high();
        FitData data = results.fitting().data();
        List<CurveResults.Line> lines = results.lines().stream()
                .limit(count)
                .filter(line ->
                        results.main().isPresent() && Double.isFinite(line.law().at(end)))
                .sorted(Comparator.comparingDouble(line -> line.law().at(end)))
                .toList();
        Function<CurveResults.Line, String> told =
                line -> amount(line.law().at(end)) + " (" + line.curve().name() + ")";
        return Optional.of(lines)
                .filter(_ -> lines.size() == count)
                .map(_ -> "At " + data.xName() + " " + Numerals.readable(end) + ", "
                        + (speaksForTheTable(results) ? data.yName() + " runs" : "the curves run") + " from about "
                        + told.apply(lines.getFirst()) + " to " + told.apply(lines.getLast()));
    }

    /** Not once it is tuned by hand, nor where another law fits better or the table leaves it in doubt. */
    private static boolean speaksForTheTable(CurveResults results) {
        return results.fitting().tuned().isEmpty()
                && results.fit()
                        .filter(fit -> results.fitted().pairs().xs().stream().allMatch(fit::supports)
                                && (fit.rival()
                                        || fit.rmse()
                                                <= results.fitted()
                                                        .fits()
                                                        .getFirst()
                                                        .rmse()))
                        .isPresent();
    }

    private Optional<String> sentence() {
        double[] values = across(range, law::smoothAt);
        if (!(range.width() > 0)
                || !Arrays.stream(values).allMatch(Double::isFinite)
                || !Course.of(law, range).poles().isEmpty()) {
            return Optional.empty();
        }
        DoubleSummaryStatistics reach = Arrays.stream(values).summaryStatistics();
        if (reach.getMax() - reach.getMin() <= 1e-9 * Math.abs(reach.getMax())) {
            return Optional.of(y + " stays at " + amount(law.at(range.low())) + " at every " + x);
        }
        boolean positive = reach.getMin() > 0;
        return Optional.of(byStep(positive).or(() -> byDoubling(positive)).orElseGet(() -> byEnds(values, reach)));
    }

    private Optional<String> byStep(boolean positive) {
        double stride = Growth.stride(range);
        Bounds arrivals = new Bounds(range.low() + stride, range.high());
        String each = " with each +" + Numerals.plain(stride) + " in " + x;
        return steady(arrivals, at -> Growth.step(law, at, stride))
                .map(step -> y + way(step) + " by about " + amount(Math.abs(step)) + each)
                .or(() -> steady(arrivals, at -> Growth.change(law, at, stride))
                        .filter(_ -> positive)
                        .map(share -> y + way(share) + " by about "
                                + Lettering.number(Double.parseDouble(Numerals.significant(100 * Math.abs(share), 2)))
                                + "%" + each));
    }

    private Optional<String> byDoubling(boolean positive) {
        if (range.low() <= 0 || range.high() < 4 * range.low()) {
            return Optional.empty();
        }
        Bounds halves = new Bounds(range.low(), range.high() / 2);
        return steady(halves, at -> law.smoothAt(2 * at) / law.smoothAt(at) - 1)
                .filter(_ -> positive)
                .map(gain -> "doubling " + x + " multiplies " + y + " by about " + amount(1 + gain))
                .or(() -> steady(halves, at -> law.smoothAt(2 * at) - law.smoothAt(at))
                        .map(gain ->
                                y + way(gain) + " by about " + amount(Math.abs(gain)) + " with each doubling of " + x));
    }

    private String byEnds(double[] values, DoubleSummaryStatistics reach) {
        double rise = values[LOOKS] - values[0];
        double travelled = IntStream.range(0, LOOKS)
                .mapToDouble(i -> Math.abs(values[i + 1] - values[i]))
                .sum();
        // A polynomial may dip a little where its table does not.
        boolean turns = travelled > (1 + ALIKE) * Math.abs(rise);
        return y
                + (turns
                        ? " swings between about " + amount(reach.getMin()) + " and " + amount(reach.getMax())
                        : way(rise) + " from about " + amount(values[0]) + " to " + amount(values[LOOKS]))
                + " as " + x + " goes from " + Numerals.readable(range.low()) + " to "
                + Numerals.readable(range.high());
    }

    /** The typical figure, if it is much the same all the way. */
    private static Optional<Double> steady(Bounds over, DoubleUnaryOperator figure) {
        double[] sorted = Arrays.stream(across(over, figure)).sorted().toArray();
        double middle = sorted[LOOKS / 2];
        return Optional.of(middle).filter(_ -> sorted[LOOKS] - sorted[0] < ALIKE * Math.abs(middle));
    }

    private static double[] across(Bounds over, DoubleUnaryOperator figure) {
        return IntStream.rangeClosed(0, LOOKS)
                .mapToDouble(i -> over.low() + over.width() * i / LOOKS)
                .map(figure)
                .toArray();
    }

    private static String way(double change) {
        return change > 0 ? " rises" : " falls";
    }

    private static String amount(double value) {
        return Math.abs(value) >= 100 && Math.abs(value) < 1e15
                ? Numerals.grouped(Math.round(value))
                : Numerals.significant(value, 3);
    }
}
