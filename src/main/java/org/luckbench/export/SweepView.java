package org.luckbench.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Group;
import org.apache.commons.lang3.StringUtils;
import org.luckbench.analysis.Measure;
import org.luckbench.chart.Drawing;
import org.luckbench.chart.Figure;
import org.luckbench.chart.Poster;
import org.luckbench.chart.SweepChart;
import org.luckbench.compute.Results;
import org.luckbench.compute.Sweep;
import org.luckbench.compute.Tiers;
import org.luckbench.document.View;
import org.luckbench.source.Mistake;

final class SweepView extends OddsView {
    SweepView() {
        super(
                "sweep",
                "Sweep",
                Group.WHAT_IF,
                "A figure against a slider's whole range",
                Need.SWEEP,
                Need.HIT,
                Need.ROOM);
    }

    @Override
    public Optional<String> obstacle(Figure figure) {
        return Optional.of(whyNoPlan(figure.frame().results()))
                .filter(_ -> Sweep.Plan.of(figure.frame().results()).isEmpty());
    }

    private static String whyNoPlan(Results results) {
        return Sweep.sliderNames(results).isEmpty() ? "A sweep needs a slider." : "The series to sweep was cancelled.";
    }

    @Override
    public boolean countsHits(View view) {
        return view.measuresHits();
    }

    @Override
    public Object inputs(Results results) {
        Optional<Sweep.Plan> plan = Sweep.Plan.of(results);
        return List.of(plan, whyNoPlan(results), plan.map(one -> Tiers.suit(one, results)));
    }

    @Override
    public Content workOut(Results results) {

        Sweep.Plan plan = Sweep.Plan.of(results).orElseThrow(() -> new Mistake(whyNoPlan(results)));
        if (Tiers.suit(plan, results)) {
            return TiersContent.of(Tiers.of(plan));
        }
        Sweep sweep = plan.run();
        Function<Figure, Drawing> chart = figure -> new SweepChart(figure, Optional.of(sweep), "");
        return new Content(Optional.of(table(sweep)), true, Optional.of(chart), figure -> {
            Optional<Hits> hits = Optional.of(Hits.along(
                            figure,
                            sweep.lines().stream().map(Sweep.Line::series).toList()))
                    .filter(_ -> countsHits(results.study().view()));
            Csv numbers = hits.map(all -> all.addedTo(numbers(sweep))).orElse(numbers(sweep));
            return Content.poster(figure, caption(sweep, hits), Poster.Tab.Kind.NAMED, chart, numbers, ONE_CHART)
                    .warning(sweep.warnings());
        });
    }

    @Override
    Exhibit exhibit(Figure figure) {
        return workOut(figure.frame().results()).exhibit().apply(figure);
    }

    private static String caption(Sweep sweep, Optional<Hits> hits) {
        String inexact = sweep.lines().stream()
                .filter(line -> !line.label().equals(line.series().label()))
                .map(Sweep.Line::label)
                .collect(Collectors.joining(", "));
        return StringUtils.capitalize(sweep.measure().inWords()) + ", against "
                + sweep.slider().label() + " (dashed where it stands)"
                + hits.map(all -> ". A hit is " + all.inWords()).orElse("")
                + (inexact.isEmpty() ? "" : ". Not exact: " + inexact);
    }

    static ViewTable table(Sweep sweep) {
        return ViewTable.ofText(
                sweep.headings(),
                IntStream.range(0, sweep.values().size()).mapToObj(sweep::row).toList());
    }

    private static Csv numbers(Sweep sweep) {
        return new Csv(
                List.of("Series", sweep.slider().name(), sweep.measure().inWords(), "Method"),
                () -> Csv.each(sweep.lines().size(), sweep.values().size(), (series, row) -> {
                    Sweep.Line line = sweep.lines().get(series);
                    Optional<Measure.Reading> reading = line.readings().get(row);
                    return List.of(
                            line.series().label(),
                            sweep.values().get(row),
                            reading.map(one -> Csv.bound(one.value())).orElse(""),
                            reading.map(one -> one.method().label()).orElse("no answer"));
                }));
    }
}
