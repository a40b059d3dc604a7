package org.luckbench.cli;

import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.fit.Cautions;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Fit;
import org.luckbench.fit.Tidy;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;

/**
 * What {@code fit} says of a pair of columns, as text and as JSON.
 *
 * @param asked the values of x to predict for
 * @param exported the range of x that was drawn or tabulated in a file
 */
record FitReport(FitData data, Fitted fitted, List<Double> asked, Bounds exported) {
    private static final int DIGITS = 6;

    /** A longer one would wrap every row of the ranking. The best is given in full below it. */
    private static final int WIDEST_FORMULA = 72;

    /** What it says instead where the pair is not named. */
    static Reply ofPairs(DataTable table, List<Dependence.Pair> pairs) {
        List<List<String>> cells = new ArrayList<>(List.of(List.of("x", "y", "")));
        List<Json> json = new ArrayList<>();
        for (Dependence.Pair pair : pairs) {
            String x = table.headings().get(pair.columns().x());
            String y = table.headings().get(pair.columns().y());
            cells.add(List.of(x, y, pair.inWords()));
            json.add(Json.of("x", x)
                    .with("y", y)
                    .with("rows", pair.columns().points().size())
                    .with("dependent", pair.best().isPresent() && !pair.noise())
                    .with("explained", pair.explained())
                    .with(pair.best().map(FitReport::law).orElseGet(Json::new)));
        }
        Stream<DataTable.Skipped> blanks = IntStream.range(0, table.headings().size())
                .filter(table::isNumeric)
                .boxed()
                .flatMap(column -> table.pairs(column, column).skipped().stream());
        return Reply.of(
                aligned(cells) + skippedText("Skipped", table.skipped().stream())
                        + skippedText("Rows without a number", blanks) + "\nFit a pair with --x and --y.\n",
                Json.of("pairs", json).with("skipped", skippedJson(table.skipped())));
    }

    void print(PrintWriter out) {
        out.print(data.yName() + " against " + data.xName() + " (x), " + Numerals.grouped(xs().size()) + " rows\n");
        out.print(remarks().verdict());
        out.print("\n" + lawsTable());
        if (fitted.fits().stream().anyMatch(fit -> !asked.stream().allMatch(x -> supports(fit, x)))) {
            out.print("? marks a value that the table does not support.\n");
        }
        out.print("\nIn full: " + best().law().formula() + "\n");
        best().tidy().ifPresent(tidy -> out.print("Tidy:    " + tidy.inWords() + "\n"));
        out.print(remarks().text(remarks().warnings()));
    }

    Json json() {
        return remarks()
                .json(
                        new Json(),
                        fitted.fits().stream().map(this::json),
                        remarks().warnings());
    }

    private Json json(Fit fit) {
        Json coefficients = new Json();
        fit.law().coefficients().forEach(coefficients::with);
        return law(fit).with("coefficients", coefficients)
                .with("rmse", fit.rmse())
                .with("outliers", fit.leftOut().stream().map(xs()::get))
                .with("off", fit.leftOut().stream().map(point -> fitted.off(fit.law(), point)))
                .with(
                        "predictions",
                        asked.stream().map(x -> List.of(x, fit.law().at(x))))
                .with("unsupported", asked.stream().filter(x -> !supports(fit, x)))
                .with("rival", fit.rival())
                .with("tidy", fit.tidy().map(FitReport::json));
    }

    private static Json json(Tidy tidy) {
        return Json.of("formula", tidy.law().formula())
                .with("matched", tidy.matched())
                .with("of", tidy.of());
    }

    private static Json law(Fit fit) {
        return Json.of("family", fit.family().key()).with("formula", fit.law().formula());
    }

    private boolean supports(Fit fit, double x) {
        return fit.supports(x) && !Cautions.isDisputed(fit.law(), fitted.rivalsOf(fit), fitted.range(), x);
    }

    private Fit best() {
        return fitted.fits().getFirst();
    }

    private List<Double> xs() {
        return fitted.pairs().xs();
    }

    private FitRemarks remarks() {
        return new FitRemarks(data, fitted, asked, exported);
    }

    private String lawsTable() {
        List<String> headings = new ArrayList<>(List.of("Family", "Formula", "Typical miss", "Left out"));
        asked.forEach(x -> headings.add("At " + Numerals.plain(x)));
        List<List<String>> cells = new ArrayList<>(List.of(headings));
        for (Fit fit : fitted.fits()) {
            List<String> row = new ArrayList<>(List.of(
                    fit.family().key() + (fit.rival() ? " (as good)" : ""),
                    StringUtils.abbreviate(fit.law().formulaOver(remarks().reach()), "…", WIDEST_FORMULA),
                    Numerals.significant(fit.rmse(), 3),
                    Numerals.grouped(fit.leftOut().size())));
            asked.forEach(x -> row.add(Numerals.significant(fit.law().at(x), DIGITS) + (supports(fit, x) ? "" : "?")));
            cells.add(row);
        }
        return aligned(cells);
    }

    static Stream<Json> skippedJson(List<DataTable.Skipped> rows) {
        return rows.stream()
                .map(row -> Json.of("line", row.line()).with("text", row.text()).with("reason", row.reason()));
    }

    static String skippedText(String title, Stream<DataTable.Skipped> rows) {
        return section(title, rows.map(row -> "line " + row.line() + ", as " + row.reason() + ": " + row.text()));
    }

    static String section(String title, Stream<String> lines) {
        String body = lines.map(line -> "  " + line + "\n").collect(Collectors.joining());
        return body.isEmpty() ? "" : "\n" + title + "\n" + body;
    }

    static String aligned(List<List<String>> cells) {
        return Columns.aligned(cells, _ -> true).stream()
                .map(row -> row.stripTrailing() + "\n")
                .collect(Collectors.joining());
    }
}
