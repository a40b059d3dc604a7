package org.luckbench.export;

import java.util.List;
import java.util.Optional;
import org.luckbench.analysis.Verdict;
import org.luckbench.chart.PlaytestChart;

/** A playtest's chart with its verdict, and the counts behind it. */
public final class PlaytestExport {
    private PlaytestExport() {}

    public static Exhibit of(Verdict verdict, String colour) {
        List<String> headings = List.of(
                "Outcome", "Count", "Share", "Expected share", "Fair from", "Fair to", "Method of the expected share");
        Csv numbers = new Csv(
                headings,
                () -> verdict.bars().stream()
                        .map(bar -> Csv.row(
                                bar.label(),
                                bar.count(),
                                (double) bar.count() / (double) verdict.rolls(),
                                bar.expected(),
                                bar.band().low(),
                                bar.band().high(),
                                verdict.curve().label())));
        return new Exhibit(
                (title, theme) -> new PlaytestChart(Optional.of(verdict), colour, theme, Optional.of(title)), numbers);
    }
}
