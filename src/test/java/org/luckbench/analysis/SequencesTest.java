package org.luckbench.analysis;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntToDoubleFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.luckbench.Formulas;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Method;
import org.luckbench.probability.Statistics;
import org.luckbench.random.Luck;

/** Random rules, held to a listing of every short sequence of hits and misses that they can give. */
class SequencesTest {
    private static final int ROLLS = 7;

    private record Step(boolean hit, double chance, List<Integer> next) {}

    /** A formula, and the same rule written out by hand over an unmerged state. */
    private record Twin(String formula, List<Integer> fresh, Function<List<Integer>, List<Step>> steps) {}

    private static Twin counter(
            String formula, int fresh, IntToDoubleFunction chance, IntUnaryOperator onHit, IntUnaryOperator onMiss) {
        return new Twin(formula, List.of(fresh), state -> {
            double hit = Math.clamp(chance.applyAsDouble(state.getFirst()), 0, 1);
            return List.of(
                    new Step(true, hit, List.of(onHit.applyAsInt(state.getFirst()))),
                    new Step(false, 1 - hit, List.of(onMiss.applyAsInt(state.getFirst()))));
        });
    }

    private static Twin bag(int sides, int copies, int refill, int target) {
        List<Integer> full =
                IntStream.range(0, sides * copies).mapToObj(i -> 1 + i % sides).toList();
        return new Twin(
                "bag(d%d, %d, %d) >= %d".formatted(sides, copies, refill, target),
                full,
                left -> IntStream.range(0, left.size())
                        .mapToObj(i -> {
                            List<Integer> rest = new ArrayList<>(left);
                            return new Step(
                                    rest.remove(/* index */ i) >= target,
                                    1.0 / left.size(),
                                    rest.size() == refill ? full : rest);
                        })
                        .toList());
    }

    private static Twin noRepeat(int sides, int history, int target) {
        return new Twin(
                "norepeat(d%d, %d, 2) >= %d".formatted(sides, history, target),
                List.of(),
                recent -> IntStream.range(0, sides * sides)
                        .mapToObj(both -> {
                            int face = 1 + (recent.contains(1 + both % sides) ? both / sides : both % sides);
                            return new Step(
                                    face >= target,
                                    1.0 / (sides * sides),
                                    Stream.concat(Stream.of(face), recent.stream())
                                            .limit(history)
                                            .toList());
                        })
                        .toList());
    }

    /** The second is rolled only when the first misses. */
    private static Twin either(Twin a, Twin b) {
        return new Twin("(" + a.formula() + ") or (" + b.formula() + ")", joined(a.fresh(), b.fresh()), state -> {
            List<Integer> first = state.subList(1, 1 + state.getFirst());
            List<Integer> second = state.subList(1 + state.getFirst(), state.size());
            return a.steps().apply(first).stream()
                    .flatMap(one -> one.hit()
                            ? Stream.of(new Step(true, one.chance(), joined(one.next(), second)))
                            : b.steps().apply(second).stream()
                                    .map(two -> new Step(
                                            two.hit(), one.chance() * two.chance(), joined(one.next(), two.next()))))
                    .toList();
        });
    }

    private static List<Integer> joined(List<Integer> a, List<Integer> b) {
        return Stream.of(List.of(a.size()), a, b).flatMap(List::stream).toList();
    }

    private static Twin any(Random random) {
        int a = 10 * (1 + random.nextInt(6));
        int b = 10 * (1 + random.nextInt(4));
        int n = 2 + random.nextInt(3);
        return switch (random.nextInt(6)) {
            case 0 ->
                counter(
                        "rubberband(%d%%, %d%%, drop=%d%%)".formatted(a, b, 20 * n),
                        a,
                        p -> p / 100.0,
                        p -> p - 20 * n,
                        p -> p + b);
            case 1 ->
                counter(
                        "rubberband(%d%%, %d%%, %d%%)".formatted(a, b, 30 - 20 * n),
                        a,
                        p -> p / 100.0,
                        _ -> 30 - 20 * n,
                        p -> p + b);
            case 2 ->
                counter(
                        "pity(%d%%, %d, %d, %d%%)".formatted(a, n + 2, n, b),
                        1,
                        t -> t >= n + 2 ? 1 : (a + b * Math.max(0, t - n + 1)) / 100.0,
                        _ -> 1,
                        t -> t + 1);
            case 3 ->
                counter(
                        "state k = 0; h = d10 <= 2 + mod(k, %d); next k = k + 1 + h; h".formatted(n),
                        0,
                        k -> (2 + k % n) / 10.0,
                        k -> k + 2,
                        k -> k + 1);
            case 4 -> bag(n, 1 + random.nextInt(n < 4 ? 2 : 1), random.nextInt(n), 2 + random.nextInt(n - 1));
            default -> noRepeat(n + 1, random.nextInt(4), 2 + random.nextInt(n));
        };
    }

