package org.luckbench.probability;

import java.util.List;

/** The part of a distribution that is not listed: a sum of pieces of curves, whose area may be less than 1. */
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

    boolean hasSteps() {
        return !isEmpty() && pieces.stream().anyMatch(Piece::isStepped);
    }

    /** Whether {@code x} is an outcome with a chance of its own, as only steps have. */
    boolean gives(double x) {
        return hasSteps() && pieces.stream().anyMatch(piece -> piece.gives(x));
    }

    double chanceOf(double x) {
        double sum = 0;
        for (Piece piece : pieces) {
            sum += piece.chanceOf(x);
        }
        return sum;
    }

    /** The step at {@code x}, give or take a search's error; else {@code x} itself. */
    double snapped(double x) {
        return pieces.stream()
                .filter(Piece::isStepped)
                .mapToDouble(piece -> piece.nearest(x))
                .filter(step -> Math.abs(step - x) <= 1e-13 * Math.abs(x))
                .findFirst()
                .orElse(x);
    }

    /** The same shape with an area of 1. */
    Density normalised() {
        double area = area();
        return new Density(pieces.stream().map(piece -> piece.times(1 / area)).toList());
    }

    Density smoothed() {
        return new Density(
                pieces.stream().flatMap(piece -> piece.smoothed().stream()).toList());
    }

    double moment(double centre, int power) {
        return pieces.stream().mapToDouble(piece -> piece.moment(centre, power)).sum();
    }

    Bounds bounds() {
        Bounds bounds = Bounds.NONE;
        for (Piece piece : pieces) {
            bounds = bounds.with(piece.bounds());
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
        for (int i = 0; i < reach.halvings() && high - low > 1e-13 * Math.abs(high); i++) {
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
