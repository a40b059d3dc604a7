package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.luckbench.probability.Distribution;
import org.luckbench.source.Work;

/**
 * Follows every state of memory that could have given a log. Only those are visited, so a bag with far too many states
 * to list is still followed.
 *
 * @param rolls how many rolls were followed
 * @param forbidden whether the roll after those cannot happen; if not, the log ended or its states grew too many
 */
public record Trail(int rolls, boolean forbidden) {
    private static final int MOST_STATES = 5_000;
    private static final long MOST_FORKS = 1_000_000;

    /** {@code allows} says whether a roll with these chances can give the log's entry at that index. */
    public static Trail follow(Rule rule, int length, BiPredicate<Distribution, Integer> allows) {
        MergedMemories memories = MergedMemories.forSequence(rule.root()).uncounted();
        Computing computing = new Computing(memories, Map.of());
        Map<Memory, List<Fork>> known = new HashMap<>();
        Set<Memory> states = Set.of(Memory.FRESH);
        double forks = 0;
        for (int roll = 0; roll < length; roll++) {
            Work.stopIfCancelled();
            if (states.size() > MOST_STATES || forks > MOST_FORKS) {
                return new Trail(roll, false);
            }
            if (known.size() > MOST_STATES) {
                known.clear();
            }
            Set<Memory> next = new HashSet<>();
            for (Memory state : states) {
                boolean isNew = !known.containsKey(state);
                for (Fork fork : known.computeIfAbsent(state, _ -> computing.roll(rule.root(), state))) {
                    forks += isNew ? 1 : 0.02;
                    if (allows.test(fork.outcome(), roll)) {
                        next.add(fork.next());
                    }
                }
            }
            if (next.isEmpty()) {
                return new Trail(roll, true);
            }
            states = next;
        }
        return new Trail(length, false);
    }
}
