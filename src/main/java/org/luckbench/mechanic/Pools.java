package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.BinomialDistribution;
import org.apache.commons.statistics.distribution.PascalDistribution;
import org.luckbench.pool.Evidence;
import org.luckbench.pool.Question;
import org.luckbench.pool.Recipe;
import org.luckbench.pool.Walks;
import org.luckbench.probability.Algebra;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.SortedPool;
import org.luckbench.probability.Split;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/**
 * Computes a pool with any modifiers. Those after the last keep or cap only change what each die is worth. Those before it
 * turn the pool into a mixture of pools, each of independent groups of dice, which are solved face by face.
 */
final class Pools {
    /**
     * One of the mixture. Pools that are {@code far} out in an endless tail have no chance; they only show whether the
     * result still grows from the near ones (1) to the farthest (2).
     */
    private record Case(SortedPool pool, double chance, int far) {}

    private static final double NEGLIGIBLE = 1e-18;

    /** Solving a pool costs as much as this many plain cases. */
    private static final int CASES_IN_A_POOL = 10;

    private final Plan plan;
    private final DieChanges changes;
    private double cut;
    private Method method = Method.EXACT;

    private Pools(Distribution die, Plan plan) {
        this.plan = plan;
        changes = new DieChanges(die);
        plan.steps().stream()
                .filter(step -> step.kind().rollsMore() && step.kind() != Modifier.Kind.REROLL_ONCE)
                .filter(step -> step.cap().isEmpty())
                .forEach(changes::ending);
    }

    static Distribution of(Distribution die, Plan plan) {
        // Between faces that are not whole, the next of a run need not be the next face.
        if (plan.reading() == Dice.Reading.STRAIGHT
                && !die.hasCurve()
                && die.values().anyMatch(Value.Fraction.class::isInstance)) {
            return new Walks().answer(Question.straight(recipe(die, plan)), Evidence.NONE);
        }
        return plan.onlyKeeps()
                ? Pool.total(die, plan.count(), plan.kept().from(), plan.kept().to())
                : new Pools(die, plan).solve();
    }

    /** The dice after all their modifiers, for whatever may be asked of them. */
    static Recipe recipe(Distribution die, Plan plan) {
        Pools pools = new Pools(die, plan);
        List<Recipe.Case> cases = pools.after(plan.steps()).stream()
                .filter(one -> one.far() == 0)
                .map(one -> new Recipe.Case(one.pool(), one.chance()))
                .toList();
        return new Recipe.Thrown(cases, pools.cut, pools.method);
    }

    private List<Case> after(List<Plan.Step> steps) {
        List<Case> cases =
                List.of(new Case(SortedPool.of(List.of(new SortedPool.Group(changes.fresh(), plan.count()))), 1, 0));
        for (Plan.Step step : steps) {
            cases = after(cases, step);
        }
        return cases;
    }

    private Distribution solve() {
        List<Plan.Step> steps = plan.steps();
        int sorted = steps.size();
        while (plan.reading() == Dice.Reading.TOTAL
                && sorted > 0
                && !steps.get(sorted - 1).kind().keeps()
                && steps.get(sorted - 1).cap().isEmpty()) {
            sorted--;
        }
        List<Plan.Step> tail = steps.subList(sorted, steps.size());
        if (plan.reading() == Dice.Reading.TOTAL && sorted == 0) {
            return Pool.total(changes.worth(changes.fresh(), tail), plan.count());
        }
        List<Case> cases = after(steps.subList(0, sorted));
        if (plan.reading() == Dice.Reading.TOTAL && steps.get(sorted - 1).cap().isPresent()) {
            return mixed(cases, unsorted(tail));
        }
        Map<Value, Distribution> worths = new HashMap<>();
        return mixed(cases, pool -> switch (plan.reading()) {
            case MATCHES -> pool.matches();
            case STRAIGHT -> pool.straight();
            case TOTAL, POOL ->
                tail.isEmpty()
                        ? pool.total()
                        : pool.total(
                                face -> worths.computeIfAbsent(face, _ -> changes.worth(Distribution.of(face), tail)));
        });
    }

