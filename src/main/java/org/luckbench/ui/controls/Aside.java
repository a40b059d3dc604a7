package org.luckbench.ui.controls;

import javafx.scene.Node;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A column beside the work, for things to look up. Unlike a sheet, it blocks nothing. */
public final class Aside extends VBox {
    private static final double WIDTH = 380;

    private final Dismissal dismissal = new Dismissal(this, this::close);

    public Aside() {
        getStyleClass().add("aside");
        setPrefWidth(WIDTH);
        setMinSize(WIDTH, 0);
        Controls.show(this, false);
    }

    public void open(String title, Region content, Node focus) {
        getChildren().setAll(dismissal.titleBar("aside", title), Controls.growing(content));
        Controls.show(this, true);
        applyCss();
        focus.requestFocus();
    }

    public void close() {
        Controls.show(this, false);
        getChildren().clear();
        dismissal.returnFocus();
    }
}
