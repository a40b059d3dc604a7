package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.IntFunction;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Logs that a designer keeps in good faith, and that could be taken for something else. */
class MisreadPlaytestsTest extends TableFixture {
    private static final String LOOT = "pick(\"common\": 70, \"rare\": 25, \"epic\": 5)";

    @ParameterizedTest
    @ValueSource(
            strings = {
                "hits: 12//total: 200",
                "Kills: 200//Drops: 12",
                "Attempts,Successes//200,12",
                "Misses,188//Rolls,200",
                "200 kills, 12 drops",
                "12/200"
            })
    void hitsBesideATotalAreCounts(String log) throws IOException {
        assertThat(Call.of("check", "chance(5%)", "--log", file(log)).out()).contains("luck", "12 hits and 188 misses");
    }

    @Test
    void aLogOfDropsAloneOrOfMissesIsAskedAbout() throws IOException {
        assertThat(Call.of("check", "chance(5%)", "--log", file("Kill,Drop", 25, i -> 20 * i + ",1"))
                        .err())
                .contains("skipped");
        assertThat(Call.of(
                                "check",
                                "chance(80%)",
                                "--log",
                                file("Attack,Missed", 60, i -> i + (i % 5 == 0 ? ",yes" : ",no")))
                        .err())
                .contains("--logged-hit no");
    }

    @Test
    void aRunningCountIsNoTally() throws IOException {
        assertThat(Call.of("check", "d6", "--log", file("Result,Count", 60, i -> (i * i % 7 % 6 + 1) + "," + i))
                        .out())
                .contains("log of 60 rolls");
    }

