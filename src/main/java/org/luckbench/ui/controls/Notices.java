package org.luckbench.ui.controls;

import atlantafx.base.theme.Styles;
import java.util.Map;
import javafx.animation.PauseTransition;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Messages that float over the bottom of the window: good news fades, a warning stays until it is closed. */
public final class Notices extends HBox {
    private final Label text = Controls.paragraph("");
    private final Button answer = Controls.button("notice-reply", "", () -> {});
    private final PauseTransition fading = new PauseTransition(javafx.util.Duration.seconds(4));

    public Notices() {
        text.setId("notice");
        getChildren()
                .addAll(
                        text,
                        answer,
                        Controls.icon("close-notice", "Close this message", Feather.X, () -> setVisible(false)));
        getStyleClass().addAll("row", "notice");
        setAlignment(Pos.CENTER_LEFT);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        text.setMaxWidth(640);
        StackPane.setAlignment(this, Pos.BOTTOM_CENTER);
        StackPane.setMargin(this, new Insets(56));
        setVisible(false);
        fading.setOnFinished(_ -> setVisible(false));
    }

    public void tell(String news) {
        show(news, false);
        fading.playFromStart();
    }

    /** News with one thing to do about it. It stays until that is done, or other news comes. */
    public void offer(String news, String reply, Runnable action) {
        fading.stop();
        show(news, false);
        answer.setText(reply);
        answer.setOnAction(_ -> {
            setVisible(false);
            action.run();
        });
        Controls.show(answer, true);
    }

    /** Takes this news back, if it is still shown. */
    public void withdraw(String news) {
        if (text.getText().equals(news)) {
            setVisible(false);
        }
    }

    /** For when what was tried has worked after all. */
    public void withdrawWarning() {
        if (getPseudoClassStates().contains(Styles.STATE_DANGER)) {
            setVisible(false);
        }
    }

    public void warn(Mistake mistake) {
        fading.stop();
        show(mistake.getMessage(), true);
    }

    /** Shows the mistake, if the action makes one. */
    public void guard(Runnable action) {
        withdrawWarning();
        try {
            action.run();
        } catch (Mistake mistake) {
            warn(mistake);
        }
    }

    public void copy(String text, String news) {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text));
        tell(news);
    }

    /** For when another study is opened. */
    public void clear() {
        setVisible(false);
    }

    private void show(String message, boolean warning) {
        text.setText(message);
        Controls.show(answer, false);
        pseudoClassStateChanged(Styles.STATE_DANGER, warning);
        setVisible(true);
    }

    /** The text is encoded when another program pastes it, and a lack of memory just then would end this one. */
    public static String copyable(String text) {
        Limit.COPIED.check(text.length());
        return text;
    }
}
