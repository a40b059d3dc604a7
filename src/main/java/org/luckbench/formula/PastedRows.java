package org.luckbench.formula;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Rows copied from a spreadsheet. A row that cannot be used is kept with its problem, and every guess is in the notes. */
public record PastedRows(List<WeightedTable.Row> rows, List<String> notes) {
    /** A spreadsheet puts quotes round a cell that holds a quote or a line break. */
    private static final Pattern CELL =
            Pattern.compile("(?:\"((?:[^\"\\t]++|\"\")*+)\"|([^\\t\\r\\n]*))(\\t|\\r\\n|\\r|\\n|\\z)");

    private static final Pattern WITH_POINT =
            Pattern.compile("-?([1-9]\\d{0,2}(,\\d{3})+(\\.\\d+)?|\\d+(\\.\\d*)?|\\.\\d+)([eE][+-]?\\d{1,3})?%?");
    private static final Pattern WITH_COMMA =
            Pattern.compile("-?([1-9]\\d{0,2}(\\.\\d{3})+(,\\d+)?|\\d+(,\\d+)?)([eE][+-]?\\d{1,3})?%?");
    private static final Pattern WEIGHT_HEADING =
            Pattern.compile("(?i).*(weight|chance|prob|odds|rate|freq|share|%).*");
    /** Whether the text is rows with weights, and not a formula that happens to hold tabs. */
    public static boolean areIn(String text) {
        if (text.indexOf('\t') < 0 || text.length() > Limit.LENGTH.most()) {
            return false;
        }
        List<List<String>> lines = cells(text);
        long weighted = lines.stream()
                .filter(line -> !line.getFirst().isEmpty()
                        && line.stream().skip(1).anyMatch(cell -> number(cell).isPresent()))
                .count();
        return lines.size() > 1 && weighted * 2 >= lines.size();
    }

    public static PastedRows read(String text) {
        Limit.LENGTH.check(text.length());
        List<List<String>> lines = cells(text);
        if (lines.isEmpty()) {
            throw new Mistake("The clipboard holds no rows. Copy two columns, items and weights, from a spreadsheet.");
        }
        List<String> notes = new ArrayList<>();
        int width = lines.stream().mapToInt(List::size).max().orElseThrow();
        List<String> top = lines.getFirst();
        boolean headed = lines.size() > 1
                && top.size() > 1
                && top.stream().noneMatch(cell -> number(cell).isPresent())
                && !top.getLast().isEmpty();
        List<List<String>> body = lines.subList(headed ? 1 : 0, lines.size());
        if (headed) {
            notes.add("The first row (" + String.join(", ", top) + ") was taken as headings.");
        }
        if (width == 1) {
            notes.add("There was one column, so every weight is 1.");
        }
        List<Integer> numeric = IntStream.range(0, width)
                .filter(column -> 2
                                * column(body, column).stream()
                                        .filter(cell -> number(cell).isPresent())
                                        .count()
                        > body.size())
                .boxed()
                .toList();
        int weightColumn = numeric.stream()
                .filter(column ->
                        headed && WEIGHT_HEADING.matcher(cell(top, column)).matches())
                .findFirst()
                .or(() -> numeric.stream().filter(column -> column > 0).findFirst())
                .orElse(width == 2 && numeric.contains(0) && body.size() > 1 ? 0 : 1);
        int itemColumn = IntStream.range(0, width)
                .filter(column -> column != weightColumn && !numeric.contains(column))
                .findFirst()
                .orElse(weightColumn == 0 ? 1 : 0);
        if (width > 2 || weightColumn == 0) {
            notes.add("Items are from column " + (itemColumn + 1) + " and weights from column " + (weightColumn + 1)
                    + " of " + width + ".");
        }
        List<String> weights = width == 1 ? Collections.nCopies(body.size(), "1") : column(body, weightColumn);
        return new PastedRows(rows(column(body, itemColumn), weights, notes), notes);
    }

