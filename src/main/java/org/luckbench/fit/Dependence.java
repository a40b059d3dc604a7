package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.DoubleStream;
import org.luckbench.source.Crew;
import org.luckbench.source.Mistake;

/** Finds which of a table's columns depend on which. */
public final class Dependence {
    /** Enough to tell a law from noise, and few enough to try ninety pairs quickly. */
    private static final int ROWS = 120;

    private Dependence() {}

    /** Column {@code y} against column {@code x}. */
    public record Candidate(int x, int y, Points points) {}

    /**
     * How well a law explains a pair.
     *
     * @param best empty for noise, and where the pair cannot be fitted
     * @param explained the share of the variation in y that the law accounts for, from 0 to 1
     */
    public record Pair(Candidate columns, Optional<Fit> best, double explained, boolean noise) {
        public String inWords() {
            if (best.isEmpty()) {
                return noise ? "Looks like noise" : "Too few different rows to tell";
            }
            Fit fit = best.get();
            BigDecimal percent = BigDecimal.valueOf(100 * explained + 1e-9).setScale(1, RoundingMode.DOWN);
            String law = fit.family() == Family.CONSTANT
                    ? "Stays the same"
                    : fit.label() + (isAdjective(fit) ? " law" : "") + ", explains "
                            + percent.stripTrailingZeros().toPlainString() + "%";
            int tuned = fit.leftOut().size();
            return tuned == 0 ? law : law + ", apart from " + tuned + (tuned == 1 ? " row" : " rows");
        }
    }

    /** Best explained first; noise comes last. */
    public static List<Pair> rank(List<Candidate> candidates) {
        return Crew.mapOnAllCores(candidates, Dependence::pair).stream()
                .sorted(Comparator.comparing((Pair pair) -> pair.best().isEmpty())
                        // A law and its inverse explain about as much, and tables put the cause on the left.
                        .thenComparingLong(pair -> -Math.round(pair.explained() * 100))
                        .thenComparing(
                                pair -> pair.columns().x() > pair.columns().y())
                        .thenComparingDouble(pair -> -pair.explained()))
                .toList();
    }

    private static Pair pair(Candidate candidate) {
        Points points = candidate.points();
        try {
            Ranking.Placed best =
                    Fitter.ranked(thinned(points), FitRequest.USUAL, _ -> {}).getFirst();
            if (!best.trial().isLaw()) {
                return new Pair(candidate, Optional.empty(), 0, true);
            }
            if (points.size() > ROWS) {
                FitRequest family = new FitRequest(
                        Optional.of(best.trial().shape().family()),
                        Optional.empty(),
                        Map.of(),
                        false,
                        true,
                        Set.of(),
                        Set.of());
                best = Fitter.ranked(points, family, _ -> {}).getFirst();
            }
            return new Pair(
                    candidate,
                    Optional.of(Fitter.finished(best, points, true, false)),
                    best.trial().explained(),
                    false);
        } catch (Mistake cannotBeFitted) {
            return new Pair(candidate, Optional.empty(), 0, false);
        }
    }

    /** The textbook names need a noun after them. */
    private static boolean isAdjective(Fit fit) {
        return fit.family().compareTo(Family.SINUSOID) <= 0
                && fit.label().equals(fit.family().label());
    }

    private static Points thinned(Points points) {
        if (points.size() <= ROWS) {
            return points;
        }
        Sample some = Sample.of(points, Set.of(), false).thinned(ROWS);
        return new Points(
                DoubleStream.of(some.x).boxed().toList(),
                DoubleStream.of(some.y).boxed().toList());
    }
}
