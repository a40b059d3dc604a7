package org.luckbench.compute;

import java.util.Collections;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/** A playtest as it was pasted or saved, split into cells. */
public final class PlaytestSource {
    private static final Pattern THOUSANDS_SPACE = Pattern.compile("(?<=\\d)\u00A0(?=\\d{3}(?!\\d))");
    private static final Pattern SMALL_AMOUNT = Pattern.compile("(?m)^\\d{3} \\p{L}+$");
    private static final Pattern LARGE_AMOUNT = Pattern.compile("(?m)^\\d{1,3}(,\\d{3})+(?= \\p{L}+$)");
    private static final Pattern LABELLED_AMOUNT =
            Pattern.compile("(?m)^\\p{L}[\\p{L} ]{0,30}[:=] *(\\d{1,3}|\\d{1,2},\\d{3}),\\d{3} *$");
    private static final Pattern IN_BRACES = Pattern.compile(" *+(?:\\w++\\()?\\{([^{}\\[\\]]*+)}\\)?\\s*+");
    private static final Pattern JSON_RECORDS = Pattern.compile("[\\s\\[\\uFEFF]*+\\{\\s*+\"[^{}]*+}[,\\s]*+\\{");
    private static final Pattern BEFORE_A_BONUS = Pattern.compile("(?<=\\d) (?=\\([-+]\\d{1,3}\\))");
    private static final Pattern GAP = Pattern.compile("[,;\\t| ]+");
    private static final int TOP = 40;

    /** Empty for a workbook, and for text that is no more than its cells. */
    private final List<String> lines;

    private final List<RawRow> rows;

    /** How many empty columns stood to the left of the rows. */
    private final int margin;

    /** What stood beside the rows. */
    private final List<RawRow> beside;

    private PlaytestSource(List<String> lines, List<RawRow> rows) {
        this(lines, rows, 0, List.of());
    }

    private PlaytestSource(List<String> lines, List<RawRow> rows, int margin, List<RawRow> beside) {
        if (rows.isEmpty()) {
            throw new Mistake(
                    "There is nothing to check. Give a log of rolls, counts, or a phrase such as \"12 hits in 200\".");
        }
        this.lines = lines;
        this.rows = rows;
        this.margin = margin;
        this.beside = beside;
    }

    public static PlaytestSource ofCells(List<RawRow> rows) {
        int margin = RawRow.margin(rows);
        return new PlaytestSource(
                List.of(), rows.stream().map(row -> row.without(margin)).toList(), margin, List.of());
    }

    PlaytestSource without(PlaytestPanel panel) {
        PlaytestSource rest = ofCells(rows.stream()
                .map(panel::outside)
                .filter(row -> row.filled() > 0)
                .toList());
        return new PlaytestSource(
                List.of(),
                rest.rows,
                margin + rest.margin,
                Stream.concat(beside.stream(), panel.asNotes()).toList());
    }

    public static PlaytestSource ofText(String text) {
        Limit.TABLE_BYTES.check(text.length());
        if (JSON_RECORDS.matcher(text).lookingAt()) {
            throw new Mistake("These are JSON records. Save the log as CSV, or paste only its rolls.");
        }
        // Counted before any is kept. Up to half of them may be headings and notes.
        if (text.length() > Limit.PLAYTEST.most()) {
            Limit.PLAYTEST.check((double) text.lines().count() / 2);
        }
        String plain = withWholeNumbers(
                Tables.withoutBullets(withoutBraces(text.replace("\uFEFF", "").replace('−', '-')), 1));
        List<String> lines = plain.lines().map(String::strip).toList();
        if (plain.stripLeading().startsWith("[1] ")) {
            // R starts each line of a list with the place of its first item.
            return new PlaytestSource(
                    lines,
                    unsplit(lines.stream()
                            .map(line -> line.replaceFirst("^\\[\\d+] +", ""))
                            .toList()));
        }
        if (plain.stripLeading().startsWith("[") || lines.stream().anyMatch(PlaytestSource::isTooWideForATable)) {
            return new PlaytestSource(lines, unsplit(lines));
        }
        List<RawRow> rows = PlaytestRowNames.headed(Tables.rows(plain), plain);
        boolean hasCellsOfSeveralLines = !rows.isEmpty()
                && lines.stream()
                        .skip(rows.getLast().line())
                        .anyMatch(line -> line.chars().anyMatch(Character::isLetterOrDigit));
        return hasCellsOfSeveralLines || isAGrid(plain) || RawRow.margin(rows) > 0
                ? ofCells(rows)
                : new PlaytestSource(lines, rows);
    }

