package org.luckbench.table;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;

/**
 * A rectangle of cells under unique headings. A number is in its plain form, such as 1500 or 0.12; any other cell is its text.
 *
 * @param lines each row's line in the source, counted from 1
 * @param skipped the lines of the source that are not rows, such as titles and totals
 */
public record DataTable(List<String> headings, List<List<String>> rows, List<Integer> lines, List<Skipped> skipped) {
    static final String UNSAVED = "a formula with no saved result; recalculate and save the workbook in a spreadsheet";

    public record Skipped(int line, String text, String reason) {}

    /** The rows that have a number in both of two columns, by their index in the table, and the rest. */
    public record Pairs(List<Integer> rows, List<Double> xs, List<Double> ys, List<Skipped> skipped) {}

    /** Fills short rows with blanks, names unnamed columns by letter and numbers repeated headings. */
    public DataTable {
        if (lines.size() != rows.size()) {
            throw new IllegalArgumentException("Each row needs its line.");
        }
        int width = Math.max(
                headings.size(), rows.stream().mapToInt(List::size).max().orElse(0));
        headings = unique(padded(headings, width));
        rows = rows.stream().map(row -> padded(row, width)).toList();
        lines = List.copyOf(lines);
        skipped = List.copyOf(skipped);
    }

    public static DataTable of(List<String> headings, List<List<String>> rows) {
        return new DataTable(
                headings, rows, IntStream.rangeClosed(1, rows.size()).boxed().toList(), List.of());
    }

    /** A heading wins over a place; its case, and a unit in brackets after it, may be left off. */
    public int column(String headingOrNumberOrLetter) {
        String name = headingOrNumberOrLetter.strip();
        List<IntPredicate> ways = List.of(
                i -> headings.get(i).equals(name),
                i -> headings.get(i).equalsIgnoreCase(name),
                i -> headings.get(i).replaceFirst("( \\([^()]*\\))+$", "").equalsIgnoreCase(name),
                i -> name.equals(Integer.toString(i + 1)) || name.equalsIgnoreCase(letter(i)));
        for (IntPredicate way : ways) {
            int[] found = IntStream.range(0, headings.size()).filter(way).toArray();
            if (found.length == 1) {
                return found[0];
            }
        }
        throw new Mistake("There is no column \"" + name + "\". The columns are: " + String.join(", ", headings) + ".");
    }

    /** Whether it has numbers in at least half of its filled cells, or three beside one or two words such as locked. */
    public boolean isNumeric(int column) {
        long filled = rows.stream().filter(row -> !row.get(column).isEmpty()).count();
        long numbers = rows.stream().filter(row -> isNumber(row.get(column))).count();
        return (numbers > 0 && 2 * numbers >= filled)
                || (numbers > 2
                        && rows.stream()
                                        .map(row -> row.get(column))
                                        .filter(cell -> !cell.isEmpty() && !isNumber(cell))
                                        .distinct()
                                        .limit(3)
                                        .count()
                                <= 2);
    }

