package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What stands around the rolls must not be taken for them, nor they for it. */
class PlaytestSurroundingsTest extends TableFixture {
    private final int[] rolls = new SplittableRandom(1).ints(60, 1, 7).toArray();

    private static String lines(IntFunction<String> line) {
        return IntStream.range(0, 60).mapToObj(line).collect(Collectors.joining("//"));
    }

    private String reply(String rule, String log) throws IOException {
        Call call = Call.of("check", rule, "--log", file(log));
        return call.out() + call.err();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        ////Sixes,10//Ones,13 | log of 60 rolls
        //Sixes,10//Ones,13   | log of 60 rolls
        ////Ann,10//Bo,13     | the few rows below the rest
        //Ann,10              | Impossible
        """)
    void figuresBelowALog(String footer, String reply) throws IOException {
        assertThat(reply("d6", "Player,Result//" + lines(i -> (i % 2 == 0 ? "Ann," : "Bo,") + rolls[i]) + footer))
                .contains(reply);
    }

    @Test
    void boxesThatWereNeverTickedAreAskedAbout() throws IOException {
        String log = file("Kill,Drop", 300, i -> i + "," + (i <= 60 && rolls[i - 1] > 4));
        assertThat(Call.of("check", "d6 > 4", "--log", log).err()).contains("never ticked");
    }

    @Test
    void averageMayBeADifficulty() throws IOException {
        assertThat(reply("d6", "Difficulty,Result//" + lines(i -> (i % 3 == 0 ? "Average," : "Hard,") + rolls[i])))
                .contains("log of 60 rolls");
        assertThat(reply("chance(1%)", "Difficulty,Kills,Drops//Easy,300,0//Average,300,7//Hard,300,0"))
                .contains("7 hits and 893 misses");
        assertThat(reply(
                        "chance(1%)",
                        "Difficulty,Kills,Drops//Easy,200,1//Hard,400,5//Boss,300,3//Average,300,3//Total,900,9"))
                .contains("9 hits and 891 misses");
    }

    @Test
    void aTesterWhoseFiguresAreTheOthersSumIsAskedAbout() throws IOException {
        assertThat(reply("chance(1%)", "Tester,Kills,Drops//Ann,200,0//Bo,200,0//Cy,400,0"))
                .contains("Line 4 counts as many");
    }

    @ParameterizedTest
    @CsvSource({
        "Hits/Misses//60/140, 60 hits and 140 misses",
        "Losses/Wins: 140/60, 60 hits and 140 misses",
        "Drops/Kills//60/200, 60 hits and 140 misses",
        "Hits//60/200, 60 hits and 140 misses",
        "failed 140/200, 60 hits and 140 misses",
        "Missed shots//140/200, may count hits or misses"
    })
    void labelsSayWhatAStrokeParts(String log, String reply) throws IOException {
        assertThat(reply("chance(30%)", log)).contains(reply);
    }

    @Test
    void aPivotTableIsCounts() throws IOException {
        assertThat(reply(
                        "d4",
                        "Count of Result,Column Labels//Row Labels,1,2,3,4,Grand"
                                + " Total//Ann,9,12,8,11,40//Bo,14,7,10,9,40//Grand Total,23,19,18,20,80"))
                .contains("counts of 80 rolls");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        [12:00:%02d] Ann rolls %d (1-6)
        Player %d rolled a %d.
        2026-03-01 12:00:%02d INFO seed=7 roll=%d
        """)
    void aGamesOwnLogIsRead(String form) throws IOException {
        assertThat(reply("d6", "Session starts//" + lines(i -> form.formatted(i, rolls[i]))))
                .contains("Looks like luck", "60 rolls", "Session starts");
    }

    @Test
    void aChatOfSeveralDiceIsRefused() throws IOException {
        assertThat(reply("d20", lines(i -> "Ann rolls " + rolls[i] + (i % 2 == 0 ? " (1-6)" : " (1-20)"))))
                .contains("several kinds of dice");
    }

