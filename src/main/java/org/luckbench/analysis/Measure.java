package org.luckbench.analysis;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.luckbench.formula.Formula;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** One figure of a rule, to be solved for or swept. {@code at} is a percentile's share or a chance's threshold, unless that is a {@code text}. */
public record Measure(Measure.Kind kind, double at, Optional<String> text) {
    public enum Kind {
        RATE("Hit rate"),
        MEAN("Mean"),
        SD("Std dev"),
        MEDIAN("Median"),
        PERCENTILE("Percentile"),
        AT_LEAST("Chance of at least"),
        AT_MOST("Chance of at most"),
        LOWEST("Lowest"),
        HIGHEST("Highest"),
        MISS_TWICE("Two misses in a row"),
        HIT_TWICE("Two hits in a row"),
        EXACTLY("Chance of exactly");

        private final String words;

        Kind(String words) {
            this.words = words;
        }

        public boolean takesANumber() {
            return this == PERCENTILE || this == AT_LEAST || this == AT_MOST || this == EXACTLY;
        }

        /** Whether it is about the hits of the long run, whatever the question. */
        public boolean isLongRun() {
            return this == RATE || this == MISS_TWICE || this == HIT_TWICE;
        }

        String key() {
            return this == LOWEST
                    ? "min"
                    : this == HIGHEST ? "max" : name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        @Override
        public String toString() {
            return words;
        }
    }

    /** {@code warnings} are those of the answer that it was read from, and {@code outcomes} is how many that lists, or 0. */
    public record Reading(double value, Method method, List<String> warnings, int outcomes) {
        public Reading(double value, Method method, List<String> warnings) {
            this(value, method, warnings, 0);
        }

        public Reading(double value, Method method) {
            this(value, method, List.of());
        }
    }

    public static final Measure RATE = new Measure(Kind.RATE, 0);

    public Measure {
        if (!Double.isFinite(at) || (kind == Kind.PERCENTILE && !(at > 0 && at < 1))) {
            throw new Mistake("A percentile lies between 0% and 100%, as in 99%.");
        }
    }

    public Measure(Kind kind, double at) {
        this(kind, at, Optional.empty());
    }

    /** Reads {@code mean}, {@code p90}, {@code at-least:10}, {@code exactly:hit} and the like. */
    public static Measure read(String typed) {
        String[] parts = typed.strip().split("\\s*:\\s*", 2);
        String word = parts[0].toLowerCase(Locale.ROOT);
        if (parts.length == 1 && word.matches("p\\d{1,3}(\\.\\d{1,9})?")) {
            return new Measure(
                    Kind.PERCENTILE,
                    new BigDecimal(word.substring(1)).movePointLeft(2).doubleValue());
        }
        Kind kind = Stream.of(Kind.values())
                .filter(one -> one != Kind.PERCENTILE
                        && one.key().equals(word)
                        && one.takesANumber() == (parts.length == 2 && !parts[1].isEmpty()))
                .findFirst()
                .orElseThrow(() -> new Mistake("\"" + typed.strip()
                        + "\" is no figure. Use mean, sd, min, max, median, p90, rate, miss-twice, hit-twice,"
                        + " at-least:10, at-most:10 or exactly:10."));
        return kind.takesANumber() ? at(kind, parts[1]) : new Measure(kind, 0);
    }

    /** At a typed number; or, for a chance, at a text outcome. Quotes make a text of what reads as a number. */
    public static Measure at(Kind kind, String typed) {
        try {
            return new Measure(kind, Formula.number(typed).doubleValue());
        } catch (Mistake noNumber) {
            if (kind == Kind.PERCENTILE || typed.isBlank() || typed.strip().matches("\\d+,\\d+")) {
                throw noNumber;
            }
            return new Measure(kind, 0, Optional.of(typed.strip().replaceFirst("(?s)^\"(.+)\"$", "$1")));
        }
    }

    /** As {@link #read} takes it. */
    public String written() {
        return kind == Kind.PERCENTILE
                ? "p" + Numerals.plain(100 * at)
                : kind.key()
                        + (kind.takesANumber()
                                ? ":" + text.map(label -> '"' + label + '"').orElse(Numerals.plain(at))
                                : "");
    }