    /** Each sequence, as text such as "hmmh", with its chance. */
    private static Map<String, Double> sequences(Twin twin) {
        Map<Map.Entry<String, List<Integer>>, Double> paths = Map.of(Map.entry("", twin.fresh()), 1.0);
        for (int roll = 0; roll < ROLLS; roll++) {
            Map<Map.Entry<String, List<Integer>>, Double> longer = new HashMap<>();
            paths.forEach((path, chance) -> twin.steps().apply(path.getValue()).stream()
                    .filter(step -> step.chance() > 0)
                    .forEach(step -> longer.merge(
                            Map.entry(path.getKey() + (step.hit() ? "h" : "m"), step.next()),
                            chance * step.chance(),
                            Double::sum)));
            paths = longer;
        }
        return paths.entrySet().stream()
                .collect(Collectors.toMap(path -> path.getKey().getKey(), Map.Entry::getValue, Double::sum));
    }

    private static int score(Question question, String sequence) {
        return switch (question) {
            case FIRST -> sequence.indexOf('h') + 1;
            case HITS -> sequence.replace("m", "").length();
            default ->
                Arrays.stream(sequence.split(question == Question.DROUGHT ? "h" : "m", -1))
                        .mapToInt(String::length)
                        .max()
                        .orElse(0);
        };
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void viewsFromAFreshStartMatchTheListing(int seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 16; round++) {
            Twin twin = round % 2 == 0 ? any(random) : either(any(random), any(random));
            Map<String, Double> sequences = sequences(twin);
            for (Question question : EnumSet.range(Question.FIRST, Question.STREAK)) {
                Answer answer = Answer.to(new Query(question, Hit.read("==1"), ROLLS), Formulas.rule(twin.formula()));
                for (int value = 1; value <= ROLLS; value++) {
                    int wanted = value;
                    double chance = sequences.entrySet().stream()
                            .filter(one -> score(question, one.getKey()) == wanted)
                            .mapToDouble(Map.Entry::getValue)
                            .sum();
                    assertThat(answer.distribution().exactly(value))
                            .as("%s of %d for %s", question, value, twin.formula())
                            .isCloseTo(chance, within(1e-13));
                }
                Run run = new Run(answer, new Luck(seed, round));
                run.advanceTo(30_000);
                // Kolmogorov's bound, passed by a fair sample all but once in a million.
                assertThat(run.snapshot().distance())
                        .as("played %s for %s", question, twin.formula())
                        .isLessThan(2.7
                                / Math.sqrt((double)
                                        run.snapshot().sample().orElseThrow().count()));
            }
        }
    }

    @Test
    void collectingFromMemoryMatchesClosedForms() {
        assertThat(Formulas.outcomes("collect(bag(d20))").bounds()).isEqualTo(new Bounds(20, 20));
        assertThat(Formulas.outcomes("collect(bag(d2, copies=2))").exactly(3)).isCloseTo(1 / 3.0, within(1e-15));
        // The first bag gives two faces; each later one has the third in its two draws with a chance of 2/3.
        assertThat(Formulas.outcomes("collect(bag(d3, refill=1))").atMost(4)).isCloseTo(2 / 3.0, within(1e-15));
        assertThat(Statistics.mean(Formulas.outcomes("collect(norepeat(d2))"))).isCloseTo(1 + 4 / 3.0, within(1e-12));
        assertThat(Statistics.mean(Formulas.outcomes("collect(pick(1: 3, 2: 1))")))
                .isCloseTo(4 + 4 / 3.0 - 1, within(1e-12));
    }

    @Test
    void aLargeBagStaysExactButTooManyStatesAreSimulatedAndSaySo() {
        assertThat(Formulas.gaps("bag(d100, copies=4, refill=30) <= 15", "highest")
                        .distribution()
                        .method())
                .isEqualTo(Method.EXACT);
        Answer simulated = Formulas.answer("sum(2, bag(d40))");
        assertThat(simulated.methodInWords()).startsWith("simulated ±0.");
        double atMost41 = (780 + 20) / 1560.0;
        assertThat(simulated.distribution().atMost(41)).isCloseTo(atMost41, within(2 * simulated.margin()));
    }

    @Test
    void aDepthCounterHasSessionsButNoLongRun() {
        String depth = "state depth = 1; next depth = depth + 1; depth + d2";
        assertThatThrownBy(() -> Formulas.answer(depth)).hasMessageContaining("no long run");
        assertThat(Answer.to(new Query(Question.HITS, Hit.read(">=10"), 12), Formulas.rule(depth))
                        .distribution()
                        .exactly(5))
                .isCloseTo(0.5, within(1e-15));
        assertThat(Answer.to(new Query(Question.FIRST, Hit.read(">=10"), 12), Formulas.rule(depth))
                        .distribution()
                        .bounds())
                .isEqualTo(new Bounds(8, 9));
    }
}
