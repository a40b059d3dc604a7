package org.luckbench.fit;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;

/**
 * The points of a table, parted by a third column. In a law that column is the coefficient {@link #Z}.
 *
 * @param zs each group's z: its number, or for text its place, from 1
 * @param ofPoint each point's group
 */
public record Groups(String heading, List<String> names, List<Double> zs, boolean numeric, List<Integer> ofPoint) {
    public static final String Z = "z";
    private static final int LONGEST_KEY = 12;

    public Groups {
        names = List.copyOf(names);
        zs = List.copyOf(zs);
        ofPoint = List.copyOf(ofPoint);
    }

    /** From each point's cell. Numbers are put in order; texts keep the table's. Throws a {@link Mistake} past the limits. */
    public static Groups of(String heading, List<String> cells, boolean numeric) {
        Limit.GROUPED_ROWS.check(cells.size());
        List<String> labels = numeric
                ? cells.stream()
                        .map(cell -> Numerals.plain(Double.parseDouble(cell)))
                        .toList()
                : cells;
        List<String> found = labels.stream().distinct().toList();
        Limit.GROUPS.check(found.size());
        if (found.size() < 2) {
            throw new Mistake("Groups need at least two different values of " + heading + ".");
        }
        List<String> names = numeric
                ? found.stream()
                        .sorted(Comparator.comparingDouble(Double::parseDouble))
                        .toList()
                : found;
        return new Groups(
                heading,
                names,
                IntStream.range(0, names.size())
                        .mapToObj(group -> numeric ? Double.parseDouble(names.get(group)) : group + 1.0)
                        .toList(),
                numeric,
                labels.stream().map(names::indexOf).toList());
    }

    public int count() {
        return names.size();
    }

    /** "Rare", or "Tier 2". */
    public String label(int group) {
        return (numeric ? heading + " " : "") + names.get(group);
    }

    /** "z is Tier", or "z is 1 for Common, 2 for Rare". */
    public String zInWords() {
        return "z is "
                + (numeric
                        ? heading
                        : String.join(
                                ", ",
                                IntStream.range(0, count())
                                        .mapToObj(group -> (group + 1) + " for " + names.get(group))
                                        .toList()));
    }

    /** The endings of the groups' own coefficients: their names where those can stand in any code, or else their places. */
    List<String> keys() {
        List<String> keys = names.stream()
                .map(name -> name.replaceAll("[^A-Za-z0-9]", ""))
                .map(key -> key.substring(0, Math.min(key.length(), LONGEST_KEY)))
                .toList();
        boolean usable = !keys.contains("")
                && keys.stream()
                                .map(key -> key.toLowerCase(Locale.ROOT))
                                .distinct()
                                .count()
                        == count();
        return usable
                ? keys
                : IntStream.rangeClosed(1, count()).mapToObj(Integer::toString).toList();
    }

    public String nameAt(int point) {
        return names.get(ofPoint.get(point));
    }
}
