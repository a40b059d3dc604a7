package org.luckbench.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Query;
import org.luckbench.compute.Frame;
import org.luckbench.document.View;

/** Everything that decides what the charts show. */
public record Figure(Frame frame, View view, Axes axes, Theme theme) {
    public static Figure of(Frame frame, Theme theme) {
        return new Figure(frame, frame.results().study().view(), Axes.fitting(frame.results()), theme);
    }

    List<Trace> traces() {
        return Trace.of(frame);
    }

    List<Trace> live() {
        return traces().stream()
                .filter(trace -> trace.role() == Trace.Role.LIVE)
                .toList();
    }

    /** The traces of each panel: all in one, or each series with its ghosts. */
    List<List<Trace>> panels() {
        List<Trace> traces = traces();
        if (!view.sideBySide() || traces.isEmpty()) {
            return List.of(traces);
        }
        return List.copyOf(traces.stream()
                .collect(Collectors.groupingBy(trace -> trace.series().id(), LinkedHashMap::new, Collectors.toList()))
                .values());
    }

    /** The question of the results, which may be a moment behind the view's. */
    Query query() {
        return frame.results().study().view().query();
    }

    /** Where the handles stand: as the view has them, but within the axes. */
    public List<Double> thresholds() {
        Bins bins = axes.bins();
        boolean stray = view.thresholds().size() == 1
                && (view.thresholds().getFirst() < bins.start()
                        || view.thresholds().getFirst() > bins.end());
        if (view.thresholds().isEmpty() || stray) {
            double middle = traces().stream()
                    .findFirst()
                    .map(trace -> trace.solved().summary().median())
                    .orElse(0.0);
            return List.of(bins.snap(middle + (view.atLeast() ? bins.grain() : 0)));
        }
        return view.thresholds().stream().map(bins::snap).toList();
    }
}
