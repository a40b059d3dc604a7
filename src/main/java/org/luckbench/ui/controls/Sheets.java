package org.luckbench.ui.controls;

import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays one sheet at a time over the window, which takes no input until Escape or the sheet itself closes it. */
public final class Sheets extends StackPane {
    private final Node behind;
    private final Dismissal dismissal = new Dismissal(this, this::close);

    public Sheets(Node behind) {
        this.behind = behind;
        getStyleClass().add("sheets");
        setVisible(false);
        setOnMouseClicked(click -> {
            if (equals(click.getTarget())) {
                close();
            }
        });
    }

    public void open(String title, Node content, Node focus) {
        VBox sheet = Controls.styled(new VBox(dismissal.titleBar("sheet", title), content), "sheet");
        sheet.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        sheet.setMinSize(0, 0);
        getChildren().setAll(sheet);
        setVisible(true);
        behind.setDisable(true);
        sheet.applyCss();
        focus.requestFocus();
    }

    public void close() {
        setVisible(false);
        getChildren().clear();
        behind.setDisable(false);
        dismissal.returnFocus();
    }
}
