package org.luckbench.probability;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.luckbench.source.Work;

/**
 * Solves a sorted pool one face at a time, asking how many of the dice that are left show it (Liu, "Icepool: Efficient
 * Computation of Dice Pool Probabilities", AIIDE 2022). Each count of dice left carries a row, which holds the chances
 * of what the kept dice have made so far. Once the last kept place is filled, the other dice do not matter.
 */
final class FaceWalk<R> {
    /** What is made of the kept dice. */
    interface Reading<R> {
        R blank();

        /** Adds {@code from}, times a chance, to {@code into}, given that after {@code placed} dice, {@code kept} more that are kept show this face. */
        void carry(R from, int face, int placed, int kept, double chance, R into);
    }

    /** Possible cases never fall below this chance, so that underflow does not make them look impossible. */
    static final double FAINTEST = 1e-300;

    private final List<SortedPool.Group> groups;
    private final Reading<R> reading;
    private final int from;
    private final int to;
    private final R done;
    private final double[] here;
    private final double[] later;
    private Map<IntBuffer, R> next = new HashMap<>();
    private int face;

    /** Places {@code from} up to, not including, {@code to} are kept, counted in walking order. */
    FaceWalk(List<SortedPool.Group> groups, int from, int to, Reading<R> reading) {
        this.groups = groups;
        this.from = from;
        this.to = to;
        this.reading = reading;
        done = reading.blank();
        here = new double[groups.size()];
        later = new double[groups.size()];
    }

    R over(List<Value> faces, boolean descending, R start) {
        next.put(
                IntBuffer.wrap(groups.stream().mapToInt(SortedPool.Group::count).toArray()), start);
        int count = groups.stream().mapToInt(SortedPool.Group::count).sum();
        int[] passed = new int[groups.size()];
        for (face = 0; face < faces.size(); face++) {
            for (int group = 0; group < groups.size(); group++) {
                Distribution die = groups.get(group).die();
                int index = descending ? die.size() - 1 - passed[group] : passed[group];
                boolean has = passed[group] < die.size() && die.value(index).ties(faces.get(face));
                passed[group] += has ? 1 : 0;
                int left = die.size() - passed[group];
                here[group] = has ? Math.max(FAINTEST, die.chance(index)) : 0;
                later[group] = left == 0
                        ? 0
                        : Math.max(
                                FAINTEST,
                                descending ? die.pointsBetween(0, left) : die.pointsBetween(passed[group], die.size()));
            }
            Map<IntBuffer, R> rows = next;
            next = new HashMap<>();
            rows.forEach((left, row) -> {
                Work.stopIfCancelled();
                int placed = count - Arrays.stream(left.array()).sum();
                show(row, left.array().clone(), 0, placed, placed, 1);
            });
        }
        return done;
    }

    /** Tries each number of this group's dice on the face, then goes on to the next group. */
    private void show(R row, int[] left, int group, int placedBefore, int placed, double chance) {
        if (placed >= to || group == left.length) {
            R into = placed >= to ? done : next.computeIfAbsent(IntBuffer.wrap(left.clone()), _ -> reading.blank());
            reading.carry(
                    row,
                    face,
                    placedBefore,
                    Math.max(0, Math.min(placed, to) - Math.max(placedBefore, from)),
                    chance,
                    into);
            return;
        }
        int dice = left[group];
        int most = here[group] == 0 ? 0 : Math.min(dice, to - placed);
        double[] showing =
                most == 0 || later[group] == 0 ? new double[0] : Pool.showing(dice, here[group], later[group], most);
        for (int shown = showing.length == 0 ? most : 0; shown <= most; shown++) {
            left[group] = dice - shown;
            show(
                    row,
                    left,
                    group + 1,
                    placedBefore,
                    placed + shown,
                    showing.length == 0 ? chance : Math.max(FAINTEST, chance * showing[shown]));
        }
        left[group] = dice;
    }
}
