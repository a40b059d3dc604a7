package org.luckbench.table;

import com.github.miachm.sods.OdsOptionParameters;
import com.github.miachm.sods.Sheet;
import com.github.miachm.sods.SpreadSheet;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Optional;
import java.util.logging.Level;
import java.util.logging.Logger;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** The sheets of an ods workbook. */
final class OpenDocument {
    private static final String CONTENT = "content.xml";
    private static final Pattern EXPONENT = Pattern.compile("(office:value=[\"'][-\\d.]++)[eE]\\+?");

    /** A plain number under a format such as 0"%". */
    private static final Pattern SHOWN_IN_PERCENT = Pattern.compile(
            "office:value-type=\"float\" office:value=\"([-\\d.]++)\"([^<>]*+><text:p>[^<>%]*+%</text:p>)");

    /** One under a format such as "1/"0 or 0 "min". */
    private static final Pattern SHOWN_WITH_WORDS =
            Pattern.compile("office:value-type=\"float\" office:value=\"(\\d++(?:\\.\\d++)?)\"(?:"
                    + " calcext:value-type=\"float\")?><text:p>(1 ?(?:/|:|in) ?|)(\\d[\\d.,]*+)("
                    + " ?[a-zA-Z]{1,20}+|)</text:p>");

    /** One under a format such as 0"d6" or "1d8+"0. */
    private static final Pattern SHOWN_AS_DICE = Pattern.compile("office:value-type=\"float\" office:value=\"\\d++\"(?:"
            + " calcext:value-type=\"float\")?(><text:p>\\d*+[dD]\\d++(?: ?[-+] ?\\d++)?</text:p>)");

    /** One under a format such as ?/???. */
    private static final Pattern SHOWN_AS_FRACTION = Pattern.compile(
            "office:value-type=\"float\" office:value=\"(0\\.\\d++)\"(?: calcext:value-type=\"float\")?><text:p>(?:"
                    + " |<text:s[^<>]*+>)*+\\d++/\\d++(?: |<text:s[^<>]*+>)*+</text:p>");

    /** One under a format such as "-"0%. */
    private static final Pattern SHOWN_NEGATIVE = Pattern.compile("(office:value=\")([\\d.]++\"[^<>]*+><text:p>-\\d)");

    private static final Pattern SPAN_AMONG_DIGITS = Pattern.compile("\\d(?:</?text:span[^<>]*+>){1,2}(?=[-+]?\\d)");

    private OpenDocument() {}

    /** Empty if the zip file is of another kind. */
    static Optional<List<Workbook.Page>> pages(byte[] file) throws IOException {
        try (ZipFile zip = ZipFile.builder().setByteArray(file).get()) {
            ZipArchiveEntry entry = zip.getEntry(CONTENT);
            if (entry == null) {
                return Optional.empty();
            }
            byte[] content = zip.getInputStream(entry).readNBytes((int) Limit.WORKBOOK.most() + 1);
            Limit.WORKBOOK.check(content.length);
            List<Sheet> sheets = new SpreadSheet(new ByteArrayInputStream(packed(content)), quietly()).getSheets();
            if (sheets.isEmpty()) {
                throw new Mistake("This OpenDocument file holds no sheet, or has a password. Save the table as CSV.");
            }
            return Optional.of(
                    sheets.stream().map(sheet -> new OpenSheet(sheet).page()).toList());
        }
    }

    /** A book of the cells alone. The library would read 1E+20 or 1e-5 as 1, so exponents are written its way. */
    private static byte[] packed(byte[] content) throws IOException {
        ByteArrayOutputStream book = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(book)) {
            zip.setLevel(Deflater.BEST_SPEED);
            zip.putNextEntry(new ZipEntry("mimetype"));
            zip.write("application/vnd.oasis.opendocument.spreadsheet".getBytes(StandardCharsets.US_ASCII));
            zip.putNextEntry(new ZipEntry(CONTENT));
            String cells = SHOWN_NEGATIVE
                    .matcher(new String(content, StandardCharsets.ISO_8859_1))
                    .replaceAll("$1-$2");
            cells = SHOWN_IN_PERCENT
                    .matcher(cells)
                    .replaceAll("office:value-type=\"percentage\" office:value=\"$1E-2\"$2");
            // The library finds no sheet unless this optional element comes first.
            cells = cells.contains("<office:automatic-styles")
                    ? cells
                    : cells.replace("<office:body>", "<office:automatic-styles/><office:body>");
            cells = cells.replace("table:visibility=\"filter\"", "table:visibility=\"collapse\"");
            cells = SPAN_AMONG_DIGITS.matcher(cells).replaceAll("$0" + StoredCell.NEW_STYLE);
            cells = SHOWN_AS_DICE.matcher(cells).replaceAll("office:value-type=\"string\"$1");
            cells = SHOWN_AS_FRACTION
                    .matcher(cells)
                    .replaceAll("office:value-type=\"string\"><text:p>&#xE001;$1</text:p>");
            cells = SHOWN_WITH_WORDS.matcher(cells).replaceAll(OpenDocument::withItsWords);
            zip.write(EXPONENT.matcher(cells).replaceAll("$1E").getBytes(StandardCharsets.ISO_8859_1));
        }
        return book.toByteArray();
    }

    /** The library gives no formats, so a number travels as a text, between the words that it was shown with. */
    private static String withItsWords(MatchResult cell) {
        double value = Double.parseDouble(cell.group(1));
        boolean unscaled = Stream.of(Decimals.POINT, Decimals.COMMA)
                .flatMap(mark -> Tables.number(cell.group(3), mark).stream())
                .anyMatch(shown -> Math.abs(shown.doubleValue() - value) <= 0.5);
        return Matcher.quoteReplacement(
                unscaled && !(cell.group(2) + cell.group(4)).isEmpty()
                        ? "office:value-type=\"string\"><text:p>"
                                + String.join("&#xE000;", cell.group(2), cell.group(1), cell.group(4)) + "</text:p>"
                        : cell.group());
    }

    private static OdsOptionParameters quietly() {
        Logger silent = Logger.getAnonymousLogger();
        silent.setLevel(Level.OFF);
        OdsOptionParameters options = new OdsOptionParameters();
        options.setLogger(silent);
        options.setLoadImages(false);
        options.setLoadGraphs(false);
        return options;
    }
}
