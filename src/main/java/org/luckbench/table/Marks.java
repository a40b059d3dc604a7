package org.luckbench.table;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The decimal marks that a column may have: the one that was given, else those that it shows, else those of its table. */
record Marks(Set<Decimals> possible, Lines.Parting parting) {
    private static final Pattern THOUSANDS_POINT = Pattern.compile("(?<![\\w.])[1-9]\\d{0,2}(\\.\\d{3})+(?![\\d.])");

    private static final Pattern LIST = Pattern.compile("\\d++([.,]\\d++){2,}+");

    static Marks of(List<Cell> column, Set<Decimals> inTable, Decimals given, Lines.Parting parting) {
        if (given != Decimals.UNSURE) {
            return new Marks(Set.of(given), parting);
        }
        Set<Decimals> inColumn = Decimals.allShown(column.stream());
        if (!inColumn.isEmpty()) {
            return new Marks(inColumn, parting);
        }
        boolean disputed = markIfGrouped(column)
                .filter(mark -> !inTable.equals(Set.of(mark)))
                .isPresent();
        return new Marks(disputed ? Set.of(Decimals.POINT, Decimals.COMMA) : inTable, parting);
    }

    /** Lists such as 2,3,4 and versions such as 1.2.0 show no decimal mark, and nor do the shorter ones in their columns. */
    static Set<Decimals> shownIn(List<Line> rows) {
        return Decimals.allShown(IntStream.range(
                        0,
                        rows.stream().mapToInt(row -> row.cells().size()).max().orElse(0))
                .filter(column -> rows.stream()
                        .map(row -> row.cell(column))
                        .noneMatch(cell ->
                                !cell.isNumber() && LIST.matcher(cell.text()).matches()))
                .boxed()
                .flatMap(column -> rows.stream().map(row -> row.cell(column))));
    }

    /** Where 800 stands beside 1.200, or all are like 4,000, the column's own look is that of thousands. */
    private static Optional<Decimals> markIfGrouped(List<Cell> column) {
        List<Cell> doubtful = column.stream().filter(Cell::isAmbiguous).toList();
        if (doubtful.isEmpty()) {
            return Optional.empty();
        }
        boolean commas = doubtful.getFirst().text().contains(",");
        double least = doubtful.stream()
                .flatMap(cell -> cell.with(commas ? Decimals.COMMA : Decimals.POINT).stream())
                .mapToDouble(one -> one.value().abs().doubleValue())
                .min()
                .orElseThrow();
        boolean besideHundreds = column.stream()
                        .anyMatch(cell -> cell.text().matches("\\d{2,3}") && Integer.parseInt(cell.text()) > 10 * least)
                && (doubtful.size() > 2
                        || doubtful.stream().anyMatch(cell -> cell.text().endsWith("0")));
        return Optional.of(commas ? Decimals.POINT : Decimals.COMMA)
                .filter(_ -> besideHundreds
                        || doubtful.stream().allMatch(cell -> cell.text().endsWith(",000")));
    }

    /** Between commas, 1.234 is a decimal unless something in the table says otherwise. */
    boolean leaveInDoubt(Cell cell) {
        boolean pointed = possible.isEmpty()
                && parting == Lines.Parting.COMMAS
                && !cell.text().contains(",");
        return possible.size() != 1 && cell.isAmbiguous() && !pointed;
    }

    /** For a cell that is not in doubt. */
    Cell settled(Cell cell) {
        return possible.size() == 1 ? cell : new Cell(cell.text(), cell.withEither(), cell.withEither());
    }

    /** For a cell such as 1 in 2.500, which a formula would read with a decimal point whatever the table's mark. */
    Cell withoutThousandsPoints(Cell cell) {
        Matcher grouped = THOUSANDS_POINT.matcher(cell.isNumber() ? "" : cell.text());
        if (!grouped.find()
                || possible.equals(Set.of(Decimals.POINT))
                || (possible.isEmpty() && parting == Lines.Parting.COMMAS)) {
            return cell;
        }
        return Cell.words(
                possible.size() == 1
                        ? grouped.replaceAll(number -> number.group().replace(".", ""))
                        : cell.text()
                                + (cell.text().matches("1 ?(in|/|:) ?[\\d.]+") ? " (thousands or decimals)" : ""));
    }

    Decimals mark() {
        return possible.contains(Decimals.COMMA) ? Decimals.COMMA : Decimals.POINT;
    }
}
