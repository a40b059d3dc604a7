package org.luckbench.formula;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Likely slips in asking about a pool, each with what was meant. */
final class PoolSlips {
    private static final Pattern MODIFIER =
            Pattern.compile("(?i)(cs|kh|kl|k|dh|dl)(?: *([<>=]=?) *)?(\\d+|\\([\\w +-]+\\))?(?![\\w(.])");

    private PoolSlips() {}

    /** {@code r kh3}, with the cursor after the name. */
    static Optional<Mistake> modifierOnAName(Cursor cursor) {
        Token name = cursor.peek(-1);
        Matcher typed = MODIFIER.matcher(cursor.rest());
        if (!name.isName() || !typed.lookingAt()) {
            return Optional.empty();
        }
        String word = typed.group(1).toLowerCase(Locale.ROOT);
        String sign = Objects.requireNonNullElse(typed.group(2), "=");
        String amount = Objects.requireNonNullElse(typed.group(3), "").replaceAll("[()]", "");
        if (word.equals("cs") ? amount.isEmpty() : typed.group(2) != null) {
            return Optional.empty();
        }
        String arguments = name.text() + (amount.isEmpty() ? "" : ", " + amount);
        String meant = switch (word) {
            case "cs" -> "count(%s, %s)".formatted(name.text(), sign.startsWith("=") ? amount : sign + " " + amount);
            case "dh", "dl" ->
                "without(%s, %s(%s))".formatted(name.text(), word.equals("dh") ? "highest" : "lowest", arguments);
            default -> (word.equals("kl") ? "lowest(" : "highest(") + arguments + ")";
        };
        return Optional.of(new Mistake(
                        "Modifiers only follow dice. For a named roll, write " + meant + ".",
                        cursor.span(name.start(), cursor.start() + typed.end()))
                .suggesting(meant));
    }

    /** {@code x => x > 3}, with the cursor at the arrow. Unless the name comes again, >= is more likely. */
    static Optional<Mistake> arrow(Cursor cursor) {
        Token item = cursor.peek(-1);
        if (!cursor.sees("=>") || !item.isName() || !cursor.peek(-2).is(",")) {
            return Optional.empty();
        }
        int depth = 0;
        for (int ahead = 1; depth >= 0 && !cursor.peek(ahead).equals(Token.EDGE); ahead++) {
            Token token = cursor.peek(ahead);
            if (token.text().equals(item.text())) {
                return Optional.of(new Mistake(
                                "The arrow of a test is ->, as in x -> x > 3.",
                                cursor.span(cursor.start(), cursor.peek().end()))
                        .suggesting("->"));
            }
            depth += token.is("(") ? 1 : token.is(")") || (depth == 0 && token.is(",")) ? -1 : 0;
        }
        return Optional.empty();
    }

    /** Refuses a {@code count} or an {@code only} that would be about one yes or no, in place of the pool's items. */
    static void check(Call call, Names names) {
        Syntax pool = call.written("pool").orElse(null);
        if (pool == null || !List.of("count", "only").contains(call.builtin().name())) {
            return;
        }
        if (call.written("test").orElse(null) instanceof Syntax.Comparison test
                && test.left() instanceof Syntax.Name item) {
            if (names.bound(item.name()).isEmpty()
                    || (pool instanceof Syntax.Name named && named.name().equals(item.name()))) {
                throw new Mistake("To ask this of each item, name the item first, as in x -> x > 3.", item.span())
                        .suggesting(item.name() + " -> " + item.name());
            }
        } else if (!call.has("test") && pool instanceof Syntax.Comparison test) {
            Span left = test.left().span();
            Mistake mistake = new Mistake(
                    "A comma comes between the pool and its test, as in "
                            + call.builtin().name() + "(r, >= 5).",
                    new Span(left.end(), left.end(), left.source()));
            throw left.start() == test.span().start() ? mistake.suggesting(",") : mistake;
        }
    }
}
