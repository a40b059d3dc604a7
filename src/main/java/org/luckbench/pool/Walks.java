package org.luckbench.pool;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.SortedPool;
import org.luckbench.probability.Value;
import org.luckbench.probability.Ways;
import org.luckbench.source.Work;

/** Answers questions about pools. Those about named pools are walked together with all that was asked of them before. */
public final class Walks {
    private static final int MOST_OUTCOMES_KEPT = 500_000;

    /** A walk also counts the ways, which so few dice can have as a whole number. */
    private static final int MOST_DICE_WALKED = 20;

    private final Map<List<Question>, Map<List<Value>, Distribution>> known = new HashMap<>();
    private long outcomesKept;
    private double steps;

    /** The chances of each answer, given the evidence. */
    public Distribution answer(Question question, Evidence evidence) {
        Evidence bearing = evidence.about(question.names);
        List<Question> all =
                Stream.concat(bearing.questions().stream(), Stream.of(question)).toList();
        Map<List<Value>, Distribution> answers = known.get(all);
        if (answers == null) {
            answers = keptTotal(question)
                    .or(() -> differentFaces(question))
                    .map(total -> Map.of(List.<Value>of(), total))
                    .orElseGet(() -> walked(all));
            if (outcomesKept > MOST_OUTCOMES_KEPT) {
                known.clear();
                outcomesKept = 0;
            }
            outcomesKept +=
                    answers.values().stream().mapToLong(one -> one.size() + 20L).sum();
            known.put(all, answers);
        }
        return Objects.requireNonNull(answers.get(bearing.answers()));
    }

    /** Alike dice have a quicker way, which reaches to thousands. */
    private static Optional<Distribution> keptTotal(Question question) {
        return question.worth == Worth.Plain.SUM && question.recipe instanceof Recipe.Thrown thrown
                ? thrown.alone()
                        .filter(pool -> pool.groups().size() == 1
                                && isExact(pool.groups().getFirst().die()))
                        .map(SortedPool::total)
                : Optional.empty();
    }

    /** On a fair die the chance of a new face hangs only on how many have shown, so many rolls need no walk. */
    private static Optional<Distribution> differentFaces(Question question) {
        return question.worth == Worth.Plain.COUNT
                        && question.recipe instanceof Recipe.Changed(Recipe.Change change, List<Recipe> parts, long _)
                        && change == Recipe.Change.UNIQUE
                        && parts.getFirst() instanceof Recipe.Thrown thrown
                ? thrown.groups()
                        .filter(groups -> groups.size() == 1
                                && groups.getFirst().count() > MOST_DICE_WALKED
                                && isFair(groups.getFirst().die()))
                        .map(groups -> differentFaces(
                                groups.getFirst().count(),
                                groups.getFirst().die().size()))
                : Optional.empty();
    }

    private static Distribution differentFaces(int dice, int faces) {
        double[] chances = new double[Math.min(dice, faces) + 1];
        chances[1] = 1;
        for (int rolled = 2; rolled <= dice; rolled++) {
            Work.stopIfCancelled();
            for (int shown = Math.min(rolled, faces); shown > 0; shown--) {
                double chance = (chances[shown] * shown + chances[shown - 1] * (faces - shown + 1)) / faces;
                // Below this, rounding would keep a chance from shrinking.
                chances[shown] = chance < Double.MIN_NORMAL ? 0 : chance;
            }
        }
        Mixture counts = new Mixture().chosenIn(Ways.UNKNOWN);
        IntStream.range(1, chances.length).forEach(shown -> counts.add(Value.of(shown), chances[shown]));
        return counts.dividedBy(DoubleStream.of(chances).sum()).build();
    }

    private static boolean isFair(Distribution die) {
        return die.cut() == 0
                && die.method() == Method.EXACT
                && !die.hasCurve()
                && IntStream.range(1, die.size()).allMatch(i -> die.chance(i) == die.chance(0));
    }

    private static boolean isExact(Distribution die) {
        return !die.hasText()
                && IntStream.range(0, die.size()).allMatch(i -> die.value(i).isExact());
    }

    private Map<List<Value>, Distribution> walked(List<Question> questions) {
        Walk walk = new Walk(Assembly.of(questions), steps);
        Map<List<Value>, Distribution> answers = walk.lastGivenTheOthers();
        steps = walk.steps();
        return answers;
    }
}
