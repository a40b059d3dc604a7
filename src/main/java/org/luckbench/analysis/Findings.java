package org.luckbench.analysis;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Statistics;
import org.luckbench.source.Mistake;

/** A survey's players pooled into one answer. How much they differ gives the margin. */
final class Findings {
    /** A gap this wide between the warm-up and what follows it is no start-up effect. */
    private static final double DRIFT = 0.05;

    private static final int ROLLS_IN_A_CELL = 500;
    private static final int FEWEST_RARE_HITS = 200;
    static final double SURE_MEAN = 0.01;

    /** A tail that thins steadily ends at about twice its 99.9th percentile. One that goes this many times as far is too heavy for a margin. */
    private static final double FAR_BEYOND = 10;

    private static final double GROWTH_OF_A_POWER = 2.7;
    private static final int MOST_TIERS = 30;

    private Findings() {}

    /** A few players are too few to tell whether the rule has settled, so theirs is a {@code draft}. */
    static Answer of(Survey survey, Rule rule, Query query, Optional<Condition> hit, boolean draft) {
        List<Sample> samples = survey.samples();
        if (samples.size() < 2) {
            throw new Mistake("This is too large to compute, and in simulation it gave too few hits to chart.");
        }
        double total = total(samples);
        Distribution pooled = smoothed(pooled(samples), total);
        if (Listing.isNeededFor(pooled)) {
            throw new Mistake("This list's memory is too large to chart. Ask about one item with has or position.");
        }
        // Near Student's t, which is wider than the bell for a few players.
        double margin = margin(samples, pooled, total) * (draft ? 1 + 3.0 / (samples.size() - 1) : 1);
        if (!draft && drifts(survey, pooled)) {
            throw new Mistake(
                    survey.isShortOfItsCycle()
                            ? "A pity or bag here is too long for its long run to be simulated."
                            : "This is still changing after " + Numerals.grouped(survey.warmUp())
                                    + " rolls, so no long run was found. First hit, Hits, Drought and Streak can show"
                                    + " it, given a hit condition.");
        }
        // Such a jackpot has a warning of its own, and leaves the mean's margin far too narrow.
        boolean hardlyMet =
                !draft && survey.rareHitsDue().values().stream().anyMatch(due -> due < FEWEST_RARE_HITS / 10.0);
        OptionalDouble rate =
                query.question() == Question.GAP ? OptionalDouble.of(survey.hitRate()) : OptionalDouble.empty();
        return new Answer(
                        rule,
                        query,
                        pooled,
                        hit.or(() -> query.hit().conditionFor(rule, () -> pooled)),
                        rate,
                        false,
                        false,
                        Optional.empty(),
                        margin)
                .warning(hardlyMet ? List.of() : doubtAboutMean(samples, pooled, query.question()))
                .warning(draft ? List.of() : doubtAboutJackpots(survey, pooled))
                .warning(
                        survey.isShortOfItsCycle()
                                ? List.of("A pity or bag here is too long for its long run to be simulated, so these"
                                        + " figures may be far off. Ask about the first hit instead.")
                                : List.of())
                .warning(
                        !draft && survey.hasAStillState()
                                ? List.of("A state never changed in the simulation. If something rare changes it, the"
                                        + " long run may be quite different.")
                                : List.of())
                .warning(
                        !draft && survey.unsettled()
                                ? List.of("A state was still climbing, falling or wandering off when the simulation"
                                        + " stopped. These figures are for rolls "
                                        + Numerals.grouped(survey.warmUp() + 1) + " to "
                                        + Numerals.grouped(survey.warmUp() + survey.rolls())
                                        + ", and later rolls may differ.")
                                : List.of());
    }

    private static boolean drifts(Survey survey, Distribution pooled) {
        return !survey.early().isEmpty()
                && Statistics.distance(pooled(survey.early()), pooled)
                        > DRIFT + 3 * margin(survey.samples(), pooled, total(survey.samples()));
    }

    static boolean meanDrifts(Survey survey) {
        double early = mean(survey.early());
        double late = mean(survey.samples());
        return Math.abs(late - early)
                > 4
                        * Math.hypot(
                                standardError(survey.early(), Sample::mean, early),
                                standardError(survey.samples(), Sample::mean, late));
    }

    private static double mean(List<Sample> samples) {
        return samples.stream()
                        .mapToDouble(sample -> (double) sample.count() * sample.mean())
                        .sum()
                / total(samples);
    }

    /** The margin is about chances. A mean is far less sure where rare, large results carry it. */
    private static List<String> doubtAboutMean(List<Sample> samples, Distribution pooled, Question question) {
        double mean = Statistics.mean(pooled);
        if (!Double.isNaN(mean) && leansOnAFew(pooled)) {
            return List.of(
                    "The simulated mean and spread lean on a few huge results. The true ones may be far larger, or"
                            + " have no end.");
        }
        double error = 2 * standardError(samples, Sample::mean, mean);
        return error > SURE_MEAN * (pooled.bounds().low() < 0 ? Math.max(Math.abs(mean), Statistics.sd(pooled)) : mean)
                ? List.of("The mean "
                        + (question == Question.OUTCOMES || question == Question.GOAL ? "" : question.noun() + " ")
                        + "is simulated, and good only to about ±" + roughly(error) + ".")
                : List.of();
    }

