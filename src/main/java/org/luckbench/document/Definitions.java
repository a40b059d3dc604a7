package org.luckbench.document;

import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.luckbench.formula.Draft;
import org.luckbench.formula.Notation;
import org.luckbench.formula.Shared;
import org.luckbench.formula.Vocabulary;
import org.luckbench.source.Mistake;

/**
 * The text of functions and named rolls that every series of a file can use, and its sliders.
 *
 * @param sliders those that have been set; any other free name of the text takes a guessed one
 */
public record Definitions(String text, List<Slider> sliders) {
    public static final Definitions NONE = new Definitions("", List.of());

    public Definitions {
        sliders = sliders.stream().map(Slider::asShared).toList();
    }

    public static Definitions of(String text) {
        return new Definitions(text, List.of());
    }

    public Optional<Slider> slider(String name) {
        return sliders.stream().filter(slider -> slider.name().equals(name)).findFirst();
    }

    /** Replaces the slider of that name, or adds it. */
    public Definitions withSlider(Slider changed) {
        return withSliders(changed.among(sliders));
    }

    public Definitions withSliders(List<Slider> changed) {
        return new Definitions(text, changed);
    }

    public Definitions withText(String changed) {
        return new Definitions(changed, sliders);
    }

    /** With just the sliders that its text has. Throws a {@link Mistake} if that cannot be read. */
    public Definitions resolved(Notation notation) {
        return using(Shared.read(text, notation));
    }

    Definitions using(Shared read) {
        return withSliders(read.sliders().stream()
                .map(guess -> slider(guess.name()).orElseGet(() -> Slider.from(guess)))
                .toList());
    }

    /** The names that it defines and those of its sliders, in lower case, whether or not the text is finished. */
    public Set<String> names() {
        return Draft.of(text).outerNames();
    }

    /** Whether the formula, finished or not, has one of its {@link #names}. */
    boolean isUsedBy(String formula) {
        return !Collections.disjoint(names(), Draft.of(formula).borrowedNames());
    }

    /** Both texts. Throws a {@link Mistake} if either would change what the other's series mean. */
    Definitions joining(Definitions other, List<Series> ours, List<Series> theirs) {
        if (!other.text.isBlank() && asLines().contains(other.asLines())) {
            return this;
        }
        refuseToCapture(other, theirs);
        other.refuseToCapture(this, ours);
        return other.text.isBlank()
                ? this
                : text.isBlank()
                        ? other
                        : new Definitions(
                                Draft.of(text).closed() + "\n" + other.text,
                                Stream.concat(
                                                sliders.stream()
                                                        .filter(slider -> other.slider(slider.name())
                                                                .isEmpty()),
                                                other.sliders.stream())
                                        .toList());
    }

    private String asLines() {
        return "\n" + Draft.of(text).closed().strip() + "\n";
    }

    private void refuseToCapture(Definitions other, List<Series> strangers) {
        if (text.isBlank()) {
            return;
        }
        Stream<String> theirs = Stream.concat(
                other.names().stream(),
                strangers.stream()
                        .filter(series -> !series.isProgram())
                        .flatMap(series ->
                                Draft.of(series.formula(), Vocabulary.of("", series.headings()))
                                        .borrowedNames()
                                        .stream()));
        theirs.filter(names()::contains).sorted().findFirst().ifPresent(name -> {
            throw new Mistake("Both studies use the name \"" + name + "\", and one has it in its shared definitions."
                    + " Rename yours first, or open the other on its own.");
        });
    }
}
