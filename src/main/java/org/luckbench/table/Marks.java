package org.luckbench.table;

import java.util.List;
import java.util.Set;

/** The decimal marks that a column may have: the one that was given, else those that it shows, else those of its table. */
record Marks(Set<Decimals> possible, Lines.Parting parting) {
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

    Decimals mark() {
        return possible.contains(Decimals.COMMA) ? Decimals.COMMA : Decimals.POINT;
    }
}
