package org.luckbench.ui.shell;

import java.io.PrintWriter;
import java.time.Instant;
import java.util.Arrays;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.luckbench.document.Home;
import org.luckbench.source.Mistake;

/** Catches the failures that nobody expected, on any thread. Each kind is logged and reported once. */
public final class FailureLog extends java.util.logging.Handler implements AutoCloseable {
    /** Held so that it is not collected, with this handler on it. */
    private final Logger ownLog = Logger.getLogger("org.luckbench");

    private final Thread.@Nullable UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
    private final Set<String> seen = ConcurrentHashMap.newKeySet();
    private final Home home;
    private final Consumer<String> report;

    /** {@code report} is called on the thread that failed, with a sentence on where the details are. */
    public FailureLog(Home home, Consumer<String> report) {
        this.home = home;
        this.report = report;
        Thread.setDefaultUncaughtExceptionHandler((_, failure) -> note(failure));
        ownLog.setLevel(java.util.logging.Level.FINE);
        ownLog.setUseParentHandlers(false);
        ownLog.addHandler(this);
    }

    /** Work that was cancelled, or that ran out of memory and said so in its own place, has not failed. */
    @Override
    public void publish(java.util.logging.LogRecord entry) {
        Throwable failure = entry.getThrown();
        if (failure != null && !(failure instanceof CancellationException || failure instanceof VirtualMachineError)) {
            note(failure);
        }
    }

    private void note(Throwable failure) {
        String kind = failure.getClass() + " "
                + Arrays.stream(failure.getStackTrace()).limit(3).toList();
        // A class that ran out of memory as it was loaded stays broken, and its button would do nothing from then on.
        if (isExiting() || !(seen.add(kind) || failure instanceof NoClassDefFoundError)) {
            return;
        }
        java.io.StringWriter trace = new java.io.StringWriter();
        failure.printStackTrace(new PrintWriter(trace));
        String details;
        try {
            details = "Please report it with the file "
                    + home.log("%s, Luckbench %s, Java %s, %s, thread %s%n%s%n"
                            .formatted(
                                    Instant.now(),
                                    Objects.requireNonNullElse(
                                            FailureLog.class.getPackage().getImplementationVersion(), "unreleased"),
                                    Runtime.version(),
                                    System.getProperty("os.name"),
                                    Thread.currentThread().getName(),
                                    trace));
        } catch (Mistake unwritable) {
            details = "Please report it (" + failure + "). " + unwritable.getMessage();
        }
        report.accept(details);
    }

    /** When the system ends the program, JavaFX is taken apart under threads that still use it. Java has no plainer way to ask. */
    private static boolean isExiting() {
        try {
            Runtime.getRuntime().removeShutdownHook(Thread.currentThread());
            return false;
        } catch (IllegalStateException exiting) {
            return true;
        }
    }

    @Override
    public void flush() {}

    @Override
    public void close() {
        ownLog.removeHandler(this);
        ownLog.setUseParentHandlers(true);
        ownLog.setLevel(null);
        Thread.setDefaultUncaughtExceptionHandler(before);
    }
}
