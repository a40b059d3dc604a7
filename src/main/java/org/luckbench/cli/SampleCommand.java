package org.luckbench.cli;

import java.io.PrintWriter;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.concurrent.Callable;
import org.luckbench.analysis.Query;
import org.luckbench.analysis.Run;
import org.luckbench.analysis.Sample;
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

    @Mixin
    private Inputs inputs = new Inputs();

    @Option(names = "-n", paramLabel = "N", description = "The number of rolls (default: ${DEFAULT-VALUE}).")
    private long rolls = 10_000;

    @Mixin
    private SeedOption seed = new SeedOption();

    @Option(names = "--list", description = "Print the rolls themselves, one a line.")
    private boolean list;

    @Override
    public Integer call() {
        inputs.require(rolls > 0, "-n must be 1 or more.");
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
        if (!list) {
            return Optional.of(subject.isEmpty() ? subject.computed() : row(subject));
        }
        if (!subject.isEmpty()) {
            list(start(subject));
        }
        return Optional.empty();
    }

    /** Computing first finds mistakes that are too rare to be rolled. A rule too large for that can still be played. */
    private Run start(Subject subject) {
        Rule rule = subject.rule();
        Luck luck = new Luck(seed.of(subject.study()), subject.series().id());
        try {
            return new Run(subject.answer(Query.OUTCOMES), luck);
        } catch (Mistake mistake) {
            // A list is one player's first rolls, and a state's mistake may lie beyond them.
            if (!mistake.isPastLimit() && !(list && rule.hasOwnState())) {
                throw mistake;
            }
            return new Run(rule, Query.OUTCOMES, Optional.empty(), luck);
        }
    }

    private Row row(Subject subject) {

        Run run = start(subject);
        run.advanceTo(rolls);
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
                "simulated, " + Numerals.grouped(rolls) + " rolls, seed " + seed.of(subject.study()),
                0,
                run.listing(),
                OptionalDouble.empty());
    }

    private void list(Run run) {
        PrintWriter out = inputs.out();
        // Stops when the reader has gone, as after "| head".
        for (long left = rolls; left > 0 && !out.checkError(); left -= 4096) {
            run.list(
                    Math.min(left, 4096),
                    roll -> out.print((roll instanceof Value.Fraction || roll instanceof Value.Real
                                    ? Double.toString(roll.toDouble())
                                    : roll.toString())
                            + "\n"));
        }
    }
}
