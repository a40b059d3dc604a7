package org.luckbench.cli;

import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "exact", description = "Computes the distribution of each input.")
final class ExactCommand implements Callable<Integer> {
    @Mixin
    private Inputs inputs = new Inputs();

    @Override
    public Integer call() {
        return inputs.answerEach(
                input -> input.each(Subject::computed),
                (input, rows) -> inputs.reportOn(input).series(input.text(), rows));
    }
}
