package org.luckbench.chart;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.analysis.Goal;
import org.luckbench.analysis.Numbers;
import org.luckbench.compute.Naming;
import org.luckbench.document.Price;
import org.luckbench.document.Setting;
import org.luckbench.mechanic.Goals;
import org.luckbench.mechanic.HeadStart;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Statistics;

/** What the charts say of the way to a goal: how long it is for the lucky and the unlucky, and what it costs. */
final class GoalWords {
    private static final int MOST_NAMED = 3;

    /** "1 in 10 needs over 5" is only said if nearly that many do, which few outcomes can prevent. */
    private static final double NEARLY = 0.85;

    private final Figure figure;
    private final List<Trace> traces;
    private final Price price;
    private final boolean ownGoals;

    /** No one word is true of both a ladder's gold and another series' tries. */
    private final boolean inOneUnit;

    GoalWords(Figure figure) {
        this.figure = figure;
        traces = figure.live(trace -> Numbers.anyIn(trace.computed()));
        inOneUnit = traces.size() < 2
                || traces.stream()
                                .map(trace -> Goals.talliesAnAmount(
                                        trace.solved().answer().rule()))
                                .distinct()
                                .count()
                        < 2;
        price = inOneUnit ? figure.view().get(Setting.PRICE) : Price.NONE;
        ownGoals = !traces.isEmpty()
                && traces.stream()
                        .allMatch(
                                trace -> Goals.hasItsOwn(trace.solved().answer().rule()));
    }

    static boolean suit(Figure figure) {
        return figure.frame().results().areOfAGoal()
                && !figure.live(trace -> Numbers.anyIn(trace.computed())).isEmpty();
    }

    /** "Half of players get there by 80 pulls (12,800 gems); 1 in 10 needs over 155 (24,800 gems)" */
    String headline() {
        List<String> clauses = new ArrayList<>();
        for (BigDecimal percent : figure.view().get(Setting.PERCENTILES).percents()) {
            clauses.add(clause(percent, clauses.isEmpty()));
        }
        return StringUtils.capitalize(String.join("; ", clauses));
    }

    private String clause(BigDecimal percent, boolean first) {
        double share = percent.doubleValue() / 100;
        ToDoubleFunction<Trace> needed = trace -> Statistics.percentile(trace.computed(), share);
        boolean unlucky = share > 0.5
                && traces.stream()
                        .allMatch(trace ->
                                1 - trace.computed().atMost(needed.applyAsDouble(trace)) >= NEARLY * (1 - share));
        String who = players(unlucky ? BigDecimal.valueOf(100).subtract(percent) : percent, first);
        String verb = (unlucky ? " need" : " get")
                + (who.startsWith("1 in") ? "s" : "")
                + (unlucky ? " over " : " there by ");
        return who + verb + each(needed, trace -> amount(needed.applyAsDouble(trace), first, trace.isExact()));
    }

    private static String players(BigDecimal percent, boolean first) {
        double share = percent.doubleValue() / 100;
        if (share == 0.5) {
            return first ? "half of players" : "half";
        }
        double oneIn = 1 / Math.min(share, 1 - share);
        long all = Math.round(oneIn);
        return Math.abs(oneIn - (double) all) < 1e-6 * oneIn
                ? Numerals.grouped(share < 0.5 ? 1 : all - 1) + " in " + Numerals.grouped(all)
                : percent.toPlainString() + "%" + (first ? " of players" : "");
    }

    /** What the threshold marks out, and of a lone series the average. */
    String budget() {
        double mean = traces.getFirst().solved().mean();
        return marked()
                + (traces.size() == 1 && Double.isFinite(mean)
                        ? " The average is " + amount(mean, true, false) + "."
                        : "")
                + exceptions()
                        .map(names -> " The board's goal does not apply to " + names + ".")
                        .orElse("");
    }

    /** The series that count the way to a goal of their own, beside others that take the board's. */
    private Optional<String> exceptions() {
        List<String> names = traces.stream()
                .filter(trace ->
                        !ownGoals && Goals.hasItsOwn(trace.solved().answer().rule()))
                .map(Trace::spoken)
                .toList();
        return names.stream()
                .findFirst()
                .map(first -> names.size() > MOST_NAMED ? names.size() + " of the series" : String.join(" or ", names));
    }

