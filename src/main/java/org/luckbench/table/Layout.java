package org.luckbench.table;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Tells the headings and the rows from the titles, notes and totals around them. */
record Layout(List<String> headings, List<Line> rows, List<DataTable.Skipped> skipped) {
    static final String A_TOTAL = "it is taken for a total of other rows";
    private static final int ANY_CASE = Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE;
    private static final String SUMS = "(grand |sub-?)?totals?|sum|average|avg|mean|median|variance|std?\\.?"
            + " ?dev|standard deviation|summe|gesamt|totale|totaal|somme|suma|итого|всего|合計|合计|Σ";
    private static final Pattern TOTAL = Pattern.compile("(" + SUMS + ")[ .:]*(\\(.*\\))?", ANY_CASE);
    private static final Pattern LAST_TOTAL = Pattern.compile("(" + SUMS + ")[ :].*", ANY_CASE);
    private static final Pattern EXTREME =
            Pattern.compile("(?:(min|minimum|lowest)|max|maximum|highest)[.:]?", ANY_CASE);
    private static final Pattern NO_VALUE =
            Pattern.compile("[-–—?]*|n/?a|nan|none|null|tbd|free|#.*[!?A]|#N/?[VDB]|err:\\d{3}", ANY_CASE);
    private static final Pattern GROUP = Pattern.compile("\\d{3}(\\.\\d+)?");
    private static final Pattern UNIT =
            Pattern.compile("[(\\[].*[)\\]]|in .*|[^\\p{L}]*|[\\p{Ll}/]{1,7}|[KMB]|EUR|USD");
    private static final Pattern TYPE = Pattern.compile(
            "[<(\\[]?(u?(int|integer|long|short|byte|float|double)\\d*|[iuf](8|16|32|64)|dbl|num|number|numeric|decimal|real"
                + "|f?(string|text)|str|chr|(var)?char|bool|boolean|enum|date|datetime)(\\(.*\\)|\\[]|\\?)?[>)\\]]?",
            ANY_CASE);
    private static final Pattern HEADING_TOO = Pattern.compile("Num|Number|Text|Date|Real|Long|Short|Str|Int|STR|INT");

