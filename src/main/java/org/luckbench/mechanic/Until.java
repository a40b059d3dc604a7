package org.luckbench.mechanic;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.luckbench.probability.Algebra;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Pool;
import org.luckbench.probability.Ranges;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Rolls until a running sum reaches a total. */
final class Until {
    private record Position(Memory memory, Value sum) {}

    /** The players who are still waiting are spread over about this many standard deviations of their sum. */
    private static final int SPREAD = 12;

    private static final int MOST_UNEVEN_HITS = 100;

    private static final int LONG_MEMORY = 1_000;

    private static final double FAINT = 1e-13;

    private static final double FAINT_SHARE = 1e-10;

    private final WaitedRoll turns;
    private final Value total;
    private final Supplier<Mistake> neverFinishes;
    private final boolean hasOwnState;
    private boolean canLose;

    Until(WaitedRoll turns, Value total, Supplier<Mistake> neverFinishes) {
        this.turns = turns;
        this.total = total;
        this.neverFinishes = neverFinishes;
        hasOwnState = turns.hasOwnState();
    }

    Distribution rolls() {
        if (total.toDouble() <= 0) {
            return Distribution.of(Value.zero());
        }
        if (turns.remembers()) {
            return waitByWait().orElseGet(() -> countedDown(turns::from, total));
        }
        Distribution roll = turns.from(Memory.FRESH).getFirst().outcome();
        if (roll.hasText()) {
            roll.value(roll.size() - 1).asNumber();
        }
        refuseUnlessGaining(roll);
        if (roll.size() == 2 && roll.chance(1) < roll.cut() / FAINT_SHARE) {
            // What was cut may be hits too, and would shorten the wait.
            Tails.consult();
        }
        double moves = movesFor(roll);
        Optional<Distribution> far = moves > Countdown.MOST_MOVES ? FarTotal.rolls(roll, total) : Optional.empty();
        if (far.isEmpty() && roll.size() > 2 && moves > 2 * Countdown.MOST_MOVES) {
            return hitByHit(roll).orElseThrow(Countdown::tooLong);
        }
        return far.orElseGet(() -> inWholeSteps(roll));
    }

    /** Where every hit resets a long memory, as it does a rare drop's pity, the waits after the first are alike. */
    private Optional<Distribution> waitByWait() {
        double hits = Math.ceil(total.toDouble());
        HitWatch watch = new HitWatch(turns);
        watch.from(Memory.FRESH);
        if (hits < 2 || hits > Limit.DICE.most() || hasOwnState || watch.reset().isEmpty()) {
            return Optional.empty();
        }
        Distribution first = positionByPosition(Memory.FRESH, watch::from, Value.one());
        return watch.reset()
                .map(reset -> positionByPosition(reset, watch::from, Value.one()))
                .filter(_ -> watch.reset().isPresent() && watch.states() >= LONG_MEMORY)
                .map(later -> Algebra.apply(Operator.ADD, first, Pool.total(later, (int) hits - 1)));
    }

    /** Fractions are slow to add, so they are counted in their common measure. */
    private Distribution inWholeSteps(Distribution roll) {
        if (roll.hasCurve()
                || roll.listsOnlyWholes()
                || !roll.values().allMatch(Value::isExact)
                || roll.cut() > 0
                || !total.isExact()) {
            return countedDown(turns::from, total);
        }
        Value unit = roll.values().map(Transform.ABS::apply).reduce(Value.zero(), Operator::commonMeasure);
        List<Fork> steps = Fork.only(Memory.FRESH, Algebra.apply(Operator.DIVIDE, roll, Distribution.of(unit)));
        return countedDown(_ -> steps, Transform.CEIL.apply(Operator.DIVIDE.apply(total, unit)));
    }

    private Distribution countedDown(Function<Memory, List<Fork>> rolls, Value goal) {
        try {
            return positionByPosition(Memory.FRESH, rolls, goal);
        } catch (Mistake mistake) {
            if (mistake.isPastLimit() && canLose) {
                refuseUnlessGaining(longRun(mistake));
            }
            if (mistake.isPastLimit() && !turns.remembers()) {
                Distribution roll = turns.from(Memory.FRESH).getFirst().outcome();
                return FarTotal.rolls(roll, total).or(() -> hitByHit(roll)).orElseThrow(() -> mistake);
            }
            throw mistake;
        }
    }

    private Distribution positionByPosition(Memory start, Function<Memory, List<Fork>> rolls, Value goal) {
        return Positions.rollsFrom(
                new Position(start, Value.zero()),
                (position, leads) -> roll(rolls.apply(position.memory()), position, goal, leads),
                neverFinishes);
    }

