package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.anydice.Program;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.View;
import org.luckbench.formula.Notation;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** One figure against a slider's range, for every visible series that has a slider of that name. */
public record Sweep(Slider slider, Measure measure, List<BigDecimal> values, List<Sweep.Line> lines) {
    /**
     * The figure of one series at each value.
     *
     * @param readings absent where the formula has a mistake at that value
     * @param warnings about the first value with no reading, and the first whose reading is in doubt
     */
    public record Line(Series series, List<Optional<Measure.Reading>> readings, List<String> warnings) {
        public Line(Series series, List<Optional<Measure.Reading>> readings) {
            this(series, readings, List.of());
        }

        public String label() {
            return Method.beside(
                    series.label(), readings.stream().flatMap(Optional::stream).map(Measure.Reading::method));
        }
    }

    /** All that a sweep depends on. The swept slider's own value is left out, so dragging it asks for no new one. */
    public record Plan(List<Series> series, Notation notation, String name, Measure measure, Query query) {
        public static Optional<Plan> of(Results results) {
            View view = results.study().view();
            List<Series> visible = movable(results);
            List<String> names = sliderNames(results);
            Map<String, String> lowered = new HashMap<>();
            return names.stream()
                    .filter(view.swept()::equals)
                    .findFirst()
                    .or(() -> names.stream().findFirst())
                    .map(name -> new Plan(
                            visible.stream()
                                    .flatMap(one ->
                                            one.slider(name).map(slider -> atLowest(one, slider, lowered)).stream())
                                    .toList(),
                            results.study().notation(),
                            name,
                            view.measure(),
                            view.query()))
                    .filter(plan -> !plan.series.isEmpty());
        }

        /** The outputs of a program share their text, so it is rewritten once. */
        static Series atLowest(Series series, Slider slider, Map<String, String> lowered) {
            Slider lowest = slider.withValue(slider.min());
            return !series.isProgram()
                    ? series.withName(nameOver(series, slider)).withSlider(lowest)
                    : series.withSliders(series.sliders().stream()
                                    .map(one -> one.name().equals(slider.name()) ? lowest : one)
                                    .toList())
                            .withFormula(lowered.computeIfAbsent(
                                    series.formula(), text -> Program.withValue(text, slider.name(), slider.min())));
        }

        /** A line stands for every value of the slider, so its name holds none: {@code d[Sides]}, {@code d20 + Bonus}. */
        private static String nameOver(Series series, Slider slider) {
            String blank = slider.wording().unit().equals("+") ? " + " + slider.label() : "[" + slider.label() + "]";
            return series.name().equals(series.formula())
                    ? series.name()
                    : series.name().replace("{" + slider.name() + "}", blank);
        }

        Slider slider() {
            return series.getFirst().slider(name).orElseThrow();
        }

        public Sweep run() {
            List<BigDecimal> values = values();
            return new Sweep(slider(), measure, values, new SweepLines(this, slider()).linesAt(values));
        }

        List<BigDecimal> values() {
            Slider slider = slider();
            BigDecimal steps = slider.max().subtract(slider.min()).divide(slider.step(), 0, RoundingMode.FLOOR);
            BigDecimal stride = slider.step()
                    .multiply(BigDecimal.valueOf(Numerals.tidyStep(Math.max(1, steps.doubleValue() / MOST_POINTS))));
            return Stream.concat(
                            Stream.iterate(slider.min(), value -> value.compareTo(slider.max()) < 0, stride::add),
                            Stream.of(slider.max()))
                    .map(BigDecimal::stripTrailingZeros)
                    .toList();
        }
    }

    private static final int MOST_POINTS = 50;

    /** The visible series, but for those whose work was cancelled: it would be done again many times over. */
    public static List<Series> movable(Results results) {
        return results.series().stream()
                .filter(result ->
                        result.mistake().filter(Attempts::isCancellation).isEmpty())
                .map(Result::series)
                .filter(Series::visible)
                .toList();
    }

    public static List<String> sliderNames(Results results) {
        return results.series().stream()
                .map(Result::series)
                .filter(Series::visible)
                .flatMap(one -> one.sliders().stream())
                .map(Slider::name)
                .distinct()
                .toList();
    }

    /** Each after the name of its series, if there are several. */
    public List<String> warnings() {
        return lines.stream()
                .flatMap(line -> line.warnings().stream()
                        .map(warning -> (lines.size() > 1 ? line.series().label() + ": " : "") + warning))
                .toList();
    }

    /** The slider's value, then each line's figure. */
    public List<String> row(int index) {
        return Stream.concat(
                        Stream.of(slider.show(values.get(index))),
                        lines.stream()
                                .map(line -> line.readings()
                                        .get(index)
                                        .map(reading -> measure.show(reading.value()))
                                        .orElse("–")))
                .toList();
    }

    public List<String> headings() {
        return Stream.concat(Stream.of(slider.label()), lines.stream().map(Line::label))
                .toList();
    }
}
