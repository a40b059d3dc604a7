package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;

/** A sum on its way to a goal. Adding fractions is slow, so that is put off until doubles cannot tell whether it is there. */
final class RunningTotal {
    private static final int MOST_PUT_OFF = 100_000;

    /** Far more than so many additions can be out by. */
    private static final double DOUBT = 1e-9;

    private final Value goal;
    private final List<Value> putOff = new ArrayList<>();
    private Value settled = Value.zero();
    private double rough;
    private double size;

    RunningTotal(Value goal) {
        this.goal = goal;
    }

    boolean reachesItWith(Value amount) {
        putOff.add(amount.asNumber());
        rough += amount.toDouble();
        size += Math.abs(amount.toDouble());
        double lead = rough - goal.toDouble();
        if (Math.abs(lead) > DOUBT * size && putOff.size() < MOST_PUT_OFF) {
            return lead > 0;
        }
        settled = putOff.stream().reduce(settled, Operator.ADD::apply);
        putOff.clear();
        rough = settled.toDouble();
        return Operator.AT_LEAST.apply(settled, goal).isTrue();
    }
}
