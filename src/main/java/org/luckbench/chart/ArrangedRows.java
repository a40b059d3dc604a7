package org.luckbench.chart;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Loot;
import org.luckbench.document.RowOrder;
import org.luckbench.document.Setting;
import org.luckbench.document.View;

/** The rows of texts or items that the designer has searched for, in the order that is asked for. */
record ArrangedRows(List<Trace> traces, View view) {
    /** Beside numbers, which no search or sort is about, all stay as they are. */
    Categories of(Categories all) {
        if (!all.numbers().isEmpty()) {
            return all;
        }
        List<String> words = List.of(plain(view.get(Setting.FIND)).split("\\s+", -1));
        return new Categories(
                List.of(),
                all.texts().stream()
                        .filter(text -> words.stream().allMatch(plain(text)::contains))
                        .filter(this::mayComeUp)
                        .sorted(order(all))
                        .toList());
    }

    /** An estimate that never met an item does not rule it out, and where nothing drops all rows stay. */
    private boolean mayComeUp(String item) {
        return traces.stream()
                .anyMatch(trace -> !trace.isExact()
                        || trace.loot()
                                .map(loot ->
                                        loot.drops().isEmpty() || loot.drops().containsKey(item))
                                .orElse(true));
    }

    private static String plain(String text) {
        return text.toLowerCase(Locale.ROOT);
    }

    private Comparator<String> order(Categories all) {
        boolean ranked = view.get(Setting.OR_BETTER) && traces.stream().allMatch(Trace::canRankTexts);
        return switch (ranked ? RowOrder.WRITTEN : view.get(Setting.SORT)) {
            case WRITTEN -> asWritten();
            case LIKELIEST -> byChance(all).reversed();
            case RAREST -> byChance(all);
            case AMOUNT -> byAmount().thenComparing(byChance(all)).reversed();
            case NAME -> String.CASE_INSENSITIVE_ORDER;
        };
    }

    /** A text that the first series cannot give at these settings keeps its place. A pool's numbers come first. */
    private Comparator<String> asWritten() {
        Map<String, Integer> places = new HashMap<>();
        if (traces.size() > 1
                && traces.stream()
                        .allMatch(trace -> trace.canRankTexts() || trace.loot().isPresent())) {
            traces.forEach(trace -> trace.texts().forEach(text -> places.putIfAbsent(text.toString(), places.size())));
        }
        return Comparator.comparing(text -> places.getOrDefault(text, -1));
    }

    /** By the first series, so that one colour runs in order; the others settle ties. */
    private Comparator<String> byChance(Categories all) {
        Comparator<String> order = (_, _) -> 0;
        for (Trace trace :
                Trace.solid(traces).stream().limit(Crowd.MOST_OVERLAID).toList()) {
            double[] chances = all.chances(trace.computed());
            // As floats, so that rounding dust does not shuffle equal chances.
            Map<String, Float> byText = new HashMap<>();
            IntStream.range(0, chances.length).forEach(row -> byText.put(all.label(row), (float) chances[row]));
            order = order.thenComparing(text -> byText.getOrDefault(text, 0f));
        }
        return order;
    }

    private Comparator<String> byAmount() {
        Optional<Loot> first =
                traces.stream().flatMap(trace -> trace.loot().stream()).findFirst();
        return Comparator.comparing(
                text -> first.map(loot -> (float) loot.drop(text).amount()).orElse(0f));
    }
}
