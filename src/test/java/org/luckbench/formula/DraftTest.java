package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class DraftTest {
    private static Draft draft(String marked) {
        return Draft.of(marked.replace("|", ""));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', quoteCharacter = '`', textBlock = """
        |4d6kh3               @ (count)d6kh3                 @ 4
        4d|6kh3               @ 4d(sides)kh3                 @ 6
        4d6kh|3               @ 4d6kh(keep)                  @ 3
        (count)d6 + |2d4      @ (count)d6 + (count2)d4       @ 2
        3d(s)!>=|5            @ 3d(s)!>=(explode)            @ 5
        d6!=|3                @ d6!=target                   @ 3
        4dFkh|2               @ 4dFkh(keep)                  @ 2
        chance(3|3%)          @ chance(p)                    @ 0.33
        parabola(-|2)         @ parabola(a)                  @ -2
        (-|2^2)               @ (-penalty^2)                 @ 2
        d20 -|2               @ d20 -penalty                 @ 2
        d6 > |2and d4         @ d6 > target and d4           @ 2
        range(1, 9, step=|2)  @ range(1, 9, step=step)       @ 2
        pick("Rare gem": |5)  @ pick("Rare gem": rare_gem)   @ 5
        pick("or": |5)        @ pick("or": weight)           @ 5
        """)
    void aNumberBecomesASliderOfTheSameValue(String marked, String formula, BigDecimal value) {
        NewSlider made = NewSlider.of(
                draft(marked), draft(marked).numberAt(marked.indexOf('|')).orElseThrow());
        assertThat(made.formula()).isEqualTo(formula);
        assertThat(made.value()).isEqualByComparingTo(value);
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"a |5\"", "\"a \\\" |5\"", "“a |5”", "'a |5'", "d6 # |5", "log|10(x)", "tier|2"})
    void digitsInTextCommentsAndNamesAreNoNumbers(String marked) {
        assertThat(draft(marked).numberAt(marked.indexOf('|'))).isEmpty();
    }

    @Test
    void completionOffersOwnNamesThenFunctionsAndKeepsOutOfText() {
        assertThat(Draft.of("poison = d4; poi").completionsAt(16, 2))
                .extracting(Draft.Completion::text)
                .containsExactly("poison", "points(", "poisson(");
        assertThat(Draft.of("\"poi").completionsAt(4, 0)).isEmpty();
        assertThat(Draft.of("# poi").completionsAt(5, 0)).isEmpty();
        assertThat(Draft.of("p").completionsAt(1, 2)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "clamp(max(1, 2), (3 + |@clamp@1",
                "pity(1%, step=|@pity@3",
                "bag(d{1,2,|@bag@0",
                "pick(1, 2, 3|)@pick@0"
            })
    void theCaretKnowsItsArgument(String marked, String function, int parameter) {
        Draft.Argument argument = draft(marked).argumentAt(marked.indexOf('|')).orElseThrow();
        assertThat(argument.function().name()).isEqualTo(function);
        assertThat(argument.parameter()).isEqualTo(parameter);
    }

    @Test
    void anyTextIsCutIntoTokensThatLoseNothing() {
        Random random = new Random(1);
        String letters = "d6kh!%(){}\"'\\#\n =<.e,:xF";
        for (int i = 0; i < 3000; i++) {
            String text = random.ints(12, 0, letters.length())
                    .mapToObj(at -> letters.substring(at, at + 1))
                    .collect(Collectors.joining());
            Draft draft = Draft.of(text);
            assertThat(draft.tokens().stream().map(Token::text).collect(Collectors.joining()))
                    .isEqualToIgnoringWhitespace(text);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        hit(bonus, ac) = d20 + bonus >= ac; hit(5, ac)       @ ac
        hit(bonus, ac) = (r = d20; r + bonus >= ac); hit(r, ac=foe) @ r foe
        count(only(4d6, x -> max(x, 1) > low), x)            @ low x
        f(n) = each(4d6, x -> x + n); g(m) = f(m) + n; g(x)  @ n x
        """)
    void aParameterIsNoSliderWithinItsReachOnly(String text, String sliders) {
        List<String> expected = List.of(sliders.split(" "));

        assertThat(Draft.of(text).tokens())
                .filteredOn(token -> token.kind() == Token.Kind.SLIDER)
                .extracting(Token::text)
                .isEqualTo(expected);
        assertThat(Formula.read(text).sliders()).extracting(Guess::name).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '@', textBlock = """
        hit(bonus, ac) = d20 + bo|            @ bonus
        hit(bonus, ac) = d20; hi|             @ hit(bonus, ac)/highest(pool, n=1)
        matches(dice) = 1; mat|               @ matches(dice)
        f(bonus) = 1; bo|                     @ ''
        hit| + 1; hitter() = 2                @ ''
        each(4d6, face -> fac|                @ face/faces(roll)
        """)
    void ownFunctionsAndParametersCompleteWhereTheyCanBeUsed(String marked, String labels) {
        assertThat(draft(marked).completionsAt(marked.indexOf('|'), 2).stream()
                        .map(Draft.Completion::label)
                        .collect(Collectors.joining("/")))
                .isEqualTo(labels);
    }

    @Test
    void anOwnFunctionShowsItsParameters() {
        String text = "hit(bonus, AC) = d20 + bonus >= AC; hit(AC=";
        Draft.Argument argument = Draft.of(text).argumentAt(text.length()).orElseThrow();

        assertThat(argument.function().usage()).isEqualTo("hit(bonus, AC)");
        assertThat(argument.parameter()).isEqualTo(1);
    }

    @Test
    void aNewSliderAvoidsTheNamesOfColumns() {
        Draft draft = Draft.of("d20 + 5", Vocabulary.of("", List.of("bonus")));
        assertThat(NewSlider.of(draft, draft.numberAt(6).orElseThrow()).formula())
                .isEqualTo("d20 + bonus2");
    }

    @Test
    void onlyPointsThatAreWrittenOutCanBeDragged() {
        assertThat(List.of("# a hill\n Points (0: 1, 9: 4)", "f() = points(0: 1, 9: 4); f()"))
                .map(Sketch::isWrittenIn)
                .containsExactly(true, false);
    }
}
