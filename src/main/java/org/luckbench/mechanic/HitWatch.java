package org.luckbench.mechanic;

import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.luckbench.probability.Bounds;

/** Sees whether a roll of 1 or 0 is left in the same state by each of its hits. */
final class HitWatch {
    private final WaitedRoll roll;
    private final Set<Memory> met = new HashSet<>();
    private final Set<Memory> afterHits = new HashSet<>();
    private boolean tellsHitsFromMisses = true;

    HitWatch(WaitedRoll roll) {
        this.roll = roll;
    }

    List<Fork> from(Memory memory) {
        met.add(memory);
        List<Fork> forks = roll.from(memory);
        for (Fork fork : forks) {
            if (givesOnly(1, fork.outcome().bounds())) {
                afterHits.add(fork.next());
            } else {
                tellsHitsFromMisses &= givesOnly(0, fork.outcome().bounds());
            }
        }
        return forks;
    }

    /** That state, going by the rolls so far. */
    Optional<Memory> reset() {
        return afterHits.stream().findFirst().filter(_ -> tellsHitsFromMisses && afterHits.size() == 1);
    }

    int states() {
        return met.size();
    }

    private static boolean givesOnly(int value, Bounds bounds) {
        return bounds.low() == value && bounds.high() == value;
    }
}
