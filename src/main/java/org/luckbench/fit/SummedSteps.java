package org.luckbench.fit;

import java.math.BigDecimal;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** A total of rounded steps. The steps' law is found in the differences between rows, so only the start {@code b} is left to fit. */
record SummedSteps(Draft total, int size, Trial steps) implements Shape {
    private static final int FEWEST_STEPS = 7;
    private static final int HIGHEST_LEVEL = 500;

    /** With fewer, the steps are those of a few straight stretches. */
    private static final int FEWEST_SIZES = 5;

    /** None unless the differences between neighbouring levels are a simple law, rounded. */
    static List<Shape> shapes(Sample sample) {
        int[] after = IntStream.range(1, sample.size())
                .filter(i -> sample.x[i] == sample.x[i - 1] + 1 && sample.x[i] > 1 && sample.x[i] % 1 == 0)
                .toArray();
        if (after.length < FEWEST_STEPS || sample.high() > HIGHEST_LEVEL || sample.low() < 0) {
            return List.of();
        }
        List<Double> steps = IntStream.of(after)
                .mapToObj(i -> BigDecimal.valueOf(sample.y[i])
                        .subtract(BigDecimal.valueOf(sample.y[i - 1]))
                        .doubleValue())
                .toList();
        Sample differences = Sample.of(
                new Points(IntStream.of(after).mapToObj(i -> sample.x[i - 1]).toList(), steps), Set.of(), false);
        BitSet calm = Spikes.without(differences);
        if (calm.cardinality() < FEWEST_STEPS
                || Arrays.stream(differences.only(calm).y).distinct().count() < FEWEST_SIZES) {
            return List.of();
        }
        // A step is priced by the level that it leaves, or by the one that it reaches.
        return Stream.of(0, 1)
                .flatMap(ahead ->
                        lawOf(differences.along(x -> x + ahead), calm)
                                .map(law -> of(law, ahead, sample.low() < 1))
                                .stream())
                .toList();
    }

    private static Optional<Trial> lawOf(Sample differences, BitSet calm) {
        Shapes laws = new Shapes(differences);
        return Stream.concat(
                        Stream.of(Family.LINEAR, Family.POWER, Family.EXPONENTIAL)
                                .flatMap(family -> laws.of(family).stream()),
                        Stream.of(laws.polynomial(2)))
                .flatMap(shape -> Trial.of(shape, differences, calm).stream())
                .filter(trial -> trial.missesOnlyByRounding() && trial.isLaw())
                .min(Comparator.comparingDouble(Trial::score))
                // Steps that need no rounding add up to a polynomial or an exponential.
                .filter(trial -> !trial.isExact() || trial.shape().family() == Family.POWER);
    }

    private static Shape of(Trial steps, int ahead, boolean fromZero) {
        Law law = TidySearch.law(steps).orElseGet(() -> steps.draft().law());
        // The journey starts at level 1, so the step up to there stands apart.
        String first = fromZero ? " + min(x, 1)*" + step(law, Integer.toString(ahead)) : "";
        String total = Term.Total.written(step(law, ahead == 0 ? "n" : "(n + 1)")) + first + " + b";
        return new SummedSteps(
                new Draft(Expression.read(total), Arrays.copyOf(law.values(), law.values().length + 1)),
                steps.shape().size() + 1,
                steps);
    }

    /** Rounded as the table's steps are, if a rule that gives them was found. */
    private static String step(Law law, String level) {
        String smooth = "(" + law.expression().text().replace("x", level).replace("+ b", "+ m") + ")";
        String rule = law.rounding().name().toLowerCase(Locale.ROOT);
        String unit = Numerals.plain(law.step());
        return law.rounding() == Rounding.NONE
                ? smooth
                : law.step() == 1 ? rule + smooth : "(" + unit + "*" + rule + "(" + smooth + "/" + unit + "))";
    }

    @Override
    public Family family() {
        return Family.TOTAL;
    }

    @Override
    public double complexity() {
        return size + 0.3;
    }

    @Override
    public boolean isHeld(String coefficient) {
        return !coefficient.equals("b");
    }

    @Override
    public Optional<Draft> fit(Sample sample) {
        double[] misses = total.misses(sample);
        double start = sample.fittedBy(List.of(_ -> 1)).solve(misses)[0];
        return Optional.of(total.with(total.values.length - 1, start)).filter(Draft::isFinite);
    }
}
