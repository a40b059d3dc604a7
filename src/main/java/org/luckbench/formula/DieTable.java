package org.luckbench.formula;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Algebra;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Value;
import org.luckbench.table.RawRow;

/** A rulebook's table, in which one column shares out the totals of a roll: 01-50, 51-99, 00. */
final class DieTable {
    static final String AS_WEIGHT = ", as weights";

    private record Dice(String name, Distribution totals, double ways) {
        static Dice of(int count, int sides) {
            return new Dice(
                    count + "d" + sides,
                    Pool.total(Distribution.evenly(Value.one(), Value.one(), sides), count),
                    Math.pow(sides, count));
        }

        /** As the d66 is: one die for the tens, and one for the ones. */
        static Dice ofDigits(int tens, int ones) {
            return new Dice(
                    "d" + tens + ones,
                    Algebra.apply(
                            Operator.ADD,
                            Distribution.evenly(Value.of(10), Value.of(10), tens),
                            of(1, ones).totals()),
                    (double) tens * ones);
        }

        Dice plus(Dice other) {
            return new Dice(
                    name + "+" + other.name, Algebra.apply(Operator.ADD, totals, other.totals), ways * other.ways);
        }

        long ways(Range range) {
            return Math.round(totals.between(range.low(), range.high()) * ways);
        }

        boolean reaches(int total) {
            return total >= totals.bounds().low() && total <= totals.bounds().high();
        }
    }

    private record Range(int low, int high) {}

    private static final Pattern TOTALS =
            Pattern.compile("(\\d{1,4})(?: ?[-–—] ?(\\d{1,4})|(\\+| or (?:more|higher))|(-| or (?:less|lower)))?");
    private static final int OPEN = 99_999;
    private static final Pattern DICE =
            Pattern.compile("(?i)(?:roll )?\\(?([1-4]?)d([1-9]\\d{0,2}|1000|%)\\)?(?: roll| result)?");
    private static final Pattern DIGITS = Pattern.compile("(?i)(?:roll )?1?d([468])([468])");
    private static final Pattern END =
            Pattern.compile("(?i)(min|max|low|high|from|to)[ _]roll|roll[ _](min|max|low|high|from|to)");
    private static final Pattern ROLL = Pattern.compile("(?i)(die |dice )?roll|di(c?)e|range|result|#|no\\.?|id|index");
    private static final Set<Integer> USUAL_SIDES = Set.of(4, 6, 8, 10, 12, 20, 100, 1000);

    private DieTable() {}

    /** The same rows under headings, with the ways to roll each as its weight, and a row for the totals that have none. */
    static Optional<List<RawRow>> weighed(List<RawRow> lines) {
        return inItsFirstColumn(rollFirst(lines));
    }

    /** The roll may stand in a later column under its dice, or in two under Min roll and Max roll. */
    static List<RawRow> rollFirst(List<RawRow> lines) {
        List<String> top = lines.getFirst().cells();
        List<Integer> ends = IntStream.range(0, top.size())
                .filter(i -> END.matcher(top.get(i)).matches())
                .boxed()
                .toList();
        List<Integer> roll = ends.size() == 2
                ? ends
                : IntStream.range(0, top.size())
                        .filter(i -> named(top.get(i)).isPresent())
                        .limit(1)
                        .boxed()
                        .toList();
        List<RawRow> moved = lines.stream()
                .map(line -> new RawRow(
                        line.line(),
                        Stream.concat(
                                        Stream.of(
                                                line.cells().equals(top) && roll.size() == 2
                                                        ? "Roll"
                                                        : roll.stream()
                                                                .map(line::cell)
                                                                .collect(Collectors.joining("-"))),
                                        IntStream.range(0, line.cells().size())
                                                .filter(i -> !roll.contains(i))
                                                .mapToObj(line::cell))
                                .toList()))
                .toList();
        return roll.isEmpty() ? lines : moved;
    }

