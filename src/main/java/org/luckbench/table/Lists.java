package org.luckbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;

/** Numbers written as lists: [10, 40, 90], (0, 2) (5, 37), xp = {10, 40}, XP: 10, 40, or one to a line. */
final class Lists {
    private static final Pattern COMMENT =
            Pattern.compile("(?s:/\\*.{0,9999}?\\*/|--\\[\\[.{0,9999}?]])|(?m:(?://|#|-- ).*$)");
    private static final Pattern INNERMOST = Pattern.compile("[(\\[{]([^()\\[\\]{}]*+)[)\\]}]");
    private static final Pattern BRACKET = Pattern.compile("[()\\[\\]{}]");
    private static final Pattern BETWEEN = Pattern.compile("[\\s,;()\\[\\]{}]*+");
    private static final Pattern NAMED = Pattern.compile(
            "[\\s,;)\\]}]*+(?:[\\p{L}_][\\w<>.:]*+ ){0,6}?(\\p{L}[\\p{L}\\w]*+)(?: ?\\[\\d*])? *(?::[\\w"
                    + " <>]*)?(?:=|:|<-)[\\p{L} .<>]*+[\\s(\\[{]*+");
    private static final Pattern TITLE = Pattern.compile("\\s*+\\p{L}[^\\d\\n]{0,80}+\\n[\\s(\\[{]*+");
    private static final Pattern LABELLED = Pattern.compile("(\\p{L}[\\p{L}\\w ]{0,40}?) *[:=] *(.+)");
    private static final Pattern KEYED = Pattern.compile(
            "\\s*+(?:\\[(?<index>-?\\d+)] *=|(?:(?<name>\\p{L}[\\p{L}. ]{0,30}?) ?)?(?<key>-?\\d+) ?(?::(?="
                    + " )|=>?|->|→)) *(?<values>[^:=]+?)[,;]?\\s*");
    private static final Pattern ENTRY = Pattern.compile("(?<=[,{]) *(?=\\[\\d+] =)|(?<=\\d) *(?=})");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(,\\d{3}){0,5}(\\.\\d{1,9})?");
    private static final Pattern BARE = Pattern.compile("[-\\d.,\\s]++");
    private static final Pattern BY_RANK = Pattern.compile("\\d( / [\\d.%]++){3}");
    private static final Pattern LEADING_NAME = Pattern.compile("(?m)^(\\p{L}[\\p{L} ]{0,40}?):?[ \\n]+(?=\\d)");
    private static final int LONGEST_GAP = 200;

    private Lists() {}

    /** Empty for any other text. */
    static Optional<Lines> split(String text) {
        List<String> top = topOf(text);
        return bracketed(text)
                .or(() -> keyed(text.contains("] =") ? entries(text) : text))
                .or(() -> labelled(withColons(top)))
                .or(() -> wrapped(top, text))
                .or(() -> withThousands(top, text));
    }

    private static String entries(String code) {
        return ENTRY.matcher(COMMENT.matcher(code).replaceAll("")).replaceAll("\n");
    }

    private static List<String> topOf(String text) {
        return text.lines()
                .filter(line -> !line.isBlank())
                .limit(Limit.TABLE_COLUMNS.most() + 1)
                .toList();
    }

    private static Optional<Lines> bracketed(String written) {
        if (!BRACKET.matcher(written).find()) {
            return Optional.empty();
        }
        String text = COMMENT.matcher(written)
                .replaceAll("")
                .replace("[]", "")
                .replaceFirst("\\[\\d+] *=", "=")
                .replaceAll("(?<=\\w)\\[\\d+](?=\\s*\\{)", "");
        List<String> names = new ArrayList<>();
        List<String> lists = new ArrayList<>();
        Matcher list = INNERMOST.matcher(text);
        int end = 0;
        String title = "";
        while (list.find()) {
            String gap = text.substring(end, list.start());
            Matcher named = NAMED.matcher(gap);
            if (gap.length() < LONGEST_GAP && named.matches()) {
                names.add(named.group(1));
            } else if (end == 0 && TITLE.matcher(gap).matches()) {
                title = gap.strip().lines().findFirst().orElse("");
            } else if (!BETWEEN.matcher(gap).matches()) {
                return Optional.empty();
            }
            lists.add(list.group(1));
            Limit.TABLE_ROWS.check(lists.size() - Lines.BESIDE_ROWS);
            end = list.end();
        }
        if (lists.isEmpty()
                || !BETWEEN.matcher(text.substring(end)).matches()
                || lists.stream()
                        .anyMatch(one ->
                                one.contains("\"") || one.contains("'") || one.contains(":") || one.contains("="))) {
            return Optional.empty();
        }
        if (lists.size() == 1 || names.size() == lists.size()) {
            return columns(title.isEmpty() || !names.isEmpty() ? names : List.of(title), lists);
        }
        Lines rows = new Lines(Lines.Parting.COMMAS);
        rows.add(new Line(0, ListCells.of(title)));
        for (int i = 0; i < lists.size(); i++) {
            rows.add(new Line(i + 1, ListCells.of(lists.get(i))));
        }
        // Lone numbers in brackets are negative, as accountants write them.
        return Optional.of(rows)
                .filter(_ -> names.size() < 2 && rows.all().stream().anyMatch(row -> row.numbers() > 1));
    }

