package org.luckbench.formula;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.luckbench.probability.Numerals;

/** Pasted rows put into a tree of tables, with a note for every guess. A chance that was pasted stays the row's final chance. */
public final class Pasting {
    private static final String NEW_DECK = "deck = pool(\"card\");\ndeal(7, deck)";
    private static final Pattern NOTHING = Pattern.compile("(?i)\"(nothing|none|no drop|empty)\"");

    private final PastedRows pasted;
    private final Set<String> notes;
    private TableTree tree;

    private record Member(WeightedTable.Row row, String group) {}

    private Pasting(TableTree tree, String text) {
        this.tree = tree;
        pasted = PastedRows.read(text);
        notes = new LinkedHashSet<>(pasted.notes());
    }

    /** In place of all the rows. What stands around the table is kept, if it can hold them. */
    public static Pasting over(TableTree tree, String text) {
        Pasting pasting = new Pasting(tree, text);
        pasting.replace();
        return pasting;
    }

    /** Among the rows of one table. Rows that need tables of their own come as one sub-table. */
    public static Pasting into(TableTree tree, String key, int index, String text) {
        Pasting pasting = new Pasting(tree, text);
        pasting.insert(key, index);
        return pasting;
    }

    public TableTree tree() {
        return tree;
    }

    public int count() {
        return pasted.rows().size();
    }

    public List<String> notes() {
        return List.copyOf(notes);
    }

    private void replace() {
        if (pasted.deck() && tree.hand().isEmpty()) {
            tree = TableTree.in(Draft.of(NEW_DECK)).orElseThrow();
            notes.add("The formula deals a hand of 7.");
        }
        tree = tree.replacing(TableTree.ROOT, tree.table(TableTree.ROOT).withRows(List.of()));
        WeightedTable root = tree.table(TableTree.ROOT);
        if (tree.hand().isPresent() || root.isList()) {
            insert(TableTree.ROOT, 0);
        } else {
            WeightedTable whole = arranged();
            tree = tree.replacing(TableTree.ROOT, root.calling(whole.function()).withRows(whole.rows()));
        }
    }

    private void insert(String key, int index) {
        List<WeightedTable.Row> rows = pasted.rows();
        boolean grouped = pasted.groups().stream().anyMatch(group -> !group.isEmpty());
        WeightedTable table = tree.table(key);
        if (tree.hand().isPresent() || table.isList()) {
            if (grouped) {
                notes.add("The groups were not used.");
            }
            tree = tree.inserting(key, index, table.isList() ? rows : cards());
        } else if (!grouped && rows.stream().allMatch(row -> table.isPool() ? !isWeighed(row) : !row.isAlways())) {
            tree = tree.inserting(key, index, rows);
            if (!table.isPool() && rows.stream().anyMatch(row -> PastedNumbers.isChance(row.weight()))) {
                notes.add("Among these rows a chance is only a weight: 50% weighs 0.5.");
            }
        } else {
            String inner = define("pasted", arranged());
            tree = tree.adding(key, index, inner);
            notes.add("They form the sub-table " + inner.replace("()", "") + ".");
        }
    }

    /** Two columns in a deck are cards and copies. */
    private List<WeightedTable.Row> cards() {
        boolean counted = pasted.rows().stream().anyMatch(row -> !row.quantity().equals("1"));
        if (counted && !pasted.rows().stream().allMatch(WeightedTable.Row::isAlways)) {
            notes.add("A deck has no weights, so those were not used.");
        }
        return pasted.rows().stream()
                .map(row -> WeightedTable.Row.of(
                                row.item(),
                                WeightedTable.Row.ALWAYS,
                                counted || row.isAlways()
                                        ? row.quantity()
                                        : PastedNumbers.quantity(row.weight())
                                                .orElseGet(() -> Scanner.quoted(row.weight())))
                        .checked())
                .toList();
    }

    private WeightedTable arranged() {
        boolean single = pasted.rows().stream()
                .allMatch(row -> isWeighed(row) && row.quantity().equals("1"));
        List<WeightedTable.Row> certain = new ArrayList<>();
        List<Member> weighed = new ArrayList<>();
        List<Member> chanced = new ArrayList<>();
        boolean anyWeights = pasted.rows().stream().anyMatch(Pasting::isWeighed);
        for (int i = 0; i < count(); i++) {
            WeightedTable.Row row = pasted.rows().get(i);
            // In a table of single items, "Nothing" is an outcome like any other.
            if (!single && NOTHING.matcher(row.item()).matches()) {
                row = new WeightedTable.Row(WeightedTable.Row.NOTHING, row.weight(), "", row.problem());
            }
            if (row.isAlways() || (!anyWeights && Cells.literal(row.weight()) == 1)) {
                certain.add(
                        new WeightedTable.Row(row.item(), WeightedTable.Row.ALWAYS, "", row.problem(), row.quantity()));
            } else {
                (PastedNumbers.isChance(row.weight()) || !anyWeights ? chanced : weighed)
                        .add(new Member(row, pasted.groups().get(i)));
            }
        }
        List<WeightedTable> rolls = new ArrayList<>();
        if (!weighed.isEmpty()) {
            rolls.add(WeightedTable.of(WeightedTable.PICK, grouped(weighed, false)));
        }
        if (!chanced.isEmpty()) {
            rolls.add(byChance(chanced));
        }
        if (rolls.size() == 2) {
            notes.add("The rows with weights are one roll, apart from those with chances.");
        }
        if (certain.isEmpty() && rolls.size() == 1) {
            return rolls.getFirst();
        }
        for (WeightedTable roll : rolls) {
            certain.addAll(roll.isPool() ? roll.rows() : List.of(always(define("main", roll))));
        }
        return WeightedTable.of(WeightedTable.POOL, certain);
    }

