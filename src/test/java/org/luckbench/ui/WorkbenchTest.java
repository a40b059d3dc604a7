package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.Clipboard;
import javafx.scene.input.KeyCode;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.luckbench.Formulas;
import org.luckbench.analysis.Run;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.mechanic.Rule;
import org.luckbench.ui.sheets.ExportSheet;

class WorkbenchTest extends WindowFixture {
    @Test
    void opensOnD20Against3d6AlreadyRolling() {
        eventually(() -> {
            assertThat(charted("#histogram", "3d6 computed", 10.2)).isCloseTo(27 / 216.0, within(1e-15));
            assertThat(charted("#histogram", "d20 simulated", 10)).isPositive();
            assertThat(text("#headline")).contains("15 or more", "30%", "9.3%");
        });
    }

    @Test
    void thresholdsAreDraggedAndReadTheChanceBetweenThem() {
        drag(placeOf("#cumulative", 15)).dropTo(placeOf("#cumulative", 16));
        eventually(() -> assertThat(text("#headline")).contains("16 or more", "25%", "4.6%"));
        give("between");
        drag(placeOf("#cumulative", 20)).dropTo(placeOf("#cumulative", 17));
        eventually(() -> assertThat(text("#headline")).contains("16 to 17", "10%", "4.2%"));
    }

    @Test
    void hoverGivesExactAndSimulatedValues() {
        moveTo(placeOf("#histogram", 10));
        eventually(() -> assertThat(text("#histogram-hover"))
                .startsWith("10\n")
                .containsPattern("3d6: 12.5% exact, [0-9.]+% simulated"));
    }

    @Test
    void oneRollAtATimeGivesTheSeedsGoldenSequence() throws IOException {
        give("drawer-simulation");
        replaceText("#seed", "42");
        keys(KeyCode.ENTER);
        press("#play");
        eventually(() -> assertThat(window.live().workingProperty().get()).isFalse());
        give("reset");
        give("roll-once");
        give("roll-once");
        give("roll-once");
        List<Double> golden = Stream.of(Formulas.rows(Rule.class, "contract.txt")
                        .findFirst()
                        .orElseThrow()
                        .get(3)
                        .split(" ", -1))
                .limit(3)
                .map(Double::valueOf)
                .toList();
        eventually(() -> {
            assertThat(text("#progress")).startsWith("3 rolls");
            assertThat(window.live().figure().frame().runs().get(1).latest())
                    .extracting(Run.Roll::value)
                    .isEqualTo(golden);
        });
    }

    @Test
    void aMistakeIsShownAtItsPlaceAndItsFixIsOneClick() {
        eventually(() -> assertThat(layer("#histogram", "d20 computed")).isPresent());
        interact(() -> formula(1).replaceText("1 + bagg(d10)"));
        eventually(() -> {
            assertThat(text("#culprit-1")).isEqualTo("bagg");
            assertThat(charted("#histogram", "1 + bagg(d10) (out of date) computed", 5))
                    .isEqualTo(0.05);
        });
        press("#fix-1");
        eventually(() ->
                assertThat(charted("#histogram", "1 + bag(d10) computed", 5)).isEqualTo(0.1));
    }

    @Test
    void seriesAreAddedRenamedHiddenRemovedAndSetSideBySide() {
        press("#add-series");
        press("#add-dice");
        // A new card takes the focus a moment after it is added.
        eventually(() -> assertThat(lookup("#series-3").query().isFocusWithin()).isTrue());
        choose("#more-3", "rename-3");
        enter("Sword");
        choose("#more-1", "hide-1");
        give("side-by-side");
        eventually(() -> {
            assertThat(panels("#histogram"))
                    .extracting(panel -> panel.chart().getTitle().getText())
                    .containsExactly("3d6", "Sword");
            assertThat(charted("#histogram", "Sword computed", 7)).isCloseTo(1 / 6.0, within(1e-15));
        });
        choose("#more-2", "remove-2");
        eventually(() -> assertThat(panels("#histogram")).hasSize(1));
    }

