package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.transform.DftNormalization;
import org.hipparchus.transform.FastFourierTransformer;
import org.hipparchus.transform.TransformType;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/**
 * The wait for a total that is too far off to count down to, with a roll that has no memory and never loses. It is over by roll n
 * if n rolls add up to the total, and so long a sum is made of only a few waves of its Fourier series.
 */
final class FarTotal {
    /** One roll turns the wave of this frequency by {@code turn}, beyond what its mean does, and fades it by e to the {@code fade}. */
    private record Wave(double frequency, double fade, double turn) {}

    /** The logarithm of the mean of e to the {@code rate} times a roll's distance from its mean. */
    private record Tilt(double rate, double growth) {}

    private static final int TILTS = 36;

    /** No more than this share of rolls may lose, as those of a rounded bell do, or of players finish far too soon. */
    private static final double UNNOTICED = 1e-6;

    /** Sums and waves that weigh under e to the minus this are left out. */
    private static final double REACH = 32;

    /** Smaller chances drown in the rounding of the waves. */
    private static final double CUT = 1e-12;

    private static final double LONGEST_PERIOD = 0x1p22;
    private static final double MOST_TERMS = 5e7;

    private final Distribution roll;

    /** The roll's outcomes and the total, in the largest unit that makes the differences between the outcomes whole. */
    private final double[] steps;

    private final Value exactTotal;
    private final Value lowest;
    private final double total;
    private final double mean;
    private final List<Tilt> tilts;

    private FarTotal(Distribution roll, Value unit, Value total) {
        this.roll = roll;
        steps = roll.values()
                .mapToDouble(value -> Operator.DIVIDE.apply(value, unit).toDouble())
                .toArray();
        lowest = Operator.DIVIDE.apply(roll.value(0), unit);
        exactTotal = Operator.DIVIDE.apply(total, unit);
        this.total = exactTotal.toDouble();
        mean = Statistics.mean(roll) / unit.toDouble();
        double widest = steps[steps.length - 1] - steps[0];
        tilts = IntStream.range(0, TILTS)
                .mapToDouble(i -> 2 * REACH / widest * StrictMath.pow(2, -i / 2.0))
                .boxed()
                .flatMap(rate -> Stream.of(tilt(rate), tilt(-rate)))
                .toList();
    }

    /** Absent if the roll is of another kind, or its sums are still too uneven by then. */
    static Optional<Distribution> rolls(Distribution roll, Value total) {
        if (roll.hasCurve()
                || roll.size() < 2
                || roll.inBin(Double.NEGATIVE_INFINITY, 0) > UNNOTICED
                || !roll.values().allMatch(Value::isExact)
                || roll.cut() * total.toDouble() / Statistics.mean(roll) > 1e-7) {
            return Optional.empty();
        }
        Value unit = roll.values()
                .map(value -> Operator.SUBTRACT.apply(value, roll.value(0)))
                .reduce(Value.zero(), Operator::commonMeasure);
        return new FarTotal(roll, unit, total)
                .rolls(new Bounds(
                        Math.max(1, rollsOf(roll.bounds().high(), roll.value(roll.size() - 1), total)),
                        rollsOf(Math.max(0, roll.bounds().low()), roll.value(0), total)));
    }

    /** The wait if every roll gave the outcome at one of its bounds. */
    private static double rollsOf(double bound, Value listed, Value total) {
        return bound == 0 || bound != listed.toDouble()
                ? Math.ceil(total.toDouble() / bound)
                : Transform.CEIL.apply(Operator.DIVIDE.apply(total, listed)).toDouble();
    }

