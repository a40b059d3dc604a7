package org.luckbench.mechanic;

import java.util.List;
import java.util.function.LongSupplier;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.DiscreteDistribution;
import org.apache.commons.statistics.distribution.GeometricDistribution;
import org.apache.commons.statistics.distribution.PoissonDistribution;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Ranges;
import org.luckbench.probability.Skewed;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/** A textbook shape. Counts are played trial by trial, unless the trials are too many. */
public record Textbook(Span span, Textbook.Family family, List<Mechanic> parts) implements Draw {
    public enum Family {
        EXPONENTIAL,
        LOGNORMAL,
        BETA,
        BINOMIAL,
        POISSON,
        GEOMETRIC
    }

    private static final double CUT = 1e-16;
    private static final double MOST_TRIALS = 1e9;
    private static final double MOST_RARE_HITS = 10_000;

    /** The wait for a rarer hit than this is played as one pause, since trying it out would take too long. */
    private static final double RAREST_TRIED = 1.0 / 30_000;

    @Override
    public Distribution compute(List<Value> arguments) {
        double a = first(arguments);
        double b = second(arguments);
        return switch (family) {
            case EXPONENTIAL -> Distribution.curve(Skewed.EXPONENTIAL, a, Value.zero(), Method.EXACT);
            case LOGNORMAL ->
                b == 0
                        ? Distribution.of(Value.real(StrictMath.exp(a)))
                        : Distribution.curve(
                                Skewed.lognormal(b), Value.finite(StrictMath.exp(a)), Value.zero(), Method.EXACT);
            case BETA -> Distribution.curve(Skewed.beta(a, b), 1, Value.zero(), Method.EXACT);
            case BINOMIAL -> listed(BinomialDistribution.of((int) a, b), 0);
            case POISSON -> a == 0 ? Distribution.of(Value.zero()) : listed(PoissonDistribution.of(a), 0);
            case GEOMETRIC ->
                StrictMath.log(Tails.cut(CUT)) / StrictMath.log1p(-a) > (double) Limit.OUTCOMES.most()
                        ? Ranges.geometric(1, a)
                        : listed(GeometricDistribution.of(a), 1);
        };
    }

    private static Distribution listed(DiscreteDistribution counts, int shift) {
        int highest = counts.getSupportUpperBound();
        boolean cut = highest >= Limit.OUTCOMES.most();
        int last = cut ? counts.inverseSurvivalProbability(Tails.cut(CUT)) : highest;
        Limit.OUTCOMES.check(last);
        Mixture result = new Mixture();
        for (int count = counts.getSupportLowerBound(); count <= last; count++) {
            result.add(Value.of((long) count + shift), counts.probability(count));
        }
        return cut
                ? result.cutting(Math.max(Double.MIN_NORMAL, counts.survivalProbability(last)))
                        .reaching(Bounds.NONE.with(highest == Integer.MAX_VALUE ? Double.POSITIVE_INFINITY : highest))
                        .build()
                : result.build();
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double a = first(arguments);
        double b = second(arguments);
        return switch (family) {
            case EXPONENTIAL -> a == 0 ? Play.always(Value.zero()) : new Play.Reals(() -> a * luck.pause());
            case LOGNORMAL ->
                b == 0
                        ? Play.always(Value.real(StrictMath.exp(a)))
                        : new Play.Reals(() -> Value.finite(StrictMath.exp(a + b * luck.bell())));
            case BETA ->
                new Play.Reals(() -> {
                    double logFirst = logGamma(a, luck);
                    return Math.clamp(
                            1 / (1 + StrictMath.exp(logGamma(b, luck) - logFirst)),
                            Double.MIN_NORMAL,
                            Math.nextDown(1.0));
                });
            case BINOMIAL ->
                areRareAmongMany(a, b)
                        ? fromHitToHit(a, b, luck)
                        : counting(() -> {
                            long hits = 0;
                            for (int trial = 0; trial < a; trial++) {
                                hits += luck.unit() < b ? 1 : 0;
                            }
                            return hits;
                        });
            case POISSON ->
                counting(() -> {
                    long arrivals = 0;
                    for (double time = luck.pause(); time < a; time += luck.pause()) {
                        arrivals++;
                    }
                    return arrivals;
                });
            case GEOMETRIC -> geometric(a, luck);
        };
    }

