package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.ToggleSwitch;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

class CardsTest extends WindowFixture {
    private Study board() {
        return window.studies().study();
    }

    private void add(String starter) {
        eventually(
                () -> assertThat(window.live().resultsProperty().get().study()).isEqualTo(board()));
        choose("#add-series", "add-" + starter);
    }

    private boolean isShown(String query) {
        Node node = lookup(query).query();
        while (node != null && node.isVisible()) {
            node = node.getParent();
        }
        return node == null;
    }

    private double placeOf(String query) {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
        return lookup(query).query().localToScene(0, 0).getY();
    }

    @Test
    void aBagGetsItsOwnBoardUntilOverruledAndALineLeadsToWhereCopiesShow() {
        add("bag");
        eventually(() -> {
            assertThat(window.studies().binder().boards()).hasSize(2);
            assertThat(charted("#histogram", "Plain roll, same rate computed", 2))
                    .isCloseTo(0.09, within(1e-12));
            assertThat(lookup("#formula-1").tryQuery()).isEmpty();
        });
        press("#notice-reply");
        eventually(() -> {
            assertThat(window.studies().binder().boards()).hasSize(1);
            assertThat(board().series()).extracting(Series::name).containsExactly("d20", "3d6", "Bag");
            assertThat(lookup("#slider-3-copies").query().getScene()).isNotNull();
        });
        interact(() -> lookup("#slider-3-copies").query().requestFocus());
        keys(KeyCode.RIGHT);
        eventually(() -> {
            assertThat(text("#ghost-3")).isEqualTo("Before: Copies 1");
            assertThat(text("#elsewhere-3")).contains("Wait between hits");
        });
        interact(() -> lookup("#elsewhere-3").query().requestFocus());
        keys(KeyCode.SPACE);
        eventually(() -> {
            assertThat(board().view().question()).isEqualTo(Question.GAP);
            assertThat(isShown("#elsewhere-3")).isFalse();
        });
        interact(() -> lookup("#plain-3").queryAs(ToggleSwitch.class).fire());
        eventually(
                () -> assertThat(window.live().resultsProperty().get().series()).hasSize(3));
    }

    @Test
    void aSliderIsWordedAndSetByKeysAndItsCardFoldsAndMoves() {
        give("new");
        eventually(() -> assertThat(formula(1).isFocused()).isTrue());
        enter("d(n)");
        eventually(() -> assertThat(window.live().resultsProperty().get().find(1))
                .hasValueSatisfying(
                        result -> assertThat(result.series().formula()).isEqualTo("d(n)")));
        focus("#slider-1-n");
        keys(KeyCode.SPACE);
        focus("#unit-1-n");
        enter("sides");
        keys(KeyCode.ENTER);
        focus("#label-1-n");
        enter("Die");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(text("#range-1-n")).isEqualTo("Die"));
        keys(KeyCode.ESCAPE);
        eventually(() -> assertThat(lookup("#label-1-n").tryQuery()).isEmpty());
        focus("#slider-1-n");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(lookup("#value-1-n").query().isFocused()).isTrue());
        enter("8 sides");
        keys(KeyCode.ENTER);
        eventually(() -> {
            assertThat(board().series().getFirst().settingsInWords()).isEqualTo("Die 8 sides");
            assertThat(text("#range-1-n")).isEqualTo("Die");
            assertThat(lookup("#slider-1-n").query().isFocused()).isTrue();
            assertThat(window.live().spotlightProperty().get()).hasValue(1);
        });
        press("#fold-1");
        eventually(() -> assertThat(List.of(isShown("#formula-1"), isShown("#slider-1-n")))
                .containsExactly(false, true));
        choose("#more-1", "collapse-1");
        eventually(() -> assertThat(isShown("#slider-1-n")).isFalse());
        choose("#more-1", "move-1-to-2");
        eventually(() -> assertThat(window.studies().binder().boards())
                .extracting(one -> one.series().size())
                .containsExactly(0, 1));
        give("new-board");
        eventually(() -> {
            assertThat(formula(1).getText()).isEmpty();
            assertThat(formula(1).isFocused()).isTrue();
        });
    }

    @Test
    void aSliderStaysUnderThePointerWhileHintsAboveItGo() {
        interact(() ->
                window.studies().open(Study.EMPTY.adding(Series.of("A", "d(a)")).adding(Series.of("B", "d(b)"))));
        replaceText("#value-1-a", "8");
        keys(KeyCode.ENTER);
        press("#formula-2");
        eventually(() -> assertThat(isShown("#ghost-1") && isShown("#usage-2")).isTrue());
        double before = read(() -> placeOf("#slider-2-b"));
        press("#slider-2-b");
        eventually(() -> {
            assertThat(lookup("#ghost-1").tryQuery()).isEmpty();
            assertThat(isShown("#usage-2")).isFalse();
        });
        assertThat(read(() -> placeOf("#slider-2-b"))).isEqualTo(before);
        press("#histogram");
        eventually(() -> assertThat(placeOf("#slider-2-b")).isLessThan(before));
    }

    @Test
    void theEditorWidensMendsASemicolonAndLeavesAltGrAlone() {
        give("wide-editor");
        eventually(() -> assertThat(formula(1).getWidth()).isGreaterThan(350));
        interact(() -> formula(1).replaceText("r = d20 # once\nr + r"));
        eventually(() -> assertThat(text("#mistake-1")).contains("semicolon is missing"));
        press("#fix-1");
        eventually(() -> {
            assertThat(formula(1).getText()).isEqualTo("r = d20; # once\nr + r");
            assertThat(lookup("#mistake-1").tryQuery()).isEmpty();
            assertThat(text("#words-1") + text("#words-2")).isEmpty();
        });
        replaceText("#formula-1", "output d6");
        press("#enlarge-1");
        interact(() -> lookup("#program-text")
                .query()
                .fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.Z, false, true, true, false)));
        assertThat(read(() -> board().series().getFirst().formula())).isEqualTo("output d6");
    }
}
