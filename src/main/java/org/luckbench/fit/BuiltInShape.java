package org.luckbench.fit;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.luckbench.source.Work;

/**
 * A shape that is a sum of parts once its bend is chosen. So only the bend is searched for, over its whole range, and no
 * starting values are needed.
 */
record BuiltInShape(
        Family family,
        int size,
        double complexity,
        Bend bend,
        DoubleFunction<List<DoubleUnaryOperator>> parts,
        Writing writing)
        implements Shape {
    /** Turns the bend and the amount of each part into the family's own coefficients. */
    interface Writing {
        Attempt of(double bend, double[] amounts);
    }

    @Override
    public Optional<Attempt> fit(Sample sample) {
        double best = bend.best(trial -> {
            double[] misses = targets(sample);
            projection(sample, trial).solve(misses);
            double squares = Projection.dot(misses, misses);
            return Double.isFinite(squares) ? squares : Double.MAX_VALUE;
        });
        return Optional.of(writing.of(best, projection(sample, best).solve(targets(sample))))
                .filter(Attempt::isFinite);
    }

    private static double[] targets(Sample sample) {
        double[] targets = new double[sample.size()];
        Arrays.setAll(targets, i -> sample.y[i] * sample.weight[i]);
        return targets;
    }

    private Projection projection(Sample sample, double trial) {
        Work.stopIfCancelled();
        List<DoubleUnaryOperator> bent = parts.apply(trial);
        double[][] columns = new double[bent.size()][sample.size()];
        for (int j = 0; j < columns.length; j++) {
            DoubleUnaryOperator part = bent.get(j);
            for (int i = 0; i < sample.size(); i++) {
                columns[j][i] = part.applyAsDouble(sample.x[i]) * sample.weight[i];
            }
        }
        return new Projection(columns);
    }
}
