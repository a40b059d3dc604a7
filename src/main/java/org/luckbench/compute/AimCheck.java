package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Condition;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Compiled;
import org.luckbench.document.ReadSeries;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Method;
import org.luckbench.source.Mistake;
import org.luckbench.tuning.Aim;

/**
 * A board's goal at one setting of the sliders: how it stands, or else why that cannot be told.
 *
 * @param hit there if the goal depends on it, and the rule is no plain yes or no
 */
public record AimCheck(
        BoardAim goal,
        String subject,
        Optional<Aim.Standing> standing,
        String problem,
        List<String> warnings,
        Optional<Condition> hit) {
    public static AimCheck failed(BoardAim goal, String subject, Mistake why) {
        return new AimCheck(goal, subject, Optional.empty(), why.getMessage(), List.of(), Optional.empty());
    }

    /** With what there is to warn of in its formula, its hit and its answer at these values. */
    static AimCheck of(BoardAim goal, ReadSeries read, Map<String, BigDecimal> values, Aim.Standing standing) {
        Compiled compiled = read.compile(values);
        Rule rule = compiled.ruleOf(read.series());
        List<String> aboutHit =
                goal.countsHits() ? Warnings.aboutHit(goal.query().hit(), rule) : List.of();
        return new AimCheck(
                goal,
                read.series().label(),
                Optional.of(standing),
                "",
                Stream.of(compiled.warnings(), standing.reading().warnings(), aboutHit, Warnings.aboutAim(goal, rule))
                        .flatMap(List::stream)
                        .distinct()
                        .toList(),
                namesItsHit(goal, rule) ? goal.query().hit().conditionFor(rule) : Optional.empty());
    }

    private static boolean namesItsHit(BoardAim goal, Rule rule) {
        return goal.countsHits() && !rule.isYesOrNo();
    }

    /** Computes each goal of the board. */
    public static List<AimCheck> of(Study board) {
        return of(board, (_, _) -> Optional.empty());
    }

    /** The same, from the answers that are there already where it can. */
    public static List<AimCheck> of(Results results) {
        return of(
                results.study(),
                (goal, subject) -> results.find(subject.id())
                        .filter(_ -> goal.asks(results.study().view().query()))
                        .flatMap(result -> {
                            if (result.mistake().isPresent()) {
                                throw result.mistake().get();
                            }
                            return result.solved();
                        })
                        .map(Result.Solved::answer));
    }

    private static List<AimCheck> of(Study board, BiFunction<BoardAim, Series, Optional<Answer>> known) {
        Gauge gauge = new Gauge();
        return board.aims().stream()
                .map(goal -> {
                    String name = board.find(goal.series()).map(Series::label).orElse("");
                    try {
                        Series subject = goal.subjectIn(board);
                        name = subject.label();
                        Optional<Answer> answer = known.apply(goal, subject);
                        if (answer.isPresent()) {
                            Aim.Standing standing = gauge.standing(goal, answer.get());
                            return new AimCheck(
                                    goal,
                                    name,
                                    Optional.of(standing),
                                    "",
                                    Warnings.joined(
                                            standing.reading().warnings(),
                                            Warnings.aboutAim(goal, answer.get().rule())),
                                    answer.get()
                                            .hit()
                                            .filter(_ -> namesItsHit(
                                                    goal, answer.get().rule())));
                        }
                        ReadSeries read = ReadSeries.of(subject, board.notation());
                        Map<String, BigDecimal> values = read.series().values();
                        return of(goal, read, values, gauge.standing(goal, read, values));
                    } catch (Mistake mistake) {
                        return failed(goal, name, mistake);
                    }
                })
                .toList();
    }

    public boolean isMet() {
        return standing.filter(Aim.Standing::isMet).isPresent();
    }

    /** The figure, with a word if it is simulated. */
    public String gives() {
        return showing(value -> value);
    }

    /** The same in four digits, unless that would make it look met, or certain, when it is not. */
    public String briefly() {
        return showing(value -> {
            double rounded = Double.isFinite(value)
                    ? BigDecimal.valueOf(value).round(new MathContext(4)).doubleValue()
                    : value;
            boolean misleads = !isMet() && rounded == goal.aim().target().doubleValue();
            return misleads || rounded == 1 || Math.abs(value) >= 1000 ? value : rounded;
        });
    }

    private String showing(DoubleUnaryOperator rounding) {
        return standing.map(Aim.Standing::reading)
                .map(reading -> goal.aim().measure().show(rounding.applyAsDouble(reading.value()))
                        + (reading.method() == Method.SIMULATED ? " (simulated)" : ""))
                .orElse("no answer");
    }
}