    private static List<WeightedTable.Row> rows(List<String> items, List<String> weights, List<String> notes) {
        boolean commas = usesCommas(weights);
        weights.stream()
                .filter(cell -> number(cell, true).isPresent()
                        && number(cell, false).isPresent()
                        && !number(cell, true).equals(number(cell, false)))
                .findFirst()
                .ifPresent(cell -> notes.add(cell + " was read as "
                        + new BigDecimal(number(cell, commas).orElseThrow().replace("%", ""))
                                .stripTrailingZeros()
                                .toPlainString()
                        + (cell.endsWith("%") ? "%." : ".")));
        if (weights.stream()
                        .filter(cell -> number(cell).isPresent())
                        .map(cell -> cell.endsWith("%"))
                        .distinct()
                        .count()
                > 1) {
            notes.add("Only some weights are percents: 50% weighs 0.5.");
        }
        List<String> amounts = items.stream()
                .map(item -> number(item, usesCommas(List.of(item)))
                        .filter(plain -> !plain.endsWith("%"))
                        .orElse(item))
                .toList();
        boolean rolls = amounts.stream().allMatch(item -> item.isEmpty() || WeightedTable.isRoll(item));
        List<WeightedTable.Row> rows = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            String item = rolls || items.get(i).isEmpty() ? amounts.get(i) : WeightedTable.quoted(items.get(i));
            String cell = weights.get(i);
            Optional<String> weight = number(cell, commas);
            rows.add(new WeightedTable.Row(
                            item,
                            weight.orElse(cell),
                            "",
                            weight.isPresent() || cell.isEmpty()
                                    ? ""
                                    : "\"" + cell + "\" is not a number"
                                            + (number(cell).isPresent() ? " written like the others." : "."))
                    .checked());
            if (items.get(i).matches("(?i)(total|sum):?")) {
                notes.add("\"" + items.get(i) + "\" looks like a total; remove it if it is no item.");
            }
        }
        return rows;
    }
    /** 1,500 could be either, so the cells that can be read only one way decide for the column. No percent is in thousands. */
    private static boolean usesCommas(List<String> cells) {
        return cells.stream()
                        .mapToInt(cell -> cell.matches("[^.]*,[^.]*%")
                                ? 1
                                : cell.matches("[^,]*\\.[^,]*%")
                                        ? -1
                                        : Boolean.compare(
                                                number(cell, true).isPresent(),
                                                number(cell, false).isPresent()))
                        .sum()
                > 0;
    }
    /** A cell's number as a formula writes it. */
    static Optional<String> number(String cell) {
        return number(cell, usesCommas(List.of(cell)));
    }

    private static Optional<String> number(String cell, boolean commas) {
        String bare = cell.strip().replaceAll("(?<=\\d)[\\h'’](?=\\d{3}(?!\\d)|%)", "");
        if (bare.length() > 60
                || !(commas ? WITH_COMMA : WITH_POINT).matcher(bare).matches()) {
            return Optional.empty();
        }
        return Optional.of(commas ? bare.replace(".", "").replace(',', '.') : bare.replace(",", ""));
    }

    private static List<String> column(List<List<String>> lines, int column) {
        return lines.stream().map(line -> cell(line, column)).toList();
    }

    private static String cell(List<String> line, int column) {
        return column < line.size() ? line.get(column) : "";
    }

    private static List<List<String>> cells(String text) {
        List<List<String>> lines = new ArrayList<>();
        List<String> line = new ArrayList<>();
        Matcher cell = CELL.matcher(text);
        while (cell.find()) {
            line.add((cell.group(1) == null
                            ? cell.group(2)
                            : cell.group(1).replace("\"\"", "\"").replaceAll("\\R", " "))
                    .strip());
            if (!cell.group(3).equals("\t")) {
                if (!line.stream().allMatch(String::isEmpty)) {
                    lines.add(List.copyOf(line));
                }
                line.clear();
            }
        }
        return lines;
    }
}
