package org.luckbench.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.hipparchus.transform.DftNormalization;
import org.hipparchus.transform.FastFourierTransformer;
import org.hipparchus.transform.TransformType;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Ranges;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * The shape of a tally with too many amounts to list, from its Fourier transform, which elimination gives one frequency at a
 * time. Its mean and spread are not taken from the grid: the shape is moved onto those that were solved.
 */
final class TallyGrid {
    private static final int CELLS = 8192;

    /** A small route can afford this many times as many cells, for a shape that is too steep for the usual ones. */
    private static final int FINER = 8;

    private static final int FREQUENCIES_AT_ONCE = 256;
    private static final int CELLS_OF_A_CURVE = 400;

    /** In cells. Less would ring around every sharp edge. */
    private static final double BLUR = 2;

    /** An amount this likely keeps its own chance. */
    private static final double NOTABLE = 1e-4;

    /** From one cell to the next. The blur then moves under 0.1% of all players past any amount. */
    private static final double STEEPEST = 1.25e-4;

    private static final double NOISE = 1e-13;
    private static final int PASSES = 3;
    private static final int MOST_KNOWN = 3_000;
    private static final double MOST_JOINS = 60_000;
    private static final double MOST_WAVES = 60_000;

    /** A transform at some neighbouring frequencies. */
    private static final class Waves {
        private final double[] real = new double[FREQUENCIES_AT_ONCE];
        private final double[] imaginary = new double[FREQUENCIES_AT_ONCE];
    }

    /**
     * What is known of one end without the grid: amounts with their chances, of which those below {@code edge} are all that
     * there are.
     */
    private record Known(NavigableMap<Value, Double> amounts, double edge) {}

    private record Part(Distribution amounts, double chance) {}

    private final Route route;
    private final int size;
    private final double mostJoins;
    private final double low;
    private final double cell;

    /** Whether each cell is one possible amount. */
    private final boolean whole;

    private TallyGrid(Route route, Bounds range, double step, int fineness) {
        size = CELLS * fineness;
        mostJoins = MOST_JOINS / fineness;
        this.route = route;
        whole = step * (size - 2) >= range.width();
        cell = whole ? step : range.width() / (size - 64);
        low = whole ? Math.floor(range.low() / step) * step : range.low() - 32 * cell;
    }

    static List<Route.Ending> endings(Route route, TallyListing listed, Bounds[] bounds) {
        Moments all = route.moments().values().stream().reduce(Moments::plus).orElseThrow();
        Bounds possible = route.ends().stream().map(end -> bounds[end]).reduce(Bounds.NONE, Bounds::with);
        Bounds range = new Bounds(
                Math.max(possible.low(), all.mean() - TallyListing.TAIL * all.sd()),
                Math.min(possible.high(), all.mean() + TallyListing.TAIL * all.sd()));
        double waves = route.gains.stream()
                        .distinct()
                        .mapToDouble(gain -> gain.size() + (gain.hasCurve() ? CELLS_OF_A_CURVE : 0))
                        .sum()
                + 100.0 * route.ends().size();
        if (!(range.width() > 0 && range.width() < Double.MAX_VALUE) || waves > MOST_WAVES) {
            throw Limit.ROUTE.refusal();
        }
        try {
            return new TallyGrid(route, range, listed.step().toDouble(), 1).endings(listed, bounds, route.ends());
        } catch (Mistake tooRough) {
            if (waves * FINER > MOST_WAVES) {
                throw tooRough;
            }
            return new TallyGrid(route, range, listed.step().toDouble(), FINER).endings(listed, bounds, route.ends());
        }
    }