    private String marked() {
        Bounds span = figure.budget()
                .map(most -> new Bounds(Double.NEGATIVE_INFINITY, most))
                .orElseGet(() -> Readout.between(figure));
        ToDoubleFunction<Trace> chance = trace -> trace.chanceIn(span);
        Function<Trace, String> share = trace -> Headline.share(trace, span).inWords();
        if (Double.isInfinite(span.low())) {
            return "With a budget of " + amount(span.high(), true, true) + ", the goal is reached by "
                    + each(chance, share, " of players") + ".";
        }
        String from = amount(span.low(), Double.isInfinite(span.high()), true);
        return "It takes "
                + (Double.isInfinite(span.high()) ? from + " or more" : from + " to " + amount(span.high(), true, true))
                + " for " + each(chance, share, " of players") + ".";
    }

    private String each(ToDoubleFunction<Trace> order, Function<Trace, String> words) {
        return each(order, words, "");
    }

    /** Of many series, only the two ends. The first figure is followed by {@code ofWhat}. */
    private String each(ToDoubleFunction<Trace> order, Function<Trace, String> words, String ofWhat) {
        if (traces.size() == 1) {
            return words.apply(traces.getFirst()) + ofWhat;
        }
        Comparator<Trace> rising = Comparator.comparingDouble(order);
        boolean many = traces.size() > MOST_NAMED;
        List<Trace> named = many ? List.of(Collections.min(traces, rising), Collections.max(traces, rising)) : traces;
        return IntStream.range(0, named.size())
                .mapToObj(i -> words.apply(named.get(i)) + (i == 0 ? ofWhat : "") + " with "
                        + named.get(i).spoken())
                .collect(Collectors.joining(many ? ", up to " : ", "));
    }

    private String amount(double tries, boolean withUnit, boolean exact) {
        double told = exact
                ? tries
                : BigDecimal.valueOf(tries).round(new MathContext(3)).doubleValue();
        String unit = told == 1 ? Words.singular(unit()) : unit();
        String cost = Numerals.grouped(price.each()
                .multiply(BigDecimal.valueOf(tries))
                .round(new MathContext(exact ? 12 : 3))
                .stripTrailingZeros()
                .toPlainString());
        return (exact ? "" : "about ")
                + Naming.joined(
                        " ",
                        Numerals.grouped(Lettering.number(told)),
                        withUnit ? unit : "",
                        price.each().signum() == 0 ? "" : "(" + Naming.joined(" ", cost, price.currency()) + ")");
    }

    private String unit() {
        return price.unit().isEmpty() && !ownGoals && inOneUnit ? "rolls" : price.unit();
    }

    /** "gold needed" */
    String counted() {
        return (unit().isEmpty() ? "amount" : unit()) + " needed";
    }

    /** The title of the axis: "Pulls to 3 hits, from 31 pity". */
    String across() {
        String counted = unit().isEmpty() ? "What it takes" : StringUtils.capitalize(unit());
        if (ownGoals) {
            return counted + " to reach the goal";
        }
        Goal goal = figure.query().goal();
        String amount = Numerals.grouped(goal.amount().toPlainString());
        Words words = new Words(figure);
        String wanted = switch (goal.kind()) {
            case HITS -> amount + " " + (amount.equals("1") ? words.hit() : words.hits());
            case TOTAL -> "a total of " + amount;
            case SET ->
                "the whole set"
                        + (goal.owned().isEmpty()
                                ? ""
                                : ", with " + goal.owned().size() + " owned");
        };
        String start = Stream.concat(
                        goal.start().misses().stream()
                                .filter(_ -> anyRule(HeadStart::hasPity))
                                .mapToObj(misses -> misses + " pity"),
                        goal.start().states().entrySet().stream()
                                .filter(state ->
                                        anyRule(rule -> HeadStart.statesOf(rule).contains(state.getKey())))
                                .map(state ->
                                        state.getKey() + " " + state.getValue().toPlainString()))
                .collect(Collectors.joining(", "));
        return counted + " to " + wanted + (start.isEmpty() ? "" : ", from " + start)
                + (exceptions().isPresent() ? ", or to a series' own goal" : "");
    }

    private boolean anyRule(Predicate<Rule> test) {
        return traces.stream()
                .anyMatch(trace -> test.test(trace.solved().answer().rule()));
    }
}
