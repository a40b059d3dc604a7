package org.luckbench.export;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.ColumnPairsChart;
import org.luckbench.chart.CurveFigure;
import org.luckbench.chart.CurvePoster;
import org.luckbench.chart.GrowthChart;
import org.luckbench.chart.Theme;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.document.FitView;
import org.luckbench.document.Study;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Fit;
import org.luckbench.fit.Growth;
import org.luckbench.fit.Tabulation;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;

/** All that can be exported from the Curve fit workspace. */
public enum FitExport {
    FIT("Fit and residuals"),
    GROWTH("Growth"),
    VALUES("Values"),
    COLUMNS("Columns");

    private static final int MOST_STEPS = 1000;

    private final String label;

    FitExport(String label) {
        this.label = label;
    }

    public String label() {
        return label;
    }

    /** As the command line spells it. */
    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }

    public static FitExport of(FitView.Panel panel) {
        return switch (panel) {
            case FIT -> FIT;
            case GROWTH -> GROWTH;
            case TABLE -> VALUES;
            case COLUMNS -> COLUMNS;
        };
    }

    public String titleFor(FitData data) {
        return this == COLUMNS
                ? "Pairs of columns, best explained first"
                : data.yName() + " by " + data.xName()
                        + data.by()
                                .map(column -> " and " + data.table().headings().get(column))
                                .orElse("");
    }

    /** Works out what the results lack, which may take long. */
    public Exhibit from(CurveResults results) {
        FitData data = results.fitting().data();
        return switch (this) {
            case FIT -> slide(new BoardFigure.Curves(Study.EMPTY, results, Theme.LIGHT));
            case GROWTH -> growth(opened(results, FitView.Panel.GROWTH));
            case VALUES -> values(opened(results, FitView.Panel.TABLE));
            case COLUMNS -> columns(Fitted.columnPairs(data), data.table().headings());
        };
    }

    private static CurveResults opened(CurveResults results, FitView.Panel panel) {
        if (results.lines().isEmpty()) {
            throw new Mistake("This needs a curve, and there is none.");
        }
        return CurveResults.of(
                results.fitting().withLook(results.fitting().look().withPanel(panel)), results.fitted());
    }

    static Exhibit slide(BoardFigure.Curves board) {
        CurveResults results = board.results();
        DataTable.Pairs points = results.fitted().pairs();
        if (points.xs().isEmpty() && results.lines().isEmpty()) {
            throw new Mistake("There is nothing to export: paste a table, or add a formula.");
        }
        Set<Integer> leftOut = results.leftOut();
        FitData data = results.fitting().data();
        List<Column<Integer>> columns = new ArrayList<>(List.of(
                Column.onlySaved(data.xName(), points.xs()::get),
                Column.onlySaved(data.yName(), points.ys()::get),
                Column.onlySaved("Left out", i -> leftOut.contains(i) ? "yes" : "no")));
        results.fitted()
                .groups()
                .ifPresent(groups -> columns.add(1, Column.onlySaved(groups.heading(), groups::nameAt)));
        results.lines().forEach(line -> {
            String name = line.curve().name();
            Function<Integer, Double> fitted = i -> results.valueAt(line, i);
            columns.add(Column.onlySaved(name, fitted));
            columns.add(Column.onlySaved(name + " residual", i -> points.ys().get(i) - fitted.apply(i)));
            columns.add(
                    Column.onlySaved(name + " formula", i -> i == 0 ? line.law().formula() : ""));
        });
        // With no table, the picture is of the curves alone.
        Csv numbers = points.xs().isEmpty()
                ? VALUES.from(results).numbers()
                : ViewTable.csv(IntStream.range(0, points.xs().size()).boxed().toList(), columns);
        return new Exhibit((title, theme) -> CurvePoster.slide(board.in(theme), title), numbers).usually(Size.SLIDE);
    }

    private static Exhibit growth(CurveResults results) {
        Bounds span = CurveFigure.of(results, Theme.LIGHT).span();
        double stride = Growth.stride(span);
        double apart = Math.max(stride, Numerals.tidyStep(span.width() / MOST_STEPS));
        List<BigDecimal> starts = Stream.iterate(BigDecimal.valueOf(span.low()), BigDecimal.valueOf(apart)::add)
                .limit(Math.max(0, (long) Math.floor((span.width() - stride) / apart + 1e-9) + 1))
                .toList();
        Function<BigDecimal, Double> end =
                from -> from.add(BigDecimal.valueOf(stride)).doubleValue();
        String xName = results.fitting().data().xName();
        List<Column<BigDecimal>> columns = new ArrayList<>(List.of(
                Column.onlySaved("From " + xName, BigDecimal::doubleValue), Column.onlySaved("To " + xName, end)));
        results.lines().forEach(line -> {
            String name = line.curve().name();
            columns.add(
                    Column.onlySaved(name + " step, unrounded", end.andThen(x -> Growth.step(line.law(), x, stride))));
            columns.add(Column.onlySaved(
                    name + " change as a share", end.andThen(x -> Growth.change(line.law(), x, stride))));
        });
        return new Exhibit(
                (title, theme) -> {
                    CurveFigure figure = CurveFigure.of(results, theme);
                    return new CurvePoster(figure, title, new GrowthChart(figure).withKeys(), results.growth());
                },
                ViewTable.csv(starts, columns),
                OddsView.ONE_CHART);
    }

    private static Exhibit values(CurveResults results) {
        Tabulation table =
                results.table().orElseThrow(() -> new Mistake(results.cautions().getLast()));
        ViewTable listed = ViewTable.of(table);
        return new Exhibit(
                (title, theme) -> new CurvePoster(
                        CurveFigure.of(results, theme), title, listed.picture(theme), results.cautions()),
                Csv.of(table),
                listed.height());
    }

    public static Exhibit columns(List<Dependence.Pair> pairs, List<String> headings) {
        if (pairs.isEmpty()) {
            throw new Mistake("This needs a table with two columns of numbers.");
        }
        return new Exhibit(
                (title, theme) -> new ColumnPairsChart(pairs, headings, theme).titled(title),
                new Csv(
                        List.of("x", "y", "Explained", "Noise", "Formula", "RMSE", "Verdict"),
                        () -> pairs.stream().map(pair -> {
                            Optional<Fit> fit = pair.best().filter(_ -> !pair.noise());
                            return List.of(
                                    headings.get(pair.columns().x()),
                                    headings.get(pair.columns().y()),
                                    pair.explained(),
                                    pair.noise() ? "yes" : "no",
                                    fit.map(best -> best.law().formula()).orElse(""),
                                    fit.map(Fit::rmse).orElse(Double.NaN),
                                    pair.inWords());
                        })),
                Exhibit.heightAround(ColumnPairsChart.heightFor(pairs.size(), Exhibit.WIDTH - 40)));
    }
}
