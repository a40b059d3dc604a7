package org.luckbench.mechanic;

import java.util.HashMap;
import java.util.Map;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Method;
import org.luckbench.probability.Mixture;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The number of rolls until something is done, found by carrying every unfinished position forward roll by roll. */
final class Countdown<P> {
    /** Says where one roll can lead from a position. */
    interface Rolling<P> {
        void from(P position, Countdown<P> leads);
    }

    private static final double CUT = 1e-15;
    private static final double NEGLIGIBLE_POSITION = 1e-24;

    private Map<P, double[]> next = new HashMap<>();
    private double weight;
    private double finished;
    private boolean anyFinished;
    private long moves;

    private Countdown() {}

    /** An {@code endless} wait has its tail cut; any other is followed to its end. */
    static <P> Distribution of(P start, boolean endless, Method method, Rolling<P> rolling) {
        Countdown<P> countdown = new Countdown<>();
        countdown.next.put(start, new double[] {1});
        Mixture rolls = new Mixture().by(method);
        double waiting = 1;
        double dropped = 0;
        for (long roll = 1; !countdown.next.isEmpty() && (!endless || waiting > CUT); roll++) {
            Map<P, double[]> now = countdown.next;
            countdown.next = new HashMap<>();
            countdown.finished = 0;
            countdown.anyFinished = false;
            for (Map.Entry<P, double[]> entry : now.entrySet()) {
                Work.stopIfCancelled();
                countdown.weight = entry.getValue()[0];
                if (endless && countdown.weight < NEGLIGIBLE_POSITION && now.size() > 1000) {
                    dropped += countdown.weight;
                } else {
                    rolling.from(entry.getKey(), countdown);
                }
            }
            if (countdown.anyFinished) {
                rolls.add(Value.of(roll), countdown.finished);
            }
            waiting = countdown.next.values().stream()
                    .mapToDouble(chance -> chance[0])
                    .sum();
        }
        boolean cut = !countdown.next.isEmpty() || dropped > 0;
        return rolls.cutting(waiting + dropped)
                .reaching(cut ? Bounds.NONE.with(Double.POSITIVE_INFINITY) : Bounds.NONE)
                .build();
    }

    void to(P position, double chance) {
        next.computeIfAbsent(position, _ -> new double[1])[0] += weight * chance;
        Limit.STATES.check(next.size());
        Limit.PAIRS.check((double) ++moves);
    }

    void done(double chance) {
        finished += weight * chance;
        anyFinished = true;
    }

    static Mistake neverFinishes() {
        return new Mistake("This may never finish: some players would go on rolling for ever.");
    }
}
