package org.luckbench.anydice;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Limit;

/** Variables with dynamic scope: a call sees its caller's, and what it assigns is put back when it ends. */
final class Variables {
    private record Shadowed(int slot, @Nullable Datum value, int depth) {}

    private final @Nullable Datum[] values;
    private final int[] setAtDepth;
    private final List<Shadowed> shadowed = new ArrayList<>();
    private int depth;
    private long held;

    Variables(int count) {
        values = new Datum[count];
        setAtDepth = new int[count];
    }

    @Nullable
    Datum get(int slot) {
        return values[slot];
    }

    void set(int slot, Datum value) {
        if (setAtDepth[slot] == depth) {
            held -= weightOf(slot);
        } else {
            shadowed.add(new Shadowed(slot, values[slot], setAtDepth[slot]));
            setAtDepth[slot] = depth;
        }
        values[slot] = value;
        held += value.weight();
        Limit.HELD.check((double) held);
    }

    /** The number of calls in progress. */
    int depth() {
        return depth;
    }

    Datum inCall(Supplier<Datum> call) {
        int mark = shadowed.size();
        Limit.CALLS.check(++depth);
        Datum result = call.get();
        while (shadowed.size() > mark) {
            Shadowed outer = shadowed.removeLast();
            held -= weightOf(outer.slot());
            values[outer.slot()] = outer.value();
            setAtDepth[outer.slot()] = outer.depth();
        }
        depth--;
        return result;
    }

    private int weightOf(int slot) {
        Datum value = values[slot];
        return value == null ? 0 : value.weight();
    }
}
