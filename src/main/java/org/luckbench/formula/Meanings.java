package org.luckbench.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.source.Span;

/** What each piece of a syntax tree was lowered to. For the body of a function, that is at its last call. */
final class Meanings {
    /** A call of the user's own function, with the parameter of each argument. */
    record OwnCall(Syntax.Line function, List<Syntax.Name> parameters) {}

    private final IdentityHashMap<Syntax, Mechanic> mechanics = new IdentityHashMap<>();
    private final IdentityHashMap<Syntax.Call, Call> calls = new IdentityHashMap<>();
    private final IdentityHashMap<Syntax.Call, OwnCall> ownCalls = new IdentityHashMap<>();
    private final IdentityHashMap<Mechanic, Span> writtenOut = new IdentityHashMap<>();
    private final IdentityHashMap<Mechanic, List<Syntax.Line>> functions = new IdentityHashMap<>();
    private final IdentityHashMap<Syntax.Name, Syntax> uses = new IdentityHashMap<>();
    private final IdentityHashMap<Mechanic, Meant> steps = new IdentityHashMap<>();
    private final IdentityHashMap<Syntax.Name, Syntax> cells = new IdentityHashMap<>();
    private final Map<Integer, Syntax> bySlot = new HashMap<>();

    void note(Syntax node, Mechanic meaning) {
        mechanics.put(node, meaning);
    }

    void note(Syntax.Call written, Call call) {
        calls.put(written, call);
    }

    void note(Syntax.Call written, OwnCall call, Mechanic result) {
        ownCalls.put(written, call);
        writtenOut.put(result, written.span());
        functions.computeIfAbsent(result, _ -> new ArrayList<>()).addFirst(call.function());
    }

    void noteSteps(Mechanic result, Meant meant) {
        steps.put(result, meant);
    }

    /** The dice or the group that the node was made of, if it was made by {@link Steps}. */
    Optional<Meant> stepsOf(Mechanic node) {
        return Optional.ofNullable(steps.get(node));
    }

    void noteSlot(int slot, Syntax standsFor, Mechanic value) {
        bySlot.put(slot, standsFor);
        note(standsFor, value);
    }

    void noteCell(Syntax.Name heading, Syntax cell) {
        cells.put(heading, cell);
    }

    /** What is written in the cell, if the name is a heading. */
    Optional<Syntax> cellOf(Syntax.Name name) {
        return Optional.ofNullable(cells.get(name));
    }

    void noteUse(Syntax.Name name, int slot) {
        Optional.ofNullable(bySlot.get(slot)).ifPresent(value -> uses.put(name, value));
    }

    Mechanic of(Syntax node) {
        return Objects.requireNonNull(mechanics.get(node));
    }

    /** Empty for a call of the user's own function. */
    Optional<Call> builtin(Syntax.Call call) {
        return Optional.ofNullable(calls.get(call));
    }

    OwnCall own(Syntax.Call call) {
        return Objects.requireNonNull(ownCalls.get(call));
    }

    /** Where the call stands, if the node is what a call of the user's own function was written out as. */
    Optional<Span> callOf(Mechanic node) {
        return Optional.ofNullable(writtenOut.get(node));
    }

    /** The functions whose calls were written out as this node, outermost first. */
    List<Syntax.Line> functionsAt(Mechanic node) {
        return functions.getOrDefault(node, List.of());
    }

    /** The formula of a named roll, or a parameter as its function declares it. */
    Optional<Syntax> valueOf(Syntax.Name name) {
        return Optional.ofNullable(uses.get(name));
    }

    /** The formula that a named roll stands for; any other node is itself. */
    Syntax behind(Syntax node) {
        return node instanceof Syntax.Name name
                ? valueOf(name).map(this::behind).orElse(node)
                : node;
    }
}
