package org.luckbench.document;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.luckbench.fit.Breaks;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Law;
import org.luckbench.fit.Rounding;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** An expression in x with a slider for each coefficient, rounded to multiples of {@code step}. */
public record Curve(
        String name, String colour, String formula, List<Slider> sliders, Rounding rounding, BigDecimal step) {
    /** A break below this is more likely in a table of fractions than of levels. */
    private static final int FIRST_LEVEL_BREAK = 3;

    public Curve {
        sliders = List.copyOf(sliders);
        step = Slider.plain(step);
        if (step.signum() <= 0) {
            throw new Mistake("What is rounded to must be above zero.");
        }
    }

    public static Curve of(String name, Law law) {
        List<String> breaks = new Breaks(law).names();
        return new Curve(
                name,
                Series.PALETTE.getFirst(),
                law.expression().text(),
                law.coefficients().entrySet().stream()
                        .map(one -> (breaks.contains(one.getKey()) && one.getValue() >= FIRST_LEVEL_BREAK)
                                        || countsLevels(one.getKey(), law)
                                ? aroundLevel(one.getKey(), one.getValue())
                                : around(
                                        one.getKey(),
                                        one.getValue(),
                                        law.expression().text().contains(one.getKey() + "^")))
                        .toList(),
                law.rounding(),
                BigDecimal.valueOf(law.step()));
    }

    private static boolean countsLevels(String name, Law law) {
        return (name.equals("start") || name.equals("n"))
                && law.expression().text().contains("(x - start)/n");
    }

    /** A break, or a step's length, moves from level to level where x seems to count them. */
    private static Slider aroundLevel(String name, double value) {
        Slider fine = around(name, value, false);
        return (value % 1 != 0 && value < 10) || fine.step().compareTo(BigDecimal.ONE) >= 0
                ? fine
                : fine.withRange(
                        BigDecimal.valueOf(Math.min(0, Math.floor(2 * value))),
                        BigDecimal.valueOf(Math.max(10, Math.ceil(2 * value))),
                        BigDecimal.ONE,
                        false);
    }

    /** A growth factor matters by how far it is from 1. */
    private static Slider around(String name, double value, boolean isFactor) {
        double size = Math.abs(isFactor && value > 0.5 ? value - 1 : value);
        BigDecimal step = BigDecimal.valueOf(Numerals.tidyStep((size > 1e-200 ? size : 1) / 100));
        BigDecimal middle =
                BigDecimal.valueOf(value).divide(step, 0, RoundingMode.HALF_UP).multiply(step);
        BigDecimal reach =
                step.multiply(BigDecimal.valueOf(Math.ceil((size > 1e-200 ? size : 1) / step.doubleValue())));
        return new Slider(
                name, BigDecimal.valueOf(value), middle.subtract(reach), middle.add(reach), step, false, false);
    }

    /** Throws a {@link Mistake} if the formula cannot be read. */
    public Law law() {
        return law(Expression.read(formula));
    }

    private Law law(Expression expression) {
        Map<String, Double> values = new LinkedHashMap<>();
        expression
                .coefficients()
                .forEach(free -> values.put(free, slider(free).value().doubleValue()));
        return new Law(expression, values, rounding, step.doubleValue());
    }

    private Slider slider(String free) {
        return sliders.stream()
                .filter(slider -> slider.name().equals(free))
                .findFirst()
                .orElseGet(() -> around(free, 1, false));
    }

    /** Throws a {@link Mistake} if it cannot be read. */
    public Curve withFormula(String changed) {
        return withExpression(Expression.read(changed));
    }

    public Curve withExpression(Expression changed) {
        return new Curve(
                name,
                colour,
                changed.text(),
                changed.coefficients().stream().map(this::slider).toList(),
                rounding,
                step);
    }

    /** A value that is typed outside the slider's range gets a range around it. */
    public Curve withValue(Slider slider, BigDecimal value) {
        boolean inside = value.compareTo(slider.min()) >= 0 && value.compareTo(slider.max()) <= 0;
        Slider changed = (inside
                        ? slider
                        : around(slider.name(), value.doubleValue(), formula.contains(slider.name() + "^")))
                .withValue(value);
        return new Curve(
                name,
                colour,
                formula,
                sliders.stream()
                        .map(one -> one.name().equals(slider.name()) ? changed : one)
                        .toList(),
                rounding,
                step);
    }

    /** As {@link #withValue}, but the later stretches follow a break. {@code read} is its formula, so that a drag parses nothing. */
    public Curve moving(Expression read, Slider slider, BigDecimal value) {
        Breaks breaks = new Breaks(law(read));
        if (!breaks.names().contains(slider.name())) {
            return withValue(slider, value);
        }
        Map<String, Double> moved =
                breaks.moving(slider.name(), value.doubleValue()).coefficients();
        return new Curve(
                name,
                colour,
                formula,
                read.coefficients().stream()
                        .map(this::slider)
                        .map(one -> one.withValue(BigDecimal.valueOf(moved.getOrDefault(one.name(), 0.0))))
                        .toList(),
                rounding,
                step);
    }

    public Curve rounded(Rounding how, BigDecimal to) {
        return new Curve(name, colour, formula, sliders, how, to);
    }

    public Curve named(String newName, String newColour) {
        return new Curve(newName, newColour, formula, sliders, rounding, step);
    }
}
