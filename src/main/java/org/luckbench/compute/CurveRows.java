package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.fit.Law;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;

/** The rows of one curve, ascending in x, and what they say against a value that is read off it. */
record CurveRows(Law law, List<Row> rows, String xName) {
    record Row(double x, double y, boolean leftOut) {}

    private static final int FEWEST_STEPS = 3;
    private static final double FAR_APART = 0.1;

    Stream<String> doubts(List<Bounds> read) {
        return read.stream()
                .filter(_ -> !rows.isEmpty())
                .flatMap(at ->
                        missedRow(at)
                                .or(() -> onTheBeat(at))
                                .or(() -> stoppedAtTheEnd(at))
                                .or(() -> pastCertainty(at))
                                .stream());
    }

    /** Where a value is read at an x that the table has itself, and the two are far apart. */
    private Optional<String> missedRow(Bounds at) {
        Bounds table = rows.stream()
                .filter(row -> at.width() == 0 && row.x() == at.low() && !row.leftOut())
                .map(Row::y)
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        if (table.isEmpty()) {
            return Optional.empty();
        }
        double given = law.at(at.low());
        double nearest = Math.clamp(given, table.low(), table.high());
        return Optional.of("At " + xName + " " + Numerals.plain(at.low()) + " the table has " + Numerals.plain(nearest)
                        + ", but the curve gives " + Numerals.significant(given, 4) + ".")
                .filter(_ ->
                        Math.abs(given - nearest) > Math.max(FAR_APART * Math.abs(nearest), nearest % 1 == 0 ? 1 : 0));
    }

    /** Where the rows that are left out come at even steps, as bosses do, and a value is read at a later one. */
    private Optional<String> onTheBeat(Bounds at) {
        double[] xs = rows.stream().filter(Row::leftOut).mapToDouble(Row::x).toArray();
        double end = rows.getLast().x();
        if (xs.length < 2 || at.high() <= end) {
            return Optional.empty();
        }
        double beat = xs[1] - xs[0];
        double last = xs[xs.length - 1];
        double next = last + beat * Math.ceil((Math.max(at.low(), last + beat) - last) / beat);
        // Any two are a step apart, so two count only as the first two multiples of it.
        boolean regular = (xs.length > 2 || xs[0] == beat)
                && IntStream.range(2, xs.length).allMatch(i -> xs[i] - xs[i - 1] == beat)
                && last + beat > end
                && rows.stream().anyMatch(row -> row.x() > xs[0] && row.x() < xs[1]);
        return regular && next <= at.high()
                ? Optional.of("The rows that are left out come in steps of " + Numerals.plain(beat) + ", so " + xName
                        + " " + Numerals.plain(next) + " may be off the curve too.")
                : Optional.empty();
    }

    /** A column of shares that reaches 1 goes no higher, though its law may. */
    private Optional<String> pastCertainty(Bounds at) {
        Bounds table = rows.stream().map(Row::y).reduce(Bounds.NONE, Bounds::with, Bounds::with);
        double given = law.at(at.high());
        return Optional.of("The curve gives " + Numerals.significant(given, 4) + " at " + xName + " "
                        + Numerals.plain(at.high()) + ". If the column is a chance or a share, that is over 100%.")
                .filter(_ -> table.low() >= 0
                        && table.high() == 1
                        && at.high() <= rows.getLast().x()
                        && given > 1.001);
    }

    /** Two equal rows are too few to fit a cap to, but not where every row before them rises. */
    private Optional<String> stoppedAtTheEnd(Bounds at) {
        double last = rows.getLast().x();
        if (at.high() <= last || law.at(at.high()) == law.at(last)) {
            return Optional.empty();
        }
        double[] ys = rows.stream().mapToDouble(Row::y).toArray();
        int end = ys.length - 1;
        boolean stops = end > FEWEST_STEPS
                && ys[end] == ys[end - 1]
                && IntStream.range(1, end).allMatch(i -> (ys[i] - ys[i - 1]) * (ys[1] - ys[0]) > 0);
        return Optional.of("The last two rows both have " + Numerals.plain(ys[end])
                        + ". If that is a cap, the curve is wrong past " + xName + " " + Numerals.plain(last) + ".")
                .filter(_ -> stops);
    }
}
