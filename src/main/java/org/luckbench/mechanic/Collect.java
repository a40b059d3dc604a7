package org.luckbench.mechanic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Rolls until every possible outcome has come up. */
final class Collect {
    /** How many outcomes of each weight are still missing, and how many items have left the bag. */
    private record Missing(List<Integer> counts, int drawn) {}

    private record Seen(Memory memory, BigInteger faces) {}

    /** The last of several outcomes is waited for this many times as long as any one of them, before the tail is cut. */
    private static final int TAIL = 35;

    /** One player in twenty waits this many times as long as usual, so a simulation would soon meet one. */
    private static final int TOO_LONG_TO_PLAY = 3;

    private static final int MOST_POSITIONS_TOGETHER = 10_000;

    private Collect() {}

    static List<Value> faces(WaitedRoll turns) {
        Set<Value> faces = new TreeSet<>();
        outcomes(turns.beforeRerolling()).forEach(outcome -> {
            requireCollectable(outcome);
            outcome.values().forEach(faces::add);
        });
        return List.copyOf(faces);
    }

    private static Stream<Distribution> outcomes(WaitedRoll turns) {
        try {
            Chain chain = turns.longRun();
            return IntStream.range(0, chain.firstMove(chain.size())).mapToObj(chain::outcome);
        } catch (Mistake mistake) {
            if (mistake.isPastLimit()) {
                // Playing needs this list too, so there is nothing to fall back on.
                throw new Mistake(
                        "The outcomes to collect cannot all be listed. If a state here counts without end, give it a"
                                + " cap. "
                                + mistake.getMessage(),
                        mistake.span());
            }
            return outcomesBeforeMistakes(turns).stream();
        }
    }

    /** A state where the rule makes no sense may lie past the finish. If it does not, the wait meets it again. */
    private static List<Distribution> outcomesBeforeMistakes(WaitedRoll turns) {
        List<Distribution> outcomes = new ArrayList<>();
        List<Memory> states = new ArrayList<>(List.of(Memory.FRESH));
        Set<Memory> met = new HashSet<>(states);
        for (int i = 0; i < states.size(); i++) {
            Limit.STATES.check(states.size());
            try {
                for (Fork fork : turns.from(states.get(i))) {
                    outcomes.add(fork.outcome());
                    if (met.add(fork.next())) {
                        states.add(fork.next());
                    }
                }
            } catch (Mistake mistake) {
                if (i == 0) {
                    throw mistake;
                }
            }
        }
        return outcomes;
    }

    private static void requireCollectable(Distribution roll) {
        // A cut need not hide an outcome: the best of two exploding dice is still one of six faces.
        if (roll.hasCurve() || (roll.cut() > 0 && !roll.bounds().equals(roll.reach()))) {
            throw new Mistake("This has endless different outcomes, so collecting them all would never finish.");
        }
        Require.noList(roll.value(roll.size() - 1));
    }

    /** For a roll without memory. */
    static Distribution afresh(Distribution roll, Set<Value> owned) {
        requireCollectable(roll);
        // Chances that differ only by rounding error are one weight.
        Map<Double, Integer> counts = counted(IntStream.range(0, roll.size())
                .filter(i -> !owned.contains(roll.value(i)))
                .mapToObj(i -> new BigDecimal(roll.chance(i))
                        .round(new MathContext(14))
                        .doubleValue()));
        Map.Entry<Double, Integer> rarest = Collections.min(counts.entrySet(), Map.Entry.comparingByKey());
        try {
            return afresh(roll, owned, counts, rarest);
        } catch (Mistake mistake) {
            if (mistake.isPastLimit() && TOO_LONG_TO_PLAY / rarest.getKey() > (double) Limit.WAIT.most()) {
                throw new Mistake("The rarest outcome comes once in " + Numerals.significant(1 / rarest.getKey(), 3)
                        + " rolls, too rarely to collect among so many different chances. A hand or a sum is"
                        + " one outcome: its total.");
            }
            throw mistake;
        }
    }

    private static Distribution afresh(
            Distribution roll, Set<Value> owned, Map<Double, Integer> counts, Map.Entry<Double, Integer> rarest) {
        Limit.GAP.check(1 / rarest.getKey());
        if (rarest.getValue() > LongTail.MOST_POSITIONS_TO_LEAP
                && TAIL / rarest.getKey() > (double) Limit.OUTCOMES.most()) {
            throw Countdown.tooLong();
        }
        double spare = IntStream.range(0, roll.size())
                .filter(i -> owned.contains(roll.value(i)))
                .mapToDouble(roll::chance)
                .sum();
        return counts.size() > 1 && positions(counts.values()) > MOST_POSITIONS_TOGETHER
                ? byRarity(counts, spare, roll.method())
                : byWeight(counts, spare, 1, 0, roll.method());
    }

