package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Equally likely steps from {@code low}, as far as {@code high}. */
public record Range(Span span, Mechanic low, Mechanic high, Mechanic step) implements Draw {
    @Override
    public List<Mechanic> parts() {
        return List.of(low, high, step);
    }

    @Override
    public Distribution compute(List<Value> arguments) {
        return Distribution.evenly(arguments.get(0), arguments.get(2), count(arguments));
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        long count = count(arguments);
        Value first = arguments.get(0);
        Value stride = arguments.get(2);
        double size = Math.abs(first.toDouble()) + Math.abs(arguments.get(1).toDouble());
        if (first instanceof Value.Whole(long start)
                && stride instanceof Value.Whole(long apart)
                && size < Play.Wholes.LARGEST) {
            return new Play.Wholes(() -> start + apart * luck.below(count), size);
        }
        return new Play.Values(
                () -> Operator.ADD.apply(first, Operator.MULTIPLY.apply(stride, Value.of(luck.below(count)))));
    }

    private long count(List<Value> arguments) {
        Require.ordered(arguments.get(0), arguments.get(1));
        if (arguments.get(2).toDouble() <= 0) {
            throw new Mistake("The step must be above zero.", step.span());
        }
        Value width = Operator.SUBTRACT.apply(arguments.get(1), arguments.get(0));
        Value steps = Transform.FLOOR.apply(Operator.DIVIDE.apply(width, arguments.get(2)));
        Limit.OUTCOMES.check(steps.toDouble() + 1);
        return (long) steps.toDouble() + 1;
    }
}
