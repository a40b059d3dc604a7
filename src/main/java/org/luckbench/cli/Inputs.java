package org.luckbench.cli;

import java.io.PrintWriter;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.luckbench.compute.Failures;
import org.luckbench.formula.Notation;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The inputs and options that every subcommand takes, and the loop that answers each input on its own. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class Inputs {
    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Parameters(arity = "1..*", paramLabel = "INPUT", description = "A formula, such as 3d6, or a .luck file.")
    private List<String> texts = List.of();

    @Option(names = "--set", paramLabel = "NAME=VALUE", description = "A slider's value. Repeat it for each slider.")
    private Map<String, BigDecimal> values = new LinkedHashMap<>();

    @Option(
            names = "--notation",
            paramLabel = "NOTATION",
            description = "roll20 or foundry: how to read dice that the two write alike (default: a file's own).")
    private @Nullable Notation notation;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up on an input after this long.")
    private double timeout = Double.POSITIVE_INFINITY;

    @Option(names = "--json", description = "Print one line of JSON for each input.")
    private boolean json;

    Report report() {
        CommandLine line = command.commandLine();
        return json ? new JsonReport(line.getOut(), line.getErr()) : new TextReport(line.getOut(), line.getErr());
    }

    PrintWriter out() {
        return command.commandLine().getOut();
    }

    /** A mistake in the options is a wrong call. */
    void check(Runnable reading) {
        try {
            reading.run();
        } catch (Mistake mistake) {
            require(false, mistake.getMessage());
        }
    }

    void require(boolean holds, String message) {
        if (!holds) {
            throw new CommandLine.ParameterException(command.commandLine(), message);
        }
    }

    /** Returns the exit status. A failing input is reported and does not stop the others. */
    <T> int answerEach(Function<Input, T> work, BiConsumer<Input, T> print) {
        require(timeout > 0, "--timeout must be above zero.");
        int status = 0;
        for (String text : texts) {
            Input input = input(text);
            try {
                print.accept(input, inTime(() -> work.apply(input)));
            } catch (Mistake mistake) {
                report().mistake(text, mistake);
                status = 1;
            }
            out().flush();
        }
        return status;
    }

    /** Takes each input in, makes one thing of those that worked, and then reports on every input in order. */
    int answerTogether(Consumer<Input> take, Runnable make, Consumer<Input> print) {
        require(timeout > 0, "--timeout must be above zero.");
        List<Input> all = texts.stream().map(this::input).toList();
        List<Optional<Mistake>> mistakes =
                all.stream().map(input -> mistakeIn(() -> take.accept(input))).toList();
        Optional<Mistake> shared = mistakes.contains(Optional.<Mistake>empty()) ? mistakeIn(make) : Optional.empty();
        for (int i = 0; i < all.size(); i++) {
            Input input = all.get(i);
            mistakes.get(i)
                    .or(() -> shared.map(mistake -> new Mistake(mistake.getMessage())))
                    .ifPresentOrElse(mistake -> report().mistake(input.text(), mistake), () -> print.accept(input));
        }
        return shared.isPresent() || mistakes.stream().anyMatch(Optional::isPresent) ? 1 : 0;
    }

    private Optional<Mistake> mistakeIn(Runnable work) {
        try {
            return inTime(() -> {
                work.run();
                return Optional.empty();
            });
        } catch (Mistake mistake) {
            return Optional.of(mistake);
        }
    }

    private <T> T inTime(Supplier<T> work) {
        FutureTask<T> task = new FutureTask<>(work::get);
        Thread thread = Work.thread("luckbench-input", task);
        thread.start();
        try {
            try {
                return task.get((long) (timeout * 1e9), TimeUnit.NANOSECONDS);
            } catch (TimeoutException late) {
                task.cancel(true);
                thread.join(Duration.ofSeconds(2));
                throw new Mistake("No answer within the timeout of " + Numerals.plain(timeout) + " seconds.");
            }
        } catch (ExecutionException failure) {
            throw Failures.explain(Objects.requireNonNull(failure.getCause()));
        } catch (InterruptedException stopped) {
            task.cancel(true);
            Thread.currentThread().interrupt();
            throw new Mistake("Stopped.");
        }
    }

    private Input input(String text) {
        return new Input(text, values, Optional.ofNullable(notation));
    }
}
