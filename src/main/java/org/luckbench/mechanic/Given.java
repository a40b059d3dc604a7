package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.luckbench.probability.Method;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/** Rolls its body until that does not end in a {@link Retry}. */
public record Given(Span span, Mechanic body) implements Mechanic {
    /** Below this, chances have lost their digits. */
    private static final double FAINTEST = 1e-280;

    private static final double MOST_CUT = 1e-6;

    /** Stands on the side of a branch where the condition has failed. */
    public record Retry(Span span) implements Mechanic {}

    /** Refuses a condition anywhere but at the result. */
    public static Given around(Mechanic root) {
        List<Retry> stray = new ArrayList<>(Traits.nodes(root, Retry.class).toList());
        towardsTheResult(root).forEach(node -> stray.removeAll(node.parts()));
        if (!stray.isEmpty()) {
            throw new Mistake(
                    "given can only be the formula's result. Name the rolls first, as in r = d20; given(r >= 11, r +"
                            + " 5).",
                    stray.getFirst().span());
        }
        if (Traits.anyPart(root, part -> Traits.cellOf(part).isPresent())) {
            throw new Mistake(
                    "given rolls again until its condition holds, so it cannot use memory. Put what has memory inside"
                            + " fresh.",
                    root.span());
        }
        return new Given(root.span(), root);
    }

    /** The node, and each that gives its result in turn. */
    private static Stream<Mechanic> towardsTheResult(Mechanic node) {
        Optional<Mechanic> inner = node instanceof Afresh afresh
                ? Optional.of(afresh.body())
                : node instanceof Line || node instanceof Loop
                        ? Optional.of(node.parts().getLast())
                        : isACondition(node) ? Optional.of(node.parts().get(1)) : Optional.empty();
        return Stream.concat(Stream.of(node), inner.stream().flatMap(Given::towardsTheResult));
    }

    private static boolean isACondition(Mechanic node) {
        return node instanceof Branch branch && branch.no() instanceof Retry;
    }

    /** Whether its result is a given. */
    public static boolean endsInACondition(Mechanic node) {
        return towardsTheResult(node).anyMatch(Given::isACondition);
    }

    @Override
    public List<Mechanic> parts() {
        return List.of(body);
    }

    /** 1 where the condition holds, otherwise 0. */
    Mechanic condition() {
        return conditionIn(body);
    }

    private static Mechanic conditionIn(Mechanic node) {
        if (node instanceof Line line) {
            return line.before(conditionIn(line.body()));
        }
        if (node instanceof Afresh afresh) {
            return Afresh.of(afresh.span(), conditionIn(afresh.body()));
        }
        if (node instanceof Loop loop) {
            return new Loop(loop.span(), loop.states(), loop.condition(), loop.round(), conditionIn(loop.result()));
        }
        return node instanceof Branch branch && isACondition(branch)
                ? new Branch(
                        branch.span(),
                        branch.test(),
                        conditionIn(branch.yes()),
                        new Constant(Span.NOWHERE, Value.zero()))
                : new Constant(Span.NOWHERE, Value.one());
    }

    /** What a tail's cut has left out may all belong to the rolls that are kept. */
    List<Fork> kept(List<Fork> forks, Memory memory) {
        Fork kept = forks.stream()
                .filter(fork -> !fork.next().isRetry())
                .findFirst()
                .orElseThrow(() -> neverHolds(""));
        double cut = forks.stream()
                        .mapToDouble(fork -> fork.chance() * fork.outcome().cut())
                        .sum()
                / kept.chance();
        if (kept.chance() < FAINTEST || cut > MOST_CUT) {
            throw atCondition("The condition of given holds too rarely for this to be worked out.");
        }
        return Fork.only(
                memory,
                cut == 0
                        ? kept.outcome()
                        : kept.outcome()
                                .weakened(Math.max(0, cut - kept.outcome().cut()), Method.EXACT)
                                .withOpenEnds());
    }

    Mistake neverHolds(String when) {
        return atCondition("The condition of given never holds" + when + ", so there is nothing to count.");
    }

    private Mistake atCondition(String message) {
        return new Mistake(
                message,
                Traits.nodes(body, Retry.class).findFirst().orElseThrow().span());
    }
}