    /** Such hits have few likely counts, however many the trials. */
    private static boolean areRareAmongMany(double trials, double chance) {
        return trials > (double) Limit.OUTCOMES.most() && trials <= MOST_TRIALS && trials * chance <= MOST_RARE_HITS;
    }

    private static Play fromHitToHit(double trials, double chance, Luck luck) {
        double rate = Math.abs(StrictMath.log1p(-chance));
        return counting(() -> {
            long hits = -1;
            for (double trial = 0; trial <= trials; trial += 1 + Math.floor(luck.pause() / rate)) {
                hits++;
            }
            return hits;
        });
    }

    private static Play geometric(double chance, Luck luck) {
        if (chance < RAREST_TRIED) {
            // -ln(1 - chance), as a series that game code can follow to the last digit.
            double rate = chance * (1 + chance * (0.5 + chance / 3));
            return new Play.Wholes(() -> 1 + (long) (luck.pause() / rate), 1e12);
        }
        return counting(() -> {
            long tries = 1;
            while (luck.unit() >= chance) {
                tries++;
            }
            return tries;
        });
    }

    private static Play counting(LongSupplier count) {
        return new Play.Wholes(
                () -> {
                    Work.stopIfCancelled();
                    return count.getAsLong();
                },
                Integer.MAX_VALUE);
    }

    /** Marsaglia and Tsang's method, as a logarithm because small shapes underflow. */
    private static double logGamma(double shape, Luck luck) {
        if (shape < 1) {
            return logGamma(shape + 1, luck) - luck.pause() / shape;
        }
        double d = shape - 1.0 / 3;
        while (true) {
            double x = luck.bell();
            double root = 1 + x / StrictMath.sqrt(9 * d);
            double v = root * root * root;
            if (v > 0 && -luck.pause() < x * x / 2 + d * (1 - v + StrictMath.log(v))) {
                return StrictMath.log(d * v);
            }
        }
    }

    private double first(List<Value> arguments) {
        Value value = arguments.getFirst();
        Mechanic part = parts.getFirst();
        double first = switch (family) {
            case EXPONENTIAL, POISSON -> Require.notNegative(value, "The mean", part);
            case LOGNORMAL -> value.toDouble();
            case BETA -> positive(value, "A beta's a", part);
            case BINOMIAL -> (double) Require.whole(value, 0, "The number of trials", part);
            case GEOMETRIC -> positive(Require.chance(value, part), "The chance of a hit", part);
        };
        switch (family) {
            case BINOMIAL -> Limit.OUTCOMES.check(areRareAmongMany(first, second(arguments)) ? 0 : first);
            case POISSON -> Limit.OUTCOMES.check(first);
            case GEOMETRIC -> Limit.GAP.check(1 / first);
            case EXPONENTIAL, LOGNORMAL, BETA -> {}
        }
        return first;
    }

    private double second(List<Value> arguments) {
        return switch (family) {
            case LOGNORMAL -> Require.notNegative(arguments.getLast(), "The spread (sigma)", parts.getLast());
            case BETA -> positive(arguments.getLast(), "A beta's b", parts.getLast());
            case BINOMIAL ->
                Require.chance(arguments.getLast(), parts.getLast()).toDouble();
            case EXPONENTIAL, POISSON, GEOMETRIC -> 0;
        };
    }

    private static double positive(Value value, String what, Mechanic part) {
        if (!(value.toDouble() > 0)) {
            throw new Mistake(what + " must be above zero, but can be " + value + ".", part.span());
        }
        return value.toDouble();
    }
}
