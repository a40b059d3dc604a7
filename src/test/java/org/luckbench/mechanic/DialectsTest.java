package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.document.Series;
import org.luckbench.formula.Draft;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Guess;
import org.luckbench.formula.Notation;
import org.luckbench.formula.Token;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;

/** Roll20's and Foundry's dice give their own table's number, a warning or a refusal. */
class DialectsTest {
    static Stream<List<String>> forms() throws IOException {
        return Formulas.rows(DialectsTest.class, "dialects.txt");
    }

    @ParameterizedTest
    @MethodSource("forms")
    void aFormIsComputedAndPlayedAsItsTableRollsIt(List<String> row) {
        Answer answer = answer(Notation.valueOf(row.get(0)), row.get(1), Map.of());
        Distribution computed = answer.distribution();
        assertThat(computed.method()).isEqualTo(Method.EXACT);
        assertThat(Statistics.mean(computed)).isCloseTo(Double.parseDouble(row.get(2)), within(1e-6));
        assertThat(Statistics.sd(computed)).isCloseTo(Double.parseDouble(row.get(3)), within(1e-6));
        assertThat(computed.bounds().low()).isEqualTo(Double.parseDouble(row.get(4)));
        Contract.playsRoughlyAsComputed(answer, row.get(1));
    }

    @ParameterizedTest
    @CsvSource({
        "ROLL20, 1d20cs>19+5, 15.5",
        "ROLL20, 10d10cs>=8, 3",
        // Plain notation's own forms keep their meaning: any one of three dice shows a 1 or a 2.
        "ROLL20, 3d6cs<=2kh1, 0.7037037",
        "PLAIN, 3d6cs<=2kh1, 0.7037037",
        // The second reroll may bring a 1 back: 4/5 of 4.5, and 1/5 of 3.8.
        "PLAIN, d6rr1rr2, 4.36",
        "PLAIN, 4d10>8f1, 0.8",
        "PLAIN, 2d6!p, 8",
        "PLAIN, /gmroll 2d6[fire] + [[1d4 [cold]]] # ouch, 9.5",
        "FOUNDRY, [[/r 1d4#Days]] + 1, 3.5",
        "PLAIN, 8d6sd, 28",
        "ROLL20, 2dFd1s, 0.4444444",
        "PLAIN, d6x, 4.2",
        "PLAIN, 4d6d1, 12.2445988",
        "PLAIN, 6d6cs>=4df, 0",
        "PLAIN, '{d6,d6}kh2>=12', 0.0277778",
        "PLAIN, '{d6,d6}cs>4', 0.6666667",
        "PLAIN, '{uniform(0, 1), uniform(0, 1)}kh', 0.6666667",
        "PLAIN, 'count({2d1,d2,2}, 2)', 2.5",
        "PLAIN, 'r = 3d6min3; count(r, 3)', 1.5",
        "FOUNDRY, {2d6+d8}kh1, 11.5",
        // One number of sides, 1 or 2, for both dice.
        "ROLL20, 2d[[d2]], 2.5",
        "ROLL20, [[d4]]d6, 8.75",
        "ROLL20, '?{Dice|3}d?{Size|d8,8|d6,6} + ?{Dice}', 16.5",
        // The target is rolled once: both dice count when it is 1, and each does half the time when it is 2.
        "ROLL20, 2d2>[[d2]]f0 == 2, 0.625",
        // With -1 rerolled, a Fate die is a coin that explodes on 1.
        "ROLL20, dFrr<(-1)!, 1"
    })
    void formsBesideOthersHaveTheseMeans(Notation notation, String formula, double mean) {
        assertThat(Statistics.mean(answer(notation, formula, Map.of()).distribution()))
                .isCloseTo(mean, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"FOUNDRY, 4d6kh(n), 0, 5.2445988", "FOUNDRY, 3d6x(n)>=6, 3, 12.560571", "ROLL20, d6r1r(n), 2, 4.5"})
    void anyAmountMayBeASlider(Notation notation, String formula, BigDecimal n, double mean) {
        assertThat(Formula.read(formula, notation).sliders())
                .extracting(Guess::name)
                .containsExactly("n");
        assertThat(Statistics.mean(answer(notation, formula, Map.of("n", n)).distribution()))
                .isCloseTo(mean, within(1e-6));
    }

