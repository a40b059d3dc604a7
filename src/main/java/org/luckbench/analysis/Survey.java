package org.luckbench.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import org.luckbench.mechanic.Rule;
import org.luckbench.random.Luck;
import org.luckbench.source.Mistake;

/** What players have seen of a rule, for an estimate. Each has a stream of their own, so more can be added at any time. */
final class Survey {
    /** A long run is counted over this many cycles of a pity, where that can be afforded. */
    static final int CYCLES = 20;

    private static final int LOOKS = 16;
    private static final double GOLDEN_SHARE = 0.6180339887498949;

    /** For its arithmetic and its counting, beside its luck and its rounds. */
    private static final int EFFORT_OF_A_ROLL = 80;

    /** Its own, so that the live simulation is a second opinion, and so that the answer is always the same. */
    static final long SEED = Long.MIN_VALUE;

    private final Rule rule;
    private final Query query;
    private final Optional<Condition> hit;
    private final long warmUp;
    private final long rolls;
    private final List<Sample> samples = new ArrayList<>();
    private final List<Sample> early = new ArrayList<>();
    private final List<List<double[]>> states = new ArrayList<>();
    private final Map<Double, Double> rareHitsDue = new HashMap<>();
    private final Map<Double, Boolean> prizesWon = new HashMap<>();
    private final Set<Integer> stillForAll = new HashSet<>();
    private final double cycle;
    private int players;
    private long hits;
    private long effort;

    /** Each player makes {@code warmUp} rolls that are not counted, and then {@code rolls} that are. */
    Survey(Rule rule, Query query, Optional<Condition> hit, long warmUp, long rolls) {
        this.rule = rule;
        this.query = query;
        this.hit = hit;
        this.warmUp = warmUp;
        this.rolls = rolls;
        cycle = warmUp > 0 ? rule.longestCycle() : 0;
    }

    /** Changes nothing if it is cancelled. */
    void addPlayer() {
        Run run = new Run(rule, query, hit, new Luck(SEED, players));
        List<double[]> looks = new ArrayList<>();
        long start = warmUp + stagger();
        Optional<Sample> halfway = warmUp > 0 ? watched(run, start, looks) : Optional.empty();
        run.advanceTo(start + rolls);
        Optional<Sample> sample = run.snapshot().sample();
        if (query.question() == Question.FIRST && sample.map(Sample::count).orElse(0L) < 20) {
            throw new Mistake("In simulation, some players got no hit, or too slowly to be charted.");
        }
        sample.ifPresent(samples::add);
        halfway.ifPresent(early::add);
        states.add(looks);
        if (players == 0) {
            stillForAll.addAll(run.player().stillStates());
        }
        stillForAll.retainAll(run.player().stillStates());
        hits += run.hits();
        run.player().rareHitsDue().forEach((chance, due) -> rareHitsDue.merge(chance, due, Double::sum));
        run.player().prizesWon().forEach((prize, won) -> prizesWon.merge(prize, won, Boolean::logicalOr));
        effort += run.player().effort() + EFFORT_OF_A_ROLL * (start + rolls);
        players++;
    }

    /** Players who start together reach a long pity together, so each is counted from another place in its cycle. */
    private long stagger() {
        return cycle * CYCLES > Estimate.FEWEST_ROLLS ? (long) (warmUp * (players * GOLDEN_SHARE % 1)) : 0;
    }

    /** Plays with a warm-up and looks at the states now and then. Gives what was seen halfway through the warm-up. */
    private Optional<Sample> watched(Run run, long start, List<double[]> looks) {
        run.skipTo(start / LOOKS);
        looks.add(run.player().states());
        run.skipTo(start / 2);
        run.advanceTo(start / 2 + (rolls + 1) / 2);
        Optional<Sample> halfway = run.snapshot().sample();
        looks.add(run.player().states());
        run.skipTo(start);
        for (long look = 1; look <= LOOKS; look++) {
            // Uneven stretches, so that a short cycle cannot pass for a climb.
            run.advanceTo(start + rolls * look * (LOOKS + look) / (2 * LOOKS * LOOKS));
            looks.add(run.player().states());
        }
        return halfway;
    }

    Survey withWarmUp(long longer) {
        return new Survey(rule, query, hit, longer, rolls);
    }

    int players() {
        return players;
    }

    long effort() {
        return effort;
    }

    long warmUp() {
        return warmUp;
    }

    long rolls() {
        return rolls;
    }

    List<Sample> samples() {
        return samples;
    }

    /** What the players saw halfway through the warm-up, if there was one. */
    List<Sample> early() {
        return early;
    }

    Map<Double, Boolean> prizesWon() {
        return prizesWon;
    }

    Map<Double, Double> rareHitsDue() {
        return rareHitsDue;
    }

    /** Whether the players saw too few cycles of a pity for their long run, and above all for its longest gaps. */
    boolean isShortOfItsCycle() {
        return cycle * CYCLES > 4.0 * (double) rolls;
    }

    double hitRate() {
        return (double) hits / players / (double) rolls;
    }

    /** Whether the long run may hang on something that was too rare to move its state for anyone. */
    boolean hasAStillState() {
        return warmUp > 0 && !stillForAll.isEmpty();
    }

    /** Whether some state was still on its way when they stopped. */
    boolean unsettled() {
        return warmUp > 0
                && IntStream.range(0, states.getFirst().getFirst().length)
                        .anyMatch(state -> movesOneWay(states, state) || spreads(states, state));
    }

    /** Whether it only rose, or only fell, for all players, and had not stopped by the middle of the warm-up. */
    private static boolean movesOneWay(List<List<double[]>> players, int state) {
        long directions = players.stream()
                .flatMapToDouble(looks -> IntStream.range(1, looks.size())
                        .mapToDouble(i -> Math.signum(looks.get(i)[state] - looks.get(i - 1)[state])))
                .filter(step -> step != 0)
                .distinct()
                .count();
        return directions == 1 && players.stream().anyMatch(looks -> looks.get(1)[state] != looks.getLast()[state]);
    }

    /** Between the first look and the last, a walk with no bounds spreads the players at least four times as wide. */
    private static boolean spreads(List<List<double[]>> players, int state) {
        double[] first = players.stream()
                .mapToDouble(looks -> looks.getFirst()[state])
                .sorted()
                .toArray();
        double[] last = players.stream()
                .mapToDouble(looks -> looks.getLast()[state])
                .sorted()
                .toArray();
        return Arrays.stream(last).distinct().count() > players.size() / 5 && middleHalf(last) > 2 * middleHalf(first);
    }

    private static double middleHalf(double[] sorted) {
        return sorted[3 * sorted.length / 4] - sorted[sorted.length / 4];
    }
}
