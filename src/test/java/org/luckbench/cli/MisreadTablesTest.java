package org.luckbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.github.miachm.sods.Sheet;
import com.github.miachm.sods.SpreadSheet;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import javax.xml.namespace.QName;
import org.apache.poi.ss.usermodel.Font;
import org.apache.poi.ss.usermodel.RichTextString;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.apache.poi.xssf.usermodel.XSSFCell;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.apache.poi.xssf.usermodel.XSSFSheet;
import org.apache.poi.xssf.usermodel.XSSFWorkbook;
import org.apache.xmlbeans.XmlCursor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.table.Tables;
import tools.jackson.databind.JsonNode;

/** Tables that a designer keeps in good faith, and that could be taken for something else. */
class MisreadTablesTest extends TableFixture {
    private List<Double> means(String formula, String rows) throws IOException {
        return Call.of("exact", formula, "--rows", file(rows), "--json")
                .json(0)
                .get("series")
                .valueStream()
                .map(series -> series.get("mean").asDouble())
                .toList();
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

    @Test
    void aSecondBlockUnderOtherHeadingsIsPointedOut() throws IOException {
        String blocks =
                file("Level,XP,,Lvl,Exp", 10, x -> x + "," + x * x + ",," + (x + 10) + "," + (x + 10) * (x + 10));
        assertThat(Call.of("fit", blocks, "--x", "Level", "--y", "XP").out())
                .contains("Lvl has further values of Level");
        String stats = file("Level,XP,HP", 10, x -> x + "," + x * x + "," + (x + 20));
        assertThat(Call.of("fit", stats, "--x", "Level", "--y", "XP").out()).doesNotContain("goes on");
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
        assertThat(means("damage", "Weapon,Damage//A,+1-3//B,-2 to 3")).containsExactly(2.0, 0.5);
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

    @ParameterizedTest
    @ValueSource(strings = {"1d8/1d10", "1d8+2 / 1d10+2", "2/4/6", "1d6 or 1d8"})
    void severalValuesInACellAreNoArithmetic(String cell) throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//A," + cell))
                        .err())
                .contains("several values");
    }

    @Test
    void aCellMayBeHalvedOrOneInSoMany() throws IOException {
        assertThat(means("value", "Name,Value//A,d6/2//B,1 in 128")).containsExactly(1.75, 1 / 128.0);
    }