    /** A roll that mostly gives nothing makes a sum of plain waits, one for each hit that it takes. */
    private Optional<Distribution> hitByHit(Distribution roll) {
        if (roll.hasCurve() || roll.size() < 2 || roll.value(0).isTrue()) {
            return Optional.empty();
        }
        double chance =
                IntStream.range(1, roll.size()).mapToDouble(roll::chance).sum();
        Mixture amounts = new Mixture().cutting(roll.cut()).reachingEndlessly(roll.bounds());
        IntStream.range(1, roll.size()).forEach(i -> amounts.add(roll.value(i), roll.chance(i)));
        Distribution amount = amounts.dividedBy(chance).build();
        double hits = Math.ceil(total.toDouble() / Statistics.mean(amount));
        if (hits > Limit.DICE.most() || hits / chance > Limit.GAP.most() || amount.cut() > 1e-9) {
            return Optional.empty();
        }
        Distribution wait = Ranges.geometric(1, chance);
        if (amount.size() == 1) {
            Value needed = Transform.CEIL.apply(Operator.DIVIDE.apply(total, amount.value(0)));
            return Optional.of(Pool.total(wait, (int) needed.toDouble()).weakened(0, roll.method()));
        }
        if (hits > MOST_UNEVEN_HITS || !wait.hasCurve() || movesFor(amount) > Countdown.MOST_MOVES / 10) {
            return Optional.empty();
        }
        return Optional.of(totalOf(
                wait, positionByPosition(Memory.FRESH, _ -> Fork.only(Memory.FRESH, amount), total)));
    }

    private static Distribution totalOf(Distribution wait, Distribution hits) {
        Mixture all = new Mixture().cutting(hits.cut()).reaching(hits.bounds());
        Distribution sum = Distribution.of(Value.zero());
        int added = 0;
        for (int i = 0; i < hits.size(); i++) {
            int count = (int) hits.value(i).toDouble();
            if (hits.chance(i) < FAINT && i > 0) {
                all.cutting(hits.chance(i));
                continue;
            }
            sum = Algebra.apply(Operator.ADD, sum, Pool.total(wait, count - added));
            added = count;
            all.add(sum, hits.chance(i));
        }
        return all.build();
    }

    /** About how much work it is to count down with a roll that has no memory. */
    private double movesFor(Distribution roll) {
        double rolls = total.toDouble() / Statistics.mean(roll);
        return rolls * Math.min(total.toDouble(), SPREAD * Statistics.sd(roll) * Math.sqrt(rolls)) * roll.size();
    }

    private Distribution longRun(Mistake otherwise) {
        try {
            return turns.longRun().outcomes();
        } catch (Mistake perhapsPastTheFinish) {
            throw otherwise;
        }
    }

    private void refuseUnlessGaining(Distribution roll) {
        double mean = Statistics.mean(roll);
        double size = Math.max(-roll.reach().low(), roll.reach().high());
        if (roll.bounds().high() <= 0 || mean < -1e-12 * size) {
            throw neverFinishes.get();
        }
        if (roll.bounds().low() < 0 && mean <= 1e-12 * size) {
            throw new Mistake("This loses as much as it gains, so its waits have no average, and in practice"
                    + " some players never finish.");
        }
    }

    private void roll(List<Fork> forks, Position from, Value goal, Positions<Position> leads) {
        Value before = from.sum();
        for (Fork fork : forks) {
            Distribution outcome = fork.outcome();
            if (outcome.hasCurve()) {
                throw Mistake.pastLimit(
                        "A wait for a curve's rolls to add up cannot be computed. Round the curve first.");
            }
            leads.by(outcome.method());
            canLose |= outcome.bounds().low() < 0;
            if (canLose || hasOwnState) {
                leads.mayHaveNoEnd();
            }
            for (int i = 0; i < outcome.size(); i++) {
                Value sum = Operator.ADD.apply(before, outcome.value(i));
                if (Operator.AT_LEAST.apply(sum, goal).isTrue()) {
                    leads.done(fork.chance() * outcome.chance(i));
                } else {
                    leads.to(new Position(fork.next(), sum), fork.chance() * outcome.chance(i));
                    if (hasOwnState
                            && fork.chance() * outcome.chance(i) < FAINT
                            && from.memory().creepsTo(fork.next())) {
                        leads.endOnlyByRounding();
                    }
                }
            }
            if (outcome.hides(goal.toDouble() - before.toDouble())) {
                // One roll from the cut tail would do, though its chance is not known.
                leads.done(0);
            }
        }
    }
}