    /** Its {@code skipped} has only the rows that lack an x or a y, not those that the table itself skipped. */
    public Pairs pairs(int x, int y) {
        List<Integer> used = new ArrayList<>();
        List<Double> xs = new ArrayList<>();
        List<Double> ys = new ArrayList<>();
        List<Skipped> left = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<String> row = rows.get(i);
            int column = isNumber(row.get(x)) ? y : x;
            String cell = row.get(column);
            if (isNumber(cell)) {
                used.add(i);
                xs.add(Double.parseDouble(row.get(x)));
                ys.add(Double.parseDouble(row.get(y)));
            } else {
                left.add(new Skipped(
                        lines.get(i),
                        shown(row),
                        headings.get(column)
                                + (cell.isEmpty()
                                        ? " is blank"
                                        : cell.startsWith("=")
                                                ? " is " + UNSAVED
                                                : " is \"" + cell + "\", not a number")));
            }
        }
        return new Pairs(List.copyOf(used), List.copyOf(xs), List.copyOf(ys), List.copyOf(left));
    }

    /** The same, less the rows that are blank in a third column. */
    public Pairs pairs(int x, int y, int third) {
        Pairs all = pairs(x, y);
        Map<Boolean, List<Integer>> filled = IntStream.range(0, all.rows.size())
                .boxed()
                .collect(Collectors.partitioningBy(
                        point -> !rows.get(all.rows.get(point)).get(third).isEmpty()));
        List<Integer> used = filled.getOrDefault(true, List.of());
        Stream<Skipped> blank = filled.getOrDefault(false, List.of()).stream()
                .map(all.rows::get)
                .map(row -> new Skipped(lines.get(row), shown(rows.get(row)), headings.get(third) + " is blank"));
        return new Pairs(
                used.stream().map(all.rows::get).toList(),
                used.stream().map(all.xs::get).toList(),
                used.stream().map(all.ys::get).toList(),
                Stream.concat(all.skipped.stream(), blank).toList());
    }

    /** A later column with further values of this one, as the levels of a second block are: under its heading, or in one even run with it. */
    public Optional<Integer> continuation(int x) {
        List<Double> own = pairs(x, x).xs();
        if (own.size() < 3) {
            return Optional.empty();
        }
        Set<Double> known = Set.copyOf(own);
        return IntStream.range(x + 2, headings.size() - 1)
                .filter(column -> {
                    List<Double> further = pairs(column, column).xs();
                    return further.size() > 1
                            && further.stream().noneMatch(known::contains)
                            && (headings.get(column).equals(headings.get(x) + " 2")
                                    || (!repeatsAnotherThan(x, column)
                                            && Blocks.areEvenlySpaced(Stream.concat(own.stream(), further.stream())
                                                    .mapToDouble(label -> label))));
                })
                .boxed()
                .findFirst();
    }

    /** As each MP does in Level, HP, MP, HP, MP. */
    private boolean repeatsAnotherThan(int x, int column) {
        return !stem(column).equals(stem(x))
                && IntStream.range(0, headings.size())
                        .anyMatch(other -> other != column && stem(other).equals(stem(column)));
    }

    /** Its heading, without the number that tells it from a namesake. */
    private String stem(int column) {
        return Blocks.key(headings.get(column).replaceFirst(" \\d$", ""));
    }

    /** The namesake of x that leads y's own block, if it has other values. */
    public Optional<Integer> ownX(int x, int y) {

        return IntStream.range(0, y)
                .filter(column -> stem(column).equals(stem(x)))
                .reduce((_, nearer) -> nearer)
                .stream()
                .filter(column -> Math.abs(column - x) > 1
                        && rows.stream()
                                .anyMatch(row -> !row.get(y).isEmpty()
                                        && !row.get(column).equals(row.get(x))))
                .boxed()
                .findFirst();
    }

    private static final Pattern PLAIN = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    /** Whether the cell is a number in its plain form. */
    public static boolean isNumber(String cell) {
        return PLAIN.matcher(cell).matches() && Double.isFinite(Double.parseDouble(cell));
    }

    static String shown(List<String> row) {
        return row.stream().filter(cell -> !cell.isEmpty()).collect(Collectors.joining(" | "));
    }

    public static String letter(int column) {
        return (column < 26 ? "" : letter(column / 26 - 1)) + (char) ('A' + column % 26);
    }

    private static List<String> padded(List<String> cells, int width) {
        return cells.size() == width
                ? List.copyOf(cells)
                : Stream.concat(cells.stream(), Collections.nCopies(width - cells.size(), "").stream())
                        .toList();
    }

    private static List<String> unique(List<String> headings) {
        Set<String> names = new LinkedHashSet<>();
        for (int i = 0; i < headings.size(); i++) {
            String wanted =
                    headings.get(i).isBlank() ? letter(i) : headings.get(i).strip();
            String name = wanted;
            for (int copy = 2; names.contains(name); copy++) {
                name = wanted + " " + copy;
            }
            names.add(name);
        }
        return List.copyOf(names);
    }

    /** Whether a heading says that 25 under it is 25%. */
    public static boolean isInPercent(String heading) {
        return heading.matches("(?is).*(%|\\bper ?cent(age)?\\b|\\bpct\\b).*");
    }
}
