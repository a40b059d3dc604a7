package org.luckbench.mechanic;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The two routes, held to each other on formulas that nobody wrote. */
class RandomFormulasTest {
    private static final List<String> ROLLS = List.of(
            "d6",
            "r",
            "3dF",
            "2d4!",
            "3d6ro1kh2",
            "4d6cs>=5",
            "matches(4d4)",
            "poisson(2)",
            "geometric(40%)",
            "binomial(4, 30%)",
            "ceil(exponential(2))",
            "round(5 * beta(2, 3))",
            "floor(lognormal(0, 0.5))",
            "range(0, 6, step=3)",
            "position(shuffle(1: 3, 2, 3), d3)",
            "until(d4, 5)",
            "(pick(\"a\": 2, \"b\") == \"a\")");
    private static final List<String> JOINS = List.of(
            "(%s + %s)",
            "(%s - %s)",
            "max(%s, %s)",
            "(%s >= %s)",
            "(%s or %s)",
            "pick(%s: 2, %s)",
            "if(chance(30%%), %s, %s)",
            "floor(%s / 2 + %s)",
            "(s = %s; min(s, 3) * (s > %s))",
            "(sum(2, %s) - %s)");

    private static String formula(Random random, int depth) {
        return depth == 0
                ? ROLLS.get(random.nextInt(ROLLS.size()))
                : JOINS.get(random.nextInt(JOINS.size()))
                        .formatted(formula(random, depth - 1), formula(random, random.nextInt(depth)));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void playedRollsFollowTheComputedAnswer(int seed) {
        Random random = new Random(seed);
        for (int round = 0; round < 40; round++) {
            Contract.playsRoughlyAsComputed("r = d4; " + formula(random, 2));
        }
    }
}
