package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Playtest;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.RawRow;

/** Takes the rolls out of a playtest whose layout is settled, and notes all that it leaves out. */
final class PlaytestEntries {
    /** {@code text} is what to name if it is left out. */
    record Found(Word word, long count, int line, String text) {}

    private static final Pattern TOTAL =
            Pattern.compile("(?i)all|(.* )?total.*|(.* )?(" + PlaytestPhrase.TOTAL + ")( .*)?");
    private static final Pattern RANGE = Pattern.compile("[<>≤≥]=? ?\\d+|\\d+ ?(\\+|[-–] ?\\d+)");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{3}(\\.\\d+)?");

    static final int FEWEST_SUMMED_UP = 10;
    static final int SUMMARY_LINES = 3;

    private final PlaytestSource source;
    private final PlaytestTable table;
    private final PlaytestWords words;
    private final UnaryOperator<Word> meaning;
    private final List<Found> found = new ArrayList<>();
    private final List<Checkup.Unread> unread = new ArrayList<>();
    private final List<Integer> blanks = new ArrayList<>();
    private final Set<Integer> unnumbered = new HashSet<>();

    PlaytestEntries(PlaytestSource source, PlaytestTable table, PlaytestWords words, UnaryOperator<Word> meaning) {
        this.meaning = meaning;
        this.source = source;
        this.table = table;
        this.words = words;
        table.leftOut().forEach(this::leaveOut);
    }

    /** For reading the same table another way. */
    PlaytestEntries afresh() {
        return new PlaytestEntries(source, table, words, meaning);
    }

    List<Checkup.Unread> unread() {
        return Checkup.Unread.inOrder(unread);
    }

    PlaytestFooters footers() {
        return new PlaytestFooters(found, unread, unnumbered, words);
    }

    PlaytestDoubts doubts() {
        return new PlaytestDoubts(found, unread(), table, words);
    }

    void refuseGaps() {
        if (!blanks.isEmpty()) {
            throw new Mistake("Line " + blanks.getFirst() + " has no roll. This rule has memory, so a missing roll"
                    + " can make a fair log look wrong. Fill it in, or remove the line if there was none.");
        }
    }

    /** In {@code records} each row is one roll; other rows may be lists of rolls, or remarks. */
    Playtest.Seen read(PlaytestLayout layout, boolean records) {
        layout.chosenBy().ifPresent(this::refuseSplitNumbers);
        switch (layout) {
            case PlaytestLayout.Counts(PlaytestColumn outcomes, PlaytestColumn counts) -> readCounts(outcomes, counts);
            case PlaytestLayout.Rolls(List<PlaytestColumn> columns, Optional<PlaytestColumn> numbering) -> {
                if (records && columns.size() == 1) {
                    readColumn(columns.getFirst(), numbering);
                } else {
                    table.body().forEach(row -> readRolls(row, columns));
                }
                table.body().reversed().stream().findFirst().ifPresent(footers()::leaveOut);
            }
        }
        if (!words.areTheRules()) {
            found.replaceAll(one -> new Found(meaning.apply(one.word()), one.count(), one.line(), one.text()));
        }
        return gathered(layout instanceof PlaytestLayout.Rolls, records);
    }

    /** The word for a crit, if there are hits of another name too. */
    Optional<Word> critAmongHits() {
        Predicate<Word> hit = word -> word.hitOrMiss() && word.value().isTrue();
        Predicate<Word> crit = word -> word.text().regionMatches(true, 0, "crit", 0, 4);
        return found.stream()
                .map(Found::word)
                .filter(hit.and(crit))
                .findFirst()
                .filter(_ -> has(hit.and(crit.negate())));
    }

    boolean has(Predicate<Word> test) {
        return found.stream().map(Found::word).anyMatch(test);
    }

    /** Whether the rule can give under half of the numbers that were read. */
    boolean areMostlyStrangers() {
        long strangers = 0;
        long known = 0;
        for (Found one : found) {
            strangers += one.word().isNumber() && !words.isPossible(one.word()) ? 1 : 0;
            known += one.word().known() ? 1 : 0;
        }
        boolean runOfDigits = found.size() == 1 && found.getFirst().text().matches("\\d{5,}");
        return (strangers > 1 || runOfDigits) && 2 * strangers > known;
    }