    static Layout of(Lines lines) {
        List<Line> all = lines.all();
        if (all.isEmpty()) {
            throw new Mistake("The table is empty.");
        }
        int enough = Math.clamp(Lines.usual(all.stream().mapToInt(Line::numbers).filter(count -> count > 0)), 1, 2);
        int first = IntStream.range(0, all.size())
                .filter(i -> all.get(i).numbers() >= enough)
                .findFirst()
                .orElseThrow(() -> new Mistake("The table has no rows with numbers"
                        + all.stream()
                                .filter(line -> line.texts().stream()
                                        .anyMatch(text -> text.chars().anyMatch(Character::isDigit)))
                                .findFirst()
                                .map(line -> " in cells of their own, as on line " + line.number()
                                        + ". Part the columns with commas or tabs, and leave out remarks")
                                .orElse("")
                        + "."));
        int top = headingLine(all, first);
        int last = IntStream.range(first, all.size())
                .filter(i -> all.get(i).numbers() > 0)
                .max()
                .orElse(first);
        int length = top >= 0 ? all.get(top).cells().size() : unheadedLength(all.subList(first, last + 1));
        List<String> headings = top >= 0 ? all.get(top).texts() : List.of();
        List<Line> rows = new ArrayList<>();
        List<DataTable.Skipped> skipped = new ArrayList<>();

        int thousands =
                lines.parting() == Lines.Parting.COMMAS ? spilledInto(all.subList(first, last + 1), length) : -1;
        boolean oneColumn = all.stream().allMatch(line -> line.width() == 1);
        int otherHeadings = 0;
        int otherTitle = 0;
        for (int i = 0; i < all.size(); i++) {
            Line line = all.get(i);
            if (line.texts().equals(headings)) {
                otherHeadings =
                        i > first && i < last && changesUnits(all.get(top + 1), all.get(i + 1)) ? line.number() : 0;
            } else if (i > first
                    && i < last
                    && headsAnother(line, rows, headings)
                    && !goesOn(all.get(i + 1), rows, line, headings)) {
                otherHeadings = line.number();
            }
            if (otherTitle == 0 && i > first && titlesAnother(all.subList(i, all.size()), rows, headings)) {
                otherTitle = line.number();
            }
            if (i == top) {
                continue;
            }
            String reason;
            if (i < top) {
                reason = "it is above the headings";
            } else if (otherTitle > 0) {
                reason = "another table starts on line " + otherTitle + ", and only the first is read";
            } else if (otherHeadings > 0) {
                reason = "the headings change on line " + otherHeadings + ", and only the first table is read";
            } else if (line.texts().equals(headings)) {
                reason = "it repeats the headings";
            } else if (i < first && areTypes(line)) {
                reason = "it gives the columns' types";
            } else if (line.numbers() == 0
                    && (i < first || line.filled() == 1)
                    && !(oneColumn && keepsItsPlace(line, i > first && i < last))) {
                reason = line.texts().stream().anyMatch(text -> text.matches("\\d.*"))
                        ? "none of its cells is just a number"
                        : "it has no numbers";
            } else if (isTotal(line, i == last, rows) && !isBesideAPanel(line, all.subList(first, last + 1))) {
                reason = A_TOTAL;
            } else if (thousands > 0 && line.cell(thousands).isNumber()) {
                reason = "a comma splits " + line.cell(thousands - 1).text() + ","
                        + line.cell(thousands).text() + " (a cell with a comma in it needs quotation marks)";
            } else {
                reason = misfit(line, length, lines.parting());
            }
            if (reason.isEmpty()) {
                rows.add(line);
            } else {
                skipped.add(line.skipped(reason));
            }
        }
        if (rows.isEmpty()) {
            DataTable.Skipped example = skipped.getLast();
            throw new Mistake(
                    "No row can be used. Line " + example.line() + " is skipped because " + example.reason() + ".");
        }
        List<String> signed =
                top >= 0 ? withUnits(all.get(top), all.get(top + 1)).texts() : headings;
        Layout found = new Layout(top > 0 ? withCorner(signed, all.get(top - 1)) : signed, rows, skipped);
        Layout whole = Blocks.of(signed, rows.stream().map(Line::raw).toList())
                .map(found::stacked)
                .orElse(found);
        Limit.TABLE_ROWS.check(whole.rows.size());
        return whole;
    }

    /** In one column a row's place is its x, so an unknown value must not move the rows after it. */
    private static boolean keepsItsPlace(Line line, boolean amongNumbers) {
        return amongNumbers || isNoValue(line.cell(0).text());
    }

    /** Other headings keep one of the names, or put names of their own over two columns of numbers. */
    private static boolean headsAnother(Line line, List<Line> rows, List<String> headings) {
        if (line.numbers() > 0
                || line.filled() < 2
                || rows.isEmpty()
                || line.cell(0).text().matches("(# |//).*")) {
            return false;
        }
        List<Cell> names = IntStream.range(0, line.width())
                .filter(i -> rows.getLast().cell(i).isNumber())
                .mapToObj(line::cell)
                .distinct()
                .toList();

        boolean repeats = String.join("|", line.texts()).equalsIgnoreCase(String.join("|", headings));
        return line.raw().changes(headings)
                || (!repeats && names.size() > 1 && names.stream().allMatch(Layout::isName));
    }

    /** Under a divider such as "Act 2, Desert", which shares no heading, the columns go on as before. */
    private static boolean goesOn(Line next, List<Line> rows, Line divider, List<String> headings) {
        if (rows.size() < 2 || divider.raw().changes(headings)) {
            return false;
        }
        List<Line> three = List.of(rows.get(rows.size() - 2), rows.getLast(), next);
        double steps = stepAgainstTheLast(three, 0);
        return (steps == 1 || steps == 2)
                && IntStream.range(1, next.width()).noneMatch(i -> stepAgainstTheLast(three, i) < 0);
    }

