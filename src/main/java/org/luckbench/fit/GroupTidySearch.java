package org.luckbench.fit;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Looks for the short numbers and rounding rule that a table of groups was made with. It fixes the shared coefficients
 * first, and then one group after another, each checked against its rows as soon as it is whole.
 */
final class GroupTidySearch {
    private static final int REFITS_FOR_A_RULE = 150;

    /** The coefficients that bend a law are fixed first: the others follow from them. */
    private static final List<String> BENDS = List.of("a", "u", "v", "period", "s", "half", "middle", "rate");

    private final GroupTrial trial;
    private final Sample kept;
    private Optional<Law> best = Optional.empty();
    private double lowestCost = Double.POSITIVE_INFINITY;
    private int refitsLeft;

    private GroupTidySearch(GroupTrial trial) {
        this.trial = trial;
        kept = trial.kept().unweighted();
    }

    static Optional<Tidy> of(GroupTrial trial, Points points) {
        Groups groups = trial.draft().groups;
        return new GroupTidySearch(trial).search().map(law -> {
            List<Law> each = GroupLaws.each(law, groups);
            long matched = IntStream.range(0, points.size())
                    .filter(i -> TidySearch.same(
                            each.get(groups.ofPoint().get(i)).at(points.xs().get(i)),
                            points.ys().get(i),
                            law.step()))
                    .count();
            return new Tidy(law, (int) matched, points.size());
        });
    }

    private Optional<Law> search() {
        GroupDraft draft = trial.draft();
        List<String> names = draft.expression.coefficients();
        GroupDraft ordered = draft.freeing(draft.free.stream()
                .sorted(Comparator.comparingInt(GroupDraft.Free::group)
                        .thenComparing(one -> !BENDS.contains(names.get(one.coefficient())))
                        .thenComparingInt(GroupDraft.Free::coefficient))
                .toList());
        for (Rounding rule :
                trial.isExact() ? List.of(Rounding.NONE) : List.of(Rounding.ROUND, Rounding.FLOOR, Rounding.CEIL)) {
            refitsLeft = REFITS_FOR_A_RULE;
            fix(ordered, rule, kept.shifted(rule.toMiddleOfStep() * kept.step), 0);
        }
        return best;
    }

    private void fix(GroupDraft from, Rounding rule, Sample target, double cost) {
        if (cost >= lowestCost - 1e-9 || !givesItsWholeGroups(from, rule)) {
            return;
        }
        if (from.free.isEmpty()) {
            best = Optional.of(from.law().rounded(rule, rule == Rounding.NONE ? 1 : kept.step));
            lowestCost = cost;
            return;
        }
        if (refitsLeft-- <= 0) {
            return;
        }
        GroupDraft draft = from.fitted(target);
        double halfStep = kept.halfStep();
        // No row of a rounded table is more than half a step from the middle of its step.
        if (!(draft.squares(target) <= target.size() * halfStep * halfStep)) {
            return;
        }
        GroupDraft.Free next = draft.free.getFirst();
        double error = Math.sqrt(draft.nearby(target).leverageOf(0));
        double reach =
                TidySearch.STANDARD_ERRORS * error * (trial.isExact() ? 100 * kept.dust() : halfStep / Math.sqrt(3));
        if (rule != Rounding.NONE) {
            // Where rounding repeats, all rows can lie to one side of the middle of their step.
            long rows = next.group() == GroupDraft.ALL
                    ? kept.size()
                    : trial.placesOf(next.group()).count();
            reach = Math.max(reach, halfStep * error * Math.sqrt((double) rows));
        }
        ShortNumber.near(draft.value(next), reach, false).stream()
                .limit(TidySearch.CHOICES)
                .forEach(number -> fix(draft.holding(next, number.value()), rule, target, cost + number.cost()));
    }

    private boolean givesItsWholeGroups(GroupDraft draft, Rounding rule) {
        return IntStream.range(0, draft.groups.count())
                .filter(group -> draft.free.stream().noneMatch(one -> one.moves(group)))
                .flatMap(trial::placesOf)
                .allMatch(i -> TidySearch.same(rule.apply(draft.at(kept, i), kept.step), kept.y[i], kept.step));
    }
}