    /** An unquoted 1,210 between commas would pass for 1. */
    private void refuseSplitNumbers(PlaytestColumn column) {

        int width = table.headings().filled() > 1
                ? table.headings().cells().size()
                : table.body().stream()
                        .mapToInt(row -> row.cells().size())
                        .filter(size -> size > column.index)
                        .min()
                        .orElse(0);
        for (RawRow row : table.body()) {
            if (row.cells().size() <= width) {
                continue;
            }
            String next = row.cell(column.index + 1);
            String joined = row.cell(column.index) + "," + next;
            if ((THOUSANDS.matcher(next).matches() || (!words.areWhole() && next.matches("\\d+")))
                    && words.word(joined).isNumber()
                    && source.written(row).contains(joined)) {
                throw new Mistake("Line " + row.line() + " has " + row.cells().size() + " cells, not " + width + ". If "
                        + joined + " is one number, put it in quotation marks; if not, give every column a heading.");
            }
        }
    }

    private void readCounts(PlaytestColumn outcomes, PlaytestColumn counts) {
        List<RawRow> totals =
                new ArrayList<>(table.around().stream().filter(RawRow::isTotal).toList());
        List<RawRow> unnamed = new ArrayList<>();
        for (RawRow row : table.body()) {
            Work.stopIfCancelled();
            long count = PlaytestWords.count(row.cell(counts.index));
            // An outcome may be written once, or merged, beside the items that it takes in.
            boolean goesOn = row.lacks(outcomes.index)
                    && !found.isEmpty()
                    && found.getLast().line() == row.line() - 1
                    && IntStream.range(outcomes.index + 1, counts.index)
                            .anyMatch(i ->
                                    !row.lacks(i) && !TOTAL.matcher(row.cell(i)).matches());
            Word word = goesOn ? found.getLast().word() : words.word(row.cell(outcomes.index));
            if (count < 0 && words.isPossible(word)) {
                throw new Mistake("Line " + row.line() + " needs a count for " + word.text()
                        + ": a whole number of rolls, or 0 for none.");
            }
            if (count < 0 || (!word.known() && PlaytestHeading.of(word.text()) == PlaytestHeading.ASIDE)) {
                leaveOut(row);
            } else if (!word.known()
                    && (row.lacks(outcomes.index) || TOTAL.matcher(word.text()).matches())) {
                leaveOut(row);
                // Draws are the tries at a deck, or else the games that nobody won.
                (row.lacks(outcomes.index) || word.text().equalsIgnoreCase("draws") ? unnamed : totals).add(row);
            } else {
                found.add(new Found(word, count, row.line(), source.written(row)));
            }
        }
        leaveOutTheSum();
        long sum = found.stream().mapToLong(Found::count).sum();
        for (RawRow row : unnamed) {
            long count = PlaytestWords.count(row.cell(counts.index));
            if (count > 0 && count != sum && count * found.size() != sum && !row.isTotal()) {
                throw new Mistake("Line " + row.line() + " counts " + Numerals.grouped(count)
                        + " rolls, but names no outcome of this rule in " + outcomes.inWords()
                        + ". Write one there, or remove the line.");
            }
        }
        for (RawRow total : totals) {
            long stated = PlaytestWords.count(total.cell(counts.index));
            if (stated >= 0
                    && stated < sum
                    && (total.cell(0).equalsIgnoreCase("grand total") || !words.areTheRules())) {
                throw new Mistake("The counts add up to " + Numerals.grouped(sum) + ", more than line " + total.line()
                        + " has. If some are subtotals, or came up together, remove those.");
            }
            if (stated > sum) {
                throw new Mistake("Line " + total.line() + " has more rolls than the " + Numerals.grouped(sum)
                        + " that the counts add up to. Give a count for every outcome.");
            }
        }
    }

    /** A first or last row that is no outcome, and counts as many as all the rest, is their total under any name. */
    private void leaveOutTheSum() {
        long all = found.stream().mapToLong(Found::count).sum();
        if (found.size() > 2) {
            Stream.of(found.getLast(), found.getFirst())
                    .filter(one -> !one.word().known() && words.areTheRules() && 2 * one.count() == all)
                    .findFirst()
                    .ifPresent(total -> {
                        found.remove(total);
                        unread.add(new Checkup.Unread(total.line(), total.text()));
                    });
        }
    }

