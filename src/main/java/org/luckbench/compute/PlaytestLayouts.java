package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.compute.PlaytestLayout.Counts;
import org.luckbench.compute.PlaytestLayout.Rolls;
import org.luckbench.source.Mistake;
import org.luckbench.table.DataTable;
import org.luckbench.table.RawRow;

/**
 * Finds the ways in which a playtest's columns can be read. It goes by headings, by shape, and by which outcomes the
 * rule has. It never looks at how often they come up, since that is what is being judged.
 */
final class PlaytestLayouts {
    /** Unheaded rows wider than this are a block of rolls, not records. */
    private static final int WIDEST_RECORD = 6;

    private final PlaytestTable table;
    private final PlaytestWords words;
    private final List<PlaytestColumn> all;
    private final List<PlaytestColumn> filled;
    private final boolean headed;
    private final Optional<PlaytestColumn> numbering;

    PlaytestLayouts(PlaytestTable table, PlaytestWords words) {
        this.table = table;
        this.words = words;
        int width = Stream.concat(Stream.of(table.headings()), table.body().stream())
                .mapToInt(row -> row.cells().size())
                .max()
                .orElse(0);
        all = IntStream.range(0, width)
                .mapToObj(i -> new PlaytestColumn(i, table, words))
                .toList();
        filled = those(all, column -> column.size() > 0);
        headed = table.headings().filled() > 1;
        List<PlaytestColumn> numbers = those(filled, this::numbersRolls);
        numbering = preferring(
                        preferring(
                                numbers,
                                column -> column.countsByOnes() || column.kind.isRecognised() || column.namesWaits()),
                        column -> column.kind != PlaytestHeading.ASIDE)
                .stream()
                .findFirst();
    }

    private boolean numbersRolls(PlaytestColumn column) {
        return filled.size() > 1
                && column.couldNumberRolls()
                && (column.size() > 2 || filled.size() == 2 || headed)
                && (column.kind != PlaytestHeading.OUTCOME || column.strangers() > 1 || !column.holdsOutcomes());
    }

    /** The columns that the layout does not read. */
    List<PlaytestColumn> beside(PlaytestLayout layout) {
        return those(
                filled,
                column -> !layout.outcomeColumns().contains(column)
                        && !layout.chosenBy().equals(Optional.of(column)));
    }

    boolean hasSeveralColumns() {
        return filled.size() > 1 && (headed || !isBlock());
    }

    /** What the user's choice leaves of the layouts that fit: one if there is no doubt. */
    List<PlaytestLayout> fitting(Checkup.Form form, Optional<String> wanted) {
        Optional<PlaytestColumn> column = wanted.map(this::named);
        if (form == Checkup.Form.LOG && column.isEmpty()) {
            List<PlaytestLayout> only = those(likely(), layout -> layout instanceof Rolls);
            return only.size() == 1 && headed ? only : List.of(everyRoll());
        }
        Predicate<PlaytestLayout> ofForm =
                layout -> form == Checkup.Form.AUTO || (form == Checkup.Form.COUNTS) == (layout instanceof Counts);
        Predicate<PlaytestLayout> chosen =
                layout -> column.isEmpty() || layout.chosenBy().equals(column);
        Predicate<PlaytestLayout> counted =
                layout -> layout instanceof Counts counts && column.equals(Optional.of(counts.outcomes()));
        for (List<PlaytestLayout> layouts : List.of(likely(), possible())) {
            List<PlaytestLayout> left = those(layouts, ofForm.and(chosen.or(counted)));
            if (form == Checkup.Form.COUNTS) {
                left = preferring(left, chosen);
            }
            if (form == Checkup.Form.NUMBERED && column.isEmpty() && !filled.isEmpty()) {
                left = preferring(
                        those(left, layout -> layout.chosenBy().isPresent()),
                        layout -> !layout.outcomeColumns().contains(filled.getFirst()));
            }
            if (!left.isEmpty()) {
                return left;
            }
        }
        if (form == Checkup.Form.COUNTS) {
            throw new Mistake("No rolls could be read. Counts need two columns: the outcome and how often it came up.");
        }
        return List.of(column.map(this::rolls).orElseGet(this::everyRoll));
    }

