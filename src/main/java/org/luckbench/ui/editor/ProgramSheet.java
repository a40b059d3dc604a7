package org.luckbench.ui.editor;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.luckbench.compute.Printout;
import org.luckbench.document.Series;
import org.luckbench.source.Mistake;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.StudyModel;

/** Room to edit a long program. Edits go straight into the study. */
final class ProgramSheet extends VBox {
    private static final double WIDEST = 900;
    private static final double MARGINS = 280;
    private static final KeyCombination UNDO = KeyCombination.valueOf("Shortcut+Z");
    private static final List<KeyCombination> REDO =
            List.of(KeyCombination.valueOf("Shortcut+Shift+Z"), KeyCombination.valueOf("Shortcut+Y"));

    /** No series has this id, so the sheet's controls stand apart from the card's. */
    private static final int OWN_ID = -1;

    private final StudyModel studies;
    private final int id;
    private final CodeField field;
    private final MistakeBox mistakes;
    private final Label status = Controls.paragraph("", "muted");

    ProgramSheet(StudyModel studies, int id) {
        this.studies = studies;
        this.id = id;
        field = new CodeField(
                "program-text",
                "AnyDice program",
                "such as output 3d6",
                MARGINS,
                Reading::ofProgram,
                text -> studies.setFormula(id, text));
        mistakes = new MistakeBox(OWN_ID, field.area());
        status.setId("program-status");
        field.setMaxHeight(Double.MAX_VALUE);
        getChildren().addAll(Controls.growing(field), mistakes, status);
        setSpacing(8);
    }

    void openIn(Sheets sheets) {
        double height = Math.max(120, sheets.getScene().getHeight() - MARGINS);
        field.setHeights(height, height);
        setPrefSize(Math.min(WIDEST, sheets.getScene().getWidth() - 120), height + 110);
        Subscription following = studies.studyProperty()
                .subscribe(study -> study.find(id)
                        .filter(Series::isProgram)
                        .ifPresentOrElse(series -> field.showInPlace(series.formula()), sheets::close));
        sceneProperty().addListener((_, _, scene) -> {
            if (scene == null) {
                following.unsubscribe();
            }
        });
        // The window's undo is switched off behind a sheet. Keys match exactly, as AltGr+Z is Ctrl+Alt+Z and types a
        // letter.
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (UNDO.match(key)) {
                key.consume();
                studies.undo();
            } else if (REDO.stream().anyMatch(keys -> keys.match(key))) {
                key.consume();
                studies.redo();
            }
        });
        sheets.open(studies.study().find(id).map(Series::label).orElse(""), this, field.area());
    }

    void show(Printout printout) {
        Optional<Mistake> mistake = printout.mistake();
        field.mark(mistake);
        mistakes.show(mistake, fixed -> studies.rewrite(id, fixed, List.of()));
        int count = printout.outputs().size();
        Controls.say(
                status,
                mistake.isPresent() || !printout.series().visible()
                        ? ""
                        : count + (count == 1 ? " output is" : " outputs are") + " charted."
                                + printout.warnings().stream()
                                        .map(warning -> "\n" + warning)
                                        .collect(Collectors.joining()));
    }
}
