package org.luckbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** A first column that names each group on its first row alone, as merged cells do once they are saved as CSV or copied. */
record GroupNames(List<Line> rows) {
    private static final int FEWEST_ROWS = 3;

    /** Whether a later column starts afresh at each name, and nowhere else. A column of remarks does not go with one. */
    boolean areWrittenOnce() {
        int[] named = IntStream.range(0, rows.size())
                .filter(row -> !rows.get(row).cell(0).isBlank())
                .toArray();
        Line first = rows.getFirst();
        return named.length > 1
                && named[0] == 0
                && FEWEST_ROWS * named.length <= rows.size()
                && IntStream.range(1, first.width())
                        .filter(x -> first.cell(x).isNumber())
                        .anyMatch(x -> rows.stream()
                                .allMatch(row -> row.cell(0).isBlank()
                                        != row.cell(x)
                                                .text()
                                                .equals(first.cell(x).text())));
    }

    List<Line> onEveryRow() {
        List<Line> filled = new ArrayList<>();
        rows.forEach(row ->
                filled.add(filled.isEmpty() ? row : row.with(0, filled.getLast().cell(0))));
        return filled;
    }
}
