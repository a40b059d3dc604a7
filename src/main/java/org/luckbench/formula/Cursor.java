package org.luckbench.formula;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A place in a formula's text. Reads the smallest pieces: spaces and comments, signs, words and numbers. */
final class Cursor {
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d{1,9})?");
    private static final int LONGEST_NUMBER = 400;

    /** Signs that word processors put in, and the plain ones that they stand for. */
    private static final Map<String, String> TWINS =
            Map.of("*", "×·", "-", "−–", "/", "÷", ">=", "≥", "<=", "≤", "!=", "≠", "\"", "“”‘’'");

    private final String text;
    private int at;
    private int lastEnd;

    Cursor(String text) {
        this.text = text;
    }

    /** The place of the next piece. */
    int start() {
        while (at < text.length()) {
            char c = text.charAt(at);
            if (c == '#') {
                while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
                    at++;
                }
            } else if (Character.isWhitespace(c)
                    || Character.isSpaceChar(c)
                    || Character.getType(c) == Character.FORMAT) {
                at++;
            } else {
                break;
            }
        }
        return at;
    }

    /** From {@code start} to the end of the last piece taken. */
    Span since(int start) {
        return new Span(start, Math.max(start, lastEnd));
    }

    /** Answers a question about what follows the next {@code count} characters, without moving. */
    boolean lookingPast(int count, BooleanSupplier question) {
        int place = start();
        at += count;
        boolean answer = question.getAsBoolean();
        at = place;
        return answer;
    }

    private void moveTo(int place) {
        at = place;
        lastEnd = place;
    }

    boolean atEnd() {
        return start() == text.length();
    }

    /** Whether the next piece follows the last with no space between. */
    boolean isJoined() {
        return start() == lastEnd;
    }

    /** The character this far past the start of the next piece, or a space past the end. */
    char peek(int ahead) {
        int place = start() + ahead;
        return place < text.length() ? text.charAt(place) : ' ';
    }

    void skip(int count) {
        moveTo(start() + count);
    }

    boolean sees(String sign) {
        return length(sign) > 0;
    }

    boolean take(String sign) {
        int length = length(sign);
        if (length > 0) {
            skip(length);
        }
        return length > 0;
    }

    /** How many characters the sign takes up here, or 0 if it is not next. */
    int length(String sign) {
        if (text.regionMatches(true, start(), sign, 0, sign.length())) {
            return sign.length();
        }
        return TWINS.getOrDefault(sign, "").indexOf(peek(0)) >= 0 ? 1 : 0;
    }

    /** The word ahead, not taken; empty if there is none. */
    String word() {
        int end = start();
        while (end < text.length()
                && (Character.isLetter(text.charAt(end))
                        || text.charAt(end) == '_'
                        || (end > at && isInWord(text.charAt(end))))) {
            end++;
        }
        return text.substring(at, end);
    }

    static boolean isInWord(char c) {
        return Character.isLetterOrDigit(c) || c == '_' || Character.getType(c) == Character.NON_SPACING_MARK;
    }

    static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    boolean takeWord(String keyword) {
        return word().equalsIgnoreCase(keyword) && take(keyword);
    }

    boolean atNumber() {
        return isDigit(peek(0)) || (peek(0) == '.' && isDigit(peek(1)));
    }

    /** Takes a number, with its percent sign if it has one. */
    BigDecimal number() {
        int start = start();
        Matcher matcher = NUMBER.matcher(text).region(start, text.length());
        if (!matcher.lookingAt() || matcher.end() - start > LONGEST_NUMBER) {
            throw new Mistake("This number has too many digits.", here());
        }
        moveTo(matcher.end());
        BigDecimal number = new BigDecimal(matcher.group());
        return take("%") ? number.scaleByPowerOfTen(-2) : number;
    }

    /** Takes a text in quotes. A backslash lets the next character through. */
    String quoted() {
        int start = start();
        String closers = "'‘’".indexOf(text.charAt(start)) >= 0 ? "'‘’" : "\"“”";
        StringBuilder inside = new StringBuilder();
        int end = start + 1;
        for (; end < text.length() && "\r\n".indexOf(text.charAt(end)) < 0; end++) {
            if (closers.indexOf(text.charAt(end)) >= 0) {
                moveTo(end + 1);
                if (inside.isEmpty()) {
                    throw new Mistake("A text cannot be empty.", since(start));
                }
                return Normalizer.normalize(inside, Normalizer.Form.NFC);
            }
            end += text.charAt(end) == '\\' && end + 1 < text.length() ? 1 : 0;
            inside.append(text.charAt(end));
        }
        throw new Mistake("This text has no closing quote.", new Span(start, end));
    }

    /** Takes the digits of a die's sides or of a keep count. */
    BigDecimal digits() {
        int length = 0;
        while (isDigit(peek(length)) && length < LONGEST_NUMBER) {
            length++;
        }
        BigDecimal number = new BigDecimal(text.substring(start(), start() + length));
        skip(length);
        return number;
    }

    /** The next word or character, or the empty place just after the last piece. */
    Span here() {
        if (atEnd()) {
            return new Span(lastEnd, lastEnd);
        }
        return new Span(at, at + Math.max(word().length(), Character.charCount(text.codePointAt(at))));
    }

    String text(Span span) {
        return span.textIn(text);
    }
}
