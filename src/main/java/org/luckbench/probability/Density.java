package org.luckbench.probability;

import java.util.List;

/** The continuous part of a distribution: a sum of pieces of curves, whose area may be less than 1. */
record Density(List<Piece> pieces) {
    static final Density NONE = new Density(List.of());

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    double area() {
        return area(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    double area(double from, double to) {
        double sum = 0;
        if (from < to) {
            for (Piece piece : pieces) {
                sum += piece.area(from, to);
            }
        }
        return sum;
    }

    double moment(double centre, int power) {
        return pieces.stream().mapToDouble(piece -> piece.moment(centre, power)).sum();
    }

    Bounds bounds() {
        Bounds bounds = Bounds.NONE;
        for (Piece piece : pieces) {
            bounds = bounds.with(piece.low()).with(piece.high());
        }
        return bounds;
    }

    /** Empty if all of it lies in negligible tails. */
    Bounds reach() {
        return pieces.stream()
                .map(Piece::reach)
                .filter(reach -> reach.width() > 0)
                .reduce(Bounds.NONE, Bounds::with);
    }

    Density within(double from, double to) {
        return new Density(pieces.stream()
                .flatMap(piece -> piece.within(from, to).stream())
                .toList());
    }

    Density below(double point) {
        return within(Double.NEGATIVE_INFINITY, point);
    }

    Density above(double point) {
        return within(point, Double.POSITIVE_INFINITY);
    }

    Density moved(double factor, double offset) {
        return new Density(
                pieces.stream().map(piece -> piece.moved(factor, offset)).toList());
    }

    /** The point with this share of the area below it. */
    double quantile(double share) {
        Bounds reach = reach();
        double low = reach.low();
        double high = reach.high();
        double wanted = share * area();
        for (int i = 0; i < 100 && high - low > 1e-13 * Math.abs(high); i++) {
            double middle = low / 2 + high / 2;
            if (area(Double.NEGATIVE_INFINITY, middle) < wanted) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return high;
    }
}