    /** The same for a log with values of its own, which are rolls unless a heading or the user says that they are counted. */
    List<PlaytestLayout> withHits(PlaytestChoice choice, LoggedHit hit) {
        if (choice.form() == Checkup.Form.COUNTS) {
            return fitting(choice.form(), choice.column());
        }
        if (choice.column().isEmpty() && !hasSeveralColumns()) {
            return List.of(everyRoll());
        }
        List<PlaytestColumn> columns = choice.column()
                .map(name -> List.of(named(name)))
                .orElseGet(() -> {
                    List<PlaytestColumn> values = preferring(
                            filled,
                            column -> !column.isTimes()
                                    && !numbersRolls(column)
                                    && !isBookkeeping(column)
                                    && (hit.isText()
                                            ? column.has(hit::names) || !column.holdsNumbers()
                                            : column.holdsNumbers()));
                    return preferring(
                            hit.isText() ? preferring(values, column -> column.has(hit::names)) : values,
                            PlaytestColumn::namesRarity);
                });
        List<PlaytestLayout> layouts = new ArrayList<>();
        for (PlaytestColumn column : columns) {
            List<PlaytestColumn> tallies = those(
                    filled,
                    tally -> choice.form() == Checkup.Form.AUTO
                            && !tally.equals(column)
                            && tally.holdsCounts()
                            && column.hasNoRepeats()
                            && (tally.kind == PlaytestHeading.COUNT
                                    || (!headed && filled.size() == 2 && !numbersRolls(tally) && !tally.isTimes())));
            if (tallies.stream().noneMatch(tally -> tally.kind == PlaytestHeading.COUNT)) {
                layouts.add(rolls(column));
            }
            tallies.forEach(tally -> layouts.add(new Counts(column, tally)));
        }
        return layouts;
    }

    /** The columns that could hold waits. */
    List<PlaytestLayout> withWaits(Optional<String> wanted) {
        if (wanted.isPresent()) {
            return List.of(rolls(named(wanted.get())));
        }
        List<PlaytestColumn> numbers = those(filled, column -> column.holdsNumbers() && !column.isTimes());
        if (!hasSeveralColumns()
                || numbers.isEmpty()
                || (!headed && numbers.equals(filled) && numbering.isEmpty() && filled.size() > 2)) {
            return List.of(new Rolls(all, Optional.empty()));
        }
        return preferring(
                        preferring(numbers, PlaytestColumn::namesWaits),
                        column -> !column.countsByOnes() && !column.namesRarity() && !column.namesParts())
                .stream()
                .map(this::rolls)
                .toList();
    }

    /** A layout that is left by elimination is still a guess if its outcomes look like something else. */
    boolean isAGuess(PlaytestLayout layout) {
        return switch (layout) {
            case Rolls _ -> layout.chosenBy().filter(this::isUnlikeALog).isPresent();
            case Counts counts ->
                headed
                        && !counts.outcomes().kind.namesOutcomes()
                        && !counts.outcomes().fitsTheRule();
        };
    }

    private boolean isUnlikeALog(PlaytestColumn column) {
        List<PlaytestColumn> others = those(filled, other -> !other.equals(column));
        boolean titled = column.kind.namesOutcomes();
        boolean onlyNumbers = column.couldNumberRolls()
                && numbering.stream().allMatch(column::equals)
                && (headed
                        || !others.isEmpty()
                        || column.kind == PlaytestHeading.ROLL
                        || column.kind == PlaytestHeading.NUMBER);
        boolean countsAreMissing =
                all.stream().anyMatch(other -> other.kind == PlaytestHeading.COUNT && other.size() == 0);
        boolean anotherFits = others.stream()
                .anyMatch(other -> titled
                        ? other.holdsOutcomes() && other.strangers() == 0
                        : other.fitsTheRule() || !numbersRolls(other));
        boolean passesOverTheOutcomes = !titled
                && !column.holdsNames()
                && !column.isHeadedAsAHit()
                && others.stream()
                        .anyMatch(other -> (other.kind.namesOutcomes() || other.heading.equalsIgnoreCase("dropped"))
                                && !other.holdsOutcomes());
        return onlyNumbers
                || passesOverTheOutcomes
                || countsAreMissing
                || (headed && isBookkeeping(column))
                || (!column.fitsTheRule() && anotherFits);
    }

