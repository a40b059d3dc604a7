package org.luckbench.table;

import com.github.pjfanning.xlsx.SharedStringsImplementationType;
import com.github.pjfanning.xlsx.StreamingReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.IOUtils;
import org.apache.poi.hssf.usermodel.HSSFCellStyle;
import org.apache.poi.hssf.usermodel.HSSFWorkbook;
import org.apache.poi.openxml4j.util.ZipSecureFile;
import org.apache.poi.ss.SpreadsheetVersion;
import org.apache.poi.ss.usermodel.CellStyle;
import org.apache.poi.ss.usermodel.CellType;
import org.apache.poi.ss.usermodel.Row;
import org.apache.poi.ss.usermodel.Sheet;
import org.apache.poi.ss.util.CellRangeAddress;
import org.apache.poi.xssf.usermodel.XSSFCellStyle;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** One sheet of an xlsx, xls or ods workbook as lines. */
final class Workbook {
    /** A file may claim to merge thousands of columns in every row. */
    private static final int WIDEST_MERGE = 100;

    private static final Map<String, String> OTHER_KINDS = Map.of(
            "xl/workbook.bin", "a binary xlsb workbook",
            "Index/Document.iwa", "a Numbers file");

    private static final Pattern FORMULA = Pattern.compile("[A-Z][$(\\d]|\\d[-+*/^]");
    private static final Pattern CALCULATE_ON_LOAD = Pattern.compile("fullCalcOnLoad=.(1|true)");

    static {
        // A regular table packs so well that POI would take it for an attack. The limit on size guards instead.
        ZipSecureFile.setMinInflateRatio(0);
    }

    /** Its {@code merges}, and the numbers of its hidden or struck-through lines, are known only once all lines have been read. */
    record Page(
            String name,
            boolean hidden,
            Supplier<Stream<Line>> lines,
            Supplier<List<CellRangeAddress>> merges,
            Set<Integer> setAside) {
        boolean showsSomething() {
            return !hidden && lines.get().anyMatch(line -> line.width() > 0);
        }
    }

    private Workbook() {}

    static <T> T read(
            byte[] file,
            Optional<String> wanted,
            boolean fillDown,
            Function<Lines, T> then,
            Function<List<String>, T> ask) {
        Lines lines = new Lines(Lines.Parting.OTHER);
        try {
            Optional<List<Page>> ods = Tables.isOldWorkbook(file) ? Optional.empty() : OpenDocument.pages(file);
            try (var book = ods.isPresent() ? null : open(file)) {
                List<Page> all = book == null ? ods.orElseThrow() : pages(book, awaitsCalculation(file));
                List<Page> sheets = wanted.isPresent()
                        ? List.of(all.get(place(wanted.get(), names(all))))
                        : all.stream().filter(Page::showsSomething).toList();
                if (sheets.size() > 1) {
                    return ask.apply(names(sheets));
                }
                for (Page sheet : sheets) {
                    sheet.lines().get().forEach(lines::add);
                    fillDown(lines.all(), fillDown ? sheet.merges().get() : List.of());
                    aboutSetAside(lines, sheet.setAside()).ifPresent(lines::noting);
                }
            }
        } catch (Mistake | CancellationException ours) {
            throw ours;
        } catch (IOException | RuntimeException damaged) {
            Work.stopIfCancelled();
            throw new Mistake(
                    Tables.isOldWorkbook(file)
                            ? "This workbook has a password, is damaged, or is older than Excel 97. Save it as xlsx or"
                                    + " CSV, with no password."
                            : "This is not an xlsx or ods workbook, or it is damaged. Save it again as xlsx or"
                                    + " CSV.");
        }
        return then.apply(unsavedFormula(lines).map(lines::noting).orElse(lines));
    }

    private static Optional<String> unsavedFormula(Lines lines) {
        return lines.all().stream()
                .flatMap(line -> line.texts().stream()
                        .filter(text ->
                                text.startsWith("=") && FORMULA.matcher(text).find())
                        .map(text -> "Formulas such as " + text + " on line " + line.number()
                                + " have no saved results, and are not read. Open the workbook in a"
                                + " spreadsheet and save it."))
                .findFirst();
    }

    /** A filter hides rows that still belong to the table, and a designer those that do not, so neither is assumed. */
    private static Optional<String> aboutSetAside(Lines lines, Set<Integer> setAside) {
        List<Integer> read = lines.all().stream()
                .map(Line::number)
                .filter(setAside::contains)
                .toList();
        return read.stream()
                .findFirst()
                .map(first -> read.size() == 1
                        ? "Line " + first
                                + " is hidden or struck through, and was read like the rest. To leave it out,"
                                + " delete it."
                        : Numerals.grouped(read.size()) + " lines, starting with line " + first
                                + ", are hidden or struck through, and were read like the rest. To leave them"
                                + " out, delete them.");
    }

    private static List<String> names(List<Page> pages) {
        return pages.stream().map(Page::name).toList();
    }

    private static List<Page> pages(org.apache.poi.ss.usermodel.Workbook book, boolean uncalculated) {
        return IntStream.range(0, book.getNumberOfSheets())
                .mapToObj(i -> {
                    Set<Integer> setAside = new HashSet<>();
                    return new Page(
                            book.getSheetName(i),
                            book.isSheetHidden(i) || book.isSheetVeryHidden(i),
                            () -> lines(book, book.getSheetAt(i), uncalculated, setAside),
                            () -> book.getSheetAt(i).getMergedRegions(),
                            setAside);
                })
                .toList();
    }

