package org.luckbench.compute;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.document.FitData;
import org.luckbench.fit.Cautions;
import org.luckbench.fit.Cautions.Caution;
import org.luckbench.fit.Fit;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Law;
import org.luckbench.probability.Bounds;
import org.luckbench.table.DataTable;

/**
 * Reasons not to trust a fit, for the window and the command line alike.
 *
 * @param shown the range of x that is drawn
 * @param read where numbers are read off the curve
 */
public record FitWarnings(FitData data, Fitted fitted, Bounds shown, List<Bounds> read) {

    /** Where the table does not bear the fit out, or was not all used. */
    public List<String> unsupported(Fit fit) {
        return Stream.of(
                        aboutBlocks().stream(),
                        Cautions.unsupported(fit, fitted.range(), shown, read, data.xName()).stream(),
                        Cautions.firstFew(aboutRows(fit)).stream())
                .flatMap(some -> some)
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

    private Stream<Caution> aboutRows(Fit fit) {
        if (read.isEmpty()) {
            return Stream.empty();
        }
        Optional<Groups> groups = fitted.groups();
        if (groups.isEmpty()) {
            return rowsOf(fit, fit.law(), _ -> true).doubts(read).map(words -> Caution.led("", words));
        }
        return IntStream.range(0, groups.get().count())
                .boxed()
                .flatMap(group -> rowsOf(
                                fit,
                                GroupLaws.at(fit.law(), groups.get().zs().get(group)),
                                point -> groups.get().ofPoint().get(point).equals(group))
                        .doubts(read)
                        .map(words -> Caution.led(groups.get().label(group), words)));
    }

    private CurveRows rowsOf(Fit fit, Law law, IntPredicate isItsOwn) {
        DataTable.Pairs pairs = fitted.pairs();
        Set<Integer> leftOut = Set.copyOf(fit.leftOut());
        return new CurveRows(
                law,
                IntStream.range(0, pairs.xs().size())
                        .filter(isItsOwn)
                        .mapToObj(point -> new CurveRows.Row(
                                pairs.xs().get(point), pairs.ys().get(point), leftOut.contains(point)))
                        .sorted(Comparator.comparingDouble(CurveRows.Row::x))
                        .toList(),
                data.xName());
    }

    /** What the curves do beyond their rows. {@code laws} starts with the curve, or with one for each group. */
    public List<String> beyondTheRows(List<Law> laws, List<Law> rivals) {
        Optional<Groups> groups = fitted.groups();
        if (groups.isEmpty()) {
            return beyond(fitted.range(), laws.getFirst(), rivals);
        }
        return Cautions.firstFew(IntStream.range(0, Math.min(groups.get().count(), laws.size()))
                .boxed()
                .flatMap(group -> beyond(groups.get(), group, laws.get(group), rivals)));
    }

    private Stream<Caution> beyond(Groups groups, int group, Law law, List<Law> rivals) {
        Bounds rows = IntStream.range(0, groups.ofPoint().size())
                .filter(point -> groups.ofPoint().get(point) == group)
                .mapToObj(fitted.pairs().xs()::get)
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        List<Law> others = rivals.stream()
                .map(rival -> GroupLaws.at(rival, groups.zs().get(group)))
                .toList();
        return beyond(rows, law, others).stream().map(words -> Caution.led(groups.label(group), words));
    }

    private List<String> beyond(Bounds rows, Law law, List<Law> rivals) {
        return Cautions.of(law, rivals, rows, reach().with(fitted.range()), data.xName(), data.yName());
    }

    /** All that is drawn or read. */
    public Bounds reach() {
        return read.stream().reduce(shown, Bounds::with);
    }
}
