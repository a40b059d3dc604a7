package org.luckbench.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.luckbench.source.Mistake;

class WorkbookTest {
    private static byte[] book(Consumer<org.dhatim.fastexcel.Workbook> filling) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (org.dhatim.fastexcel.Workbook book = new org.dhatim.fastexcel.Workbook(out, "Test", "1.0")) {
            filling.accept(book);
        }
        return out.toByteArray();
    }

    private static Reading read(byte[] file) {
        return Tables.read(file, Optional.empty(), Decimals.UNSURE);
    }

    @Test
    void readsStoredNumbersTimesAndNumbersTypedAsText() throws IOException {
        DataTable table = TablesTest.table(read(book(book -> {
            book.newWorksheet("Empty");
            Worksheet sheet = book.newWorksheet("Farm");
            sheet.value(0, 0, "Spring prices");
            sheet.value(2, 0, "Price");
            sheet.value(2, 1, "Time");
            sheet.value(2, 2, "Added");
            sheet.value(3, 0, 1.234);
            sheet.value(4, 0, 0.1 + 0.2);
            sheet.value(5, 0, "1,5k");
            sheet.style(3, 0).format("#,##0.00;[Red]-0").set();
            for (int row = 3; row < 6; row++) {
                sheet.value(row, 1, (row - 2) * 10 / 24.0);
                sheet.style(row, 1).format("[h]:mm").set();
            }
            sheet.value(3, 2, LocalDate.of(2024, 3, 1));
            sheet.style(3, 2).format("yyyy-mm-dd").set();
            sheet.formula(4, 2, "A4*2");
        })));
        assertThat(table.headings()).containsExactly("Price", "Time (min)", "Added");
        assertThat(table.rows())
                .containsExactly(
                        List.of("1.234", "600", "2024-03-01"),
                        List.of("0.3", "1200", "=A4*2"),
                        List.of("1500", "1800", ""));
        assertThat(table.lines()).containsExactly(4, 5, 6);
    }

    @Test
    void unitsInNumberFormatsAreBroughtToOne() throws IOException {
        DataTable table = TablesTest.table(read(book(book -> {
            Worksheet sheet = book.newWorksheet("One");
            List<String> formats = List.of("0\" s\"", "0\" min\"", "0\"%\"", "0%");
            for (int i = 0; i < formats.size(); i++) {
                sheet.value(i % 2, i / 2, 2);
                sheet.style(i % 2, i / 2).format(formats.get(i)).set();
            }
        })));
        assertThat(table.rows()).containsExactly(List.of("2", "0.02"), List.of("120", "2"));
    }

    @Test
    void asksWhichSheet() throws IOException {
        byte[] file = book(book -> {
            book.newWorksheet("Old").value(0, 0, 1);
            book.newWorksheet("New").value(0, 0, 2);
        });
        assertThat(read(file)).isEqualTo(new Reading.WhichSheet(List.of("Old", "New")));
        assertThat(TablesTest.table(Tables.read(file, Optional.of("new"), Decimals.UNSURE))
                        .rows())
                .containsExactly(List.of("2"));
        assertThatThrownBy(() -> Tables.read(file, Optional.of("Next"), Decimals.UNSURE))
                .hasMessageContaining("Old, New");
        assertThatThrownBy(() -> read(Arrays.copyOf(file, file.length / 2))).hasMessageContaining("damaged");
    }

    @Test
    void refusesWhatUnpacksPastTheLimit() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            zip.setLevel(1);
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            byte[] million = new byte[1_000_000];
            for (int i = 0; i < 101; i++) {
                zip.write(million);
            }
        }
        assertThatThrownBy(() -> read(out.toByteArray())).hasMessageContaining("unpacks to more than");
    }

    @Test
    void aZeroThatNoSpreadsheetCalculatedIsNoResult() throws IOException {
        byte[] zeros = edited(
                book(book -> {
                    Worksheet sheet = book.newWorksheet("One");
                    sheet.value(0, 0, 0);
                    sheet.formula(0, 1, "A1*2");
                }),
                "</f>",
                "</f><v>0</v>");
        byte[] written = edited(zeros, "</workbook>", "<calcPr fullCalcOnLoad=\"1\"/></workbook>");
        assertThat(firstRowOf(zeros)).containsExactly("0", "0");
        assertThat(firstRowOf(written)).containsExactly("0", "=A1*2");
    }

    private static List<String> firstRowOf(byte[] file) {
        return Tables.lines(file, Optional.empty(), true, names -> new Mistake("Sheets: " + names))
                .raw()
                .getFirst()
                .cells();
    }

    private static byte[] withSheetText(String old, String changed) throws IOException {
        byte[] sound = book(book -> {
            Worksheet sheet = book.newWorksheet("One");
            for (int row = 0; row < 4; row++) {
                sheet.value(row, 0, row);
                sheet.value(row, 1, 77 + row);
                sheet.style(row, 1).format("[h]:mm").set();
            }
        });
        return edited(sound, old, changed);
    }

    private static byte[] edited(byte[] sound, String old, String changed) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipFile in = ZipFile.builder().setByteArray(sound).get();
                ZipOutputStream zip = new ZipOutputStream(out)) {
            for (ZipArchiveEntry entry : Collections.list(in.getEntries())) {
                zip.putNextEntry(new ZipEntry(entry.getName()));
                zip.write(new String(in.getInputStream(entry).readAllBytes(), StandardCharsets.UTF_8)
                        .replace(old, changed)
                        .getBytes(StandardCharsets.UTF_8));
            }
        }
        return out.toByteArray();
    }

    @Test
    void refusesCellsThatNoSpreadsheetCouldHaveWritten() throws IOException {
        byte[] file = withSheetText("\"B2\"", "\"FAAAAAA2\"");
        assertThatThrownBy(() -> read(file)).isInstanceOf(Mistake.class).hasMessageContaining("damaged");
    }

    static byte[] zipped(Map<String, String> parts) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(out)) {
            for (Map.Entry<String, String> part : parts.entrySet()) {
                zip.putNextEntry(new ZipEntry(part.getKey()));
                zip.write(part.getValue().getBytes(StandardCharsets.UTF_8));
            }
        }
        return out.toByteArray();
    }

    /** A strict book with prefixes and odd names for its parts. It has no styles unless a format is given. */
    private static List<String> cells(String row, String format, boolean from1904) throws IOException {
        String links = "http://purl.oclc.org/ooxml/officeDocument/relationships";
        String spaces = " xmlns:x='http://purl.oclc.org/ooxml/spreadsheetml/main' xmlns:q='" + links + "'>";
        String link = "<Relationship Id='%1$s' Type='" + links + "/%1$s' Target='%2$s'/>";
        String plain = " xmlns='http://purl.oclc.org/ooxml/spreadsheetml/main'>";
        String rels = "<Relationships xmlns='http://schemas.openxmlformats.org/package/2006/relationships'>";
        String type = "<Override PartName='/%s.xml'"
                + " ContentType='application/vnd.openxmlformats-officedocument.spreadsheetml.%s+xml'/>";
        Map<String, String> parts = new HashMap<>(Map.of(
                "[Content_Types].xml",
                "<Types xmlns='http://schemas.openxmlformats.org/package/2006/content-types'><Default Extension='rels'"
                        + " ContentType='application/vnd.openxmlformats-package.relationships+xml'/>"
                        + type.formatted("book/main", "sheet.main") + type.formatted("book/words", "sharedStrings")
                        + type.formatted("book/looks", "styles") + type.formatted("My%20Data/one", "worksheet")
                        + "</Types>",
                "_rels/.rels",
                rels + String.format(link, "officeDocument", "/book/main.xml") + "</Relationships>",
                "book/_rels/main.xml.rels",
                rels + String.format(link, "worksheet", "../My%20Data/one.xml")
                        + String.format(link, "sharedStrings", "./words.xml")
                        + (format.isEmpty() ? "" : String.format(link, "styles", "looks.xml"))
                        + "</Relationships>",
                "book/main.xml",
                "<x:workbook" + spaces + "<x:workbookPr date1904='" + from1904
                        + "'/><x:sheets><x:sheet name='One' sheetId='7' q:id='worksheet'/></x:sheets></x:workbook>",
                "book/words.xml",
                "<sst" + plain + "<si><t/></si><si><r><t>Max</t></r><r><rPr><b/></rPr><t>"
                        + " HP</t></r><rPh><t>hp</t></rPh></si></sst>",
                "My%20Data/one.xml",
                "<x:worksheet" + spaces + "<x:sheetData><x:row>" + row.replaceAll("<(/?)(?=[a-z])", "<$1x:")
                        + "</x:row></x:sheetData></x:worksheet>"));
        if (!format.isEmpty()) {
            parts.put(
                    "book/looks.xml",
                    "<styleSheet" + plain + "<numFmts><numFmt numFmtId='164' formatCode='" + format
                            + "'/></numFmts><cellStyleXfs><xf"
                            + " numFmtId='14'/></cellStyleXfs><cellXfs><xf"
                            + " numFmtId='164'/></cellXfs></styleSheet>");
        }
        return firstRowOf(zipped(parts));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        <c s='3'><v>1.5</v></c><c/><c><v>2E3</v></c>                  | 1.5;;2000
        <c r='C1' t='s'><v>1</v></c><c r='A1' t='s'><v>0</v></c>      | ;;Max HP
        <c t='inlineStr'><is><t>Cost_x000D_</t><r><t>each</t></r></is></c> | Cost each
        <c t='str'><f>A9</f><v>_x005F_x000D_ &amp; $1</v></c>          | _x000D_ & $1
        <c t='str'><f>""</f><v></v></c><c><f>A1*2</f><v/></c>          | ;=A1*2
        <c t='b'><v>1</v></c><c t='e'><f>1/0</f><v>#DIV/0!</v></c>     | true;#DIV/0!
        <c t='d'><v>2024-03-01T12:00:00Z</v></c>                       | 2024-03-01 12:00:00
        <c t='d'><v>01:30:00.500</v></c><c t='d'><v>PT36H</v></c>      | 5400.5 s;129600 s
        """)
    void readsEveryKindOfCell(String row, String texts) throws IOException {
        assertThat(cells(row, "", false)).containsExactly(texts.split(";", -1));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        d:hh:mm:ss             | n | 1.5                 | false | 129600 s
        d"d "h"h "m"m"         | n | 40.25               | false | 3477600 s
        dd\\.hh:mm              | n | 0.5                 | true  | 43200 s
        [mm]:ss.00             | n | 0.001               | false | 86.4 s
        h:mm AM/PM             | n | 0.25                | false | 21600 s
        d:hh:mm:ss             | d | 1900-01-01T12:00:00 | false | 129600 s
        [h]:mm                 | d | 1904-01-02T12:00:00 | true  | 129600 s
        d hh:mm                | n | 45352.5             | false | 2024-03-01 12:00:00
        d/m h:mm               | n | 32                  | false | 1900-02-01
        mmm                    | n | 45352               | false | 2024-03-01
        yyyy-mm-dd             | n | 43890               | true  | 2024-03-01
        0.0 "days";[Red]0.0E+0 | n | 2.5                 | false | 2.5 days
        0 s                    | n | 2                   | false | 2
        General" m"            | n | 2                   | false | 2 m
        0" min"                | n | 2.5                 | false | 2.5 min
        0"%"                   | n | 5                   | false | 5 %
        0%                     | n | 0.055               | false | 5.5%
        0.0,"k"                | n | 1500                | false | 1500
        "$"#,##0               | n | 1500                | false | 1500
        """)
    void tellsDurationsFromDatesByTheirFormat(String format, String type, String value, boolean from1904, String text)
            throws IOException {
        assertThat(cells("<c t='" + type + "'><v>" + value + "</v></c>", format, from1904))
                .containsExactly(text);
    }

    @ParameterizedTest
    @CsvSource({"content.xml, OpenDocument", "xl/workbook.bin, xlsb", "prices.csv, holds no workbook"})
    void namesOtherKindsOfZipFile(String part, String kind) {
        assertThatThrownBy(() -> read(zipped(Map.of(part, "")))).hasMessageContaining(kind);
    }

    @Test
    void namesALockAsTheCause() {
        assertThat(SavedFile.cause(new FileSystemException(
                        "a.xlsx",
                        null,
                        "The process cannot access the file because it is being used by another process")))
                .startsWith("another program has it open");
        assertThat(SavedFile.cause(new AccessDeniedException("a.xlsx"))).isEqualTo("permission is denied");
    }

    @Test
    void keepsANumberBeyondAnyDoubleAsText() throws IOException {
        assertThat(TablesTest.table(read(withSheetText("<v>79", "<v>" + "9".repeat(40_000))))
                        .rows()
                        .get(2))
                .contains("#NUM!");
        assertThat(TablesTest.table(read(withSheetText("<v>79", "<v>1e99999999")))
                        .rows()
                        .get(2)
                        .get(1))
                .isEqualTo("#NUM!");
    }

    @Test
    void aCellWithAnEmptyValueIsBlank() throws IOException {
        assertThat(TablesTest.table(read(withSheetText("<v>78</v>", "<v/>")))
                        .rows()
                        .get(1))
                .containsExactly("1", "");
    }

    @Test
    void headingsStayOverTheirOwnCells() throws IOException {
        DataTable table = TablesTest.table(read(book(book -> {
            Worksheet sheet = book.newWorksheet("One");
            sheet.value(0, 0, "Level");
            sheet.value(0, 1, "XP");
            for (int row = 1; row < 4; row++) {
                sheet.value(row, 0, row);
                sheet.value(row, 1, 5 * row);
                sheet.value(row, 2, row * row);
            }
        })));
        assertThat(table.headings()).containsExactly("Level", "XP", "C");
    }
}
