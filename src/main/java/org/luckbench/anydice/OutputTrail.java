package org.luckbench.anydice;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Finds an output again in another run of its program, where a slider may have added or removed others.
 *
 * @param repeat how many outputs its statement had given before it, of {@code repeats}
 * @param total of the whole run
 */
public record OutputTrail(String name, Output.Source source, int repeat, int repeats, int place, int total) {
    public static OutputTrail of(Outputs run, int place) {
        Output output = run.list().get(place);
        List<Integer> siblings = places(
                run, other -> other.source().statement() == output.source().statement());
        return new OutputTrail(
                output.name(),
                output.source(),
                siblings.indexOf(place),
                siblings.size(),
                place,
                run.list().size());
    }

    public OptionalInt placeIn(Outputs run) {
        List<Integer> siblings = places(run, other -> other.source().statement() == source.statement());
        if (siblings.size() == repeats) {
            return OptionalInt.of(siblings.get(repeat));
        }
        if (!siblings.isEmpty()) {
            return places(run, other -> other.source().equals(source)).stream()
                    .mapToInt(i -> i)
                    .findFirst();
        }
        // The other branch of an if may stand in for it.
        List<Integer> namesakes =
                places(run, other -> other.name().equals(name) && !name.equals("output " + (place + 1)));
        return namesakes.size() == 1
                ? OptionalInt.of(namesakes.getFirst())
                : run.list().size() == total ? OptionalInt.of(place) : OptionalInt.empty();
    }

    private static List<Integer> places(Outputs run, Predicate<Output> test) {
        return IntStream.range(0, run.list().size())
                .filter(i -> test.test(run.list().get(i)))
                .boxed()
                .toList();
    }
}
