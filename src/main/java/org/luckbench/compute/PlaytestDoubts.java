package org.luckbench.compute;

import java.util.Arrays;
import java.util.Comparator;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Playtest;
import org.luckbench.analysis.Verdict;
import org.luckbench.compute.PlaytestEntries.Found;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Numerals;
import org.luckbench.probability.Value;
import org.luckbench.table.RawRow;

/** What else could explain a playtest that looks wrong, so that no alarm is raised on a guess. */
record PlaytestDoubts(List<Found> found, List<Checkup.Unread> unread, PlaytestTable table, PlaytestWords words) {
    /** {@code otherwise} is what the playtest holds if the doubt is unfounded. */
    record Doubt(String words, String otherwise) {
        PlaytestReply asked(PlaytestChoice asRead) {
            return new PlaytestReply.Question(words, List.of(new PlaytestReply.Option(otherwise, asRead)));
        }
    }

    private static final Pattern REMARK = Pattern.compile("(?s).*[=:?(].*|\\S+ \\S+ .*|.*[.!]");
    private static final Pattern BATCH =
            Pattern.compile("(?i)\\b((ten|10)[ -]?(pull|draw|roll|x)|multi\\b|pack\\b|batch)|\\d[ -]?(stars?|[★⭐])");
    private static final Pattern EXTREME = Pattern.compile("(?i)\\b(crit(ical)?|fumble|botch|jackpot)\\b");
    private static final Pattern FIGURES = Pattern.compile("[^\\p{L}\\d.]+|(?<=\\d)(?=\\p{L})|(?<=\\p{L})(?=\\d)");
    private static final Pattern NOTHING = Pattern.compile("(?i)0|nothing|none|empty|blank|miss|no .*");
    private static final Pattern TITLE =
            Pattern.compile("[-=#* ]*\\d*\\p{L}[\\p{L}\\d()+' ]*\\p{L}{2}[\\p{L}\\d()+' ]*[-=*:,; ]*|\\d*d\\d+:?");
    private static final Pattern BRACKETED = Pattern.compile("\\d ?[(\\[][-+]?\\d{1,3}[)\\]]");
    private static final Pattern ROUNDED = Pattern.compile("\\d ?[kKM]$");
    private static final Pattern IN_GROUPS = Pattern.compile("^(?:\\[?\\d{1,2}(?:,\\d{1,2}){1,5}]?[,;]? ){3}");

    private static final int TOP_ROWS = 10;
    private static final int MOST_SPELLINGS = 100;
    private static final int MOST_BLOCKS = 10;
    private static final int LONGEST_TITLE = 60;

    /** A guess that could be all that makes the playtest look wrong. */
    Optional<Doubt> behind(Verdict.Kind alarm, PlaytestLayout layout, PlaytestChoice choice) {
        Optional<Doubt> ofItsForm = switch (layout) {
            case PlaytestLayout.Counts counts -> behindCounts(counts, choice);
            case PlaytestLayout.Rolls rolls -> behindALog(rolls);
        };
        return ofItsForm
                .or(() -> possibleAmount(layout)
                        .map(one -> new Doubt(
                                "Line " + one.line()
                                        + " seems to hold an amount. If that is the size of a stack, give it a column"
                                        + " of its own; if it is the number of rolls, give a count for every outcome"
                                        + " instead.",
                                "rolls as they were read")))
                .or(() -> missingRolls().map(fewer -> new Doubt(fewer, "these alone")))
                .or(() -> layout instanceof PlaytestLayout.Rolls ? secondBlock() : Optional.empty())
                .or(() -> behindItsEntries(alarm, layout));
    }

    private Optional<Doubt> behindItsEntries(Verdict.Kind alarm, PlaytestLayout layout) {
        if (alarm == Verdict.Kind.IMPOSSIBLE) {
            return misspelling()
                    .or(this::commonStranger)
                    .or(this::theRest)
                    .or(this::possibleTotal)
                    .or(this::possibleTitle)
                    .map(slip -> new Doubt(slip, "an outcome of its own"))
                    .or(this::lostDecimals)
                    .or(() -> unfilledRows(layout));
        }
        List<Checkup.Unread> lost = layout instanceof PlaytestLayout.Rolls ? oftenLeftOut() : List.of();
        return lost.isEmpty() ? Optional.empty() : Optional.of(leftOut(lost, "without them the log looks wrong"));
    }

