package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.MenuButton;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.luckbench.document.Binder;
import org.luckbench.document.Price;
import org.luckbench.document.Setting;
import org.luckbench.document.StudyFile;

class BoardsTest extends WindowFixture {
    private List<String> names() {
        return window.studies().binder().boards().stream().map(Binder::nameOf).toList();
    }

    @Test
    void eachBoardHasItsOwnChartsAndUndoReturnsToTheOneThatChanged() {
        shortcut(KeyCode.B);
        replaceText("#formula-1", "d4");
        eventually(() -> assertThat(charted("#histogram", "d4 computed", 2)).isEqualTo(0.25));
        press("#board-1");
        eventually(() -> {
            assertThat(charted("#histogram", "3d6 computed", 10)).isCloseTo(27 / 216.0, within(1e-15));
            assertThat(layer("#histogram", "d4 computed")).isEmpty();
        });
        shortcut(KeyCode.Z);
        eventually(() -> {
            assertThat(window.studies().binder().open()).isEqualTo(1);
            assertThat(formula(1).getText()).isNotEqualTo("d4");
        });
    }

    @Test
    void boardsAreRenamedMovedRemovedAndSaved() {
        give("new-fit");
        give("rename-board");
        enter("Prices");
        keys(KeyCode.ENTER);
        give("board-left");
        give("duplicate-board");
        eventually(() -> assertThat(names()).containsExactly("Prices", "d20 or 3d6", "Prices"));
        give("remove-board");
        picked = Optional.of("two.luck");
        shortcut(KeyCode.S);
        eventually(() -> assertThat(
                        StudyFile.open(folder.resolve("two.luck")).binder().boards())
                .extracting(Binder::nameOf)
                .containsExactly("Prices", "d20 or 3d6"));
    }

    @Test
    void openingATableMakesABoardForIt() throws IOException {
        Files.writeString(folder.resolve("xp.csv"), "Level,XP\n1,10\n2,40\n3,90\n4,160\n");
        picked = Optional.of("xp.csv");
        shortcut(KeyCode.O);
        eventually(() -> {
            assertThat(names()).containsExactly("d20 or 3d6", "Curve fit");
            assertThat(window.studies().study().fitting().data().yName()).isEqualTo("XP");
        });
    }

    @Test
    void thePaletteFindsCommandsExamplesAndFunctions() {
        find("tetris randomisers");
        eventually(() -> assertThat(window.studies().binder().title()).contains("Tetris"));
        find("norepeat(");
        eventually(() -> assertThat(
                        lookup("#reference-search").queryTextInputControl().getText())
                .startsWith("norepeat"));
        find("add upgrade ladder");
        eventually(() -> assertThat(window.studies().study().series().getLast().formula())
                .contains("while"));
        find("new curve");
        eventually(() -> assertThat(window.studies().study().isFit()).isTrue());
    }

    @Test
    void aBoardOfPullsDoesNotPriceALaddersGoldInGems() {
        eventually(
                () -> assertThat(lookup("#add-series").queryAs(MenuButton.class).getItems())
                        .isNotEmpty());
        find("add banner");
        eventually(() -> assertThat(
                        window.studies().study().view().get(Setting.PRICE).currency())
                .isEqualTo("gems"));
        find("add upgrade ladder");
        eventually(() -> assertThat(
                        window.studies().study().view().get(Setting.PRICE).unit())
                .isEqualTo("gold"));
        press("#notice-reply");
        eventually(() -> {
            assertThat(window.studies().study().series()).hasSize(2);
            assertThat(window.studies().study().view().get(Setting.PRICE)).isEqualTo(Price.NONE);
        });
    }

    private void find(String words) {
        shortcut(KeyCode.K);
        replaceText("#palette-search", words);
        keys(KeyCode.ENTER);
    }
}
