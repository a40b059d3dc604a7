package org.luckbench.fit;

import static org.junit.jupiter.api.Assertions.*;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Summary;
import org.luckbench.probability.Bounds;
import org.luckbench.source.Mistake;

class UsingLawsTest {
    private static final Bounds LEVELS = new Bounds(1, 60);

    private static Law law(String text) {
        return new Law(Expression.read(text), Map.of(), Rounding.NONE, 1);
    }

    private static void assertFinds(String text, double y, Bounds shown, double... expected) {
        assertArrayEquals(
                expected,
                Lookup.backwards(law(text), y, shown).stream()
                        .mapToDouble(x -> x)
                        .toArray(),
                1e-6,
                text);
    }

    @Test
    void lookingBackwardsUndoesPowersAndExponentials() {
        Random random = new Random(1);
        for (int i = 0; i < 30; i++) {
            double k = 1 + 50 * random.nextDouble();
            double a = 1.1 + random.nextDouble();
            double y = 100 + 1e5 * random.nextDouble();
            assertFinds(k + "*x^" + a, y, LEVELS, Math.pow(y / k, 1 / a));
            assertFinds(k + "*" + a + "^x", y, LEVELS, Math.log(y / k) / Math.log(a));
        }
    }

    @Test
    void findsEveryMeetingEvenATouchOrOneBesideAnEdge() {
        assertFinds("sin(x)", 0.5, new Bounds(0, 7), Math.PI / 6, 5 * Math.PI / 6, 13 * Math.PI / 6);
        assertFinds("(x - 20.3)^2 + 5", 5, LEVELS, 20.3);
        assertFinds("(x - 20.3)^2", 1e-6, LEVELS, 20.299, 20.301);
        assertFinds("sqrt(x - 10)", 0.01, LEVELS, 10.0001);
        assertFinds("0.1*x", 6, LEVELS, 60);
        assertFinds("min(x, 50)", 50, LEVELS, 50);
        assertFinds("x^2", 10_000, new Bounds(0, 5), 100);
    }

    @Test
    void polesAndAsymptotesAreNotMeetings() {
        assertFinds("1/(x - 10.3)", 0, LEVELS);
        assertFinds("1/(x - 10.3)", 1000, LEVELS, 10.301);
        assertFinds("1/x", 0, new Bounds(-4, 4));
        assertFinds("100 - 100*0.5^x", 100, LEVELS);
        assertFinds("0.5^x", 0, LEVELS);
        assertFinds("x^2", -1, LEVELS);
    }

    @Test
    void theFirstWholeLevelFollowsTheRounding() {
        assertEquals(
                "level 44.7; first reached at level 45", Lookup.inWords(law("25*x^2"), 50_000, LEVELS, "level", true));
        assertEquals("level 40", Lookup.inWords(law("25*x^2"), 40_000, LEVELS, "level", true));
        assertEquals(
                "level 100, beyond the range shown", Lookup.inWords(law("25*x^2"), 250_000, LEVELS, "level", true));
        assertEquals(
                "level 15; first reached at level 13",
                Lookup.inWords(law("x/3").rounded(Rounding.CEIL, 1), 5, LEVELS, "level", true));
        assertEquals(
                "level 13.5; first reached at level 15",
                Lookup.inWords(law("x/3").rounded(Rounding.FLOOR, 1), 4.5, LEVELS, "level", true));
        assertEquals("level 33.3; first reached at level 34", Lookup.inWords(law("100/x"), 3, LEVELS, "level", true));
        assertEquals("every level shown", Lookup.inWords(law("7"), 7, LEVELS, "level", true));
        assertEquals("no level in this range or far beyond it", Lookup.inWords(law("7"), 8, LEVELS, "level", true));
    }

    @Test
    void aCurveThatPassesZeroOrCertaintyIsWarnedOf() {
        Bounds data = new Bounds(1, 10);
        assertEquals(
                List.of("The curve gives -240 at level 60, though within the table it stays above 0."),
                Cautions.of(law("60 - 5*x"), List.of(), data, LEVELS, "level"));
        assertEquals(
                List.of("The curve gives 2.9 at level 60. If the column is a chance or a share, that is over 100%."),
                Cautions.of(law("0.5 + 0.04*x"), List.of(), data, LEVELS, "level"));
        assertEquals(List.of(), Cautions.of(law("1 + 0.04*x"), List.of(), data, LEVELS, "level"));
    }

