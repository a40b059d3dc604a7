package org.luckbench.compute;

import java.util.logging.Logger;
import org.luckbench.source.Mistake;

/** Turns whatever went wrong into something to tell the user. */
public final class Failures {
    private Failures() {}

    public static Mistake explain(Throwable failure) {
        return switch (failure) {
            case Mistake mistake -> mistake;
            case OutOfMemoryError _, StackOverflowError _ ->
                Mistake.pastLimit("This needs more memory than there is. Make it smaller.");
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
