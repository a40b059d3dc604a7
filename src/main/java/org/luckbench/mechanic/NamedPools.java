package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.luckbench.pool.Question;
import org.luckbench.pool.Recipe;
import org.luckbench.pool.Walks;
import org.luckbench.pool.Worth;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * The named pools in reach while computing. Their hands are not listed: each question about one splits the roll by its answer,
 * which then travels with the memory as {@link Evidence} until the name goes out of reach.
 */
final class NamedPools {
    /** A pool, with what the answers about it have left out. */
    private static final class Open {
        private final Recipe.Named pool;
        private double cut;
        private Method method = Method.EXACT;

        Open(Recipe.Named pool) {
            this.pool = pool;
        }
    }

    private final Traits traits;
    private final Scope scope;
    private final Walks walks = new Walks();
    private final Map<Integer, Open> open = new HashMap<>();

    /** Names that are read at most once, whose formulas can be worked out where they are read. */
    private final Map<Integer, Mechanic> deferred = new HashMap<>();

    NamedPools(Traits traits, Scope scope) {
        this.traits = traits;
        this.scope = scope;
    }

    /** Whether the slot names a pool whose hand is not known. */
    boolean isOpen(int slot) {
        return (open.containsKey(slot) || deferred.containsKey(slot)) && !scope.has(slot);
    }

    /** Whether the node's outcome hangs on the memory or the evidence, and may change them. */
    boolean carriesOn(Mechanic node) {
        return traits.remembers(node)
                || (!(open.isEmpty() && deferred.isEmpty())
                        && traits.names(node).stream().anyMatch(this::isOpen));
    }

    Set<Recipe.Named> inReach() {
        Set<Recipe.Named> all = new HashSet<>();
        open.values().forEach(one -> all.addAll(one.pool.names()));
        return all;
    }

    Optional<Mechanic> formulaOf(Mechanic.Name name) {
        return Optional.ofNullable(deferred.get(name.slot()));
    }

    Recipe recipeOf(Mechanic.Name name, Memory memory) {
        Recipe.Named pool = Objects.requireNonNull(open.get(name.slot())).pool;
        return memory.evidence()
                .answerTo(Question.sum(pool, Worth.Plain.ITEMS))
                .<Recipe>map(hand -> new Recipe.Fixed(Heap.of(hand)))
                .orElse(pool);
    }

    List<Fork> deferring(Mechanic.Binding binding, Supplier<List<Fork>> body) {
        deferred.put(binding.slot(), binding.value());
        try {
            return body.get();
        } finally {
            deferred.remove(binding.slot());
        }
    }

    List<Fork> opening(int slot, Recipe recipe, Memory memory, Supplier<List<Fork>> body) {
        if (recipe instanceof Recipe.Fixed(Heap hand)) {
            return scope.with(slot, Distribution.of(hand), body);
        }
        Open pool =
                new Open(new Recipe.Named(slot, memory.evidence().questions().size(), recipe));
        open.put(slot, pool);
        List<Fork> forks;
        try {
            forks = body.get();
        } finally {
            open.remove(slot);
        }
        Set<Recipe.Named> inReach = inReach();
        Forks joined = new Forks();
        forks.forEach(fork -> joined.add(
                new Fork(fork.next().with(fork.next().evidence().about(inReach)), fork.chance(), fork.outcome()), 1));
        return pool.cut == 0 && pool.method == Method.EXACT
                ? joined.merged()
                : Cases.changing(
                        joined.merged(),
                        outcome -> outcome.weakened(pool.cut, pool.method).withOpenEnds());
    }

    List<Fork> ask(Question question, Memory memory) {
        Optional<Value> again = memory.evidence().answerTo(question);
        if (again.isPresent()) {
            return Fork.only(memory, Distribution.of(again.get()));
        }
        Distribution answers = walks.answer(question, memory.evidence());
        if (!question.isAboutNames()) {
            return Fork.only(memory, answers);
        }
        for (Open pool : open.values()) {
            pool.cut = Math.max(pool.cut, answers.cut());
            pool.method = pool.method.and(answers.method());
        }
        Limit.STATES.check(answers.size());
        return IntStream.range(0, answers.size())
                .mapToObj(i -> new Fork(
                        memory.with(memory.evidence().with(question, answers.value(i))),
                        answers.chance(i),
                        Distribution.of(answers.value(i))))
                .toList();
    }

    /** What the items are worth together. Hands are listed only where the walk cannot know that of each item. */
    List<Fork> ask(Recipe recipe, Worth worth, Memory memory) {
        if (recipe instanceof Recipe.Fixed(Heap hand)) {
            return Fork.only(memory, worth.ofPool(Distribution.of(hand)));
        }
        try {
            if (!worth.rolls()) {
                return ask(Question.sum(recipe, worth), memory);
            }
        } catch (Mistake perhapsForAnItemThatNeverComes) {
            if (perhapsForAnItemThatNeverComes.isPastLimit() || worth == Worth.Plain.ITEMS) {
                throw perhapsForAnItemThatNeverComes;
            }
        }
        return Cases.changing(ask(Question.sum(recipe, Worth.Plain.ITEMS), memory), worth::ofPool);
    }
}
