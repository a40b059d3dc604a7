package org.luckbench.fit;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Looks for the short numbers and rounding rule that a table was made with. It fixes one coefficient at a time at a
 * short number and refits the rest. What it offers has been checked against every row.
 */
final class TidySearch {
    private static final int ROWS_REFITTED = 120;
    static final int CHOICES = 4;
    private static final int REFITS_FOR_A_RULE = 120;
    static final double STANDARD_ERRORS = 4;
    /** In digits. */
    private static final double COST_OF_MISSING = 4;
    /** The coefficients that bend a law are fixed first: the others follow from them. */
    private static final List<String> BENDS = List.of("a", "period", "s", "half", "middle", "rate");

    private final Trial trial;
    private final Sample kept;
    private final int[] order;
    private Optional<Law> best = Optional.empty();
    private double lowestCost = Double.POSITIVE_INFINITY;
    private int refitsLeft;

    private TidySearch(Trial trial) {
        this.trial = trial;
        kept = trial.kept().unweighted();
        List<String> names = trial.draft().expression.coefficients();
        order = IntStream.range(0, names.size())
                .filter(j -> !trial.shape().isHeld(names.get(j)))
                .boxed()
                .sorted(Comparator.comparing(j -> !BENDS.contains(names.get(j))))
                .mapToInt(j -> j)
                .toArray();
    }

    static Optional<Tidy> of(Trial trial, Points points) {
        return law(trial).map(law -> {
            IntPredicate matches =
                    row -> gives(law, points.xs().get(row), points.ys().get(row));
            return new Tidy(
                    law, (int) IntStream.range(0, points.size()).filter(matches).count(), points.size());
        });
    }

    static Optional<Law> law(Trial trial) {
        return new TidySearch(trial).search();
    }

    private Optional<Law> search() {
        Sample some = kept.thinned(ROWS_REFITTED);
        for (Rounding rule : List.of(Rounding.NONE, Rounding.ROUND, Rounding.FLOOR, Rounding.CEIL)) {
            if ((rule == Rounding.NONE) == trial.isExact() || trial.shape().family() == Family.CUSTOM) {
                refitsLeft = REFITS_FOR_A_RULE;
                fix(0, trial.draft(), rule, some.shifted(rule.toMiddleOfStep() * kept.step), 0);
            }
        }
        return best;
    }

    private void fix(int fixed, Draft from, Rounding rule, Sample target, double cost) {
        if (cost >= lowestCost - 1e-9) {
            return;
        }
        if (fixed == order.length) {
            Law law = from.law().rounded(rule, rule == Rounding.NONE ? 1 : kept.step);
            // A game's own arithmetic drops the odd row by a step, where a power comes out as 127.99999999999996.
            int allowed = kept.size() / 50;
            long missed = IntStream.range(0, kept.size())
                    .filter(i -> !gives(law, kept.x[i], kept.y[i]))
                    .limit(allowed + 1L)
                    .count();
            double total = cost + (missed > 0 ? COST_OF_MISSING + Math.log((double) missed) : 0);
            if (missed <= allowed && total < lowestCost) {
                best = Optional.of(law);
                lowestCost = total;
            }
            return;
        }
        if (refitsLeft-- <= 0) {
            return;
        }
        int[] free = Arrays.copyOfRange(order, fixed, order.length);
        Draft draft = refit(from, free, target);
        double halfStep = kept.halfStep();
        // No row of a rounded table is more than half a step from the middle of its step.
        if (!draft.isFinite() || !(draft.squares(target) <= target.size() * halfStep * halfStep)) {
            return;
        }

        double scatter = trial.isExact() ? 100 * kept.dust() : halfStep / Math.sqrt(3);
        double leverage = draft.nearby(target, free).leverageOf(0);
        double reach = STANDARD_ERRORS * scatter * Math.sqrt(leverage);
        if (free.length == 1 && rule != Rounding.NONE) {
            // Where rounding repeats, as in floor(x/3), a whole range of offsets gives the same table.
            reach = Math.max(reach, halfStep * Math.sqrt(target.size() * leverage));
        }
        boolean angle = draft.expression.coefficients().get(free[0]).equals("phase");
        ShortNumber.near(draft.values[free[0]], reach, angle).stream()
                .limit(CHOICES)
                .forEach(number ->
                        fix(fixed + 1, draft.with(free[0], number.value()), rule, target, cost + number.cost()));
    }

    /** The start is so near that a few plain Gauss-Newton steps do. */
    private static Draft refit(Draft from, int[] free, Sample target) {
        Draft draft = from;
        for (int round = 0; round < 3; round++) {
            double[] moves = draft.nearby(target, free).solve(draft.misses(target));
            for (int j = 0; j < free.length; j++) {
                draft = draft.with(free[j], draft.values[free[j]] + moves[j]);
            }
        }
        return draft;
    }

    private static boolean gives(Law law, double x, double y) {
        return same(law.at(x), y, law.step());
    }

    static boolean same(double value, double y, double step) {
        return Math.abs(value - y) <= 1e-14 * Math.abs(y) + 1e-11 * Math.min(1, step);
    }
}
