package org.luckbench.chart;

import java.awt.Color;
import java.util.Arrays;
import java.util.List;
import org.luckbench.analysis.FairBand;
import org.luckbench.probability.Bounds;

/** A box around each bar's computed chance, where a fair sample stays. A series with no band gets none. */
final class BandBoxes {
    private BandBoxes() {}

    static void draw(Plot plot, Trace trace, double[] xs, double width, double[] exact, Color shade) {
        trace.bandCount().ifPresent(count -> {
            List<Bounds> band = Arrays.stream(exact)
                    .mapToObj(chance -> FairBand.around(chance, count))
                    .toList();
            plot.boxes(
                    trace.name() + " band",
                    xs,
                    width,
                    band.stream().mapToDouble(Bounds::low).toArray(),
                    band.stream().mapToDouble(Bounds::high).toArray(),
                    shade);
        });
    }
}
