package org.luckbench.chain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Ranges;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/**
 * The places of a journey, numbered from its start, then its ends. Each move may add something to a tally, which is no part of
 * the place, so that it does not multiply them.
 */
public final class Route {
    /** The end of those who go on to places that were not listed. */
    static final int UNLISTED = 0;

    /** The end of those whose roll lay in a cut tail. */
    private static final int LOST = 1;

    private static final int FIRST_END = 2;

    /** How often the journey ends in one way, and the tally if it does. */
    public record Ending(int end, double chance, Distribution tally) {}

    public static final class Builder {
        private final Graph.Builder graph = new Graph.Builder();
        private final List<Distribution> gains = new ArrayList<>();
        private final Map<Value, Distribution> certainties = new HashMap<>();
        private int ends = FIRST_END;
        private Method method = Method.EXACT;

        public void to(int place, double chance, Distribution gain) {
            method = method.and(gain.method());
            add(place, chance, gain.isCertain() ? certain(gain.value(0)) : alike(gain));
            if (gain.cut() > 0) {
                add(~LOST, chance * gain.cut(), certain(Value.zero()));
            }
        }

        /** Ends are numbered from 0. */
        public void toEnd(int end, double chance, Method by) {
            method = method.and(by);
            ends = Math.max(ends, FIRST_END + end + 1);
            add(~(FIRST_END + end), chance, certain(Value.zero()));
        }

        public void nextPlace() {
            graph.nextState();
        }

        public int moves() {
            return gains.size();
        }

        private void add(int target, double chance, Distribution gain) {
            graph.add(target, chance);
            gains.add(gain);
        }

        private Distribution certain(Value gain) {
            return certainties.computeIfAbsent(gain, Distribution::of);
        }

        /** Most rounds gain alike, and what is worked out for one gain serves for all. */
        private Distribution alike(Distribution gain) {
            return gains.reversed().stream()
                    .limit(16)
                    .filter(gain::matches)
                    .findFirst()
                    .orElse(gain);
        }

        /** More may be added afterwards. */
        public Route build() {
            Graph listed = graph.build();
            int places = listed.size();
            Graph.Builder whole = listed.part(
                    IntStream.range(0, places).boxed().toList(),
                    to -> to < 0 ? places + ~to : Math.min(to, places + UNLISTED));
            IntStream.range(0, ends).forEach(_ -> whole.nextState());
            return new Route(whole.build(), places, List.copyOf(gains), method);
        }
    }

    final Graph graph;
    final int places;
    final List<Distribution> gains;
    final Method method;

    /** The places in groups that all reach one another, each group before those that it leads to. */
    final List<List<Integer>> stages;

    private final int[] group;
    private @Nullable Map<Integer, Moments> moments;

    private Route(Graph graph, int places, List<Distribution> gains, Method method) {
        this.graph = graph;
        this.places = places;
        this.gains = gains;
        this.method = method;
        group = graph.groups();
        Map<Integer, List<Integer>> byLeader = new LinkedHashMap<>();
        for (int place : graph.forwardOrder()) {
            if (place < places) {
                byLeader.computeIfAbsent(group[place], _ -> new ArrayList<>(1)).add(place);
            }
        }
        stages = List.copyOf(byLeader.values());
    }

    /** Whether some place that can be reached has no way out. */
    public boolean hasATrap() {
        return stages.stream()
                .anyMatch(stage -> stage.stream()
                        .flatMapToInt(this::movesFrom)
                        .map(move -> graph.target()[move])
                        .allMatch(to -> to == places + LOST || group[to] == group[stage.getFirst()]));
    }

    IntStream movesFrom(int place) {
        return IntStream.range(graph.first()[place], graph.first()[place + 1]);
    }

    /** What moves that can be made again and again add. */
    Set<Distribution> gainsInCircles() {
        Set<Distribution> all = new HashSet<>();
        for (int place = 0; place < places; place++) {
            for (int move = graph.first()[place]; move < graph.first()[place + 1]; move++) {
                if (group[graph.target()[move]] == group[place]) {
                    all.add(gains.get(move));
                }
            }
        }
        all.removeIf(gain -> gain.isCertain() && !gain.value(0).isTrue());
        return all;
    }

