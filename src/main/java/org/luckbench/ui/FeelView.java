package org.luckbench.ui;

import java.util.function.Function;
import javafx.scene.Node;
import javafx.scene.control.TableView;
import org.luckbench.analysis.Feel;
import org.luckbench.compute.Result;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** How each series feels in the long run, in a designer's words. */
final class FeelView {
    private final TableView<Result> table = Figures.table("feel-table", "How each series feels");

    FeelView(LiveModel live) {
        Figures.words(table, "Series", result -> result.series().label());
        figure("Hit rate", feel -> Numerals.percent(feel.rate()));
        figure("Typical wait", feel -> Numerals.plain(feel.typical()));
        for (int i = 0; i < Feel.ONE_IN.size(); i++) {
            int index = i;
            figure(
                    "1 in " + Numerals.grouped(Feel.ONE_IN.get(i)) + (i == 0 ? " waits over" : " over"),
                    feel -> Numerals.plain(feel.unlucky().get(index)));
        }
        figure("Worst case", Feel::worstCase);
        figure("Misses twice", feel -> Numerals.percent(feel.missTwice()));
        Figures.words(
                table,
                "",
                result -> result.mistake()
                        .map(Mistake::getMessage)
                        .or(() -> result.solved().map(solved -> solved.answer().methodInWords()))
                        .orElse(""));
        live.resultsProperty().subscribe(results -> {
            table.getItems().setAll(results.gaps());
            Figures.fit(table);
        });
    }

    private void figure(String heading, Function<Feel, String> text) {
        Figures.numbers(
                table,
                heading,
                result -> result.solved().flatMap(Result.Solved::feel).map(text).orElse("–"));
    }

    Node node() {
        return table;
    }
}
