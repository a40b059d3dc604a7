package org.luckbench.anydice;

import java.util.Optional;
import org.luckbench.source.Mistake;

/** What {@code set} changes. */
record Settings(boolean lowestFirst, int functionDepth, int explodeDepth) {
    static final Settings USUAL = new Settings(false, 10, 2);

    Settings with(String setting, Optional<Datum> number, String word) {
        return switch (setting) {
            case "position order" -> {
                if (!word.equals("lowest first") && !word.equals("highest first")) {
                    throw new Mistake("The position order is \"highest first\" or \"lowest first\".");
                }
                yield new Settings(word.equals("lowest first"), functionDepth, explodeDepth);
            }
            case "maximum function depth" -> new Settings(lowestFirst, depth(number), explodeDepth);
            case "explode depth" -> new Settings(lowestFirst, functionDepth, depth(number));
            default ->
                throw new Mistake(
                        "The settings are \"position order\", \"maximum function depth\" and \"explode depth\".");
        };
    }

    private static int depth(Optional<Datum> number) {
        double depth = number.map(given -> given.number("A depth").toDouble()).orElse(0.0);
        if (depth < 1) {
            throw new Mistake("A depth is a number, 1 or more.");
        }
        return (int) depth;
    }
}
