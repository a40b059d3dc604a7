package org.luckbench.source;

import java.lang.ref.SoftReference;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/** Long work runs on a thread of its own and is cancelled by interrupting that thread. */
public final class Work {
    /** Formulas are walked recursively; this holds the deepest tree that the limits allow. */
    private static final long STACK_BYTES = 64L << 20;

    private static final int ROOM_BYTES = 24 << 20;

    private static volatile @Nullable SoftReference<byte[]> room;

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
        SoftReference<byte[]> kept = room;
        if (kept != null && kept.refersTo(null) && Thread.currentThread().isDaemon()) {
            stopIfShortOfMemory();
        }
    }

    /** Sets memory aside for the window. Java frees it just before it would run out, so long work can fail before a control does. */
    public static void keepRoom() {
        room = new SoftReference<>(new byte[ROOM_BYTES]);
    }

    /** Room that has lain unused for long is freed too, so only a collection tells whether memory is short. */
    private static void stopIfShortOfMemory() {
        System.gc();
        Runtime heap = Runtime.getRuntime();
        if (heap.maxMemory() - heap.totalMemory() + heap.freeMemory() < 3L * ROOM_BYTES) {
            throw new OutOfMemoryError();
        }
        keepRoom();
    }
}
