package org.luckbench.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** Forms that read without a mistake, but are written as if something else were meant. */
final class Slips {
    private static final Pattern FROM_ROLL20 = Pattern.compile("^\\s*/(r|roll|gr|gmroll) |\\[\\[|[?@]\\{");
    private static final Pattern BARE_COMPARISON = Pattern.compile("d\\d{1,9}[<>]\\d{1,9}");

    /** The other side of a count is dice, or it follows dice that are not counted. */
    private static final Pattern COUNT_FOR_A_TOTAL =
            Pattern.compile("d\\d{1,9}[<>]=?\\d{1,9}d\\d{1,9}|d\\d{1,9}(?:k[hl]?\\d)?(?: ?[-+] ?\\w{1,20}){0,9} ?[-+]"
                    + " ?\\d{0,9}d\\d{1,9}[<>]=?\\d{1,9}");

    private static final Pattern DASHED = Pattern.compile("(?m)^[^\"#\\n]*?(?<![\\w.])(\\d++)–(\\d++)(?![\\w.])");

    private Slips() {}

    static List<String> in(List<Token> tokens) {
        List<String> slips = new ArrayList<>();
        // For each open bracket, where it and its own commas stand.
        Deque<List<Integer>> open = new ArrayDeque<>();
        for (int i = 0; i < tokens.size(); i++) {
            hyphen(tokens, i).ifPresent(slips::add);
            minusFace(tokens, i).ifPresent(slips::add);
            minusCondition(tokens, i).ifPresent(slips::add);
            idleTest(tokens, i).ifPresent(slips::add);
            if (tokens.get(i).is("(", "{")) {
                open.push(new ArrayList<>(List.of(i)));
            } else if (!open.isEmpty() && tokens.get(i).is(",")) {
                open.getFirst().add(i);
            } else if (!open.isEmpty() && tokens.get(i).is(")", "}")) {
                List<Integer> marks = open.pop();
                thousands(tokens, marks.subList(1, marks.size())).ifPresent(slips::add);
                if (Token.at(tokens, marks.getFirst() - 1).plain().equals("pick")) {
                    percentages(
                                    tokens,
                                    Stream.concat(marks.stream().skip(1), Stream.of(i))
                                            .toList())
                            .ifPresent(slips::add);
                }
            }
        }
        return slips.stream().distinct().toList();
    }

    /** A command, an inline roll or a query shows where the text came from. */
    static Optional<String> pastedCount(String text) {
        return Optional.of(text)
                .filter(FROM_ROLL20.asPredicate())
                .flatMap(_ -> BARE_COMPARISON.matcher(text).results().findFirst())
                .map(dice -> "Here " + dice.group() + " compares the total, where Roll20 counts the dice that pass. For"
                        + " that, choose its notation.");
    }

    /** For Roll20, where a sign straight after dice counts them. */
    static Optional<String> countForATotal(String text) {
        return Optional.of("A sign straight after dice counts those dice alone, against the number that follows. To"
                        + " compare totals, put spaces around it.")
                .filter(_ -> COUNT_FOR_A_TOTAL.matcher(text).find());
    }

    /** A wiki writes a range with a dash. */
    static Optional<String> dashedRange(String text) {
        return DASHED.matcher(text)
                .results()
                .findFirst()
                .map(range -> "Here %1$s–%2$s is a subtraction. For a range, write range(%1$s, %2$s)."
                        .formatted(range.group(1), range.group(2)));
    }

    /** {@code range(100,200)} is usual; a leading zero, or a space after the list's other commas, is not. */
    private static Optional<String> thousands(List<Token> tokens, List<Integer> commas) {
        boolean spaced = commas.stream()
                .anyMatch(i -> tokens.get(i + 1).start() > tokens.get(i).end());
        return commas.stream()
                .map(i -> Token.joined(tokens.subList(i - 1, i + 2)))
                .filter(written -> written.matches(spaced ? "\\d{1,3},\\d{3}" : "\\d{1,3},0\\d\\d"))
                .findFirst()
                .map(written -> written + " is read as two numbers, since a comma parts a list. For one number, leave"
                        + " the comma out.");
    }