    /** Lines such as "Level 4: 1,600 XP" or "[4] = 1600,", in which the number before the sign is x. */
    private static Optional<Lines> keyed(String text) {
        List<String> top = topOf(text);
        List<Matcher> rows =
                top.stream().map(KEYED::matcher).filter(Matcher::matches).toList();
        if (rows.size() < 3
                || top.stream()
                        .takeWhile(line -> !KEYED.matcher(line).matches())
                        .anyMatch(line -> areCellsUnder(line, rows))
                || 2 * rows.size() <= top.size()
                || rows.stream().map(Lists::nameIn).distinct().count() > 1
                || rows.stream()
                        .anyMatch(row ->
                                cellsOf(row).size() != cellsOf(rows.getFirst()).size())
                || cellsOf(rows.getFirst()).size() > rows.size()) {
            return Optional.empty();
        }
        Lines lines = new Lines(Lines.Parting.OTHER);
        lines.add(new Line(
                0,
                List.of(
                        Cell.words(nameIn(rows.getFirst())),
                        Cell.words(rows.getFirst().group("name") == null ? "" : "Value"))));
        int number = 0;
        for (String line : (Iterable<String>) text.lines()::iterator) {
            Matcher row = KEYED.matcher(line);
            lines.add(new Line(++number, row.matches() ? cellsOf(row) : List.of(Cell.words(line.strip()))));
        }
        return Optional.of(lines);
    }

    /** Under "Level,Cost", the line "5 → 6,2500" is two cells. */
    private static boolean areCellsUnder(String headings, List<Matcher> rows) {
        String separators = headings.replaceAll("[^,;\\t]|, ", "");
        return !separators.isEmpty()
                && headings.chars().noneMatch(Character::isDigit)
                && rows.stream()
                        .allMatch(row -> row.group().replaceAll("[^,;\\t]", "").startsWith(separators));
    }

    private static String nameIn(Matcher row) {
        return Objects.requireNonNullElse(row.group("name"), "");
    }

    private static List<Cell> cellsOf(Matcher row) {
        return Stream.concat(
                        Stream.of(Objects.requireNonNullElse(row.group("index"), row.group("key"))),
                        Stream.of(row.group("values").split("[,;] +|\t", -1)))
                .map(Cell::of)
                .toList();
    }

    /** A wiki puts the name of a list such as "80 / 120 / 160" above it, or before it with no colon. */
    private static List<String> withColons(List<String> lines) {
        String text = String.join("\n", lines);
        return BY_RANK.matcher(text).find()
                ? LEADING_NAME.matcher(text).replaceAll("$1: ").lines().toList()
                : lines;
    }

    /** One bare list, or each line a name and a list. */
    private static Optional<Lines> labelled(List<String> lines) {
        List<Matcher> named = lines.stream()
                .map(line -> LABELLED.matcher(line.strip()))
                .takeWhile(Matcher::matches)
                .toList();
        if (!lines.isEmpty() && named.size() == lines.size()) {
            return columns(
                            named.stream().map(line -> line.group(1)).toList(),
                            named.stream().map(line -> line.group(2)).toList())
                    .or(() -> oneEach(named));
        }
        return lines.size() == 1
                        && !lines.getFirst().contains("\"")
                        && !lines.getFirst().contains("|")
                ? columns(List.of(), lines)
                : Optional.empty();
    }

