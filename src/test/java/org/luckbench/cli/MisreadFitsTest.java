package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** Tables whose fits could promise more than they know. */
class MisreadFitsTest extends TableFixture {
    @Test
    void tenRowsOfNearlyExponentialGrowthDoNotSettleLevel99() throws IOException {
        String table = file("Level,XP//1,0//2,83//3,174//4,276//5,388//6,512//7,650//8,801//9,969//10,1154");
        assertThat(Call.of("fit", table, "--predict", "99", "--json")
                        .json(0)
                        .at("/fits/0/unsupported/0")
                        .asInt())
                .isEqualTo(99);
        assertThat(Call.of("fit", table, "--predict", "15").out()).doesNotContain("Do not rely");
    }

    @Test
    void eachGroupsCurveIsHeldToItsSupport() throws IOException {
        // Both level off near 300 and 600, which twelve rows cannot show.
        String table = file("Class,Level,HP", 24, row -> {
            int level = (row + 1) / 2;
            return (row % 2 == 0 ? "Mage," : "Knight,") + level + ","
                    + Math.round((row % 2 == 0 ? 300 : 600) * Math.tanh(level / 30.0));
        });
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP", "--by", "Class", "--predict", "200")
                        .out())
                .contains("Do not rely on the curve for Knight above Level", "Do not rely on the curve for Mage");
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP", "--by", "Class", "--predict", "14")
                        .out())
                .doesNotContain("Warnings");
    }

    @Test
    void groupsHeedAHeadingInPercentAndTheirOwnRange() throws IOException {
        String table = file(
                "Tier,Level,Crit (%)",
                24, row -> (row % 4 + 1) + "," + (row + 3) / 4 + "," + (row % 4 + 1) * ((row + 3) / 4));
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "Crit", "--by", "Tier", "--predict", "60", "--z", "20")
                        .out())
                .contains("over 100%", "Do not rely on the curve for Tier 20");
    }

    @Test
    void aThousandfoldStepIsAnExponential() throws IOException {
        assertThat(Call.of("fit", file("Tier,Cost//1,1K//2,1M//3,1B//4,1T")).out())
                .contains("1000^x");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void rowsThatKeepOnlyTheirFirstDigitsAreNotHandTuned(int digits) throws IOException {
        String table = file(
                "Level,Cost",
                20,
                row -> 10 * row + ","
                        + BigDecimal.valueOf(15 * Math.pow(1.15, 10 * row)).round(new MathContext(digits)));
        JsonNode best =
                Call.of("fit", table, "--predict", "5", "--json").json(0).at("/fits/0");
        assertThat(best.get("family").asString()).isEqualTo("exponential");
        assertThat(best.at("/predictions/0/1").asDouble()).isCloseTo(15 * Math.pow(1.15, 5), withinPercentage(1.5));
        assertThat(Call.of("fit", table).out()).doesNotContain("Hand-tuned");
    }

    @Test
    void aTunedRowStillShowsAmongShortenedOnes() throws IOException {
        String table = file("Level,XP", 40, row -> {
            double xp = row == 12 ? 90_000 : 50 * Math.pow(row, 3);
            return row + "," + String.format(Locale.ROOT, xp < 1e6 ? "%.1fK" : "%.1fM", xp / (xp < 1e6 ? 1e3 : 1e6));
        });
        assertThat(Call.of("fit", table).out().lines().filter(line -> line.contains("the law's")))
                .singleElement()
                .asString()
                .contains("90000 at 12");
    }

    @Test
    void aBossAtEveryFifthWaveIsExpectedAgain() throws IOException {
        String waves = file("Wave,HP", 32, wave -> wave + "," + (100 + 20 * wave) * (wave % 5 == 0 ? 3 : 1));
        assertThat(Call.of("fit", waves, "--predict", "40").out()).contains("Wave 40 may be off the curve");
        assertThat(Call.of("fit", waves, "--predict", "39").out()).doesNotContain("off the curve");
    }

    @Test
    void fourRowsNearALineAreTooFewRatherThanNoise() throws IOException {
        assertThat(Call.of("fit", file("Tier,Damage//1,10//2,25//3,35//4,50")).out())
                .contains("too few rows")
                .doesNotContain("noise");
    }

    @Test
    void aCapInTheLastTwoRowsIsWarnedOf() throws IOException {
        Call call = Call.of("fit", file("Level,Value", 20, i -> i + "," + Math.min(5 * i, 95)), "--predict", "30");
        assertThat(call.out() + call.err()).contains("If that is a cap");
    }

    @Test
    void namesWithOneNumberEachAreASeries() throws IOException {
        assertThat(Call.of("fit", file("Bronze: 100//Silver: 200//Gold: 400//Platinum: 800"))
                        .out())
                .contains("50*2^x");
    }

    @Test
    void aCapThatTheTableNeverReachesIsNotVouchedFor() throws IOException {
        String rising = file("Level,Cost", 20, i -> i + "," + Math.round(7.3 * i + 20));
        assertThat(Call.of("fit", rising, "--model", "min(k*x + b, cap)", "--predict", "30", "--json")
                        .out())
                .contains("\"unsupported\":[30");
        String capped = file("Level,Cost", 20, i -> i + "," + Math.round(Math.min(7.3 * i + 20, 120)));
        assertThat(Call.of("fit", capped, "--model", "min(k*x + b, cap)", "--predict", "30", "--json")
                        .out())
                .contains("\"unsupported\":[]");
    }

    @ParameterizedTest
    @CsvSource({"--model, a*x^2", "--family, linear"})
    void aLawThatFitsBadlyDoesNotMakeItsTableNoise(String option, String law) throws IOException {
        String bowl = file("Level,HP", 20, i -> i + "," + (200 + (i - 10) * (i - 11)));
        assertThat(Call.of("fit", bowl, option, law, "--predict", "21").out())
                .contains("this law does not explain")
                .doesNotContain("noise", "no law");
    }

    @Test
    void aTotalThatHappensToGiveAShortTableIsNotVouchedForFarOut() throws IOException {
        // The total of rounded steps that gives these twelve rows is five times too high at 100.
        String costs = file("Level,Cost", 12, i -> i + "," + Math.round(10 * i * Math.pow(1.12, i)));
        assertThat(Call.of("fit", costs, "--predict", "14", "--predict", "100", "--json")
                        .out())
                .contains("\"unsupported\":[100]")
                .doesNotContain("\"unsupported\":[]");
    }

    @ParameterizedTest
    @CsvSource({"60, 59, true", "11, 11, false"})
    void theGapBeforeAFarRowThatIsLeftOutIsNotVouchedFor(int last, String asked, boolean warned) throws IOException {
        String table = file("Level,XP", 11, i -> i <= 10 ? i + "," + 100 * i : last + ",90000");
        assertThat(Call.of("fit", table, "--predict", asked, "--json")
                        .json(0)
                        .at("/fits/0/unsupported")
                        .size())
                .isEqualTo(warned ? 1 : 0);
    }

    @Test
    void classesThatLookLikeNoiseTogetherAreNamed() throws IOException {
        String table = file("Level,Class,HP", 20, row -> {
            int level = (row + 1) / 2;
            return level + (row % 2 == 0 ? ",Mage," + (50 + 5 * level) : ",Warrior," + (100 + 20 * level));
        });
        assertThat(Call.of("fit", table).out()).contains("Each Class may have a law of its own");
        assertThat(Call.of("fit", table, "--by", "Class").out()).doesNotContain("law of its own");
    }

    @Test
    void groupsWithDifferentLawsAreNotJustCalledSetByHand() throws IOException {
        String table = file("Level,Warrior,Mage", 15, i -> i + "," + (100 + 20 * Math.min(i, 10)) + "," + (50 + 5 * i));
        assertThat(Call.of("fit", table, "--matrix").out()).contains("may follow different laws");
    }

    @ParameterizedTest
    @CsvSource({"5, 19, 20", "10, 25, 30"})
    void eachGroupsBossesAreWarnedOf(int every, int levels, String next) throws IOException {
        String table = file(
                "Level,Easy,Hard",
                levels,
                i -> i + "," + (i % every == 0 ? 30 * i + "," + 60 * i : 10 * i + "," + 20 * i));
        Call call = Call.of("fit", table, "--matrix", "--predict", next);
        assertThat(call.out() + call.err())
                .contains("Easy: The rows that are left out come in steps of " + every, "Hard: The rows");
    }

    @Test
    void minAndMaxBelowTheRowsAreNoRows() throws IOException {
        String table = file("Boss,HP//Rat,100//Wolf,200//Orc,300//Ogre,400//Troll,500//Average,300//Min,100//Max,500");
        assertThat(Call.of("fit", table).out()).contains("5 rows", "In full: 100*x");
        assertThat(Call.of("exact", "hp", "--rows", table).out())
                .contains("Troll")
                .doesNotContain("Average", "Min", "Max");
        assertThat(Call.of("exact", "hp", "--rows", file("Hero,HP//Ann,10//Bo,30//Cy,25//Max,20"))
                        .out())
                .contains("Max");
    }

    @Test
    void aRefusalSaysThatASecondTableWasLeftOut() throws IOException {
        String table = file("Base,Exponent//50,2////Level,XP", 10, i -> i + "," + 50 * i * i);
        assertThat(Call.of("fit", table).err()).contains("the headings change on line 4");
        assertThat(Call.of("fit", table, "--x", "Level").err()).contains("the headings change on line 4");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1/", "1 in "})
    void oddsAreFittedAsOneInSoMany(String sign) throws IOException {
        assertThat(Call.of("fit", file("Level,Pet", 8, i -> i + "," + sign + 50 * i))
                        .out())
                .contains("Pet (1 in)", "In full: 50*x");
        assertThat(Call.of("fit", file("Level,When", 8, i -> i + ",1/" + 2 * i)).err())
                .contains("not a number");
    }

    @Test
    void aChanceOverCertaintyIsWarnedOfWithinTheTable() throws IOException {
        Call call = Call.of(
                "fit", file("Level,Hit", 10, i -> i + "," + Math.min(100, 33 + 7 * i) + "%"), "--predict", "10");
        assertThat(call.out() + call.err()).contains("over 100%");
    }

    @Test
    void groupsOfSmallNumbersMayHideABend() throws IOException {
        String table = file(
                "Level,Warrior,Mage",
                10,
                i -> i + "," + Math.round(5 * Math.pow(1.07, i)) + "," + Math.round(8 * Math.pow(1.06, i)));
        Call call = Call.of("fit", table, "--matrix", "--predict", "22");
        assertThat(call.out() + call.err())
                .contains("Do not rely on the curve for Warrior", "Do not rely on the curve for Mage");
    }

    @Test
    void oddsOfOneInLessThanOneAreWarnedAbout() throws IOException {
        String table = file("Level,Rate", 10, i -> i + ",1 in " + (200 - 15 * i));
        assertThat(Call.of("fit", table, "--predict", "13.3").out()).contains("over 100%");
        assertThat(Call.of("fit", table, "--predict", "13").out()).doesNotContain("over 100%");
    }
}
