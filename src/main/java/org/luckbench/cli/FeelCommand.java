package org.luckbench.cli;

import java.util.concurrent.Callable;
import org.luckbench.document.View;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(
        name = "feel",
        description = "Computes the hit rate, gaps, first hit, and a session's hits, drought and streak.")
final class FeelCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Mixin
    private QueryOptions asked = new QueryOptions();

    @Override
    public Integer call() {
        inputs.check(() -> asked.applyTo(View.USUAL));
        return inputs.answerEach(
                input -> input.each((study, series) -> {
                    View view = asked.applyTo(study.view());
                    return TimeViews.of(input.nameOf(series), Input.rule(study, series), view.hit(), view.rolls());
                }),
                (input, views) -> inputs.report().feel(input.text(), views));
    }
}
