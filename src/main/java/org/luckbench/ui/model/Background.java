package org.luckbench.ui.model;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import org.luckbench.compute.Failures;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Short jobs that must not run on the FX thread, such as writing a file. They start in order, and with one thread run one at a time. */
public final class Background {

    private final ExecutorService jobs;

    public Background(String name) {
        this(name, 1);
    }

    public Background(String name, int threads) {
        jobs = Executors.newFixedThreadPool(threads, job -> Work.thread(name, job));
    }

    /** One of the two listeners is then called on the FX thread. */
    public <T> void run(Supplier<T> job, Consumer<T> done, Consumer<Mistake> failed) {
        jobs.execute(() -> {
            try {
                T result = job.get();
                Platform.runLater(() -> done.accept(result));
            } catch (RuntimeException | Error failure) {
                Platform.runLater(() -> failed.accept(Failures.explain(failure)));
            }
        });
    }
}
