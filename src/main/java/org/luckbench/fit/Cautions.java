package org.luckbench.fit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Numerals;
import org.luckbench.table.DataTable;

/** Reasons not to trust a law beyond the data that it came from. */
public final class Cautions {
    /** Fits that differ by less than this share of the value agree well enough to design with. */
    static final double AGREEMENT = 0.1;

    private static final int LOOKS = 20;
    private static final int MOST_OF_A_KIND = 3;

    /** {@code group} is empty where there are no groups. */
    public record Caution(String group, String words) {
        public static Caution led(String group, String words) {
            return new Caution(group, group.isEmpty() ? words : group + ": " + words);
        }
    }

    private Cautions() {}

    /** The fit's doubts that lie beyond the data in the range {@code shown}, or anywhere in what is {@code read} off it. */
    public static List<String> unsupported(Fit fit, Bounds data, Bounds shown, List<Bounds> read, String xName) {
        return firstFew(fit.doubts().stream()
                .filter(doubt -> (!doubt.isBetweenRows() && doubt.touches(shown))
                        || read.stream().anyMatch(doubt::touches))
                .sorted(Comparator.comparing(Doubt::isBetweenRows))
                .map(doubt -> new Caution(doubt.group(), doubt.inWords(data, xName))));
    }

    /** With a last sentence that names the groups of all the others, so that none passes for sound. */
    public static List<String> firstFew(Stream<Caution> cautions) {
        List<Caution> all = cautions.distinct().toList();
        String others =
                all.stream().skip(MOST_OF_A_KIND).map(Caution::group).distinct().collect(Collectors.joining(", "));
        return Stream.concat(
                        all.stream().limit(MOST_OF_A_KIND).map(Caution::words),
                        Stream.of("There are more such warnings for " + others + ".")
                                .filter(_ -> !others.isEmpty()))
                .toList();
    }

    /** Whether a law that fits about as well gives quite another value at an x beyond the data. */
    public static boolean isDisputed(Law law, List<Law> rivals, Bounds data, double x) {
        return (x < data.low() || x > data.high())
                && disagreement(law, rivals, data, Math.clamp(x, data.low(), data.high()), x, "x")
                        .isPresent();
    }

    public static List<String> of(Law law, List<Law> rivals, Bounds data, Bounds shown, String xName) {
        return of(law, rivals, data, shown, xName, "");
    }

    public static List<String> of(Law law, List<Law> rivals, Bounds data, Bounds shown, String xName, String yName) {
        if (data.isEmpty() || shown.isEmpty()) {
            return List.of();
        }
        double slack = 1e-6 * shown.width();
        DoublePredicate beyond = x -> x < data.low() - slack || x > data.high() + slack;
        Course course = Course.of(law, shown);
        List<String> cautions = new ArrayList<>();
        // A wave that already turns again and again within the data is expected to go on turning.
        if (Course.of(law, data).turns().size() < 6) {
            List<Course.Turn> turns = course.turns().stream()
                    .filter(turn -> beyond.test(turn.x()))
                    .toList();
            if (!turns.isEmpty()) {
                Course.Turn first = turns.getFirst();
                cautions.add("Beyond the data the curve turns round at "
                        + Phrases.places(turns.stream().map(Course.Turn::x).toList(), shown, xName)
                        + (turns.size() > 1
                                ? "."
                                : (first.peak() ? ", where it peaks at " : ", where it bottoms out at ")
                                        + Phrases.amount(first.y()) + "."));
            }
        }
        List<Double> poles = course.poles().stream().filter(beyond::test).toList();
        if (!poles.isEmpty()) {
            cautions.add("The curve shoots off to infinity at " + Phrases.places(poles, shown, xName) + ".");
        }
        List<Bounds> gaps = course.gaps().stream()
                .filter(gap -> beyond.test(gap.low()) || beyond.test(gap.high()))
                .toList();
        if (!gaps.isEmpty()) {
            cautions.add("The curve has no value " + Phrases.gaps(gaps, shown, xName) + ".");
        }
        if (shown.low() < data.low()) {
            disagreement(law, rivals, data, Math.min(data.low(), shown.high()), shown.low(), xName)
                    .ifPresent(cautions::add);
        }
        if (shown.high() > data.high()) {
            if (cautions.isEmpty()) {
                overshoot(law, data, shown.high(), xName, yName).ifPresent(cautions::add);
            }
            disagreement(law, rivals, data, Math.max(data.high(), shown.low()), shown.high(), xName)
                    .ifPresent(cautions::add);
        }
        return List.copyOf(cautions);
    }

    /** A price or a time cannot pass 0, nor a chance 100%, however well the law fits the rows before that. */
    private static Optional<String> overshoot(Law law, Bounds data, double end, String xName, String yName) {
        boolean inPercent = DataTable.isInPercent(yName) || yName.matches("(?is).*\\b(chance|probability|odds)\\b.*");
        Bounds known = IntStream.rangeClosed(0, LOOKS)
                .mapToDouble(i -> law.at(data.low() + data.width() * i / LOOKS))
                .filter(Double::isFinite)
                .boxed()
                .reduce(Bounds.NONE, Bounds::with, Bounds::with);
        double y = law.at(end);
        boolean negative = known.low() > 0 && y < -1e-6 * known.high();
        double all = inPercent && known.high() > 1 ? 100 : 1;
        boolean overAll = yName.endsWith("(1 in)")
                ? known.low() >= 1 && y < 1 - 1e-6
                : known.low() >= 0 && known.high() <= all && y > all + 1e-6;
        if (known.isEmpty() || !(negative || overAll)) {
            return Optional.empty();
        }
        return Optional.of("The curve gives " + Phrases.amount(y) + " at " + xName + " " + Phrases.place(end, data)
                + (negative
                        ? ", though within the table it stays above 0."
                        : ". If the column is a chance or a share, that is over 100%."));
    }

    /** The widest gap between the fits on the way from the data's edge to the end of the range. */
    private static Optional<String> disagreement(
            Law law, List<Law> rivals, Bounds data, double edge, double end, String xName) {
        Bounds known = Bounds.NONE.with(law.smoothAt(data.low())).with(law.smoothAt(data.high()));
        // Near zero any gap is a large share, so small values are judged against the data's own spread.
        double least = known.isEmpty() ? 0 : known.width() / 10;
        double tick = Numerals.tidyStep(Math.abs(end - edge) / LOOKS);
        double widest = 0;
        Optional<String> words = Optional.empty();
        for (int i = LOOKS; i > 0; i--) {
            double x = i == LOOKS
                    ? end
                    : Math.clamp(
                            tick * Math.rint((edge + (end - edge) * i / LOOKS) / tick),
                            Math.min(edge, end),
                            Math.max(edge, end));
            double own = law.at(x);
            for (Law rival : rivals) {
                double gap = Math.abs(rival.at(x) - own);
                if (gap > widest
                        && Math.abs(rival.smoothAt(x) - law.smoothAt(x)) > AGREEMENT * Math.max(Math.abs(own), least)) {
                    widest = gap;
                    words = Optional.of("The best fits disagree by " + Phrases.amount(gap) + " at " + xName + " "
                            + Phrases.place(x, data) + ": this one gives " + Phrases.amount(own) + ", and "
                            + rival.formulaOver(data.with(x)) + " gives " + Phrases.amount(rival.at(x)) + ".");
                }
            }
        }
        return words;
    }
}
