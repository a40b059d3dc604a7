package org.luckbench.formula;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.statistics.distribution.HypergeometricDistribution;
import org.luckbench.probability.Distribution;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;

/** The chance that a row comes up at least once in a roll of the whole, by every way that leads to it. */
final class RowChances {
    /** A plain bag deals each row as often as its weight says, but these do not. */
    private static final Pattern SHIFTS_SHARES = Pattern.compile("\\breshuffle\\s*=|\\bnorepeat\\s*\\(");

    private final TableTree tree;
    private final CellReader reader;
    private final List<TableTree.Line> lines;
    /** For each table, the chance of each row in one roll of that table. */
    private final Map<String, List<Double>> chosen = new HashMap<>();
    /** For each table, its rows that are sub-tables. */
    private final Map<String, List<TableTree.Line>> links;

    private final Map<String, Optional<Distribution>> quantities = new HashMap<>();

    RowChances(TableTree tree, CellReader reader) {
        this.tree = tree;
        this.reader = reader;
        lines = tree.lines();
        links = lines.stream()
                .filter(line -> tree.isTable(line.row().item()))
                .collect(Collectors.groupingBy(TableTree.Line::table));
    }

    List<Double> all() {
        if (tree.statements().stream()
                .anyMatch(statement -> SHIFTS_SHARES.matcher(statement.text()).find())) {
            return Collections.nCopies(lines.size(), Double.NaN);
        }
        return tree.hand()
                .map(this::inHand)
                .orElseGet(() -> lines.stream()
                        .map(line -> reaching(line, TableTree.ROOT, new HashMap<>()))
                        .toList());
    }

    private double reaching(TableTree.Line target, String key, Map<String, Double> known) {
        Work.stopIfCancelled();
        if (key.equals(target.table())) {
            return giving(target, 1);
        }
        // Stands while the table is worked out, in case it holds itself.
        Double before = known.putIfAbsent(key, Double.NaN);
        if (before != null) {
            return before;
        }
        double chance = 0;
        for (TableTree.Line link : links.getOrDefault(key, List.of())) {
            double way = giving(link, reaching(target, link.row().item(), known));
            chance += tree.table(key).isPool() ? (1 - chance) * way : way;
        }
        known.put(key, chance);
        return chance;
    }

    /** That the row is chosen, and that one of its quantity then has what each has with this chance. */
    private double giving(TableTree.Line line, double each) {
        if (each == 0) {
            return 0;
        }
        List<Double> chances = chosen.computeIfAbsent(line.table(), key -> chancesIn(tree.table(key)));
        Optional<Distribution> quantity = quantities.computeIfAbsent(line.row().quantity(), this::counts);
        if (chances.isEmpty() || quantity.isEmpty()) {
            return Double.NaN;
        }
        double some = 0;
        for (int i = 0; i < quantity.get().size(); i++) {
            double count = quantity.get().value(i).toDouble();
            some -= count == 0 ? 0 : quantity.get().chance(i) * Math.expm1(count * Math.log1p(-Math.min(1, each)));
        }
        return chances.get(line.index()) * some;
    }

    private List<Double> chancesIn(WeightedTable table) {
        return !table.isPool()
                ? table.shares(reader)
                : table.rows().stream()
                        .map(row -> !row.problem().isEmpty()
                                ? Double.NaN
                                : row.isAlways() ? 1 : Cells.value(row.weight(), reader))
                        .map(chance -> chance >= 0 && chance <= 1 ? chance : Double.NaN)
                        .toList();
    }

    /** Absent unless it is a count with no memory. */
    private Optional<Distribution> counts(String quantity) {
        try {
            return reader.rule(quantity)
                    .filter(rule -> !rule.involvesTime())
                    .map(rule -> rule.forShares().outcomes())
                    .filter(counts -> !counts.hasCurve() && !counts.hasText())
                    .filter(counts -> IntStream.range(0, counts.size())
                            .allMatch(i -> isCount(counts.value(i).toDouble())));
        } catch (Mistake unknown) {
            return Optional.empty();
        }
    }

    private static boolean isCount(double number) {
        return number >= 0 && number <= Integer.MAX_VALUE && number == Math.rint(number);
    }

    private List<Double> inHand(String hand) {
        Map<String, Double> copies = new HashMap<>();
        for (TableTree.Line line : lines) {
            String card = line.row().item();
            double count = Cells.value(line.row().quantity(), reader);
            copies.merge(card, line.row().isOneCard() && isCount(count) ? count : Double.NaN, Double::sum);
        }
        double deck = copies.values().stream().mapToDouble(Double::doubleValue).sum();
        double dealt = Math.min(deck, Cells.value(hand, reader));
        return lines.stream()
                .map(line -> isCount(deck) && deck > 0 && isCount(dealt)
                        ? HypergeometricDistribution.of(
                                        (int) deck,
                                        copies.getOrDefault(line.row().item(), 0.0)
                                                .intValue(),
                                        (int) dealt)
                                .survivalProbability(0)
                        : Double.NaN)
                .toList();
    }
}
