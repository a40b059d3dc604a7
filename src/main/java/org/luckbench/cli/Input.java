package org.luckbench.cli;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.luckbench.anydice.Output;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.document.ProgramFile;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** One INPUT of the command line: a formula, a program's file or a study's, with the values given by {@code --set} and any {@code --notation}. */
final class Input {
    private final String text;
    private final Map<String, BigDecimal> values;
    private final Optional<Notation> notation;
    private final Set<String> warnings = new CopyOnWriteArraySet<>();
    private volatile String source;

    Input(String text, Map<String, BigDecimal> values, Optional<Notation> notation) {
        this.text = text;
        this.values = values;
        this.notation = notation;
        source = text;
    }

    String text() {
        return text;
    }

    /** What the places of its mistakes are in: a program once it has been read, and otherwise the input itself. */
    String source() {
        return source;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** A formula may end in a comment, but then it has a # and names no file. */
    private boolean namesAFile() {
        return !text.contains("#") || new File(text).exists();
    }

    private boolean isStudy() {
        return StudyFile.isNamedLikeOne(text) && namesAFile();
    }

    Study study() {
        return study(Map.of());
    }

    /** Unlike the window, the command line guesses no value for a formula's slider; {@code free} stands in for those to be found. */
    Study study(Map<String, BigDecimal> free) {
        if (isStudy()) {
            Study saved = StudyFile.open(Path.of(text)).study();
            return saved.withNotation(notation.orElse(saved.notation()))
                    .withSeries(saved.series().stream()
                            .filter(series -> !series.formula().isBlank())
                            .map(series -> placing(
                                    series,
                                    () -> series.isProgram() ? programWithValues(series) : withValues(series, values)))
                            .toList());
        }
        Study empty = notation.map(Study.EMPTY::withNotation).orElse(Study.EMPTY);
        if (Program.isNamedLikeOne(text) && namesAFile()) {
            Series program = ProgramFile.open(Path.of(text));
            source = program.formula();
            Series set = programWithValues(program);
            source = set.formula();
            return empty.adding(set);
        }
        Map<String, BigDecimal> all = new HashMap<>(values);
        all.putAll(free);
        Formula formula = Formula.read(text, empty.notation());
        formula.compile(all);
        return empty.adding(withValues(Series.of(text, text).using(formula.sliders()), all));
    }

    private Series programWithValues(Series program) {
        Series set = program.resolved(Notation.PLAIN);
        for (Slider slider : set.sliders()) {
            BigDecimal value = values.get(slider.name());
            if (value != null) {
                set = set.withSlider(slider.withValue(value));
            }
        }
        return set;
    }

    private static Series withValues(Series series, Map<String, BigDecimal> given) {
        return series.withSliders(series.sliders().stream()
                .map(slider -> slider.withValue(given.getOrDefault(slider.name(), slider.value())))
                .toList());
    }

    /** Does the work for each series of the study, hidden ones too, and for each output of a program. */
    <T> List<T> each(Function<Subject, T> work) {
        Study study = study();
        List<T> results = new ArrayList<>();
        for (Series series : study.series()) {
            results.addAll(placing(
                    series, () -> subjects(study, series).stream().map(work).toList()));
        }
        return results;
    }

    /** A formula is reported under its very text. */
    List<Subject> subjects(Study study, Series series) {
        if (!series.isProgram()) {
            return List.of(new Subject(study, series, isStudy() ? series.label() : text, Optional.empty()));
        }
        Outputs run = Program.read(series.formula()).run(Map.of());
        run.warnings().forEach(this::warn);
        return IntStream.range(0, run.list().size())
                .mapToObj(i -> {
                    Output output = run.list().get(i);
                    return new Subject(study, series.forOutput(i, output.name()), output.name(), Optional.of(output));
                })
                .toList();
    }

    private <T> T placing(Series series, Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw placed(mistake, series);
        }
    }

    /** A place in a study's formula means nothing in the file's name, so it is put into words. */
    Mistake placed(Mistake mistake, Series series) {
        Span span = mistake.span();
        String place = span.isSomewhere()
                ? ", line " + span.lineIn(series.formula()) + ", column " + span.columnIn(series.formula())
                : "";
        return isStudy()
                ? new Mistake("Series \"" + series.label() + "\"" + place + ": " + mistake.getMessage())
                : mistake;
    }
}
