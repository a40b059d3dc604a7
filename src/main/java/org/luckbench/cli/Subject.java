package org.luckbench.cli;

import java.util.Optional;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.anydice.Output;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;

/** A series or a program's output, under the name that it is reported by. */
record Subject(Study study, Series series, String name, Optional<Output> output) {
    /** An output may have no outcomes at all, and then has no rule. */
    boolean isEmpty() {
        return output.filter(one -> one.distribution().isEmpty()).isPresent();
    }

    Rule rule() {
        return output.map(Output::rule).orElseGet(() -> {
            Formula formula = Formula.read(series.formula(), study.notation());
            return formula.compile(series.using(formula.sliders()).values());
        });
    }

    Row computed() {
        return output.map(one -> Row.of(name, one.distribution()))
                .orElseGet(() -> Row.of(name, Answer.to(Query.OUTCOMES, rule())));
    }
}
