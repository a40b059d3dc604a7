package org.luckbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Measure;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.compute.Sweep;
import org.luckbench.compute.Warnings;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.FitExport;
import org.luckbench.export.Format;
import org.luckbench.export.Handout;
import org.luckbench.export.Layer;
import org.luckbench.export.OddsView;
import org.luckbench.export.OddsViews;
import org.luckbench.export.PathsView;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "chart",
        description =
                "Exports a chart or table of all inputs together. If the first is a .luck file, its view and seed are"
                        + " the defaults.")
@SuppressWarnings("NullAway.Init") // picocli fills the required file in.
final class ChartCommand implements Callable<Integer> {
    /** A view of one board, or with none, the overview of all. */
    record What(Optional<OddsView> view) {}

    /** The words that {@code --what} takes. */
    static final class Views implements picocli.CommandLine.ITypeConverter<What>, Iterable<String> {
        private static final String OVERVIEW = "overview";

        @Override
        public What convert(String word) {
            Optional<OddsView> view = OddsViews.called(word);
            if (view.isEmpty() && !word.equalsIgnoreCase(OVERVIEW)) {
                throw new picocli.CommandLine.TypeConversionException(
                        "expected one of [" + String.join(", ", this) + "] (case-insensitive) but was '" + word + "'");
            }
            return new What(view);
        }

