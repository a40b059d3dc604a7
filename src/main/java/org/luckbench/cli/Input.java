package org.luckbench.cli;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;

/** One INPUT of the command line, with the values given by {@code --set}. */
record Input(String text, Map<String, BigDecimal> values) {
    /** Unlike the window, the command line guesses no slider's value. */
    Study study() {
        Formula formula = Formula.read(text);
        formula.compile(values);
        List<Slider> sliders = formula.sliders().stream()
                .map(guess -> Slider.from(guess).withValue(Objects.requireNonNull(values.get(guess.name()))))
                .toList();
        return Study.EMPTY.adding(Series.of(text, text).withSliders(sliders));
    }

    static Rule rule(Series series) {
        Formula formula = Formula.read(series.formula());
        return formula.compile(series.using(formula.sliders()).values());
    }
}
