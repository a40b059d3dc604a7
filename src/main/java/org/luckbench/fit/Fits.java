package org.luckbench.fit;

import java.util.List;

/** One fit for each family that suits the table, best first. It is not {@code dependent} where it looks like noise. */
public record Fits(boolean dependent, List<Fit> fits) {
    public Fits {
        fits = List.copyOf(fits);
    }
}
