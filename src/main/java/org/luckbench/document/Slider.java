package org.luckbench.document;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Guess;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/**
 * The value of a free name in a formula, and the range that it is dragged over.
 *
 * @param linked whether it moves together with the linked sliders of the same name in other series
 * @param wording what the designer reads in place of the name
 * @param guessed whether the opened file had no value for it, and nobody has set one since
 * @param shared whether it belongs to the file's {@link Definitions}, and so moves every series that uses it
 */
public record Slider(
        String name,
        BigDecimal value,
        BigDecimal min,
        BigDecimal max,
        BigDecimal step,
        boolean percent,
        boolean linked,
        Slider.Wording wording,
        boolean shared,
        boolean guessed) {
    /** Each may be empty. The unit follows the value, as in "10 rolls"; a unit of "+" signs it instead. */
    public record Wording(String label, String unit, String help) {
        public static final Wording NONE = new Wording("", "", "");
    }

    public Slider(
            String name,
            BigDecimal value,
            BigDecimal min,
            BigDecimal max,
            BigDecimal step,
            boolean percent,
            boolean linked) {
        this(name, value, min, max, step, percent, linked, Wording.NONE, false, false);
    }

    public Slider {
        value = plain(value);
        min = plain(min);
        max = plain(max);
        step = plain(step);
        if (min.compareTo(max) > 0) {
            throw new Mistake("The lowest value of " + name + " is above its highest.");
        }
        if (step.signum() <= 0) {
            throw new Mistake("The step of " + name + " must be above zero.");
        }
        min = min.min(value);
        max = max.max(value);
    }

    public static Slider from(Guess guess) {
        return new Slider(
                guess.name(),
                decimal(guess.value()),
                decimal(guess.min()),
                decimal(guess.max()),
                decimal(guess.step()),
                guess.percent(),
                false);
    }

    private static BigDecimal decimal(double guessed) {
        return BigDecimal.valueOf(guessed).round(new MathContext(12));
    }

    /** One spelling for each number, so that equal sliders are equal. */
    static BigDecimal plain(BigDecimal number) {
        Value.of(number);
        BigDecimal stripped = number.stripTrailingZeros();
        return stripped.scale() < 0 ? stripped.setScale(0) : stripped;
    }

    /** At the step nearest to a dragged position. */
    public Slider draggedTo(double position) {
        BigDecimal steps = BigDecimal.valueOf(position)
                .subtract(min)
                .divide(step, 0, RoundingMode.HALF_UP)
                .max(BigDecimal.ZERO);
        return withValue(min.add(step.multiply(steps.min(max.subtract(min).divide(step, 0, RoundingMode.FLOOR)))));
    }

    /** The value is moved into the new range if it lies outside. */
    public Slider withRange(BigDecimal low, BigDecimal high, BigDecimal stride, boolean asPercent) {
        return new Slider(
                name, value.max(low).min(high), low, high, stride, asPercent, linked, wording, shared, guessed);
    }

    /** A number as this slider shows it. */
    public String show(BigDecimal number) {
        return percent ? plain(number.movePointRight(2)).toPlainString() + "%" : number.toPlainString();
    }

    /** A number as it is typed for this slider: on one that shows percents, 33 means 33%, and 1/4 means 25%. Its unit may follow. */
    public BigDecimal read(String typed) {
        String bare = typed.strip();
        if (bare.endsWith(" " + wording.unit())) {
            bare = bare.substring(0, bare.length() - wording.unit().length());
        }
        BigDecimal number = Formula.numberOrFraction(bare);
        return percent && !bare.contains("%") && !bare.contains("/") ? number.movePointLeft(2) : number;
    }

    public Slider withValue(BigDecimal changed) {
        return new Slider(name, changed, min, max, step, percent, linked, wording, shared, false);
    }

    public Slider withLinked(boolean changed) {
        return new Slider(name, value, min, max, step, percent, changed, wording, shared, guessed);
    }

    public Slider withWording(Wording changed) {
        return new Slider(name, value, min, max, step, percent, linked, changed, shared, guessed);
    }

    Slider asGuessed() {
        return new Slider(name, value, min, max, step, percent, linked, wording, shared, true);
    }

    Slider asShared() {
        return shared ? this : new Slider(name, value, min, max, step, percent, false, wording, true, guessed);
    }

    /** The list with this in place of the slider of its name, or else at the end. */
    List<Slider> among(List<Slider> all) {
        return all.stream().anyMatch(one -> one.name.equals(name))
                ? all.stream().map(one -> one.name.equals(name) ? this : one).toList()
                : Stream.concat(all.stream(), Stream.of(this)).toList();
    }

    public String label() {
        return wording.label().isBlank() ? name : wording.label();
    }

    /** "Bonus +2" */
    public String inWords() {
        return label() + " " + valueInWords();
    }

    /** "10 rolls", "+2" or "33%". */
    public String valueInWords() {
        String number = show(value);
        if (wording.unit().equals("+")) {
            return value.signum() < 0 ? number : "+" + number;
        }
        return (number + " " + wording.unit()).strip();
    }
}
