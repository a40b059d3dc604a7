package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Split;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;

class CancellingTest {
    @ParameterizedTest
    @ValueSource(strings = {"2d1rr<=2", "d1!!"})
    void anEndlessRollStopsWhenInterrupted(String formula) {
        Supplier<Value> rolls = Formula.read(formula)
                .compile(Map.of())
                .player(new Luck(1, 1))
                .play()
                .asValues();
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(rolls::get).isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }

    @Test
    void partingADieByAConditionStopsWhenInterrupted() {
        Distribution die = Formulas.outcomes("d20");
        Thread.currentThread().interrupt();
        try {
            assertThatThrownBy(() -> Split.of(die, Operator.EQUAL, Value.one()))
                    .isInstanceOf(CancellationException.class);
        } finally {
            Thread.interrupted();
        }
    }
}
