package org.luckbench.document;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.formula.Guess;

/**
 * A formula and its sliders.
 *
 * @param id picks the series' own stream of luck, so that adding or removing another changes none of its rolls
 * @param colour as {@code #rrggbb}
 * @param sliders those that have been set; any other free name of the formula takes a guessed one
 */
public record Series(int id, String name, String colour, boolean visible, String formula, List<Slider> sliders) {
    /** After Okabe and Ito: they stay apart for colour-blind eyes. */
    public static final List<String> PALETTE =
            List.of("#0072b2", "#e07b00", "#009e73", "#cc79a7", "#56b4e9", "#8c564b", "#b5a100", "#7f7f7f");

    public Series {
        sliders = List.copyOf(sliders);
    }

    public static Series of(String name, String formula) {
        return new Series(1, name, PALETTE.getFirst(), true, formula, List.of());
    }

    /** Its name, or its formula while it has none. */
    public String label() {
        return (name.isBlank() ? formula : name).strip().replaceAll("\\s+", " ");
    }

    /** A name that only repeats the formula is dropped, so that the label follows the new one. */
    public Series retyped(String text) {
        return withFormula(text).withName(name.strip().equals(formula.strip()) && !text.equals(formula) ? "" : name);
    }

    public Optional<Slider> slider(String sliderName) {
        return sliders.stream()
                .filter(slider -> slider.name().equals(sliderName))
                .findFirst();
    }

    /** Replaces the slider of that name, or adds it. */
    public Series withSlider(Slider changed) {
        return withSliders(
                slider(changed.name()).isPresent()
                        ? sliders.stream()
                                .map(slider -> slider.name().equals(changed.name()) ? changed : slider)
                                .toList()
                        : Stream.concat(sliders.stream(), Stream.of(changed)).toList());
    }

    /** With just the sliders that the formula uses. */
    public Series using(List<Guess> used) {
        return withSliders(used.stream()
                .map(guess -> slider(guess.name()).orElseGet(() -> Slider.from(guess)))
                .toList());
    }

    public Map<String, BigDecimal> values() {
        return sliders.stream().collect(Collectors.toUnmodifiableMap(Slider::name, Slider::value));
    }

    /** "size 20, copies 2" */
    public String settingsInWords() {
        return sliders.stream()
                .map(slider -> slider.name() + " " + slider.show(slider.value()))
                .collect(Collectors.joining(", "));
    }

    public Series withName(String changed) {
        return new Series(id, changed, colour, visible, formula, sliders);
    }

    public Series withColour(String changed) {
        return new Series(id, name, changed, visible, formula, sliders);
    }

    public Series withVisible(boolean changed) {
        return new Series(id, name, colour, changed, formula, sliders);
    }

    public Series withFormula(String changed) {
        return new Series(id, name, colour, visible, changed, sliders);
    }

    public Series withSliders(List<Slider> changed) {
        return new Series(id, name, colour, visible, formula, changed);
    }
}
