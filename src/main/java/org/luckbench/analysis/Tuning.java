package org.luckbench.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** Finds the slider value that gives a target: scans the range for a crossing, then narrows it. */
public final class Tuning {
    /** The value that comes nearest, and whether it {@code reached} the target. */
    public record Found(BigDecimal value, Measure.Reading reading, boolean reached) {
        public String inWords(String name, Function<BigDecimal, String> show, Measure measure) {
            // Rounded as usual, a figure that just misses would read as the target itself.
            String figure = (reached
                            ? measure.show(reading.value())
                            : measure.isAChance()
                                    ? Numerals.significant(100 * reading.value(), 7) + "%"
                                    : Numerals.significant(reading.value(), 8))
                    + (reading.method() == Method.EXACT
                            ? ""
                            : " (" + reading.method().label() + ")");
            String setting = name + " = " + show.apply(value);
            return reached
                    ? setting + " gives " + figure + "."
                    : "No value of " + name + " in its range gives exactly that. The nearest is " + setting + ", with "
                            + figure + "."
                            + reading.warnings().stream()
                                    .filter(one -> one.startsWith(GAP))
                                    .map(" "::concat)
                                    .collect(Collectors.joining());
        }
    }

    private static final String GAP =
            "But in part of the range this figure cannot be given, and the target may lie there.";

    private static final int SCANNED = 24;

    /** Enough for 13 digits of a value that is a billionth of its range. */
    private static final int MOST_HALVINGS = 74;

    /** After so many halvings that find no new figure, a narrow crossing is a jump. */
    private static final int LEVEL_HALVINGS = 4;

    /** Beyond this, the noise of a simulation would steer the search. */
    private static final int SIMULATED_STEPS = 3;

    private static final double NEAR_FOR_A_COUNT = 0.02;

    private final Dial dial;
    private final Measure measure;
    private final double target;
    private final NavigableMap<BigDecimal, Measure.Reading> tried = new TreeMap<>();
    private @Nullable Mistake refusal;
    private boolean lacksAFigure;

    /** Why the first value inside the range that should have an answer has none. */
    private Optional<String> hole = Optional.empty();

    private Tuning(Dial dial, Measure measure, double target) {
        this.dial = dial;
        this.measure = measure;
        this.target = target;
    }

    /** The value is given with as few digits as keep the figure within {@code tolerance}, relative to the target. */
    public static Found solve(
            Dial dial, Measure measure, double target, BigDecimal low, BigDecimal high, double tolerance) {
        Tuning tuning = new Tuning(dial, measure, target);
        if (measure.kind() == Measure.Kind.PERCENTILE || measure.kind() == Measure.Kind.MEDIAN) {
            // A percentile moves in steps; the chance of being within the target says where in its step to aim.
            Measure within = new Measure(Measure.Kind.AT_MOST, target);
            Tuning edge = new Tuning(dial, within, measure.kind() == Measure.Kind.MEDIAN ? 0.5 : measure.at());
            edge.search(low, high);
            tuning.refusal = edge.refusal;
            tuning.hole = edge.hole;
            for (BigDecimal value : edge.tried.keySet().stream()
                    .sorted(Comparator.comparingDouble(edge::miss))
                    .toList()) {
                if (tuning.attempt(value) && tuning.miss(value) == 0) {
                    break;
                }
            }
        } else {
            tuning.search(low, high);
        }
        BigDecimal best = tuning.tried.keySet().stream()
                .min(Comparator.comparingDouble(tuning::miss))
                .orElseThrow(() -> Objects.requireNonNullElse(
                        tuning.refusal, new Mistake("This figure has no value anywhere in the range.")));
        double allowed = tolerance * (target == 0 ? 1e-6 : Math.abs(target));
        double nearest = tuning.miss(best);
        for (int digits = 1; digits < best.precision(); digits++) {
            // A figure that moves in steps is level to one side only, so 37.1 hit points become 38.
            for (RoundingMode way : List.of(RoundingMode.HALF_UP, RoundingMode.UP, RoundingMode.DOWN)) {
                BigDecimal shorter = best.round(new MathContext(digits, way));
                if (shorter.compareTo(low) >= 0
                        && shorter.compareTo(high) <= 0
                        && tuning.staysWithin(Math.max(allowed, nearest * (1 + 1e-12)), best, shorter)) {
                    best = shorter;
                }
            }
        }
        Measure.Reading reading = Objects.requireNonNull(tuning.tried.get(best));
        boolean reached = nearest <= Math.max(allowed, noiseOf(reading.method()) * Math.abs(target));
        if (!reached && (tuning.lacksAFigure || tuning.hole.isPresent())) {
            reading = new Measure.Reading(
                    reading.value(),
                    reading.method(),
                    Stream.concat(reading.warnings().stream(), Stream.of(GAP + tuning.hole.orElse("")))
                            .toList());
        }
        return new Found(best.stripTrailingZeros(), reading, reached);
    }