    private List<Route.Ending> endings(TallyListing listed, Bounds[] bounds, List<Integer> ends) {
        Map<Integer, Known> known = new HashMap<>();
        Map<Integer, double[][]> transforms = new HashMap<>();
        for (int end : ends) {
            known.put(end, known(listed, end, bounds[end], MOST_KNOWN / ends.size()));
            transforms.put(end, new double[2][size]);
        }
        for (int first = 0; first <= size / 2; first += FREQUENCIES_AT_ONCE) {
            Frequencies some = new Frequencies(first);
            new Elimination<>(route, some, mostJoins).ends().forEach((end, waves) -> {
                if (transforms.containsKey(end)) {
                    Known own = Objects.requireNonNull(known.get(end));
                    own.amounts().forEach((amount, chance) -> some.add(waves, amount.toDouble(), -chance));
                    some.store(waves, lowFor(own), transforms.get(end));
                }
            });
        }
        return ends.stream()
                .map(end -> {
                    double[][] cells = Objects.requireNonNull(transforms.get(end));
                    FastFourierTransformer.transformInPlace(cells, DftNormalization.STANDARD, TransformType.INVERSE);
                    Moments solved = route.moments().getOrDefault(end, Moments.NEVER);
                    return Route.ending(
                            end,
                            solved.chance(),
                            whole
                                    ? points(cells[0], solved, bounds[end])
                                    : curve(cells[0], Objects.requireNonNull(known.get(end)), solved, bounds[end]));
                })
                .toList();
    }

    /** The luckiest players of a long wait would all fall into the first few cells. */
    private Known known(TallyListing listed, int end, Bounds bounds, int most) {
        NavigableMap<Value, Double> amounts = new TreeMap<>(whole ? Map.of() : listed.endedAt(end));
        List<Value> first =
                amounts.keySet().stream().limit(listed.onlyGrows() ? most : 0).toList();
        // The last amount may not have been listed in full.
        double edge = first.size() < 2
                ? bounds.low()
                : (first.getLast().toDouble() + first.get(first.size() - 2).toDouble()) / 2;
        amounts.entrySet().removeIf(one -> one.getKey().toDouble() >= edge && one.getValue() < NOTABLE);
        return new Known(amounts, edge);
    }

    /** The middle of the first cell, moved so that the edge lies between two cells and what is blurred past it can be mirrored. */
    private double lowFor(Known known) {
        double cells = (known.edge() - low) / cell + 0.5;
        return whole || !(cells > 0) ? low : low + (cells - Math.rint(cells)) * cell;
    }

    private Distribution points(double[] cells, Moments solved, Bounds bounds) {
        Mixture tally = new Mixture().by(Method.NUMERIC).cutting(NOISE).reaching(bounds);
        double floor = noise(cells, solved);
        for (int i = 0; i < size; i++) {
            if (cells[i] > floor) {
                tally.add(Value.real(low + i * cell), cells[i] / solved.chance());
            }
        }
        return checked(tally.build(), solved);
    }

    /** What goes below zero shows how much of the rest is rounding error. */
    private static double noise(double[] cells, Moments solved) {
        return Math.max(
                NOISE * 1e-3 * solved.chance(), -3 * Arrays.stream(cells).min().orElseThrow());
    }

