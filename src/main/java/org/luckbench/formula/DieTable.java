package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Value;
import org.luckbench.table.RawRow;

/** A rulebook's table, whose first column shares out the totals of a roll: 01-50, 51-99, 00. */
final class DieTable {
    static final String AS_WEIGHT = ", as weights";

    private record Dice(int count, int sides) {
        Distribution totals() {
            Mixture die = new Mixture();
            IntStream.rangeClosed(1, sides).forEach(face -> die.add(Value.of(face), 1.0 / sides));
            return Pool.total(die.build(), count);
        }

        long ways(double chance) {
            return Math.round(chance * Math.pow(sides, count));
        }
    }

    private record Range(int low, int high) {}

    private static final Pattern TOTALS = Pattern.compile("(\\d{1,4})(?: ?[-–—] ?(\\d{1,4}))?");
    private static final Pattern DICE =
            Pattern.compile("(?i)(?:roll )?\\(?([1-4]?)d([1-9]\\d{0,2}|1000|%)\\)?(?: roll| result)?");
    private static final Pattern ROLL = Pattern.compile("(?i)(die |dice )?roll|di(c?)e|range|result|#|no\\.?|id|index");
    private static final Set<Integer> USUAL_SIDES = Set.of(4, 6, 8, 10, 12, 20, 100, 1000);

    private DieTable() {}

    /** The same rows under headings, with the ways to roll each as its weight, and a row for the totals that have none. */
    static Optional<List<RawRow>> weighed(List<RawRow> lines) {
        RawRow top = lines.getFirst();
        boolean headed = range(top).isEmpty();
        List<RawRow> body = lines.subList(headed ? 1 : 0, lines.size());
        List<Range> ranges = body.stream().flatMap(row -> range(row).stream()).toList();
        boolean rising = ranges.size() == body.size()
                && ranges.size() > 1
                && IntStream.range(1, ranges.size())
                        .allMatch(i -> ranges.get(i).low() > ranges.get(i - 1).high());
        return Optional.of(headed ? top.cell(0) : "")
                .filter(_ -> rising)
                .flatMap(heading -> named(heading).or(() -> guessed(heading, ranges, body)))
                .filter(dice -> ranges.getFirst().low() >= dice.count()
                        && ranges.getLast().high() <= dice.count() * dice.sides())
                .map(dice -> rows(dice, headed ? top : new RawRow(top.line(), List.of("", "Item")), ranges, body));
    }

    private static Optional<Dice> named(String heading) {
        Matcher dice = DICE.matcher(heading);
        return dice.matches() && !dice.group(2).equals("66")
                ? Optional.of(new Dice(
                        dice.group(1).isEmpty() ? 1 : Integer.parseInt(dice.group(1)),
                        dice.group(2).equals("%") ? 100 : Integer.parseInt(dice.group(2))))
                : Optional.empty();
    }

    /** Rows that are merely numbered are alike, unless another column has their weights. */
    private static Optional<Dice> guessed(String heading, List<Range> ranges, List<RawRow> body) {
        int count = ranges.getFirst().low();
        int highest = ranges.getLast().high();
        boolean whole =
                ranges.stream().mapToInt(one -> one.high() - one.low() + 1).sum() == highest - count + 1;
        if (!whole || count < 1 || count > 3 || highest % count != 0) {
            return Optional.empty();
        }
        boolean usual = USUAL_SIDES.contains(highest / count);
        boolean plausible = ranges.stream().allMatch(one -> one.low() == one.high())
                ? ROLL.matcher(heading).matches()
                        && (usual || count == 1)
                        && body.getFirst().cells().stream().skip(1).noneMatch(PastedNumbers::isWeight)
                : usual
                        && (heading.isEmpty()
                                || heading.equals("%")
                                || ROLL.matcher(heading).matches());
        return plausible ? Optional.of(new Dice(count, highest / count)) : Optional.empty();
    }

    private static List<RawRow> rows(Dice dice, RawRow headings, List<Range> ranges, List<RawRow> body) {
        Distribution totals = dice.totals();
        List<RawRow> rows = new ArrayList<>(
                List.of(starting("Ways to roll " + dice.count() + "d" + dice.sides() + AS_WEIGHT, headings)));
        long left = dice.ways(1);
        for (int i = 0; i < body.size(); i++) {
            long ways =
                    dice.ways(totals.between(ranges.get(i).low(), ranges.get(i).high()));
            rows.add(starting(Long.toString(ways), body.get(i)));
            left -= ways;
        }
        if (left > 0) {
            rows.add(new RawRow(body.getLast().line(), List.of(Long.toString(left), "Nothing")));
        }
        return rows;
    }

    private static Optional<Range> range(RawRow row) {
        Matcher ends = TOTALS.matcher(row.cell(0));
        return ends.matches() && row.filled() > 1
                ? Optional.of(new Range(total(ends.group(1)), total(ends.group(ends.group(2) == null ? 1 : 2))))
                        .filter(range -> range.low() <= range.high())
                : Optional.empty();
    }

    private static int total(String digits) {
        return digits.matches("00+") ? (int) Math.pow(10, digits.length()) : Integer.parseInt(digits);
    }

    private static RawRow starting(String cell, RawRow row) {
        return new RawRow(
                row.line(),
                IntStream.range(0, row.cells().size())
                        .mapToObj(i -> i == 0 ? cell : row.cell(i))
                        .toList());
    }
}
