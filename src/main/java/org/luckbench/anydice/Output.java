package org.luckbench.anydice;

import java.util.List;
import org.luckbench.mechanic.Rule;
import org.luckbench.mechanic.Tabulated;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** What one {@code output} gave; it may be the empty die. */
public record Output(String name, Distribution distribution, Output.Source source) {
    /** Which {@code output} statement gave it, and the values of the loops around that. */
    public record Source(int statement, List<Value> loops) {}

    public Output(String name, Distribution distribution) {
        this(name, distribution, new Source(0, List.of()));
    }

    /** A program cannot be played, so this rule's rolls are drawn from the computed result. */
    public Rule rule() {
        if (distribution.isEmpty()) {
            throw new Mistake("\"" + name + "\" is the empty die, which cannot be rolled.");
        }
        return new Rule(new Tabulated(Span.NOWHERE, distribution));
    }
}
