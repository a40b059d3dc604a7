package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/** The bell curve. */
public record Normal(Span span, Mechanic mean, Mechanic sd) implements Draw {
    @Override
    public List<Mechanic> parts() {
        return List.of(mean, sd);
    }

    @Override
    public Distribution compute(List<Value> arguments) {
        return Distribution.normal(arguments.getFirst(), spread(arguments));
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double centre = arguments.getFirst().toDouble();
        double spread = spread(arguments);
        return spread == 0
                ? Play.always(arguments.getFirst())
                : new Play.Reals(() -> Value.finite(centre + spread * luck.bell()));
    }

    private double spread(List<Value> arguments) {
        return Require.notNegative(arguments.get(1), "The spread (sd)", sd);
    }
}
