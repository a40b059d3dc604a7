package org.luckbench.fit;

import org.luckbench.probability.Bounds;

/**
 * A stretch of x, without its ends, over which a table does not support its law.
 *
 * @param group whose curve it is about; empty where there are no groups
 */
public record Doubt(Bounds where, Doubt.Reason reason, String group) {
    public enum Reason {
        /** Curves that fit the table as well give other values. */
        UNSETTLED,
        /** The law misses the rows there, all on the same side. */
        MISSED,
        /** The rows at that end of the table are left out, because they do not follow the law. */
        DESERTED
    }

    Doubt(Bounds where, Reason reason) {
        this(where, reason, "");
    }

    Doubt of(String label) {
        return new Doubt(where, reason, label);
    }

    public boolean touches(Bounds range) {
        return range.high() > where.low() && range.low() < where.high();
    }

    public boolean isBetweenRows() {
        return Double.isFinite(where.width());
    }

    String inWords(Bounds data, String xName) {
        boolean above = where.high() == Double.POSITIVE_INFINITY;
        String place = isBetweenRows()
                ? "between " + xName + " " + Phrases.place(where.low(), data) + " and "
                        + Phrases.place(where.high(), data)
                : (above ? "above " : "below ") + xName + " " + Phrases.place(above ? where.low() : where.high(), data);
        String why = switch (reason) {
            case UNSETTLED -> "the table does not settle how it runs there";
            case MISSED -> "it misses the table's own rows there";
            case DESERTED -> "the table stops following it at that end";
        };
        return "Do not rely on the curve " + (group.isEmpty() ? "" : "for " + group + " ") + place + ": " + why + ".";
    }
}
