package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import org.jfree.data.xy.IntervalXYDataset;
import org.junit.jupiter.api.Test;
import org.luckbench.document.Gallery;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.ui.controls.ChartView;
import org.luckbench.ui.controls.EntryField;

class CurveFitTest extends WindowFixture {
    private void enter(String field, String text) {
        replaceText(field, text);
        keys(KeyCode.ENTER);
    }

    private String typed(String field) {
        return lookup(field).queryTextInputControl().getText();
    }

    private void paste(String text) {
        interact(() -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        press("#paste-table");
    }

    @Test
    void aSidewaysTableIsTurnedAndCanBeTurnedBack() {
        give("new-fit");
        paste("Level\t1\t2\t3\t4\nXP\t10\t20\t30\t40\nHP\t5\t6\t7\t8");
        eventually(() -> assertThat(typed("#cell-4-2")).isEqualTo("40"));
        assertThat(text("#notice")).contains("read sideways");
        press("#transpose-table");
        eventually(() -> assertThat(typed("#cell-2-1")).isEqualTo("XP"));
        enter("#cell-2-2", "11");
        press("#transpose-table");
        eventually(() -> assertThat(typed("#cell-1-2")).isEqualTo("11"));
        assertThat(typed("#heading-2")).isEqualTo("XP");
    }

    @Test
    void aPastedTableIsFittedExtendedTunedAndSaved() {
        give("new-fit");
        paste("Experience\n\nLevel\tXP\n"
                + IntStream.rangeClosed(1, 20)
                        .mapToObj(level -> level + "\t" + (level == 7 ? 400 : 5 * level * level) + "\n")
                        .collect(Collectors.joining()));
        eventually(() -> assertThat(text("#left-out")).contains("Level 7: 400 is 155 above"));
        eventually(() -> assertThat(text("#skipped-rows")).startsWith("1 row"));
        enter("#fit-at", "150");
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("112,500 (beyond the data)"));
        enter("#fit-reaches", "50,000.0");
        eventually(() -> assertThat(text("#looked-for")).contains("100"));

        press("#use-row-7");
        eventually(() -> assertThat(text("#left-out")).isEmpty());
        give("undo");
        eventually(() -> assertThat(text("#left-out")).contains("Level 7"));
        enter("#curve-formula-fit", "10*x^2");
        eventually(() -> assertThat(text("#looked-up")).startsWith("225,000"));
        press("#keep-curve");

        Study study = read(() -> window.studies().study());
        assertThat(study.fitting().kept()).hasSize(1);
        assertThat(StudyFile.open(
                                StudyFile.save(study, folder.resolve("xp.luck")).path())
                        .study()
                        .fitting())
                .isEqualTo(study.fitting());
    }

    @Test
    void whatTheTableDoesNotSupportIsSaidAndAHeadingStandsForX() {
        give("new-fit");
        paste("Level\tCost\n"
                + IntStream.rangeClosed(1, 20)
                        .mapToObj(level -> level + "\t" + Math.min(50 * level, 850) + "\n")
                        .collect(Collectors.joining()));
        press("#more-laws");
        eventually(() -> lookup("#law-linear").queryButton().fire());
        eventually(() -> assertThat(text("#cautions")).startsWith("Do not rely on the curve above Level"));
        enter("#own-model", "a*Level");
        // Least squares through 0: (50 * 1785 + 850 * 57) / 2870.
        eventually(() -> assertThat(text("#curve-law-fit")).matches("= 47\\.979\\d*\\*x"));
        enter("#curve-formula-fit", "d6");
        eventually(() -> {
            EntryField refused = lookup("#curve-formula-fit").queryAs(EntryField.class);
            assertThat(refused.problemProperty().get()).contains("cannot hold a roll");
            assertThat(refused.getText()).isEqualTo("d6");
        });
        enter("#curve-formula-fit", "x + Cost");
        eventually(() -> assertThat(text("#cautions")).contains("Cost is a coefficient here"));
    }

    @Test
    void anAmbiguousTableAsksAndAFormulaBecomesATableAndARoll() {
        give("new-fit");
        paste("x\ty\n1\t1,100\n2\t1,200\n3\t1,300\n4\t1,400\n");
        press(".sheet .accent");
        eventually(() -> assertThat(
                        window.studies().study().fitting().data().table().rows().getFirst())
                .containsExactly("1", "1100"));
        eventually(() -> assertThat(lookup(".law").queryAll()).isNotEmpty());
        press("#clear-table");
        // The button moves up once the laws have gone.
        eventually(() -> assertThat(lookup(".law").queryAll()).isEmpty());
        press("#add-curve");
        enter("#curve-formula-c1", "2*x");
        press("#values");
        eventually(() -> assertThat(lookup("#values-table")
                        .queryTableView()
                        .getColumns()
                        .getLast()
                        .getCellData(19))
                .isEqualTo("420"));
        press("#curve-use-c1");
        press("#curve-use-c1-3");
        // The density 2x on 1..20 has the mean (2/3)(20³ - 1)/(20² - 1).
        eventually(() -> assertThat(window.live()
                        .resultsProperty()
                        .get()
                        .series()
                        .getLast()
                        .solved()
                        .orElseThrow()
                        .summary()
                        .mean())
                .isCloseTo(2 / 3.0 * 7999 / 399, within(1e-5)));
    }

