package org.luckbench.formula;

/** A piece of a formula's text, as an editor sees it. */
public record Token(Kind kind, int start, int end, String text) {
    public enum Kind {
        DICE,
        /** A count, a number of sides or a modifier's amount: part of a die's word. */
        DICE_NUMBER,
        NUMBER,
        TEXT,
        FUNCTION,
        KEYWORD,
        SLIDER,
        /** A named roll or a state. */
        NAME,
        /** The name before an argument, as in {@code step=10}. */
        LABEL,
        COMMENT,
        SIGN
    }

    public boolean isNumber() {
        return kind == Kind.NUMBER || kind == Kind.DICE_NUMBER;
    }

    boolean is(String signs) {
        return kind == Kind.SIGN && signs.contains(text);
    }
}