    @Test
    void aLogIsNotBlamedForEntriesThatWereLeftOut() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Damage", 100, _ -> luck.nextInt(20) < 8 ? "blocked" : Integer.toString(luck.nextInt(8) + 1));
        assertThat(Call.of("check", "if(d20 >= 9, d8, 0)", "--log", log).err()).contains("no outcome of this rule");
    }

    @Test
    void theUsualCountIsGivenItsOwnTail() throws IOException {
        // 1 - 0.99^100
        assertThat(Call.of("check", "chance(1%)", "--log", file("1 hit in 100")).out())
                .contains("or more happens to 63.4%");
    }

    @Test
    void critsBesideHitsAreAskedAbout() throws IOException {
        String log = file("Result,Count//Crit,52//Hit,148");
        assertThat(Call.of("check", "chance(25%)", "--log", log).err()).contains("--logged-hit Crit");
        assertThat(Call.of("check", "chance(25%)", "--log", log, "--logged-hit", "Crit")
                        .out())
                .contains("52 hits and 148 misses");
    }

    @Test
    void aTimeOfDayIsNoRoll() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        assertThat(Call.of(
                                "check",
                                "d20",
                                "--log",
                                file("", 50, i -> "[12:%02d] Ann rolled %d".formatted(i, luck.nextInt(20) + 1)))
                        .out())
                .contains("luck", "50 rolls");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pick("common": 70, "rare": 30) | Common,Rare//70,30//68,32//72,28                           | counts of 300 rolls
        pick("common": 70, "rare": 30) | Day,Common,Rare,Total//1,70,30,100//2,68,32,100            | counts of 200 rolls
        chance(5%)                     | Kills,Drops//200,11//300,14//100,5                         | 30 hits and 570 misses
        chance(50%)                    | Wins,Games//12,20//9,20//11,20                             | 32 hits and 28 misses
        chance(75%)                    | Shots,Misses//40,9//30,8//50,13                            | 90 hits and 30 misses
        chance(5%)                     | Hits: 200//Crits: 12                                       | 12 hits and 188 misses
        pick("none": 95, "gem": 5)     | Item,Count//gem,48//none,952//Chests opened,1000           | counts of 1,000 rolls
        chance(50%)                    | Session,Wins,Losses//1,20,25//2,31,24                      | 51 hits and 49 misses
        pick("none": 95, "gem": 5)     | Item,Count//Kills,1000//gem,48//none,952                   | counts of 1,000 rolls
        """)
    void countsAreReadHoweverTheyWereTallied(String rule, String log, String reading) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).out()).contains(reading, "Looks like luck");
    }

    @Test
    void talliesAreNotAddedUpWhereThatWouldMislead() throws IOException {
        assertThat(Call.of("check", "bag(pick(\"a\", \"b\"))", "--log", file("a,b//3,2//3,2"))
                        .err())
                .contains("has memory");
        assertThat(Call.of("check", "chance(5%)", "--log", file("Kills,Drops//100,5//200,11//300,14"))
                        .out())
                .doesNotContain("added up");
        assertThat(Call.of("check", "pick(\"none\": 95, \"gem\": 5)", "--log", file("Kills: 1000//gem: 48//none: 11"))
                        .err())
                .contains("Give a count for every outcome");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRunningTotalIsNoNumbering(boolean withTurns) throws IOException {
        Random random = new Random(4);
        int[] total = {0};
        String log = file((withTurns ? "Turn," : "") + "Damage,Total damage", 100, turn -> {
            int damage = 4 + random.nextInt(8);
            total[0] += damage;
            return (withTurns ? turn + "," : "") + damage + "," + total[0];
        });
        assertThat(Call.of("check", "d8 + 3", "--log", log).out()).contains("100 rolls from column \"Damage\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Kept", "Attack"})
    void aRollMayBeJustTheFirstDie(String heading) throws IOException {
        Random random = new Random(4);
        String log = file("Roll,Second," + heading, 200, _ -> {
            int first = 1 + random.nextInt(20);
            int second = 1 + random.nextInt(20);
            return first + "," + second + "," + Math.max(first, second);
        });
        assertThat(Call.of("check", "2d20kh1", "--log", log).err()).contains("more than one way", heading);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Rolled %d vs DC 15", "%d vs AC: 15", "%d+0=15", "%d damage to Goblin 2"})
    void aSentenceWithTwoNumbersIsAskedAbout(String sentence) throws IOException {
        Random random = new Random(4);
        String log = file("", 40, _ -> String.format(Locale.ROOT, sentence, 1 + random.nextInt(20)));
        assertThat(Call.of("check", "d20", "--log", log).err()).contains("more than one way");
        assertThat(Call.of("check", "d20", "--log", log, "--column", "1").out()).contains("Looks like luck");
    }

    @Test
    void aCountMayBeAStackOrSuccesses() throws IOException {
        String loot =
                file("Kill,Item,Count", 60, kill -> kill + (kill % 5 == 0 ? ",gem,1" : ",coins," + (10 + kill % 7)));
        assertThat(Call.of("check", "pick(\"coins\": 4, \"gem\")", "--log", loot)
                        .err())
                .contains("rolls in column \"Item\"");
        String pools = file("Roll,Count", 8, roll -> roll + "," + (1 + roll % 3));
        assertThat(Call.of("check", "8d10cs>=8", "--log", pools).err()).contains("rolls in column \"Count\"");
    }

    @Test
    void aMissAmongDamageIsZero() throws IOException {
        Random random = new Random(4);
        String log =
                file("Damage", 200, _ -> random.nextInt(10) < 4 ? Integer.toString(4 + random.nextInt(8)) : "miss");
        assertThat(Call.of("check", "if(chance(40%), d8 + 3, 0)", "--log", log).out())
                .contains("Looks like luck", "a log of 200 rolls");
    }

    @Test
    void killsThatOnlyRiseAreAskedAbout() throws IOException {
        String days = file("Day,Kills,Drops//1,97,9//2,185,21//3,243,25");
        assertThat(Call.of("check", "chance(10%)", "--log", days).err()).contains("running totals");
        assertThat(Call.of("check", "chance(10%)", "--log", days, "--as", "counts")
                        .out())
                .contains("55 hits and 470 misses");
    }

    @Test
    void aShortLogIsNotRefusedForALevelThatItCannotReach() throws IOException {
        String ladder = "state level = 0; ok = chance(95% - 10% * level); next level = level + ok; ok";
        assertThat(Call.of("check", ladder, "--log", file("hit hit miss hit hit miss miss hit"))
                        .out())
                .contains("Too few rolls");
        assertThat(Call.of("sample", ladder, "-n", "8", "--list").status()).isZero();
        assertThat(Call.of("sample", ladder, "-n", "800", "--list").err()).contains("between 0% and 100%");
    }

    @Test
    void aKillCountBesideNumberedDropsMayBeALog() throws IOException {
        assertThat(Call.of(
                                "check",
                                "geometric(1%)",
                                "--log",
                                file("Drop,Kill count", 10, drop -> drop + "," + (7 + drop * 37 % 200)))
                        .err())
                .contains("rolls in column \"Kill count\"");
    }

    @Test
    void aDiceBotsLinesAreRead() throws IOException {
        Random random = new Random(4);
        String log = file("", 60, _ -> {
            int first = 1 + random.nextInt(6);
            int second = 1 + random.nextInt(6);
            return "Ann rolled 2d6: [" + first + ", " + second + "] = " + (first + second);
        });
        assertThat(Call.of("check", "2d6", "--log", log, "--as", "log", "--column", "3")
                        .out())
                .contains("Looks like luck", "60 rolls");
        assertThat(Call.of("check", "2d6", "--log", log).out()).doesNotContain("Suspicious", "Impossible");
    }

    @Test
    void attacksAndDamageAreNotPooledIntoAVerdict() throws IOException {
        Random random = new Random(4);
        String log = file(
                "Event,Value",
                200,
                row -> row % 2 == 0 ? "attack," + (1 + random.nextInt(20)) : "damage," + (1 + random.nextInt(8)));
        assertThat(Call.of("check", "d20", "--log", log).err()).contains("Event=attack");
        assertThat(Call.of("check", "d20", "--log", log, "--only", "Event=attack")
                        .out())
                .contains("Looks like luck");
    }

    private Call loot(String log) throws IOException {
        return Call.of("check", LOOT, "--log", file(log));
    }

    @Test
    void figuresThatMayBeNoCountsRaiseNoAlarm() throws IOException {
        String rows = "//common,70//rare,95//epic,100";
        assertThat(loot("Rarity,Sell price" + rows).err()).contains("does not say");
        assertThat(loot("Rarity,Cumulative count" + rows).err()).contains("does not say");
        assertThat(loot("Rarity,Drops" + rows).out()).contains("Suspicious");
    }

    @Test
    void aTotalUnderAnyNameIsNotImpossible() throws IOException {
        assertThat(loot("Chests opened: 200//rare: 30//epic: 7").err()).contains("more rolls than the 37");
        assertThat(loot("Goblins slain: 200//rare: 30//epic: 7").err()).contains("If it is the number of rolls");
    }

    @Test
    void aSlipOfTheKeysIsNotImpossible() throws IOException {
        assertThat(loot("common//commons//rare!//epic (dupe)").out())
                .contains("log of 4 rolls")
                .doesNotContain("Impossible");
        assertThat(loot("common//rare//epci").err()).contains("If it stands for epic");
        assertThat(loot("common//rare//mythic").out()).contains("Impossible");
    }

    @Test
    void tallyMarksAndRowsOfFacesAreCounts() throws IOException {
        assertThat(Call.of("check", "d6", "--log", file("Face,Tally", 6, face -> face + "," + "|".repeat(9 + face)))
                        .out())
                .contains("counts of 75 rolls");
        String players = "Player,1,2,3,4,5,6//Ann,10,12,9,8,11,13//Bo,7,12,10,14,9,8";
        assertThat(Call.of("check", "d6", "--log", file(players)).out()).contains("counts of 123 rolls");
        String either = file("Player,1,2,3,4//Ann,1,4,2,2//Bo,3,1,4,4");
        assertThat(Call.of("check", "d4", "--log", either).err()).contains("--as counts", "--as log");
        assertThat(Call.of("check", "d4", "--log", either, "--as", "counts").out())
                .contains("counts of 21 rolls");
        assertThat(Call.of("check", "d4", "--log", either, "--as", "log").out()).contains("log of 8 rolls");
    }

    @Test
    void aRowThatCannotBeCheckedFails() throws IOException {
        String log = Files.writeString(folder.resolve("log.txt"), "1 2 3").toString();
        Call check = Call.of("check", "damage + 0", "--rows", file("Weapon,Damage//A,d6//B,oops"), "--log", log);
        assertThat(check.status()).isEqualTo(1);
        assertThat(check.out()).contains("A: Too few");
    }

    private static final String SESSIONS = "Boss,Kills,Drops,Minutes//Rat,100,14,9//Orc,150,20,30//Imp,50,8,4";

    @ParameterizedTest
    @ValueSource(
            strings = {",300,42,43", "Whole week,300,42", "Total,300,42", "Expected,300,30", "Boss,Kills,Drops,Minutes"
            })
    void aRowThatIsNoSessionIsLeftOutAndNamed(String last) throws IOException {
        Call check = Call.of("check", "chance(10%)", "--log", file(SESSIONS + "//" + last));
        assertThat(check.out()).contains("42 hits and 258 misses", "(Rat, Orc, Imp)", "left out: line 5");
    }

    @Test
    void sessionsThatDoNotAddUpAreRefused() throws IOException {
        assertThat(Call.of("check", "chance(10%)", "--log", file(SESSIONS + "//Total,900,200"))
                        .err())
                .contains("Line 5 has more");
        assertThat(Call.of("check", "chance(10%)", "--log", file(SESSIONS + "//Bat,70,-"))
                        .err())
                .contains("Line 5 needs a count for Drops");
        assertThat(Call.of("check", "chance(10%)", "--log", file(SESSIONS), "--only", "Boss=Orc")
                        .out())
                .contains("20 hits and 130 misses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"no crit", "non-crit", "Not crit"})
    void aDeniedHitIsOneMiss(String miss) throws IOException {
        String log = file("Attack,Result", 80, i -> i + "," + (i * i % 23 < 3 ? "crit" : miss));
        long crits = IntStream.rangeClosed(1, 80).filter(i -> i * i % 23 < 3).count();
        assertThat(Call.of("check", "chance(20%)", "--log", log).out()).contains("log of 80 rolls", crits + " hits");
    }

    @ParameterizedTest
    @ValueSource(strings = {"20 crits in 400 hits", "Attacks,Hits,Misses//400,20,380"})
    void oneLineOfFiguresIsCounts(String log) throws IOException {
        assertThat(Call.of("check", "chance(5%)", "--log", file(log)).out()).contains("20 hits and 380 misses");
    }

    @Test
    void timesThatLieFurtherAndFurtherBackAreNewestFirst() throws IOException {
        // Oldest first, the bags are 1 2 3, then 3 1 2, then 2.
        String log = "When,Result//just now,2//5 seconds ago,2//a minute ago,1//9 minutes ago,3//2 hours ago,3"
                + "//yesterday,2//3 days ago,1";
        assertThat(Call.of("check", "bag(d3)", "--log", file(log)).out()).contains("Too few");
    }

    @Test
    void countsWithNoOutcomeAreNotDropped() throws IOException {
        assertThat(loot("Drop,Count//common,50//rare,11//none,39").err()).contains("Line 4 counts", "names no outcome");
    }

    @Test
    void aRollBesideItsPlayersNameIsRead() throws IOException {
        assertThat(Call.of("check", "d6", "--as", "log", "--log", file("Ann: 9, 2, 3, 4//Bo: 1, 3, 3, 5"))
                        .out())
                .contains("Impossible", "log of 8 rolls");
    }

    @Test
    void amountsBesideNamesAreNotPassedOver() throws IOException {
        assertThat(loot("Common: 400 (40%)//Rare: 300 (30%)//Epic: 300 drops").out())
                .contains("counts of 1,000 rolls");
        assertThat(loot("common: 4/10//rare: 3/10//epic: 3/10").err()).contains("how often each row");
        assertThat(loot("Item,Rarity,Drops//Axe,common,200//Bow,common,210//Cap,rare,150")
                        .err())
                .contains("--as counts --column Drops");
        assertThat(loot("rare, common x2, rare, common x3").out()).contains("log of 7 rolls");
    }

    @Test
    void aColumnOfMarksKeepsItsHeading() throws IOException {
        String log = file("Attack,Crit", 40, i -> i + (i % 4 == 0 ? ",x" : ","));
        assertThat(Call.of("check", "chance(25%)", "--log", log, "--column", "Crit", "--logged-hit", "x")
                        .out())
                .contains("from column \"Crit\"", "10 hits and 30 misses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Session 2", "Playtest 12 March", "Day 3", "Build 412"})
    void aNumberedTitleIsNoCount(String title) throws IOException {
        assertThat(loot(title + "//common: 140//rare: 48//epic: 12").out())
                .contains("luck", "200 rolls", "left out: line 1");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Cave: 2//common: 140//rare: 48//epic: 12",
                "Ann//rare//common//common////Bo//common//epic//common",
                "rare//common//stopped for lunch//common//epic"
            })
    void aWordThatStandsAsATitleIsAskedAbout(String log) throws IOException {
        assertThat(loot(log).err()).contains("If it is a title");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Tester,Score,Common,Rare,Epic//Ann,45,71,24,5//Bo,50,68,26,6   | Score   | 200
        Common,Rare,Epic,Gold//140,48,12,5300                          | Gold    | 200
        Chest,Common,Rare,Epic//1,,x,//2,x,,//3,x,,                    | Chest   | 3
        """)
    void aColumnBesideTheCountsIsAskedAboutAndThenNamed(String log, String column, int rolls) throws IOException {
        assertThat(loot(log).err()).contains("does not give " + column, "--as counts");
        assertThat(Call.of("check", LOOT, "--log", file(log), "--as", "counts").out())
                .contains("counts of " + rolls + " rolls", "leaving out " + column);
    }

    @Test
    void aRemarkUnderALogAddsNoRolls() throws IOException {
        String log = file("miss miss miss hit miss miss miss//".repeat(4) + "about 1 hit in 7");
        assertThat(Call.of("check", "chance(15%)", "--log", log).out()).contains("4 hits and 24 misses");
    }

    /** Each run is a whole bag and four of the next. */
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Game 1: 4 1 5 3 6 2 2 1 4 6//Game 2: 1 5 2 3 4 6 1 3 5 6//Game 3: 2 6 1 4 3 5 4 2 5 6",
                "Ann: 4 1 5 3 6 2 2 1 4 6//Bo: 1 5 2 3 4 6 1 3 5 6",
                "Game 1//4 1 5 3 6 2 2 1 4 6//Game 2//1 5 2 3 4 6 1 3 5 6",
                "4 1 5 3 6 2 2 1 4 6////1 5 2 3 4 6 1 3 5 6"
            })
    void severalRunsOfARuleWithMemoryAreNotJoinedUnasked(String log) throws IOException {
        assertThat(Call.of("check", "bag(d6)", "--log", file(log)).err()).contains("check one at a time");
    }

    @Test
    void aNameAtTheTopOfItsBlockStandsForAllItsRows() throws IOException {
        String log = file("Tester,Roll", 80, i -> (i == 1 ? "Ann," : i == 41 ? "Bo," : ",") + (i * i % 19 + 1));
        assertThat(Call.of("check", "d20", "--log", log, "--only", "Tester=Ann").out())
                .contains("log of 40 rolls");
    }

    @Test
    void aFooterDoesNotMakeSharesALog() throws IOException {
        assertThat(loot("Rarity,Percent//Common,70//Rare,25//Epic,5//n = 2000").err())
                .contains("do not say how many rolls");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d4          | Date,2026-03-04//Value,Qty//1,28//2,31//3,33//4,28
        d4          | Tester: Ann//Build: 412//1: 28//2: 31//3: 33//4: 28//Played 2 hours
        d4          | Level,5//Value,1,2,3,4//Count,28,31,33,28
        d4          | 120 rolls//1: 28//2: 31//3: 33//4: 28
        chance(30%) | Outcome,Times//hit,39//miss,81////n = 120
        chance(30%) | Result,Count//y,39//n,81
        chance(30%) | no = 81 times//yes = 39 times
        d4          | Test run//1 - 28//2 - 31//3 - 33//4 - 28//Time: 45
        """)
    void notesAboveAndBelowAddNoRollsAndHeadNoColumns(String rule, String log) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).out()).contains("luck", "counts of 120 rolls");
    }

    @Test
    void aListThatEndsInNoIsNoHeading() throws IOException {
        String log = file("yes no no no yes no no yes no no//".repeat(3) + "felt unlucky");
        assertThat(Call.of("check", "chance(30%)", "--log", log).out()).contains("9 hits and 21 misses");
    }

    @Test
    void countsThatFallShortOfTheirStatedNumberAreAskedAbout() throws IOException {
        assertThat(loot("200 kills//rare: 48//epic: 12").err()).contains("speaks of 200 rolls, but there are 60");
    }

    @Test
    void aSummaryBesideTheFirstRowsDoesNotHideThem() throws IOException {
        String log = file(
                "#\tLoot\t\tSummary",
                40,
                i -> i + (i % 4 == 0 ? "\trare" : "\tcommon") + (i == 1 ? "\t\tcommon\t30" : ""));
        assertThat(Call.of("check", LOOT, "--log", log, "--as", "numbered").out())
                .contains("log of 40 rolls");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "12 hits in 200",
                "Kills,Drops//200,12",
                "no//no//yes//no//no//no//no//no//no//no//no//no//no//no//no//no//no//no//no//no"
            })
    void hitsAreNotHeldAgainstTheCommonTextThatIsWrittenLast(String log) throws IOException {
        String rule = "pick(\"Sword\": 6, \"Nothing\": 94)";
        assertThat(Call.of("check", rule, "--log", file(log)).err()).contains("Say which of them is a hit");
        assertThat(Call.of("check", rule, "--log", file(log), "--hit", "==\"Sword\"")
                        .out())
                .containsAnyOf("luck", "Too few");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d20 | Value,Count//5,52//10,47//15,50//20,51
        d4  | At least,Count//1,200//2,151//3,98//4,50
        d20 | From,To,Count//1,5,52//6,10,47//11,15,50//16,20,51
        """)
    void countsOfRangesAreNotThoseOfTheirEnds(String rule, String log) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).err()).contains("a count for each outcome by itself");
    }

    @Test
    void anOutcomeThatIsWrittenOnceTakesInTheItemsBelowIt() throws IOException {
        String log = file(
                "Rarity,Item,Count//Common,Sword,70//,Shield,72//Rare,Bow,24//,Staff,25//Epic,Crown,9//,Total,200");
        assertThat(Call.of("check", LOOT, "--log", log).out()).contains("luck", "counts of 200 rolls");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Tester,Runs,Mobs killed,Drops//Ann,20,200,12//Bo,15,150,9//Cy,18,180,11",
                "Kills,Drops,Rare drops//200,120,12//150,90,9//180,107,6"
            })
    void anotherColumnOfTriesOrHitsIsAskedAboutBeforeAnAlarm(String log) throws IOException {
        assertThat(Call.of("check", "chance(6%)", "--log", file(log)).err()).contains("the tries or hits may be in");
    }

    @Test
    void streaksAreNotSingleRolls() throws IOException {
        String log = file("Result,Streak", 40, i -> i % 2 == 0 ? "Hit,1" : "Miss," + (10 + i * i % 13));
        assertThat(Call.of("check", "chance(6%)", "--log", log).err()).contains("Streak", "how often");
    }

    @Test
    void strokesAreCounted() throws IOException {
        assertThat(loot("Rarity,Tally//common,IIII IIII IIII II//rare,IIII I//epic,I")
                        .out())
                .contains("counts of 20 rolls");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Ann,200,6//Ann,180,5//Ann Total,380,11//Bo,220,7//Bo,200,7//Bo Total,420,14//Grand Total,800,25",
                "Mon,200,6//Tue,180,5//Week 1,380,11//Mon,220,7//Tue,200,7//Week 2,420,14//Both,800,25",
                "Ann,380,11//Mon,200,6//Tue,180,5//Bo,420,14//Mon,220,7//Tue,200,7",
                "Mon,200,6//Tue,180,5//All,380,11//Wed,420,14",
                "Mon,200,6//Tue,180,5//Wed,420,14//Total,800,25//Per 1000,1000,31"
            })
    void subtotalsAndRatesAreNoSessions(String rows) throws IOException {
        assertThat(Call.of("check", "chance(3%)", "--log", file("Who,Kills,Drops//" + rows))
                        .out())
                .contains("25 hits and 775 misses");
    }

    @Test
    void countsUnderRolledAreCounts() throws IOException {
        assertThat(loot("Rarity,Rolled//common,352//rare,123//epic,25").out()).contains("luck", "counts of 500 rolls");
    }

    @Test
    void hitsBesideCritsAreNotChosenBetween() throws IOException {
        assertThat(Call.of("check", "chance(5%)", "--log", file("Attacks,Hits,Crits//400,262,19"))
                        .err())
                .contains("Hits or Crits could be");
    }

    @ParameterizedTest
    @ValueSource(strings = {"50 rare", "rare (50)", "rare x15"})
    void aStacksSizeIsAskedAbout(String stack) throws IOException {
        String log = file("Kill,Loot", 80, i -> i + "," + (i * i % 13 % 4 == 0 ? stack : "common"));
        assertThat(Call.of("check", LOOT, "--log", log).err()).contains("the size of a stack");
    }

    @ParameterizedTest
    @ValueSource(strings = {"500 chests opened//rare: 121//epic: 27", "Rarity,Count//common,141//Other,59"})
    void aTallyOfSomeOutcomesIsNotImpossible(String log) throws IOException {
        assertThat(loot(log).err()).containsIgnoringCase("give a count for");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "60 rolls//hit = 15 times//miss = 45 times////Tested by: Ann",
                "Chest 2 results//FALSE - 45//TRUE - 15//Played 2 hours",
                "March 12//15x hit//45x miss//Page 1 of 1//Average about 4",
                "Tester: Ann//45 x miss//15 x hit//End of test",
                "- miss: 45//- hit: 15////Played 2 hours//Next: try 3 more",
                "Build 412//miss (45)//hit (15)",
                "no -> 45//yes -> 15//Stopped after 60//2 crashes"
            })
    void countsAreReadHoweverTheyAreJottedDown(String log) throws IOException {
        assertThat(Call.of("check", "chance(25%)", "--log", file(log)).out()).contains("luck", "15 hits and 45 misses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Done at 21:30//Average about 9", "Page 9 of 9//Played 2 hours", "N;60//Ann, 9 March"})
    void figuresInNotesAreNoRolls(String notes) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String rolls = IntStream.rangeClosed(1, 60)
                .mapToObj(i -> i + ". " + (luck.nextInt(6) + 1))
                .collect(Collectors.joining("//"));
        assertThat(Call.of("check", "d6", "--log", file("12 March//" + rolls + "//" + notes))
                        .out())
                .contains("luck", "log of 60 rolls");
    }

    @Test
    void twoFiguresOnEveryLineMayBeCounts() throws IOException {
        assertThat(Call.of("check", "d6", "--log", file("6 x33//4 x33//5 x24//2 x19//1 x24//3 x27//N;160"))
                        .err())
                .contains("how often it came up");
    }

    @Test
    void tallyMarksAreNoNumbers() throws IOException {
        assertThat(Call.of("check", "d4", "--log", file("Face,Tally//1,11111//2,111//3,1111111//4,111111"))
                        .err())
                .contains("tally marks");
    }

    @Test
    void aBareShareIsNoRule() throws IOException {
        assertThat(Call.of("check", "35%", "--log", file("12 hits in 40")).err())
                .contains("chance(25%)");
        assertThat(Call.of("feel", "35%").err()).contains("is not rolled");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        $%,d       | en
        %,d.00     | en
        %,d gold   | en
        %,d        | de
        %,d        | ru
        """)
    void aLogReadsAlikeInEveryNumberFormat(String format, String language) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Gold", 60, _ -> String.format(Locale.of(language), format, 250 * (luck.nextInt(6) + 1)));
        assertThat(Call.of("check", "d6 * 250", "--log", log).out()).contains("luck", "log of 60 rolls");
    }

    @Test
    void aBlockMayHaveBeenFilledDownItsColumns() throws IOException {
        String log = file("4,4,4", 11, i -> "%1$c,%1$c,%1$c".formatted("416235".charAt(i % 6)));
        assertThat(Call.of("check", "bag(d6)", "--log", log).err()).contains("column by column");
    }

    @Test
    void aLogThatIsTurnedRoundSaysSo() throws IOException {
        String log = file("Roll,Result", 30, i -> (31 - i) + "," + (i * 5 % 6 + 1));
        assertThat(Call.of("check", "d6", "--log", log).out()).contains("from the bottom up");
    }

    @ParameterizedTest
    @ValueSource(strings = {"chance(50%)", "chance(95%)"})
    void tailsAreNotLeftOutOfACoinsLog(String rule) throws IOException {
        assertThat(Call.of("check", rule, "--log", file("T", 59, i -> i * i % 7 < 2 ? "T" : "H"))
                        .err())
                .contains("no outcome of this rule");
    }

    @Test
    void countsOfTheDiceBehindATestAreAskedAbout() throws IOException {
        assertThat(Call.of("check", "d6 >= 5", "--log", file("Result,Count", 6, i -> i + ",2" + i))
                        .err())
                .contains("the dice behind it");
    }

    @Test
    void critsMayComeBesidesTheHits() throws IOException {
        String log = file("Crits: 62//Hits: 138");
        assertThat(Call.of("check", "pick(\"hit\": 70, \"crit\": 30)", "--log", log)
                        .out())
                .contains("luck", "200 rolls");
        assertThat(Call.of("check", "chance(30%)", "--log", log).err()).contains("came besides");
    }

    @Test
    void aSpreadsheetsRoundingNoiseAddsNoDecimals() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Roll,Damage", 300, i -> i + "," + (95.3 - Math.round(953 - luck.nextDouble(40, 60)) / 10.0));
        assertThat(Call.of("check", "uniform(4, 6)", "--log", log).out()).contains("Looks like luck", "nearest 0.1");
    }

    @Test
    void aDateThatIsWrittenOnceHoldsForItsRows() throws IOException {
        List<Integer> draws = new ArrayList<>();
        Random luck = new Random(1);
        for (int bag = 0; bag < 12; bag++) {
            draws.addAll(List.of(1, 2, 3, 4, 5, 6));
            Collections.shuffle(draws.subList(6 * bag, 6 * bag + 6), luck);
        }
        String newestFirst =
                file("Date,Result", 69, i -> (i % 10 == 1 ? "2025-03-0" + (9 - i / 10) : "") + "," + draws.get(69 - i));
        assertThat(Call.of("check", "bag(d6)", "--log", newestFirst).out()).contains("Looks like luck", "bottom up");
        String unreadable = file("Date,Result", 69, i -> "########," + draws.get(69 - i));
        assertThat(Call.of("check", "bag(d6)", "--log", unreadable).err()).containsOnlyOnce("--order up");
    }

    @Test
    void whatASpreadsheetMayHaveAddedOrLostIsAskedAbout() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String rounded = file("Roll,Result", 100, i -> i + "," + Math.round(1.5 * (i % 20 + 1)));
        assertThat(Call.of("check", "d20 * 1.5", "--log", rounded).err()).contains("If they were rounded");
        String unfilled = file("Roll,Result", 70, i -> i + "," + (i > 60 ? 0 : luck.nextInt(1, 7)));
        assertThat(Call.of("check", "d6", "--log", unfilled).err()).contains("From line 62 on");
    }

    @ParameterizedTest
    @ValueSource(strings = {"#VALUE!", "Err:502"})
    void aSpreadsheetsErrorIsLeftOut(String error) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Kill,Drop", 60, i -> i + "," + (i == 40 ? error : luck.nextInt(4) == 0 ? "rare" : "common"));
        assertThat(Call.of("check", LOOT, "--log", log).out()).contains("log of 59 rolls");
    }

    @Test
    void severalUnlabelledFiguresBelowALogAreLeftOut() throws IOException {
        // Twice each face of a d6: the mean, the least, the most and the sample's sd.
        String log = "Result//3//1//6//2//2//5//4//6//1//3//5//4//3.5//1//6//1.78";
        assertThat(Call.of("check", "d6", "--log", file(log)).out()).contains("log of 12 rolls");
    }

    @Test
    void rowsThatMayNeverHaveBeenPlayedAreAskedAbout() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("Kill,Monster,Drop", 200, i -> i + (i > 80 ? ",,0" : luck.nextInt(4) == 0 ? ",Orc,1" : ",Orc,0"));
        assertThat(Call.of("check", "d4 == 1", "--log", log).err())
                .contains("from line 82 on", "--as numbered --column Drop");
        assertThat(Call.of("check", "d4 == 1", "--log", log, "--as", "numbered", "--column", "Drop")
                        .out())
                .contains("Looks like luck", "log of 80 rolls");
    }

    @ParameterizedTest
    @CsvSource({"TRUE, FALSE", "WAHR, FALSCH", "x, ''"})
    void boxesThatWereNeverTickedAreAskedAbout(String yes, String no) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Kill,Drop", 200, i -> i + "," + (i <= 80 && luck.nextInt(4) == 0 ? yes : no));
        assertThat(Call.of("check", "d4 == 1", "--log", log, "--column", "Drop", "--logged-hit", yes)
                        .err())
                .contains("never ticked");
    }

    @Test
    void theHeadingOfAnUnnamedSeriesIsNoRoll() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(",0", 60, i -> (i - 1) + "," + luck.nextInt(1, 21));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Looks like luck", "log of 60 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d,00", "=\"%d\""})
    void aWholeRollMayBeDressedUp(String form) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Result", 60, _ -> form.formatted(luck.nextInt(1, 21)));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Looks like luck", "log of 60 rolls");
    }

    @Test
    void aHitIsNotGuessedAgainstTheRulesOwnMiss() throws IOException {
        String phrase = file("120 hits in 200");
        assertThat(Call.of("check", "pick(\"hit\": 60, \"miss\": 40)", "--log", phrase)
                        .out())
                .contains("Looks like luck");
        assertThat(Call.of("check", "if(chance(60%), d8, 0)", "--log", phrase).err())
                .contains("any roll but 0");
        // 0.4 to the eighth.
        assertThat(Call.of("check", "pick(\"miss\": 40, \"hit\": 55, \"crit\": 5)", "--log", file("8 misses in a row"))
                        .out())
                .contains("0.0655%");
    }

    @Test
    void aFigureUnderItsLabelBelowALogIsNoRoll() throws IOException {
        String log = "Roll//3//1//6//2//2//5//4//6//1//3//5//4////Sixes seen//2";
        assertThat(Call.of("check", "d6", "--log", file(log)).out()).contains("log of 12 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Attack roll,Damage", "To hit,Dmg", "Initiative,Result"})
    void aHeadingAloneDoesNotChooseBetweenColumnsThatDisagree(String headings) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        Call fair = Call.of(
                "check", "d20", "--log", file(headings, 80, _ -> luck.nextInt(1, 21) + "," + luck.nextInt(1, 9)));
        assertThat(fair.out()).isEmpty();
        assertThat(fair.err()).contains("they do not agree");
        String neither = file(headings, 80, _ -> luck.nextInt(1, 7) + "," + luck.nextInt(1, 9));
        assertThat(Call.of("check", "d20", "--log", neither).out()).contains("Suspicious");
    }

    @Test
    void aLogDoesNotPassByLeavingOutWhatIsWrongWithIt() throws IOException {
        // With each Dodge a miss, the hits are two in three.
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("Try,Result", 300, i -> i + "," + (i % 6 == 0 ? "Dodge" : luck.nextInt(5) == 0 ? "Miss" : "Hit"));
        assertThat(Call.of("check", "chance(80%)", "--log", log).err()).contains("the verdict depends on them");
    }

    @Test
    void aLogsOwnTwoWordsAreOfferedAsItsHit() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Kill,Dropped", 100, i -> i + (luck.nextInt(10) < 3 ? ",Gem" : ",Rock"));
        assertThat(Call.of("check", "chance(30%)", "--log", log).err()).contains("--logged-hit Gem");
        assertThat(Call.of("check", "chance(30%)", "--log", log, "--column", "Dropped")
                        .err())
                .contains("which logged value is a hit")
                .doesNotContain("may be misses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pick("crit": 5, "hit": 60, "miss": 35)   | 10 crits in 200           | Looks like luck
        pick("crit": 5, "hit": 60, "miss": 35)   | 130 crits in 200          | Suspicious
        pick("crit": 5, "hit": 60, "miss": 35)   | Attacks: 200//Crits: 10   | Looks like luck
        pick("crit": 5, "hit": 60, "miss": 35)   | 3 crits in a row          | 0.0125%
        pick("win": 4, "draw": 3, "loss": 3)     | 40 wins in 100            | Looks like luck
        pick("win": 4, "draw": 3, "loss": 3)     | 40 wins and 30 losses     | Give a count for each
        if(d20 == 20, 2d8, d8)                   | 10 crits in 200           | highest outcome alone
        d20                                      | 60 crits in 200           | Suspicious
        chance(5%)                               | 10 hits / 190 misses      | Looks like luck
        d20                                      | Crits: 11//Fumbles: 9//Rolls: 200 | may be counts
        chance(45%)                              | Wins: 90//Losses: 30//Draws: 80   | names no outcome
        chance(5%)                               | Kills: 25,000//Drops: 1,250 | Looks like luck
        chance(5%)                               | Kills: 1,200//Drops: 120  | Suspicious
        chance(50%)                              | 0 for 12                  | 0.0244%
        chance(5%)                               | 10 hits vs 190 misses     | Looks like luck
        chance(5%)                               | 10 hits against 190 misses | may be counts
        """)
    void aPhraseCountsWhatItNames(String rule, String phrase, String reply) throws IOException {
        Call call = Call.of("check", rule, "--log", file(phrase));
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        pick("nothing": 70, "rare": 25, "epic": 5) | Item,Count//rare,50//epic,10             | not written down
        pick("nothing": 70, "rare": 25, "epic": 5) | rare,epic//50,10                         | not written down
        pick("nothing": 70, "rare": 25, "epic": 5) | Item,Count//nothing,0//rare,50//epic,10  | Suspicious
        d20                                        | Roll,Count//1,49//20,52                  | not written down
        d6                                         | Roll,Count//1,49//2,52//3,50//4,47//5,55 | Suspicious
        """)
    void aTallyOfSomeOutcomesIsNotTakenForEveryRoll(String rule, String tally, String reply) throws IOException {
        Call call = Call.of("check", rule, "--log", file(tally));
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Weight,Playtest", "Expected,Playtest", "Simulated,Game", "Target,Player"})
    void countsUnderAPlaytestsNameAreNotPassedOver(String headings) throws IOException {
        Call call = Call.of(
                "check",
                "pick(\"common\": 70, \"rare\": 25, \"epic\": 5)",
                "--log",
                file("Item," + headings + "//common,70,100//rare,25,60//epic,5,40"));
        assertThat(call.out()).doesNotContain("Looks like luck", "Too few");
        assertThat(call.out() + call.err()).contains("column \"" + headings.split(",", -1)[1]);
    }

    @Test
    void aHitThatTheRuleNeverGivesIsBlamedAndNotTheGame() throws IOException {
        assertThat(Call.of("check", "chance(10%)", "--hit", ">=15", "--log", file("20 hits in 200"))
                        .err())
                .contains("choose another hit");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Face,Count", "Outcome,Frequency", "Summary//Value,Times"})
    void aTallyBelowALogIsNoMoreRolls(String headings) throws IOException {
        String log =
                "Roll,Result//1,3//2,6//3,1//4,4//5,4//6,2//7,5//8,1////" + headings + "//1,2//2,1//3,1//4,2//5,1//6,1";
        assertThat(Call.of("check", "d6", "--log", file(log)).err()).contains("one table at a time");
    }

    @ParameterizedTest
    @CsvSource({"Damage rolls, one block at a time", "d6, one block at a time", "Session 2, Suspicious"})
    void aTitledBlockIsNotPooledIntoAnAlarm(String title, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        IntFunction<String> rolls = sides ->
                luck.ints(100, 1, sides + 1).mapToObj(Integer::toString).collect(Collectors.joining(" "));
        Call call = Call.of(
                "check", "d20", "--log", file("Monday//" + rolls.apply(20) + "////" + title + "//" + rolls.apply(6)));
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource({"Resisted, --logged-hit False", "Not hit, --logged-hit False", "Hit, Suspicious"})
    void aLogThatPassesTheOtherWayRoundIsAskedAbout(String heading, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Attempt," + heading, 100, i -> i + (luck.nextInt(5) == 0 ? ",True" : ",False"));
        Call call = Call.of("check", "chance(80%)", "--log", log);
        assertThat(call.out() + call.err()).contains(reply);
    }

    @Test
    void jsonRecordsAreRefusedAsSuch() throws IOException {
        String log = file("{\"t\":0,\"roll\":3}", 30, i -> "{\"t\":" + i + ",\"roll\":" + (i % 20 + 1) + "}");
        assertThat(Call.of("check", "d20", "--log", log).err()).contains("JSON records");
    }

    @Test
    void aMarkAmongDashesIsOfferedAsTheHit() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Attempt,Dropped", 100, i -> i + (luck.nextInt(10) < 3 ? ",x" : ",-"));
        assertThat(Call.of("check", "chance(30%)", "--log", log).err()).contains("--logged-hit x");
    }

    @Test
    void countsAreReadAsAProgramPrintsThem() throws IOException {
        assertThat(Call.of("check", "d4", "--log", file("Counter({3: 99, 1: 112, 2: 82, 4: 107})"))
                        .out())
                .contains("Looks like luck", "400 rolls");
    }

    @ParameterizedTest
    @CsvSource({"Sides, 6, 20, --only Sides=20", "Level, 6, 6, Suspicious"})
    void numbersThatPartALogAreAskedAboutWhereThePartsDiffer(String heading, int first, int second, String reply)
            throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log = file(
                heading + ",Result",
                120,
                i -> i % 3 == 0 ? "6," + (luck.nextInt(first) + 1) : "20," + (luck.nextInt(second) + 1));
        Call call = Call.of("check", "d20", "--log", log);
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource({"2, --only Banner=Standard", "20, Suspicious"})
    void bannersWithOtherOddsAreNotPooledIntoAnAlarm(int standard, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Banner,Stars",
                400,
                i -> (i < 200 ? "Standard," : "Event,") + (luck.nextInt(100) < (i < 200 ? standard : 20) ? 5 : 3));
        Call call = Call.of("check", "chance(2%)", "--log", log, "--logged-hit", "5");
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d6          | Player,Rolls,6s//Ann,18,3//Bo,24,4//Cy,30,5//Di,12,2          | may be the hits among
        d20         | Session,Rolls,Crits//1,20,1//2,18,1//3,15,0//4,19,2//5,12,1   | may be the hits among
        d20 == 20   | Session,Rolls,Nat 20s//1,20,1//2,18,1//3,25,0//4,19,2//5,22,1 | may count this rule's hits
        chance(60%) | Session,Hits,Misses,Crits//1,60,40,5//2,55,45,4               | Hits or Crits could be
        """)
    void hitsBesideTheirTriesAreNotTakenForOutcomes(String rule, String log, String reply) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).err()).contains(reply);
    }

    @Test
    void hitsUnderTheirOwnNameAreAddedUpOnceThatIsConfirmed() throws IOException {
        String log = file("Banner,Pulls,5-stars//Jan,200,11//Feb,300,14//Mar,100,5");
        assertThat(Call.of("check", "chance(5%)", "--log", log).err()).contains("--as counts");
        assertThat(Call.of("check", "chance(5%)", "--log", log, "--as", "counts")
                        .out())
                .contains("Looks like luck", "30 hits and 570 misses");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d4  | Face,Count//1,25k//2,24k//3,25k//4,25k | may be rounded
        2d6 | 5,2 5,6 1,4 6,3 5,6 1,5 2,2            | come in groups
        d20 | Session 1: 5, 9, 19, 2, 4, 13//Session 2: 8, 6, 20, 17, 2, 12//Session 3: 17, 19, 19, 3, 12, 4//Session 4: 19, 12, 15, 7, 13, 7 | --as log
        """)
    void theRightReadingOfALooselyWrittenPlaytestIsOffered(String rule, String log, String reply) throws IOException {
        assertThat(Call.of("check", rule, "--log", file(log)).err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource({"d20, a numbered log of 60 rolls", "d20 + 5, numbers in brackets"})
    void aNumberInBracketsIsNoSecondRoll(String rule, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        Call call =
                Call.of("check", rule, "--log", file("Roll,Result", 60, i -> i + "," + luck.nextInt(1, 21) + " (+5)"));
        assertThat(call.out() + call.err()).contains(reply);
    }

    @Test
    void aRunningTotalBesideTheTriesIsLeftOut() throws IOException {
        String log = file("Day,Kills,Drops,Total kills//1,120,5,120//2,85,6,205//3,140,7,345//4,95,3,440");
        assertThat(Call.of("check", "chance(5%)", "--log", log).out())
                .contains("21 hits and 419 misses", "leaving out Total kills");
    }

    @Test
    void aBonusInBracketsStaysWithItsRollInAList() throws IOException {
        assertThat(Call.of("check", "d20", "--log", file("8 (+5) 12 (+5) 3 (-1) 19 (+5)"))
                        .out())
                .contains("a log of 4 rolls");
    }

    @ParameterizedTest
    @CsvSource({"10, 50", "2, 50", "1, 35"})
    void rollsAfterTheLastNumberAreRead(int block, int lastNumbered) throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log = file(
                "Round,Roll",
                50,
                i -> ((i - 1) % block == 0 && i <= lastNumbered ? 1 + (i - 1) / block : "") + ","
                        + luck.nextInt(1, 21));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("log of 50 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"O", ""})
    void marksUnderHitAreReadWhole(String miss) throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log = file("Shot,Hit", 100, i -> i + "," + (luck.nextInt(10) < 9 ? "X" : miss));
        Call call = Call.of("check", "chance(90%)", "--log", log, "--column", "Hit", "--logged-hit", "X");
        assertThat(call.out()).contains("Looks like luck", "log of 100 rolls");
    }

    @Test
    void aBonusInAColumnOfItsOwnIsAskedAbout() throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log = file("Roll,Modifier", 100, _ -> luck.nextInt(1, 21) + ",5");
        assertThat(Call.of("check", "d20 + 5", "--log", log).err()).contains("without column \"Modifier\"");
    }

    @ParameterizedTest
    @CsvSource({
        "Count (thousands), in full",
        "Count (k), in full",
        "Drops (x1000), in full",
        "Drops per 1000, how many rolls"
    })
    void scaledCountsGetNoVerdict(String heading, String reply) throws IOException {
        assertThat(loot("Rarity," + heading + "//common,68//rare,25//epic,7").err())
                .contains(reply);
    }

    @ParameterizedTest
    @CsvSource({"gold, --only Event=roll", "roll, Impossible"})
    void eventsOfAnotherKindAreNoImpossibleRolls(String event, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log =
                file("Event,Value", 100, i -> i % 10 == 0 ? event + "," + (50 + i) : "roll," + luck.nextInt(1, 21));
        Call call = Call.of("check", "d20", "--log", log);
        assertThat(call.out() + call.err()).contains(reply);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Minutes played,45                   | remove such lines
        pity triggered,2//Minutes played,45 | remove such lines
        mythic,2                            | Impossible
        """)
    void aFigureBelowTheCountsIsAskedAbout(String below, String reply) throws IOException {
        Call call = loot("Rarity,Count//common,140//rare,50//epic,10//" + below);
        assertThat(call.out() + call.err()).contains(reply);
    }

    @Test
    void passesAreHits() throws IOException {
        assertThat(Call.of("check", "chance(60%)", "--log", file("Pass,120//Fail,80"))
                        .out())
                .contains("120 hits and 80 misses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Advantage", "Notes"})
    void rollsWithNoMarkAreAKindOfTheirOwn(String heading) throws IOException {
        SplittableRandom luck = new SplittableRandom(2);
        String log = file(
                "Roll,Result," + heading,
                300,
                i -> i + ","
                        + (i % 2 == 0
                                ? luck.nextInt(1, 21) + ","
                                : luck.ints(2, 1, 21).max().orElseThrow() + ",adv"));
        assertThat(Call.of("check", "d20", "--log", log).err()).contains("only the unmarked");
        assertThat(Call.of("check", "d20", "--log", log, "--only", heading + "=")
                        .out())
                .contains("Looks like luck", "150 rolls", heading + " is blank");
    }

    @Test
    void playersWithOneDropOrNoneAreAddedUp() throws IOException {
        assertThat(Call.of("check", "chance(1%)", "--log", file("Player,Kills,Drops//Ann,520,1//Bo,300,0//Cy,180,1"))
                        .out())
                .contains("2 hits and 998 misses");
    }

    @Test
    void unusedRowsWithNoNumberAreLeftOut() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file("Kill,Drop", 500, i -> i <= 200 ? i + "," + (luck.nextInt(4) == 0) : ",false");
        assertThat(Call.of("check", "chance(25%)", "--log", log).out()).contains("Looks like luck", "log of 200 rolls");
    }

    @ParameterizedTest
    @CsvSource({"1, 0, log of 120 rolls", "20, 0, log of 120 rolls", "1, 7, rows that have no number"})
    void figuresUnderEachSessionAreNoRolls(double divisor, int extra, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        StringBuilder log = new StringBuilder("Turn,Result");
        for (int session = 0; session < 6; session++) {
            int[] rolls = luck.ints(20, 1, 7).toArray();
            IntStream.range(0, 20).forEach(i -> log.append("//" + (i + 1) + "," + rolls[i]));
            log.append("//," + (IntStream.of(rolls).sum() / divisor + extra));
        }
        Call call = Call.of("check", "d6", "--log", file(log.toString()));
        assertThat(call.out() + call.err()).contains(reply).doesNotContain("Impossible");
    }

    @ParameterizedTest
    @CsvSource({"same, log of 200 rolls", "〃, log of 200 rolls", "again, another name"})
    void aDittoIsNoOutcome(String ditto, String reply) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        List<String> drops = luck.ints(200, 0, 100)
                .mapToObj(roll -> roll < 70 ? "common" : roll < 95 ? "rare" : "epic")
                .toList();
        String log = file(
                "Kill,Loot",
                200,
                i -> i + "," + (i > 1 && drops.get(i - 1).equals(drops.get(i - 2)) ? ditto : drops.get(i - 1)));
        Call call = Call.of("check", LOOT, "--log", log);
        assertThat(call.out() + call.err()).contains(reply).doesNotContain("Impossible");
    }

    @Test
    void aSpaceMayPartThousands() throws IOException {
        assertThat(Call.of("check", "899 + d201", "--log", file("Damage//1 019//948//1 075//963"))
                        .out())
                .contains("log of 4 rolls");
    }

    @Test
    void winsAndLossesMayBeLetters() throws IOException {
        assertThat(Call.of("check", "chance(50%)", "--log", file("W L L W L")).out())
                .contains("2 hits and 3 misses");
    }

    @Test
    void whatCannotBeReadIsRefusedForItsOwnReason() throws IOException {
        assertThat(loot("You get: [Common Sword].//You get: [Rare Sword].//You get: [Rare Axe].")
                        .err())
                .contains("No rolls could be read");
        assertThat(Call.of("check", "d20", "--log", file("{\"t\": 0, \"roll\": 5}//{\"t\": 1, \"roll\": 9}"))
                        .err())
                .contains("JSON records");
    }

    @Test
    void missesUnderOneNumberAreNoSums() throws IOException {
        String log = file("Batch,Hit", 200, i -> (i % 20 == 1 ? "" + (i / 20 + 1) : "") + "," + (i % 47 == 0 ? 1 : 0));
        assertThat(Call.of("check", "chance(2%)", "--log", log).out()).contains("log of 200 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ",Bonus drop"})
    void aSecondDropIsAskedAbout(String heading) throws IOException {
        String log = file("Kill,Drop" + heading, 100, i -> i + (i % 4 == 0 ? ",rare,epic" : ",common"));
        assertThat(Call.of("check", LOOT, "--log", log).err()).contains("every column");
        assertThat(Call.of("check", LOOT, "--log", log, "--as", "log").out()).contains("125 rolls");
    }

    @Test
    void tickBoxesAreCounted() throws IOException {
        String log = file(
                "Kill,Common,Rare,Epic", 100, i -> i + "," + (i <= 66) + "," + (i > 66 && i <= 93) + "," + (i > 93));
        assertThat(Call.of("check", LOOT, "--log", log).out()).contains("Looks like luck", "100 rolls");
    }

    @Test
    void headingsThatNumberThePullsAreNoPulls() throws IOException {
        String log = file(
                "Ten-pull,1,2,3,4,5,6,7,8,9,10",
                12,
                i -> i + ",miss".repeat(i % 10) + ",hit" + ",miss".repeat(9 - i % 10));
        assertThat(Call.of("check", "chance(10%)", "--log", log, "--as", "log").out())
                .contains("12 hits and 108 misses");
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void theHitsOfSeveralTriesAreAskedAbout(int kinds) throws IOException {
        assertThat(Call.of(
                                "check",
                                "chance(2%)",
                                "--log",
                                file("Ten-pull,Hits", 40, i -> i + "," + (i % 2 == 0 ? i / 2 % kinds : 0)))
                        .err())
                .contains("headed Tries");
    }

    @Test
    void aTallyBesideTheLogAndABestOfEachRowAreNoRolls() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String beside = file(
                "Roll,Result,,Face,Count", 60, i -> i + "," + luck.nextInt(1, 7) + (i <= 6 ? ",," + i + ",10" : ""));
        assertThat(Call.of("check", "d6", "--log", beside, "--column", "Result").out())
                .contains("log of 60 rolls");
        String best = file(
                "Player,Roll 1,Roll 2,Best",
                30,
                i -> "P" + i + "," + luck.nextInt(1, 7) + "," + luck.nextInt(1, 7) + ",6");
        assertThat(Call.of("check", "d6", "--log", best, "--as", "log").out()).contains("log of 60 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {" dmg", " (crit)"})
    void aWordAfterARollHidesNothing(String word) throws IOException {
        String log = file("Roll,Result", 30, i -> i + "," + (i == 17 ? 25 : i * i % 19 + 1) + word);
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Impossible", "25");
    }

    @Test
    void eachBlockOfCountsIsOfferedOnce() throws IOException {
        assertThat(loot("Rarity,Count,,Rarity,Count//rare,23,,rare,20//common,71,,common,70//epic,6,,epic,10")
                        .err())
                .containsOnlyOnce("--column 2")
                .containsOnlyOnce("--column 5");
    }

    @Test
    void aColumnForEachDieIsAddedUpOnlyForTheirSum() throws IOException {
        String dice = file("Die 1,Die 2", 36, i -> (5 * i % 6 + 1) + "," + (5 * i % 37 % 6 + 1));
        assertThat(Call.of("check", "2d6", "--log", dice).out())
                .contains("36 rolls from column \"Die 1 + Die 2\"")
                .doesNotContain("Impossible");
        for (String other : List.of("2d6kh1", "2d6 + 1", "2d8")) {
            assertThat(Call.of("check", other, "--log", dice).out()).doesNotContain("Die 1 + Die 2");
        }
    }

    @Test
    void dashesPartRollsAndAStrokeWinsFromLosses() throws IOException {
        assertThat(Call.of("check", "d6", "--log", file("2-3-1-4-6")).out()).contains("log of 5 rolls");
        assertThat(Call.of("check", "chance(30%)", "--log", file("W/L 60/140")).out())
                .contains("60 hits and 140 misses");
    }

    @Test
    void aWholeWayToAGoalIsNoHitOrMiss() throws IOException {
        String banner = "until(pity(1%, 90), 2)";
        assertThat(Call.of("check", banner, "--log", file("78 155 80 34"), "--as", "waits")
                        .err())
                .contains("already counts the tries", "--as log");
        assertThat(Call.of("check", banner, "--log", file("200 misses in a row"))
                        .err())
                .contains("a whole way to its goal");
        assertThat(Call.of("check", banner, "--log", file("3 hits in 20"), "--hit", ">=150")
                        .out())
                .contains("3 hits and 17 misses");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Date,Player,Roll,Target", "Date,Player,Roll,,Face,Count"})
    void rollsGoOnWhereAnotherColumnEnds(String headings) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                headings,
                100,
                i -> "3/1/2025,Ann," + luck.nextInt(1, 21)
                        + (i > 20 ? "" : headings.endsWith("Target") ? ",Goblin" : ",," + i + "," + (3 + i % 5)));
        assertThat(Call.of("check", "d20", "--log", log, "--column", "Roll").out())
                .contains("log of 100 rolls");
    }

    @Test
    void aWorkbooksTimesAreNoRankS() throws IOException {
        Path saved = book(sheet -> {
            sheet.value(0, 0, "Time");
            sheet.value(0, 1, "Rank");
            for (int row = 1; row <= 30; row++) {
                sheet.value(row, 0, (600 + row) / 1440.0);
                sheet.style(row, 0).format("h:mm:ss").set();
                sheet.value(row, 1, row * row % 7 < 2 ? "S" : "A");
            }
        });
        assertThat(Call.of("check", "pick(\"A\", \"S\")", "--log", saved.toString())
                        .out())
                .contains("log of 30 rolls from column \"Rank\"");
    }

    @Test
    void aHistoryThatWasFilteredToItsWinsIsAskedAbout() throws IOException {
        String wins = file("Name,Rarity,Pity", 13, i -> "Bow,5," + (70 + i * i % 11));
        assertThat(Call.of("check", "pity(0.6%, 90, 74, 6%)", "--log", wins, "--logged-hit", "5")
                        .err())
                .contains("Pity", "as waits");
    }

    @Test
    void everyColumnOfRollsLeavesOutALevel() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Level,Roll 1,Roll 2", 40, i -> (3 + i % 2) + "," + luck.nextInt(1, 21) + "," + luck.nextInt(1, 21));
        assertThat(Call.of("check", "d20", "--log", log, "--as", "log").out())
                .contains("80 rolls from the columns Roll 1, Roll 2");
    }

    @ParameterizedTest
    @CsvSource({"PRAWDA,FAŁSZ", "SANT,FALSKT", "ИСТИНА,ЛОЖЬ", "VERDADERO,FALSO"})
    void trueAndFalseAreReadInASpreadsheetsOwnLanguage(String yes, String no) throws IOException {
        String log = file("Attack;Crit", 50, i -> i + ";" + (i * i % 11 == 4 ? yes : no));
        assertThat(Call.of("check", "chance(20%)", "--log", log, "--column", "Crit")
                        .out())
                .contains("9 hits and 41 misses");
    }

    @Test
    void aCountThatIsBlankForOneIsAskedAbout() throws IOException {
        String log = file(
                "Tester,Drop,Count", 60, i -> "Ann," + (i % 12 == 0 ? "epic,9" : i * i % 7 == 2 ? "rare," : "common,"));
        assertThat(Call.of("check", LOOT, "--log", log).err()).contains("Count", "write 1 in the other rows");
    }

    @Test
    void twoColumnsOfOneNameAreBothReadOrToldApart() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Round,Roll,Damage,Roll,Damage",
                40,
                i -> i + "," + luck.nextInt(1, 21) + ",3," + luck.nextInt(1, 21) + ",4");
        assertThat(Call.of("check", "d20", "--log", log, "--column", "Roll").err())
                .contains("by its number: 2, 4");
        assertThat(Call.of("check", "d20", "--log", log, "--as", "log").out()).contains("log of 80 rolls");
    }

    @ParameterizedTest
    @CsvSource({"Dec, Jan", "janv-26, févr-26"})
    void aLogMayRunIntoAnotherMonthOrYear(String first, String second) throws IOException {
        List<Integer> bag = new ArrayList<>(List.of(1, 2, 3));
        Random luck = new Random(1);
        String log = file("Date;Result", 40, i -> {
            if (i % 3 == 1) {
                Collections.shuffle(bag, luck);
            }
            int day = 27 + (i - 1) / 5;
            return (day > 31 ? day - 31 + "-" + second : day + "-" + first) + ";" + bag.get((i - 1) % 3);
        });
        assertThat(Call.of("check", "bag(d3)", "--log", log).out()).contains("luck", "40 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {";", "\t"})
    void commasInACellPartNothingBetweenOtherSeparators(String between) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        IntSupplier die = () -> luck.nextInt(1, 7);
        String turns = file(
                "Turn" + between + "Rolls",
                30,
                i -> i + between + die.getAsInt() + ", " + die.getAsInt() + ", " + die.getAsInt());
        assertThat(Call.of("check", "d6", "--log", turns, "--as", "numbered", "--column", "Rolls")
                        .out())
                .contains("Looks like luck", "log of 90 rolls");
        String timed = file(
                "Time" + between + "Roll", 50, i -> "Jan 2, 2026, 12:%02d PM".formatted(i) + between + die.getAsInt());
        assertThat(Call.of("check", "d6", "--log", timed).out()).contains("Looks like luck", "log of 50 rolls");
    }

    @Test
    void anOutcomeWithACommaNeedsNoQuotationMarksInOneColumn() throws IOException {
        String log = file("Drop", 200, i -> i % 17 == 0 ? "Ash, the Lost" : "Sword");
        assertThat(Call.of("check", "pick(\"Sword\": 99, \"Ash, the Lost\": 1)", "--log", log)
                        .out())
                .contains("Suspicious", "log of 200 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s,%s,%s", "%s\t%s\t%s", "\"%s\",\"%s\",\"%s\""})
    void aBlankCellKeepsItsPlaceHoweverTheLogWasSaved(String form) throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                form.formatted("Player", "Roll", ""),
                48,
                i -> i <= 40 ? form.formatted("Ann", luck.nextInt(1, 21), "") : form.formatted("Bo", "", 1));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Looks like luck", "log of 40 rolls");
    }

    @Test
    void emptyColumnsToTheLeftChangeOnlyTheLetters() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Playtest 3,,//,Difficulty,Result",
                60,
                i -> (i % 3 == 0 ? ",Average," : ",Hard,") + luck.nextInt(1, 21));
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("log of 60 rolls");
        assertThat(Call.of("check", "d20", "--log", log, "--column", "C").out())
                .contains("log of 60 rolls from column \"Result\"");
        assertThat(Call.of("check", "d20", "--log", log, "--column", "A").err()).contains("Column A is empty");
    }

    @Test
    void missesAtTheTopAreKeptBesideAnEmptyCell() throws IOException {
        String log = file("Note,Hit", 40, i -> (i == 20 ? "lag," : ",") + (i > 6 && i % 3 == 0 ? 1 : 0));
        assertThat(Call.of("check", "chance(25%)", "--log", log).out()).contains("log of 40 rolls");
    }

    @Test
    void figuresBelowALogMayHaveTheirNamesOnTheRight() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log = file(
                "Result,Player", 62, i -> i == 61 ? "4,Crits" : i == 62 ? "26,Hits" : luck.nextInt(1, 21) + ",Ann");
        assertThat(Call.of("check", "d20", "--log", log).out()).contains("Looks like luck", "log of 60 rolls");
    }

    @Test
    void aRowOfTheRulesOwnWeightsDoesNotDiluteTheCounts() throws IOException {
        String rule = "pick(\"common\": 70, \"rare\": 25, \"epic\": 5)";
        assertThat(Call.of("check", rule, "--log", file(",common,rare,epic//Soll,700,250,50//Ist,60,25,15"))
                        .err())
                .contains("Line 2 has just the rule's own shares");
        assertThat(Call.of("check", rule, "--log", file(",common,rare,epic//Ann,70,25,5//Bo,66,28,6"))
                        .out())
                .contains("Looks like luck", "200 rolls");
    }

    @Test
    void numberedDropsBesideKillsMayBeWaits() throws IOException {
        String log = file("Drop,KC//1,12//2,40//3,43//4,71//5,90//6,122//7,130//8,161//9,180//10,204");
        assertThat(Call.of("check", "d100 <= 5", "--log", log).err()).contains("--as waits --column KC");
    }

    @Test
    void numberedRollsOfACurveAreNoCounts() throws IOException {
        Random luck = new Random(1);
        String log = file("Hit,Damage", 100, i -> String.format(Locale.ROOT, "%d,%.3f", i, luck.nextGaussian(100, 15)));
        assertThat(Call.of("check", "normal(100, 15)", "--log", log).out()).contains("log of 100 rolls");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1s,2s,3s,4s,5s,6s", "Ones,Twos,Threes,Fours,Fives,Sixes"})
    void facesMayBeCountedInThePlural(String faces) throws IOException {
        String log = file("Player," + faces + "//Ann,10,9,9,9,10,12//Bo,8,10,7,7,9,7//Cy,10,12,8,7,12,9");
        assertThat(Call.of("check", "d6", "--log", log).out()).contains("Looks like luck", "165 rolls");
    }

    @Test
    void waitsAreOfferedBesideAColumnOfWinsAndLosses() throws IOException {
        String log = file("Name,Pity,50/50//Ax,76,L//Bow,78,W//Cap,23,W//Dart,80,L//Egg,75,W//Fan,77,W//Gem,61,L");
        assertThat(Call.of("check", "pity(0.6%, 90, 74, 6%)", "--log", log).err())
                .contains("--as waits --column Pity");
    }

    @Test
    void cellsThatCannotBeReadAreNamedBesideANumbering() throws IOException {
        SplittableRandom luck = new SplittableRandom(1);
        String log =
                file("#,Dice", 80, i -> i + "," + (i == 1 ? "2+6" : luck.nextInt(1, 7) + "+" + luck.nextInt(1, 7)));
        assertThat(Call.of("check", "2d6", "--log", log).err()).contains("has cells such as \"2+6\"");
    }
}
