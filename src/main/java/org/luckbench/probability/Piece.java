package org.luckbench.probability;

import java.util.Optional;
import org.luckbench.source.Mistake;

/**
 * The stretch from {@code low} to {@code high} of the curve {@code shift + scale * shape}. The whole curve would have
 * an area of {@code weight}.
 */
record Piece(double weight, Shape shape, double scale, double shift, double low, double high) {
    static Piece whole(Shape shape) {
        return new Piece(1, shape, 1, 0, shape.bounds().low(), shape.bounds().high());
    }

    static Piece flat(double area, double low, double high) {
        return new Piece(area, Spline.FLAT, high - low, low, low, high);
    }

    Piece times(double factor) {
        return new Piece(weight * factor, shape, scale, shift, low, high);
    }

    /** The curve of {@code factor * x + offset}; the factor is not zero. */
    Piece moved(double factor, double offset) {
        double a = movedEnd(low, factor, offset);
        double b = movedEnd(high, factor, offset);
        if (a == b || scale * factor == 0) {
            throw new Mistake("This curve is too narrow for the size of its values.");
        }
        return new Piece(
                weight,
                shape,
                Value.finite(scale * factor),
                Value.finite(shift * factor + offset),
                Math.min(a, b),
                Math.max(a, b));
    }

    /** Ends are tidied, or {@code ceil(100 * uniform(0, 0.14))} would gain an outcome 15 from rounding error. */
    private static double movedEnd(double end, double factor, double offset) {
        if (Double.isInfinite(end)) {
            return end * factor;
        }
        double moved = Value.finite(end * factor + offset);
        double tidy = Math.rint(moved * 1e6) / 1e6;
        return Math.abs(moved - tidy) <= 4 * Math.ulp(Math.max(Math.abs(end * factor), Math.abs(offset)))
                ? tidy
                : moved;
    }

    /** The part between two points, if any outcome can fall there. */
    Optional<Piece> within(double from, double to) {
        Piece part = new Piece(weight, shape, scale, shift, Math.max(low, from), Math.min(high, to));
        if (!(part.low < part.high)) {
            return Optional.empty();
        }
        Bounds reach = reach();
        boolean inFarTail = part.high <= reach.low() || part.low >= reach.high();
        return inFarTail || part.unweighted(from, to) > 0 ? Optional.of(part) : Optional.empty();
    }

    Bounds reach() {
        Bounds reach = Bounds.NONE
                .with(movedEnd(shape.reach().low(), scale, shift))
                .with(movedEnd(shape.reach().high(), scale, shift));
        return new Bounds(Math.max(low, reach.low()), Math.min(high, reach.high()));
    }

    double area(double from, double to) {
        return to <= low || from >= high ? 0 : weight * unweighted(from, to);
    }

    private double unweighted(double from, double to) {
        double a = (Math.max(from, low) - shift) / scale;
        double b = (Math.min(to, high) - shift) / scale;
        return scale > 0 ? shape.area(a, b) : shape.area(b, a);
    }

    double moment(double centre, int power) {
        double a = (low - shift) / scale;
        double b = (high - shift) / scale;
        double moment = shape.moment(Math.min(a, b), Math.max(a, b), (centre - shift) / scale, power);
        return weight * (power == 1 ? scale : scale * scale) * moment;
    }
}