    private Optional<Doubt> behindCounts(PlaytestLayout.Counts layout, PlaytestChoice choice) {
        PlaytestColumn outcomes = layout.outcomes();
        PlaytestColumn counts = layout.counts();
        if (choice.column().isEmpty() && !counts.namesCounts()) {
            return Optional.of(new Doubt(
                    "The heading of " + counts.inWords() + " does not say that it has how often each outcome came up.",
                    layout.inWords()));
        }
        if (counts.heading.matches("(?i)" + PlaytestPhrase.TOTAL)
                && outcomes.holdsNumbers()
                && !outcomes.kind.namesOutcomes()
                && found.stream().allMatch(one -> one.word().value().toDouble() <= (double) one.count())) {
            return Optional.of(new Doubt(
                    "The numbers in " + outcomes.inWords() + " may be the hits among those in " + counts.inWords()
                            + ". If so, add each up and write a phrase such as \"12 hits in 200\".",
                    "outcomes and how often each came up"));
        }
        if (outcomes.mayBeBins()) {
            return Optional.of(new Doubt(
                    "The numbers in " + outcomes.inWords()
                            + " may each stand for a range of outcomes. If so, give a count for each outcome by"
                            + " itself.",
                    "counts of just those outcomes"));
        }
        if (found.stream().allMatch(one -> Long.toString(one.count()).matches("0|1+"))) {
            return Optional.of(new Doubt("The counts may be tally marks. If so, write 111 as 3.", "numbers"));
        }
        if (outcomes.holdsNumbers() && !outcomes.fitsTheRule()) {
            return Optional.of(new Doubt(
                    "Most of the numbers in " + outcomes.inWords()
                            + " are not outcomes of this rule. If they are the dice behind it, check them against"
                            + " those.",
                    "counts of this rule's outcomes"));
        }
        return Optional.empty();
    }

    private Optional<Doubt> behindALog(PlaytestLayout.Rolls layout) {
        if (found.size() < PlaytestEntries.FEWEST_SUMMED_UP
                && table.headings().filled() < 2
                && found.stream().anyMatch(one -> one.word().isNumber())
                && table.body().stream()
                        .flatMap(row -> FIGURES.splitAsStream(row.shown()))
                        .anyMatch(word ->
                                word.matches("\\p{L}+") && !words.word(word).isNumber() && !words.isNamed(word))) {
            return Optional.of(new Doubt(
                    "These few numbers stand among words, and may be counts. If so, write them like \"12 hits in"
                            + " 200\".",
                    "single rolls"));
        }
        Optional<PlaytestColumn> hits = layout.chosenBy()
                .filter(column -> words.areYesOrNo()
                        && !column.kind.isRecognised()
                        && column.holdsNumbers()
                        && (column.heading.matches("(?i).*[^su]s")
                                || Stream.concat(
                                                table.around().stream(),
                                                table.body().stream().limit(1))
                                        .anyMatch(row ->
                                                BATCH.matcher(row.shown()).find())));
        if (hits.isPresent()) {
            return hits.map(column -> new Doubt(
                    "Each number in " + column.inWords()
                            + " may count the hits of several tries. If so, give those in a column headed Tries.",
                    "one try in each row"));
        }
        Optional<PlaytestColumn> running =
                layout.chosenBy().filter(column -> column.kind == PlaytestHeading.OTHER && onlyRise());
        if (running.isPresent()) {
            return running.map(column -> new Doubt(
                    "The rolls in " + column.inWords()
                            + " only rise. If each says how things stand so far, give the end as a phrase such as \"1"
                            + " hit in 100\".",
                    "single rolls"));
        }
        if (Math.abs(found.getLast().line() - found.getFirst().line()) > found.size() + unread.size() + 1
                && found.stream().map(one -> one.word().value()).distinct().count() == 1) {
            return Optional.of(new Doubt(
                    "All these rolls are alike, with blank lines between them. If the blanks are rolls too, write"
                            + " their outcome in them.",
                    "a log in which the blanks are no rolls"));
        }
        return Optional.empty();
    }

