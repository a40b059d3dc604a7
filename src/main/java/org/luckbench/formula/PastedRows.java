package org.luckbench.formula;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/**
 * Rows copied from a spreadsheet, a wiki or a deck list. A row that cannot be used is kept with its problem, and every guess
 * is in the notes. {@link Pasting} makes a table of them.
 *
 * @param groups for each row, the name of its group, or nothing
 * @param deck whether the rows are cards, with their copies as quantities
 */
public record PastedRows(List<WeightedTable.Row> rows, List<String> notes, List<String> groups, boolean deck) {
    private static final Pattern MARKUP = Pattern.compile("(?m)^ *(\\{\\||\\|.*\\| *$|[-: ]*-[-: ]*\\|[-:| ]*$)");
    private static final Pattern ASIDE = Pattern.compile("\\s*\\([\\p{L} ]+\\)$");

    public PastedRows(List<WeightedTable.Row> rows, List<String> notes) {
        this(rows, notes, Collections.nCopies(rows.size(), ""), false);
    }

    /** Whether the text is rows with weights or a deck list, and not a formula that happens to look like one. */
    public static boolean areIn(String text) {
        if (text.length() > Limit.LENGTH.most() || text.strip().lines().count() < 2) {
            return false;
        }
        try {
            List<RawRow> lines = Tables.tabbedRows(text);
            return !lines.isEmpty()
                    && (2 * lines.stream().filter(PastedRows::isWeighted).count() >= lines.size()
                            || DeckList.read(text).isPresent()
                            || parted(text).isPresent()
                            || new PastedColumns(lines).isHeadedWithWeights()
                            || (lines.getFirst().filled() > 1
                                    && DieTable.namesARoll(lines.getFirst().cell(0))))
                    && !isFormula(text);
        } catch (Mistake noTable) {
            return false;
        }
    }

    private static boolean isFormula(String text) {
        try {
            Formula.read(text, Notation.FOUNDRY);
            return true;
        } catch (Mistake none) {
            return false;
        }
    }

    private static boolean isWeighted(RawRow line) {
        return line.filled() > 1
                && line.cells().stream().anyMatch(PastedNumbers::isWeight)
                && line.cells().stream().noneMatch(cell -> cell.startsWith("# ") || cell.endsWith(":"));
    }

    public static PastedRows read(String text) {
        Limit.LENGTH.check(text.length());
        List<RawRow> lines = Tables.tabbedRows(text);
        if (lines.isEmpty()) {
            throw new Mistake("The clipboard holds no rows. Copy two columns, items and weights, from a spreadsheet.");
        }
        return DeckList.read(text).orElseGet(() -> of(parted(text).orElseGet(() -> new PastedColumns(lines))));
    }

    /** Names hold commas and spaces too, so only markup or a heading shows that something else than tabs parts the cells. */
    private static Optional<PastedColumns> parted(String text) {
        boolean marked = MARKUP.matcher(text).find();
        return Optional.of(text)
                .filter(_ -> marked || text.indexOf('\t') < 0)
                .map(Tables::rows)
                // A caption comes before the headings.
                .map(lines -> lines.stream()
                        .dropWhile(line -> marked && line.filled() < 2)
                        .toList())
                .filter(lines -> !lines.isEmpty())
                .map(PastedColumns::new)
                .filter(columns -> marked || columns.isHeadedWithWeights() || columns.isDeck());
    }

    private static PastedRows of(PastedColumns columns) {
        List<String> notes = new ArrayList<>(columns.notes());
        List<String> cells = columns.items();
        List<String> items = items(cells, notes);
        List<String> weights = weights(columns, notes);
        boolean commas = PastedNumbers.usesCommas(weights);
        List<String> quantities = columns.quantities();
        boolean listed = !columns.hasWeights() && quantities.stream().anyMatch(cell -> !cell.isEmpty());
        List<WeightedTable.Row> rows = new ArrayList<>();
        for (int i = 0; i < items.size(); i++) {
            Work.stopIfCancelled();
            rows.add(row(items.get(i), listed ? WeightedTable.Row.ALWAYS : weights.get(i), commas, quantities.get(i)));
        }
        quantities.stream()
                .filter(cell -> ASIDE.matcher(cell).find())
                .findFirst()
                .ifPresent(cell -> notes.add("Words after a quantity, as in " + cell + ", were left out."));
        return new PastedRows(rows, notes, columns.groups(), columns.isDeck());
    }

