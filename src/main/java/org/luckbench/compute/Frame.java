package org.luckbench.compute;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.luckbench.analysis.Run;
import org.luckbench.random.Luck;

/** One moment of a study: its results, and each series' simulation by id. */
public record Frame(Results results, long rolls, Map<Integer, Run.Snapshot> runs) {
    public static final Frame NONE = new Frame(Results.NONE, 0, Map.of());

    /** After exactly this many rolls of each series. */
    public static Frame after(long rolls, Results results) {
        Map<Integer, Run.Snapshot> runs = new HashMap<>();
        for (Result result : results.series()) {
            if (result.isCurrent()) {
                Run run = start(result, results.study().seed());
                run.advanceTo(rolls);
                runs.put(result.series().id(), run.snapshot());
            }
        }
        return new Frame(results, rolls, runs);
    }

    static Run start(Result result, long seed) {
        return new Run(
                result.solved().orElseThrow().answer(),
                new Luck(seed, result.series().id()));
    }

    public Optional<Run.Snapshot> run(Result result) {
        return Optional.ofNullable(runs.get(result.series().id()));
    }
}
