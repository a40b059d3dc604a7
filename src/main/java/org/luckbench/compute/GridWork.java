package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Question;
import org.luckbench.anydice.Outputs;
import org.luckbench.document.Compiled;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.mechanic.Rule;
import org.luckbench.mechanic.Texts;
import org.luckbench.source.Crew;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Works out the cells of one grid. */
final class GridWork {
    private static final long NEWS_NANOS = 150_000_000;

    /** Cells with the same text at the same values, such as the outputs of a program, are compiled once. */
    private record Task(ReadSeries read, Map<String, BigDecimal> values) {}

    private final GridPlan plan;
    private final Consumer<FigureGrid> sofar;
    private final int columns;
    private final FigureGrid.Cell[] cells;

    /** What each output of a program called itself: by its column's value, or over two sliders by its cell's place. */
    private final Map<Series, Map<BigDecimal, String>> outputNames = new HashMap<>();

    private long told = System.nanoTime();

    GridWork(GridPlan plan, Consumer<FigureGrid> sofar) {
        this.plan = plan;
        this.sofar = sofar;
        columns = plan.across().size();
        cells = new FigureGrid.Cell[columns * plan.down().size()];
        Arrays.fill(cells, FigureGrid.Cell.PENDING);
    }

    FigureGrid run() {
        try (Crew crew = Crew.ofAllCoresButOne()) {
            crew.forEach(List.copyOf(tasks().entrySet()), task -> work(task.getKey(), task.getValue()));
        }
        return grid();
    }

    /** With the places of their cells. Each text is read once, and the cells of one that cannot be are filled in here. */
    private Map<Task, List<Integer>> tasks() {
        Map<Object, ReadSeries> texts = new HashMap<>();
        Map<Task, List<Integer>> tasks = new LinkedHashMap<>();
        for (int row = 0; row < plan.down().size(); row++) {
            Work.stopIfCancelled();
            Series one = plan.seriesOf(row);
            try {
                ReadSeries read = texts.computeIfAbsent(
                        one.isProgram() ? one.formula() : one, _ -> ReadSeries.of(one, plan.notation()));
                for (int column = 0; column < columns; column++) {
                    Map<String, BigDecimal> values = new HashMap<>(read.series().values());
                    values.replace(
                            plan.across().slider(), plan.across().values().get(column));
                    if (!plan.down().isOfRows()) {
                        values.replace(
                                plan.down().slider(), plan.down().values().get(row));
                    }
                    tasks.computeIfAbsent(new Task(read, values), _ -> new ArrayList<>())
                            .add(row * columns + column);
                }
            } catch (Mistake unreadable) {
                Arrays.fill(cells, row * columns, (row + 1) * columns, FigureGrid.Cell.failed(unreadable));
            }
        }
        return tasks;
    }

    private void work(Task task, List<Integer> places) {
        Work.stopIfCancelled();
        try {
            Compiled compiled = task.read().compile(task.values());
            Map<Integer, FigureGrid.Cell> byRow = new HashMap<>();
            for (int place : places) {
                noteName(place, compiled);
                put(place, byRow.computeIfAbsent(place / columns, row -> cell(compiled, plan.seriesOf(row))));
            }
        } catch (Mistake atTheseValues) {
            places.forEach(place -> put(place, FigureGrid.Cell.failed(atTheseValues)));
        }
    }

    private FigureGrid.Cell cell(Compiled compiled, Series one) {
        Measure measure = plan.measure();
        try {
            Rule rule = compiled.ruleOf(one);
            Measure.Reading reading = measure.of(rule, plan.query());
            return new FigureGrid.Cell(
                    Optional.of(reading),
                    measure.isAChance()
                            || (measure.kind() == Measure.Kind.MEAN
                                    && plan.query().question() == Question.OUTCOMES
                                    && rule.isYesOrNo()),
                    Stream.of(reading.warnings(), compiled.warnings(), aboutHit(rule))
                            .flatMap(List::stream)
                            .findFirst()
                            .orElse(""));
        } catch (Mistake atTheseValues) {
            return FigureGrid.Cell.failed(atTheseValues);
        }
    }

    /** Only a hit among texts can be in doubt, and finding it costs another answer. */
    private List<String> aboutHit(Rule rule) {
        boolean counted = plan.query().countsHits() || plan.measure().kind().isLongRun();
        return counted && !Texts.givenBy(rule.root(), rule.root()).isEmpty()
                ? Warnings.aboutHit(plan.query().hit(), rule)
                : List.of();
    }

    private synchronized void noteName(int place, Compiled compiled) {
        if (compiled instanceof Compiled.OfProgram(Outputs outputs)) {
            Series one = plan.seriesOf(place / columns);
            BigDecimal at =
                    plan.down().isOfRows() ? plan.across().values().get(place % columns) : BigDecimal.valueOf(place);
            one.outputIn(outputs)
                    .ifPresent(output -> outputNames
                            .computeIfAbsent(one, _ -> new HashMap<>())
                            .put(at, output.name()));
        }
    }

    private synchronized void put(int place, FigureGrid.Cell cell) {
        cells[place] = cell;
        if (System.nanoTime() - told > NEWS_NANOS) {
            sofar.accept(grid());
            told = System.nanoTime();
        }
    }

    /** An output's name must hold no number that changes along its row. */
    private synchronized FigureGrid grid() {
        List<Series> named = plan.series().stream()
                .map(one -> !outputNames.containsKey(one)
                        ? one
                        : one.withName(SweptName.of(
                                one.label(),
                                one.output().orElseThrow(),
                                plan.across().slider(),
                                outputNames.get(one))))
                .toList();
        GridSide down = plan.down().isOfRows() ? GridSide.ofRows(plan.down().title(), named) : plan.down();
        return new FigureGrid(
                new GridPlan(named, plan.notation(), plan.across(), down, plan.measure(), plan.query()),
                List.of(cells));
    }
}
