package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SequencedMap;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luckbench.mechanic.Drop;
import org.luckbench.mechanic.Player;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/** Charts a pool item by item from play, where it is too large to compute. */
final class ItemEstimate {
    private static final int MOST_ROLLS = 200_000;
    private static final int FEWEST_ROLLS = 100;
    private static final int MOST_DOUBTS = 3;
    private static final long MOST_EFFORT = 200_000_000;

    private ItemEstimate() {}

    static Answer of(Rule rule, Query query) {
        Player player = rule.forEstimates().player(new Luck(Survey.SEED, 0));
        Supplier<Value> next = player.play().asValues();
        SortedMap<Value, Map<Integer, Integer>> seen = new TreeMap<>();
        rule.texts().forEach(text -> seen.put(text, new HashMap<>()));
        int rolls = 0;
        for (; rolls < MOST_ROLLS && player.effort() < MOST_EFFORT; rolls++) {
            for (Heap.Pile pile : Heap.of(next.get()).piles()) {
                seen.computeIfAbsent(pile.item(), _ -> new HashMap<>()).merge(pile.count(), 1, Integer::sum);
            }
            Limit.KINDS.check(seen.size());
        }
        if (rolls < FEWEST_ROLLS) {
            throw new Mistake("This pool is too large to compute, and too slow to simulate. Make it smaller.");
        }
        SequencedMap<Value, Drop> drops = new LinkedHashMap<>();
        List<String> doubts = new ArrayList<>(Findings.doubtAboutRarities(player.rareHitsDue()));
        double widest = Findings.SURE_MEAN;
        String roughest = "";
        for (Map.Entry<Value, Map<Integer, Integer>> item : seen.entrySet()) {
            Distribution amounts = shares(item.getValue(), rolls);
            drops.put(item.getKey(), Drop.of(amounts));
            if (Findings.leansOnAFew(amounts)) {
                doubts.add("The average of " + item.getKey() + " leans on a few huge amounts. The true one may be far"
                        + " larger, or have no end.");
            }
            double error = 2 * Statistics.sd(amounts) / Math.sqrt(rolls) / Statistics.mean(amounts);
            if (error > widest) {
                widest = error;
                roughest = "A simulated average is less sure than the chances: that of " + item.getKey()
                        + " is good only to about ±" + Findings.roughly(100 * error) + "% of itself.";
            }
        }
        Listing.Chances listed = Listing.ofDrops(drops);
        return new Answer(
                        rule,
                        query,
                        listed.distribution(),
                        Optional.empty(),
                        OptionalDouble.empty(),
                        false,
                        false,
                        Optional.of(listed.listing()),
                        1 / Math.sqrt(rolls))
                .warning(Stream.concat(doubts.stream().limit(MOST_DOUBTS), Stream.of(roughest))
                        .filter(doubt -> !doubt.isEmpty())
                        .toList());
    }

    private static Distribution shares(Map<Integer, Integer> times, double rolls) {
        Mixture shares = new Mixture().by(Method.SIMULATED);
        times.forEach((count, often) -> shares.add(Value.of(count), often / rolls));
        return shares.add(
                        Value.zero(),
                        1 - times.values().stream().mapToInt(Integer::intValue).sum() / rolls)
                .build();
    }
}
