package org.luckbench.formula;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** The grammar, one method for each rule, loosest first. {@link DiceParser} has the rules of a die's word. */
final class Parser {
    private static final Map<String, Operator> OPERATORS = Map.of(
            "+", Operator.ADD,
            "-", Operator.SUBTRACT,
            "*", Operator.MULTIPLY,
            "/", Operator.DIVIDE,
            "==", Operator.EQUAL,
            "!=", Operator.NOT_EQUAL,
            "<", Operator.LESS,
            "<=", Operator.AT_MOST,
            ">", Operator.MORE,
            ">=", Operator.AT_LEAST);

    private final Cursor cursor;
    private final DiceParser diceWords;
    private int nesting;
    private int diceRead;
    private boolean needsAResult = true;

    private Parser(String text, String source, Notation notation) {
        cursor = new Cursor(text, source, ModifierWords.of(notation));
        diceWords = new DiceParser(this, cursor, notation);
    }

    /** A mistake of grammar becomes a {@link Syntax.Unreadable}; only a text past a limit is refused here. */
    static Syntax parse(String text, String source, Notation notation) {
        Limit.LENGTH.check(text.length());
        return new Parser(text, source, notation).formula();
    }

    /** {@code line*}, of which the last needs no semicolon. Its result is 0, or the mistake that ends it. */
    static Syntax.Block definitions(String text, String source, Notation notation) {
        Limit.LENGTH.check(text.length());
        return new Parser(text, source, notation).definitions();
    }

    private Syntax.Block definitions() {
        needsAResult = false;
        List<Syntax.Line> lines = new ArrayList<>();
        while (atLine() && !atWhile()) {
            lines.add(line());
            Limit.CHAIN.check(lines.size());
        }
        return new Syntax.Block(
                cursor.since(0),
                lines,
                cursor.atEnd()
                        ? new Syntax.Numeral(Span.NOWHERE, Value.zero())
                        : unreadable(new Mistake(
                                "Only definitions are shared, as in hit(bonus) = d20 + bonus >= 15; or armour = 14;",
                                cursor.here())));
    }

    /** {@code block}, and nothing after it. */
    private Syntax formula() {
        if (cursor.atEnd()) {
            return unreadable(new Mistake("The formula is empty. Try 3d6, or d20 + 5 >= 15.", cursor.here()));
        }
        Syntax block = block();
        return cursor.atEnd() ? block : unreadable(SyntaxMistakes.afterValue(cursor, ""), block);
    }

    /** {@code line* expression ";"?} */
    private Syntax block() {
        int start = cursor.start();
        List<Syntax.Line> lines = new ArrayList<>();
        while (atLine()) {
            lines.add(line());
            Limit.CHAIN.check(lines.size());
        }
        Syntax result = expression();
        if (cursor.take(";") && !cursor.atEnd() && !cursor.sees(")")) {
            String rule = "Only named rolls, like r = d20, come before a semicolon. The result comes last.";
            result = unreadable(new Mistake(rule, result.span()), result);
        }
        return lines.isEmpty() ? result : new Syntax.Block(cursor.since(start), lines, result);
    }

    /** {@code (("state" | "next")? name | name "(" (name ","?)* ")") "=" expression ";" | "while" expression ";"} */
    private Syntax.Line line() {
        int start = cursor.start();
        Syntax.Line.Kind kind = atDefinition()
                ? Syntax.Line.Kind.FUNCTION
                : atWhile()
                        ? Syntax.Line.Kind.WHILE
                        : atLabel(0)
                                ? Syntax.Line.Kind.BINDING
                                : cursor.advance().plain().equals("state")
                                        ? Syntax.Line.Kind.STATE
                                        : Syntax.Line.Kind.NEXT;
        Syntax.Name name = name();
        List<Syntax.Name> parameters = new ArrayList<>();
        while (kind != Syntax.Line.Kind.WHILE && !cursor.take("=")) {
            if (cursor.peek().isName()) {
                parameters.add(name());
            } else {
                cursor.advance();
            }
        }
        Syntax value = expression();
        if (!cursor.take(";") && (needsAResult || nesting > 0 || !cursor.atEnd())) {
            value = unreadable(SyntaxMistakes.unfinishedLine(cursor, kind, name.name(), atLine()), value);
        }
        return new Syntax.Line(start, kind, name, parameters, value);
    }

    /** {@code conjunction ("or" conjunction)*} */
    Syntax expression() {
        int start = cursor.start();
        Syntax left = conjunction();
        while (cursor.take("or")) {
            Syntax right = conjunction();
            left = new Syntax.Or(cursor.since(start), left, right);
        }
        return left;
    }

