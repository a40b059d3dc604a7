package org.luckbench.compute;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Numbers;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** The chances of every outcome of every series. Rows are worked out as they are read, so any number of them is quick. */
public final class OddsTable {
    public record Column(String name, Distribution distribution, String method) {
        /** Of a result that is solved. */
        static Column of(Result result) {
            Answer answer = result.solved().orElseThrow().answer();
            return new Column(result.series().label(), answer.distribution(), answer.methodInWords());
        }

        /** With its method, unless that is exact. */
        public String label() {
            return distribution.method() == Method.EXACT ? name : name + " (" + method + ")";
        }
    }

    /** {@code ways} is 0 where they cannot be counted. Text has no order, so its {@code atLeast} and {@code atMost} are NaN. */
    public record Odds(double exactly, double atLeast, double atMost, long ways, long outOf) {
        /** Of a row that runs from {@code low} up to {@code high}. */
        public static Odds between(Distribution distribution, double low, double high) {
            return new Odds(
                    distribution.inBin(low, high),
                    distribution.atLeast(low),
                    distribution.inBin(Double.NEGATIVE_INFINITY, high),
                    0,
                    0);
        }
    }

    private static final int CURVE_ROWS = 100;

    private final List<Column> columns;
    private final double[] outcomes;
    private final Optional<Bins> bins;
    private final Optional<Categories> labels;
    private final List<double[]> labelled;

    /** Rows are single outcomes, or ranges if any column has a curve. Texts come after them. */
    public OddsTable(List<Column> columns) {
        this.columns = List.copyOf(columns);
        List<Distribution> every = columns.stream().map(Column::distribution).toList();
        labels = every.stream().anyMatch(Distribution::hasText) ? Optional.of(Categories.of(every)) : Optional.empty();
        labelled =
                labels.map(rows -> every.stream().map(rows::chances).toList()).orElse(List.of());
        List<Distribution> all = labels.isPresent() ? List.of() : every;
        bins = all.stream().anyMatch(Bins::showsACurve) ? Optional.of(Bins.fitting(all, CURVE_ROWS)) : Optional.empty();
        outcomes = bins.isPresent() || all.isEmpty() ? new double[0] : outcomesOf(all);
    }

    /** Ascending, and each once. Halves are merged, so that outcomes which series share are never all held at once. */
    private static double[] outcomesOf(List<Distribution> all) {
        double[] sorted;
        if (all.size() == 1) {
            sorted = new double[all.getFirst().size()];
            Arrays.setAll(sorted, i -> all.getFirst().value(i).toDouble());
        } else {
            double[] first = outcomesOf(all.subList(0, all.size() / 2));
            double[] second = outcomesOf(all.subList(all.size() / 2, all.size()));
            sorted = Arrays.copyOf(first, first.length + second.length);
            System.arraycopy(second, 0, sorted, first.length, second.length);
            Arrays.sort(sorted);
        }
        int count = 0;
        for (double outcome : sorted) {
            if (count == 0 || outcome != sorted[count - 1]) {
                sorted[count++] = outcome;
            }
        }
        return count == sorted.length ? sorted : Arrays.copyOf(sorted, count);
    }

    /** This very table if nothing in it changed, so that a view of it keeps its place. */
    OddsTable updatedTo(List<Result> results) {
        List<Column> newer =
                results.stream().filter(Result::isCurrent).map(Column::of).toList();
        return newer.equals(columns) ? this : new OddsTable(newer);
    }

    public List<Column> columns() {
        return columns;
    }

    public int rows() {
        return labels.map(Categories::count).or(() -> bins.map(Bins::count)).orElse(outcomes.length);
    }

    public boolean isText(int row) {
        return labels.filter(rows -> rows.isText(row)).isPresent();
    }

    public String label(int row) {
        if (labels.isPresent()) {
            return labels.get().label(row);
        }
        if (bins.isEmpty()) {
            return Numerals.plain(outcomes[row]);
        }
        boolean open = columns.stream()
                .anyMatch(column -> column.distribution().bounds().low() < low(row, false) && row == 0);
        if (open) {
            return "under " + bins.get().written(high(row));
        }
        boolean openAbove = row == rows() - 1
                && columns.stream()
                        .anyMatch(column -> column.distribution().bounds().high()
                                > bins.get().end());
        return bins.get().written(low(row, false))
                + (openAbove
                        ? " or more"
                        : " to " + bins.get().written(bins.get().edge(row + 1)));
    }

    public Odds odds(int row, int column) {
        Distribution distribution = columns.get(column).distribution();
        if (labels.isPresent()) {
            return labelledOdds(labels.get(), row, labelled.get(column)[row], distribution);
        }
        if (bins.isPresent()) {
            return Odds.between(distribution, low(row, true), high(row));
        }
        double chance = distribution.exactly(outcomes[row]);
        long outOf = distribution.ways();
        return new Odds(
                chance,
                distribution.atLeast(outcomes[row]),
                distribution.atMost(outcomes[row]),
                Math.round(chance * (double) outOf),
                outOf);
    }

    /** Of a row among labels, whose own {@code chance} is known. */
    public static Odds labelledOdds(Categories rows, int row, double chance, Distribution distribution) {
        long outOf = distribution.ways();
        long ways = Math.round(chance * (double) outOf);
        if (rows.isText(row)) {
            return new Odds(chance, Double.NaN, Double.NaN, ways, outOf);
        }
        double low = rows.numbers().get(row).low();
        return new Odds(
                chance,
                Numbers.atLeast(distribution, low),
                Math.min(1, distribution.inBin(Double.NEGATIVE_INFINITY, low) + chance),
                ways,
                outOf);
    }

    /** The first and last ranges take in the tails, so that the rows add up to everything. */
    private double low(int row, boolean withTail) {
        return row == 0 && withTail
                ? Double.NEGATIVE_INFINITY
                : bins.orElseThrow().edge(row);
    }

    private double high(int row) {
        return row == rows() - 1 ? Double.POSITIVE_INFINITY : bins.orElseThrow().edge(row + 1);
    }

    /** A sentence about the tails that are cut, or nothing. */
    public String cuts() {
        return cuts(columns);
    }

    static String cuts(List<Column> columns) {
        return Naming.cutTails(names(columns, column -> column.distribution().cut() > 0));
    }

    static Stream<String> names(List<Column> columns, Predicate<Column> which) {
        return columns.stream().filter(which).map(Column::name);
    }
}