    private static List<String> items(List<String> cells, List<String> notes) {
        List<String> amounts = cells.stream()
                .map(item -> PastedNumbers.number(item)
                        .filter(plain -> !plain.endsWith("%"))
                        .orElse(item))
                .toList();
        Set<String> seen = new HashSet<>();
        cells.stream()
                .filter(item -> !item.isEmpty() && !seen.add(item))
                .findFirst()
                .ifPresent(item -> notes.add("Rows with the same item, such as " + item + ", are one outcome."));
        cells.stream()
                .filter(item -> item.matches("(?i)(.* )?(sub-?)?(totals?|sum)\\b.*"))
                .distinct()
                .forEach(item -> notes.add("\"" + item + "\" looks like a total; remove it if it is no item."));
        return amounts.stream().allMatch(item -> item.isEmpty() || Cells.isRoll(item))
                ? amounts
                : cells.stream()
                        .map(item -> item.isEmpty() ? "" : Scanner.quoted(item))
                        .toList();
    }

    /** Plain numbers gain a percent sign where their heading or their neighbours show that they are chances. */
    private static List<String> weights(PastedColumns columns, List<String> notes) {
        List<String> cells = columns.weights();
        boolean commas = PastedNumbers.usesCommas(cells);
        cells.stream()
                .map(PastedNumbers::withoutOneIn)
                .filter(cell -> PastedNumbers.number(cell, true).isPresent()
                        && PastedNumbers.number(cell, false).isPresent()
                        && !PastedNumbers.number(cell, true).equals(PastedNumbers.number(cell, false)))
                .findFirst()
                .ifPresent(cell -> notes.add(
                        cell + " was read as " + decimal(cell, commas, 0) + (cell.endsWith("%") ? "%." : ".")));
        Predicate<String> plain = cell ->
                !cell.endsWith("%") && PastedNumbers.number(cell, commas).isPresent();
        if (columns.isHeadedWithOdds()) {
            return cells.stream()
                    .map(cell -> plain.test(cell) ? "1/" + decimal(cell, commas, 0) : cell)
                    .toList();
        }
        boolean shares = (columns.isHeadedWithChances()
                        || cells.stream()
                                .anyMatch(cell -> PastedNumbers.isChance(cell) && !PastedNumbers.isAlways(cell)))
                && cells.stream().filter(plain).allMatch(cell -> Cells.literal(decimal(cell, commas, 0)) <= 1);
        if (!columns.isHeadedWithPercents() && !shares) {
            Predicate<String> stray = plain.and(cell -> Cells.literal(decimal(cell, commas, 0)) > 0);
            if (cells.stream().filter(stray).count()
                    < cells.stream().filter(cell -> cell.endsWith("%")).count()) {
                return cells.stream()
                        .map(cell -> stray.test(cell) ? cell + " (no % sign)" : cell)
                        .toList();
            }
            if (columns.isHeadedWithChances() && cells.stream().anyMatch(plain)) {
                notes.add("Plain numbers are weights here. If they are percents, put % in their heading.");
            }
            return cells;
        }
        UnaryOperator<String> percent = cell -> decimal(cell, commas, columns.isHeadedWithPercents() ? 0 : 2) + "%";
        cells.stream()
                .filter(plain)
                .findFirst()
                .ifPresent(cell ->
                        notes.add("Plain numbers are chances here: " + cell + " is " + percent.apply(cell) + "."));
        return cells.stream()
                .map(cell -> plain.test(cell) ? percent.apply(cell).replace('.', commas ? ',' : '.') : cell)
                .toList();
    }

    private static String decimal(String cell, boolean commas, int shift) {
        return new BigDecimal(PastedNumbers.number(cell, commas).orElseThrow().replace("%", ""))
                .movePointRight(shift)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static WeightedTable.Row row(String item, String cell, boolean commas, String quantity) {
        Optional<String> weight = PastedNumbers.isAlways(cell)
                ? Optional.of(WeightedTable.Row.ALWAYS)
                : PastedNumbers.number(cell, commas).or(() -> PastedNumbers.fraction(cell, commas));
        String problem = weight.isPresent() || cell.isEmpty()
                ? ""
                : "\"" + cell + "\" is not a number"
                        + (PastedNumbers.number(cell).isPresent() ? " written like the others." : ".");
        String count = quantity.isEmpty()
                ? "1"
                : PastedNumbers.quantity(
                                ASIDE.matcher(PastedNumbers.unadorned(quantity)).replaceFirst(""))
                        .orElseGet(() -> Scanner.quoted(quantity));
        return new WeightedTable.Row(item, weight.orElse(cell), "", problem, count).checked();
    }
}
