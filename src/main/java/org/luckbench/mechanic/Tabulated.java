package org.luckbench.mechanic;

import java.util.List;
import java.util.stream.IntStream;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;

/** An AnyDice output. It is the one mechanic that is played by drawing from its computed chances. */
public record Tabulated(Span span, Distribution table) implements Draw {
    @Override
    public Distribution compute(List<Value> arguments) {
        return table;
    }

    @Override
    public Play play(List<Value> arguments, Luck luck, Darts darts) {
        double[] totals =
                IntStream.range(0, table.size()).mapToDouble(table::chance).toArray();
        for (int i = 1; i < totals.length; i++) {
            totals[i] += totals[i - 1];
        }
        double size = Math.max(-table.bounds().low(), table.bounds().high());
        if (size >= Play.Wholes.LARGEST) {
            return new Play.Values(() -> table.value(Pick.indexAt(totals, luck)));
        }
        long[] faces = IntStream.range(0, table.size())
                .mapToLong(i -> ((Value.Whole) table.value(i)).number())
                .toArray();
        return new Play.Wholes(() -> faces[Pick.indexAt(totals, luck)], size);
    }
}
