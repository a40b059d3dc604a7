package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;

/** One way that a roll can leave the memory, with its chance and the outcomes given that it goes that way. */
record Fork(Memory next, double chance, Distribution outcome) {
    static List<Fork> only(Memory next, Distribution outcome) {
        return List.of(new Fork(next, 1, outcome));
    }

    Fork giving(Distribution other) {
        return new Fork(next, chance, other);
    }
}
