package org.luckbench.chart;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;

class HeadlineTest {
    private static String headline(View view, String... formulas) {
        return Headline.of(Figures.of(view, formulas));
    }

    private static View at(Question question, Double... thresholds) {
        return View.USUAL.withQuestion(question).withThresholds(List.of(thresholds));
    }

    @Test
    void theThresholdStartsWhereTheSeriesDifferMost() {
        // 6 of 20 against 20 of 216; "7 or more" is as far apart, on the low side.
        assertThat(headline(View.USUAL, "d20", "3d6"))
                .isEqualTo("15 or more comes up 30% of the time on d20, and 9.3% on 3d6");
        assertThat(headline(View.USUAL.withAtLeast(false), "d20", "3d6"))
                .isEqualTo("14 or less comes up 70% of the time on d20, and 90.7% on 3d6");
        // These are 5 points apart from 2 to 21.
        assertThat(Figures.of("d20", "d20 + 1").thresholds()).containsExactly(12.0);
        assertThat(headline(View.USUAL, "d20", "bag(d20)"))
                .isEqualTo("11 or more comes up 50% of the time on both d20 and bag(d20)");
    }

    @Test
    void aWaitWithAnEndSaysSo() {
        // First in one bag and last in the next; a d10 misses 19 times with chance 0.9^19.
        Figure waits = Figures.of(at(Question.GAP), "d10", "bag(d10)");
        assertThat(Headline.of(waits))
                .isEqualTo("bag(d10) never makes you wait past 19 rolls; d10 does 13.5% of the time");
        assertThat(waits.thresholds()).containsExactly(20.0);
        assertThat(headline(at(Question.FIRST), "bag(d10)"))
                .isEqualTo("bag(d10) never makes you wait past 10 rolls for the first hit");
        // A hit first and none after it: a longer session would allow 18.
        assertThat(headline(at(Question.DROUGHT).withRolls(12), "bag(d10)"))
                .isEqualTo("bag(d10) never has a dry run past 11 rolls in a session of 12");
        assertThat(headline(at(Question.GAP), "d10")).doesNotContain("never");
        assertThat(headline(at(Question.DROUGHT).withRolls(5), "d10")).doesNotContain("never");
    }

    @Test
    void everyQuestionHasItsSentence() {
        assertThat(headline(at(Question.GAP, 2.0, 3.0), "d2"))
                .isEqualTo("A wait of 2 to 3 rolls comes up 37.5% of the time with d2");
        assertThat(headline(at(Question.FIRST, 2.0).withAtLeast(false).with(Setting.HIT_NAME, "crit"), "d4"))
                .isEqualTo("The first crit takes 2 rolls or fewer 43.8% of the time with d4");
        // 5 of 16, and 13 of 256.
        assertThat(headline(at(Question.HITS, 3.0).withRolls(4).with(Setting.HIT_NAME, "legendary"), "d2", "d4"))
                .isEqualTo("You get 3 legendaries or more in 4 rolls 31.3% of the time with d2, and 5.1% with d4");
        assertThat(headline(at(Question.DROUGHT, 2.0).withRolls(3), "d2"))
                .isEqualTo("The longest dry run in 3 rolls is 2 or more in 37.5% of sessions with d2");
        assertThat(headline(at(Question.STREAK, 3.0).withRolls(3), "d2"))
                .isEqualTo("The longest run of hits in 3 rolls is 3 or more in 12.5% of sessions with d2");
    }

    @Test
    void textAndListsNameAnOutcome() {
        assertThat(headline(View.USUAL, "pick(\"common\": 7, \"rare\": 2, \"epic\": 1)"))
                .isEqualTo("“common” comes up 70% of the time, and “epic” only 10%");
        assertThat(headline(
                        View.USUAL,
                        "pick(\"aaa\": 4, \"bbb\": 4, \"ccc\": 2)",
                        "pick(\"aaa\": 3, \"bbb\": 2, \"ccc\": 5)"))
                .isEqualTo("“ccc” comes up 20% of the time on Series 1, and 50% on Series 2");
        assertThat(headline(View.USUAL, "draw(2, \"sword\": 1, \"bow\": 1, \"axe\": 1)"))
                .isEqualTo("Each of the 3 is in the list 66.7% of the time");
        assertThat(headline(View.USUAL, "shuffle(\"knight\": 3, \"mage\": 1)"))
                .isEqualTo("“knight” comes first 75% of the time, and “mage” only 25%");
    }

    @Test
    void manySeriesAreToldByTheirEnds() {
        assertThat(headline(at(Question.OUTCOMES, 1001.0), "d2000", "d4000", "d5000", "d1250"))
                .isEqualTo("1,001 or more comes up 80% of the time on d5000, down to 20% on d1250");
    }

    @Test
    void nothingIsPassedOffAsExactOrCertain() {
        // The chance is 1 - 0.5 + 0.5 ln 0.5.
        Figure gridded = Figures.of(at(Question.OUTCOMES, 0.5), "uniform(0,1)", "uniform(0,1) * uniform(0,1)");
        assertThat(Headline.of(gridded)).endsWith("50% of the time on Series 1, and about 15.3% on Series 2");
        assertThat(Headline.key(gridded)).startsWith("Lines are exact, but close approximations for Series 2.");
        assertThat(headline(at(Question.OUTCOMES, 11.0), "10d6")).contains("over 99.99% of the time");
        assertThat(headline(at(Question.OUTCOMES, 72.0), "12d6", "d72")).contains("under 0.000001% of the time");
    }

    @Test
    void theDesignerHasTheLastWord() {
        assertThat(headline(View.USUAL.with(Setting.HEADLINE, "Swingy"), "d20")).isEqualTo("Swingy");
    }

    @Test
    void theKeyFollowsTheSwitches() {
        assertThat(Headline.key(Figures.of("d20"))).isEqualTo("Lines are exact. Bars are 50 simulated rolls.");
        assertThat(Headline.key(Figures.of(View.USUAL.with(Setting.SHOW_SIMULATION, false), "d20")))
                .isEqualTo("Lines are exact.");
        assertThat(Headline.key(Figures.of(View.USUAL.with(Setting.SHOW_BAND, true), "d20", "bag(d20)")))
                .endsWith("19 times in 20. No fair band for bag(d20): earlier rolls change later ones.");
    }

    @Test
    void aThresholdThatWouldRoundToNothingIsPlacedAfresh() {
        Study rare = Study.EMPTY.adding(Series.of("", "geometric(1/1000000)"));
        Figure figure = ((BoardFigure.Odds)
                        BoardFigure.of(rare.withView(rare.view().withThresholds(List.of(15.0))), Theme.LIGHT))
                .figure();
        assertThat(figure.thresholds().getFirst()).isGreaterThan(100_000);
    }
}
