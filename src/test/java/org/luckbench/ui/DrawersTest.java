package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Question;

class DrawersTest extends WindowFixture {
    @Test
    void aDrawerOffersWhatAppliesAndClosesAgain() {
        assertThat(read(() -> lookup("#summary-table").tryQuery())).isEmpty();
        press("#drawer-simulation");
        eventually(() -> {
            assertThat(lookup("#pairs").query().isVisible()).isTrue();
            assertThat(lookup("#darts").query().isVisible()).isFalse();
            assertThat(lookup("#summary").query().isVisible()).isFalse();
        });
        replaceText("#formula-1", "20 * parabola(-2)");
        eventually(() -> assertThat(lookup("#darts").query().isVisible()).isTrue());
        press("#drawer-simulation");
        eventually(() -> assertThat(lookup("#darts").tryQuery()).isEmpty());
    }

    @Test
    void typingAfterOneClickReplacesAValue() {
        give("drawer-simulation");
        press("#seed");
        enter("42");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(window.studies().study().seed()).isEqualTo(42));
    }

    @Test
    void theQuestionIsChosenInWordsAndTheHeadlineCanBeReplaced() {
        shortcut(KeyCode.DIGIT5);
        eventually(() -> {
            assertThat(window.studies().study().view().question()).isEqualTo(Question.DROUGHT);
            assertThat(text("#question")).isEqualTo("Longest dry run");
        });
        press("#headline");
        enter("Mine");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(text("#headline")).isEqualTo("Mine"));
    }

    @Test
    void aDrawersChartZoomsByWheelOrKeysAndHasAWayBack() {
        replaceText("#formula-1", "d20 + bonus");
        give("sweep");
        eventually(() -> assertThat(panels("#sweep-chart")).isNotEmpty());
        double whole = read(() -> widthInSight("#sweep-chart"));
        wheelTwiceAsClose("#sweep-chart", 1);
        eventually(() -> assertThat(widthInSight("#sweep-chart")).isCloseTo(whole / 2, within(1e-6)));
        focus("#sweep-chart");
        keys(KeyCode.EQUALS);
        eventually(() -> assertThat(widthInSight("#sweep-chart")).isCloseTo(whole / 3, within(1e-6)));
        press("#sweep-zoom-reset");
        eventually(() -> assertThat(widthInSight("#sweep-chart")).isEqualTo(whole));
    }
}
