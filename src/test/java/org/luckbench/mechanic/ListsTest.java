package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Listing;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;

class ListsTest {
    /** Every order in which so many can be drawn, with its chance. */
    private static void orders(
            List<Integer> drawn, double chance, int[] weights, int draws, BiConsumer<List<Integer>, Double> found) {
        if (drawn.size() == draws) {
            found.accept(drawn, chance);
            return;
        }
        int[] left = IntStream.range(0, weights.length)
                .filter(item -> !drawn.contains(item))
                .toArray();
        double total = Arrays.stream(left).map(item -> weights[item]).sum();
        for (int item : left) {
            orders(
                    Stream.concat(drawn.stream(), Stream.of(item)).toList(),
                    chance * weights[item] / total,
                    weights,
                    draws,
                    found);
        }
    }

    private static String table(int[] weights) {
        return IntStream.range(0, weights.length)
                .mapToObj(i -> "\"i" + i + "\": " + weights[i])
                .collect(Collectors.joining(", "));
    }

    @Test
    void questionsAboutOneListMatchEveryOrder() {
        Random random = new Random(1);
        for (int round = 0; round < 40; round++) {
            int[] weights = random.ints(3 + random.nextInt(4), 1, 4).toArray();
            int draws = random.nextInt(weights.length + 1);
            Map<Integer, Double> listed = new HashMap<>();
            orders(
                    List.of(),
                    1,
                    weights,
                    draws,
                    (order, chance) -> listed.merge(
                            100 * (order.indexOf(0) + 1) + 10 * (order.indexOf(2) + 1) + (order.contains(1) ? 1 : 0),
                            chance,
                            Double::sum));
            String formula = "l = draw(%d, %s); 100 * position(l, \"i0\") + 10 * position(l, \"i2\") + has(l, \"i1\")"
                    .formatted(draws, table(weights));
            Distribution computed = Formulas.outcomes(formula);
            assertThat(computed.size()).as(formula).isEqualTo(listed.size());
            listed.forEach((value, chance) ->
                    assertThat(computed.exactly(value)).as(formula).isCloseTo(chance, within(1e-13)));
            Contract.playsRoughlyAsComputed(formula);
        }
    }

    @Test
    void aLongTableOfUnlikeWeightsIsIntegratedAndSaysSo() {
        int[] weights = IntStream.rangeClosed(1, 60).toArray();
        double[] places = new double[4];
        orders(List.of(), 1, weights, 3, (order, chance) -> places[order.indexOf(7) + 1] += chance);
        Distribution computed = Formulas.outcomes("position(draw(3, " + table(weights) + "), \"i7\")");
        assertThat(computed.method()).isEqualTo(Method.NUMERIC);
        assertThat(IntStream.range(0, 4).mapToDouble(computed::exactly).toArray())
                .containsExactly(places, within(1e-9));
    }

    @Test
    void aListIsAnsweredItemByItemAndPlayedSo() {
        Answer drawn = Formulas.answer("draw(range(2, 3), \"a\", \"b\", \"c\", \"d\", \"e\", \"f\")");
        assertThat(drawn.distribution()
                        .exactly(drawn.listing().orElseThrow().outcome(2, 0).toDouble()))
                .isCloseTo(2.5 / 6, within(1e-13));
        Answer shuffled = Formulas.answer("shuffle(\"a\": 3, \"b\")");
        assertThat(shuffled.distribution()
                        .exactly(shuffled.listing().orElseThrow().outcome(0, 2).toDouble()))
                .isCloseTo(0.25, within(1e-13));
        Contract.playsRoughlyAsComputed("shuffle(\"a\": 3, \"b\", \"c\", \"b\")");
    }

    @Test
    void textsKeepTheirWrittenOrderAfterTheNumbers() {
        Distribution mixed = Formulas.outcomes("pick(\"zebra\", d2, “apple”, \"zebra\")");
        assertThat(IntStream.range(0, mixed.size()).mapToObj(i -> mixed.value(i) + " " + mixed.chance(i)))
                .containsExactly("1 0.125", "2 0.125", "zebra 0.5", "apple 0.25");
        assertThat(Statistics.mean(mixed)).isNaN();
        assertThat(Formulas.gaps("pick(\"a\": 1, \"b\": 4)", "==\"a\"").rate().orElseThrow())
                .isCloseTo(0.2, within(1e-13));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "%s + 1",
                "-%s",
                "%s > 1",
                "if(%s, 1, 2)",
                "(%s)d6",
                "uniform(0, %s)",
                "chance(%s)",
                "prd(%s)",
                "pick(1: %s)",
                "until(d6, %s)",
                "until(%s, 3)",
                "%s * normal(0, 1)",
                "max(1, %s)",
                "clamp(d6, 1, %s)",
                "curve(%s, 0, 1)",
                "sum(2, %s)",
                "d6cs>=(%s)",
                "poisson(%s)",
                "bag(d6, %s)",
                "straight(2d{%s})"
            })
    void textIsNeverTakenForANumber(String pattern) {
        assertThatThrownBy(() -> Formulas.outcomes(pattern.formatted("\"a\"")))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("is text");
    }

    @ParameterizedTest
    @ValueSource(strings = {"%s == %<s", "collect(%s)", "norepeat(%s)", "matches(2d(%s))", "%s + 1"})
    void aListTakesOnlyItsOwnQuestions(String pattern) {
        assertThatThrownBy(() -> Formulas.outcomes(pattern.formatted("shuffle(1, 2)")))
                .isInstanceOf(Mistake.class)
                .hasMessageContaining("is a list");
    }

    @Test
    void everyItemOfALongTableIsFoundInOneRace() {
        int[] weights = IntStream.rangeClosed(1, 40)
                .map(i -> i == 40 ? 90_000 : i * i % 101)
                .toArray();
        double[] drawn = new double[weights.length];
        orders(List.of(), 1, weights, 3, (order, chance) -> order.forEach(item -> drawn[item] += chance));
        Answer answer = Formulas.answer("draw(3, " + table(weights) + ", \"never\": 0)");
        Listing listing = answer.listing().orElseThrow();
        assertThat(answer.distribution().method()).isEqualTo(Method.NUMERIC);
        assertThat(IntStream.rangeClosed(0, 40)
                        .mapToDouble(item -> answer.distribution()
                                .exactly(listing.outcome(item, 0).toDouble()))
                        .toArray())
                .containsExactly(Arrays.copyOf(drawn, 41), within(1e-9));
    }
}
