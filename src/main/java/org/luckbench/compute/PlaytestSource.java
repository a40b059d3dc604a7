package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/** A playtest as it was pasted or saved, split into cells. */
public final class PlaytestSource {
    private static final String LAST = "(\\d{1,3}(?:,\\d{3})+|[^:=,;\\t|]+?)";
    private static final String SIGN = "(?:[-=]+>|[:=→]| [-–—] |\\.{3,}| \\((?=\\d+\\)$))";
    private static final String CLOSE = "(?:(?<=\\(\\d{1,9})\\))?[\\s,;]*";
    private static final Pattern LABELLED = Pattern.compile("\\s*([^:=,;\\t|\"]+?)\\s*" + SIGN + "\\s*" + LAST + CLOSE);
    private static final Pattern COUNT_FIRST = Pattern.compile("(\\d+)( ?)[x×] +([^,;\\t|\"]+)");
    private static final Pattern BULLET = Pattern.compile("(?m)^ *[-*•] +(?=\\S)");
    private static final String NAME_THEN_NUMBER =
            "([^,;\\t|\"]*[^\\d\\s,;|\"])\\s+([x×]?(?:\\d{1,3}(?:,\\d{3})+|\\d+))";
    private static final Pattern SPACED =
            Pattern.compile("\\s*(?:" + NAME_THEN_NUMBER + "|#?(\\d+)[.)]?\\s+(\\p{L}[\\p{L} ]*))\\s*");
    private static final Pattern NUMBER = Pattern.compile("(?<![\\w.])-?\\d+(\\.\\d+)?(?!\\w)");
    /** In "Rolled 9 vs DC 15", "17+5=22" or "2d6 (3, 5) = 8" any number may be the roll, so each gets a column. */
    private static final Pattern NUMBER_AMID_WORDS =
            Pattern.compile("(?:[^,;\\t|]* )?-?\\d+ \\p{L}[^,;\\t|]*[ :=]-?\\d+"
                    + "|[^,;\\t|]*\\d ?[-+] ?\\d+ ?= ?-?\\d+|[^;\\t|]*[(\\[][\\d, +]+[)\\]][-+\\d ]*= ?-?\\d+");

    private static final Pattern STAMPED = Pattern.compile(".*\\d:\\d\\d\\W+\\w.*");
    private static final Pattern GAP = Pattern.compile("[,;\\t| ]+");
    private static final int LONGEST_PAIR = 500;
    private static final int SAMPLE = 2_000;
    private static final int TOP = 40;
    private static final int MOST_BESIDE_A_LIST = 3;

    /** Empty for a workbook. */
    private final List<String> lines;

    private final List<RawRow> rows;

    private PlaytestSource(List<String> lines, List<RawRow> rows) {
        if (rows.isEmpty()) {
            throw new Mistake(
                    "There is nothing to check. Give a log of rolls, counts, or a phrase such as \"12 hits in 200\".");
        }
        this.lines = lines;
        this.rows = rows;
    }

    public static PlaytestSource ofCells(List<RawRow> rows) {
        return new PlaytestSource(List.of(), rows);
    }

    public static PlaytestSource ofText(String text) {
        Limit.TABLE_BYTES.check(text.length());
        String plain = text.replace("\uFEFF", "").replace('\u00A0', ' ').replace('−', '-');
        // Counted before any is kept. Up to half of them may be headings and notes.
        if (plain.length() > Limit.PLAYTEST.most()) {
            Limit.PLAYTEST.check((double) plain.lines().count() / 2);
        }
        if (2 * BULLET.matcher(plain).results().count()
                > plain.lines().filter(line -> !line.isBlank()).count() - MOST_BESIDE_A_LIST) {
            plain = BULLET.matcher(plain).replaceAll("");
        }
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
        return new PlaytestSource(lines, PlaytestRowNames.headed(Tables.rows(plain), plain));
    }

