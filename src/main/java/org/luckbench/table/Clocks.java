package org.luckbench.table;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What 1:30 means in a column. */
final class Clocks {
    private static final Pattern ODDS =
            Pattern.compile("(?i)\\b(odds|chances?|ratios?|probability|rarity|rates?|drops?|pulls?)\\b");
    private static final Pattern RATIO = Pattern.compile("\\d+:(\\d|[6-9]\\d|\\d{3,})|1/\\d+");
    private static final Pattern WITH_SECONDS = Pattern.compile("\\d+:\\d\\d:\\d\\d.*");
    private static final Pattern HOURS_AND_MINUTES = Pattern.compile("(?i)\\bhh?:mm(?!:)");
    private static final Pattern UNIT =
            Pattern.compile("(?i)(?<!\\p{L})(hours|hrs|minutes|mins|(?<=_)min|seconds|secs)(?!\\p{L})");

    private Clocks() {}

    static boolean namesOdds(String heading) {
        return ODDS.matcher(heading).find();
    }

    /** With cells such as 1:20 left as text where they are odds. */
    static List<Cell> withoutRatios(String heading, List<Cell> cells) {
        boolean ratios = cells.stream().anyMatch(Clocks::isOne)
                && (namesOdds(heading)
                        || cells.stream()
                                .anyMatch(cell -> RATIO.matcher(cell.text()).matches()));
        return ratios
                ? cells.stream()
                        .map(cell -> isOne(cell) ? Cell.words(cell.text()) : cell)
                        .toList()
                : cells;
    }

    /** Over clocks, a unit counts anywhere in the heading, as in "Hours played". */
    static Optional<TimeSpan> unitIn(String heading, List<Cell> cells) {
        Matcher unit = UNIT.matcher(heading);
        return unit.find() && cells.stream().anyMatch(Clocks::isOne) ? TimeSpan.named(unit.group()) : Optional.empty();
    }

    /** What the 30 counts, if the heading or the other cells show it. */
    static Optional<TimeSpan> lastPart(String heading, Optional<TimeSpan> unit, List<Cell> cells) {
        List<Quantity> durations = cells.stream()
                .flatMap(cell -> cell.withEither().stream())
                .filter(one -> one.kind() == Quantity.Kind.DURATION)
                .toList();
        if (!durations.isEmpty() && HOURS_AND_MINUTES.matcher(heading).find()) {
            return Optional.of(TimeSpan.MINUTE);
        }
        if (unit.equals(Optional.of(TimeSpan.HOUR))) {
            return Optional.of(TimeSpan.MINUTE).filter(_ -> !mayHaveLostTheirHours(cells));
        }
        boolean seconds = unit.filter(span -> span.compareTo(TimeSpan.HOUR) < 0).isPresent()
                || cells.stream()
                        .anyMatch(cell -> WITH_SECONDS.matcher(cell.text()).matches())
                || durations.stream()
                        .anyMatch(one -> one.unit().isEmpty()
                                && one.value()
                                                .remainder(TimeSpan.MINUTE.seconds())
                                                .signum()
                                        != 0);
        return seconds ? Optional.of(TimeSpan.SECOND) : Optional.empty();
    }

    /** Beside 1:15:00, 45:00 may be minutes whatever the heading says: as hours it would dwarf the rest. */
    private static boolean mayHaveLostTheirHours(List<Cell> cells) {
        OptionalDouble seconds =
                largest(cells, cell -> WITH_SECONDS.matcher(cell.text()).matches());
        return seconds.isPresent() && 60 * largest(cells, Clocks::isOne).orElse(0) > 2 * seconds.getAsDouble();
    }

    private static OptionalDouble largest(List<Cell> cells, Predicate<Cell> written) {
        return cells.stream()
                .filter(written)
                .flatMap(cell -> cell.withEither().stream())
                .mapToDouble(one -> one.value().doubleValue())
                .max();
    }

    private static boolean isOne(Cell cell) {
        return cell.withEither()
                .filter(one -> one.kind() == Quantity.Kind.CLOCK)
                .isPresent();
    }
}
