package org.luckbench.fit;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;

/** The rows of a table as pairs of finite numbers, in the table's own order. */
public record Points(List<Double> xs, List<Double> ys) {
    public Points {
        xs = List.copyOf(xs);
        ys = List.copyOf(ys);
        if (xs.size() != ys.size()) {
            throw new IllegalArgumentException("Every x needs one y");
        }
        if (!Stream.concat(xs.stream(), ys.stream()).allMatch(Double::isFinite)) {
            throw new Mistake("The table holds a number that is too large to work with.");
        }
    }

    public int size() {
        return xs.size();
    }
}
