package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luckbench.table.RawRow;

/** A rulebook's table, whose first column shares out the faces of one die: 01-50, 51-99, 00. */
final class DieTable {
    static final String FACES_AS_WEIGHT = " faces, as weight";

    private static final Pattern FACES = Pattern.compile("(\\d{1,4})(?: ?[-–—] ?(\\d{1,4}))?");
    private static final Pattern DIE = Pattern.compile("(?i)1?d(\\d+|%)( roll)?|(die |dice )?roll|die|range|%");
    private static final Set<Integer> SIDES = Set.of(4, 6, 8, 10, 12, 20, 100, 1000);

    private DieTable() {}

    /** The same rows under headings, with the number of its faces as each one's weight. */
    static Optional<List<RawRow>> weighed(List<RawRow> lines) {
        RawRow top = lines.getFirst();
        boolean headed = DIE.matcher(top.cell(0)).matches();
        List<RawRow> rows = new ArrayList<>(List.of(starting(
                headed ? top.cell(0) + FACES_AS_WEIGHT : "Weight",
                headed ? top : new RawRow(top.line(), List.of("", "Item")))));
        int last = 0;
        for (RawRow line : lines.subList(headed ? 1 : 0, lines.size())) {
            Matcher faces = FACES.matcher(line.cell(0));
            if (!faces.matches() || face(faces.group(1)) != last + 1 || line.filled() < 2) {
                return Optional.empty();
            }
            int highest = face(faces.group(faces.group(2) == null ? 1 : 2));
            if (highest <= last) {
                return Optional.empty();
            }
            rows.add(starting(Integer.toString(highest - last), line));
            last = highest;
        }
        // Rows that are merely numbered have no range among them.
        return SIDES.contains(last) && (last >= rows.size() || top.cell(0).matches("(?i)1?d\\d.*"))
                ? Optional.of(rows)
                : Optional.empty();
    }

    private static int face(String digits) {
        return digits.matches("00+") ? (int) Math.pow(10, digits.length()) : Integer.parseInt(digits);
    }

    private static RawRow starting(String cell, RawRow row) {
        return new RawRow(
                row.line(),
                IntStream.range(0, row.cells().size())
                        .mapToObj(i -> i == 0 ? cell : row.cell(i))
                        .toList());
    }
}
