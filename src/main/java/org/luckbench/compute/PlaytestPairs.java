package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.table.RawRow;

/** Finds two columns that were typed as "rare: 12", "12x rare" or "1. rare", which no table does. */
record PlaytestPairs(PlaytestSource source, PlaytestWords words) {
    private static final String LAST = "(\\d{1,3}(?:,\\d{3})+|[^:=,;\\t|]+?)";
    private static final String SIGN = "(?:[-=]+>|[:=→]| [-–—] |\\.{3,}| \\((?=\\d+\\)$))";
    private static final String CLOSE = "(?:(?<=\\(\\d{1,9})\\))?[\\s,;]*";
    private static final Pattern LABELLED = Pattern.compile("\\s*([^:=,;\\t|\"]+?)\\s*" + SIGN + "\\s*" + LAST + CLOSE);
    private static final Pattern COUNT_FIRST = Pattern.compile("(\\d+)( ?)[x×] +([^,;\\t|\"]+)");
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
    private static final int LONGEST_PAIR = 500;
    private static final int SAMPLE = 2_000;

    /** In cells, if most of them are pairs. */
    List<RawRow> inCells(List<RawRow> rows) {
        if (rows.size() == 1 && rows.getFirst().filled() > 1) {
            List<RawRow> items = rows.getFirst().cells().stream()
                    .flatMap(cell -> pair(rows.getFirst().line(), cell).stream())
                    .toList();
            return items.size() == rows.getFirst().filled() ? items : rows;
        }
        List<RawRow> sample = rows.subList(0, Math.min(rows.size(), SAMPLE));
        Optional<List<RawRow>> printed = new PlaytestLines(source, words).inCells(rows, sample);
        if (printed.isPresent()) {
            return printed.get();
        }
        if (2
                        * sample.stream()
                                .filter(row -> withItsLabelApart(row).isPresent())
                                .count()
                > sample.size()) {
            return rows.stream().map(row -> withItsLabelApart(row).orElse(row)).toList();
        }
        long pairs = sample.stream().filter(row -> pair(row).isPresent()).count();
        return 2 * pairs > sample.size()
                ? rows.stream()
                        .map(row -> pair(row).orElseGet(() -> asATitle(row)))
                        .toList()
                : rows;
    }

    RawRow inCells(RawRow row) {
        return row.filled() == 2 ? row : pair(row).orElse(row);
    }

    /** Among pairs, a line of more words heads no columns. */
    private RawRow asATitle(RawRow row) {
        return row.filled() > 2 && source.written(row).matches("[^,;\\t|]*")
                ? new RawRow(row.line(), List.of(source.written(row)))
                : row;
    }

    /** In "Ann: 4, 2, 6" the first roll shares a cell with the name. */
    private Optional<RawRow> withItsLabelApart(RawRow row) {
        Matcher first = LABELLED.matcher(row.filled() > 2 && row.cell(0).length() < LONGEST_PAIR ? row.cell(0) : "");
        return first.matches()
                        && !row.cell(0).matches(".*\\d:\\d\\d.*")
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

    private Optional<RawRow> pair(RawRow row) {
        return pair(row.line(), row.filled() == 1 ? row.shown() : source.written(row));
    }

    private Optional<RawRow> pair(int line, String text) {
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
}
