package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.event.EventHandler;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.input.InputEvent;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.formula.Draft;
import org.luckbench.formula.Reference;
import org.luckbench.formula.Token;
import org.luckbench.ui.controls.Controls;

/** One line beneath a formula that is being edited: how the call around the caret is used, or else what the keys do. */
final class CaretHint extends HBox {
    static final KeyCombination MAKE_SLIDER = new KeyCodeCombination(KeyCode.L, KeyCombination.SHORTCUT_DOWN);
    private final HBox words = Controls.growing(new HBox());
    private final Button slider;

    CaretHint(int id, CodeArea area, Runnable makeSlider, Runnable widen) {
        words.setId("usage-" + id);
        words.setMinWidth(0);
        words.setAlignment(Pos.CENTER_LEFT);
        slider = Controls.icon(
                "caret-slider-" + id,
                "Turn the number at the caret into a slider (" + MAKE_SLIDER.getDisplayText() + ")",
                Feather.SLIDERS,
                makeSlider);
        slider.setFocusTraversable(false);
        Button wide = Controls.icon("widen-" + id, "Widen the editor, or narrow it again", Feather.MAXIMIZE_2, widen);
        wide.setFocusTraversable(false);
        getChildren().addAll(words, slider, wide);
        getStyleClass().add("caret-hint");
        setAlignment(Pos.CENTER_LEFT);
        Controls.show(this, false);
        area.focusedProperty().addListener((_, _, focused) -> {
            if (focused) {
                Controls.show(this, true);
            }
        });
        // Going at once would move whatever was pressed from under the pointer.
        EventHandler<InputEvent> leave = event -> {
            if (isVisible()
                    && (event.getEventType().equals(MouseEvent.MOUSE_RELEASED)
                            || (event.getEventType().equals(KeyEvent.KEY_RELEASED)
                                    && !getScene().getRoot().isPressed()))) {
                Platform.runLater(() -> Controls.show(this, area.isFocused()));
            }
        };
        sceneProperty().addListener((_, before, now) -> {
            if (before != null) {
                before.removeEventFilter(InputEvent.ANY, leave);
            }
            if (now != null) {
                now.addEventFilter(InputEvent.ANY, leave);
            }
        });
    }

    void show(Draft draft, int caret) {
        Optional<Token> number = draft.numberAt(caret);
        Controls.show(slider, number.isPresent());
        words.getChildren()
                .setAll(draft.argumentAt(caret)
                        .map(CaretHint::usage)
                        .orElseGet(() -> List.of(Controls.styled(
                                new Label(number.map(one -> MAKE_SLIDER.getDisplayText() + " turns " + one.text()
                                                + " into a slider")
                                        .orElse("Ctrl+Space completes, F1 explains")),
                                "muted"))));
    }

    private static List<Label> usage(Draft.Argument argument) {
        Reference.Entry function = argument.function();
        String current = function.parameters().get(argument.parameter());
        int start = function.name().length()
                + 1
                + function.parameters().stream()
                        .limit(argument.parameter())
                        .mapToInt(one -> one.length() + 2)
                        .sum();
        List<Label> parts = List.of(
                Controls.styled(new Label(function.usage().substring(0, start)), "muted"),
                Controls.label(current, Styles.TEXT_BOLD),
                Controls.styled(new Label(function.usage().substring(start + current.length())), "muted"));
        parts.forEach(part -> part.setTooltip(new Tooltip(function.help())));
        return parts;
    }
}
