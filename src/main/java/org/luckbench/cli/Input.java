package org.luckbench.cli;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** One INPUT of the command line, a formula or a study's file, with the values given by {@code --set} and any {@code --notation}. */
record Input(String text, Map<String, BigDecimal> values, Optional<Notation> notation) {
    /** A formula may end in a comment, but then it has a # and names no file. */
    boolean isFile() {
        return StudyFile.isNamedLikeOne(text) && (!text.contains("#") || new File(text).exists());
    }

    /** Unlike the window, the command line guesses no value for a formula's slider. */
    Study study() {
        if (isFile()) {
            Study saved = StudyFile.open(Path.of(text)).study();
            return saved.withNotation(notation.orElse(saved.notation()))
                    .withSeries(saved.series().stream()
                            .filter(series -> !series.formula().isBlank())
                            .map(this::withValues)
                            .toList());
        }
        Study empty = notation.map(Study.EMPTY::withNotation).orElse(Study.EMPTY);
        Formula formula = Formula.read(text, empty.notation());
        formula.compile(values);
        return empty.adding(withValues(Series.of(text, text).using(formula.sliders())));
    }

    Input with(String name, BigDecimal value) {
        Map<String, BigDecimal> more = new HashMap<>(values);
        more.put(name, value);
        return new Input(text, more, notation);
    }

    private Series withValues(Series series) {
        return series.withSliders(series.sliders().stream()
                .map(slider -> slider.withValue(values.getOrDefault(slider.name(), slider.value())))
                .toList());
    }

    /** Does the work for each series of the study, hidden ones too. */
    <T> List<T> each(BiFunction<Study, Series, T> work) {
        Study study = study();
        List<T> results = new ArrayList<>();
        for (Series series : study.series()) {
            try {
                results.add(work.apply(study, series));
            } catch (Mistake mistake) {
                throw placed(mistake, series);
            }
        }
        return results;
    }

    /** A place in a file's formula means nothing in the file's name, so it is put into words. */
    Mistake placed(Mistake mistake, Series series) {
        Span span = mistake.span();
        String place = span.isSomewhere()
                ? ", line " + span.lineIn(series.formula()) + ", column " + span.columnIn(series.formula())
                : "";
        return isFile()
                ? new Mistake("Series \"" + series.label() + "\"" + place + ": " + mistake.getMessage())
                : mistake;
    }

    /** A formula is reported under its very text. */
    String nameOf(Series series) {
        return isFile() ? series.label() : text;
    }

    static Rule rule(Study study, Series series) {
        Formula formula = Formula.read(series.formula(), study.notation());
        return formula.compile(series.using(formula.sliders()).values());
    }
}
