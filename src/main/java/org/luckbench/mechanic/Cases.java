package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.luckbench.pool.Fold;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Grid;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Splits a computation by the value of a roll, and weighs the cases back together. */
final class Cases {

    private Cases() {}

    /** Goes on from every fork with its whole outcome. */
    static List<Fork> after(List<Fork> forks, Function<Fork, List<Fork>> then) {
        if (forks.size() == 1) {
            return then.apply(forks.getFirst());
        }
        Forks all = new Forks();
        forks.forEach(fork -> all.addAll(then.apply(fork), fork.chance()));
        return all.merged();
    }

    /** Goes on with each value of the roll: exactly for its points, on a grid for its curve. */
    static List<Fork> byValue(Distribution roll, Function<Value, List<Fork>> then) {
        if (isPlain(roll)) {
            return then.apply(roll.value(0));
        }
        Forks all = byPoint(roll, then);
        roll.givenCurve().ifPresent(curve -> all.addAll(onGrid(curve, then), roll.curveChance()));
        return all.merged();
    }

    /** Leaves the roll's curve to the caller. */
    static Forks byPoint(Distribution roll, Function<Value, List<Fork>> then) {
        Forks all = new Forks();
        all.chosenBy(roll);
        // An end that is possible but not listed is a case that is never tried.
        Tails.consult(roll, roll.bounds().low());
        Tails.consult(roll, roll.bounds().high());
        List<Bounds> results = new ArrayList<>(roll.size());
        for (int i = 0; i < roll.size(); i++) {
            List<Fork> forks = then.apply(roll.value(i));
            all.addAll(forks, roll.chance(i));
            results.add(boundsOf(forks));
        }
        if (roll.cut() > 0 && results.size() > 2) {
            all.reaching(new Unlisted(roll, results, value -> boundsOf(then.apply(value))).reach());
        }
        return all;
    }

    /** A roll that fails the condition of a {@code given} has no result. */
    private static Bounds boundsOf(List<Fork> forks) {
        for (Fork fork : forks) {
            if (!fork.next().isRetry()) {
                return fork.outcome().bounds();
            }
        }
        return Bounds.NONE;
    }

    static List<Fork> onGrid(Distribution curve, Function<Value, List<Fork>> then) {
        Set<Memory> nexts = new HashSet<>();
        Distribution outcome = Grid.mix(curve, x -> {
            List<Fork> forks = atAPoint(x, then);
            forks.forEach(fork -> nexts.add(fork.next()));
            if (nexts.size() > 1) {
                throw Mistake.pastLimit(
                        "This use of a curve cannot be worked out together with memory. Round the curve first, or put"
                                + " its binding in parentheses of its own.");
            }
            return forks.getFirst().outcome();
        });
        return Fork.only(nexts.iterator().next(), outcome);
    }

    /** A grid also visits a curve's far ends, where a case may be too large though no roll ever lands there. */
    private static List<Fork> atAPoint(Value x, Function<Value, List<Fork>> then) {
        try {
            return then.apply(x);
        } catch (Mistake mistake) {
            throw mistake.isPastLimit()
                    ? Mistake.betterPlayed(mistake.getMessage()).at(mistake.span())
                    : mistake;
        }
    }

    static List<Fork> changing(List<Fork> forks, UnaryOperator<Distribution> change) {
        List<Fork> changed = new ArrayList<>(forks.size());
        for (Fork fork : forks) {
            changed.add(fork.giving(change.apply(fork.outcome())));
        }
        return changed;
    }

    /** Makes so many numbered rolls, each from the memory that the last has left, and puts their outcomes together. */
    static List<Fork> folded(
            Fold fold, int count, Memory memory, Additions work, BiFunction<Integer, Memory, List<Fork>> roll) {
        List<Fork> sums = count == 0 ? Fork.only(memory, Distribution.of(fold.none())) : roll.apply(0, memory);
        for (int made = 1; made < count; made++) {
            int number = made;
            sums = oneMore(fold, sums, work, next -> roll.apply(number, next));
            work.stillToRoll(count - 1 - made);
        }
        return sums;
    }

    /** Sums that gain the same and leave the same memory are mixed first, and added to once: a pity's every hit is such a case. */
    private static List<Fork> oneMore(Fold fold, List<Fork> sums, Additions work, Function<Memory, List<Fork>> roll) {
        if (sums.size() == 1) {
            Fork sum = sums.getFirst();
            return changing(roll.apply(sum.next()), more -> fold.plus(sum.outcome(), more));
        }
        record Gain(Memory next, Value worth) {}
        Map<Gain, List<Fork>> alike = new LinkedHashMap<>();
        Forks all = new Forks();
        double held = 0;
        for (Fork sum : sums) {
            for (Fork more : roll.apply(sum.next())) {
                // Each is kept with its memory until all are mixed, and a deck's memory is large.
                held += 4 + more.next().size() / 16.0;
                Limit.CASES.check(held);
                Fork before = new Fork(more.next(), sum.chance() * more.chance(), sum.outcome());
                if (isPlain(more.outcome())) {
                    alike.computeIfAbsent(new Gain(more.next(), more.outcome().value(0)), _ -> new ArrayList<>())
                            .add(before);
                } else {
                    work.add(sum.outcome(), more.outcome());
                    all.add(before.giving(fold.plus(sum.outcome(), more.outcome())), 1);
                }
            }
        }
        alike.forEach((gain, before) -> {
            double chance = before.stream().mapToDouble(Fork::chance).sum();
            Distribution sum = before.getFirst().outcome();
            if (before.size() > 1) {
                Mixture mixed = new Mixture();
                before.forEach(one -> work.mix(one.outcome()));
                before.forEach(
                        one -> mixed.add(one.outcome(), chance > 0 ? one.chance() / chance : 1.0 / before.size()));
                sum = mixed.build();
            }
            boolean same = gain.worth().equals(fold.none()) && fold == Fold.TOTAL && !sum.hasText();
            all.add(new Fork(gain.next(), chance, same ? sum : fold.plus(sum, Distribution.of(gain.worth()))), 1);
        });
        return all.merged();
    }

    private static boolean isPlain(Distribution roll) {
        return roll.isCertain() && roll.method() == Method.EXACT && roll.ways() == 1;
    }

    /** The same outcomes, whatever memory they came with. Only a failed {@code given} is still told apart. */
    static List<Fork> leaving(List<Fork> forks, Memory memory) {
        return after(forks, fork -> Fork.only(fork.next().isRetry() ? Memory.RETRY : memory, fork.outcome()));
    }
}
