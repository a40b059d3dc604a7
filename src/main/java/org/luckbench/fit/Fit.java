package org.luckbench.fit;

import java.util.List;
import java.util.Optional;

/**
 * The best law of one family.
 *
 * @param rmse the typical miss in units of y, over the rows that count
 * @param leftOut hand-tuned rows and those that the designer took out, ascending
 * @param rival whether it is not the best fit, but about as good
 */
public record Fit(Family family, Law law, double rmse, List<Integer> leftOut, Optional<Tidy> tidy, boolean rival) {
    public Fit {
        leftOut = List.copyOf(leftOut);
    }
}