    public boolean isAChance() {
        return kind.isLongRun() || (kind.takesANumber() && kind != Kind.PERCENTILE);
    }

    public String show(double value) {
        return Double.isInfinite(value)
                ? "no limit"
                : isAChance() && !Double.isNaN(value) ? Numerals.percent(value) : Numerals.significant(value, 6);
    }

    public String inWords() {
        return kind
                + (kind == Kind.PERCENTILE
                        ? " " + Numerals.percent(at)
                        : kind.takesANumber() ? " " + text.orElse(Numerals.plain(at)) : "");
    }

    /** A kind that is not of the long run is about the query's own question. */
    public Reading of(Rule rule, Query query) {
        return of(rule, query, asked -> Answer.to(asked, rule));
    }

    /** For a caller that keeps the rule's {@code answers}, to read several figures from one. */
    public Reading of(Rule rule, Query query, Function<Query, Answer> answers) {
        if (kind == Kind.RATE) {
            return Answer.rate(rule, query);
        }
        Answer answer;
        try {
            answer = answers.apply(kind.isLongRun() ? query.about(Question.GAP) : query);
        } catch (Mistake noGaps) {
            if (!kind.isLongRun() || noGaps.isPastLimit()) {
                throw noGaps;
            }
            Reading rate = Answer.rate(rule, query);
            if (rate.value() > 0) {
                throw noGaps;
            }
            return new Reading(kind == Kind.MISS_TWICE ? 1 : 0, rate.method(), rate.warnings());
        }
        boolean onlySeen = (kind == Kind.LOWEST || kind == Kind.HIGHEST)
                && answer.distribution().method() == Method.SIMULATED;
        Distribution distribution = answer.distribution();
        double threshold = text.map(label -> placeOf(label, answer)).orElse(at);
        if (distribution.hasText()
                && kind != Kind.EXACTLY
                && (text.isEmpty() || answer.listing().isPresent())) {
            throw new Mistake(
                    "These outcomes are not numbers, so only their hit rate, their waits and the chance of each can be"
                            + " measured.");
        }
        return new Reading(
                switch (kind) {
                    case MEAN -> withoutDust(Statistics.mean(distribution), Statistics.sd(distribution));
                    case SD -> Statistics.sd(distribution);
                    case MEDIAN -> Statistics.percentile(distribution, 0.5);
                    case PERCENTILE -> Statistics.percentile(distribution, at);
                    case AT_LEAST -> distribution.atLeast(threshold);
                    case AT_MOST -> distribution.atMost(threshold);
                    case EXACTLY -> distribution.exactly(threshold);
                    case LOWEST -> distribution.bounds().low();
                    case HIGHEST -> distribution.bounds().high();
                    case RATE, MISS_TWICE -> Feel.of(answer).missTwice();
                    case HIT_TWICE -> Feel.of(answer).hitTwice();
                },
                distribution.method(),
                answer.warning(
                                onlySeen
                                        ? List.of("The " + kind.words.toLowerCase(Locale.ROOT)
                                                + " result is only that of a simulation. Rarer ones may lie beyond it.")
                                        : List.of())
                        .warnings(),
                distribution.size());
    }

    /** Where the text stands among the outcomes, even if at these settings it never comes. */
    private static double placeOf(String label, Answer answer) {
        Distribution outcomes = answer.distribution();
        return Stream.concat(
                        outcomes.values(),
                        answer.question() == Question.OUTCOMES
                                        && answer.listing().isEmpty()
                                ? answer.rule().texts().stream()
                                : Stream.empty())
                .filter(new Value.Text(label, 0)::equals)
                .findFirst()
                .orElseThrow(() -> new Mistake("\"" + label + "\" is none of these outcomes."))
                .toDouble();
    }

    /** A mean of 0 comes out of the sums as rounding dust. */
    private static double withoutDust(double mean, double sd) {
        return Math.abs(mean) < 1e-13 * sd ? 0 : mean;
    }
}