    private static double positions(Collection<Integer> counts) {
        return counts.stream().mapToDouble(count -> count + 1).reduce(1, (a, b) -> a * b);
    }

    /** Each rarity is collected from its own share of the rolls, whatever the others do. The commonest are joined first, since their wait is short. */
    private static Distribution byRarity(Map<Double, Integer> counts, double spare, Method method) {
        SharedRolls shared = new SharedRolls(spare);
        new TreeMap<>(counts)
                .descendingMap()
                .forEach((weight, count) ->
                        shared.join(byWeight(Map.of(1.0 / count, count), 0, 1, 0, method), weight * count));
        return shared.rolls().by(method).build();
    }

    /** A missing face still has its whole pile in the bag, so the bag's other contents do not matter. */
    static Distribution fromBag(BagContents stock, Set<Value> owned) {
        return byWeight(
                counted(stock.piles().stream()
                        .filter(pile -> !owned.contains(pile.face()))
                        .map(pile -> (double) pile.count())),
                stock.piles().stream()
                        .filter(pile -> owned.contains(pile.face()))
                        .mapToDouble(pile -> (double) pile.count())
                        .sum(),
                stock.size(),
                stock.size() - stock.refill(),
                Method.EXACT);
    }

    private static Map<Double, Integer> counted(Stream<Double> weights) {
        Map<Double, Integer> counts = new LinkedHashMap<>();
        weights.forEach(weight -> counts.merge(weight, 1, Integer::sum));
        return counts;
    }

    /** Outcomes of one weight are interchangeable, so only their number is followed. Those that are owned weigh {@code spare} together. A {@code cycle} of 0 is no bag. */
    private static Distribution byWeight(
            Map<Double, Integer> all, double spare, double size, int cycle, Method method) {
        List<Double> weights = List.copyOf(all.keySet());
        List<Integer> counts = List.copyOf(all.values());
        Limit.STATES.check(positions(counts));
        Positions.Rolling<Missing> rolling = (missing, leads) -> {
            leads.by(method);
            int drawn = cycle == 0 ? 0 : (missing.drawn() + 1) % cycle;
            double left = size - missing.drawn();
            double known = spare - missing.drawn();
            for (int kind = 0; kind < weights.size(); kind++) {
                int count = missing.counts().get(kind);
                known += (counts.get(kind) - count) * weights.get(kind);
                List<Integer> fewer = new ArrayList<>(missing.counts());
                fewer.set(kind, count - 1);
                if (count > 0 && fewer.stream().allMatch(one -> one == 0)) {
                    leads.done(weights.get(kind) / left);
                } else if (count > 0) {
                    leads.to(new Missing(fewer, drawn), count * weights.get(kind) / left);
                }
            }
            if (known > 0) {
                leads.to(new Missing(missing.counts(), drawn), known / left);
            }
        };
        return Positions.rollsFrom(new Missing(counts, 0), rolling, Wait::neverFinishes);
    }

    /** For a roll with memory. */
    static Distribution along(WaitedRoll turns, Set<Value> owned) {
        List<Value> faces = faces(turns);
        Limit.STATES.check(Math.pow(2, faces.size() - owned.size()));
        boolean hasOwnState = turns.hasOwnState();
        Positions.Rolling<Seen> rolling = (seen, leads) -> {
            if (hasOwnState) {
                leads.mayHaveNoEnd();
            }
            for (Fork fork : turns.from(seen.memory())) {
                Distribution outcome = fork.outcome();
                leads.by(outcome.method());
                for (int i = 0; i < outcome.size(); i++) {
                    int face = Collections.binarySearch(faces, outcome.value(i));
                    BigInteger now = face < 0 ? seen.faces() : seen.faces().setBit(face);
                    if (now.bitCount() == faces.size()) {
                        leads.done(fork.chance() * outcome.chance(i));
                    } else {
                        leads.to(new Seen(fork.next(), now), fork.chance() * outcome.chance(i));
                    }
                }
            }
        };
        BigInteger first = owned.stream()
                .map(face -> BigInteger.ONE.shiftLeft(faces.indexOf(face)))
                .reduce(BigInteger.ZERO, BigInteger::or);
        return Positions.rollsFrom(new Seen(Memory.FRESH, first), rolling, Wait::neverFinishes);
    }
}
