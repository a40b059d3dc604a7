package org.luckbench.document;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luckbench.analysis.Dial;
import org.luckbench.analysis.Query;
import org.luckbench.anydice.Program;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Guess;
import org.luckbench.formula.Notation;
import org.luckbench.formula.RowValues;
import org.luckbench.formula.Shared;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/** A series whose text reads without a mistake. This is the one road from a series to its rules and their warnings. */
public final class ReadSeries {
    private final Series series;
    private final Supplier<String> words;
    private final Function<Map<String, BigDecimal>, Compiled> compiler;

    private ReadSeries(
            Series written,
            List<Guess> sliders,
            Supplier<String> words,
            Function<Map<String, BigDecimal>, Compiled> compiler) {
        this.words = words;
        series = written.using(sliders)
                .withShared(Definitions.of(written.shared().text()));
        this.compiler = compiler;
    }

    /** Quick, since it runs nothing. Throws a {@link Mistake} at the first place that cannot be read. */
    public static ReadSeries of(Series series, Notation notation) {
        return of(series, notation, new ReadTexts());
    }

    public static ReadSeries of(Series series, Notation notation, ReadTexts texts) {
        if (series.isProgram()) {
            Program program = Program.read(series.formula());
            return new ReadSeries(
                    series, program.sliders(), () -> "", values -> new Compiled.OfProgram(program.run(values)));
        }
        Shared shared = sharedOf(series, notation, texts);
        Series sharing = series.withShared(
                shared.text().isEmpty()
                        ? series.shared().withSliders(List.of())
                        : series.shared().using(shared));
        if (series.hasRows()) {
            return new ReadSeries(sharing, slidersOfRows(series, notation, shared, texts), () -> "", _ -> {
                throw new Mistake("This series has rows, each with an answer of its own. Choose one.");
            });
        }
        Formula formula = texts.read(series, notation, shared);
        return new ReadSeries(
                sharing,
                formula.sliders(),
                formula::inWords,
                values -> new Compiled.OfFormula(formula, formula.compile(values)));
    }

    /** A mistake in the shared text spoils only the series that have one of its names. */
    private static Shared sharedOf(Series series, Notation notation, ReadTexts texts) {
        Definitions shared = series.shared();
        try {
            return shared.text().isBlank() ? Shared.NONE : texts.shared(shared.text(), notation);
        } catch (Mistake mistake) {
            Stream<String> cells = series.eachRow(false).stream()
                    .flatMap(row -> row.cells().namedIn(row.formula()).stream())
                    .map(RowValues.Cell::text);
            if (Stream.concat(Stream.of(series.formula()), cells).anyMatch(shared::isUsedBy)) {
                throw mistake;
            }
            return Shared.NONE;
        }
    }

    /** Those of every row that can be read. A mistake is the whole series' only if it is in no cell and no row escapes it. */
    private static List<Guess> slidersOfRows(Series series, Notation notation, Shared shared, ReadTexts texts) {
        Map<String, Guess> sliders = new LinkedHashMap<>();
        List<Series> rows = series.eachRow(false);
        List<Mistake> mistakes = new ArrayList<>();
        for (Series row : rows) {
            Work.stopIfCancelled();
            try {
                texts.read(row, notation, shared).sliders().forEach(guess -> sliders.putIfAbsent(guess.name(), guess));
            } catch (Mistake mistake) {
                mistakes.add(mistake);
            }
        }
        Optional<Mistake> common = commonTo(rows, mistakes);
        if (common.isPresent()) {
            throw common.get();
        }
        return List.copyOf(sliders.values());
    }

    /** The mistake that each of these rows has, word for word, in a text that they share. */
    public static Optional<Mistake> commonTo(List<Series> rows, List<Mistake> mistakes) {
        return mistakes.stream()
                .findFirst()
                .filter(first -> mistakes.size() == rows.size()
                        && List.of(Span.OWN_TEXT, Shared.SOURCE)
                                .contains(first.span().source())
                        && mistakes.stream()
                                .allMatch(one -> one.span().equals(first.span())
                                        && one.getMessage().equals(first.getMessage())));
    }

    /** With just the sliders that its text has; those that were not set have guessed values. */
    public Series series() {
        return series;
    }

    /** What a single formula does; empty if words would only repeat it. */
    public String inWords() {
        return words.get();
    }

    /** At its sliders' values. A program is run, which may take long. */
    public Compiled compile() {
        return compiler.apply(series.values());
    }

    /** With no value guessed: a formula's slider that is not among these is a {@link Mistake}. */
    public Compiled compile(Map<String, BigDecimal> values) {
        return compiler.apply(values);
    }

    /** With one slider moved. */
    public Compiled compile(String slider, BigDecimal value) {
        Map<String, BigDecimal> values = new HashMap<>(series.values());
        values.put(slider, value);
        return compiler.apply(values);
    }

    /** With one slider set free. */
    public Dial dial(String free, Query query) {
        return new Dial(value -> compile(free, value).ruleOf(series), query);
    }
}