    /** A figure cannot be told from a target that is nearer than this share of it. */
    private static double noiseOf(Method method) {
        return switch (method) {
            case EXACT -> 1e-9;
            case NUMERIC -> 1e-6;
            case SIMULATED -> 1e-3;
        };
    }

    /** A value is not worked out if one on the way to it is already too far off. */
    private boolean staysWithin(double allowed, BigDecimal from, BigDecimal to) {
        return tried.subMap(from.min(to), true, from.max(to), true).keySet().stream()
                        .allMatch(value -> miss(value) <= allowed)
                && attempt(to)
                && miss(to) <= allowed;
    }

    private void search(BigDecimal low, BigDecimal high) {
        List<BigDecimal> scanned = ShortValues.across(low, high, SCANNED);
        List<Optional<BigDecimal>> answered = new ArrayList<>();
        for (BigDecimal value : scanned) {
            Optional<BigDecimal> near = attemptNear(value, low, high);
            // Over a wide range, a fraction that fails is taken for a count's.
            boolean failed =
                    high.subtract(low).compareTo(BigDecimal.ONE) > 0 ? near.isEmpty() : !tried.containsKey(value);
            if (failed && hole.isEmpty() && refusal != null && value.compareTo(low) > 0 && value.compareTo(high) < 0) {
                hole = Optional.of(" " + refusal.getMessage());
            }
            Optional<BigDecimal> before =
                    answered.stream().flatMap(Optional::stream).reduce((_, later) -> later);
            answered.add(near);
            if (near.isPresent() && before.isPresent() && isCrossed(before.get(), near.get())) {
                return;
            }
        }
        IntFunction<Optional<BigDecimal>> at = i -> i < 0 || i > SCANNED ? Optional.empty() : answered.get(i);
        for (int i = 0; i <= SCANNED; i++) {
            Optional<BigDecimal> here = answered.get(i);
            if (i > 0 && here.isPresent() && mayHideIt(here.get(), at.apply(i - 1), at.apply(i + 1))) {
                approach(here.get(), scanned.get(i - 1));
            }
            if (i < SCANNED && here.isPresent() && mayHideIt(here.get(), at.apply(i + 1), at.apply(i - 1))) {
                approach(here.get(), scanned.get(i + 1));
            }
        }
    }

    /** Whether the figure heads for the target, and then has no answer, or turns away at 0 as a set does that loses a piece. */
    private boolean mayHideIt(BigDecimal here, Optional<BigDecimal> ahead, Optional<BigDecimal> behind) {
        return behind.stream().allMatch(before -> miss(here) <= miss(before) * (1 + 1e-9))
                && ahead.stream()
                        .allMatch(next ->
                                next.signum() == 0 && miss(next) > miss(here) && excess(next) * excess(here) > 0);
    }

    private boolean isCrossed(BigDecimal one, BigDecimal other) {
        return excess(one) * excess(other) < 0 && narrow(one.min(other), one.max(other));
    }