    /** Whether a spreadsheet wrote it, with a tab after each blank cell or every cell quoted. Its lines say no more than its cells. */
    private static boolean isAGrid(String text) {
        List<String> top =
                text.lines().filter(line -> !line.isBlank()).limit(TOP).toList();
        IntSummaryStatistics tabs = top.stream()
                .mapToInt(line -> StringUtils.countMatches(line, '\t'))
                .summaryStatistics();
        return top.size() > 2
                && ((tabs.getMin() > 1 && tabs.getMin() == tabs.getMax())
                        || top.stream().allMatch(line -> line.startsWith("\"") && line.endsWith("\"")));
    }

    /** A program prints its counts as {1: 12, 2: 9}, or as Counter({1: 12, 2: 9}). */
    private static String withoutBraces(String text) {
        Matcher counts = IN_BRACES.matcher(text);
        return counts.matches() ? counts.group(1) : text;
    }

    /** A no-break space parts no columns, nor does that of "8 (+5)", or the comma of "Kills: 1,250", or of "1,250 gold" among lines such as "750 gold". */
    private static String withWholeNumbers(String text) {
        String spaced = THOUSANDS_SPACE.matcher(text).replaceAll("\u202F").replace('\u00A0', ' ');
        String labelled =
                withoutCommas(LABELLED_AMOUNT, BEFORE_A_BONUS.matcher(spaced).replaceAll(""));
        return SMALL_AMOUNT.matcher(labelled).find() ? withoutCommas(LARGE_AMOUNT, labelled) : labelled;
    }

    private static String withoutCommas(Pattern amounts, String text) {
        return amounts.matcher(text).replaceAll(amount -> amount.group().replace(",", ""));
    }

    /** What stands at the top of each column, to choose one by; none unless the text starts as a table. */
    public static List<String> columnsOf(String text) {
        PlaytestSource start = ofText(text.lines().limit(TOP).collect(Collectors.joining("\n")));
        List<RawRow> top = start.rows();
        int width = top.getLast().cells().size();
        return top.size() < 2
                ? List.of()
                : top.stream()
                        .map(RawRow::cells)
                        .filter(cells -> cells.size() >= Math.max(2, width))
                        .findFirst()
                        .map(cells -> Stream.concat(Collections.nCopies(start.margin, "").stream(), cells.stream())
                                .toList())
                        .orElse(List.of());
    }

    private static boolean isTooWideForATable(String line) {
        int most = (int) Limit.TABLE_COLUMNS.most();
        return line.length() > most && GAP.split(line, most + 1).length > most;
    }

    private static List<RawRow> unsplit(List<String> lines) {
        return IntStream.range(0, lines.size())
                .filter(i -> !lines.get(i).isEmpty())
                .mapToObj(i -> new RawRow(i + 1, List.of(lines.get(i))))
                .toList();
    }

    /** Each of these rows as one cell. */
    List<RawRow> whole(List<RawRow> some) {
        return some.stream()
                .map(row -> new RawRow(row.line(), List.of(written(row))))
                .toList();
    }

    /** A spreadsheet that parts cells with semicolons saves a single column's "Sword, fine" with no quotation marks. */
    PlaytestSource withWhole(Predicate<String> isAName) {
        return new PlaytestSource(
                lines,
                rows.stream()
                        .map(row -> row.filled() > 1 && isAName.test(written(row))
                                ? whole(List.of(row)).getFirst()
                                : row)
                        .toList(),
                margin,
                beside);
    }

    List<RawRow> beside() {
        return beside;
    }

    int margin() {
        return margin;
    }

    List<RawRow> rows() {
        return rows;
    }

    Checkup.Unread unread(RawRow row) {
        return new Checkup.Unread(row.line(), written(row));
    }

    /** The row as the user would find it. */
    String written(RawRow row) {
        return row.line() <= lines.size() ? lines.get(row.line() - 1) : row.shown();
    }
}
