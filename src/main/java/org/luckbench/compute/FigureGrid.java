package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Question;
import org.luckbench.document.Setting;
import org.luckbench.document.Slider;
import org.luckbench.document.View;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** One figure over two sliders, or over a slider and rows, with its cells in words as a rulebook would print them. */
public final class FigureGrid {
    /** Its {@code trouble} says why it has no reading, or why that is in doubt. */
    public record Cell(Optional<Measure.Reading> reading, boolean isAChance, String trouble) {
        static final Cell PENDING = new Cell(Optional.empty(), false, "");

        static Cell failed(Mistake why) {
            return new Cell(Optional.empty(), false, String.valueOf(why.getMessage()));
        }

        /** NaN without a reading. */
        public double value() {
            return reading.map(Measure.Reading::value).orElse(Double.NaN);
        }

        boolean hasFailed() {
            return reading.isEmpty() && !trouble.isEmpty();
        }
    }

    /** Sums of chances stray by less than this share. */
    private static final double DUST = 1e-12;

    private final GridPlan plan;
    private final List<Cell> cells;
    private final boolean percent;
    private final Bounds range;
    private final int decimals;

    FigureGrid(GridPlan plan, List<Cell> cells) {
        this.plan = plan;
        this.cells = cells;
        percent = cells.stream().allMatch(cell -> cell.reading().isEmpty() || cell.isAChance());
        double[] values = cells.stream()
                .mapToDouble(Cell::value)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        range = values.length == 0 ? new Bounds(0, 0) : new Bounds(values[0], values[values.length - 1]);
        double largest = Math.max(Math.abs(range.low()), Math.abs(range.high()));
        double scale = percent ? 100 : 1;
        boolean whole =
                Arrays.stream(values).allMatch(value -> Math.abs(scale * value - Math.rint(scale * value)) < 1e-11);
        decimals = whole || scale * largest >= 1000
                ? 0
                : Math.clamp(2 - (long) Math.floor(Math.log10(scale * largest)), 1, 9);
    }

    public GridPlan plan() {
        return plan;
    }

    public Cell at(int row, int column) {
        return cells.get(row * plan.across().size() + column);
    }

    /** Of the finite figures. */
    public Bounds range() {
        return range;
    }

    /** Throws the commonest {@link Mistake} if every cell has one. */
    public FigureGrid unlessAllFailed() {
        if (cells.stream().allMatch(Cell::hasFailed)) {
            throw new Mistake("No cell has an answer. "
                    + Collections.max(
                                    cells.stream()
                                            .collect(Collectors.groupingBy(
                                                    Cell::trouble, LinkedHashMap::new, Collectors.counting()))
                                            .entrySet(),
                                    Map.Entry.comparingByValue())
                            .getKey());
        }
        return this;
    }

    /** That of the least trustworthy cell. */
    public Method method() {
        return methods().reduce(Method.EXACT, Method::and);
    }

    private Stream<Method> methods() {
        return cells.stream().flatMap(cell -> cell.reading().stream()).map(Measure.Reading::method);
    }

    /** Which cells are in the band that the view wants. */
    public Predicate<Cell> wantedIn(View view) {
        return view.get(Setting.GRID)
                .band(percent)
                .<Predicate<Cell>>map(band -> cell -> {
                    double dust = Double.isFinite(cell.value()) ? DUST * Math.abs(cell.value()) : 0;
                    return cell.value() + dust >= band.low() && cell.value() - dust <= band.high();
                })
                .orElse(_ -> false);
    }

    /** "40% to 60%"; empty without a band. */
    public String bandIn(View view) {
        return view.get(Setting.GRID)
                .band(percent)
                .map(band -> Double.isInfinite(band.low())
                        ? inFull(band.high()) + " or less"
                        : inFull(band.low())
                                + (Double.isInfinite(band.high()) ? " or more" : " to " + inFull(band.high())))
                .orElse("");
    }

    private String inFull(double value) {
        return Double.isInfinite(value)
                ? "no limit"
                : percent ? Numerals.significant(100 * value, 6) + "%" : Numerals.significant(value, 6);
    }

    /** Rounded alike in all cells, and marked unless it is exact. */
    public String words(Cell cell) {
        return words(cell, this::rounded);
    }

    private static String words(Cell cell, DoubleFunction<String> digits) {
        return Double.isNaN(cell.value())
                ? (cell.equals(Cell.PENDING) ? "" : "–")
                : Double.isInfinite(cell.value())
                        ? "no limit"
                        : switch (cell.reading().orElseThrow().method()) {
                                    case EXACT -> "";
                                    case NUMERIC -> "≈";
                                    case SIMULATED -> "~";
                                }
                                + digits.apply(cell.value());
    }

