package org.luckbench.export;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Group;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Loot;
import org.luckbench.chart.Axes;
import org.luckbench.chart.Figure;
import org.luckbench.compute.Naming;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.document.Setting;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** Every item of the series that give pools, with its chance, its amount and the waits for it. */
final class LootView extends OddsView {
    private record Row(Result result, String item, Loot.Drop drop) {}

    private static final String FOR_POOLS =
            "This is for what comes up in a pool of items, such as pool(\"gold\": d4, \"ring\": chance(5%)).";

    LootView() {
        super(
                "loot",
                "Loot",
                Group.NUMBERS,
                "Each item's chance, average amount, and the rolls until players have it",
                Need.ROOM);
    }

    @Override
    public Optional<String> obstacle(Figure figure) {
        return pools(figure.frame().results()).isEmpty() ? Optional.of(FOR_POOLS) : Optional.empty();
    }

    /** Whether there is something to show, and all of it is loot. */
    static boolean showsAllOf(Results results) {
        return !results.current().isEmpty()
                && pools(results).size() == results.current().size();
    }

    static List<Result> pools(Results results) {
        return results.current().stream()
                .filter(result -> solved(result).loot().isPresent())
                .toList();
    }

    private static Result.Solved solved(Result result) {
        return result.solved().orElseThrow();
    }

    @Override
    public Content workOut(Results results) {
        List<Result> pools = pools(results);
        List<Loot> loot = pools.stream()
                .map(result -> solved(result).loot().orElseThrow())
                .toList();
        List<String> items = Axes.fitting(results).labels().map(Categories::texts).orElse(List.of()).stream()
                .filter(item -> loot.stream().anyMatch(one -> one.drops().containsKey(item)))
                .toList();
        String searched = results.study().view().get(Setting.FIND).strip();
        List<Row> rows = Csv.each(
                        items.size(),
                        pools.size(),
                        (item, series) -> new Row(
                                pools.get(series),
                                items.get(item),
                                loot.get(series).drop(items.get(item))))
                .toList();
        boolean allExact = pools.stream()
                .allMatch(result -> solved(result).answer().distribution().method() == Method.EXACT);
        Function<Row, String> asText = row -> TableText.outcomeAsText(row.item());
        List<Column<Row>> columns = new ArrayList<>(List.of(
                SummaryView.NAME.shownIf(pools.size() > 1).of(Row::result),
                Column.words("Item", Row::item)
                        .copied("Item", asText.andThen(TableText::asText))
                        .saved("Item", asText)));
        figures().forEach(column -> columns.add(column.of(Row::drop)));
        columns.add(SummaryView.METHOD.shownIf(!allExact).of(Row::result));
        columns.add(SummaryView.CUT.of(Row::result));
        String unit = results.study().view().get(Setting.PRICE).unit();
        return Content.of(
                "Each item, and the " + (unit.isEmpty() ? "rolls" : unit) + " until this many players have it",
                ViewTable.of(
                        rows,
                        columns,
                        pools.isEmpty()
                                ? FOR_POOLS
                                : Naming.joined(
                                        " ",
                                        Loot.notes(loot),
                                        searched.isEmpty() ? "" : "Only items with “" + searched + "” are listed.",
                                        results.table().cuts())));
    }

    private static List<Column<Loot.Drop>> figures() {
        return Stream.concat(
                        Stream.of(
                                Column.chance("At least one", Loot.Drop::chance),
                                Column.<Loot.Drop>figures("1 in N", drop -> Numerals.oneIn(drop.chance()))
                                        .copied(
                                                "1 in",
                                                drop -> drop.chance() > 0 ? Numerals.plain(1 / drop.chance()) : "")
                                        .saved("1 in", drop -> 1 / drop.chance()),
                                Column.<Loot.Drop>figures("Average", drop -> Numerals.plain(drop.amount()))
                                        .shownAs(Loot.Drop::amountInWords)
                                        .saved("Average", Loot.Drop::amount)),
                        IntStream.range(0, Loot.SHARES.size()).mapToObj(LootView::waits))
                .toList();
    }

    private static Column<Loot.Drop> waits(int share) {
        String heading = Numerals.percent(Loot.SHARES.get(share)) + " have it by";
        return Column.<Loot.Drop>figures(
                        heading,
                        drop -> drop.waits().isEmpty()
                                ? ""
                                : Numerals.plain(drop.waits().get(share)))
                .shownAs(drop -> drop.waitInWords(share))
                .saved(
                        heading,
                        drop -> drop.waits().isEmpty()
                                ? Double.NaN
                                : drop.waits().get(share));
    }
}
