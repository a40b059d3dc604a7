package org.luckbench.ui.odds;

import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.geometry.Pos;
import javafx.scene.layout.VBox;
import org.luckbench.document.Setting;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.StudyModel;

/** Asks what the board's results are, for the title of the axis. */
record ResultNameSheet(StudyModel studies, Sheets sheets) {
    void open() {
        EntryField name = new EntryField(
                "result-name",
                "What the results are",
                320,
                typed -> studies.editView(view -> view.with(Setting.RESULT_NAME, typed.strip())));
        name.setAlignment(Pos.CENTER_LEFT);
        name.setPromptText("Damage (HP)");
        name.display(studies.study().view().get(Setting.RESULT_NAME));
        name.addEventHandler(ActionEvent.ACTION, _ -> Platform.runLater(sheets::close));
        sheets.open(
                "Title the axis",
                new VBox(8, Controls.paragraph("What comes up, with its unit.", "muted"), name),
                name);
    }
}