    /** NaN unless all three lines have a number there. */
    private static double stepAgainstTheLast(List<Line> three, int column) {
        double[] numbers =
                three.stream().mapToDouble(line -> number(line, column)).toArray();
        return (numbers[2] - numbers[1]) / (numbers[1] - numbers[0]);
    }

    /** Under a title, the first column counts again from its start, as the levels do for a second class. */
    private static boolean titlesAnother(List<Line> rest, List<Line> rows, List<String> headings) {
        Line title = rest.getFirst();
        if (title.filled() != 1 || rows.size() < 2 || title.texts().stream().anyMatch(DataTable::isNumber)) {
            return false;
        }
        Cell start = rows.getFirst().cell(0);
        return start.isNumber()
                && !rows.getLast().cell(0).text().equals(start.text())
                && rest.stream()
                        .skip(1)
                        .filter(line -> !line.texts().equals(headings))
                        .limit(1)
                        .anyMatch(
                                line -> line.filled() > 1 && line.cell(0).text().equals(start.text()));
    }

    /** The column, otherwise without numbers, that holds the ends of unquoted thousands as in 1,000; else -1. */
    private static int spilledInto(List<Line> body, int length) {
        int shortest = shortestRow(body);
        List<Line> whole =
                body.stream().filter(line -> line.cells().size() == shortest).toList();
        for (int i = 1; i < length && whole.size() < body.size(); i++) {
            int column = i;
            List<Line> filled =
                    body.stream().filter(line -> line.cell(column).isNumber()).toList();
            if (count(whole, column, Cell::isNumber) == 0
                    && filled.stream()
                            .allMatch(line ->
                                    GROUP.matcher(line.cell(column).text()).matches())
                    && filled.stream()
                            .anyMatch(line -> line.cells().size() > length
                                    || line.cell(column).text().startsWith("0"))) {
                return column;
            }
        }
        return -1;
    }

    private Layout stacked(Blocks blocks) {
        Map<Boolean, List<Line>> totals = blocks.stacked(rows, Line::only)
                .filter(part -> part.width() > 0)
                .collect(Collectors.partitioningBy(
                        part -> namesATotal(part.cell(0).text())));
        List<DataTable.Skipped> left = new ArrayList<>(skipped);
        totals.getOrDefault(true, List.of()).forEach(total -> left.add(total.skipped(A_TOTAL)));
        left.sort(Comparator.comparingInt(DataTable.Skipped::line));
        return new Layout(blocks.headings(headings), totals.getOrDefault(false, List.of()), left);
    }

    /** Of two rows of headings, the upper one may name the first column. */
    private static List<String> withCorner(List<String> headings, Line above) {
        return headings.getFirst().isEmpty() && above.filled() > 1
                ? Stream.concat(
                                Stream.of(above.cell(0).text()),
                                headings.stream().skip(1))
                        .toList()
                : headings;
    }

    /** The usual length, unless the longer rows all end as an unquoted 1,500 would. */
    private static int unheadedLength(List<Line> body) {
        int shortest = shortestRow(body);
        boolean thousands = shortest > 0
                && body.stream()
                        .flatMap(line -> line.texts().stream().skip(shortest))
                        .allMatch(GROUP.asMatchPredicate());
        return thousands
                ? shortest
                : Lines.usual(body.stream().mapToInt(line -> line.cells().size()));
    }

