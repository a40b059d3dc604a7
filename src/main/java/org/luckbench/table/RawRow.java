package org.luckbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.luckbench.source.Work;

/**
 * A line that holds something, split into cells but not yet taken for a heading, a title or a row.
 *
 * @param line its place in the source, counted from 1
 * @param cells as written, without quotation marks or spaces around them, up to the last that holds something
 */
public record RawRow(int line, List<String> cells) {
    private static final int MOST_TITLES = 3;

    public RawRow {
        cells = List.copyOf(cells);
    }

    public static RawRow tidied(int line, List<String> written) {
        Work.stopIfCancelled();
        List<String> cells = new ArrayList<>(written);
        cells.replaceAll(Cell::tidy);
        return new RawRow(line, trimmed(cells, String::isEmpty));
    }

    static <T> List<T> trimmed(List<T> cells, Predicate<T> blank) {
        int width = cells.size();
        while (width > 0 && blank.test(cells.get(width - 1))) {
            width--;
        }
        return cells.subList(0, width);
    }

    /** How many columns to the left of these rows are empty, but for a few titles on top. */
    public static int margin(List<RawRow> rows) {
        long titles = rows.stream()
                .limit(MOST_TITLES)
                .takeWhile(row -> row.cells.size() == 1 && row.cell(0).chars().anyMatch(Character::isLetter))
                .count();
        return rows.size() < 2 * titles + 2
                ? 0
                : rows.stream()
                        .skip(titles)
                        .mapToInt(row -> row.indent(Integer.MAX_VALUE))
                        .min()
                        .orElse(0);
    }

    /** How many of its first cells are empty, up to so many. */
    int indent(int most) {
        int empty = 0;
        while (empty < Math.min(most, cells.size()) && cells.get(empty).isEmpty()) {
            empty++;
        }
        return empty;
    }

    public RawRow without(int margin) {
        return margin == 0 ? this : new RawRow(line, cells.subList(indent(margin), cells.size()));
    }

    /** Blank past the last. */
    public String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    public int filled() {
        int filled = 0;
        for (int i = 0; i < cells.size(); i++) {
            filled += cells.get(i).isEmpty() ? 0 : 1;
        }
        return filled;
    }

    /** Whether it starts with Total, Average or the like. */
    public boolean isTotal() {
        for (String cell : cells) {
            if (!cell.isEmpty()) {
                return Layout.namesATotal(cell);
            }
        }
        return false;
    }

    public static boolean namesATotal(String cell) {
        return Layout.namesATotal(cell);
    }

    /** Just these columns of it. */
    public RawRow only(List<Integer> columns) {
        return new RawRow(line, columns.stream().map(this::cell).toList());
    }

    /** Whether the cell is blank, or stands for a blank as n/a does. */
    public boolean lacks(int column) {
        return Layout.isNoValue(cell(column));
    }

    /** Whether it is a line of names that keeps some of these headings in their places, and changes others. */
    public boolean changes(List<String> headings) {
        int kept = 0;
        for (int i = 0; i < Math.min(cells.size(), headings.size()); i++) {
            kept += !cell(i).isEmpty() && cell(i).equalsIgnoreCase(headings.get(i)) ? 1 : 0;
        }
        return kept > 0
                && kept < filled()
                && cells.stream().noneMatch(cell -> Cell.of(cell).isNumber());
    }

    public String shown() {
        return DataTable.shown(cells);
    }
}
