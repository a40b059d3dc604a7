package org.luckbench.source;

import java.util.concurrent.CancellationException;

/** Long work runs on a thread of its own and is cancelled by interrupting that thread. */
public final class Work {
    /** Formulas are walked recursively; this holds the deepest tree that the limits allow. */
    private static final long STACK_BYTES = 64L << 20;

    private Work() {}

    /** An unstarted thread that does not keep the program alive. */
    public static Thread thread(String name, Runnable job) {
        return Thread.ofPlatform().name(name).daemon().stackSize(STACK_BYTES).unstarted(job);
    }

    /** Called from every long loop. */
    public static void stopIfCancelled() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException();
        }
    }
}
