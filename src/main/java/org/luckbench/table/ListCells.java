package org.luckbench.table;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Limit;

/** Parts the text of one list into its values. */
final class ListCells {
    private static final Pattern CODE_NUMBER = Pattern.compile("-?\\d*\\.?\\d+[fF]");
    private static final Pattern WITH_UNIT = Pattern.compile("(\\d+(?:\\.\\d+)?)(%| \\p{L}+)");
    private static final Pattern DIGIT = Pattern.compile("\\d");
    private static final Pattern DASH = Pattern.compile("[-–—]");
    private static final Pattern SIGN = Pattern.compile("[/|>→·•]|[-=]>|and|then|to");
    private static final Pattern SLASHED = Pattern.compile("[\\d.%]++(/[\\d.%]++){3,99}");
    private static final Pattern GAP = Pattern.compile("\\s+");
    private static final List<Pattern> SEPARATORS =
            Stream.of(";", ",\\s", "\t", ",").map(Pattern::compile).toList();

    private ListCells() {}

    static List<Cell> of(String written) {
        String list =
                written.strip().replaceFirst("[,;]\\z", "").replaceFirst("(?<=, \\d{1,12}),? and (?=\\S+\\z)", ", ");
        Pattern separator = SEPARATORS.stream()
                .filter(one -> one.matcher(list).find())
                .findFirst()
                .orElse(GAP);
        int most = (int) Limit.TABLE_ROWS.most() + Lines.BESIDE_ROWS + 2;
        List<String> parts = List.of(separator.split(list, most));
        if (separator.equals(GAP)) {
            parts = sharingTheLastUnit(valuesAmong(parts.stream()
                    .flatMap(part -> SLASHED.matcher(part).matches() ? Stream.of(part.split("/", -1)) : Stream.of(part))
                    .toList()));
        }
        // A list wrapped over lines, or spaced unevenly, has both "1, 2" and "1,2"; only 1,200 is one number.
        if (separator.pattern().startsWith(",")
                && parts.stream()
                        .anyMatch(part -> part.contains(",")
                                && (!list.contains(", ")
                                        || Cell.of(part).withPoint().isEmpty()))) {
            parts = List.of(list.split(",", most));
        }
        return parts.stream()
                .map(String::strip)
                .map(part -> Cell.of(CODE_NUMBER.matcher(part).matches() ? part.substring(0, part.length() - 1) : part))
                .toList();
    }

    /** Signs between numbers, as in "80 / 120 / 160", take no place in the count, and words go with the number before them. */
    private static List<String> valuesAmong(List<String> words) {
        long numbers = words.stream().filter(DIGIT.asPredicate()).count();
        boolean dashed = words.stream().filter(DASH.asMatchPredicate()).count() == numbers - 1
                && IntStream.range(1, words.size())
                        .noneMatch(i -> DIGIT.matcher(words.get(i - 1)).find()
                                && DIGIT.matcher(words.get(i)).find());
        List<String> values = new ArrayList<>();
        for (String word : words) {
            if (SIGN.matcher(word).matches() || (dashed && DASH.matcher(word).matches())) {
                continue;
            }
            if (values.isEmpty() || DIGIT.matcher(word).find() || Layout.isNoValue(word)) {
                values.add(word);
            } else {
                values.add(values.removeLast() + " " + word);
            }
        }
        return values;
    }

    /** In "14 / 13 / 12 seconds" the unit is that of all, but in "30 / 45 / 1 min", which turns back, it is not. */
    private static List<String> sharingTheLastUnit(List<String> values) {
        Matcher last = WITH_UNIT.matcher(values.isEmpty() ? "" : values.getLast());
        int end = values.size() - 1;
        if (end < 3 || !last.matches() || !values.subList(1, end).stream().allMatch(DataTable::isNumber)) {
            return values;
        }
        double before = Double.parseDouble(values.get(end - 1));
        boolean goesOn =
                (Double.parseDouble(last.group(1)) - before) * (before - Double.parseDouble(values.get(end - 2))) >= 0;
        return values.stream()
                .map(value -> goesOn && DataTable.isNumber(value) ? value + last.group(2) : value)
                .toList();
    }
}