    private Distribution curve(double[] cells, Known known, Moments solved, Bounds bounds) {
        Mixture tally = new Mixture().by(Method.NUMERIC).reaching(bounds);
        Moments rest = solved;
        for (Part part : partsOf(known)) {
            tally.add(part.amounts(), part.chance() / solved.chance());
            rest = rest.plus(new Moments(
                    -part.chance(), Statistics.mean(part.amounts()), Math.pow(Statistics.sd(part.amounts()), 2)));
        }
        if (rest.chance() <= 1e-12 * solved.chance()) {
            return tally.build();
        }
        double start = lowFor(known);
        // What the blur has carried past a bound is folded back.
        int first = (int) Math.clamp(Math.rint((known.edge() - start) / cell + 0.5), 0, size - 1);
        int last = (int) Math.clamp(Math.floor((bounds.high() - start) / cell - 0.5), first, size - 1);
        double floor = noise(cells, solved);
        double[] areas = new double[size];
        for (int i = 0; i < size; i++) {
            areas[Math.clamp(i < first ? 2L * first - 1 - i : i > last ? 2L * last + 1 - i : i, first, last)] +=
                    cells[i] > floor ? cells[i] : 0;
        }
        // Beside a rare jackpot, all the usual totals lie within a few cells.
        if (IntStream.range(first, last).anyMatch(i -> Math.abs(areas[i + 1] - areas[i]) > STEEPEST)) {
            throw Limit.ROUTE.refusal();
        }
        IntToDoubleFunction edges = i -> start + (i - 0.5) * cell;
        Distribution shape = checked(shape(areas, edges, Bounds.NONE), rest);
        // Held within its bounds, it lands beside the solved figures at first.
        for (int pass = 0; pass < PASSES; pass++) {
            IntToDoubleFunction before = edges;
            double mean = Statistics.mean(shape);
            double stretch = rest.sd() / Statistics.sd(shape);
            double centre = rest.mean();
            edges = i -> Math.clamp(
                    centre + stretch * (before.applyAsDouble(i) - mean),
                    known.edge(),
                    Math.max(known.edge(), bounds.high()));
            shape = shape(areas, edges, bounds);
        }
        return tally.add(shape, rest.chance() / solved.chance()).build();
    }

    /** The lowest and the likely amounts keep their chances; any other is spread halfway to its neighbours, to join the curve. */
    private static List<Part> partsOf(Known known) {
        List<Part> parts = new ArrayList<>();
        List<Spline.Cell> spread = new ArrayList<>();
        known.amounts().forEach((amount, chance) -> {
            Value below = known.amounts().lowerKey(amount);
            Value above = known.amounts().higherKey(amount);
            if (chance >= NOTABLE || below == null) {
                parts.add(new Part(Distribution.of(amount), chance));
            } else {
                double x = amount.toDouble();
                double to = above == null ? known.edge() : Math.min(known.edge(), (x + above.toDouble()) / 2);
                spread.add(Spline.Cell.holding((below.toDouble() + x) / 2, to, chance));
            }
        });
        double chance = spread.stream().mapToDouble(Spline.Cell::area).sum();
        if (chance > 0) {
            parts.add(new Part(Ranges.onAGrid(spread, Bounds.NONE), chance));
        }
        return parts;
    }

    /** Cell i goes from {@code edges} of i to that of i + 1. */
    private Distribution shape(double[] areas, IntToDoubleFunction edges, Bounds bounds) {
        List<Spline.Cell> filled = IntStream.range(0, size)
                .filter(i -> areas[i] > 0)
                .mapToObj(i -> Spline.Cell.holding(edges.applyAsDouble(i), edges.applyAsDouble(i + 1), areas[i]))
                .toList();
        if (filled.isEmpty() || filled.stream().anyMatch(one -> !(one.from() < one.to()))) {
            throw Limit.ROUTE.refusal();
        }
        return Ranges.onAGrid(filled, bounds);
    }

    /** A tail that is longer than the grid comes round at its other end, which the solved figures show. */
    private Distribution checked(Distribution shape, Moments solved) {
        double slack = 0.002 * solved.sd() + (whole ? 1e-6 : BLUR) * cell;
        if (!(Math.abs(Statistics.mean(shape) - solved.mean()) <= slack
                        && Math.abs(Statistics.sd(shape) - solved.sd()) <= slack)
                || (!whole && solved.sd() < 4 * cell)) {
            throw Limit.ROUTE.refusal();
        }
        return shape;
    }

    private final class Frequencies implements Elimination.Weights<Waves> {
        private final int first;
        private final double apart = 2 * Math.PI / (size * cell);
        private final Map<Distribution, Waves> known = new HashMap<>();

        Frequencies(int first) {
            this.first = first;
        }

