package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import org.luckbench.document.Series;
import org.luckbench.document.Study;

/** A study worked out: a result for each of its series and ghosts, in order, and of a program for each output. The gaps, targets and contests are there only while their tab is open. */
public record Results(
        Study study,
        List<Result> series,
        List<Result> ghosts,
        List<Result> gaps,
        OddsTable table,
        TargetTable targets,
        HeadToHead versus,
        List<Printout> programs) {
    public static final Results NONE = new Results(
            Study.EMPTY,
            List.of(),
            List.of(),
            List.of(),
            new OddsTable(List.of()),
            TargetTable.NONE,
            HeadToHead.NONE,
            List.of());

    public Optional<Result> find(int id) {
        return series.stream().filter(result -> result.series().id() == id).findFirst();
    }

    public Optional<Printout> program(int id) {
        return programs.stream().filter(program -> program.series().id() == id).findFirst();
    }

    /** A series of the study, with just the sliders that it uses. */
    public Optional<Series> resolved(int id) {
        return program(id).map(Printout::series).or(() -> find(id).map(Result::series));
    }
}
