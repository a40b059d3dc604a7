package org.luckbench.cli;

import java.util.concurrent.Callable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Query;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "exact", description = "Computes the distribution of each input.")
final class ExactCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public Integer call() {
        return inputs.answerEach(
                input -> input.each((study, series) ->
                        Row.of(input.nameOf(series), Answer.to(Query.OUTCOMES, Input.rule(study, series)))),
                (input, rows) -> inputs.report().series(input.text(), rows));
    }
}
