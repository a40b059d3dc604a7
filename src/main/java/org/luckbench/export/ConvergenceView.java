package org.luckbench.export;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Run;
import org.luckbench.chart.Convergence;
import org.luckbench.compute.Results;
import org.luckbench.probability.Statistics;

final class ConvergenceView extends SimulationView {
    ConvergenceView() {
        super("convergence", "Convergence", "How the simulation closes in", Need.TREND, Need.ROOM);
    }

    @Override
    public Content workOut(Results results) {
        List<String> headings = Csv.headings("Rolls", "Running average", "Distance", "Computed mean", Csv.ORIGIN);
        return played(Convergence::new, ONE_CHART, headings, ConvergenceView::rows);
    }

    private static Stream<List<?>> rows(Answer answer, Run.Snapshot run) {
        boolean text = answer.distribution().hasText();
        double mean = text ? Double.NaN : Statistics.mean(answer.distribution());
        List<?> origin = Csv.origin(answer.methodInWords(), answer.distribution());
        return Convergence.milestones(run).stream()
                .map(point -> Csv.row(point.rolls(), text ? Double.NaN : point.mean(), point.distance(), mean, origin));
    }
}