    /** Lines such as "Bronze: 100". */
    private static Optional<Lines> oneEach(List<Matcher> named) {
        Lines rows = new Lines(Lines.Parting.OTHER);
        for (int i = 0; i < named.size(); i++) {
            rows.add(new Line(
                    i + 1,
                    List.of(
                            Cell.words(named.get(i).group(1)),
                            Cell.of(named.get(i).group(2)))));
        }
        return Optional.of(rows)
                .filter(_ -> named.size() > 2
                        && named.size() <= Limit.TABLE_COLUMNS.most()
                        && 2
                                        * rows.all().stream()
                                                .filter(row -> row.numbers() == 1)
                                                .count()
                                > named.size());
    }

    /** A bare list over several lines. Rows of a table would all end in a comma, or the last would be the longest. */
    private static Optional<Lines> wrapped(List<String> top, String text) {
        boolean goesOn = top.size() > 1
                && top.size() <= Limit.TABLE_COLUMNS.most()
                && top.stream().allMatch(line -> BARE.matcher(line).matches())
                && top.stream()
                        .limit(top.size() - 1L)
                        .allMatch(line -> line.strip().endsWith(",") && line.contains(", "))
                && !top.getLast().strip().endsWith(",")
                && (ListCells.of(top.getLast()).size()
                                < ListCells.of(top.getFirst()).size()
                        || risesThroughout(top));
        return goesOn
                ? columns(List.of(), List.of(text)).map(lines -> lines.noting("The lines were taken for one list."))
                : Optional.empty();
    }

    /** From line to line too, and with no first line that could count the second. */
    private static boolean risesThroughout(List<String> lines) {
        double[] values = lines.stream()
                .flatMap(line -> ListCells.of(line).stream())
                .flatMap(cell -> cell.withPoint().stream())
                .mapToDouble(one -> one.value().doubleValue())
                .toArray();
        int width = ListCells.of(lines.getFirst()).size();
        return width > 3
                && values.length == width * lines.size()
                && values[width - 1] - values[0] != width - 1
                && IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1]);
    }

    private static Optional<Lines> columns(List<String> names, List<String> lists) {
        List<List<Cell>> columns = new ArrayList<>();
        for (int i = 0; i < lists.size(); i++) {
            List<Cell> cells = ListCells.of(lists.get(i));

            if (cells.stream().filter(Cell::isNumber).count() < 3 || hidesANumber(cells.getFirst())) {
                return Optional.empty();
            }
            columns.add(Found.joined(List.of(names.isEmpty() ? Cell.BLANK : Cell.words(names.get(i))), cells));
        }
        return Optional.of(Lines.ofColumns(Lines.Parting.COMMAS, columns, 0));
    }

    /** A first cell such as "XP 10" would be taken for a name, and its number lost. */
    static boolean hidesANumber(Cell first) {
        return !first.isNumber() && first.text().matches(".*[ :=(\\[{]-?[\\d.]+");
    }

    /** One rising column that passes a thousand, as 500, 900, 1,400 does, or has a round one, is not two columns parted by commas. */
    private static Optional<Lines> withThousands(List<String> top, String text) {
        boolean headed = !top.isEmpty() && top.getFirst().matches("[^\\d,;\\t|]*");
        List<String> numbers =
                top.stream().skip(headed ? 1 : 0).map(String::strip).toList();
        if (numbers.size() < 3
                || !numbers.stream().allMatch(THOUSANDS.asMatchPredicate())
                || (numbers.getFirst().contains(",") && numbers.stream().noneMatch(one -> one.contains(",000")))
                || !numbers.getLast().contains(",")) {
            return Optional.empty();
        }
        double[] values = numbers.stream()
                .mapToDouble(one -> Double.parseDouble(one.replace(",", "")))
                .toArray();
        return IntStream.range(1, values.length).allMatch(i -> values[i] >= values[i - 1])
                ? Optional.of(Split.byLine(
                                Lines.Parting.COMMAS,
                                text,
                                line -> List.of(
                                        THOUSANDS.matcher(line.strip()).matches() ? line.replace(",", "") : line))
                        .lines()
                        .noting("The commas were taken to mark thousands, not to part columns."))
                : Optional.empty();
    }
}