    /** Of the lines that name the columns of numbers, the fullest and then the lowest, but not a title with a figure that a gap sets off; -1 if there is none. */
    private static int headingLine(List<Line> all, int first) {
        List<Line> body = all.subList(first, Math.min(all.size(), first + 200));
        int widest = body.stream().mapToInt(Line::width).max().orElse(0);
        int[] numeric = IntStream.range(0, widest)
                .filter(column ->
                        2 * count(body, column, Cell::isNumber) > count(body, column, cell -> !cell.isBlank()))
                .toArray();
        int best = -1;
        for (int i = 0; i < first; i++) {
            Line line = all.get(i);
            long named = Arrays.stream(numeric)
                    .filter(column -> isName(line.cell(column)))
                    .count();
            boolean units = best >= 0 && best == i - 1 && areUnits(line) && !areUnits(all.get(best));
            boolean types = best >= 0 && areTypes(line);
            // Exports for a game engine may describe the columns in further lines, below their types.
            if (types && all.get(best).filled() >= line.filled() && !areTypes(all.get(best))) {
                break;
            }
            if (named > 0
                    && (line.filled() > 1
                            || body.getFirst().filled() == 1
                            || line.cell(0).isBlank())
                    && !units
                    && (best < 0
                            || (named == numeric.length
                                    && line.numbers() == 0
                                    && all.get(best).numbers() > 0
                                    && all.get(best).number() + 1 < line.number())
                            || line.filled() - line.numbers()
                                    >= all.get(best).filled() - all.get(best).numbers())) {
                best = i;
            }
        }
        // Headings can be numbers, as in Level, 2023, 2024.
        boolean namesTheFirst =
                numeric.length > 0 && numeric[0] == 0 && isName(all.get(first).cell(0));
        return best < 0 && namesTheFirst ? first : best;
    }

    private static long count(List<Line> lines, int column, Predicate<Cell> test) {
        return lines.stream().map(line -> line.cell(column)).filter(test).count();
    }

    static boolean isName(Cell cell) {
        return !cell.isNumber() && !isNoValue(cell.text());
    }

    static boolean isNoValue(String text) {
        return !startsWithADigit(text) && NO_VALUE.matcher(text).matches();
    }

    static boolean namesATotal(String text) {
        return !startsWithADigit(text) && TOTAL.matcher(text).matches();
    }

    /** Most cells do, and that spares them a pattern. */
    private static boolean startsWithADigit(String text) {
        return !text.isEmpty() && Character.isDigit(text.charAt(0));
    }

    static boolean areTypes(Line line) {
        List<String> texts = line.texts().stream()
                .filter(text -> !text.isEmpty() && !text.startsWith("#"))
                .toList();
        List<String> types = texts.stream().filter(TYPE.asMatchPredicate()).toList();
        return 2 * types.size() > texts.size() && !types.stream().allMatch(HEADING_TOO.asMatchPredicate());
    }

    /** From a line of units, a % goes with its heading, since 25 under it is a share. So does a unit that tells namesakes apart. */
    static Line withUnits(Line headings, Line next) {
        if (next.numbers() > 0 || !areUnits(next)) {
            return headings;
        }
        List<String> names = headings.texts();
        List<String> units = IntStream.range(0, names.size())
                .mapToObj(i -> next.cell(i).text().replaceAll("^in |[()\\[\\]]", ""))
                .toList();
        IntPredicate matters = column -> units.get(column).equals("%")
                ? !DataTable.isInPercent(names.get(column))
                : IntStream.range(0, names.size())
                        .anyMatch(i -> names.get(i).equals(names.get(column))
                                && !names.get(i).isEmpty()
                                && !units.get(i).isEmpty()
                                && !units.get(column).isEmpty()
                                && !units.get(i).equals(units.get(column)));
        return Line.of(
                headings.number(),
                IntStream.range(0, names.size())
                        .mapToObj(i -> matters.test(i) ? names.get(i) + " (" + units.get(i) + ")" : names.get(i))
                        .toList());
    }

    /** Repeated headings may stand over another line of units than the first did. */
    private static boolean changesUnits(Line first, Line later) {
        return Stream.of(first, later).allMatch(line -> line.numbers() == 0 && areUnits(line))
                && !later.texts().equals(first.texts());
    }

    static boolean areUnits(Line line) {
        return line.texts().stream().allMatch(text -> UNIT.matcher(text).matches());
    }

