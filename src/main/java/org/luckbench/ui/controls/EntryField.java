package org.luckbench.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.beans.property.ReadOnlyStringProperty;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** A field whose text takes effect on Enter or on leaving it. Text that is refused stays, marked, with the reason. */
public final class EntryField extends TextField {
    private final ReadOnlyStringWrapper problem = new ReadOnlyStringWrapper("");
    private final Consumer<String> accept;
    private String shown = "";
    private String atRest = "";
    private String forTyping = "";

    /** {@code accept} throws a {@link Mistake} to refuse. */
    public EntryField(String id, String description, double width, Consumer<String> accept) {
        this.accept = accept;
        Controls.described(this, id, description);
        getStyleClass().add("entry");
        setPrefWidth(width);
        setMinWidth(width);
        setOnAction(_ -> commit());
        Controls.selectingOnFirstClick(this);
        focusedProperty().addListener((_, _, focused) -> {
            if (!focused) {
                commit();
            }
            if (!isEdited()) {
                display(atRest, forTyping);
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ESCAPE && isEdited()) {
                revert();
                key.consume();
            }
        });
        problem.subscribe(text -> {
            pseudoClassStateChanged(Styles.STATE_DANGER, !text.isEmpty());
            Controls.describe(this, text.isEmpty() ? description : text);
        });
    }

    /** Does not disturb typing unless the value really changed. */
    public void display(String text) {
        display(text, text);
    }

    /** With commas between the thousands, except while it has the focus: typed back, 1,234 could be two numbers. */
    public void displayNumber(String plain) {
        display(Numerals.grouped(plain), plain);
    }

    public void display(String newAtRest, String newForTyping) {
        atRest = newAtRest;
        forTyping = newForTyping;
        String text = isFocused() ? forTyping : atRest;
        if (!text.equals(shown)) {
            shown = text;
            revert();
        }
    }

    /** Empty while the text is fine. */
    public ReadOnlyStringProperty problemProperty() {
        return problem.getReadOnlyProperty();
    }

    public void revert() {
        setText(shown);
        problem.set("");
    }

    /** For text that was let through, and found wrong in the background. */
    public void refuse(String typed, Mistake why) {
        setText(typed);
        end();
        problem.set(why.getMessage());
    }

    public boolean isEdited() {
        return !getText().equals(shown);
    }

    public void commit() {
        try {
            if (isEdited()) {
                accept.accept(getText());
            }
            revert();
        } catch (Mistake mistake) {
            problem.set(mistake.getMessage());
        }
    }

    /** Keeps the label saying what is wrong with any of the fields. */
    public static void reportIn(Label problems, List<EntryField> fields) {
        fields.forEach(field -> field.problemProperty()
                .subscribe(_ -> Controls.say(
                        problems,
                        fields.stream()
                                .map(one -> one.problemProperty().get())
                                .filter(text -> !text.isEmpty())
                                .distinct()
                                .collect(Collectors.joining("\n")))));
    }
}
