package org.luckbench.source;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;

/** Shares independent jobs among threads, of which the caller's is one. */
public final class Crew implements AutoCloseable {
    private final int size;
    private final ExecutorService others = Executors.newCachedThreadPool(job -> Work.thread("luckbench-crew", job));

    public Crew(int size) {
        this.size = size;
    }

    /** Leaves a core for the solver and the window. */
    public static Crew ofAllCoresButOne() {
        return new Crew(Math.max(1, Runtime.getRuntime().availableProcessors() - 1));
    }

    /** The job's results, in order, for work that the user is waiting for. Cancelling the caller cancels it all. */
    public static <T, R> List<R> mapOnAllCores(List<T> items, Function<T, R> job) {
        AtomicReferenceArray<R> results = new AtomicReferenceArray<>(items.size());
        List<Integer> places = IntStream.range(0, items.size()).boxed().toList();
        try (Crew crew = new Crew(Runtime.getRuntime().availableProcessors())) {
            crew.forEach(places, place -> results.set(place, job.apply(items.get(place))));
        }
        return places.stream().map(results::get).toList();
    }

    /** Returns or throws once no job is running, unless it is cancelled. */
    public <T> void forEach(List<T> items, Consumer<T> job) {
        AtomicInteger next = new AtomicInteger();
        AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();
        int threads = Math.clamp(items.size(), 1, size);
        CountDownLatch finished = new CountDownLatch(threads);
        Runnable share = () -> {
            try {
                for (int i = next.getAndIncrement(); i < items.size(); i = next.getAndIncrement()) {
                    job.accept(items.get(i));
                }
            } catch (RuntimeException | Error failed) {
                failure.set(failed);
            } finally {
                finished.countDown();
            }
        };
        for (int thread = 1; thread < threads; thread++) {
            others.execute(share);
        }
        share.run();
        try {
            finished.await();
        } catch (InterruptedException closed) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
        Throwable failed = failure.get();
        if (failed != null) {
            throw ExceptionUtils.asRuntimeException(failed);
        }
    }

    @Override
    public void close() {
        others.shutdownNow();
    }
}