    private static boolean isTotal(Line line, boolean last, List<Line> above) {
        String label = line.cells().stream()
                .filter(cell -> !cell.isBlank())
                .findFirst()
                .map(Cell::text)
                .orElse("");
        if (namesATotal(label)) {
            return !label.matches("(?i)average|mean") || !isAGrade(line, above);
        }
        if (isAnExtreme(line, above)) {
            return true;
        }
        boolean unnamed = line.cell(0).isBlank()
                && above.stream().limit(1).anyMatch(row -> !row.cell(0).isBlank());
        return last
                && above.size() > 1
                && (unnamed || LAST_TOTAL.matcher(label).matches())
                && IntStream.range(0, line.width())
                        .anyMatch(column -> addsUp(
                                line.cell(column),
                                above.stream().map(row -> row.cell(column)).toList()));
    }

    /** A total may stand in a small panel to the left, beyond an empty column, and share its line with a row of the table. */
    private static boolean isBesideAPanel(Line line, List<Line> body) {
        int figure = line.raw().indent(Integer.MAX_VALUE) + 1;
        return line.cell(figure).isNumber()
                && line.numbers() > 2
                && count(body, figure, Cell::isBlank) > 1
                && count(body, figure + 1, Cell::isBlank) == body.size();
    }

    /** Max may also be a level or a name, so it sums up only if each of its numbers is the largest of its column. */
    static boolean isAnExtreme(Line line, List<Line> above) {
        Matcher label = EXTREME.matcher(line.cell(0).text());
        return label.matches()
                && above.size() > 2
                && line.numbers() > 0
                && IntStream.range(1, line.width())
                        .filter(column -> line.cell(column).text().matches(".*\\d.*"))
                        .allMatch(column -> {
                            DoubleSummaryStatistics all = above.stream()
                                    .mapToDouble(row -> number(row, column))
                                    .filter(Double::isFinite)
                                    .summaryStatistics();
                            return number(line, column) == (label.group(1) == null ? all.getMax() : all.getMin());
                        });
    }

    /** Among names such as Poor and Good, Average is one more if it lies outside what it would sum up. */
    private static boolean isAGrade(Line line, List<Line> above) {
        return above.stream().allMatch(row -> isName(row.cell(0)))
                && IntStream.range(1, line.width())
                        .filter(column -> line.cell(column).isNumber())
                        .anyMatch(column -> Stream.of(-1.0, 1.0)
                                .anyMatch(side -> above.stream()
                                        .allMatch(row ->
                                                Math.signum(number(row, column) - number(line, column)) == side)));
    }

    /** NaN where there is none. */
    private static double number(Line line, int column) {
        return line.cell(column)
                .withEither()
                .map(number -> number.value().doubleValue())
                .orElse(Double.NaN);
    }

    private static boolean addsUp(Cell total, List<Cell> parts) {
        return Stream.of(Decimals.POINT, Decimals.COMMA).anyMatch(mark -> {
            double sum = parts.stream()
                    .flatMap(cell -> cell.with(mark).stream())
                    .mapToDouble(part -> part.value().doubleValue())
                    .sum();
            return total.with(mark)
                    .filter(whole -> Math.abs(whole.value().doubleValue() - sum) < 1e-6 * Math.abs(sum))
                    .isPresent();
        });
    }

    /** Where a separator can also be part of a cell, a row of another length has its cells in the wrong columns. */
    static String misfit(Line line, int length, Lines.Parting parting) {
        if (parting == Lines.Parting.COMMAS && line.width() > length) {
            return "it has " + line.width() + " cells, not " + length
                    + " (a cell with a comma in it needs quotation marks)";
        }
        return parting == Lines.Parting.SPACES && line.width() != length
                ? "its spaces do not part it into " + length + " cells"
                : "";
    }

    private static int shortestRow(List<Line> body) {
        return body.stream()
                .filter(line -> line.numbers() > 1)
                .mapToInt(line -> line.cells().size())
                .min()
                .orElse(0);
    }
}