        @Override
        public Iterator<String> iterator() {
            return Stream.concat(OddsViews.ALL.stream().map(OddsView::word), Stream.of(OVERVIEW))
                    .iterator();
        }
    }

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE",
            description =
                    "A .png or .svg for the picture, a .csv or .md for its numbers, or a .html for a report of every"
                            + " board.")
    private Path file;

    @Mixin
    private ViewOptions asked = new ViewOptions();

    @Option(
            names = {"--what", "--charts"},
            paramLabel = "WHICH",
            converter = Views.class,
            completionCandidates = Views.class,
            description = "One of ${COMPLETION-CANDIDATES} (default: both charts).")
    private @Nullable What wanted;

    @Option(
            names = "--show",
            paramLabel = "PART",
            split = ",",
            description = "What the charts draw, whatever the board says: ${COMPLETION-CANDIDATES}.")
    private List<Layer> shown = new ArrayList<>();

    @Option(names = "--hide", paramLabel = "PART", split = ",", description = "The same, to leave off.")
    private List<Layer> hidden = new ArrayList<>();

    @Option(
            names = "--slider",
            paramLabel = "NAME",
            description = "The slider that a sweep moves (default: the first).")
    private @Nullable String slider;

    @Option(names = "--state", paramLabel = "NAME", description = "The state that paths follow (default: the first).")
    private @Nullable String state;

    @Option(
            names = "--measure",
            paramLabel = "KIND",
            description =
                    "What a sweep or grid reads: mean (the default), rate, sd, median, percentile, at_least, at_most,"
                            + " lowest, highest, miss_twice, hit_twice or exactly.")
    private Measure.@Nullable Kind measure;

    @Option(
            names = "--at",
            paramLabel = "X",
            description =
                    "The value or text for at_least, at_most and exactly, or the share for percentile, as in 99%%.")
    private @Nullable String at;

    @Option(
            names = "--trend",
            paramLabel = "TREND",
            description = "What convergence shows: average (the default) or distance.")
    private View.@Nullable Trend trend;

    @Option(names = "--side-by-side", description = "A panel for each series, on shared axes.")
    private boolean sideBySide;

    @Option(names = "--log", description = "Put the histogram's chances on a log scale.")
    private boolean log;

    @Option(names = "--at-most", description = "Chart the chance of at most each value, not of at least.")
    private boolean atMost;

    @Option(
            names = "-n",
            paramLabel = "N",
            description =
                    "Simulated rolls of each series; 0 for none (default: 10000, or fewer where each is a long wait).")
    private @Nullable Long rolls;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Mixin
    private PictureOptions picture = new PictureOptions();

    @Override
    public Integer call() {
        inputs.check(this::checkFile);
        inputs.require(rolls == null || rolls >= 0, "-n cannot be negative.");
        inputs.require(
                (at != null) == (measure != null && measure.takesANumber()),
                "--at goes with --measure percentile, at_least, at_most and exactly, which need it.");
        inputs.check(this::measured);
        inputs.require(Collections.disjoint(shown, hidden), "--show and --hide name the same thing.");
        inputs.check(() -> asked.applyTo(View.USUAL));
        boolean overview =
                wanted == null ? Format.of(file) == Format.HTML : wanted.view().isEmpty();
        return overview ? drawOverview() : drawOneBoard();
    }

    private void checkFile() {
        if (Format.of(file) != Format.HTML) {
            picture.check(file);
        } else if (wanted != null && wanted.view().isPresent()) {
            throw new Mistake("A web page holds the overview. Leave --what out, or write a .png, .svg or .csv.");
        }
    }

    /** The tiles of an overview are charts too. */
    private OddsView what() {
        return Optional.ofNullable(wanted).flatMap(What::view).orElse(OddsViews.ALL.getFirst());
    }

    private int drawOneBoard() {
        Solver solver = new Solver(_ -> what().needs(OddsView.Need.GAPS));
        List<Study> growing = new ArrayList<>();
        List<String> shared = new ArrayList<>();
        return inputs.answerTogether(
                BoardChoice.Usual.FIRST,
                input -> grow(growing, input, solver),
                () -> {
                    inputs.requireNoTable(file);
                    Study board = growing.getLast();
                    Handout handout =
                            isOnlyAFit(board) ? ofFit(board) : Handout.of(what(), played(solver.solve(board)));
                    picture.save(handout, file);
                    shared.addAll(handout.exhibit().warnings());
                },
                input -> {
                    shared.forEach(input::warn);
                    return charted(input);
                });
    }

    /** Each study brings its boards. Formulas and programs share one, which comes last. */
    private int drawOverview() {
        Solver solver = new Solver(_ -> false);
        List<Study> growing = new ArrayList<>();
        List<BoardFigure> boards = new ArrayList<>();
        List<String> titles = new ArrayList<>();
        return inputs.answerTogether(
                BoardChoice.Usual.EVERY_BOARD,
                input -> {
                    if (input.isStudy()) {
                        boards.addAll(input.boards().stream()
                                .map(board -> tile(input, asAsked(board)))
                                .toList());
                        titles.add(input.title());
                    } else {
                        grow(growing, input, solver);
                    }
                },
                () -> {
                    if (!growing.isEmpty()) {
                        boards.add(new BoardFigure.Odds(played(solver.solve(growing.getLast()))));
                    }
                    picture.save(Handout.overviewOf(titles.size() == 1 ? titles.getFirst() : "", boards), file);
                },
                this::charted);
    }

    private BoardFigure tile(Input input, Study board) {
        if (board.isFit()) {
            return BoardFigure.of(board, Theme.LIGHT);
        }
        Results results = new Solver(_ -> false).solve(board);
        check(input, results, 0);
        return new BoardFigure.Odds(played(results));
    }

    private Reply charted(Input input) {
        return Reply.of(input.text() + ": charted in " + file + "\n", Json.of("file", file));
    }

    /** Adds a board with the input's series too, unless one of them has a mistake. */
    private void grow(List<Study> growing, Input input, Solver solver) {
        Study larger = growing.isEmpty() ? asAsked(input.study()) : together(growing.getLast(), input.study());
        check(
                input,
                solver.solve(larger),
                growing.isEmpty() ? 0 : growing.getLast().series().size());
        growing.add(larger);
    }

    /** The first {@code earlier} series are from other inputs. */
    private void check(Input input, Results results, int earlier) {
        results.study().series().stream().skip(earlier).forEach(one -> input.warn(one, warnings(one, results)));
        warnOfUnusedOptions(input, results.study().view());
        Map<Series, Mistake> mistakes = new HashMap<>();
        results.series()
                .forEach(result -> result.mistake().ifPresent(mistake -> mistakes.put(result.series(), mistake)));
        Set<Integer> others =
                results.study().series().stream().limit(earlier).map(Series::id).collect(Collectors.toSet());
        input.sparingOthers(
                results.series().stream()
                        .map(Result::series)
                        .filter(one -> one.visible() && !others.contains(one.id()))
                        .toList(),
                series -> {
                    if (mistakes.containsKey(series)) {
                        throw mistakes.get(series);
                    }
                    return Stream.empty();
                });
    }

    private List<String> warnings(Series series, Results results) {
        Stream<String> aboutHit = results
                .find(series.id())
                .filter(_ -> what().countsHits(results.study().view()))
                .flatMap(Result::solved)
                .stream()
                .flatMap(solved -> Warnings.aboutHit(solved.answer()).stream());
        return Stream.concat(results.warnings(series.id()).stream(), aboutHit).toList();
    }

    private void warnOfUnusedOptions(Input input, View view) {
        asked.warnIfUnused(input, what().countsHits(view), view.question());
        if (what().needs(OddsView.Need.SWEEP) || what().needs(OddsView.Need.GRID)) {
            asked.warnOfACost(input);
        }
        if ((slider != null || (measure != null && !what().needs(OddsView.Need.GRID)))
                && !what().needs(OddsView.Need.SWEEP)) {
            input.warn("--slider and --measure change nothing without --what sweep.");
        }
        if (!(shown.isEmpty() && hidden.isEmpty()) && what().group() != OddsView.Group.CHARTS) {
            input.warn("--show and --hide change only the histogram and the cumulative chart.");
        }
        if (state != null && !what().needs(OddsView.Need.STATE)) {
            input.warn("--state changes nothing without --what paths.");
        }
        if (trend != null && !what().needs(OddsView.Need.TREND)) {
            input.warn("--trend changes nothing without --what convergence.");
        }
    }

    /** Plain notation refuses whatever the other two read differently, so it goes with either. */
    private static Study together(Study first, Study next) {
        if (first.notation() != Notation.PLAIN
                && next.notation() != Notation.PLAIN
                && first.notation() != next.notation()) {
            throw new Mistake("It is in another dice notation than the inputs before it. Choose one with --notation.");
        }
        return next.series().stream()
                .filter(Series::visible)
                .reduce(
                        first.notation() == Notation.PLAIN ? first.withNotation(next.notation()) : first,
                        Study::adding,
                        (_, last) -> last);
    }

    private Optional<Measure> measured() {
        return Optional.ofNullable(measure).map(kind -> at == null ? new Measure(kind, 0) : Measure.at(kind, at));
    }

    private Study asAsked(Study study) {
        View view = study.view().asking(asked.questionOr(study.view().question()));
        view = asked.applyTo(view)
                .withLogScale(log || view.logScale())
                .withSideBySide(sideBySide || view.sideBySide())
                .withAtLeast(view.atLeast() && !atMost);
        view = view.withSwept(slider == null ? view.swept() : slider).withTrend(trend == null ? view.trend() : trend);
        view = state == null ? view : view.with(Setting.STATE, state);
        view = view.withMeasure(measured().orElse(view.measure()));
        for (Layer layer : Layer.values()) {
            view = layer.switched(view, shown.contains(layer) || (layer.isOn(view) && !hidden.contains(layer)));
        }
        return study.withView(view).withSeed(seed.of(study));
    }

    /** Any other chart or table is of series. */
    private boolean isOnlyAFit(Study board) {
        return board.isFit() && board.series().isEmpty() && what().equals(OddsViews.ALL.getFirst());
    }

    /** The panel that the board has open. */
    private static Handout ofFit(Study board) {
        return Handout.of(FitExport.of(board.fitting().look().panel()), BoardFigure.Curves.of(board, Theme.LIGHT));
    }

    private Figure played(Results results) {
        if (slider != null && !Sweep.sliderNames(results).contains(slider)) {
            throw new Mistake("There is no slider called " + slider + ".");
        }
        if (state != null
                && what().needs(OddsView.Need.STATE)
                && !PathsView.states(results).contains(state)) {
            throw new Mistake("No journey has a state called " + state + " that holds a number or a pool.");
        }
        long played = !what().needs(OddsView.Need.ROLLS)
                ? 0
                : rolls == null ? Frame.affordable(BoardFigure.USUAL_ROLLS, results) : rolls;
        return Figure.of(Frame.after(played, results), Theme.LIGHT);
    }
}
