package org.luckbench.mechanic;

import java.util.List;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Span;

/**
 * What a state holds after a {@code next} that made no sense. The finishing roll's {@code next} looks past the finish, so the
 * mistake waits in the state until that is wanted.
 */
final class Spoilt {
    /** No formula can write it. */
    private static final Value MARK = new Value.Text("\"\n", -1);

    private Spoilt() {}

    /** Work past a limit is thrown on, since another route may manage it. */
    static Value by(Mistake mistake, Mechanic.Next next) {
        if (mistake.isPastLimit()) {
            throw mistake;
        }
        Span span = mistake.at(next.value().span()).span();
        return new Value.Items(List.of(
                MARK,
                new Value.Text(mistake.getMessage(), 0),
                Value.of(span.start()),
                Value.of(span.end()),
                new Value.Text(span.source(), 0)));
    }

    static Value refused(Value held) {
        if (held instanceof Value.Items(List<Value> parts)
                && !parts.isEmpty()
                && parts.getFirst().equals(MARK)) {
            throw new Mistake(
                    parts.get(1).toString(),
                    new Span(
                            (int) parts.get(2).toDouble(),
                            (int) parts.get(3).toDouble(),
                            parts.get(4).toString()));
        }
        return held;
    }
}
