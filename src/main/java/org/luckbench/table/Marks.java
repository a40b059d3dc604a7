package org.luckbench.table;

import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The decimal marks that a column may have: the one that was given, else those that it shows, else those of its table. */
record Marks(Set<Decimals> possible, Lines.Parting parting) {
    private static final Pattern THOUSANDS_POINT = Pattern.compile("(?<![\\w.])[1-9]\\d{0,2}(\\.\\d{3})+(?![\\d.])");

    static Marks of(List<Cell> column, Set<Decimals> inTable, Decimals given, Lines.Parting parting) {
        Set<Decimals> inColumn = Decimals.allShown(column.stream());
        return new Marks(given != Decimals.UNSURE ? Set.of(given) : inColumn.isEmpty() ? inTable : inColumn, parting);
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
