package org.luckbench.mechanic;

import java.util.Arrays;
import java.util.List;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Span;

/**
 * A pool of alike dice, totalled after keeping and dropping. If {@code repeats}, each die is a roll of {@code sides};
 * otherwise {@code sides} is their number of sides.
 */
public record Dice(Span span, Mechanic count, Mechanic sides, boolean repeats, List<Dice.Keep> keeps)
        implements Mechanic {
    public enum Kind {
        KEEP_HIGHEST,
        KEEP_LOWEST,
        DROP_HIGHEST,
        DROP_LOWEST
    }

    public record Keep(Kind kind, Mechanic count) {}

    /** Of {@code count} dice sorted from the lowest, those from {@code from} up to, not including, {@code to} count. */
    record Kept(int count, int from, int to) {
        /** Sorts the faces. */
        Value total(Value[] faces) {
            Arrays.sort(faces);
            return Arrays.stream(faces, from, to).reduce(Value.zero(), Operator.ADD::apply);
        }
    }

    public static Dice of(Span span, Mechanic count, Mechanic sides, List<Keep> keeps) {
        return new Dice(span, count, sides, Traits.ofTree(sides).rolls(sides), List.copyOf(keeps));
    }

    @Override
    public List<Mechanic> parts() {
        return Stream.concat(counts().stream(), Stream.of(sides)).toList();
    }

    /** What is rolled once for the whole pool: the counts, then the number of sides if there is one. */
    List<Mechanic> arguments() {
        return repeats ? counts() : parts();
    }

    private List<Mechanic> counts() {
        return Stream.concat(Stream.of(count), keeps.stream().map(Keep::count)).toList();
    }

    Kept kept(List<Value> arguments) {
        long dice = Require.whole(arguments.getFirst(), 0, "The number of dice", count);
        Limit.DICE.check((double) dice);
        int from = 0;
        int to = (int) dice;
        for (int i = 0; i < keeps.size(); i++) {
            Keep keep = keeps.get(i);
            int n = (int) Math.min(
                    to - from,
                    Require.whole(arguments.get(i + 1), 0, "The number of dice to keep or drop", keep.count()));
            switch (keep.kind()) {
                case KEEP_HIGHEST -> from = to - n;
                case KEEP_LOWEST -> to = from + n;
                case DROP_HIGHEST -> to -= n;
                case DROP_LOWEST -> from += n;
            }
        }
        return new Kept((int) dice, from, to);
    }

    long sideCount(List<Value> arguments) {
        long faces = Require.whole(arguments.getLast(), 1, "The number of sides", sides);
        Limit.OUTCOMES.check((double) faces);
        return faces;
    }

    static Play play(Play die, Kept kept) {
        int count = kept.count();
        double size = die instanceof Play.Wholes wholes ? wholes.size() * count : Double.POSITIVE_INFINITY;
        if (!(die instanceof Play.Wholes(LongSupplier next, double _)) || size >= Play.Wholes.LARGEST) {
            Supplier<Value> face = die.asValues();
            return new Play.Values(() -> {
                Value[] faces = new Value[count];
                Arrays.setAll(faces, _ -> face.get());
                return kept.total(faces);
            });
        }
        if (kept.to() - kept.from() < count) {
            return new Play.Wholes(sorting(next, kept), size);
        }
        return count == 1
                ? die
                : new Play.Wholes(
                        () -> {
                            long total = 0;
                            for (int i = 0; i < count; i++) {
                                total += next.getAsLong();
                            }
                            return total;
                        },
                        size);
    }

    private static LongSupplier sorting(LongSupplier die, Kept kept) {
        long[] faces = new long[kept.count()];
        return () -> {
            for (int i = 0; i < faces.length; i++) {
                faces[i] = die.getAsLong();
            }
            Arrays.sort(faces);
            long total = 0;
            for (int i = kept.from(); i < kept.to(); i++) {
                total += faces[i];
            }
            return total;
        };
    }
}
