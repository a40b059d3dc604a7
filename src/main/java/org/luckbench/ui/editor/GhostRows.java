package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.document.Ghost;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.StudyModel;

/** A row for each ghost of a series, which names the sliders that stood elsewhere. */
final class GhostRows extends VBox {
    private record Row(Ghost ghost, String words) {}

    private final StudyModel studies;
    private List<Row> shown = List.of();

    GhostRows(StudyModel studies) {
        this.studies = studies;
        Controls.show(this, false);
    }

    void show(Series series) {
        List<Row> rows = studies.study().ghosts().stream()
                .filter(ghost -> ghost.was().id() == series.id())
                .map(ghost -> new Row(ghost, difference(ghost.was(), series)))
                .toList();
        if (!rows.equals(shown)) {
            shown = rows;
            getChildren().setAll(rows.stream().map(this::row).toList());
            Controls.show(this, !rows.isEmpty());
        }
    }

    private static String difference(Series was, Series now) {
        List<Slider> moved = was.slidersUnlike(now);
        if (moved.isEmpty() && !was.formula().equals(now.formula())) {
            return "earlier version";
        }
        return (moved.isEmpty() ? was : was.withSliders(moved)).settingsInWords();
    }

    private HBox row(Row row) {
        Ghost ghost = row.ghost();
        int id = ghost.was().id();
        Label words = Controls.styled(
                new Label((ghost.pinned() ? "Pinned: " : "Before: ") + row.words()), "muted", "small-print");
        Controls.described(
                words,
                "ghost-" + id,
                ghost.was().sliders().stream()
                        .map(slider ->
                                (slider.inWords() + ". " + slider.wording().help()).strip())
                        .collect(Collectors.joining("\n")));
        words.setWrapText(true);
        words.setMinHeight(USE_PREF_SIZE);
        Button pin = Controls.styled(
                Controls.described(
                        Controls.button("", "Pin", () -> studies.pin(ghost)),
                        "pin-" + id,
                        "Keep this dashed curve on the charts"),
                Styles.FLAT,
                Styles.SMALL,
                Styles.ACCENT);
        Controls.show(pin, !ghost.pinned());
        Button dismiss = Controls.icon(
                "dismiss-" + id, "Take this dashed curve off the charts", Feather.X, () -> studies.dismiss(ghost));
        return Controls.styled(
                Controls.row(Controls.styled(new Region(), "ghost-mark"), words, Controls.spacer(), pin, dismiss),
                "tight");
    }
}
