package org.luckbench.export;

import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Run;
import org.luckbench.chart.Figure;
import org.luckbench.mechanic.Darts;
import org.luckbench.probability.Statistics;

/** The numbers behind the tabs that show simulated rolls. */
final class RollNumbers {
    private RollNumbers() {}

    static Csv convergence(Figure figure) {
        return csv(
                figure,
                Csv.withOrigin(List.of("Rolls", "Running average", "Distance", "Computed mean")),
                (answer, run) -> run.sample().stream().flatMap(sample -> {
                    boolean text = answer.distribution().hasText();
                    double mean = text ? Double.NaN : Statistics.mean(answer.distribution());
                    return Stream.concat(
                                    run.history().stream().filter(point -> point.rolls() < run.rolls()),
                                    Stream.of(new Run.Milestone(run.rolls(), sample.mean(), run.distance())))
                            .map(point -> Csv.row(
                                    point.rolls(),
                                    text ? Double.NaN : point.mean(),
                                    point.distance(),
                                    mean,
                                    Csv.origin(answer.methodInWords(), answer.distribution())));
                }));
    }

    static Csv strip(Figure figure) {
        return csv(
                figure,
                List.of("Order", "Outcome", "Hit"),
                (_, run) -> Csv.each(
                        run.latest().size(),
                        i -> List.of(
                                i + 1,
                                cell(run.latest().get(i)),
                                run.latest().get(i).hit() ? 1 : 0)));
    }

    static Csv pairs(Figure figure) {
        return csv(
                figure,
                List.of("This roll", "Next roll"),
                (_, run) -> Csv.each(
                        run.latest().size() - 1,
                        i -> List.of(
                                cell(run.latest().get(i)), cell(run.latest().get(i + 1)))));
    }

    static Csv darts(Figure figure) {
        return csv(
                figure,
                List.of("Kind", "x", "y"),
                (_, run) -> run.darts().stream()
                        .flatMap(darts -> Stream.of(
                                        points("curve", darts.outline()),
                                        points("accepted", darts.accepted()),
                                        points("rejected", darts.rejected()))
                                .flatMap(rows -> rows)));
    }

    private static Stream<List<?>> points(String kind, List<Darts.Point> points) {
        return points.stream().map(point -> List.of(kind, point.x(), point.y()));
    }

    private static Object cell(Run.Roll roll) {
        return roll.shown().isNumber()
                ? roll.value()
                : TableText.outcomeAsText(roll.shown().toString());
    }

    /** Each row starts with its series and ends with the seed. */
    private static Csv csv(
            Figure figure, List<String> headings, BiFunction<Answer, Run.Snapshot, Stream<List<?>>> rows) {
        long seed = figure.frame().results().study().seed();
        return new Csv(
                Stream.of(List.of("Series"), headings, List.of("Seed"))
                        .flatMap(List::stream)
                        .toList(),
                () -> figure.shown().stream()
                        .flatMap(one -> one.run().stream()
                                .flatMap(run -> rows.apply(one.answer(), run))
                                .map(row -> Csv.row(one.name(), row, seed))));
    }
}
