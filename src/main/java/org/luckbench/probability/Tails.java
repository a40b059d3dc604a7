package org.luckbench.probability;

import java.util.function.Supplier;

/**
 * How far out endless tails are listed while something is computed. The usual depth suits nearly every formula; one that
 * magnifies a tail, or asks about a result inside it, is computed again at a greater one.
 */
public final class Tails {
    /** Chances lose their digits soon after this. */
    private static final double FAINTEST_CUT = 1e-288;

    private static final ScopedValue<Tails> CURRENT = ScopedValue.newInstance();

    private final int depth;
    private boolean consulted;

    /** At depth n a tail is followed n times as far as usual. */
    public Tails(int depth) {
        this.depth = depth;
    }

    public <T> T during(Supplier<T> work) {
        return ScopedValue.where(CURRENT, this).call(work::get);
    }

    /** Whether the work asked about a result in a cut tail, so that its answer may miss an outcome altogether. */
    public boolean wereConsulted() {
        return consulted;
    }

    /** The chance that may be left out, for a tail that is usually cut at this. */
    public static double cut(double usual) {
        return areDeep() ? Math.max(FAINTEST_CUT, Math.pow(usual, CURRENT.get().depth)) : usual;
    }

    static boolean areDeep() {
        return CURRENT.isBound() && CURRENT.get().depth > 1;
    }

    /** Notes that the formula treats this value of the roll apart, which matters if it lies in a cut tail. */
    public static void consult(Distribution roll, double value) {
        if (roll.hides(value)) {
            consult();
        }
    }

    /** Notes that an outcome may lie wholly in what was cut. */
    public static void consult() {
        if (CURRENT.isBound()) {
            CURRENT.get().consulted = true;
        }
    }
}
