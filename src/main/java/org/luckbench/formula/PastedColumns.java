package org.luckbench.formula;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.table.Blocks;
import org.luckbench.table.RawRow;

/** Which of some pasted columns hold the items, weights, quantities and groups. They may come in any order. */
final class PastedColumns {
    private static final Pattern WEIGHT =
            Pattern.compile("weight|\\bwt\\b|tickets|chance|prob|odds|(?<![cia])rate|freq|share|%");
    private static final Pattern DICE = Pattern.compile("\\b\\d*d\\d+\\b");
    private static final Pattern TO_CARRY = Pattern.compile("\\b(kg|lbs?|carry)\\b");
    private static final Pattern RUNNING = Pattern.compile("cumul|running|roll (under|over)|or (less|lower)|up to");
    private static final Pattern ITEM =
            Pattern.compile("\\b(item|card|name|drop|loot|reward|prize|result|outcome)s?\\b");
    private static final Pattern QUANTITY =
            Pattern.compile("\\b(qty|quantity|amount|count|stack|copies|min|max)(imum)?\\b");
    private static final Pattern LEAST = Pattern.compile("\\bmin(imum)?\\b");
    private static final Pattern MOST = Pattern.compile("\\bmax(imum)?\\b");
    private static final Pattern CHANCE = Pattern.compile("chance|prob|odds|(?<![cia])rate");
    private static final Pattern ODDS = Pattern.compile("(?i).*\\b(1|one)( in\\b| ?/ ?[xn]\\b).*");
    private static final Pattern PERCENT = Pattern.compile("%|percent");
    private static final Pattern CARDS = Pattern.compile("\\b(cards?|copies)\\b");
    private static final Pattern GROUP = Pattern.compile("\\b(rarity|tier|group|category|table|pool|quality)\\b");
    private static final Pattern MEASURE = Pattern.compile("\\b(level|lvl|price|cost|value|damage|depth|floor)\\b");
    private static final Pattern DETAIL =
            Pattern.compile("\\b(id|price|cost|value|level|rarity|tier|group|category|type|quality|class|notes?)\\b|#");
    private static final Pattern NO_NAME = Pattern.compile(
            "(?i)(very |ultra |super )?(common|uncommon|rare|epic|legendary|mythic)|\\d+ ?[-–] ?\\d+|\\d*d\\d+.{0,5}");

    private final List<String> headings;
    private final List<RawRow> body;
    private final int width;
    private final int weight;
    private final int item;
    /** None, one, or the least and the most. */
    private final List<Integer> quantity;

    private final int group;
    private final PastedFrame frame;
    private final boolean joinsBlocks;

    PastedColumns(List<RawRow> pasted) {
        frame = PastedFrame.of(pasted, PastedColumns::headsWeights);
        List<RawRow> upright = upright(frame.inside());
        List<RawRow> own = stacked(upright);
        joinsBlocks = !own.equals(upright);
        List<RawRow> lines =
                DieTable.weighed(own)
                        .orElseGet(() -> headsWeights(own.getFirst()) ? own : DieTable.rollFirst(own))
                        .stream()
                        .map(line -> new RawRow(
                                line.line(),
                                line.cells().stream()
                                        .map(cell -> PastedNumbers.isWeight(PastedNumbers.unadorned(cell))
                                                ? PastedNumbers.unadorned(cell)
                                                : cell)
                                        .toList()))
                        .toList();
        width = lines.stream().mapToInt(line -> line.cells().size()).max().orElseThrow();
        List<String> top = lines.getFirst().cells();
        boolean headed = lines.size() > 1
                && top.size() > 1
                && top.stream().noneMatch(PastedNumbers::isWeight)
                && (top.size() == width || top.stream().anyMatch(cell -> says(WEIGHT, cell)));
        headings = headed ? top : List.of();
        // A wiki repeats its headings above each part of a table.
        List<RawRow> below = lines.stream()
                .filter(line -> !headed || !line.cells().equals(top))
                .toList();
        body = below.isEmpty() ? lines : below;
        weight = width == 1 || listsQuantitiesOnly() ? -1 : weightColumn();
        item = itemColumn();
        quantity = quantityColumns();
        group = spare().filter(i -> !quantity.contains(i) && isGrouping(i))
                .min(Comparator.comparing(i -> !headed(GROUP, i)))
                .orElse(-1);
    }

    private static boolean headsWeights(RawRow line) {
        return line.filled() > 1
                && line.cells().stream().noneMatch(PastedNumbers::isWeight)
                && line.cells().stream().anyMatch(cell -> says(WEIGHT, cell));
    }

    /** Items across one row, with their weights in the next. */
    private static List<RawRow> upright(List<RawRow> lines) {
        List<String> names = lines.getFirst().cells();
        List<String> weights = lines.getLast().cells();
        boolean sideways = lines.size() == 2
                && names.size() > 2
                && names.size() == weights.size()
                && names.stream()
                        .skip(1)
                        .noneMatch(cell -> PastedNumbers.isWeight(cell) || says(WEIGHT, cell) || says(QUANTITY, cell))
                && weights.stream().skip(1).allMatch(PastedNumbers::isWeight);
        return sideways
                ? IntStream.range(0, names.size())
                        .mapToObj(i -> new RawRow(i + 1, List.of(names.get(i), weights.get(i))))
                        .toList()
                : lines;
    }

