package org.luckbench.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Question;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.ui.model.StudyModel;

class CardWarningsTest extends WindowFixture {
    @Test
    void aWarningGoesWithItsCauseAndTheExampleKeepsItsNotes() {
        interact(() -> formula(1).replaceText("sum(2, bag(d3))"));
        eventually(() -> assertThat(text("#warnings-1")).contains("long run"));
        interact(() -> formula(1).replaceText("pick(\"common\": 9, \"epic\": 1)"));
        eventually(() -> assertThat(lookup("#warnings-1").query().isVisible()).isFalse());
        interact(() -> window.studies().editView(view -> view.withQuestion(Question.GAP)));
        eventually(() -> {
            assertThat(text("#warnings-1")).contains("\"epic\"");
            assertThat(text("#default-hits")).isEqualTo("(epic, 18)");
        });
        Study edited = read(() -> window.studies().binder().asOneStudy());
        assertThat(edited.title()).isEqualTo("d20 vs 3d6");
        assertThat(edited.notes()).isEqualTo("Flat against a bell.");
    }

    @Test
    void aMissingSliderIsNamedUntilTheDragThatSetsItEnds() throws IOException {
        StudyModel studies = window.studies();
        Path file = Files.writeString(folder.resolve("a.luck"), """
            {"format": 4, "boards": [{"series": [{"id": 1, "formula": "d20 + bonus"}]}]}
            """);
        interact(() -> studies.open(StudyFile.open(file).binder()));
        eventually(() -> assertThat(text("#warnings-1")).contains("no value for bonus"));
        interact(() -> {
            studies.beginDrag(false);
            studies.move(
                    1,
                    studies.withSlidersInUse(studies.study().series().getFirst())
                            .sliders()
                            .getFirst()
                            .withValue(BigDecimal.valueOf(7)));
        });
        assertThat(read(() -> text("#warnings-1"))).contains("bonus");
        interact(studies::endDrag);
        eventually(() -> assertThat(text("#warnings-1")).isEmpty());
    }
}
