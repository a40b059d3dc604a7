package org.luckbench.ui.editor;

import atlantafx.base.controls.ProgressSliderSkin;
import atlantafx.base.theme.Styles;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import org.luckbench.document.Slider;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.model.StudyModel;

/** A slider's label and value above its track. Tab stops at the track alone: Enter leads to the value, and Space to the settings. */
final class SliderRow extends VBox {
    private static final Set<KeyCode> MOVING_KEYS =
            EnumSet.of(KeyCode.LEFT, KeyCode.RIGHT, KeyCode.KP_LEFT, KeyCode.KP_RIGHT, KeyCode.HOME, KeyCode.END);

    private static final double CLEAR_OF_THE_CARD = 14;

    private final StudyModel studies;
    private final int id;
    private final Consumer<Slider> solve;
    private final javafx.scene.control.Slider track = new javafx.scene.control.Slider();
    private final Button label;
    private final EntryField value;
    private final FontIcon linkMark = new FontIcon(Feather.LINK);
    private Optional<SliderSettings> settings = Optional.empty();
    private Slider slider;
    private boolean showing;
    private boolean keyed;
    private boolean spaced;

    SliderRow(StudyModel studies, int id, Slider first, Consumer<Slider> solve) {
        this.studies = studies;
        this.id = id;
        this.solve = solve;
        slider = first;
        String key = id + "-" + first.name();
        label = Controls.styled(Controls.button("range-" + key, "", this::openSettings), Styles.FLAT, "slider-label");
        label.setMinWidth(0);
        label.setContentDisplay(ContentDisplay.RIGHT);
        label.setFocusTraversable(false);
        value = new EntryField(
                "value-" + key,
                "Type a value (Enter on the slider)",
                48,
                typed -> studies.move(id, slider.withValue(slider.read(typed))));
        value.getStyleClass().add("slider-value");
        value.setFocusTraversable(false);
        Label problem = Controls.paragraph("", "problem");
        value.problemProperty().subscribe(text -> Controls.say(problem, text));
        getChildren()
                .addAll(
                        Controls.styled(Controls.row(label, Controls.spacer(), value), "tight"),
                        track(key),
                        new Steady(problem));
        getStyleClass().add("slider-row");
        addEventHandler(KeyEvent.KEY_PRESSED, this::obey);
        value.addEventHandler(
                ActionEvent.ACTION,
                _ -> Platform.runLater(() -> {
                    if (value.isFocused() && !value.isEdited()) {
                        track.requestFocus();
                    }
                }));
        sceneProperty().addListener((_, _, _) -> settings.ifPresent(SliderSettings::hide));
    }

    private void obey(KeyEvent key) {
        if (track.equals(key.getTarget()) && key.getCode() == KeyCode.ENTER) {
            value.requestFocus();
            value.selectAll();
            key.consume();
        }
    }

    private javafx.scene.control.Slider track(String key) {
        track.setId("slider-" + key);
        track.getStyleClass().add(Styles.SMALL);
        track.setSkin(new ProgressSliderSkin(track));
        track.setPrefWidth(40);
        track.addEventFilter(MouseEvent.MOUSE_PRESSED, _ -> {
            keyed = false;
            studies.beginDrag(false);
            Controls.onRelease(track, studies::endDrag);
        });
        track.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            spaced = press.getCode() == KeyCode.SPACE;
            if (MOVING_KEYS.contains(press.getCode())) {
                studies.beginDrag(keyed);
                keyed = true;
            }
        });
        track.addEventHandler(KeyEvent.KEY_RELEASED, _ -> {
            if (!track.isPressed()) {
                studies.endDrag();
            }
            // At the press, the space would still be typed into the first of the settings.
            if (spaced) {
                spaced = false;
                openSettings();
            }
        });
        track.focusedProperty().addListener((_, _, focused) -> {
            keyed = false;
            if (!focused && !track.isPressed() && !isAnotherBeingDragged()) {
                studies.endDrag();
            }
        });
        track.valueProperty().addListener((_, _, position) -> {
            if (!showing) {
                studies.move(id, slider.draggedTo(position.doubleValue()));
            }
        });
        return track;
    }

    /** Pressing another slider begins its drag before this one loses the focus. */
    private boolean isAnotherBeingDragged() {
        return getScene() != null
                && getScene().getFocusOwner() instanceof javafx.scene.control.Slider other
                && !other.equals(track);
    }

    private void openSettings() {
        SliderSettings open = settings.orElseGet(() -> new SliderSettings(studies, id, slider, solve));
        settings = Optional.of(open);
        open.display(slider);
        if (!open.isShowing()) {
            open.show(this, -CLEAR_OF_THE_CARD);
        }
    }

    void show(Slider now) {
        slider = now;
        showing = true;
        Controls.place(track, now);
        showing = false;
        track.setAccessibleText(now.label() + " " + now.valueInWords());
        track.setAccessibleHelp(now.wording().help());
        value.display(now.valueInWords());
        value.setMinWidth(Math.clamp(16 + 8 * now.valueInWords().length(), 48, 140));
        label.setText(now.label());
        label.setGraphic(now.linked() && studies.canLink(id, now.name()) ? linkMark : null);
        Controls.describe(
                label,
                ((now.wording().help().isBlank() ? now.label() : now.wording().help())
                        + "\nClick, or press Space on the slider, for its range, link and Tune."));
        settings.ifPresent(open -> open.display(now));
    }
}
