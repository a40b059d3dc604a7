package org.luckbench.pool;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;

/** Gives items to readings as the walk goes, in no particular order. */
abstract class Spout extends Part {
    static final int[] NOTHING = {};

    /** A spout with what each of its items is worth to one reading. */
    record Feed(Spout spout, List<Value> worths) {}

    /** What the last move gave, as pairs of a place in {@link #items} and a count. */
    int[] given = NOTHING;

    final List<Feed> feeds = new ArrayList<>();

    Spout(List<Flow> inputs) {
        super(inputs);
    }

    /** Every item that it can give, and perhaps more. */
    abstract List<Value> items();

    /** A bound on how many it gives in all. */
    abstract int most();

    Feed worth(UnaryOperator<Value> worth) {
        Feed feed = new Feed(this, items().stream().map(worth).toList());
        feeds.add(feed);
        return feed;
    }

    /** The flow's own items. */
    static Spout of(Flow flow) {
        List<Value> faces = List.copyOf(flow.faces);
        return new OfFlow(flow, faces) {
            @Override
            void enter(Value face) {
                pair[0] = Collections.binarySearch(faces, face);
            }

            @Override
            void fill() {
                pair[1] = flow.shown;
            }
        };
    }

    /** The size of each group of equal items. */
    static Spout sets(Flow flow) {
        Limit.DICE.check(flow.most);
        return new OfFlow(
                flow, IntStream.rangeClosed(1, flow.most).mapToObj(Value::of).toList()) {
            @Override
            void fill() {
                pair[0] = flow.shown - 1;
                pair[1] = 1;
            }
        };
    }

    static Spout versus(Flow ours, Flow theirs) {
        return new Versus(ours, theirs);
    }

    /** Gives one kind of item wherever the flow shows any. */
    private abstract static class OfFlow extends Spout {
        final int[] pair = new int[2];
        private final Flow flow;
        private final List<Value> items;

        OfFlow(Flow flow, List<Value> items) {
            super(List.of(flow));
            this.flow = flow;
            this.items = items;
        }

        abstract void fill();

        @Override
        List<Value> items() {
            return items;
        }

        @Override
        int most() {
            return flow.most;
        }

        @Override
        boolean hasState() {
            return false;
        }

        @Override
        double move(int way) {
            fill();
            given = flow.shown == 0 ? NOTHING : pair;
            return 1;
        }
    }
}
