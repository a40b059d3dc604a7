package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/** On 0..1, the height {@code a * (x - 0.5)^2 + 1} wherever that is above zero. */
public record Parabola(Span span, Mechanic coefficient) implements Draw {
    @Override
    public List<Mechanic> parts() {
        return List.of(coefficient);
    }

    @Override
    public Distribution compute(List<Value> arguments) {
        double a = arguments.getFirst().toDouble();
        double half = halfWidth(a);
        double ends = Math.max(0, a / 4 + 1);
        Spline shape = Spline.of(List.of(new Spline.Cell(-half, half, ends, 1, ends)));
        return Distribution.curve(shape, 1, Value.real(0.5), Method.EXACT);
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double a = arguments.getFirst().toDouble();
        double half = halfWidth(a);
        return new Dartboard(0.5 - half, 0.5 + half, Math.max(1, a / 4 + 1), new Dartboard.Arch(a)).play(luck, darts);
    }

    private static double halfWidth(double a) {
        return a < -4 ? StrictMath.sqrt(-1 / a) : 0.5;
    }
}
