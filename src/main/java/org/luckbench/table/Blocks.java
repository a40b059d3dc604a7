package org.luckbench.table;

import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.numbers.core.Precision;

/**
 * A long table laid out in blocks side by side, each under the same headings.
 *
 * @param columns those of each block; what stands beside the blocks, such as notes, goes with the first
 */
public record Blocks(List<List<Integer>> columns) {
    /** Empty unless a run of two or more headings is repeated, over rows that go on from one block to the next. */
    public static Optional<Blocks> of(List<String> headings, List<RawRow> rows) {
        RawRow keys = new RawRow(0, headings.stream().map(Blocks::key).toList());
        int first = IntStream.range(0, headings.size())
                .filter(i -> !keys.cell(i).isEmpty() && keys.cells().lastIndexOf(keys.cell(i)) > i)
                .findFirst()
                .orElse(-1);
        // A column before the blocks, as Level in "Level, HP, MP, HP, MP", makes each line one case.
        if (first < 0 || IntStream.range(0, first).anyMatch(i -> !keys.cell(i).isEmpty())) {
            return Optional.empty();
        }
        List<Integer> starts = IntStream.range(first, headings.size())
                .filter(i -> keys.cell(i).equals(keys.cell(first)))
                .boxed()
                .toList();
        int width = (int) IntStream.range(0, starts.get(1) - first)
                .takeWhile(i -> !keys.cell(first + i).isEmpty()
                        && starts.stream()
                                .allMatch(start -> keys.cell(start + i).equals(keys.cell(first + i))))
                .count();
        if (width < 2
                || !(goesOn(first, starts.get(1), rows)
                        || areEvenlySpaced(
                                starts.stream().flatMapToDouble(start -> DoubleStream.of(numbers(start, rows)))))
                || IntStream.range(0, width).anyMatch(i -> startsOver(starts, i, rows))) {
            return Optional.empty();
        }
        int widest = rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0);
        List<Integer> beside = IntStream.range(0, widest)
                .filter(i -> starts.stream().noneMatch(start -> i >= start && i < start + width))
                .filter(i -> !filled(i, rows).isEmpty())
                .boxed()
                .toList();
        return Optional.of(new Blocks(starts.stream()
                .map(start -> Stream.concat(
                                IntStream.range(start, start + width).boxed(),
                                beside.stream().filter(_ -> start == first))
                        .toList())
                .toList()));
    }

    private static List<String> filled(int column, List<RawRow> rows) {
        return rows.stream()
                .map(row -> row.cell(column))
                .filter(cell -> !cell.isEmpty())
                .toList();
    }

    /** Numbers that label the rows keep their direction from one block into the next, down the page or across it. */
    private static boolean goesOn(int first, int second, List<RawRow> rows) {
        double[] labels = numbers(first, rows);
        double[] next = numbers(second, rows);
        if (labels.length < 2 || next.length == 0) {
            return true;
        }
        double last = labels[labels.length - 1];
        return (next[0] - last) * (last - labels[0]) >= 0 || next[0] - labels[0] == labels[1] - next[0];
    }

    /** Whether the labels make one unbroken run, in whatever order they stand. */
    static boolean areEvenlySpaced(DoubleStream labels) {
        double[] sorted = labels.sorted().toArray();
        double step = sorted.length < 4 ? 0 : sorted[1] - sorted[0];
        return step > 0
                && IntStream.range(2, sorted.length)
                        .allMatch(i -> Precision.equals(sorted[i] - sorted[i - 1], step, 1e-9 * step));
    }

    private static double[] numbers(int column, List<RawRow> rows) {
        return rows.stream()
                .flatMap(row -> Cell.of(row.cell(column)).withEither().stream())
                .mapToDouble(one -> one.value().doubleValue())
                .toArray();
    }

    /** Programs that want unique headings save the second Level as Level.1, Level_2 or Level (2). */
    static String key(String heading) {
        return heading.toLowerCase(Locale.ROOT).replaceFirst("([._]\\d{1,2}| \\(\\d{1,2}\\))$", "");
    }

    /** Blocks that label their rows alike, as levels 1 to 10 of two classes, are separate tables. */
    private static boolean startsOver(List<Integer> starts, int offset, List<RawRow> rows) {
        List<String> labels = filled(starts.getFirst() + offset, rows);
        List<String> next = filled(starts.get(1) + offset, rows);
        Set<String> distinct = new HashSet<>(labels);
        // A later column that happens to hold the same values, as rolls of one die do, has them in another order.
        long alike = offset == 0
                ? next.stream().filter(distinct::contains).count()
                : IntStream.range(0, Math.min(labels.size(), next.size()))
                        .filter(i -> labels.get(i).equals(next.get(i)))
                        .count();
        return (offset == 0 || distinct.size() == labels.size()) && 2 * alike > Math.min(labels.size(), next.size());
    }

    public List<String> headings(List<String> all) {
        return columns.getFirst().stream().map(new RawRow(0, all)::cell).toList();
    }

    /** The blocks one below another. {@code part} takes some columns out of a row. */
    public <T> Stream<T> stacked(List<T> rows, BiFunction<T, List<Integer>, T> part) {
        return columns.stream().flatMap(block -> rows.stream().map(row -> part.apply(row, block)));
    }
}
