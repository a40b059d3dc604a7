package org.luckbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** Gathers the lines that hold something, and refuses as soon as they pass a limit. */
final class Lines {
    /** What stood between the cells, which tells how a row of another length came about. */
    enum Parting {
        COMMAS,
        SPACES,
        OTHER
    }

    /** Titles, headings and totals do not count against the limit on rows, which is checked again without them. */
    static final int BESIDE_ROWS = 100;

    private final Parting parting;
    private final List<Line> all = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private int width;

    Lines(Parting parting) {
        this.parting = parting;
    }

    void add(Line line) {
        Work.stopIfCancelled();
        if (line.width() > 0) {
            width = Math.max(width, line.width());
            Limit.TABLE_COLUMNS.check(width);
            all.add(
                    line.cells().size() > Limit.TABLE_COLUMNS.most()
                            ? new Line(line.number(), List.copyOf(line.cells().subList(0, width)))
                            : line);
            Limit.TABLE_ROWS.check(all.size() - BESIDE_ROWS);
            Limit.TABLE_CELLS.check((all.size() - 1.0) * width);
        }
    }

    Parting parting() {
        return parting;
    }

    List<Line> all() {
        return all;
    }

    /** Takes off the empty columns to the left of the table, and says how many there were. */
    int dropMargin() {
        // Most tables have none, and are spared a copy of every line.
        int margin = all.isEmpty() || !all.getLast().cell(0).text().isEmpty() ? 0 : RawRow.margin(raw());
        if (margin > 0) {
            all.replaceAll(line -> new Line(
                    line.number(),
                    line.cells().subList(line.raw().indent(margin), line.cells().size())));
        }
        return margin;
    }

    List<RawRow> raw() {
        return all.stream().map(Line::raw).toList();
    }

    /** With a stored time as 11:30:00, as a CSV has it. */
    List<RawRow> rawWithClocks() {
        return all.stream()
                .map(line -> new Line(
                                line.number(),
                                line.cells().stream().map(StoredCell::onAClock).toList())
                        .raw())
                .toList();
    }

    /** The commonest, and of those the largest; 0 if there are none. */
    static int usual(IntStream counts) {
        return counts.boxed().collect(Collectors.groupingBy(count -> count, Collectors.counting())).entrySet().stream()
                .max(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
                .map(Map.Entry::getKey)
                .orElse(0);
    }

    /** The columns side by side, the short ones filled with blanks, in lines numbered from {@code first}. */
    static Lines ofColumns(Parting parting, List<List<Cell>> columns, int first) {
        Limit.TABLE_COLUMNS.check(columns.size());
        Lines lines = new Lines(parting);
        int length = columns.stream()
                .mapToInt(column -> RawRow.trimmed(column, Cell::isBlank).size())
                .max()
                .orElse(0);
        for (int i = 0; i < length; i++) {
            int row = i;
            Line line = new Line(
                    first + row,
                    columns.stream()
                            .map(column -> row < column.size() ? column.get(row) : Cell.BLANK)
                            .toList());
            // In one series a value's place is its x, so a gap is kept.
            boolean gap = columns.size() == 1 && line.width() == 0 && !lines.all.isEmpty();
            lines.add(gap ? new Line(line.number(), List.of(Cell.words("?"))) : line);
        }
        return lines;
    }

    /** Says how the source was taken, where it could have been taken another way. */
    Lines noting(String note) {
        notes.add(note);
        return this;
    }

    List<String> notes() {
        return notes;
    }
}