    /** Blocks side by side under the same headings, one below another. */
    private static List<RawRow> stacked(List<RawRow> lines) {
        RawRow top = lines.getFirst();
        List<RawRow> below = lines.subList(1, lines.size());
        return Blocks.of(top.cells(), below)
                .filter(_ -> top.cells().stream().noneMatch(PastedNumbers::isWeight))
                .map(blocks -> Stream.concat(
                                Stream.of(new RawRow(top.line(), blocks.headings(top.cells()))),
                                blocks.stacked(below, RawRow::only).filter(row -> row.filled() > 0))
                        .toList())
                .orElse(lines);
    }

    /** Cards and their copies, with no weights. */
    boolean isDeck() {
        return weight < 0 && !quantity.isEmpty() && headings.stream().anyMatch(heading -> says(CARDS, heading));
    }

    boolean hasWeights() {
        return weight >= 0;
    }

    /** Whether a plain 5 among the weights is 5%. */
    boolean isHeadedWithPercents() {
        return weight >= 0 && headed(PERCENT, weight);
    }

    /** As under "Drop rate (1 in X)". */
    boolean isHeadedWithOdds() {
        return weight >= 0 && headed(ODDS, weight);
    }

    boolean isHeadedWithChances() {
        return weight >= 0 && headed(CHANCE, weight);
    }

    /** Blank where a row has none. */
    List<String> quantities() {
        return body.stream()
                .map(line -> quantity.stream()
                        .filter(i -> !line.lacks(i))
                        .map(line::cell)
                        .collect(Collectors.joining("-")))
                .toList();
    }

    /** Blank where a row has none. A merged cell is copied as its first row and blanks, so those take the group above. */
    List<String> groups() {
        List<String> groups = new ArrayList<>();
        boolean merged = group >= 0 && isMerged(group);
        for (RawRow line : body) {
            String own = group < 0 ? "" : line.cell(group);
            groups.add(own.isEmpty() && merged ? groups.getLast() : own);
        }
        return groups;
    }

    private boolean isMerged(int column) {
        List<String> filled =
                column(column).stream().filter(cell -> !cell.isEmpty()).toList();
        return !body.getFirst().cell(column).isEmpty() && Set.copyOf(filled).size() == filled.size();
    }

    private boolean listsQuantitiesOnly() {
        return headings.stream().anyMatch(heading -> says(QUANTITY, heading))
                && headings.stream().noneMatch(heading -> says(WEIGHT, heading))
                && (headings.stream().anyMatch(heading -> says(CARDS, heading))
                        || IntStream.range(0, width)
                                .allMatch(i -> headed(QUANTITY, i)
                                        || headed(MEASURE, i)
                                        || !(mostly(i, PastedNumbers::isWeight) || sharesOutARoll(i))));
    }

    private List<Integer> quantityColumns() {
        List<Integer> headed =
                spare().filter(i -> headed(QUANTITY, i) && !headed(MEASURE, i)).toList();
        List<Integer> ends = Stream.of(LEAST, MOST)
                .flatMap(end -> headed.stream().filter(i -> headed(end, i)).limit(1))
                .distinct()
                .toList();
        // Unheaded numbers could as well be prices, but ranges and dice are quantities.
        return ends.size() == 2
                ? ends
                : Stream.concat(
                                headed.stream().filter(i -> !ends.contains(i)),
                                spare().filter(i -> heading(i).isEmpty()
                                        && mostly(
                                                i,
                                                cell -> PastedNumbers.quantity(cell)
                                                        .isPresent())
                                        && !column(i).stream()
                                                .allMatch(cell -> cell.isEmpty() || PastedNumbers.isWeight(cell))))
                        .limit(1)
                        .toList();
    }

    /** Several groups, of which one at least has several rows. */
    private boolean isGrouping(int column) {
        long kinds = column(column).stream()
                .filter(cell -> !cell.isEmpty())
                .distinct()
                .count();
        return kinds > 1
                && kinds < body.size()
                && (headed(GROUP, column)
                        || (heading(column).isEmpty()
                                && mostly(column, cell -> !cell.isEmpty() && !PastedNumbers.isWeight(cell))));
    }

    private Stream<Integer> spare() {
        return IntStream.range(0, width).filter(i -> i != item && i != weight).boxed();
    }

    boolean isHeadedWithWeights() {
        return weight >= 0 && headed(WEIGHT, weight);
    }

    List<String> items() {
        return column(item);
    }

    List<String> weights() {
        return body.stream().map(line -> weight < 0 ? "1" : line.cell(weight)).toList();
    }

