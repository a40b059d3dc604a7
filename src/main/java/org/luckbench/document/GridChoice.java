package org.luckbench.document;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * What a board's grid is drawn over. Whatever is empty is chosen for the designer.
 *
 * @param down a slider's name, or {@link #ROWS}
 * @param acrossValues as {@link #values} reads them
 * @param series the name of the one whose two sliders are moved
 * @param band the wanted figures, as {@link #band(boolean)} reads them
 */
public record GridChoice(
        String across, String acrossValues, String down, String downValues, String series, String band) {
    private static final BigInteger FEWEST_STEPS = BigInteger.valueOf(4);

    /** 100,200 is a list; a leading zero, a range or a space after another comma shows that 1,500 is not. */
    private static final Pattern THOUSANDS = Pattern.compile(
            "\\d,0\\d\\d|^[\\d,]*\\d,\\d{3}\\.\\.\\d+,\\d{3}|, .*\\d,\\d{3}|\\d,\\d{3}.*, |\\.\\.\\d,\\d{3}$");

    public static final GridChoice USUAL = new GridChoice("", "", "", "", "", "");

    /** A row for each series, or row of a table. No slider can have this name. */
    public static final String ROWS = "(rows)";

    static final Codec<GridChoice> JSON = new Form<>(USUAL)
            .field("across", Codec.TEXT, GridChoice::across, (grid, name) -> grid.withAcross(name, ""))
            .field(
                    "acrossValues",
                    Codec.TEXT,
                    GridChoice::acrossValues,
                    (grid, typed) -> grid.withAcross(grid.across, typed))
            .field("down", Codec.TEXT, GridChoice::down, (grid, name) -> grid.withDown(name, ""))
            .field("downValues", Codec.TEXT, GridChoice::downValues, (grid, typed) -> grid.withDown(grid.down, typed))
            .field("series", Codec.TEXT, GridChoice::series, GridChoice::withSeries)
            .field("band", Codec.TEXT, GridChoice::band, GridChoice::withBand)
            .codec();

    public GridChoice {
        Limit.GRID.check((double) Math.max(1, values(acrossValues).size())
                * Math.max(1, values(downValues).size()));
        bounds(band, false);
    }

    /** Reads {@code 1..6}, {@code 5..20:5} or a list such as {@code 1, 2, 5..7}. Blank text has none. */
    public static List<BigDecimal> values(String typed) {
        if (THOUSANDS.matcher(typed).find()) {
            throw new Mistake("A comma parts the values here, so write thousands without one, as in 1000..5000:500.");
        }
        List<BigDecimal> all = new ArrayList<>();
        for (String part : typed.isBlank() ? new String[0] : typed.split(",", -1)) {
            String[] ends = part.split("\\.\\.", -1);
            String[] rest = ends[ends.length - 1].split(":", -1);
            if (ends.length > 2
                    || rest.length > ends.length
                    || ends[0].isBlank()
                    || Stream.of(rest).anyMatch(String::isBlank)) {
                throw new Mistake("Write the values as 1..6, or 5..20:5 for steps of 5, or as a list: 1, 2, 5.");
            }
            BigDecimal low = Formula.numberOrFraction(ends[0]);
            BigDecimal high = Formula.numberOrFraction(rest[0]);
            BigDecimal step = rest.length == 2 ? Formula.numberOrFraction(rest[1]) : usualStep(low, high, part);
            if (step.signum() <= 0 || low.compareTo(high) > 0) {
                throw new Mistake("A range runs from low to high, in steps above zero, as in 5..20:5.");
            }
            BigDecimal steps = high.subtract(low).divide(step, 0, RoundingMode.FLOOR);
            Limit.GRID.check(all.size() + steps.doubleValue() + 1);
            Stream.iterate(low, step::add)
                    .limit(steps.longValue() + 1)
                    .map(Slider::plain)
                    .forEach(all::add);
        }
        return List.copyOf(all);
    }

    /** The longest step that leads from end to end and goes evenly into 1, or between chances into a tenth. A short range gets a finer one. */
    private static BigDecimal usualStep(BigDecimal low, BigDecimal high, String typed) {
        int scale = Math.max(
                low.stripTrailingZeros().scale(), high.stripTrailingZeros().scale());
        if (scale <= 0 && !typed.contains("%")) {
            return BigDecimal.ONE;
        }
        int digits = Math.max(1, scale);
        BigDecimal longest = high.subtract(low).compareTo(BigDecimal.ONE) <= 0 ? new BigDecimal("0.1") : BigDecimal.ONE;
        BigInteger width = high.subtract(low).movePointRight(digits).toBigInteger();
        BigInteger even = width.gcd(longest.movePointRight(digits).toBigInteger());
        BigInteger round = even.gcd(low.movePointRight(digits).toBigInteger());
        return new BigDecimal(
                width.compareTo(even.multiply(FEWEST_STEPS)) >= 0
                        ? even
                        : width.compareTo(round) > 0 ? round : BigInteger.ONE,
                digits);
    }

    /** Reads {@code 3..5}, or with an open end {@code ..5}. Where the cells are percentages, 40 means 40%. */
    public Optional<Bounds> band(boolean percent) {
        return bounds(band, percent);
    }

    private static Optional<Bounds> bounds(String band, boolean percent) {
        if (band.isBlank()) {
            return Optional.empty();
        }
        String[] ends = band.split("\\.\\.|\\bto\\b|–", -1);
        if (ends.length != 2 || (ends[0] + ends[1]).isBlank()) {
            throw new Mistake("Write the wanted figures as 40..60, or with one end open, as ..60.");
        }
        double low = end(ends[0], percent, Double.NEGATIVE_INFINITY);
        double high = end(ends[1], percent, Double.POSITIVE_INFINITY);
        return Optional.of(new Bounds(Math.min(low, high), Math.max(low, high)));
    }

    private static double end(String typed, boolean percent, double open) {
        return typed.isBlank()
                ? open
                : Formula.number(typed)
                        .movePointLeft(percent && !typed.contains("%") ? 2 : 0)
                        .doubleValue();
    }

    public GridChoice withAcross(String name, String values) {
        return new GridChoice(name, values, down, downValues, series, band);
    }

    public GridChoice withDown(String name, String values) {
        return new GridChoice(across, acrossValues, name, values, series, band);
    }

    public GridChoice withSeries(String changed) {
        return new GridChoice(across, acrossValues, down, downValues, changed, band);
    }

    public GridChoice withBand(String changed) {
        return new GridChoice(across, acrossValues, down, downValues, series, changed);
    }
}
