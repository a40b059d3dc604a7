package org.luckbench.code;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.luckbench.code.Expr.Level;
import org.luckbench.code.Expr.Type;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/**
 * Arithmetic in the game's language. Whole numbers stay whole; decimals become doubles, and are rounded and compared
 * through helpers that forgive a double's dust, so that {@code floor(100 * 1.15)} is 115 there too.
 */
record Maths(Script script) {
    /** The product of two larger literals would overflow an int. */
    private static final long LARGEST_PLAIN_LITERAL = 46_340;

    Expr literal(Value value) {
        return switch (value) {
            case Value.Whole(long number)
            when Math.abs(value.toDouble()) < 0x1p53 ->
                Math.abs(number) <= LARGEST_PLAIN_LITERAL
                        ? Expr.whole(number)
                        : new Expr(
                                script.say("long", Long.toString(number)),
                                Type.WHOLE,
                                Expr.whole(number).level());
            case Value.Text text ->
                Expr.named(
                        '"'
                                + Script.printable(text.text())
                                        .replace("\\", "\\\\")
                                        .replace("\"", "\\\"")
                                + '"',
                        Type.TEXT);
            case Value.Items _ -> throw new Mistake("A bag of lists cannot be exported as code.");
            default ->
                value.toDouble() == Math.PI ? Expr.named(script.say("pi"), Type.REAL) : decimal(value.toDouble());
        };
    }

    Expr decimal(double number) {
        return new Expr(Double.toString(number).replace('E', 'e'), Type.REAL, number < 0 ? Level.PREFIX : Level.NAME);
    }

    Expr nothing(Type type) {
        return switch (type) {
            case TRUTH -> Expr.named("false", type);
            case WHOLE -> Expr.whole(0);
            case REAL -> decimal(0);
            case TEXT -> Expr.named("\"\"", type);
            case NUMBERS, TEXTS -> script.list(type, List.of());
        };
    }

    /** A real becomes whole only where it is known to be. */
    Expr as(Type type, Expr value) {
        if (type == value.type()) {
            return value;
        }
        return switch (type.isNumeric() && value.type().isNumeric() ? type : Type.TEXT) {
            case TRUTH ->
                value.code().matches("[01]")
                        ? Expr.named(Boolean.toString(value.code().equals("1")), type)
                        : binary(Operator.NOT_EQUAL, value, Expr.whole(0));
            case WHOLE ->
                value.type() == Type.REAL
                        ? script.call("nearest", type, value)
                        : choice(value, Expr.whole(1), Expr.whole(0));
            case REAL ->
                value.code().matches("-?\\d+L?")
                        ? decimal(Double.parseDouble(value.code().replace("L", "")))
                        : converted(number(value));
            default ->
                throw new Mistake("This mixes text, lists and numbers in a way that cannot be exported as code.");
        };
    }

    private Expr converted(Expr whole) {
        String cast = script.say("toReal", whole.within(Level.CALL), whole.code());
        return cast.equals(whole.code())
                ? new Expr(cast, Type.REAL, whole.level())
                : new Expr(cast, Type.REAL, Level.PREFIX);
    }

    /** Whole or real, whichever it is. */
    Expr number(Expr value) {
        return as(value.type() == Type.REAL ? Type.REAL : Type.WHOLE, value);
    }

    /** As a list holds it. */
    Expr item(Expr value) {
        return value.type() == Type.TEXT ? value : as(Type.REAL, value);
    }

    static Type listOf(Type item) {
        return item == Type.TEXT ? Type.TEXTS : Type.NUMBERS;
    }

    /** What a helper has taken out of a list. */
    Expr taken(Type item, String helper, Expr... arguments) {
        return as(
                item == Type.TRUTH ? Type.WHOLE : item,
                script.call(helper, item == Type.TEXT ? item : Type.REAL, arguments));
    }

    Expr choice(Expr test, Expr yes, Expr no) {
        Type type = yes.type().with(no.type());
        // Lua's "and ... or" cannot choose a false.
        Type held = type == Type.TRUTH ? Type.WHOLE : type;
        return new Expr(
                script.say(
                        "choice",
                        as(Type.TRUTH, test).above(Level.AND),
                        as(held, yes).above(Level.AND),
                        as(held, no).above(Level.AND)),
                held,
                Level.CHOICE);
    }

