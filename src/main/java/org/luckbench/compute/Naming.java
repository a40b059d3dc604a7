package org.luckbench.compute;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** Sentences that name some of the series, however many there are. */
public final class Naming {
    private static final int MOST_IN_FULL = 8;
    private static final int NAMED = 3;

    private Naming() {}

    /** "a, b, c and 47 more" */
    public static String listed(Stream<String> names) {
        List<String> all = names.toList();
        return all.size() <= MOST_IN_FULL
                ? String.join(", ", all)
                : String.join(", ", all.subList(0, NAMED)) + " and " + Numerals.grouped((long) all.size() - NAMED)
                        + " more";
    }

    /** Ends in the names; empty if there are none. */
    public static String sentence(String lead, Stream<String> names) {
        String listed = listed(names);
        return listed.isEmpty() ? "" : lead + listed + ".";
    }

    public static String cutTails(Stream<String> names) {
        return sentence("A tail is cut, below 1 in a trillion, in ", names);
    }

    /** Those that are not empty. */
    public static String joined(String between, String... sentences) {
        return Stream.of(sentences).filter(one -> !one.isEmpty()).collect(Collectors.joining(between));
    }
}
