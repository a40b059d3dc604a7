package org.luckbench.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.luckbench.formula.RowValues;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.table.NamedRows;
import org.luckbench.table.Tables;

/**
 * A table that gives a series for each row. It is kept as its text, which for a linked file is the last copy that was read.
 *
 * @param trouble why the linked file cannot be read just now, or which of its rows are hidden; it is not saved
 */
public record RowTable(String text, NamedRows read, Optional<RowTable.Link> link, Optional<String> trouble) {
    /** The {@code sheet} is empty unless the file is a workbook with several. */
    public record Link(Path file, String sheet) {
        public String name() {
            return file.getFileName() + (sheet.isEmpty() ? "" : ", " + sheet);
        }

        /** Throws a {@link Mistake} that names the file; {@code which} gives the one for a choice of sheets. */
        public RowTable read(Function<List<String>, Mistake> which) {
            try {
                List<String> notes = new ArrayList<>();
                String text = NamedRows.textOf(
                        Tables.bytes(file), Optional.of(sheet).filter(one -> !one.isEmpty()), which, notes::add);
                return of(text).linkedTo(Optional.of(this))
                        .withTrouble(notes.stream().reduce((one, next) -> one + " " + next));
            } catch (Mistake mistake) {
                throw new Mistake("Could not read " + name() + ". " + mistake.getMessage());
            }
        }

        /** The file as it is now. The {@link Mistake} says that the study's copy stands in. */
        public RowTable readAgain() {
            try {
                // Reading a pipe or a device, which a study might name, may never end.
                if (!Files.isRegularFile(file)) {
                    throw new Mistake(file.getFileName() + " has gone from " + file.getParent() + ".");
                }
                return read(_ -> new Mistake("It has several sheets now, so link it again and choose one."));
            } catch (Mistake mistake) {
                throw new Mistake(mistake.getMessage() + " The study's copy of its rows is used.");
            }
        }
    }

    /** Throws a {@link Mistake} if the text is no table of rows. */
    public static RowTable of(String text) {
        return new RowTable(text, NamedRows.read(text), Optional.empty(), Optional.empty());
    }

    public RowTable linkedTo(Optional<Link> changed) {
        return new RowTable(text, read, changed, Optional.empty());
    }

    public RowTable withTrouble(Optional<String> changed) {
        return new RowTable(text, read, link, changed);
    }

    /** Its trouble, and then what there is to say of its cells. */
    public Stream<String> warnings() {
        return Stream.concat(trouble.stream(), read.warnings().stream());
    }

    RowTable withFile(UnaryOperator<Path> change) {
        return linkedTo(link.map(old -> new Link(change.apply(old.file), old.sheet)));
    }

    /** The heading of its first column. */
    public String subject() {
        return read.headings().getFirst();
    }

    /** Its headings as a formula writes them. */
    public List<String> names() {
        return read.headings().stream().map(RowValues::nameOf).toList();
    }

    /** Throws a {@link Mistake} if there are too many. */
    public static int seriesFrom(List<RowTable> tables) {
        double count =
                tables.stream().mapToDouble(table -> table.read.rows().size()).reduce(1, (a, b) -> a * b);
        Limit.ROW_SERIES.check(count);
        return (int) count;
    }

    /** One row of each table. The last table's changes fastest. */
    record Choice(String name, RowValues cells) {
        static Choice of(List<RowTable> tables, int index) {
            Deque<String> names = new ArrayDeque<>();
            Map<String, RowValues.Cell> cells = new HashMap<>();
            int left = index;
            for (RowTable table : tables.reversed()) {
                NamedRows.Row row =
                        table.read.rows().get(left % table.read.rows().size());
                left /= table.read.rows().size();
                names.push(row.name());
                List<String> columns = table.names();
                for (int i = 0; i < columns.size(); i++) {
                    String place = Span.ROW + row.line() + (tables.size() > 1 ? " (" + row.name() + ")" : "")
                            + ", column " + table.read.headings().get(i);
                    cells.merge(
                            columns.get(i),
                            new RowValues.Cell(
                                    row.cells().get(i),
                                    place,
                                    false,
                                    table.read.barePercentages().contains(i)),
                            (_, one) -> one.withNamesake());
                }
            }
            return new Choice(String.join(" × ", names), new RowValues(cells));
        }
    }
}
