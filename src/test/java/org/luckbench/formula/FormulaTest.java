package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.probability.Bounds;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

class FormulaTest {
    static Stream<Arguments> meanings() throws IOException {
        return Formulas.rows(FormulaTest.class, "meanings.txt").map(row -> Arguments.of(row.toArray()));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("meanings")
    void meansTheSameComputedAndPlayed(String formula, double outcome) {
        assertThat(Formulas.outcomes(formula).bounds()).isEqualTo(new Bounds(outcome, outcome));
        assertThat(Formulas.rule(formula)
                        .player(new Luck(1, 1))
                        .play()
                        .asReals()
                        .getAsDouble())
                .isEqualTo(outcome);
    }

    @Test
    void aNamedNumberIsASideCountButARollIsRepeated() {
        assertThat(Formulas.outcomes("s = d2; 2d(s)").exactly(2)).isCloseTo(0.625, within(1e-15));
        assertThat(Formulas.outcomes("2d(d2)").exactly(2)).isCloseTo(0.25, within(1e-15));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        3d                           | 3  | number of sides
        d0                           | 2  | 1 or more
        (3d6                         | 5  | closing )
        3d6 +                        | 6  | stops early
        3 d6                         | 2  | one word
        1 < d6 < 4                   | 5  | "and"
        2 + 1 / (d6 - 1)             | 5  | divide by zero
        (1.5)d6                      | 2  | whole number
        normal(0, -1)                | 11 | cannot be negative
        bag(d20, refill=20)          | 17 | below the bag's size
        bag(uniform(0, 1))           | 5  | counted
        curve(-1, 0, 1)              | 1  | never rises
        curve(1 / x, 0, 1)           | 1  | without limit
        pick(1: 0, 2: 0)             | 1  | weight is zero
        pick(1: -1, 2: 3)            | 9  | cannot be negative
        range(5, 2)                  | 1  | above the high end
        clamp(d6, 5, 2)              | 1  | above the high end
        normal(10)                   | 1  | missing its sd
        sqrt(d6 - 2)                 | 1  | square root
        sqrt(normal(100, 1))         | 1  | square root
            1 / round(normal(100, 5))    | 1  | divide by zero
            (round(normal(20, 1)))d6     | 2  | whole number
            until(0, 5)                  | 1  | never finish
            until(d3 - 2, 5)             | 1  | never finish
            collect(rubberband(50%, 0%, 100%)) | 1 | never finish
            next a = 1; 2                | 6  | not a state
            rubberband(10%, 5%)          | 1  | either a reset
            10^10^10                     | 1  | too large
        d20 + bonus                  | 7  | --set bonus
        f(x) = x + 1                 | 13 | defines the function f
        a = f(1); f(x) = x; a        | 5  | defined below
        f(1); f(x) = x               | 1  | defined below
        f(x) { x }                   | 6  | not braces
        """)
    void aMistakeHasItsPlaceAndPlainWords(String formula, int column, String words) {
        Mistake mistake = mistakeIn(formula);
        assertThat(mistake).hasMessageContaining(words);
        assertThat(mistake.span().columnIn(formula)).isEqualTo(column);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bagg(d20)               | bag(d20)
        nromal(0, 1)            | normal(0, 1)
        bag(d6, copys=2)        | bag(d6, copies=2)
        floor(d6 / 2            | floor(d6 / 2)
        d20 => 15               | d20 >= 15
        d20 = 20                | d20 == 20
        2(d6)                   | 2*(d6)
        chance(33)              | chance(33%)
        d6 > 1 && d4 > 1        | d6 > 1 and d4 > 1
        r = 5d6; r cs>=5        | r = 5d6; count(r, >= 5)
        r = 5d6; a = r cs6; a   | r = 5d6; a = count(r, 6); a
        r = 5d6; 1 + r kh3 + 2  | r = 5d6; 1 + highest(r, 3) + 2
        r = 5d6; abs(r kl(n))   | r = 5d6; abs(lowest(r, n))
        r = 5d6; r dl           | r = 5d6; without(r, lowest(r))
        count(5d6, x => x > 3)  | count(5d6, x -> x > 3)
        if(1, x => 3, x)        | if(1, x >= 3, x)
        count(5d6, x > 3)       | count(5d6, x -> x > 3)
        r = 5d6; count(r >= 5)  | r = 5d6; count(r, >= 5)
        r = 5d6; only(r >= 5)   | r = 5d6; only(r, >= 5)
        count(5d6, = 6)         | count(5d6, == 6)
        count(5d6, => 5)        | count(5d6, >= 5)
        f(x) = x + 1 f(2)       | f(x) = x + 1; f(2)
        f(x) = x + 1, f(2)      | f(x) = x + 1; f(2)
        f(x): x + 1; f(2)       | f(x) = x + 1; f(2)
        f(x) := x + 1; f(2)     | f(x) = x + 1; f(2)
        f = x -> x + 1; f(2)    | f(x) = x + 1; f(2)
        def f(x): x; f(2)       | f(x): x; f(2)
        function f() = 1; f()   | f() = 1; f()
        f(x) = return x; f(2)   | f(x) = x; f(2)
        let r = d6; r           | r = d6; r
        3d6x10                  | 3d6*10
        /r d20 + 5 Sneak attack | /r d20 + 5 # Sneak attack
        """)
    void suggestsTheFix(String typed, String fixed) {
        Mistake mistake = mistakeIn(typed);
        assertThat(typed.substring(0, mistake.span().start())
                        + mistake.fixes().getFirst().text()
                        + typed.substring(mistake.span().end()))
                .isEqualTo(fixed);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        bagg(d20                | 1 | no function called
        floor(r = d6, 2 +)      | 7 | no argument called
        2d6r1 +                 | 4 | read this differently
        2 + ) + bagg(1)         | 5 | should stand here
        bag(d6: 2)              | 7 | does not belong
        chance(1,               | 10 | stops early
        """)
    void theFirstMistakeInTheTextIsReportedBeItOfGrammarOrOfMeaning(String formula, int column, String words) {
        aMistakeHasItsPlaceAndPlainWords(formula, column, words);
    }

    @Test
    void plainArithmeticAroundACommentIsNotReadBack() {
        assertThat(Formula.read("2 + # base\n3").inWords()).isEmpty();
    }

    @Test
    void spansKnowTheTextThatTheyComeFrom() {

        assertThat(Lowering.of(Parser.parse(" r = d6; r", "shared", Notation.PLAIN), Notation.PLAIN, RowValues.NONE)
                        .root()
                        .span())
                .isEqualTo(new Span(1, 10, "shared"));
        assertThat(mistakeIn("1 + bagg(2)").span()).isEqualTo(new Span(4, 8));
    }

    @Test
    void aSliderInAModifierThatOnlyColoursDiceIsStillASlider() {
        assertThat(Formula.read("4d6cf(n)", Notation.ROLL20).sliders())
                .extracting(Guess::name)
                .containsExactly("n");
    }

    private static Mistake mistakeIn(String formula) {
        return Assertions.assertThrows(Mistake.class, () -> Formulas.outcomes(formula));
    }

    @Test
    void guessesSlidersFromTheirUse() {
        List<Guess> guesses = Formula.read("r = (n)d(sides); if(chance(crit), r + damage, d20 >= dc)")
                .sliders();
        assertThat(guesses).extracting(Guess::name).containsExactly("n", "sides", "crit", "damage", "dc");
        assertThat(guesses).extracting(Guess::percent).containsExactly(false, false, true, false, false);
        assertThat(guesses).extracting(Guess::step).containsExactly(1.0, 1.0, 0.01, 1.0, 1.0);
        assertThat(guesses.getLast().max()).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "(n)d(s)kh(k)",
                "chance(p / 100)",
                "range(a, b, step=c)",
                "uniform(a, b)",
                "normal(m, s)",
                "triangular(a, b, c, e)",
                "bag(d(s), c, r)",
                "rubberband(a, b, c)",
                "prd(p)",
                "pity(a, b, c, e)",
                "norepeat(d6, h, t)",
                "until(d6, hp)",
                "curve(x^k, a, b)",
                "clamp(d20, a, b) / k",
                "pick(a: v, b: w)"
            })
    void guessedValuesWorkAtOnce(String formula) {
        Results results = new Solver().solve(Study.EMPTY.adding(Series.of("", formula)));
        assertThat(results.series().getFirst().mistake()).isEmpty();
    }

    @Test
    void anyTextGivesAnAnswerOrAMistakeWithinIt() {
        List<String> pieces = List.of(
                "d6", "2", "d", "(", ")", "+", "-", "/", "^", ",", "=", ";", "r", "kh", "%", ".5", " ", "<", "and",
                "not", "if(", "bag(", "pick(", ":", "floor(", "{", "}", "#", "\n", "é", "🎲", "\"", "!");
        Random random = new Random(1);
        int answered = 0;
        for (int round = 0; round < 20_000; round++) {
            String text = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            try {
                answered += Formulas.outcomes(text).isEmpty() ? 0 : 1;
            } catch (Mistake mistake) {
                assertThat(mistake.span().end())
                        .as(text)
                        .isBetween(mistake.span().start(), text.length());
            }
        }
        assertThat(answered).isGreaterThan(100);
    }

    @Test
    void countingDiceThatAreCountedAlreadyIsWarnedOf() {
        assertThat(Formula.read("count(5d6cs>=5)").warnings())
                .singleElement()
                .asString()
                .contains("counted already");
    }
}
