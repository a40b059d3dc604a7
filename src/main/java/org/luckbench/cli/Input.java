package org.luckbench.cli;

import java.io.File;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArraySet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.anydice.Outputs;
import org.luckbench.anydice.Program;
import org.luckbench.compute.Printout;
import org.luckbench.compute.Warnings;
import org.luckbench.document.Binder;
import org.luckbench.document.Compiled;
import org.luckbench.document.ProgramFile;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.RowTable;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.StudyFile;
import org.luckbench.formula.Notation;
import org.luckbench.formula.Shared;
import org.luckbench.mechanic.Goals;
import org.luckbench.minecraft.LootFile;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** One INPUT of the command line: a formula, or the file of a program, a loot table or a study, with the values given by {@code --set} and any {@code --notation}. */
final class Input {
    private final String text;
    private final Map<String, BigDecimal> values;
    private final Optional<Notation> notation;
    private final BoardChoice choice;
    private final GivenFiles files;

    /** Whether its rows stand beside those of other inputs. */
    private final boolean inCompany;

    private final Set<String> spoilt = new CopyOnWriteArraySet<>();
    private final Set<String> warnings = new CopyOnWriteArraySet<>();
    private volatile String source;
    private volatile String title = "";
    private volatile @Nullable List<Study> written;

