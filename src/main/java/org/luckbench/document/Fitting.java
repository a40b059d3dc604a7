package org.luckbench.document;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.fit.Family;
import org.luckbench.fit.Joining;
import org.luckbench.table.DataTable;

/**
 * What the user has made in the Curve fit workspace.
 *
 * @param tuned the fitted law once it has been changed by hand; it then stands in the fit's place
 * @param kept further curves, to compare
 */
public record Fitting(FitData data, Fitting.Wish wish, Optional<Curve> tuned, List<Curve> kept, FitView look) {
    /**
     * How the table is to be fitted.
     *
     * @param family absent for whichever fits best
     * @param model the designer's own expression, or blank
     * @param starts its starting values, as in {@code a=1, b=0.5}
     * @param joining how the family takes in a second input, if there is one
     */
    public record Wish(Optional<Family> family, String model, String starts, boolean relative, Joining joining) {
        public Wish(Optional<Family> family, String model, String starts, boolean relative) {
            this(family, model, starts, relative, Joining.GROUPS);
        }

        public Wish withJoining(Joining changed) {
            return new Wish(family, model, starts, relative, changed);
        }

        public Wish withFamily(Optional<Family> changed) {
            return new Wish(changed, model, starts, relative);
        }

        public Wish withModel(String text, String values) {
            return new Wish(
                    text.isBlank() ? family.filter(one -> one != Family.CUSTOM) : Optional.of(Family.CUSTOM),
                    text,
                    values,
                    relative);
        }

        public Wish withRelative(boolean changed) {
            return new Wish(family, model, starts, changed, joining);
        }
    }

    public static final Fitting EMPTY = new Fitting(
            FitData.EMPTY, new Wish(Optional.empty(), "", "", false), Optional.empty(), List.of(), FitView.USUAL);

    public Fitting {
        kept = List.copyOf(kept);
    }

    /** Other data is fitted afresh, so the tuned law goes. */
    public Fitting withData(FitData changed) {
        return changed.equals(data) ? this : new Fitting(changed, wish, Optional.empty(), kept, look);
    }

    public Fitting withWish(Wish changed) {
        return new Fitting(data, changed, Optional.empty(), kept, look);
    }

    public Fitting withTuned(Optional<Curve> changed) {
        return new Fitting(data, wish, changed, kept, look);
    }

    public Fitting withKept(List<Curve> changed) {
        return new Fitting(data, wish, tuned, changed, look);
    }

    public Fitting withLook(FitView changed) {
        return new Fitting(data, wish, tuned, kept, changed);
    }

    public Fitting opened(boolean open) {
        return withLook(look.withOpen(open));
    }

    /** Starts on a new table, with its pairs of columns in view if there is a choice. Kept curves stay. */
    public Fitting loading(DataTable table) {
        FitData loaded = FitData.of(table);
        return new Fitting(
                loaded,
                wish.withFamily(Optional.empty()),
                Optional.empty(),
                kept,
                FitView.USUAL
                        .withOpen(true)
                        .withPanel(loaded.numericColumns().size() > 2 ? FitView.Panel.COLUMNS : FitView.Panel.FIT));
    }

    /** Keeps a curve under a name and a colour of its own; the palette's first is the fit's. */
    public Fitting keeping(Curve curve) {
        String colour = Series.leastUsed(
                        Series.PALETTE.stream().skip(1),
                        kept.stream().map(Curve::colour).toList())
                .orElseThrow();
        String name = IntStream.iterate(1, number -> number + 1)
                .mapToObj(number -> "Curve " + number)
                .filter(free -> kept.stream().noneMatch(one -> one.name().equals(free)))
                .findFirst()
                .orElseThrow();
        return withKept(Stream.concat(kept.stream(), Stream.of(curve.named(name, colour)))
                .toList());
    }

    /** Replaces a kept curve, or with none, removes it. */
    public Fitting replacing(int index, Optional<Curve> curve) {
        return withKept(IntStream.range(0, kept.size())
                .boxed()
                .flatMap(i -> i == index ? curve.stream() : Stream.of(kept.get(i)))
                .toList());
    }
}
