package org.luckbench.analysis;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Work;

/** A formula or a program's output with one slider set free: the rule at each of its values. */
public record Dial(Function<BigDecimal, Rule> rule, Query query) {
    public Dial(Formula formula, Map<String, BigDecimal> values, String name, Query query) {
        this(
                value -> {
                    Map<String, BigDecimal> changed = new HashMap<>(values);
                    changed.put(name, value);
                    return formula.compile(changed);
                },
                query);
    }

    public Measure.Reading read(Measure measure, BigDecimal value) {
        Work.stopIfCancelled();
        return measure.of(rule.apply(value), query);
    }
}
