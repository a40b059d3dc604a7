package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.table.DataTable;
import org.luckbench.table.RawRow;

/**
 * A summary or a tally that stands beside a log, beyond an empty column. Its figures could pass for rolls, and its names
 * for headings.
 *
 * @param from its first column
 * @param to the column after its last
 * @param rows those that it reaches into, whole
 */
record PlaytestPanel(int from, int to, List<RawRow> rows) {
    private static final int SHORTEST_LOG = 15;
    private static final int STRAYS = 2;

    /** A panel stays if the choice asks for counts or names a column of it. */
    static PlaytestSource takenOff(PlaytestSource source, PlaytestChoice choice, PlaytestWords words) {
        if (choice.form() == Checkup.Form.COUNTS) {
            return source;
        }
        return found(source.rows(), words)
                .filter(panel -> !panel.isChosen(choice, source))
                .map(panel -> takenOff(source.without(panel), choice, words))
                .orElse(source);
    }

    private static Optional<PlaytestPanel> found(List<RawRow> all, PlaytestWords words) {
        int width = all.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> gaps = IntStream.range(1, width - 1)
                .filter(column -> 2
                                * all.stream()
                                        .filter(row -> row.cell(column).isEmpty())
                                        .count()
                        > all.size())
                .boxed()
                .toList();
        return Stream.concat(
                        gaps.reversed().stream().map(gap -> beyond(gap, 0, gap, all)),
                        gaps.stream().map(gap -> beyond(gap, gap + 1, width, all)))
                .flatMap(Optional::stream)
                .filter(panel -> panel.standsBesideALog(all, words))
                .findFirst();
    }

    private static Optional<PlaytestPanel> beyond(int gap, int from, int to, List<RawRow> all) {
        List<RawRow> rows = all.stream()
                .filter(row ->
                        IntStream.range(from, to).anyMatch(i -> !row.cell(i).isEmpty()))
                .toList();
        return Optional.of(new PlaytestPanel(from, to, rows))
                .filter(_ -> !rows.isEmpty()
                        && rows.stream().allMatch(row -> row.cell(gap).isEmpty() || isATitle(row, all)));
    }

    /** A title may reach across the empty column. */
    private static boolean isATitle(RawRow row, List<RawRow> all) {
        return row.equals(all.getFirst()) && row.filled() < 3;
    }

    /** It is short, close together and has names, and is no further block of the log. */
    private boolean standsBesideALog(List<RawRow> all, PlaytestWords words) {
        List<RawRow> top = rows.stream().limit(3).toList();
        // A repeated heading or a total may stand in its columns too.
        int bulk = Math.max(1, rows.size() - STRAYS);
        return rows.get(bulk - 1).line() - rows.getFirst().line() < 2 * rows.size() + 3
                && rows.stream().anyMatch(row -> inside(row).filled() > 1)
                && top.stream().anyMatch(row -> inside(row).cells().stream().anyMatch(cell -> isAName(cell, words)))
                && top.stream().noneMatch(this::headsABlock)
                && all.stream().map(this::outside).filter(words::holdsARoll).count()
                        >= Math.max(SHORTEST_LOG, 1.2 * rows.size());
    }

    private static boolean isAName(String cell, PlaytestWords words) {
        return cell.chars().anyMatch(Character::isLetter) && !words.knows(cell);
    }

    private boolean headsABlock(RawRow row) {
        List<String> own = filledIn(inside(row));
        List<String> others = filledIn(outside(row));
        return own.size() > 1
                && others.size() % own.size() == 0
                && IntStream.range(0, Math.min(own.size(), others.size()))
                        .anyMatch(i -> own.get(i).equalsIgnoreCase(others.get(i)))
                && own.stream().noneMatch(cell -> PlaytestHeading.of(cell) == PlaytestHeading.COUNT);
    }

    private boolean isChosen(PlaytestChoice choice, PlaytestSource source) {
        return choice.column()
                .map(String::strip)
                .filter(name -> IntStream.range(from, to)
                                .map(column -> column + source.margin())
                                .anyMatch(place -> name.equals(Integer.toString(place + 1))
                                        || name.equalsIgnoreCase(DataTable.letter(place)))
                        || (isAmong(name, rows.stream().map(this::inside))
                                && !isAmong(name, source.rows().stream().map(this::outside))))
                .isPresent();
    }

    private static boolean isAmong(String name, Stream<RawRow> rows) {
        return rows.anyMatch(row -> row.cells().stream().anyMatch(name::equalsIgnoreCase));
    }

    /** Each of its rows as one cell, which no column of the log can be mistaken for. */
    Stream<RawRow> asNotes() {
        return rows.stream().map(row -> new RawRow(row.line(), List.of(new RawRow(0, filledIn(inside(row))).shown())));
    }

    /** The row with the panel's cells blank. */
    RawRow outside(RawRow row) {
        return keeping(row, false);
    }

    private RawRow inside(RawRow row) {
        return keeping(row, true);
    }

    private RawRow keeping(RawRow row, boolean inside) {
        return RawRow.tidied(
                row.line(),
                IntStream.range(0, row.cells().size())
                        .mapToObj(i -> (i >= from && i < to) == inside ? row.cell(i) : "")
                        .toList());
    }

    private static List<String> filledIn(RawRow row) {
        return row.cells().stream().filter(cell -> !cell.isEmpty()).toList();
    }
}
