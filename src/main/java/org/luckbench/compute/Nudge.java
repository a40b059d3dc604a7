package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Dial;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.formula.Notation;
import org.luckbench.probability.Method;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * A series' answers as it stands and with one slider a step either way.
 *
 * @param lower absent at the end of the slider's range, or where the formula has a mistake; likewise {@code higher}
 */
public record Nudge(Series series, Slider slider, Answer now, Optional<Answer> lower, Optional<Answer> higher) {
    /** For each slider of each series that has an answer. */
    public static List<Nudge> allOf(Results results) {
        Notation notation = results.study().notation();
        return results.current().stream()
                .flatMap(result -> result.series().sliders().stream().map(slider -> {
                    Answer now = result.solved().orElseThrow().answer();
                    Dial dial = result.series().dial(notation, slider.name(), now.query());
                    return new Nudge(
                            result.series(),
                            slider,
                            now,
                            answer(dial, slider, slider.value().subtract(slider.step())),
                            answer(dial, slider, slider.value().add(slider.step())));
                }))
                .toList();
    }

    private static Optional<Answer> answer(Dial dial, Slider slider, BigDecimal value) {
        Work.stopIfCancelled();
        try {
            return value.compareTo(slider.min()) < 0 || value.compareTo(slider.max()) > 0
                    ? Optional.empty()
                    : Optional.of(Answer.to(dial.query(), dial.rule().apply(value)));
        } catch (Mistake atThatValue) {
            return Optional.empty();
        }
    }

    /** Equal for the nudges of what is one slider on the screen: a shared or linked one, or that of rows or outputs. */
    public Object knob() {
        boolean several = series.isProgram() || series.isRow();
        return List.of(
                slider.name(), slider.shared() || slider.linked() ? "" : several ? series.formula() : series.id());
    }

    public Method method() {
        return Stream.of(Optional.of(now), lower, higher)
                .flatMap(Optional::stream)
                .map(answer -> answer.distribution().method())
                .reduce(Method.EXACT, Method::and);
    }
}
