package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.document.Curve;
import org.luckbench.document.FitView;
import org.luckbench.document.Fitting;
import org.luckbench.fit.Fit;
import org.luckbench.fit.Groups;
import org.luckbench.fit.Growth;
import org.luckbench.fit.Law;
import org.luckbench.fit.Lookup;
import org.luckbench.fit.Tabulation;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * The Curve fit workspace, worked out.
 *
 * @param main the fit, or what it was tuned into
 * @param lines the main curve, if there is one, then the kept ones
 * @param reach every x that is in the table, shown, looked up or found
 */
public record CurveResults(
        Fitting fitting,
        Fitted fitted,
        Optional<Curve> main,
        List<CurveResults.Line> lines,
        Bounds shown,
        List<String> cautions,
        String lookedUp,
        String lookedFor,
        List<String> growth,
        Optional<Tabulation> table,
        Bounds reach) {
    public record Line(Curve curve, Law law) {}

    public static final CurveResults NONE = of(Fitting.EMPTY, Fitted.NONE);

    public CurveResults(
            Fitting fitting,
            Fitted fitted,
            Optional<Curve> main,
            List<CurveResults.Line> lines,
            Bounds shown,
            List<String> cautions,
            String lookedUp,
            String lookedFor,
            List<String> growth,
            Optional<Tabulation> table) {
        this(fitting, fitted, main, lines, shown, cautions, lookedUp, lookedFor, growth, table, shown);
    }

    public static CurveResults of(Fitting fitting, Fitted fitted) {
        Optional<Fit> fit = fitted.chosen(fitting.wish());
        Optional<Curve> main = fitting.tuned().or(() -> fit.map(one -> Curve.of("Fit", one.law())));
        List<String> cautions = new ArrayList<>();
        List<Line> lines = new ArrayList<>();
        Stream.concat(main.stream(), fitting.kept().stream()).forEach(curve -> {
            try {
                Line whole = new Line(curve, curve.law());
                // The main curve itself, not a kept copy that equals it.
                boolean isMain = main.isPresent() && lines.isEmpty() && cautions.isEmpty();
                lines.addAll(fitted.groups()
                        .map(groups -> GroupLines.of(whole, isMain, groups))
                        .orElse(List.of(whole)));
            } catch (Mistake mistake) {
                cautions.add(curve.name() + ": " + mistake.getMessage());
            }
        });
        Bounds data = fitted.range();
        FitView look = fitting.look();
        Bounds shown = shown(look, data);
        String xName = fitting.data().xName();
        FitWarnings warnings = new FitWarnings(fitting.data(), fitted, shown, readOff(lines, look, shown));
        lines.stream()
                .filter(_ -> !data.isEmpty())
                .flatMap(
                        line -> fitting.data().columnNames().warnings(line.law().expression()).stream())
                .distinct()
                .forEach(cautions::add);
        List<Law> rivals =
                fit.filter(_ -> fitting.tuned().isEmpty()).map(fitted::rivalsOf).orElse(List.of());
        if (main.isPresent() && !lines.isEmpty() && !data.isEmpty()) {
            // A formula of the designer's own in the fit's place makes no claim to follow from the table.
            fit.filter(one -> one.law().expression().equals(main.get().law().expression()))
                    .ifPresent(one -> cautions.addAll(warnings.unsupported(one)));
            cautions.addAll(warnings.beyondTheRows(lines.stream().map(Line::law).toList(), rivals));
        }
        List<String> names = lines.stream().map(line -> line.curve().name()).toList();
        List<Law> laws = lines.stream().map(Line::law).toList();
        boolean wholeX = fitted.pairs().xs().stream().allMatch(x -> x == Math.rint(x));
        List<String> growth = new ArrayList<>();
        if (look.panel() == FitView.Panel.GROWTH) {
            lines.forEach(line -> growth.add(line.curve().name() + ": " + Growth.inWords(line.law(), shown, xName)));
            growth.addAll(Growth.overtakings(names, laws, shown, xName));
        }
        Optional<Tabulation> table = Optional.empty();
        try {
            if (look.panel() == FitView.Panel.TABLE && !laws.isEmpty()) {
                BigDecimal from = BigDecimal.valueOf(shown.low());
                BigDecimal to = BigDecimal.valueOf(shown.high());
                table = Optional.of(Tabulation.of(names, laws, xName, from, to, step(look, shown, wholeX)));
            }
        } catch (Mistake mistake) {
            cautions.add(mistake.getMessage());
        }
        return new CurveResults(
                fitting,
                fitted,
                main,
                List.copyOf(lines),
                shown,
                List.copyOf(cautions),
                answers(lines, look.number(FitView.Entry.AT), (law, x) -> valueInWords(law, x, data)),
                answers(
                        lines,
                        look.number(FitView.Entry.REACHES),
                        (law, y) -> Lookup.inWords(law, y, shown, xName, wholeX)),
                List.copyOf(growth),
                table,
                warnings.reach().with(data));
    }

    private static String valueInWords(Law law, double x, Bounds data) {
        boolean beyond = !data.isEmpty() && (x < data.low() || x > data.high());
        return Double.isFinite(law.at(x))
                ? Numerals.readable(law.at(x)) + (beyond ? " (beyond the data)" : "")
                : "no value";
    }

    /** Where numbers are read off the first curve: at what is looked up or found, and all along a table of values. */
    private static List<Bounds> readOff(List<Line> lines, FitView look, Bounds shown) {
        Stream<Double> found = look.number(FitView.Entry.REACHES).stream()
                .flatMap(y -> lines.stream()
                        .limit(1)
                        .flatMap(line -> Lookup.backwards(line.law(), y.doubleValue(), shown).stream()));
        return Stream.concat(
                        Stream.concat(look.number(FitView.Entry.AT).map(BigDecimal::doubleValue).stream(), found)
                                .map(Bounds.NONE::with),
                        Stream.of(shown).filter(_ -> look.panel() == FitView.Panel.TABLE))
                .toList();
    }

    private static String answers(
            List<Line> lines, Optional<BigDecimal> asked, BiFunction<Law, Double, String> answer) {
        return asked.map(number -> lines.stream()
                        .map(line -> (lines.size() > 1 ? line.curve().name() + ": " : "")
                                + answer.apply(line.law(), number.doubleValue()))
                        .collect(Collectors.joining(".  ")))
                .orElse("");
    }

    /** Unless it is set, the data and a quarter as much again, or as far as what is looked up. */
    private static Bounds shown(FitView look, Bounds data) {
        Bounds usual = new Bounds(1, 20);
        if (data.width() > 0) {
            double step = Numerals.tidyStep(data.width() / 20);
            usual = new Bounds(
                    data.low(),
                    Double.parseDouble(Numerals.plain(Math.ceil((data.high() + data.width() / 4) / step) * step)));
        }
        usual = usual.with(
                look.number(FitView.Entry.AT).map(BigDecimal::doubleValue).orElse(Double.NaN));
        double from =
                look.number(FitView.Entry.FROM).map(BigDecimal::doubleValue).orElse(usual.low());
        double to = look.number(FitView.Entry.TO).map(BigDecimal::doubleValue).orElse(usual.high());
        return from < to ? new Bounds(from, to) : new Bounds(from, from + Math.max(usual.width(), Math.abs(from) / 10));
    }

    private static BigDecimal step(FitView look, Bounds shown, boolean wholeX) {
        return look.number(FitView.Entry.STEP)
                .orElse(BigDecimal.valueOf(
                        wholeX
                                ? (shown.width() < (double) Limit.TABULATED.most()
                                        ? 1
                                        : Numerals.tidyStep(shown.width() / 1000))
                                : Numerals.tidyStep(shown.width() / 100)));
    }

    public Optional<Fit> fit() {
        return fitted.chosen(fitting.wish());
    }

    /** A line's value at a point; NaN if the point is of another group. */
    public double valueAt(Line line, int point) {
        Double z = line.law().coefficients().get(Groups.Z);
        boolean foreign = z != null
                && fitted.groups()
                        .filter(groups -> !z.equals(groups.zs().get(lineOf(point))))
                        .isPresent();
        return foreign ? Double.NaN : line.law().at(fitted.pairs().xs().get(point));
    }

    /** The place among the lines of the one that speaks for a point. */
    private int lineOf(int point) {
        return fitted.groups().map(groups -> groups.ofPoint().get(point)).orElse(0);
    }

    /** The points that the fit leaves out. */
    public Set<Integer> leftOut() {
        return fit().map(one -> Set.copyOf(one.leftOut()))
                .orElseGet(() -> Fitted.clicked(fitting.data(), fitted.pairs(), false));
    }

    /** Each left-out row, and how far it is off the main curve. */
    public List<String> leftOutInWords() {
        return leftOut().stream()
                .sorted()
                .filter(_ -> main.isPresent() && !lines.isEmpty())
                .map(point -> fitted.groups()
                                .map(groups -> groups.label(groups.ofPoint().get(point)) + ", ")
                                .orElse("") + fitting.data().xName() + " "
                        + Numerals.readable(fitted.pairs().xs().get(point)) + ": "
                        + Numerals.readable(fitted.pairs().ys().get(point))
                        + fitted.offInWords(
                                        lines.get(Math.min(lineOf(point), lines.size() - 1))
                                                .law(),
                                        point,
                                        false)
                                .map(Numerals::grouped)
                                .orElse(""))
                .toList();
    }
}
