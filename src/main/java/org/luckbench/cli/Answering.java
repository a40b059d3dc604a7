package org.luckbench.cli;

import java.io.PrintWriter;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import java.util.function.Supplier;
import org.luckbench.compute.Failures;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;
import org.luckbench.source.Work;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** The options that every subcommand takes, and the loop that answers each input on its own and in time. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
class Answering {
    private static final int EXCERPT = 60;

    @Spec(Spec.Target.MIXEE)
    private CommandSpec command;

    @Option(names = "--timeout", paramLabel = "SECONDS", description = "Give up on an input after this long.")
    private double timeout = Double.POSITIVE_INFINITY;

    @Option(names = "--json", description = "Print one line of JSON for each input.")
    private boolean json;

    boolean asJson() {
        return json;
    }

    /** What was typed after each use of the option. */
    List<String> typedFor(String option) {
        return command.findOption(option).originalStringValues();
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
    int answerAll(List<String> texts, Function<String, Reply> work) {
        checkTimeout();
        int status = 0;
        for (String text : texts) {
            try {
                reply(text, inTime(() -> work.apply(text)));
            } catch (Mistake mistake) {
                refuse(text, mistake);
                status = 1;
            }
            // Flushes, too. No later answer could be written either.
            if (out().checkError()) {
                break;
            }
        }
        return status;
    }

    void reply(String input, Reply reply) {
        print(input, List.of(), reply);
    }

    void refuse(String input, Mistake mistake) {
        print(input, List.of(), mistake, input);
    }

    /** Warnings go to standard error first, and into the JSON as well. */
    final void print(String input, List<String> warnings, Reply reply) {
        warnings.forEach(warning -> complain(input + ": " + warning));
        if (json) {
            Json.of("input", input)
                    .with(reply.json().get())
                    .with("warnings", Optional.of(warnings).filter(all -> !all.isEmpty()))
                    .printLine(out());
        } else {
            reply.text().accept(out());
        }
    }

    /** The mistake's place is in {@code source}. */
    final void print(String input, List<String> warnings, Mistake mistake, String source) {
        Span span = mistake.span();
        int line = span.lineIn(source);
        int column = span.columnIn(source);
        print(input, warnings, Reply.of("", Json.of("error", error(mistake, source))));
        boolean inFile = !source.equals(input);
        String place = inFile
                ? input + (span.isSomewhere() ? ", line " + line + ", column " + column : "") + ": "
                : source.contains("\n") && span.isSomewhere() ? "Line " + line + ": " : "";
        complain(place + mistake.getMessage());
        if (!inFile || span.isSomewhere()) {
            excerpt(source.split("\n", -1)[line - 1], column - 1, span);
        }
    }

    static Json error(Mistake mistake, String source) {
        return Json.of("message", mistake.getMessage())
                .with("line", mistake.span().lineIn(source))
                .with("column", mistake.span().columnIn(source));
    }

    private void excerpt(String line, int start, Span span) {
        int[] letters = line.replace('\t', ' ').stripTrailing().codePoints().toArray();
        int from = Math.clamp(start - EXCERPT, 0, letters.length);
        int to = Math.min(letters.length, start + EXCERPT);
        complain("  " + new String(letters, from, to - from));
        if (span.isSomewhere()) {
            complain("  " + " ".repeat(start - from)
                    + "^".repeat(Math.max(1, Math.min(span.end() - span.start(), to - start))));
        }
    }

    final void complain(String line) {
        command.commandLine().getErr().append(line).append('\n').flush();
    }

    void checkTimeout() {
        require(timeout > 0, "--timeout must be above zero.");
    }

    Optional<Mistake> mistakeIn(Runnable work) {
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
}
