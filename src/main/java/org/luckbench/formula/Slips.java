package org.luckbench.formula;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Forms that read without a mistake, but are written as if something else were meant. */
final class Slips {
    private static final Pattern FROM_ROLL20 = Pattern.compile("^\\s*/(r|roll|gr|gmroll) |\\[\\[|[?@]\\{");
    /** The other side of a count is dice, or it follows dice that are not counted, or is of one d20 after its bonus. */
    private static final Pattern COUNT_FOR_A_TOTAL = Pattern.compile("\\w ?\\+ ?1?d20[<>]|"
            + "d\\d{1,9}[<>]=?\\d{1,9}d\\d{1,9}|d\\d[\\w!]{0,20}+(?: ?[-+] ?\\w{1,20}){0,9} ?[-+]"
            + " ?\\d{0,9}d\\d{1,9}+(?:(?:k[hl]?|ro?|!)\\d{1,9}+)?[<>]=?\\d{1,9}");

    private static final Pattern REPEAT_SIGN = Pattern.compile("\\s*\\d+ ?# ?\\d*[dD]\\d.*");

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
            rangeWithAMinus(tokens, i).ifPresent(slips::add);
            tensAndOnes(tokens, i).ifPresent(slips::add);

            if (tokens.get(i).is("(", "{")) {
                open.push(new ArrayList<>(List.of(i)));
            } else if (!open.isEmpty() && tokens.get(i).is(",")) {
                open.getFirst().add(i);
            } else if (!open.isEmpty() && tokens.get(i).is(")", "}")) {
                List<Integer> marks = open.pop();
                String function = Token.at(tokens, marks.getFirst() - 1).plain();
                thousands(tokens, marks.subList(1, marks.size()))
                        .filter(_ -> !needsEveryComma(function))
                        .ifPresent(slips::add);
                if (function.equals("pick")) {
                    WeightSlips.in(
                                    tokens,
                                    marks.getFirst(),
                                    Stream.concat(marks.stream().skip(1), Stream.of(i))
                                            .toList())
                            .ifPresent(slips::add);
                }
            }
        }
        return slips.stream().distinct().toList();
    }

    /** A program's {@code gold = gold + 100}, in a journey's round. */
    static Optional<String> setWithoutNext(List<Syntax.Line> above, List<Syntax.Line> round) {
        return namesSetBy(round, Syntax.Line.Kind.BINDING)
                .filter(name -> above.stream()
                        .anyMatch(line -> line.kind() != Syntax.Line.Kind.FUNCTION
                                && line.name().name().equals(name)))
                .filter(name -> namesSetBy(round, Syntax.Line.Kind.NEXT).noneMatch(name::equals))
                .findFirst()
                .map(name ->
                        "The new value of \"%1$s\" is lost at the end of each round. To keep it, write state %1$s = above while, and next %1$s = below it."
                                .formatted(name));
    }

    private static Stream<String> namesSetBy(List<Syntax.Line> lines, Syntax.Line.Kind kind) {
        return lines.stream()
                .filter(line -> line.kind() == kind)
                .map(line -> line.name().name());
    }

    /** A command, an inline roll or a query shows where the text came from. */
    static boolean isFromRoll20(String text) {
        return FROM_ROLL20.matcher(text).find();
    }

    /** For Roll20, where a sign straight after dice counts them. */
    static Optional<String> countForATotal(String text) {
        return Optional.of("A sign straight after dice counts those dice alone, against the number that follows. To"
                        + " compare totals, put spaces around it.")
                .filter(_ -> COUNT_FOR_A_TOTAL.matcher(text).find());
    }

    private static boolean needsEveryComma(String function) {
        return Builtins.named(function)
                .filter(builtin -> !builtin.takesList() && !builtin.usage().contains("="))
                .isPresent();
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

    /** {@code d20 == 19 or 20} and {@code has(3d6, 5 or 6)}, at their last number. */
    private static Optional<String> idleTest(List<Token> tokens, int index) {
        Token word = Token.at(tokens, index - 1);
        return Optional.of(tokens.get(index))
                .filter(number -> word.is("or", "and")
                        && (number.kind() == Token.Kind.TEXT || number.text().matches("\\d+"))
                        && endsAValue(tokens, index))
                .map(number -> "After " + word.text() + ", " + number.text()
                        + " is a test by itself, and does not look at the roll. Compare twice, as in r == 19 or r =="
                        + " 20, or for a pool x -> x == 5 or x == 6.");
    }

    /** A rulebook's {@code 19-20} standing by itself, or a wiki's {@code 5–8} anywhere, at its minus. */
    private static Optional<String> rangeWithAMinus(List<Token> tokens, int index) {
        if (index < 1
                || index + 1 == tokens.size()
                || !tokens.get(index).is("-")
                || tokens.get(index - 1).kind() != Token.Kind.NUMBER
                || tokens.get(index + 1).kind() != Token.Kind.NUMBER) {
            return Optional.empty();
        }
        boolean dashed = tokens.get(index).text().equals("–");
        Token before = Token.at(tokens, index - 2);
        boolean alone = endsAValue(tokens, index + 1) && (before.compares() || before.is("(", ",", "=", ":", ";"));
        return Optional.of(Token.joined(tokens.subList(index - 1, index + 2)).split("[-–]"))
                .filter(ends -> Stream.of(ends).allMatch(end -> end.matches("\\d{1,9}")))
                .filter(ends -> dashed || (alone && Long.parseLong(ends[0]) < Long.parseLong(ends[1])))
                .map(ends ->
                        "Here %1$s-%2$s is a subtraction. To roll in that range, write range(%1$s, %2$s); to test for it, r >= %1$s and r <= %2$s."
                                .formatted(ends[0], ends[1]));
    }

    private static Optional<String> tensAndOnes(List<Token> tokens, int index) {
        Token sides = Token.at(tokens, index + 1);
        return tokens.get(index).text().equalsIgnoreCase("d")
                        && tokens.get(index).kind() == Token.Kind.DICE
                        && sides.text().equals("66")
                ? Optional.of("d66 is one die with 66 sides. For a d6 of tens and a d6 of ones, write d6 * 10 + d6.")
                : Optional.empty();
    }

    /** Some dice bots read 6#4d6 as six rolls of 4d6. */
    static Optional<String> repeatSign(String text) {
        return Optional.of("# starts a comment, so the dice after it are not rolled. To add up several rolls, write"
                        + " sum(6, 4d6).")
                .filter(_ -> REPEAT_SIGN.matcher(text).matches());
    }

    private static boolean endsAValue(List<Token> tokens, int index) {
        return index + 1 == tokens.size() || tokens.get(index + 1).is(")", ",", ";", ":", "or", "and");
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
