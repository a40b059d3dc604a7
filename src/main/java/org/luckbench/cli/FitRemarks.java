package org.luckbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.luckbench.compute.FitWarnings;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.fit.Family;
import org.luckbench.fit.Fit;
import org.luckbench.fit.GroupLaws;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;

/**
 * What a report says beneath its best law, with groups or without.
 *
 * @param asked the values of x to predict for
 * @param exported the range of x in a file that is written
 */
record FitRemarks(FitData data, Fitted fitted, List<Double> asked, Bounds exported) {
    /** A line for above the laws, if none of them gives the table. */
    String verdict() {
        if (fitted.dependent()) {
            return fitted.setByHand().map(words -> words + "\n").orElse("");
        }
        return fitted.isTooShortToTell()
                ? Fitted.TOO_SHORT + "\n"
                : (fitted.looksLikeNoise() ? "This looks like noise: " : "Try another: ") + noLaw() + "\n";
    }

    private String noLaw() {
        return (fitted.looksLikeNoise() ? "no law explains" : "this law does not explain")
                + " the table clearly better than a constant"
                + (fitted.groups().isPresent() ? " for each group." : ".");
    }

    List<String> warnings() {
        Fit best = best();
        FitWarnings found = new FitWarnings(
                data, fitted, exported, asked.stream().map(Bounds.NONE::with).toList());
        List<String> warnings = new ArrayList<>();
        if (best.family() == Family.CUSTOM) {
            warnings.addAll(data.columnNames().warnings(best.law().expression()));
        }
        if (fitted.looksLikeNoise() || fitted.setByHand().isPresent()) {
            data.groupingHint().ifPresent(warnings::add);
        }
        if (!asked.isEmpty() && !fitted.dependent()) {
            warnings.add("Do not rely on the predictions: " + noLaw());
        }
        warnings.addAll(found.unsupported(best));
        warnings.addAll(found.beyondTheRows(
                fitted.groups()
                        .map(groups -> GroupLaws.each(best.law(), groups))
                        .orElse(List.of(best.law())),
                fitted.rivalsOf(best)));
        return warnings;
    }

    /** The fields that every report has, around its own fits and warnings. */
    Json json(Json columns, Stream<Json> fits, List<String> warnings) {
        return Json.of("x", data.xName())
                .with("y", data.yName())
                .with(columns)
                .with("rows", fitted.pairs().xs().size())
                .with("dependent", fitted.dependent())
                .with("setByHand", fitted.setByHand().isPresent())
                .with("fits", fits)
                .with("skipped", FitReport.skippedJson(fitted.skipped(data.table())))
                .with("warnings", warnings);
    }

    /** The data, and as far beyond it as any value is given. */
    Bounds reach() {
        return asked.stream().reduce(fitted.range().with(exported), Bounds::with, Bounds::with);
    }

    private Fit best() {
        return fitted.fits().getFirst();
    }

    String text(List<String> warnings) {
        return FitReport.section("Hand-tuned, and left out", leftOut(false))
                + FitReport.section("Left out as asked", leftOut(true))
                + FitReport.skippedText("Skipped", fitted.skipped(data.table()).stream())
                + FitReport.section("Warnings", warnings.stream());
    }

    private Stream<String> leftOut(boolean asAsked) {
        DataTable.Pairs pairs = fitted.pairs();
        return best().leftOut().stream()
                .filter(point -> data.clicked().containsKey(pairs.rows().get(point)) == asAsked)
                .map(point -> "line " + data.table().lines().get(pairs.rows().get(point))
                        + fitted.groups()
                                .map(groups ->
                                        ", " + groups.label(groups.ofPoint().get(point)))
                                .orElse("") + ": "
                        + Numerals.plain(pairs.ys().get(point)) + " at "
                        + Numerals.plain(pairs.xs().get(point))
                        + fitted.offInWords(best().law(), point, true).orElse(", where the law has no value"));
    }
}
