package org.luckbench.compute;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigDecimal;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.LongPredicate;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.formula.Notation;
import org.luckbench.source.Crew;

@Timeout(60)
class SimulationTest {
    private static final Study STUDY = Study.EMPTY
            .adding(Series.of("", "d20"))
            .adding(Series.of("", "4d6kh3"))
            .adding(Series.of("", "bag(d20)"))
            .adding(Series.of("", "parabola(-2)"));

    @Test
    void threadsAndKeptRunsChangeNoRoll() {
        Solver solver = new Solver();
        try (Crew crew = new Crew(3)) {
            RunsInStep table = new RunsInStep(crew);
            table.seat(solver.solve(STUDY));
            table.advanceTo(5000);
            Results changed =
                    solver.solve(STUDY.changing(STUDY.series().getFirst().id(), series -> series.retyped("d12")));
            table.seat(changed);
            assertThat(table.aim()).isEqualTo(5000);
            LongStream.of(7, 5000, 30_001).forEach(table::advanceTo);
            Frame shared = table.frame();
            Frame.after(30_001, changed).runs().forEach((id, alone) -> {
                assertThat(shared.runs().get(id).latest()).isEqualTo(alone.latest());
                assertThat(shared.runs().get(id).history()).isEqualTo(alone.history());
            });
        }
    }

    @Test
    void rollingStopsOnceConvergedAndPlayGoesOn() throws InterruptedException {
        BlockingQueue<Frame> stops = new LinkedBlockingQueue<>();
        BlockingQueue<Frame> others = new LinkedBlockingQueue<>();
        try (Simulation simulation = new Simulation((frame, converged) -> (converged ? stops : others).add(frame))) {
            simulation.setPace(Simulation.FLAT_OUT);
            simulation.setPlaying(true);
            simulation.show(new Solver().solve(Study.EMPTY.adding(Series.of("", "d2"))));
            Frame stop = stops.take();
            assertThat(stop.runs()
                            .values()
                            .iterator()
                            .next()
                            .sample()
                            .orElseThrow()
                            .shares()
                            .exactly(1))
                    .isBetween(0.4995, 0.5005);
            others.clear();
            simulation.setPlaying(true);
            assertThat(others.take().rolls()).isEqualTo(stop.rolls()).isGreaterThanOrEqualTo(1_000_000);
            assertThat(others.take().rolls()).isGreaterThan(stop.rolls());
            assertThat(stops).isEmpty();
        }
    }

    @Test
    void rollingFlatOutWaitsForResultsThatAreOnTheirWay() throws InterruptedException {
        BlockingQueue<Long> rolls = new LinkedBlockingQueue<>();
        try (Simulation simulation = new Simulation((frame, _) -> rolls.add(frame.rolls()))) {
            Results results = new Solver().solve(STUDY);
            simulation.setPace(Simulation.FLAT_OUT);
            simulation.setPlaying(true);
            simulation.show(results);
            takeUntil(rolls, count -> count > 0);
            simulation.expectResults();
            simulation.reset();
            takeUntil(rolls, count -> count == 0);
            assertThat(rolls.poll(200, TimeUnit.MILLISECONDS)).isNull();
            simulation.show(results);
            takeUntil(rolls, count -> count > 0);
        }
    }

    private static void takeUntil(BlockingQueue<Long> rolls, LongPredicate wanted) throws InterruptedException {
        long count;
        do {
            count = rolls.take();
        } while (!wanted.test(count));
    }

    @Test
    void aDragEndsOnTheBarsOfItsLastMove() throws InterruptedException {
        BlockingQueue<Frame> frames = new LinkedBlockingQueue<>();
        Solver solver = new Solver();
        Series series = Series.of("", "d2 + bonus").resolved(Notation.PLAIN);
        List<Results> moves = IntStream.range(0, 20)
                .mapToObj(move -> series.sliders().getFirst().withValue(BigDecimal.valueOf(10L * move)))
                .map(bonus -> solver.solve(Study.EMPTY.adding(series.withSliders(List.of(bonus)))))
                .toList();
        try (Simulation simulation = new Simulation((frame, _) -> frames.add(frame))) {
            simulation.rollOnce();
            Frame frame = Frame.NONE;
            for (Results move : moves) {
                simulation.show(move);
                while (!frame.results().equals(move)) {
                    frame = frames.take();
                }
            }
            while (frame.runs().values().stream()
                    .flatMap(run -> run.sample().stream())
                    .noneMatch(sample -> sample.mean() > 190)) {
                frame = frames.take();
            }
            assertThat(frame.rolls()).isEqualTo(1);
        }
    }
}