    private void openEnergy() {
        interact(() -> window.document()
                .openUntitled(Gallery.entries().stream()
                        .filter(entry -> entry.matches("Linear: energy"))
                        .findFirst()
                        .orElseThrow()
                        .binder()));
    }

    @Test
    void theWheelZoomsTheFitAndItsResidualsAndThereIsAWayBack() {
        openEnergy();
        eventually(() -> assertThat(widthInSight("#fit-chart")).isBetween(59.0, 62.0));
        wheelTwiceAsClose("#fit-chart", 30);
        eventually(() -> assertThat(List.of(widthInSight("#fit-chart"), widthInSight("#residual-chart")))
                .allMatch(width -> width > 29 && width < 31));
        press("#fit-zoom-reset");
        eventually(() -> assertThat(widthInSight("#fit-chart")).isGreaterThan(59));
    }

    @Test
    void aFitHasAHeadlineAndANoteThatCanBeWritten() {
        openEnergy();
        eventually(() -> assertThat(text("#headline")).isEqualTo("Energy rises by about 0.25 with each +1 in level"));
        give("headline");
        enter("Slow");
        keys(KeyCode.ENTER);
        eventually(() ->
                assertThat(lookup("#fit-chart").query().getAccessibleText()).isEqualTo("Slow"));
        give("note");
        enter(" Mine.");
        eventually(() -> assertThat(window.studies().study().notes()).endsWith(" Mine."));
    }

    private void pasteHealth(IntUnaryOperator law) {
        give("new-fit");
        paste("Level\tHealth\n"
                + IntStream.rangeClosed(1, 30)
                        .mapToObj(level -> level + "\t" + law.applyAsInt(level) + "\n")
                        .collect(Collectors.joining()));
    }

    @Test
    void aLawIsSharedInOneStepAndBecomesGameCode() {
        pasteHealth(level -> 12 * level + 30);
        eventually(() -> assertThat(text("#headline")).startsWith("Health rises"));
        choose("#curve-use-fit", "curve-use-fit-4");
        eventually(() -> assertThat(window.studies().binder().shared().text()).isEqualTo("health(x) = 12*x + 30;"));
        assertThat(text("#notice")).contains("health(x), where x is Level");
        give("undo");
        eventually(() -> assertThat(window.studies().binder().shared().text()).isEmpty());
        assertThat(typed("#cell-1-2")).isEqualTo("42");
        choose("#curve-use-fit", "curve-use-fit-5");
        eventually(() -> assertThat(typed("#game-code")).contains("class HealthCurve", "12*x + 30"));
    }

