package org.luckbench.mechanic;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Statistics;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/** An AnyDice output, or a plain roll with given chances. It is the one mechanic that is played by drawing from its computed chances. */
public record Tabulated(Span span, Distribution table) implements Draw {
    @Override
    public Distribution compute(List<Value> arguments) {
        return table;
    }

    boolean isYesOrNo() {
        return isWhole() && table.bounds().low() >= 0 && table.bounds().high() <= 1;
    }

    private boolean isWhole() {
        return !table.hasCurve() && table.listsOnlyWholes();
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double[] totals =
                IntStream.range(0, table.size()).mapToDouble(table::chance).toArray();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
        }
        if (table.hasCurve()) {
            return withCurve(totals, luck);
        }
        double size = Math.max(-table.bounds().low(), table.bounds().high());
        if (size >= Play.Wholes.LARGEST || !isWhole()) {
            return new Play.Values(() -> table.value(Pick.indexAt(totals, luck)));
        }
        long[] faces = IntStream.range(0, table.size())
                .mapToLong(i -> ((Value.Whole) table.value(i)).number())
                .toArray();
        return new Play.Wholes(() -> faces[Pick.indexAt(totals, luck)], size);
    }

    /** The curve has what chance the points leave. */
    private Play withCurve(double[] points, Luck luck) {
        Distribution curve = table.givenCurve().orElse(table);
        Play.Reals along = new Play.Reals(() -> Statistics.percentile(curve, luck.unit()));
        if (points.length == 0) {
            return along;
        }
        Supplier<Value> onCurve = along.asValues();
        return new Play.Values(() ->
                luck.unit() < points[points.length - 1] ? table.value(Pick.indexAt(points, luck)) : onCurve.get());
    }
}
