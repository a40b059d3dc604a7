package org.luckbench.ui.controls;

import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Lays one sheet at a time over the window, which takes no input until Escape or the sheet itself closes it. */
public final class Sheets extends StackPane {
    private final Node behind;
    private final Dismissal dismissal = new Dismissal(this, this::close);

    private boolean mayHoldWork;

    public Sheets(Node behind) {
        this.behind = behind;
        getStyleClass().add("sheets");
        setVisible(false);
        setOnMouseClicked(click -> {
            if (equals(click.getTarget()) && !mayHoldWork) {
                close();
            }
        });
    }

    /** Once the user has clicked or typed in it, a stray click beside it no longer closes it. */
    public void open(String title, Node content, Node focus) {
        openInPassing(title, content, focus);
        Stream.of(KeyEvent.KEY_PRESSED, MouseEvent.MOUSE_PRESSED)
                .forEach(use -> content.addEventFilter(use, _ -> mayHoldWork = true));
    }

    /** For a sheet that holds nothing to lose. */
    public void openInPassing(String title, Node content, Node focus) {
        mayHoldWork = false;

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
