package org.luckbench.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** A table with a column for each group, such as levels down and rarities across. */
public final class Matrix {
    private static final Pattern NUMBERED = Pattern.compile("([\\p{L} ]*)\\+?(-?\\d{1,9}(?:\\.\\d{1,9})?)( \\(.*\\))?");

    private Matrix() {}

    /**
     * Its long form: x, the group and the value, with a row for each filled cell of the other columns of numbers.
     * Headings such as Tier 1 and Tier 2 give a column of numbers called Tier.
     */
    public static DataTable stacked(DataTable table, int x) {
        Limit.GROUPED_ROWS.check(table.rows().size());
        int[] columns = IntStream.range(0, table.headings().size())
                .filter(column -> column != x && table.isNumeric(column))
                .toArray();
        if (columns.length < 2) {
            throw new Mistake("A matrix needs at least two columns of numbers besides "
                    + table.headings().get(x) + ".");
        }
        Limit.GROUPS.check(columns.length);
        Limit.GROUPED_ROWS.check((double) columns.length * table.rows().size());
        List<TimeSpan> units = IntStream.of(columns)
                .mapToObj(table.headings()::get)
                .flatMap(heading -> TimeSpan.ofHeading(heading).stream())
                .toList();
        // Each column of times has chosen a unit for itself.
        Optional<TimeSpan> shared = units.stream()
                .min(Comparator.comparing(TimeSpan::seconds))
                .filter(shortest ->
                        units.size() == columns.length && !units.stream().allMatch(shortest::equals));
        List<String> headings = IntStream.of(columns)
                .mapToObj(table.headings()::get)
                .map(heading -> shared.isPresent() ? heading.replaceFirst(" \\([^()]*\\)$", "") : heading)
                .toList();
        List<Matcher> numbered = headings.stream()
                .map(NUMBERED::matcher)
                .filter(Matcher::matches)
                .toList();
        boolean numbers = numbered.size() == columns.length
                && numbered.stream().map(one -> one.group(1)).distinct().count() == 1
                && numbered.stream()
                                .map(one -> Double.valueOf(one.group(2)))
                                .distinct()
                                .count()
                        == columns.length;
        String word = numbers ? numbered.getFirst().group(1).strip() : "";
        List<List<String>> rows = new ArrayList<>();
        List<Integer> lines = new ArrayList<>();
        for (int i = 0; i < columns.length; i++) {
            String group = numbers ? numbered.get(i).group(2) : headings.get(i);
            for (int row = 0; row < table.rows().size(); row++) {
                List<String> cells = table.rows().get(row);
                if (!cells.get(columns[i]).isEmpty()) {
                    String cell = cells.get(columns[i]);
                    rows.add(List.of(
                            cells.get(x),
                            group,
                            shared.isPresent() ? converted(cell, units.get(i), shared.get()) : cell));
                    lines.add(table.lines().get(row));
                }
            }
        }
        return new DataTable(
                List.of(
                        table.headings().get(x),
                        word.isEmpty() ? "Group" : word,
                        "Value" + shared.map(unit -> " (" + unit.symbol() + ")").orElse("")),
                rows,
                lines,
                Stream.concat(table.skipped().stream(), dropped(table, x)).toList());
    }

    /** A column of figures that are no numbers, such as 50-60, was likely meant as a group. */
    private static Stream<DataTable.Skipped> dropped(DataTable table, int x) {
        return IntStream.range(0, table.headings().size())
                .filter(column -> column != x && !table.isNumeric(column))
                .boxed()
                .flatMap(column -> IntStream.range(0, table.rows().size())
                        .filter(row -> table.rows().get(row).get(column).matches("\\d.*"))
                        .limit(1)
                        .mapToObj(row -> new DataTable.Skipped(
                                table.lines().get(row),
                                table.rows().get(row).get(column),
                                "column " + table.headings().get(column) + " holds text, and none of it is used")));
    }

    private static String converted(String cell, TimeSpan from, TimeSpan to) {
        return DataTable.isNumber(cell)
                ? Quantity.plain(
                        new BigDecimal(cell).multiply(from.seconds()).divide(to.seconds(), MathContext.DECIMAL64))
                : cell;
    }
}
