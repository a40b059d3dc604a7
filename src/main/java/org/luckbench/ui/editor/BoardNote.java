package org.luckbench.ui.editor;

import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.layout.StackPane;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.model.StudyModel;

/** A board's note: plain text, until it is opened for writing. */
public final class BoardNote extends StackPane {
    private final Label text = Controls.paragraph("", "muted", "board-note");
    private final GrowingText editor;

    public BoardNote(StudyModel studies) {
        editor = Controls.styled(
                new GrowingText(
                        "notes",
                        "The board's note",
                        "",
                        typed -> studies.type("notes", study -> study.withNotes(typed))),
                "notes");
        studies.studyProperty().map(Study::notes).subscribe(note -> {
            editor.show(note);
            text.setText(note.isBlank() ? "Double-click to add a note" : note);
        });
        text.setId("note-text");
        text.setMaxWidth(Double.MAX_VALUE);
        text.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                write();
            }
        });
        editor.focusedProperty().subscribe(focused -> showEditor(focused || isWindowAway()));
        showEditor(false);
        Controls.withPartsOnceShown(this, text, editor);
        setAlignment(Pos.TOP_LEFT);
    }

    /** Turning to another program is not the end of writing. */
    private boolean isWindowAway() {
        return getScene() != null && !getScene().getWindow().isFocused();
    }

    public void write() {
        showEditor(true);
        editor.applyCss();
        editor.requestFocus();
        editor.end();
    }

    private void showEditor(boolean shown) {
        Controls.show(editor, shown);
        Controls.show(text, !shown);
    }
}
