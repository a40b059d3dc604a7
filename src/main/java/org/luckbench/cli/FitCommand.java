package org.luckbench.cli;

import java.math.BigDecimal;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.compute.CurveResults;
import org.luckbench.compute.Fitted;
import org.luckbench.document.FitData;
import org.luckbench.document.FitView;
import org.luckbench.document.Fitting;
import org.luckbench.export.FitExport;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Family;
import org.luckbench.fit.FitRequest;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;
import org.luckbench.table.Direction;
import org.luckbench.table.Found;
import org.luckbench.table.Reading;
import org.luckbench.table.Tables;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "fit", description = "Finds the formula behind a table, or which of its columns depend on which.")
final class FitCommand implements Callable<Integer> {
    @Mixin
    private Answering answering = new Answering();

    @Parameters(paramLabel = "FILE", description = "A CSV, TSV, JSON, xlsx, xls or ods file, or a list of numbers.")
    private String file = "";

    @Option(names = "--x", paramLabel = "COLUMN", description = "The column to go by: its heading, number or letter.")
    private @Nullable String xColumn;

    @Option(names = "--y", paramLabel = "COLUMN", description = "The column to explain.")
    private @Nullable String yColumn;

    @Option(
            names = "--by",
            paramLabel = "COLUMN",
            description = "A third column, z, such as rarity or tier: one law for all its groups.")
    private @Nullable String byColumn;

    @Option(names = "--matrix", description = "Each column of numbers but x's is a group.")
    private boolean matrix;

    @Option(
            names = "--z",
            paramLabel = "Z",
            description = "Also predict for this new value of --by, with a sum or a product. Repeat it for more.")
    private List<BigDecimal> newZs = new ArrayList<>();

    @Option(
            names = "--family",
            paramLabel = "FAMILY",
            description =
                    "Try only constant, linear, power, polynomial, exponential, logarithmic, sinusoid, diminishing,"
                            + " logistic, stretches, steps or total.")
    private @Nullable Family family;

    @Option(
            names = "--model",
            paramLabel = "EXPR",
            description = "Your own formula in x, such as 'a*x/(b + x)'. Its other names are the coefficients.")
    private @Nullable String model;

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A starting value for a coefficient of --model.")
    private Map<String, BigDecimal> starts = new LinkedHashMap<>();

    @Option(names = "--predict", paramLabel = "X", description = "Give each law's value here. Repeat it for more.")
    private List<BigDecimal> asked = new ArrayList<>();

    @Option(names = "--relative", description = "Count each miss as a share of y.")
    private boolean relative;

    @Option(names = "--keep-all", description = "Do not look for hand-tuned rows to leave out.")
    private boolean keepAll;

    @Option(
            names = "--leave-out",
            paramLabel = "X",
            description = "Leave out the rows with this x. Repeat it for more.")
    private List<BigDecimal> unwanted = new ArrayList<>();

    @Mixin
    private TableOptions reading = new TableOptions();

