package org.luckbench.compute;

import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.probability.Value;
import org.luckbench.table.DataTable;

/** What one column of a playtest could hold, going by its heading and its first rows. */
final class PlaytestColumn {
    private static final Pattern LABEL = Pattern.compile("[\\p{L}# ._-]*?(\\d{1,12})[.:)]?");

    private static final Pattern DICE = Pattern.compile("(?i)\\d*d(\\d+|[f%]).*");
    private static final Pattern TIME = Pattern.compile("\\d:\\d\\d|\\d([-/])\\d+\\1\\d|\\bago$|^just now$");

    private static final Pattern WITH_A_YEAR = Pattern.compile("\\d\\D+20\\d\\d\\b|\\b20\\d\\d\\D+\\d");
    private static final Pattern PART = Pattern.compile("(?i)player|tester|user|session|playtest|game|day");
    private static final Pattern YES_OR_NO =
            Pattern.compile("(?iu)[01yn]|yes|no|" + PlaytestWords.TRUE + "|" + PlaytestWords.FALSE);
    private static final int MOST_GRADES = 6;

    final int index;
    /** Its place in the sheet, from 0. */
    final int place;

    final String heading;
    final PlaytestHeading kind;
    private final PlaytestWords words;
    private final List<String> cells;
    private final List<Word> known;
    private final int unknown;
    private final long[] labels;

    PlaytestColumn(int index, PlaytestTable table, PlaytestWords words) {
        this.index = index;
        place = table.margin() + index;
        this.words = words;
        heading = table.headings().cell(index);
        cells = table.sample().stream()
                .filter(row -> words.isFilled(row, index))
                .map(row -> row.cell(index))
                .toList();
        List<List<Word>> rolls =
                cells.stream().map(words::rolls).filter(PlaytestWords::areRolls).toList();
        known = rolls.stream().flatMap(List::stream).filter(Word::known).toList();
        unknown = cells.size() - rolls.size();
        labels = cells.stream()
                .mapToLong(PlaytestColumn::label)
                .filter(label -> label >= 0)
                .toArray();
        kind = PART.matcher(heading).matches() && holdsFigures() ? PlaytestHeading.OTHER : PlaytestHeading.of(heading);
    }

    /** Under Playtest or Player, numbers that label rows go up by ones, or run through a few players. Others are what was seen. */
    private boolean holdsFigures() {
        long distinct = Arrays.stream(labels).distinct().count();
        boolean players = heading.matches("(?i)player|tester|user")
                && Arrays.stream(labels)
                        .allMatch(label -> label <= distinct || (3 * distinct < labels.length && label > 99));
        return labels.length > 1
                && cells.stream().allMatch(cell -> Character.isDigit(cell.charAt(0)))
                && !players
                && 3 * (steps(-1) + steps(0) + steps(1)) < 2L * (labels.length - 1);
    }

    /** The number in 12, #12, 12. or Roll 12; negative if there is none. */
    static long label(String cell) {
        Matcher label = LABEL.matcher(cell);
        return label.matches() ? Long.parseLong(label.group(1)) : PlaytestWords.count(cell);
    }

    String inWords() {
        return "column " + (heading.isEmpty() ? DataTable.letter(place) : "\"" + heading + "\"");
    }

    int size() {
        return cells.size();
    }

    boolean holdsOutcomes() {
        boolean shares = words.areWhole() && cells.stream().allMatch(cell -> cell.endsWith("%"));
        return !known.isEmpty() && !shares && (2 * unknown <= cells.size() || holdsNames());
    }

    /** Whether it holds outcomes that the rule names. */
    boolean holdsNames() {
        return known.stream().anyMatch(word -> !word.value().isNumber());
    }

    boolean holdsNumbers() {
        return 2 * known.stream().filter(Word::isNumber).count() > known.size();
    }

    boolean holdsCounts() {
        long counts =
                cells.stream().filter(cell -> PlaytestWords.count(cell) >= 0).count();
        return 4 * counts >= 3L * cells.size() || (counts > 1 && counts + 1 == cells.size());
    }

    /** How many of its outcomes the rule cannot give. */
    long strangers() {
        return known.stream().filter(word -> !words.isPossible(word)).count();
    }