    Expr both(Expr a, Expr b) {
        return logic("and", Level.AND, a, b);
    }

    Expr either(Expr a, Expr b) {
        return logic("or", Level.OR, a, b);
    }

    private Expr logic(String word, Level level, Expr a, Expr b) {
        return new Expr(
                script.say(
                        word, as(Type.TRUTH, a).within(level), as(Type.TRUTH, b).above(level)),
                Type.TRUTH,
                level);
    }

    Expr unary(Transform transform, Expr operand) {
        if (transform == Transform.NOT) {
            return new Expr(script.say("not", as(Type.TRUTH, operand).within(Level.CALL)), Type.TRUTH, Level.AND);
        }
        Expr x = number(operand);
        return switch (transform) {
            case NEGATE -> new Expr("-" + x.above(Level.PREFIX), x.type(), Level.PREFIX);
            case SIGN -> script.call("compare", Type.WHOLE, x, Expr.whole(0));
            case FLOOR, CEIL, ROUND ->
                x.type() == Type.WHOLE
                        ? x
                        : script.call(
                                transform == Transform.FLOOR ? "down" : transform == Transform.CEIL ? "up" : "nearest",
                                Type.WHOLE,
                                x);
            case CBRT -> script.call("cbrt", Type.REAL, x);
            default ->
                builtIn(
                        transform.name().toLowerCase(Locale.ROOT),
                        transform == Transform.ABS ? x.type() : Type.REAL,
                        x);
        };
    }

    Expr binary(Operator operator, Expr left, Expr right) {
        if (operator.compares()) {
            return comparison(operator, left, right);
        }
        Expr a = number(left);
        Expr b = number(right);
        Type type = a.type().with(b.type());
        return switch (operator) {
            case ADD -> infix(a, "+", b, type, Level.SUM);
            case SUBTRACT -> infix(a, "-", b, type, Level.SUM);
            case MULTIPLY -> infix(a, "*", b, type, Level.PRODUCT);
            case DIVIDE -> infix(a, "/", type == Type.WHOLE ? as(Type.REAL, b) : b, Type.REAL, Level.PRODUCT);
            case POWER ->
                new Expr(
                        script.say("power", a.code(), b.code(), a.within(Level.CALL), b.within(Level.CALL)),
                        Type.REAL,
                        Level.PREFIX);
            case MOD -> as(type, script.call("mod", Type.REAL, a, b));
            default -> builtIn(operator == Operator.MIN ? "min" : "max", type, as(type, a), as(type, b));
        };
    }

    /** For a random number against a chance, where dust does not matter. */
    Expr under(Expr a, Expr b) {
        return infix(number(a), "<", number(b), Type.TRUTH, Level.COMPARISON);
    }

    private Expr comparison(Operator operator, Expr left, Expr right) {
        if (left.type() == Type.TEXT || right.type() == Type.TEXT) {
            left.type().with(right.type());
            Expr same = new Expr(
                    script.say("sameText", left.within(Level.CALL), right.within(Level.CALL)),
                    Type.TRUTH,
                    Level.COMPARISON);
            return operator == Operator.EQUAL ? same : unary(Transform.NOT, same);
        }
        String sign = switch (operator) {
            case EQUAL -> "==";
            case NOT_EQUAL -> script.say("unequal");
            case LESS -> "<";
            case AT_MOST -> "<=";
            case MORE -> ">";
            default -> ">=";
        };
        Expr a = number(left);
        Expr b = number(right);
        boolean whole = a.type().with(b.type()) == Type.WHOLE;
        return infix(
                whole ? a : script.call("compare", Type.WHOLE, a, b),
                sign,
                whole ? b : Expr.whole(0),
                Type.TRUTH,
                Level.COMPARISON);
    }

    private static Expr infix(Expr a, String sign, Expr b, Type type, Level level) {
        return new Expr(a.within(level) + " " + sign + " " + b.above(level), type, level);
    }

    Expr builtIn(String key, Type type, Expr... arguments) {
        String code = script.say(key, Stream.of(arguments).map(Expr::code).toArray(String[]::new));
        return new Expr(code, type, code.endsWith(")") || code.matches("[#\\w.]+") ? Level.CALL : Level.PRODUCT);
    }

    Expr size(Expr list) {
        return builtIn("size", Type.WHOLE, list);
    }
}