    /** What stands at the top of each column, to choose one by; none unless the text starts as a table. */
    public static List<String> columnsOf(String text) {
        List<RawRow> top = ofText(text.lines().limit(TOP).collect(Collectors.joining("\n")))
                .rows();
        int width = top.getLast().cells().size();
        return top.size() < 2
                ? List.of()
                : top.stream()
                        .map(RawRow::cells)
                        .filter(cells -> cells.size() >= Math.max(2, width))
                        .findFirst()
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

    /** The same with each line as one cell. */
    List<RawRow> whole(List<RawRow> some) {
        return some.stream()
                .map(row -> new RawRow(row.line(), List.of(written(row))))
                .toList();
    }

    List<RawRow> rows() {
        return rows;
    }

    /** People also type two columns as "rare: 12", "rare x12" or "1. rare", which no table does. */
    List<RawRow> orPairs(List<RawRow> rows, PlaytestWords words) {
        if (rows.size() == 1 && rows.getFirst().filled() > 1) {
            List<RawRow> items = rows.getFirst().cells().stream()
                    .flatMap(cell -> pair(rows.getFirst().line(), cell, words).stream())
                    .toList();
            return items.size() == rows.getFirst().filled() ? items : rows;
        }
        List<RawRow> sample = rows.subList(0, Math.min(rows.size(), SAMPLE));
        if (2
                        * sample.stream()
                                .filter(row -> withItsLabelApart(row, words).isPresent())
                                .count()
                > sample.size()) {
            return rows.stream()
                    .map(row -> withItsLabelApart(row, words).orElse(row))
                    .toList();
        }
        long pairs = sample.stream().filter(row -> pair(row, words).isPresent()).count();
        return 2 * pairs > sample.size()
                ? rows.stream()
                        .map(row -> pair(row, words).orElseGet(() -> asATitle(row)))
                        .toList()
                : rows;
    }

    RawRow inCells(RawRow row, PlaytestWords words) {
        return row.filled() == 2 ? row : pair(row, words).orElse(row);
    }

    /** Among pairs, a line of more words heads no columns. */
    private RawRow asATitle(RawRow row) {
        return row.filled() > 2 && written(row).matches("[^,;\\t|]*")
                ? new RawRow(row.line(), List.of(written(row)))
                : row;
    }

    /** In "Ann: 4, 2, 6" the first roll shares a cell with the name. */
    private static Optional<RawRow> withItsLabelApart(RawRow row, PlaytestWords words) {
        Matcher first = LABELLED.matcher(row.filled() > 2 && row.cell(0).length() < LONGEST_PAIR ? row.cell(0) : "");
        return first.matches()
                        && !STAMPED.matcher(row.cell(0)).matches()
                        && !words.knows(first.group(1))
                        && words.knows(first.group(2))
                        && words.knows(row.cell(1))
                ? Optional.of(new RawRow(
                        row.line(),
                        Stream.concat(
                                        Stream.of(first.group(1), first.group(2)),
                                        row.cells().stream().skip(1))
                                .toList()))
                : Optional.empty();
    }

    private Optional<RawRow> pair(RawRow row, PlaytestWords words) {
        return pair(row.line(), row.filled() == 1 ? row.shown() : written(row), words);
    }

    private static Optional<RawRow> pair(int line, String text, PlaytestWords words) {
        if (text.length() > LONGEST_PAIR || words.isNamed(text)) {
            return Optional.empty();
        }
        if (!words.hasTexts()
                && NUMBER_AMID_WORDS.matcher(text).matches()
                && !STAMPED.matcher(text).matches()) {
            // The rest of the line gets a column too, or the numbers would pass for a block of rolls.
            Stream<String> numbers = NUMBER.matcher(text).results().map(MatchResult::group);
            return Optional.of(
                    new RawRow(line, Stream.concat(numbers, Stream.of("(text)")).toList()));
        }
        Matcher counted = COUNT_FIRST.matcher(text);
        // In "12 x 5" either may be the count.
        if (counted.matches()
                && (counted.group(2).isEmpty() || !words.word(counted.group(3)).isNumber())) {
            return Optional.of(new RawRow(line, List.of(counted.group(3), "x" + counted.group(1))));
        }
        Matcher labelled = LABELLED.matcher(text);
        if (labelled.matches() && !STAMPED.matcher(text).matches()) {
            return Optional.of(new RawRow(line, List.of(labelled.group(1), labelled.group(2))));
        }
        Matcher spaced = SPACED.matcher(text);
        if (!spaced.matches()) {
            return Optional.empty();
        }
        int first = spaced.group(1) == null ? 3 : 1;
        return Optional.of(new RawRow(line, List.of(spaced.group(first), spaced.group(first + 1))));
    }

    Checkup.Unread unread(RawRow row) {
        return new Checkup.Unread(row.line(), written(row));
    }

    /** The row as the user would find it. */
    String written(RawRow row) {
        return row.line() <= lines.size() ? lines.get(row.line() - 1) : row.shown();
    }
}
