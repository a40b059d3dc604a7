package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.luckbench.probability.Heap;
import org.luckbench.probability.Value;
import org.luckbench.random.Luck;
import org.luckbench.source.Span;
import org.luckbench.source.Work;

/** A rule's journey, taken one round at a time, with an eye on one of its states. A pool stands for its number of items. */
public final class Rounds {
    /** Plays one player after another. For one thread at a time. */
    public final class Walker {
        private final Playing playing;
        private final Runnable step;

        private Walker(Luck luck) {
            Mechanic tree = stepping(loop.round());
            playing = new Playing(Traits.ofTree(tree), luck, new Darts(), true, Bag::stock);
            step = Plays.hold(playing.ofRoot(tree)).roll();
        }

        /** Puts a new player at the start. */
        public void start() {
            playing.forget();
            step.run();
        }

        /** Plays a round, unless the journey is over. */
        public boolean goesOn() {
            Work.stopIfCancelled();
            step.run();
            return !playing.held(phaseCell).equals(OVER);
        }

        public double position() {
            return number(playing.held(watched.cell()));
        }

        public long effort() {
            return playing.effort().spent();
        }
    }

    private static final Value OVER = Value.of(2);

    /** The lines that lead to the loop, outermost first. */
    private final List<Mechanic.Line> above;

    private final Loop loop;
    private final Mechanic.State watched;
    private final boolean countsItems;
    private final int phaseSlot;
    private final int phaseCell;

    private Rounds(Mechanic root, List<Mechanic.Line> above, Loop loop, Mechanic.State watched) {
        this.above = above;
        this.loop = loop;
        this.watched = watched;
        countsItems = Pooled.isPool(watched.first());
        phaseSlot = ItemQuestions.unusedSlot(root);
        phaseCell = Traits.unusedCell(root);
    }

    /** One for each state that holds a number or a pool. */
    static List<Rounds> of(Rule rule) {
        List<Mechanic.Line> above = new ArrayList<>();
        Mechanic node = rule.root();
        while (!(node instanceof Loop loop)) {
            List<Mechanic> onward = (node instanceof Afresh afresh ? List.of(afresh.body()) : node.parts())
                    .stream().filter(Rounds::hasAJourney).toList();
            if (node instanceof Mechanic.Line line && hasAJourney(line.body())) {
                above.add(line);
                node = line.body();
            } else if (onward.size() == 1
                    && (node instanceof Afresh
                            || node instanceof Given
                            || node instanceof Mechanic.Binding
                            || node instanceof Mechanic.Unary
                            || node instanceof Mechanic.Binary
                            || node instanceof Pooled.Pure)) {
                node = onward.getFirst();
            } else {
                return List.of();
            }
        }
        return above.stream()
                .filter(Mechanic.State.class::isInstance)
                .map(Mechanic.State.class::cast)
                .filter(state -> loop.states().stream().anyMatch(kept -> kept.cell() == state.cell())
                        && isCharted(state, rule.root()))
                .map(state -> new Rounds(rule.root(), above, loop, state))
                .toList();
    }

    private static boolean hasAJourney(Mechanic node) {
        return Traits.nodes(node, Loop.class).findAny().isPresent();
    }

    private static boolean isCharted(Mechanic.State state, Mechanic root) {
        return Pooled.isPool(state.first())
                || Texts.givenBy(new Mechanic.Name(state.span(), state.slot(), Optional.empty()), root)
                        .isEmpty();
    }

    public String state() {
        return watched.name();
    }

    public boolean countsItems() {
        return countsItems;
    }

    public Walker walker(Luck luck) {
        return new Walker(luck);
    }

    /** Computed, after no round and then after every {@code stride} more. It is past a limit if that is too much work. */
    public List<Standing> standings(int stride, int count) {
        Mechanic state = new Mechanic.Name(loop.span(), watched.slot(), Optional.empty());
        Loop asked = new Loop(loop.span(), loop.states(), loop.condition(), loop.round(), state);
        return new Crowding(
                        stepping(Tallies.of(asked, Traits.ofTree(asked)).round()),
                        memory -> number(memory.get(watched.cell()).getFirst()),
                        memory -> memory.get(phaseCell).getFirst().equals(OVER))
                .standings(stride, count);
    }

    private double number(Value state) {
        Value held = Spoilt.refused(state);
        return countsItems
                ? Heap.of(held).size()
                : (held instanceof Heap pool ? pool.total() : held.asNumber()).toDouble();
    }

    /** A rule with memory whose first roll sets the journey up, and whose later ones each play this round or end it. */
    private Mechanic stepping(Mechanic round) {
        Span span = loop.span();
        Mechanic zero = new Mechanic.Constant(span, Value.zero());
        Mechanic step = new Mechanic.State(
                span,
                "phase",
                phaseSlot,
                phaseCell,
                zero,
                new Mechanic.Branch(
                        span,
                        new Mechanic.Name(span, phaseSlot, Optional.empty()),
                        new Mechanic.Branch(
                                span,
                                loop.condition(),
                                round,
                                new Mechanic.Next(span, phaseCell, new Mechanic.Constant(span, OVER), zero)),
                        new Mechanic.Next(span, phaseCell, new Mechanic.Constant(span, Value.one()), zero)));
        int cell = phaseCell;
        for (Mechanic.Line line : above.reversed()) {
            if (line instanceof Mechanic.Binding named
                    && !Traits.ofTree(named.value()).isFixed(named.value())) {
                // What is rolled once must be remembered.
                step = new Mechanic.State(named.span(), named.name(), named.slot(), ++cell, named.value(), step);
            } else if (!(line instanceof Mechanic.Next)) {
                step = line.before(step);
            }
        }
        return step;
    }
}
