package org.luckbench.probability;

import org.apache.commons.numbers.core.ArithmeticUtils;

/** The number of equally likely ways that a roll can fall: 216 for 3d6. */
public final class Ways {
    /** The ways are not equally likely, or too many to count. */
    public static final long UNKNOWN = 0;

    /** Up to here a chance times the number of ways still rounds to the right whole number. */
    private static final double MOST = 1e12;

    private Ways() {}

    /** Of two rolls, one after the other. */
    public static long both(long a, long b) {
        return (double) a * (double) b <= MOST ? a * b : UNKNOWN;
    }

    /** Of a roll that is one or the other: the least number that both divide. */
    static long either(long a, long b) {
        return a == UNKNOWN || b == UNKNOWN ? UNKNOWN : both(a / ArithmeticUtils.gcd(a, b), b);
    }

    static long repeated(long ways, int times) {
        long total = 1;
        for (int i = 0; i < times && total != UNKNOWN; i++) {
            total = both(total, ways);
        }
        return total;
    }
}