    /** Whether its weight is a plain number. */
    private static boolean isWeighed(WeightedTable.Row row) {
        return !PastedNumbers.isChance(row.weight()) && Cells.literal(row.weight()) >= 0;
    }

    private WeightedTable byChance(List<Member> members) {
        List<WeightedTable.Row> rows = members.stream().map(Member::row).toList();
        double total = sum(rows);
        String adding = "As pasted, the chances add up to " + Numerals.significant(100 * total, 6) + "%";
        if (total > 1 + WeightedTable.ROUNDING || rows.size() == 1) {
            Map<String, List<WeightedTable.Row>> groups = groupsOf(members);
            List<WeightedTable.Row> rolls = new ArrayList<>();
            groups.forEach((group, own) -> rolls.addAll(
                    group.isEmpty() || own.size() == 1 ? own : List.of(always(define(group, ownRoll(own))))));
            if (rows.size() > 1) {
                notes.add(adding + ", so each " + (groups.size() > 1 ? "group" : "row") + " is rolled on its own.");
            }
            return WeightedTable.of(WeightedTable.POOL, rolls);
        }
        List<WeightedTable.Row> choice = new ArrayList<>(grouped(members, true));
        if (total < 1 - WeightedTable.ROUNDING && Double.isNaN(WeightedTable.total(rows))) {
            choice.add(new WeightedTable.Row(
                    WeightedTable.Row.NOTHING, "?", "", "Give this row what the others leave of 100%, or remove it."));
            notes.add("They are one roll, whose rest is not known until every chance can be read.");
        } else if (total < 1 - WeightedTable.ROUNDING) {
            choice.add(WeightedTable.Row.of(WeightedTable.Row.NOTHING, Cells.percent(1 - total), "1"));
            notes.add(adding
                    + ", so they are one roll whose rest is nothing. If several can drop at once, choose Each row.");
        } else if (Math.abs(total - 1) > 1e-9) {
            notes.add(adding + ", and are scaled to 100%.");
        }
        return WeightedTable.of(WeightedTable.PICK, choice);
    }

    private static WeightedTable ownRoll(List<WeightedTable.Row> rows) {
        return sum(rows) > 1 + WeightedTable.ROUNDING
                ? WeightedTable.of(WeightedTable.POOL, rows)
                : WeightedTable.of(WeightedTable.PICK, WeightedTable.filledUp(rows));
    }

    /** Each group becomes a sub-table that weighs as much as its rows together. */
    private List<WeightedTable.Row> grouped(List<Member> members, boolean chances) {
        List<WeightedTable.Row> all = members.stream().map(Member::row).toList();
        Map<String, List<WeightedTable.Row>> groups = groupsOf(members);
        if (groups.size() == 1) {
            return all;
        }
        if (Double.isNaN(WeightedTable.total(all))) {
            notes.add("The groups were not used, since some weights cannot be read.");
            return all;
        }
        List<WeightedTable.Row> rows = new ArrayList<>();
        groups.forEach((group, own) -> {
            double weight = sum(own);
            if (group.isEmpty() || weight == 0) {
                rows.addAll(own);
                return;
            }
            // Inside the group they are weights, and percents that fall short of 100 would be taken for a slip.
            boolean percents = own.stream().allMatch(row -> row.weight().endsWith("%"));
            List<WeightedTable.Row> inner = own.stream()
                    .map(row -> percents ? row.withWeight(row.weight().replace("%", "")) : row)
                    .toList();
            String key = define(group, WeightedTable.of(WeightedTable.PICK, inner));
            rows.add(
                    WeightedTable.Row.of(key, chances ? Cells.percent(weight) : Numerals.significant(weight, 12), "1"));
        });
        notes.add("Each group is a sub-table that weighs as much as its rows together.");
        return rows;
    }

    private static Map<String, List<WeightedTable.Row>> groupsOf(List<Member> members) {
        return members.stream()
                .collect(Collectors.groupingBy(
                        Member::group, LinkedHashMap::new, Collectors.mapping(Member::row, Collectors.toList())));
    }

    /** Of the weights that can be read. */
    private static double sum(List<WeightedTable.Row> rows) {
        return rows.stream()
                .mapToDouble(row -> Cells.literal(row.weight()))
                .filter(Double::isFinite)
                .sum();
    }

    private static WeightedTable.Row always(String item) {
        return WeightedTable.Row.of(item, WeightedTable.Row.ALWAYS, "1");
    }

    private String define(String words, WeightedTable table) {
        String key = tree.keyFor(words);
        tree = tree.defining(key, table);
        return key;
    }
}