    @Test
    void aCapThatIsDraggedLaterIsAHigherCap() {
        pasteHealth(level -> Math.min(50 * level, 800));
        enter("#fit-at", "30");
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("800"));
        eventually(() -> assertThat(charted("#fit-chart", "Fit", 30)).isCloseTo(800, within(1e-6)));
        moveTo(placeOf("#fit-chart", 16));
        drag();
        moveTo(placeOf("#fit-chart", 19));
        moveTo(placeOf("#fit-chart", 22.2));
        drop();
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("1,100"));
        assertThat(typed("#coefficient-fit-break1")).isEqualTo("22");
        give("undo");
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("800"));
        focus("#slider-fit-break1");
        keys(KeyCode.LEFT);
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("750"));
    }

    @Test
    void closeFitsAreABandBeyondTheData() {
        pasteHealth(level -> 100 + 10 * level + level * level / 25 + level * 7 % 11);
        enter("#fit-to", "60");
        eventually(() -> {
            IntervalXYDataset band = (IntervalXYDataset)
                    layer("#fit-chart", "range of close fits").orElseThrow();
            int last = band.getItemCount(0) - 1;
            assertThat(List.of(band.getXValue(0, 0), band.getXValue(0, last))).containsExactly(30.0, 60.0);
            assertThat(charted("#fit-chart", "Fit", 60))
                    .isBetween(band.getStartYValue(0, last) - 1e-6, band.getEndYValue(0, last) + 1e-6);
        });
    }

    @Test
    void aLongTableShowsItsFirstLawsWhileTheRestAreTried() {
        give("new-fit");
        List<String> said = new CopyOnWriteArrayList<>();
        eventually(() -> lookup("#fit-verdict").queryLabeled().textProperty().subscribe(words -> said.add(words)));
        interact(() -> lookup("#fit-chart")
                .query()
                .accessibleTextProperty()
                .subscribe(_ -> said.add("" + lookup(".law").queryAll().size())));
        // The first laws are shown only while the full fit is still running, so the table must keep a fast machine
        // busy.
        paste("Level\tCost\n"
                + IntStream.rangeClosed(1, 20_000)
                        .mapToObj(level -> level + "\t" + Math.min(5 * level, 4000) + "\n")
                        .collect(Collectors.joining()));
        eventually(() -> assertThat(typed("#coefficient-fit-break1")).isEqualTo("800"));
        assertThat(said).containsSubsequence("These are the first laws. The rest are being tried…", "3", "");
    }

    @Test
    void aMatrixIsFittedAsGroupsTunedSharedSavedAndUndone() {
        give("new-fit");
        paste("Level\tCommon\tRare\tEpic\n"
                + IntStream.rangeClosed(1, 8)
                        .mapToObj(level -> level + "\t" + (3 * level + 10) + "\t" + (5 * level + 10) + "\t"
                                + (level == 4 ? 70 : 9 * level + 10) + "\n")
                        .collect(Collectors.joining()));
        eventually(() -> assertThat(typed("#heading-4")).isEqualTo("Epic"));
        interact(() -> lookup("#fit-by").queryComboBox().getSelectionModel().select(1));
        eventually(() -> assertThat(text("#left-out")).contains("Epic, Level 4: 70 is 24 above"));
        enter("#fit-at", "8");
        enter("#coefficient-fit-k_Rare", "6");
        eventually(() -> assertThat(text("#looked-up")).isEqualTo("Common: 34.  Rare: 58.  Epic: 82"));
        Study study = read(() -> window.studies().study());
        assertThat(StudyFile.open(StudyFile.save(study, folder.resolve("groups.luck"))
                                .path())
                        .study()
                        .fitting())
                .isEqualTo(study.fitting());
        choose("#curve-use-fit", "curve-use-fit-4");
        eventually(() -> assertThat(window.studies().binder().shared().text())
                .endsWith("(x, z) = if(z == 1, 3, if(z == 2, 6, 9))*x + 10;"));
        IntStream.range(0, 4).forEach(_ -> give("undo"));
        eventually(() -> assertThat(typed("#heading-4")).isEqualTo("Epic"));
    }

    private List<String> lawsInSight() {
        return lookup(".law").match(Node::isVisible).queryAll().stream()
                .map(Node::getId)
                .toList();
    }

    @Test
    void aTableSetByHandIsCalledSoAndTheDesignersFormulaIsRankedWithTheRest() {
        give("new-fit");
        paste("0, 300, 900, 2700, 6500, 14000, 23000, 34000, 48000, 64000, 85000, 100000, 120000, 140000, 165000,"
                + " 195000, 225000, 265000, 305000, 355000");
        eventually(
                () -> assertThat(text("#fit-verdict")).contains("set by hand", "The nearest", "typically misses by"));
        eventually(() -> assertThat(lawsInSight()).doesNotContain("law-constant"));
        enter("#own-model", "a*sqrt(x)");
        eventually(() -> assertThat(lawsInSight()).contains("law-custom"));
        press("#more-laws");
        eventually(() -> assertThat(lawsInSight()).containsSubsequence("law-linear", "law-custom", "law-constant"));
    }

    @Test
    void aRunningTotalIsToldInWordsAndAStepsLengthMovesByWholeLevels() {
        pasteHealth(level -> 100
                + IntStream.range(1, level)
                        .map(n -> (int) (30 * Math.pow(n, 1.5)))
                        .sum());
        eventually(() -> assertThat(text("#curve-law-fit"))
                .isEqualTo("= floor(30*n^1.5), added up for n from 1 to x - 1, plus 100"));
        pasteHealth(level -> 10 + 5 * ((level - 1) / 4));
        eventually(() -> assertThat(typed("#coefficient-fit-n")).isEqualTo("4"));
        focus("#slider-fit-n");
        keys(KeyCode.RIGHT);
        eventually(() -> assertThat(typed("#coefficient-fit-n")).isEqualTo("5"));
    }

    @Test
    void everyPairOfColumnsHasItsPlot() {
        give("new-fit");
        paste("L,A,B,C,D\n1,100,10,5,3\n2,120,13,7,4\n3,140,17,10,5\n4,160,22,14,6\n5,180,28,19,7");
        eventually(() -> assertThat(typed("#cell-1-2")).isEqualTo("100"));
        interact(() -> lookup("Columns").queryAs(ToggleButton.class).fire());
        eventually(() -> assertThat(lookup("#columns-chart")
                        .queryAs(ChartView.class)
                        .panelsProperty()
                        .get())
                .hasSize(10));
    }

    @Test
    void rowsThatReplaceATableSaySo() {
        give("new-fit");
        paste("Level,XP\n1,100\n2,400\n3,900");
        eventually(() -> assertThat(typed("#cell-1-2")).isEqualTo("100"));
        paste("4\t1600\n5\t2500");
        eventually(() -> assertThat(text("#notice")).contains("replace the 3"));
    }

    @Test
    void aPercentSignIsNotTakenForAHundredthOfAColumnInPercent() {
        give("new-fit");
        paste("Level\tCrit (%)\n1\t5\n2\t10\n3\t15\n4\t20\n5\t25");
        enter("#fit-reaches", "50");
        eventually(() -> assertThat(text("#looked-for")).startsWith("Level 10"));
        enter("#fit-reaches", "80%");
        assertThat(typed("#fit-reaches")).isEqualTo("80%");
        assertThat(text("#looked-for")).startsWith("Level 10");
    }
}
