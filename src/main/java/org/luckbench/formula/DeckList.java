package org.luckbench.formula;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A deck as card games export it: {@code 4 Lightning Bolt}, {@code 4x Lightning Bolt} or {@code Lightning Bolt x4}. */
final class DeckList {
    private static final Pattern COPIES_FIRST =
            Pattern.compile("(?i)(?<copies>\\d{1,4}) ?[x×]? +(?<card>[^\\t|]*\\p{L}[^\\t|]*)");
    private static final Pattern COPIES_LAST = Pattern.compile("(?i)(?<card>[^\\t|]+) [x×] ?(?<copies>\\d{1,4})");
    /** The set and collector's number of one printing. */
    private static final Pattern PRINTING = Pattern.compile(" [(\\[][A-Z\\d]{2,6}[)\\]]( [\\w★-]+)?( \\*F\\*)?$");

    private static final Pattern APART = Pattern.compile(
            "(?i)[/#! ]*(side ?(board|deck)?|maybe ?board|commander|companion|extra( deck)?|about)\\b[^\\p{L}]*");
    private static final Pattern HEADING = Pattern.compile("(?i)(//|#).*|.*(:|: ?\\d+|\\(\\d+\\))|(main"
            + " ?)?(deck|board)|main|(creature|land|spell|instant|artifact|enchantment)s?");
    private static final Pattern KIND = Pattern.compile("(?i)(other |total"
            + " )?(creature|land|spell|instant|artifact|enchantment|planeswalker|monster|trap|trainer|minion|card)s("
            + " total)?|(instants and )?sorceries|pok[eé]mon|energy|total");
    private static final int LONGEST_LINE = 200;

    private DeckList() {}

    /** Absent unless most lines are cards. */
    static Optional<PastedRows> read(String text) {
        Map<String, Integer> copies = new LinkedHashMap<>();
        List<String> unread = new ArrayList<>();
        Set<String> leftOut = new LinkedHashSet<>();
        String apart = "";
        int cards = 0;
        for (String line : text.lines().map(String::strip).toList()) {
            if (line.length() > LONGEST_LINE || line.contains("\t")) {
                return Optional.empty();
            }
            Optional<Matcher> card = Stream.of(COPIES_FIRST, COPIES_LAST)
                    .map(form -> form.matcher(line))
                    .filter(Matcher::matches)
                    .findFirst()
                    .filter(_ -> !line.startsWith("//") && !line.startsWith("#"));
            if (APART.matcher(line).matches()) {
                apart = line;
            } else if (line.startsWith("SB:") || (!apart.isEmpty() && card.isPresent())) {
                leftOut.add(
                        apart.isEmpty()
                                ? "Sideboard"
                                : apart.replaceAll("[^\\p{L} ]", "").strip());
            } else if (card.isPresent()) {
                cards++;
                String name = PRINTING.matcher(card.get().group("card").strip()).replaceFirst("");
                copies.merge(name, Integer.parseInt(card.get().group("copies")), Integer::sum);
            } else if (HEADING.matcher(line).matches()) {
                // A sideboard has headings of its own, and lasts until the deck is named.
                apart = line.matches("(?i).*\\b(main|deck).*") || !apart.matches("(?i).*(side|maybe).*") ? "" : apart;
            } else if (line.isEmpty()) {
                apart = apart.matches("(?i).*(commander|companion).*") && !leftOut.isEmpty() ? "" : apart;
            } else if (apart.isEmpty()) {
                unread.add(line);
            }
        }
        return cards > 2 * unread.size() ? Optional.of(rows(text, copies, unread, leftOut)) : Optional.empty();
    }

    private static PastedRows rows(String text, Map<String, Integer> copies, List<String> unread, Set<String> leftOut) {
        List<WeightedTable.Row> rows = new ArrayList<>();
        List<String> sums = sums(copies);
        copies.keySet().removeAll(sums);
        copies.forEach((card, count) -> rows.add(row(card, count.toString())));
        unread.forEach(line -> rows.add(row(line, "")));
        List<String> notes = new ArrayList<>(List.of("Each line was read as a card and its copies."));
        if (!sums.isEmpty()) {
            notes.add("Left out as sums of other lines: " + String.join(", ", sums) + ".");
        }
        if (!leftOut.isEmpty()) {
            notes.add("Left out: the cards under " + String.join(" and ", leftOut) + ".");
        } else if (text.strip().split("\\n\\s*\\n", -1).length == 2) {
            notes.add("The cards after the blank line are in the deck; remove them if they are a sideboard.");
        }
        return new PastedRows(rows, notes, Collections.nCopies(rows.size(), ""), true);
    }

    /** "20 Lands" may be the cards themselves, so it is a sum only of the lines below it, or of all. */
    private static List<String> sums(Map<String, Integer> copies) {
        List<String> names = List.copyOf(copies.keySet());
        ToIntFunction<Stream<String>> count =
                cards -> cards.mapToInt(card -> copies.getOrDefault(card, 0)).sum();
        int all = count.applyAsInt(names.stream().filter(KIND.asMatchPredicate().negate()));
        return IntStream.range(0, names.size())
                .filter(i -> KIND.matcher(names.get(i)).matches())
                .filter(i -> List.of(
                                all,
                                count.applyAsInt(names.stream()
                                        .skip(i + 1L)
                                        .takeWhile(KIND.asMatchPredicate().negate())))
                        .contains(copies.get(names.get(i))))
                .mapToObj(names::get)
                .toList();
    }

    private static WeightedTable.Row row(String card, String copies) {
        return WeightedTable.Row.of(Scanner.quoted(card), WeightedTable.Row.ALWAYS, copies)
                .checked();
    }
}
