package org.luckbench.mechanic;

import java.util.List;
import java.util.stream.Stream;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * The heart of a journey, at the end of an {@link Afresh}: plays the {@code round} while the {@code condition} holds, then gives
 * the {@code result}. All three read the {@code states} as they stand then. The round is lines that end in a 0.
 */
public record Loop(Span span, List<Loop.Kept> states, Mechanic condition, Mechanic round, Mechanic result)
        implements Mechanic {
    /** A state that is declared above the {@code while}. */
    public record Kept(String name, int slot, int cell) {}

    @Override
    public List<Mechanic> parts() {
        return List.of(condition, round, result);
    }

    Mistake neverEnds(String why) {
        Traits traits = Traits.ofTree(this);
        boolean repeatsARoll = !hasLuck(traits)
                && traits.names(round).stream()
                        .anyMatch(slot -> states.stream().noneMatch(kept -> kept.slot() == slot));
        return new Mistake(
                "This journey may never end: " + why + "." + MeaningWarnings.likelyCause(this)
                        + (repeatsARoll ? " A roll that is named above while is rolled only once." : ""),
                condition.span());
    }

    /** Whether a round rolls anything itself. Setting a state is no luck, though it is no mere calculation either. */
    boolean hasLuck(Traits traits) {
        return Stream.of(condition, round)
                .flatMap(Traits::nodes)
                .anyMatch(part -> traits.rolls(part)
                        && !(part instanceof Mechanic.Next)
                        && part.parts().stream().noneMatch(traits::rolls));
    }
}