    /** The total of pools that keep all their dice, which needs no sorting. */
    private Function<SortedPool, Distribution> unsorted(List<Plan.Step> tail) {
        Map<SortedPool.Group, Distribution> totals = new HashMap<>();
        return pool -> pool.groups().stream()
                .map(group ->
                        totals.computeIfAbsent(group, _ -> Pool.total(changes.worth(group.die(), tail), group.count())))
                .reduce((a, b) -> Algebra.apply(Operator.ADD, a, b))
                .orElse(Distribution.of(Value.zero()));
    }

    private Distribution mixed(List<Case> cases, Function<SortedPool, Distribution> reading) {
        if (cases.size() == 1 && cut == 0 && method == Method.EXACT) {
            return reading.apply(cases.getFirst().pool());
        }
        Mixture result = new Mixture().cutting(cut).by(method);
        Bounds near = Bounds.NONE;
        Bounds farthest = Bounds.NONE;
        for (Case one : cases) {
            Distribution outcome = reading.apply(one.pool());
            if (one.far() == 0) {
                result.add(outcome, one.chance());
            }
            if (one.far() < 2) {
                near = near.with(outcome.bounds());
            } else {
                farthest = farthest.with(outcome.bounds());
            }
        }
        return result.reaching(new Bounds(
                        farthest.low() < near.low() ? Double.NEGATIVE_INFINITY : near.low(),
                        farthest.high() > near.high() ? Double.POSITIVE_INFINITY : near.high()))
                .build();
    }

    private List<Case> after(List<Case> cases, Plan.Step step) {
        List<Case> next = new ArrayList<>();
        Map<Distribution, Distribution> changed = new HashMap<>();
        for (Case one : cases) {
            SortedPool pool = one.pool();
            if (step.kind().keeps()) {
                Plan.Places kept = step.narrow(new Plan.Places(pool.from(), pool.to()));
                next.add(new Case(new SortedPool(pool.groups(), kept.from(), kept.to()), one.chance(), one.far()));
                continue;
            }
            for (SortedPool.Hand hand : kept(one)) {
                Work.stopIfCancelled();
                double chance = one.chance() * hand.chance();
                if (step.cap().isPresent()) {
                    new CappedRolls(step, changes.fresh(), (groups, share) -> {
                                next.add(new Case(SortedPool.of(groups), chance * share, one.far()));
                                Limit.CASES.check((double) CASES_IN_A_POOL * next.size());
                            })
                            .on(hand.groups());
                } else if (step.kind() == Modifier.Kind.EXPLODE) {
                    new Explosion(step, one.far(), next).part(hand.groups(), List.of(), 0, chance, true);
                } else {
                    next.add(new Case(
                            SortedPool.of(hand.groups().stream()
                                    .map(group -> new SortedPool.Group(
                                            changed.computeIfAbsent(group.die(), die -> changes.changed(die, step)),
                                            group.count()))
                                    .toList()),
                            chance,
                            one.far()));
                }
                Limit.CASES.check((double) CASES_IN_A_POOL * next.size());
            }
        }
        return next;
    }

    /** Dice that have been picked by their order are no longer independent, so their faces are listed. */
    private List<SortedPool.Hand> kept(Case one) {
        if (one.pool().kept() == one.pool().count()) {
            return List.of(new SortedPool.Hand(one.pool().groups(), 1));
        }
        for (SortedPool.Group group : one.pool().groups()) {
            if (group.die().cut() > 0) {
                throw Mistake.pastLimit(
                        "Dice with no highest face cannot be kept, changed and then sorted again in one computed"
                                + " pool.");
            }
            method = method.and(group.die().method());
        }
        return one.pool().hands();
    }