    private static org.apache.poi.ss.usermodel.Workbook open(byte[] file) throws IOException {
        return Tables.isOldWorkbook(file)
                ? new HSSFWorkbook(new ByteArrayInputStream(file))
                : StreamingReader.builder()
                        .setAvoidTempFiles(true)
                        .setFullFormatRichText(true)
                        .setSharedStringsImplementationType(SharedStringsImplementationType.POI_DEFAULT)
                        .open(checked(file));
    }

    /** Unpacked to be measured, since an archive may understate its sizes. */
    private static InputStream checked(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            long size = 0;
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                if (OTHER_KINDS.containsKey(entry.getName())) {
                    throw otherKind(OTHER_KINDS.get(entry.getName()));
                }
                size += IOUtils.skip(zip.getInputStream(entry), Limit.WORKBOOK.most() + 1);
                Limit.WORKBOOK.check((double) size);
            }
            if (zip.getEntry("[Content_Types].xml") == null) {
                throw otherKind("a zip file that holds no workbook");
            }
        }
        return new ByteArrayInputStream(file);
    }

    /** A program that writes formulas without working them out saves each as 0, and asks the spreadsheet to calculate. */
    private static boolean awaitsCalculation(byte[] file) throws IOException {
        if (Tables.isOldWorkbook(file)) {
            return false;
        }
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            ZipArchiveEntry book = zip.getEntry("xl/workbook.xml");
            return book != null
                    && CALCULATE_ON_LOAD
                            .matcher(new String(zip.getInputStream(book).readAllBytes(), StandardCharsets.ISO_8859_1))
                            .find();
        }
    }

    private static Mistake otherKind(String kind) {
        return new Mistake("This is " + kind + ". Save the table as xlsx or CSV.");
    }

    private static int place(String name, List<String> names) {
        return IntStream.concat(
                        IntStream.range(0, names.size())
                                .filter(i -> names.get(i).strip().equalsIgnoreCase(name.strip())),
                        IntStream.range(0, names.size()).filter(i -> name.equals(Integer.toString(i + 1))))
                .findFirst()
                .orElseThrow(() -> new Mistake(
                        "There is no sheet \"" + name + "\". The sheets are: " + String.join(", ", names) + "."));
    }

    private static Stream<Line> lines(
            org.apache.poi.ss.usermodel.Workbook book, Sheet sheet, boolean uncalculated, Set<Integer> setAside) {
        // The library builds a font anew for each cell that is asked.
        Map<Integer, Boolean> struckFonts = new HashMap<>();
        Predicate<CellStyle> struck =
                style -> struckFonts.computeIfAbsent(style.getFontIndex(), _ -> isStruck(style, book));
        return StreamSupport.stream(sheet.spliterator(), false).map(row -> {
            if (row.getZeroHeight()
                    || StreamSupport.stream(row.spliterator(), false)
                            .filter(cell -> cell.getCellType() != CellType.BLANK)
                            .map(cell -> cell.getCellStyle())
                            .filter(Objects::nonNull)
                            .anyMatch(struck)) {
                setAside.add(row.getRowNum() + 1);
            }
            return line(row, uncalculated);
        });
    }

    private static boolean isStruck(CellStyle style, org.apache.poi.ss.usermodel.Workbook book) {
        try {
            return switch (style) {
                case XSSFCellStyle xlsx -> xlsx.getFont().getStrikeout();
                case HSSFCellStyle xls -> xls.getFont(book).getStrikeout();
                default -> false;
            };
        } catch (IndexOutOfBoundsException noFont) {
            // A script may write formats and no fonts.
            return false;
        }
    }

    /** A merged cell holds for each of its rows. Across columns only a number does, since words there are a title or a note. */
    private static void fillDown(List<Line> lines, List<CellRangeAddress> merges) {
        Map<Integer, List<CellRangeAddress>> byTop =
                merges.stream().collect(Collectors.groupingBy(merge -> merge.getFirstRow() + 1));
        for (int top = 0; top < lines.size(); top++) {
            Line first = lines.get(top);
            for (CellRangeAddress merge : byTop.getOrDefault(first.number(), List.of())) {
                Cell cell = first.cell(merge.getFirstColumn());
                int last = Math.min(merge.getLastColumn(), merge.getFirstColumn() + WIDEST_MERGE);
                boolean holds =
                        merge.getFirstColumn() == last || (cell.isNumber() && merge.getFirstColumn() > 0 && top > 0);
                for (int i = top;
                        holds
                                && i < lines.size()
                                && merge.containsRow(lines.get(i).number() - 1);
                        i++) {
                    Work.stopIfCancelled();
                    for (int column = merge.getFirstColumn(); column <= last; column++) {
                        lines.set(i, lines.get(i).with(column, cell));
                    }
                }
            }
        }
    }

    private static Line line(Row row, boolean uncalculated) {
        Work.stopIfCancelled();
        List<Cell> cells = new ArrayList<>();
        for (var stored : row) {
            // Throws past a spreadsheet's last column.
            int column = Objects.checkIndex(stored.getColumnIndex(), SpreadsheetVersion.EXCEL2007.getMaxColumns());
            Cell cell = StoredCell.shown(stored, uncalculated);
            if (!cell.isBlank()) {
                cells.addAll(Collections.nCopies(column - cells.size(), Cell.BLANK));
                cells.add(cell);
            }
        }
        return new Line(row.getRowNum() + 1, cells);
    }
}
