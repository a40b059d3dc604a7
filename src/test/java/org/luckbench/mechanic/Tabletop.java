package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A table at which a rule is played by hand, once for every way that its luck can fall. It shares no code with the engine. */
final class Tabletop {
    /** A roll by hand. A number is a list of one, and every list is ascending. */
    interface Roll {
        List<Integer> at(Tabletop table);
    }

    /** What a roll gave, and the memory that it left. */
    record End(List<Integer> result, Map<Object, List<Integer>> memory) {}

    private static final Map<List<Integer>, List<Map.Entry<List<Integer>, Double>>> THROWS = new ConcurrentHashMap<>();

    final Map<String, List<Integer>> names = new HashMap<>();
    final Map<Object, List<Integer>> memory;
    private final List<int[]> choices;
    private int made;
    private double chance = 1;

    private Tabletop(Map<Object, List<Integer>> memory, List<int[]> choices) {
        this.memory = new HashMap<>(memory);
        this.choices = choices;
    }

    /** Empty if there are more than {@code most} ways. */
    static Optional<Map<End, Double>> everyWay(Roll roll, Map<Object, List<Integer>> memory, int most) {
        Map<End, Double> ends = new HashMap<>();
        List<int[]> choices = new ArrayList<>();
        for (int way = 0; way < most; way++) {
            Tabletop table = new Tabletop(memory, choices);
            ends.merge(new End(roll.at(table), table.memory), table.chance, Double::sum);
            while (!choices.isEmpty() && ++choices.getLast()[0] == choices.getLast()[1]) {
                choices.removeLast();
            }
            if (choices.isEmpty()) {
                return Optional.of(ends);
            }
        }
        return Optional.empty();
    }

    int below(int ways) {
        if (made == choices.size()) {
            choices.add(new int[] {0, ways});
        }
        chance /= ways;
        return choices.get(made++)[0];
    }

    int die(int sides) {
        return 1 + below(sides);
    }

    private <T> T among(List<Map.Entry<T, Double>> options) {
        Map.Entry<T, Double> chosen = options.get(below(options.size()));
        chance *= options.size() * chosen.getValue();
        return chosen.getKey();
    }

    /** Equal options are one way. */
    private static <T> List<Map.Entry<T, Double>> shares(List<T> options) {
        Map<T, Double> shares = new LinkedHashMap<>();
        options.forEach(option -> shares.merge(option, 1.0 / options.size(), Double::sum));
        return List.copyOf(shares.entrySet());
    }

    List<Integer> dice(int count, int sides) {
        return among(THROWS.computeIfAbsent(List.of(count, sides), _ -> shares(everyThrow(count, sides))));
    }

    private static List<List<Integer>> everyThrow(int count, int sides) {
        return count == 0
                ? List.of(List.of())
                : everyThrow(count - 1, sides).stream()
                        .flatMap(rest -> IntStream.rangeClosed(1, sides)
                                .mapToObj(face -> Stream.concat(rest.stream(), Stream.of(face))
                                        .sorted()
                                        .toList()))
                        .toList();
    }

    /** The items that are taken leave the {@code deck}. */
    List<Integer> take(int count, List<Integer> deck) {
        List<Integer> hand = new ArrayList<>();
        while (hand.size() < count && !deck.isEmpty()) {
            hand.add(count - hand.size() >= deck.size() ? deck.getFirst() : among(shares(deck)));
            deck.remove(/* element */ hand.getLast());
        }
        return hand.stream().sorted().toList();
    }
}
