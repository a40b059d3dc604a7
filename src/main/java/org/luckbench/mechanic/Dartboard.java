package org.luckbench.mechanic;

import java.util.function.DoubleUnaryOperator;
import org.luckbench.random.Luck;

/** Rejection sampling: darts are thrown at a box until one lands beneath the curve. */
record Dartboard(double low, double high, double ceiling, DoubleUnaryOperator height) {
    Play play(Luck luck, Darts darts) {
        double width = high - low;
        boolean watched = darts.watch(this);
        return new Play.Reals(() -> {
            while (true) {
                double x = low + width * luck.unit();
                double y = ceiling * luck.unit();
                boolean beneath = y < height.applyAsDouble(x);
                if (watched) {
                    darts.add(x, y, beneath);
                }
                if (beneath) {
                    return x;
                }
            }
        });
    }
}
