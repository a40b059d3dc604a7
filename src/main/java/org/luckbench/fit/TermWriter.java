package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;

/** Writes a term with its numbers filled in: in the formula language, or for a spreadsheet whose x is in {@code cell}. */
record TermWriter(int digits, Optional<String> cell, String variable) {
    private static final int COMPARISON = 0;
    private static final int SUM = 1;
    private static final int PRODUCT = 2;
    private static final int SIGNED = 3;
    private static final int POWER = 4;
    private static final int ATOM = 5;

    private record Piece(String text, int tightness) {
        String atLeast(int needed) {
            return tightness >= needed ? text : "(" + text + ")";
        }

        /** Two signs in a row read badly. */
        String afterSign(int needed) {
            return atLeast(text.startsWith("-") ? ATOM : needed);
        }
    }

    TermWriter(int digits, Optional<String> cell) {
        this(digits, cell, cell.orElse("x"));
    }

    String of(Term term) {
        return piece(term).text();
    }

    private Piece piece(Term term) {
        return switch (term) {
            case Term.Literal(double value) -> number(value);
            case Term.Variable _ -> new Piece(variable, ATOM);
            case Term.Total(Term step) -> total(step);
            case Term.Coefficient _ -> new Piece(cell.isPresent() ? "B2" : Groups.Z, ATOM);
            case Term.Unary(Transform transform, Term operand) -> unary(transform, piece(operand));
            case Term.Binary(Operator operator, Term left, Term right) -> binary(operator, piece(left), piece(right));
            case Term.Branch(Term test, Term yes, Term no) -> branch(piece(test), piece(yes), piece(no));
        };
    }

    private Piece total(Term step) {
        if (cell.isPresent()) {
            String x = cell.get();
            String levels = "ROW(INDIRECT(\"1:\"&-INT(1 - " + x + ")))";
            String share = "(1 - (" + levels + " > " + x + " - 1)*MOD(-" + x + ", 1))";
            String steps = new TermWriter(digits, cell, levels).piece(step).atLeast(POWER);
            return new Piece("IF(" + x + " > 1, SUMPRODUCT(" + share + "*" + steps + "), 0)", ATOM);
        }
        return new Piece(
                Term.Total.written(new TermWriter(digits, cell, "n").piece(step).atLeast(POWER)), ATOM);
    }

    /** Within a spreadsheet's total the variable is a whole column, which IF, MIN and MAX would not take row by row. */
    private boolean isOverColumn() {
        return cell.isPresent() && !cell.get().equals(variable);
    }

    private Piece branch(Piece test, Piece yes, Piece no) {
        return isOverColumn()
                ? binary(
                        Operator.ADD,
                        binary(Operator.MULTIPLY, binary(Operator.NOT_EQUAL, test, number(0)), yes),
                        binary(Operator.MULTIPLY, binary(Operator.EQUAL, test, number(0)), no))
                : call("if", test, yes, no);
    }

    private Piece number(double value) {
        if (value == Math.PI) {
            return new Piece(cell.isPresent() ? "PI()" : "pi", ATOM);
        }
        if (Math.abs(value) == Math.PI / 2) {
            return new Piece((value < 0 ? "-" : "") + number(Math.PI).text() + "/2", PRODUCT);
        }
        int divisor = TermSimplifier.divisor(value);
        if (divisor > 1) {
            return new Piece(Math.round(value * divisor) + "/" + divisor, PRODUCT);
        }
        BigDecimal all = BigDecimal.valueOf(value);
        // Whole digits are kept, and so are those that tell a growth of 1.0004 from none.
        int whole = all.precision() - all.scale();
        int kept = Math.abs(value - 1) < 0.1 ? digits + 2 : whole <= 9 ? Math.max(digits, whole) : digits;
        BigDecimal shown = all.round(new MathContext(kept)).stripTrailingZeros();
        String text = whole > -6 && whole <= 15 ? shown.toPlainString() : Numerals.withExponent(shown);
        return new Piece(text, value < 0 ? SIGNED : ATOM);
    }

    private Piece unary(Transform transform, Piece operand) {
        if (transform == Transform.NEGATE) {
            // Spreadsheets read -x^2 as (-x)^2.
            return new Piece("-" + operand.atLeast(cell.isPresent() ? ATOM : POWER), SIGNED);
        }
        if (transform == Transform.NOT) {
            return binary(Operator.EQUAL, operand, number(0));
        }
        if (cell.isEmpty()) {
            return call(transform.name(), operand);
        }
        String dustless = "ROUND(" + operand.text() + ", 10)";
        return switch (transform) {
            case FLOOR -> new Piece("INT(" + dustless + ")", ATOM);
            case CEIL -> new Piece("-INT(-" + dustless + ")", SIGNED);
            case ROUND -> new Piece("ROUND(" + dustless + ", 0)", ATOM);
            case CBRT -> new Piece("SIGN(" + operand.text() + ")*ABS(" + operand.text() + ")^(1/3)", PRODUCT);
            default -> call(transform.name(), operand);
        };
    }

    private Piece binary(Operator operator, Piece left, Piece right) {
        return switch (operator) {
            case ADD -> new Piece(left.atLeast(SUM) + " + " + right.afterSign(SUM), SUM);
            case SUBTRACT -> new Piece(left.atLeast(SUM) + " - " + right.afterSign(PRODUCT), SUM);
            case MULTIPLY -> new Piece(left.atLeast(PRODUCT) + "*" + right.afterSign(PRODUCT), PRODUCT);
            case DIVIDE -> new Piece(left.atLeast(PRODUCT) + "/" + right.atLeast(POWER), PRODUCT);
            case POWER -> new Piece(left.atLeast(ATOM) + "^" + right.atLeast(ATOM), POWER);
            case MOD -> call(operator.name(), left, right);
            case MIN, MAX ->
                isOverColumn()
                        ? branch(comparison(left, operator == Operator.MIN ? "<" : ">", right), left, right)
                        : call(operator.name(), left, right);
            case EQUAL -> comparison(left, cell.isPresent() ? "=" : "==", right);
            case NOT_EQUAL -> comparison(left, cell.isPresent() ? "<>" : "!=", right);
            case LESS -> comparison(left, "<", right);
            case AT_MOST -> comparison(left, "<=", right);
            case MORE -> comparison(left, ">", right);
            case AT_LEAST -> comparison(left, ">=", right);
        };
    }

    private Piece comparison(Piece left, String sign, Piece right) {
        Piece test = new Piece(left.atLeast(SUM) + " " + sign + " " + right.atLeast(SUM), COMPARISON);
        // A spreadsheet's TRUE is not equal to 1.
        if (isOverColumn()) {
            return new Piece("(1*" + test.atLeast(ATOM) + ")", ATOM);
        }
        return cell.isPresent() ? call("if", test, number(1), number(0)) : test;
    }

    private Piece call(String name, Piece... arguments) {
        String spelled = cell.isPresent() ? name.toUpperCase(Locale.ROOT) : name.toLowerCase(Locale.ROOT);
        return new Piece(
                Stream.of(arguments).map(Piece::text).collect(Collectors.joining(", ", spelled + "(", ")")), ATOM);
    }
}
