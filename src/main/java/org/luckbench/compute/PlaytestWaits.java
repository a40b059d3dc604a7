package org.luckbench.compute;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Playtest;
import org.luckbench.compute.PlaytestChoice.Waits;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.RawRow;

/** Reads the pulls that each win took, and writes them out as the misses and hits that they stand for. */
final class PlaytestWaits {
    /** {@code bare} is a row that lacks something which all the others have, such as what was won. */
    private record Wait(long pulls, int line, boolean open, boolean bare) {}

    private static final String OPEN_WORDS =
            "so far|and counting|ongoing|unfinished|in progress|pending|(?:not|none|nothing|no \\w+) yet|still"
                    + " going|current(?: pity)?";
    private static final Pattern OPEN =
            Pattern.compile("(?i)[>≥]=? ?(\\d+)|(\\d+) ?(?:\\+|…|\\.{3}|\\(?(?:" + OPEN_WORDS + ")\\)?)");
    private static final Pattern SAYS_OPEN = Pattern.compile("(?i)\\(?(?:" + OPEN_WORDS + ")\\)?[.:]?");
    private static final Pattern NO_WIN = Pattern.compile("(?i)no|false|open");
    private static final Pattern THOUSANDS = Pattern.compile("\\d{1,2},\\d{3}");
    private static final Pattern GAP = Pattern.compile("[,;\\t|\\[\\]]|(?<=[\\d+]) (?=[>≥]?\\d)");

    /** Five fair waits rise all the way once in 120. */
    private static final int FEWEST_RISING = 5;

    private static final int FEWEST_SUMMED_UP = 5;

    private final List<Wait> waits = new ArrayList<>();
    private final List<Checkup.Unread> unread = new ArrayList<>();
    private final boolean numbersPulls;

    PlaytestWaits(
            PlaytestSource source, PlaytestTable table, List<PlaytestColumn> columns, List<PlaytestColumn> beside) {
        numbersPulls = columns.stream().anyMatch(column -> column.kind == PlaytestHeading.NUMBER);
        for (RawRow row : table.leftOut()) {
            if (row.line() > table.headings().line()
                    && !row.isTotal()
                    && row.cells().stream().anyMatch(OPEN.asMatchPredicate())) {
                throw new Mistake("Line " + row.line()
                        + " has an unfinished wait outside the table. Put it in the column of the others.");
            }
            unread.add(source.unread(row));
        }
        List<PlaytestColumn> usual = beside.stream()
                .filter(column -> table.body().size() > 2
                        && table.body().stream()
                                        .filter(row -> isEmpty(row, column))
                                        .count()
                                == 1)
                .toList();
        for (RawRow row : table.body()) {
            Work.stopIfCancelled();
            if (beside.isEmpty()
                    && row.filled() > 1
                    && table.body().size() > 1
                    && THOUSANDS.matcher(source.written(row)).matches()) {
                throw new Mistake(
                        "Line " + row.line() + " could be one wait or two. Remove its comma, or put a space after it.");
            }
            boolean said = beside.stream()
                    .anyMatch(
                            column -> SAYS_OPEN.matcher(row.cell(column.index)).matches());
            boolean bare = usual.stream().anyMatch(column -> isEmpty(row, column));
            List<String> items = columns.stream()
                    .map(column -> row.cell(column.index))
                    .flatMap(
                            cell -> beside.isEmpty() && !THOUSANDS.matcher(cell).matches()
                                    ? GAP.splitAsStream(cell)
                                    : Stream.of(cell))
                    .map(String::strip)
                    .filter(item -> !item.isEmpty())
                    .toList();
            if (beside.isEmpty()
                    && items.stream().noneMatch(item -> item.chars().anyMatch(Character::isDigit))) {
                unread.add(source.unread(row));
            } else if (items.isEmpty()) {
                throw new Mistake("Line " + row.line() + " has no wait. Fill it in, or remove the line.");
            } else {
                items.forEach(item -> waits.add(read(item, row.line(), said, bare)));
            }
        }
        if (waits.isEmpty()) {
            throw new Mistake("No waits could be read. Give the pulls that each win took, such as 12, 50, 33.");
        }
        leaveOutSum();
        // Only the newest wait can be unfinished, so this list has the newest first.
        if (waits.getFirst().open()
                || (waits.getFirst().bare() && !waits.getLast().open())) {
            Collections.reverse(waits);
        }
    }

