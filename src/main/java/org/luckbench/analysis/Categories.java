package org.luckbench.analysis;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;

/** The labelled rows that several distributions share: their numbers, then their texts in the order first written. */
public record Categories(List<Categories.Range> numbers, List<String> texts) {
    /** One number if its ends are equal, and otherwise from {@code low} up to, not including, {@code high}. */
    public record Range(String label, double low, double high) {
        double chance(Distribution distribution) {
            return low == high ? distribution.exactly(low) : distribution.inBin(low, high);
        }
    }

    private static final int MOST_SINGLE = 1000;
    private static final int MOST_RANGES = 40;

    /** The same text stands at another place in each distribution, so it is matched by its words. */
    public static Categories of(List<Distribution> distributions) {
        return new Categories(
                ranges(distributions.stream()
                        .flatMap(one -> Numbers.given(one).stream())
                        .toList()),
                distributions.stream()
                        .filter(Distribution::hasText)
                        .flatMap(Distribution::values)
                        .filter(Value.Text.class::isInstance)
                        .map(Value::toString)
                        .distinct()
                        .toList());
    }

    /** The first and last ranges take in the tails, so that the rows add up to everything. */
    private static List<Range> ranges(List<Distribution> all) {
        double[] points = all.stream()
                .flatMap(Distribution::values)
                .mapToDouble(Value::toDouble)
                .distinct()
                .limit(MOST_SINGLE + 1)
                .sorted()
                .toArray();
        if (points.length <= MOST_SINGLE && all.stream().noneMatch(one -> one.hasCurve() || one.cut() > 0)) {
            return Arrays.stream(points)
                    .mapToObj(x -> new Range(Numerals.plain(x), x, x))
                    .toList();
        }
        Bins bins = Bins.fitting(all, MOST_RANGES);
        Bounds bounds = all.stream().map(Distribution::bounds).reduce(Bounds.NONE, Bounds::with);
        return IntStream.range(0, bins.count())
                .mapToObj(bin -> {
                    boolean last = bin == bins.count() - 1;
                    String label = last && bounds.high() > bins.end()
                            ? Numerals.plain(bins.edge(bin) + bins.grain() / 2) + " or more"
                            : bin == 0 && bounds.low() < bins.edge(0)
                                    ? "under " + Numerals.plain(bins.edge(1) + bins.grain() / 2)
                                    : bins.label(bin);
                    return new Range(
                            label,
                            bin == 0 ? Double.NEGATIVE_INFINITY : bins.edge(bin),
                            last ? Math.nextDown(Value.STAND_INS) : bins.edge(bin + 1));
                })
                .toList();
    }

    public int count() {
        return numbers.size() + texts.size();
    }

    public boolean isText(int row) {
        return row >= numbers.size();
    }

    public String label(int row) {
        return isText(row) ? texts.get(row - numbers.size()) : numbers.get(row).label();
    }

    /** One for each row. */
    public double[] chances(Distribution distribution) {
        Map<String, Double> byText = new HashMap<>();
        for (int i = distribution.size() - 1; i >= 0 && distribution.value(i) instanceof Value.Text text; i--) {
            byText.merge(text.text(), distribution.chance(i), Double::sum);
        }
        return DoubleStream.concat(
                        numbers.stream().mapToDouble(range -> range.chance(distribution)),
                        texts.stream().mapToDouble(text -> byText.getOrDefault(text, 0.0)))
                .toArray();
    }
}