    /** {@code ends} are the marks that end each item. */
    private static Optional<String> percentages(List<Token> tokens, List<Integer> ends) {
        double total = 100
                * ends.stream().mapToDouble(end -> chanceBefore(tokens, end)).sum();
        boolean signed =
                ends.stream().anyMatch(end -> tokens.get(end - 1).text().endsWith("%"));
        if (Double.isNaN(total) || (total > 100 && !signed)) {
            return Optional.empty();
        }
        // Three times 33% is a hundred, roughly written.
        return Math.abs(total - 100) < 1.001 || total == 0
                ? Optional.empty()
                : Optional.of("The weights of this pick add up to " + Numerals.significant(total, 4)
                        + "%, and are scaled to make 100%."
                        + (total < 100 ? " To keep them, add an item for the rest." : ""));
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

    private static Optional<String> minusFace(List<Token> tokens, int index) {
        return Optional.of(index)
                .filter(i -> tokens.get(i).is("-") && i + 1 < tokens.size())
                .map(i -> Token.joined(tokens.subList(Math.max(0, i - 2), i + 2)))
                .filter(written -> written.matches("(?i).*df(r[or]?|c[sf]|xo?|!+)-1"))
                .map(_ -> "The -1 after these Fate dice is taken off their total. For the minus face, write it"
                        + " in parentheses, as in 4dFrr(-1).");
    }

    /** {@code 4dFcs==-1}, at its minus: the sign before that compares the total. */
    private static Optional<String> minusCondition(List<Token> tokens, int index) {
        Token word = Token.at(tokens, index - 2);
        Token sign = Token.at(tokens, index - 1);
        return Optional.of(index)
                .filter(i -> tokens.get(i).is("-")
                        && sign.is("==", "=", "<=", ">=", "<", ">")
                        && word.kind() == Token.Kind.DICE
                        && word.end() == sign.start()
                        && !word.plain().equals("df")
                        && ModifierWords.ofAnyNotation().takesSign(word.plain()))
                .map(_ -> "The " + sign.text() + " after " + word.text() + " compares the total of these dice. For a"
                        + " condition on a minus face, put the face in parentheses, as in 4dFcs==(-1).");
    }

    /** {@code d20 == 19 or 20} and {@code d100 <= 25%}, at their last number. */
    private static Optional<String> idleTest(List<Token> tokens, int index) {
        Token number = tokens.get(index);
        if (number.kind() != Token.Kind.NUMBER
                || !(index + 1 == tokens.size() || tokens.get(index + 1).is(")", ",", ";", "or", "and"))) {
            return Optional.empty();
        }
        if (Token.at(tokens, index - 1).is("or") && Token.at(tokens, index - 3).is("==")) {
            return Optional.of("\"or " + number.text()
                    + "\" is a test by itself, and does not look at the roll. Name the roll and compare it"
                    + " twice: r = d20; r == 19 or r == 20.");
        }
        Token.Kind before = Token.at(tokens, index - 2).kind();
        return number.text().endsWith("%")
                        && Token.at(tokens, index - 1).compares()
                        && (before == Token.Kind.DICE || before == Token.Kind.DICE_NUMBER)
                        && !Token.at(tokens, index - 4).is("/")
                        && !Token.at(tokens, index - 4).is("*")
                ? Optional.of(number.text() + " is "
                        + Formula.number(number.text()).stripTrailingZeros().toPlainString()
                        + ", and dice give whole numbers. Leave the % out.")
                : Optional.empty();
    }

    private static Optional<String> hyphen(List<Token> tokens, int index) {
        return Optional.of(index)
                .filter(i -> Attributes.isOne(tokens.get(i)) && i + 2 < tokens.size())
                .map(i -> Token.joined(tokens.subList(i, i + 3)))
                .filter(written -> written.matches("@[^{ ]+-[\\d@].*"))
                .map(written -> "Here " + written
                        + " subtracts. Foundry may take the minus for a part of the name: put a" + " space before it.");
    }
}
