package org.luckbench.ui.editor;

import java.util.ArrayList;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Rectangle;
import org.luckbench.ui.controls.Controls;

/**
 * A part of a card where hints come and go. From a press on a slider until the pointer turns to something else, those above
 * that slider keep their height and those below do not shrink, so that it stays under the pointer.
 */
final class Steady extends VBox {
    Steady(Node... parts) {
        Controls.withPartsOnceShown(this, parts);
        getStyleClass().add("steady");
    }

    static void keepIn(Node list, ObservableValue<Boolean> dragging) {
        List<Steady> held = new ArrayList<>();
        Runnable release = () -> {
            held.forEach(Steady::release);
            held.clear();
        };
        list.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (isOnASlider(press)) {
                release.run();
                for (Node node : list.lookupAll(".steady")) {
                    if (node instanceof Steady part) {
                        part.hold(part.localToScene(0, 0).getY() < press.getSceneY());
                        held.add(part);
                    }
                }
            }
        });
        list.addEventFilter(MouseEvent.MOUSE_CLICKED, click -> {
            if (!isOnASlider(click) && click.isStillSincePress()) {
                release.run();
            }
        });
        list.addEventFilter(KeyEvent.KEY_PRESSED, _ -> release.run());
        // A drag may stray outside the list.
        Runnable releaseIfLeft = () -> {
            if (!list.isHover() && !dragging.getValue()) {
                release.run();
            }
        };
        list.hoverProperty().addListener((_, _, _) -> releaseIfLeft.run());
        dragging.addListener((_, _, _) -> releaseIfLeft.run());
    }

    private static boolean isOnASlider(Event event) {
        Node node = event.getTarget() instanceof Node target ? target : null;
        while (node != null && !(node instanceof SliderRow)) {
            node = node.getParent();
        }
        return node != null;
    }

    private void hold(boolean above) {
        setMinHeight(getHeight());
        if (above) {
            setPrefHeight(getHeight());
            setMaxHeight(getHeight());
            setClip(new Rectangle(getWidth(), getHeight()));
        }
    }

    private void release() {
        setMinHeight(USE_COMPUTED_SIZE);
        setPrefHeight(USE_COMPUTED_SIZE);
        setMaxHeight(USE_COMPUTED_SIZE);
        setClip(null);
    }
}
