package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.analysis.Playtest;
import org.luckbench.compute.PlaytestChoice.Order;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;

/** A rule with memory needs its rolls oldest first. The columns beside the rolls tell whether they are. */
final class PlaytestOrder {
    /** How many rows are later than the row before, and how many earlier. */
    private record Steps(long later, long earlier) {
        static Steps of(List<double[]> times) {
            int[] signs = IntStream.range(1, times.size())
                    .filter(i -> times.get(i).length > 0 && times.get(i - 1).length > 0)
                    .map(i -> Arrays.compare(times.get(i), times.get(i - 1)))
                    .toArray();
            return new Steps(
                    IntStream.of(signs).filter(sign -> sign > 0).count(),
                    IntStream.of(signs).filter(sign -> sign < 0).count());
        }

        /** A month's name may be in any language, and have no year beside it, so the step to the next month can seem to go back. */
        Steps acrossMonths() {
            if (against() > 2 || 4 * against() > later + earlier) {
                return this;
            }
            return later > earlier ? new Steps(later, 0) : new Steps(0, earlier);
        }

        boolean onlyRise() {
            return later > 0 && earlier == 0;
        }

        long against() {
            return Math.min(later, earlier);
        }
    }

    private static final List<String> MONTHS =
            List.of("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec");
    private static final Pattern MONTH = Pattern.compile("(?i)\\b(" + String.join("|", MONTHS) + ")");
    private static final Pattern HALF_DAY = Pattern.compile("(?i)\\b(\\d\\d?)((?::\\d\\d){1,2}) ?([ap])\\.? ?m\\b");

    private static final Pattern HALF_DAY_FIRST = Pattern.compile("(?:(下午|午後|오후)|上午|午前|오전) ?(\\d[\\d:]+)");
    private static final Pattern AGO = Pattern.compile("\\b(\\d{1,9}|an? ) ?(mo|[smhdwy])");
    private static final Map<String, Integer> SECONDS =
            Map.of("m", 60, "h", 3600, "d", 86_400, "w", 604_800, "mo", 2_630_000, "y", 31_557_600);
    private static final int FEWEST_MOVED = 10;

    private PlaytestOrder() {}

    /** Whether equal outcomes all stand together, as sorting leaves them and luck does not. */
    static boolean isSorted(Playtest.Seen log) {
        List<Value> rolls = log.entries().stream().map(Playtest.Entry::outcome).toList();
        if (anOutcomeComesBack(rolls)) {
            return false;
        }
        Map<Value, Long> counts = rolls.stream().collect(Collectors.groupingBy(roll -> roll, Collectors.counting()));
        int[] changes = IntStream.range(1, rolls.size())
                .map(i -> rolls.get(i).equals(rolls.get(i - 1))
                        ? 0
                        : rolls.get(i).compareTo(rolls.get(i - 1)) > 0 ? 1 : -1)
                .filter(step -> step != 0)
                .toArray();
        boolean oneWay = Math.abs(IntStream.of(changes).sum()) == changes.length;
        return rolls.size() - Collections.max(counts.values()) >= FEWEST_MOVED
                && (oneWay || (!rolls.getFirst().isNumber() && 2 * counts.size() <= rolls.size()));
    }

    private static boolean anOutcomeComesBack(List<Value> rolls) {
        Set<Value> seen = new HashSet<>();
        return IntStream.range(0, rolls.size())
                .anyMatch(i -> !seen.add(rolls.get(i)) && !rolls.get(i).equals(rolls.get(i - 1)));
    }

    static PlaytestTable asPlayed(PlaytestTable table, List<PlaytestColumn> beside) {
        List<PlaytestColumn> clocks = beside.stream()
                .filter(column -> column.isTimes() && !column.countsDown())
                .toList();
        if (clocks.isEmpty()) {
            return table;
        }
        Steps written = stepsOf(table, clocks);
        Steps steps = clocks.getFirst().namesMonths() ? written.acrossMonths() : written;
        long later = steps.later();
        long earlier = steps.earlier();
        // Clocks wrap round, so a few steps may go the other way.
        if (10 * steps.against() > later + earlier && beside.stream().noneMatch(PlaytestColumn::couldNumberRolls)) {
            throw new Mistake(
                    "The rows are not in the order of " + clocks.getFirst().inWords()
                            + ". This rule has memory, so sort them, oldest first, or number them. If they are in"
                            + " order, remove that column.");
        }
        return earlier > 9 * later ? table.withBody(table.body().reversed()) : table;
    }

    /** Whether the rolls were read from the top down, with no dates beside them that could mean otherwise. */
    static boolean isPlain(Playtest.Seen log, PlaytestTable table, List<PlaytestColumn> beside) {
        List<PlaytestColumn> dates =
                beside.stream().filter(PlaytestColumn::mayBeDates).toList();
        return log.equals(inOrder(Order.DOWN, log, table, beside))
                && (dates.isEmpty()
                        || (dates.getFirst().startsWithYears()
                                && stepsOf(table, dates).onlyRise()));
    }

