package org.luckbench.ui;

import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Summary;
import org.luckbench.compute.Result;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** A row of figures for each series. */
final class SummaryView {
    private final TableView<Result> table = Figures.table("summary-table", "Summary");

    SummaryView(LiveModel live, ObservableValue<Boolean> sigmas) {
        Figures.words(table, "Series", result -> result.series().label());
        Figures.words(table, "Method", result -> solved(result).answer().methodInWords());
        TableColumn<Result, String> rate = column(
                "Hit rate",
                result -> solved(result).answer().rate().stream()
                        .mapToObj(Numerals::percent)
                        .findFirst()
                        .orElse(""));
        figure("Mean", Summary::mean);
        figure("Std dev", Summary::sd);
        for (int k = 1; k <= 3; k++) {
            int index = k - 1;
            column(
                            "In " + k + "σ",
                            result -> solved(result).summary().withinSigmas().stream()
                                    .skip(index)
                                    .findFirst()
                                    .map(Numerals::percent)
                                    .orElse(""))
                    .visibleProperty()
                    .bind(sigmas);
        }

        figure("Median", Summary::median);
        column("Mode", result -> solved(result).summary().mode());
        column("Range", result -> range(solved(result)));
        for (int i = 0; i < Summary.SHARES.size(); i++) {
            int index = i;
            figure(
                    Numerals.percent(Summary.SHARES.get(i)) + " ≤",
                    summary -> summary.percentiles().get(index));
        }
        live.resultsProperty().subscribe(results -> {
            rate.setVisible(results.study().view().question() == Question.GAP);
            table.getItems()
                    .setAll(results.series().stream().filter(Result::isCurrent).toList());
            Figures.fit(table);
        });
    }

    private static Result.Solved solved(Result result) {
        return result.solved().orElseThrow();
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

    private void figure(String heading, ToDoubleFunction<Summary> figure) {
        column(heading, result -> {
            if (solved(result).answer().distribution().hasText()) {
                return "–";
            }
            Summary summary = solved(result).summary();
            double value = figure.applyAsDouble(summary);
            // A mean of 0 comes out of the sums as rounding dust.
            double dust =
                    summary.sd() * (solved(result).answer().distribution().method() == Method.EXACT ? 1e-12 : 1e-6);
            return Numerals.significant(
                    Math.abs(value) < dust && value == summary.mean() ? 0 : value, value == summary.mean() ? 6 : 4);
        });
    }

    private TableColumn<Result, String> column(String heading, Function<Result, String> text) {
        return Figures.numbers(table, heading, text);
    }

    Node node() {
        return table;
    }
}
