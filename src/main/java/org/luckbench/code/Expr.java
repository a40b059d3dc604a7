package org.luckbench.code;

import java.util.Locale;
import org.luckbench.source.Mistake;

/** An expression in the game's language. {@code level} says how tightly it binds, so that brackets go only where needed. */
record Expr(String code, Expr.Type type, Expr.Level level) {
    enum Type {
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
        Type with(Type other) {
            if (this != other && !(isNumeric() && other.isNumeric())) {
                throw new Mistake(
                        "This can give either text or a number, which cannot be exported as code. Give every outcome"
                                + " the same kind.");
            }
            return compareTo(other) >= 0 ? this : other;
        }
    }

    enum Level {
        CHOICE,
        OR,
        AND,
        COMPARISON,
        SUM,
        PRODUCT,
        PREFIX,
        CALL,
        NAME
    }

    static Expr named(String name, Type type) {
        return new Expr(name, type, Level.NAME);
    }

    static Expr whole(long number) {
        return new Expr(Long.toString(number), Type.WHOLE, number < 0 ? Level.PREFIX : Level.NAME);
    }

    /** In brackets unless it binds at least this tightly. */
    String within(Level least) {
        return level.compareTo(least) >= 0 ? code : "(" + code + ")";
    }

    /** In brackets unless it binds more tightly. */
    String above(Level outer) {
        return level.compareTo(outer) > 0 ? code : "(" + code + ")";
    }
}
