package org.luckbench.mechanic;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Rolls until every possible outcome has come up. */
final class Collect {
    /** How many outcomes of each weight are still missing, and how many items have left the bag. */
    private record Missing(List<Integer> counts, int drawn) {}

    private record Seen(int state, BigInteger faces) {}

    private Collect() {}

    static List<Value> faces(Chain chain) {
        Set<Value> faces = new TreeSet<>();
        for (int move = 0; move < chain.firstMove(chain.size()); move++) {
            Distribution outcome = chain.outcome(move);
            requireCollectable(outcome);
            IntStream.range(0, outcome.size()).mapToObj(outcome::value).forEach(faces::add);
        }
        return List.copyOf(faces);
    }

    private static void requireCollectable(Distribution roll) {
        // A cut need not hide an outcome: the best of two exploding dice is still one of six faces.
        if (roll.hasCurve() || (roll.cut() > 0 && !roll.bounds().equals(roll.reach()))) {
            throw new Mistake("This has endless different outcomes, so collecting them all would never finish.");
        }
        Require.noList(roll.value(roll.size() - 1));
    }

    /** For a roll without memory. */
    static Distribution afresh(Distribution roll) {
        requireCollectable(roll);
        // Chances that differ only by rounding error are one weight.
        List<Double> weights = IntStream.range(0, roll.size())
                .mapToObj(i -> new BigDecimal(roll.chance(i))
                        .round(new MathContext(14))
                        .doubleValue())
                .toList();
        Limit.GAP.check(1 / Collections.min(weights));
        return byWeight(weights, 1, 0, roll.size() > 1, roll.method());
    }

    /** A missing face still has its whole pile in the bag, so the bag's other contents do not matter. */
    static Distribution fromBag(Stock stock) {
        return byWeight(
                stock.piles().stream().map(pile -> (double) pile.count()).toList(),
                stock.size(),
                stock.size() - stock.refill(),
                stock.refill() > 0,
                Method.EXACT);
    }

    /** Outcomes of one weight are interchangeable, so only their number is followed. A {@code cycle} of 0 is no bag. */
    private static Distribution byWeight(List<Double> all, double size, int cycle, boolean endless, Method method) {
        List<Double> weights = all.stream().distinct().toList();
        List<Integer> counts = weights.stream()
                .map(weight -> Collections.frequency(all, weight))
                .toList();
        Limit.STATES.check(counts.stream().mapToDouble(count -> count + 1).reduce(1, (a, b) -> a * b));
        return Countdown.of(new Missing(counts, 0), endless, method, (missing, leads) -> {
            int drawn = cycle == 0 ? 0 : (missing.drawn() + 1) % cycle;
            double left = size - missing.drawn();
            double known = -missing.drawn();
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
        });
    }

    static Distribution along(Chain chain) {
        List<Value> faces = faces(chain);
        Limit.STATES.check(Math.pow(2, faces.size()));
        List<BitSet> canGive = faces.stream()
                .map(face -> chain.leadingTo(move -> chain.outcome(move).indexOf(face.toDouble()) >= 0))
                .toList();
        return Countdown.of(new Seen(0, BigInteger.ZERO), true, chain.outcomes().method(), (seen, leads) -> {
            if (IntStream.range(0, faces.size())
                    .anyMatch(face ->
                            !seen.faces().testBit(face) && !canGive.get(face).get(seen.state()))) {
                throw Countdown.neverFinishes();
            }
            for (int move = chain.firstMove(seen.state()); move < chain.firstMove(seen.state() + 1); move++) {
                Distribution outcome = chain.outcome(move);
                for (int i = 0; i < outcome.size(); i++) {
                    BigInteger now = seen.faces().setBit(Collections.binarySearch(faces, outcome.value(i)));
                    if (now.bitCount() == faces.size()) {
                        leads.done(chain.chance(move) * outcome.chance(i));
                    } else {
                        leads.to(new Seen(chain.target(move), now), chain.chance(move) * outcome.chance(i));
                    }
                }
            }
        });
    }
}