    @Test
    void theHitConditionChangesTheGaps() {
        give("gap");
        press("#hit-kind");
        keys(KeyCode.DOWN, KeyCode.ENTER);
        replaceText("#hit-target", "11");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(charted("#histogram", "3d6 computed", 2.2)).isCloseTo(0.25, within(1e-14)));
    }

    @Test
    void theHitCanBeSetWhereItsLackIsTheOnlyObstacle() {
        replaceText("#formula-1", "d6!");
        choose("#more-2", "remove-2");
        give("first");
        eventually(() -> assertThat(text("#mistake-1")).contains("no highest outcome"));
        eventually(() ->
                assertThat(lookup("#hit-kind").query().getParent().isVisible()).isTrue());
        press("#hit-kind");
        keys(KeyCode.DOWN, KeyCode.ENTER);
        replaceText("#hit-target", "7");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(window.live().resultsProperty().get().current())
                .singleElement()
                .satisfies(result ->
                        assertThat(result.solved().orElseThrow().mean()).isCloseTo(6, within(1e-9))));
    }

    @Test
    void slowWorkShowsProgressAndCanBeCancelled() {
        interact(() -> formula(1)
                .replaceText(
                        "1500d100 > 1499d100 or 1498d100 > 1497d100 or 1496d100 > 1495d100 or 1494d100 > 1493d100"));
        eventually(() -> assertThat(lookup("#working").query().isVisible()).isTrue());
        interact(() -> lookup("#cancel-work").queryButton().fire());
        eventually(() -> assertThat(text("#mistake-1")).startsWith("Cancelled"));
    }

    @Test
    void exportsAPngOfTheChosenSizeWithBothSeriesInIt() throws IOException {
        eventually(() -> assertThat(panels("#histogram")).isNotEmpty());
        press("#export");
        awaitExport();
        press("#export-resize");
        replaceText("#export-width", "640");
        press("#3x");
        awaitExport();
        press("#dark");
        press("#light");
        press("#export-save");
        eventually(() -> assertThat(text("#notice")).startsWith("Saved"));
        BufferedImage image = ImageIO.read(folder.resolve("d20 vs 3d6.png").toFile());
        assertThat(List.of(image.getWidth(), image.getHeight())).containsExactly(1920, 2160);
        // d20's level caps put far more of its colour into one row of the histogram than any row of 3d6's.
        assertThat(widestRow(image, 0xff0072b2)).isGreaterThan(400);
        assertThat(widestRow(image, 0xffe07b00)).isBetween(30, 400);
    }

    private void awaitExport() {
        eventually(() -> assertThat(lookup("#export-save").query().isDisabled()).isFalse());
    }

    @Test
    void exportsATabThatIsNotOpenAsCsvAndSvg() throws IOException {
        eventually(() -> assertThat(panels("#histogram")).isNotEmpty());
        for (String format : List.of("csv", "svg")) {
            press("#export");
            interact(() -> {
                ComboBox<ExportSheet.Subject> what = lookup("#export-what").queryComboBox();
                what.setValue(what.getItems().stream()
                        .filter(one -> one.name().equals("Head to head"))
                        .findFirst()
                        .orElseThrow());
            });
            press("#" + format);
            awaitExport();
            press("#export-save");
            eventually(() -> assertThat(text("#notice")).endsWith(format + "."));
            press("#close-notice");
        }
        assertThat(Files.readAllLines(folder.resolve("d20 vs 3d6.csv")).get(2)).startsWith("d20,3d6,0.47");
        assertThat(Files.readString(folder.resolve("d20 vs 3d6.svg"))).contains(">47.5 / 5 / 47.5</text>");
    }

    private static int widestRow(BufferedImage image, int colour) {
        return IntStream.range(0, image.getHeight() / 2)
                .map(y -> (int) IntStream.range(0, image.getWidth())
                        .filter(x -> image.getRGB(x, y) == colour)
                        .count())
                .max()
                .orElseThrow();
    }

    @Test
    void copiesThePictureAndTheTable() {
        eventually(() -> assertThat(panels("#histogram")).isNotEmpty());
        press("#export");
        awaitExport();
        press("#export-copy");
        eventually(() ->
                assertThat(Clipboard.getSystemClipboard().getImage().getWidth()).isEqualTo(2560));
        press("#close-notice");
        give("table");
        press("#copy-table");
        eventually(() -> assertThat(Clipboard.getSystemClipboard().getString()).contains("\t27\t216\n"));
    }

    @Test
    void aLongStudyBuildsOnlyTheCardsNearSight() {
        interact(() -> window.studies().edit(study -> {
            Study longer = study;
            for (int sides = 3; sides <= 80; sides++) {
                longer = longer.adding(Series.of("", "d" + sides));
            }
            return longer;
        }));
        eventually(() -> assertThat(lookup(".series-card").queryAll()).hasSizeBetween(4, 20));
        eventually(() -> {
            lookup(".series-list").queryAs(ScrollPane.class).setVvalue(1);
            assertThat(formula(80).getText()).isEqualTo("d80");
            assertThat(lookup("#series-1").tryQuery()).isEmpty();
        });
        interact(() -> lookup("#add-series").queryAs(MenuButton.class).getItems().stream()
                .filter(item -> "add-blank-formula".equals(item.getId()))
                .forEach(MenuItem::fire));
        eventually(() -> assertThat(formula(81).isFocused()).isTrue());
        enter("2d8");
        eventually(() -> assertThat(window.studies().study().series().getLast().formula())
                .isEqualTo("2d8"));
    }
}
