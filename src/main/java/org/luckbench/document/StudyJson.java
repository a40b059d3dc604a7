package org.luckbench.document;

import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.source.Mistake;
import tools.jackson.core.JacksonException;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.json.JsonMapper;

/** A study as JSON text. Field names are spelled out here, so that renaming code cannot change the format. */
final class StudyJson {
    static final int FORMAT = 1;

    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.USE_BIG_DECIMAL_FOR_FLOATS)
            .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
            .build();

    private StudyJson() {}

    static Study read(String text) {
        Fields root;
        try {
            root = new Fields(MAPPER.readTree(text), "");
        } catch (JacksonException notJson) {
            TokenStreamLocation place = notJson.getLocation();
            throw new Mistake(
                    "It is damaged or cut short" + (place == null ? "" : " near line " + place.getLineNr()) + ".");
        }
        if (root.whole("format") != FORMAT) {
            throw new Mistake("It was saved by a newer version of Luckbench. Update Luckbench to open it.");
        }
        return new Study(
                root.text("title"),
                root.text("notes"),
                root.list("series", StudyJson::series),
                root.list("ghosts", ghost -> new Ghost(series(ghost.object("series")), ghost.flag("pinned"))),
                view(root.object("view")),
                root.whole("seed"));
    }

    private static Series series(Fields series) {
        return new Series(
                (int) series.whole("id"),
                series.text("name"),
                series.text("colour"),
                series.flag("visible"),
                series.text("formula"),
                series.list(
                        "sliders",
                        slider -> new Slider(
                                slider.text("name"),
                                slider.number("value"),
                                slider.number("min"),
                                slider.number("max"),
                                slider.number("step"),
                                slider.flag("percent"),
                                slider.flag("linked"))));
    }

    private static View view(Fields view) {
        return new View(
                view.choice("question", Question.class),
                Hit.read(view.text("hit")),
                view.flag("sideBySide"),
                view.flag("atLeast"),
                view.list("thresholds", threshold -> threshold.asNumber().doubleValue()),
                view.flag("sigmas"),
                view.choice("panel", View.Panel.class),
                view.choice("trend", View.Trend.class));
    }
}
