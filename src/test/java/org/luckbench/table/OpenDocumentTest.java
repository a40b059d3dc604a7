package org.luckbench.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OpenDocumentTest {
    private static String cell(String type, String attribute, String value) {
        return "<table:table-cell office:value-type='%s' office:%s='%s'><text:p>shown</text:p></table:table-cell>"
                .formatted(type, attribute, value);
    }

    private static String number(String value) {
        return cell("float", "value", value);
    }

    private static String shown(String value, String text) {
        return "<table:table-cell office:value-type=\"float\" office:value=\"%s\"><text:p>%s</text:p></table:table-cell>"
                .formatted(value, text);
    }

    private static String words(String text) {
        return "<table:table-cell office:value-type='string'><text:p>" + text + "</text:p></table:table-cell>";
    }

    private static String row(String... cells) {
        return "<table:table-row>" + String.join("", cells)
                + "<table:table-cell table:number-columns-repeated='1020'/></table:table-row>";
    }

    private static String sheet(String name, String... rows) {
        return "<table:table table:name='" + name + "'><table:table-column table:number-columns-repeated='1024'/>"
                + String.join("", rows)
                + "<table:table-row"
                + " table:number-rows-repeated='1048000'><table:table-cell/></table:table-row></table:table>";
    }

    private static Reading read(Optional<String> wanted, String... sheets) throws IOException {
        String names = Stream.of("office", "table", "text")
                .map(name -> " xmlns:%s='urn:oasis:names:tc:opendocument:xmlns:%s:1.0'".formatted(name, name))
                .collect(Collectors.joining());
        String content = "<office:document-content" + names + "><office:body><office:spreadsheet>"
                + String.join("", sheets) + "</office:spreadsheet></office:body></office:document-content>";
        return Tables.read(WorkbookTest.zipped(Map.of("content.xml", content)), wanted, Decimals.UNSURE);
    }

    @Test
    void readsStoredNumbersSharesAndTimes() throws IOException {
        DataTable table = TablesTest.table(read(
                Optional.empty(),
                sheet("Empty"),
                sheet(
                        "Farm",
                        row(words("Größe"), words("Chance"), words("Time")),
                        row(
                                number("1.234"),
                                cell("percentage", "value", "0.25"),
                                cell("time", "time-value", "PT10H00M00S")),
                        row(),
                        row(
                                number("1.5E+020"),
                                cell("percentage", "value", "0.07"),
                                cell("time", "time-value", "PT30H00M00S")),
                        row(number("2e-05"), words("50%"), cell("time", "time-value", "PT00H05M00S")),
                        row(cell("currency", "value", "12"), words("60%"), words("7 min")))));
        assertThat(table.headings()).containsExactly("Größe", "Chance", "Time (min)");
        assertThat(table.rows().stream()
                        .map(row -> row.stream().map(Double::valueOf).toList()))
                .containsExactly(
                        List.of(1.234, 0.25, 600.0),
                        List.of(1.5e20, 0.07, 1800.0),
                        List.of(2e-5, 0.5, 5.0),
                        List.of(12.0, 0.6, 7.0));
        assertThat(table.lines()).containsExactly(2, 4, 5, 6);
    }

    @Test
    void asksWhichSheet() throws IOException {
        String[] sheets = {
            sheet("Farm", row(number("1"), number("2")), row(number("2"), number("3"))),
            sheet("Mine", row(number("1"), number("8")), row(number("2"), number("9")))
        };
        assertThat(read(Optional.empty(), sheets)).isEqualTo(new Reading.WhichSheet(List.of("Farm", "Mine")));
        assertThat(TablesTest.table(read(Optional.of("mine"), sheets)).rows())
                .containsExactly(List.of("1", "8"), List.of("2", "9"));
    }

    @Test
    void saysWhenThereIsNoSheet() {
        assertThatThrownBy(() -> read(Optional.empty())).hasMessageContaining("holds no sheet");
    }

    @Test
    void aDurationWithDaysIsNoDate() throws IOException {
        DataTable table = TablesTest.table(read(
                Optional.empty(),
                sheet(
                        "Builds",
                        row(words("Level"), words("Hours")),
                        row(number("1"), cell("date", "date-value", "1899-12-30T06:00:00")),
                        row(number("2"), cell("date", "date-value", "1899-12-31")),
                        row(number("3"), cell("date", "date-value", "1900-01-02T12:00:00")))));
        assertThat(table.pairs(0, 1).ys()).containsExactly(6.0, 24.0, 84.0);
    }

    @Test
    void theWordsOfAFormatCountAsIfTyped() throws IOException {
        DataTable table = TablesTest.table(read(
                Optional.empty(),
                sheet(
                        "Drops",
                        row(words("Odds"), words("Wait"), words("Gold")),
                        row(shown("128", "1/128"), shown("30", "30 min"), shown("900", "900")),
                        row(shown("5000", "1/5,000"), shown("1.25", "1.3 h"), shown("1500", "1.5k")))));
        assertThat(table.headings()).startsWith("Odds (1 in)");
        assertThat(table.rows()).containsExactly(List.of("128", "30", "900"), List.of("5000", "75", "1500"));
    }

    @Test
    void aNumberShownAsDiceIsThoseDice() throws IOException {
        DataTable table = TablesTest.table(read(
                Optional.empty(),
                sheet(
                        "Arms",
                        row(words("Level"), words("Damage")),
                        row(number("1"), shown("2", "2d6")),
                        row(number("2"), shown("8", "d8+2")))));
        assertThat(table.rows()).containsExactly(List.of("1", "2d6"), List.of("2", "d8+2"));
    }

    @ParameterizedTest
    @CsvSource({"percentage, 0.05, -5%, -0.05", "float, 5, -5%, -0.05", "float, 0.0078125, 1/128, 0.0078125"})
    void aCellIsTheNumberThatItShows(String type, String stored, String shown, String meant) throws IOException {
        String cell =
                "<table:table-cell office:value-type=\"%s\" office:value=\"%s\"><text:p>%s</text:p></table:table-cell>"
                        .formatted(type, stored, shown);
        DataTable table = TablesTest.table(read(
                Optional.empty(),
                sheet(
                        "Rates",
                        row(words("Level"), words("Rate")),
                        row(number("1"), cell("percentage", "value", "0.5")),
                        row(number("2"), cell("percentage", "value", "0.25")),
                        row(number("3"), cell))));
        assertThat(table.rows().getLast()).endsWith(meant);
    }
}
