package org.luckbench.export;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.luckbench.analysis.Feel;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Summary;
import org.luckbench.compute.Result;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** A column of a table that has a row for each series, worded alike in the window and in pictures. */
public record SeriesColumn(String heading, boolean words, Function<Result, String> text) {
    private static final SeriesColumn NAME =
            new SeriesColumn("Series", true, result -> result.series().label());

    /** Shown only for gaps. */
    public static final SeriesColumn RATE = figures(
            "Hit rate",
            solved -> solved.answer().rate().stream()
                    .mapToObj(Numerals::percent)
                    .findFirst()
                    .orElse(""));

    /** Shown only while they are shaded. */
    public static final List<SeriesColumn> SIGMAS = IntStream.range(0, 3)
            .mapToObj(i -> figures(
                    "In " + (i + 1) + "σ",
                    solved -> solved.summary().withinSigmas().stream()
                            .skip(i)
                            .findFirst()
                            .map(Numerals::percent)
                            .orElse("")))
            .toList();

    /** For results that are current. */
    public static List<SeriesColumn> ofSummary() {
        List<SeriesColumn> columns = new ArrayList<>(List.of(
                NAME,
                new SeriesColumn(
                        "Method",
                        true,
                        result -> result.solved().orElseThrow().answer().methodInWords()),
                RATE,
                statistic("Mean", Summary::mean),
                statistic("Std dev", Summary::sd)));
        columns.addAll(SIGMAS);
        columns.addAll(List.of(
                statistic("Median", Summary::median),
                figures("Mode", solved -> solved.summary().mode()),
                figures("Range", SeriesColumn::range)));
        IntStream.range(0, Summary.SHARES.size())
                .forEach(i -> columns.add(statistic(
                        Numerals.percent(Summary.SHARES.get(i)) + " ≤",
                        summary -> summary.percentiles().get(i))));
        return List.copyOf(columns);
    }

    /** For the results of gaps. */
    public static List<SeriesColumn> ofFeel() {
        List<SeriesColumn> columns = new ArrayList<>(List.of(
                NAME,
                felt("Hit rate", feel -> Numerals.percent(feel.rate())),
                felt("Typical wait", feel -> Numerals.plain(feel.typical()))));
        IntStream.range(0, Feel.ONE_IN.size())
                .forEach(i -> columns.add(felt(
                        "1 in " + Numerals.grouped(Feel.ONE_IN.get(i)) + (i == 0 ? " waits over" : " over"),
                        feel -> Numerals.plain(feel.unlucky().get(i)))));
        columns.addAll(List.of(
                felt("Worst case", Feel::worstCase),
                felt("Misses twice", feel -> Numerals.percent(feel.missTwice())),
                new SeriesColumn("", true, SeriesColumn::methodOrMistake)));
        return List.copyOf(columns);
    }

    static String methodOrMistake(Result result) {
        return result.mistake()
                .map(Mistake::getMessage)
                .or(() -> result.solved().map(solved -> solved.answer().methodInWords()))
                .orElse("");
    }

    /** A mean of 0 comes out of the sums as rounding dust, which this leaves off. */
    static double mean(Result.Solved solved) {
        Summary summary = solved.summary();
        double dust = summary.sd() * (solved.answer().distribution().method() == Method.EXACT ? 1e-12 : 1e-6);
        return Math.abs(summary.mean()) < dust ? 0 : summary.mean();
    }

    private static SeriesColumn figures(String heading, Function<Result.Solved, String> text) {
        return new SeriesColumn(
                heading, false, result -> text.apply(result.solved().orElseThrow()));
    }

    private static SeriesColumn felt(String heading, Function<Feel, String> text) {
        return new SeriesColumn(
                heading,
                false,
                result -> result.solved().flatMap(Result.Solved::feel).map(text).orElse("–"));
    }

    private static SeriesColumn statistic(String heading, ToDoubleFunction<Summary> figure) {
        return figures(heading, solved -> {
            if (solved.answer().distribution().hasText()) {
                return "–";
            }
            double value = figure.applyAsDouble(solved.summary());
            return value == solved.summary().mean()
                    ? Numerals.significant(mean(solved), 6)
                    : Numerals.significant(value, 4);
        });
    }

    private static String range(Result.Solved solved) {
        Distribution distribution = solved.answer().distribution();
        if (!distribution.hasText()) {
            return solved.summary().range();
        }
        return solved.answer()
                .listing()
                .map(listing -> "a list from " + listing.items().size() + " items")
                .or(() -> Numbers.given(distribution).map(numbers -> Summary.range(numbers.bounds()) + ", or text"))
                .orElse(Numerals.grouped(distribution.size()) + (distribution.size() == 1 ? " text" : " texts"));
    }
}
