package org.luckbench.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.mutable.MutableInt;

/** Text whose separator is known. Each {@code walk} hands over every line's cells and number, and keeps none. */
record Split(Lines.Parting parting, Consumer<ObjIntConsumer<List<String>>> walk) {
    static Split byLine(Lines.Parting parting, String text, Function<String, List<String>> cells) {
        return new Split(parting, each -> {
            Iterator<String> source = text.lines().iterator();
            for (int number = 1; source.hasNext(); number++) {
                each.accept(cells.apply(source.next()), number);
            }
        });
    }

    Lines lines() {
        // Counting is far quicker than reading the numbers, so too large a table is refused before that.
        Lines counted = new Lines(parting);
        Cell filled = Cell.words("?");
        walk.accept((cells, number) -> counted.add(new Line(
                0, Collections.nCopies(RawRow.tidied(number, cells).cells().size(), filled))));
        Lines lines = new Lines(parting);
        walk.accept((cells, number) -> lines.add(Line.of(number, cells)));
        return lines;
    }

    /** Numbered as in a spreadsheet, so that a note of two lines is not taken for a gap between rows. */
    List<RawRow> rows() {
        List<RawRow> rows = new ArrayList<>();
        MutableInt inCells = new MutableInt();
        walk.accept((cells, number) -> {
            rows.add(RawRow.tidied(number - inCells.intValue(), cells));
            cells.forEach(cell -> inCells.add(StringUtils.countMatches(cell, '\n')));
        });
        rows.removeIf(row -> row.cells().isEmpty());
        return rows;
    }
}
