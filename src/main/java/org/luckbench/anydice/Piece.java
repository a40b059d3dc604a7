package org.luckbench.anydice;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.luckbench.source.Span;

/** A token of a program's text. */
public record Piece(Piece.Kind kind, int start, int end) {
    public enum Kind {
        KEYWORD,
        WORD,
        VARIABLE,
        NUMBER,
        DICE,
        TEXT,
        COMMENT,
        SIGN
    }

    private static final Set<String> KEYWORDS =
            Set.of("output", "named", "function", "result", "loop", "over", "if", "else", "set", "to", "legacy");

    /** Accepts any text. Tokens end where letter case or digits change, so {@code NdS} is three. */
    static List<Piece> scan(String text) {
        List<Piece> pieces = new ArrayList<>();
        for (int at = 0, end; at < text.length(); at = end) {
            char first = text.charAt(at);
            Kind kind = first == '"' ? Kind.TEXT : first == '\\' ? Kind.COMMENT : kindOf(first);
            end = at + Character.charCount(text.codePointAt(at));
            if (kind == Kind.TEXT || kind == Kind.COMMENT) {
                int closer = text.indexOf(first, end);
                end = closer < 0 ? text.length() : closer + 1;
            } else if (kind != Kind.SIGN) {
                while (end < text.length() && kindOf(text.charAt(end)) == kind) {
                    end++;
                }
            }
            if (kind == Kind.WORD) {
                String word = text.substring(at, end);
                kind = word.equals("d") ? Kind.DICE : KEYWORDS.contains(word) ? Kind.KEYWORD : kind;
            }
            if (!Character.isWhitespace(first)
                    && !Character.isSpaceChar(first)
                    && Character.getType(first) != Character.FORMAT) {
                pieces.add(new Piece(kind, at, end));
            }
        }
        return pieces;
    }

    static boolean isKeyword(String word) {
        return KEYWORDS.contains(word);
    }

    private static Kind kindOf(char c) {
        return c >= '0' && c <= '9'
                ? Kind.NUMBER
                : c >= 'a' && c <= 'z' ? Kind.WORD : (c >= 'A' && c <= 'Z') || c == '_' ? Kind.VARIABLE : Kind.SIGN;
    }

    Span span() {
        return new Span(start, end);
    }
}