    /** Each die that explodes brings some dice that explode again, and one that does not. */
    private final class Explosion {
        private final Plan.Step step;
        private final int far;
        private final List<Case> into;
        private final Split fresh;

        Explosion(Plan.Step step, int far, List<Case> into) {
            this.step = step;
            this.far = far;
            this.into = into;
            fresh = step.split(changes.fresh());
        }

        /** Tries each number of exploding dice in the first of the groups that are left. */
        void part(
                List<SortedPool.Group> left,
                List<SortedPool.Group> parted,
                int exploding,
                double chance,
                boolean allExplode) {
            if (left.isEmpty()) {
                extend(parted, exploding, chance, allExplode);
                return;
            }
            List<SortedPool.Group> rest = left.subList(1, left.size());
            int count = left.getFirst().count();
            if (left.getFirst().die().equals(changes.fresh())) {
                // A fresh die is already such a run, which saves trying each number.
                part(rest, parted, exploding + count, chance, allExplode);
                return;
            }
            Split split = step.split(left.getFirst().die());
            BinomialDistribution number = BinomialDistribution.of(
                    count,
                    split.fails().isEmpty()
                            ? 1
                            : split.meets().map(Split.Side::chance).orElse(0.0));
            int most = split.meets().isEmpty() ? 0 : count;
            for (int some = split.fails().isEmpty() ? count : 0; some <= most; some++) {
                part(
                        rest,
                        with(with(parted, split.meets(), some), split.fails(), count - some),
                        exploding + some,
                        chance * number.probability(some),
                        allExplode && some == most);
            }
        }

        private void extend(List<SortedPool.Group> parted, int runs, double chance, boolean allExplode) {
            List<SortedPool.Group> ended = with(parted, fresh.fails(), runs);
            if (runs == 0 || fresh.meets().isEmpty()) {
                add(ended, 0, chance, far);
                return;
            }
            PascalDistribution again =
                    PascalDistribution.of(runs, fresh.fails().orElseThrow().chance());
            double negligible = Tails.cut(NEGLIGIBLE);
            int last = chance <= negligible ? 0 : again.inverseSurvivalProbability(negligible / chance);
            Limit.DICE.check(last);
            for (int more = 0; more <= last; more++) {
                add(ended, more, chance * again.probability(more), far);
            }
            cut += chance * again.survivalProbability(last);
            if (allExplode) {
                double beyond = last
                        + 1
                        + plan.steps().stream()
                                .filter(one -> one.kind().keeps())
                                .mapToDouble(one -> one.amount().toDouble())
                                .sum()
                        + (plan.reading() == Dice.Reading.STRAIGHT
                                ? changes.fresh().size()
                                : 0);
                Limit.DICE.check(beyond);
                add(ended, (int) beyond, 0, Math.max(far, 1));
                add(ended, 2 * (int) beyond, 0, 2);
            }
        }

        private void add(List<SortedPool.Group> groups, int more, double chance, int howFar) {
            into.add(new Case(SortedPool.of(with(groups, fresh.meets(), more)), chance, howFar));
            Limit.CASES.check((double) CASES_IN_A_POOL * into.size());
        }
    }

    /** Alike groups are joined, since each further group multiplies the work. */
    static List<SortedPool.Group> with(List<SortedPool.Group> groups, Optional<Split.Side> side, int count) {
        if (side.isEmpty() || count == 0) {
            return groups;
        }
        Map<Boolean, List<SortedPool.Group>> alike = groups.stream()
                .collect(Collectors.partitioningBy(
                        group -> group.die().matches(side.get().roll())));
        int joined = count
                + Objects.requireNonNull(alike.get(true)).stream()
                        .mapToInt(SortedPool.Group::count)
                        .sum();
        return Stream.concat(
                        Objects.requireNonNull(alike.get(false)).stream(),
                        Stream.of(new SortedPool.Group(side.get().roll(), joined)))
                .toList();
    }
}
