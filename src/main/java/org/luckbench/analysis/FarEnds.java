package org.luckbench.analysis;

import java.util.function.Supplier;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Tails;
import org.luckbench.source.Mistake;

/**
 * Where a state holds an endless roll, an answer may seem to end just where that roll's tail was cut. A true end stays in its
 * place when the tail is followed further.
 */
final class FarEnds {
    private static final double FAINT = 1e-12;

    private FarEnds() {}

    static boolean areInDoubt(Rule rule, Distribution listed) {
        return listed.method() == Method.EXACT
                && (isFaint(listed, listed.bounds().low())
                        || isFaint(listed, listed.bounds().high()))
                && rule.mayStoreAnEndlessRoll();
    }

    private static boolean isFaint(Distribution listed, double end) {
        return listed.size() > 2 && !listed.hasText() && Double.isFinite(end) && listed.exactly(end) < FAINT;
    }

    /** It is worked out {@code again} if its ends are in doubt. */
    static Distribution checked(Rule rule, Distribution usual, Supplier<Distribution> again) {
        if (!areInDoubt(rule, usual)) {
            return usual;
        }
        try {
            return opened(usual, usual.bounds(), new Tails(2).during(again).bounds());
        } catch (Mistake tooLargeSoFarOut) {
            return opened(usual, Bounds.NONE, usual.bounds());
        }
    }

    /** With no limit at each faint end that has moved since the tails were followed less far. */
    static Distribution opened(Distribution listed, Bounds nearer, Bounds further) {
        Bounds ends = listed.bounds();
        Bounds open = new Bounds(
                further.low() < nearer.low() && isFaint(listed, ends.low()) ? Double.NEGATIVE_INFINITY : ends.low(),
                further.high() > nearer.high() && isFaint(listed, ends.high())
                        ? Double.POSITIVE_INFINITY
                        : ends.high());
        return open.equals(ends)
                ? listed
                : new Mixture()
                        .add(listed, 1)
                        .reaching(open)
                        .cutting(listed.cut() > 0 ? 0 : Math.ulp(1.0))
                        .build();
    }
}
