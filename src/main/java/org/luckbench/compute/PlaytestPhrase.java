package org.luckbench.compute;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.NumberWords;
import org.luckbench.analysis.Playtest;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;

/** Reads "30 misses in a row", "30 misses in a row in 500 rolls" and "12 hits in 200". */
final class PlaytestPhrase {
    /** With the notes around it. */
    static final int MOST_LINES = 10;

    private static final String NUMBER =
            "(\\d{1,3}(?:[,. '’]\\d{3}){1,3}|\\d{1,12}|\\d{1,3}(?:\\.\\d{1,2})?(?:k| million)|[a-z]+(?:[- ][a-z]+)??)";
    private static final String WHAT =
            " (miss(?:es|ed)?|fail(?:s|ed|ures?)?|loss(?:es)?|hits?|crits?|drops?|wins?|success(?:es)?)";
    private static final String TRIES =
            "(?:rolls?|tries|trials|pulls|attempts|attacks|shots|kills|runs|draws|games|matches|battles|fights|chests|packs|boxes|spins|swings|casts)";
    static final String TOTAL = "(grand )?total|(total )?" + TRIES;
    private static final String AMONG = ",? (?:in|within|out of|of|from|for) " + NUMBER + "(?: " + TRIES + "| hits)?";
    private static final Pattern RUN =
            Pattern.compile(NUMBER + WHAT + " (?:in a row|straight|running)(?:" + AMONG + ")?");
    private static final Pattern COUNT = Pattern.compile(NUMBER + "(?:" + WHAT + ")?" + AMONG);
    private static final Pattern BOTH =
            Pattern.compile(NUMBER + WHAT + "[,;]?(?: (?:and|but|then|to|vs\\.?|versus|[-–/&+|]))? " + NUMBER + WHAT);
    private static final Pattern TRIES_FIRST =
            Pattern.compile("^" + NUMBER + " " + TRIES + "[,;]? (?:and )?" + NUMBER + WHAT + "$");
    private static final Pattern WITH_A_STROKE = Pattern.compile("(?:([a-z]+)(?: ?/ ?([a-z]+))?:? )?(\\d+) ?/ ?(\\d+)");
    private static final Pattern ABOUT_MISSES = Pattern.compile("\\b(miss(ed|es)?|fail(ed|s|ures?)?|los(s|ses|t))\\b");
    private static final Pattern EVENT =
            Pattern.compile("(?<=\\d )(crit|drop|win|success)|\\b(crit|drop|win|success)(?=e?s\\b)");

    private PlaytestPhrase() {}

    static Optional<Playtest> read(String line, int number) {
        if (line.length() > 100) {
            return Optional.empty();
        }
        String text =
                line.strip().toLowerCase(Locale.ROOT).replaceAll("\\s+", " ").replaceFirst("[.!?]+$", "");
        text = TRIES_FIRST.matcher(withoutItsStroke(text)).replaceFirst("$2 $3 in $1");
        Matcher both = BOTH.matcher(text);
        if (both.matches()
                && isHit(both.group(2)) != isHit(both.group(4))
                && number(both.group(1)) >= 0
                && number(both.group(3)) >= 0) {
            return Optional.of(counts(isHit(both.group(2)), number(both.group(1)), number(both.group(3)), number));
        }
        Matcher run = RUN.matcher(text);
        boolean inARow = run.matches();
        Matcher match = inARow ? run : COUNT.matcher(text);
        if (!match.matches()) {
            return Optional.empty();
        }
        long count = number(match.group(1));
        long rolls = match.group(3) == null ? count : number(match.group(3));
        if (count < (inARow ? 1 : 0) || rolls < 0) {
            return Optional.empty();
        }
        if (count > rolls) {
            throw new Mistake(
                    "There cannot be " + Numerals.grouped(count) + " in only " + Numerals.grouped(rolls) + " rolls.");
        }
        boolean hits = match.group(2) == null || isHit(match.group(2));
        if (inARow) {
            Limit.PLAYTEST.check((double) rolls);
            return Optional.of(new Playtest.InARow(hits, (int) count, (int) rolls));
        }
        return Optional.of(counts(hits, count, rolls - count, number));
    }