    List<String> notes() {
        List<String> notes = new ArrayList<>();
        if (!headings.isEmpty()) {
            notes.add("The " + (frame.titles().isEmpty() ? "first " : "") + "row (" + String.join(", ", headings)
                    + ") was taken as headings.");
        }
        frame.notes().forEach(notes::add);
        if (joinsBlocks) {
            notes.add("The blocks side by side were joined. If each is rolled by itself, paste one at a time.");
        }
        if (width == 1) {
            notes.add("There was one column, so every weight is 1.");
        } else if (width > 2 || weight <= 0 || !(headings.isEmpty() || isHeadedWithWeights())) {
            notes.add("Items are from " + name(item)
                    + (weight < 0 ? "" : ", weights from " + name(weight))
                    + (quantity.isEmpty()
                            ? ""
                            : quantity.stream()
                                    .map(this::name)
                                    .collect(Collectors.joining(" to ", ", quantities from ", "")))
                    + (group < 0 ? "" : ", groups from " + name(group))
                    + ".");
        }
        if (weight >= 0 && headed(RUNNING, weight)) {
            notes.add("Running totals are no weights: give each row its own share instead.");
        }
        if (weight >= 0
                && !heading(weight).endsWith(DieTable.AS_WEIGHT)
                && (headed(DICE, weight) || sharesOutARoll(weight))) {
            notes.add("The totals under " + heading(weight)
                    + " overlap, are out of order or cannot be rolled, so they are no"
                    + " weights. Give each row totals of its own, from the lowest up.");
        }
        if (group >= 0 && !groups().equals(column(group))) {
            notes.add("Rows with no group joined the one above.");
        }
        String unused = spare().filter(i -> i != group
                        && !quantity.contains(i)
                        && !column(i).stream().allMatch(String::isEmpty))
                .map(this::name)
                .collect(Collectors.joining(", "));
        if (!unused.isEmpty()) {
            notes.add("Not used: " + unused + ".");
        }
        return notes;
    }

    private int weightColumn() {
        return first(Comparator.comparing((Integer i) -> heading(i).endsWith(DieTable.AS_WEIGHT))
                .thenComparing(i -> headed(WEIGHT, i) && mostly(i, PastedNumbers::isWeight) && !headed(RUNNING, i))
                .thenComparing(i -> headed(WEIGHT, i) && mostly(i, PastedNumbers::isWeight))
                .thenComparing(i -> headed(WEIGHT, i) && column(i).stream().anyMatch(PastedNumbers::isWeight))
                .thenComparing(this::sharesOutARoll)
                .thenComparing(i -> mostly(i, PastedNumbers::isChance))
                // Beside a chance, a weight may be what the item takes to carry.
                .thenComparing(i -> headed(CHANCE, i) && mostly(i, PastedNumbers::isWeight))
                .thenComparing(i -> !headed(TO_CARRY, i)
                        && !headed(DETAIL, i)
                        && mostly(i, PastedNumbers::isWeight)
                        && headings.size() > 2)
                // In one row of two cells, the first is the item whatever it holds.
                .thenComparing(i -> mostly(i, PastedNumbers::isWeight) && (i > 0 || body.size() > 1 || width > 2))
                .thenComparing(i -> !headed(QUANTITY, i) && !headed(DETAIL, i) && !headed(ITEM, i))
                .thenComparing(i -> i > 0));
    }

    /** Where that did not make a {@link DieTable}, its rows are marked, and no other figure stands in for it. */
    private boolean sharesOutARoll(int column) {
        return DieTable.namesARoll(heading(column)) && mostly(column, DieTable::areTotals);
    }

    private int itemColumn() {
        return first(Comparator.comparing((Integer i) -> i != weight)
                .thenComparing(i -> headed(ITEM, i) && !headed(DETAIL, i) && !headed(WEIGHT, i) && !headed(QUANTITY, i))
                .thenComparing(i -> mostly(
                        i,
                        cell -> !cell.isEmpty()
                                && !PastedNumbers.isWeight(cell)
                                && !NO_NAME.matcher(cell).matches()))
                .thenComparing(i -> !headed(DETAIL, i))
                // Groups repeat, and items seldom do.
                .thenComparingLong(i -> column(i).stream()
                        .filter(cell -> !cell.isEmpty())
                        .distinct()
                        .count()));
    }

    /** The leftmost of the likeliest. */
    private int first(Comparator<Integer> likelihood) {
        return IntStream.range(0, width)
                .boxed()
                .max(likelihood.thenComparing(Comparator.reverseOrder()))
                .orElseThrow();
    }

    private boolean mostly(int column, Predicate<String> test) {
        return 2 * column(column).stream().filter(test).count() > body.size();
    }

    private boolean headed(Pattern words, int column) {
        return says(words, heading(column));
    }

    private static boolean says(Pattern words, String heading) {
        return words.matcher(heading.replaceAll("_|(?<=[a-z])(?=[A-Z])", " ").toLowerCase(Locale.ROOT))
                .find();
    }

    private String heading(int column) {
        return column < headings.size() ? headings.get(column) : "";
    }

    private String name(int column) {
        String example = column(column).stream()
                        .filter(cell -> !cell.isEmpty())
                        .findFirst()
                        .orElse("") + ", …";
        return "column " + (column + 1) + " (" + (heading(column).isEmpty() ? example : heading(column)) + ")";
    }

    private List<String> column(int column) {
        return body.stream().map(line -> line.cell(column)).toList();
    }
}
