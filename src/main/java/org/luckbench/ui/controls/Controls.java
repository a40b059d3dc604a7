package org.luckbench.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.control.Tooltip;
import javafx.scene.input.Clipboard;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls, built alike everywhere: each has a name for screen readers, and icons have tooltips. */
public final class Controls {
    private Controls() {}

    public static <T extends Node> T styled(T node, String... classes) {
        node.getStyleClass().addAll(classes);
        return node;
    }

    public static <T extends Control> T described(T control, String id, String description) {
        control.setId(id);
        describe(control, description);
        return control;
    }

    public static void describe(Control control, String description) {
        control.setAccessibleText(description);
        // A tooltip is a whole window, so it is made only when the pointer first comes.
        if (control.getTooltip() != null) {
            control.getTooltip().setText(description);
        }
        control.setOnMouseEntered(_ -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(description));
            }
        });
    }

    public static Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnAction(_ -> action.run());
        return button;
    }

    public static Button button(String id, String text, Ikon icon, Runnable action) {
        Button button = button(id, text, action);
        button.setGraphic(new FontIcon(icon));
        return button;
    }

    public static Button icon(String id, String description, Ikon icon, Runnable action) {
        return styled(
                described(button(id, "", icon, action), id, description), Styles.BUTTON_ICON, Styles.FLAT, "tool");
    }

    public static MenuItem item(String id, String text, Runnable action) {
        MenuItem item = new MenuItem(text);
        item.setId(id);
        item.setMnemonicParsing(false);
        item.setOnAction(_ -> action.run());
        return item;
    }

    public static Label label(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setMinWidth(Region.USE_PREF_SIZE);
        return label;
    }

    public static Label paragraph(String text, String... classes) {
        Label label = styled(new Label(text), classes);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    public static HBox row(Node... children) {
        HBox row = styled(new HBox(children), "row");
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    public static <T extends Region> T growing(T region) {
        HBox.setHgrow(region, Priority.ALWAYS);
        VBox.setVgrow(region, Priority.ALWAYS);
        return region;
    }

    public static Region spacer() {
        return growing(new Region());
    }

    public static String clipboard() {
        return Objects.requireNonNullElse(Clipboard.getSystemClipboard().getString(), "");
    }

    /** A label that takes no room while it has nothing to say. */
    public static void say(Label label, String text) {
        label.setText(text);
        show(label, !text.isEmpty());
    }

    public static CheckBox check(
            String id, String text, String description, ObservableValue<Boolean> current, Consumer<Boolean> chosen) {
        CheckBox box = described(new CheckBox(text), id, description);
        box.setMinWidth(Region.USE_PREF_SIZE);
        current.subscribe(box::setSelected);
        box.setOnAction(_ -> chosen.accept(box.isSelected()));
        return box;
    }

    /** The click that brings the focus selects all, so that typing replaces the value and does not join it. */
    public static void selectingOnFirstClick(TextField field) {
        boolean[] first = {false};
        field.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> first[0] = !field.isFocused());
        field.addEventHandler(MouseEvent.MOUSE_CLICKED, click -> {
            if (first[0] && click.isStillSincePress()) {
                field.selectAll();
            }
        });
    }

    /** Hidden nodes take no room. */
    public static void show(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Each part joins the box when it is first shown, since JavaFX styles even what is hidden, which slows the start. */
    public static <T extends Pane> T withPartsOnceShown(T box, Node... parts) {
        Runnable join = () -> {
            int place = 0;
            for (Node part : parts) {
                if (part.getParent() == null && part.isVisible() && box.getScene() != null) {
                    box.getChildren().add(place, part);
                }
                place += part.getParent() == null ? 0 : 1;
            }
        };
        box.sceneProperty().subscribe(join);
        Stream.of(parts).forEach(part -> part.visibleProperty().subscribe(join));
        return box;
    }

    /** The style that gives a node, and all inside it, {@code -series} as a colour. */
    public static String seriesColour(String hex) {
        return "-series: " + hex + ";";
    }

    /** Once, when the button that is down is let go, even if the node has moved away or gone by then. */
    public static void onRelease(Node pressed, Runnable action) {
        Scene scene = pressed.getScene();
        scene.addEventFilter(MouseEvent.MOUSE_RELEASED, new EventHandler<>() {
            @Override
            public void handle(MouseEvent release) {
                scene.removeEventFilter(MouseEvent.MOUSE_RELEASED, this);
                action.run();
            }
        });
    }

    /** Gives the track a slider's range, step and value. */
    public static void place(javafx.scene.control.Slider track, org.luckbench.document.Slider slider) {
        track.setMin(slider.min().doubleValue());
        track.setMax(slider.max().doubleValue());
        track.setValue(slider.value().doubleValue());
        track.setBlockIncrement(slider.step().doubleValue());
    }
}