    @Test
    void notesInANumberedListAreNoHeadings() throws IOException {
        assertThat(reply("d6", lines(i -> i + 1 + ") " + rolls[i] + (i % 17 == 0 ? " - rerolled from 1" : ""))))
                .doesNotContain("headings change");
    }

    @Test
    void aNestedPivotTableIsRefused() throws IOException {
        assertThat(reply(
                        "pick(\"common\": 7, \"rare\": 3)",
                        "Row Labels,Count of Item//common,70//Rope,70//rare,30//Gem,30//Grand Total,100"))
                .contains("subtotals");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Ann rolls %d (1-6)      | ' Critical!'      | log of 60 rolls
        Ann rolls %d (1-6)      | ' + 2 bonus'      | is not written as the others are
        12:00:01 INFO roll=%d   | ' item=Big Sword' | log of 60 rolls
        """)
    void aGameMaySayMoreOfItsBestRolls(String form, String more, String reply) throws IOException {
        assertThat(reply("d6", lines(i -> form.formatted(rolls[i]) + (rolls[i] == 6 ? more : ""))))
                .contains(reply);
    }

    @Test
    void aBlockOfExpectedCountsIsAskedAbout() throws IOException {
        assertThat(reply("d2", "Expected//Face,Count//1,500//2,500////Observed//Face,Count//1,70//2,30"))
                .contains("nobody rolled");
    }

    @Test
    void aRunningTotalIsAskedAbout() throws IOException {
        assertThat(reply("chance(2%)", "Kill,Drops so far//" + lines(i -> i + 1 + (i < 30 ? ",0" : ",1"))))
                .contains("only rise");
    }

    @Test
    void triesMayComeFirst() throws IOException {
        assertThat(reply("chance(10%)", "1,200 kills, 118 drops")).contains("118 hits and 1,082 misses");
    }

    @Test
    void aColumnForEachDieGetsAHint() throws IOException {
        assertThat(reply("2d6 + 1", "Die 1,Die 2//" + lines(i -> rolls[i] + "," + rolls[59 - i])))
                .contains("their totals");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d,00 €", "$ %d", "%d??", "%d gp (bug?)"})
    void anAmountThatTheRuleCannotGiveIsStillARoll(String form) throws IOException {
        assertThat(reply("d6", "Kill;Gold//" + lines(i -> i + 1 + ";" + form.formatted(i == 9 ? 34 : rolls[i]))))
                .contains("Impossible", "has 34");
    }

    @Test
    void aPivotTablesSumsAreNoOutcomes() throws IOException {
        assertThat(reply("d4", "Row Labels,Count of Result,Sum of Result//1,21,21//2,16,32//3,25,75//4,18,72"))
                .contains("Looks like luck", "80 rolls");
    }

    @Test
    void countsByNameMayBeRunningOrHaveATotalBeside() throws IOException {
        String rule = "pick(\"common\": 7, \"rare\": 3)";
        assertThat(reply(rule, "Kills,Common,Rare//50,33,17//100,71,29//150,103,47"))
                .contains("running totals");
        assertThat(reply(rule, "Common,Rare,Total//103,47,150")).contains("counts of 150 rolls");
    }

    @Test
    void blankLinesBetweenHitsMayBeMisses() throws IOException {
        assertThat(reply("d6 > 4", "Drop//" + lines(i -> rolls[i] > 4 ? "yes" : "")))
                .contains("blank lines between");
    }

    @Test
    void namesAmongNonesAskForTheHit() throws IOException {
        String log = file("Kill,Result//" + lines(i -> i + 1 + "," + (rolls[i] > 4 ? "Sword" + i % 3 : "None")));
        assertThat(Call.of("check", "d6 > 4", "--log", log, "--column", "Result")
                        .err())
                .contains("which logged value is a hit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"5/3/2026 20:%02d", "2026-03-05 20:%02d", "Mon 20:%02d"})
    void aTimeWithNoSecondsStaysInItsCell(String time) throws IOException {
        String log = file("When,Initiative,Result//"
                + lines(i -> time.formatted(i) + "," + rolls[i] + "," + (i == 9 ? 77 : rolls[59 - i])));
        assertThat(Call.of("check", "d6", "--log", log, "--column", "Result").out())
                .contains("Roll 10 (line 11) has 77");
    }

    @ParameterizedTest
    @CsvSource({"Drop, Sword, nothing", "Dropped, x, ''"})
    void aColumnThatIsHeadedAsTheOutcomesIsNotPassedOver(String heading, String hit, String miss) throws IOException {
        String log = "Kill," + heading + ",Boss//"
                + lines(i -> i + 1 + "," + (rolls[i] > 2 ? hit : miss) + "," + (rolls[59 - i] == 1 ? "yes" : "no"));
        assertThat(reply("d6 == 1", log)).contains("--column " + heading + " --logged-hit " + hit);
    }

    @Test
    void oneDieBeforeEachRollIsOneKind() throws IOException {
        assertThat(reply("d6", "Turn,Result,Level//" + lines(i -> i + 1 + ",d6: " + rolls[i] + ",3")))
                .contains("No column clearly");
    }

    @Test
    void bareDittosTakeInNoRows() throws IOException {
        assertThat(reply(
                        "d6",
                        "Time\tPlayer\tRoll//"
                                + lines(i -> "20:" + "%02d".formatted(i) + (i == 0 ? "\tAnn\t" : "\t\"\t") + rolls[i])))
                .contains("log of 60 rolls");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"%,d gp | en", "%,d € | de"})
    void anAmountMayHaveThousandsAndAUnit(String form, String language) throws IOException {
        String log = "Kill;Gold//" + lines(i -> i + 1 + ";" + String.format(Locale.of(language), form, 500 * rolls[i]));
        assertThat(reply("500 * d6", log)).contains("Looks like luck", "log of 60 rolls");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "Deck,Wins,Losses,Draws//Aggro,20,141,39//Control,21,137,42 | This looks wrong by Wins and Losses",
                "Player,Wins,Losses,Kills//Ann,30,2,61//Bo,28,4,57 | This looks wrong by Wins and Losses",
                "Deck,Played,Wins,Losses,Draws//Aggro,100,52,40,8//Control,100,47,44,9 | as 99 hits and 101 misses",
                "Player,Shots,Hits,Kills//Ann,100,52,9//Bo,100,47,7 | as 99 hits and 101 misses",
                "Player,Hits,Misses,Kills//Ann,52,48,9//Bo,47,53,7 | as 99 hits and 101 misses"
            })
    void triesTakeInTheHitsAndTheMisses(String log, String reply) throws IOException {
        Call call = Call.of("check", "chance(50%)", "--log", file(log));
        assertThat(call.out() + call.err()).contains(reply);
    }

    @Test
    void aMultiplierIsAnOutcomeAndNoCount() throws IOException {
        String rule = "pick(1: 70, 2: 25, 5: 5)";
        assertThat(Call.of("check", rule, "--log", file("Multiplier,Count//1x,141//2x,48//5x,11"))
                        .out())
                .contains("Looks like luck", "counts of 200 rolls");
        SplittableRandom luck = new SplittableRandom(1);
        assertThat(Call.of("check", "d3", "--log", file("Spin,Multiplier", 60, i -> i + ",x" + luck.nextInt(1, 4)))
                        .out())
                .contains("Looks like luck", "log of 60 rolls");
    }

    @Test
    void aCombatLogHasARollInEachSentence() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("Fight", 50, i -> "[12:00:%02d] Ann hits Goblin for %d damage.".formatted(i, luck.nextInt(1, 7)));
        assertThat(Call.of("check", "d6", "--log", log).out()).contains("Looks like luck", "log of 50 rolls");
        String mixed = file(
                "Fight",
                50,
                i -> i % 2 == 0
                        ? "Ann hits Goblin for %d damage.".formatted(luck.nextInt(1, 7))
                        : "Ann finds %d coins.".formatted(luck.nextInt(1, 4)));
        assertThat(Call.of("check", "d6", "--log", mixed).err()).contains("may part them into kinds");
    }

    @Test
    void critsThatHideTheirFaceAreNotPassedOver() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Roll,Result", 100, i -> i + "," + (i % 6 == 0 ? "CRIT" : luck.nextInt(1, 20)));
        assertThat(Call.of("check", "d20", "--log", log).err()).contains("16 entries", "the best or the worst rolls");
    }

    @Test
    void aTallyBesideALogIsLeftOutAndNamed() throws IOException {
        List<String> tally = List.of("Face,Count", "1,30", "2,1", "3,2", "4,3");
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("Result,,,", 40, i -> luck.nextInt(1, 5) + ",," + (i <= tally.size() ? tally.get(i - 1) : ","));
        assertThat(Call.of("check", "d4", "--log", log).out())
                .contains("Looks like luck", "log of 40 rolls", "Face | Count");
    }

    @Test
    void aHeadingThatComesAgainIsNoImpossibleDrop() throws IOException {
        String log = file("Got", 40, i -> i == 20 ? "Got" : i % 3 == 0 ? "Gem" : "Ore");
        assertThat(Call.of("check", "pick(\"Ore\", \"Gem\")", "--log", log).err())
                .contains("Line 21 has \"Got\"");
    }

    @Test
    void countsThatFallByOnesAreNoNumbering() throws IOException {
        assertThat(Call.of("check", "d6", "--log", file("Times,Result//7,4//6,5//5,2//5,1//4,3//3,6"))
                        .out())
                .contains("counts of 30 rolls");
    }

    @Test
    void aStrangeWordIsToldFromTheRulesFirst() throws IOException {
        String log = file("Got", 40, i -> i == 1 || i == 20 ? "Wand" : i % 3 == 0 ? "Gem" : "Ore");
        assertThat(Call.of("check", "pick(\"Ore\", \"Gem\")", "--log", log).out())
                .contains("Impossible", "Wand");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pick("Ore", "Gem") | Day,Ore,Gem,Gem %//A,30,20,40%//B,22,28,56%          | 100
        pick("Ore", "Gem") | ,Ore,Gem//1,30,20//2,22,28//Max,30,28//Min,22,20     | 100
        pick("Ore", "Gem") | Player,Ore,Gem//Ann,30,20//Bo,22,28//Max,26,24       | 150
        chance(50%)        | Trials,Zone,Hits//60,A,28//20,B,12//20,C,9//33,Average,16 | 100
        """)
    void figuresAboutSessionsAreNoSessions(String rule, String log, int rolls) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).out())
                .contains("Looks like luck", "counts of " + rolls + " rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Cy_9 hits Orc for %d damage%s", "Cy_9 rolls %d (1-20)%s"})
    void aLineOfAGamesLogIsNoNoteHoweverItEnds(String line) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Fight", 60, i -> line.formatted(luck.nextInt(1, 21), i == 3 || i == 57 ? "!" : ""));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Looks like luck", "log of 60 rolls");
    }

    @Test
    void twoColumnsOfCountsAreEachOfferedOnce() throws IOException {
        String tally = file("Face,Before,After//1,98,60//2,105,70//3,101,80//4,103,90//5,92,100//6,101,200");
        assertThat(Call.of("check", "d6", "--log", tally).err())
                .containsOnlyOnce("--column Before")
                .containsOnlyOnce("--column After");
    }

    @Test
    void aShorterSecondBlockIsNoSummary() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Spin,Prize,,Spin,Prize",
                50,
                i -> i + "," + luck.nextInt(1, 7) + ",," + (i <= 20 ? (i + 50) + "," + luck.nextInt(1, 7) : ","));
        assertThat(Call.of("check", "d6", "--log", log).out()).contains("log of 70 rolls");
    }

    @Test
    void aCombatLogKeepsItsMissesAndItsLastRoll() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Fight", 60, i -> i % 3 == 0 ? "Ann misses Orc" : "Ann hits Orc for " + luck.nextInt(1, 9) + " damage");
        assertThat(Call.of("check", "chance(95%) * d8", "--log", log, "--as", "log")
                        .out())
                .contains("Suspicious", "log of 60 rolls");
        String odd = file(
                "Fight",
                63,
                i -> i == 61 || i == 62
                        ? "Orc flees"
                        : "Ann hits Orc for " + (i == 63 ? 99 : luck.nextInt(1, 9)) + " damage");
        assertThat(Call.of("check", "d8", "--log", odd, "--as", "log").out()).contains("Impossible", "99");
    }

    @Test
    void dashesThatMayBeZerosAreNoPartOfAPass() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("Attack,Damage", 120, i -> i + "," + (i % 7 == 0 ? " - " : luck.nextInt(6) + luck.nextInt(6)));
        assertThat(Call.of("check", "2d6 - 2", "--log", log).err())
                .contains("17 entries", "the verdict depends on them");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Ten-pull,5-stars", "Ten-pull,SSR", "Pull,5★"})
    void aRowMayStandForTenPulls(String headings) throws IOException {
        String log = file(headings, 40, i -> i + "," + (i % 5 == 2 ? 1 : 0));
        assertThat(Call.of("check", "chance(1.6%)", "--log", log).err()).contains("the hits of several tries");
    }

    @Test
    void killsWithNoColumnForTheirCommonDropsAreRefused() throws IOException {
        String log = file("Session,Kills,rare,epic//1,100,25,5//2,200,50,10");
        assertThat(Call.of("check", "pick(\"common\": 70, \"rare\": 25, \"epic\": 5)", "--log", log, "--as", "counts")
                        .err())
                .contains("Kills adds up to 300, but only 90");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Gem (dupe)     | as 40 hits
        Gem!           | as 40 hits
        Gem x2         | has "Gem x2"
        "Bones, Gem"   | has "Bones, Gem"
        Gemstone dust  | as 20 hits
        """)
    void aLoggedHitIsNoMissForARemarkOrAStack(String cell, String reply) throws IOException {
        String log = file("Kill,Drop", 400, i -> i + "," + (i % 20 == 0 ? "Gem" : i % 20 == 7 ? cell : "Bones"));
        Call call = Call.of("check", "chance(10%)", "--log", log, "--logged-hit", "Gem");
        assertThat(call.out() + call.err()).contains(reply);
    }

    @Test
    void aSlipForTheLoggedHitBreaksNoPity() throws IOException {
        String log =
                file("Pull,Rarity", 60, i -> i + "," + (i == 30 ? "Legendry" : i % 10 == 0 ? "Legendary" : "Rare"));
        assertThat(Call.of("check", "pity(1%, 10)", "--log", log, "--logged-hit", "Legendary")
                        .err())
                .contains("Line 31 has \"Legendry\"");
    }

    @Test
    void theTriesAreNoMissesBesideALoggedHit() throws IOException {
        String counts = file("Rarity,Count//common,700//rare,250//epic,50//Pulls,1000");
        assertThat(Call.of("check", "chance(5%)", "--log", counts, "--logged-hit", "epic")
                        .out())
                .contains("Looks like luck", "counts of 1,000 rolls");
        String items = file("Kill,Drop", 600, i -> (i + 1) / 2 + "," + (i % 10 == 0 ? "Gem" : "Bones"));
        assertThat(Call.of("check", "chance(20%)", "--log", items, "--logged-hit", "Gem")
                        .err())
                .contains("\"Kill\" repeat");
    }

    @Test
    void fiveExpectedHitsAreEnoughToTell() throws IOException {
        assertThat(Call.of("check", "d100 <= 5", "--log", file("5 hits in 100")).out())
                .contains("Looks like luck");
    }

    @Test
    void aPhraseMayHaveABulletOfItsOwn() throws IOException {
        assertThat(Call.of("check", "chance(5%)", "--log", file("- 12 hits in 200"))
                        .out())
                .contains("Looks like luck", "in 200 rolls");
    }
}
