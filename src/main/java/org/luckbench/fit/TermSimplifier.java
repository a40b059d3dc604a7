package org.luckbench.fit;

import java.math.BigDecimal;
import java.util.stream.IntStream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;

/** Rewrites a term with its numbers filled in as a person would write it: no "1*", "+ 0" or "+ -", and x/3 for a third of x. */
final class TermSimplifier {
    private static final int LARGEST_DIVISOR = 100;

    private TermSimplifier() {}

    static Term of(Term term) {
        return switch (term) {
            case Term.Literal _, Term.Variable _, Term.Coefficient _ -> term;
            case Term.Total(Term step) -> new Term.Total(of(step));
            case Term.Unary(Transform transform, Term operand) ->
                transform == Transform.NEGATE ? negated(of(operand)) : new Term.Unary(transform, of(operand));
            case Term.Binary(Operator operator, Term left, Term right) -> joined(operator, of(left), of(right));
            case Term.Branch(Term test, Term yes, Term no) -> new Term.Branch(of(test), of(yes), of(no));
        };
    }

    /** The divisor of a number such as 2/3, whose decimals never end; 1 for any other number. */
    static int divisor(double value) {
        if (BigDecimal.valueOf(value).precision() < 15 || Math.abs(value) > 1e6) {
            return 1;
        }
        return IntStream.rangeClosed(3, LARGEST_DIVISOR)
                .filter(q -> Math.rint(value * q) / q == value)
                .findFirst()
                .orElse(1);
    }

    private static Term joined(Operator operator, Term left, Term right) {
        Term plain = new Term.Binary(operator, left, right);
        return switch (operator) {
            case ADD, SUBTRACT -> sum(operator, left, right);
            case MULTIPLY -> product(left, right);
            case DIVIDE ->
                is(right, 1) || (is(left, 0) && right instanceof Term.Literal && !is(right, 0)) ? left : plain;
            case POWER -> is(right, 1) ? left : is(right, 0) ? new Term.Literal(1) : plain;
            default -> plain;
        };
    }

    private static Term sum(Operator operator, Term left, Term right) {
        if (is(right, 0)) {
            return left;
        }
        if (is(left, 0)) {
            return operator == Operator.ADD ? right : negated(right);
        }
        return isNegative(right)
                ? new Term.Binary(operator == Operator.ADD ? Operator.SUBTRACT : Operator.ADD, left, negated(right))
                : new Term.Binary(operator, left, right);
    }

    private static Term product(Term left, Term right) {
        if (is(left, 0) || is(right, 1)) {
            return left;
        }
        if (is(right, 0) || is(left, 1)) {
            return right;
        }
        if (is(left, -1)) {
            return negated(right);
        }
        if (right instanceof Term.Binary(Operator operator, Term base, Term.Literal(double power))
                && operator == Operator.POWER
                && power < 0
                && power == Math.rint(power)) {
            return new Term.Binary(Operator.DIVIDE, left, joined(operator, base, new Term.Literal(-power)));
        }
        if (left instanceof Term.Literal(double value) && divisor(value) > 1) {
            int divisor = divisor(value);
            return new Term.Binary(
                    Operator.DIVIDE,
                    product(new Term.Literal(Math.rint(value * divisor)), right),
                    new Term.Literal(divisor));
        }
        return new Term.Binary(Operator.MULTIPLY, left, right);
    }

    private static boolean isNegative(Term term) {
        return switch (term) {
            case Term.Literal(double value) -> value < 0;
            case Term.Unary unary -> unary.transform() == Transform.NEGATE;
            case Term.Binary binary ->
                (binary.operator() == Operator.MULTIPLY || binary.operator() == Operator.DIVIDE)
                        && isNegative(binary.left());
            case Term.Variable _, Term.Coefficient _, Term.Branch _, Term.Total _ -> false;
        };
    }

    private static Term negated(Term term) {
        return switch (term) {
            case Term.Literal(double value) -> new Term.Literal(0 - value);
            case Term.Unary unary when isNegative(unary) -> unary.operand();
            case Term.Binary binary
            when isNegative(binary) -> joined(binary.operator(), negated(binary.left()), binary.right());
            case Term.Unary _, Term.Binary _, Term.Variable _, Term.Coefficient _, Term.Branch _, Term.Total _ ->
                new Term.Unary(Transform.NEGATE, term);
        };
    }

    private static boolean is(Term term, double number) {
        return term instanceof Term.Literal(double value) && value == number;
    }
}
