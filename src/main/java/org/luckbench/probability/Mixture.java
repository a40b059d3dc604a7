package org.luckbench.probability;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import org.luckbench.source.Limit;

/** Collects weighted outcomes and whole distributions into one distribution. Whatever is added is possible. */
public final class Mixture {
    /** What is left of a long wait after a cap is listed again, so that anything can be done with it. */
    private static final int MOST_STEPS_LISTED = 100_000;

    private final PointChances points = new PointChances();

    private final List<Piece> pieces = new ArrayList<>();
    private Bounds outer = Bounds.NONE;
    private Bounds approached = Bounds.NONE;
    private double cut;
    private long partWays = 1;
    private long choiceWays = Ways.UNKNOWN;
    private Method method = Method.EXACT;

    /** For what is made of two independent rolls. */
    public static Mixture ofBoth(Distribution a, Distribution b) {
        return new Mixture()
                .by(a.method().and(b.method()))
                .cutting(a.cut() + b.cut())
                .chosenIn(Ways.both(a.ways(), b.ways()));
    }

    public Mixture add(Value value, double chance) {
        points.add(value, chance);
        Limit.OUTCOMES.check(points.size());
        return this;
    }

    public Mixture add(Distribution part, double weight) {
        for (int i = 0; i < part.size(); i++) {
            add(part.value(i), weight * part.chance(i));
        }
        partWays = Ways.either(partWays, part.ways());
        approached = part.bounds().equals(part.reached()) ? approached : approached.with(part.bounds());
        return add(part.density(), weight)
                .reaching(part.reached())
                .cutting(weight * part.cut())
                .by(part.method());
    }

    /** Adds a chance that is spread over a curve. */
    public Mixture add(Shape shape, double weight) {
        return add(new Density(List.of(Piece.whole(shape))), weight);
    }

    Mixture add(Density density, double weight) {
        for (Piece piece : density.pieces()) {
            if (piece.isStepped() && piece.high() - piece.low() <= MOST_STEPS_LISTED * piece.step()) {
                list(piece.times(weight));
            } else {
                pieces.add(piece.times(weight));
            }
        }
        Limit.OUTCOMES.check(pieces.size());
        return this;
    }

    private void list(Piece steps) {
        long count = Math.round((steps.high() - steps.low()) / steps.step());
        for (int i = 0; i < count; i++) {
            double x = steps.nearest(steps.low() + (i + 0.5) * steps.step());
            add(Value.real(x), steps.chanceOf(x));
        }
    }

    /** Says that outcomes which are not listed go this far. */
    public Mixture reaching(Bounds bounds) {
        outer = outer.with(bounds);
        return this;
    }

    /** The same for one end, which may be a limit that no outcome takes. */
    void goingTo(double end, boolean onlyApproached) {
        if (onlyApproached) {
            approached = approached.with(end);
        } else {
            outer = outer.with(end);
        }
    }

    /** The same, for just those ends that are endless. */
    public Mixture reachingEndlessly(Bounds bounds) {
        DoubleStream.of(bounds.low(), bounds.high())
                .filter(Double::isInfinite)
                .forEach(end -> reaching(Bounds.NONE.with(end)));
        return this;
    }

    public Mixture cutting(double chance) {
        cut += chance;
        return this;
    }

    public Mixture by(Method partMethod) {
        method = method.and(partMethod);
        return this;
    }

    /** Says that the choice among the parts falls in this many equally likely ways. */
    public Mixture chosenIn(long ways) {
        choiceWays = ways;
        return this;
    }

    /** Scales what has been added, to give the chances once it is known that one of these parts came up. */
    public Mixture dividedBy(double total) {
        points.divideBy(total);
        pieces.replaceAll(piece -> piece.times(1 / total));
        cut /= total;
        return this;
    }

    public Distribution build() {
        return points.sorted((values, chances) -> new Distribution(
                values, chances, mergedPieces(), outer, approached, cut, Ways.both(choiceWays, partWays), method));
    }

    /** A rule with many states adds the same curve once for each of them. */
    private Density mergedPieces() {
        if (pieces.size() < 2) {
            return pieces.isEmpty() ? Density.NONE : new Density(List.copyOf(pieces));
        }
        Map<Piece, Double> weights = new LinkedHashMap<>();
        for (Piece p : pieces) {
            weights.merge(new Piece(1, p.shape(), p.scale(), p.shift(), p.low(), p.high()), p.weight(), Double::sum);
        }
        return new Density(weights.entrySet().stream()
                .map(entry -> entry.getKey().times(entry.getValue()))
                .toList());
    }
}
