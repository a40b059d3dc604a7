package org.luckbench.tuning;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.hipparchus.optim.InitialGuess;
import org.hipparchus.optim.MaxEval;
import org.hipparchus.optim.SimpleBounds;
import org.hipparchus.optim.nonlinear.scalar.GoalType;
import org.hipparchus.optim.nonlinear.scalar.ObjectiveFunction;
import org.hipparchus.optim.nonlinear.scalar.noderiv.CMAESOptimizer;
import org.hipparchus.random.SobolSequenceGenerator;
import org.hipparchus.random.Well19937c;

/** Looks for a setting that meets some goals: downhill from the present one, then from the best of a scatter, then by evolution. */
final class Search {
    private static final int SCATTERED = 24;
    private static final int MANY_CHOICES = 100;
    private static final int RESTARTS = 5;
    private static final int POPULATION = 14;

    private final Descent descent;
    private final Trials trials;
    private final List<Integer> all;

    private Search(Descent descent) {
        this.descent = descent;
        trials = descent.trials;
        all = IntStream.range(0, trials.knobs.size()).boxed().toList();
    }

    /** The best that it met. If there are no more settings than {@code mostListed}, it ends by trying every one. */
    static Trial best(Descent descent, int mostListed) {
        Search search = new Search(descent);
        descent.from(
                search.trials.at(
                        search.trials.knobs.stream().mapToDouble(Knob::present).toArray()),
                search.all);
        if (search.goesOn() && !search.all.isEmpty()) {
            search.scatter();
        }
        if (search.isHemmedIn()) {
            return search.best();
        }
        if (!descent.solves(search.best())
                && search.trials.knobs.stream().mapToDouble(Knob::choices).reduce(1, (a, b) -> a * b) <= mostListed) {
            search.listEverySetting();
        } else if (search.goesOn() && !search.all.isEmpty()) {
            search.evolve();
        }
        return search.best();
    }

    private Trial best() {
        return trials.all().stream()
                .min(Comparator.comparing((Trial trial) -> !descent.solves(trial))
                        .thenComparingDouble(trial -> descent.solves(trial) ? 0 : descent.loss(trial))
                        .thenComparingDouble(trial -> trials.distance(trial.point())))
                .orElseThrow();
    }

    /** Where one whole slider moves every figure one way, nothing lies beyond the values on either side of the best. */
    private boolean isHemmedIn() {
        if (all.size() != 1
                || !trials.knobs.getFirst().isWhole()
                || trials.knobs.getFirst().choices() <= MANY_CHOICES
                || descent.solves(best())) {
            return false;
        }
        Trial best = best();
        double stride = trials.knobs.getFirst().stride();
        DoubleStream.of(-stride, stride).forEach(step -> trials.at(new double[] {best.point()[0] + step}));
        List<Trial> inOrder = trials.all().stream()
                .filter(trial -> !trial.standings().isEmpty())
                .sorted(Comparator.comparing(trial -> trial.values().getFirst()))
                .toList();
        return best.equals(best())
                && inOrder.size() >= SCATTERED / 2
                && IntStream.range(0, best.standings().size()).allMatch(goal -> movesOneWay(inOrder, goal));
    }

    private static boolean movesOneWay(List<Trial> inOrder, int goal) {
        double[] figures = inOrder.stream()
                .mapToDouble(trial -> trial.standings().get(goal).reading().value())
                .toArray();
        return Stream.of(1, -1)
                .anyMatch(way ->
                        IntStream.range(1, figures.length).allMatch(i -> way * (figures[i] - figures[i - 1]) > 0));
    }

    private boolean goesOn() {
        return !descent.isSpent() && !descent.solves(best());
    }

    /** Half of the points crowd towards the low ends, where chances do most. */
    private void scatter() {
        SobolSequenceGenerator spread = new SobolSequenceGenerator(all.size());
        List<Trial> starts = new ArrayList<>();
        for (int i = 0; i < SCATTERED * all.size() && !descent.isSpent(); i++) {
            double[] shares = spread.nextVector();
            int power = i < SCATTERED * all.size() / 2 ? 1 : 3;
            Arrays.setAll(
                    shares, knob -> trials.knobs.get(knob).isWhole() ? shares[knob] : Math.pow(shares[knob], power));
            starts.add(trials.at(trials.within(shares)));
        }
        starts.stream()
                .distinct()
                .sorted(Comparator.comparingDouble(descent::loss))
                .limit(RESTARTS)
                .takeWhile(_ -> goesOn())
                .forEach(start -> descent.from(start, all));
    }

    private void listEverySetting() {
        List<double[]> points = List.of(new double[all.size()]);
        for (int index : all) {
            Knob knob = trials.knobs.get(index);
            points = points.stream()
                    .flatMap(point -> IntStream.range(0, (int) knob.choices()).mapToObj(choice -> {
                        double[] longer = point.clone();
                        longer[index] = knob.low() + choice * knob.stride();
                        return longer;
                    }))
                    .toList();
        }
        for (double[] point : points.stream()
                .sorted(Comparator.comparingDouble(trials::distance))
                .toList()) {
            if (descent.solves(trials.at(point)) || (trials.areNoisy() && descent.isSpent())) {
                return;
            }
        }
    }

    /** For figures that move in steps, and give a descent nothing to follow. */
    private void evolve() {
        for (int seed = 0; seed < RESTARTS && goesOn(); seed++) {
            List<Trial> met = new ArrayList<>();
            new CMAESOptimizer(
                            20,
                            0,
                            true,
                            0,
                            0,
                            new Well19937c(seed),
                            false,
                            (_, _, _) -> descent.isSpent() || met.stream().anyMatch(descent::solves))
                    .optimize(
                            MaxEval.unlimited(),
                            GoalType.MINIMIZE,
                            new ObjectiveFunction(shares -> {
                                met.add(trials.at(trials.within(shares)));
                                return Math.log1p(descent.loss(met.getLast()));
                            }),
                            new InitialGuess(each(0.5)),
                            new SimpleBounds(each(0), each(1)),
                            new CMAESOptimizer.Sigma(each(0.3)),
                            new CMAESOptimizer.PopulationSize(POPULATION));
            descent.from(Collections.min(met, Comparator.comparingDouble(descent::loss)), all);
        }
    }

    private double[] each(double value) {
        return all.stream().mapToDouble(_ -> value).toArray();
    }
}
