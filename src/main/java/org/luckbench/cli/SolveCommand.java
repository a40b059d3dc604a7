package org.luckbench.cli;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Measure;
import org.luckbench.analysis.Question;
import org.luckbench.analysis.Tuning;
import org.luckbench.anydice.Outputs;
import org.luckbench.compute.Tuned;
import org.luckbench.document.Compiled;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.document.View;
import org.luckbench.source.Mistake;
import picocli.CommandLine.ArgGroup;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "solve", description = "Finds the slider value that gives a target.")
final class SolveCommand implements Callable<Integer> {
    private static final double TOLERANCE = 1e-11;

    /** Exactly one of these is given. */
    static final class Target {
        @Option(names = "--mean", paramLabel = "VALUE", description = "The mean; for 1/0 outcomes, the rate.")
        private @Nullable BigDecimal mean;

        @Option(names = "--rate", paramLabel = "CHANCE", description = "The long-run share of hits.")
        private @Nullable BigDecimal rate;

        @Option(
                names = "--percentile",
                paramLabel = "SHARE=VALUE",
                description = "As in 99%%=80: 99%% of results are 80 or less.")
        private Map<BigDecimal, BigDecimal> percentile = new HashMap<>();

        @Option(names = "--at-least", paramLabel = "VALUE=CHANCE", description = "The chance of this value or more.")
        private Map<BigDecimal, BigDecimal> atLeast = new HashMap<>();

        @Option(names = "--at-most", paramLabel = "VALUE=CHANCE", description = "The chance of this value or less.")
        private Map<BigDecimal, BigDecimal> atMost = new HashMap<>();

        List<Map.Entry<Measure, BigDecimal>> all() {
            List<Map.Entry<Measure, BigDecimal>> all = new ArrayList<>();
            Optional.ofNullable(mean).ifPresent(value -> all.add(Map.entry(new Measure(Measure.Kind.MEAN, 0), value)));
            Optional.ofNullable(rate).ifPresent(value -> all.add(Map.entry(Measure.RATE, value)));
            Map.of(Measure.Kind.PERCENTILE, percentile, Measure.Kind.AT_LEAST, atLeast, Measure.Kind.AT_MOST, atMost)
                    .forEach((kind, given) -> given.forEach(
                            (at, value) -> all.add(Map.entry(new Measure(kind, at.doubleValue()), value))));
            return all;
        }
    }

    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private ViewOptions asked = new ViewOptions();

    @ArgGroup(multiplicity = "1")
    private Target target = new Target();

    @Option(names = "--for", required = true, paramLabel = "NAME", description = "The slider to solve for.")
    private String name = "";

    @Option(
            names = "--between",
            required = true,
            split = ",",
            hideParamSyntax = true,
            paramLabel = "LOW,HIGH",
            description = "The range to search.")
    private List<BigDecimal> range = new ArrayList<>();

    @Option(
            names = "--output",
            paramLabel = "N",
            description = "Which output of a program the target is about (default: 1).")
    private @Nullable Integer output;

    @Override
    public Integer call() {
        inputs.require(output == null || output >= 1, "--output counts from 1.");
        inputs.require(
                range.size() == 2 && range.getFirst().compareTo(range.getLast()) < 0,
                "--between takes a low and a high value, as in 0,1.");
        inputs.check(() -> asked.applyTo(View.USUAL));
        inputs.check(target::all);
        inputs.require(target.all().size() == 1, "Give one target.");
        Map.Entry<Measure, BigDecimal> wanted = target.all().getFirst();
        return inputs.answerEach(
                input -> solve(input, wanted.getKey(), wanted.getValue().doubleValue()));
    }

    private Reply solve(Input input, Measure measure, double wanted) {
        List<Study> boards = input.boards(Map.of(name, range.getFirst()));
        Series series = seriesToTune(input, boards);
        Study study = BoardChoice.holding(series, boards);
        Question question = asked.questionOr(Question.OUTCOMES);
        View view = asked.applyTo(study.view()).withQuestion(question).withMeasure(measure);
        asked.warnAboutATarget(input, view.query());
        asked.warnIfUnused(input, view.measuresHits(), question);
        int index = series.isProgram() && output != null ? output - 1 : 0;
        // A program is run first, for mistakes that are not the slider's doing.
        Series measured = series.isProgram()
                        && input.placing(series, ReadSeries.of(series, study.notation())::compile)
                                instanceof Compiled.OfProgram(Outputs run)
                ? (index < run.list().size() ? series.forOutput(run, index, "") : series.forOutput(index, ""))
                : series;
        Slider slider = series.slider(name).orElseThrow();
        Slider free = slider.withRange(range.getFirst(), range.getLast(), slider.step(), slider.percent());

        Tuned tuned = input.placing(series, () -> Tuned.of(measured, study.notation(), free, view, wanted, TOLERANCE));
        Tuning.Found found = tuned.found();
        String words = tuned.inWords(BigDecimal::toPlainString);
        List<Subject> all = input.subjects(study, series.withSlider(slider.withValue(found.value())));
        if (output == null && all.size() > 1) {
            input.warn("Solved for the first output, " + all.getFirst().name() + ". Choose another with --output.");
        }
        all.get(Math.min(index, all.size() - 1))
                .warn()
                .accept(tuned.warnings().stream()
                        .filter(one -> !words.contains(one))
                        .toList());
        if (!found.reached()) {
            throw new Mistake(words);
        }
        return Reply.of(
                words + "\n",
                Json.of("value", found.value().doubleValue())
                        .with("gives", found.reading().value())
                        .with("method", found.reading().method().label())
                        .with("hit", tuned.hit().map(Condition::written)));
    }

    private Series seriesToTune(Input input, List<Study> boards) {
        List<Series> all = boards.stream()
                .flatMap(board -> board.series().stream())
                .filter(one -> one.slider(name).isPresent())
                .toList();
        if (all.isEmpty()) {
            throw new Mistake("There is no slider called " + name + ".");
        }
        if (all.size() > 1) {
            input.warn("Solved for " + all.getFirst().label() + ", the first of " + all.size()
                    + " series with a slider called " + name + ".");
        }
        if (output != null && !all.getFirst().isProgram()) {
            input.warn("--output changes nothing here: only an AnyDice program has outputs.");
        }
        return all.getFirst();
    }
}
