package org.luckbench.cli;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Lines cells up in columns. */
final class Columns {
    private Columns() {}

    /** Every line is as long as the others. */
    static List<String> aligned(List<List<String>> rows, IntPredicate standsLeft) {
        int[] widths = IntStream.range(0, rows.getFirst().size())
                .map(column -> rows.stream()
                        .mapToInt(row -> row.get(column).length())
                        .max()
                        .orElse(0))
                .toArray();
        return rows.stream()
                .map(row -> IntStream.range(0, widths.length)
                        .mapToObj(column -> {
                            String padding =
                                    " ".repeat(widths[column] - row.get(column).length());
                            return standsLeft.test(column) ? row.get(column) + padding : padding + row.get(column);
                        })
                        .collect(Collectors.joining("  ")))
                .toList();
    }
}
