package org.luckbench.code;

/** An expression in the game's language. {@code level} says how tightly it binds, so that brackets go only where needed. */
record Expr(String code, Kind type, Expr.Level level) {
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

    static Expr named(String name, Kind type) {
        return new Expr(name, type, Level.NAME);
    }

    static Expr whole(long number) {
        return new Expr(Long.toString(number), Kind.WHOLE, number < 0 ? Level.PREFIX : Level.NAME);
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
