package org.luckbench.fit;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;

/** Fits laws to a table and ranks them. The method is described in docs/fitting-method.md. */
public final class Fitter {
    private static final int FEWEST_ROWS = 3;
    /** Squares of anything beyond this overflow. */
    private static final double LARGEST = 1e100;

    private static final String NO_LAW = "No law of this kind fits these numbers. Try another family.";

    private Fitter() {}

    public static Fits fit(Points points, FitRequest request) {
        return fit(points, request, _ -> {});
    }

    /** Reports its progress from 0 to 1, and stops when its thread is interrupted. Throws a {@link Mistake} if nothing can be fitted. */
    public static Fits fit(Points points, FitRequest request, DoubleConsumer progress) {
        List<Ranking.Placed> ranked = ranked(points, request, progress);
        Ranking.Placed first = ranked.getFirst();
        Trial best = first.trial();
        Predicate<Ranking.Placed> close = placed -> best.isLaw() && placed.score() < first.score() + Misfit.RIVAL;
        List<Fit> fits = ranked.stream()
                .map(placed -> finished(placed, points, placed.equals(first), close.test(placed)))
                .toList();
        progress.accept(1);
        return new Fits(best.isLaw(), fits);
    }

    /** The built-in laws and the designer's own, fitted to the same rows, as one ranking. Of two equals, the designer's is first. */
    public static Fits together(Fits builtIn, Fits own) {
        List<Fit> all = new ArrayList<>(builtIn.fits());
        for (Fit fit : own.fits()) {
            int place = own.dependent() && !builtIn.dependent()
                    ? 0
                    : (int) all.stream()
                            .takeWhile(other -> other.score() < fit.score() - 1e-6)
                            .count();
            all.add(own.dependent() || all.isEmpty() ? place : Math.max(1, place), fit);
        }
        boolean dependent = builtIn.dependent() || own.dependent();
        return new Fits(
                dependent,
                IntStream.range(0, all.size())
                        .mapToObj(i -> all.get(i)
                                .asRival(dependent
                                        && i > 0
                                        && all.get(i).score() < all.getFirst().score() + Misfit.RIVAL))
                        .toList());
    }

    /** The best trial of each family, best first. */
    static List<Ranking.Placed> ranked(Points points, FitRequest request, DoubleConsumer progress) {
        Sample sample = sample(points, request);
        List<Ranking.Placed> plain = ranked(sample, request, progress);
        Trial best = plain.getFirst().trial();
        if (request.model().isPresent()
                || request.relative()
                || (best.missesOnlyByRounding() && best.rowsLeftOut() == 0)) {
            return plain;
        }
        return sample.byItsDigits()
                .map(uneven -> ranked(uneven, request, _ -> {}))
                .filter(other -> explainsMore(other.getFirst().trial(), best))
                .orElse(plain);
    }

    /** Lost digits are believed only where they leave a simple law nothing else to miss by. */
    private static boolean explainsMore(Trial uneven, Trial plain) {
        return uneven.isLaw()
                && uneven.missesOnlyByRounding()
                && uneven.family() != Family.STRETCHES
                && uneven.rowsLeftOut() < plain.rowsLeftOut() + (plain.missesOnlyByRounding() ? 0 : 1);
    }

    private static List<Ranking.Placed> ranked(Sample sample, FitRequest request, DoubleConsumer progress) {
        List<Shape> shapes = request.model()
                .map(model -> List.of(own(model, request, sample)))
                .orElseGet(() -> builtIn(request, sample));
        List<Trial> trials = new ArrayList<>();
        for (int i = 0; i < shapes.size(); i++) {
            progress.accept(i / (shapes.size() + 1.0));
            Trial.of(shapes.get(i), sample, sample.all())
                    .map(plain -> request.findTuned() ? HandTunedRows.without(plain, request.keptIn()) : plain)
                    .ifPresent(trials::add);
        }
        if (trials.isEmpty()) {
            throw shapes.getFirst() instanceof OwnShape(Draft start)
                    ? OwnShape.failure(start, sample)
                    : new Mistake(NO_LAW);
        }
        List<Ranking.Placed> placed = Ranking.of(trials);
        Ranking.Placed winner = placed.stream()
                .filter(one -> one.trial().isLaw())
                .findFirst()
                .or(() -> placed.stream()
                        .filter(one -> one.trial().shape().family() == Family.CONSTANT)
                        .findFirst())
                .orElse(placed.getFirst());
        Set<Family> seen = EnumSet.noneOf(Family.class);
        return Stream.concat(Stream.of(winner), placed.stream())
                .filter(one -> seen.add(one.trial().shape().family()))
                .toList();
    }