    private Optional<Distribution> rolls(Bounds possible) {
        // A long tail may finish at once, but too seldom to be worth all the waves that this would take.
        long first = fewest(n -> n * mean + stray(n) >= total && 4 * n * mean >= total);
        long last = fewest(n -> n * mean - stray(n) >= total);
        double period = Math.scalb(8.0, Math.getExponent(stray((double) last) + steps[steps.length - 1]));
        if (last > Limit.WAIT.most() || last - first > Limit.OUTCOMES.most() || period > LONGEST_PERIOD) {
            return Optional.empty();
        }
        int[] lasting = lasting((int) period, first);
        if ((double) lasting.length * (last - first + steps.length) > MOST_TERMS) {
            return Optional.empty();
        }
        List<Wave> waves = new ArrayList<>();
        IntStream.of(lasting).forEach(k -> waves.add(wave(2 * Math.PI * k / period)));
        if (reachedIn(first, waves, period) > UNNOTICED) {
            return Optional.empty();
        }
        Mixture rolls = new Mixture();
        double done = 0;
        for (long n = first; n <= last && done < 1 - CUT; n++) {
            Work.stopIfCancelled();
            double now = reachedIn(n, waves, period);
            if (now > Math.max(done, CUT) && n >= possible.low() && n <= possible.high()) {
                rolls.add(Value.of(n), now - done);
                done = now;
            }
        }
        return Optional.of(rolls.cutting(Math.max(CUT, 1 - done))
                .reaching(possible)
                .by(Method.NUMERIC)
                .build());
    }

    /** How far a sum of so many rolls can lie from its mean, by Chernoff's bound at the best of some tilts. */
    private double stray(double rolls) {
        return Stream.of(1, -1)
                .mapToDouble(side -> tilts.stream()
                        .filter(tilt -> side * tilt.rate() > 0)
                        .mapToDouble(tilt -> (rolls * tilt.growth() + REACH) / Math.abs(tilt.rate()))
                        .min()
                        .orElseThrow())
                .max()
                .orElseThrow();
    }

    private Tilt tilt(double rate) {
        double growth = 0;
        for (int i = 0; i < steps.length; i++) {
            double power = rate * (steps[i] - mean);
            growth += roll.chance(i) * (StrictMath.expm1(power) - power);
        }
        return new Tilt(rate, StrictMath.log1p(growth));
    }

    private static long fewest(DoublePredicate enough) {
        long low = 0;
        long high = 1L << 40;
        while (high - low > 1) {
            long middle = (low + high) / 2;
            if (enough.test((double) middle)) {
                high = middle;
            } else {
                low = middle;
            }
        }
        return high;
    }

    /** The odd waves that have not faded after so many rolls. A step has no even ones. */
    private int[] lasting(int period, long rolls) {
        double[][] waves = new double[2][period];
        for (int i = 0; i < steps.length; i++) {
            waves[0][Math.floorMod(Math.round(steps[i] - steps[0]), period)] += roll.chance(i);
        }
        FastFourierTransformer.transformInPlace(waves, DftNormalization.STANDARD, TransformType.FORWARD);
        double least = StrictMath.exp(-REACH / (double) rolls) - 1e-8;
        return IntStream.iterate(1, k -> k < period / 2, k -> k + 2)
                .filter(k -> StrictMath.hypot(waves[0][k], waves[1][k]) > least)
                .toArray();
    }

    /** Worked out afresh, since millions of rolls would magnify the transform's rounding. */
    private Wave wave(double frequency) {
        double lost = 0;
        double sine = 0;
        for (int i = 0; i < steps.length; i++) {
            double angle = frequency * (steps[i] - mean);
            lost += 2 * roll.chance(i) * StrictMath.pow(StrictMath.sin(angle / 2), 2);
            sine += roll.chance(i) * StrictMath.sin(angle);
        }
        return new Wave(
                frequency,
                StrictMath.log1p(Math.max(-1, lost * (lost - 2) + sine * sine)) / 2,
                StrictMath.atan2(sine, 1 - lost));
    }

    private double reachedIn(long rolls, List<Wave> waves, double period) {
        // So many rolls add up to that many of the lowest, and a whole number more.
        Value more = Operator.SUBTRACT.apply(exactTotal, Operator.MULTIPLY.apply(lowest, Value.of(rolls)));
        double lead = rolls * (mean - steps[0]) - Transform.CEIL.apply(more).toDouble() + 0.5;
        double sum = 0;
        for (Wave wave : waves) {
            sum += StrictMath.exp(rolls * wave.fade())
                    * StrictMath.sin(rolls * wave.turn() + wave.frequency() * lead)
                    / StrictMath.sin(wave.frequency() / 2);
        }
        return 0.5 + 2 * sum / period;
    }
}
