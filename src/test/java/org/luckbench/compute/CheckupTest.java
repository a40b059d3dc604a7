package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Verdict;
import org.luckbench.formula.Formula;
import org.luckbench.formula.Notation;

class CheckupTest {
    private final Random random = new Random(8);

    private static Checkup check(String formula, String text) {
        return Checkup.of(
                text, Checkup.Form.AUTO, Formula.read(formula, Notation.PLAIN).compile(Map.of()), Hit.HIGHEST);
    }

    private static Verdict.Kind kind(String formula, String text) {
        return check(formula, text).verdict().kind();
    }

    private static String reason(String formula, String text) {
        return check(formula, text).verdict().words().getFirst();
    }

    private static String log(int rolls, Supplier<Object> roll) {
        return Stream.generate(roll).limit(rolls).map(Object::toString).collect(Collectors.joining(" "));
    }

    /** Of 200 fair logs, more than 7 alarms at 1% come once in 1,000; 8 to 34 at 10% shows that the test is not merely blind. */
    private static void holdsItsLevel(String formula, Supplier<String> fair) {
        List<Verdict> verdicts = Stream.generate(fair)
                .limit(200)
                .map(text -> check(formula, text).verdict())
                .toList();
        assertThat(verdicts).noneMatch(verdict -> verdict.kind() == Verdict.Kind.IMPOSSIBLE);
        assertThat(verdicts.stream()
                        .filter(verdict -> verdict.kind() == Verdict.Kind.SUSPICIOUS)
                        .count())
                .isLessThanOrEqualTo(7);
        assertThat(verdicts.stream().filter(verdict -> verdict.chance() <= 0.1).count())
                .isBetween(8L, 34L);
    }

    @Test
    void acceptsAFairDie() {
        holdsItsLevel("d6", () -> log(30, () -> 1 + random.nextInt(6)));
    }

    @Test
    void acceptsAFairCurveThatWasRounded() {
        holdsItsLevel("normal(10, 2)", () -> log(25, () -> Math.round(10 + 2 * random.nextGaussian())));
    }

    @Test
    void acceptsAFairPityTimer() {
        holdsItsLevel(
                "pity(20%, 6)",
                () -> {
                    int[] tries = {0};
                    return log(40, () -> {
                        boolean hit = ++tries[0] == 6 || random.nextDouble() < 0.2;
                        tries[0] = hit ? 0 : tries[0];
                        return hit ? "hit" : "miss";
                    });
                });
    }

    @Test
    void catchesALoadedDie() {
        assertThat(kind("normal(10, 2)", "9.1 12.3 10.4 7.7 30.2 10.1 9.9")).isEqualTo(Verdict.Kind.SUSPICIOUS);
        assertThat(kind("d6", log(600, () -> Math.min(6, 1 + random.nextInt(7)))))
                .isEqualTo(Verdict.Kind.SUSPICIOUS);
        assertThat(kind("d3", "1\t1,000,900\n2\t999,400\n3\t999,700")).isEqualTo(Verdict.Kind.LUCK);
        assertThat(kind("d3", "1\t1,009,000\n2\t994,000\n3\t997,000")).isEqualTo(Verdict.Kind.SUSPICIOUS);
    }

    @Test
    void tellsABagFromADie() {
        List<Integer> faces =
                new ArrayList<>(IntStream.rangeClosed(1, 20).boxed().toList());
        String bags = log(5, () -> {
            Collections.shuffle(faces, random);
            return faces;
        });
        assertThat(kind("bag(d20)", bags)).isEqualTo(Verdict.Kind.LUCK);
        assertThat(kind("d20", bags)).isEqualTo(Verdict.Kind.SUSPICIOUS);
        assertThat(reason("bag(d20)", "4 9 17\n9 2 3")).startsWith("Roll 4 (line 2) has 9, which this rule forbids");
        assertThat(reason("bag(d3)", "1: 12\n2: 9\n3: 9")).contains("always gives 10");
    }

    @Test
    void judgesRuns() {
        assertThat(reason("chance(11%)", "30 misses in a row"))
                .isEqualTo("Thirty misses in a row at 11% happens to 3.03% of players (exact).");
        // Of the 16 ways to toss four coins, 8 have no two tails together.
        assertThat(check("chance(50%)", "two misses in a row in 4 rolls")
                        .verdict()
                        .chance())
                .isCloseTo(0.5, within(1e-12));
        assertThat(reason("pity(1%, 10)", "10 misses in a row")).contains("at most 9");
        assertThat(kind("bag(d20)", "30 misses in a row")).isEqualTo(Verdict.Kind.LUCK);
        assertThat(reason("pity(1%, 3)", "miss hit miss miss miss")).startsWith("Roll 5");
    }

    @Test
    void readsWhatIsPasted() {
        Checkup loot =
                check("pick(\"common\": 7, \"very rare\": 3)", "Drop\tCount\nCommon\t68\nvery rare\t32\nTotal\t100");
        assertThat(loot.verdict().bars()).extracting(Verdict.Bar::count).containsExactly(68L, 32L);
        assertThat(loot.unread()).extracting(Checkup.Unread::line).containsExactly(4);
        assertThat(check("d2", "roll,result\n1,2\n2,1\n3,1\n4,2\n5,2").form()).isEqualTo(Checkup.Form.NUMBERED);
        assertThat(check("d6", "Tuesday\n3\n4").unread())
                .extracting(Checkup.Unread::line)
                .containsExactly(1);
        assertThat(check("d6", "3\nsession 2\n4").verdict().rolls()).isEqualTo(2);
        assertThat(check("chance(50%)", "0 hits in 10").verdict().chance()).isCloseTo(2.0 / 1024, within(1e-12));
        assertThat(check("d6", "12 hits, 188 misses").verdict().bars())
                .extracting(Verdict.Bar::count)
                .containsExactly(188L, 12L);
        assertThat(kind("d6", "3, 4")).isEqualTo(Verdict.Kind.TOO_FEW);
        assertThat(reason("d6", "3\n7")).startsWith("Roll 2 (line 2) has 7");
        assertThatThrownBy(() -> check("d6", "hello")).hasMessageContaining("line 1 \"hello\"");
    }

    @Test
    void aLongLogIsAcquittedByAFewPlayersButAccusedOnlyByAll() {
        assertThat(reason("d6", log(50_000, () -> 1 + random.nextInt(6)))).contains("Of 39 simulated");
        Verdict loaded = check("d6", log(50_000, () -> random.nextInt(40) == 0 ? 6 : 1 + random.nextInt(6)))
                .verdict();
        assertThat(loaded.kind()).isEqualTo(Verdict.Kind.SUSPICIOUS);
        assertThat(loaded.words().getFirst()).contains("Of 399 simulated");
    }
}
