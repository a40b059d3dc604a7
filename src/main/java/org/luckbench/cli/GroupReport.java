package org.luckbench.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.fit.Fit;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/**
 * What {@code fit} says of a table with groups, as text and as JSON.
 *
 * @param asked the values of x to predict for
 * @param newZs values of z that the table lacks, to predict for too
 */
record GroupReport(FitData data, Fitted fitted, List<Double> asked, List<Double> newZs) {
    private static final int DIGITS = 6;

    private record Group(String name, double z, Law law) {}

    GroupReport {
        if (!newZs.isEmpty() && !fitted.groups().orElseThrow().numeric()) {
            throw new Mistake("--z needs groups that are numbers, and "
                    + fitted.groups().orElseThrow().heading() + " holds text.");
        }
    }

    void print(PrintWriter out) {
        out.print(data.yName() + " against " + data.xName() + " (x) and " + groups().heading() + " (z), "
                + Numerals.grouped(fitted.pairs().xs().size()) + " rows in " + groups().count() + " groups\n");
        out.print(remarks().verdict());
        out.print("\n" + lawsTable() + "\n" + groupsTable());
        out.print("\nIn full: " + GroupLaws.formula(best().law()) + "\n");
        best().tidy().ifPresent(tidy -> out.print("Tidy:    " + tidy.inWords(GroupLaws.formula(tidy.law())) + "\n"));
        out.print(groups().numeric() ? "" : "where " + groups().zInWords() + "\n");
        out.print(remarks().text(warnings()));
    }

    Json json() {
        return remarks()
                .json(Json.of("by", groups().heading()), fitted.fits().stream().map(this::json), warnings());
    }

    private Json json(Fit fit) {
        Json coefficients = new Json();
        fit.law().coefficients().entrySet().stream()
                .filter(one -> !one.getKey().equals(Groups.Z))
                .forEach(one -> coefficients.with(one.getKey(), one.getValue()));
        return Json.of("family", fit.family().key())
                .with("joining", fitted.joining(fit).key())
                .with("formula", GroupLaws.formula(fit.law()))
                .with("coefficients", coefficients)
                .with("rmse", fit.rmse())
                .with("groups", groupsOf(fit).stream().map(group -> json(fit, group)))
                .with("rival", fit.rival())
                .with(
                        "tidy",
                        fit.tidy()
                                .map(tidy -> Json.of("formula", GroupLaws.formula(tidy.law()))
                                        .with("matched", tidy.matched())
                                        .with("of", tidy.of())));
    }

    private Json json(Fit fit, Group group) {
        List<Integer> out = fit.leftOut().stream()
                .filter(point -> groups().zs().get(groups().ofPoint().get(point)) == group.z)
                .toList();
        return Json.of("name", group.name)
                .with("z", group.z)
                .with("formula", group.law.formula())
                .with("outliers", out.stream().map(fitted.pairs().xs()::get))
                .with("off", out.stream().map(point -> fitted.off(fit.law(), point)))
                .with("predictions", asked.stream().map(x -> List.of(x, group.law.at(x))));
    }

    private List<Group> groupsOf(Fit fit) {
        Groups groups = groups();
        Stream<Group> known = IntStream.range(0, groups.count())
                .mapToObj(i -> new Group(
                        groups.names().get(i),
                        groups.zs().get(i),
                        GroupLaws.at(fit.law(), groups.zs().get(i))));
        Stream<Group> added = unseenZs()
                .filter(_ -> !GroupLaws.listsGroups(fit.law()))
                .map(z -> new Group(Numerals.plain(z), z, GroupLaws.at(fit.law(), z)));
        return Stream.concat(known, added).toList();
    }

    private Stream<Double> unseenZs() {
        return newZs.stream().distinct().filter(z -> !groups().zs().contains(z));
    }

    private Groups groups() {
        return fitted.groups().orElseThrow();
    }

    private Fit best() {
        return fitted.fits().getFirst();
    }

    private FitRemarks remarks() {
        return new FitRemarks(data, fitted, asked, Bounds.NONE);
    }

    private List<String> warnings() {
        return Stream.concat(aboutNewGroups().stream(), remarks().warnings().stream())
                .toList();
    }

    private Optional<String> aboutNewGroups() {
        if (GroupLaws.listsGroups(best().law())) {
            return unseenZs()
                    .findAny()
                    .map(_ -> "The best law has coefficients for each " + groups().heading()
                            + ", so it cannot predict a new one.");
        }
        Bounds known = groups().zs().stream().reduce(Bounds.NONE, Bounds::with, Bounds::with);
        return unseenZs()
                .filter(z -> z < known.low() - known.width() / 2 || z > known.high() + known.width() / 2)
                .findFirst()
                .map(z -> "Do not rely on the curve for " + groups().heading() + " " + Numerals.plain(z) + ": "
                        + groups().count() + " groups do not settle how the law runs so far from them.");
    }

    private String lawsTable() {
        List<List<String>> cells = new ArrayList<>(List.of(List.of("Law", "Typical miss", "Left out")));
        fitted.fits()
                .forEach(fit -> cells.add(List.of(
                        fitted.label(fit) + (fit.rival() ? " (as good)" : ""),
                        Numerals.significant(fit.rmse(), 3),
                        Numerals.grouped(fit.leftOut().size()))));
        return FitReport.aligned(cells);
    }

    private String groupsTable() {
        List<String> headings = new ArrayList<>(List.of(groups().heading(), "Formula"));
        asked.forEach(x -> headings.add("At " + Numerals.plain(x)));
        List<List<String>> cells = new ArrayList<>(List.of(headings));
        for (Group group : groupsOf(best())) {
            List<String> row = new ArrayList<>(
                    List.of(group.name, group.law.formulaOver(remarks().reach())));
            asked.forEach(x -> row.add(Numerals.significant(group.law.at(x), DIGITS)));
            cells.add(row);
        }
        return FitReport.aligned(cells);
    }
}
