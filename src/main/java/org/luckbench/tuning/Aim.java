package org.luckbench.tuning;

import java.math.BigDecimal;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.hipparchus.util.FastMath;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Query;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Operator;
import org.luckbench.source.Mistake;

/** What a designer wants of a figure. The comparison is {@code EQUAL}, {@code AT_MOST} or {@code AT_LEAST}. */
public record Aim(Measure measure, Operator comparison, BigDecimal target) {
    /** A figure is equal to its target within this share of it; for a chance over a half, of what it lacks. */
    public static final double TOLERANCE = 1e-3;

    private static final double ROUNDING = 1e-12;
    private static final Pattern WRITTEN = Pattern.compile("(?s)(.+?)(<=|>=|==?|≤|≥)([^<>=≤≥]+)");

    /** A goal at one setting of the sliders, with its figure there. */
    public record Standing(Aim goal, Measure.Reading reading, Bounds slack) {
        public boolean isMet() {
            return isWithin(TOLERANCE);
        }

        boolean isWithin(double tolerance) {
            double excess = reading.value() - goal.target.doubleValue();
            return switch (goal.comparison) {
                case AT_MOST -> excess <= ROUNDING * goal.scale();
                case AT_LEAST -> excess >= -ROUNDING * goal.scale();
                default ->
                    Math.abs(excess) <= tolerance * goal.scale() + Math.ulp(reading.value()) && Double.isFinite(excess);
            };
        }

        /** How far it is from being met, with a sign, on a scale that suits any figure. It aims just inside a bound. */
        double miss() {
            if (Double.isNaN(reading.value())) {
                return Double.NaN;
            }
            boolean steps = slack.width() > 0;
            if ((steps || goal.comparison != Operator.EQUAL) && isWithin(ROUNDING)) {
                return 0;
            }
            double excess = reading.value() - goal.target.doubleValue();
            double inside = steps ? slack.width() / 20 : goal.comparison == Operator.EQUAL ? 0 : 1e-5 * goal.scale();
            double figure = excess > 0 ? slack.low() + inside : slack.high() - inside;
            return Math.clamp(goal.stretched(figure) - goal.stretched(goal.target.doubleValue()), -30, 30);
        }
    }

    public Aim {
        target = target.stripTrailingZeros();
        if (measure.isAChance() && (target.signum() < 0 || target.compareTo(BigDecimal.ONE) > 0)) {
            throw new Mistake("A chance must lie between 0% and 100%. Write it like 25%.");
        }
    }

    /** Reads {@code mean=40}, {@code p90<=80} or {@code rate>=25%}. */
    public static Aim read(String typed) {
        Matcher parts = WRITTEN.matcher(typed.strip());
        if (!parts.matches()) {
            throw new Mistake("\"" + typed.strip()
                    + "\" is no goal. Write a figure, then =, <= or >=, then a number, as in mean=40 or p90<=80.");
        }
        Operator comparison = switch (parts.group(2)) {
            case "<=", "≤" -> Operator.AT_MOST;
            case ">=", "≥" -> Operator.AT_LEAST;
            default -> Operator.EQUAL;
        };
        return new Aim(Measure.read(parts.group(1)), comparison, Formula.numberOrFraction(parts.group(3)));
    }

    /** As {@link #read} takes it. */
    public String written() {
        return measure.written()
                + (comparison == Operator.AT_MOST ? "<=" : comparison == Operator.AT_LEAST ? ">=" : "=")
                + target.toPlainString();
    }

    /** "Average about 60", "Never above 90" or "90% of results at most 80". */
    public String inWords() {
        return lead() + " " + targetInWords();
    }

    /** The words before its target. */
    public String lead() {
        String bound = wordFor(comparison);
        return switch (measure.kind()) {
            case MEAN -> "Average " + bound;
            case HIGHEST -> comparison == Operator.AT_MOST ? "Never above" : "Highest " + bound;
            case LOWEST -> comparison == Operator.AT_LEAST ? "Never below" : "Lowest " + bound;
            case PERCENTILE ->
                comparison == Operator.AT_MOST
                        ? Numerals.percent(measure.at()) + " of results at most"
                        : measure.inWords() + ": " + bound;
            default -> measure.inWords() + (measure.kind().takesANumber() ? ": " : " ") + bound;
        };
    }

    public static String wordFor(Operator comparison) {
        return comparison == Operator.AT_MOST ? "at most" : comparison == Operator.AT_LEAST ? "at least" : "about";
    }

    public String targetInWords() {
        return target.movePointRight(measure.isAChance() ? 2 : 0)
                        .stripTrailingZeros()
                        .toPlainString()
                + (measure.isAChance() ? "%" : "");
    }

    /** Computes the figure, from the rule's {@code answers} where it can. */
    public Standing standing(Rule rule, Query query, Function<Query, Answer> answers) {
        Measure.Reading reading = measure.of(rule, query, answers);
        double value = reading.value();
        boolean ranks = measure.kind() == Measure.Kind.PERCENTILE || measure.kind() == Measure.Kind.MEDIAN;
        return new Standing(
                this, reading, ranks ? slack(answers.apply(query).distribution(), value) : new Bounds(value, value));
    }

    /** A percentile moves in steps. These two ends move smoothly: the low one reaches it as it is about to rise, the high one as it is about to fall. */
    private Bounds slack(Distribution outcomes, double percentile) {
        int place = outcomes.indexOf(percentile);
        if (place < 0 || outcomes.size() < 2 || outcomes.chance(place) == 0) {
            return new Bounds(percentile, percentile);
        }
        double gap =
                Math.abs(percentile - outcomes.value(place == 0 ? 1 : place - 1).toDouble());
        double share = measure.kind() == Measure.Kind.MEDIAN ? 0.5 : measure.at();
        double low =
                percentile - gap * Math.clamp((outcomes.atMost(percentile) - share) / outcomes.chance(place), 0, 1);
        return new Bounds(low, low + gap);
    }

    private boolean countsFromCertain() {
        return measure.isAChance() && target.doubleValue() > 0.5;
    }

    private double scale() {
        double size =
                Math.abs(countsFromCertain() ? BigDecimal.ONE.subtract(target).doubleValue() : target.doubleValue());
        return size > 0 ? size : measure.isAChance() ? 1e-6 : 1e-3;
    }

    /** Like a logarithm, so that twice the target and half of it are about as far off; but it has a value for any number. */
    private double stretched(double figure) {
        return FastMath.asinh((countsFromCertain() ? figure - 1 : figure) / (0.3 * scale()));
    }
}
