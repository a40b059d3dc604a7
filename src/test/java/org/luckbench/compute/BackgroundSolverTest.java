package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

class BackgroundSolverTest {
    private static Study study(String formula) {
        return Study.EMPTY.adding(Series.of("", formula));
    }

    @Test
    void resultsArriveInOrderAndEndWithTheNewest() throws InterruptedException {
        BlockingQueue<Results> delivered = new LinkedBlockingQueue<>();
        try (BackgroundSolver solver = new BackgroundSolver(delivered::add)) {
            IntStream.rangeClosed(1, 300).forEach(count -> solver.submit(study(count + "d20")));
            for (double last = 0; last < 300; ) {
                double dice = delivered
                        .poll(30, TimeUnit.SECONDS)
                        .series()
                        .getFirst()
                        .solved()
                        .orElseThrow()
                        .answer()
                        .distribution()
                        .bounds()
                        .low();
                assertThat(dice).isGreaterThan(last);
                last = dice;
            }
        }
    }

    @Test
    void aMistakeKeepsTheLastGoodAnswerAndItsSliders() {
        Solver solver = new Solver();
        solver.solve(study("d6 + bonus"));
        Result result = solver.solve(study("d6 + bonus +")).series().getFirst();
        assertThat(result.isCurrent()).isFalse();
        assertThat(result.solved().orElseThrow().answer().distribution().size()).isEqualTo(6);
        assertThat(result.series().values()).containsOnlyKeys("bonus");
        solver.solve(study("bagg"));
        Result later = solver.solve(study("bagg(d20)")).series().getFirst();
        assertThat(later.series().sliders()).isEmpty();
        assertThat(later.solved()).isEqualTo(result.solved());
    }
}