    /** Every layout that the cells allow, whatever the headings say. */
    List<PlaytestLayout> possible() {
        List<PlaytestColumn> outcomes = those(filled, PlaytestColumn::holdsOutcomes);
        List<PlaytestLayout> layouts =
                new ArrayList<>(outcomes.stream().map(this::rolls).toList());
        for (PlaytestColumn counts : those(filled, PlaytestColumn::holdsCounts)) {
            narrowed(those(outcomes, column -> !column.equals(counts))).stream()
                    .findFirst()
                    .ifPresent(column -> layouts.add(new Counts(column, counts)));
        }
        return layouts;
    }

    /** The columns of just two words, or of one mark and blanks, where one at least is the log's own. */
    List<PlaytestColumn> withTwoWords() {
        return those(
                filled,
                column -> (column.kinds().size() == 2
                                || (column.kinds().size() == 1
                                        && column.size() < table.sample().size()))
                        && column.kind != PlaytestHeading.ASIDE
                        && column.has(word -> !word.known()));
    }

    /** The other columns that could be read as rolls in place of the layout's. */
    List<PlaytestLayout> rivalsOf(PlaytestLayout layout) {
        return beside(layout).stream()
                .filter(column -> layout instanceof Rolls
                        && column.holdsOutcomes()
                        && column.fitsTheRule()
                        && !column.couldNumberRolls()
                        && !isBookkeeping(column))
                .limit(WIDEST_RECORD)
                .map(this::rolls)
                .toList();
    }

    private List<PlaytestLayout> likely() {
        if (isBlock()) {
            return List.of(everyRoll());
        }
        List<PlaytestColumn> outcomes = those(filled, column -> column.holdsOutcomes() && !isBookkeeping(column));
        List<PlaytestColumn> tallies = those(
                filled,
                column -> column.kind == PlaytestHeading.COUNT
                        && (column.holdsCounts() || column.holdsNumbers())
                        && !(column.size() > 2
                                && column.index == filled.getFirst().index
                                && numbersRolls(column)
                                && !isSortedTally(column, outcomes))
                        && !(column.size() > 4
                                && column.countsByOnes()
                                && outcomes.stream().noneMatch(PlaytestColumn::hasNoRepeats)));
        if (!tallies.isEmpty() && !outcomes.isEmpty()) {
            return narrowed(outcomes).stream()
                    .flatMap(column -> countedBy(
                            preferring(
                                    preferring(tallies, PlaytestColumn::holdsCounts),
                                    tally -> blockOf(tally) == blockOf(column)),
                            column))
                    .distinct()
                    .toList();
        }
        List<PlaytestColumn> logs = narrowed(those(outcomes, column -> !numbersRolls(column)));
        List<PlaytestLayout> counts = new ArrayList<>();
        // In a few rows of many rolls, some column is sorted by chance.
        boolean lists = !headed && outcomes.size() > 3 && outcomes.stream().allMatch(column -> column.strangers() == 0);
        for (PlaytestColumn column : preferring(outcomes, PlaytestColumn::holdsNames)) {
            filled.stream()
                    .filter(tally -> couldCount(tally, column)
                            && !(words.haveACurve() && tally.countsByOnes())
                            && (!lists || column.equals(filled.getFirst())))
                    .forEach(tally -> counts.add(new Counts(column, tally)));
        }
        if (!headed
                && !couldBeRecords()
                && counts.isEmpty()
                && logs.equals(filled)
                && logs.stream().allMatch(PlaytestColumn::fitsTheRule)) {
            return List.of(everyRoll());
        }
        List<PlaytestLayout> layouts = new ArrayList<>();
        logs.stream()
                .filter(column -> !isOnlyCounts(column, counts))
                .map(this::rolls)
                .forEach(layouts::add);
        if (layouts.size() > 1
                && logs.stream().map(PlaytestColumn::holdsNumbers).distinct().count() == 1) {
            // So many columns are hardly a choice between them, and the first shows how to pick one.
            layouts.subList(layouts.size() > WIDEST_RECORD ? 1 : layouts.size(), layouts.size())
                    .clear();
            layouts.add(everyRoll());
        }
        layouts.addAll(preferring(counts, one -> one.outcomeColumns().getFirst().fitsTheRule()));
        return layouts;
    }