    static boolean leansOnAFew(Distribution seen) {
        double rare = Math.max(Statistics.percentile(seen, 0.999), -Statistics.percentile(seen, 0.001));
        return rare > 0
                && (Math.max(seen.bounds().high(), -seen.bounds().low()) > FAR_BEYOND * rare || thinsLikeAPower(seen));
    }

    /** A tail whose results grow about threefold each time that they get ten times rarer has no spread. Tiers of prizes are no tail. */
    private static boolean thinsLikeAPower(Distribution seen) {
        double[] marks = {
            Statistics.percentile(seen, 0.9),
            Statistics.percentile(seen, 0.99),
            Statistics.percentile(seen, 0.999),
            seen.bounds().high()
        };
        return marks[0] > 0
                && IntStream.range(1, marks.length).allMatch(i -> marks[i] > GROWTH_OF_A_POWER * marks[i - 1])
                && (seen.hasCurve()
                        || seen.values()
                                        .filter(value -> value.toDouble() > marks[1])
                                        .count()
                                > MOST_TIERS);
    }

    private static List<String> doubtAboutJackpots(Survey survey, Distribution seen) {
        List<String> ofKnownChances = doubtAboutRarities(survey.rareHitsDue());
        double largest = Math.max(seen.bounds().high(), -seen.bounds().low());
        return ofKnownChances.isEmpty()
                ? survey.prizesWon().entrySet().stream()
                        .filter(prize -> !prize.getValue() && Math.abs(prize.getKey()) > 3 * largest)
                        .map(Map.Entry::getKey)
                        .max(Comparator.comparingDouble(Math::abs))
                        .map(prize -> "The amount " + Numerals.plain(prize)
                                + " never came up in this simulation. If it can, the mean and spread may be far off.")
                        .stream()
                        .toList()
                : ofKnownChances;
    }

    /** Takes how often each rare chance should have come up. */
    static List<String> doubtAboutRarities(Map<Double, Double> hitsDue) {
        return hitsDue.entrySet().stream()
                .filter(due -> due.getValue() < FEWEST_RARE_HITS)
                .map(Map.Entry::getKey)
                .min(Double::compare)
                .map(chance ->
                        "A chance of about 1 in " + roughly(1 / chance) + " comes up too seldom in this simulation"
                                + " to be measured. Any figure that leans on it may be far off.")
                .stream()
                .toList();
    }

    /** Of a figure of all the players together, from how each one's differs. */
    private static double standardError(List<Sample> samples, ToDoubleFunction<Sample> figure, double pooled) {
        double squares = samples.stream()
                .mapToDouble(sample -> Math.pow((double) sample.count() * (figure.applyAsDouble(sample) - pooled), 2))
                .sum();
        return Math.sqrt(squares) / total(samples);
    }

    static String roughly(double amount) {
        double rounded = BigDecimal.valueOf(amount).round(new MathContext(2)).doubleValue();
        return rounded >= 1000 && rounded < 1e15 ? Numerals.grouped((long) rounded) : Numerals.plain(rounded);
    }

    private static double total(List<Sample> samples) {
        return samples.stream().mapToDouble(sample -> (double) sample.count()).sum();
    }

    private static Distribution pooled(List<Sample> samples) {
        double total = total(samples);
        Mixture all = new Mixture();
        samples.forEach(sample -> all.add(sample.shares(), (double) sample.count() / total));
        return all.build();
    }

    private static double margin(List<Sample> samples, Distribution pooled, double total) {
        double widest = 0;
        for (int i = 0; i < 20; i++) {
            double x = Statistics.percentile(pooled, Math.max(1e-6, i / 20.0));
            widest = Math.max(
                    widest, standardError(samples, sample -> sample.shares().atMost(x), pooled.atMost(x)));
            // Where one outcome holds nearly everything, all the doubt may lie just below it.
            widest = Math.max(
                    widest, standardError(samples, sample -> sample.shares().atLeast(x), pooled.atLeast(x)));
        }
        // Even an outcome that never came up may have a chance of three in so many rolls.
        return Math.max(2 * widest, 3 / total);
    }

    /** Inexact values that each came up once are rolls of a curve. */
    private static Distribution smoothed(Distribution points, double total) {
        IntPredicate isLone = i -> !points.value(i).isExact() && points.chance(i) * total < 1.5;
        double[] lone = IntStream.range(0, points.size())
                .filter(isLone)
                .mapToDouble(i -> points.value(i).toDouble())
                .toArray();
        if (lone.length < 4 * ROLLS_IN_A_CELL) {
            return points;
        }
        Mixture result = new Mixture().by(Method.SIMULATED);
        IntStream.range(0, points.size())
                .filter(isLone.negate())
                .forEach(i -> result.add(points.value(i), points.chance(i)));
        List<Spline.Cell> cells = new ArrayList<>();
        for (int from = 0; from < lone.length - 1; ) {
            // Cells hold fewer rolls towards the ends, where they would otherwise be very wide.
            int to = Math.min(
                    lone.length - 1, from + Math.clamp(Math.min(from, lone.length - from) / 4, 1, ROLLS_IN_A_CELL));
            cells.add(Spline.Cell.holding(lone[from], lone[to], to - from));
            from = to;
        }
        return result.add(Spline.of(cells), lone.length / total).build();
    }
}
