package org.luckbench.export;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Ranking;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Sample;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Poster;
import org.luckbench.compute.OddsTable;
import org.luckbench.probability.Distribution;

/** The numbers behind the histogram and the cumulative chart: a row for each bar of each series. */
final class BarNumbers {
    private final Figure figure;
    private final Bins bins;
    private final Optional<Categories> labels;
    private final Poster.Charts charts;
    private final List<Figure.Shown> series;
    private final boolean ranges;
    private final boolean ranked;

    BarNumbers(Figure figure, Poster.Charts charts) {
        this.figure = figure;
        this.charts = charts;
        bins = figure.axes().bins();
        ranked = figure.ranksTexts() || (charts == Poster.Charts.CUMULATIVE && figure.canRankTexts());
        labels = figure.axes().labels().filter(_ -> charts != Poster.Charts.CUMULATIVE || ranked);
        series = figure.shown().stream()
                .filter(one -> charts != Poster.Charts.CUMULATIVE
                        || ranked
                        || Numbers.anyIn(one.answer().distribution()))
                .toList();
        ranges = labels.isEmpty()
                && (!bins.areSingle()
                        || series.stream()
                                .anyMatch(one -> one.answer().distribution().hasCurve()));
    }

    Csv csv() {
        List<String> figures =
                chosen("Chance", ranges ? "At least From" : "At least", ranges ? "At most To" : "At most");
        List<String> played =
                figures.stream().map(heading -> heading + " (simulated)").toList();
        List<String> headings = Csv.headings(
                "Series",
                ranges
                        ? List.of("From", "To")
                        : StringUtils.capitalize(OddsView.noun(figure.frame().results())),
                figures,
                isPlayed() ? Csv.row(played, "Sample size") : List.of(),
                "Off the chart",
                Csv.ORIGIN);
        return new Csv(headings, () -> series.stream().flatMap(this::rows));
    }

    private boolean isPlayed() {
        return figure.frame().rolls() > 0;
    }

    private <T> List<T> chosen(T chance, T atLeast, T atMost) {
        return switch (charts) {
            case BOTH -> List.of(chance, atLeast, atMost);
            case HISTOGRAM -> List.of(chance);
            case CUMULATIVE -> List.of(atLeast, atMost);
        };
    }

    private Stream<List<?>> rows(Figure.Shown one) {
        Distribution computed = one.answer().distribution();
        Optional<Sample> sample = one.run().flatMap(Run.Snapshot::sample);
        IntFunction<List<Double>> figures = figures(one, computed);
        IntFunction<List<Double>> played = sample.map(counted -> figures(one, counted.shares()))
                .orElse(_ -> chosen(Double.NaN, Double.NaN, Double.NaN));
        double outside = labels.isPresent() ? 0 : bins.chanceOutside(computed);
        return Csv.each(
                labels.map(Categories::count).orElse(bins.count()),
                bar -> Csv.row(
                        one.name(),
                        place(bar),
                        figures.apply(bar),
                        isPlayed()
                                ? Csv.row(
                                        played.apply(bar),
                                        sample.map(Sample::count).orElse(0L))
                                : List.of(),
                        outside,
                        Csv.origin(one.answer().methodInWords(), computed)));
    }

    private List<?> place(int bar) {
        if (labels.isPresent()) {
            String label = labels.get().label(bar);
            return List.of(labels.get().isText(bar) ? TableText.outcomeAsText(label) : label);
        }
        return ranges ? List.of(bins.edge(bar), bins.edge(bar + 1)) : List.of(bins.snap(bins.centre(bar)));
    }

    private IntFunction<List<Double>> figures(Figure.Shown one, Distribution distribution) {
        if (labels.isEmpty()) {
            return bar -> {
                double value = bins.snap(bins.centre(bar));
                return chosen(
                        bins.chance(distribution, bar),
                        Numbers.atLeast(distribution, ranges ? bins.edge(bar) : value),
                        distribution.atMost(ranges ? bins.edge(bar + 1) : value));
            };
        }
        Categories rows = labels.get();
        double[] chances = rows.chances(distribution);
        if (ranked) {
            Ranking ranking = Ranking.of(one.answer().rule());
            return bar -> chosen(
                    chances[bar],
                    ranking.chance(distribution, rows.label(bar), true),
                    ranking.chance(distribution, rows.label(bar), false));
        }
        return bar -> {
            OddsTable.Odds odds = OddsTable.labelledOdds(rows, bar, chances[bar], distribution);
            return chosen(odds.exactly(), odds.atLeast(), odds.atMost());
        };
    }
}