    @Option(
            names = "--transpose",
            negatable = true,
            description = "Read each column as a row, or never do (default: told from the table).")
    private @Nullable Boolean transpose;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "Also export: a .png or .svg for the picture, or a .csv for its numbers.")
    private @Nullable Path output;

    @Option(
            names = "--what",
            paramLabel = "WHICH",
            description = "What -o exports: ${COMPLETION-CANDIDATES} (default: whichever is printed).")
    private @Nullable FitExport what;

    @Mixin
    private PictureOptions picture = new PictureOptions();

    @Override
    public Integer call() {
        answering.require(output != null || what == null, "--what needs a file to go to. Give one with -o.");
        answering.check(() -> Optional.ofNullable(output).ifPresent(this::checkOutput));
        answering.require(
                model == null || family == null || family == Family.CUSTOM, "Give --family or --model, not both.");
        answering.require(model != null || family != Family.CUSTOM, "--family custom needs a --model.");
        answering.require(model != null || starts.isEmpty(), "--set gives starting values for a --model.");
        answering.require(
                asked.stream().allMatch(x -> Double.isFinite(x.doubleValue())), "That --predict is too large.");
        answering.require(
                !matrix || (byColumn == null && yColumn == null),
                "With --matrix the columns are the groups, so give no --by or --y.");
        answering.require(newZs.isEmpty() || matrix || byColumn != null, "--z needs --by or --matrix.");
        answering.require(newZs.stream().allMatch(z -> Double.isFinite(z.doubleValue())), "That --z is too large.");
        List<String> coefficients;
        try {
            coefficients = model == null ? List.of() : Expression.read(model).coefficients();
        } catch (Mistake mistake) {
            answering.refuse(file, new Mistake("In --model: " + mistake.getMessage()));
            return 1;
        }
        for (String name : starts.keySet()) {
            answering.require(coefficients.contains(name), "The --model has no coefficient called " + name + ".");
        }
        return answering.answerAll(List.of(file), _ -> {
            byte[] bytes = Tables.bytes(Path.of(file));
            reading.warningFor(bytes).ifPresent(answering::complain);
            Found found = Tables.find(
                            bytes,
                            reading.sheet(),
                            reading.decimals(),
                            transpose == null ? Direction.UNSURE : transpose ? Direction.ACROSS : Direction.DOWN)
                    .counted();
            DataTable table = table(found.reading());
            try {
                return noting(found.notes(), answer(table));
            } catch (Mistake mistake) {
                throw withTheSkipped(mistake, "Lines", table.skipped());
            }
        });
    }

    /** A lack of rows or of a column is a puzzle unless the message says where the others went. */
    private static Mistake withTheSkipped(Mistake mistake, String what, List<DataTable.Skipped> skipped) {
        if (skipped.isEmpty()) {
            return mistake;
        }
        DataTable.Skipped example = skipped.get((skipped.size() - 1) / 2);
        return new Mistake(mistake.getMessage() + " " + what + " skipped: " + skipped.size() + ", such as line "
                + example.line() + ", where " + example.reason() + ".");
    }

    private static Reply noting(List<String> notes, Reply reply) {
        return new Reply(
                out -> {
                    notes.forEach(note -> out.print(note + "\n"));
                    reply.text().accept(out);
                },
                () -> reply.json().get().with("notes", notes));
    }

    private void checkOutput(Path path) {
        picture.check(path);
        try {
            PictureOptions.refuseToReplace(Path.of(file), path);
        } catch (InvalidPathException unreadable) {
            // Reading the table says what is wrong with it.
        }
    }

    private Reply answer(DataTable table) {
        Optional<Integer> by = Optional.ofNullable(byColumn).map(table::column);
        List<Integer> numeric = new FitData(table, 0, 0, Map.of())
                .numericColumns().stream()
                        .filter(column -> !by.equals(Optional.of(column)))
                        .toList();
        List<Integer> xs = xColumn == null ? numeric : List.of(table.column(xColumn));
        List<Integer> ys = yColumn == null ? numeric : List.of(table.column(yColumn));
        boolean bothNamed = xColumn != null && yColumn != null;
        for (int column : Stream.concat(xs.stream(), ys.stream()).toList()) {
            if (table.rows().stream().noneMatch(row -> DataTable.isNumber(row.get(column)))) {
                throw new Mistake("The column " + table.headings().get(column) + " has no numbers"
                        + table.rows().stream()
                                .map(row -> row.get(column))
                                .filter(cell -> !cell.isEmpty())
                                .findFirst()
                                .map(cell -> ", only text such as " + cell)
                                .orElse("")
                        + ".");
            }
        }
        if (!bothNamed && numeric.size() < 2) {
            throw new FitData(table, 0, 0, Map.of()).lackOfNumbers();
        }
        if (matrix) {
            return laws(leavingOut(new FitData(table, xs.getFirst(), 0, Map.of()).stacked()));
        }
        IntFunction<List<Integer>> others = x -> ys.stream().filter(y -> y != x).toList();
        if (bothNamed || numeric.size() == 2) {
            int x = xs.stream()
                    .filter(column -> !others.apply(column).isEmpty())
                    .findFirst()
                    .orElseThrow(() -> new Mistake("--x and --y name the same column."));
            return laws(leavingOut(new FitData(table, x, others.apply(x).getFirst(), Map.of()).groupedBy(by)));
        }
        if (by.isPresent()
                || family != null
                || model != null
                || relative
                || keepAll
                || !asked.isEmpty()
                || !unwanted.isEmpty()
                || (what != null && what != FitExport.COLUMNS)) {
            throw new Mistake("Choose the columns to fit with --x and --y, from: "
                    + numeric.stream().map(table.headings()::get).collect(Collectors.joining(", ")) + ".");
        }
        List<Dependence.Pair> pairs = Fitted.columnPairs(table, xs, others);
        if (output != null) {
            picture.save(FitExport.columns(pairs, table.headings()), FitExport.COLUMNS.titleFor(FitData.EMPTY), output);
        }
        return FitReport.ofPairs(table, pairs);
    }

    private static DataTable table(Reading read) {
        return switch (read) {
            case Reading.Read(DataTable table) -> table;
            case Reading.WhichDecimals(String example, int line) ->
                throw new Mistake("The number " + example + " on line " + line
                        + " could have thousands or decimals. Say which is the decimal mark with --decimal"
                        + " point or --decimal comma.");
            case Reading.WhichSheet(List<String> names) -> throw TableOptions.whichSheet(names);
        };
    }

    private FitData leavingOut(FitData data) {
        DataTable.Pairs pairs = data.pairs();
        Map<Integer, Boolean> clicked = new HashMap<>();
        for (BigDecimal value : unwanted) {
            int[] points = IntStream.range(0, pairs.xs().size())
                    .filter(point -> pairs.xs().get(point) == value.doubleValue())
                    .toArray();
            if (points.length == 0) {
                throw new Mistake("There is no row to leave out where " + data.xName() + " is "
                        + Numerals.plain(value.doubleValue()) + ".");
            }
            IntStream.of(points).forEach(point -> clicked.put(pairs.rows().get(point), false));
        }
        return new FitData(data.table(), data.x(), data.y(), clicked, data.by());
    }

    private Reply laws(FitData data) {
        Fitted fitted = fit(data);
        List<Double> predictAt = asked.stream().map(BigDecimal::doubleValue).toList();
        Bounds exported = output == null ? Bounds.NONE : export(data, fitted, predictAt, output);
        if (data.by().isPresent()) {
            GroupReport groups = new GroupReport(
                    data,
                    fitted,
                    predictAt,
                    newZs.stream().map(BigDecimal::doubleValue).toList());
            return new Reply(groups::print, groups::json);
        }
        FitReport report = new FitReport(data, fitted, predictAt, exported);
        return new Reply(report::print, report::json);
    }

    /** As the window would show the best fit, out to the predictions. Returns the range that is shown. */
    private Bounds export(FitData data, Fitted fitted, List<Double> predictAt, Path path) {
        Optional<Double> below = predictAt.stream()
                .min(Double::compare)
                .filter(x -> x < fitted.range().low());
        FitView look = FitView.USUAL
                .with(FitView.Entry.AT, predictAt.stream().max(Double::compare).map(BigDecimal::valueOf))
                .with(FitView.Entry.FROM, below.map(BigDecimal::valueOf));
        // A law that was asked for by name is shown even where the table looks like noise.
        Fitting.Wish wish = Fitting.EMPTY
                .wish()
                .withFamily(model == null ? Optional.ofNullable(family) : Optional.of(Family.CUSTOM))
                .withJoining(fitted.joining(fitted.fits().getFirst()));
        CurveResults curves = CurveResults.of(new Fitting(data, wish, Optional.empty(), List.of(), look), fitted);
        FitExport chosen = Objects.requireNonNullElse(what, FitExport.FIT);
        picture.save(chosen.from(curves), chosen.titleFor(data), path);
        return curves.shown();
    }

    private Fitted fit(FitData data) {
        Map<String, Double> values = new HashMap<>();
        starts.forEach((name, value) -> values.put(name, value.doubleValue()));
        Optional<Expression> own = Optional.ofNullable(model).map(data.columnNames()::read);
        FitRequest request =
                new FitRequest(Optional.ofNullable(family), own, values, relative, !keepAll, Set.of(), Set.of());
        try {
            return Fitted.of(data, request, _ -> {});
        } catch (Mistake mistake) {
            throw withTheSkipped(mistake, "Rows", data.pairs().skipped());
        }
    }
}
