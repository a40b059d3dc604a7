package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Measure;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Results;
import org.luckbench.document.Binder;
import org.luckbench.document.Definitions;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Draft;
import org.luckbench.formula.Token;
import org.luckbench.formula.Vocabulary;

class SharedCardTest extends WindowFixture {
    @Override
    Optional<Study> firstStudy() {
        return Optional.of(Study.EMPTY.adding(Series.of("Blow", "boost(d4)")).adding(Series.of("Plain", "d6")));
    }

    private Results results() {
        return window.live().resultsProperty().get();
    }

    private void expectMeans(String... wanted) {
        eventually(() -> assertThat(results().current())
                .map(one -> one.series().label() + " "
                        + Math.round(one.solved().orElseThrow().mean() * 1e6) / 1e6)
                .containsExactly(wanted));
    }

    private void share(String text) {
        give("shared");
        interact(() -> formula(0).replaceText(text));
    }

    private void setLevel(String value) {
        replaceText("#value-0-level", value);
        keys(KeyCode.ENTER);
    }

    @Test
    void aSharedSliderMovesSeriesOnEveryBoardAndIsSavedWithItsGhost() {
        assertThat(read(() -> lookup("#shared").tryQuery())).isEmpty();
        share("boost(roll) = roll + level");
        setLevel("2");
        expectMeans("Blow 4.5", "Plain 3.5");
        assertThat(read(() -> lookup("#slider-1-level").tryQuery())).isEmpty();
        setLevel("3");
        expectMeans("Blow 5.5", "Plain 3.5");
        eventually(() -> assertThat(results().ghosts())
                .map(ghost -> ghost.solved().orElseThrow().mean())
                .containsExactly(4.5));
        Path file = folder.resolve("a.luck");
        Binder before = read(() -> window.studies().binder());
        StudyFile.save(before, file);
        assertThat(StudyFile.open(file).binder()).isEqualTo(before);
        choose("#more-1", "move-1-to-2");
        expectMeans("Blow 5.5");
        give("undo");
        give("undo");
        expectMeans("Blow 4.5", "Plain 3.5");
    }

    @Test
    void aBoardThatWritesASharedNameInCapitalsShowsTheCard() {
        interact(() -> formula(1).replaceText("BOOST(d4)"));
        interact(() -> window.studies().editBoards(now -> now.withShared(Definitions.of("Boost(roll) = roll + 2"))));
        expectMeans("Blow 4.5", "Plain 3.5");
        eventually(() -> assertThat(lookup("#shared").tryQuery()).get().matches(Node::isVisible));
    }

    @Test
    void aMistakeIsShownOnceAndSparesSeriesThatDoNotUseIt() {
        for (String wrong : List.of("boost(roll) = roll +", "boost(roll) = roll / 0")) {
            share(wrong);
            eventually(() -> {
                assertThat(results().study().series().getFirst().shared().text())
                        .isEqualTo(wrong);
                assertThat(text("#mistake-0")).isNotBlank();
                assertThat(text("#waiting-1")).contains("shared definitions");
                assertThat(lookup("#mistake-1").tryQuery()).isEmpty();
            });
            expectMeans("Plain 3.5");
        }
    }

    @Test
    void pastedRowsGiveSeriesAndTheirHeadingsAreCompleted() {
        share("boost(roll) = roll + extra");
        choose("#more-1", "add-rows-1");
        interact(() -> lookup("#table-text")
                .queryAs(TextArea.class)
                .setText("Weapon\tExtra\nDagger\t1\nSword\t2d6 +\nMaul\td8"));
        press("#table-use");
        expectMeans("Dagger 3.5", "Maul 7.0", "Plain 3.5");
        eventually(() -> assertThat(text("#warnings-1")).contains("Sword", "Row 3, column Extra"));
        eventually(() -> assertThat(lookup("#slider-0-extra").tryQuery()).isEmpty());
        Draft draft = Draft.of("weapon + bo", Vocabulary.of("boost(roll) = roll", List.of("Weapon", "Bonus")));
        assertThat(draft.tokens().getFirst().kind()).isEqualTo(Token.Kind.NAME);
        assertThat(draft.completionsAt(11, 2)).map(Draft.Completion::text).startsWith("bonus", "boost(");
    }

    @Test
    void linkedRowsFollowTheirFileAndOutliveIt() throws IOException {
        Path file = Files.writeString(folder.resolve("w.csv"), "Weapon,Extra\nDagger,1");
        share("boost(roll) = roll + extra");
        picked = Optional.of("w.csv");
        choose("#more-1", "add-rows-1");
        press("#table-link");
        press("#table-use");
        expectMeans("Dagger 3.5", "Plain 3.5");
        Files.writeString(file, "Weapon,Extra\nDagger,2\nMaul,10");
        expectMeans("Dagger 4.5", "Maul 12.5", "Plain 3.5");
        Files.delete(file);
        eventually(() -> assertThat(text("#warnings-1")).contains("w.csv has gone"));
        assertThat(BoardFigure.of(read(() -> window.studies().study()), Theme.LIGHT)
                        .warnings())
                .anyMatch(warning -> warning.contains("w.csv has gone"));
        expectMeans("Dagger 4.5", "Maul 12.5", "Plain 3.5");
    }

    @Test
    void aSharedSliderIsSolvedForOneRow() {
        share("boost(roll) = roll + extra + level");
        interact(() -> window.studies()
                .editSeries(1, series -> series.withTables(List.of(RowTable.of("Weapon,Extra\nDagger,1\nMaul,3")))));
        setLevel("0");
        expectMeans("Dagger 3.5", "Maul 5.5", "Plain 3.5");
        press("#range-0-level");
        eventually(() -> lookup("#solve-0-level").queryButton().fire());
        eventually(
                () -> lookup("#aim-subject").queryComboBox().getSelectionModel().select(1));
        eventually(
                () -> lookup("#aim-figure").queryComboBox().getSelectionModel().select(Measure.Kind.MEAN));
        replaceText("#aim-target", "7.5");
        press("#tune-start");
        expectMeans("Dagger 5.5", "Maul 7.5", "Plain 3.5");
    }

    @Test
    void anOpenedTableOfRollsIsChartedByRowAndANameThatIsNoColumnIsPointedOut() throws IOException {
        Files.writeString(folder.resolve("weapons.csv"), "Name,Damage\nDagger,2-5\nMaul,2d6\n");
        picked = Optional.of("weapons.csv");
        give("open");
        press("#reply-chart-each-row");
        eventually(() -> assertThat(charted("#histogram", "Dagger computed", 3)).isEqualTo(0.25));
        replaceText("#formula-1", "damage + bonus");
        eventually(() -> assertThat(text("#warnings-1")).contains("No column is called bonus"));
        give("name-results");
        enter("Hurt (HP)");
        keys(KeyCode.ENTER);
        eventually(() -> assertThat(panels("#cumulative")
                        .getFirst()
                        .chart()
                        .getXYPlot()
                        .getDomainAxis()
                        .getLabel())
                .isEqualTo("Hurt (HP)"));
    }
}
