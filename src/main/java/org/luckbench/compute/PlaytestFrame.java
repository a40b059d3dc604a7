package org.luckbench.compute;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.table.RawRow;

/** Tells a playtest's own rows from the notes above and below them, whose numbers could pass for rolls or headings. */
record PlaytestFrame(List<RawRow> inside, List<RawRow> notes) {
    private static final Pattern FIGURE = Pattern.compile("v?\\d[^\\p{L}]*");
    private static final Pattern SAMPLE_SIZE =
            Pattern.compile("(?i)(n|sample size)[ |=:;]+[\\d,]+|\\d[\\d,]*[ |]+(" + PlaytestPhrase.TOTAL + ")");
    private static final Pattern SENTENCE = Pattern.compile("\\p{L}+[ |].*\\d.*[ |]\\p{L}+\\.?");
    private static final int MOST_NOTES = 8;

    static PlaytestFrame of(List<RawRow> rows, PlaytestWords words) {
        List<RawRow> sample = rows.subList(0, Math.min(rows.size(), 10 * MOST_NOTES));
        int top = 0;
        if (2 * sample.stream().filter(row -> isALabelledFigure(row, words)).count() <= sample.size()) {
            for (int i = 0; i < Math.min(MOST_NOTES, rows.size() - 2); i++) {
                RawRow row = rows.get(i);
                if (isSampleSize(row, sample)
                        || (isALabelledFigure(row, words) && !mayBeACount(row, rows.get(i + 1), words))) {
                    top = i + 1;
                } else if (words.holdsARoll(row) || !(row.filled() == 1 || namesSomeone(row))) {
                    break;
                }
            }
        }
        int end = rows.size() - top > 2 && isAFootnote(rows.getLast(), rows.get(rows.size() - 2), sample, words)
                ? rows.size() - 1
                : rows.size();
        return new PlaytestFrame(
                rows.subList(top, end),
                Stream.concat(rows.stream().limit(top), rows.stream().skip(end)).toList());
    }

    /** How many rolls a note such as "n = 200" speaks of; 0 for any other row. */
    static long sampleSize(RawRow note) {
        return SAMPLE_SIZE.matcher(note.shown()).matches()
                ? PlaytestWords.count(note.shown().replaceAll("\\D", ""))
                : 0;
    }

    /** As "Date, 2026-03-04" and "Level, 5" are. */
    private static boolean isALabelledFigure(RawRow row, PlaytestWords words) {
        return row.filled() == 2
                && row.cell(0).chars().anyMatch(Character::isLetter)
                && !PlaytestWords.areRolls(words.rolls(row.cell(0)))
                && FIGURE.matcher(row.cell(1)).matches();
    }

    /** Straight above counts it may be one of them, or their total. */
    private static boolean mayBeACount(RawRow row, RawRow next, PlaytestWords words) {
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
    private static boolean isSampleSize(RawRow row, List<RawRow> sample) {
        return SAMPLE_SIZE.matcher(row.shown()).matches()
                && sample.stream()
                                .filter(other ->
                                        SAMPLE_SIZE.matcher(other.shown()).matches())
                                .count()
                        < 3
                && sample.stream().noneMatch(other -> other.cell(0).equalsIgnoreCase("y"));
    }

    private static boolean isAFootnote(RawRow last, RawRow before, List<RawRow> sample, PlaytestWords words) {
        if (isSampleSize(last, sample)
                || (isALabelledFigure(last, words)
                        && isAside(last.cell(0))
                        && !last.cell(0).equals(before.cell(0)))) {
            return true;
        }
        return SENTENCE.matcher(last.shown()).matches()
                && !last.isTotal()
                && (last.filled() == 1 || last.filled() != before.filled())
                && words.rolls(last.shown()).stream().allMatch(word -> !word.known() || word.isNumber())
                && sample.stream()
                                .filter(row -> SENTENCE.matcher(row.shown()).matches())
                                .count()
                        < 3;
    }
}
