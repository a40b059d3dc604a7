package org.luckbench.probability;

import java.util.Locale;
import java.util.stream.Stream;

/** How an answer was reached, from the most to the least trustworthy. */
public enum Method {
    EXACT,
    NUMERIC,
    SIMULATED;

    /** An answer is only as good as its weakest part. */
    public Method and(Method other) {
        return compareTo(other) >= 0 ? this : other;
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** The name of something that was reached by these methods, with the weakest beside it unless all are exact. */
    public static String beside(String name, Stream<Method> methods) {
        Method weakest = methods.reduce(EXACT, Method::and);
        return weakest == EXACT ? name : name + " (" + weakest.label() + ")";
    }
}