    private boolean onlyRise() {
        List<Value> rolls = found.stream().map(one -> one.word().value()).toList();
        return rolls.size() > PlaytestEntries.FEWEST_SUMMED_UP
                && !rolls.getFirst().equals(rolls.getLast())
                && IntStream.range(1, rolls.size()).allMatch(i -> rolls.get(i).compareTo(rolls.get(i - 1)) >= 0);
    }

    /** What the splitting into cells and numbers has lost. */
    static Optional<Doubt> asWritten(PlaytestSource source, Checkup.Form form) {
        if (form == Checkup.Form.COUNTS) {
            return source.rows().stream()
                    .flatMap(row -> row.cells().stream())
                    .filter(ROUNDED.asPredicate())
                    .findFirst()
                    .map(count -> new Doubt(
                            "This looks wrong, but " + count + " may be rounded. If so, give each count in full.",
                            "exact counts"));
        }
        Optional<Doubt> bracketed = firstWith(BRACKETED, source)
                .map(row -> new Doubt(
                        "This looks wrong, but has numbers in brackets, as on line " + row.line()
                                + ". Write each roll as one plain number.",
                        "the rolls as they were read"));
        return bracketed.or(() -> firstWith(IN_GROUPS, source)
                .map(row -> new Doubt(
                        "The numbers on line " + row.line()
                                + " come in groups. If each group is the dice of one roll, give their totals.",
                        "a roll in each number")));
    }

    private static Optional<RawRow> firstWith(Pattern writing, PlaytestSource source) {
        return source.rows().stream()
                .limit(TOP_ROWS)
                .filter(row -> writing.matcher(source.written(row)).find())
                .findFirst();
    }

    /** The rule may be that of the total, while the log has the die and its bonus apart. */
    static Optional<Doubt> unaddedBonus(List<PlaytestColumn> beside) {
        return beside.stream()
                .filter(column -> column.heading.matches("(?i)(.* )?(mod|modifier|bonus)"))
                .findFirst()
                .map(column -> new Doubt(
                        "This looks wrong without " + column.inWords()
                                + ". If the rule adds that, check the rolls against its dice alone.",
                        "rolls to which nothing is to be added"));
    }

    /** A value that is nearly the logged one was counted as any other. A slip is rare, and asked about only in a log that looks wrong. */
    Optional<Doubt> nearlyLogged(LoggedHit hit, boolean looksWrong) {
        Map<String, List<Found>> byText = found.stream()
                .collect(Collectors.groupingBy(one -> one.word().text(), LinkedHashMap::new, Collectors.toList()));
        return byText.values().stream()
                .filter(alike -> hit.isWithin(alike.getFirst().word())
                        || (looksWrong
                                && alike.size() <= 2
                                && hit.isNear(alike.getFirst().word())))
                .map(List::getFirst)
                .findFirst()
                .map(one -> new Doubt(
                        "Line " + one.line() + " has \"" + one.word().text()
                                + "\". If that counts as the logged value, write just that value.",
                        "a log in which it is another value"));
    }

    /** A log of drops may have a row for each item of a kill. */
    static Optional<Doubt> severalRowsATry(List<PlaytestColumn> beside) {
        return beside.stream()
                .filter(column -> column.kind == PlaytestHeading.NUMBER && column.onlyGrows() && !column.hasNoRepeats())
                .findFirst()
                .map(column -> new Doubt(
                        "This looks wrong with a try in each row, but the numbers in " + column.inWords()
                                + " repeat. If each is one try, give a phrase such as \"12 hits in 200\".",
                        "a try in each row"));
    }

    /** A Count that is left blank for 1. That of a tally beside the log has a column of outcomes as long as itself. */
    static Optional<Doubt> halfFilledCount(PlaytestLayout.Rolls log, List<PlaytestColumn> beside) {
        return beside.stream()
                .filter(count -> count.kind == PlaytestHeading.COUNT
                        && count.holdsCounts()
                        && count.size() < log.columns().getFirst().size()
                        && beside.stream()
                                .noneMatch(other ->
                                        other.index == count.index - 1 && Math.abs(other.size() - count.size()) <= 1))
                .findFirst()
                .map(count -> new Doubt(
                        "Some rows have a number in " + count.inWords()
                                + ". If it says how often they came up, write 1 in the other rows.",
                        "one roll in each row"));
    }

