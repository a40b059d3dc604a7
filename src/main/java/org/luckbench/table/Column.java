package org.luckbench.table;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A column with all its numbers in one unit, which the heading names. A number in another unit stays text. */
record Column(String heading, List<String> cells) {
    private static final Pattern SCALED_HEADING = Pattern.compile(
            "(?i).*(?:[(\\[][^()\\[\\]]*?(?<!\\p{L})(k|m|bn?|thousands?|millions?|billions?|1?,?000s?)[)\\]]| in"
                    + " (thousands|millions))");

    private static final Pattern HEADING_UNIT = Pattern.compile(".*[(\\[](?:in )?(\\p{L}+)[)\\]]");
    /** These multiply their number, though not by the same amount in every game or language. */
    private static final Pattern MULTIPLIER =
            Pattern.compile("(?i)mil|mio|mrd|mn|mln|tsd|k{2,}|q[ai]?|a[a-c]|тыс|млн|[千万萬亿億만억]");

    private static final Pattern WITH_AN_INITIAL = Pattern.compile("\\d+ [A-Z]");
    private static final Pattern ONE_IN =
            Pattern.compile("(?i)1 ?(?:/|in) ?([1-9]\\d{0,2}(?:,\\d{3}){1,3}|[1-9]\\d{0,11}(?:\\.\\d\\d?)?)");

    private static final Pattern LENGTH_HEADING =
            Pattern.compile("(?i)\\b(distance|range|radius|length|height|depth|altitude)\\b");
    private static final Pattern STAGE_HEADING = Pattern.compile("(?i)^(stage|patch|version|chapter|world|level)s?$");
    private static final Pattern TO_STAGE_TEN = Pattern.compile("(\\d+)\\.(\\d) \\1\\.([2-9]) \\1\\.10");
    private static final Pattern PAST_STAGE_NINE = Pattern.compile("(\\d+)\\.(\\d) \\1\\.([2-9]) \\1\\.1\\d");

    static Column of(String heading, List<Cell> given, Decimals mark) {
        if (countsStages(heading, given) || countsStages(heading, given.reversed())) {
            return new Column(
                    heading,
                    given.stream()
                            .map(cell -> cell.isNumber() ? cell.text() + " (a stage's label)" : cell.text())
                            .toList());
        }
        List<Cell> cells = withoutInitials(Clocks.withoutRatios(heading, given));
        List<Quantity> written =
                cells.stream().flatMap(cell -> cell.with(mark).stream()).toList();
        // Among thousands or money, the m of a heading is no minutes.
        Optional<TimeSpan> named = TimeSpan.ofHeading(heading)
                .or(() -> Clocks.unitIn(heading, cells))
                .filter(_ ->
                        !areLarge(written) || !SCALED_HEADING.matcher(heading).matches());
        UnaryOperator<Quantity> settled =
                settling(heading, written, named.isPresent(), Clocks.lastPart(heading, named, cells));
        boolean scaledTwice = SCALED_HEADING.matcher(heading).matches()
                && written.stream()
                        .anyMatch(one ->
                                isMultiplied(one) || (one.kind() == Quantity.Kind.M && isBare(settled.apply(one))));
        List<Quantity> all = written.stream().map(settled).toList();
        Unit unit = unit(heading, all, named);
        Predicate<Quantity> doubtful = outOfScale(cells.stream()
                .filter(cell -> !cell.isFraction())
                .flatMap(cell -> cell.with(mark).stream())
                .toList());
        List<String> texts = cells.stream()
                .map(cell -> {
                    Optional<Quantity> quantity = cell.with(mark).map(settled);
                    if (!cell.isFraction() && cell.with(mark).filter(doubtful).isPresent()) {
                        return cell.text()
                                + (quantity.filter(Quantity::isPercentage).isPresent()
                                        ? " (the others have no % sign)"
                                        : " (no % sign)");
                    }
                    if (scaledTwice
                            && cell.with(mark)
                                    .filter(one -> one.kind() == Quantity.Kind.BARE
                                            && one.value().signum() != 0)
                                    .isPresent()) {
                        return cell.text() + " (no unit)";
                    }
                    // Left as it is, such a cell would pass for a number of the column.
                    String text = !DataTable.isNumber(cell.text())
                            ? cell.text()
                            : cell.text() + (quantity.isPresent() ? " (no unit)" : " (other decimal mark)");
                    return quantity.flatMap(unit.count()).map(Quantity::plain).orElse(text);
                })
                .toList();
        boolean said = unit.name().isEmpty()
                || heading.equalsIgnoreCase(unit.name())
                || heading.endsWith("(" + unit.name() + ")");
        return new Column(said ? heading : heading + " (" + unit.name() + ")", texts);
    }

