package org.luckbench.fit;

import java.util.BitSet;
import java.util.stream.IntStream;
import org.hipparchus.stat.StatUtils;
import org.hipparchus.stat.correlation.SpearmansCorrelation;

/** A law fitted to all groups at once, over the {@code places} of a sample that it keeps. */
record GroupTrial(
        Family family, Joining joining, GroupDraft draft, Sample whole, BitSet places, Sample kept, double squares)
        implements Misfit {
    /** How far a law must be ahead of the groups' averages, in twice the log of the odds. */
    private static final double LEAD = 16;

    /** Groups often repeat the same roundings, so this much more than the usual miss, as a log, is no evidence. */
    private static final double ROUNDING_LUCK = 0.25;

    static GroupTrial of(Family family, Joining joining, GroupDraft start, Sample whole, BitSet places) {
        Sample kept = whole.only(places);
        GroupDraft draft = start.fitted(kept);
        return new GroupTrial(family, joining, draft, whole, places, kept, draft.squares(kept));
    }

    @Override
    public int size() {
        return draft.size();
    }

    @Override
    public double fittedAt(int row) {
        return draft.at(kept, row);
    }

    GroupTrial from(GroupDraft start) {
        return of(family, joining, start, whole, places);
    }

    GroupTrial keeping(BitSet other) {
        return of(family, joining, draft, whole, other);
    }

    /** A law with as many numbers as rows fits anything. */
    boolean isSound() {
        return Double.isFinite(squares) && kept.size() >= draft.size() + 2;
    }

    /** Lower is better. As for one input, with ties going to the plainer family. */
    @SuppressWarnings("EnumOrdinal") // The families are declared plainest first.
    double score() {
        if (!isSound()) {
            return Double.POSITIVE_INFINITY;
        }
        return criterion(
                excess() + whole.size() * Math.max(0, excess() - ROUNDING_LUCK),
                size() + (family == Family.CUSTOM ? 0 : 0.05 * family.ordinal()));
    }

    /** Whether luck alone would hardly fit so well. Groups that only differ in their averages are no law in x. */
    boolean isLaw() {
        double spread = IntStream.range(0, draft.groups.count())
                .mapToObj(group -> placesOf(group).mapToDouble(i -> kept.y[i]).toArray())
                .filter(ys -> ys.length > 1)
                .mapToDouble(ys -> StatUtils.variance(ys) * (ys.length - 1))
                .sum();
        if (family == Family.CONSTANT || spread == 0) {
            return isExact();
        }
        int groups = draft.groups.count();
        Sample plain = kept.unweighted();
        double left = Math.max(1e-5 * plain.roundingVariance(), draft.squares(plain) / spareRows());
        double lead = spareRows() * Math.log(spread / Math.max(1, kept.size() - groups) / left)
                - Math.max(1, draft.size() - groups) * Math.log(whole.size())
                - costOfChoosingRows();
        return lead > LEAD && (missesOnlyByRounding() || followsTheOrder());
    }

    /** A steep curve can explain most of the squares by hitting one huge value. Ranks are not fooled by that. */
    private boolean followsTheOrder() {
        double agreement = IntStream.range(0, draft.groups.count())
                .mapToObj(group -> placesOf(group).toArray())
                .filter(own -> own.length > 1)
                .mapToDouble(own -> own.length
                        * new SpearmansCorrelation()
                                .correlation(
                                        IntStream.of(own)
                                                .mapToDouble(this::fittedAt)
                                                .toArray(),
                                        IntStream.of(own)
                                                .mapToDouble(i -> kept.y[i])
                                                .toArray()))
                .filter(Double::isFinite)
                .sum();
        return agreement / kept.size() >= Math.min(0.85, 3.2 / Math.sqrt(kept.size()));
    }

    /** Whether it is only the nearest law. */
    boolean isRough() {
        return missesPlainly(draft.misses(kept.unweighted()));
    }

    IntStream placesOf(int group) {
        return IntStream.range(0, kept.size()).filter(i -> draft.groupAt(kept, i) == group);
    }
}
