package org.luckbench;

import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.analysis.Run;
import org.luckbench.random.Luck;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Playing and counting, against the loop that a programmer would write for that one mechanic on the same generator. */
@State(Scope.Thread)
public class PlayingBenchmark {
    static final int ROLLS = 100_000;

    /** The window plays many kinds of formula, so the compiler is not allowed to believe that there is only one. */
    private static final List<String> OTHERS = List.of(
            "d20",
            "2d6 + 3",
            "4d6kh3",
            "bag(d6)",
            "chance(30%)",
            "rubberband(20%, 5%, 0%)",
            "prd(25%)",
            "parabola(3)",
            "triangular(0, 1, 3)",
            "curve(x, 0, 1)",
            "normal(0, 1)");

    @Param({"d20", "3d6", "4d6kh3", "bag(d20)", "rubberband(51%, 19%, 10%)", "parabola(-2)"})
    public String formula = "";

    private final Luck luck = new Luck(1, 1);
    private final long[] counts = new long[1024];
    private final int[] bag = IntStream.rangeClosed(1, 20).toArray();
    private Run run;
    private long made;

    @Setup
    public void setUp() {
        for (int round = 0; round < 20; round++) {
            OTHERS.forEach(other -> new Run(Formulas.answer(other), luck).advanceTo(5000));
        }
        run = new Run(Formulas.answer(formula), luck);
    }

    @Benchmark
    @OperationsPerInvocation(ROLLS)
    public Run played() {
        made += ROLLS;
        run.advanceTo(made);
        return run;
    }

    @Benchmark
    @OperationsPerInvocation(ROLLS)
    public long[] byHand() {
        switch (formula) {
            case "d20" -> d20();
            case "3d6" -> threeDice();
            case "4d6kh3" -> bestThree();
            case "bag(d20)" -> bag();
            case "parabola(-2)" -> parabola();
            default -> rubberBand();
        }
        return counts;
    }

    private void d20() {
        for (int i = 0; i < ROLLS; i++) {
            counts[1 + (int) luck.below(20)]++;
        }
    }

    private void threeDice() {
        for (int i = 0; i < ROLLS; i++) {
            counts[3 + (int) (luck.below(6) + luck.below(6) + luck.below(6))]++;
        }
    }

    private void bestThree() {
        for (int i = 0; i < ROLLS; i++) {
            int a = (int) luck.below(6);
            int b = (int) luck.below(6);
            int c = (int) luck.below(6);
            int d = (int) luck.below(6);
            counts[3 + a + b + c + d - Math.min(Math.min(a, b), Math.min(c, d))]++;
        }
    }

    private void bag() {
        int left = bag.length;
        for (int i = 0; i < ROLLS; i++) {
            int place = (int) luck.below(left);
            int item = bag[place];
            bag[place] = bag[--left];
            bag[left] = item;
            left = left == 0 ? bag.length : left;
            counts[item]++;
        }
    }

    private void rubberBand() {
        double chance = 0.51;
        for (int i = 0; i < ROLLS; i++) {
            boolean hit = luck.unit() < chance;
            chance = hit ? 0.1 : chance + 0.19;
            counts[hit ? 1 : 0]++;
        }
    }

    private void parabola() {
        for (int i = 0; i < ROLLS; ) {
            double x = luck.unit();
            if (luck.unit() < 1 - 2 * (x - 0.5) * (x - 0.5)) {
                counts[(int) (x * 1000)]++;
                i++;
            }
        }
    }
}
