package org.luckbench.table;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Reads tables from files, pasted text and typing, and writes them as CSV. */
public final class Tables {
    private static final Pattern NAME = Pattern.compile("(?is).*\\.(csv|tsv|tab|txt|xlsx?|xlsm|ods)");
    private static final Pattern PAGE = Pattern.compile("(?i)\\s*+<(!doctype|\\?xml|html|head|meta|body|table)\\b");
    private static final Pattern FENCE = Pattern.compile("(?m)^(?:```\\w*|-{3,}+[- ]*+)$");

    private static final Pattern BULLET = Pattern.compile("(?m)^ *[-*•] +(?=\\S)");
    private static final int MOST_BESIDE_A_LIST = 3;

    private Tables() {}

    /** Text or a workbook, told by content. A sheet is given by its name or its place from 1. */
    public static Reading read(byte[] file, Optional<String> sheet, Decimals decimals) {
        return find(file, sheet, decimals, Direction.UNSURE).reading();
    }

    /** The same, with how it was taken. */
    public static Found find(byte[] file, Optional<String> sheet, Decimals decimals, Direction direction) {
        return isWorkbook(file)
                ? Workbook.read(
                        file,
                        sheet,
                        true,
                        lines -> found(lines, decimals, direction),
                        names -> new Found(new Reading.WhichSheet(names), false, List.of()))
                : find(text(file), decimals, direction);
    }

    /** Separated by tabs, commas, semicolons or bars; aligned with spaces; wiki or Markdown source; JSON; or lists. */
    public static Reading paste(String text, Decimals decimals) {
        return find(text, decimals, Direction.UNSURE).reading();
    }

    /** The same, with how it was taken. */
    public static Found find(String text, Decimals decimals, Direction direction) {
        String written = plain(text);
        // In a spreadsheet's first column, a dash and a space are an accountant's minus.
        String plain = StringUtils.containsAny(written, '\t', ';') ? written : withoutBullets(written, 2);
        Lines lines = Markup.split(plain)
                .or(() -> Lists.split(plain))
                .or(() -> JsonTable.split(plain))
                .orElseGet(() -> RowNames.headed(Separated.split(plain).lines()));
        return found(
                plain.equals(written)
                        ? lines
                        : lines.noting("The mark before each line was taken for a bullet, and no minus."),
                decimals,
                direction);
    }

    /** The text as it is, unless most of its lines, and the {@code fewest} or more, start as the items of a list do. */
    public static String withoutBullets(String text, int fewest) {
        long bullets = BULLET.matcher(text).results().count();
        return bullets >= fewest
                        && 2 * bullets
                                > text.lines().filter(line -> !line.isBlank()).count() - MOST_BESIDE_A_LIST
                ? BULLET.matcher(text).replaceAll("")
                : text;
    }

    /** With rows and columns swapped: the first column becomes the headings, if it holds names. */
    public static Found transposed(DataTable table, Decimals decimals) {
        return found(Sideways.linesOf(table), decimals, Direction.ACROSS);
    }

    private static Found found(Lines lines, Decimals decimals, Direction direction) {
        int margin = lines.dropMargin();
        if (direction == Direction.DOWN || (direction == Direction.UNSURE && !Sideways.seems(lines))) {
            return new Found(table(lines, margin, List.of(), decimals), false, lines.notes());
        }
        Sideways sideways = Sideways.of(lines);
        return new Found(
                table(sideways.turned(), 0, sideways.skipped(), decimals),
                true,
                Found.joined(
                        lines.notes(), List.of("The table was read sideways: each of its columns is a row here.")));
    }

    /**
     * The lines of separated, aligned, wiki or Markdown text, headings and titles included. They need not hold a number, and
     * separated text may have any number of them: the caller has limits of its own. A cell of several lines counts as one.
     */
    public static List<RawRow> rows(String text) {
        String plain = plain(text);
        return Markup.split(plain)
                .map(Lines::raw)
                .orElseGet(() -> Separated.split(plain).rows());
    }

    /** The same for cells copied from a spreadsheet, which only tabs part. */
    public static List<RawRow> tabbedRows(String text) {
        return Separated.at('\t', text.replace("\r\n", "\n").replace('\r', '\n'))
                .lines()
                .raw();
    }

    /**
     * The same for a workbook, as a CSV has it: a merged cell is in its first row only, and a time is 11:30:00. If no sheet is
     * named and several hold something, {@code which} gets their names.
     */
    public static List<RawRow> rowsAsTyped(
            byte[] workbook, Optional<String> sheet, Function<List<String>, Mistake> which, Consumer<String> notes) {
        Lines lines = lines(workbook, sheet, false, which);
        lines.notes().forEach(notes);
        return lines.rawWithClocks();
    }

    static Lines lines(
            byte[] workbook, Optional<String> sheet, boolean fillDown, Function<List<String>, Mistake> which) {
        return Workbook.read(workbook, sheet, fillDown, lines -> lines, names -> {
            throw which.apply(names);
        });
    }

    public static boolean isWorkbook(byte[] file) {
        Limit.TABLE_BYTES.check(file.length);
        return start(file).equals("504b0304") || isOldWorkbook(file);
    }

    static boolean isOldWorkbook(byte[] file) {
        return start(file).equals("d0cf11e0");
    }

    /** The text of a file that is no workbook. Other binary files are refused by name where they can be. */
    public static String text(byte[] file) {

        String text = SavedFile.text(file);
        if (start(file).equals("25504446")
                || text.startsWith("\0")
                || text.startsWith("\0", 1)
                || text.chars()
                                .limit(1_000)
                                .filter(c -> c < '\t' || (c > '\r' && c < 0x1A))
                                .count()
                        > 8) {
            throw new Mistake(
                    "This is not a table. Luckbench reads CSV, TSV, JSON, xlsx, xls and ods. If it is text, save it as"
                            + " UTF-8.");
        }
        return text;
    }

