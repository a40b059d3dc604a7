package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;

/** 1 or 0, with a chance that follows from one stored number, kept in memory cell {@link #cell()}. */
public sealed interface Ramp extends Mechanic permits RubberBand, Prd, Pity {
    int cell();

    /** What is stored before the first roll. Refuses bad arguments. */
    Value first(List<Value> arguments);

    /** May lie outside 0..1. */
    Value chance(Value stored, List<Value> arguments);

    /** With arguments that are {@code fixed}, stored numbers that can never again differ in effect may be merged. */
    Value after(boolean hit, Value stored, List<Value> arguments, boolean fixed);

    /** As a game would keep it; {@code stored[0]} is NaN while it is fresh. */
    Play play(List<Value> arguments, Luck luck, double[] stored);
}