    /** {@code negation ("and" negation)*} */
    private Syntax conjunction() {
        int start = cursor.start();
        Syntax left = negation();
        while (cursor.take("and")) {
            Syntax right = negation();
            left = new Syntax.And(cursor.since(start), left, right);
        }
        return left;
    }

    /** {@code "not" negation | comparison} */
    private Syntax negation() {
        return cursor.sees("not") ? prefixed(Transform.NOT, this::negation) : comparison();
    }

    /** {@code sum (("==" | "!=" | "<" | "<=" | ">" | ">=") sum)?} */
    private Syntax comparison() {
        int start = cursor.start();
        int diceBefore = diceRead;
        Syntax left = sum();
        if (!cursor.peek().compares()) {
            return left;
        }
        boolean afterDice = nesting == 0 && diceRead > diceBefore;
        Operator operator = operator();
        int middle = cursor.start();
        Syntax right = sum();
        return cursor.peek().compares()
                ? unreadable(SyntaxMistakes.chainedComparison(cursor.since(middle)), left, right)
                : new Syntax.Comparison(cursor.since(start), operator, left, right, afterDice);
    }

    /** {@code product (("+" | "-") product)*} */
    private Syntax sum() {
        return chain(this::product, "+", "-");
    }

    /** {@code signed (("*" | "/") signed)*} */
    private Syntax product() {
        return chain(this::signed, "*", "/");
    }

    /** {@code ("-" | "+") signed | power} */
    private Syntax signed() {
        if (cursor.sees("-")) {
            return prefixed(Transform.NEGATE, this::signed);
        }
        return cursor.take("+") ? nested(this::signed) : power();
    }

    /** {@code dice ("^" signed)?} */
    private Syntax power() {
        int start = cursor.start();
        Syntax base = dice();
        if (!cursor.take("^")) {
            return base;
        }
        Syntax exponent = nested(this::signed);
        return new Syntax.Arithmetic(cursor.since(start), Operator.POWER, base, exponent);
    }

    /** {@code primary? die | primary}, with no space before the die. */
    private Syntax dice() {
        int start = cursor.start();
        boolean counted = !diceWords.atDie();
        Syntax count = counted ? primary() : new Syntax.Numeral(Span.NOWHERE, Value.one());
        if (counted
                && !(cursor.isJoined()
                        && (diceWords.atDie() || cursor.peek().plain().equals("d")))) {
            return count;
        }
        diceRead++;
        return diceWords.die(start, count);
    }

    /** {@code group | parenthesised | call | name | literal} */
    private Syntax primary() {
        if (diceWords.atGroup()) {
            return diceWords.group();
        }
        if (cursor.sees("(")) {
            return parenthesised();
        }
        if (cursor.peek().isName()) {
            Syntax.Name name = name();
            return cursor.sees("(") ? nested(() -> call(name)) : name;
        }
        try {
            return literal();
        } catch (Mistake mistake) {
            return unreadable(mistake);
        }
    }

    /** {@code "(" block ")"} */
    Syntax parenthesised() {
        boolean inline = cursor.advance().text().equals("[[");
        Syntax inside = followed(nested(this::block), inline ? "]]" : ")", ")");
        cursor.take(")");
        return inside;
    }

    /** {@code name "(" (argument ","?)* ")"} */
    private Syntax call(Syntax.Name function) {
        cursor.advance();
        List<Syntax.Argument> arguments = new ArrayList<>();
        for (boolean more = true; more && !cursor.sees(")"); more = cursor.take(",")) {
            arguments.add(argument());
        }
        cursor.take(")");
        return new Syntax.Call(cursor.since(function.span().start()), function, arguments);
    }

    /** {@code (name "=")? (test | expression) (":" expression)?} */
    private Syntax.Argument argument() {
        Span start = cursor.here();
        Optional<String> label = atLabel(0) ? Optional.of(label().name()) : Optional.empty();
        Syntax read = test().orElseGet(this::expression);
        // Lowering what was read would blame the name that the first line declares.
        if (cursor.sees(";") || (read instanceof Syntax.Call && cursor.sees("=") && cursor.seesLater(";"))) {
            return new Syntax.Argument(
                    start,
                    Optional.empty(),
                    unreadable(SyntaxMistakes.linesInAnArgument(cursor.here())),
                    Optional.empty());
        }
        Syntax value = followed(read, ")", ",", ":");
        Span colon = cursor.here();
        Optional<Syntax.Weight> weight = cursor.take(":")
                ? Optional.of(new Syntax.Weight(colon, followed(expression(), ")", ",")))
                : Optional.empty();
        return new Syntax.Argument(start, label, value, weight);
    }

