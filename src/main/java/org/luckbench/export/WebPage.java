package org.luckbench.export;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.luckbench.chart.BoardFigure;
import org.luckbench.chart.TableChart;
import org.luckbench.chart.Theme;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Results;
import org.luckbench.document.Binder;
import org.luckbench.document.Series;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Work;
import org.luckbench.table.DataTable;

/** The overview as one HTML file that needs no other and runs nothing: each board's chart, note, formulas and numbers. */
final class WebPage {
    private static final String POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'";
    private static final int CHART_WIDTH = 840;
    private static final int CHART_HEIGHT = 380;
    private static final int MOST_ROWS = 200;
    private static final int MOST_COLUMNS = 41;

    private final Markup html = new Markup();

    private WebPage() {}

    static String of(String title, List<BoardFigure> boards, Theme theme) {
        WebPage page = new WebPage();
        Runnable content = () -> {
            page.html.within("head", () -> page.head(title));
            page.html.within("body", () -> page.body(title, boards, theme));
        };
        page.html.within("html", content, "lang", "en", "class", theme.name().toLowerCase(Locale.ROOT));
        return page.html.finish();
    }

    private void head(String title) {
        html.empty("meta", "charset", "utf-8");
        html.empty("meta", "http-equiv", "Content-Security-Policy", "content", POLICY);
        html.empty("meta", "name", "viewport", "content", "width=device-width, initial-scale=1");
        html.text("title", title);
        try {
            html.text("style", IOUtils.toString(Objects.requireNonNull(WebPage.class.getResource("page.css")), UTF_8));
        } catch (IOException inTheJar) {
            throw new UncheckedIOException(inTheJar);
        }
    }

    private void body(String title, List<BoardFigure> boards, Theme theme) {
        html.text("h1", title);
        if (boards.size() > 1) {
            html.within(
                    "nav",
                    () -> IntStream.range(0, boards.size())
                            .forEach(i ->
                                    html.text("a", Binder.nameOf(boards.get(i).board()), "href", "#board-" + (i + 1))));
        }
        IntStream.range(0, boards.size())
                .forEach(i -> html.within("section", () -> board(boards.get(i).in(theme)), "id", "board-" + (i + 1)));
    }

    private void board(BoardFigure board) {
        Work.stopIfCancelled();
        String headline = board.headline();
        html.paragraph("board", Binder.nameOf(board.board()));
        html.text("h2", headline);
        html.paragraph("muted", board.settings());
        // As an image, so that the ids of one chart cannot meet those of the next.
        String svg = new Picture(board.chart(), board.theme(), CHART_WIDTH, CHART_HEIGHT, 1).svg();
        String source = "data:image/svg+xml;base64," + Base64.getEncoder().encodeToString(svg.getBytes(UTF_8));
        html.empty("img", "alt", headline, "src", source);
        html.paragraph("muted", board.key());
        board.warnings().forEach(warning -> html.paragraph("warning", warning));
        html.paragraph("note", board.board().notes());
        switch (board) {
            case BoardFigure.Odds odds -> odds(odds.figure().frame().results());
            case BoardFigure.Curves curves -> curves(curves.results());
        }
    }

    private void odds(Results results) {
        html.text("h3", "Formulas");
        html.within(
                "dl",
                () -> results.study().series().stream()
                        .filter(Series::wantsAnAnswer)
                        .map(series -> results.resolved(series.id()).orElse(series))
                        .forEach(series -> formula(series.label(), inFull(series), values(series))));
        if (results.current().isEmpty()) {
            return;
        }
        html.text("h3", "Summary of each series' " + OddsView.noun(results));
        table(new SummaryView().workOut(results).table().orElseThrow());
        folded(
                "The chance of every " + OddsView.noun(results),
                (LootView.showsAllOf(results) ? new LootView() : new TableOfOddsView())
                        .workOut(results)
                        .table()
                        .orElseThrow());
    }

    /** With the shared text and the rows that it depends on. */
    private static String inFull(Series series) {
        return Stream.concat(
                        Stream.of(series.formula(), series.context()),
                        series.tables().stream().map(table -> table.text().strip()))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("\n\n"));
    }

    /** By the names that the formula uses. */
    private static String values(Series series) {
        return series.sliders().stream()
                .map(slider -> slider.name() + " = " + slider.show(slider.value()))
                .collect(Collectors.joining(", "));
    }

    private void curves(CurveResults results) {
        if (!results.lines().isEmpty()) {
            html.text("h3", "Formulas");
            html.within(
                    "dl",
                    () -> results.lines()
                            .forEach(line ->
                                    formula(line.curve().name(), line.law().formula(), "")));
        }
        if (!results.fitted().pairs().xs().isEmpty()) {
            folded("The table beside the curves", points(results));
        }
    }

    private static ViewTable points(CurveResults results) {
        DataTable.Pairs points = results.fitted().pairs();
        Set<Integer> leftOut = results.leftOut();
        List<Column<Integer>> columns = new ArrayList<>(List.of(
                Column.figures(
                        results.fitting().data().xName(),
                        i -> Numerals.grouped(Numerals.plain(points.xs().get(i)))),
                Column.figures(
                        results.fitting().data().yName(),
                        i -> Numerals.grouped(Numerals.plain(points.ys().get(i)))
                                + (leftOut.contains(i) ? " (left out)" : ""))));
        results.fitted().groups().ifPresent(groups -> columns.add(1, Column.words(groups.heading(), groups::nameAt)));
        results.lines()
                .forEach(line -> columns.add(Column.figures(line.curve().name(), i -> {
                    double y = results.valueAt(line, i);
                    return Double.isFinite(y)
                            ? Numerals.readable(y)
                            : results.fitted().groups().isPresent() ? "" : "no value";
                })));
        return ViewTable.of(IntStream.range(0, points.xs().size()).boxed().toList(), columns, "");
    }

    private void formula(String name, String formula, String values) {
        html.text("dt", name);
        html.within("dd", () -> {
            html.text("code", formula.strip());
            html.paragraph("muted", values);
        });
    }

    private void folded(String heading, ViewTable table) {
        html.within("details", () -> {
            html.text("summary", heading);
            table(table);
        });
    }

    private void table(ViewTable table) {
        List<TableChart.Column> all = table.columns();
        List<TableChart.Column> columns = all.subList(0, Math.min(all.size(), MOST_COLUMNS));
        Runnable rows = () -> {
            html.within(
                    "tr", () -> columns.forEach(one -> cell("th", one, (one.group() + "\n" + one.heading()).strip())));
            IntStream.range(0, Math.min(table.rows(), MOST_ROWS))
                    .forEach(row -> html.within(
                            "tr",
                            () -> columns.forEach(
                                    one -> cell("td", one, one.cell().apply(row)))));
        };
        html.within("div", () -> html.within("table", rows), "class", "wide");
        html.paragraph("muted", part(MOST_ROWS, table.rows(), "rows") + part(MOST_COLUMNS, all.size(), "columns"));
        html.paragraph("muted", table.notes());
    }

    private static String part(int shown, int all, String noun) {
        return all <= shown ? "" : "These are the first " + shown + " of " + Numerals.grouped(all) + " " + noun + ". ";
    }

    private void cell(String tag, TableChart.Column column, String text) {
        html.text(tag, text, "class", column.words() ? "words" : "figures");
    }
}
