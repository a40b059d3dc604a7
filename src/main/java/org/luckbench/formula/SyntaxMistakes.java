package org.luckbench.formula;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Spelling;

/** Puts into words what went wrong where the text stops making sense, with the fix where one is plain. */
final class SyntaxMistakes {
    private static final Map<String, String> OTHER_SPELLINGS =
            Map.of("=>", ">=", "=<", "<=", "<>", "!=", "&&", "and", "||", "or", "**", "^", "=", "==");
    private static final Map<String, String> OTHER_NAMES = Map.of(
            "log",
            "ln",
            "gauss",
            "normal",
            "gaussian",
            "normal",
            "bell",
            "normal",
            "random",
            "uniform",
            "rand",
            "uniform",
            "ceiling",
            "ceil",
            "triangle",
            "triangular",
            "choose",
            "pick",
            "deck",
            "bag");

    /** How Roll20 and Foundry start what is no die, number or name. */
    private static final Map<String, String> TABLES_FORMS = Map.of(
            "@", "this attribute. Write it like @{str} or @abilities.str.mod, to get a slider.",
            "?{", "this query. Write it like ?{Bonus|2}, with no braces inside, to get a slider.",
            "%{", "an ability. Write its roll in its place.",
            "&{", "a roll template. Write just one of its rolls.",
            "/", "this chat command. Only one that rolls, such as /r, can stand before a formula.",
            "[", "square brackets here. A label such as [fire] follows dice or a number.");

    private static final Pattern DIE_AS_A_NAME = Pattern.compile("(?i)(?:^|[;\\n{]) *+(?:state +)?(d(?:\\d+|f)) *$");

    private SyntaxMistakes() {}

    /** Letters are joined to a die, and are no modifier. */
    static Mistake afterDie(Cursor cursor) {
        Span here = cursor.here();
        Mistake mistake = new Mistake(
                "\"" + cursor.text(here)
                        + "\" cannot follow a die. Dice take kh and kl to keep, dh and dl to drop, ! to explode, ro"
                        + " and rr to reroll and cs to count, as in 4d6kh3.",
                here);
        return cursor.text(here).equalsIgnoreCase("x")
                ? mistake.offering(List.of(new Mistake.Fix("!", "explode")))
                : mistake;
    }

    /** A value has ended, and what follows is neither an operator nor the {@code bracket} that is open, if any. */
    static Mistake afterValue(Cursor cursor, String bracket) {
        Span here = cursor.here();
        if (cursor.atEnd()) {
            return new Mistake("A closing " + bracket + " is missing.", here).suggesting(bracket);
        }
        Optional<Mistake> slip = PoolSlips.modifierOnAName(cursor).or(() -> PoolSlips.arrow(cursor));
        if (slip.isPresent()) {
            return slip.get();
        }
        Token next = cursor.peek();
        Matcher naming = DIE_AS_A_NAME.matcher(cursor.text(cursor.span(0, next.start())));
        if (next.is("=") && naming.find() && cursor.hasAnotherLine()) {
            return new Mistake(
                    naming.group(1) + " is a die, so it cannot be a name. Choose another, such as r1.",
                    cursor.span(naming.start(1), naming.end(1)));
        }
        String spelling = OTHER_SPELLINGS.get(next.text());
        if (spelling != null) {
            boolean spaced = Character.isLetter(spelling.charAt(0)) && cursor.isJoined();
            return new Mistake(
                            "Write " + spelling + " in place of " + next.text() + ".",
                            cursor.span(next.start(), next.end()))
                    .suggesting(spaced ? " " + spelling + " " : spelling);
        }
        if (cursor.sees("[")) {
            return new Mistake(
                    "Square brackets hold a label, such as [fire], after dice or a number. For one die of a pool, write"
                            + " rank(r, 1).",
                    here);
        }
        if (Attributes.isOne(next) && cursor.isJoined()) {
            return new Mistake(
                            "An attribute becomes a slider, which holds a number. If this one holds a die, write a d"
                                    + " before it; to multiply, write *.",
                            cursor.span(next.start(), next.end()))
                    .offering(List.of(
                            new Mistake.Fix("d" + next.text(), "the number of sides"),
                            new Mistake.Fix("*" + next.text(), "a factor")));
        }
        String found = cursor.text(here);
        if (found.equals(")") && bracket.isEmpty()) {
            return new Mistake("This ) has no opening bracket.", here).suggesting("");
        }
        if (found.equals(",")) {
            return new Mistake(
                    "A comma only separates a function's values. Write decimals with a point, as in 1.5, and thousands"
                            + " with no comma.",
                    here);
        }
        if (found.equals(";")
                || (!bracket.isEmpty()
                        && cursor.peek(-1).mayDeclare()
                        && cursor.peek(1).is("="))) {
            return linesInAnArgument(here);
        }
        if (found.equals("%")) {
            return new Mistake("% only follows a number, as in 25%. For a remainder, write mod(x, 2).", here);
        }
        boolean modifier = isModifier(found.toLowerCase(Locale.ROOT));
        String gap = cursor.text(cursor.span(/* start= */ cursor.lastEnd(), /* end= */ here.start()));
        if ((modifier || found.matches("r\\d*")) && gap.endsWith("]")) {
            return new Mistake("A label goes after the modifiers, as in 4d6kh3[fire].", here);
        }
        if (modifier && gap.isEmpty() && cursor.peek(-1).is(")")) {
            return new Mistake("A modifier follows dice or braces, not parentheses: 4d6kh3, or {d20, d20}kh1.", here);
        }
        if (next.kind() == Token.Kind.DICE || modifier) {
            Span space = here.from(cursor.lastEnd());
            return new Mistake(
                    "A die is one word with no spaces, as in 4d6kh3. To add dice, put + between them.", space);
        }
        if (found.equalsIgnoreCase("x")) {
            return new Mistake("To multiply, write *.", here).suggesting(cursor.isJoined() ? "*" + found : "*");
        }
        if (found.equalsIgnoreCase("dc") && cursor.isJoined()) {
            return new Mistake("For coins, write dice with the faces 0 and 1, as in 3d{0,1}.", here)
                    .suggesting("d{0,1}");
        }
        if (next.isName() && bracket.isEmpty() && !cursor.isJoined() && cursor.startsWithACommand()) {
            return new Mistake("Words after a roll need a # before them.", here).suggesting("# " + found);
        }
        if (Scanner.isInWord(found.charAt(0)) || found.equals("(")) {
            Mistake missing = new Mistake("Something like + or * is missing before \"" + found + "\".", here);
            return cursor.isJoined() ? missing.suggesting("*" + found) : missing;
        }
        return misplaced(found, here);
    }