    /** What can happen never reads as 0%, nor what can fail as 100%. */
    private String rounded(double value) {
        double unit = Math.pow(10, -decimals);
        if (!percent) {
            return value == 0
                    ? fixed(0)
                    : Math.abs(value) < 10 * unit ? Numerals.significant(value, 2) : Numerals.grouped(fixed(value));
        }
        return (value <= 0
                        ? "0"
                        : value >= 1 - DUST
                                ? "100"
                                : 100 * value < unit / 2
                                        ? "<" + fixed(unit)
                                        : 100 * value >= 100 - unit / 2 ? ">" + fixed(100 - unit) : fixed(100 * value))
                + "%";
    }

    private String fixed(double number) {
        return new BigDecimal(number)
                .round(new MathContext(13))
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** The headings, then each row. */
    public List<List<String>> table(Function<Cell, String> words) {
        List<List<String>> lines = new ArrayList<>();
        lines.add(Stream.concat(Stream.of(corner()), plan.across().labels().stream())
                .toList());
        for (int row = 0; row < plan.down().size(); row++) {
            lines.add(Stream.concat(
                            Stream.of(plan.down().labels().get(row)),
                            row(row).stream().map(words))
                    .toList());
        }
        return lines;
    }

    public List<Cell> row(int row) {
        return cells.subList(
                row * plan.across().size(), (row + 1) * plan.across().size());
    }

    /** The heading of the first column, which names both sides. */
    public String corner() {
        return plan.down().title() + " / " + plan.across().title();
    }

    /** The figure, whose it is, and where the other sliders stand. */
    public String caption(View view) {
        List<String> others = plan.series().stream()
                .flatMap(one -> one.sliders().stream())
                .filter(one -> !one.name().equals(plan.across().slider())
                        && !one.name().equals(plan.down().slider()))
                .map(Slider::inWords)
                .distinct()
                .toList();
        return subject(view.get(Setting.RESULT_NAME).strip())
                + (plan.down().isOfRows()
                        ? ""
                        : " for " + plan.series().getFirst().label())
                + (others.isEmpty() ? "" : ", with " + Naming.listed(others.stream())) + ".";
    }

    /** "Chance of at least 2", and of what. */
    private String subject(String result) {
        Query query = plan.query();
        boolean yesOrNo = percent && !plan.measure().isAChance();
        return (yesOrNo ? "Chance of success" : plan.measure().inWords())
                + (yesOrNo || plan.measure().kind().isLongRun()
                        ? ""
                        : query.question() == Question.OUTCOMES
                                ? (result.isEmpty() ? "" : " (" + result + ")")
                                : " (" + query.question().heading(query.rolls()).toLowerCase(Locale.ROOT) + ")");
    }

    /** Where a cell is, its figure in full, and any trouble. */
    public String readout(int row, int column) {
        Cell cell = at(row, column);
        return Naming.joined(
                "\n",
                place(row * plan.across().size() + column),
                cell.reading()
                        .map(reading -> words(cell, this::inFull) + " ("
                                + reading.method().label() + ")")
                        .orElse(cell.trouble()));
    }

    private String place(int index) {
        return plan.down().inWords(index / plan.across().size()) + ", "
                + plan.across().inWords(index % plan.across().size());
    }

    /** The {@link #key} and the {@link #warnings}. */
    public String notes() {
        return Naming.joined(" ", key(), String.join(" ", warnings()));
    }

    /** What the marks of cells that are not exact mean. */
    public String key() {
        return Naming.joined(
                " ",
                methods().anyMatch(Method.NUMERIC::equals) ? "≈ is a close approximation." : "",
                methods().anyMatch(Method.SIMULATED::equals) ? "~ is a simulated estimate." : "");
    }

    /** About the first cell with no reading, and the first whose reading is in doubt. */
    public List<String> warnings() {
        return Stream.concat(
                        first("No answer", Cell::hasFailed),
                        first(
                                "In doubt",
                                cell -> cell.reading().isPresent()
                                        && !cell.trouble().isEmpty()))
                .toList();
    }

    private Stream<String> first(String lead, Predicate<Cell> which) {
        int[] all = IntStream.range(0, cells.size())
                .filter(i -> which.test(cells.get(i)))
                .toArray();
        return Arrays.stream(all)
                .limit(1)
                .mapToObj(i -> lead
                        + (all.length == 1 ? " at " : " in " + Numerals.grouped(all.length) + " cells, the first at ")
                        + place(i) + ". " + cells.get(i).trouble());
    }
}