    @Test
    void aRepeatedHeadingIsNamed() throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage,Damage//A,d6,d8"))
                        .err())
                .contains("a later one is called Damage 2");
    }

    @Test
    void aHeadingMergedDownStandsOverItsColumn() throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Level");
            sheet.range(0, 0, 1, 0).merge();
            sheet.value(0, 1, "Stats");
            sheet.range(0, 1, 0, 2).merge();
            sheet.value(1, 1, "HP");
            sheet.value(1, 2, "MP");
            for (int row = 1; row <= 8; row++) {
                for (int column = 0; column < 3; column++) {
                    sheet.value(row + 1, column, row * (1 + 4 * column));
                }
            }
        });
        assertThat(Call.of("fit", book.toString(), "--x", "Level", "--y", "HP").out())
                .contains("8 rows", "5*x");
    }

    @Test
    void aMergedCountIsCountedOnce() throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Result");
            sheet.value(0, 1, "Count");
            sheet.value(0, 2, "Notes");
            for (int face = 1; face <= 2; face++) {
                sheet.value(2 * face - 1, 0, face);
                sheet.value(2 * face - 1, 1, 40 + face);
                sheet.value(2 * face, 2, "by hand");
                sheet.range(2 * face - 1, 0, 2 * face, 0).merge();
                sheet.range(2 * face - 1, 1, 2 * face, 1).merge();
            }
        });
        assertThat(Call.of("check", "d2", "--log", book.toString()).out()).contains("counts of 83 rolls");
    }

    @Test
    void anOdsTitleMergedAcrossIsOneCell() throws IOException {
        Sheet sheet = new Sheet("One", 4, 3);
        sheet.getRange(1, 0, 3, 3).setValues("Weapon", "Damage", "Bonus", "A", "d6", 1, "B", "d8", null);
        sheet.getRange(0, 0).setValue("Weapons");
        sheet.getRange(0, 0, 1, 3).merge();
        sheet.getRange(2, 2, 2, 1).merge();
        SpreadSheet book = new SpreadSheet();
        book.appendSheet(sheet);
        Path saved = folder.resolve("book.ods");
        book.save(saved.toFile());
        assertThat(Call.of("exact", "damage + bonus", "--rows", saved.toString())
                        .out())
                .contains("mean 4.5", "mean 5.5");
    }

    @Test
    void aSmallCellKeepsItsDigitsBesideAHugeOne() {
        assertThat(Call.of("grid", "10^n", "--across", "n=-13,0,15").out())
                .containsPattern("1e-13 +1 +1,000,000,000,000,000");
        assertThat(Call.of("grid", "(n)d7 / 3 - 4 * n / 3", "--across", "n=1,5,9")
                        .out())
                .doesNotContain("e-");
    }

    @Test
    void digitsMayBeGroupedAsInCode() throws IOException {
        assertThat(Call.of("fit", file("xp = {100, 400, 900, 1_600, 2_500, 3_600};"))
                        .out())
                .contains("6 rows", "100*x^2");
    }

    @Test
    void aTotalTakesInEveryLevel() throws IOException {
        Path values = folder.resolve("values.csv");
        Call.of(
                "fit",
                file("Level,Cost", 20, x -> x + "," + 100 * x),
                "--predict",
                "2000",
                "--what",
                "values",
                "-o",
                values.toString());
        assertThat(Files.readString(values)).contains("4,400,100,33.3333333333,1000", ",200100000");
    }

    @Test
    void aTypedNumberMayHaveItsThousandsMarked() {
        assertThat(Call.of("exact", "n", "--set", "n=50,000").out()).contains("mean 50000");
        assertThat(Call.of("exact", "n", "--set", "n=1,250").err()).contains("1250 or 1.250");
    }

    @Test
    void rowsGoOnBelowADivider() throws IOException {
        assertThat(Call.of("fit", file("Level,XP//1,100//2,400//3,900//Act 2,Desert//4,1600//5,2500"))
                        .out())
                .contains("5 rows");
    }

    @Test
    void aChartNeverReplacesItsRows() throws IOException {
        String table = file("Weapon,Damage//A,d6");
        assertThat(Call.of("chart", "damage", "--rows", table, "-o", table).err())
                .contains("would be lost");
        assertThat(Path.of(table)).hasContent("Weapon,Damage\nA,d6");
    }

    @ParameterizedTest
    @ValueSource(strings = {"10-20 + 1d6", "10-20 + 3-5", "1d6 + 2-5", "10-20 * 1.5", "(1.5–2.5)", "(10-20) + 1d6"})
    void aRangeAmongOtherTermsIsNoSubtraction(String cell) throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//A," + cell))
                        .err())
                .contains("a range or a subtraction");
        assertThat(means("damage", "Weapon,Damage//A,1d6-8//B,5-2d6")).containsExactly(-4.5, -2.0);
    }

    @Test
    void aValueThatMissesTheTablesOwnRowIsNamed() throws IOException {
        String cubes = file("Level,Time", 10, x -> x + "," + 10 * x * x * x);
        assertThat(Call.of("fit", cubes, "--model", "a*x + b", "--predict", "1").out())
                .contains("At Level 1 the table has 10, but");
        assertThat(Call.of("fit", cubes, "--predict", "1").out()).doesNotContain("the table has");
    }

    @Test
    void aWikisRangeInParenthesesIsARange() throws IOException {
        assertThat(means("life", "Item,Life//Ring,(20–30)//Belt,+(25-40)"))
                .satisfiesExactly(
                        ring -> assertThat(ring).isCloseTo(25, within(1e-9)),
                        belt -> assertThat(belt).isCloseTo(32.5, within(1e-9)));
        assertThat(Call.of("exact", "10–15").err()).contains("range(10, 15)");
    }

    @ParameterizedTest
    @ValueSource(strings = {"1,000..5,000", "500, 1,500", "500..2,500"})
    void aGridsValuesAreNotSplitAtTheirThousands(String values) {
        assertThat(Call.of("grid", "d6 + n", "--across", "n=" + values).err()).contains("thousands");
        assertThat(Call.of("grid", "d6 + n", "--across", "n=100,200").out()).contains("103.5", "203.5");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void blocksAreJoinedInWhateverOrderTheirLevelsStand(boolean falling) throws IOException {
        String blocks = file("Level,XP,Level,XP", 20, row -> {
            int left = falling ? 21 - row : row > 10 ? row + 10 : row;
            int right = left + (falling ? 20 : 10);
            return left + "," + 50 * left + "," + right + "," + 50 * right;
        });
        assertThat(Call.of("fit", blocks).out()).contains("40 rows");
    }

    @Test
    void blocksThatAreNotJoinedAreSaidToHaveMoreRows() throws IOException {
        String blocks =
                file("Band,Level,XP,Level,XP", 8, row -> "A," + row * row + "," + row + "," + 100 * row + "," + row);
        assertThat(Call.of("fit", blocks, "--x", "Level", "--y", "XP").out()).contains("Level 2 has further values");
    }

    @ParameterizedTest
    @ValueSource(strings = {"Floor ", "L", "#", "boss_0"})
    void theNumberInARowsLabelIsItsX(String label) throws IOException {
        String table = file("Where,HP", 8, row -> label + (45 - 5 * row) + "," + 30 * (45 - 5 * row));
        assertThat(Call.of("fit", table).out()).contains("the number in each row's label", "In full: 30*x\n");
    }

    @Test
    void aSecondLineOfHeadingsIsNoRow() throws IOException {
        String rows = file("Weapon,Damage,,Crit//,Min,Max,//Dagger,1,4,20%//Sword,2,8,5%");
        assertThat(Call.of("exact", "damage", "--rows", rows).err()).contains("Lines 1 and 2 are both headings");
    }

    @Test
    void oddsKeepTheTablesDecimalMark() throws IOException {
        assertThat(Call.of(
                                "exact",
                                "1 / odds",
                                "--rows",
                                file("Item;Gewicht;Odds//Dolch;1,5;1 in 250//Axt;2,5;1 in 2.500"))
                        .out())
                .contains("mean 250,", "mean 2500,");
        assertThat(Call.of("exact", "1 / odds", "--rows", file("Item;Odds//Axt;1 in 2.500"))
                        .err())
                .contains("thousands or decimals");
    }

    @Test
    void aGroupThatIsLockedAtFirstIsStillFitted() throws IOException {
        String matrix = file(
                "Level,Common,Rare,Epic",
                20,
                level -> level + "," + 10 * level + "," + 20 * level + "," + (level < 12 ? "locked" : 40 * level));
        assertThat(Call.of("fit", matrix, "--matrix").out()).contains("49 rows in 3 groups");
    }

    @Test
    void aFallingRangeIsNotSubtracted() throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Gun,Damage//Shotgun,20-8"))
                        .err())
                .contains("a range or a subtraction");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        d100 <= crit           | Name;Crit//Axe;25%                | compared here with a share
        pick(1: rare, 2: epic) | Name;Rare;Epic//Wood;5%;1%        | add up to less than 100%
        threat                 | Name;Threat//Axe;d20 == 19 or 20  | is a test by itself
        """)
    void aSlipIsPointedOutWhenItsNumbersStandInCells(String formula, String rows, String warning) throws IOException {
        assertThat(Call.of("exact", formula, "--rows", file(rows)).err()).contains(warning);
    }

    @Test
    void aSlipInASharedLineIsPointedOutWhereItIsUsed() throws IOException {
        String shared = file("loot() = pick(1: 5%, 2: 1%);//plain() = d6;");
        assertThat(Call.of("exact", "loot()", "--with", shared).err()).contains("add up to 6%");
        assertThat(Call.of("exact", "plain()", "--with", shared).err()).isEmpty();
    }

    @Test
    void savingDoesNotSettleASliderThatMayBeAColumnThatHasGone() throws IOException {
        Series armed = Series.of("Hit", "damage + bonus").withTables(List.of(RowTable.of("Name,Damage\nAxe,d8")));
        Path saved = StudyFile.save(Study.EMPTY.adding(armed), folder.resolve("study.luck"))
                .path();
        assertThat(Call.of("exact", saved.toString()).err()).contains("No column is called bonus");
    }

    @Test
    void bracketsAroundASignAreNoMinus() throws IOException {
        assertThat(means("mod", "Monster,Mod//Orc,(+3)//Goblin,(-1)//Debt,(4)")).containsExactly(3.0, -1.0, -4.0);
        assertThat(means("crit", "Weapon,Crit//Axe,(x3)//Sword,(x2)")).containsExactly(3.0, 2.0);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Weapon,Damage,Speed//Dagger,4,2//Sword,8,1//Ranged,Range,Dmg//Bow,30,6",
                "Weapon,Damage,Speed//Dagger,4,2//Sword,8,1//Ranged,Speed,Damage//Bow,30,6",
                "Weapon,Damage//Dagger,d7//Sword,d15////Armour,Defence//Plate,18"
            })
    void aSecondTableIsNotReadUnderTheFirstOnesHeadings(String rows) throws IOException {
        assertThat(means("damage", rows)).containsExactly(4.0, 8.0);
        assertThat(Call.of("exact", "damage", "--rows", file(rows)).err()).contains("another table has begun");
    }

    @Test
    void aSmallMIsMillionsOrIsNamed() throws IOException {
        assertThat(means("hp", "Boss,HP//A,45000//B,1.2m")).containsExactly(45_000.0, 1_200_000.0);
        assertThat(Call.of("exact", "hp", "--rows", file("Boss,HP//A,800//B,1.2m//C,3m"))
                        .err())
                .contains("write 3M");
    }

    @Test
    void aMatrixOfTimesIsInOneUnit() throws IOException {
        String table = file("Level,Farm,Keep", 6, i -> i + "," + 10 * i + "min," + i + "h");
        // At level 10 the Keep takes ten hours.
        assertThat(Call.of("fit", table, "--matrix", "--predict", "10").out()).contains("Value (min)", "600");
    }

    @ParameterizedTest
    @CsvSource({
        "2d, not read as dice",
        "1d-1, not read as dice",
        "14-, a negative number",
        "1:24, not read as odds",
        "8/10, a division"
    })
    void aRulebooksOwnNotationIsNamed(String cell, String words) throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//Axe," + cell))
                        .err())
                .contains(words);
    }

    @Test
    void anArrowInACellPartsNoColumns() throws IOException {
        String steps = file("Step,Level,Cost", 8, i -> i + " → " + (i + 1) + "," + i + "," + 100 * i * i);
        assertThat(Call.of("fit", steps, "--predict", "20").out()).contains("100*x^2");
    }

    @Test
    void stagesPastNineAreLabelsAndNotDecimals() throws IOException {
        Call call = Call.of("fit", file("Stage,HP", 12, i -> "1." + i + "," + (90 + 10 * i)), "--predict", "20");
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("a stage's label");
        assertThat(Call.of("fit", file("Stage,HP", 9, i -> "1." + i + "," + (90 + 10 * i)))
                        .out())
                .contains("In full: 100*x - 10")
                .doesNotContain("0/(");
    }

    @Test
    void tuningTellsOfRowsThatWereLeftOut() throws IOException {
        String table = file("Weapon,Damage//Dagger,d4+2//Maul,2d6////Weapon,Damage,Range//Sling,1,30//Bow,d8,80");
        assertThat(Call.of("tune", "damage + b", "--rows", table, "--for", "b=0..10", "--goal", "mean>=6")
                        .err())
                .contains("Sling", "Bow");
    }

    @Test
    void aMinusInTheFormatOfAPercentageKeepsItAPercentage() throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Name");
            sheet.value(0, 1, "Change");
            List<String> formats = List.of("0%", "0%", "\\-0%");
            for (int row = 1; row <= 3; row++) {
                sheet.value(row, 0, "Rune " + "ABC".charAt(row - 1));
                sheet.value(row, 1, row / 20.0);
                sheet.style(row, 1).format(formats.get(row - 1)).set();
            }
        });
        assertThat(Call.of("exact", "100 * change", "--rows", book.toString()).out())
                .contains("mean -15,", "mean 10,");
    }

    @Test
    void aFewNumbersAmongPlaceholdersAreFitted() throws IOException {
        IntFunction<String> row = i -> i + "," + (i == 1 ? "Free" : i > 6 ? "TBD" : 100 * i);
        assertThat(Call.of("fit", file("Level,Cost", 20, row)).out()).contains("In full: 100*x");
        assertThat(Call.of("fit", file("Level,Cost//1,Free//2,200//3,TBD//4,Ask//5,Later"))
                        .err())
                .contains("Cost is \"Free\"");
    }

    @Test
    void aCellWithMemoryThatIsUsedTwiceIsWarnedOf() throws IOException {
        String table = file("Banner,Pull//A,prd(10%)");
        assertThat(Call.of("exact", "pull + pull", "--rows", table).err()).contains("remembers by itself");
        assertThat(Call.of("exact", "pull + 1", "--rows", table).err()).isEmpty();
    }

    @Test
    void anMAfterDaysAndWeeksIsNotTakenForMinutes() throws IOException {
        Call call = Call.of("fit", file("Tier,Duration//1,1D//2,3D//3,1W//4,2W//5,1M//6,3M"));
        assertThat(call.out() + call.err()).contains("4 rows", "\"1M\"");
    }

    @Test
    void theUpperOfTwoRowsOfHeadingsNamesTheFirstColumn() throws IOException {
        String table = file(
                "Level,Warrior,,Mage,//,HP,MP,HP,MP",
                6,
                i -> i + "," + 10 * i + "," + i * i + "," + 6 * i + "," + 9 * i);
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP").out()).contains("In full: 10*x");
    }

    @ParameterizedTest
    @ValueSource(strings = {"[=1]\"Hit\";\"Miss\"", "\"Hit\";;\"Miss\""})
    void aFormatThatShowsWordsGivesThoseWords(String format) throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Result");
            for (int row = 1; row <= 40; row++) {
                sheet.value(row, 0, row % 4 == 0 ? 1 : 0);
                sheet.style(row, 0).format(format).set();
            }
        });
        assertThat(Call.of("check", "d4 == 1", "--log", book.toString()).out()).contains("10 hits and 30 misses");
    }

    @Test
    void aSignAfterTheDiceOfAFormatNeedsNoEscape() throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Weapon");
            sheet.value(0, 1, "Damage");
            for (int row = 1; row <= 2; row++) {
                sheet.value(row, 0, "Sword " + row);
                sheet.value(row, 1, 5 - 3 * row);
                sheet.style(row, 1).format("\"2d6\"+0;\"2d6\"-0").set();
            }
        });
        assertThat(Call.of("exact", "damage", "--rows", book.toString()).out()).contains("mean 9,", "mean 6,");
    }

    @Test
    void aPullRateIsNoTime() throws IOException {
        Call call = Call.of("exact", "chance(1 / pull_rate)", "--rows", file("Card,Pull rate//Rare,1:12//Ultra,1:24"));
        assertThat(call.out()).isEmpty();
        assertThat(call.err()).contains("1:12");
    }

    @Test
    void aPercentageThatIsScaledAgainIsWarnedOf() throws IOException {
        assertThat(Call.of("exact", "chance(crit / 100)", "--rows", file("Name,Crit//Dagger,25%//Maul,0.5%"))
                        .err())
                .contains("already a share");
        assertThat(Call.of("exact", "chance(crit / 100)", "--rows", file("Name,Crit//Dagger,25//Maul,0.5"))
                        .err())
                .isEmpty();
    }

    @Test
    void anMThatIsHardlyMetresIsWarnedOf() throws IOException {
        assertThat(Call.of("exact", "gold", "--rows", file("Name,Gold//Imp,5m//Lich,12m"))
                        .err())
                .contains("3m is 3");
        assertThat(Call.of("exact", "range", "--rows", file("Name,Range//Bow,5m//Gun,12m"))
                        .err())
                .doesNotContain("3m is 3");
    }

    @Test
    void anXBetweenTwoNumbersIsNotQuietlyText() throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//Sword,d8//Gun,4x3"))
                        .err())
                .contains("4x3 is read as text");
    }

    @Test
    void aColumnIsNotQuietlyFittedAgainstAnotherBlocksX() throws IOException {
        String blocks = file("Level,Sword,,Level,Bow", 10, i -> i + "," + 10 * i + ",," + (i + 4) + "," + 7 * (i + 4));
        assertThat(Call.of("fit", blocks, "--x", "Level", "--y", "Bow").out()).contains("choose Level 2 as x");
        assertThat(Call.of("fit", blocks, "--x", "Level 2", "--y", "Sword").out())
                .contains("choose Level as x");
        assertThat(Call.of("fit", blocks, "--x", "Level 2", "--y", "Bow").out())
                .contains("In full: 7*x")
                .doesNotContain("Warnings");
        String plain = file("Level,HP,Attack", 10, i -> i + "," + 10 * i + "," + (10 + i));
        assertThat(Call.of("fit", plain, "--x", "Level", "--y", "HP").out()).doesNotContain("Warnings");
    }

    @Test
    void aNumberThatIsMergedAcrossHoldsForEachColumn() throws IOException {
        Path book = book(sheet -> {
            List<String> headings = List.of("Level", "Knight", "Mage");
            IntStream.range(0, 3).forEach(column -> sheet.value(0, column, headings.get(column)));
            for (int row = 1; row <= 6; row++) {
                sheet.value(row, 0, row);
                sheet.value(row, 1, 10 * row);
                if (row > 1) {
                    sheet.value(row, 2, 6 * row + 4);
                }
            }
            sheet.range(1, 1, 1, 2).merge();
        });
        assertThat(Call.of("fit", book.toString(), "--matrix").out()).contains("12 rows in 2 groups");
    }

    @Test
    void aNumberInDoubtIsNotQuietlyUnequal() throws IOException {
        assertThat(Call.of("exact", "crit == 15%", "--rows", file("Item,Crit//A,10%//B,20%//C,15"))
                        .err())
                .containsOnlyOnce("equals no number");
    }

    @ParameterizedTest
    @ValueSource(strings = {"TBD", "400 (ranked)"})
    void oneOddLineDoesNotHideAList(String silver) throws IOException {
        String list = "Bronze: 100//Silver: " + silver + "//Gold: 900//Platinum: 1600//Diamond: 2500//Master: 3600";
        assertThat(Call.of("fit", file(list)).out()).contains("5 rows", "100*x^2", silver);
    }

    @Test
    void aCommentDoesNotHideALuaTable() throws IOException {
        assertThat(Call.of("fit", file("[1] = 50,//[2] = 200, -- tutorial ends//[3] = 450,//[4] = 800,//[5] = 1250,"))
                        .out())
                .contains("5 rows", "50*x^2");
    }

    @Test
    void aRepeatedColumnIsNoFurtherBlockOfX() throws IOException {
        String table =
                file("Level,HP,MP,HP,MP", 10, i -> i + "," + 20 * i + "," + (10 + i) + "," + 15 * i + "," + 30 * i);
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "HP").out())
                .contains("20*x")
                .doesNotContain("Warnings");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Damage: 80 / 120 / 160 / 200 / 240",
                "Damage: 80/120/160/200/240",
                "Cooldown: 80 / 120 / 160 / 200 / 240 seconds",
                "Magic damage 80 / 120 / 160 / 200 / 240",
                "Damage://80 / 120 / 160 / 200 / 240",
                "Rank 1 2 3 4 5//Damage 80 / 120 / 160 / 200 / 240",
                "80 -> 120 -> 160 -> 200 -> 240",
                "Cost: 80 - 120 - 160 - 200 - 240",
                "Cost: 80 120 - 200 240 280",
                "Cost: 80 gold 120 gold 160 gold 200 gold 240 gold",
                "Cost: 80, 120, 160, 200 and 240"
            })
    void whatPartsAListTakesNoPlaceInIt(String list) throws IOException {
        assertThat(Call.of("fit", file(list)).out()).contains("5 rows", "In full: 40*x + 40");
    }

    @ParameterizedTest
    @ValueSource(strings = {"// /*//700,//800,//*/ //", " /* old: 700, 800 */ ", " --[[ 700, ]] "})
    void whatIsCommentedOutIsNoData(String comment) throws IOException {
        assertThat(Call.of("fit", file("xp = {100, 400," + comment + "900, 1600, 2500, 3600};"))
                        .out())
                .contains("6 rows", "In full: 100*x^2");
    }

    @Test
    void aColumnOfUncalculatedFormulasIsNamed() throws IOException {
        Path book = book(sheet -> {
            List<String> headings = List.of("Level", "XP", "Gold");
            IntStream.range(0, 3).forEach(column -> sheet.value(0, column, headings.get(column)));
            for (int row = 1; row <= 6; row++) {
                sheet.value(row, 0, row);
                sheet.formula(row, 1, "A" + (row + 1) + "*100");
                sheet.value(row, 2, 5 * row);
            }
        });
        assertThat(Call.of("fit", book.toString()).out()).contains("=A2*100 on line 2 have no saved results");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        Weight (g)          | 1 kg   | 1.25 kg | 1.5 kg | 1.75 kg
        Range               | 1 km   | 1.25 km | 1.5 km | 1.75 km
        Gold (k)            | 1M     | 1.25M   | 1.5M   | 1.75M
        Gold (in thousands) | 1M     | 1.25M   | 1.5M   | 1.75M
        Gold ('000)         | 1M     | 1.25M   | 1.5M   | 1.75M
        """)
    void bareNumbersDoNotTakeALargerUnit(String heading, String a, String b, String c, String d) throws IOException {
        String table = "Level,%s//1,250//2,500//3,750//4,%s//5,%s//6,%s//7,%s".formatted(heading, a, b, c, d);
        assertThat(Call.of("fit", file(table)).out()).contains("4 rows", "250 (no unit)");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aRaisedDigitDoesNotJoinItsNumber(boolean xlsx) throws IOException {
        Path file = folder.resolve("costs");
        try (var book = WorkbookFactory.create(xlsx);
                OutputStream out = Files.newOutputStream(file)) {
            Font raised = book.createFont();
            raised.setTypeOffset(Font.SS_SUPER);
            var sheet = book.createSheet();
            for (int level = 1; level <= 6; level++) {
                RichTextString cost = book.getCreationHelper().createRichTextString("10" + level);
                cost.applyFont(2, 3, raised);
                sheet.createRow(level).createCell(0).setCellValue(level);
                sheet.getRow(level).createCell(1).setCellValue(cost);
            }
            book.write(out);
        }
        assertThat(Call.of("fit", file.toString(), "--x", "A", "--y", "B").err())
                .contains("10 and in another style 1");
    }

    @Test
    void aTimeStoredAsTextKeepsItsFraction() throws IOException {
        Path file = folder.resolve("casts.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            XSSFCellStyle clock = book.createCellStyle();
            clock.setDataFormat(book.createDataFormat().getFormat("mm:ss.0"));
            XSSFSheet sheet = book.createSheet();
            for (int level = 1; level <= 6; level++) {
                sheet.createRow(level).createCell(0).setCellValue(level);
                XSSFCell time = sheet.getRow(level).createCell(1);
                time.setCellStyle(clock);
                time.getCTCell().setV("00:00:%02d.500".formatted(3 * level));
                try (XmlCursor cursor = time.getCTCell().newCursor()) {
                    cursor.setAttributeText(new QName("t"), "d");
                }
            }
            book.write(out);
        }
        assertThat(Call.of("fit", file.toString()).out()).contains("In full: 3*x + 0.5");
    }

    @Test
    void aDurationMayStartWithItsDays() {
        assertThat(Tables.cell("2:03:30:00", "Time (h)")).isEqualTo("51.5");
        assertThat(Tables.cell("2:30:30:00", "Time (h)")).isEqualTo("2:30:30:00");
    }

    @Test
    void aSheetOfATextFileIsSaidToChangeNothing() throws IOException {
        Path file = Files.writeString(folder.resolve("costs.csv"), "Level,Cost\n1,3\n2,6\n3,9\n4,12\n");
        assertThat(Call.of("fit", file.toString(), "--sheet", "Costs").err()).contains("--sheet changes nothing");
    }

    @Test
    void aCellShownAsAFractionIsInNoDoubtAmongPercentages() throws IOException {
        Path file = folder.resolve("drops.xlsx");
        try (XSSFWorkbook book = new XSSFWorkbook();
                OutputStream out = Files.newOutputStream(file)) {
            XSSFSheet sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("Item");
            sheet.getRow(0).createCell(1).setCellValue("Rate");
            double[] rates = {0.5, 0.25, 1.0 / 384};
            for (int row = 1; row <= rates.length; row++) {
                XSSFCellStyle style = book.createCellStyle();
                style.setDataFormat(book.createDataFormat().getFormat(row < 3 ? "0%" : "?/???"));
                sheet.createRow(row).createCell(0).setCellValue("Drop " + row);
                sheet.getRow(row).createCell(1).setCellValue(rates[row - 1]);
                sheet.getRow(row).getCell(1).setCellStyle(style);
            }
            book.write(out);
        }
        Call call = Call.of("exact", "1 / rate", "--rows", file.toString());
        assertThat(call.err()).isEmpty();
        assertThat(call.out()).contains("mean 384,");
    }

    @Test
    void aMatrixNamesAColumnOfRangesThatItDrops() throws IOException {
        String table =
                file("Level,Common,Rare,Epic", 6, i -> i + "," + 2 * i + "," + 3 * i + "," + 5 * i + "-" + 6 * i);
        assertThat(Call.of("fit", table, "--matrix").out()).contains("column Epic holds text");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        damage + (magic == 1)          | true
        damage + (magic == "Yes")      | false
        if(damage == "none", 0, damage) | false
        damage == "6"                  | true
        """)
    void aTextThatIsComparedWithANumberIsWarnedOf(String formula, boolean warned) throws IOException {
        String rows = file("Weapon,Damage,Magic//Dagger,d4,Yes//Maul,12,No");
        assertThat(Call.of("exact", formula, "--rows", rows).err().contains("never equals"))
                .isEqualTo(warned);
    }

    @Test
    void aRangeMayHaveATrueMinusSign() throws IOException {
        assertThat(Call.of("exact", "damage", "--rows", file("Weapon,Damage//Axe,10−20"))
                        .out())
                .contains("mean 15,");
    }

    @Test
    void anMAfterWeeksIsNoMinutes() throws IOException {
        String table = file("Level,Build time//1,1h//2,6h//3,1d//4,3d//5,1w//6,2w//7,1M//8,2M");
        assertThat(Call.of("fit", table).out()).contains("6 rows", "line 8");
    }

    @Test
    void averageAmongGradesIsARowUnlessItCouldSumThemUp() throws IOException {
        String table = "Quality,Level,Price//Poor,1,10//Average,2,20//Good,3,30//Fine,4,40//Epic,5,50//Average,3,30";
        assertThat(Call.of("fit", file(table)).out())
                .contains("5 rows", "line 7")
                .doesNotContain("line 3");
    }

    @ParameterizedTest
    @CsvSource({
        "Map, 1.12 1.11 1.10 1.9 1.8 1.7, true",
        "Map, 1.1 1.3 1.5 1.7 1.10 1.12, true",
        "Patch, 1.1 1.3 1.5 1.7 1.12 1.15, true",
        "Speed, 1.1 1.3 1.5 1.7 1.12 1.15, false",
        "Level, 1.0 1.1 1.15 1.2 1.25 1.3, false"
    })
    void stagesAreNoDecimalsInAnyOrder(String heading, String labels, boolean stages) throws IOException {
        List<String> cells = List.of(labels.split(" "));
        String table = file(heading + ",HP", 6, i -> cells.get(i - 1) + "," + 10 * i);
        Call call = Call.of("fit", table, "--x", heading, "--y", "HP");
        assertThat((call.out() + call.err()).contains("a stage's label")).isEqualTo(stages);
    }

    @Test
    void aShortClockBesideFullOnesIsNotTakenForHours() throws IOException {
        String table = file("Level,Time (h)//1,30:00//2,45:00//3,1:00:00//4,1:15:00//5,1:30:00//6,1:45:00");
        assertThat(Call.of("fit", table).out()).contains("4 rows", "30:00");
    }

    @Test
    void metresBesideThousandsAreNoMillions() throws IOException {
        String table = file("Level,Distance//1,400m//2,800m//3,1200m//4,1600m//5,2k//6,2.4k//7,2.8k//8,3.2k");
        assertThat(Call.of("fit", table).out())
                .contains("400*x", "4 rows", "2.4k")
                .doesNotContain("400000000");
    }

    @Test
    void aRangeMayLieBelowZero() throws IOException {
        assertThat(means("morale", "Unit,Morale//A,-10 - -5//B,-3--1//C,−6–−2")).containsExactly(-7.5, -2.0, -4.0);
        assertThat(Call.of("exact", "morale", "--rows", file("Unit,Morale//A,-3--1"))
                        .out())
                .contains("range -3 to -1");
        assertThat(Call.of("exact", "morale", "--rows", file("Unit,Morale//A,-20% - -10%"))
                        .err())
                .contains("may be a range");
    }

    @Test
    void aSubtotalIsNoRowAndATableBesideIsNamed() throws IOException {
        assertThat(means("damage", "Weapon,Damage//A,4//B,8//Subtotal,12//C,5")).containsExactly(4.0, 8.0, 5.0);
        assertThat(Call.of("exact", "hp", "--rows", file("Weapon,Damage,,Monster,HP//Dagger,4,,Rat,9//Axe,8,,Orc,30"))
                        .err())
                .contains("Monster may start another table");
    }

    @Test
    void aDropRateMayHaveAThousandsComma() throws IOException {
        assertThat(means("rate", "Item;Rate//Pet;1/5,000//Gem;1/4")).containsExactly(0.0002, 0.25);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void hiddenAndStruckRowsAreNoted(boolean xlsx) throws IOException {
        Path saved = folder.resolve("rolls");
        try (var book = WorkbookFactory.create(xlsx);
                var out = Files.newOutputStream(saved)) {
            var sheet = book.createSheet();
            sheet.createRow(0).createCell(0).setCellValue("Level");
            sheet.getRow(0).createCell(1).setCellValue("Bonus");
            for (int i = 1; i < 12; i++) {
                var row = sheet.createRow(i);
                row.createCell(0).setCellValue(i + 1.0);
                row.createCell(1).setCellValue(i * i % 7 + 10.0);
            }
            Font struck = book.createFont();
            struck.setStrikeout(true);
            var style = book.createCellStyle();
            style.setFont(struck);
            sheet.getRow(8).getCell(1).setCellStyle(style);
            sheet.getRow(3).setZeroHeight(true);
            book.write(out);
        }
        String note = "2 lines, starting with line 4, are hidden or struck through";
        assertThat(Call.of("fit", saved.toString()).out()).contains(note);
        assertThat(Call.of("exact", "d6 + Bonus", "--rows", saved.toString()).err())
                .contains(note);
        assertThat(Call.of("check", "d20", "--log", saved.toString(), "--column", "2")
                        .err())
                .contains(note);
    }

    @Test
    void aGroupMayBeNamedOnItsFirstRowAlone() throws IOException {
        IntFunction<String> cells = i -> "," + ((i - 1) % 6 + 1) + "," + (i <= 6 ? 20 + 4 * i : 9 * i);
        String once = file("Class,Level,HP", 12, i -> (i == 1 ? "Mage" : i == 7 ? "Knight" : "") + cells.apply(i));
        assertThat(Call.of("fit", once, "--by", "Class").out())
                .contains("names each group once", "12 rows in 2 groups");
        String remarks = file("Remark,Level,HP", 12, i -> (i == 1 ? "start" : i == 5 ? "boss" : "") + cells.apply(i));
        assertThat(Call.of("fit", remarks).out()).contains("12 rows").doesNotContain("names each group once");
    }

    @Test
    void romanTiersAreTheirNumbers() throws IOException {
        assertThat(Call.of("fit", file("Tier,Cost//II,400//III,900//IV,1600//VI,3600//IX,8100//XI,12100//XIV,19600"))
                        .out())
                .contains("100*x^2");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Foe;HP;Floors//Rat;1,100;1,2//Orc;1,200;2,3,4//Troll;4,500;7",
                "Foe;HP;Patch//Rat;250;1.0//Orc;1.200;1.2//Troll;4.500;1.2",
                "Foe,HP//Rat,250//Orc,1.200//Troll,4.500",
                "Foe;HP;Floors//Rat;1,000;1,2//Orc;4,000;2,3//Troll;9,000;7"
            })
    void thousandsAreNotTakenForDecimalsOnAnotherColumnsWord(String table) throws IOException {
        assertThat(Call.of("exact", "2 * hp", "--rows", file(table)).err()).contains("thousands or decimals");
    }

    @Test
    void decimalsBesideSmallWholeNumbersAreNotInDoubt() throws IOException {
        assertThat(means("hp", "Foe,HP//Rat,1//Orc,1.125//Troll,1.375//Ogre,2"))
                .containsExactly(1.0, 1.125, 1.375, 2.0);
        assertThat(means("hp", "Foe;HP;Speed//Rat;250;1,5//Orc;1.200;2")).containsExactly(250.0, 1200.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Last updated,2024-05-01,//,,", "Version,1.4", "Author,Ann//"})
    void settingsAboveTheHeadingsAreSkipped(String above) throws IOException {
        assertThat(means("damage + bonus", above + "//Weapon,Damage,Bonus//Dagger,1d4,5//Axe,1d12,3//Bow,1d6,4"))
                .containsExactly(7.5, 9.5, 7.5);
    }

    @Test
    void clockTimesSayWhichUnitTheyGot() throws IOException {
        assertThat(Call.of("exact", "time", "--rows", file("Crop,Time//Wheat,0:30:00//Corn,2:00:00"))
                        .err())
                .contains("Time (min)");
        Path saved = book(sheet -> {
            sheet.value(0, 0, "Crop");
            sheet.value(0, 1, "Time");
            sheet.value(1, 0, "Wheat");
            sheet.value(1, 1, 30.5 / 24);
            sheet.style(1, 1).format("[h]:mm").set();
        });
        assertThat(Call.of("exact", "time", "--rows", saved.toString()).out()).contains("mean 1830,");
    }

    @Test
    void aPercentSignAmongTheUnitsCountsAsOneInTheHeading() throws IOException {
        assertThat(Call.of(
                                "exact",
                                "damage * (1 + crit)",
                                "--rows",
                                file("Weapon,Damage,Crit//,hp,%//Dagger,4,25//Axe,8,5"))
                        .err())
                .contains("25%");
    }

    @Test
    void everyGroupWithAWarningIsNamed() throws IOException {
        String crits = file(
                "Level,A,B,C,Cleric,Ranger",
                12,
                i -> i
                        + IntStream.rangeClosed(2, 6)
                                .mapToObj(k -> "," + k * i + "%")
                                .reduce("", String::concat));
        assertThat(Call.of("fit", crits, "--matrix", "--predict", "99").out())
                .contains("more such warnings for Cleric, Ranger");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "<span style=\"display:none\">2</span>12",
                "<del>10</del><ins>12</ins>",
                "<s>30</s> 12",
                "~~30~~ → 12",
                "12<sup>[a]</sup>",
                "12<!-- was\n|-\n| Old || 30 -->",
                "12<br>"
            })
    void aWikiCellIsWhatItsPageShows(String cell) throws IOException {
        String table = file("{|//! Weapon !! Damage//|-//| Axe || " + cell + "//|-//| Bow || 7//|}");
        assertThat(Call.of("exact", "Damage", "--rows", table).out())
                .contains("mean 12,", "mean 7,")
                .doesNotContain("Old");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "10<br>15",
                "1d8<br/>+2",
                "12<br>(15)",
                "1<br>500",
                "59 <small>120</small>",
                "1 [[File:Gold.png]] 500 [[File:Silver.png]]",
                "1d4–1d6",
                "1d6<sup>2</sup>",
                "12<sub>2</sub>",
                "<s>30</s>"
            })
    void numbersThatStandApartOnAPageAreNotJoined(String cell) throws IOException {
        String table = file("| Weapon | Damage |//|---|---|//| Axe | " + cell + " |//| Bow | 7 |");
        Call call = Call.of("exact", "Damage + 1", "--rows", table);
        assertThat(call.err()).contains("Axe: Row 3, column Damage");
        assertThat(call.out()).contains("Bow").doesNotContain("Axe");
    }

    @Test
    void aFormatThatShowsOddsGivesThem() throws IOException {
        Path book = book(sheet -> {
            sheet.value(0, 0, "Door");
            sheet.value(0, 1, "Chance");
            sheet.value(1, 0, "Stuck");
            sheet.value(1, 1, 2);
            sheet.style(1, 1).format("0\" in 8\"").set();
        });
        assertThat(Call.of("exact", "100 * Chance", "--rows", book.toString()).out())
                .contains("mean 25,");
    }

    @Test
    void emptyColumnsToTheLeftChangeOnlyTheLetters() throws IOException {
        String table = file(",Level,HP//,Warrior,//,1,120//,2,140//,3,160//,4,180//,Mage,//,1,68//,2,76//,3,84//,4,92");
        assertThat(Call.of("fit", table, "--x", "B", "--y", "C").out())
                .contains("4 rows", "20*x + 100", "another table");
        String rows = file(",Stat,Fighter,Rogue//,Damage,d8,d6//,Bonus,3,4");
        assertThat(Call.of("exact", "Fighter", "--rows", rows).out()).contains("Damage", "mean 4.5,");
    }

    @Test
    void stepsOfALadderAreCellsUnderATitleToo() throws IOException {
        String table = file("Balance 3,//,//Upgrade,Cost//1→2,100//2→3,200//3→4,300//4→5,400");
        assertThat(Call.of("fit", table).err()).contains("A fit needs two columns of numbers");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '@',
            value = {
                "Level;Price @ %d;%d,- @ Price against Level",
                "Level;Price @ %d;%d.– @ Price against Level",
                "||Level||Price|| @ |%d|%d| @ Price against Level",
                "Level,Power @ %d,%dW @ Power (w) against Level"
            })
    void otherWaysToWriteATableKeepItsNumbersAndNames(String headings, String row, String title) throws IOException {
        assertThat(Call.of("fit", file(headings, 8, i -> row.formatted(i, 50 * i)))
                        .out())
                .contains(title, " 50*x");
    }

    @Test
    void escapesAndEntitiesAreTheirCharacters() throws IOException {
        String table =
                file("| Weapon | Max\\_damage |//|---|---|//| Axe | 2d6\\*10 |//| Bow | 1&ndash;4 |//| Net | \\-2 |");
        assertThat(Call.of("exact", "max_damage", "--rows", table).out()).contains("mean 70,", "mean 2.5,", "mean -2,");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%d [[File:%s.png|16px]]", "{{%2$s|%1$d}}"})
    void coinsOfTwoKindsAreNotOneUnit(String form) throws IOException {
        String table = file(
                "{|//! Tier !! Cost",
                8,
                i -> "|-//| " + i + " || " + (i < 7 ? form.formatted(10 * i, "Silver") : form.formatted(i, "Gold")));
        assertThat(Call.of("fit", table).out()).contains("6 rows", " 10*x", "Gold");
    }

    @ParameterizedTest
    @ValueSource(strings = {"min,h", "(min),(h)", "k,M"})
    void blocksInDifferentUnitsAreNotJoined(String units) throws IOException {
        String[] unit = units.split(",", 2);
        String beside = file(
                "Level,Cost,Level,Cost//,%s,,%s".formatted(unit[0], unit[1]),
                5,
                i -> i + "," + 60 * i + "," + (i + 5) + "," + (i + 5));
        assertThat(Call.of("fit", beside, "--x", "A", "--y", "B", "--family", "linear")
                        .out())
                .contains("5 rows", "60*x");
        String below = file(
                "Level,Cost//,%s//1,60//2,120//3,180//4,240//Level,Cost//,%s//5,5//6,6".formatted(unit[0], unit[1]));
        assertThat(Call.of("fit", below, "--family", "linear").out()).contains("4 rows", "60*x", "change on line 7");
    }

    @Test
    void aTotalInAPanelToTheLeftHidesNoRow() throws IOException {
        String table =
                file("Summary,,,Level,Cost//Total,210,,1,10//Average,35,,2,20//,,,3,30//,,,4,40//,,,5,50//,,,6,60");
        assertThat(Call.of("fit", table, "--x", "Level", "--y", "Cost", "--family", "linear")
                        .out())
                .contains("6 rows", "10*x");
    }

    @Test
    void aTitleOfManyCellsIsNoHeading() throws IOException {
        String table = file("Version,3,Author,Ann//,,,//Level,Cost,,//1,10,,//2,20,,//3,30,,//4,40,,");
        assertThat(Call.of("fit", table, "--family", "linear").out()).contains("Cost against Level");
    }

    @ParameterizedTest
    @ValueSource(strings = {"  - %d", "* %d", "- %d gold"})
    void aBulletIsNoMinus(String item) throws IOException {
        assertThat(Call.of("fit", file("xp:", 8, i -> item.formatted(50 * i)), "--family", "linear")
                        .out())
                .contains("  50*x", "taken for a bullet");
    }

    @Test
    void oneNegativeNumberIsNoList() throws IOException {
        assertThat(Call.of("fit", file("Change//- 10//0//10"), "--family", "linear")
                        .out())
                .contains("10*x - 20");
    }

    @Test
    void aPercentageIsNoAmountOfGold() throws IOException {
        String table = file("Day,Reward", 6, i -> i + "," + (i == 3 ? "5%" : 10 * i + " gold"));
        assertThat(Call.of("fit", table, "--family", "linear").out()).contains("5 rows", "10*x", "line 4");
    }

    @Test
    void bludgeoningDamageIsNoBillion() throws IOException {
        Call call = Call.of("exact", "Damage", "--rows", file("Weapon,Damage//Club,6 B//Spear,8 P//Sword,10 S"));
        assertThat(call.out()).containsPattern("Club .*\\R.*\\R6 B +100%");
    }
}
