package org.luckbench.ui.controls;

import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Closes a panel by Escape or by its cross, and gives the focus back to what had it. */
final class Dismissal {
    private final Node panel;
    private final Runnable close;
    private @Nullable Node focusedBefore;

    Dismissal(Node panel, Runnable close) {
        this.panel = panel;
        this.close = close;
        panel.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE) {
                close.run();
            }
        });
    }

    /** For a panel that is about to open. {@code kind} names the parts for their styles. */
    Node titleBar(String kind, String title) {
        if (!panel.isVisible()) {
            focusedBefore = panel.getScene().getFocusOwner();
        }
        return Controls.row(
                Controls.label(title, kind + "-title"),
                Controls.spacer(),
                Controls.icon("close-" + kind, "Close (Esc)", Feather.X, close));
    }

    void returnFocus() {
        if (focusedBefore != null) {
            focusedBefore.requestFocus();
        }
    }
}
