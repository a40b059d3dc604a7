package org.luckbench.analysis;

import java.math.BigDecimal;
import java.util.HashMap;
import java.util.Map;
import org.luckbench.formula.Formula;
import org.luckbench.source.Work;

/** A formula with one slider set free. */
public record Dial(Formula formula, Map<String, BigDecimal> values, String name, Query query) {
    public Measure.Reading read(Measure measure, BigDecimal value) {
        Work.stopIfCancelled();
        Map<String, BigDecimal> changed = new HashMap<>(values);
        changed.put(name, value);
        return measure.of(formula.compile(changed), query);
    }
}
