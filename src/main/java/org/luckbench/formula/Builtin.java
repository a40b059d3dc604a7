package org.luckbench.formula;

import java.util.List;
import java.util.function.Function;
import org.luckbench.mechanic.Mechanic;

/** A function of the language. The first {@code required} parameters must be given; if it takes a list, that many items. */
record Builtin(String name, List<String> parameters, int required, String usage, Function<Call, Mechanic> build) {
    /** The one parameter that can come before a list. */
    static final String COUNT = "count";

    /** From how it is written in the manual, as in {@code bag(roll, copies=1, refill=0)}. */
    static Builtin of(String usage, Function<Call, Mechanic> build) {
        int open = usage.indexOf('(');
        List<String> written =
                List.of(usage.substring(open + 1, usage.length() - 1).split(", ", -1));
        int required = (int) written.stream()
                .filter(word -> !word.contains("=") && !word.equals("...") && !word.equals(COUNT))
                .count();
        List<String> parameters = written.stream()
                .filter(word -> !written.contains("...") || word.equals(COUNT))
                .map(word -> word.replaceAll("=.*", ""))
                .toList();
        return new Builtin(usage.substring(0, open), parameters, required, usage, build);
    }

    boolean takesList() {
        return usage.endsWith(", ...)");
    }

    boolean counts() {
        return parameters.contains(COUNT);
    }

    boolean weighs() {
        return usage.contains(": weight");
    }
}
