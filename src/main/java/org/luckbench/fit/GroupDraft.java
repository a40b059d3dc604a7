package org.luckbench.fit;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.probability.Numerals;

/** One expression with a row of values for each group, and which of those values a fit may move. */
final class GroupDraft {
    /** The group of a coefficient that all groups share. */
    static final int ALL = -1;

    private static final int ROUNDS = 60;
    private static final Pattern NAME = Pattern.compile("(?<![\\p{L}\\p{N}_.])[\\p{L}_][\\p{L}\\p{N}_]*");

    record Free(int coefficient, int group) {
        boolean moves(int other) {
            return group == ALL || group == other;
        }
    }

    final Expression expression;
    final Groups groups;
    final List<Free> free;
    private final double[][] values;

    private GroupDraft(Expression expression, Groups groups, List<Free> free, double[][] values) {
        this.expression = expression;
        this.groups = groups;
        this.free = free;
        this.values = values;
    }

    /** With nothing free yet. A coefficient that a group's start lacks is 0. */
    static GroupDraft of(Expression expression, Groups groups, List<Map<String, Double>> starts) {
        double[][] values = new double[groups.count()][];
        Arrays.setAll(
                values,
                group -> expression.coefficients().stream()
                        .mapToDouble(name -> name.equals(Groups.Z)
                                ? groups.zs().get(group)
                                : starts.get(group).getOrDefault(name, 0.0))
                        .toArray());
        return new GroupDraft(expression, groups, List.of(), values);
    }

    int index(String name) {
        return expression.coefficients().indexOf(name);
    }

    double value(Free one) {
        return values[Math.max(0, one.group)][one.coefficient];
    }

    Map<String, Double> valuesOf(int group) {
        return Law.of(expression, values[group]).coefficients();
    }

    GroupDraft freeing(List<Free> changed) {
        return new GroupDraft(expression, groups, changed, values);
    }

    GroupDraft freeingOnly(Predicate<Free> kept) {
        return freeing(free.stream().filter(kept).toList());
    }

    /** Each group from {@code first} on gets a value of its own. */
    GroupDraft owning(int coefficient, int first) {
        return replacing(
                coefficient, IntStream.range(first, groups.count()).mapToObj(group -> new Free(coefficient, group)));
    }

    /** It starts from the middle of the groups' values. */
    GroupDraft sharing(int coefficient) {
        Free shared = new Free(coefficient, ALL);
        double[] sorted =
                Stream.of(values).mapToDouble(row -> row[coefficient]).sorted().toArray();
        return with(shared, sorted[sorted.length / 2]).replacing(coefficient, Stream.of(shared));
    }

    GroupDraft holding(Free one, double value) {
        return with(one, value).freeingOnly(other -> !other.equals(one));
    }

    private GroupDraft replacing(int coefficient, Stream<Free> others) {
        return freeing(Stream.concat(free.stream().filter(one -> one.coefficient != coefficient), others)
                .toList());
    }

    private GroupDraft with(Free one, double value) {
        return with(List.of(one), new double[] {value});
    }

    private GroupDraft with(List<Free> which, double[] numbers) {
        double[][] changed = Stream.of(values).map(double[]::clone).toArray(double[][]::new);
        for (int j = 0; j < numbers.length; j++) {
            for (int group = 0; group < changed.length; group++) {
                if (which.get(j).moves(group)) {
                    changed[group][which.get(j).coefficient] = numbers[j];
                }
            }
        }
        return new GroupDraft(expression, groups, free, changed);
    }

    int groupAt(Sample sample, int place) {
        return groups.ofPoint().get(sample.rows[place]);
    }

    double at(Sample sample, int place) {
        return expression.at(sample.x[place], values[groupAt(sample, place)]);
    }

    double[] misses(Sample sample) {
        return sample.misses(i -> at(sample, i));
    }

    double squares(Sample sample) {
        double[] misses = misses(sample);
        return LeastSquares.dot(misses, misses);
    }

    /** How one row moves with each free value, weighted. */
    double[] slopes(Sample sample, int place) {
        int group = groupAt(sample, place);
        double[] slopes = new double[free.size()];
        for (int j = 0; j < slopes.length; j++) {
            if (free.get(j).moves(group)) {
                slopes[j] = sample.weight[place]
                        * expression.slope(free.get(j).coefficient, sample.x[place], values[group]);
            }
        }
        return slopes;
    }