    /** By end. */
    Map<Integer, Moments> moments() {
        if (moments == null) {
            moments = new Elimination<>(this, Moments.weights(), Limit.ROUTE.most()).ends();
        }
        return moments;
    }

    /** The chance of going on to a place that is not listed. */
    public double unlisted() {
        return moments().getOrDefault(UNLISTED, Moments.NEVER).chance();
    }

    /** The chance of all that has no ending. */
    public double cut() {
        return unlisted() + moments().getOrDefault(LOST, Moments.NEVER).chance();
    }

    public Method method() {
        return method;
    }

    /** The real ends that can be reached. */
    List<Integer> ends() {
        return moments().keySet().stream()
                .filter(end -> end >= FIRST_END)
                .sorted()
                .toList();
    }

    static Ending ending(int end, double chance, Distribution tally) {
        return new Ending(end - FIRST_END, chance, tally);
    }

    /**
     * Tallies are listed if they can be, and otherwise put on a grid.
     *
     * @param inSteps whether a gridded count must keep to its steps, as it must to equal 500; a smooth one allows more arithmetic
     */
    public List<Ending> endings(boolean inSteps) {
        Moments all = moments().values().stream().reduce(Moments::plus).orElseThrow();
        if (gains.stream().allMatch(gain -> gain.isCertain() && !gain.value(0).isTrue())) {
            return ends().stream()
                    .map(end -> ending(
                            end, moments().getOrDefault(end, Moments.NEVER).chance(), Distribution.of(Value.zero())))
                    .toList();
        }
        Bounds[] bounds = tallyBounds();
        TallyListing listing = new TallyListing(this);
        if (listing.listsAll(all)) {
            return listing.endings(bounds);
        }
        return TallyGrid.endings(this, listing, bounds).stream()
                .map(one -> inSteps && listing.step().isTrue()
                        ? new Ending(one.end(), one.chance(), Ranges.inSteps(one.tally(), listing.step()))
                        : one)
                .toList();
    }

    /** By end. A bound that is still moving after many passes over the moves is taken to be none. */
    private Bounds[] tallyBounds() {
        Bounds[] bounds = new Bounds[graph.size()];
        Arrays.fill(bounds, Bounds.NONE);
        bounds[0] = new Bounds(0, 0);
        for (List<Integer> stage : stages) {
            int passes = Math.min(stage.size(), 200) + 1;
            for (int pass = 0; widen(stage, bounds, pass >= passes); pass++) {
                Work.stopIfCancelled();
            }
        }
        return Arrays.copyOfRange(bounds, places, bounds.length);
    }

    /** Returns whether the stage's own bounds moved. */
    private boolean widen(List<Integer> stage, Bounds[] bounds, boolean toTheEnd) {
        boolean moved = false;
        for (int place : stage) {
            for (int move = graph.first()[place]; !bounds[place].isEmpty() && move < graph.first()[place + 1]; move++) {
                int to = graph.target()[move];
                Bounds gain = gains.get(move).bounds();
                Bounds was = bounds[to];
                Bounds now = was.with(new Bounds(bounds[place].low() + gain.low(), bounds[place].high() + gain.high()));
                boolean inside = group[to] == group[place];
                boolean lower = now.low() < was.low() - 1e-12 * Math.abs(was.low()) || was.isEmpty();
                boolean higher = now.high() > was.high() + 1e-12 * Math.abs(was.high()) || was.isEmpty();
                moved |= inside && (lower || higher);
                bounds[to] = inside && toTheEnd && !was.isEmpty()
                        ? new Bounds(
                                lower ? Double.NEGATIVE_INFINITY : now.low(),
                                higher ? Double.POSITIVE_INFINITY : now.high())
                        : now;
            }
        }
        return moved;
    }
}