    private void readColumn(PlaytestColumn column, Optional<PlaytestColumn> numbering) {
        List<Integer> pending = new ArrayList<>();
        List<RawRow> rows = numbering
                .map(this::inOrder)
                .orElseGet(() -> footers().aboveTheFooter(table.body(), column, this::leaveOut));
        // Beside one mark that is always the same, a blank is likely the other outcome.
        boolean ticked = column.kinds().size() == 1;
        boolean blankIsAMiss =
                ticked && !words.areTheRules() && isALoggedHit(column.kinds().getFirst());
        for (RawRow row : rows) {
            Work.stopIfCancelled();
            String cell = row.cell(column.index);
            List<Word> rolls = words.rolls(cell);
            boolean known = PlaytestWords.areRolls(rolls)
                    && (rolls.size() == 1 || rolls.stream().allMatch(Word::known));
            if (known
                    || RANGE.matcher(cell).matches()
                    || (words.hasTexts()
                            && !row.lacks(column.index)
                            && (words.areTheRules()
                                    || meaning.apply(words.word(cell)).known()))) {
                blanks.addAll(pending);
                pending.clear();
                add(known ? rolls : List.of(words.word(cell)), row);
            } else if (blankIsAMiss && cell.isEmpty()) {
                add(List.of(Word.BLANK), row);
            } else {
                leaveOut(row);
                // Rows that were numbered in advance and never used are no gap.
                (cell.isEmpty() ? pending : blanks).add(row.line());
            }
        }
        if (blanks.size() > 2 && (ticked || 5 * blanks.size() > rows.size())) {
            refuseStrangeWords(column, rows);
            throw new Mistake(Numerals.grouped(blanks.size() + pending.size()) + " rows have no outcome in "
                    + column.inWords()
                    + ", starting with line " + blanks.getFirst() + ". They may be misses, or rolls that were not"
                    + " logged. Write their outcome in them, or remove them.");
        }
    }

    private boolean isALoggedHit(String mark) {
        Word meant = meaning.apply(words.word(mark));
        return meant.hitOrMiss() && meant.value().isTrue();
    }

    private void refuseStrangeWords(PlaytestColumn column, List<RawRow> rows) {
        Set<Integer> lines = Set.copyOf(blanks);
        List<RawRow> filled = rows.stream()
                .filter(row -> lines.contains(row.line()) && !row.lacks(column.index))
                .toList();
        if (filled.size() > SUMMARY_LINES || 2 * filled.size() > blanks.size()) {
            throw new Mistake(Numerals.grouped(filled.size()) + " rows have no outcome of this rule in "
                    + column.inWords() + ", starting with \""
                    + filled.getFirst().cell(column.index) + "\" on line "
                    + filled.getFirst().line() + ". Write each as its outcome, or say which logged value is a hit.");
        }
    }

    /** By the rolls' numbers; if those start afresh, only their direction counts. A few last rows are a summary if they alone have no number. */
    private List<RawRow> inOrder(PlaytestColumn numbering) {
        record Numbered(long number, RawRow row) {}
        List<Numbered> rows = new ArrayList<>();
        for (RawRow row : table.body()) {
            Work.stopIfCancelled();
            long number = PlaytestColumn.label(row.cell(numbering.index));
            if (number < 0 && !row.lacks(numbering.index)) {
                leaveOut(row);
            } else {
                rows.add(new Numbered(number, row));
            }
        }
        List<Numbered> bare = rows.stream().filter(row -> row.number() < 0).toList();
        bare.forEach(row -> unnumbered.add(row.row().line()));
        boolean summary =
                bare.size() <= SUMMARY_LINES && bare.equals(rows.subList(rows.size() - bare.size(), rows.size()));
        while (summary && !rows.isEmpty() && rows.getLast().number() < 0) {
            leaveOut(rows.removeLast().row());
        }
        Set<Long> seen = new HashSet<>();
        if (!numbering.countsDown() && rows.stream().allMatch(row -> row.number() >= 0 && seen.add(row.number()))) {
            rows.sort(Comparator.comparingLong(Numbered::number));
        } else if (numbering.isNewestFirst()) {
            Collections.reverse(rows);
        }
        return rows.stream().map(Numbered::row).toList();
    }