    Input(
            String text,
            Map<String, BigDecimal> values,
            GivenFiles files,
            boolean inCompany,
            Optional<Notation> notation,
            BoardChoice choice) {
        this.files = files;
        this.inCompany = inCompany;
        this.choice = choice;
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

    /** Of a study, once it has been read. */
    String title() {
        return title;
    }

    List<String> warnings() {
        return List.copyOf(warnings);
    }

    /** The mistakes of the rows that were left out of its answer, a line for each. */
    Optional<String> spoiltRows() {
        return Optional.of(String.join("\n", spoilt)).filter(all -> !all.isEmpty());
    }

    void warn(String warning) {
        warnings.add(warning);
    }

    /** Its answer is still given, but with this error. */
    void fail(String why) {
        spoilt.add(why);
    }

    /** Names the series if the input has several. */
    void warn(Series series, List<String> all) {
        warn(seriesCount() > 1 || series.isRow() ? series.label() + ": " : "", all);
    }

    private int seriesCount() {
        return written().stream().mapToInt(board -> board.series().size()).sum();
    }

    private void warn(String prefix, List<String> all) {
        all.forEach(warning -> warn(prefix + warning));
    }

    /** A formula may end in a comment, but then it has a # and names no file. */
    private boolean namesAFile() {
        return !text.contains("#") || new File(text).exists();
    }

    boolean isStudy() {
        return StudyFile.isNamedLikeOne(text) && namesAFile();
    }

    private boolean isFormula() {
        return !isStudy() && !((Program.isNamedLikeOne(text) || LootFile.isNamedLikeOne(text)) && namesAFile());
    }

    /** The chosen boards, before any {@code --set}. A file is read once. */
    List<Study> written() {
        List<Study> boards = written;
        if (boards == null) {
            boards = read().stream()
                    .map(board -> board.withNotation(notation.orElse(board.notation())))
                    .toList();
            written = boards;
        }
        return boards;
    }

    private List<Study> read() {
        if (!isFormula() && !files.isEmpty()) {
            warn("--with and --rows change nothing here: they are for formulas.");
        }
        if (isStudy()) {
            Binder binder = StudyFile.open(Path.of(text)).binder();
            title = binder.title();
            return choice.from(binder, this::warn).stream()
                    .map(board -> board.changingTables(this::afresh))
                    .toList();
        }
        choice.named().ifPresent(_ -> warn("--board changes nothing here: only a .luck file has boards."));
        Series series = isFormula()
                ? files.around(Series.of(text, text))
                : LootFile.isNamedLikeOne(text) ? loot() : ProgramFile.open(Path.of(text));
        source = series.formula();
        // A file that was asked for is refused even where this formula does not use it.
        placing(series, () -> series.shared().resolved(notation.orElse(Notation.PLAIN)));
        return List.of(Study.EMPTY.adding(series));
    }

    private RowTable afresh(RowTable copy) {
        try {
            return copy.link().map(RowTable.Link::readAgain).orElse(copy);
        } catch (Mistake gone) {
            warn(gone.getMessage());
            return copy;
        }
    }

    private Series loot() {
        LootFile loot = LootFile.open(Path.of(text));
        loot.warnings().forEach(this::warn);
        loot.assumptions(values::containsKey).ifPresent(this::warn);
        return loot.series();
    }

    List<String> sliderNames() {
        return written().stream()
                .flatMap(board -> board.series().stream().map(series -> series.resolved(board.notation())))
                .flatMap(series -> series.sliders().stream())
                .map(Slider::name)
                .toList();
    }

    /** Whether it is a wait or a journey, which keeps its own goal. */
    boolean hasItsOwnGoal() {
        Study board = written().getFirst();
        Series series = board.series().getFirst();
        try {
            return ReadSeries.of(series.hasRows() ? series.eachRow(false).getFirst() : series, board.notation())
                                    .compile()
                            instanceof Compiled.OfFormula formula
                    && Goals.hasItsOwn(formula.rule());
        } catch (Mistake atGuessedValues) {
            return false;
        }
    }

    /** For a subcommand that takes one board of each input. */
    Study study() {
        return boards().getFirst();
    }

    List<Study> boards() {
        return boards(Map.of());
    }

    /** With a series for each row. {@code free} stands in for the values that are to be found. */
    List<Study> boards(Map<String, BigDecimal> free) {
        return boards(free, true);
    }

    /** The same, where a mistake at those very values need not be one at others. */
    List<Study> boardsOver(Map<String, BigDecimal> free) {
        free.keySet().stream()
                .filter(values::containsKey)
                .forEach(name -> warn("--set " + name + " changes nothing here: that slider is the one that moves."));
        return boards(free, false);
    }

    private List<Study> boards(Map<String, BigDecimal> free, boolean strict) {
        return written().stream()
                .map(board -> {
                    Deque<String> spare = Printout.spareColours(board);
                    return board.withSeries(board.series().stream()
                            .flatMap(series -> apart(board, series, spare, free, strict).stream())
                            .toList());
                })
                .toList();
    }

    private List<Series> apart(
            Study board, Series series, Deque<String> spare, Map<String, BigDecimal> free, boolean strict) {
        Series set = placing(series, () -> withValues(series, board, free, strict));
        if (!series.hasRows()) {
            return List.of(set);
        }
        Printout rows = Printout.ofRows(set, spare, board.hasRowsTwice() || rowsStandTogether());
        Map<String, BigDecimal> given = new HashMap<>(values);
        given.putAll(free);
        return sparingOthers(rows.outputs(), row -> {
            ReadSeries read = ReadSeries.of(row, board.notation());
            if (isFormula()) {
                check(read, given, strict);
            }
            return Stream.of(read.series());
        });
    }

    /** With their rows kept together. The {@code free} sliders start from their given, saved or guessed values. */
    List<Study> boardsToTune(Set<String> free) {
        return written().stream()
                .map(board -> board.withSeries(board.series().stream()
                        .map(series -> placing(series, () -> toTune(series, board, free)))
                        .toList()))
                .toList();
    }

    private Series toTune(Series series, Study board, Set<String> free) {
        Notation dice = board.notation();
        Map<String, BigDecimal> given = new HashMap<>(series.resolved(dice).values());
        given.keySet().retainAll(free);
        given.putAll(values);
        if (isFormula() && series.hasRows()) {
            series.eachRow(false)
                    .forEach(row -> placing(row, () -> {
                        check(ReadSeries.of(row, dice), given, false);
                        return row;
                    }));
        }
        return withValues(series, board, given, false);
    }

    /** Compiling is what names a slider that has no value. */
    private static void check(ReadSeries read, Map<String, BigDecimal> given, boolean strict) {
        if (strict || !given.keySet().containsAll(read.series().values().keySet())) {
            read.compile(given);
        }
    }

    /** Whether its rows are listed with those of another input or board. */
    private boolean rowsStandTogether() {
        return (inCompany && isFormula())
                || (choice.usual() == BoardChoice.Usual.EVERY_SERIES
                        && written().stream()
                                        .flatMap(board -> board.series().stream())
                                        .filter(Series::hasRows)
                                        .count()
                                > 1);
    }

    /** The work for each series, less the rows that have a mistake; unless every one has. */
    <T> List<T> sparingOthers(List<Series> all, Function<Series, Stream<T>> work) {
        List<T> results = new ArrayList<>();
        List<Mistake> mistakes = new ArrayList<>();
        List<String> told = new ArrayList<>();
        for (Series series : all) {
            try {
                results.addAll(work.apply(series).toList());
            } catch (Mistake mistake) {
                if (!series.isRow()) {
                    throw placed(mistake, series);
                }
                mistakes.add(mistake);
                told.add(series.label() + ": "
                        + series.cells().blaming(mistake, series.formula()).getMessage());
            }
        }
        if (!all.isEmpty() && mistakes.size() == all.size()) {
            throw ReadSeries.commonTo(all, mistakes)
                    .map(common -> placed(common, all.getFirst()))
                    .orElseGet(() -> new Mistake(told.getFirst()));
        }
        spoilt.addAll(told);
        return results;
    }

    /** Unlike the window, the command line guesses no value for a typed formula's slider, and says so if a file needs it to. */
    private Series withValues(Series series, Study board, Map<String, BigDecimal> free, boolean strict) {
        ReadSeries read = ReadSeries.of(series, board.notation());
        Map<String, BigDecimal> given = new HashMap<>(values);
        if (isFormula() && !series.hasRows()) {
            given.putAll(free);
            check(read, given, strict);
        }
        Predicate<String> isGiven = name -> given.containsKey(name) || free.containsKey(name);
        warn(series, Warnings.aboutGuesses(read.series(), isGiven));
        if (isStudy() && series.hasRows()) {
            warn(series, Warnings.aboutMissingColumns(series, read.series(), isGiven));
        }
        warn(series, Warnings.aboutIdleValues(series, read.series()));
        warn(series, Warnings.aboutTables(series));
        warn(series, Warnings.aboutNames(read.series(), board));
        Series set = read.series();
        for (Slider slider : set.sliders()) {
            BigDecimal value = given.get(slider.name());
            if (value != null) {
                set = set.withSlider(slider.withValue(value));
            }
        }
        source = isStudy() ? text : set.formula();
        return set;
    }

    /** Does the work for each series of each board, hidden ones too, and for each output of a program. */
    <T> List<T> each(Function<Subject, T> work) {
        if (seriesCount() == 0) {
            warn("It has no series.");
        }
        List<T> results = new ArrayList<>();
        for (Study board : boards()) {
            results.addAll(sparingOthers(
                    board.series(),
                    series -> subjects(board, series).stream().flatMap(subject -> subject.withPlainRoll(work))));
        }
        return results;
    }

    /** Takes the warnings of the series' text. A formula is reported under that very text. */
    List<Subject> subjects(Study study, Series series) {
        Compiled compiled = ReadSeries.of(series, study.notation()).compile();
        warn(series, compiled.warnings());
        return switch (compiled) {
            case Compiled.OfFormula _ ->
                List.of(new Subject(
                        study,
                        series,
                        isStudy() || series.isRow() ? series.label() : text,
                        compiled,
                        all -> warn(series, all)));
            case Compiled.OfProgram(Outputs run) ->
                IntStream.range(0, run.list().size())
                        .mapToObj(i -> {
                            String name = run.list().get(i).name();
                            String prefix = run.list().size() > 1 || seriesCount() > 1 ? name + ": " : "";
                            return new Subject(
                                    study, series.forOutput(run, i, name), name, compiled, all -> warn(prefix, all));
                        })
                        .toList();
        };
    }

    <T> T placing(Series series, Supplier<T> work) {
        try {
            return work.get();
        } catch (Mistake mistake) {
            throw placed(mistake, series);
        }
    }

    /** A place in a study's formula, a shared text or a cell means nothing in the input itself, so it is put into words. */
    Mistake placed(Mistake mistake, Series series) {
        Span span = mistake.span();
        if (span.source().equals(Shared.SOURCE)) {
            return new Mistake(
                    files.shared().filter(_ -> isFormula()).map(Path::toString).orElse("The shared definitions")
                            + place(span, series.shared().text()) + ": " + mistake.getMessage());
        }
        if (!span.source().equals(Span.OWN_TEXT)) {
            return new Mistake(series.label() + ": "
                    + series.cells().blaming(mistake, series.formula()).getMessage());
        }
        return isStudy()
                ? new Mistake("Series \"" + series.label() + "\"" + place(span, series.formula()) + ": "
                        + mistake.getMessage())
                : mistake;
    }

    private static String place(Span span, String text) {
        return span.isSomewhere() ? ", line " + span.lineIn(text) + ", column " + span.columnIn(text) : "";
    }
}
