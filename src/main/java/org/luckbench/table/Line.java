package org.luckbench.table;

import java.util.List;
import java.util.stream.IntStream;

/** One line of the source, split into cells. */
record Line(int number, List<Cell> cells) {
    static Line of(int number, List<String> texts) {
        return new Line(number, texts.stream().map(Cell::of).toList());
    }

    Cell cell(int column) {
        return column < cells.size() ? cells.get(column) : Cell.BLANK;
    }

    Line only(List<Integer> columns) {
        return new Line(number, columns.stream().map(this::cell).toList());
    }

    /** With this cell in a column that is blank. */
    Line with(int column, Cell cell) {
        return cell.isBlank() || !cell(column).isBlank()
                ? this
                : new Line(
                        number,
                        IntStream.range(0, Math.max(cells.size(), column + 1))
                                .mapToObj(i -> i == column ? cell : cell(i))
                                .toList());
    }

    /** Up to the last cell that holds something. */
    int width() {
        return RawRow.trimmed(cells, Cell::isBlank).size();
    }

    int filled() {
        return (int) cells.stream().filter(cell -> !cell.isBlank()).count();
    }

    int numbers() {
        return (int) cells.stream().filter(Cell::isNumber).count();
    }

    List<String> texts() {
        return cells.stream().map(Cell::text).toList();
    }

    RawRow raw() {
        return new RawRow(number, texts().subList(0, width()));
    }

    DataTable.Skipped skipped(String reason) {
        return new DataTable.Skipped(number, DataTable.shown(texts()), reason);
    }
}
