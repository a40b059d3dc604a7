package org.luckbench.cli;

import org.jspecify.annotations.Nullable;
import org.luckbench.analysis.Hit;
import org.luckbench.document.View;
import picocli.CommandLine.Option;

/** The options of the time views. */
final class QueryOptions {
    @Option(
            names = "--hit",
            paramLabel = "CONDITION",
            description = "What counts as a hit, such as '>=18' (default: a file's own, or the highest outcome).")
    private @Nullable Hit hit;

    @Option(
            names = "--rolls",
            paramLabel = "N",
            description = "The length of a session (default: a file's own, or 20).")
    private @Nullable Integer rolls;

    View applyTo(View view) {
        return view.withHit(hit == null ? view.hit() : hit).withRolls(rolls == null ? view.rolls() : rolls);
    }
}
