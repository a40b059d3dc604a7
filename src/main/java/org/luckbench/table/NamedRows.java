package org.luckbench.table;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * A table whose rows are things, named by its first column. Unlike a {@link DataTable} it need not hold a number.
 *
 * @param skipped the lines that are neither the headings nor a row
 * @param notes say which unit a column of times was given, and what a repeated heading became
 * @param barePercentages the columns that are headed %, over numbers with no such sign
 */
public record NamedRows(
        List<String> headings,
        List<NamedRows.Row> rows,
        List<DataTable.Skipped> skipped,
        Set<Integer> barePercentages,
        List<String> notes) {
    /** A number is in its plain form, or a percentage. One that is in doubt is followed by the reason, which makes it text. */
    public record Row(int line, String name, List<String> cells) {}

    /** Or else 4dF would be 4 of some unit, and 3d6h a duration. */
    private static final Pattern DICE = Pattern.compile("(?i)\\d*d(\\d.*|f.*|%.*)");

    private static final Pattern TIME = Pattern.compile("(?i)time|duration|cooldown|day|hour|\\((d|h|min|s)\\)");

    private static final Pattern LENGTH =
            Pattern.compile("(?i)range|reach|radius|distance|length|height|width|depth|size|speed|move");
    private static final Pattern AMOUNT = Pattern.compile("(?i)damage|dmg|range|hp|health|cost|price|block|stats|p/t");

    /** From whatever {@link Tables#rows(String)} takes. */
    public static NamedRows read(String text) {
        Limit.ROW_TEXT.check(text.length());
        String plain = Tables.plain(text);
        Lines lines = Markup.split(plain).orElseGet(() -> split(plain).lines());
        lines.dropMargin();
        List<Line> all = lines.all();
        int usual = Lines.usual(all.stream().mapToInt(Line::filled));
        Line top = all.stream()
                .skip(settingsAbove(all, usual))
                .filter(line -> line.filled() >= Math.min(usual, Math.max(2, (usual + 1) / 2)))
                .findFirst()
                .orElseThrow(() -> new Mistake("The table is empty."));
        if (top.texts().stream()
                .skip(top.width() > 1 ? 1 : 0)
                .allMatch(one -> one.isEmpty()
                        || Cell.of(one).isNumber()
                        || DICE.matcher(one).matches())) {
            throw new Mistake("The table needs a line of headings above its rows, such as: Weapon, Damage, Bonus.");
        }
        refuseASecondLineOfHeadings(top, all);
        List<Line> rows = new ArrayList<>();
        List<DataTable.Skipped> skipped = new ArrayList<>();
        boolean ended = false;
        for (int place = 0; place < all.size(); place++) {
            Line line = all.get(place);
            ended |= !rows.isEmpty() && (line.raw().changes(top.texts()) || headsAnother(all, place, top, rows));
            String reason =
                    ended ? "another table has begun, and only the first is read" : whyNoRow(line, top, lines, rows);
            if (reason.isEmpty()) {
                rows.add(line);
            } else if (line.number() != top.number()) {
                skipped.add(line.skipped(reason));
            }
        }
        if (rows.isEmpty()) {
            throw new Mistake("The table has headings, but no rows."
                    + skipped.stream().limit(1).map(one -> " " + inWords(one)).collect(Collectors.joining()));
        }
        Optional<Blocks> blocks =
                Blocks.of(top.texts(), rows.stream().map(Line::raw).toList());
        List<Line> stacked = blocks.map(found -> found.stacked(rows, Line::only)
                        .filter(row -> row.filled() > 0)
                        .toList())
                .orElse(rows);
        Limit.ROW_SERIES.check(stacked.size());
        return of(
                blocks.map(found -> top.only(found.columns().getFirst()))
                        .orElseGet(() -> Layout.withUnits(top, all.get(all.indexOf(top) + 1))),
                stacked,
                skipped,
                lines.parting());
    }

    /** How many lines such as "Version, 1.4" stand above a line of names that is wider, or set off by a blank line. */
    private static int settingsAbove(List<Line> all, int usual) {
        boolean figures = true;
        for (int place = 1;
                place + 2 < all.size()
                        && all.get(place - 1).filled() <= 2
                        && !all.get(place - 1).cell(0).isBlank();
                place++) {
            Line above = all.get(place - 1);
            Line line = all.get(place);
            figures &= above.filled() == 1 || above.cell(1).text().matches("v?\\d.*");
            boolean setOff = above.number() + 1 < line.number();
            if (line.filled() >= Math.max(2, usual)
                    && line.cells().stream()
                            .allMatch(cell -> cell.isBlank() || (Layout.isName(cell) && !isAFigure(cell)))) {
                return (figures ? setOff || usual > 2 : setOff && usual > 2 && place == 1) ? place : 0;
            }
        }
        return 0;
    }

    /** The text of a CSV file, or one sheet of a workbook as such a text. */
    public static String textOf(
            byte[] file, Optional<String> sheet, Function<List<String>, Mistake> which, Consumer<String> notes) {
        if (!Tables.isWorkbook(file)) {
            return Tables.text(file);
        }
        StringBuilder text = new StringBuilder();
        int line = 1;
        Lines lines = Tables.lines(file, sheet, true, which);
        lines.notes().forEach(notes);
        for (RawRow row : lines.rawWithClocks()) {
            Limit.ROW_TEXT.check((double) text.length() + row.line() - line);
            text.repeat('\n', row.line() - line)
                    .append(row.cells().stream()
                            .map(cell -> cell.matches(".*[,;|\"].*") ? '"' + cell.replace("\"", "\"\"") + '"' : cell)
                            .collect(Collectors.joining(",")));
            line = row.line();
        }
        return text.toString();
    }

    /** Whether most of a column's cells are dice or ranges. */
    public boolean holdsRolls(int column) {
        return 2
                        * rows.stream()
                                .filter(row ->
                                        row.cells().get(column).matches("(?i)\\d*d\\d+([ +*k!-].*)?|\\d+ ?[-–] ?\\d+"))
                                .count()
                > rows.size();
    }

    /** A sentence for each line that is skipped, and the notes. */
    public List<String> warnings() {
        return Stream.concat(skipped.stream().map(NamedRows::inWords), notes.stream())
                .toList();
    }

    private static String inWords(DataTable.Skipped one) {
        return "Line " + one.line() + " (" + one.text() + ") is skipped because " + one.reason() + ".";
    }

    /** Formulas hold digits, commas and spaces, so the headings tell the separator better than the rows can. */
    private static Split split(String text) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        String top = lines.stream()
                .filter(line -> line.matches(".*[\t;|,].*"))
                .findFirst()
                .orElse("");
        for (char separator : "\t;|,".toCharArray()) {
            List<String> parted =
                    lines.stream().filter(line -> line.indexOf(separator) >= 0).toList();
            // Only a title with a comma in it may stand above them.
            if (2 * parted.size() > lines.size()
                    && !top.contains("sep=")
                    && (parted.getFirst().equals(top) || !parted.getFirst().contains(","))) {
                return Separated.at(separator, text);
            }
        }
        return Separated.split(text);
    }

    /** Under a merged Damage, Min and Max stand over numbers, and beside no name of their own. */
    private static void refuseASecondLineOfHeadings(Line top, List<Line> all) {
        List<Line> below = all.subList(all.indexOf(top) + 1, all.size());
        if (below.size() < 2) {
            return;
        }
        Line second = below.getFirst();
        boolean unnamed = second.cell(0).isBlank()
                || second.cell(0).text().equals(top.cell(0).text());
        long overNumbers = IntStream.range(1, second.width())
                .filter(i ->
                        Layout.isName(second.cell(i)) && below.get(1).cell(i).isNumber())
                .count();
        if (unnamed
                && overNumbers > 1
                && second.numbers() == 0
                && !Layout.areUnits(second)
                && !Layout.areTypes(second)
                && !second.texts().equals(top.texts())) {
            throw new Mistake("Lines " + top.number() + " and " + second.number()
                    + " are both headings. Give each column one heading, such as Damage min, in one line.");
        }
    }

    /** Words where the rows above and the next have figures: after a blank line, in two columns, or as a heading is. */
    private static boolean headsAnother(List<Line> all, int place, Line top, List<Line> above) {
        Line line = all.get(place);
        if (line.cells().stream().anyMatch(NamedRows::isAFigure)
                || place + 1 == all.size()
                || line.texts().equals(top.texts())) {
            return false;
        }

        List<String> words = IntStream.range(1, line.width())
                .filter(i -> isWrittenLike(top.cell(i), line.cell(i))
                        && isAFigure(all.get(place + 1).cell(i))
                        && above.stream().allMatch(row -> isAFigure(row.cell(i))))
                .mapToObj(i -> line.cell(i).text())
                .distinct()
                .toList();
        return words.size() > (all.get(place - 1).number() + 1 < line.number() ? 0 : 1)
                || words.stream().anyMatch(top.texts()::contains);
    }

    private static boolean isAFigure(Cell cell) {
        return cell.isNumber() || DICE.matcher(cell.text()).matches();
    }

    /** The name of a shared rule is seldom written with a heading's capital. */
    private static boolean isWrittenLike(Cell heading, Cell cell) {
        return Layout.isName(cell)
                && cell.text().matches(heading.text().matches("\\p{Lu}.*") ? "\\p{Lu}.*" : "\\p{L}.*");
    }

    /** Empty for a row. */
    private static String whyNoRow(Line line, Line top, Lines lines, List<Line> above) {
        if (line.number() < top.number()) {
            return "it is above the headings";
        }
        if (line.texts().equals(top.texts())) {
            return "it repeats the headings";
        }
        if (Layout.areTypes(line)) {
            return "it gives the columns' types";
        }
        if (top.width() > 1 && line.filled() == 1) {
            return "it has only one cell";
        }
        if (line.cell(0).isBlank() && line.numbers() == 0 && Layout.areUnits(line)) {
            return "it gives the columns' units";
        }
        if (line.cell(0).text().matches("(?i)sub-?totals?:?")) {
            return Layout.A_TOTAL;
        }
        // Among the rows, Average may be a kind of monster.

        Predicate<Line> sumsUp = one -> one.raw().isTotal() || Layout.isAnExtreme(one, above);
        if (sumsUp.test(line)
                && lines.all().stream()
                        .allMatch(
                                other -> other.number() < line.number() || other.filled() == 1 || sumsUp.test(other))) {
            return Layout.A_TOTAL;
        }
        return Layout.misfit(line, top.cells().size(), lines.parting());
    }

    private static NamedRows of(Line top, List<Line> rows, List<DataTable.Skipped> skipped, Lines.Parting parting) {
        List<String> headings = DataTable.of(top.raw().cells(), List.of()).headings();
        Set<Decimals> inTable = Marks.shownIn(rows);
        List<Column> columns = IntStream.range(0, headings.size())
                .mapToObj(i -> column(
                        headings.get(i), rows.stream().map(row -> row.cell(i)).toList(), inTable, parting))
                .toList();
        return new NamedRows(
                headings,
                IntStream.range(0, rows.size())
                        .mapToObj(i -> new Row(
                                rows.get(i).number(),
                                rows.get(i).cell(0).isBlank()
                                        ? "Row " + rows.get(i).number()
                                        : rows.get(i).cell(0).text(),
                                columns.stream()
                                        .map(column -> column.cells().get(i))
                                        .toList()))
                        .toList(),
                List.copyOf(skipped),
                IntStream.range(0, headings.size())
                        .filter(i -> DataTable.isInPercent(headings.get(i))
                                && rows.stream()
                                        .noneMatch(row -> row.cell(i).text().contains("%")))
                        .boxed()
                        .collect(Collectors.toUnmodifiableSet()),
                Stream.of(
                                namesakes(top, headings),
                                besideAnother(top, rows),
                                chosenUnits(headings, columns, rows),
                                inM(headings, columns),
                                otherNotations(headings, rows))
                        .flatMap(notes -> notes)
                        .toList());
    }

    private static Stream<String> chosenUnits(List<String> headings, List<Column> columns, List<Line> rows) {
        return IntStream.range(0, headings.size())
                .filter(i -> TimeSpan.ofHeading(headings.get(i)).isEmpty()
                        && TimeSpan.ofHeading(columns.get(i).heading()).isPresent()
                        && rows.stream()
                                .anyMatch(row -> row.cell(i)
                                        .withEither()
                                        .filter(one -> one.kind() == Quantity.Kind.DURATION)
                                        .isPresent())
                        && (rows.stream()
                                                .filter(row -> row.cell(i).isNumber())
                                                .map(row -> row.cell(i).text().replaceAll("\\P{L}", ""))
                                                .distinct()
                                                .count()
                                        > 1
                                || rows.stream()
                                        .anyMatch(row -> row.cell(i).text().contains(":"))))
                .mapToObj(i -> "The times are read as "
                        + columns.get(i).heading()
                        + ". Put a unit in the heading to choose it.");
    }

    private static Stream<String> otherNotations(List<String> headings, List<Line> rows) {
        return IntStream.range(1, headings.size())
                .boxed()
                .flatMap(i -> rows.stream()
                        .map(row -> row.cell(i).text())
                        .flatMap(
                                cell -> reading(cell, headings.get(i))
                                        .map(words -> "Under " + headings.get(i) + ", " + cell + words)
                                        .stream())
                        .limit(1));
    }

    /** Rulebooks write 2d for two dice, 14- for 14 or less, 1:24 for odds and 20/60 for two ranges. */
    private static Optional<String> reading(String cell, String heading) {
        boolean timed =
                TIME.matcher(heading).find() || TimeSpan.ofHeading(heading).isPresent();
        if (cell.matches("\\d+[dD]([-+]\\d+)?") && !timed) {
            return Optional.of(" is not read as dice. Give their sides, as in 2d6; for days, say so in the heading.");
        }
        if (cell.matches("1:[0-5]\\d") && !timed) {
            return Optional.of(" is not read as odds. Write those as a fraction, such as 1/24.");
        }
        if (cell.matches("(?!1 ?/)\\d+ ?/ ?\\d+") && AMOUNT.matcher(heading).matches()) {
            return Optional.of(" is read as a division. If it is two values, give each a column.");
        }
        if (cell.matches("[\\d.]+ ?x ?[\\d.]+") && AMOUNT.matcher(heading).matches()) {
            return Optional.of(" is read as text. For a product, write * for the x.");
        }
        return Optional.of(" is read as a negative number.").filter(_ -> cell.matches("\\d+-"));
    }

    private static Stream<String> inM(List<String> headings, List<Column> columns) {
        return IntStream.range(0, headings.size())
                .filter(i -> columns.get(i).heading().equals(headings.get(i) + " (m)")
                        && (!LENGTH.matcher(headings.get(i)).find()
                                || columns.get(i).cells().stream().anyMatch(cell -> cell.endsWith("(no unit)"))))
                .mapToObj(i -> "Under " + headings.get(i)
                        + ", m is taken for a unit, so 3m is 3. For millions, write 3M; for minutes, 3 min.");
    }

    /** After an empty column, one of names may start a table of other things. */
    private static Stream<String> besideAnother(Line top, List<Line> rows) {
        return IntStream.range(1, top.width() - 2)
                .filter(i -> top.cell(i).isBlank()
                        && rows.stream().allMatch(row -> row.cell(i).isBlank())
                        && Layout.isName(rows.getFirst().cell(i + 1))
                        && !isAFigure(rows.getFirst().cell(i + 1)))
                .mapToObj(i -> top.cell(i + 1).text()
                        + " may start another table, but its cells are read as part of the rows that "
                        + top.cell(0).text() + " names.");
    }

    private static Stream<String> namesakes(Line top, List<String> headings) {
        return IntStream.range(0, headings.size())
                .filter(i -> !top.cell(i).isBlank()
                        && !headings.get(i).equals(top.cell(i).text().strip()))
                .mapToObj(i -> "Several columns are headed " + top.cell(i).text()
                        + ". That name reads the first, and a later one is called " + headings.get(i) + ".");
    }

    private static Column column(String heading, List<Cell> cells, Set<Decimals> inTable, Lines.Parting parting) {
        Marks marks = Marks.of(cells, inTable, Decimals.UNSURE, parting);
        List<Cell> settled = cells.stream()
                .map(marks::withoutThousandsPoints)
                .map(cell -> DICE.matcher(cell.text()).matches()
                        ? Cell.words(cell.text())
                        : marks.leaveInDoubt(cell)
                                ? Cell.words(cell.text() + " (thousands or decimals)")
                                : marks.settled(cell))
                .toList();
        Column column = Column.of(heading, settled, marks.mark());
        return new Column(
                column.heading(),
                IntStream.range(0, cells.size())
                        .mapToObj(i -> withItsSign(column.cells().get(i), settled.get(i)))
                        .toList());
    }

    /** A formula's warnings go by whether a share was written as one. */
    private static String withItsSign(String plain, Cell written) {
        return written.withEither().filter(Quantity::isPercentage).isPresent() && DataTable.isNumber(plain)
                ? new BigDecimal(plain).movePointRight(2).toPlainString() + "%"
                : plain;
    }
}
