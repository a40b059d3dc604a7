package org.luckbench.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Question;
import org.luckbench.formula.Notation;

class BinderTest {
    private static final Slider SIZE =
            new Slider("size", BigDecimal.TEN, BigDecimal.TWO, BigDecimal.TEN, BigDecimal.ONE, false, true);
    private static final Study BAGS = Study.EMPTY
            .withSeries(List.of(Series.of("Bag", "bag(d(size))").withSliders(List.of(SIZE))))
            .withView(View.USUAL.withQuestion(Question.GAP));

    private static Binder released(String name) {
        return StudyFile.open(Path.of("src/test/resources/org/luckbench/document", name))
                .binder();
    }

    @Test
    void aReleasedStudyOpensAsOneBoardOrTwoWithAFit() {
        for (String name : List.of("format-1.luck", "format-2.luck", "format-3.luck")) {
            assertThat(released(name).title()).isEqualTo("Épée drops");
            assertThat(released(name).boards())
                    .singleElement()
                    .returns(2, board -> board.series().size());
        }
        Binder whole = released("format-3-whole.luck");
        assertThat(whole.boards()).extracting(Study::isFit).containsExactly(false, true);
        assertThat(StudyJson.read(StudyJson.write(whole))).isEqualTo(whole);
    }

    @Test
    void aCopyOnANewBoardKeepsItsQuestionAndItsLink() {
        Binder two = Binder.of(BAGS).copying(1, 1).setting(1, SIZE.withValue(BigDecimal.TWO));
        assertThat(two.open()).isEqualTo(1);
        assertThat(two.board().view().question()).isEqualTo(Question.GAP);
        assertThat(two.boards())
                .extracting(board -> board.series().getFirst().values().get("size"))
                .containsExactly(BigDecimal.TWO, BigDecimal.TWO);
    }

    @Test
    void aSeriesThatMovesLeavesItsBoard() {
        Binder moved = Binder.of(BAGS)
                .adding(Study.EMPTY.adding(Series.of("", "d6")))
                .turnedTo(0)
                .moving(1, 1);
        assertThat(moved.boards()).extracting(Binder::nameOf).containsExactly("New board", "d6 or Bag");
    }

    @Test
    void theFirstDiceAreNamedAsTheirSlidersStand() {
        Series die = Gallery.start().board().series().getFirst();
        assertThat(die.label()).isEqualTo("d20");
        assertThat(die.withSlider(die.slider("sides").orElseThrow().withValue(BigDecimal.TEN))
                        .withSlider(die.slider("bonus").orElseThrow().withValue(BigDecimal.TWO))
                        .label())
                .isEqualTo("d10+2");
    }

    @Test
    void aBoardIsFoundByNameOrNumber() {
        Binder two = Binder.of(BAGS).adding(Study.EMPTY.withTitle("Loot"));
        assertThat(two.named("loot")).isEqualTo(two.named("2"));
        assertThatThrownBy(() -> two.named("3")).hasMessageContaining("Bag, Loot");
    }

    @Test
    void aNameThatShowsTheOldDiceOrALostSliderGivesWayToTheFormula() {
        Series die = Series.of("d{sides}", "d(sides)").resolved(Notation.PLAIN);
        assertThat(die.retyped("2d(sides)kh1").label()).isEqualTo("2d(sides)kh1");
        assertThat(die.withName("Sword of {sides}").retyped("d(sides) + 1").name())
                .isEqualTo("Sword of {sides}");
        assertThat(die.withName("Sword of {sides}").retyped("3d6").label()).isEqualTo("3d6");
        assertThat(die.retyped("3d6").label()).isEqualTo("3d6");
    }

    @Test
    void aSeriesGoesOnlyWhereItsDiceMeanTheSame() {
        Binder binder = Binder.of(Study.EMPTY.withNotation(Notation.FOUNDRY).adding(Series.of("", "d6r1")))
                .adding(Study.EMPTY.withNotation(Notation.ROLL20))
                .adding(Study.EMPTY.withNotation(Notation.FOUNDRY))
                .turnedTo(0);
        assertThat(List.of(1, 2, 3)).map(binder::canSendTo).containsExactly(false, true, true);
    }

    @Test
    void aCopyInAnotherUnitTakesTheBoardsUnitAway() {
        Function<String, Study> countedIn =
                unit -> BAGS.withView(BAGS.view().with(Setting.PRICE, Price.NONE.withUnit(unit)));
        Binder copied = Binder.of(countedIn.apply("gold"))
                .adding(countedIn.apply("pulls"))
                .turnedTo(0)
                .copying(1, 1);
        assertThat(copied.boards())
                .extracting(board -> board.view().get(Setting.PRICE).unit())
                .containsExactly("gold", "");
    }
}
