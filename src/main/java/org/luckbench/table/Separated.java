package org.luckbench.table;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Splits text at a tab or semicolon that parts its lines evenly, or else at whichever separator leaves the most digits standing as numbers. */
final class Separated {
    private static final int SAMPLE = 200;
    private static final Pattern DECLARED = Pattern.compile("\\A\"?sep=([^\"\\n])\"?[,;\\t]*(?=\\n)");
    private static final Pattern WIDE_GAP = Pattern.compile("[ \\u00A0]{2,}|\\s*\\t\\s*");
    private static final Pattern ANY_GAP = Pattern.compile("\\s+");

    private static final Pattern SPACED_COMMA = Pattern.compile("\\d[,;] |[,;] +[-\\d]");

    private Separated() {}

    /** Lines must end in a line feed alone. */
    static Split split(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.find()) {
            return at(declared.group(1).charAt(0), text.substring(declared.end()));
        }
        Optional<Split> named = withQuotedRowNames(text).or(() -> withPrintedRowNames(text));
        if (named.isPresent()) {
            return named.get();
        }
        char best = ',';
        long most = 0;
        for (char separator : new char[] {'\t', ';', '|', ','}) {
            List<Line> sample = sample(separator, text);
            if ((separator == '\t' || separator == ';') && partsEvenly(sample)) {
                return at(separator, text);
            }
            long split = sample.stream().filter(line -> line.cells().size() > 1).count();
            long score = digits(sample.stream().filter(line -> line.cells().size() > 1))
                    + (2 * split > sample.size() ? 1 : 0);
            // Bars with nothing between them are tally marks.
            if (score > most && (separator != '|' || sample.stream().anyMatch(line -> line.filled() > 1))) {
                best = separator;
                most = score;
            }
        }
        // Names and notes hold numbers between spaces too, so spaces part the cells only where nothing else clearly
        // does.
        if (most > 0 && (best != ',' || isHeaded(sample(best, text)))) {
            return at(best, text);
        }
        List<Line> wide = sample(WIDE_GAP, 1, text);
        // One number is too few here, or "Sword 1,5" would be a name and one and a half.
        List<Line> narrow = sample(ANY_GAP, 2, text);
        boolean isWide = digits(wide.stream()) >= digits(narrow.stream());
        List<Line> better = isWide ? wide : narrow;
        // "1  100,000" also reads as 1 100 and 000, but then the headings would have a comma too.
        boolean winsTies = isWide || !text.lines().findFirst().orElse("").contains(",");
        if (!better.isEmpty() && digits(better.stream()) + (winsTies ? 2 : 0) > most) {
            int width = Lines.usual(better.stream().mapToInt(Line::width));
            return Split.byLine(Lines.Parting.SPACES, text, line -> aligned(width, line));
        }
        return at(best, text);
    }

    /** Between tabs or semicolons a spreadsheet quotes no comma, so splitting at commas may well leave more numbers. */
    private static boolean partsEvenly(List<Line> sample) {
        int usual = Lines.usual(sample.stream().mapToInt(Line::filled));
        long even = sample.stream()
                .filter(line -> line.filled() == usual && !line.cell(0).text().endsWith(","))
                .count();
        return usual > 1
                && even > 2
                && 4 * even > 3L * sample.size()
                && (sample.getFirst().cells().size() > 1
                        || !sample.getFirst().cell(0).text().contains(","));
    }

    private static Optional<Split> withQuotedRowNames(String text) {
        return RowNames.quotedWith(text).flatMap(separator -> {
            List<Line> sample = sample(separator, text);
            int headings = sample.isEmpty() ? 0 : sample.getFirst().cells().size();
            boolean named = (headings > 1 || separator == ' ')
                    && sample.stream().skip(1).allMatch(line -> line.width() == headings + 1);
            return named || separator == ' '
                    ? Optional.of(at(separator, named ? "\"\"" + separator + text : text))
                    : Optional.empty();
        });
    }

    /** As R and pandas print a table: nothing stands over the first column, and one space may part two numbers. */
    private static Optional<Split> withPrintedRowNames(String text) {
        List<String> sample =
                text.lines().limit(SAMPLE).filter(line -> !line.isBlank()).toList();
        if (sample.size() < 3 || !sample.getFirst().startsWith("  ")) {
            return Optional.empty();
        }
        String top = sample.getFirst();
        int width = cut(ANY_GAP, top).size() + 1;
        boolean named = width > 2
                && Line.of(0, cut(ANY_GAP, top)).numbers() == 0
                && sample.stream()
                        .skip(1)
                        .allMatch(line -> line.length() == top.length()
                                && !line.startsWith(" ")
                                && cut(ANY_GAP, line).size() == width);
        return named
                ? Optional.of(Split.byLine(
                        Lines.Parting.SPACES, text, line -> List.of(ANY_GAP.split(line.stripTrailing(), width + 1))))
                : Optional.empty();
    }

    private static boolean isHeaded(List<Line> sample) {
        int usual = Lines.usual(sample.stream().mapToInt(line -> line.cells().size()));
        return usual > 1
                && sample.stream()
                        .takeWhile(line -> line.numbers() == 0)
                        .anyMatch(line -> line.cells().size() == usual
                                && line.texts().stream()
                                        .allMatch(cell -> cell.chars().noneMatch(Character::isDigit)));
    }

    private static long digits(Stream<Line> lines) {
        return lines.flatMap(line -> line.cells().stream())
                .filter(Cell::isNumber)
                .flatMapToInt(cell -> cell.text().chars())
                .filter(Character::isDigit)
                .count();
    }

    private static List<Line> sample(char separator, String text) {
        try {
            return records(separator, text)
                    .limit(SAMPLE)
                    .map(record -> Line.of(
                            0,
                            record.getFields().stream()
                                    .limit(Limit.TABLE_COLUMNS.most() + 1)
                                    .toList()))
                    .filter(line -> line.width() > 0)
                    .toList();
        } catch (CsvParseException notThisSeparator) {
            return List.of();
        }
    }

    private static List<Line> sample(Pattern gap, int fewestNumbers, String text) {
        return text.lines()
                .limit(SAMPLE)
                .filter(line -> !SPACED_COMMA.matcher(line).find())
                .map(line -> Line.of(0, cut(gap, line)))
                .filter(line -> line.width() > 1 && line.numbers() >= fewestNumbers)
                .toList();
    }

    private static List<String> cut(Pattern gap, String line) {
        return List.of(gap.split(line.strip(), (int) Limit.TABLE_COLUMNS.most() + 1));
    }

    @SuppressWarnings("removal") // FastCSV has no other way to forgive text after a closing quotation mark.
    private static Stream<CsvRecord> records(char separator, String text) {
        // The parser can forgive spaces before a quotation mark or text after one, but not both.
        boolean spaced = separator != '\t' && text.contains(separator + " \"");
        return CsvReader.builder()
                .fieldSeparator(separator)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .allowExtraCharsAfterClosingQuote(!spaced)
                .trimWhitespacesAroundQuotes(spaced)
                .ofCsvRecord(withItsDittosQuoted(separator, text))
                .stream();
    }

    /** Several quotation marks that are each a cell by itself are dittos, and two would take in the rows between them. */
    private static String withItsDittosQuoted(char separator, String text) {
        for (int at = text.indexOf('"'); at >= 0; at = text.indexOf('"', at + 1)) {
            char before = at == 0 ? '\n' : text.charAt(at - 1);
            char after = at + 1 == text.length() ? '\n' : text.charAt(at + 1);
            if ((before != separator && before != '\n') || (after != separator && after != '\n')) {
                return text;
            }
        }
        return text.indexOf('"') == text.lastIndexOf('"') ? text : text.replace("\"", "\"\"\"\"");
    }

    static Split at(char separator, String text) {
        return new Split(separator == ',' ? Lines.Parting.COMMAS : Lines.Parting.OTHER, each -> {
            try {
                records(separator, text).forEach(record -> {
                    for (String field : record.getFields()) {
                        if (swallowsRows(field, separator)) {
                            throw new Mistake("A quotation mark on line " + record.getStartingLineNumber()
                                    + " is not closed, and takes in the rows after it.");
                        }
                    }
                    each.accept(record.getFields(), (int) record.getStartingLineNumber());
                });
            } catch (CsvParseException unreadable) {
                throw new Mistake(
                        "The text cannot be split into cells: a quotation mark is out of place, or a line is far too"
                                + " long.");
            }
        });
    }

    /** A note may run over several lines, but hardly with a number as a cell of its own in each of them. */
    private static boolean swallowsRows(String field, char separator) {
        Pattern between =
                field.stripTrailing().contains("\n") ? Pattern.compile(Pattern.quote(String.valueOf(separator))) : null;
        return between != null
                && field.stripTrailing()
                        .lines()
                        .skip(1)
                        .limit(2)
                        .map(line -> Line.of(0, cut(between, line)))
                        .allMatch(line -> line.width() > 1 && line.numbers() > 0);
    }

    private static List<String> aligned(int width, String line) {
        List<String> narrow = cut(ANY_GAP, line);
        List<String> wide = cut(WIDE_GAP, line);
        return wide.size() != width && narrow.size() == width ? narrow : wide;
    }
}
