package org.luckbench.tuning;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Method;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Computes each setting once, and counts the work. */
final class Trials {
    /** A simulated answer takes as long as many computed ones. */
    private static final int ANSWERS_IN_A_SIMULATION = 40;

    /** The wait for a rare drop lists so many lengths that it counts as several answers. */
    private static final int OUTCOMES_IN_AN_ANSWER = 50_000;

    final List<Knob> knobs;
    private final Function<List<BigDecimal>, List<Aim.Standing>> judge;
    private final IntConsumer progress;
    private final Map<List<BigDecimal>, Trial> known = new LinkedHashMap<>();
    private @Nullable Mistake refusal;
    private int work;
    private boolean noisy;

    Trials(List<Knob> knobs, Function<List<BigDecimal>, List<Aim.Standing>> judge, IntConsumer progress) {
        this.knobs = knobs;
        this.judge = judge;
        this.progress = progress;
    }

    Trial at(double[] point) {
        return known.computeIfAbsent(
                IntStream.range(0, point.length)
                        .mapToObj(i -> knobs.get(i).at(point[i]))
                        .toList(),
                this::computed);
    }

    private Trial computed(List<BigDecimal> values) {
        Work.stopIfCancelled();
        progress.accept(++work);
        try {
            List<Aim.Standing> standings = judge.apply(values);
            boolean simulated = standings.stream().anyMatch(one -> one.reading().method() == Method.SIMULATED);
            noisy |= simulated;
            work += simulated
                    ? ANSWERS_IN_A_SIMULATION
                    : standings.stream()
                                    .mapToInt(one -> one.reading().outcomes())
                                    .max()
                                    .orElse(0)
                            / OUTCOMES_IN_AN_ANSWER;
            return new Trial(values, standings);
        } catch (Mistake mistake) {
            refusal = refusal == null ? mistake : refusal;
            work += mistake.isPastLimit() ? ANSWERS_IN_A_SIMULATION : 0;
            return new Trial(values, List.of());
        }
    }

    Collection<Trial> all() {
        return known.values();
    }

    int work() {
        return work;
    }

    boolean areNoisy() {
        return noisy;
    }

    Mistake refusal() {
        return Objects.requireNonNullElse(refusal, new Mistake("These figures have no value anywhere in the ranges."));
    }

    /** From the present values, with each range counted as 1. */
    double distance(double[] point) {
        return IntStream.range(0, point.length)
                .filter(i -> knobs.get(i).width() > 0)
                .mapToDouble(i -> Math.pow(
                        (point[i] - knobs.get(i).present()) / knobs.get(i).width(), 2))
                .sum();
    }

    /** The point at these shares of the ranges, where every whole value has an equal part. */
    double[] within(double[] shares) {
        return IntStream.range(0, shares.length)
                .mapToDouble(i -> knobs.get(i).low()
                        - knobs.get(i).stride() / 2
                        + shares[i] * (knobs.get(i).width() + knobs.get(i).stride()))
                .toArray();
    }
}