    private void readRolls(RawRow row, List<PlaytestColumn> columns) {
        Work.stopIfCancelled();
        List<Word> parts = new ArrayList<>();
        for (PlaytestColumn column : columns) {
            if (words.isFilled(row, column.index)) {
                parts.addAll(words.rolls(row.cell(column.index)));
            }
        }
        List<Word> here = words.rejoined(parts);
        // Below a blank line, words that the rule does not know are a note and no outcome.
        boolean note = !found.isEmpty()
                && row.line() > found.getLast().line() + 1
                && here.size() == 1
                && !here.getFirst().known()
                && here.getFirst().text().contains(" ");
        if (note || (!words.hasTexts() && isASentence(here)) || (here.size() != 1 && !PlaytestWords.areRolls(here))) {
            leaveOut(row);
        } else {
            add(here, row);
        }
    }

    /** As "about 1 hit in 7" is, though most of its words could be rolls. A label stands only before them. */
    private static boolean isASentence(List<Word> parts) {
        long strange = parts.stream().filter(word -> !word.known()).count();
        return strange > 1
                && 3 * strange > parts.size()
                && parts.stream().dropWhile(word -> !word.known()).anyMatch(word -> !word.known());
    }

    private void add(List<Word> rolls, RawRow row) {
        for (Word word : rolls) {
            found.add(new Found(word, 1, row.line(), word.text()));
        }
        Limit.PLAYTEST.check(found.size());
    }

    private Playtest.Seen gathered(boolean inOrder, boolean records) {
        long lead = 0;
        for (Found one : found) {
            lead += one.word().hitOrMiss() ? 1 : one.word().known() ? -1 : 0;
        }
        // Among numbers such as damage, a miss is the outcome 0, however often it comes.
        boolean missesAmongNumbers = words.areTheRules()
                && !has(word -> word.hitOrMiss() && word.value().isTrue())
                && has(word -> word.isNumber()
                        && words.isPossible(word)
                        && Math.abs(word.value().toDouble()) > 1);
        boolean missIsZero = missesAmongNumbers && words.isPossible(words.word("0"));
        boolean hitsOnly = lead > 0 && !missesAmongNumbers;
        List<Playtest.Entry> entries = new ArrayList<>();
        int decimals = 0;
        for (Found one : found) {
            Word word = one.word();
            // Among text outcomes a strange word is an outcome too, unless it may be a heading.
            boolean fits = hitsOnly
                    ? word.value().equals(Value.one()) || word.value().equals(Value.zero())
                    : word.known()
                            ? !word.hitOrMiss() || missIsZero
                            : words.hasTexts() && (!entries.isEmpty() || !inOrder || records);
            if (fits) {
                entries.add(new Playtest.Entry(word.value(), one.count(), one.line()));
                decimals = Math.max(decimals, word.decimals());
            } else if (one.count() > 0
                    && (!inOrder || RANGE.matcher(word.text()).matches())) {
                throw new Mistake("Line " + one.line() + " has rolls of \"" + word.text()
                        + "\", which is not one outcome. Give each outcome by itself, or a phrase such as \"12"
                        + " hits in 200\".");
            } else {
                unread.add(new Checkup.Unread(one.line(), one.text()));
            }
        }
        if (entries.isEmpty()
                || (inOrder && found.stream().noneMatch(one -> one.word().known()))) {
            throw noRolls(unread().stream().findFirst());
        }
        return new Playtest.Seen(List.copyOf(entries), inOrder, hitsOnly, Math.pow(10, -Math.min(decimals, 9)));
    }

    static Mistake noRolls(Optional<Checkup.Unread> first) {
        return new Mistake("No rolls could be read"
                + first.map(line -> ", starting with " + line.inWords()).orElse("")
                + ". Give outcomes, hit and miss, counts, or a phrase such as \"30 misses in a row\"; or"
                + " say which logged value is a hit.");
    }

    private void leaveOut(RawRow row) {
        unread.add(source.unread(row));
    }
}
