package org.luckbench.anydice;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Gives each name a number, so that running a program looks nothing up by text. */
final class Numbering {
    private final Map<String, Integer> numbers = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    int numberOf(String name) {
        return numbers.computeIfAbsent(name, _ -> {
            names.add(name);
            return names.size() - 1;
        });
    }

    Optional<Integer> find(String name) {
        return Optional.ofNullable(numbers.get(name));
    }

    List<String> names() {
        return names;
    }
}
