package org.luckbench.export;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import javafx.scene.Group;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.analysis.Numbers;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Naming;
import org.luckbench.compute.OddsTable;
import org.luckbench.compute.OddsTable.Odds;
import org.luckbench.compute.Results;
import org.luckbench.document.View;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;

final class TableOfOddsView extends OddsView {
    TableOfOddsView() {
        super("table", "Table", Group.NUMBERS, "The chance of every value", Need.ROOM);
    }

    @Override
    public Content workOut(Results results) {
        View view = results.study().view();
        String pools = Naming.sentence(
                "The chance of an item is that of at least one, in ",
                LootView.pools(results).stream()
                        .filter(result ->
                                result.solved().orElseThrow().answer().listing().isPresent())
                        .map(result -> result.series().label()));
        return Content.of(
                view.question().heading(view.rolls()),
                table(
                                results.table(),
                                StringUtils.capitalize(noun(results)),
                                series -> results.current()
                                                .get(series)
                                                .solved()
                                                .orElseThrow()
                                                .answer()
                                                .rule()
                                                .givesItems()
                                        && view.question() == Question.OUTCOMES)
                        .noting(pools));
    }

    static ViewTable table(OddsTable table, String heading) {
        return table(table, heading, _ -> false);
    }

    private static ViewTable table(OddsTable table, String heading, IntPredicate ofPool) {
        Function<Integer, String> label =
                row -> table.isText(row) ? TableText.outcomeAsText(table.label(row)) : table.label(row);
        return ViewTable.bySeries(
                table.rows(),
                Column.words(heading, table::label)
                        .shownAs(row -> table.isText(row)
                                ? table.label(row)
                                : ShownFigures.outcome(row, table.rows(), table::label))
                        .copied(heading, label.andThen(TableText::asText))
                        .saved(heading, label),
                table.columns(),
                table::odds,
                series -> columns(
                        table.columns().get(series).distribution(),
                        table.rows() > 0 && table.odds(0, series).outOf() > 0,
                        ofPool.test(series)),
                table.cuts());
    }

    private static List<Column<Odds>> columns(Distribution distribution, boolean counted, boolean ofPool) {
        boolean ordered = Numbers.anyIn(distribution);
        Function<Odds, String> ways = odds -> counted ? Long.toString(odds.ways()) : "";
        return List.of(
                Column.chance(ofPool ? "At least one" : "Exactly", Odds::exactly)
                        .savedAs("Exactly")
                        .copiedAs("="),
                Column.chance("At least", Odds::atLeast).copiedAs("≥").shownIf(ordered),
                Column.chance("At most", Odds::atMost).copiedAs("≤").shownIf(ordered),
                Column.<Odds>figures("1 in N", odds -> Numerals.oneIn(odds.exactly()))
                        .copied("1 in", odds -> odds.exactly() > 0 ? Numerals.plain(1 / odds.exactly()) : "")
                        .saved("1 in", odds -> 1 / odds.exactly()),
                // Ways leave as two columns, because a spreadsheet reads 1/20 as a date.
                Column.<Odds>figures("Ways", odds -> odds.ways() + "/" + odds.outOf())
                        .shownIf(counted)
                        .copied("ways", ways)
                        .saved("Ways", ways),
                Column.<Odds>figures("Out of", odds -> counted ? Long.toString(odds.outOf()) : "")
                        .shownIf(false)
                        .copiedAs("out of"));
    }
}