    private static Optional<List<RawRow>> inItsFirstColumn(List<RawRow> lines) {
        RawRow top = lines.getFirst();
        boolean headed = range(top).isEmpty();
        List<RawRow> written = lines.subList(headed ? 1 : 0, lines.size());
        List<RawRow> body = headed && namesARoll(top.cell(0)) && falls(written) ? written.reversed() : written;
        // A table that starts at 00 counts from nought.
        int shift = body.stream().limit(1).anyMatch(row -> row.cell(0).matches("0+ ?[-–—] ?\\d+")) ? 1 : 0;
        List<Range> ranges = body.stream()
                .flatMap(row -> range(row).stream())
                .map(range -> new Range(range.low() + shift, range.high() + shift))
                .toList();
        boolean rising = ranges.size() == body.size()
                && ranges.size() > 1
                && IntStream.range(1, ranges.size())
                        .allMatch(i -> ranges.get(i).low() > ranges.get(i - 1).high());
        return Optional.of(headed ? top.cell(0) : "")
                .filter(_ -> rising)
                .flatMap(heading -> named(heading).or(() -> guessed(heading, ranges, body)))
                .filter(dice -> IntStream.of(
                                ranges.getFirst().low(), ranges.getLast().high())
                        .allMatch(end -> Math.abs(end) == OPEN || dice.reaches(end)))
                .map(dice -> rows(dice, headed ? top : new RawRow(top.line(), List.of("", "Item")), ranges, body));
    }

    private static boolean falls(List<RawRow> rows) {
        List<Range> ranges = rows.stream().flatMap(row -> range(row).stream()).toList();
        return ranges.size() > 1 && ranges.getFirst().low() > ranges.getLast().low();
    }

    static boolean namesARoll(String heading) {
        return heading.matches("(?i)(die |dice )?roll|di(c?)e")
                || named(heading).isPresent();
    }

    static boolean areTotals(String cell) {
        return TOTALS.matcher(cell).matches();
    }

    private static Optional<Dice> named(String heading) {
        Matcher digits = DIGITS.matcher(heading);
        if (digits.matches()) {
            return Optional.of(Dice.ofDigits(Integer.parseInt(digits.group(1)), Integer.parseInt(digits.group(2))));
        }
        String[] terms = heading.split(" ?\\+ ?", 2);
        Matcher dice = DICE.matcher(terms[0]);
        if (!dice.matches()) {
            return Optional.empty();
        }
        Dice first = Dice.of(
                dice.group(1).isEmpty() ? 1 : Integer.parseInt(dice.group(1)),
                dice.group(2).equals("%") ? 100 : Integer.parseInt(dice.group(2)));
        return terms.length == 1
                ? Optional.of(first)
                : terms[1].contains("+") ? Optional.empty() : named(terms[1]).map(first::plus);
    }

    /** Rows that are merely numbered are alike, unless another column has their weights. */
    private static Optional<Dice> guessed(String heading, List<Range> ranges, List<RawRow> body) {
        int count = ranges.getFirst().low();
        Range last = ranges.getLast();
        int highest = last.high() == OPEN && count == 1 ? last.low() : last.high();
        if (count < 1 || count > 3 || highest % count != 0) {
            return Optional.empty();
        }
        boolean usual = USUAL_SIDES.contains(highest / count);
        boolean whole =
                ranges.stream().mapToInt(one -> one.high() - one.low() + 1).sum() == last.high() - count + 1;
        int faces = ranges.stream()
                .mapToInt(one -> Math.min(highest, one.high()) - one.low() + 1)
                .sum();
        // Far fewer rows than faces are the upper ends of ranges, or weights.
        if (!whole && !(usual && namesARoll(heading) && 2 * faces > highest)) {
            return Optional.empty();
        }
        boolean plausible = ranges.stream().allMatch(one -> one.low() == one.high())
                ? ROLL.matcher(heading).matches()
                        && (usual || count == 1)
                        && body.getFirst().cells().stream().skip(1).noneMatch(PastedNumbers::isWeight)
                : (usual || (count == 1 && namesARoll(heading)))
                        && (heading.isEmpty()
                                || heading.equals("%")
                                || ROLL.matcher(heading).matches());
        return plausible ? Optional.of(Dice.of(count, highest / count)) : Optional.empty();
    }

    private static List<RawRow> rows(Dice dice, RawRow headings, List<Range> ranges, List<RawRow> body) {
        List<RawRow> rows = new ArrayList<>(List.of(starting("Ways to roll " + dice.name() + AS_WEIGHT, headings)));
        long left = Math.round(dice.ways());
        for (int i = 0; i < body.size(); i++) {
            long ways = dice.ways(ranges.get(i));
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
        if (!ends.matches() || row.filled() < 2) {
            return Optional.empty();
        }
        int low = ends.group(4) != null
                ? -OPEN
                : ends.group(2) != null ? Integer.parseInt(ends.group(1)) : total(ends.group(1));
        int high = ends.group(3) == null ? total(ends.group(ends.group(2) == null ? 1 : 2)) : OPEN;
        return low <= high ? Optional.of(new Range(low, high)) : Optional.empty();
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
