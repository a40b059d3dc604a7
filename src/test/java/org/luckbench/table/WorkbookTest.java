package org.luckbench.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.Test;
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
            sheet.style(3, 0).format("#,##0.00 \"days\";[Red]-0").set();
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

    private static byte[] withSheetText(String old, String changed) throws IOException {
        byte[] sound = book(book -> {
            Worksheet sheet = book.newWorksheet("One");
            for (int row = 0; row < 4; row++) {
                sheet.value(row, 0, row);
                sheet.value(row, 1, 77 + row);
                sheet.style(row, 1).format("[h]:mm").set();
            }
        });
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
        for (byte[] file :
                List.of(withSheetText("\"B2\"", "\"FAAAAAA2\""), withSheetText("<v>79", "<v>" + "9".repeat(40_000)))) {
            assertThatThrownBy(() -> read(file)).isInstanceOf(Mistake.class).hasMessageContaining("damaged");
        }
    }

    @Test
    void keepsANumberBeyondAnyDoubleAsText() throws IOException {
        assertThat(TablesTest.table(read(withSheetText("<v>79", "<v>1e99999999")))
                        .rows()
                        .get(2)
                        .get(1))
                .isEqualTo("1E+99999999");
    }
}
