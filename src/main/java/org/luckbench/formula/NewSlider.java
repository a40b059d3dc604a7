package org.luckbench.formula;

import static org.luckbench.formula.Token.at;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A formula with one number replaced by a slider of the same value, and the place just after the slider's name. */
public record NewSlider(
        String formula,
        int caret,
        String name,
        BigDecimal value,
        BigDecimal min,
        BigDecimal max,
        BigDecimal step,
        boolean percent) {
    private static final Set<String> FROM_ONE = Set.of(
            "count", "sides", "keep", "place", "copies", "hard", "soft", "tries", "history", "total", "divisor",
            "success", "explode");
    private static final Set<String> ABOVE_ZERO = Set.of("sd", "sigma", "step", "mean", "rate", "divisor");

    /** Throws a {@link Mistake} if the number is not one that a slider can hold. */
    public static NewSlider of(Draft draft, Token number) {
        List<Token> tokens = Token.withoutComments(draft.tokens());
        int last = tokens.indexOf(number);
        boolean inDie = number.kind() == Token.Kind.DICE_NUMBER;
        // -2^2 is -4, so there the sign is not the number's own.
        boolean negative = !inDie
                && at(tokens, last - 1).is("-")
                && at(tokens, last - 1).end() == number.start()
                && (last < 2
                        || at(tokens, last - 2).compares()
                        || at(tokens, last - 2).is("(", "{", ",", ";", "=", ":", "*", "/"))
                && !at(tokens, last + 1).is("^");
        int first = negative ? last - 1 : last;
        BigDecimal value = Formula.number((negative ? "-" : "") + number.text());
        boolean percent = number.text().endsWith("%");
        String role = inDie ? roleInDie(tokens, last) : role(draft, tokens, first, last, percent);
        String name = fresh(role, tokens, draft.known());
        String before = draft.text().substring(0, tokens.get(first).start());
        String after = draft.text().substring(number.end());
        String upTo = before
                + (inDie
                        ? "(" + name + ")"
                        : (!before.isEmpty() && Scanner.isInWord(before.charAt(before.length() - 1)) ? " " : "")
                                + name);
        String gap = !inDie && !after.isEmpty() && Scanner.isInWord(after.charAt(0)) ? " " : "";
        BigDecimal step = BigDecimal.ONE.movePointLeft(Math.max(
                percent ? 2 : number.text().contains(".") ? 1 : 0,
                value.stripTrailingZeros().scale()));
        BigDecimal reach = reach(value.abs(), role, percent, step);
        BigDecimal min = negative || (role.equals("bonus") && !percent)
                ? reach.negate()
                : FROM_ONE.contains(role) && value.compareTo(BigDecimal.ONE) >= 0
                        ? BigDecimal.ONE
                        : ABOVE_ZERO.contains(role) ? step : BigDecimal.ZERO;
        return new NewSlider(upTo + gap + after, upTo.length(), name, value, min.min(value), reach, step, percent);
    }
    /** Chances end at 100%, unless they are so rare that they would vanish on such a track. */
    private static BigDecimal reach(BigDecimal size, String role, boolean percent, BigDecimal step) {
        if (size.compareTo(BigDecimal.ONE) <= 0
                && (percent || (step.scale() > 0 && size.compareTo(BigDecimal.ONE) < 0))) {
            return size.signum() == 0 ? BigDecimal.ONE : size.movePointRight(1).min(BigDecimal.ONE);
        }
        return size.multiply(BigDecimal.TWO)
                .max(step.scale() > 0 ? BigDecimal.ONE : BigDecimal.valueOf(role.equals("sides") ? 20 : 10));
    }

    private static String roleInDie(List<Token> tokens, int index) {
        Token before = at(tokens, index - 1);
        if (before.kind() != Token.Kind.DICE
                || before.end() != tokens.get(index).start()) {
            return at(tokens, index + 1).kind() == Token.Kind.DICE ? "count" : "amount";
        }
        Token earlier = at(tokens, index - 2);
        boolean afterSign = "<>=".indexOf(before.plain().charAt(0)) >= 0;
        boolean signHasWord = afterSign
                && earlier.kind() == Token.Kind.DICE
                && !earlier.plain().startsWith("d");
        String word = (signHasWord ? earlier : before).plain();
        return switch (word.charAt(0)) {
            case 'd' -> word.length() == 1 ? "sides" : "drop";
            case 'k' -> "keep";
            case 'r' -> "reroll";
            case '!', 'x' -> "explode";
            case 'c' -> "success";
            default -> "target";
        };
    }

    private static String role(Draft draft, List<Token> tokens, int first, int last, boolean percent) {
        Token before = at(tokens, first - 1);
        Token earlier = at(tokens, first - 2);
        Token after = at(tokens, last + 1);
        if (before.is(":")) {
            String item = earlier.kind() == Token.Kind.TEXT ? asName(earlier.plain()) : "";
            return item.length() <= 20 && Draft.of(item).isOne(Token.Kind.SLIDER) ? item : "weight";
        }
        if (before.is("=") && earlier.kind() == Token.Kind.LABEL) {
            return earlier.text();
        }
        if (before.is("=") && earlier.kind() == Token.Kind.NAME) {
            return earlier.text() + "_start";
        }
        if (before.compares() || before.is("=")) {
            return "target";
        }
        if (before.is("(", ",") && after.is(",", ")")) {
            Optional<String> parameter = draft.argumentAt(tokens.get(last).start())
                    .map(argument -> argument.function().parameterNames().get(argument.parameter()));
            if (parameter.isPresent()) {
                return switch (parameter.get()) {
                    case "n" -> "count";
                    case "x", "yes", "no", "test", "roll" -> "amount";
                    default -> parameter.get();
                };
            }
        }
        if (before.is("*") || after.is("*")) {
            return "factor";
        }
        return before.is("/")
                ? "divisor"
                : before.is("+")
                        ? "bonus"
                        : before.is("-") ? "penalty" : before.is("^") ? "power" : percent ? "p" : "amount";
    }

    /** Its runs of letters, with _ between them. */
    private static String asName(String text) {
        StringBuilder letters = new StringBuilder();
        text.codePoints().forEach(c -> letters.appendCodePoint(Character.isLetter(c) ? c : ' '));
        return Arrays.stream(letters.toString().split(" ", -1))
                .filter(run -> !run.isEmpty())
                .collect(Collectors.joining("_"));
    }

    private static String fresh(String wanted, List<Token> tokens, Vocabulary known) {
        Set<String> taken = Stream.concat(
                        tokens.stream().filter(Token::isName).map(Attributes::name),
                        known.names().stream().map(Vocabulary.Name::text))
                .map(word -> word.toLowerCase(Locale.ROOT))
                .collect(Collectors.toSet());
        String name = wanted;
        for (int number = 2; taken.contains(name.toLowerCase(Locale.ROOT)); number++) {
            name = wanted + (wanted.length() == 1 ? "_" : "") + number;
        }
        return name;
    }
}