    /** {@code ("==" | "!=" | "<" | "<=" | ">" | ">=") sum | name "->" expression} */
    private Optional<Syntax> test() {
        int start = cursor.start();
        if (cursor.peek().compares()) {
            Operator operator = operator();
            Syntax value = sum();
            return Optional.of(new Syntax.Test(cursor.since(start), operator, value));
        }
        if (!cursor.peek().isName() || !cursor.peek(1).is("->")) {
            return Optional.empty();
        }
        Syntax.Name item = label();
        Syntax body = expression();
        return Optional.of(new Syntax.Lambda(cursor.since(start), item, body));
    }

    /** {@code number | text} */
    private Syntax literal() {
        int start = cursor.start();
        if (cursor.peek().isNumber()) {
            return numeral(start, cursor.number());
        }
        if (cursor.peek().kind() != Token.Kind.TEXT) {
            throw SyntaxMistakes.missingValue(cursor);
        }
        String text = Scanner.unquoted(cursor.advance().text())
                .orElseThrow(() -> new Mistake("This text has no closing quote.", cursor.since(start)));
        if (text.isEmpty()) {
            throw new Mistake("A text cannot be empty.", cursor.since(start));
        }
        return new Syntax.Text(cursor.since(start), Normalizer.normalize(text, Normalizer.Form.NFC));
    }

    Syntax numeral(int start, BigDecimal number) {
        try {
            return new Syntax.Numeral(
                    cursor.since(start),
                    Value.of(number),
                    cursor.peek(-1).text().endsWith("%"));
        } catch (Mistake mistake) {
            throw mistake.at(cursor.since(start));
        }
    }

    private boolean atLine() {
        return atLabel(0) || (cursor.peek().mayDeclare() && atLabel(1)) || atDefinition() || atWhile();
    }

    private boolean atWhile() {
        return Token.startsALoop(cursor::peek);
    }

    private boolean atDefinition() {
        if (!cursor.peek().isName() || !cursor.peek(1).is("(")) {
            return false;
        }
        int ahead = 2;
        while (cursor.peek(ahead).isName() && cursor.peek(ahead + 1).is(",", ")")) {
            ahead += cursor.peek(ahead + 1).is(",") ? 2 : 1;
        }
        return cursor.peek(ahead).is(")") && cursor.peek(ahead + 1).is("=");
    }

    private boolean atLabel(int ahead) {
        return cursor.peek(ahead).isName() && cursor.peek(ahead + 1).is("=");
    }

    private Syntax.Name label() {
        Syntax.Name name = name();
        cursor.advance();
        return name;
    }

    Syntax.Name name() {
        Token word = cursor.advance();
        return new Syntax.Name(cursor.since(word.start()), Attributes.name(word));
    }

    private Operator operator() {
        return Objects.requireNonNull(OPERATORS.get(cursor.advance().plain()));
    }

    private Syntax chain(Supplier<Syntax> operand, String... signs) {
        int start = cursor.start();
        Syntax left = operand.get();
        while (cursor.sees(signs)) {
            Operator operator = operator();
            Syntax right = operand.get();
            left = new Syntax.Arithmetic(cursor.since(start), operator, left, right);
        }
        return left;
    }

    private Syntax prefixed(Transform transform, Supplier<Syntax> rule) {
        int start = cursor.advance().start();
        Syntax operand = nested(rule);
        return new Syntax.Unary(cursor.since(start), transform, operand);
    }

    /** The value, which its closing bracket or one of the separators must follow. */
    Syntax followed(Syntax value, String bracket, String... separators) {
        return cursor.sees(bracket) || cursor.sees(separators)
                ? value
                : unreadable(SyntaxMistakes.afterValue(cursor, bracket), value);
    }

    Syntax nested(Supplier<Syntax> rule) {
        Syntax node = ++nesting > Limit.NESTING.most()
                ? unreadable(Limit.NESTING.refusal().at(cursor.here()))
                : rule.get();
        nesting--;
        return node;
    }

    /** Gives up on the rest of the text. */
    Syntax unreadable(Mistake mistake, Syntax... before) {
        cursor.skipToEnd();
        return new Syntax.Unreadable(mistake.span(), List.of(before), mistake);
    }
}
