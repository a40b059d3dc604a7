package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.View;
import org.luckbench.formula.Notation;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** One figure against a slider's range, for every visible series that has a slider of that name. */
public record Sweep(Slider slider, Measure measure, List<BigDecimal> values, List<Sweep.Line> lines) {
    /** A reading is absent where the formula has a mistake at that value. */
    public record Line(Series series, List<Optional<Measure.Reading>> readings) {
        public String label() {
            Method method = readings.stream()
                    .flatMap(Optional::stream)
                    .map(Measure.Reading::method)
                    .reduce(Method.EXACT, Method::and);
            return series.label() + (method == Method.EXACT ? "" : " (" + method.label() + ")");
        }
    }

    /** All that a sweep depends on. The swept slider's own value is left out, so dragging it asks for no new one. */
    public record Plan(List<Series> series, Notation notation, String name, Measure measure, Query query) {
        public static Optional<Plan> of(Results results) {
            View view = results.study().view();
            List<Series> visible = results.series().stream()
                    .map(Result::series)
                    .filter(Series::visible)
                    .toList();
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
                            view.query()));
        }

        /** The outputs of a program share their text, so it is rewritten once. */
        private static Series atLowest(Series series, Slider slider, Map<String, String> lowered) {
            Slider lowest = slider.withValue(slider.min());
            return !series.isProgram()
                    ? series.withSlider(lowest)
                    : series.withSliders(series.sliders().stream()
                                    .map(one -> one.equals(slider) ? lowest : one)
                                    .toList())
                            .withFormula(lowered.computeIfAbsent(
                                    series.formula(), text -> Program.withValue(text, slider.name(), slider.min())));
        }

        public Sweep run() {
            Slider slider = series.getFirst().slider(name).orElseThrow();
            BigDecimal steps = slider.max().subtract(slider.min()).divide(slider.step(), 0, RoundingMode.FLOOR);
            BigDecimal stride = slider.step()
                    .multiply(BigDecimal.valueOf(Numerals.tidyStep(Math.max(1, steps.doubleValue() / MOST_POINTS))));
            List<BigDecimal> values = Stream.concat(
                            Stream.iterate(slider.min(), value -> value.compareTo(slider.max()) < 0, stride::add),
                            Stream.of(slider.max()))
                    .map(BigDecimal::stripTrailingZeros)
                    .toList();
            List<List<Optional<Measure.Reading>>> rows =
                    values.stream().map(this::readAll).toList();
            return new Sweep(
                    slider,
                    measure,
                    values,
                    IntStream.range(0, series.size())
                            .mapToObj(i -> new Line(
                                    series.get(i),
                                    rows.stream().map(row -> row.get(i)).toList()))
                            .toList());
        }

        /** A program is run once for all its outputs. */
        private List<Optional<Measure.Reading>> readAll(BigDecimal value) {
            Map<String, Optional<Outputs>> runs = new HashMap<>();
            return series.stream()
                    .map(one -> one.isProgram()
                            ? runs.computeIfAbsent(
                                            one.formula(),
                                            text -> unlessMistaken(
                                                    () -> Program.read(text).run(Map.of(name, value))))
                                    .flatMap(run -> unlessMistaken(() -> measure.of(one.ruleIn(run), query)))
                            : unlessMistaken(
                                    () -> one.dial(notation, name, query).read(measure, value)))
                    .toList();
        }

        private static <T> Optional<T> unlessMistaken(Supplier<T> work) {
            Work.stopIfCancelled();
            try {
                return Optional.of(work.get());
            } catch (Mistake atThisValue) {
                return Optional.empty();
            }
        }
    }

    private static final int MOST_POINTS = 50;

    public static List<String> sliderNames(Results results) {
        return results.series().stream()
                .map(Result::series)
                .filter(Series::visible)
                .flatMap(one -> one.sliders().stream())
                .map(Slider::name)
                .distinct()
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
        return Stream.concat(Stream.of(slider.name()), lines.stream().map(Line::label))
                .toList();
    }
}
