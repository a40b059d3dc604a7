package org.luckbench.probability;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * The chances of a roll's outcomes: points in ascending order, plus a continuous part that may be absent. That
 * part also holds outcomes that are too many to list; see {@link Ranges}.
 *
 * <p>Every listed point is possible, even where its chance is too small for a double and reads 0.
 */
public final class Distribution {
    /** A journey makes these at every step. */
    private static final Distribution[] SMALL = IntStream.range(0, 256)
            .mapToObj(number -> certain(Value.of(number)))
            .toArray(Distribution[]::new);

    private final Value[] values;
    private final double[] chances;
    private final Density density;
    private final Bounds bounds;
    /** Within {@code bounds}, which also hold what is only ever approached, as 0 is by 30 / d6!. */
    private final Bounds reached;

    private final double cut;
    private final long ways;
    private final Method method;

    // Most distributions are steps on the way to another and never need totals. A race only builds them twice.
    private @Nullable RunningTotals totals;
    private Moment.@Nullable Known moments;

    /** Takes the arrays over. {@code outer} may reach beyond what is listed, where a tail is cut. */
    Distribution(
            Value[] values,
            double[] chances,
            Density density,
            Bounds outer,
            Bounds approached,
            double cut,
            long ways,
            Method method) {
        this.values = values;
        this.chances = chances;
        this.density = density;
        this.cut = cut;
        this.ways = density.isEmpty() && cut == 0 ? ways : Ways.UNKNOWN;
        this.method = method;
        Bounds all = density.isEmpty() ? outer : outer.with(density.bounds());
        reached = values.length == 0 ? all : all.with(values[0].toDouble()).with(values[values.length - 1].toDouble());
        bounds = approached.isEmpty() ? reached : reached.with(approached);
    }

    public static Distribution of(Value value) {
        return value instanceof Value.Whole(long number) && number >= 0 && number < SMALL.length
                ? SMALL[(int) number]
                : certain(value);
    }

    private static Distribution certain(Value value) {
        return new Distribution(
                new Value[] {value}, new double[] {1}, Density.NONE, Bounds.NONE, Bounds.NONE, 0, 1, Method.EXACT);
    }

    /** {@code count} equally likely values, {@code step} apart; the step is positive. */
    public static Distribution evenly(Value first, Value step, long count) {
        Limit.OUTCOMES.check((double) count);
        Value[] values = new Value[(int) count];
        Arrays.setAll(values, i -> Operator.ADD.apply(first, Operator.MULTIPLY.apply(step, Value.of(i))));
        double[] chances = new double[values.length];
        Arrays.fill(chances, 1.0 / values.length);
        return new Distribution(values, chances, Density.NONE, Bounds.NONE, Bounds.NONE, 0, count, Method.EXACT);
    }

    /** The curve of {@code shift + scale * shape}, or the one value {@code shift} if the scale is 0. */
    public static Distribution curve(Shape shape, double scale, Value shift, Method method) {
        if (scale == 0) {
            return of(shift);
        }
        Density density = new Density(List.of(Piece.whole(shape).moved(scale, shift.toDouble())));
        return new Mixture().add(density, 1).by(method).build();
    }

    public static Distribution normal(Value mean, double sd) {
        return curve(Bell.STANDARD, sd, mean, Method.EXACT);
    }

    /** The number of points. */
    public int size() {
        return values.length;
    }

    public Value value(int index) {
        return values[index];
    }

    public Stream<Value> values() {
        return Arrays.stream(values);
    }

    public double chance(int index) {
        return chances[index];
    }

    public boolean hasCurve() {
        return !density.isEmpty();
    }

    /** Whether the continuous part holds outcomes that are too many to list. */
    public boolean hasSteps() {
        return density.hasSteps();
    }

    /** Whether some outcome is no number. */
    public boolean hasText() {
        return values.length > 0 && !values[values.length - 1].isNumber();
    }

    public boolean isEmpty() {
        return values.length == 0 && !hasCurve();
    }

    /** Whether there is just one outcome. */
    public boolean isCertain() {
        return values.length == 1 && !hasCurve() && bounds.width() == 0;
    }

    /** The true bounds, cut tails included. */
    public Bounds bounds() {
        return bounds;
    }

    /** The chance left out of endless tails. */
    public double cut() {
        return cut;
    }

    /** Whether {@code x} lies within the true bounds but beyond all that is listed. */
    public boolean hides(double x) {
        if (cut == 0 || Double.isInfinite(x) || !(x >= bounds.low() && x <= bounds.high())) {
            return false;
        }
        Bounds listed = reach().with(density.bounds());
        return x < listed.low() || x > listed.high();
    }

    /** See {@link Ways}. */
    public long ways() {
        return ways;
    }

    public Method method() {
        return method;
    }

    Moment.Known moments() {
        Moment.Known known = moments == null ? Moment.Known.of(this) : moments;
        moments = known;
        return known;
    }

    Density density() {
        return density;
    }

    /** The finite range of all that is listed. */
    public Bounds reach() {
        Bounds reach = density.reach();
        return values.length == 0 ? reach : reach.with(values[0].toDouble()).with(values[values.length - 1].toDouble());
    }

    /** The finite range of the continuous part. */
    public Bounds curveReach() {
        return density.reach();
    }

    /** The chance of the continuous part alone, from {@code from} up to, not including, {@code to}. */
    public double curveBetween(double from, double to) {
        return density.area(from, to);
    }

    /** The chance of {@code x} in the continuous part alone, which only has one where it holds ranges. */
    public double curveAt(double x) {
        return density.chanceOf(x);
    }

