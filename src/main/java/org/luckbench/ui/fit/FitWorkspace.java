package org.luckbench.ui.fit;

import javafx.beans.property.BooleanProperty;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.HeadlineField;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.controls.SidePanes;
import org.luckbench.ui.editor.BoardNote;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.FitModel;
import org.luckbench.ui.model.StudyModel;

/** Curve fit: the table on the left, its charts in the middle, its laws on the right. */
public final class FitWorkspace extends SplitPane {
    private final HeadlineField headline;
    private final BoardNote note;

    public FitWorkspace(
            StudyModel studies,
            FitModel model,
            TableImport importing,
            Sheets sheets,
            Notices notices,
            FilePicker files,
            BooleanProperty filled) {
        DataGrid grid = new DataGrid(model, importing, sheets, notices);
        note = new BoardNote(studies);
        grid.getChildren().add(note);
        headline = new HeadlineField(studies, model.headline());
        LawList laws = new LawList(model, notices);
        FitBars bars = new FitBars(model, notices);
        FitPanels panels = new FitPanels(model, notices, files);
        BorderPane middle = new BorderPane(
                panels,
                new VBox(Controls.styled(new VBox(headline), "fit-top"), bars.above()),
                null,
                bars.below(),
                null);
        middle.setMinWidth(400);
        getItems().addAll(grid, middle, laws);
        setResizableWithParent(grid, false);
        setResizableWithParent(laws, false);
        setDividerPositions(0.23, 0.765);
        SidePanes.foldWhile(filled, this, middle, grid, laws);
    }

    public void writeHeadline() {
        headline.write();
    }

    public void writeNote() {
        note.write();
    }
}
