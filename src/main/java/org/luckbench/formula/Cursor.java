package org.luckbench.formula;

import java.math.BigDecimal;
import java.util.List;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A place among a text's tokens, comments left out. */
final class Cursor {
    private final String text;
    private final String source;
    private final List<Token> tokens;
    private int at;

    /** Every span that it gives names the {@code source}. */
    Cursor(String text, String source, ModifierWords words) {
        this.text = text;
        this.source = source;
        tokens = Token.withoutComments(Scanner.scan(text, words));
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return Token.at(tokens, at + ahead);
    }

    Token advance() {
        return tokens.get(at++);
    }

    void skipToEnd() {
        at = tokens.size();
    }

    boolean atEnd() {
        return at == tokens.size();
    }

    boolean sees(String... signs) {
        return peek().is(signs);
    }

    boolean seesLater(String sign) {
        return tokens.stream().skip(at).anyMatch(token -> token.is(sign));
    }

    boolean take(String sign) {
        boolean seen = sees(sign);
        at += seen ? 1 : 0;
        return seen;
    }

    /** Whether the tokens ahead are typed so, however they are cut. */
    boolean seesTyped(String start) {
        return text.regionMatches(true, start(), start, 0, start.length());
    }

    /** Whether the next token follows the last with no space between. */
    boolean isJoined() {
        return start() == lastEnd();
    }

    /** Whether a line break comes next, and then something that a value can start with. */
    boolean startsALine() {
        return !atEnd()
                && (peek().kind() != Token.Kind.SIGN || sees("("))
                && text.substring(lastEnd(), start()).contains("\n");
    }

    boolean hasAnotherLine() {
        return text.substring(start()).strip().chars().anyMatch(c -> c == ';' || c == '\n');
    }

    /** Takes a number, with its percent sign if it has one. */
    BigDecimal number() {
        String written = peek().text();
        String digits = written.replace("%", "").strip();
        if (digits.length() > Scanner.LONGEST_NUMBER) {
            throw new Mistake("This number has too many digits.", here());
        }
        advance();
        return new BigDecimal(digits).scaleByPowerOfTen(written.endsWith("%") || take("%") ? -2 : 0);
    }

    /** The place of the next token. */
    int start() {
        return atEnd() ? text.length() : peek().start();
    }

    int lastEnd() {
        return at == 0 ? 0 : peek(-1).end();
    }

    /** From {@code start} to the end of the last token taken. */
    Span since(int start) {
        return span(start, Math.max(start, lastEnd()));
    }

    /** What a mistake points at: the next word or character, or the empty place just after the last token. */
    Span here() {
        return atEnd()
                ? since(lastEnd())
                : span(start(), Math.max(Scanner.wordEnd(text, start()), text.offsetByCodePoints(start(), 1)));
    }

    Span span(int start, int end) {
        return new Span(start, end, source);
    }

    boolean startsWithACommand() {
        return text.stripLeading().startsWith("/");
    }

    /** The text from the next token on. */
    String rest() {
        return text.substring(start());
    }

    String text(Span span) {
        return span.textIn(text);
    }
}