    /** Counts that are sorted from the largest may happen to fall by ones. */
    private static boolean isSortedTally(PlaytestColumn counts, List<PlaytestColumn> outcomes) {
        return !counts.onlyGrows() && outcomes.stream().anyMatch(PlaytestColumn::hasNoRepeats);
    }

    /** Where headings are repeated side by side, counted from 0. */
    private long blockOf(PlaytestColumn column) {
        return all.stream()
                .limit(column.index)
                .filter(other -> other.heading.equals(column.heading))
                .count();
    }

    /** Beside outcomes that come up again and again a Count may be a stack's size, and beside numbered rows what each came to. */
    private Stream<PlaytestLayout> countedBy(List<PlaytestColumn> tallies, PlaytestColumn outcomes) {
        // A tally may stand beside the log that it sums up.
        if (outcomes.size() > 9 && tallies.stream().allMatch(tally -> 2 * tally.size() < outcomes.size())) {
            return Stream.of(outcomes).filter(column -> !numbersRolls(column)).map(this::rolls);
        }
        Stream<PlaytestColumn> logs = outcomes.repeatsOften()
                ? Stream.of(outcomes)
                : tallies.stream().filter(tally -> outcomes.mayCountRows() && tally.strangers() == 0);
        return Stream.concat(tallies.stream().map(tally -> new Counts(outcomes, tally)), logs.map(this::rolls));
    }

    /** Whether a column with no telling heading could say how often another's outcomes came up. */
    private boolean couldCount(PlaytestColumn tally, PlaytestColumn outcomes) {
        if (tally.equals(outcomes)
                || (tally.kind.isRecognised()
                        && !(tally.index > outcomes.index
                                && (tally.kind == PlaytestHeading.NUMBER
                                        || (tally.kind.namesOutcomes()
                                                && outcomes.hasNoRepeats()
                                                && outcomes.kind != PlaytestHeading.ROLL
                                                && !outcomes.mayCountRows()
                                                && !tally.fitsTheRule()))))
                || !tally.holdsCounts()
                || (numbersRolls(tally) && !outcomes.hasNoRepeats())) {
            return false;
        }
        if (!outcomes.holdsNumbers()) {
            return outcomes.hasNoRepeats() || (!headed && numbering.isEmpty());
        }
        boolean placed = outcomes.kind.namesOutcomes()
                || (outcomes.isSorted() && outcomes.size() > 3)
                || (outcomes.equals(filled.getFirst()) && (filled.size() == 2 || !tally.fitsTheRule()));
        // A numbering that runs past the outcomes is no list of them, unless its rolls would be stranger still.
        return placed
                && outcomes.hasNoRepeats()
                && (outcomes.strangers() <= 1 || !tally.fitsTheRule())
                && (outcomes.fitsTheRule() || !tally.fitsTheRule());
    }

    /** Whether the column is part of a table of counts, and makes no sense as a log. */
    private boolean isOnlyCounts(PlaytestColumn column, List<PlaytestLayout> layouts) {
        return layouts.stream().anyMatch(layout -> {
            if (!(layout instanceof Counts(PlaytestColumn outcomes, PlaytestColumn tally))) {
                return false;
            }
            if (column.equals(outcomes)) {
                return outcomes.hasNoRepeats()
                        && !numbersRolls(tally)
                        && (!outcomes.holdsNumbers()
                                || (outcomes.isSorted() && outcomes.size() > 3)
                                || (!tally.fitsTheRule()
                                        && (!headed
                                                || (outcomes.kind == PlaytestHeading.OUTCOME && outcomes.isSorted()))));
            }
            return column.equals(tally)
                    && (!outcomes.holdsNumbers()
                            || outcomes.kind == PlaytestHeading.OUTCOME
                            || outcomes.startsAtTheLowestOutcome()
                            || (outcomes.isSorted() && outcomes.size() > 3 && !numbersRolls(outcomes))
                            || (!tally.fitsTheRule() && outcomes.fitsTheRule()));
        });
    }

    private boolean isBookkeeping(PlaytestColumn column) {
        return column.holdsNumbers()
                && switch (column.kind) {
                    case ASIDE, COUNT -> true;
                    case NUMBER -> numbersRolls(column);
                    case OUTCOME, ROLL, OTHER, NONE -> false;
                };
    }

