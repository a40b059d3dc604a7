package org.luckbench.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Sample;
import org.luckbench.compute.Frame;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "sample", description = "Plays each input and counts the rolls.")
final class SampleCommand implements Callable<Integer> {

    private static final long USUAL_ROLLS = 10_000;

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "-n",
            paramLabel = "N",
            description = "The number of rolls (default: 10000, or fewer where each is a long wait).")
    private @Nullable Long rolls;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(names = "--list", description = "Print the rolls themselves, one a line.")
    private boolean list;

    @Override
    public Integer call() {
        inputs.require(rolls == null || rolls > 0, "-n must be 1 or more.");
        inputs.require(!list || !inputs.asJson(), "--list prints one roll a line, so it does not go with --json.");
        return inputs.answerEach(input -> Reply.of(input.each(subject -> play(input, subject)).stream()
                .flatMap(Optional::stream)
                .toList()));
    }

    /** Rolls that are listed are printed as they come, and leave no row. */
    private Optional<Row> play(Input input, Subject subject) {
        if (subject.output().isPresent()) {
            input.warn("A program's rolls are drawn from its computed result, so they are no check on it.");
        }
        if (subject.isEmpty()) {
            return list ? Optional.empty() : Optional.of(subject.computed());
        }
        Function<Luck, Run> start = starter(subject);
        // A list shows its first rolls at once, and a mistake only when it comes to it.
        long count = rolls != null ? rolls : list ? USUAL_ROLLS : Frame.affordable(USUAL_ROLLS, start, luck(subject));
        if (rolls == null && count < USUAL_ROLLS) {
            input.warn("Each roll is a long wait, so only " + Numerals.grouped(count)
                    + " are played. Ask for more with -n.");
        }
        if (!list) {
            return Optional.of(row(subject, start.apply(luck(subject)), count));
        }
        list(start.apply(luck(subject)), count);
        return Optional.empty();
    }

    private Luck luck(Subject subject) {
        return new Luck(seed.of(subject.study()), subject.series().id());
    }

    /** Computing first finds mistakes that are too rare to be rolled. A rule too large for that can still be played. */
    private Function<Luck, Run> starter(Subject subject) {
        Rule rule = subject.rule();
        try {
            Answer answer = subject.answer(Query.OUTCOMES);
            return luck -> new Run(answer, luck);
        } catch (Mistake mistake) {
            // A list is one player's first rolls, and a state's mistake may lie beyond them.
            if (!mistake.isPastLimit() && !(list && rule.hasOwnState())) {
                throw mistake;
            }
            return luck -> new Run(rule, Query.OUTCOMES, Optional.empty(), luck);
        }
    }

    private Row row(Subject subject, Run run, long count) {
        run.advanceTo(count);
        Sample sample = run.snapshot().sample().orElseThrow();
        if (Heap.isAmong(sample.shares())) {
            throw new Mistake(
                    "This list is too large to count item by item. See its rolls with --list, or ask about one item"
                            + " with has or position.");
        }
        return new Row(
                subject.name(),
                sample.shares(),
                sample.mean(),
                sample.sd(),
                sample.seen(),
                "simulated, " + Numerals.grouped(count) + " rolls, seed " + seed.of(subject.study()),
                0,
                run.listing(),
                OptionalDouble.empty());
    }

    private void list(Run run, long count) {
        PrintWriter out = inputs.out();
        // Stops when the reader has gone, as after "| head".
        for (long left = count; left > 0 && !out.checkError(); left -= 4096) {
            run.list(
                    Math.min(left, 4096),
                    roll -> out.print((roll instanceof Value.Fraction || roll instanceof Value.Real
                                    ? Double.toString(roll.toDouble())
                                    : roll.toString())
                            + "\n"));
        }
    }
}
