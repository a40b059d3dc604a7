package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

@Timeout(60)
class FailuresTest {
    private static Study study(String formula) {
        return Study.EMPTY.adding(Series.of("", formula));
    }

    @Test
    void theSimulationOutlivesALackOfMemory() throws InterruptedException {
        BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
        AtomicBoolean first = new AtomicBoolean(true);
        try (Simulation simulation = new Simulation((frame, _) -> {
            if (first.getAndSet(false)) {
                throw new OutOfMemoryError();
            }
            frames.add(frame);
        })) {
            simulation.show(new Solver().solve(study("d6")));
            Results failed = frames.take().results();
            assertThat(failed.study()).isEqualTo(study("d6"));
            assertThat(failed.series().getFirst().mistake().orElseThrow()).hasMessageContaining("memory");
            simulation.show(new Solver().solve(study("d8")));
            simulation.rollOnce();
            Frame next = frames.take();
            while (next.rolls() == 0) {
                next = frames.take();
            }
            assertThat(next.results().series().getFirst().isCurrent()).isTrue();
        }
    }

    @Test
    void aStudyThatFailedAsAWholeKeepsItsSlidersAndTheNextIsSolved() {
        Solver solver = new Solver();
        solver.solve(study("d6 + bonus"));
        Result failed = solver.giveUp(study("d6 + bonus"), Failures.explain(new OutOfMemoryError()))
                .series()
                .getFirst();
        assertThat(failed.solved()).isEmpty();
        assertThat(failed.mistake().orElseThrow()).hasMessageContaining("memory");
        assertThat(failed.series().values()).containsOnlyKeys("bonus");
        assertThat(solver.solve(study("d6 + bonus")).series().getFirst().isCurrent())
                .isTrue();
    }

    @Test
    void onlyALackOfMemoryIsTriedAgain() {
        Attempts attempts = new Attempts();
        Attempts.Shelf<String, Integer> shelf = attempts.shelf();
        shelf.once("a", "large", () -> {
            throw new OutOfMemoryError();
        });
        shelf.once("a", "faulty", () -> {
            throw new AssertionError();
        });
        assertThat(shelf.once("a", "large", () -> 1).mistake()).isPresent();
        attempts.forgetLackOfMemory();
        assertThat(shelf.once("a", "large", () -> 1).value()).contains(1);
        assertThat(shelf.once("a", "faulty", () -> 1).mistake()).isPresent();
    }

    @Test
    void cancellingEndsAllWorkOfOneOwnerAndNoOthers() {
        Attempts attempts = new Attempts();
        Attempts.Shelf<String, Integer> shelf = attempts.shelf();
        assertThatThrownBy(() -> shelf.once("slow", "outcomes", () -> {
                    attempts.abandonRunning();
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        for (int round = 0; round < 2; round++) {
            attempts.startRound();
            for (String key : List.of("outcomes", "gaps")) {
                assertThat(shelf.once("slow", key, () -> 1).mistake().orElseThrow())
                        .hasMessageContaining("Cancelled");
            }
            assertThat(shelf.once("quick", "other", () -> 1).value()).contains(1);
            attempts.endRound();
        }
        assertThat(shelf.once("slow", "changed", () -> 1).value()).contains(1);
    }

    @Test
    void aLargeAnswerThatWouldCrowdTheWindowOutWaitsUntilThereIsRoom() {
        Solver solver = new Solver(_ -> false, 12_000_000);
        Study both = study("d30000").adding(Series.of("", "d40000")).adding(Series.of("", "3d6"));
        List<Result> crowded = solver.draft(both).series();
        assertThat(crowded).map(Result::isCurrent).containsExactly(true, false, true);
        assertThat(crowded.get(1).mistake().orElseThrow()).hasMessageContaining("memory");
        assertThat(solver.hasDrafts()).isFalse();

        solver.draft(study("d6").adding(Series.of("", "d40000")).adding(Series.of("", "3d6")));
        assertThat(solver.hasDrafts()).isTrue();
        assertThat(solver.improve().series()).allMatch(Result::isCurrent);
    }

    @Test
    void aProgramIsRefusedAsAWholeAndSparesTheOtherSeries() {
        Study study = Study.EMPTY
                .adding(Series.of("", "loop N over {1..20} { output d4000 + N }")
                        .asProgram(true))
                .adding(Series.of("", "3d6"));
        Results results = new Solver(_ -> false, 10_000_000).solve(study);
        assertThat(results.programs().getFirst().mistake().orElseThrow()).hasMessageContaining("memory");
        assertThat(results.series().getLast().isCurrent()).isTrue();
    }
}
