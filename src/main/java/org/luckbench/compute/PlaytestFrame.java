package org.luckbench.compute;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.table.RawRow;

/** Tells a playtest's own rows from the notes above and below them, whose numbers could pass for rolls or headings. */
final class PlaytestFrame {
    private static final Pattern FIGURE = Pattern.compile("v?\\d[^\\p{L}]*");
    private static final Pattern SAMPLE_SIZE =
            Pattern.compile("(?i)(n|sample size)[ |=:;]+[\\d,]+|\\d[\\d,]*[ |]+(" + PlaytestPhrase.TOTAL + ")");
    private static final Pattern SO_MANY = Pattern.compile("\\D*\\d[\\d,]*[ |]+\\p{L}+s\\b\\D*");
    private static final Pattern TOKEN = Pattern.compile("\\d+(?:[.:/]\\d+|-\\d+-\\d+)*|\\p{L}[\\p{L}'’-]*");
    private static final int MOST_NOTES = 8;
    private static final int LONGEST_NOTE = 500;

    private final PlaytestSource source;
    private final PlaytestWords words;
    private final PlaytestPairs pairs;
    private final List<RawRow> sample;
    private final String usualShape;
    private final Predicate<RawRow> isPrinted;
    private final int top;
    private final int end;

    PlaytestFrame(PlaytestSource source, PlaytestWords words) {
        this.source = source;
        this.words = words;
        pairs = new PlaytestPairs(source, words);
        List<RawRow> rows = source.rows();
        sample = rows.subList(0, Math.min(rows.size(), 10 * MOST_NOTES));
        usualShape = sample.stream()
                .collect(Collectors.groupingBy(this::shape, LinkedHashMap::new, Collectors.summingLong(this::known)))
                .entrySet()
                .stream()
                .max(Comparator.comparingLong(Map.Entry::getValue))
                .orElseThrow()
                .getKey();
        isPrinted = new PlaytestLines(source, words).likeMostOf(sample);
        top = notesAmong(rows, this::isANoteAbove);
        end = rows.size() - notesAmong(rows.subList(top, rows.size()).reversed(), this::isANoteBelow);
    }

    List<RawRow> inside() {
        return source.rows().subList(top, end);
    }

    int margin() {
        return source.margin();
    }

    List<RawRow> notes() {
        Stream<RawRow> aboveAndBelow = Stream.concat(
                source.rows().stream().limit(top), source.rows().stream().skip(end));
        return Stream.concat(aboveAndBelow.map(pairs::inCells), source.beside().stream())
                .toList();
    }

    /** How many rolls a note such as "n = 200" or "500 chests opened" may speak of; 0 for any other row. */
    static long sampleSize(RawRow note) {
        return SAMPLE_SIZE.matcher(note.shown()).matches()
                        || SO_MANY.matcher(note.shown()).matches()
                ? PlaytestWords.count(note.shown().replaceAll("\\D", ""))
                : 0;
    }

    /** Up to the last note before the rolls begin. A line without rolls is taken only with a note beyond it. */
    private int notesAmong(List<RawRow> fromTheEdge, Predicate<RawRow> isANote) {
        int notes = 0;
        for (int i = 0; i < Math.min(MOST_NOTES, fromTheEdge.size() - 1) && !isPrinted.test(fromTheEdge.get(i)); i++) {
            RawRow row = fromTheEdge.get(i);
            if (isSampleSize(row) || isARemark(row) || isANote.test(row)) {
                notes = i + 1;
            } else if (!row.isTotal() && !isOnlyWords(row)) {
                break;
            }
        }
        return notes;
    }

    private boolean isOnlyWords(RawRow row) {
        RawRow cells = pairs.inCells(row);
        return !words.holdsARoll(row) && !words.holdsARoll(cells) && (!isInCells(row) || namesSomeone(cells));
    }

    /** As "Played 2 hours" and "Page 1 of 1" are: more words than figures, and written unlike the rolls. */
    private boolean isARemark(RawRow row) {
        long known = known(row);
        String shape = shape(row);
        boolean isLikeTheRolls = usualShape.matches("[a9]*") ? shape.equals(usualShape) : shape.startsWith(usualShape);
        return known > 0
                && 2 * known <= tokens(row).count()
                && !isLikeTheRolls
                && !words.isNamed(row.cell(0))
                && !PlaytestWords.areRolls(words.rolls(start(row)))
                && !isInCells(row);
    }

