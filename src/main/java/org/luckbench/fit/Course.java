package org.luckbench.fit;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.DoublePredicate;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;

/**
 * What a curve does over a range: where it turns round, shoots off, has no value or meets a height. It is looked at in
 * 2,048 steps and then closely wherever something happens, so a feature narrower than one step can be missed.
 */
public final class Course {
    record Turn(double x, double y, boolean peak) {}

    private static final int STEPS = 2048;

    private final DoubleUnaryOperator curve;
    private final Bounds range;
    private final double step;
    private final NavigableMap<Double, Double> heights = new TreeMap<>();
    private final List<Turn> turns = new ArrayList<>();
    private final List<Double> poles = new ArrayList<>();
    private final List<Bounds> gaps = new ArrayList<>();

    Course(DoubleUnaryOperator curve, Bounds range) {
        this.curve = curve;
        this.range = range;
        step = range.width() / STEPS;
        if (step >= 0 && Double.isFinite(step)) {
            double[] xs = IntStream.rangeClosed(0, STEPS)
                    .mapToDouble(i -> i == STEPS ? range.high() : range.low() + i * step + 0.0)
                    .toArray();
            double[] ys = Arrays.stream(xs).map(this::at).toArray();
            for (int i = 0; i <= STEPS; i++) {
                heights.put(xs[i], ys[i]);
            }
            findGaps(xs, ys);
            findTurns(xs, ys);
        }
    }

    /** Of the law before its rounding. */
    public static Course of(Law law, Bounds range) {
        return new Course(law::smoothAt, range);
    }

    /** Where it shoots off to infinity between two places that have a value. */
    public List<Double> poles() {
        return List.copyOf(poles);
    }

    List<Turn> turns() {
        return List.copyOf(turns);
    }

    /** The stretches, or single places, that have no value. */
    List<Bounds> gaps() {
        return List.copyOf(gaps);
    }

    /** The lowest and highest value that was seen. */
    Bounds reach() {
        return heights.values().stream().reduce(Bounds.NONE, Bounds::with, Bounds::with);
    }

    /** Every x at which it arrives at {@code y}, ascending. A level stretch that opens the range is no arrival. */
    public List<Double> meetings(double y) {
        List<Double> xs = new ArrayList<>(heights.keySet());
        double[] offs = xs.stream().mapToDouble(x -> off(x, y)).toArray();
        List<Double> found = new ArrayList<>();
        for (int i = 0; i < offs.length; i++) {
            double x = xs.get(i);
            double before = i == 0 ? Double.NaN : offs[i - 1];
            if (offs[i] == 0 && before != 0) {
                boolean stays = at(x + step) == y;
                if (!stays) {
                    found.add(x);
                } else if (!Double.isNaN(before)) {
                    double start = edge(x, xs.get(i - 1), at -> at(at) == y);
                    // A curve that only creeps towards y seems to arrive when the digits run out.
                    if (Math.abs(at(start - step / 1000) - y) > 1e-13 * Math.abs(y) + 1e-300) {
                        found.add(start);
                    }
                }
            } else if (Math.signum(before) * Math.signum(offs[i]) < 0) {
                double side = Math.signum(before);
                double root = edge(x, xs.get(i - 1), at -> Math.signum(at(at) - y) != side);
                boolean jumps = !(Math.abs(at(root) - y) <= 1e-3 * Math.max(Math.abs(before), Math.abs(offs[i])));
                if (!jumps && poles.stream().noneMatch(pole -> Math.abs(pole - root) < step * 1e-9)) {
                    found.add(root);
                }
            }
        }
        List<Double> distinct = new ArrayList<>();
        for (double x : found) {
            if (distinct.isEmpty() || x - distinct.getLast() > step / 500) {
                distinct.add(x);
            }
        }
        return distinct;
    }

    /** How far above {@code y}; at an end or a turn, a miss that is only arithmetic's counts as a touch. */
    private double off(double x, double y) {
        double height = heights.getOrDefault(x, Double.NaN);
        double off = height - y;
        boolean mayTouch =
                x == range.low() || x == range.high() || turns.stream().anyMatch(turn -> turn.x() == x);
        return mayTouch && Math.abs(off) <= 1e-7 * Math.abs(at(x == range.high() ? x - step : x + step) - height)
                ? 0
                : off;
    }

    private double at(double x) {
        double y = curve.applyAsDouble(x);
        return Double.isFinite(y) ? y : Double.NaN;
    }

    private void findGaps(double[] xs, double[] ys) {
        double start = xs[0];
        for (int i = 1; i <= STEPS; i++) {
            boolean opens = Double.isNaN(ys[i]);
            if (opens != Double.isNaN(ys[i - 1])) {
                double last = edge(xs[opens ? i - 1 : i], xs[opens ? i : i - 1], x -> !Double.isNaN(at(x)));
                heights.put(last, at(last));
                if (opens) {
                    start = tidied(last);
                } else {
                    gaps.add(new Bounds(start, tidied(last)));
                }
            }
        }
        if (Double.isNaN(ys[STEPS])) {
            gaps.add(new Bounds(start, xs[STEPS]));
        }
    }

    private void findTurns(double[] xs, double[] ys) {
        double heading = 0;
        for (int i = 1; i <= STEPS; i++) {
            double rise = ys[i] - ys[i - 1];
            if (Double.isNaN(rise)) {
                heading = 0;
            } else if (Math.abs(rise) > 1e-13 * Math.abs(ys[i])) {
                if (heading == -Math.signum(rise)) {
                    closeIn(xs[i - 1], heading);
                }
                heading = Math.signum(rise);
            }
        }
    }

    /** Zooms rather than brackets, as what looks like a turn may be a pole with the other sign just behind it. */
    private void closeIn(double near, double heading) {
        double best = near;
        double top = heading * at(near);
        double early = top;
        for (int round = 1; round <= 20; round++) {
            double centre = best;
            for (int k = -3; k <= 3; k++) {
                double x = centre + k * Math.scalb(step, -2 * round);
                double height = heading * at(x);
                if (height > top) {
                    best = x;
                    top = height;
                }
            }
            early = round == 8 ? top : early;
        }
        double y = at(near);
        double around = Math.max(Math.abs(at(near - step) - y), Math.abs(at(near + step) - y));
        heights.put(best, heading * top);
        // A peak's height settles as the view narrows, and a pole's does not.
        if (!(top - early > around)) {
            turns.add(new Turn(best, heading * top, heading > 0));
        } else if (poles.isEmpty() || best - poles.getLast() > step) {
            poles.add(tidied(best));
        }
    }

    private double tidied(double x) {
        return Math.abs(x) < step * 1e-6 ? 0 : x;
    }

    /** The last place on the way from {@code inside} to {@code outside} of which {@code holds} is true. */
    private static double edge(double inside, double outside, DoublePredicate holds) {
        double in = inside;
        double out = outside;
        for (int i = 0; i < 80; i++) {
            double middle = in + (out - in) / 2;
            if (holds.test(middle)) {
                in = middle;
            } else {
                out = middle;
            }
        }
        return in;
    }
}
