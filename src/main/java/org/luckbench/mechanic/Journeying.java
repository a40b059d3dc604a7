package org.luckbench.mechanic;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import org.luckbench.chain.Route;
import org.luckbench.probability.Algebra;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Tails;
import org.luckbench.probability.Transform;
import org.luckbench.probability.Value;
import org.luckbench.probability.Ways;

/** Computes one {@link Loop} from the states just above it. It lists, breadth first, only the places that a player can reach before the end. */
final class Journeying {
    /** Places that may have no end are tried at these sizes, which often hold all but a negligible share of players. */
    private static final List<Integer> EARLY_STOPS = List.of(60, 120, 240, 480, 960, 2_000, 8_000, 32_000, 128_000);

    /** Stops before this are only for a state that is multiplied again and again, and would soon be too large to hold. */
    private static final int FEW_PLACES = 2_000;

    private static final double NEGLIGIBLE_LEAK = 1e-15;
    private static final int STEPS_IN_A_MOVE = 6;
    private static final int PLAYED_STEPS_IN_A_STEP = 20;

    private final Computing computing;
    private final Traits traits;
    private final Scope scope;
    private final Loop loop;
    private final Tallies tallies;
    private final boolean resultRemembers;
    private final List<Memory> places = new ArrayList<>();
    private final Map<Memory, Integer> numbers = new HashMap<>();

    /** Players whose results are rolled alike share an end, for which the first of them stands. */
    private final List<Memory> ends = new ArrayList<>();

    private final Map<List<?>, Integer> endNumbers = new HashMap<>();
    private final Route.Builder route = new Route.Builder();
    private int listed;

    Journeying(Computing computing, Traits traits, Scope scope, Loop loop, Tallies tallies) {
        this.computing = computing;
        this.traits = traits;
        this.scope = scope;
        this.loop = loop;
        this.tallies = tallies;
        resultRemembers =
                Traits.anyPart(loop.result(), part -> Traits.cellOf(part).isPresent());
    }

    /** The first place is before the states are rolled; it leads to each of the {@code starts}. */
    List<Fork> from(Memory before, List<Fork> starts, Computing.Tail tail) {
        places.add(before);
        starts.forEach(start -> route.to(number(start.next()), start.chance(), start.outcome()));
        route.nextPlace();
        listed++;
        Route whole = explored();
        Forks results = new Forks();
        for (Route.Ending ending : whole.endings(Traits.anyPart(loop.result(), Journeying::tellsAmountsApart))) {
            results.addAll(result(ends.get(ending.end()), ending.tally(), before, tail), ending.chance());
        }
        // The players who are not followed can be too few to have a chance above 0, and still carry the mean.
        double lost = listed < places.size() ? Math.max(Double.MIN_NORMAL, whole.cut()) : whole.cut();
        double cut = tallies.followed().isPresent() && whole.cut() == lost ? 0 : lost;

        if (listed < places.size()
                && ends.size() == 1
                && tallies.followed().isEmpty()
                && !traits.names(loop.result()).isEmpty()) {
            // A walk between two ends may have met only the nearer.
            Tails.consult();
        }
        return Cases.changing(results.merged(), outcome -> {
            Distribution result = cut == 0 && whole.method() == Method.EXACT
                    ? outcome.withWays(Ways.UNKNOWN)
                    : outcome.weakened(cut, whole.method());
            return lost > 0 && mayGoFurther() ? result.withOpenEnds() : result;
        });
    }

    private static boolean tellsAmountsApart(Mechanic node) {
        return node instanceof Mechanic.Binary test && (test.operator().compares() || test.operator() == Operator.MOD);
    }

    /** Where every place is listed, the route itself knows the bounds of a tally. */
    private boolean mayGoFurther() {
        return listed < places.size()
                || loop.states().stream()
                        .anyMatch(state -> traits.names(loop.result()).get(state.slot())
                                && !tallies.followed().equals(Optional.of(state)));
    }