    /** Closes in on a value that has no answer, as a chance of 0 has no wait, for as long as that helps. */
    private void approach(BigDecimal from, BigDecimal refused) {
        BigDecimal near = from;
        BigDecimal far = refused;
        for (int i = 0; i < MOST_HALVINGS / 2; i++) {
            BigDecimal middle = ShortValues.between(near, far);
            Optional<BigDecimal> next = attemptNear(middle, near.min(far), near.max(far));
            if (next.isEmpty()) {
                far = middle;
            } else if (excess(next.get()) * excess(near) < 0) {
                narrow(near.min(next.get()), near.max(next.get()));
                return;
            } else if (next.get().compareTo(near) == 0 || miss(next.get()) > miss(near) * (1 + 1e-9)) {
                return;
            } else {
                near = next.get();
            }
        }
    }

    /** The Illinois method, with halving wherever the figure is level. Says whether the crossing was a true one, and not a jump. */
    private boolean narrow(BigDecimal from, BigDecimal to) {
        BigDecimal[] ends = {from, to};
        double[] pulls = {excess(from), excess(to)};
        int level = 0;
        int lastMoved = -1;
        for (int i = 0; i < MOST_HALVINGS && !(level >= LEVEL_HALVINGS && areClose(ends[0], ends[1])); i++) {
            boolean halving = level > 0 || i % 4 == 0;
            Optional<BigDecimal> middle = attemptNear(
                    halving
                            ? ShortValues.between(ends[0], ends[1])
                            : ShortValues.interpolated(ends[0], ends[1], pulls[0], pulls[1]),
                    ends[0],
                    ends[1]);
            if (middle.isEmpty()
                    || middle.get().compareTo(ends[0]) == 0
                    || middle.get().compareTo(ends[1]) == 0) {
                if (halving) {
                    break;
                }
                level = 1;
                continue;
            }
            double excess = excess(middle.get());
            if (i >= SIMULATED_STEPS
                    && Objects.requireNonNull(tried.get(middle.get())).method() == Method.SIMULATED) {
                return true;
            }
            if (Math.abs(excess) <= 1e-13 * Math.abs(target)) {
                return true;
            }
            int moved = excess * excess(ends[0]) > 0 ? 0 : 1;
            level = Math.abs(excess - excess(ends[moved])) <= 1e-9 * Math.abs(excess(ends[1]) - excess(ends[0]))
                    ? level + 1
                    : 0;
            ends[moved] = middle.get();
            pulls[moved] = excess;
            pulls[1 - moved] /= moved == lastMoved ? 2 : 1;
            lastMoved = moved;
        }
        // A count can come no nearer than a whole number, and larger ones take ever longer to work out.
        boolean counts = ends[1].subtract(ends[0]).compareTo(BigDecimal.ONE) == 0
                && !attempt(ShortValues.between(ends[0], ends[1]));
        return Math.min(miss(ends[0]), miss(ends[1])) <= (counts ? NEAR_FOR_A_COUNT : 1e-9) * Math.abs(target);
    }

    private static boolean areClose(BigDecimal low, BigDecimal high) {
        return high.subtract(low).doubleValue() < 1e-4 * Math.min(1, Math.abs(high.doubleValue()));
    }

    /** A slider that counts dice or tries only takes whole numbers, so the nearest one is tried next. */
    private Optional<BigDecimal> attemptNear(BigDecimal value, BigDecimal low, BigDecimal high) {
        return Stream.of(value, value.setScale(0, RoundingMode.HALF_UP).max(low).min(high))
                .filter(this::attempt)
                .findFirst();
    }

    private boolean attempt(BigDecimal value) {
        try {
            Measure.Reading reading = tried.containsKey(value) ? tried.get(value) : dial.read(measure, value);
            lacksAFigure |= Double.isNaN(reading.value());
            if (!Double.isNaN(reading.value())) {
                tried.put(value, reading);
            }
        } catch (Mistake mistake) {
            refusal = mistake;
        }
        return tried.containsKey(value);
    }

    private double excess(BigDecimal value) {
        return Objects.requireNonNull(tried.get(value)).value() - target;
    }

    private double miss(BigDecimal value) {
        return Math.abs(excess(value));
    }
}