    public double exactly(double x) {
        return pointsBetween(countBelow(x), countUpTo(x)) + density.chanceOf(x);
    }

    public double atLeast(double x) {
        return between(x, Double.POSITIVE_INFINITY);
    }

    public double atMost(double x) {
        return between(Double.NEGATIVE_INFINITY, x);
    }

    /** Both ends included. */
    public double between(double low, double high) {
        return Math.min(
                1,
                pointsBetween(countBelow(low), countUpTo(high))
                        + density.area(low, high)
                        + (low <= high ? density.chanceOf(high) : 0));
    }

    /** From {@code low} up to, not including, {@code high}. */
    public double inBin(double low, double high) {
        return Math.min(1, pointsBetween(countBelow(low), countBelow(high)) + density.area(low, high));
    }

    /** The index of the point at {@code x}, or -1. */
    public int indexOf(double x) {
        int index = countBelow(x);
        return index < countUpTo(x) ? index : -1;
    }

    /** How many points lie below {@code x}. */
    public int countBelow(double x) {
        return firstAbove(x - slack(x), true);
    }

    private int countUpTo(double x) {
        return firstAbove(x + slack(x), false);
    }

    /** A threshold that was worked out in doubles still finds the point that it means. */
    private static double slack(double x) {
        return Double.isInfinite(x) || x == Math.rint(x) ? 0 : 8 * Math.ulp(x);
    }

    private int firstAbove(double x, boolean orAt) {
        int low = 0;
        int high = values.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            double value = values[middle].toDouble();
            if (value > x || (orAt && value == x)) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    double pointsBetween(int from, int to) {
        RunningTotals known = totals;
        if (known == null) {
            known = new RunningTotals(chances);
            totals = known;
        }
        return known.between(from, to);
    }

    /** What falls strictly between two points of the continuous part, with its chance scaled up to 1. */
    public Optional<Distribution> givenCurveBetween(double from, double to) {
        Density part = density.within(from, to);
        double area = part.area();
        return area < Double.MIN_NORMAL
                ? Optional.empty()
                : Optional.of(new Mixture().add(part, 1 / area).by(method).build());
    }

    /** The same chances, with {@code x} listed as a point if it is one of the outcomes that are kept in ranges. */
    public Distribution listing(double x) {
        if (!density.gives(x)) {
            return this;
        }
        return new Mixture()
                .add(new Distribution(values, chances, Density.NONE, reached, bounds, cut, ways, method), 1)
                .add(Value.real(x), density.chanceOf(x))
                .add(density.below(x), 1)
                .add(density.above(x), 1)
                .build();
    }

    public Distribution withWays(long count) {
        return count == ways ? this : new Distribution(values, chances, density, reached, bounds, cut, count, method);
    }

    /** The same chances, for comparing what two formulas do. */
    public boolean matches(Distribution other) {
        return Arrays.equals(values, other.values)
                && Arrays.equals(chances, other.chances)
                && density.equals(other.density);
    }

    /** Each point changed. What holds pools has no curve to change with them. */
    public Distribution mapped(UnaryOperator<Value> change) {
        Mixture changed = new Mixture().by(method).cutting(cut).chosenIn(ways);
        for (int i = 0, size = listed().size(); i < size; i++) {
            changed.add(change.apply(values[i]), chances[i]);
        }
        return changed.build();
    }

    /** This very distribution, unless it has a curve, whose values cannot be the items of a computed pool. */
    public Distribution listed() {
        if (hasCurve()) {
            throw Mistake.pastLimit("A pool of a curve's values cannot be computed. Round them first.");
        }
        return this;
    }

    /** For an answer that was read from pools with a cut tail: an end that is about as rare as that tail is taken to be none. */
    public Distribution withOpenEnds() {
        if (cut == 0 || values.length < 3 || hasText()) {
            return this;
        }
        int last = values.length - 1;
        Bounds open = new Bounds(
                chances[0] >= 1e6 * cut
                        ? bounds.low()
                        : bounds.low() < 0 ? Double.NEGATIVE_INFINITY : crowdsTowardsZero() ? 0 : bounds.low(),
                bounds.high() > 0 && chances[last] < 1e6 * cut ? Double.POSITIVE_INFINITY : bounds.high());
        return new Distribution(values, chances, density, reached, open, cut, ways, method);
    }

    /** Whether outcomes come ever closer to this bound, and none is it. */
    boolean onlyApproaches(double end) {
        return Double.isInfinite(end) || end < reached.low() || end > reached.high();
    }

    /** One of its bounds, or the double just inside one that is only approached. */
    double nearestTo(double end) {
        return Double.isInfinite(end)
                ? end
                : end < reached.low() ? Math.nextUp(end) : end > reached.high() ? Math.nextDown(end) : end;
    }

    Bounds reached() {
        return reached;
    }

    /** As the lowest outcomes of something that decays do. */
    private boolean crowdsTowardsZero() {
        double second = values[1].toDouble();
        return !(values[0] instanceof Value.Whole)
                && second - values[0].toDouble() < 0.999 * (values[2].toDouble() - second);
    }

    /** The chance of the continuous part as a whole. */
    public double curveChance() {
        return curveBetween(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The roll, given that it falls in the continuous part. */
    public Optional<Distribution> givenCurve() {
        return givenCurveBetween(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The same chances, known only up to a further cut, and by this method. */
    public Distribution weakened(double moreCut, Method by) {
        return new Mixture().add(this, 1).cutting(moreCut).by(by).build();
    }

    /** Whether every outcome that is listed is a whole number that fits a long. */
    public boolean listsOnlyWholes() {
        return values().allMatch(value -> value instanceof Value.Whole);
    }
}
