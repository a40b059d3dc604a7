package org.luckbench.export;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Contest;
import org.luckbench.analysis.Feel;
import org.luckbench.analysis.FlatBonus;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Summary;
import org.luckbench.compute.HeadToHead;
import org.luckbench.compute.OddsTable;
import org.luckbench.compute.Result;
import org.luckbench.compute.Sweep;
import org.luckbench.compute.TargetTable;
import org.luckbench.probability.Distribution;
import org.luckbench.source.Limit;

/** The numbers behind the tabs that show computed answers. */
final class TabNumbers {
    private TabNumbers() {}

    static Csv summary(List<Result> results) {
        List<String> headings =
                new ArrayList<>(List.of("Series", "Sliders", "Mean", "Std dev", "Median", "Mode", "Lowest", "Highest"));
        Summary.SHARES.forEach(share -> headings.add("Percentile " + Math.round(100 * share)));
        headings.addAll(List.of("Within 1 sd", "Within 2 sd", "Within 3 sd", "Hit rate"));
        return new Csv(
                Csv.withOrigin(headings),
                () -> results.stream().map(result -> {
                    Result.Solved solved = result.solved().orElseThrow();
                    Summary summary = solved.summary();
                    Distribution distribution = solved.answer().distribution();
                    return Csv.row(
                            result.series().label(),
                            result.series().settingsInWords(),
                            SeriesColumn.mean(solved),
                            summary.sd(),
                            summary.median(),
                            distribution.hasText() ? TableText.outcomeAsText(summary.mode()) : summary.mode(),
                            distribution.hasText()
                                    ? List.of("", "")
                                    : List.of(
                                            bound(distribution.bounds().low()),
                                            bound(distribution.bounds().high())),
                            summary.percentiles(),
                            summary.withinSigmas().isEmpty() ? List.of("", "", "") : summary.withinSigmas(),
                            solved.answer().rate().orElse(Double.NaN),
                            Csv.origin(solved.answer().methodInWords(), distribution));
                }));
    }

    private static Object bound(double value) {
        return Double.isInfinite(value) ? "no limit" : value;
    }

    static Csv feel(List<Result> gaps) {
        List<String> headings = new ArrayList<>(List.of("Series", "Hit", "Hit rate", "Typical wait"));
        Feel.ONE_IN.forEach(players -> headings.add("1 in " + players + " waits over"));
        headings.addAll(List.of("Worst case", "Misses twice"));
        return new Csv(
                Csv.withOrigin(headings),
                () -> gaps.stream().map(result -> {
                    Optional<Feel> felt = result.solved().flatMap(Result.Solved::feel);
                    if (felt.isEmpty()) {
                        return Csv.row(
                                result.series().label(),
                                Collections.nCopies(headings.size() - 1, ""),
                                SeriesColumn.methodOrMistake(result),
                                "");
                    }
                    Feel feel = felt.get();
                    return Csv.row(
                            result.series().label(),
                            feel.gaps().hit().map(Condition::inWords).orElse(""),
                            feel.rate(),
                            feel.typical(),
                            feel.unlucky(),
                            feel.worstCase(),
                            feel.missTwice(),
                            Csv.origin(feel.gaps().methodInWords(), feel.gaps().distribution()));
                }));
    }

    static Csv odds(OddsTable table, String noun) {
        return new Csv(
                Csv.withOrigin(List.of("Series", noun, "Exactly", "At least", "At most", "1 in", "Ways", "Out of")),
                () -> {
                    Limit.CSV_ROWS.check((double) table.rows() * table.columns().size());
                    return pairs(table.columns().size(), table.rows(), (series, row) -> {
                        OddsTable.Column column = table.columns().get(series);
                        OddsTable.Odds odds = table.odds(row, series);
                        return Csv.row(
                                column.name(),
                                table.isText(row) ? TableText.outcomeAsText(table.label(row)) : table.label(row),
                                odds.exactly(),
                                odds.atLeast(),
                                odds.atMost(),
                                1 / odds.exactly(),
                                odds.outOf() > 0 ? List.of(odds.ways(), odds.outOf()) : List.of("", ""),
                                origin(column));
                    });
                });
    }

    static Csv targets(TargetTable table) {
        return new Csv(
                Csv.withOrigin(List.of(
                        "Series",
                        "Needed",
                        "Exactly",
                        "At least",
                        "Gain from +1",
                        "Lead",
                        "Flat bonus",
                        "Blurred by the cut")),
                () -> pairs(table.columns().size(), table.rows().size(), (series, row) -> {
                    OddsTable.Column column = table.columns().get(series);
                    TargetTable.Cell cell = table.rows().get(row).cells().get(series);
                    return Csv.row(
                            column.name(),
                            table.rows().get(row).needed(),
                            cell.exactly(),
                            cell.atLeast(),
                            cell.plusOne(),
                            series == 0
                                    ? List.of("", "")
                                    : List.of(
                                            cell.lead(),
                                            cell.bonus().kind() == FlatBonus.Kind.JUST
                                                    ? cell.bonus().amount()
                                                    : cell.bonus().inWords()),
                            cell.inCutTail() ? "yes" : "no",
                            origin(column));
                }));
    }

    static Csv versus(HeadToHead versus) {
        List<OddsTable.Column> columns = versus.columns();
        return new Csv(
                Csv.withOrigin(List.of("Series", "Against", "Win", "Tie", "Lose")),
                () -> pairs(columns.size(), columns.size(), (row, other) -> {
                    Contest contest = versus.contest(row, other);
                    return List.of(
                            columns.get(row).name(),
                            columns.get(other).name(),
                            contest.win(),
                            contest.tie(),
                            contest.lose(),
                            contest.method().label(),
                            columns.get(row).distribution().cut()
                                    + columns.get(other).distribution().cut());
                }));
    }

    static Csv sweep(Sweep sweep) {
        return new Csv(
                List.of("Series", sweep.slider().name(), sweep.measure().inWords(), "Method"),
                () -> pairs(sweep.lines().size(), sweep.values().size(), (series, row) -> {
                    Sweep.Line line = sweep.lines().get(series);
                    Optional<Measure.Reading> reading = line.readings().get(row);
                    return List.of(
                            line.series().label(),
                            sweep.values().get(row),
                            reading.map(one -> Double.isInfinite(one.value()) ? bound(one.value()) : one.value())
                                    .orElse(""),
                            reading.map(one -> one.method().label()).orElse("no answer"));
                }));
    }

    private static List<?> origin(OddsTable.Column column) {
        return Csv.origin(column.method(), column.distribution());
    }

    private static Stream<List<?>> pairs(int outer, int inner, BiFunction<Integer, Integer, List<?>> row) {
        return Csv.each(outer * inner, i -> row.apply(i / inner, i % inner));
    }
}
