package org.luckbench.formula;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** A table's attributes and queries, which are sliders: {@code @{str}}, {@code @abilities.str.mod}, {@code ?{Bonus|2}}. */
final class Attributes {
    static final Pattern WRITTEN = Pattern.compile("[@?]\\{(?=[^{}|\\r"
            + "\\n"
            + "]*[\\p{L}\\p{N}])[^{}\\r"
            + "\\n"
            + "]*}|@\\p{L}(?:[\\p{L}\\p{N}_]|\\.(?=[\\p{L}\\p{N}_])|-(?=\\p{L}))*+");

    private Attributes() {}

    static boolean isOne(Token token) {
        return token.isName() && (token.text().startsWith("@") || isQuery(token));
    }

    private static boolean isQuery(Token token) {
        return token.isName() && token.text().startsWith("?");
    }

    /** The name that a word stands for. That of an attribute or a query is its words, with _ between them. */
    static String name(Token word) {
        if (!isOne(word)) {
            return word.text();
        }
        String name = Arrays.stream(
                        (isQuery(word) ? fields(word).getFirst() : word.text()).split("[^\\p{L}\\p{M}\\p{N}_]+"))
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining("_"));
        return Scanner.wordEnd(name, 0) == 0 || name.equalsIgnoreCase("pi") ? "_" + name : name;
    }

    /** A warning for each name that is spelt in several ways, which the table keeps apart. */
    static Stream<String> merged(List<Token> tokens) {
        return tokens.stream()
                .filter(Attributes::isOne)
                .collect(Collectors.groupingBy(
                        Attributes::name,
                        TreeMap::new,
                        Collectors.mapping(
                                word -> isQuery(word) ? "?{" + fields(word).getFirst() + "}" : word.text(),
                                Collectors.toCollection(TreeSet::new))))
                .entrySet()
                .stream()
                .filter(name -> name.getValue().size() > 1)
                .map(name -> String.join(" and ", name.getValue()) + " are one slider here, " + name.getKey()
                        + ". To keep them apart, change a word in one.");
    }

    /** The numbers that each query offers, its default first. Of two queries with one name, the first is asked. */
    static Map<String, List<BigDecimal>> offers(List<Token> tokens) {
        Map<String, List<BigDecimal>> offers = new HashMap<>();
        for (Token query : tokens) {
            List<BigDecimal> numbers = isQuery(query) ? numbers(query) : List.of();
            if (!numbers.isEmpty()) {
                offers.putIfAbsent(name(query), numbers);
            }
        }
        return offers;
    }

    /** The guess, starting at the first of the numbers, on a track that has them all. */
    static Guess offering(Guess guess, List<BigDecimal> numbers) {
        if (numbers.isEmpty()) {
            return guess;
        }
        DoubleSummaryStatistics all =
                numbers.stream().mapToDouble(BigDecimal::doubleValue).summaryStatistics();
        int decimals = numbers.stream()
                .mapToInt(number -> number.stripTrailingZeros().scale())
                .reduce(0, Math::max);
        return new Guess(
                guess.name(),
                numbers.getFirst().doubleValue(),
                all.getMin() < guess.min() ? Math.min(0, 2 * all.getMin()) : guess.min(),
                all.getMax() > guess.max() ? Math.max(0, 2 * all.getMax()) : guess.max(),
                Math.min(guess.step(), BigDecimal.ONE.movePointLeft(decimals).doubleValue()),
                guess.percent());
    }

    /** In a list of several, each may be {@code label,value}. */
    private static List<BigDecimal> numbers(Token query) {
        List<String> fields = fields(query);
        try {
            return fields.stream()
                    .skip(1)
                    .map(field -> fields.size() > 2 ? field.substring(field.indexOf(',') + 1) : field)
                    .filter(field -> fields.size() > 2 || !field.isBlank())
                    .map(Formula::number)
                    .toList();
        } catch (Mistake noNumber) {
            throw new Mistake(
                    "A query becomes a slider, so it can offer only numbers, as in ?{Bonus|2}. Write the choice that"
                            + " you want in its place.",
                    new Span(query.start(), query.end(), Span.OWN_TEXT));
        }
    }

    private static List<String> fields(Token query) {
        return List.of(query.text().substring(2, query.text().length() - 1).split("\\|", -1));
    }
}
