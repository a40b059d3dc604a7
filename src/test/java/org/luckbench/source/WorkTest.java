package org.luckbench.source;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
import org.junit.jupiter.api.Test;

class WorkTest {
    @Test
    void resultsComeInOrderAndAMistakeComesAsItIs() {
        assertThat(Work.forEach(List.of(3, 1, 2), number -> 2 * number)).containsExactly(6, 2, 4);
        Mistake mistake = new Mistake("No.");
        assertThatThrownBy(() -> Work.forEach(List.of(1), _ -> {
                    throw mistake;
                }))
                .isSameAs(mistake);
    }

    @Test
    void cancellingTheCallerStopsItsParts() throws InterruptedException {
        Thread caller = Thread.currentThread();
        CountDownLatch stopped = new CountDownLatch(1);
        assertThatThrownBy(() -> Work.forEach(List.of(1), _ -> {
                    caller.interrupt();
                    try {
                        while (true) {
                            Work.stopIfCancelled();
                        }
                    } finally {
                        stopped.countDown();
                    }
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(Thread.interrupted()).isTrue();
        stopped.await();
    }
}
