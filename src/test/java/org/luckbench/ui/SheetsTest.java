package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import org.fxmisc.richtext.CodeArea;
import org.junit.jupiter.api.Test;

/** The sheets and keys that no other test opens. */
class SheetsTest extends WindowFixture {
    @Test
    void gameCodeFollowsTheChosenLanguageAndIsSaved() {
        choose("#more-2", "code-2");
        press("#lua");
        eventually(() -> assertThat(lookup("#game-code").queryTextInputControl().getText())
                .contains("local function"));
        picked = Optional.of("dice.lua");
        press("#save-code");
        eventually(() -> assertThat(folder.resolve("dice.lua")).content().contains("local function"));
    }

    @Test
    void aProgramIsEditedInItsSheet() {
        replaceText("#formula-1", "output 2d6");
        press("#enlarge-1");
        replaceText("#program-text", "output d4 output d8");
        eventually(() -> assertThat(text("#program-status")).startsWith("2 outputs"));
        keys(KeyCode.ESCAPE);
        eventually(() -> assertThat(lookup("#formula-1").queryAs(CodeArea.class).getText())
                .isEqualTo("output d4 output d8"));
    }

    @Test
    void theManualListsEveryCommandUnderItsKeys() throws IOException {
        List<String> lines = read(() -> window.commands().stream()
                .filter(command -> !command.keys().isEmpty())
                .map(command -> command.keys().stream()
                        .map(keys -> keys.getName().replace("Shortcut", "Ctrl"))
                        .collect(Collectors.joining(" or ", "| ", " | " + command.name() + " |")))
                .toList());
        assertThat(Files.readAllLines(Path.of("docs/window.md"))).containsAll(lines);
        assertThat(lines).hasSizeGreaterThan(10);
    }

    @Test
    void aClickBesideASheetClosesItOnlyUntilItIsUsed() {
        Runnable clickBeside = () -> mouse(".sheets", MouseEvent.MOUSE_CLICKED, Point2D.ZERO, 1);
        choose("#more-2", "code-2");
        eventually(() -> assertThat(lookup(".sheet").queryAll()).hasSize(1));
        clickBeside.run();
        assertThat(lookup(".sheet").queryAll()).isEmpty();
        choose("#more-2", "code-2");
        focus("#game-code");
        keys(KeyCode.DOWN);
        clickBeside.run();
        assertThat(lookup(".sheet").queryAll()).hasSize(1);
    }
}
