package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;

/**
 * The names that are bound while computing, and the answers already found under them. An answer is filed under only
 * the names that its node reads, so a binding stops multiplying the cases as soon as it is no longer needed.
 */
final class Scope {
    /** Nodes by number, names by value; a name that stands for a whole distribution, by that object. */
    private record Question(int node, List<Value> values, List<Distribution> rolls) {}

    private static final int MOST_POINTS_KEPT = 500_000;

    private final Traits traits;
    private final Map<Integer, Distribution> bound = new HashMap<>();
    private final IdentityHashMap<Mechanic, Distribution> settled = new IdentityHashMap<>();
    private final IdentityHashMap<Mechanic, Integer> numbers = new IdentityHashMap<>();
    private final IdentityHashMap<Mechanic, Boolean> readOnce = new IdentityHashMap<>();
    private final Map<Question, Distribution> answers = new HashMap<>();
    private long pointsKept;

    Scope(Traits traits, Map<Integer, Value> outer) {
        this.traits = traits;
        outer.forEach((slot, value) -> bound.put(slot, Distribution.of(value)));
    }

    Distribution get(int slot) {
        return Objects.requireNonNull(bound.get(slot));
    }

    /** A node with what its names stand for now, so that it can be worked out later. Equal closures have equal answers. */
    final class Closure {
        private final Question question;
        private final Map<Integer, Distribution> names = new HashMap<>();

        Closure(Mechanic node) {
            question = question(node);
            traits.names(node).stream().forEach(slot -> names.put(slot, get(slot)));
        }

        Distribution work(Supplier<List<Fork>> work) {
            Map<Integer, Distribution> before = new HashMap<>(bound);
            bound.putAll(names);
            try {
                return work.get().getFirst().outcome();
            } finally {
                bound.clear();
                bound.putAll(before);
            }
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Closure closure && question.equals(closure.question);
        }

        @Override
        public int hashCode() {
            return question.hashCode();
        }
    }

    static Map<Integer, Value> bySlot(List<Mechanic.Name> names, List<Value> values) {
        return IntStream.range(0, names.size())
                .boxed()
                .collect(Collectors.toMap(i -> names.get(i).slot(), values::get));
    }

    boolean has(int slot) {
        return bound.containsKey(slot);
    }

    List<Fork> with(int slot, Distribution value, Supplier<List<Fork>> body) {
        Distribution before = bound.put(slot, value);
        try {
            return body.get();
        } finally {
            bound.compute(slot, (_, _) -> before);
        }
    }

    /** Runs the body with each cut's comparison answered as it is just above {@code low}. */
    List<Fork> deciding(List<NameUses.Cut> cuts, double low, Supplier<List<Fork>> body) {
        cuts.forEach(cut -> settled.put(cut.comparison(), Distribution.of(cut.answerAbove(low))));
        forgetAnswers();
        try {
            return body.get();
        } finally {
            cuts.forEach(cut -> settled.remove(cut.comparison()));
            forgetAnswers();
        }
    }

    /** Whether every name that the node reads has one known value. */
    boolean isSettled(Mechanic node) {
        return traits.names(node).stream()
                .allMatch(slot -> bound.containsKey(slot) && get(slot).isCertain());
    }

    boolean isReadAtMostOnce(Mechanic.Binding binding) {
        return readOnce.computeIfAbsent(
                binding, _ -> new NameUses(traits, binding, _ -> Optional.empty()).atMostOnce());
    }

    /** The distribution of a node without memory, from {@code work} unless it is known already. */
    Distribution answer(Mechanic node, Supplier<Distribution> work) {
        Distribution answer = settled.get(node);
        if (answer != null) {
            return answer;
        }
        if (traits.names(node).isEmpty()) {
            answer = work.get();
            settled.put(node, answer);
            return answer;
        }
        if (!traits.rolls(node) && !(node instanceof Mechanic.Binding)) {
            return work.get();
        }
        Question question = question(node);
        answer = answers.get(question);
        if (answer == null) {
            answer = work.get();
            pointsKept += answer.size() + 10;
            if (pointsKept > MOST_POINTS_KEPT) {
                forgetAnswers();
            }
            answers.put(question, answer);
        }
        return answer;
    }

    private Question question(Mechanic node) {
        List<Value> values = new ArrayList<>();
        List<Distribution> rolls = new ArrayList<>();
        BitSet slots = traits.names(node);
        for (int slot = slots.nextSetBit(0); slot >= 0; slot = slots.nextSetBit(slot + 1)) {
            Distribution value = get(slot);
            boolean plain = value.isCertain() && value.method() == Method.EXACT;
            values.add(Value.of(plain));
            if (plain) {
                values.add(value.value(0));
            } else {
                rolls.add(value);
            }
        }
        return new Question(numbers.computeIfAbsent(node, _ -> numbers.size()), values, rolls);
    }

    private void forgetAnswers() {
        answers.clear();
        pointsKept = 0;
    }
}
