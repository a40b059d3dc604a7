package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Value;

/** The roll inside a wait: what it can do from each state of its memory, worked out when that state is first met. */
final class WaitedRoll {
    private static final int MOST_KEPT = 100_000;

    private final Mechanic roll;
    private final Map<Integer, Value> bound;
    private @Nullable Computing computing;
    private final boolean remembers;
    private final Map<Memory, List<Fork>> known = new HashMap<>();

    WaitedRoll(Mechanic roll, Map<Integer, Value> bound) {
        this.roll = roll;
        this.bound = bound;
        remembers = Traits.ofTree(roll).remembers(roll);
    }

    List<Fork> from(Memory memory) {
        if (known.size() > MOST_KEPT) {
            known.clear();
        }
        return known.computeIfAbsent(memory, _ -> computing().roll(roll, memory));
    }

    /** Playing needs none. */
    private Computing computing() {
        if (computing == null) {
            MergedMemories memories = MergedMemories.forSequence(roll);
            computing = new Computing(memories, bound);
        }
        return computing;
    }

    /** A {@code norepeat} can give all that its roll can, which has far fewer states. */
    WaitedRoll beforeRerolling() {
        return roll instanceof NoRepeat rerolled ? new WaitedRoll(rerolled.roll(), bound) : this;
    }

    boolean remembers() {
        return remembers;
    }

    boolean hasOwnState() {
        return Chain.hasOwnState(roll);
    }

    /** Every state, those past the end of the wait included, with the right share of each outcome. */
    Chain longRun() {
        return Chain.explore(roll, MergedMemories.forShares(roll), bound);
    }
}
