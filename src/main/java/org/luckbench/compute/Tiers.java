package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Categories;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** For results that are texts: the chance of each, in written order, against a slider's range. */
public record Tiers(
        Slider slider, List<BigDecimal> values, Categories outcomes, List<Tiers.Stack> stacks, List<String> warnings) {
    /** A column for each value, which is absent where the formula has a mistake. */
    public record Stack(Series series, List<Optional<Distribution>> columns) {
        public String label() {
            return Method.beside(
                    series.label(), columns.stream().flatMap(Optional::stream).map(Distribution::method));
        }
    }

    /** Whether the series of this sweep give one text at a time, and so have no mean or percentile. */
    public static boolean couldShow(Sweep.Plan plan, Results results) {
        List<Answer> answers = plan.series().stream()
                .flatMap(one -> results.find(one.id()).flatMap(Result::solved).stream())
                .map(Result.Solved::answer)
                .toList();
        return plan.query().question() == Question.OUTCOMES
                && answers.stream().anyMatch(answer -> answer.distribution().hasText())
                && answers.stream()
                        .allMatch(answer -> answer.listing().isEmpty()
                                && !answer.rule().texts().isEmpty());
    }

    /** Whether they stand in for the sweep's lines, which they do unless one chance is asked for. */
    public static boolean suit(Sweep.Plan plan, Results results) {
        return !plan.measure().isAChance() && couldShow(plan, results);
    }

    public static Tiers of(Sweep.Plan plan) {
        List<BigDecimal> values = plan.values();
        Set<String> written = new LinkedHashSet<>();
        Map<String, String> warnings = new LinkedHashMap<>();
        List<Stack> stacks = new ArrayList<>();
        for (Series series : plan.series()) {
            List<Optional<Distribution>> columns = new ArrayList<>();
            Set<Value> texts = new TreeSet<>();
            for (BigDecimal value : values) {
                Work.stopIfCancelled();
                String at = " at " + plan.name() + " = " + plan.slider().show(value)
                        + (plan.series().size() > 1 ? " for " + series.label() : "") + ". ";
                try {
                    Answer answer = Answer.to(
                            plan.query(),
                            series.dial(plan.notation(), plan.name(), plan.query())
                                    .rule()
                                    .apply(value));
                    if (answer.listing().isPresent()) {
                        throw new Mistake("The result is a list there.");
                    }
                    texts.addAll(answer.rule().texts());
                    columns.add(Optional.of(answer.distribution()));
                    answer.warnings().forEach(doubt -> warnings.putIfAbsent("doubt", "In doubt" + at + doubt));
                } catch (Mistake mistake) {
                    columns.add(Optional.empty());
                    warnings.putIfAbsent("gap", "No answer" + at + mistake.getMessage());
                }
            }
            texts.forEach(text -> written.add(text.toString()));
            stacks.add(new Stack(series, List.copyOf(columns)));
        }
        Categories seen = Categories.of(stacks.stream()
                .flatMap(stack -> stack.columns.stream())
                .flatMap(Optional::stream)
                .toList());
        written.retainAll(Set.copyOf(seen.texts()));
        written.addAll(seen.texts());
        return new Tiers(
                plan.slider(),
                values,
                new Categories(seen.numbers(), List.copyOf(written)),
                List.copyOf(stacks),
                List.copyOf(warnings.values()));
    }

    /** Of each outcome; NaN where there is no answer. */
    public double[] chances(int stack, int column) {
        return stacks.get(stack)
                .columns
                .get(column)
                .map(outcomes::chances)
                .orElseGet(() -> DoubleStream.generate(() -> Double.NaN)
                        .limit(outcomes.count())
                        .toArray());
    }
}
