package org.luckbench.mechanic;

import java.util.function.DoubleSupplier;
import java.util.function.DoubleUnaryOperator;
import org.luckbench.random.Luck;

/** Rejection sampling: darts are thrown at a box until one lands beneath the curve. */
record Dartboard(double low, double high, double ceiling, DoubleUnaryOperator height) {
    /** A parabola's height has a class of its own, so that the loop below can work it out in place. */
    record Arch(double a) implements DoubleUnaryOperator {
        @Override
        public double applyAsDouble(double x) {
            return a * (x - 0.5) * (x - 0.5) + 1;
        }
    }

    /** One player's throws. */
    record Throws(Dartboard board, Luck luck, Darts darts, boolean watched) implements DoubleSupplier {
        @Override
        public double getAsDouble() {
            while (true) {
                double x = across();
                if (landsBeneath(x)) {
                    return x;
                }
            }
        }

        /** Darts that are too early to be drawn are only counted. A miss is overwritten, since a branch on it could not be predicted. */
        void fillUnseen(double[] into, int count) {
            long thrown = 0;
            for (int landed = 0; landed < count; thrown++) {
                double x = across();
                into[landed] = x;
                landed += board.ceiling * luck.unit() < heightAt(x) ? 1 : 0;
            }
            if (watched) {
                darts.addUnseen(thrown, count);
            }
        }

        private double heightAt(double x) {
            return board.height instanceof Arch arch ? arch.applyAsDouble(x) : board.height.applyAsDouble(x);
        }

        private double across() {
            return board.low + (board.high - board.low) * luck.unit();
        }

        private boolean landsBeneath(double x) {
            double y = board.ceiling * luck.unit();
            boolean beneath = y < heightAt(x);
            if (watched) {
                darts.add(x, y, beneath);
            }
            return beneath;
        }
    }

    Play play(Luck luck, Darts darts) {
        return new Play.Reals(new Throws(this, luck, darts, darts.watch(this)));
    }
}
