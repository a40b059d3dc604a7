package org.luckbench.fit;

import java.util.Map;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/** Carries a law over to the Odds workspace. */
public final class Laws {
    private Laws() {}

    /** A {@code curve(...)} whose chances follow the law over the range. As in any curve, what lies below zero counts as 0. */
    public static String asSeries(Law law, Bounds range) {
        if (!(range.width() > 0) || !Double.isFinite(range.width())) {
            throw new Mistake("A series needs a range whose end is above its start.");
        }
        Course course = Course.of(law, range);
        if (!course.gaps().isEmpty()) {
            throw new Mistake(
                    "The curve has no value " + Phrases.gap(course.gaps().getFirst(), range, "x =")
                            + ", so it cannot give chances. Choose a range without that part.");
        }
        if (!course.poles().isEmpty()) {
            throw new Mistake("The curve shoots off to infinity at " + Phrases.places(course.poles(), range, "x =")
                    + ", so it cannot give chances. Choose a range without that part.");
        }
        if (!(new Course(law::at, range).reach().high() > 0)) {
            throw new Mistake("The curve is never above zero in this range, so it cannot give chances.");
        }
        String text = "curve(" + law.formula() + ", " + Numerals.inFull(range.low()) + ", "
                + Numerals.inFull(range.high()) + ")";
        try {
            Formula.read(text).compile(Map.of());
        } catch (Mistake refused) {
            throw new Mistake("The Odds workspace cannot read this curve. " + refused.getMessage());
        }
        return text;
    }
}
