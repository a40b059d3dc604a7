package org.luckbench.probability;

import java.util.Locale;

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
}
