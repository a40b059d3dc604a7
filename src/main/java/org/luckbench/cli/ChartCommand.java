package org.luckbench.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Question;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Poster;
import org.luckbench.chart.Theme;
import org.luckbench.compute.Frame;
import org.luckbench.compute.Result;
import org.luckbench.compute.Results;
import org.luckbench.compute.Solver;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.Picture;
import org.luckbench.formula.Notation;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(
        name = "chart",
        description =
                "Draws all inputs together into a PNG file. If the first is a .luck file, its view and seed are the"
                        + " defaults.")
@SuppressWarnings("NullAway.Init") // picocli fills the required file in.
final class ChartCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "FILE.png",
            description = "Where the picture goes.")
    private Path file;

    @Option(
            names = "--view",
            paramLabel = "VIEW",
            description = "outcomes (the default), gap, first, hits, drought or streak.")
    private @Nullable Question question;

    @Mixin
    private QueryOptions asked = new QueryOptions();

    @Option(names = "--charts", paramLabel = "WHICH", description = "both (the default), histogram or cumulative.")
    private Poster.Charts charts = Poster.Charts.BOTH;

    @Option(names = "--side-by-side", description = "A panel for each series, on shared axes.")
    private boolean sideBySide;

    @Option(names = "--log", description = "Put the histogram's chances on a log scale.")
    private boolean log;

    @Option(names = "--at-most", description = "Chart the chance of at most each value, not of at least.")
    private boolean atMost;

    @Option(
            names = "-n",
            paramLabel = "N",
            description = "Simulated rolls of each series; 0 for none (default: ${DEFAULT-VALUE}).")
    private long rolls = 10_000;

    @Option(names = "--seed", paramLabel = "S", description = "The same seed gives the same rolls (default: 1).")
    private @Nullable Long seed;

    @Option(names = "--title", paramLabel = "TEXT", description = "The title (default: the series' names).")
    private @Nullable String title;

    @Option(names = "--theme", paramLabel = "THEME", description = "light (the default) or dark.")
    private Theme theme = Theme.LIGHT;

    @Option(names = "--width", paramLabel = "W", description = "Before scaling (default: ${DEFAULT-VALUE}).")
    private int width = 1000;

    @Option(names = "--height", paramLabel = "H", description = "Before scaling (default: ${DEFAULT-VALUE}).")
    private int height = 700;

    @Option(names = "--scale", paramLabel = "FACTOR", description = "2 gives twice the pixels each way (default: 1).")
    private double scale = 1;

    @Override
    public Integer call() {
        inputs.require(file.toString().toLowerCase(Locale.ROOT).endsWith(".png"), "The file's name must end in .png.");
        inputs.require(rolls >= 0, "-n cannot be negative.");
        inputs.check(() -> Picture.checkSize(width, height, scale));
        inputs.check(() -> asked.applyTo(View.USUAL));
        Solver solver = new Solver();
        List<Study> growing = new ArrayList<>();
        return inputs.answerTogether(
                input -> {
                    Study larger =
                            growing.isEmpty() ? asAsked(input.study()) : together(growing.getLast(), input.study());
                    Results results = solver.solve(larger);
                    int earlier =
                            growing.isEmpty() ? 0 : growing.getLast().series().size();
                    larger.series().stream()
                            .skip(earlier)
                            .flatMap(one -> results.program(one.id()).stream())
                            .forEach(program -> program.warnings().forEach(input::warn));
                    for (Result result : results.series()) {
                        if (result.series().visible() && result.mistake().isPresent()) {
                            throw input.placed(result.mistake().get(), result.series());
                        }
                    }
                    growing.add(larger);
                },
                () -> draw(solver.solve(growing.getLast())),
                input -> inputs.reportOn(input).picture(input.text(), file));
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

    private Study asAsked(Study study) {
        View view = study.view();
        if (question != null && question != view.question()) {
            view = view.withQuestion(question).withThresholds(List.of());
        }
        view = asked.applyTo(view)
                .withLogScale(log || view.logScale())
                .withSideBySide(sideBySide || view.sideBySide())
                .withAtLeast(view.atLeast() && !atMost);
        return study.withView(view).withSeed(seed == null ? study.seed() : seed);
    }

    private void draw(Results results) {
        Figure figure = Figure.of(Frame.after(rolls, results), theme);
        new Picture(
                        new Poster(figure, title == null ? Poster.titleFor(figure) : title, charts),
                        theme,
                        width,
                        height,
                        scale)
                .savePng(file);
    }
}
