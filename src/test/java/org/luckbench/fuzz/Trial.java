package org.luckbench.fuzz;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeoutException;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Tries one input as the product would: on a thread of its own, which is interrupted if it takes long. */
public final class Trial {
    private static final Duration PATIENCE = Duration.ofMillis(40);
    /** In processor time, so that a busy machine finds nothing that is not there. */
    private static final Duration GRACE = Duration.ofSeconds(1);

    private static Target target = Target.FORMULA;

    private Trial() {}

    public static void fuzzerInitialize(String[] arguments) {
        target = Target.valueOf(arguments[0]);
    }

    public static void fuzzerTestOneInput(byte[] bytes) throws InterruptedException {
        String input = target.input(bytes);
        Thread thread = Work.thread("fuzz", () -> {
            try {
                target.use(input);
            } catch (Mistake | CancellationException allowed) {
                return;
            } catch (RuntimeException | Error failure) {
                keep(input, failure);
            }
        });
        thread.start();
        if (!thread.join(PATIENCE)) {
            cancel(thread, input);
        }
    }

    private static void cancel(Thread thread, String input) throws InterruptedException {
        thread.interrupt();
        long start = used(thread);
        boolean kept = false;
        while (!thread.join(PATIENCE)) {
            long late = used(thread) - start;
            if (late > GRACE.toNanos() && !kept) {
                Throwable deaf = new TimeoutException("The work went on after it was interrupted.");
                deaf.setStackTrace(thread.getStackTrace());
                keep(input, deaf);
                kept = true;
            }
            if (late > 5 * GRACE.toNanos()) {
                throw new IllegalStateException("The work cannot be stopped: " + input);
            }
        }
    }

    private static long used(Thread thread) {
        return ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.threadId());
    }
    /** One file for each place that fails, so that the search goes on past a finding. */
    private static void keep(String input, Throwable failure) {
        String place = Arrays.stream(failure.getStackTrace())
                .filter(frame -> frame.getClassName().startsWith("org.luckbench"))
                .findFirst()
                .map(frame -> frame.getFileName() + "-" + frame.getLineNumber())
                .orElse("");
        Path file = Fuzz.FINDINGS.resolve(failure.getClass().getSimpleName() + "-" + place + ".txt");
        StringWriter trace = new StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        byte[] report = (input + "\n\n" + trace).getBytes(StandardCharsets.UTF_8);
        try {
            if (!Files.exists(file) || Files.size(file) > report.length) {
                Files.write(file, report);
            }
        } catch (IOException unwritable) {
            throw new UncheckedIOException(unwritable);
        }
    }
}
