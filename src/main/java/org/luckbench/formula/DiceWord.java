package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.luckbench.mechanic.Dice;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.mechanic.Pick;
import org.luckbench.mechanic.Range;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Reads a die and its modifiers, which are written as one word: {@code 4d6kh3}. */
final class DiceWord {
    private static final List<Map.Entry<String, Dice.Kind>> KEEPS = List.of(
            Map.entry("kh", Dice.Kind.KEEP_HIGHEST),
            Map.entry("kl", Dice.Kind.KEEP_LOWEST),
            Map.entry("dh", Dice.Kind.DROP_HIGHEST),
            Map.entry("dl", Dice.Kind.DROP_LOWEST),
            Map.entry("k", Dice.Kind.KEEP_HIGHEST));
    private static final Pattern FATE = Pattern.compile("(?i)df((kh?|kl|dh|dl)\\d*)*");

    private final Parser parser;
    private final Cursor cursor;

    DiceWord(Parser parser, Cursor cursor) {
        this.parser = parser;
        this.cursor = cursor;
    }

    static boolean startsAt(Cursor cursor) {
        char next = cursor.peek(1);
        return cursor.sees("d")
                && (Cursor.isDigit(next)
                        || "%({".indexOf(next) >= 0
                        || FATE.matcher(cursor.word()).matches());
    }

    Mechanic read(int start, Mechanic count) {
        boolean hasSides = startsAt(cursor);
        cursor.take("d");
        if (!hasSides) {
            int end = cursor.since(start).end();
            throw new Mistake("A die needs its number of sides right after the d, as in 3d6.", new Span(end, end));
        }
        Mechanic sides = sides();
        List<Dice.Keep> keeps = new ArrayList<>();
        while (cursor.isJoined() && (!cursor.word().isEmpty() || (cursor.sees("!") && !cursor.sees("!=")))) {
            keeps.add(keep());
        }
        return Dice.of(cursor.since(start), count, sides, keeps);
    }

    private Mechanic sides() {
        int start = cursor.start();
        if (cursor.take("%")) {
            return number(cursor.since(start), 100);
        }
        if (cursor.take("f")) {
            Span span = cursor.since(start);
            return new Range(span, number(span, -1), number(span, 1), number(span, 1));
        }
        if (cursor.take("{")) {
            List<Mechanic> faces = new ArrayList<>();
            do {
                faces.add(parser.nested(parser::expression));
            } while (cursor.take(","));
            parser.close("}");
            return new Pick(
                    cursor.since(start),
                    faces,
                    faces.stream().map(_ -> number(Span.NOWHERE, 1)).toList());
        }
        return amount();
    }

    private Dice.Keep keep() {
        Span place = cursor.here();
        for (Map.Entry<String, Dice.Kind> keep : KEEPS) {
            if (cursor.take(keep.getKey())) {
                boolean counted = cursor.isJoined() && (Cursor.isDigit(cursor.peek(0)) || cursor.sees("("));
                return new Dice.Keep(keep.getValue(), counted ? amount() : number(Span.NOWHERE, 1));
            }
        }
        throw new Mistake(
                "\"" + cursor.text(place)
                        + "\" cannot follow a die. Dice take kh and kl to keep the highest or lowest, and dh and dl to"
                        + " drop them, as in 4d6kh3.",
                place);
    }

    private Mechanic amount() {
        int start = cursor.start();
        if (cursor.sees("(")) {
            return parser.parenthesised();
        }
        Mechanic amount = parser.constant(start, cursor.digits());
        if (cursor.isJoined() && cursor.atNumber()) {
            throw new Mistake("Dice take whole numbers only.", cursor.here());
        }
        return amount;
    }

    private static Mechanic number(Span span, long number) {
        return new Mechanic.Constant(span, Value.of(number));
    }
}
