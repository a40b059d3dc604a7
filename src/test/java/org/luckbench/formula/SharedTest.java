package org.luckbench.formula;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

class SharedTest {
    private static final Shared RULES = Shared.read("""
        # One attack
        attack(bonus, damage) = if(d20 + bonus >= armour, damage, 0);
        luck = d(sides);
        pull() = pity(0%, 4)\
        """, Notation.PLAIN);

    private static Formula read(String text, Map<String, String> row) {
        return Formula.read(
                text,
                Notation.PLAIN,
                RULES,
                new RowValues(row.entrySet().stream()
                        .collect(Collectors.toMap(
                                cell -> RowValues.nameOf(cell.getKey()),
                                cell -> new RowValues.Cell(
                                        cell.getValue(), "column " + cell.getKey(), false, false)))));
    }

    private static double mean(Formula formula, Map<String, BigDecimal> sliders) {
        return Statistics.mean(
                Answer.to(Query.OUTCOMES, formula.compile(sliders)).distribution());
    }

    @Test
    void everyFreeNameIsASliderButAFormulaTakesOnlyWhatItNeeds() {
        assertThat(RULES.sliders()).map(Guess::name).containsExactly("armour", "sides");
        Formula attack = read("attack(5, d8)", Map.of());
        assertThat(attack.sliders()).map(Guess::name).containsExactly("armour");
        assertThat(mean(attack, Map.of("armour", BigDecimal.valueOf(16)))).isCloseTo(0.5 * 4.5, within(1e-12));
    }

    @Test
    void aHeadingStandsForItsCellAndIsRolledAtEachUse() {
        Formula swing = read(
                "(DAMAGE != damage) + crit_chance * luck + (kind == \"Half-Orc\")",
                Map.of(
                        "Damage",
                        "d4 + luck",
                        "Crit chance (%)",
                        "25%",
                        "Luck",
                        "2",
                        "Kind",
                        "Half-Orc",
                        "Notes",
                        "d6 +"));
        assertThat(swing.sliders()).isEmpty();
        assertThat(mean(swing, Map.of())).isCloseTo(0.75 + 0.5 + 1, within(1e-12));
    }

    @Test
    void aMistakeSaysWhichTextItIsIn() {
        assertThatThrownBy(() -> read("damage", Map.of("Damage", "2d6 +")))
                .isInstanceOfSatisfying(
                        Mistake.class,
                        mistake -> assertThat(mistake.span().source()).isEqualTo("column Damage"));
        assertThatThrownBy(() -> read("a", Map.of("A", "b + 1", "B", "a + 1")))
                .hasMessageContaining("stands for itself");
        assertThatThrownBy(() -> Shared.read("a = 1; a + 1", Notation.PLAIN))
                .isInstanceOfSatisfying(
                        Mistake.class, mistake -> assertThat(mistake.span()).isEqualTo(new Span(7, 8, Shared.SOURCE)));
    }
}