    /** A history that was filtered to its wins says in each row how many pulls that took. */
    static Optional<Doubt> leftOutPulls(List<PlaytestColumn> beside) {
        return beside.stream()
                .filter(column -> column.namesWaits()
                        && column.size() > 0
                        && column.holdsCounts()
                        && !column.couldNumberRolls()
                        && !column.countsByOnes())
                .findFirst()
                .map(column -> new Doubt(
                        "This looks wrong, but " + column.inWords()
                                + " may say how many pulls each row took. If so, read that column as waits, with no"
                                + " logged hit.",
                        "every pull that there was"));
    }

    /** Under a title of its own, unless that only names a session or a player, the rolls may be of something else. */
    private Optional<Doubt> secondBlock() {
        NavigableSet<Integer> lines = found.stream().map(Found::line).collect(Collectors.toCollection(TreeSet::new));
        List<Checkup.Unread> titles = unread.stream()
                .filter(one -> !lines.contains(one.line())
                        && lines.lower(one.line()) != null
                        && lines.higher(one.line()) != null)
                .filter(one -> one.text().length() <= LONGEST_TITLE
                        && TITLE.matcher(one.text()).matches()
                        && !one.text().equals(table.headings().shown()))
                .toList();
        return titles.stream()
                .filter(one -> titles.size() <= MOST_BLOCKS
                        && FIGURES.splitAsStream(one.text())
                                .noneMatch(word -> PlaytestHeading.of(word) == PlaytestHeading.ASIDE))
                .findFirst()
                .map(title -> new Doubt(
                        "This looks wrong as one log, but " + title.inWords()
                                + " may be the title of other rolls. If so, check one block at a time.",
                        "one log of this rule"));
    }

    /** A list of drops has no row for nothing, and a tally of ones and twenties none for the rest. */
    static Optional<Doubt> unrecorded(Playtest playtest, Distribution outcomes) {
        if (!(playtest instanceof Playtest.Seen seen)
                || seen.hitsOnly()
                || outcomes.size() < 3
                || outcomes.hasCurve()) {
            return Optional.empty();
        }
        Set<Value> listed = seen.entries().stream().map(Playtest.Entry::outcome).collect(Collectors.toSet());
        int[] absent = IntStream.range(0, outcomes.size())
                .filter(i -> !listed.contains(outcomes.value(i)))
                .toArray();
        Optional<String> nothing = IntStream.of(absent)
                .filter(i -> outcomes.chance(i) >= 0.25
                        && NOTHING.matcher(outcomes.value(i).toString()).matches())
                .mapToObj(i -> "There is no " + outcomes.value(i) + " here")
                .findFirst();
        return nothing.or(() -> Optional.of("Most outcomes have no count")
                        .filter(_ -> !seen.inOrder()
                                && IntStream.of(absent)
                                                .mapToDouble(outcomes::chance)
                                                .sum()
                                        > 0.75))
                .map(lack -> new Doubt(
                        lack + ". If such rolls were not written down, give a count for every outcome, or a phrase"
                                + " such as \"12 hits in 200\".",
                        "every roll that there was"));
    }

    /** Entries that were left out may be what is wrong with a log that passes. They may be zeros, or among hits and misses either. */
    Optional<Doubt> leftOutOfAPass(PlaytestLayout layout, Playtest.Seen log, Predicate<Playtest> looksWrong) {
        if (!(layout instanceof PlaytestLayout.Rolls)) {
            return Optional.empty();
        }
        IntSummaryStatistics lines = found.stream().mapToInt(Found::line).summaryStatistics();
        List<Checkup.Unread> leftOut = oftenLeftOut();
        List<Checkup.Unread> lost = leftOut.stream()
                .filter(one -> one.line() > lines.getMin() && one.line() < lines.getMax())
                .toList();
        boolean twoSided = log.hitsOnly() || words.areYesOrNo();
        List<Checkup.Unread> extremes = leftOut.stream()
                .filter(one -> EXTREME.matcher(one.text()).find())
                .toList();
        if (!twoSided && extremes.size() > PlaytestEntries.SUMMARY_LINES) {
            return Optional.of(leftOut(extremes, "may stand for the best or the worst rolls"));
        }
        boolean depends = !lost.isEmpty()
                && Stream.of(Value.zero(), Value.one())
                        .filter(value -> twoSided || (!value.isTrue() && words.isPossible(words.word("0"))))
                        .map(value -> counted(log, new Playtest.Entry(value, lost.size(), 1), twoSided))
                        .anyMatch(looksWrong);
        return depends ? Optional.of(leftOut(lost, "the verdict depends on them")) : Optional.empty();
    }

