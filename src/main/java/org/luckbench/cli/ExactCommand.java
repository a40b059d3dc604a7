package org.luckbench.cli;

import java.util.concurrent.Callable;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "exact", description = "Computes the distribution of each input.")
final class ExactCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public Integer call() {
        return inputs.answerEach(
                input -> input.study().series().stream().map(ExactCommand::row).toList(),
                (input, rows) -> inputs.report().series(input.text(), rows));
    }

    private static Row row(Series series) {
        return Row.computed(
                series.name(),
                Answer.to(Question.OUTCOMES, Input.rule(series), Hit.HIGHEST).distribution());
    }
}
