package org.luckbench.document;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.fit.ColumnNames;
import org.luckbench.fit.Groups;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;
import org.luckbench.table.Matrix;
import org.luckbench.table.Tables;

/**
 * A table, and which two of its columns are fitted.
 *
 * @param clicked rows that the user has put in (true) or left out (false), whatever the fit would do with them
 * @param by a third column, whose values part the rows into groups
 */
public record FitData(DataTable table, int x, int y, Map<Integer, Boolean> clicked, Optional<Integer> by) {
    public static final FitData EMPTY = new FitData(DataTable.of(List.of("x", "y"), List.of()), 0, 1, Map.of());

    public FitData {
        clicked = Map.copyOf(clicked);
    }

    public FitData(DataTable table, int x, int y, Map<Integer, Boolean> clicked) {
        this(table, x, y, clicked, Optional.empty());
    }

    static FitData of(DataTable table) {
        FitData data = new FitData(table, 0, 0, Map.of());
        List<Integer> numeric = data.numericColumns();
        if (numeric.size() < 2) {
            throw data.lackOfNumbers();
        }
        return data.about(numeric.get(0), numeric.get(1));
    }

    /** For a table with fewer than two columns of numbers. It names a cell that may have been meant as one. */
    public Mistake lackOfNumbers() {
        List<Integer> numeric = numericColumns();
        String cause = IntStream.range(0, table.headings().size())
                .filter(column -> !numeric.contains(column))
                .boxed()
                .map(column -> table.pairs(column, column))
                .flatMap(read -> read.skipped().stream()
                        .limit(1)
                        .filter(row -> !read.xs().isEmpty() || row.reason().matches(".* is \".*\\d.*")))
                .findFirst()
                .map(row -> " On line " + row.line() + ", " + row.reason() + ".")
                .orElse("");
        return new Mistake("A fit needs two columns of numbers, and this table has "
                + (numeric.isEmpty() ? "none" : "only " + table.headings().get(numeric.getFirst())) + "." + cause);
    }

    public List<Integer> numericColumns() {
        return IntStream.range(0, table.headings().size())
                .filter(table::isNumeric)
                .boxed()
                .toList();
    }

    public String xName() {
        return table.headings().get(x);
    }

    public String yName() {
        return table.headings().get(y);
    }

    public ColumnNames columnNames() {
        return new ColumnNames(table.headings(), x);
    }

    public FitData about(int across, int up) {
        return across == x && up == y
                ? this
                : new FitData(table, across, up, Map.of(), by.filter(column -> column != across && column != up));
    }

    public FitData groupedBy(Optional<Integer> column) {
        if (column.filter(one -> one == x || one == y).isPresent()) {
            throw new Mistake("The groups need a column other than " + xName() + " and " + yName() + ".");
        }
        return new FitData(table, x, y, clicked, column);
    }

    /** The table as a matrix, in which each column of numbers but x's is a group. */
    public FitData stacked() {
        return new FitData(Matrix.stacked(table, x), 0, 2, Map.of(), Optional.of(1));
    }

    /** The rows that have an x, a y and, if there are groups, a group. */
    public DataTable.Pairs pairs() {
        return by.map(column -> table.pairs(x, y, column)).orElseGet(() -> table.pairs(x, y));
    }

    /** Of the {@link #pairs}. Throws a {@link Mistake} if there are too many groups, or too few. */
    public Optional<Groups> groups() {
        return by.map(column -> {
            List<String> cells = pairs().rows().stream()
                    .map(row -> table.rows().get(row).get(column))
                    .toList();
            return Groups.of(table.headings().get(column), cells, cells.stream().allMatch(DataTable::isNumber));
        });
    }

    public FitData withRow(int row, boolean in) {
        Map<Integer, Boolean> changed = new HashMap<>(clicked);
        changed.put(row, in);
        return new FitData(table, x, y, changed, by);
    }

    /** The row after the last starts a new one. */
    public FitData withCell(int row, int column, String typed) {
        List<List<String>> rows = new ArrayList<>(table.rows());
        List<Integer> lines = new ArrayList<>(table.lines());
        while (rows.size() <= row) {
            rows.add(Collections.nCopies(table.headings().size(), ""));
            lines.add(lines.isEmpty() ? 1 : lines.getLast() + 1);
        }
        List<String> cells = new ArrayList<>(rows.get(row));
        cells.set(column, Tables.cell(typed, table.headings().get(column)));
        rows.set(row, List.copyOf(cells));
        return new FitData(new DataTable(table.headings(), rows, lines, table.skipped()), x, y, clicked, by);
    }

    /** The column after the last starts a new one. */
    public FitData withHeading(int column, String typed) {
        List<String> headings = new ArrayList<>(table.headings());
        if (typed.isBlank() || (headings.contains(typed.strip()) && headings.indexOf(typed.strip()) != column)) {
            throw new Mistake("Each column needs a name of its own.");
        }
        boolean added = column == headings.size();
        if (added) {
            headings.add("");
        }
        headings.set(column, typed.strip());
        List<List<String>> rows = added
                ? table.rows().stream()
                        .map(row -> Stream.concat(row.stream(), Stream.of("")).toList())
                        .toList()
                : table.rows();
        return new FitData(new DataTable(headings, rows, table.lines(), table.skipped()), x, y, clicked, by);
    }

    /** A sentence that names a column which tells the rows of each x apart, if the rows are not grouped yet. */
    public Optional<String> groupingHint() {
        if (by.isPresent() || tellRowsApart(x)) {
            return Optional.empty();
        }
        return IntStream.range(0, table.headings().size())
                .filter(column -> column != y && hasFewValues(column) && tellRowsApart(x, column))
                .mapToObj(column -> "Each " + table.headings().get(column)
                        + " may have a law of its own: try grouping the rows by it.")
                .findFirst();
    }

    // The window's thread asks these two, so each stops at the first row that settles it.
    private boolean tellRowsApart(int... columns) {
        Set<List<String>> seen = new HashSet<>();
        return table.rows().stream()
                .allMatch(
                        row -> seen.add(IntStream.of(columns).mapToObj(row::get).toList()));
    }

    private boolean hasFewValues(int column) {
        long most = Math.min(Limit.GROUPS.most(), table.rows().size() / 3);
        return table.rows().stream()
                .map(row -> row.get(column))
                .distinct()
                .skip(most)
                .findAny()
                .isEmpty();
    }
}