    static Playtest.Seen inOrder(Order order, Playtest.Seen log, PlaytestTable table, List<PlaytestColumn> beside) {
        if (order == Order.AUTO) {
            return log;
        }
        List<Playtest.Entry> entries = new ArrayList<>(log.entries());
        entries.sort(Comparator.comparingInt(Playtest.Entry::line));
        if (order == Order.COLUMNS) {
            entries = byColumns(entries);
        }
        if (order == Order.BATCHES) {
            Map<Integer, Integer> batches = batchesByLine(table, beside);
            entries.sort(Comparator.comparingInt(entry -> -batches.getOrDefault(entry.line(), 0)));
        }
        return new Playtest.Seen(
                List.copyOf(order == Order.UP ? entries.reversed() : entries),
                log.inOrder(),
                log.hitsOnly(),
                log.step());
    }

    private static Map<Integer, Integer> batchesByLine(PlaytestTable table, List<PlaytestColumn> beside) {
        List<Integer> dates = beside.stream()
                .filter(PlaytestColumn::mayBeDates)
                .map(column -> column.index)
                .toList();
        Map<Integer, Integer> batches = new HashMap<>();
        List<String> current = List.of();
        int batch = 0;
        for (RawRow row : table.body()) {
            RawRow date = row.only(dates);
            if (date.filled() > 0 && !date.cells().equals(current)) {
                current = date.cells();
                batch++;
            }
            batches.put(row.line(), batch);
        }
        return batches;
    }

    private static Steps stepsOf(PlaytestTable table, List<PlaytestColumn> clocks) {
        // A date may be written only once, at the top of its rows.
        String[] cells = clocks.stream().map(_ -> "").toArray(String[]::new);
        List<double[]> times = new ArrayList<>();
        for (RawRow row : table.body()) {
            Arrays.setAll(
                    cells, i -> row.cell(clocks.get(i).index).isEmpty() ? cells[i] : row.cell(clocks.get(i).index));
            times.add(time(cells));
        }
        // A date that ends in its year may start with its month or its day: the one that puts the rows in order.
        return times.stream().noneMatch(PlaytestOrder::endsInAYear)
                ? Steps.of(times)
                : IntStream.of(0, 1)
                        .mapToObj(month -> Steps.of(times.stream()
                                .map(time -> yearFirst(time, month))
                                .toList()))
                        .min(Comparator.comparingLong(Steps::against).thenComparingLong(Steps::earlier))
                        .orElseThrow();
    }

    /** The runs of digits in a row's dates and times. */
    private static double[] time(String[] cells) {
        DoubleStream.Builder parts = DoubleStream.builder();
        for (String clock : cells) {
            String written = clock.toLowerCase(Locale.ROOT);
            if (written.endsWith(" ago") || written.endsWith("now") || written.equals("yesterday")) {
                parts.add(-secondsAgo(written));
                continue;
            }
            String cell = inDigits(clock);
            // In 12.5 the point is a decimal point; in 01.03.2026 it is not.
            boolean dotted = cell.indexOf('.') != cell.lastIndexOf('.');
            for (int at = 0; at < cell.length(); at++) {
                double part = 0;
                int from = at;
                for (; at < cell.length() && cell.charAt(at) >= '0' && cell.charAt(at) <= '9'; at++) {
                    part = 10 * part + (cell.charAt(at) - '0');
                }
                if (at > from) {
                    parts.add(
                            !dotted && from > 0 && cell.charAt(from - 1) == '.'
                                    ? part / Math.pow(10, at - from)
                                    : part);
                }
            }
        }
        return parts.build().toArray();
    }

    private static double secondsAgo(String words) {
        return AGO.matcher(words.replace("yesterday", "1 day"))
                .results()
                .mapToDouble(span -> (span.group(1).startsWith("a") ? 1 : Double.parseDouble(span.group(1)))
                        * SECONDS.getOrDefault(span.group(2), 1))
                .sum();
    }

    /** With a month's name as its number, put first, and the hours of the afternoon counted on from 12. */
    private static String inDigits(String cell) {
        if (cell.chars().noneMatch(c -> c >= 'A' && c != 'T' && c != 'Z')) {
            return cell;
        }
        String marked = HALF_DAY_FIRST
                .matcher(cell)
                .replaceFirst(clock -> clock.group(2) + (clock.group(1) == null ? " am" : " pm"));
        String hours = HALF_DAY.matcher(marked)
                .replaceFirst(clock ->
                        (Integer.parseInt(clock.group(1)) % 12 + (clock.group(3).equalsIgnoreCase("p") ? 12 : 0))
                                + clock.group(2));
        Matcher month = MONTH.matcher(hours);
        return month.find() ? (MONTHS.indexOf(month.group(1).toLowerCase(Locale.ROOT)) + 1) + " " + hours : hours;
    }

    private static boolean endsInAYear(double[] time) {
        return time.length > 2 && time[0] <= 31 && time[2] > 1900;
    }

    private static double[] yearFirst(double[] time, int month) {
        double[] sorted = time.clone();
        if (endsInAYear(time)) {
            sorted[0] = time[2];
            sorted[1] = time[month];
            sorted[2] = time[1 - month];
        }
        return sorted;
    }

    /** The first roll of every line, then the second of every line, and so on. */
    private static List<Playtest.Entry> byColumns(List<Playtest.Entry> byLines) {
        Map<Integer, Integer> soFar = new HashMap<>();
        Map<Integer, List<Playtest.Entry>> columns = new TreeMap<>();
        byLines.forEach(
                entry -> columns.computeIfAbsent(soFar.merge(entry.line(), 1, Integer::sum), _ -> new ArrayList<>())
                        .add(entry));
        return columns.values().stream().flatMap(List::stream).toList();
    }
}