        /** Adds the transform of one amount. */
        void add(Waves into, double amount, double chance) {
            double real = chance * StrictMath.cos(first * apart * amount);
            double imaginary = -chance * StrictMath.sin(first * apart * amount);
            double cos = StrictMath.cos(apart * amount);
            double sin = -StrictMath.sin(apart * amount);
            for (int i = 0; i < FREQUENCIES_AT_ONCE; i++) {
                into.real[i] += real;
                into.imaginary[i] += imaginary;
                double turned = real * cos - imaginary * sin;
                imaginary = real * sin + imaginary * cos;
                real = turned;
            }
        }

        /** Moved to the grid's low end and blurred, with the mirror image that makes the shape real. */
        void store(Waves waves, double start, double[][] transform) {
            Waves shift = new Waves();
            add(shift, -start, 1);
            Waves moved = times(waves, shift);
            for (int i = 0; i < FREQUENCIES_AT_ONCE && first + i <= size / 2; i++) {
                double blur = whole ? 1 : StrictMath.exp(-Math.pow((first + i) * apart * BLUR * cell, 2) / 2);
                for (int side : new int[] {1, -1}) {
                    transform[0][Math.floorMod(side * (first + i), size)] = blur * moved.real[i];
                    transform[1][Math.floorMod(side * (first + i), size)] = side * blur * moved.imaginary[i];
                }
            }
        }

        private Waves transform(Distribution gain) {
            Waves waves = new Waves();
            if (gain.hasCurve()) {
                double width = gain.curveReach().width() / CELLS_OF_A_CURVE;
                for (int i = 0; i < CELLS_OF_A_CURVE; i++) {
                    double from = gain.curveReach().low() + i * width;
                    add(
                            waves,
                            from + width / 2,
                            gain.curveBetween(
                                    i == 0 ? Double.NEGATIVE_INFINITY : from,
                                    i == CELLS_OF_A_CURVE - 1 ? Double.POSITIVE_INFINITY : from + width));
                }
                for (int i = first == 0 ? 1 : 0; i < FREQUENCIES_AT_ONCE; i++) {
                    double half = (first + i) * apart * width / 2;
                    waves.real[i] *= StrictMath.sin(half) / half;
                    waves.imaginary[i] *= StrictMath.sin(half) / half;
                }
            }
            IntStream.range(0, gain.size())
                    .forEach(i -> add(waves, gain.value(i).toDouble(), gain.chance(i)));
            return waves;
        }

        @Override
        public Waves start() {
            return of(1, Distribution.of(Value.zero()));
        }

        @Override
        public Waves of(double chance, Distribution gain) {
            Waves one = known.computeIfAbsent(gain, this::transform);
            Waves scaled = new Waves();
            for (int i = 0; i < FREQUENCIES_AT_ONCE; i++) {
                scaled.real[i] = chance * one.real[i];
                scaled.imaginary[i] = chance * one.imaginary[i];
            }
            return scaled;
        }

        @Override
        public Waves plus(Waves a, Waves b) {
            Waves sum = new Waves();
            for (int i = 0; i < FREQUENCIES_AT_ONCE; i++) {
                sum.real[i] = a.real[i] + b.real[i];
                sum.imaginary[i] = a.imaginary[i] + b.imaginary[i];
            }
            return sum;
        }

        @Override
        public Waves times(Waves a, Waves b) {
            Waves product = new Waves();
            for (int i = 0; i < FREQUENCIES_AT_ONCE; i++) {
                product.real[i] = a.real[i] * b.real[i] - a.imaginary[i] * b.imaginary[i];
                product.imaginary[i] = a.real[i] * b.imaginary[i] + a.imaginary[i] * b.real[i];
            }
            return product;
        }

        @Override
        public Waves repeated(Waves circle, Collection<Waves> waysOut) {
            Waves inverse = new Waves();
            for (int i = 0; i < FREQUENCIES_AT_ONCE; i++) {
                double real = 1 - circle.real[i];
                double size = real * real + circle.imaginary[i] * circle.imaginary[i];
                inverse.real[i] = real / size;
                inverse.imaginary[i] = circle.imaginary[i] / size;
            }
            return inverse;
        }
    }
}