    static void refuseOtherFigures(PlaytestColumn column, List<PlaytestColumn> beside) {
        if (column.size() >= FEWEST_RISING && column.countsByOnes()) {
            throw new Mistake("The numbers in " + column.inWords()
                    + " count up row by row, so each row is a pull and no wait. Read it as a log, and say"
                    + " which logged value is a hit.");
        }
        if (column.isSorted()
                && beside.stream().anyMatch(other -> other.kind == PlaytestHeading.COUNT && other.holdsCounts())) {
            throw new Mistake(
                    "This says how often each wait came up. Give every wait by itself, in the order of the wins.");
        }
    }

    private static boolean isEmpty(RawRow row, PlaytestColumn column) {
        return row.lacks(column.index) || NO_WIN.matcher(row.cell(column.index)).matches();
    }

    /** The cell without its mark, if it is an unfinished wait such as 23+ or "23 so far". */
    static Optional<String> unfinished(String cell) {
        Matcher open = OPEN.matcher(cell);
        return open.matches()
                ? Optional.of(Objects.requireNonNullElse(open.group(1), open.group(2)))
                : Optional.empty();
    }

    private static Wait read(String item, int line, boolean said, boolean bare) {
        Optional<String> marked = unfinished(item);
        long pulls = PlaytestWords.count(marked.orElse(item).replaceFirst("(?i) (pulls?|rolls?|tries|wishes)$", ""));
        if (pulls < 0) {
            throw new Mistake("Line " + line + " has \"" + item
                    + "\", which is no whole number of pulls. Write a wait that has had no win yet like 23+.");
        }
        return new Wait(pulls, line, said || marked.isPresent(), bare);
    }

    private void leaveOutSum() {
        Wait last = waits.getLast();
        if (waits.size() > FEWEST_SUMMED_UP
                && last.line() > waits.get(waits.size() - 2).line()
                && 2 * last.pulls() == waits.stream().mapToLong(Wait::pulls).sum()) {
            unread.add(new Checkup.Unread(
                    last.line(), Long.toString(waits.removeLast().pulls())));
        }
    }

    List<Checkup.Unread> unread() {
        return Checkup.Unread.inOrder(unread);
    }

    Optional<PlaytestReply> question(PlaytestChoice choice) {
        if (choice.waits() != Waits.AUTO) {
            return Optional.empty();
        }
        if (waits.size() >= (numbersPulls ? 3 : FEWEST_RISING)
                && IntStream.range(1, waits.size())
                        .allMatch(i -> waits.get(i).pulls() > waits.get(i - 1).pulls())) {
            return Optional.of(new Question(
                    "Each of these numbers is above the one before.",
                    List.of(
                            new Option("pulls counted from the very first", choice.with(Waits.RUNNING)),
                            new Option("pulls counted from the win before", choice.with(Waits.FINISHED)))));
        }
        Wait last = waits.getLast();
        return last.bare() && !last.open()
                ? Optional.of(new Question(
                        "The wait on line " + last.line() + " may not have ended in a win.",
                        List.of(
                                new Option("a last wait with no win yet", choice.with(Waits.UNFINISHED)),
                                new Option("a win after every wait", choice.with(Waits.FINISHED)))))
                : Optional.empty();
    }

    Playtest.Seen asRolls(Waits meant) {
        List<Playtest.Entry> rolls = new ArrayList<>();
        for (int i = 0; i < waits.size(); i++) {
            Wait wait = waits.get(i);
            boolean last = i == waits.size() - 1;
            boolean open = wait.open() || (last && meant == Waits.UNFINISHED);
            long pulls = wait.pulls() - (meant == Waits.RUNNING ? rolls.size() : 0);
            if (open && !last) {
                throw new Mistake("Line " + wait.line()
                        + " has an unfinished wait, and only the last can be. Check one banner at a time.");
            }
            if (pulls < (open ? 0 : 1)) {
                throw new Mistake("Line " + wait.line() + " has a wait of " + pulls
                        + ". A wait counts the winning pull too, so it is at least 1; if these count only the"
                        + " misses, add 1 to each.");
            }
            Limit.PLAYTEST.check((double) rolls.size() + (double) pulls);
            rolls.addAll(Collections.nCopies(
                    (int) pulls - (open ? 0 : 1), new Playtest.Entry(Value.zero(), 1, wait.line())));
            if (!open) {
                rolls.add(new Playtest.Entry(Value.one(), 1, wait.line()));
            }
        }
        return new Playtest.Seen(List.copyOf(rolls), true, true, 1);
    }
}
