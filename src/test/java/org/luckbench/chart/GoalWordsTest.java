package org.luckbench.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Goal;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.document.Percentiles;
import org.luckbench.document.Price;
import org.luckbench.document.Setting;
import org.luckbench.document.View;

/** A wait for one hit at 10% is within n rolls with the chance 1 - 0.9^n. */
class GoalWordsTest {
    private static final String JOURNEY =
            "state got = 0; state n = 0; while got < 1; next got = chance(10%); next n = n + 1; n";
    private static final View PULLS = View.USUAL
            .asking(Question.GOAL)
            .with(Setting.GOAL, Goal.USUAL.withAmount(BigDecimal.ONE))
            .with(Setting.PRICE, new Price("pulls", BigDecimal.valueOf(160), "gems"));

    @Test
    void tellsTheChosenPercentilesWithTheirCost() {
        assertThat(Headline.of(Figures.of(PULLS, "chance(10%)")))
                .isEqualTo("Half of players get there by 7 pulls (1,120 gems); 1 in 10 needs over 22 (3,520 gems)");
        assertThat(Headline.of(Figures.of(PULLS.with(Setting.PERCENTILES, Percentiles.read("99 5%")), "chance(10%)")))
                .isEqualTo("1 in 20 gets there by 1 pull (160 gems); 1 in 100 needs over 44 (7,040 gems)");
    }

    @Test
    void neverSaysThatSomeNeedMoreThanIsCertain() {
        assertThat(Headline.of(Figures.of(PULLS.with(Setting.PRICE, Price.NONE), "pity(10%, 12)")))
                .isEqualTo("Half of players get there by 7 rolls; 9 in 10 get there by 12");
    }

    @Test
    void theThresholdIsABudget() {
        assertThat(Headline.budget(Figures.of(PULLS.withThresholds(List.of(2.0)), "chance(10%)")))
                .isEqualTo("With a budget of 2 pulls (320 gems), the goal is reached by 19% of players. The average is"
                        + " about 10 pulls (1,600 gems).");
    }

    @Test
    void aJourneyIsToldAlikeUnlessItHasAFixedLengthOrGivesHowItEnded() {
        assertThat(Headline.of(Figures.of(JOURNEY))).isEqualTo("Half of players get there by 7; 1 in 10 needs over 22");
        assertThat(Headline.of(Figures.of(
                        "state n = 0; state gold = 0; while n < 3; next n = n + 1; next gold = gold + d6; gold")))
                .contains("comes up");
        assertThat(Headline.of(Figures.of("state n = 0; while n < 10; next n = n + d6; n")))
                .contains("comes up");
    }

    @Test
    void aBudgetStaysAsTypedHoweverWideTheBars() {
        assertThat(Figures.of(PULLS.withThresholds(List.of(47_301.0)), "chance(1/1000000)")
                        .thresholds())
                .containsExactly(47_301.0);
    }

    @Test
    void aSeriesWithItsOwnGoalIsNamedBesideOneThatTakesTheBoards() {
        assertThat(Headline.budget(Figures.of(PULLS, "chance(10%)", "until(d6, 20)")))
                .contains("goal does not apply to Series 2.");
        assertThat(Headline.budget(Figures.of(PULLS, "until(d6, 20)"))).doesNotContain("does not apply");
    }

    @Test
    void anotherHitLosesTheBoardsNameForOne() {
        View wins = PULLS.withHit(Hit.read(">=5")).with(Setting.HIT_NAME, "win");
        assertThat(new GoalWords(Figures.of(wins.withHit(Hit.read(">=5")), "d6")).across())
                .isEqualTo("Pulls to 1 win");
        assertThat(new GoalWords(Figures.of(wins.withHit(Hit.read("<5")), "d6")).across())
                .isEqualTo("Pulls to 1 hit");
    }

    @Test
    void anAmountBesideTriesHasNoUnit() {
        String gold = JOURNEY.replace("n + 1", "n + 100 * d2");
        assertThat(Headline.of(Figures.of(PULLS, JOURNEY, "chance(10%)"))).contains("7 pulls (1,120 gems)");
        assertThat(Headline.of(Figures.of(PULLS, gold, "chance(10%)")))
                .contains("7 with chance(10%)")
                .doesNotContain("pulls", "gems");
        assertThat(Headline.of(Figures.of(PULLS.with(Setting.PRICE, Price.NONE), gold, "chance(10%)")))
                .doesNotContain("rolls");
    }
}