    private static boolean isModifier(String word) {
        return Stream.concat(
                        ModifierWords.COMMON.keySet().stream(),
                        ModifierWords.ONLY_FOUNDRY.keySet().stream().filter(start -> start.length() > 1))
                .anyMatch(start -> word.startsWith(start)
                        && word.chars().skip(start.length()).allMatch(Character::isDigit));
    }

    static Mistake misplaced(String found, Span span) {
        return new Mistake("\"" + found + "\" does not belong here.", span);
    }

    static Mistake chainedComparison(Span middle) {
        return new Mistake(
                "Comparisons cannot be chained. Join two with \"and\", and name a roll to use it in both: r = d6;"
                        + " 1 < r and r < 4.",
                middle);
    }

    static Mistake missingValue(Cursor cursor) {
        Span here = cursor.here();
        if (cursor.atEnd()) {
            return new Mistake("The formula stops early: a number, a die or a name should follow.", here);
        }
        for (Map.Entry<String, String> form : TABLES_FORMS.entrySet()) {
            if (cursor.seesTyped(form.getKey()) && (!cursor.sees("/") || cursor.lastEnd() == 0)) {
                return new Mistake("Luckbench cannot read " + form.getValue(), here);
            }
        }
        if (cursor.peek(-1).is(",") && cursor.sees("=", "=>", "=<", "<>")) {
            return afterValue(cursor, ")");
        }
        if (cursor.seesTyped("!")) {
            return new Mistake("Write not in place of !.", here).suggesting("not ");
        }
        return new Mistake("A number, a die or a name should stand here, not \"" + cursor.text(here) + "\".", here);
    }

    private static Mistake missingSemicolon(Cursor cursor) {
        return new Mistake("A semicolon is missing at the end of this line.", cursor.since(cursor.lastEnd()))
                .suggesting(";");
    }

    /** The body of a function has ended with no semicolon. */
    private static Mistake unfinishedFunction(Cursor cursor, String name) {
        if (cursor.atEnd() || cursor.sees(")")) {
            return new Mistake(
                    "This defines the function %1$s, so a semicolon and a result must follow, as in %1$s(x) = d20 + x; %1$s(5)."
                            .formatted(name),
                    cursor.since(cursor.lastEnd()));
        }
        if (cursor.sees(",")) {
            return new Mistake("A function's definition ends with a semicolon.", cursor.here()).suggesting(";");
        }
        return cursor.startsALine()
                        || (cursor.peek().isName()
                                && cursor.peek(1).is("(", "=")
                                && !cursor.isJoined()
                                && PoolSlips.modifierOnAName(cursor).isEmpty())
                ? missingSemicolon(cursor)
                : afterValue(cursor, "");
    }

    private static Mistake unfinishedBinding(Cursor cursor, String name) {
        Mistake mistake = new Mistake(
                "\"" + name
                        + " =\" names a roll, so a semicolon and a result must follow, as in r = d20; r + 5. To"
                        + " compare, write ==.",
                cursor.since(cursor.lastEnd()));
        return cursor.peek().isName() ? mistake.suggesting(";") : mistake;
    }

    static Mistake unknown(String message, String typed, List<String> choices, Span span) {
        String word = typed.toLowerCase(Locale.ROOT);
        return Optional.ofNullable(OTHER_NAMES.get(word))
                .filter(choices::contains)
                .or(() -> Spelling.nearest(word, choices))
                .map(choice -> new Mistake(message + " Did you mean " + choice + "?", span).suggesting(choice))
                .orElseGet(() -> new Mistake(message, span));
    }

    /** No semicolon follows a line's value. */
    static Mistake unfinishedLine(Cursor cursor, Syntax.Line.Kind kind, String name, boolean lineFollows) {
        if (kind == Syntax.Line.Kind.FUNCTION) {
            return unfinishedFunction(cursor, name);
        }
        if (cursor.startsALine()) {
            return missingSemicolon(cursor);
        }
        if (!cursor.atEnd() && !cursor.sees(")") && !lineFollows) {
            return afterValue(cursor, "");
        }
        return kind == Syntax.Line.Kind.WHILE
                ? new Mistake(
                                "A semicolon must follow the condition of while, then the lines of one round, then the"
                                        + " answer: state n = 0; while n < 3; next n = n + d2; n.",
                                cursor.since(cursor.lastEnd()))
                        .suggesting(";")
                : unfinishedBinding(cursor, name);
    }

    static Mistake linesInAnArgument(Span place) {
        return new Mistake(
                "A named roll or a state inside a function needs parentheses of its own: floor((r = d6; r / 2)).",
                place);
    }
}
