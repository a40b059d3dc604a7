package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.document.FitData;
import org.luckbench.document.Fitting;
import org.luckbench.fit.Dependence;
import org.luckbench.fit.Expression;
import org.luckbench.fit.Family;
import org.luckbench.fit.Fit;
import org.luckbench.fit.FitRequest;
import org.luckbench.fit.Fits;
import org.luckbench.fit.Fitter;
import org.luckbench.fit.GroupFits;
import org.luckbench.fit.GroupFitter;
import org.luckbench.fit.GroupLaws;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Joining;
import org.luckbench.fit.Law;
import org.luckbench.fit.Points;
import org.luckbench.formula.Formula;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.DataTable;

/**
 * A table, fitted. The window and the command line both fit here, and rank their pairs of columns here.
 *
 * @param problem why there is no built-in fit
 * @param modelProblem why the designer's expression has none
 * @param grouped the groups and how each fit takes them in, if the rows are parted by a third column
 */
public record Fitted(
        DataTable.Pairs pairs,
        boolean dependent,
        List<Fit> fits,
        Optional<Mistake> problem,
        Optional<Mistake> modelProblem,
        Optional<GroupFits> grouped) {
    public static final String TOO_SHORT =
            "There are too few rows to tell a law from chance. Add some, or choose a law.";
    private static final int FEWEST_TO_CALL_NOISE = 6;

    public Fitted(
            DataTable.Pairs pairs,
            boolean dependent,
            List<Fit> fits,
            Optional<Mistake> problem,
            Optional<Mistake> modelProblem) {
        this(pairs, dependent, fits, problem, modelProblem, Optional.empty());
    }

    /** Every built-in family, and the designer's own expression. Choosing among them needs no new task. */
    public record Task(FitData data, Fitting.Wish wish) {
        public static Task of(Fitting fitting) {
            return new Task(fitting.data(), fitting.wish().withFamily(Optional.empty()));
        }

        public Fitted run(DoubleConsumer progress) {
            if (data.table().rows().isEmpty()) {
                return unfitted(Optional.empty());
            }
            if (data.by().isPresent() && !wish.model().isBlank()) {
                return groupedWithModel(progress);
            }
            Fitted builtIn = attempt(() -> Fitted.of(data, request(Optional.empty(), Map.of()), progress));
            if (wish.model().isBlank()) {
                return builtIn;
            }
            Fitted own = attempt(() ->
                    Fitted.of(data, request(Optional.of(data.columnNames().read(wish.model())), starts()), _ -> {}));
            Fits all = own.fits.isEmpty() ? builtIn.ranking() : Fitter.together(builtIn.ranking(), own.ranking());
            return new Fitted(builtIn.pairs, all.dependent(), all.fits(), builtIn.problem, own.problem);
        }

        /** The quickest few families, with no search for hand-tuned rows: something to look at while {@link #run} tries the rest. */
        public Fitted firstLaws() {
            List<Fit> found = Stream.of(Family.LINEAR, Family.POWER, Family.EXPONENTIAL)
                    .map(family -> new FitRequest(
                            Optional.of(family),
                            Optional.empty(),
                            Map.of(),
                            wish.relative(),
                            false,
                            Set.of(),
                            Set.of()))
                    .map(request -> attempt(() -> Fitted.of(data, request, _ -> {})))
                    .filter(Fitted::dependent)
                    .flatMap(one -> one.fits.stream())
                    .sorted(Comparator.comparingDouble(Fit::rmse))
                    .map(fit -> new Fit(fit.family(), fit.law(), fit.rmse(), fit.leftOut(), Optional.empty(), false))
                    .toList();
            return new Fitted(unfitted(Optional.empty()).pairs, true, found, Optional.empty(), Optional.empty());
        }

        private Fitted groupedWithModel(DoubleConsumer progress) {
            try {
                return Fitted.of(
                        data, request(Optional.of(data.columnNames().read(wish.model())), starts()), true, progress);
            } catch (Mistake mistake) {
                Fitted builtIn = attempt(() -> Fitted.of(data, request(Optional.empty(), Map.of()), progress));
                return new Fitted(
                        builtIn.pairs,
                        builtIn.dependent,
                        builtIn.fits,
                        builtIn.problem,
                        Optional.of(mistake).filter(_ -> builtIn.problem.isEmpty()),
                        builtIn.grouped);
            }
        }

        /** What a table that has not been fitted still shows. */
        public Fitted abandoned(Mistake why) {
            return unfitted(Optional.of(why));
        }

        private Fitted unfitted(Optional<Mistake> why) {
            return new Fitted(data.pairs(), true, List.of(), why, Optional.empty());
        }

        private Fitted attempt(Supplier<Fitted> fitting) {
            try {
                return fitting.get();
            } catch (Mistake mistake) {
                return abandoned(mistake);
            }
        }

        private FitRequest request(Optional<Expression> model, Map<String, Double> starts) {
            return new FitRequest(Optional.empty(), model, starts, wish.relative(), true, Set.of(), Set.of());
        }

        private Map<String, Double> starts() {
            Map<String, Double> values = new HashMap<>();
            for (String one : wish.starts().replaceAll("\\s*=\\s*", "=").split("[,;\\s]+", -1)) {
                String[] sides = one.split("=", -1);
                if (sides.length == 2) {
                    values.put(sides[0], Formula.number(sides[1]).doubleValue());
                } else if (!one.isEmpty()) {
                    throw new Mistake("Write starting values like a=1, b=0.5.");
                }
            }
            return values;
        }
    }

    public static final Fitted NONE = Task.of(Fitting.EMPTY).run(_ -> {});

    /**
     * The rows that the user put in or left out are those of {@code data}. No other row is left out of the designer's own
     * formula. Throws a {@link Mistake} if nothing can be fitted.
     */
    public static Fitted of(FitData data, FitRequest how, DoubleConsumer progress) {
        return of(data, how, false, progress);
    }

    private static Fitted of(FitData data, FitRequest how, boolean alsoBuiltIn, DoubleConsumer progress) {
        DataTable.Pairs pairs = data.pairs();
        FitRequest request = new FitRequest(
                how.family(),
                how.model(),
                how.starts(),
                how.relative(),
                how.findTuned() && (alsoBuiltIn || how.model().isEmpty()),
                clicked(data, pairs, true),
                clicked(data, pairs, false));
        Points points = new Points(pairs.xs(), pairs.ys());
        Optional<GroupFits> grouped =
                data.groups().map(groups -> GroupFitter.fit(points, groups, request, alsoBuiltIn, progress));
        Fits found = grouped.map(GroupFits::ranking).orElseGet(() -> Fitter.fit(points, request, progress));
        return new Fitted(pairs, found.dependent(), found.fits(), Optional.empty(), Optional.empty(), grouped);
    }

    /** The points that the user has put in, or left out. */
    static Set<Integer> clicked(FitData data, DataTable.Pairs pairs, Boolean in) {
        return IntStream.range(0, pairs.rows().size())
                .filter(point -> in.equals(data.clicked().get(pairs.rows().get(point))))
                .boxed()
                .collect(Collectors.toSet());
    }

    /** Whether no law is found for want of rows, which says nothing of whether there is one. */
    public boolean isTooShortToTell() {
        return !dependent() && pairs.xs().size() < FEWEST_TO_CALL_NOISE;
    }

    /** Whether the table was held to several families and follows none. One that fails says little of the table. */
    public boolean looksLikeNoise() {
        return !dependent
                && !isTooShortToTell()
                && fits.stream().map(Fit::family).distinct().count() != 1;
    }

    /** The wished-for family's fit, or else the best, unless the table looks like noise. */
    public Optional<Fit> chosen(Fitting.Wish wish) {
        return fits.stream()
                .filter(fit -> wish.family().equals(Optional.of(fit.family()))
                        && (grouped.isEmpty() || joining(fit) == wish.joining()))
                .findFirst()
                .or(() -> fits.stream().filter(_ -> dependent).findFirst());
    }

    public Optional<Groups> groups() {
        return grouped.map(GroupFits::groups);
    }

    public Joining joining(Fit fit) {
        return grouped.map(found -> found.joining(fit)).orElse(Joining.GROUPS);
    }

    /** Where the groups are numbers, it also says how the law takes them in. */
    public String label(Fit fit) {
        return groups().filter(groups -> groups.numeric() && fit.family() != Family.CUSTOM)
                .map(groups -> joining(fit).label(fit.family().label(), groups.heading()))
                .orElse(grouped.isPresent() ? fit.family().label() : fit.label());
    }

    /** In the formula language: in x, and with groups in z too. */
    public String formula(Law law) {
        return grouped.isPresent() ? GroupLaws.formula(law) : law.formula();
    }

    /** What a law of this table is for the group of one point. */
    public Law lawAt(Law law, int point) {
        return groups().map(groups ->
                        GroupLaws.at(law, groups.zs().get(groups.ofPoint().get(point))))
                .orElse(law);
    }

    private Fits ranking() {
        return new Fits(dependent, fits);
    }

    /** What to say of a table that rises or falls with x, but that no law gives. Only for a ranking of every family. */
    public Optional<String> setByHand() {
        return fits.stream()
                .findFirst()
                .filter(best -> dependent
                        && fits.size() > 1
                        && fits.stream()
                                .filter(fit -> fit.equals(best) || fit.rival())
                                .allMatch(Fit::rough))
                .map(best -> (grouped.isPresent()
                                ? "No one law gives every group to its rounding: they may follow different laws, or be"
                                        + " set by hand."
                                : "No law gives this table to its rounding, so it looks set by hand, or measured.")
                        + " The nearest ("
                        + label(best) + ") typically misses by "
                        + Numerals.grouped(Numerals.significant(best.rmse(), 2))
                        + ". Take it as a guide within the table, not as a rule beyond it.");
    }

    /** From the lowest x to the highest. */
    public Bounds range() {
        return pairs.xs().stream().reduce(Bounds.NONE, Bounds::with, Bounds::with);
    }

    /** The laws that are about as good as the best, apart from {@code shown}. */
    public List<Law> rivalsOf(Fit shown) {
        return fits.stream()
                .filter(one -> one.rival() && !one.equals(shown))
                .map(Fit::law)
                .toList();
    }

    /** The best law and those that are about as good. None with groups, whose bands would run into each other. */
    public List<Law> closeLaws() {
        return fits.stream()
                .filter(one -> dependent && grouped.isEmpty() && (one.rival() || one.equals(fits.getFirst())))
                .map(Fit::law)
                .toList();
    }

    /** Every line of the table's source that is not a point, in order. */
    public List<DataTable.Skipped> skipped(DataTable table) {
        return Stream.concat(table.skipped().stream(), pairs.skipped().stream())
                .distinct()
                .sorted(Comparator.comparingInt(DataTable.Skipped::line))
                .toList();
    }

    /** How far the table is above the law. */
    public double off(Law law, int point) {
        return pairs.ys().get(point) - lawAt(law, point).at(pairs.xs().get(point));
    }

    /** " is 17.7 (64.5%) above the law's 27.35", with or without the share; empty where the law has no value. */
    public Optional<String> offInWords(Law law, int point, boolean withShare) {
        double off = off(law, point);
        double value = lawAt(law, point).at(pairs.xs().get(point));
        double share = Math.abs(off / value);
        // Enough to tell the law's value from the table's.
        int digits = Math.clamp((int) (2 - Math.log10(share)), 4, 12);
        return Optional.of(off)
                .filter(Double::isFinite)
                .map(_ -> " is " + Numerals.significant(Math.abs(off), 3)
                        + (withShare && Double.isFinite(share)
                                ? " (" + Numerals.significant(100 * share, 3) + "%)"
                                : "")
                        + (off < 0 ? " below" : " above") + " the law's "
                        + Numerals.significant(value, digits));
    }

    /** The pairs of number columns, best explained first. The earlier column of each is its x. */
    public static List<Dependence.Pair> columnPairs(FitData data) {
        List<Integer> columns = data.numericColumns();
        return columnPairs(
                data.table(), columns, x -> columns.stream().filter(y -> y > x).toList());
    }

    /** Each of the columns {@code xs} with each of its {@code ys}, best explained first. */
    public static List<Dependence.Pair> columnPairs(DataTable table, List<Integer> xs, IntFunction<List<Integer>> ys) {
        Limit.COLUMN_PAIRS.check(xs.stream().mapToInt(x -> ys.apply(x).size()).sum());
        List<Dependence.Candidate> candidates = new ArrayList<>();
        for (int x : xs) {
            for (int y : ys.apply(x)) {
                Work.stopIfCancelled();
                DataTable.Pairs pairs = table.pairs(x, y);
                candidates.add(new Dependence.Candidate(x, y, new Points(pairs.xs(), pairs.ys())));
            }
        }
        return Dependence.rank(candidates);
    }
}
