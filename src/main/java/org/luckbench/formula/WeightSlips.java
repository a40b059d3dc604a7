package org.luckbench.formula;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.luckbench.probability.Numerals;

/** Weights of a pick that are written as its chances, but do not make a whole. */
final class WeightSlips {
    private WeightSlips() {}

    /** The pick has its bracket at {@code open}, and {@code ends} are the marks that end each item. */
    static Optional<String> in(List<Token> tokens, int open, List<Integer> ends) {
        double total = 100
                * ends.stream().mapToDouble(end -> chanceBefore(tokens, end)).sum();
        boolean signed =
                ends.stream().anyMatch(end -> tokens.get(end - 1).text().endsWith("%"));
        if (ends.stream().anyMatch(end -> isAPercentage(tokens, end))
                && ends.stream().anyMatch(end -> weighsOneOrMore(tokens, end))) {
            return Optional.of(
                    "Beside percentages, an item with no weight counts as 100%, and a bare 5 as 500%. Give every item"
                            + " its percentage.");
        }
        if (Double.isNaN(total) || (total > 100 && !signed) || isATier(tokens, open, total / 100)) {
            return Optional.empty();
        }
        // Three times 33% is a hundred, roughly written.
        return Math.abs(total - 100) < 1.001 || total == 0
                ? Optional.empty()
                : Optional.of("The weights of this pick add up to " + Numerals.significant(total, 4)
                        + "%, and are scaled to make 100%."
                        + (total < 100 ? " To keep them, add an item for the rest." : ""));
    }

    /** Whether it defines a table that another pick gives just this weight, so that its items keep theirs. */
    private static boolean isATier(List<Token> tokens, int open, double weight) {
        String name = Token.at(tokens, open - 5).plain();
        return Token.at(tokens, open - 2).is("=")
                && Token.at(tokens, open - 4).is("(")
                && IntStream.range(5, tokens.size())
                        .anyMatch(end -> tokens.get(end - 5).plain().equals(name)
                                && tokens.get(end - 2).is(":")
                                && tokens.get(end - 1).kind() == Token.Kind.NUMBER
                                && Math.abs(Formula.number(tokens.get(end - 1).text())
                                                        .doubleValue()
                                                - weight)
                                        < 1e-9);
    }

    private static boolean isAPercentage(List<Token> tokens, int end) {
        return Token.at(tokens, end - 2).is(":") && tokens.get(end - 1).text().endsWith("%");
    }

    /** By a whole number, or by having no weight. */
    private static boolean weighsOneOrMore(List<Token> tokens, int end) {
        int depth = 0;
        for (int i = end - 1; depth > 0 || !tokens.get(i).is("(", "{", ","); i--) {
            depth += tokens.get(i).is(")", "}") ? 1 : tokens.get(i).is("(", "{") ? -1 : 0;
            if (depth == 0 && tokens.get(i).is(":")) {
                return i == end - 2 && tokens.get(i + 1).text().matches("[1-9]\\d*");
            }
        }
        return !tokens.get(end - 1).is(",");
    }

    /** A weight that is written as 5%, 0.05 or 1/20; NaN for any other. */
    private static double chanceBefore(List<Token> tokens, int end) {
        Token last = tokens.get(end - 1);
        Token numerator = Token.at(tokens, end - 3);
        if (last.kind() != Token.Kind.NUMBER) {
            return Double.NaN;
        }
        double number = Formula.number(last.text()).doubleValue();
        if (Token.at(tokens, end - 2).is(":")) {
            return last.text().endsWith("%") || number < 1 ? number : Double.NaN;
        }
        return Token.at(tokens, end - 4).is(":")
                        && numerator.kind() == Token.Kind.NUMBER
                        && Token.at(tokens, end - 2).is("/")
                ? Formula.number(numerator.text()).doubleValue() / number
                : Double.NaN;
    }
}