    @Test
    void attributesAndQueriesAreSliders() {
        String formula = "?{Dice|30}d6kh@{Bob|wis mod} + @abilities.str.mod + ?{Half bonus|-0.5} + @{pb}[PB]";
        List<Guess> sliders = Formula.read(formula).sliders();
        assertThat(sliders)
                .extracting(Guess::name)
                .containsExactly("Dice", "Bob_wis_mod", "abilities_str_mod", "Half_bonus", "pb");
        assertThat(sliders.getFirst()).isEqualTo(new Guess("Dice", 30, 1, 60, 1, false));
        assertThat(sliders.get(3)).isEqualTo(new Guess("Half_bonus", -0.5, -10, 10, 0.1, false));
        assertThat(Draft.of(formula).tokens())
                .filteredOn(token -> token.kind() == Token.Kind.SLIDER)
                .hasSize(5);
        assertThatThrownBy(() -> Formula.read("?{Damage|2d6}")).hasMessageContaining("only numbers");
    }

    @Test
    void queriesThatBecomeOneSliderSaySo() {
        assertThat(Formula.read("?{A+B|2} + ?{A-B|3}").warnings())
                .singleElement()
                .asString()
                .contains("one slider");
        assertThat(Formula.read("?{A|2} + ?{A}").warnings()).isEmpty();
        assertThat(Formula.read("?{pi|2}").sliders()).extracting(Guess::name).containsExactly("_pi");
    }

    @Test
    void anAttributeKeepsItsSliderWhileTheTextIsHalfTyped() {
        assertThat(Series.of("", "d20 + @abilities.str.mod +").mentions("abilities_str_mod"))
                .isTrue();
        assertThat(Series.of("", "d20 + a - b +").mentions("a_b")).isFalse();
    }

    @Test
    void aCountThatIsLessenedStartsAboveNone() {
        assertThat(Formula.read("(@item.level - 4)d4").sliders())
                .containsExactly(new Guess("item_level", 7, 5, 24, 1, false));
    }

    @Test
    void aTargetOfAGroupSpansItsRolls() {
        assertThat(Formula.read("{d20+5,d12}cs>=(dc)").sliders().getFirst().max())
                .isEqualTo(25);
    }