    boolean fitsTheRule() {
        return 2 * strangers() < known.size();
    }

    boolean hasNoRepeats() {
        Set<Value> seen = new HashSet<>();
        return cells.stream()
                        .map(words::rolls)
                        .noneMatch(rolls -> rolls.size() > 1 && rolls.stream().allMatch(Word::known))
                && cells.stream().allMatch(cell -> seen.add(words.word(cell).value()));
    }

    /** More often than a table of counts would, for a few sessions. */
    boolean repeatsOften() {
        return cells.size() > 9 && cells.size() > 3 * cells.stream().distinct().count();
    }

    boolean isSorted() {
        double[] values =
                known.stream().mapToDouble(word -> word.value().toDouble()).toArray();
        return holdsNumbers()
                && hasNoRepeats()
                && (IntStream.range(1, values.length).allMatch(i -> values[i] > values[i - 1])
                        || IntStream.range(1, values.length).allMatch(i -> values[i] < values[i - 1]));
    }

    boolean onlyGrows() {
        return labels.length > 1
                && labels[0] < labels[labels.length - 1]
                && IntStream.range(1, labels.length).allMatch(i -> labels[i] >= labels[i - 1]);
    }

    boolean isShares() {
        return heading.matches("(?i).*(%|\\b(share|percent(age)?|pct|chance|probability|rate|odds|weights?|per"
                        + " (\\d[\\d,k]*|mille|cent|hundred|thousand|million))\\b).*")
                || (!cells.isEmpty() && cells.stream().allMatch(cell -> cell.endsWith("%")));
    }

    boolean isScaled() {
        return heading.matches("(?i).*(\\b(thousands|millions|[x×] ?1,?000[\\d,]*)\\b.*|[(\\[]([km]|'?000s?)[)\\]])");
    }

    /** Under a rule of yes or no, any column of ones and zeros could be meant, whatever is headed Damage. */
    boolean rivalsAHeading() {
        return isTotals() || (words.areYesOrNo() && strangers() == 0);
    }

    /** Whether it could be what became of the die in a column headed Roll: a second die, the one kept, or that with a bonus. */
    boolean mayFollowFrom(PlaytestColumn die) {
        if (die.kind != PlaytestHeading.ROLL || !holdsNumbers() || strangers() > die.strangers()) {
            return false;
        }
        LongSummaryStatistics gaps = IntStream.range(0, Math.min(labels.length, die.labels.length))
                .mapToLong(i -> labels[i] - die.labels[i])
                .summaryStatistics();
        return heading.matches("(?i).*(roll|di(c?)e\\b|kept|keep|best|worst|highe|lowe|used|advantage).*")
                || (gaps.getMin() * gaps.getMax() >= 0
                        && Arrays.stream(labels).distinct().count() > 2);
    }

    /** Whether it is a running total of the other column, or counts down by it as health does. */
    boolean addsUp(PlaytestColumn other) {
        return !countsByOnes()
                && labels.length == other.labels.length
                && IntStream.of(0, 1)
                        .anyMatch(lag -> 5
                                        * IntStream.range(1, labels.length)
                                                .filter(i ->
                                                        Math.abs(labels[i] - labels[i - 1]) == other.labels[i - lag])
                                                .count()
                                >= 4L * (labels.length - 1));
    }

    /** Whether it says which of several dice each row rolled. */
    boolean namesSeveralDice() {
        return cells.stream().allMatch(DICE.asMatchPredicate())
                && cells.stream()
                                .map(cell -> cell.toLowerCase(Locale.ROOT)
                                        .replace(" ", "")
                                        .replaceFirst("^1d", "d")
                                        .replaceFirst("[:=].*", ""))
                                .distinct()
                                .count()
                        > 1;
    }

    boolean isTimes() {
        return heading.matches(
                        "(?i)(.*[ _])?(date|time|datetime|timestamp|when)( \\(.*| received| obtained)?|\\p{L}+ed["
                                + " _]?at")
                || (!cells.isEmpty() && cells.stream().allMatch(TIME.asPredicate()));
    }

    /** Also in a language whose months are not known here, or as the numbers of days or batches that run backwards. */
    boolean mayBeDates() {
        return isTimes()
                || (!cells.isEmpty() && cells.stream().allMatch(WITH_A_YEAR.asPredicate()))
                || (2 * steps(0) >= labels.length
                        && steps(-1) > 0
                        && IntStream.range(1, labels.length).allMatch(i -> labels[i] <= labels[i - 1]));
    }