    /** A column is preferred if it holds the rule's own names, or if both its heading and its cells speak for it. */
    private List<PlaytestColumn> narrowed(List<PlaytestColumn> columns) {
        List<PlaytestColumn> named = preferring(columns, PlaytestColumn::holdsNames);
        List<PlaytestColumn> titled = those(
                named,
                column -> column.kind.namesOutcomes()
                        || (words.areYesOrNo() && column.isHeadedAsAHit() && column.answersItsHeading()));
        long fewest = titled.stream()
                .filter(PlaytestColumn::fitsTheRule)
                .mapToLong(PlaytestColumn::strangers)
                .min()
                .orElse(Long.MAX_VALUE);
        // Beside a Total, a Roll may be just the die.
        return fewest == Long.MAX_VALUE
                ? named
                : those(
                        named,
                        column -> titled.contains(column)
                                || column.rivalsAHeading()
                                || (column.holdsNames() && column.kind != PlaytestHeading.ASIDE)
                                || titled.stream().anyMatch(column::mayFollowFrom)
                                || column.strangers() < fewest);
    }

    /** Beside one other column, or one that only grows as a session's number does, rolls may be records too. */
    private boolean couldBeRecords() {
        int rows = table.body().size();
        return filled.size() == 2 ? rows > 4 : rows > 9 && filled.getFirst().onlyGrows();
    }

    /** Rolls with no columns to speak of: one a line, all on one line, or in rows of any length. */
    private boolean isBlock() {
        if (headed || filled.size() < 2) {
            return filled.size() < 2;
        }
        List<RawRow> rows = table.sample();
        return rows.size() == 1
                || 2 * rows.stream().filter(row -> row.filled() > 1).count() < rows.size()
                || (filled.size() > WIDEST_RECORD
                        && numbering.isEmpty()
                        && filled.stream().allMatch(PlaytestColumn::holdsOutcomes));
    }

    PlaytestLayout rolls(PlaytestColumn column) {
        return new Rolls(
                List.of(column), numbering.filter(numbers -> !numbers.equals(column) && !numbers.addsUp(column)));
    }

    private PlaytestLayout everyRoll() {
        if (isBlock()) {
            return new Rolls(
                    filled.size() == 1 && table.body().size() == table.sample().size() ? filled : all,
                    Optional.empty());
        }
        // Two unheaded columns are asked about, and "a log" is then the answer that takes both.
        Predicate<PlaytestColumn> numbers = column -> numbersRolls(column) && (headed || filled.size() > 2);
        List<PlaytestColumn> outcomes =
                preferring(filled, column -> column.holdsOutcomes() && !isBookkeeping(column) && !numbers.test(column));
        List<PlaytestColumn> dice = those(outcomes, PlaytestColumn::namesARoll);
        List<PlaytestColumn> single = dice.size() > 1 ? dice : those(outcomes, column -> !column.sumsUpItsRow());
        return new Rolls(single.size() > 1 ? single : outcomes, Optional.empty());
    }

    PlaytestColumn named(String name) {
        DataTable headings = DataTable.of(
                Stream.concat(
                                Collections.nCopies(table.margin(), "").stream(),
                                all.stream().map(column -> column.heading))
                        .toList(),
                List.of());
        List<PlaytestColumn> namesakes = those(filled, column -> column.heading.equalsIgnoreCase(name.strip()));
        if (namesakes.size() > 1 && PlaytestWords.count(name) < 0) {
            throw new Mistake("Several columns are headed " + name.strip() + ". Choose one by its number: "
                    + Naming.listed(namesakes.stream().map(this::nameOf)) + ".");
        }
        int index = headings.column(name) - table.margin();
        if (index < 0) {
            throw new Mistake("Column " + name.strip() + " is empty.");
        }
        return all.get(index);
    }

    /** The name by which {@link #fitting} finds the column. */
    String nameOf(PlaytestColumn column) {
        boolean unique = those(all, other -> other.heading.equalsIgnoreCase(column.heading))
                        .size()
                == 1;
        return unique && !column.heading.isEmpty() ? column.heading : Integer.toString(column.place + 1);
    }

    private static <T> List<T> those(List<T> all, Predicate<? super T> test) {
        return all.stream().filter(test).toList();
    }

    private static <T> List<T> preferring(List<T> all, Predicate<? super T> test) {
        return all.stream().anyMatch(test) ? those(all, test) : all;
    }
}
