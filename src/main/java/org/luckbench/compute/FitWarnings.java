package org.luckbench.compute;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.document.FitData;
import org.luckbench.fit.Cautions;
import org.luckbench.fit.Fit;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;

/**
 * Reasons not to trust a fit, for the window and the command line alike.
 *
 * @param shown the range of x that is drawn
 * @param read where numbers are read off the curve
 */
public record FitWarnings(FitData data, Fitted fitted, Bounds shown, List<Bounds> read) {
    private static final int MOST_OF_A_KIND = 3;
    private static final int FEWEST_STEPS = 3;
    private static final double FAR_APART = 0.1;

    /** Where the table does not bear the fit out, or was not all used. */
    public List<String> unsupported(Fit fit) {
        return Stream.concat(
                        aboutBlocks().stream(),
                        Stream.concat(
                                Cautions.unsupported(fit, fitted.range(), shown, read, data.xName()).stream(),
                                fitted.groups().isPresent()
                                        ? Stream.empty()
                                        : read.stream()
                                                .flatMap(at -> missedRow(fit, at)
                                                        .or(() -> onTheBeat(fit, at))
                                                        .or(() -> stoppedAtTheEnd(fit, at))
                                                        .stream())
                                                .distinct()
                                                .limit(MOST_OF_A_KIND)))
                .toList();
    }

    private Optional<String> aboutBlocks() {
        List<String> headings = data.table().headings();
        return data.table()
                .ownX(data.x(), data.y())
                .map(column -> data.yName() + " stands beside " + headings.get(column) + ", but is fitted against "
                        + data.xName() + ", which has other values. If they are separate blocks, choose "
                        + headings.get(column) + " as x.")
                .or(() -> data.table()
                        .continuation(data.x())
                        .map(column -> headings.get(column) + " has further values of " + data.xName()
                                + ", but its rows are not fitted. To fit blocks that stand side by side as one table,"
                                + " put them one below another."));
    }

    /** Where a value is read at an x that the table has itself, and the two are far apart. */
    private Optional<String> missedRow(Fit fit, Bounds at) {
        DataTable.Pairs pairs = fitted.pairs();
        Bounds table = IntStream.range(0, pairs.xs().size())
                .filter(point -> at.width() == 0
                        && pairs.xs().get(point) == at.low()
                        && !fit.leftOut().contains(point))
                .mapToObj(pairs.ys()::get)
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        if (table.isEmpty()) {
            return Optional.empty();
        }
        double law = fit.law().at(at.low());
        double nearest = Math.clamp(law, table.low(), table.high());
        return Optional.of("At " + data.xName() + " " + Numerals.plain(at.low()) + " the table has "
                        + Numerals.plain(nearest) + ", but the curve gives " + Numerals.significant(law, 4) + ".")
                .filter(_ ->
                        Math.abs(law - nearest) > Math.max(FAR_APART * Math.abs(nearest), nearest % 1 == 0 ? 1 : 0));
    }

    /** Where the rows that are left out come at even steps, as bosses do, and a value is read at a later one. */
    private Optional<String> onTheBeat(Fit fit, Bounds at) {
        double[] xs = fit.leftOut().stream()
                .mapToDouble(fitted.pairs().xs()::get)
                .sorted()
                .toArray();
        if (xs.length < 3 || at.high() <= fitted.range().high()) {
            return Optional.empty();
        }
        double beat = xs[1] - xs[0];
        double last = xs[xs.length - 1];
        double next = last + beat * Math.ceil((Math.max(at.low(), last + beat) - last) / beat);
        boolean regular = IntStream.range(2, xs.length).allMatch(i -> xs[i] - xs[i - 1] == beat)
                && last + beat > fitted.range().high()
                && fitted.pairs().xs().stream().anyMatch(x -> x > xs[0] && x < xs[1]);
        return regular && next <= at.high()
                ? Optional.of("The rows that are left out come in steps of " + Numerals.plain(beat) + ", so "
                        + data.xName() + " " + Numerals.plain(next) + " may be off the curve too.")
                : Optional.empty();
    }

    /** Two equal rows are too few to fit a cap to, but not where every row before them rises. */
    private Optional<String> stoppedAtTheEnd(Fit fit, Bounds at) {
        DataTable.Pairs pairs = fitted.pairs();
        double last = fitted.range().high();
        if (at.high() <= last || fit.law().at(at.high()) == fit.law().at(last)) {
            return Optional.empty();
        }
        double[] ys = IntStream.range(0, pairs.xs().size())
                .boxed()
                .sorted(Comparator.comparing(pairs.xs()::get))
                .mapToDouble(pairs.ys()::get)
                .toArray();
        int end = ys.length - 1;
        boolean stops = end > FEWEST_STEPS
                && ys[end] == ys[end - 1]
                && IntStream.range(1, end).allMatch(i -> (ys[i] - ys[i - 1]) * (ys[1] - ys[0]) > 0);
        return Optional.of("The last two rows both have " + Numerals.plain(ys[end])
                        + ". If that is a cap, the curve is wrong past " + data.xName() + " " + Numerals.plain(last)
                        + ".")
                .filter(_ -> stops);
    }

    /** What the curves do beyond their rows. {@code laws} starts with the curve, or with one for each group. */
    public List<String> beyondTheRows(List<Law> laws, List<Law> rivals) {
        Optional<Groups> groups = fitted.groups();
        if (groups.isEmpty()) {
            return beyond(fitted.range(), laws.getFirst(), rivals);
        }
        return IntStream.range(0, Math.min(groups.get().count(), laws.size()))
                .boxed()
                .flatMap(group -> beyond(groups.get(), group, laws.get(group), rivals))
                .limit(MOST_OF_A_KIND)
                .toList();
    }

    private Stream<String> beyond(Groups groups, int group, Law law, List<Law> rivals) {
        Bounds rows = IntStream.range(0, groups.ofPoint().size())
                .filter(point -> groups.ofPoint().get(point) == group)
                .mapToObj(fitted.pairs().xs()::get)
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        List<Law> others = rivals.stream()
                .map(rival -> GroupLaws.at(rival, groups.zs().get(group)))
                .toList();
        return beyond(rows, law, others).stream().map(words -> groups.label(group) + ": " + words);
    }

    private List<String> beyond(Bounds rows, Law law, List<Law> rivals) {
        return Cautions.of(law, rivals, rows, reach().with(fitted.range()), data.xName(), data.yName());
    }

    /** All that is drawn or read. */
    public Bounds reach() {
        return read.stream().reduce(shown, Bounds::with);
    }
}
