package org.luckbench.cli;

import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "feel", description = "Computes the hit rate, and the gaps from one hit to the next.")
final class FeelCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Option(
            names = "--hit",
            paramLabel = "CONDITION",
            description = "What counts as a hit, such as '>=18' (default: a file's own, or the highest outcome).")
    private @Nullable Hit hit;

    @Option(
            names = "--rolls",
            paramLabel = "N",
            description =
                    "The length of a session (default: ${DEFAULT-VALUE}). Gaps are a long-run figure and do not depend"
                            + " on it.")
    private int rolls = 20;

    @Override
    public Integer call() {
        inputs.require(rolls > 0, "--rolls must be 1 or more.");
        return inputs.answerEach(
                input -> input.each((study, series) -> new Feel(
                        input.nameOf(series),
                        Answer.to(
                                Question.GAP,
                                Input.rule(series),
                                hit == null ? study.view().hit() : hit))),
                (input, feels) -> inputs.report().feel(input.text(), feels));
    }
}