    /** The least-squares problem of moving the free values a little. */
    LeastSquares nearby(Sample sample) {
        return new LeastSquares(columns(sample));
    }

    private double[][] columns(Sample sample) {
        double[][] columns = new double[free.size()][sample.size()];
        for (int i = 0; i < sample.size(); i++) {
            double[] slopes = slopes(sample, i);
            for (int j = 0; j < slopes.length; j++) {
                columns[j][i] = slopes[j];
            }
        }
        return columns;
    }

    /** Gauss-Newton, with each step halved until it helps: the starts come from each group's own fit, and so are near. */
    GroupDraft fitted(Sample sample) {
        GroupDraft draft = this;
        double squares = squares(sample);
        for (int round = 0; round < ROUNDS && Double.isFinite(squares) && !free.isEmpty(); round++) {
            double[] moves = draft.nearby(sample).solve(draft.misses(sample));
            double before = squares;
            GroupDraft from = draft;
            for (double share = 1; share > 1e-3 && squares >= before; share /= 2) {
                GroupDraft moved = from.moved(moves, share);
                double after = moved.isFinite() ? moved.squares(sample) : Double.NaN;
                if (after < before) {
                    draft = moved;
                    squares = after;
                }
            }
            if (squares > (1 - 1e-6) * before || squares == 0) {
                break;
            }
        }
        return draft;
    }

    private GroupDraft moved(double[] moves, double share) {
        return with(
                free,
                IntStream.range(0, moves.length)
                        .mapToDouble(j -> value(free.get(j)) + share * moves[j])
                        .toArray());
    }

    private boolean isFinite() {
        return free.stream().allMatch(one -> Double.isFinite(value(one)));
    }

    /** Without the digits that move no row by more than {@code slack}. */
    GroupDraft trimmed(Sample sample, double slack) {
        double[] before = misses(sample);
        Predicate<GroupDraft> same = other -> Sample.areAlike(before, other.misses(sample), slack);
        GroupDraft zeroed = this;
        for (Free one : free) {
            zeroed = same.test(zeroed.with(one, 0)) ? zeroed.with(one, 0) : zeroed;
        }
        return IntStream.rangeClosed(6, 15)
                .mapToObj(MathContext::new)
                .map(zeroed::rounded)
                .filter(same)
                .findFirst()
                .orElse(zeroed);
    }

    private GroupDraft rounded(MathContext digits) {
        return with(
                free,
                free.stream()
                        .mapToDouble(one ->
                                BigDecimal.valueOf(value(one)).round(digits).doubleValue())
                        .toArray());
    }

    /** How many numbers it has read off the table: the free ones, and held ones such as breaks. */
    int size() {
        return free.size()
                + IntStream.range(0, expression.coefficients().size())
                        .filter(j -> j != index(Groups.Z) && free.stream().noneMatch(one -> one.coefficient == j))
                        .map(j -> (int) Stream.of(values)
                                .mapToDouble(row -> row[j])
                                .filter(value -> value != 0)
                                .distinct()
                                .count())
                        .sum();
    }

    /** One law in x and z, in which a coefficient that differs between the groups is chosen by z. */
    Law law() {
        Map<String, Double> named = new HashMap<>(valuesOf(0));
        Map<String, String> choices = new HashMap<>();
        List<String> keys = groups.keys();
        for (String name : expression.coefficients()) {
            int j = index(name);
            if (!name.equals(Groups.Z) && Stream.of(values).anyMatch(row -> row[j] != values[0][j])) {
                List<String> parts = new ArrayList<>();
                for (int group = 0; group < values.length; group++) {
                    String own = name + "_" + keys.get(group);
                    named.put(own, values[group][j]);
                    parts.add(
                            group + 1 == values.length
                                    ? own
                                    : "if(z == " + Numerals.plain(groups.zs().get(group)) + ", " + own + ", ");
                }
                choices.put(name, String.join("", parts) + ")".repeat(values.length - 1));
            }
        }
        named.put(Groups.Z, groups.zs().getFirst());
        String text =
                NAME.matcher(expression.text()).replaceAll(name -> choices.getOrDefault(name.group(), name.group()));
        return new Law(Expression.read(text), named, Rounding.NONE, 1);
    }

    Draft of(int group) {
        return new Draft(expression, values[group]);
    }
}
