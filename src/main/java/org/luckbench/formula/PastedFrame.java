package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.table.RawRow;

/** Tells pasted rows from the titles above their headings and the totals below them. */
record PastedFrame(List<RawRow> titles, List<RawRow> inside, List<RawRow> totals) {
    private static final Pattern SUM =
            Pattern.compile("(?i)(?<!\\p{L})((sub)?totals?|sum|all|overall|combined)(?!\\p{L})");
    private static final int MOST_TITLES = 4;
    private static final int MOST_TOTALS = 3;

    static PastedFrame of(List<RawRow> all, Predicate<RawRow> isHeadings) {
        int top = IntStream.range(0, Math.min(all.size() - 2, MOST_TITLES + 1))
                .filter(i -> isHeadings.test(all.get(i)))
                .findFirst()
                .stream()
                .filter(i -> i > 0 && areTitles(all.subList(0, i), all.get(i)))
                .findFirst()
                .orElse(0);
        int end = IntStream.range(Math.max(top + 2, all.size() - MOST_TOTALS), all.size())
                .filter(i -> sumsUp(all.get(i), all.subList(top, i))
                        && all.stream().skip(i + 1L).allMatch(PastedFrame::namesAFigure))
                .findFirst()
                .orElse(all.size());
        List<RawRow> inside = new ArrayList<>();
        List<RawRow> totals = new ArrayList<>();
        int sinceATotal = 0;
        for (RawRow row : all.subList(top, end)) {
            if (inside.size() - sinceATotal > 1 && hasTheSumOf(inside.subList(sinceATotal, inside.size()), row)) {
                totals.add(row);
                sinceATotal = inside.size();
            } else {
                inside.add(row);
            }
        }
        totals.addAll(all.subList(end, all.size()));
        return new PastedFrame(all.subList(0, top), inside, totals);
    }

    /** Rows with figures may be the end of an earlier part of the table, unless a blank line sets them off. */
    private static boolean areTitles(List<RawRow> rows, RawRow headings) {
        return rows.getLast().line() + 1 < headings.line() || rows.stream().allMatch(row -> row.filled() == 1);
    }

    /** "Total War" may be a card, so a longer name must also have the sum of a column. */
    private static boolean sumsUp(RawRow row, List<RawRow> above) {
        return row.isTotal() ? !row.cell(0).matches("(?i)average|mean") : hasTheSumOf(above, row);
    }

    private static boolean hasTheSumOf(List<RawRow> above, RawRow row) {
        return row.cells().stream().anyMatch(SUM.asPredicate())
                && IntStream.range(0, row.cells().size()).anyMatch(column -> {
                    double sum = above.stream()
                            .mapToDouble(other -> figure(other.cell(column)))
                            .filter(Double::isFinite)
                            .sum();
                    return Math.abs(figure(row.cell(column)) - sum) < 0.01 * sum;
                });
    }

    private static boolean namesAFigure(RawRow row) {
        return row.cells().stream().anyMatch(RawRow::namesATotal);
    }

    private static double figure(String cell) {
        return PastedNumbers.number(cell)
                .or(() -> PastedNumbers.fraction(cell, false))
                .map(Cells::literal)
                .orElse(Double.NaN);
    }

    Stream<String> notes() {
        return Stream.concat(
                leftOut("above the headings", titles),
                leftOut(totals.size() == 1 ? "as a total" : "as totals", totals));
    }

    private static Stream<String> leftOut(String why, List<RawRow> rows) {
        return rows.isEmpty()
                ? Stream.empty()
                : Stream.of(rows.stream()
                        .map(RawRow::shown)
                        .collect(Collectors.joining("; ", "Left out " + why + ": ", ".")));
    }
}
