package org.luckbench.compute;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.table.RawRow;

/** Makes a table of what a game prints: "Ann rolls 5 (1-20)" in its chat, or "12:00:01 INFO zone=2 loot=rare" in its log. */
record PlaytestLines(PlaytestSource source) {
    private record Entry(List<String> headings, List<String> cells) {}

    private static final Pattern IN_CHAT =
            Pattern.compile("(?:(\\[?[\\d:./ -]+]?) )?(\\p{L}[\\p{L}\\d' -]*) roll(?:s|ed) (?:an? )?(\\d+)(?:"
                    + " \\((?:1-|1?d)(\\d+)\\))?[.!]?");
    private static final Pattern FIELD =
            Pattern.compile("(?<![^\\s])(\\p{L}\\w*)=(\"[^\"]*\"|[^\\s=]+?)[,;]?(?=\\s+\\p{L}\\w*=|$)");
    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");
    private static final int LONGEST = 500;
    private static final int FEWEST = 5;

    /** Empty unless most of the sample's lines are of one such form. Each other line stays in one cell. */
    Optional<List<RawRow>> inCells(List<RawRow> rows, List<RawRow> sample) {
        return sample.stream()
                .flatMap(row -> entry(row).stream())
                .collect(Collectors.groupingBy(Entry::headings, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(form -> form.getValue() >= FEWEST && 2 * form.getValue() > sample.size())
                .map(Map.Entry::getKey)
                .findFirst()
                .map(headings -> Stream.concat(
                                Stream.of(new RawRow(rows.getFirst().line(), headings)),
                                rows.stream()
                                        .map(row -> new RawRow(
                                                row.line(),
                                                entry(row)
                                                        .filter(one ->
                                                                one.headings().equals(headings))
                                                        .map(Entry::cells)
                                                        .orElse(List.of(source.written(row))))))
                        .toList());
    }

    private Optional<Entry> entry(RawRow row) {
        String line = source.written(row);
        if (line.length() > LONGEST) {
            return Optional.empty();
        }
        Matcher chat = IN_CHAT.matcher(line);
        if (chat.matches()) {
            return Optional.of(new Entry(
                    List.of("Note", "Player", "Result", "Kind"),
                    List.of(
                            chat.group(1) == null ? "" : chat.group(1),
                            chat.group(2),
                            chat.group(3),
                            chat.group(4) == null ? "" : "d" + chat.group(4))));
        }
        List<MatchResult> fields = FIELD.matcher(line).results().toList();
        String before = fields.isEmpty()
                ? ""
                : line.substring(0, fields.getFirst().start()).strip();
        // With no time before them, such pairs may be counts, as in rare=12.
        return CLOCK.matcher(before).find() && !before.contains("=")
                ? Optional.of(new Entry(
                        Stream.concat(Stream.of("Note"), fields.stream().map(field -> field.group(1)))
                                .toList(),
                        Stream.concat(Stream.of(before), fields.stream().map(field -> field.group(2)))
                                .toList()))
                : Optional.empty();
    }
}