    private static Playtest counted(Playtest.Seen log, Playtest.Entry more, boolean hitsOnly) {
        Map<Value, Long> counts = Stream.concat(log.entries().stream(), Stream.of(more))
                .collect(Collectors.groupingBy(
                        Playtest.Entry::outcome, TreeMap::new, Collectors.summingLong(Playtest.Entry::count)));
        return new Playtest.Seen(
                counts.entrySet().stream()
                        .map(one -> new Playtest.Entry(one.getKey(), one.getValue(), 1))
                        .toList(),
                false,
                hitsOnly,
                log.step());
    }

    private static Doubt leftOut(List<Checkup.Unread> lost, String effect) {
        return new Doubt(
                Numerals.grouped(lost.size()) + " entries are no outcome of this rule, starting with "
                        + lost.getFirst().inWords() + ", and " + effect
                        + ". If they are rolls, write each as its outcome.",
                "a log in which they are no rolls");
    }

    /** Whatever stands between them, two figures on every line may be an outcome and its count. */
    Optional<Doubt> possibleCounts(PlaytestLayout layout) {
        if (layout instanceof PlaytestLayout.Counts || table.headings().filled() > 1) {
            return Optional.empty();
        }
        List<List<Word>> lines = table.sample().stream()
                .map(row -> FIGURES.splitAsStream(row.shown())
                        .map(words::word)
                        .filter(Word::known)
                        .toList())
                .filter(figures -> figures.size() == 2)
                .toList();
        boolean mayBe = lines.size() > 1
                && 4L * lines.size()
                        > 3 * found.stream().map(Found::line).distinct().count()
                && (mayCount(lines)
                        || mayCount(lines.stream().map(List::reversed).toList()));
        return mayBe
                ? Optional.of(new Doubt(
                        "Each line may be an outcome and how often it came up. If so, write it as outcome: count.",
                        layout.inWords()))
                : Optional.empty();
    }

    private boolean mayCount(List<List<Word>> pairs) {
        long outcomes = pairs.stream()
                .map(List::getFirst)
                .filter(words::isPossible)
                .map(Word::value)
                .distinct()
                .count();
        long[] counts = pairs.stream()
                .mapToLong(pair -> PlaytestWords.count(pair.getLast().text()))
                .toArray();
        return outcomes == pairs.size()
                && Arrays.stream(counts).allMatch(count -> count >= 0)
                && Arrays.stream(counts).sum() >= 2L * PlaytestEntries.FEWEST_SUMMED_UP;
    }