    @Test
    void cautionsAreOnlyAboutWhatLiesBeyondTheData() {
        Bounds data = new Bounds(1, 20);
        assertEquals(
                List.of("Beyond the data the curve turns round at level 40, where it peaks at 1,600."),
                Cautions.of(law("80*x - x^2"), List.of(), data, LEVELS, "level"));
        assertEquals(List.of(), Cautions.of(law("20*x - x^2"), List.of(), data, LEVELS, "level"));
        assertEquals(
                List.of("The curve has no value above level 30."),
                Cautions.of(law("sqrt(30 - x)"), List.of(), data, LEVELS, "level"));
        assertEquals(
                List.of("The curve shoots off to infinity at level 30."),
                Cautions.of(law("1/(30 - x)"), List.of(), data, LEVELS, "level"));
        assertEquals(
                List.of("The curve shoots off to infinity at level 30."),
                Cautions.of(law("1/(30 - x)^2"), List.of(), data, LEVELS, "level"));
        assertEquals(
                List.of("The best fits disagree by 2,400 at level 60: this one gives 3,600, and 20*x gives 1,200."),
                Cautions.of(law("x^2"), List.of(law("20*x")), data, LEVELS, "level"));
        assertEquals(List.of(), Cautions.of(law("x^2"), List.of(law("1.01*x^2")), data, LEVELS, "level"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        x^2 | Rising, faster and faster. From level 1 to 2 it gains 3 (300%); from level 59 to 60 it gains 119 (3.42%).
        0.1*x + 1000 | Rising steadily.
        sqrt(x) | Rising, more and more slowly.
        60/x | Falling, more and more slowly. From level 1 to 2 it loses 30 (50%)
        80*x - x^2 | Rising to 1,600 at level 40, then falling.
        1/(1 + exp((30 - x)/5)) | Rising, faster and faster until about level 30, then more slowly.
        sin(x/2) | Rising and falling between -1 and 1, with peaks at level 3.14, 15.7, 28.3, 40.8 and 53.4.
        x - 1 | Rising steadily. From level 1 to 2 it gains 1; from
        7 | Level at 7.
        sqrt(-x) | It has no value in this range.
        """)
    void growthIsPutInWords(String text, String start) {
        String words = Growth.inWords(law(text), LEVELS, "level");
        assertTrue(words.startsWith(start), words);
    }

    @Test
    void overtakingNeedsAChangeOfLead() {
        List<String> names = List.of("A", "B");
        assertEquals(
                List.of("A overtakes B at level 2.", "B overtakes A at level 4."),
                Growth.overtakings(names, List.of(law("x^2"), law("2^x")), LEVELS, "level"));
        assertEquals(List.of(), Growth.overtakings(names, List.of(law("x^2"), law("20*x - 100")), LEVELS, "level"));
        assertEquals(List.of(), Growth.overtakings(names, List.of(law("x/10"), law("0.1*x")), LEVELS, "level"));
    }

    private static Tabulation table(Law law, String from, String to, String step) {
        return Tabulation.of(
                List.of("xp"), List.of(law), "level", new BigDecimal(from), new BigDecimal(to), new BigDecimal(step));
    }

    @Test
    void aTableAddsUpItsRoundedValues() {
        assertEquals(
                List.of("100", "10000", "199", "2.03040506071", String.valueOf(100 * 101 * 201 / 6)),
                table(law("x^2"), "1", "100", "1").rows().getLast());
        assertEquals(
                List.of("6", "2", "1", "100", "5"),
                table(law("x/3").rounded(Rounding.FLOOR, 1), "1", "6", "1")
                        .rows()
                        .getLast());
        assertEquals(
                List.of("0.3", "0.9", "0.3", "50", "1.8"),
                table(law("3*x"), "0", "0.3", "0.1").rows().getLast());
        assertEquals(
                List.of(
                        List.of("0", "", "", "", ""),
                        List.of("1", "0", "", "", "0"),
                        List.of("2", "0.5", "0.5", "", "0.5")),
                table(law("1 - 1/x"), "0", "2", "1").rows());
    }

    @Test
    void aTableRefusesRangesThatMakeNoSense() {
        assertThrows(Mistake.class, () -> table(law("x"), "1", "5", "0"));
        assertThrows(Mistake.class, () -> table(law("x"), "5", "1", "1"));
        assertThrows(Mistake.class, () -> table(law("x"), "1", "1e999999999", "1"));
        assertTrue(assertThrows(Mistake.class, () -> table(law("x"), "0", "10000", "1"))
                .isPastLimit());
    }

    @Test
    void aSeriesHasTheLawsShape() {
        // The density 3x²/27 on 0..3 has the mean 9/4.
        String text = Laws.asSeries(law("0.00000002*x^2"), new Bounds(0, 3));
        assertEquals(2.25, Summary.of(Formulas.outcomes(text)).mean(), 1e-4);
        for (String refused : List.of("ln(x - 1)", "1/(x - 1.1)", "-1 - x")) {
            assertThrows(Mistake.class, () -> Laws.asSeries(law(refused), new Bounds(0, 3)), refused);
        }
    }
}
