package org.luckbench.formula;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.luckbench.mechanic.Mechanic;
import org.luckbench.probability.Value;
import org.luckbench.source.Span;

/** The bindings in reach while a formula is read, and the numbering of their slots and of memory cells. */
final class Names {
    private record Entry(String name, int slot, Optional<Value> fixed, Optional<Integer> cell) {}

    private final BiFunction<String, Span, Value> sliders;
    private final List<Entry> inReach = new ArrayList<>();
    private final Map<String, Value> texts = new HashMap<>();
    private int slots;
    private int cells;

    Names(BiFunction<String, Span, Value> sliders) {
        this.sliders = sliders;
    }

    int bind(String name, Optional<Value> fixed) {
        inReach.add(new Entry(name, slots, fixed, Optional.empty()));
        return slots++;
    }

    int bindState(String name, int cell) {
        inReach.add(new Entry(name, slots, Optional.empty(), Optional.of(cell)));
        return slots++;
    }

    Optional<Integer> cellOf(String name) {
        return inReach.reversed().stream()
                .filter(entry -> entry.name().equals(name))
                .flatMap(entry -> entry.cell().stream())
                .findFirst();
    }

    int mark() {
        return inReach.size();
    }

    /** Ends every binding made since the mark. */
    void release(int mark) {
        inReach.subList(mark, inReach.size()).clear();
    }

    /** Texts are ordered as they are first written. */
    Value text(String text) {
        return texts.computeIfAbsent(text, _ -> new Value.Text(text, texts.size()));
    }

    int newCell() {
        return cells++;
    }

    Mechanic resolve(String name, Span span) {
        for (Entry entry : inReach.reversed()) {
            if (entry.name().equals(name)) {
                return new Mechanic.Name(span, entry.slot(), entry.fixed());
            }
        }
        if (name.equalsIgnoreCase("pi")) {
            return new Mechanic.Constant(span, Value.real(Math.PI));
        }
        return new Mechanic.Setting(span, name, sliders.apply(name, span));
    }
}
