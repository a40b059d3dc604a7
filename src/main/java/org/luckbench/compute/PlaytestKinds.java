package org.luckbench.compute;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.hipparchus.stat.inference.OneWayAnova;
import org.luckbench.analysis.Playtest;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.probability.Value;
import org.luckbench.table.RawRow;

/** A log that looks wrong may be of several kinds of roll, such as attacks and damage, that a column tells apart. */
record PlaytestKinds(PlaytestTrial trial, PlaytestTable table, Playtest.Seen seen) {
    private static final double BY_CHANCE = 0.01;

    Optional<PlaytestReply> question(PlaytestLayouts layouts, PlaytestLayout layout) {
        if (!trial.choice.rows().isEmpty() || !(layout instanceof PlaytestLayout.Rolls)) {
            return Optional.empty();
        }
        int rolled = layout.outcomeColumns().getFirst().index;
        return layouts.beside(layout).stream()
                .filter(column -> !column.heading.isEmpty()
                        && (column.kind != PlaytestHeading.ASIDE || column.namesRemarks())
                        && kinds(column).size() > 1
                        && (setsStrangersOff(rolled, column) || mayDecide(rolled, column)))
                .findFirst()
                .map(column -> new Question(
                        "Taken together these rolls look wrong, but " + column.inWords() + " may part them into kinds.",
                        PlaytestParts.options(
                                trial.choice, layouts.nameOf(column), kinds(column), "rolls of one kind")));
    }

    /** Where only the special rolls are marked, those with no mark are a kind too. */
    private List<String> kinds(PlaytestColumn column) {
        boolean unmarked = !column.kinds().isEmpty()
                && table.body().stream().anyMatch(row -> row.cell(column.index).isEmpty());
        return Stream.concat(column.kinds().stream(), Stream.of("").filter(_ -> unmarked))
                .toList();
    }

    /** Whether one of its kinds mostly gives what the rule cannot, as gold does among attacks, and another never. */
    private boolean setsStrangersOff(int rolled, PlaytestColumn column) {
        Collection<Double> shares = table.body().stream()
                .filter(row -> trial.words.word(row.cell(rolled)).isNumber())
                .collect(Collectors.groupingBy(
                        row -> row.cell(column.index),
                        Collectors.averagingDouble(
                                row -> trial.words.isPossible(trial.words.word(row.cell(rolled))) ? 0 : 1)))
                .values();
        return shares.contains(0.0) && shares.stream().anyMatch(share -> share > 0.5);
    }

    private boolean mayDecide(int rolled, PlaytestColumn column) {
        return !PlaytestParts.onlyDescribes(table, column, row -> new Value.Text(row.cell(rolled), 0))
                && !followsFrom(rolled, column)
                && (isPlainlyOfNames(column) || setsAFairPartOff(column));
    }

    /** A level, or anything in a game's export of pulls, mostly has nothing to do with the odds. */
    private boolean isPlainlyOfNames(PlaytestColumn column) {
        return trial.logged.isEmpty()
                && !column.holdsNumbers()
                && column.kind != PlaytestHeading.ASIDE
                && column.kinds().size() > 1;
    }

    /** As Hit and Miss follow from the roll. */
    private boolean followsFrom(int rolled, PlaytestColumn column) {
        Map<String, String> names = new HashMap<>();
        return table.body().stream()
                .allMatch(row -> names.computeIfAbsent(row.cell(rolled), _ -> row.cell(column.index))
                        .equals(row.cell(column.index)));
    }

    /** Whether its parts roll differently, and one of them passes by itself. Under memory, a part is no log. */
    private boolean setsAFairPartOff(PlaytestColumn column) {
        Map<Integer, String> kinds = table.body().stream()
                .collect(Collectors.toMap(RawRow::line, row -> row.cell(column.index), (first, _) -> first));
        List<List<Playtest.Entry>> parts = seen.entries().stream()
                .collect(Collectors.groupingBy(entry -> kinds.getOrDefault(entry.line(), "")))
                .values()
                .stream()
                .filter(part -> part.size() > 1)
                .toList();
        return !trial.rule.remembers()
                && parts.size() > 1
                && differ(parts)
                && parts.stream().anyMatch(part -> trial.passes(seen, part));
    }

    private boolean differ(Collection<List<Playtest.Entry>> parts) {
        List<double[]> levels = parts.stream()
                .map(part -> part.stream()
                        .mapToDouble(entry -> level(entry.outcome()))
                        .toArray())
                .toList();
        OneWayAnova test = new OneWayAnova();
        double ratio = test.anovaFValue(levels);
        return Double.isFinite(ratio) ? test.anovaPValue(levels) < BY_CHANCE : ratio > 0;
    }

    private static double level(Value outcome) {
        return outcome instanceof Value.Text text ? text.order() : outcome.toDouble();
    }
}
