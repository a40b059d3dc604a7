package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/** Anywhere between two ends, all places alike. */
public record Uniform(Span span, Mechanic low, Mechanic high) implements Draw {
    @Override
    public List<Mechanic> parts() {
        return List.of(low, high);
    }

    @Override
    public Distribution compute(List<Value> arguments) {
        return Distribution.curve(Spline.FLAT, width(arguments), arguments.getFirst(), Method.EXACT);
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double start = arguments.getFirst().toDouble();
        double width = width(arguments);
        return width == 0 ? Play.always(arguments.getFirst()) : new Play.Reals(() -> start + width * luck.unit());
    }

    private static double width(List<Value> ends) {
        Require.ordered(ends.get(0), ends.get(1));
        return Operator.SUBTRACT.apply(ends.get(1), ends.get(0)).toDouble();
    }
}
