package org.luckbench.document;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.luckbench.fit.Family;
import org.luckbench.fit.Rounding;
import org.luckbench.table.DataTable;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/** The Curve fit workspace's part of a study's file. */
final class FittingJson {
    private static final String BEST = "best";

    private FittingJson() {}

    static Fitting read(Fields json) {
        json.allow(
                "headings",
                "rows",
                "skipped",
                "x",
                "y",
                "keptIn",
                "leftOut",
                "family",
                "model",
                "starts",
                "relative",
                "tuned",
                "curves",
                "view");
        List<Curve> tuned = json.list("tuned", FittingJson::curve);
        json.field("tuned").require(tuned.size() <= 1, "at most one curve");
        return new Fitting(
                data(json),
                new Fitting.Wish(
                        json.text("family").equals(BEST)
                                ? Optional.empty()
                                : Optional.of(json.choice("family", Family.class)),
                        json.text("model"),
                        json.text("starts"),
                        json.flag("relative")),
                tuned.stream().findFirst(),
                json.list("curves", FittingJson::curve),
                look(json.object("view")));
    }

    static void write(Fitting fitting, ObjectNode json) {
        write(fitting.data(), json);
        Fitting.Wish wish = fitting.wish();
        json.put("family", wish.family().map(StudyJson::word).orElse(BEST))
                .put("model", wish.model())
                .put("starts", wish.starts())
                .put("relative", wish.relative());
        ArrayNode tuned = json.putArray("tuned");
        fitting.tuned().ifPresent(curve -> write(curve, tuned.addObject()));
        ArrayNode curves = json.putArray("curves");
        fitting.kept().forEach(curve -> write(curve, curves.addObject()));
        FitView look = fitting.look();
        ObjectNode view = json.putObject("view")
                .put("open", look.open())
                .put("panel", StudyJson.word(look.panel()))
                .put("logX", look.logX())
                .put("logY", look.logY());
        for (FitView.Entry entry : FitView.Entry.values()) {
            look.number(entry).ifPresent(number -> view.put(StudyJson.word(entry), number));
        }
    }

    private static FitData data(Fields json) {
        List<String> headings = json.list("headings", Fields::asText);
        json.field("headings").require(Set.copyOf(headings).size() == headings.size(), "different names");
        List<List<String>> rows = json.list("rows", row -> {
            row.allow("line", "cells");
            List<String> cells = row.list("cells", Fields::asText);
            row.field("cells").require(cells.size() == headings.size(), "a cell for each heading");
            return cells;
        });
        List<DataTable.Skipped> skipped = json.list("skipped", row -> {
            row.allow("line", "text", "reason");
            return new DataTable.Skipped(
                    row.field("line").asIndex(Integer.MAX_VALUE), row.text("text"), row.text("reason"));
        });
        Map<Integer, Boolean> clicked = new HashMap<>();
        json.list("keptIn", row -> row.asIndex(rows.size())).forEach(row -> clicked.put(row, true));
        json.list("leftOut", row -> row.asIndex(rows.size())).forEach(row -> clicked.put(row, false));
        return new FitData(
                new DataTable(
                        headings,
                        rows,
                        json.list("rows", row -> row.field("line").asIndex(Integer.MAX_VALUE)),
                        skipped),
                json.field("x").asIndex(headings.size()),
                json.field("y").asIndex(headings.size()),
                clicked);
    }

    private static void write(FitData data, ObjectNode json) {
        DataTable table = data.table();
        ArrayNode headings = json.putArray("headings");
        table.headings().forEach(headings::add);
        ArrayNode rows = json.putArray("rows");
        for (int row = 0; row < table.rows().size(); row++) {
            ArrayNode cells =
                    rows.addObject().put("line", table.lines().get(row)).putArray("cells");
            table.rows().get(row).forEach(cells::add);
        }
        ArrayNode skipped = json.putArray("skipped");
        table.skipped()
                .forEach(row -> skipped.addObject()
                        .put("line", row.line())
                        .put("text", row.text())
                        .put("reason", row.reason()));
        json.put("x", data.x()).put("y", data.y());
        ArrayNode in = json.putArray("keptIn");
        ArrayNode out = json.putArray("leftOut");
        new TreeMap<>(data.clicked()).forEach((row, kept) -> (kept ? in : out).add(row));
    }

    private static Curve curve(Fields curve) {
        curve.allow("name", "colour", "formula", "sliders", "rounding", "step");
        return new Curve(
                curve.text("name"),
                StudyJson.colour(curve),
                curve.text("formula"),
                StudyJson.sliders(curve),
                curve.choice("rounding", Rounding.class),
                curve.number("step"));
    }

    private static void write(Curve curve, ObjectNode json) {
        StudyJson.write(
                curve.sliders(),
                json.put("name", curve.name())
                        .put("colour", curve.colour())
                        .put("formula", curve.formula())
                        .putArray("sliders"));
        json.put("rounding", StudyJson.word(curve.rounding())).put("step", curve.step());
    }

    private static FitView look(Fields view) {
        view.allow("open", "panel", "logX", "logY", "from", "to", "step", "at", "reaches");
        FitView look = new FitView(
                view.flag("open"),
                view.choice("panel", FitView.Panel.class),
                view.flag("logX"),
                view.flag("logY"),
                Map.of());
        for (FitView.Entry entry : FitView.Entry.values()) {
            look = look.with(
                    entry,
                    Optional.of(StudyJson.word(entry)).filter(view.node()::has).map(view::number));
        }
        return look;
    }
}
