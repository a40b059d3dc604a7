package org.luckbench.code;

import java.util.Locale;
import org.luckbench.source.Mistake;

/** The type of a value in game code. */
enum Kind {
    TRUTH,
    WHOLE,
    REAL,
    TEXT,
    NUMBERS,
    TEXTS;

    boolean isNumeric() {
        return compareTo(REAL) <= 0;
    }

    String key() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The one that holds both. */
    Kind with(Kind other) {
        if (this != other && !(isNumeric() && other.isNumeric())) {
            throw new Mistake(
                    "This can give either text or a number, which cannot be exported as code. Give every outcome"
                            + " the same kind.");
        }
        return compareTo(other) >= 0 ? this : other;
    }
}
