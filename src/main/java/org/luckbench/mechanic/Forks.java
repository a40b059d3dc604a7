package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Ways;
import org.luckbench.source.Limit;

/** Gathers the cases of one roll, and joins those that leave the same memory. */
final class Forks {
    /** Outcomes are added up as they come, since holding every case's distribution could take gigabytes. */
    private static final class Gathered {
        private final Distribution first;
        private @Nullable Mixture mixture;
        private double chance;

        Gathered(Distribution first, double chance) {
            this.first = first;
            this.chance = chance;
        }

        Mixture mixture() {
            if (mixture == null) {
                mixture = new Mixture().add(first, chance);
            }
            return mixture;
        }
    }

    private final Map<Memory, Gathered> byMemory = new LinkedHashMap<>();
    private final List<Distribution> choices = new ArrayList<>();
    private Bounds beyond = Bounds.NONE;

    void add(Fork fork, double weight) {
        double chance = fork.chance() * weight;
        Gathered gathered = byMemory.get(fork.next());
        if (gathered == null) {
            byMemory.put(fork.next(), new Gathered(fork.outcome(), chance));
            Limit.STATES.check(byMemory.size());
        } else {
            gathered.mixture().add(fork.outcome(), chance);
            gathered.chance += chance;
        }
    }

    void addAll(List<Fork> forks, double weight) {
        forks.forEach(fork -> add(fork, weight));
    }

    /** Notes the roll that chose among the cases; its cut, method and ways carry over to the result. */
    void chosenBy(Distribution choice) {
        choices.add(choice);
    }

    /** Notes how far the outcomes of cases go that are too unlikely to be listed. */
    void reaching(Bounds bounds) {
        beyond = beyond.with(bounds);
    }

    List<Fork> merged() {
        boolean plainChoice = choices.stream().allMatch(choice -> choice.method() == Method.EXACT && choice.cut() == 0);
        boolean alone = byMemory.size() == 1;
        List<Fork> forks = new ArrayList<>(byMemory.size());
        byMemory.forEach((next, gathered) -> {
            Distribution outcome = gathered.first;
            if (gathered.mixture != null
                    || !plainChoice
                    || (alone && choices.size() == 1 && choices.getFirst().ways() != 1)) {
                Mixture mixture = gathered.mixture().reaching(beyond);
                choices.forEach(
                        choice -> mixture.by(choice.method()).cutting(choice.cut() * gathered.chance / choices.size()));
                mixture.chosenIn(
                        alone && choices.size() == 1 ? choices.getFirst().ways() : Ways.UNKNOWN);
                outcome = alone || gathered.chance < Double.MIN_NORMAL
                        ? mixture.build()
                        : mixture.dividedBy(gathered.chance).build();
            }
            forks.add(new Fork(next, alone ? 1 : gathered.chance, outcome));
        });
        return forks;
    }
}
