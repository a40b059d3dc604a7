package org.luckbench.compute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.luckbench.source.Mistake;

/**
 * Remembers how each piece of a solver's work ended, a failure or a cancellation included, for as long as every round
 * asks for it. For one thread at a time, except {@link #abandonRunning}.
 */
final class Attempts {
    /** Has one of the two. */
    record Outcome<V>(Optional<V> value, Optional<Mistake> mistake) {}

    /** The work of one kind, by all that it depends on. */
    final class Shelf<K, V> {
        private final Map<K, Outcome<V>> known = new HashMap<>();
        private final Set<K> used = new HashSet<>();

        /** Does the work unless its outcome is known. It is cancelled together with all other work for its {@code owner}. */
        Outcome<V> once(Object owner, K key, Supplier<V> work) {
            used.add(key);
            Outcome<V> outcome = known.get(key);
            if (outcome == null) {
                outcome = abandoned.contains(owner) ? failed(new Mistake(Failures.CANCELLED)) : attempt(owner, work);
                known.put(key, outcome);
            }
            return outcome;
        }

        /** Replaces the known outcome, unless the work is interrupted. */
        Outcome<V> again(Object owner, K key, Supplier<V> work) {
            Outcome<V> outcome = attempt(owner, work);
            known.put(key, outcome);
            return outcome;
        }
    }

    private final List<Shelf<?, ?>> shelves = new ArrayList<>();
    private final Set<Object> abandoned = ConcurrentHashMap.newKeySet();
    private volatile @Nullable Object running;

    <K, V> Shelf<K, V> shelf() {
        Shelf<K, V> shelf = new Shelf<>();
        shelves.add(shelf);
        return shelf;
    }

    static boolean isCancellation(Mistake mistake) {
        return mistake.getMessage().equals(Failures.CANCELLED);
    }

    private <V> Outcome<V> attempt(Object owner, Supplier<V> work) {
        running = owner;
        try {
            return Failures.attempt(() -> new Outcome<>(Optional.of(work.get()), Optional.empty()), Attempts::failed);
        } finally {
            running = null;
        }
    }

    private static <V> Outcome<V> failed(Mistake mistake) {
        return new Outcome<>(Optional.empty(), Optional.of(mistake));
    }

    /** From any thread: the owner of the running work gets nothing more done in this round. */
    void abandonRunning() {
        Object owner = running;
        if (owner != null) {
            abandoned.add(owner);
        }
    }

    /** A round that was interrupted starts again, and keeps what it has done. */
    void startRound() {
        shelves.forEach(shelf -> shelf.used.clear());
    }

    /** Forgets all that the round did not ask for. */
    void endRound() {
        shelves.forEach(shelf -> shelf.known.keySet().retainAll(shelf.used));
        abandoned.clear();
    }

    /** Whether work fits in memory depends on what else is there, so that failure need not last. Says if there was any. */
    boolean forgetLackOfMemory() {
        boolean any = false;
        for (Shelf<?, ?> shelf : shelves) {
            any |= shelf.known
                    .values()
                    .removeIf(outcome -> outcome.mistake()
                            .filter(why -> why.getMessage().equals(Failures.OUT_OF_MEMORY))
                            .isPresent());
        }
        return any;
    }

    void forgetAll() {
        startRound();
        endRound();
    }
}
