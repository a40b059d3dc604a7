package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.LogNormalDistribution;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.document.GridChoice;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.CurveSums;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;
import tools.jackson.databind.JsonNode;

/** What a designer writes in good faith, and could be taken for something else. */
class MisreadingsTest {
    @TempDir
    Path folder;

    private String file(String text) throws IOException {
        return Files.writeString(folder.resolve("table.csv"), text.replace("//", "\n"))
                .toString();
    }

    private String file(String headings, int rows, IntFunction<String> row) throws IOException {
        return file(
                IntStream.rangeClosed(1, rows).mapToObj(row).collect(Collectors.joining("\n", headings + "\n", "\n")));
    }

    private List<Double> means(String formula, String rows) throws IOException {
        return Call.of("exact", formula, "--rows", file(rows), "--json")
                .json(0)
                .get("series")
                .valueStream()
                .map(series -> series.get("mean").asDouble())
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        f() = pity(1%, 90); f() + f()               | long run
        f() = bag(d6); pool(f(), f())               | long run
        each(3d6, x -> pity(2%, 50))                | long run
        pity(1%, 90, since=89)                      | since makes no difference
        prd(25%, since=2)                           | since makes no difference
        pick("common": 7, "epic": 1) == "Epic"      | letter case
        pick("common": 7, "epic": 1) != "epik"      | Spelling
        r = pick("a", "b"); if(r == "B", 2, 1)      | letter case
        pick("pet": 1/128, "gem": 1/16)             | add up to 7.031%
        pick("pet": 0.05, "gem": 20%)               | add up to 25%
        d20 == 19 or 20                             | a test by itself
        d100 <= 25%                                 | Leave the % out
        d6!>=8                                      | never explode
        pity(1%, 90, soft=74)                       | no step
        r = pick("a", "b"); pool(r: 10)             | rolled once
        100 * range(85%, 115%)                      | narrower than its step
        4dFcs==-1                                   | minus face
        4d{-1, 0, 1}ro<=-1                          | minus face
        4dFrr-1                                     | minus face
        10 / sqrt(uniform(0, 1))                    | No spread
        """)
    void aFormulaThatMayMeanSomethingElseIsWarnedOf(String formula, String words) {
        assertThat(Call.of("exact", formula).err()).contains(words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "f() = pity(1%, 90); fresh(f() + f())",
                "f() = pity(1%, 90); if(d2 == 1, f(), 2 * f())",
                "fresh(pity(1%, 90, since=89))",
                "f(e) = e == \"fire\"; f(\"ice\")",
                "pick(1: 1/4, 2: 0.75)",
                "pick(1: 0.5, 2: 3)",
                "4dF - 1",
                "4dF>=-1",
                "4dFcs==(-1)",
                "d100 / 100 <= 25%",
                "d6!>=6",
                "pity(1%, 90)",
                "r = d20; r == 19 or 20 == r",
                "r = pick(\"a\", \"b\"); pool(r: d4)"
            })
    void itsPlainTwinIsNot(String formula) {
        assertThat(Call.of("exact", formula).err()).isEmpty();
    }

    @Test
    void aRowsCellMayBeARangeOrATick() throws IOException {
        assertThat(means("damage", "Weapon,Damage//A,2-5//B,10–20//C,9 - 2//D,5-5"))
                .containsExactly(3.5, 15.0, 7.0, 5.0);
        assertThat(means("2 * magic", "Weapon,Magic//A,TRUE//B,false")).containsExactly(2.0, 0.0);
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//A,2026-01-04"))
                        .err())
                .contains("date");
    }

    @Test
    void rowsSideBySideAreAllRead() throws IOException {
        assertThat(means("bonus", "Name,Bonus,,Name,Bonus//A,1,,C,3//B,2")).containsExactly(1.0, 2.0, 3.0);
    }

    @Test
    void aHeadingInPercentIsHeeded() throws IOException {
        String bare = "Weapon,Crit (%)//A,1//B,0.5";
        assertThat(Call.of("exact", "chance(crit)", "--rows", file(bare)).err()).contains("crit / 100");
        assertThat(Call.of("exact", "chance(crit / 100)", "--rows", file(bare)).err())
                .isEmpty();
        assertThat(Call.of("exact", "chance(crit)", "--rows", file("Weapon,Crit (%)//A,1%//B,5%"))
                        .err())
                .isEmpty();
        assertThat(Call.of("fit", file("Armour,Reduction (%)", 10, x -> x + "," + 2 * x), "--predict", "60")
                        .out())
                .contains("over 100%");
    }

    @Test
    void aRemarkAmongTheRowsIsNoNewTable() throws IOException {
        assertThat(Call.of("fit", file("Level,XP", 10, x -> x == 8 ? "# note: 8,640 was cut" : x + "," + 10 * x * x))
                        .out())
                .contains("9 rows");
    }

    private Path book(Consumer<Worksheet> filling) throws IOException {
        Path book = folder.resolve("book.xlsx");
        try (OutputStream out = Files.newOutputStream(book);
                Workbook workbook = new Workbook(out, "Luckbench", "1.0")) {
            filling.accept(workbook.newWorksheet("Sheet"));
        }
        return book;
    }

    @Test
    void aMergedCellHoldsForEachOfItsRows() throws IOException {
        Path book = book(sheet -> {
            List<String> headings = List.of("Class", "Level", "HP");
            IntStream.range(0, 3).forEach(column -> sheet.value(0, column, headings.get(column)));
            for (int row = 0; row < 10; row++) {
                sheet.value(row + 1, 1, row % 5 + 1);
                sheet.value(row + 1, 2, (row < 5 ? 10 : 6) * (row % 5 + 1));
            }
            for (int top : List.of(1, 6)) {
                sheet.value(top, 0, top == 1 ? "Knight" : "Mage");
                sheet.range(top, 0, top + 4, 0).merge();
            }
        });
        assertThat(Call.of("fit", book.toString(), "--x", "Level", "--y", "HP", "--by", "Class")
                        .out())
                .contains("10 rows in 2 groups");
    }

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
    void aLargeSetOfSeveralRaritiesIsCollectedExactly() {
        List<Integer> weights = List.of(9, 4, 1);
        int each = 25;
        double total = 14.0 * each;
        String cards = IntStream.range(0, 3 * each)
                .mapToObj(card -> card + ": " + weights.get(card / each))
                .collect(Collectors.joining(", "));
        // The wait is the integral of the chance that some card is missing, were the rolls to come at random times.
        double mean = IntStream.range(0, 30_000)
                .mapToDouble(t -> 1
                        - weights.stream()
                                .mapToDouble(weight -> Math.pow(1 - Math.exp(-(t + 0.5) * weight / total), each))
                                .reduce(1, (a, b) -> a * b))
                .sum();
        var answer = Call.of("exact", "collect(pick(" + cards + "))", "--json")
                .json(0)
                .get("series")
                .get(0);
        assertThat(answer.get("method").asString()).isEqualTo("exact");
        assertThat(answer.get("min").asInt()).isEqualTo(75);
        assertThat(answer.get("mean").asDouble()).isCloseTo(mean, within(1e-6));
    }

    @Test
    void aRunCanStepOverAFaceBetweenWholeNumbers() {
        assertThat(Call.of("exact", "straight(2d{1, 1.5, 2})", "--json")
                        .json(0)
                        .at("/series/0/mean")
                        .asDouble())
                .isCloseTo(1 + 2.0 / 9, within(1e-12));
    }

    @Test
    void aTextInsideFreshIsNoMisspeltHit() {
        assertThat(Call.of("feel", "fresh(pick(\"a\", \"b\"))", "--hit", "==\"a\"")
                        .err())
                .isEmpty();
    }

    /** A stake that is multiplied by m with chance p has the mean (1 - p) / (1 - p m), and dice that are counted by a wait the product of the means. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        state g = 100; while chance(80%); next g = 1.2 * g; g | 500
        state g = 10; while chance(30%); next g = 2 * g; g    | 17.5
        2 ^ min(geometric(50%), 50)                           | 51
        sum(geometric(1/50), d6)                              | 175
        (geometric(1/20) - 1)d{-1, 0, 4}                      | 19
        """)
    void aLongRunOfRoundsIsSolved(String formula, double mean) {
        var answer = Call.of("exact", formula, "--json").json(0).at("/series/0");
        assertThat(answer.get("method").asString()).isEqualTo("exact");
        assertThat(answer.get("mean").asDouble()).isCloseTo(mean, within(1e-6));
    }

