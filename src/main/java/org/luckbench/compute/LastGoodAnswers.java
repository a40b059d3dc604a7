package org.luckbench.compute;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.luckbench.analysis.Question;
import org.luckbench.document.Series;

/** Keeps each series' last answer on the charts while its text has a mistake. */
final class LastGoodAnswers {
    private final Map<Integer, Result.Solved> formulas = new HashMap<>();
    private final Map<Integer, List<Result>> programs = new HashMap<>();

    /** A constant never stands in: it is nearly always the first letters of a name, read as a slider. */
    Result behind(Result result, Question asked) {
        Series series = result.series();

        result.solved()
                .filter(solved -> !solved.answer().distribution().isCertain())
                .ifPresent(solved -> formulas.put(series.id(), solved));
        if (result.mistake().isEmpty() || !series.wantsAnAnswer()) {
            return result;
        }
        return new Result(
                series,
                about(asked, Optional.ofNullable(formulas.get(series.id()))),
                result.mistake(),
                result.warnings());
    }

    List<Result> behind(Printout printout, List<Result> outputs, Question asked) {
        Series series = printout.series();
        if (printout.mistake().isEmpty()) {
            programs.put(series.id(), outputs);
            formulas.remove(series.id());
            return outputs;
        }
        List<Result> stale = programs.getOrDefault(series.id(), List.of()).stream()
                .filter(old -> about(asked, old.solved()).isPresent())
                .map(old -> new Result(old.series(), old.solved(), printout.mistake()))
                .toList();
        return stale.isEmpty() || !series.wantsAnAnswer() ? outputs : stale;
    }

    void keepOnly(List<Integer> ids) {
        formulas.keySet().retainAll(ids);
        programs.keySet().retainAll(ids);
    }

    private static Optional<Result.Solved> about(Question asked, Optional<Result.Solved> solved) {
        return solved.filter(one -> one.answer().question() == asked);
    }
}