    /** One word that fills many lines is an outcome under another name, and no verdict holds without it. */
    Optional<Doubt> unknownOutcome() {
        Set<Integer> withRolls = found.stream()
                .filter(one -> one.word().known())
                .map(Found::line)
                .collect(Collectors.toSet());
        return unreadAmongTheRolls().stream()
                .filter(one -> !withRolls.contains(one.line())
                        && one.text().matches("\\p{L}+")
                        && !words.word(one.text()).known())
                .collect(Collectors.groupingBy(Checkup.Unread::text, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(word -> word.getValue() > PlaytestEntries.SUMMARY_LINES && 5 * word.getValue() > found.size())
                .findFirst()
                .map(word -> new Doubt(
                        Numerals.grouped(word.getValue()) + " lines have \"" + word.getKey()
                                + "\", which is no outcome of this rule. If they are rolls, write each as its outcome,"
                                + " or say which logged value is a hit.",
                        "a log in which they are no rolls"));
    }

    /** Matters only for a rule with memory. */
    Optional<Doubt> possibleColumns(PlaytestLayout layout) {
        int columns = layout.outcomeColumns().size();
        return Optional.of(new Doubt(
                        "This block looks wrong when it is read row by row. If it was filled column by column, put the"
                                + " columns below one another.",
                        "rolls row by row"))
                .filter(_ -> columns > 1 && table.body().size() > 2 * columns);
    }

    /** The line on which a second run of rolls starts, if a break or a label of its own sets it off from the first. */
    Optional<Integer> secondRun(boolean rowsAreLabelled) {
        Set<Integer> withWords = unread.stream().map(Checkup.Unread::line).collect(Collectors.toSet());
        for (int i = 2; i + 1 < found.size(); i++) {
            int line = found.get(i).line();
            int gap = line - found.get(i - 1).line();
            boolean isAList = found.get(i + 1).line() == line;
            boolean followsARun = found.get(i - 1).line() - found.get(i - 2).line() < gap;
            if (followsARun && (gap > 1 || (isAList && (rowsAreLabelled || withWords.contains(line))))) {
                return Optional.of(line);
            }
        }
        return Optional.empty();
    }

    /** Lines among the rolls that gave none, if they are too many to be slips. */
    private List<Checkup.Unread> oftenLeftOut() {
        List<Checkup.Unread> among = unreadAmongTheRolls();
        return among.size() > PlaytestEntries.SUMMARY_LINES && 50 * among.size() > found.size() ? among : List.of();
    }

    private List<Checkup.Unread> unreadAmongTheRolls() {
        Set<Integer> around = table.around().stream().map(RawRow::line).collect(Collectors.toSet());
        return unread.stream().filter(one -> !around.contains(one.line())).toList();
    }

    /** Among texts: a number that the rule cannot give, or one name several times in a row that is numbered as one roll. */
    private Optional<Found> possibleAmount(PlaytestLayout layout) {
        boolean numbered = layout instanceof PlaytestLayout.Rolls rolls
                && rolls.numbering().isPresent()
                && table.sample().stream().anyMatch(row -> row.shown().matches(".* [x×]\\d+.*"));
        return IntStream.range(
                        0,
                        words.hasTexts() && words.areTheRules() && layout instanceof PlaytestLayout.Rolls
                                ? found.size()
                                : 0)
                .filter(i -> (found.get(i).word().isNumber()
                                && !words.isPossible(found.get(i).word()))
                        || (numbered && i > 0 && found.get(i).equals(found.get(i - 1))))
                .mapToObj(found::get)
                .findFirst();
    }

    /** A spreadsheet saves a CSV as its cells are shown. */
    private Optional<Doubt> lostDecimals() {
        return Optional.of(new Doubt(
                        "This rule gives fractions, and every roll here is whole. If they were rounded, save them with"
                                + " their decimals, or round the rule.",
                        "rolls that were not rounded"))
                .filter(_ -> words.areTheRules()
                        && !words.areWhole()
                        && !words.haveACurve()
                        && found.stream()
                                .allMatch(one ->
                                        one.word().isNumber() && one.word().decimals() == 0)
                        && !found.stream().map(Found::word).allMatch(words::isPossible));
    }

    /** A formula that was filled down too far gives 0. */
    private Optional<Doubt> unfilledRows(PlaytestLayout layout) {
        List<Found> zeros = found.reversed().stream()
                .takeWhile(
                        one -> one.word().isNumber() && !one.word().value().isTrue() && !words.isPossible(one.word()))
                .toList();
        boolean onlyThose =
                found.stream().filter(one -> !words.isPossible(one.word())).count() == zeros.size();
        return layout instanceof PlaytestLayout.Rolls && zeros.size() > 2 && onlyThose
                ? Optional.of(new Doubt(
                        "From line " + zeros.getLast().line()
                                + " on there are only zeros. If those rows were never filled in, remove them.",
                        "rolls of 0"))
                : Optional.empty();
    }

    /** Says so if one unknown word fills over a fifth of a long log. */
    private Optional<String> commonStranger() {
        return found.stream()
                .filter(one -> !one.word().known())
                .collect(Collectors.groupingBy(one -> one.word().text(), TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(word ->
                        word.getValue() > PlaytestEntries.FEWEST_SUMMED_UP && 5 * word.getValue() > found.size())
                .findFirst()
                .map(word -> Numerals.grouped(word.getValue()) + " rolls are \"" + word.getKey()
                        + "\", which this rule does not give. If that is another name for an outcome, write"
                        + " the rule's.");
    }

    /** Says so if a row stands for all the outcomes that have none of their own. */
    private Optional<String> theRest() {
        return found.stream()
                .filter(one -> !one.word().known()
                        && one.word().text().matches("(?i)others?|(the )?rest|misc\\.?|(anything|everything) else"))
                .findFirst()
                .map(one -> "Line " + one.line() + " has \"" + one.word().text()
                        + "\", which may stand for several outcomes. Give a count for each.");
    }

    /** Says so if a note speaks of more rolls than were read. */
    private Optional<String> missingRolls() {
        long read = found.stream().mapToLong(Found::count).sum();
        return table.around().stream()
                .filter(note -> PlaytestFrame.sampleSize(note) > read)
                .findFirst()
                .map(note -> "Line " + note.line() + " speaks of " + Numerals.grouped(PlaytestFrame.sampleSize(note))
                        + " rolls, but there are " + Numerals.grouped(read)
                        + ". Give a count for every outcome, or the whole log.");
    }

    /** Says so if every word that the rule does not know looks like one that it does. */
    private Optional<String> misspelling() {
        List<Found> strange = found.stream().filter(one -> !one.word().known()).toList();
        boolean alike = strange.stream()
                .map(Found::word)
                .distinct()
                .limit(MOST_SPELLINGS)
                .allMatch(word -> words.resembledBy(word).isPresent());
        return strange.stream()
                .findFirst()
                .filter(_ -> alike)
                .map(one -> "Line " + one.line() + " has \"" + one.word().text()
                        + "\", which this rule does not give. If it stands for "
                        + words.resembledBy(one.word()).orElseThrow() + ", write that.");
    }

    /** Says so if the largest count has a name that the rule does not know. */
    private Optional<String> possibleTotal() {
        return found.stream()
                .max(Comparator.comparingLong(Found::count))
                .filter(one -> one.count() > 1 && !one.word().known())
                .map(one -> "Line " + one.line() + " has \"" + one.word().text() + "\", which this rule does not give."
                        + " If it is the number of rolls, give a count for every outcome instead.");
    }

    /** Says so if every word that the rule does not know is worded as a remark, or stands as a title does. */
    private Optional<String> possibleTitle() {
        List<Integer> strange = IntStream.range(0, found.size())
                .filter(i -> !found.get(i).word().known())
                .boxed()
                .toList();
        // Below the last outcome, two words are enough for a figure's label, such as "Minutes played".
        int lastKnown = IntStream.range(0, found.size())
                .filter(i -> found.get(i).word().known())
                .max()
                .orElse(-1);
        boolean titles = strange.stream()
                .allMatch(place -> standsAsATitle(place)
                        || found.get(place)
                                .word()
                                .text()
                                .equals(table.headings().shown())
                        || (place > lastKnown && found.get(place).word().text().contains(" "))
                        || REMARK.matcher(found.get(place).word().text()).matches());
        return strange.stream()
                .findFirst()
                .filter(_ -> titles)
                .map(found::get)
                .map(one -> "Line " + one.line() + " has \"" + one.word().text()
                        + "\", which this rule does not give. If it is a title, a name or a remark, remove"
                        + " such lines.");
    }

    /** At the very top, at the end of a log, after a blank line, or alone above a list. */
    private boolean standsAsATitle(int place) {
        int line = found.get(place).line();
        List<Integer> next = found.subList(place + 1, found.size()).stream()
                .limit(2)
                .map(Found::line)
                .toList();
        if (next.isEmpty()) {
            return found.get(place).count() == 1
                    && place > PlaytestEntries.FEWEST_SUMMED_UP
                    && found.get(place - 1).line() < line;
        }
        if (next.size() < 2 || next.getFirst() <= line) {
            return false;
        }
        int gap = place == 0 ? 0 : line - found.get(place - 1).line();
        return place == 0
                ? table.headings().filled() < 2
                : gap > 1 || (gap == 1 && next.getFirst().equals(next.getLast()));
    }
}
