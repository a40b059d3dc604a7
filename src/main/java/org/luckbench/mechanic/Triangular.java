package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Spline;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Straight sides that rise from a height of {@code edge} at both ends to 1 at the peak. */
public record Triangular(Span span, Mechanic low, Mechanic peak, Mechanic high, Mechanic edge) implements Draw {
    private record Corners(double low, double peak, double high, double edge) {
        double height(double x) {
            double fromPeak = x < peak ? (peak - x) / (peak - low) : x > peak ? (x - peak) / (high - peak) : 0;
            return 1 + (edge - 1) * fromPeak;
        }
    }

    @Override
    public List<Mechanic> parts() {
        return List.of(low, peak, high, edge);
    }

    @Override
    public Distribution compute(List<Value> arguments) {
        Corners c = corners(arguments);
        if (c.low() == c.high()) {
            return Distribution.of(arguments.getFirst());
        }
        Spline shape = Spline.of(List.of(
                Spline.Cell.straight(c.low(), c.peak(), c.edge(), 1),
                Spline.Cell.straight(c.peak(), c.high(), 1, c.edge())));
        return Distribution.curve(shape, 1, Value.zero(), Method.EXACT);
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        Corners c = corners(arguments);
        if (c.low() == c.high()) {
            return Play.always(arguments.getFirst());
        }
        return new Dartboard(c.low(), c.high(), Math.max(1, c.edge()), c::height).play(luck, darts);
    }

    private Corners corners(List<Value> arguments) {
        Require.ordered(arguments.get(0), arguments.get(2));
        if (arguments.get(1).compareTo(arguments.get(0)) < 0 || arguments.get(1).compareTo(arguments.get(2)) > 0) {
            throw new Mistake(
                    "The peak (" + arguments.get(1) + ") must lie between the low and the high end.", peak.span());
        }
        return new Corners(
                arguments.get(0).toDouble(),
                arguments.get(1).toDouble(),
                arguments.get(2).toDouble(),
                Require.notNegative(arguments.get(3), "The edge", edge));
    }
}