    boolean namesMonths() {
        return cells.stream().allMatch(cell -> cell.matches(".*\\p{L}{3}.*") && !cell.endsWith("ago"));
    }

    boolean startsWithYears() {
        return cells.stream().allMatch(cell -> cell.matches("\\d{4}[-/.].*"));
    }

    boolean countsDown() {
        return heading.matches("(?i).*(\\b|_)(left|remaining|countdown)(\\b|_).*");
    }

    /** Whether its heading says that it parts the rows among players, sessions or banners. */
    boolean namesParts() {
        return (heading.matches("(?i)(player|tester|user|account|session|run|game|match|seed)[ _]?(id|name|#)?|uid")
                        && !couldNumberRolls())
                || heading.matches("(?i)(.*[ _])?(banner|pool|gacha|wish|warp|convene)[ _]?(type|name|id)|(.*["
                        + " _])?(banner|gacha|pool)");
    }

    boolean namesRemarks() {
        return heading.matches("(?i)notes?|comments?|remarks?");
    }

    /** Whether it could name parts whatever its heading: numbers under a heading are some other figure. */
    boolean holdsLabels() {
        return heading.isEmpty() || known.isEmpty() || (!words.areTheRules() && !holdsNumbers());
    }

    /** Whether its heading, if it has one, says how often each outcome came up. */
    boolean namesCounts() {
        return !heading.matches("(?i).*(cumul|running|so far).*")
                && (kind != PlaytestHeading.OTHER
                        || heading.matches(
                                "(?i)(.*[ _])?(hits|drops|dropped|pulls|pulled|kills|results|total|amount|qty|quantity"
                                        + "|actual|obs|got|obtained|received|found|opened|cnt)([ _].*)?"));
    }

    /** Whether its numbers may be the ends of ranges: by its heading, or by even steps that pass over outcomes. */
    boolean mayBeBins() {
        long[] sorted = Arrays.stream(labels).sorted().toArray();
        long step = sorted.length < 3 ? 0 : sorted[2] - sorted[1];
        return holdsNumbers()
                && (heading.matches("(?i).*(\\b(bins?|buckets?|up to|at (least|most)|or"
                                + " (more|less|higher|lower|better)|from|to)\\b|[<>≤≥+]).*")
                        || (step > 2
                                && IntStream.range(2, sorted.length).allMatch(i -> sorted[i] - sorted[i - 1] == step)
                                && words.isPossible(words.word(Long.toString(sorted[1] + 1)))));
    }

    /** Whether it may say how many each row stands for. */
    boolean mayHoldAmounts() {
        return (heading.isEmpty()
                        || heading.matches("(?i)(.*[ _])?(drops|dropped|amount|qty|quantity|streak|in a"
                                + " row|length|consecutive|repeats)"))
                && !couldNumberRolls()
                && !isTimes()
                && cells.stream().allMatch(cell -> Character.isDigit(cell.charAt(0)));
    }

    boolean namesRarity() {
        return heading.matches("(?i)(.*[ _])?(stars?|rarity|rank|tier|grade|quality)([ _]?(type|level))?|[★⭐].?");
    }

    boolean namesWaits() {
        return heading.matches(
                "(?i)(.*[ _])?(pity|waits?|pulls|rolls|tries|attempts|wishes|kills|runs|draws|took|taken|gap)(["
                        + " _].*)?");
    }

    boolean has(Predicate<Word> test) {
        return cells.stream()
                .distinct()
                .flatMap(cell -> words.rolls(cell).stream())
                .anyMatch(test);
    }

    /** Its values, if they are few and come up again and again, as rarities do. */
    List<String> kinds() {
        List<String> different = cells.stream().distinct().toList();
        return different.size() <= MOST_GRADES && 2 * different.size() <= cells.size() ? different : List.of();
    }

    /** The same from the lowest, with words that the rule does not know first. */
    List<String> grades() {
        return kinds().stream()
                .sorted(Comparator.comparing(words::knows)
                        .thenComparing(
                                cell -> words.knows(cell) ? words.word(cell).value() : Value.zero()))
                .toList();
    }

