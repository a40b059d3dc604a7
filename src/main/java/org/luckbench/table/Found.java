package org.luckbench.table;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A reading, and how it was come by.
 *
 * @param sideways whether rows and columns were swapped
 * @param notes a sentence for each thing that could have been taken another way
 */
public record Found(Reading reading, boolean sideways, List<String> notes) {
    private static final Pattern MEANT_AS_A_NUMBER = Pattern.compile("[-~<>]?[\\d=].*");
    private static final Pattern LABEL = Pattern.compile("([\\p{L}#][\\p{L}#. _]*?)0*(\\d{1,9})");

    private static final List<String> ONES = List.of("", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX");
    private static final Pattern ROMAN =
            Pattern.compile("^((?:\\p{L}+ )?)(?=.)(X{0,3})(" + String.join("|", ONES) + ")$");

    public Found {
        notes = List.copyOf(notes);
    }

    /** With a first column that counts from 1, if the table has only one column of numbers. */
    public Found counted() {
        if (!(reading instanceof Reading.Read(DataTable table)) || !isOneSeries(table)) {
            return this;
        }
        String name = table.headings().stream().anyMatch("x"::equalsIgnoreCase) ? "place" : "x";
        List<String> headings = table.headings().equals(List.of(DataTable.letter(0))) ? List.of("y") : table.headings();
        Optional<List<String>> labelled = IntStream.range(0, headings.size())
                .mapToObj(column -> numbersInLabels(table, column))
                .flatMap(Optional::stream)
                .findFirst();
        List<List<String>> rows = IntStream.range(0, table.rows().size())
                .mapToObj(row -> joined(
                        List.of(labelled.map(numbers -> numbers.get(row)).orElse(Integer.toString(row + 1))),
                        table.rows().get(row)))
                .toList();
        boolean gaps = table.lines().getLast() - table.lines().getFirst() >= rows.size();
        return new Found(
                new Reading.Read(new DataTable(joined(List.of(name), headings), rows, table.lines(), table.skipped())),
                sideways,
                joined(
                        notes,
                        List.of("There is one series of numbers, so " + name
                                + (labelled.isPresent()
                                        ? " is the number in each row's label."
                                        : " counts them from 1"
                                                + (gaps ? ", passing over lines that are blank or skipped." : ".")))));
    }

    /** Where most cells are one word and a number of their own, as Floor 5, L5 or Tier IV; blank for the others. */
    private static Optional<List<String>> numbersInLabels(DataTable table, int column) {
        boolean roman = table.rows().stream()
                .allMatch(row -> ROMAN.matcher(row.get(column)).matches());
        List<Matcher> labels = table.rows().stream()
                .map(row -> LABEL.matcher(roman ? inDigits(row.get(column)) : row.get(column)))
                .toList();
        List<String> numbers = labels.stream()
                .map(label -> label.matches() ? label.group(2) : "")
                .toList();
        long words = labels.stream()
                .filter(Matcher::matches)
                .map(label -> label.group(1).toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        long different =
                numbers.stream().filter(number -> !number.isEmpty()).distinct().count();
        return words == 1 && 3 * different > 2L * numbers.size() ? Optional.of(numbers) : Optional.empty();
    }

    private static String inDigits(String label) {
        return ROMAN.matcher(label)
                .replaceFirst(parts -> "#$1" + (10 * parts.group(2).length() + ONES.indexOf(parts.group(3))));
    }

    /** Beside cells such as 1-5, or levels beside text, the other column is more likely one that could not be read. */
    private static boolean isOneSeries(DataTable table) {
        int width = table.headings().size();
        int[] numeric = IntStream.range(0, width).filter(table::isNumeric).toArray();
        if (numeric.length != 1) {
            return false;
        }
        List<List<String>> rows = table.rows();
        boolean levels = IntStream.range(0, rows.size())
                .allMatch(row -> rows.get(row).get(numeric[0]).equals(Integer.toString(row + 1)));
        return width == 1
                || (!levels
                        && IntStream.range(0, width)
                                .filter(column -> column != numeric[0])
                                .allMatch(column -> rows.stream()
                                        .noneMatch(row -> MEANT_AS_A_NUMBER
                                                .matcher(row.get(column))
                                                .matches())));
    }

    static <T> List<T> joined(List<T> first, List<T> second) {
        return Stream.concat(first.stream(), second.stream()).toList();
    }
}
