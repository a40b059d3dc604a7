package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.Measure;
import org.luckbench.anydice.Outputs;
import org.luckbench.document.Compiled;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** Works out the lines of a sweep, one value of its slider after another. */
record SweepLines(Sweep.Plan plan, Slider slider) {
    /** One series' line so far. */
    private final class Track {
        private final Series series;
        private final List<Optional<Measure.Reading>> readings = new ArrayList<>();
        private final Map<BigDecimal, String> outputNames = new HashMap<>();
        private final List<String> gaps = new ArrayList<>();
        private final List<String> doubts = new ArrayList<>();

        private final List<String> onTheCard;

        Track(Series series) {
            this.series = series;
            onTheCard = warningsAsItStands(series);
        }

        void read(BigDecimal value, Compiled compiled) {
            if (compiled instanceof Compiled.OfProgram(Outputs outputs)) {
                series.outputIn(outputs).ifPresent(output -> outputNames.put(value, output.name()));
            }
            Work.stopIfCancelled();
            try {
                Measure.Reading reading = plan.measure().of(compiled.ruleOf(series), plan.query());
                readings.add(Optional.of(reading));
                Stream.concat(
                                reading.warnings().stream(),
                                compiled.warnings().stream().filter(one -> !onTheCard.contains(one)))
                        .findFirst()
                        .ifPresent(doubt -> doubts.add(at(value, doubt)));
            } catch (Mistake atThisValue) {
                skip(value, atThisValue);
            }
        }

        void skip(BigDecimal value, Mistake why) {
            readings.add(Optional.empty());
            gaps.add(at(value, why.getMessage()));
        }

        private String at(BigDecimal value, String words) {
            return slider.name() + " = " + slider.show(value) + ". " + words;
        }

        private Stream<String> first(String lead, List<String> all) {
            return all.stream()
                    .limit(1)
                    .map(one -> lead + (all.size() == 1 ? " at " : " at " + all.size() + " values, the first ") + one);
        }

        Sweep.Line line() {
            return new Sweep.Line(
                    series.isProgram()
                            ? series.withName(SweptName.of(
                                    series.label(), series.output().orElseThrow(), slider.name(), outputNames))
                            : series,
                    List.copyOf(readings),
                    Stream.concat(first("No answer", gaps), first("In doubt", doubts))
                            .toList());
        }
    }

    List<Sweep.Line> linesAt(List<BigDecimal> values) {
        List<Track> all = plan.series().stream().map(Track::new).toList();
        // A program is run once for all its outputs.
        all.stream()
                .collect(Collectors.groupingBy(track -> track.series.isProgram() ? track.series.formula() : track))
                .values()
                .forEach(together -> values.forEach(value -> read(together, value)));
        return all.stream().map(Track::line).toList();
    }

    /** A program is not run once more for this. */
    private List<String> warningsAsItStands(Series series) {
        try {
            return series.isProgram()
                    ? List.of()
                    : ReadSeries.of(series, plan.notation()).compile().warnings();
        } catch (Mistake atThisValue) {
            return List.of();
        }
    }

    private void read(List<Track> together, BigDecimal value) {
        Work.stopIfCancelled();
        try {
            Compiled compiled =
                    ReadSeries.of(together.getFirst().series, plan.notation()).compile(slider.name(), value);
            together.forEach(track -> track.read(value, compiled));
        } catch (Mistake atThisValue) {
            together.forEach(track -> track.skip(value, atThisValue));
        }
    }
}
