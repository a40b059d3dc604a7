package org.luckbench.document;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import tools.jackson.databind.node.ArrayNode;
import tools.jackson.databind.node.ObjectNode;

/**
 * A study as JSON text. Field names are spelled out here, so that renaming code cannot change the format. Anything that
 * an older release could not read needs a new {@link #FORMAT}, and a fixture of the old one.
 */
final class StudyJson {
    static final int FORMAT = 3;
    private static final String ANYDICE = "anydice";

    private StudyJson() {}

    static Study read(String text) {
        Fields root = Json.read(text);
        if (!root.node().has("format")) {
            throw new Mistake("It is not a Luckbench study.");
        }
        long format = root.whole("format");
        if (format > FORMAT) {
            throw new Mistake("It was saved by a newer version of Luckbench (format " + format
                    + "). Update Luckbench to open it.");
        }
        root.field("format").require(format >= 1, "1 or more");
        root.allow("format", "title", "notes", "seed", "notation", "series", "ghosts", "view", "fitting");
        List<Series> series = root.list("series", StudyJson::series);
        root.field("series")
                .require(
                        series.stream().map(Series::id).distinct().count() == series.size(),
                        "series with different ids");
        return new Study(
                root.text("title"),
                root.text("notes"),
                series,
                root.list("ghosts", StudyJson::ghost),
                view(root.object("view"), format),
                root.whole("seed"),
                format < 3 ? Notation.PLAIN : root.choice("notation", Notation.class),
                root.node().has("fitting") ? FittingJson.read(root.object("fitting")) : Fitting.EMPTY);
    }

    static String write(Study study) {
        ObjectNode root = Json.object()
                .put("format", FORMAT)
                .put("title", study.title())
                .put("notes", study.notes())
                .put("seed", study.seed())
                .put("notation", word(study.notation()));
        ArrayNode series = root.putArray("series");
        study.series().forEach(one -> write(one, series.addObject()));
        ArrayNode ghosts = root.putArray("ghosts");
        study.ghosts()
                .forEach(ghost -> write(
                        ghost.was(),
                        ghosts.addObject().put("pinned", ghost.pinned()).putObject("series")));
        write(study.view(), root.putObject("view"));
        if (!study.fitting().equals(Fitting.EMPTY)) {
            FittingJson.write(study.fitting(), root.putObject("fitting"));
        }
        return Json.write(root);
    }

    private static Series series(Fields series) {
        series.allow("id", "name", "colour", "visible", "language", "formula", "sliders");
        boolean program = series.node().has("language");
        series.field("language")
                .require(!program || series.text("language").equals(ANYDICE), ANYDICE + ", or left out");
        series.field("id")
                .require(series.whole("id") >= 1 && series.whole("id") <= 1_000_000_000, "a whole number from 1");
        return new Series(
                (int) series.whole("id"),
                series.text("name"),
                colour(series),
                series.flag("visible"),
                series.text("formula"),
                sliders(series),
                program ? OptionalInt.of(0) : OptionalInt.empty());
    }

    static String colour(Fields owner) {
        owner.field("colour").require(owner.text("colour").matches("#\\p{XDigit}{6}"), "a colour like #0072b2");
        return owner.text("colour").toLowerCase(Locale.ROOT);
    }

    static List<Slider> sliders(Fields owner) {
        List<Slider> sliders = owner.list("sliders", StudyJson::slider);
        owner.field("sliders")
                .require(
                        sliders.stream().map(Slider::name).distinct().count() == sliders.size(),
                        "sliders with different names");
        return sliders;
    }

    private static void write(Series series, ObjectNode json) {
        json.put("id", series.id())
                .put("name", series.name())
                .put("colour", series.colour())
                .put("visible", series.visible());
        if (series.isProgram()) {
            json.put("language", ANYDICE);
        }
        write(series.sliders(), json.put("formula", series.formula()).putArray("sliders"));
    }

    static void write(List<Slider> sliders, ArrayNode json) {
        for (Slider slider : sliders) {
            json.addObject()
                    .put("name", slider.name())
                    .put("value", slider.value())
                    .put("min", slider.min())
                    .put("max", slider.max())
                    .put("step", slider.step())
                    .put("percent", slider.percent())
                    .put("linked", slider.linked());
        }
    }

    private static Slider slider(Fields slider) {
        slider.allow("name", "value", "min", "max", "step", "percent", "linked");
        return new Slider(
                slider.text("name"),
                slider.number("value"),
                slider.number("min"),
                slider.number("max"),
                slider.number("step"),
                slider.flag("percent"),
                slider.flag("linked"));
    }

    private static Ghost ghost(Fields ghost) {
        ghost.allow("pinned", "series");
        return new Ghost(series(ghost.object("series")), ghost.flag("pinned"));
    }

    /** Format 1 had no session length and no sweep, and format 2 no log scale. */
    private static View view(Fields view, long format) {
        view.allow(
                "question",
                "hit",
                "rolls",
                "sideBySide",
                "atLeast",
                "thresholds",
                "sigmas",
                "logScale",
                "panel",
                "trend",
                "sweep");
        List<Double> thresholds =
                view.list("thresholds", threshold -> threshold.asNumber().doubleValue());
        view.field("thresholds").require(thresholds.size() <= 2, "at most two numbers");
        View common = View.USUAL
                .withQuestion(view.choice("question", Question.class))
                .withHit(Hit.read(view.text("hit")))
                .withSideBySide(view.flag("sideBySide"))
                .withAtLeast(view.flag("atLeast"))
                .withThresholds(thresholds)
                .withSigmas(view.flag("sigmas"))
                .withPanel(view.choice("panel", View.Panel.class))
                .withTrend(view.choice("trend", View.Trend.class));
        if (format == 1) {
            return common;
        }
        Query.checkRolls(view.whole("rolls"));
        Fields sweep = view.object("sweep");
        sweep.allow("slider", "figure", "at");
        return common.withRolls((int) view.whole("rolls"))
                .withLogScale(format >= 3 && view.flag("logScale"))
                .withSwept(sweep.text("slider"))
                .withMeasure(new Measure(
                        sweep.choice("figure", Measure.Kind.class),
                        sweep.number("at").doubleValue()));
    }

    private static void write(View view, ObjectNode json) {
        ArrayNode thresholds = json.put("question", word(view.question()))
                .put("hit", view.hit().written())
                .put("rolls", view.rolls())
                .put("sideBySide", view.sideBySide())
                .put("atLeast", view.atLeast())
                .putArray("thresholds");
        view.thresholds()
                .forEach(threshold ->
                        thresholds.add(BigDecimal.valueOf(threshold).stripTrailingZeros()));
        json.put("sigmas", view.sigmas())
                .put("logScale", view.logScale())
                .put("panel", word(view.panel()))
                .put("trend", word(view.trend()));
        json.putObject("sweep")
                .put("slider", view.swept())
                .put("figure", word(view.measure().kind()))
                .put("at", BigDecimal.valueOf(view.measure().at()).stripTrailingZeros());
    }

    static String word(Enum<?> choice) {
        return choice.name().toLowerCase(Locale.ROOT);
    }
}
