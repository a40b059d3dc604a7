package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

class PlaytestSheetTest extends WindowFixture {
    @Test
    void asksWhichReadingIsMeantAndForgetsTheAnswerWithTheText() {
        interact(() -> window.studies().open(Study.EMPTY.adding(Series.of("", "d4"))));
        give("playtest");
        TextArea pasted = read(() -> lookup("#playtest-text").queryAs(TextArea.class));
        ComboBox<Object> meaning = read(() -> lookup("#playtest-meaning").queryComboBox());
        assertThat(read(meaning.getParent()::isVisible)).isFalse();
        interact(() -> pasted.setText("1,2\n2,2\n3,4\n4,1\n"));
        eventually(() -> assertThat(text("#playtest-verdict")).isEqualTo("Which is meant?"));
        interact(() -> meaning.getSelectionModel().selectLast());
        eventually(() -> assertThat(text("#playtest-reading")).contains("counts of 9 rolls"));
        interact(() -> meaning.getSelectionModel().selectFirst());
        eventually(() -> assertThat(text("#playtest-reading")).contains("log of 4 rolls"));
        interact(() -> pasted.setText("Face,Count\n1,2\n2,5\n"));
        eventually(() -> assertThat(text("#playtest-reading")).contains("counts of 7 rolls"));
        assertThat(read(meaning.getParent()::isVisible)).isFalse();
    }

    @Test
    void readsAPullHistoryByItsColumnAndLoggedHitOrAsWaits() {
        interact(() -> window.studies().open(Study.EMPTY.adding(Series.of("", "pity(10%, 5)"))));
        give("playtest");
        TextArea pasted = read(() -> lookup("#playtest-text").queryAs(TextArea.class));
        ComboBox<Object> column = read(() -> lookup("#playtest-column").queryComboBox());
        interact(() -> pasted.setText("Name,Level,Gold\nAxe,4,3\nHero,4,5\nBow,1,3\n"));
        eventually(() -> assertThat(read(() -> column.getItems().size())).isEqualTo(4));
        interact(() -> {
            column.getSelectionModel().select(2);
            lookup("#playtest-logged-hit").queryTextInputControl().setText(">=4");
        });
        eventually(() -> assertThat(text("#playtest-reading")).contains("\"Level\"", "2 hits and 1 miss"));
        interact(() ->
                lookup("#playtest-form").queryComboBox().getSelectionModel().selectLast());
        eventually(() -> assertThat(text("#playtest-reading")).contains("waits that add up to 9 rolls"));
    }

    @Test
    void aPasteFromTheKeyboardReplacesALogThatIsTooLongToEdit() {
        interact(() -> window.studies().open(Study.EMPTY.adding(Series.of("", "d4"))));
        give("playtest");
        interact(() ->
                Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "1\n3\n2\n4\n".repeat(3000))));
        press("#playtest-paste");
        eventually(() -> assertThat(text("#playtest-reading")).contains("12,000 rolls"));
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, "2\n1\n4\n")));
        shortcut(KeyCode.V);
        eventually(() -> assertThat(text("#playtest-reading")).contains("log of 3 rolls"));
    }
}
