package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.tuning.Aim;

class DesignGoalsTest extends WindowFixture {
    private static Slider slider(String name, String value, String low, String high, String step) {
        return new Slider(
                name,
                new BigDecimal(value),
                new BigDecimal(low),
                new BigDecimal(high),
                new BigDecimal(step),
                false,
                false);
    }

    @Override
    Optional<Study> firstStudy() {
        return Optional.of(Study.EMPTY
                .adding(Series.of("Drop", "pity(base, hard)")
                        .withSliders(List.of(
                                slider("base", "0.05", "0", "0.1", "0.001"), slider("hard", "100", "10", "120", "1"))))
                .withView(View.USUAL.withQuestion(Question.FIRST)));
    }

    private void add(String start, String target) {
        press("#aim-" + start);
        enter(target);
        keys(KeyCode.ENTER);
    }

    private double value(String name) {
        return window.studies()
                .study()
                .find(1)
                .orElseThrow()
                .slider(name)
                .orElseThrow()
                .value()
                .doubleValue();
    }

    private void expectMark(int place, String words) {
        eventually(() ->
                assertThat(lookup("#aim-" + place).query().getAccessibleText()).startsWith(words));
    }

    @Test
    void threeGoalsAreMetInOneStepThatCanBeUndone() {
        press("#design-goals");
        add("average", "60");
        add("never", "90");
        add("most", "80");
        expectMark(0, "Not met. Average about 60");
        expectMark(2, "Met. 90% of results at most 80: now 45");
        press("#tune-start");
        eventually(() -> assertThat(text("#verdict")).startsWith("Every goal is met"));
        eventually(() -> {
            assertThat((1 - Math.pow(1 - value("base"), value("hard"))) / value("base"))
                    .isCloseTo(60, within(0.06));
            assertThat(value("hard")).isLessThanOrEqualTo(80);
        });
        press("#tune-done");
        expectMark(0, "Met.");
        give("undo");
        eventually(() -> assertThat(List.of(value("base"), value("hard"))).containsExactly(0.05, 100.0));
        expectMark(0, "Not met.");
        expectMark(1, "Not met. Never above 90: now 100");
    }

    @Test
    void aConflictIsNamedAndTheNearestSparesALockedSlider() {
        press("#design-goals");
        add("average", "15");
        add("never", "12");
        press("#free-1-base");
        press("#tune-start");
        eventually(() -> assertThat(text("#verdict")).contains("conflict", "“Average about 15” and “Never above 12”"));
        assertThat(read(() -> value("hard"))).isEqualTo(100);
        press("#tune-nearest");
        eventually(() -> {
            assertThat(value("base")).isEqualTo(0.05);
            assertThat(value("hard")).isBetween(12.0, 28.0);
            assertThat(window.studies().study().locks()).containsExactly(new BoardAim.Lock(1, "base"));
        });
    }

    @Test
    void aLinkedSliderMovesOnEveryBoard() {
        interact(() -> window.studies().editBoards(binder -> binder.copying(1, 1)));
        interact(() -> window.studies().link(1, slider("hard", "100", "10", "120", "1"), true));
        press("#design-goals");
        add("never", "soon");
        eventually(() -> assertThat(text("#verdict")).contains("soon"));
        replaceText("#aim-target", "70");
        press("#tune-start");
        eventually(() -> assertThat(window.studies().binder().boards())
                .allSatisfy(
                        board -> assertThat(board.series().getFirst().values().get("hard"))
                                .isEqualByComparingTo("70")));
    }

    @Test
    void aLongSearchCanBeCancelledAndMovesNothing() {
        interact(() -> window.studies()
                .edit(board -> board.withView(View.USUAL)
                        .changing(1, series -> series.withFormula("(hard)d100kh9 * (1 + base)"))
                        .withAims(List.of(
                                new BoardAim(1, "", 0, Query.OUTCOMES, Aim.read("mean=700")),
                                new BoardAim(1, "", 0, Query.OUTCOMES, Aim.read("max<=10"))))));
        press("#tune-now");
        press("#tune-cancel");
        eventually(() -> {
            assertThat(text("#verdict")).startsWith("Cancelled");
            assertThat(lookup("#tune-start").query().isDisabled()).isFalse();
            assertThat(List.of(value("base"), value("hard"))).containsExactly(0.05, 100.0);
        });
    }

    @Test
    void aGoalIsWorthSavingInAStudyWithNoFile() {
        assertThat(read(window.document().unsavedProperty()::get)).isFalse();
        press("#design-goals");
        add("never", "70");
        eventually(() -> assertThat(window.document().unsavedProperty().get()).isTrue());
    }
}