    /** A column of 1 in 128 or 1/128 throughout, as the 128s. Unless the heading speaks of odds, 1/12 may be a date. */
    static Optional<Column> ofOdds(String heading, List<Cell> cells) {
        List<Cell> filled = cells.stream().filter(cell -> !cell.isBlank()).toList();
        boolean odds = !filled.isEmpty()
                && filled.stream()
                        .allMatch(cell ->
                                !cell.isNumber() && ONE_IN.matcher(cell.text()).matches())
                && (Clocks.namesOdds(heading)
                        || filled.stream().anyMatch(cell -> !cell.text().matches("1/([12]?\\d|3[01]|(19|20)\\d\\d)")));
        return odds
                ? Optional.of(new Column(
                        heading + " (1 in)",
                        cells.stream()
                                .map(cell -> ONE_IN.matcher(cell.text())
                                        .replaceFirst("$1")
                                        .replace(",", ""))
                                .toList()))
                : Optional.empty();
    }

    /** Beside 8 P and 10 S, the B of 6 B is a kind of damage and no billion. */
    private static List<Cell> withoutInitials(List<Cell> cells) {
        if (cells.stream().noneMatch(cell -> hasAnInitial(cell, one -> one.kind() == Quantity.Kind.COUNTED))) {
            return cells;
        }
        return cells.stream()
                .map(cell -> hasAnInitial(cell, Column::isMultiplied) ? Cell.words(cell.text()) : cell)
                .toList();
    }

    private static boolean hasAnInitial(Cell cell, Predicate<Quantity> readAs) {
        return cell.withEither().filter(readAs).isPresent()
                && WITH_AN_INITIAL.matcher(cell.text()).matches();
    }

    /** Where 1.8 and 1.9 go on to 1.10, these are no decimals. Only the heading can tell that of 1.12. */
    private static boolean countsStages(String heading, List<Cell> cells) {
        Pattern run = STAGE_HEADING.matcher(heading).find() ? PAST_STAGE_NINE : TO_STAGE_TEN;
        return IntStream.range(2, cells.size())
                .mapToObj(i -> cells.get(i - 2).text() + " " + cells.get(i - 1).text() + " "
                        + cells.get(i).text())
                .map(run::matcher)
                .anyMatch(three -> three.matches() && three.group(2).compareTo(three.group(3)) < 0);
    }

    private record Unit(String name, Function<Quantity, Optional<BigDecimal>> count) {}

    /** Among percentages a bare 15 may be 15% or 1500%, and 0.5 may be 0.5% or 50%. The rarer way of writing is not used. */
    private static Predicate<Quantity> outOfScale(List<Quantity> all) {
        Predicate<Quantity> signed = one -> one.isPercentage() && one.value().signum() != 0;
        Predicate<Quantity> bare =
                one -> one.kind() == Quantity.Kind.BARE && one.value().signum() != 0;
        if (all.stream().filter(signed).count() >= all.stream().filter(bare).count()) {
            return bare;
        }
        boolean fractions =
                all.stream().filter(bare).allMatch(one -> one.value().abs().doubleValue() <= 1);
        return fractions ? signed.and(one -> one.value().abs().doubleValue() <= 0.01) : signed;
    }

    /** An m is minutes among durations and millions among thousands. {@code lastPart} is what the 30 of 1:30 counts. */
    private static UnaryOperator<Quantity> settling(
            String heading, List<Quantity> all, boolean headedAsTime, Optional<TimeSpan> lastPart) {
        boolean timed = headedAsTime || all.stream().anyMatch(one -> one.kind() == Quantity.Kind.DURATION);
        boolean large = areLarge(all)
                || all.stream()
                        .anyMatch(one ->
                                one.kind() == Quantity.Kind.BARE && one.value().doubleValue() >= 1e4);
        boolean millions = large && !LENGTH_HEADING.matcher(heading).find();
        boolean months = !all.isEmpty() && mayBeMonths(all);
        return one -> {
            if (one.kind() == Quantity.Kind.CLOCK && lastPart.isPresent()) {
                return new Quantity(one.value().multiply(lastPart.get().seconds()), Quantity.Kind.DURATION, "");
            }
            if (one.kind() != Quantity.Kind.M || months) {
                return one;
            }
            if (timed) {
                return new Quantity(
                        one.value().multiply(TimeSpan.MINUTE.seconds()),
                        Quantity.Kind.DURATION,
                        TimeSpan.MINUTE.symbol());
            }
            return millions || one.unit().equals("M")
                    ? Quantity.bare(one.value().scaleByPowerOfTen(6))
                    : one;
        };
    }