    private static String start(byte[] file) {
        return HexFormat.of().formatHex(file, 0, Math.min(4, file.length));
    }

    static String plain(String text) {
        Limit.TABLE_BYTES.check(text.length());
        if (PAGE.matcher(text).lookingAt()) {
            throw new Mistake(
                    "This is HTML or XML, whatever its name. Open it in a browser or a spreadsheet, and copy the"
                            + " table or save it as xlsx or CSV.");
        }
        String lines = text.replace("\r\n", "\n").replace('\r', '\n');
        return lines.contains("```") || lines.contains("---")
                ? FENCE.matcher(lines).replaceAll("")
                : lines;
    }

    public static byte[] bytes(Path file) {
        return SavedFile.bytes(file, Limit.TABLE_BYTES);
    }

    public static boolean isNamedLikeOne(String fileName) {
        return NAME.matcher(fileName).matches();
    }

    /** The plain form of a typed number, or else the text. 1,234 could be two numbers and a duration has no unit to go by, so they stay text. */
    public static String cell(String typed) {
        return cell(typed, "");
    }

    /** The same under a heading, whose unit, as in "Time (min)", lets a duration be typed. */
    public static String cell(String typed, String heading) {
        Cell cell = Cell.of(typed);
        if (cell.isAmbiguous() && cell.text().contains(",")) {
            return cell.text();
        }
        Column column = Column.of(heading, List.of(cell), cell.shows());
        boolean money = cell.withEither()
                .filter(one -> one.kind() == Quantity.Kind.MONEY)
                .isPresent();
        return money || column.heading().equals(heading) ? column.cells().getFirst() : cell.text();
    }

    /** The number that a cell holds with that decimal mark, or with either, unless it has a unit other than money. */
    public static Optional<BigDecimal> number(String cell, Decimals mark) {
        return Quantity.read(cell, mark)
                .or(() -> mark == Decimals.UNSURE ? Quantity.read(cell, Decimals.COMMA) : Optional.empty())
                .filter(one -> one.kind() == Quantity.Kind.BARE
                        || one.kind() == Quantity.Kind.SCALED
                        || one.kind() == Quantity.Kind.MONEY)
                .map(Quantity::value);
    }

    /** Every cell is made {@link #harmless}. */
    public static String csv(Stream<List<String>> rows) {
        StringWriter text = new StringWriter();
        try {
            writeCsv(rows, text);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return text.toString();
    }

    /** The same, one row at a time. The writer is flushed and left open. */
    public static void writeCsv(Stream<List<String>> rows, Writer out) throws IOException {
        CsvWriter writer = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        try {
            rows.forEachOrdered(
                    row -> writer.writeRecord(row.stream().map(Tables::harmless).toList()));
        } catch (UncheckedIOException failure) {
            throw failure.getCause();
        }
        writer.flush();
    }

    /** Text that a spreadsheet would run as a formula gets an apostrophe before it. */
    public static String harmless(String cell) {
        String start = cell.stripLeading();
        boolean number = DataTable.isNumber(cell.endsWith("%") ? cell.substring(0, cell.length() - 1) : cell);
        return !start.isEmpty() && "=+-@".indexOf(start.charAt(0)) >= 0 && !number ? "'" + cell : cell;
    }

    /** The empty columns of the {@code margin} are put back, so that the others keep their letters. */
    private static Reading table(Lines lines, int margin, List<DataTable.Skipped> around, Decimals given) {
        Layout layout = Layout.of(lines);
        GroupNames groups = new GroupNames(layout.rows());
        boolean namedOnce = groups.areWrittenOnce();
        if (namedOnce) {
            lines.noting("The first column names each group once, so its blank cells count as the name above them.");
        }
        List<Line> rows = namedOnce ? groups.onEveryRow() : layout.rows();
        List<String> named = layout.headings();
        int width = Math.max(
                Line.of(0, named).width(),
                rows.stream().mapToInt(Line::width).max().orElse(0));
        if (rows.stream().allMatch(row -> row.numbers() < 2)
                && rows.getFirst().texts().stream().anyMatch(text -> text.startsWith("="))) {
            throw new Mistake("Line " + rows.getFirst().number() + " has " + DataTable.UNSAVED + ".");
        }
        Set<Decimals> inTable = Marks.shownIn(rows);
        List<Column> columns = new ArrayList<>();
        for (int i = 0; i < margin; i++) {
            columns.add(new Column(DataTable.letter(i), Collections.nCopies(rows.size(), "")));
        }
        for (int i = 0; i < width; i++) {
            Work.stopIfCancelled();
            int column = i;
            List<Cell> cells = rows.stream().map(row -> row.cell(column)).toList();
            Marks marks = Marks.of(cells, inTable, given, lines.parting());
            for (Line row : rows) {
                if (marks.leaveInDoubt(row.cell(column))) {
                    return new Reading.WhichDecimals(row.cell(column).text(), row.number());
                }
            }
            String heading = i < named.size() && !named.get(i).isEmpty() ? named.get(i) : DataTable.letter(margin + i);
            columns.add(Column.ofOdds(heading, cells)
                    .orElseGet(() -> Column.of(
                            heading, cells.stream().map(marks::settled).toList(), marks.mark())));
        }
        return new Reading.Read(new DataTable(
                columns.stream().map(Column::heading).toList(),
                IntStream.range(0, rows.size())
                        .mapToObj(row -> columns.stream()
                                .map(column -> column.cells().get(row))
                                .toList())
                        .toList(),
                rows.stream().map(Line::number).toList(),
                Found.joined(around, layout.skipped())));
    }
}