    @Test
    void aCapEndsTheRange() {
        assertThat(answer(Notation.FOUNDRY, "3d6x3>=6", Map.of())
                        .distribution()
                        .bounds()
                        .high())
                .isEqualTo(36);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ROLL20  | 1d2r=1r=2    | never end
        ROLL20  | d2r1!        | never end
        ROLL20  | d6r1ro2      | r and ro on one die
        ROLL20  | d6!5!!6      | ! and !! on one die
        ROLL20  | d6!r>5       | both rerolled and exploded
        ROLL20  | 3d6>3<5      | Counting comes last
        ROLL20  | 4d6d         | how many dice to drop
        ROLL20  | 4d10f1       | successes
        ROLL20  | 4d10>8f      | needs a number
        ROLL20  | 4d10>8f1f2   | two kinds of failure
        ROLL20  | 5d6>3mt      | Counting comes last
        ROLL20  | 8d6sd2       | takes no number
        ROLL20  | 2d6!p5!6     | !p and ! on one die
        ROLL20  | d1!p         | never end
        ROLL20  | {3d6*2}>8    | not simply added
        ROLL20  | {4d6-d8}k2   | not simply added
        ROLL20  | {4d6>3}k2    | not simply added
        ROLL20  | {d6,d8}!     | only keep, drop and count
        ROLL20  | 8d6min2      | cannot follow a die
        ROLL20  | d20+?{Bonus} | --set Bonus
        ROLL20  | ?{a?{b}}     | this query
        ROLL20  | /w gm 2d6    | chat command
        FOUNDRY | 2d@          | this attribute
        FOUNDRY | 2@scale.die  | holds a die
        FOUNDRY | 6d6df        | a count before it
        FOUNDRY | 6d6min       | needs a number
        FOUNDRY | 6d6ms1ms2    | only one margin
        FOUNDRY | 4d6min2x6kh3 | rerolls and explosions first
        FOUNDRY | 4d6xo6r1=1   | A cap
        FOUNDRY | {d6,d8}cs    | needs a number
        PLAIN   | {4d6+3d8}k4  | Foundry keeps the whole total
        PLAIN   | 6d6cs>3df    | Choose a notation
        PLAIN   | 6d6cf<=2     | only colours the die
        PLAIN   | 3d6cs>@dc    | cs>=(@dc + 1)
        PLAIN   | 3d6cs6s      | Choose a notation
        PLAIN   | 4d6d1ro1     | Choose a notation
        PLAIN   | 4d6d0        | 1 in Foundry
        PLAIN   | 4d6d1>3      | put a space
        PLAIN   | 2d6!pmin2    | mixes
        PLAIN   | 3d6x10       | To multiply
        PLAIN   | 2d6fire      | "fire" cannot follow
        PLAIN   | r = 3d6; r[1] | rank(r, 1)
        PLAIN   | [explode d6] + 1 | square brackets
        FOUNDRY | 4d6kh3r1<3   | only as the first modifier
        """)
    void whatCannotBeVouchedForIsRefusedByName(Notation notation, String formula, String cause) {
        assertThatThrownBy(() -> answer(notation, formula, Map.of()))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining(cause);
    }

    @ParameterizedTest
    @ValueSource(strings = {"8d6r2r4r6", "4d6k3r1", "4d6r1<3", "d6r1!", "5d6!>5>4", "3d6cs<3kh1"})
    void noRespellingIsOfferedThatWouldGiveAnotherNumber(String formula) {
        assertThatThrownBy(() -> Formula.read(formula)).isInstanceOfSatisfying(Mistake.class, mistake -> {
            assertThat(mistake).hasMessageContaining("Choose a notation");
            assertThat(mistake.fixes()).isEmpty();
        });
    }

    @ParameterizedTest
    @CsvSource({
        "ROLL20, d6!=5, explodes on 5",
        "ROLL20, d6!=5 + d8, explodes on 5",
        "ROLL20, 1d20+5>15, a tie fails",
        "ROLL20, d6!5!6, two explosions",
        "ROLL20, 5d6kh3kl1, left to right",
        "FOUNDRY, 3d6>=3, compares their total",
        "ROLL20, 5d6kh3mt, dropped dice",
        "ROLL20, {2d6+d8}>4, several kinds of dice",
        "ROLL20, {[[2d6]]+1}>4, taken for one die",
        "FOUNDRY, 2d6min2r1, does not touch",
        "FOUNDRY, 6d6cs>3cf1, takes the place",
        "FOUNDRY, d20+@prof-1, part of the name",
        "PLAIN, '{d6,d8}kh2>9', include the number",
        "PLAIN, 2d6x2, To multiply",
        "PLAIN, 2d6d8, To add a die",
        "PLAIN, [[5d10>7]], pasted from Roll20",
        "PLAIN, 1d20cs20+5, marks a critical",
        "FOUNDRY, 4d6xkh3, may lose the number",
        "FOUNDRY, 2d(1d6), repeated for each die"
    })
    void aFormThatItsTableMayReadOtherwiseIsWarnedAbout(Notation notation, String formula, String warning) {
        assertThat(Formula.read(formula, notation).warnings())
                .singleElement()
                .asString()
                .contains(warning);
    }

    @ParameterizedTest
    @CsvSource({
        "PLAIN, d6!=5",
        "PLAIN, 6d(4d6kh3) > 70",
        "ROLL20, d6 != 5",
        "ROLL20, 1d20+5>=15",
        "ROLL20, r = d20; r > 10",
        "ROLL20, 5d6dh1dl1>3",
        "FOUNDRY, 3d6x3>=6",
        "FOUNDRY, 4d6x6kh3 > 10",
        "FOUNDRY, 2d(sides)"
    })
    void aClearFormIsNotWarnedAbout(Notation notation, String formula) {
        assertThat(Formula.read(formula, notation).warnings()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ROLL20  | 4d6k3r1r2 | roll four d6, keep rerolling 1 or 2, keep the highest three
        FOUNDRY | 3d6x3>=6  | roll three d6, add another die on 6 or more, at most three in all
        ROLL20  | /r 4d10>8f1 [hits] | roll four d10, count those showing 8 or more, take one off for each showing 1
        ROLL20  | 2d6!p     | roll two d6, add another die on 6, which counts one less
        ROLL20  | 5d6mt3>4  | roll five d6, look only at 4 or more, count the sets of three or more alike
        ROLL20  | {3d20+@{str}-1}>21 | roll three d20, add ([str] plus minus 1) to each, count those showing 21 or more
        PLAIN   | {d8!,d6}kh | roll (a d8, add another die on the top face) and a d6, keep the highest
        FOUNDRY | 8d6min2+1 | (eight d6, count each as at least 2) plus 1
        FOUNDRY | 6d6cs>3df | roll six d6, count those showing over 3, count each failure as -1
        FOUNDRY | 3d6ms<10  | roll three d6, give the margin under 10
        """)
    void theWordsSayWhatWasUnderstood(Notation notation, String formula, String words) {
        assertThat(Formula.read(formula, notation).inWords()).isEqualTo(words);
    }

    private static Answer answer(Notation notation, String formula, Map<String, BigDecimal> sliders) {
        return Answer.to(Query.OUTCOMES, Formula.read(formula, notation).compile(sliders));
    }

    @Test
    void roundingANegativeHalfIsWarnedOfAtAnotherTable() {
        assertThat(Formula.read("round((1d6 - 6) / 2)", Notation.ROLL20).warnings())
                .singleElement()
                .asString()
                .contains("-2.5");
        assertThat(Formula.read("round(1d6 / 2) - 1", Notation.ROLL20).warnings())
                .isEmpty();
        assertThat(Formula.read("round((1d6 - 6) / 2)").warnings()).isEmpty();
    }
}