    private Route explored() {
        for (int most : EARLY_STOPS) {
            listUpTo(most);
            if (most < FEW_PLACES && listed < places.size() && !places.getLast().runsAway()) {
                continue;
            }
            Route first = built();
            if (listed == places.size() || (!ends.isEmpty() && first.unlisted() <= Tails.cut(NEGLIGIBLE_LEAK))) {
                return first;
            }
        }
        listUpTo(Integer.MAX_VALUE);
        return built();
    }

    private void listUpTo(int most) {
        while (listed < Math.min(most, places.size())) {
            Memory place = places.get(listed++);
            int before = route.moves();
            computing.travelling(() -> withStates(place, 0, () -> list(place)));
            long played = loop.states().stream()
                    .mapToLong(state -> Effort.stepsOver(place.get(state.cell()).getFirst()))
                    .sum();
            computing.travel((STEPS_IN_A_MOVE + played / PLAYED_STEPS_IN_A_STEP) * (route.moves() - before));
            route.nextPlace();
        }
    }

    private Route built() {
        Route built = route.build();
        if (built.hasATrap()) {
            throw loop.neverEnds("some players come to where the condition of while holds for good");
        }
        return built;
    }

    private List<Fork> list(Memory place) {
        refuseSpoilt(place, traits.names(loop.condition())::get);
        for (Fork test : computing.step(loop.condition(), place)) {
            Distribution stops = Algebra.apply(Transform.NOT, test.outcome());
            for (int i = 0; i < stops.size(); i++) {
                double chance = test.chance() * stops.chance(i);
                if (stops.value(i).isTrue()) {
                    refuseSpoilt(place, traits.names(loop.result())::get);
                    route.toEnd(end(test.next()), chance, stops.method());
                    continue;
                }
                refuseSpoilt(place, _ -> true);
                for (Fork round : computing.step(tallies.round(), test.next())) {
                    route.to(number(round.next()), chance * round.chance(), round.outcome());
                }
            }
        }
        return List.of();
    }

    private void refuseSpoilt(Memory place, IntPredicate isWanted) {
        for (Loop.Kept state : loop.states()) {
            if (isWanted.test(state.slot())) {
                Spoilt.refused(place.get(state.cell()).getFirst());
            }
        }
    }

    private List<Fork> withStates(Memory memory, int first, Supplier<List<Fork>> work) {
        if (first == loop.states().size()) {
            return work.get();
        }
        Loop.Kept state = loop.states().get(first);
        return scope.with(
                state.slot(),
                Distribution.of(memory.get(state.cell()).getFirst()),
                () -> withStates(memory, first + 1, work));
    }

    private int number(Memory place) {
        return numbers.computeIfAbsent(place, _ -> {
            places.add(place);
            return places.size() - 1;
        });
    }

    private int end(Memory memory) {
        List<?> seen = resultRemembers
                ? List.of(memory)
                : loop.states().stream()
                        .filter(state -> traits.names(loop.result()).get(state.slot()))
                        .map(state -> memory.get(state.cell()))
                        .toList();
        return endNumbers.computeIfAbsent(seen, _ -> {
            ends.add(memory);
            return ends.size() - 1;
        });
    }

    /** The memory that it leaves matters to no one. */
    private List<Fork> result(Memory end, Distribution gained, Memory start, Computing.Tail tail) {
        Supplier<List<Fork>> result = () -> Cases.leaving(tail.from(loop.result(), end), start);
        return computing.travelling(() -> withStates(
                end,
                0,
                () -> tallies.followed()
                        .map(tally -> {
                            Value first = end.get(tally.cell()).getFirst();
                            return computing.bind(
                                    new Mechanic.Binding(
                                            loop.span(), tally.name(), tally.slot(), loop.round(), loop.result()),
                                    first.equals(Value.zero())
                                            ? gained
                                            : Algebra.apply(Operator.ADD, gained, Distribution.of(first)),
                                    result);
                        })
                        .orElseGet(result)));
    }
}
