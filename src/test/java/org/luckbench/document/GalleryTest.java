package org.luckbench.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.EnumSet;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.formula.Notation;

class GalleryTest {
    static Stream<Arguments> series() {
        return Stream.concat(
                Gallery.entries().stream()
                        .map(Gallery.Entry::study)
                        .flatMap(entry -> entry.series().stream()
                                .map(series -> Arguments.of(series.name(), series, entry.view()))),
                Gallery.starters().stream()
                        .filter(series -> !series.formula().isEmpty())
                        .map(series -> Arguments.of(series.name(), series, View.USUAL)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("series")
    void noSliderCanBeDraggedIntoAMistake(String name, Series series, View view) {
        assertThat(series.resolved(Notation.PLAIN).sliders())
                .extracting(Slider::name)
                .containsExactlyInAnyOrderElementsOf(series.values().keySet());
        Random random = new Random(1);
        int corners = 1 << series.sliders().size();
        for (int round = 0; round < corners + 4; round++) {
            Series dragged = series;
            for (int i = 0; i < series.sliders().size(); i++) {
                Slider slider = series.sliders().get(i);
                double along = round < corners ? (round >> i) & 1 : random.nextDouble();
                dragged = dragged.withSlider(slider.draggedTo(slider.min().doubleValue()
                        + along * slider.max().subtract(slider.min()).doubleValue()));
            }
            for (Question asked :
                    EnumSet.of(view.question(), view.panel() == View.Panel.FEEL ? Question.GAP : Question.OUTCOMES)) {
                Results results = new Solver().solve(Study.EMPTY.adding(dragged).withView(view.withQuestion(asked)));
                assertThat(results.series().getFirst().mistake())
                        .as("%s at %s", name, dragged.settingsInWords())
                        .isEmpty();
            }
        }
    }

    @Test
    void joiningKeepsWhatIsThereAndAddsNoTwin() {
        Study joined = Gallery.first().joining(Gallery.entries().get(1).study());
        assertThat(joined.series()).extracting(Series::name).containsExactly("d20", "3d6", "2d10");
        assertThat(joined.series()).extracting(Series::colour).doesNotHaveDuplicates();
        assertThat(joined.series()).extracting(Series::id).doesNotHaveDuplicates();
    }
}
