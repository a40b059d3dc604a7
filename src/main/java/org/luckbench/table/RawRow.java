package org.luckbench.table;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.source.Work;

/**
 * A line that holds something, split into cells but not yet taken for a heading, a title or a row.
 *
 * @param line its place in the source, counted from 1
 * @param cells as written, without quotation marks or spaces around them, up to the last that holds something
 */
public record RawRow(int line, List<String> cells) {
    public RawRow {
        cells = List.copyOf(cells);
    }

    static RawRow tidied(int line, List<String> written) {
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

    /** How many columns to the left of these rows are empty. */
    public static int margin(Stream<RawRow> rows) {
        int margin = Integer.MAX_VALUE;
        for (Iterator<RawRow> each = rows.iterator(); margin > 0 && each.hasNext(); ) {
            margin = Math.min(margin, (int)
                    each.next().cells.stream().takeWhile(String::isEmpty).count());
        }
        return margin == Integer.MAX_VALUE ? 0 : margin;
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