    /** As Roll, Roll 2 and Die B do. */
    boolean namesARoll() {
        return kind == PlaytestHeading.ROLL
                || heading.matches("(?i)(roll|di(c?)e|result|throw|try|attack|drop|d\\d+)([ _#]*\\d+| [a-z])");
    }

    boolean sumsUpItsRow() {
        return heading.matches("(?i)total|sum|average|mean|best|worst|highest|lowest|max|min|kept");
    }

    private boolean isTotals() {
        return heading.matches("(?i).*(total|sum|score|final).*");
    }

    /** As the faces of 2d6 do, and no numbering. */
    boolean startsAtTheLowestOutcome() {
        return labels.length > 0 && labels[0] > 1 && !known.isEmpty() && words.isLowest(known.getFirst());
    }

    /** Whether it runs 1, 2, 3 and so on, without being just the list of the rule's outcomes. */
    boolean mayCountRows() {
        return countsByOnes()
                && labels[0] == 1
                && (strangers() > 0 || !words.isLowest(words.word("1")) || !words.areAllListedBy(labels.length));
    }

    /** Rolls may be numbered downwards, with gaps, afresh in each session, or sorted by another column. */
    boolean couldNumberRolls() {
        int count = labels.length;
        if (count < 2 || 2 * count <= cells.size()) {
            return false;
        }
        long up = steps(1);
        if (count < 5) {
            return up == count - 1 && (labels[0] <= 1 || kind == PlaytestHeading.NUMBER);
        }
        long[] distinct = Arrays.stream(labels).distinct().sorted().toArray();
        boolean unique = distinct.length == count;
        boolean shuffled = unique && distinct[count - 1] - distinct[0] == count - 1;
        boolean restarts =
                IntStream.range(1, count).allMatch(i -> labels[i] == labels[i - 1] + 1 || labels[i] == labels[0])
                        && distinct.length > 2
                        && count > 9;
        return 5 * Math.max(up, steps(-1)) >= 4L * (count - 1)
                || restarts
                || (kind == PlaytestHeading.NUMBER && (shuffled || isSorted()))
                || (count > 9 && isSorted())
                || (shuffled && strangers() > 1 && kind != PlaytestHeading.COUNT && distinct[0] <= 1);
    }

    /** Whether nearly every row has one more than the row before, or one fewer. */
    boolean countsByOnes() {
        return labels.length > 1 && 5 * Math.max(steps(1), steps(-1)) >= 4L * (labels.length - 1);
    }

    /** Whether it counts tries, of which most have no row. */
    boolean skipsMostTries() {
        LongSummaryStatistics range = Arrays.stream(labels).summaryStatistics();
        return kind != PlaytestHeading.ASIDE
                && (kind != PlaytestHeading.OTHER || namesWaits() || onlyGrows())
                && !isTimes()
                && !heading.matches("(?i)(.*[ _])?(id|index|idx|seq)|.*\\p{Ll}I[dD]")
                && range.getMax() - range.getMin() >= 2L * labels.length;
    }

    /** Whether its yes is a miss, going by its heading. */
    boolean asksAboutMisses() {
        return heading.matches(
                        "(?i)((is|was|did)["
                            + " _]?)?(miss(ed|es)?|fail(ed|ure|s)?|los[ts]|whiff(ed)?|dodged|evaded|blocked|broken?|destroyed|fumbled?)\\??")
                && answersItsHeading();
    }

    boolean isHeadedAsAHit() {
        String word = heading.replace("?", "");
        return words.knows(word) && words.word(word).value().isTrue();
    }

    boolean answersItsHeading() {
        return cells.stream().allMatch(YES_OR_NO.asMatchPredicate());
    }

    /** A number that is headed as counting up, and falls. Another, such as the pulls that are left, may be meant to. */
    boolean isNewestFirst() {
        return (kind == PlaytestHeading.NUMBER || kind == PlaytestHeading.ROLL || heading.equalsIgnoreCase("pity"))
                && countsByOnes()
                && steps(-1) > steps(1);
    }

    private long steps(int by) {
        return IntStream.range(1, labels.length)
                .filter(i -> labels[i] - labels[i - 1] == by)
                .count();
    }
}
