package org.luckbench.cli;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.fit.Family;
import org.luckbench.fit.Fit;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;

/** What a report says beneath its best law, with groups or without. */
record FitRemarks(FitData data, Fitted fitted, Fit best) {
    /** Those that hold wherever the law is read. */
    Stream<String> warnings(boolean predicts) {
        return Stream.concat(
                best.family() == Family.CUSTOM
                        ? data.columnNames().warnings(best.law().expression()).stream()
                        : Stream.empty(),
                Stream.of("Do not rely on the predictions: no law explains the table clearly better than a constant.")
                        .filter(_ -> predicts && !fitted.dependent()));
    }

    String text(List<String> warnings) {
        return FitReport.section("Hand-tuned, and left out", leftOut(false))
                + FitReport.section("Left out as asked", leftOut(true))
                + FitReport.skippedText("Skipped", fitted.skipped(data.table()).stream())
                + FitReport.section("Warnings", warnings.stream());
    }

    private Stream<String> leftOut(boolean asAsked) {
        DataTable.Pairs pairs = fitted.pairs();
        return best.leftOut().stream()
                .filter(point -> data.clicked().containsKey(pairs.rows().get(point)) == asAsked)
                .map(point -> "line " + data.table().lines().get(pairs.rows().get(point))
                        + fitted.groups()
                                .map(groups ->
                                        ", " + groups.label(groups.ofPoint().get(point)))
                                .orElse("") + ": "
                        + Numerals.plain(pairs.ys().get(point)) + " at "
                        + Numerals.plain(pairs.xs().get(point))
                        + fitted.offInWords(best.law(), point, true).orElse(", where the law has no value"));
    }
}