    /** As in 1d, 1w, 1m. */
    private static boolean mayBeMonths(List<Quantity> all) {
        return all.getFirst().kind() == Quantity.Kind.DURATION
                && all.getLast().kind() == Quantity.Kind.M
                && all.stream()
                        .takeWhile(one -> one.kind() != Quantity.Kind.M)
                        .reduce((_, later) -> later)
                        .filter(one -> one.value().compareTo(TimeSpan.DAY.seconds()) >= 0)
                        .isPresent();
    }

    private static boolean areLarge(List<Quantity> all) {
        return all.stream().anyMatch(one -> isMultiplied(one) || one.kind() == Quantity.Kind.MONEY);
    }

    private static boolean isMultiplied(Quantity one) {
        return one.kind() == Quantity.Kind.SCALED && !one.isPercentage();
    }

    private static Unit unit(String heading, List<Quantity> all, Optional<TimeSpan> named) {
        List<Quantity> durations =
                all.stream().filter(one -> one.kind() == Quantity.Kind.DURATION).toList();
        if (!durations.isEmpty() && (named.isPresent() || 2 * durations.size() >= all.size())) {
            TimeSpan span = named.orElseGet(() -> fitting(durations));
            return new Unit(
                    named.isPresent() ? "" : span.symbol(),
                    one -> one.kind() == Quantity.Kind.DURATION
                            ? Optional.of(one.value().divide(span.seconds(), MathContext.DECIMAL64))
                            : Optional.of(one.value())
                                    .filter(value -> isBare(one) && (named.isPresent() || value.signum() == 0)));
        }
        Map<String, List<Quantity>> byUnit = all.stream()
                .filter(one -> !isBare(one) && one.kind() != Quantity.Kind.DURATION)
                .collect(Collectors.groupingBy(Column::key, LinkedHashMap::new, Collectors.toList()));
        List<Quantity> usual = byUnit.values().stream()
                .max(Comparator.comparingInt(List::size))
                .orElse(List.of());
        if (usual.isEmpty() || (usual.getFirst().kind() != Quantity.Kind.MONEY && 2 * usual.size() < all.size())) {
            return new Unit("", one -> Optional.of(one.value()).filter(_ -> isBare(one)));
        }
        Quantity model = usual.getLast();
        // Beside 1.2m or 1:30, a bare 900 may well be in another unit.
        boolean takesBare = !fallsWhereTheUnitStarts(all)
                && (model.kind() == Quantity.Kind.MONEY
                        || (model.kind() == Quantity.Kind.COUNTED
                                && !MULTIPLIER.matcher(model.unit()).matches()
                                && !namesAnotherUnit(heading, model.unit())));
        String name = model.kind() == Quantity.Kind.CLOCK ? "1:00 = 60" : model.unit();
        return new Unit(
                name,
                one -> Optional.of(one.value())
                        .filter(value -> isBare(one)
                                ? (takesBare && !one.isPercentage()) || value.signum() == 0
                                : key(one).equals(key(model))));
    }

    /** As a column does that rises to 900 and goes on with 1 km. */
    private static boolean fallsWhereTheUnitStarts(List<Quantity> all) {
        int[] falls = IntStream.range(1, all.size())
                .filter(i -> all.get(i).value().compareTo(all.get(i - 1).value()) < 0)
                .toArray();
        return falls.length == 1
                && all.subList(0, falls[0]).stream().allMatch(Column::isBare)
                && !isBare(all.get(falls[0]));
    }

    /** Gold and gp may be one unit, but g and kg are not. */
    private static boolean namesAnotherUnit(String heading, String unit) {
        Matcher own = HEADING_UNIT.matcher(heading);
        return own.matches() && !own.group(1).regionMatches(true, 0, unit, 0, 1);
    }

    private static TimeSpan fitting(List<Quantity> durations) {
        List<String> units = durations.stream().map(Quantity::unit).distinct().toList();
        boolean wholeMinutes = durations.stream()
                .allMatch(
                        one -> one.value().remainder(TimeSpan.MINUTE.seconds()).signum() == 0);
        return TimeSpan.named(units.size() == 1 ? units.getFirst() : "")
                .orElse(wholeMinutes ? TimeSpan.MINUTE : TimeSpan.SECOND);
    }

    private static boolean isBare(Quantity one) {
        return one.kind() == Quantity.Kind.BARE || one.kind() == Quantity.Kind.SCALED;
    }

    /** One coin and two coins are in the same unit. */
    private static String key(Quantity one) {
        String unit = one.unit().toLowerCase(Locale.ROOT);
        return one.kind() + (unit.length() > 2 && unit.endsWith("s") ? unit.substring(0, unit.length() - 1) : unit);
    }
}