    static Fit finished(Ranking.Placed placed, Points points, boolean best, boolean close) {
        Trial trial = placed.trial();
        Sample kept = trial.kept();
        double slack = trial.slack();
        Draft draft = trial.draft().trimmed(kept, slack, trial.shape().family() == Family.CUSTOM ? 10 : 6);
        // Trimming looks at some rows only, which can pass over a whole stretch.
        draft = draft.squares(kept) <= 2 * trial.squares() + 1e4 * kept.size() * slack * slack ? draft : trial.draft();
        BitSet leftOut = trial.keptRows();
        leftOut.flip(0, points.size());
        Optional<Tidy> tidy = (best || close) && trial.isLaw() ? TidySearch.of(trial, points) : Optional.empty();
        Optional<Law> stepped =
                tidy.map(Tidy::law).filter(law -> trial.shape().family() == Family.LINEAR && Steps.isALineInSteps(law));
        return new Fit(
                trial.shape().family(),
                stepped.orElse(draft.law()),
                stepped.isPresent() ? rmse(stepped.get()::at, kept) : rmse(draft::at, kept),
                leftOut.stream().boxed().toList(),
                tidy,
                close && !best,
                Support.doubts(FittedCurve.of(trial)),
                placed.score(),
                trial.isRough());
    }

    private static double rmse(DoubleUnaryOperator law, Sample rows) {
        return Math.sqrt(IntStream.range(0, rows.size())
                        .mapToDouble(i -> Math.pow(rows.y[i] - law.applyAsDouble(rows.x[i]), 2))
                        .sum()
                / rows.size());
    }

    private static Sample sample(Points points, FitRequest request) {
        if (Stream.concat(points.xs().stream(), points.ys().stream())
                .anyMatch(value -> Math.abs(value) > LARGEST || (value != 0 && Math.abs(value) < 1 / LARGEST))) {
            throw new Mistake(
                    "The table holds a number beyond 1e100, or nearer to 0 than 1e-100. Scale that column first.");
        }
        Sample sample = Sample.of(points, request.leftOut(), request.relative());
        if (sample.size() < FEWEST_ROWS) {
            throw new Mistake("A fit needs at least " + FEWEST_ROWS + " rows, but "
                    + (sample.size() < points.size() ? "the rows left in come to " : "has only ") + sample.size()
                    + ".");
        }
        if (sample.low() == sample.high()) {
            throw new Mistake("Every row has the same x, so there is no curve to find. Choose another column for x.");
        }
        return sample;
    }

    private static Shape own(Expression model, FitRequest request, Sample sample) {
        int size = model.coefficients().size();
        if (size > sample.differentXs()) {
            throw new Mistake("The formula has " + size + " coefficients, so it needs at least " + size
                    + " different values of x, but the table has " + sample.differentXs() + ".");
        }
        return OwnShape.search(model, request.starts(), sample);
    }

    private static List<Shape> builtIn(FitRequest request, Sample sample) {
        if (request.family().equals(Optional.of(Family.CUSTOM))) {
            throw new Mistake("A custom fit needs a formula, such as k*x/(x + h).");
        }
        Shapes shapes = new Shapes(sample);
        List<Shape> all = request.family()
                .map(Stream::of)
                .orElseGet(() -> Stream.of(Family.values()))
                .flatMap(family -> shapes.of(family).stream())
                .toList();
        if (all.isEmpty()) {
            throw new Mistake(NO_LAW);
        }
        int different = sample.differentXs();
        List<Shape> possible =
                all.stream().filter(shape -> different >= xsNeeded(shape)).toList();
        if (possible.isEmpty()) {
            throw new Mistake("The " + all.getFirst().family().key() + " family needs at least "
                    + xsNeeded(all.getFirst()) + " different values of x, but the table has " + different + ".");
        }
        return possible;
    }

    /** A curve with as many coefficients as there are values of x fits anything. */
    private static int xsNeeded(Shape shape) {
        return shape.complexity() <= 2 ? shape.size() : shape.size() + (shape.size() > 3 ? 2 : 1);
    }
}