    @Test
    void aStakeThatGrowsFasterThanItIsLostHasNoMean() {
        assertThat(Call.of("exact", "state g = 100; while chance(80%); next g = 1.3 * g; g")
                        .err())
                .contains("No mean");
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
    void aSimulatedMeanWithAHeavyTailGetsNoMargin() {
        assertThat(Call.of("exact", "state g = 100; while chance(90%); next g = g * uniform(0.9, 1.3); g")
                        .err())
                .contains("huge results");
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

    @Test
    void aGridNamesTheTextThatItTakesForAHit() {
        assertThat(Call.of("grid", "pick(\"epic\": w, \"common\": 90)", "--across", "w=1..3", "--figure", "rate")
                        .err())
                .contains("\"common\", counts as the hit");
    }

    @Test
    void aSecondBlockUnderOtherHeadingsIsPointedOut() throws IOException {
        String blocks =
                file("Level,XP,,Lvl,Exp", 10, x -> x + "," + x * x + ",," + (x + 10) + "," + (x + 10) * (x + 10));
        assertThat(Call.of("fit", blocks, "--x", "Level", "--y", "XP").out()).contains("Lvl goes on where Level ends");
        String stats = file("Level,XP,HP", 10, x -> x + "," + x * x + "," + (x + 20));
        assertThat(Call.of("fit", stats, "--x", "Level", "--y", "XP").out()).doesNotContain("goes on");
    }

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

    @ParameterizedTest
    @ValueSource(
            strings = {
                "until(pick(\"a\", \"b\") == \"B\", 3)",
                "state n = 0; state won = 0; while not won; next won = pick(\"a\", \"b\") == \"B\"; next n = n + 1; n"
            })
    void aWaitForAMisspeltTextNamesIt(String formula) {
        assertThat(Call.of("exact", formula).err()).contains("may never", "\"B\" is compared");
    }

    @ParameterizedTest
    @ValueSource(ints = {30, 40, 45})
    void aPotThatDoublesHasNoSpreadOnceItsSquareOutgrowsItsChance(int percent) {
        JsonNode answer = Call.of(
                        "exact", "state pot = 1; while chance(" + percent + "%); next pot = 2 * pot; pot", "--json")
                .json(0)
                .at("/series/0");
        assertThat(answer.get("mean").asDouble()).isCloseTo((100.0 - percent) / (100 - 2 * percent), within(1e-6));
        assertThat(answer.get("sd").isNull()).isTrue();
        assertThat(answer.get("max").isNull()).isTrue();
    }

    @Test
    void aFirstHitIsNotRefusedForAStateThatComesAfterIt() {
        Rule keys = Formulas.rule("state left = 10; next left = left - 1; chance(1 / left)");
        Distribution first =
                Answer.to(new Query(Question.FIRST, Hit.HIGHEST, 1), keys).distribution();
        assertThat(IntStream.rangeClosed(1, 10).mapToObj(first::exactly))
                .allSatisfy(chance -> assertThat(chance).isCloseTo(0.1, within(1e-12)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"1.5-2.5", "1.5–2.5", "10%-20%", "10-20%", "0.5-1", "2-7+1"})
    void aRangeWithNoStepIsNeverSubtracted(String cell) throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//A," + cell))
                        .err())
                .contains("a range or a subtraction");
    }

    @Test
    void aRangeMayHaveSigns() throws IOException {
        assertThat(means("damage", "Weapon,Damage//A,+1-3//B,-2 to 3//C,(0.5-1)"))
                .containsExactly(2.0, 0.5, -0.5);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Level %d: %,d XP",
                "Lv. %d = %,d",
                "  [%d] = %d,",
                "%d: %,d",
                "%d => %d,",
                "Level %d: %,d XP, 5 gold"
            })
    void linesThatNameTheirLevelAreRows(String form) throws IOException {
        String list = file("xp = {", 12, x -> String.format(Locale.ROOT, form, x, 100 * x * x));
        JsonNode fit = Call.of("fit", list, "--x", "1", "--y", "2", "--decimal", "point", "--predict", "20", "--json")
                .json(0);
        assertThat(fit.get("rows").asInt()).isEqualTo(12);
        assertThat(fit.at("/fits/0/predictions/0/1").asDouble()).isCloseTo(40_000, within(1e-6));
    }