    /** The labels of 60/140 say whether the 140 are the others or all. */
    private static String withoutItsStroke(String text) {
        Matcher figures = WITH_A_STROKE.matcher(text.replaceFirst("^w ?/ ?l\\b", "wins/losses"));
        if (!figures.matches()) {
            return text;
        }
        String first = figures.group(3) + (figures.group(1) == null ? "" : " " + figures.group(1));
        String second = figures.group(2);
        return second == null || second.matches(TOTAL)
                ? first + " in " + figures.group(4)
                : first + " " + figures.group(4) + " " + second;
    }

    /** Whether a line beside the phrase speaks of misses, while the phrase does not say what it counts. */
    static boolean mayCountMisses(RawRow phrase, List<RawRow> others) {
        return !Pattern.compile(WHAT).matcher(textOf(List.of(phrase))).find()
                && ABOUT_MISSES.matcher(textOf(others)).find();
    }

    /** Two labelled figures, such as "Kills: 200" and "Drops: 12", side by side or one below the other. */
    static Optional<Playtest> ofFigures(List<RawRow> rows) {
        Map<Boolean, List<String>> cells = rows.stream()
                .flatMap(row -> row.cells().stream())
                .limit(5)
                .flatMap(cell -> Stream.of(cell.toLowerCase(Locale.ROOT).split("\\s*[:=]\\s*|(?<=\\d) (?=\\p{L})", 3)))
                .filter(cell -> !cell.isEmpty())
                .collect(Collectors.partitioningBy(cell -> PlaytestWords.count(cell) >= 0));
        List<String> numbers = cells.getOrDefault(true, List.of());
        List<String> labels = cells.getOrDefault(false, List.of());
        if (numbers.size() != 2 || labels.size() != 2) {
            return Optional.empty();
        }
        String tries = labels.contains("crits") ? TOTAL + "|hits" : TOTAL;
        int total = labels.getFirst().matches(tries) ? 0 : 1;
        return labels.get(total).matches(tries)
                ? read(
                        numbers.get(1 - total) + " " + labels.get(1 - total) + " in " + numbers.get(total),
                        rows.getFirst().line())
                : Optional.empty();
    }

    static boolean countsCritsAndHits(List<RawRow> rows) {
        String text = textOf(rows);
        return text.contains("crits") && text.contains("hits");
    }

    static boolean countsBothSides(List<RawRow> rows) {
        return BOTH.matcher(textOf(rows)).find();
    }

    /** What is counted, where that says more than "hits" does: "crit" for "10 crits in 200". */
    static Optional<String> event(List<RawRow> rows) {
        return rows.size() > MOST_LINES
                ? Optional.empty()
                : EVENT.matcher(textOf(rows)).results().map(MatchResult::group).findFirst();
    }

    private static String textOf(List<RawRow> rows) {
        return rows.stream()
                .flatMap(row -> row.cells().stream())
                .collect(Collectors.joining(" "))
                .toLowerCase(Locale.ROOT);
    }

    /** Whether a heading counts hits or misses. */
    static boolean names(boolean hits, String heading) {
        return (" " + heading).matches(WHAT) && isHit(heading) == hits;
    }

    private static boolean isHit(String word) {
        return !word.matches("(miss|fail|loss).*");
    }

    static Playtest counts(boolean hits, long count, long others, int line) {
        return new Playtest.Seen(
                List.of(
                        new Playtest.Entry(Value.of(hits), count, line),
                        new Playtest.Entry(Value.of(!hits), others, line)),
                false,
                true,
                1);
    }

    /** Negative if it is none. */
    private static long number(String text) {
        return Character.isDigit(text.charAt(0))
                ? PlaytestWords.count(text)
                : text.equals("no") ? 0 : NumberWords.read(text).orElse(-1);
    }
}
