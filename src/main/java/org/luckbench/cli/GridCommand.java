package org.luckbench.cli;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Question;
import org.luckbench.compute.FigureGrid;
import org.luckbench.compute.GridPlan;
import org.luckbench.compute.GridSide;
import org.luckbench.compute.Naming;
import org.luckbench.document.GridChoice;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.export.Markdown;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "grid", description = "Tabulates a figure over two sliders, or over a slider and the rows of a table.")
final class GridCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private ViewOptions asked = new ViewOptions();

    @Option(
            names = "--across",
            paramLabel = "NAME=VALUES",
            description = "The columns, as in n=1..4, dc=5..20:5 or n=2,5,9 (default: the grid that a file has saved).")
    private @Nullable String across;

    @Option(
            names = "--down",
            paramLabel = "NAME=VALUES",
            description = "The rows. Without it, --across gives a row for each series or row of a table.")
    private @Nullable String down;

    @Option(
            names = "--figure",
            paramLabel = "FIGURE",
            description =
                    "mean (the default), sd, min, max, median, p90, rate, at-least:N, at-most:N or exactly:VALUE.")
    private @Nullable String figure;

    @Option(
            names = "--series",
            paramLabel = "NAME",
            description = "The series, row or output to measure, if several have both sliders (default: the first).")
    private @Nullable String series;

    @Option(names = "--markdown", description = "Print a Markdown table.")
    private boolean markdown;

    @Override
    public Integer call() {
        inputs.require(across != null || down == null, "--down goes with --across.");
        inputs.check(() -> asAsked(View.USUAL));
        GridChoice choice = asAsked(View.USUAL).get(Setting.GRID);
        inputs.require(
                down == null || !choice.across().equals(choice.down()), "--across and --down name the same slider.");
        Map<String, BigDecimal> free = new LinkedHashMap<>();
        GridChoice.values(choice.acrossValues()).forEach(value -> free.putIfAbsent(choice.across(), value));
        GridChoice.values(choice.downValues()).forEach(value -> free.putIfAbsent(choice.down(), value));
        return inputs.answerEach(input -> tabulate(input, free));
    }

    /** A file's own question and figure stand only where its own grid does. */
    private View asAsked(View saved) {
        View view = asked.applyTo(saved)
                .withQuestion(asked.questionOr(across == null ? saved.question() : Question.OUTCOMES));
        GridChoice choice = saved.get(Setting.GRID);
        if (across != null) {
            List<String> columns = side("--across", across);
            List<String> rows = down == null ? List.of(GridChoice.ROWS, "") : side("--down", down);
            choice = new GridChoice(columns.getFirst(), columns.getLast(), rows.getFirst(), rows.getLast(), "", "");
        }
        return view.with(Setting.GRID, series == null ? choice : choice.withSeries(series))
                .withMeasure(figure != null ? Measure.read(figure) : (across == null ? saved : View.USUAL).measure());
    }

    private static List<String> side(String option, String typed) {
        List<String> parts = Stream.of(typed.split("=", 2)).map(String::strip).toList();
        if (parts.size() != 2 || parts.contains("")) {
            throw new Mistake(option + " takes a slider and its values, as in n=1..4, dc=5..20:5 or n=2,5,9.");
        }
        return parts;
    }

    private Reply tabulate(Input input, Map<String, BigDecimal> free) {
        List<Study> boards = input.boardsOver(free);
        if (across == null && !input.isStudy()) {
            throw new Mistake("Name a slider and its values with --across, as in --across n=1..4.");
        }
        free.keySet().stream()
                .filter(name -> !input.sliderNames().contains(name))
                .findFirst()
                .ifPresent(name -> {
                    throw new Mistake("There is no slider called " + name + ".");
                });
        int place = IntStream.range(0, boards.size())
                .boxed()
                .filter(i -> boards.get(i).series().stream()
                        .anyMatch(one -> one.values().keySet().containsAll(free.keySet())))
                .min(Comparator.comparing(i ->
                        across == null && boards.get(i).view().get(Setting.GRID).equals(GridChoice.USUAL)))
                .orElseThrow(
                        () -> new Mistake(free.isEmpty() ? "It has no series." : "No one series has both sliders."));
        Study board = boards.get(place);
        View view = asAsked(board.view());
        asked.warnIfUnused(input, view.measuresHits(), view.question());
        asked.warnOfACost(input);
        List<Series> all = board.series().stream()
                .filter(one -> across != null || one.visible())
                .flatMap(one ->
                        one.isProgram() ? input.subjects(board, one).stream().map(Subject::series) : Stream.of(one))
                .toList();
        GridPlan plan = GridPlan.of(input.written().get(place).withView(view), all);
        checkSeries(input, plan, GridPlan.candidates(GridPlan.settled(view.get(Setting.GRID), all), all));
        FigureGrid grid = plan.run(_ -> {}).unlessAllFailed();
        grid.warnings().forEach(input::warn);
        String caption = grid.caption(view)
                + (view.measuresHits()
                        ? " A hit is "
                                + (view.hit().equals(Hit.HIGHEST)
                                        ? "the highest outcome"
                                        : view.hit().written()) + "."
                        : "");
        return Reply.of(markdown ? Markdown.of(grid, view, caption) : text(grid, caption), json(grid));
    }

    private void checkSeries(Input input, GridPlan plan, List<Series> able) {
        List<String> names = able.stream().map(GridPlan::nameOf).toList();
        if (series != null && plan.down().isOfRows()) {
            input.warn("--series changes nothing here: each series has a row.");
        } else if (series != null && !names.contains(series)) {
            throw new Mistake("No series called " + series + " has both sliders. Choose from "
                    + Naming.listed(names.stream()) + ".");
        } else if (series == null && !plan.down().isOfRows() && able.size() > 1) {
            input.warn("This is the grid of " + plan.series().getFirst().label() + ", one of " + able.size()
                    + " series with both sliders. Choose another with --series.");
        }
    }

    private static String text(FigureGrid grid, String caption) {
        return Naming.joined(
                        "\n",
                        caption,
                        String.join("\n", Columns.aligned(grid.table(grid::words), column -> column == 0)),
                        grid.key())
                + "\n";
    }

    private static Json json(FigureGrid grid) {
        GridPlan plan = grid.plan();
        return Json.of("figure", plan.measure().written())
                .with("across", values(plan.across()))
                .with("down", values(plan.down()))
                .with("cells", each(grid, FigureGrid.Cell::value))
                .with("method", grid.method().label())
                .with(
                        "methods",
                        each(
                                grid,
                                cell -> cell.reading()
                                        .map(reading -> reading.method().label())
                                        .orElse("no answer")));
    }

    private static List<?> values(GridSide side) {
        return side.isOfRows()
                ? side.labels()
                : side.values().stream().map(BigDecimal::doubleValue).toList();
    }

    private static Stream<?> each(FigureGrid grid, Function<FigureGrid.Cell, Object> field) {
        return IntStream.range(0, grid.plan().down().size())
                .mapToObj(row -> grid.row(row).stream().map(field));
    }
}