    @Test
    void aListThatWrapsEvenlyIsOneList() throws IOException {
        assertThat(Call.of("fit", file("10, 20, 30, 40, 50,//60, 70, 80, 90, 100"))
                        .out())
                .contains("10 rows");
        assertThat(Call.of("fit", file("1, 2, 3, 4, 5,//10, 40, 90, 160, 250")).out())
                .contains("5 rows");
    }

    @Test
    void aColumnThatIsNearlyNumbersIsNamed() throws IOException {
        assertThat(Call.of("fit", file("Level,Damage", 5, x -> x + "," + 10 * x + " (+" + x + ")"))
                        .err())
                .contains("On line 2, Damage is \"10 (+1)\"");
    }

    @Test
    void aFormatThatMakesOddsOrDiceOfANumberCounts() throws IOException {
        Path book = book(sheet -> {
            List<String> formats = List.of("\"1/\"0", "0\"d6\"", "\"d\"0", "\"Lv \"0");
            sheet.value(0, 0, "Item");
            sheet.value(0, 1, "Worth");
            for (int row = 1; row <= formats.size(); row++) {
                sheet.value(row, 0, "Item " + row);
                sheet.value(row, 1, 4);
                sheet.style(row, 1).format(formats.get(row - 1)).set();
            }
        });
        assertThat(Call.of("exact", "worth", "--rows", book.toString(), "--json")
                        .json(0)
                        .get("series")
                        .valueStream()
                        .map(series -> series.get("mean").asDouble()))
                .containsExactly(0.25, 14.0, 2.5, 4.0);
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
    void aRareWaitTimesACurveStartsWhereItMust() {
        assertThat(Formulas.outcomes("geometric(1/32768) * uniform(40, 50)")
                        .bounds()
                        .low())
                .isCloseTo(40, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"10%..50%, 5", "0..100%, 11", "0.05..0.5, 10", "1.5..4, 6", "0.5..2.5, 3", "2..4, 3"})
    void aGridsRangeWithNoStepReachesItsEnd(String range, int values) {
        assertThat(GridChoice.values(range))
                .hasSize(values)
                .last()
                .satisfies(end ->
                        assertThat(end).isEqualByComparingTo(Formula.number(range.replaceFirst(".*\\.\\.", ""))));
    }

    @Test
    void anArraysSizeIsNoRowAndAWebPageIsNamed() throws IOException {
        assertThat(Call.of("fit", file("int[] xp = new int[5] { 100, 400, 900, 1600, 2500 };"))
                        .out())
                .contains("100*x^2");
        assertThat(Call.of("fit", file("<table><tr><td>1</td><td>10</td></tr></table>"))
                        .err())
                .contains("This is HTML");
    }

    @Test
    void aRoundedCurveWithALongTailIsKeptInRanges() {
        LogNormalDistribution curve = LogNormalDistribution.of(5, 1.2);
        Distribution gold = Formulas.outcomes("round(lognormal(5, 1.2))");
        for (int amount : new int[] {3, 150, 9_999, 10_000, 10_001, 50_000}) {
            assertThat(gold.atLeast(amount)).isCloseTo(curve.survivalProbability(amount - 0.5), withinPercentage(1e-6));
        }
        assertThat(Statistics.mean(gold)).isCloseTo(curve.getMean(), within(1e-4));
        // A wait that is rounded up is geometric.
        assertThat(Statistics.mean(Formulas.outcomes("ceil(exponential(86400))")))
                .isCloseTo(-1 / Math.expm1(-1.0 / 86_400), within(1e-5));
    }

    @Test
    void whatDecaysForEverHasNoLowestOutcomeAboveZero() {
        assertThat(Formulas.outcomes("state p = 100; while chance(50%); next p = 0.9 * p; p")
                        .bounds()
                        .low())
                .isZero();
    }

    /** A lognormal(0, 1) has the mean √e and the variance e² - e. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        sum(10, lognormal(0, 1))                       | 16.487213 | 6.834306
        sum(100, normal(10, 2) + 500 * chance(1%))     | 1500      | 497.8956
        sum(poisson(2), uniform(30, 60))               | 90        | 64.80741
        """)
    void aSumOfSkewedCurvesKeepsItsMeanAndSpread(String formula, double mean, double sd) {
        Distribution sum = Formulas.outcomes(formula);
        assertThat(sum.method()).isEqualTo(Method.NUMERIC);
        assertThat(Statistics.mean(sum)).isCloseTo(mean, within(4e-5 * sd));
        assertThat(Statistics.sd(sum)).isCloseTo(sd, withinPercentage(0.02));
    }

    @Test
    void aSumThatMissesItsMeanOnTheGridIsLeftToSimulation() {
        assertThatThrownBy(Formulas.rule("sum(365, lognormal(0, 1))")::forShares)
                .isInstanceOfSatisfying(
                        Mistake.class, why -> assertThat(CurveSums.refused(why)).isTrue());
    }

    @Test
    void aLongRolledCountOfCurvesIsPlayed() {
        Distribution seconds = Formulas.outcomes("sum(geometric(5%), uniform(30, 60))");
        assertThat(seconds.method()).isEqualTo(Method.SIMULATED);
        assertThat(Statistics.mean(seconds)).isCloseTo(20 * 45, withinPercentage(1));
    }

    @Test
    void aWaitOnAChanceThatRisesSlowlyIsComputed() {
        // The chance of missing n times is close to exp(-p n² / 2).
        Distribution wait = Formulas.outcomes("until(rubberband(0.0001%, 0.0001%, 0.0001%), 1)");
        assertThat(wait.method()).isEqualTo(Method.EXACT);
        assertThat(Statistics.mean(wait)).isCloseTo(Math.sqrt(Math.PI / 2e-6), within(1.0));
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
    void aThousandfoldStepIsAnExponential() throws IOException {
        assertThat(Call.of("fit", file("Tier,Cost//1,1K//2,1M//3,1B//4,1T")).out())
                .contains("1000^x");
    }

    @Test
    void aUnitOfTimeThatWasChosenIsNamed() throws IOException {
        assertThat(Call.of("exact", "respawn", "--rows", file("Boss,Respawn//A,45m//B,2h"))
                        .err())
                .contains("Respawn (min)");
        assertThat(Call.of("exact", "respawn_min", "--rows", file("Boss,Respawn (min)//A,45m//B,2h"))
                        .err())
                .isEmpty();
    }

    @Test
    void keyedEntriesMayShareALine() throws IOException {
        assertThat(Call.of("fit", file("local xp = { [1] = 50, [2] = 200, [3] = 450,// [4] = 800, [5] = 1250 }"))
                        .out())
                .contains("50*x^2");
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

    @Test
    void aRareDropIsCountedOverMillionsOfKills() {
        assertThat(Formulas.outcomes("binomial(10000000, 1/1000000)").atLeast(1))
                .isCloseTo(1 - Math.pow(1 - 1e-6, 1e7), within(1e-9));
        assertThat(Call.of("sample", "binomial(2000000, 1/1000000)", "-n", "10000", "--json")
                        .json(0)
                        .at("/series/0/mean")
                        .asDouble())
                .isCloseTo(2, within(0.06));
    }
}
