package org.luckbench.source;

/**
 * The characters of a text from {@code start} up to, not including, {@code end}.
 *
 * @param source the name of that text, or {@link #OWN_TEXT}
 */
public record Span(int start, int end, String source) {
    /** The source of the formula or program that was asked about. */
    public static final String OWN_TEXT = "";

    /** How the source of a table's cell starts. */
    public static final String ROW = "Row ";

    /** For what was never typed, such as the hit condition around a formula. */
    public static final Span NOWHERE = new Span(-1, -1);

    public Span(int start, int end) {
        this(start, end, OWN_TEXT);
    }

    public Span through(Span last) {
        return new Span(start, last.end, source);
    }

    public Span from(int place) {
        return new Span(place, end, source);
    }

    public boolean isSomewhere() {
        return start >= 0;
    }

    public String textIn(String text) {
        return isSomewhere() ? text.substring(start, end) : "";
    }

    /** The line of the first character, from 1. */
    public int lineIn(String text) {
        return 1 + (int) before(text).chars().filter(c -> c == '\n').count();
    }

    /** The column of the first character, from 1, counted in code points. */
    public int columnIn(String text) {
        String before = before(text);
        return 1 + before.codePointCount(before.lastIndexOf('\n') + 1, before.length());
    }

    private String before(String text) {
        return text.substring(0, Math.clamp(start, 0, text.length()));
    }
}