    /** A comma that a space follows may be a sentence's. */
    private boolean isInCells(RawRow row) {
        return row.filled() > 1 && source.written(row).matches("(?s).*([;\\t|]|,\\S).*");
    }

    /** The signs between its words and numbers, or if there are none the order in which those come. */
    private String shape(RawRow row) {
        String line = start(row).replaceAll("(?<!\\p{L})[x×](?!\\p{L})", "×");
        String signs = TOKEN.matcher(line).replaceAll("").replaceAll("[ \"]", "");
        String kinds = tokens(row)
                .map(token -> Character.isDigit(token.charAt(0)) ? "9" : "a")
                .collect(Collectors.joining());
        return (signs.isEmpty() ? kinds : signs).replaceAll("(.)\\1+", "$1");
    }

    private String start(RawRow row) {
        String line = source.written(row);
        return line.substring(0, Math.min(line.length(), LONGEST_NOTE));
    }

    private Stream<String> tokens(RawRow row) {
        return TOKEN.matcher(start(row)).results().map(MatchResult::group);
    }

    private long known(RawRow row) {
        return tokens(row)
                .filter(token -> Character.isDigit(token.charAt(0)) || words.knows(token))
                .count();
    }

    private boolean isANoteAbove(RawRow row) {
        RawRow figure = pairs.inCells(row);
        if (source.written(row).contains(": ") && !isInCells(row) && namesSomeone(figure) && known(row) == 0) {
            return true;
        }
        RawRow next = pairs.inCells(source.rows().get(source.rows().indexOf(row) + 1));
        if (!isALabelledFigure(figure)) {
            return false;
        }
        // Above rolls that have the cell before them blank, it is one more with a remark.
        return isANoteBelow(row)
                || (!mayBeACount(figure, next)
                        && !areMostly(other -> isALabelledFigure(pairs.inCells(other)))
                        && !(words.isPossible(words.word(figure.cell(1))) && areMostly(other -> other.lacks(0))));
    }

    private boolean areMostly(Predicate<RawRow> test) {
        return 2 * sample.stream().filter(test).count() > sample.size();
    }

    private boolean isANoteBelow(RawRow row) {
        RawRow figure = pairs.inCells(row);
        return (namesSomeone(figure) || isALabelledFigure(figure))
                && isAside(figure.cell(0))
                && sample.stream()
                                .filter(other -> pairs.inCells(other).cell(0).equals(figure.cell(0)))
                                .count()
                        < 3;
    }

    /** As "Date, 2026-03-04" and "Level, 5" are. */
    private boolean isALabelledFigure(RawRow row) {
        return row.filled() == 2
                && row.cell(0).chars().anyMatch(Character::isLetter)
                && !PlaytestWords.areRolls(words.rolls(row.cell(0)))
                && FIGURE.matcher(row.cell(1)).matches();
    }

    /** Straight above counts it may be one of them, or their total. */
    private boolean mayBeACount(RawRow row, RawRow next) {
        return !isAside(row.cell(0))
                && PlaytestWords.count(row.cell(1)) >= 0
                && next.filled() > 1
                && words.knows(next.cell(0))
                && PlaytestWords.count(next.cell(1)) >= 0;
    }

    /** As "Tester, Ann" does, but not "Tester, Roll". */
    private static boolean namesSomeone(RawRow row) {
        return row.filled() == 2
                && isAside(row.cell(0))
                && !PlaytestHeading.of(row.cell(1)).isRecognised();
    }

    private static boolean isAside(String label) {
        return PlaytestHeading.of(label) == PlaytestHeading.ASIDE;
    }

    /** An n is a miss only beside a y, and "12 pulls" a wait beside others. */
    private boolean isSampleSize(RawRow row) {
        return SAMPLE_SIZE.matcher(row.shown()).matches()
                && sample.stream()
                                .filter(other ->
                                        SAMPLE_SIZE.matcher(other.shown()).matches())
                                .count()
                        < 3
                && sample.stream().noneMatch(other -> other.cell(0).equalsIgnoreCase("y"));
    }
}
