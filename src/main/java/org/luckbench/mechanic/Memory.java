package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.luckbench.pool.Evidence;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Value;

/** Everything that a formula remembers between rolls: a cell for each mechanic with memory, empty while it is fresh. */
final class Memory {
    static final Memory FRESH = new Memory(List.of(), Evidence.NONE);

    /** Where a roll goes that fails the condition of a {@code given}, beside which there is no memory. */
    static final Memory RETRY = FRESH.with(0, List.of(Value.Items.BLANK));

    private final List<List<Value>> cells;
    private final Evidence evidence;
    private final int hash;

    private Memory(List<List<Value>> cells, Evidence evidence) {
        this.cells = cells;
        this.evidence = evidence;
        // States differ in a few small counts, which the usual factor of 31 would pile into the same buckets.
        int mixed = 0;
        for (List<Value> cell : cells) {
            for (Value value : cell) {
                mixed = Integer.rotateLeft(
                        (mixed + (value.isNumber() ? Double.hashCode(value.toDouble()) : value.hashCode()))
                                * 0x9E3779B1,
                        15);
            }
            mixed++;
        }
        for (Value answer : evidence.answers()) {
            mixed = Integer.rotateLeft((mixed + answer.hashCode()) * 0x9E3779B1, 15);
        }
        hash = mixed;
    }

    /** Kept only while a named pool is in reach, so there is none between rolls. */
    Evidence evidence() {
        return evidence;
    }

    Memory with(Evidence other) {
        return new Memory(cells, other);
    }

    /** How many values it holds. */
    int size() {
        return cells.stream().mapToInt(List::size).sum();
    }

    boolean isRetry() {
        return cells.size() == 1 && cells.equals(RETRY.cells);
    }

    List<Value> get(int cell) {
        return cell < cells.size() ? cells.get(cell) : List.of();
    }

    Memory with(int cell, List<Value> contents) {
        List<List<Value>> changed = new ArrayList<>(cells);
        while (changed.size() <= cell) {
            changed.add(List.of());
        }
        changed.set(cell, contents);
        while (!changed.isEmpty() && changed.getLast().isEmpty()) {
            changed.removeLast();
        }
        return new Memory(changed, evidence);
    }

    /** Whether a number changes from here to there by no more than rounding could. */
    boolean creepsTo(Memory next) {
        for (int cell = 0; cell < cells.size(); cell++) {
            if (get(cell).size() == 1 && next.get(cell).size() == 1) {
                Value from = get(cell).getFirst();
                Value to = next.get(cell).getFirst();
                boolean rounded = !from.isExact() || !to.isExact() || isLong(from);
                if (rounded
                        && !from.equals(to)
                        && Math.abs(from.toDouble() - to.toDouble()) < 1e-13 * Math.abs(to.toDouble())) {
                    return true;
                }
            }
        }
        return false;
    }

    boolean isExact() {
        return cells.stream().flatMap(List::stream).allMatch(Value::isExact);
    }

    /** Whether a number has grown huge, or into a long fraction. */
    boolean runsAway() {
        return finestFraction() > Long.SIZE
                || cells.stream()
                        .flatMap(List::stream)
                        .anyMatch(value -> value.isNumber() && Math.abs(value.toDouble()) > 1e15);
    }

    /** How many different items its pools hold. */
    int piles() {
        int piles = 0;
        for (List<Value> cell : cells) {
            piles += cell.size() == 1 && cell.getFirst() instanceof Heap heap
                    ? heap.piles().size()
                    : 0;
        }
        return piles;
    }

    /** The bits in its longest denominator. */
    int finestFraction() {
        return cells.stream()
                .flatMap(List::stream)
                .mapToInt(value -> value instanceof Value.Fraction fraction
                        ? fraction.exact().getDenominator().bitLength()
                        : 0)
                .max()
                .orElse(0);
    }

    private static boolean isLong(Value value) {
        return value instanceof Value.Fraction fraction
                && fraction.exact().getDenominator().bitLength() > 4000;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Memory memory
                && hash == memory.hash
                && cells.equals(memory.cells)
                && evidence.equals(memory.evidence);
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
