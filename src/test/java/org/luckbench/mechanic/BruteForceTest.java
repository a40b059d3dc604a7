package org.luckbench.mechanic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.DoubleSupplier;
import java.util.function.LongBinaryOperator;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;
import org.luckbench.random.Luck;

/** Random formulas, held to a listing of every way that their dice can fall. */
class BruteForceTest {
    /** A formula and its equally likely results, given the value of the name r. */
    private record Twin(String text, LongFunction<List<Long>> results) {}

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void poolsMatchTheirListing(int seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 60; round++) {
            Twin pool = pool(random, 5);
            assertMatches(pool.text(), pool.results().apply(0));
            assertThat(Formulas.outcomes(pool.text()).ways())
                    .as(pool.text())
                    .isEqualTo(pool.results().apply(0).size());
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void formulasWithANamedRollMatchTheirListing(int seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 80; round++) {
            Twin body = expression(random, 2);
            assertMatches(
                    "r = d4; " + body.text(),
                    LongStream.rangeClosed(1, 4)
                            .boxed()
                            .flatMap(r -> body.results().apply(r).stream())
                            .toList());
        }
    }

    private static void assertMatches(String formula, List<Long> results) {
        Distribution computed = Formulas.outcomes(formula);
        Map<Long, Long> counts =
                results.stream().collect(Collectors.groupingBy(result -> result, Collectors.counting()));
        assertThat(computed.size()).as(formula).isEqualTo(counts.size());
        counts.forEach((value, count) -> assertThat(computed.exactly((double) value))
                .as("%s = %d", formula, value)
                .isCloseTo((double) count / results.size(), within(1e-13)));
        DoubleSupplier next =
                Formulas.rule(formula).player(new Luck(1, 1)).play().asReals();
        assertThat(counts.keySet())
                .as(formula)
                .containsAll(DoubleStream.generate(next)
                        .limit(200)
                        .mapToObj(roll -> (long) roll)
                        .toList());
    }

    private static Twin pool(Random random, int most) {
        int count = 1 + random.nextInt(most);
        boolean plain = random.nextBoolean();
        List<Long> faces = plain
                ? LongStream.rangeClosed(1, 1 + random.nextInt(most)).boxed().toList()
                : random.longs(2 + random.nextInt(most - 1), -3, 9).boxed().toList();
        StringBuilder text = new StringBuilder(count + "d"
                + (plain ? faces.size() : faces.toString().replace('[', '{').replace(']', '}')));
        List<List<Long>> rolls = List.of(List.of());
        for (int die = 0; die < count; die++) {
            rolls = rolls.stream()
                    .flatMap(roll -> faces.stream()
                            .map(face -> Stream.concat(roll.stream(), Stream.of(face))
                                    .sorted()
                                    .toList()))
                    .toList();
        }
        for (int left = random.nextInt(3); left > 0; left--) {
            String kind = List.of("kh", "kl", "dh", "dl").get(random.nextInt(4));
            int n = random.nextInt(count + 2);
            text.append(kind).append(n);
            rolls = rolls.stream()
                    .map(roll -> {
                        Stream<Long> fromThatEnd = (kind.endsWith("h") ? roll.reversed() : roll).stream();
                        return (kind.startsWith("k") ? fromThatEnd.limit(n) : fromThatEnd.skip(n))
                                .sorted()
                                .toList();
                    })
                    .toList();
        }
        List<Long> totals = rolls.stream()
                .map(roll -> roll.stream().mapToLong(Long::longValue).sum())
                .toList();
        return new Twin(text.toString(), _ -> totals);
    }

    private static Twin expression(Random random, int depth) {
        if (depth == 0) {
            return random.nextInt(5) < 2 ? new Twin("r", List::of) : pool(random, 2);
        }
        Twin a = expression(random, depth - 1);
        Twin b = expression(random, depth - 1);
        return switch (random.nextInt(7)) {
            case 0 -> paired("(%s + %s)", a, b, Long::sum);
            case 1 -> paired("(%s * %s)", a, b, (x, y) -> x * y);
            case 2 -> paired("max(%s, %s)", a, b, Math::max);
            case 3 -> paired("(%s >= %s)", a, b, (x, y) -> x >= y ? 1 : 0);
            case 4 -> paired("(%s and %s)", a, b, (x, y) -> x != 0 && y != 0 ? 1 : 0);
            case 5 -> paired("(s = %s; s * s - %s)", a, b, (x, y) -> x * x - y);
            default -> paired("if(%s > 2, %s, -1)", a, b, (x, y) -> x > 2 ? y : -1);
        };
    }

    private static Twin paired(String pattern, Twin a, Twin b, LongBinaryOperator operation) {
        return new Twin(
                pattern.formatted(a.text(), b.text()),
                r -> a.results().apply(r).stream()
                        .flatMap(x -> b.results().apply(r).stream().map(y -> operation.applyAsLong(x, y)))
                        .toList());
    }

    @Test
    void tailsKeepTheirRelativeAccuracy() {
        assertThat(Formulas.outcomes("100d6 == 600").exactly(1)).isCloseTo(Math.pow(6, -100), withinPercentage(1e-9));
        assertThat(Formulas.outcomes("50d20kh10").exactly(10)).isCloseTo(Math.pow(20, -50), withinPercentage(1e-9));
    }

    @Test
    void largePoolsKeepOutcomesWhoseChanceUnderflows() {
        assertThat(Formulas.outcomes("1000d6").bounds()).isEqualTo(new Bounds(1000, 6000));
        assertThat(Statistics.sd(Formulas.outcomes("100d100"))).isCloseTo(Math.sqrt(100 * 9999 / 12.0), within(1e-9));
        assertThatThrownBy(() -> Formulas.outcomes("1 / (1000d6 - 1000)")).hasMessageContaining("divide by zero");
    }
}
