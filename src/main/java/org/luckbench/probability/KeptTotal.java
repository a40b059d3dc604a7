package org.luckbench.probability;

import java.util.ArrayList;
import java.util.List;
import org.luckbench.source.Limit;
import org.luckbench.source.Work;

/** Adds up what kept dice are worth. A row holds the chance of each total, in steps above the lowest. */
final class KeptTotal implements FaceWalk.Reading<double[]> {
    private final List<Distribution> worths;
    private final int kept;
    private final Distribution all;
    private final Value step;
    private final int length;

    /** For each face, the chances of what none, one, two, ... such dice add. */
    private final List<List<double[]>> sums = new ArrayList<>();

    KeptTotal(List<Distribution> worths, int kept) {
        this.worths = worths;
        this.kept = kept;
        Mixture any = new Mixture();
        worths.forEach(worth -> any.add(worth, 0));
        all = any.build();
        Pool.requirePlainFaces(all);
        step = Pool.commonStep(all);
        double size = stepsTo(all.value(all.size() - 1)) * kept + 1;
        Limit.OUTCOMES.check(size);
        Limit.PAIRS.check(size * kept * worths.size() / 8);
        length = (int) size;
        for (Distribution worth : worths) {
            double[] one = new double[(int) stepsTo(worth.value(worth.size() - 1)) + 1];
            for (int i = 0; i < worth.size(); i++) {
                one[(int) stepsTo(worth.value(i))] = Math.max(FaceWalk.FAINTEST, worth.chance(i));
            }
            sums.add(new ArrayList<>(List.of(new double[] {1}, one)));
        }
    }

    private double stepsTo(Value value) {
        return Operator.DIVIDE
                .apply(Operator.SUBTRACT.apply(value, all.value(0)), step)
                .toDouble();
    }

    int length() {
        return length;
    }

    double[] start() {
        return new double[] {1};
    }

    @Override
    public double[] blank() {
        return new double[length];
    }

    @Override
    public void carry(double[] from, int face, int placed, int dice, double chance, double[] into) {
        List<double[]> known = sums.get(face);
        while (known.size() <= dice) {
            double[] more = new double[known.getLast().length + known.get(1).length - 1];
            convolve(known.getLast(), known.get(1), 1, more);
            known.add(more);
        }
        convolve(from, known.get(dice), chance, into);
    }

    private static void convolve(double[] row, double[] added, double chance, double[] into) {
        int first = 0;
        int last = row.length - 1;
        while (first < last && row[first] == 0) {
            first++;
        }
        while (first < last && row[last] == 0) {
            last--;
        }
        for (int shift = 0; shift < added.length; shift++) {
            if (added[shift] == 0) {
                continue;
            }
            Work.stopIfCancelled();
            double factor = chance * added[shift];
            for (int total = first; total <= last; total++) {
                if (row[total] > 0) {
                    into[total + shift] += Math.max(FaceWalk.FAINTEST, factor * row[total]);
                }
            }
        }
    }

    void addTo(Mixture result, double[] row) {
        Value lowest = Operator.MULTIPLY.apply(all.value(0), Value.of(kept));
        for (int total = 0; total < row.length; total++) {
            if (row[total] > 0) {
                result.add(
                        Operator.ADD.apply(lowest, Operator.MULTIPLY.apply(step, Value.of(total))),
                        SortedPool.heard(row[total]));
            }
        }
        result.by(all.method())
                .cutting(kept
                        * worths.stream().mapToDouble(Distribution::cut).max().orElse(0));
        result.reachingEndlessly(all.bounds());
        if (worths.stream().anyMatch(worth -> !worth.isCertain())) {
            result.chosenIn(Ways.UNKNOWN);
        }
    }
}
