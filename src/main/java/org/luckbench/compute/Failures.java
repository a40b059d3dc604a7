package org.luckbench.compute;

import java.util.concurrent.CancellationException;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Logger;
import org.luckbench.source.Mistake;

/** Turns whatever went wrong into something to tell the user. */
public final class Failures {
    public static final String CANCELLED = "Cancelled. Change the formula, a slider or the question to try again.";

    static final String OUT_OF_MEMORY = "There is not enough memory for all of this. Make the largest part smaller.";

    private Failures() {}

    /** Whatever goes wrong ends this work alone, and never its thread. Only cancellation passes through. */
    public static <T> T attempt(Supplier<T> work, Function<Mistake, T> otherwise) {
        try {
            return work.get();
        } catch (CancellationException cancelled) {
            throw cancelled;
        } catch (RuntimeException | Error failure) {
            return otherwise.apply(explain(failure));
        }
    }

    static Mistake lackOfMemory() {
        return Mistake.pastLimit(OUT_OF_MEMORY);
    }

    public static Mistake explain(Throwable failure) {
        return switch (failure) {
            case Mistake mistake -> mistake;
            case OutOfMemoryError _, StackOverflowError _ -> lackOfMemory();
            default -> {
                // Too fine for the console; the window keeps it in its log.
                Logger.getLogger(Failures.class.getName())
                        .log(java.util.logging.Level.FINE, "Unexpected failure", failure);
                yield new Mistake(
                        "Luckbench failed on this, through no fault of yours (" + failure + "). Please report it.");
            }
        };
    }
}
