package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.luckbench.analysis.Expectation;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Playtest;
import org.luckbench.analysis.Verdict;
import org.luckbench.compute.Checkup.Form;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.compute.PlaytestWords.Own;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.table.Decimals;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/** Settles how a playtest is to be read and has it judged, or asks where two readings fit. */
public final class PlaytestReader {
    private static final Pattern ONE_NUMBER = Pattern.compile("[-\\p{Sc} ]*\\d+(,\\d+)*(\\.\\d+)?( ?\\p{Sc})?");
    private static final int MOST_BESIDE_A_PHRASE = 10;

    private final PlaytestChoice choice;
    private final Rule rule;
    private final Expectation expected;
    private final PlaytestWords words;
    private final PlaytestFrame frame;
    private final Optional<LoggedHit> logged;
    private final boolean hitIsUnchosen;

    private PlaytestReader(PlaytestSource source, PlaytestChoice choice, Rule rule, Hit hit) {
        this.choice = choice;
        this.rule = rule;
        Expectation asked = Expectation.of(rule, hit);
        PlaytestWords ofRule = new PlaytestWords(asked.outcomes(), choice.decimals());
        boolean waits = choice.form() == Form.WAITS;
        if (choice.loggedHit().isPresent() && (waits || choice.form() == Form.PHRASE)) {
            throw new Mistake("Waits and phrases already say which rolls are hits. Leave out the logged hit.");
        }
        logged = choice.loggedHit().map(typed -> new LoggedHit(typed, ofRule));
        words = waits
                ? ofRule.ofALog(Own.WAITS, List.of())
                : logged.map(one -> ofRule.ofALog(Own.VALUES, one.textsIn(source.rows(), choice.column())))
                        .orElse(ofRule);
        frame = new PlaytestFrame(source, words);
        boolean unchosen = hit.equals(Hit.HIGHEST) && !rule.isYesOrNo() && !words.areTheRules();
        Optional<Hit> same = logged.filter(_ -> unchosen)
                .flatMap(one -> one.forTheRule(asked.outcomes()))
                .or(() -> allButTheMiss(asked.outcomes()).filter(_ -> hit.equals(Hit.HIGHEST)));
        if (unchosen && same.isEmpty()) {
            refuseACommonText(asked.outcomes());
        }
        hitIsUnchosen = hit.equals(Hit.HIGHEST) && same.isEmpty();
        expected = same.map(one -> Expectation.of(rule, one)).orElse(asked);
    }

    private static Optional<Hit> allButTheMiss(Distribution outcomes) {
        return outcomes.values()
                .filter(value -> value instanceof Value.Text && PlaytestWords.isAMiss(value.toString()))
                .findFirst()
                .map(miss -> new Hit(Operator.NOT_EQUAL, Optional.empty(), Optional.of(miss.toString())));
    }

    /** With no hit chosen the last text stands in, which is a poor guess at a win unless it is the rarest. */
    private static void refuseACommonText(Distribution outcomes) {
        int last = outcomes.size() - 1;
        if (outcomes.hasText() && IntStream.range(0, last).anyMatch(i -> outcomes.chance(i) < outcomes.chance(last))) {
            throw new Mistake("This rule gives texts. Say which of them is a hit, with a condition such as ==\""
                    + outcomes.value(0) + "\".");
        }
    }

    public static PlaytestReply judge(PlaytestSource source, PlaytestChoice choice, Rule rule, Hit hit) {
        PlaytestReader reader = new PlaytestReader(source, choice, rule, hit);
        return reader.phrase(source).or(() -> reader.tallies(source)).orElseGet(() -> reader.table(source));
    }

    private Checkup checkup(Playtest playtest, Form form, String from, List<Checkup.Unread> unread) {
        if (hitIsUnchosen && !(playtest instanceof Playtest.Seen seen && !seen.hitsOnly())) {
            Distribution outcomes = expected.outcomes();
            refuseACommonText(outcomes);
            if (outcomes.bounds().low() == 0
                    && outcomes.exactly(0) > 0
                    && (outcomes.size() > 2 || outcomes.hasCurve())) {
                throw new Mistake(
                        "A hit may be any roll but 0, or only the highest. Say which, with a condition such as >0.");
            }
        }
        return Checkup.of(playtest, form, from, unread, expected);
    }

    private Optional<PlaytestReply> phrase(PlaytestSource source) {
        boolean told = choice.form() == Form.PHRASE;
        if (!told && (choice.form() != Form.AUTO || source.rows().size() > MOST_BESIDE_A_PHRASE)) {
            return Optional.empty();
        }
        boolean critsAmongHits = PlaytestPhrase.countsCritsAndHits(source.rows());
        Optional<Playtest> figures =
                PlaytestPhrase.ofFigures(source.rows()).filter(_ -> !critsAmongHits || !words.isNamed("hit"));
        if (figures.isPresent()) {
            Checkup checkup = checkup(figures.get(), Form.PHRASE, "", List.of());
            return Optional.of(
                    critsAmongHits && !told && isAnAlarm(checkup)
                            ? new Question(
                                    "This looks wrong if the crits are among the hits. If they came besides, write a"
                                            + " phrase such as \"30 crits in 200\".",
                                    List.of(new Option(
                                            "crits among the hits", choice.reading(Form.PHRASE, Optional.empty()))))
                            : new PlaytestReply.Judged(checkup));
        }
        List<RawRow> phrases = source.rows().stream()
                .filter(row -> phrase(source, row).isPresent())
                .limit(2)
                .toList();
        if (phrases.isEmpty()) {
            if (told) {
                throw new Mistake("Write it like \"30 misses in a row\", \"30 misses in a row in 500 rolls\" or \"12"
                        + " hits in 200\".");
            }
            return Optional.empty();
        }
        if (!told && phrases.size() > 1) {
            throw new Mistake("Lines " + phrases.getFirst().line() + " and "
                    + phrases.getLast().line() + " are each a playtest. Check one at a time, or add them up.");
        }
        List<RawRow> others = source.rows().stream()
                .filter(row -> !row.equals(phrases.getFirst()))
                .toList();
        if (!told && others.stream().anyMatch(words::holdsARoll)) {
            return Optional.empty();
        }
        List<Checkup.Unread> unread = others.stream().map(source::unread).toList();
        return phrase(source, phrases.getFirst())
                .map(playtest -> new PlaytestReply.Judged(checkup(playtest, Form.PHRASE, "", unread)));
    }

    private static Optional<Playtest> phrase(PlaytestSource source, RawRow row) {
        return PlaytestPhrase.read(source.written(row), row.line())
                .or(() -> PlaytestPhrase.read(row.shown().replace(" |", ","), row.line()));
    }

    private Optional<PlaytestReply> tallies(PlaytestSource source) {
        if (!List.of(Form.AUTO, Form.COUNTS).contains(choice.form())
                || choice.column().isPresent()
                || logged.isPresent()) {
            return Optional.empty();
        }
        return PlaytestTallies.of(frame, words, choice.rows()).map(tallies -> {
            List<String> strange = tallies.strangeColumns();
            if (choice.form() == Form.AUTO && tallies.mayBeRunningTotals()) {
                return new Question(
                        "These may be running totals. If so, give the last of them as a phrase, such as \"25 hits in"
                                + " 500\".",
                        List.of(new Option(
                                "rows that each stand alone", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (choice.form() == Form.AUTO && tallies.mayBeRolls()) {
                return new Question(
                        "The headings may be outcomes, or number the rolls.",
                        List.of(
                                new Option("counts of each outcome", choice.reading(Form.COUNTS, Optional.empty())),
                                asALog("a roll in each cell")));
            }
            if (choice.form() == Form.AUTO && !words.areYesOrNo() && !strange.isEmpty()) {
                return new Question(
                        "This rule does not give " + String.join(" or ", strange)
                                + ". If that counts rolls too, the rule is not the one that was played.",
                        List.of(new Option(
                                "counts in the other columns", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (rule.remembers() && tallies.sessions() > 1 && !choice.rows().contains(PlaytestChoice.ALL_ROWS)) {
                throw new Mistake("Each row counts a session of its own, and this rule has memory. Check one row at a"
                        + " time, or add them up if they are one unbroken series.");
            }
            Checkup checkup = Checkup.of(
                    tallies.addedUp(),
                    Form.COUNTS,
                    tallies.inWords(),
                    Checkup.Unread.inOrder(
                            tallies.leftOut().stream().map(source::unread).toList()),
                    expected);
            if (choice.form() == Form.AUTO && isAnAlarm(checkup) && !strange.isEmpty()) {
                return new Question(
                        "This looks wrong by " + tallies.headings() + ", but the tries or hits may be in "
                                + String.join(" or ", strange)
                                + ". If so, keep only those two columns.",
                        List.of(new Option(tallies.headings(), choice.reading(Form.COUNTS, Optional.empty()))));
            }
            return new PlaytestReply.Judged(checkup);
        });
    }

    private PlaytestReply table(PlaytestSource source) {
        PlaytestTable table = PlaytestParts.kept(
                PlaytestTable.of(new PlaytestPairs(source, words).inCells(frame.inside()), frame.notes(), words),
                choice.rows(),
                words);
        if (choice.form() == Form.WAITS) {
            return waits(source, table);
        }
        if (couldBeOneNumberALine(source, table)) {
            PlaytestTable single = PlaytestTable.of(source.whole(frame.inside()), frame.notes(), words);
            boolean plain = words.areWhole()
                    || PlaytestHeading.of(single.headings().cell(0)).isRecognised();
            if (choice.decimals() == Decimals.COMMA || (choice.decimals() == Decimals.UNSURE && plain)) {
                return columns(source, single);
            }
            if (choice.decimals() == Decimals.UNSURE) {
                return new Question(
                        "The commas could mean two things.",
                        List.of(
                                new Option("one number a line, with a decimal comma", choice.with(Decimals.COMMA)),
                                new Option("two columns", choice.with(Decimals.POINT))));
            }
        }
        return columns(source, table);
    }

    /** A spreadsheet that parts cells with semicolons saves a single column as 9,5 or 1,210, with no quotation marks. */
    private boolean couldBeOneNumberALine(PlaytestSource source, PlaytestTable table) {
        List<String> lines = table.sample().stream()
                .filter(words::holdsARoll)
                .map(source::written)
                .toList();
        if (table.headings().filled() > 1
                || !choice.rows().isEmpty()
                || choice.form() == Form.COUNTS
                || choice.form() == Form.NUMBERED
                || lines.size() < 2
                || lines.stream().noneMatch(line -> line.contains(","))
                || !lines.stream()
                        .allMatch(line -> ONE_NUMBER.matcher(line).matches()
                                && words.word(line).isNumber())) {
            return false;
        }
        PlaytestColumn first = new PlaytestColumn(0, table, words);
        return (!first.couldNumberRolls() || (!words.areWhole() && first.size() < 5))
                && 2 * lines.stream().map(words::word).filter(words::isPossible).count() > lines.size()
                && (!words.areWhole()
                        || choice.decimals() == Decimals.COMMA
                        || lines.stream().allMatch(line -> line.matches("\\d+,00?"))
                        || lines.stream()
                                .allMatch(line ->
                                        Tables.number(line, Decimals.POINT).isPresent()));
    }

    private PlaytestReply waits(PlaytestSource source, PlaytestTable table) {
        PlaytestLayouts layouts = new PlaytestLayouts(table, words);
        List<PlaytestLayout> fitting = layouts.withWaits(choice.column());
        if (fitting.size() > 1) {
            return new Question(
                    "Several columns could hold the waits.",
                    fitting.stream()
                            .flatMap(layout -> layout.chosenBy().stream())
                            .map(column -> asWaits(column, layouts))
                            .toList());
        }
        PlaytestLayout layout = fitting.getFirst();
        List<PlaytestColumn> beside = layouts.beside(layout);
        layout.chosenBy().ifPresent(column -> PlaytestWaits.refuseOtherFigures(column, beside));
        List<PlaytestColumn> parting = beside.stream()
                .filter(column -> column.namesRarity() || (rule.remembers() && column.namesParts()))
                .toList();
        return PlaytestParts.question(choice, table, layouts, parting, _ -> Value.one())
                .orElseGet(() -> {
                    PlaytestWaits waits = new PlaytestWaits(
                            source,
                            rule.remembers() ? PlaytestOrder.asPlayed(table, beside) : table,
                            layout.outcomeColumns(),
                            beside);
                    return waits.question(choice)
                            .orElseGet(() -> new PlaytestReply.Judged(Checkup.of(
                                    waits.asRolls(choice.waits()),
                                    Form.WAITS,
                                    from(layout, layouts),
                                    waits.unread(),
                                    expected)));
                });
    }

    private Option asWaits(PlaytestColumn column, PlaytestLayouts layouts) {
        return layouts.hasSeveralColumns()
                ? new Option(
                        "waits in " + column.inWords(), choice.reading(Form.WAITS, Optional.of(layouts.nameOf(column))))
                : new Option("the pulls that each win took", choice.reading(Form.WAITS, Optional.empty()));
    }

    /** What else numbers that the rule cannot give may be: rarities, of which the highest is the hit, or waits. */
    private Stream<Option> asAHistory(PlaytestLayout layout, PlaytestLayouts layouts) {
        if (layout instanceof PlaytestLayout.Counts) {
            return Stream.empty();
        }
        return layout.outcomeColumns().stream()
                .limit(1)
                .filter(column -> column.holdsCounts() || (column.namesRarity() && column.holdsNumbers()))
                .flatMap(column -> {
                    List<String> grades = column.grades();
                    if (grades.isEmpty() || column.namesWaits()) {
                        return Stream.of(asWaits(column, layouts)).filter(_ -> !column.countsByOnes());
                    }
                    Optional<String> name = layout.chosenBy().map(layouts::nameOf);
                    return Stream.of(new Option(
                            grades.getLast() + " in " + column.inWords() + " as the hit",
                            choice.reading(Form.AUTO, name).hitting(Optional.of(grades.getLast()))));
                });
    }

    private Word meaning(Word word) {
        return logged.isPresent() ? logged.get().meaning(word) : word;
    }

    private String from(PlaytestLayout layout, PlaytestLayouts layouts) {
        return (layouts.hasSeveralColumns()
                        ? layout.chosenBy()
                                .map(column -> " from " + column.inWords())
                                .orElse("")
                        : "")
                + choice.rows().stream()
                        .filter(rows -> !rows.equals(PlaytestChoice.ALL_ROWS))
                        .map(rows -> ", where " + rows.replaceFirst("==?", " is "))
                        .collect(Collectors.joining())
                + logged.map(hit -> ", with " + hit.inWords() + " for a hit").orElse("");
    }

    private PlaytestReply columns(PlaytestSource source, PlaytestTable table) {
        PlaytestLayouts layouts = new PlaytestLayouts(table, words);
        List<PlaytestLayout> fitting = logged.map(hit -> layouts.withHits(choice, hit))
                .orElseGet(() -> layouts.fitting(choice.form(), choice.column()));
        PlaytestLayout layout = fitting.getFirst();
        if (fitting.size() > 1
                && fitting.stream()
                        .allMatch(one -> one instanceof PlaytestLayout.Counts counts
                                && counts.outcomes().mayBeBins())) {
            throw new Mistake("These count ranges of outcomes. Give a count for each outcome by itself.");
        }
        if (fitting.size() > 1) {
            Stream<Option> rarities = layouts.possible().stream()
                    .filter(one -> logged.isEmpty()
                            && one.chosenBy()
                                    .filter(column -> column.namesRarity() && !column.fitsTheRule())
                                    .isPresent())
                    .flatMap(one -> asAHistory(one, layouts));
            return new Question(
                    "This can be read in more than one way.",
                    Stream.concat(rarities, options(fitting, layouts)).toList());
        }
        if (choice.form() == Form.AUTO && choice.column().isEmpty() && logged.isEmpty() && layouts.isAGuess(layout)) {
            List<PlaytestLayout> possible = layouts.possible();
            return new Question(
                    "No column clearly holds this rule's outcomes.",
                    Stream.concat(
                                    possible.stream().flatMap(one -> asAHistory(one, layouts)),
                                    options(possible, layouts))
                            .toList());
        }
        List<String> cells = table.sample().stream()
                .flatMap(row -> layout.outcomeColumns().stream().map(column -> row.cell(column.index)))
                .toList();
        Decimals mark = choice.decimals() == Decimals.UNSURE ? markOf(cells) : choice.decimals();
        Optional<String> doubtful = cells.stream()
                .filter(cell -> mark == Decimals.UNSURE && isDoubtful(cell))
                .findFirst();
        if (doubtful.isPresent()) {
            return new Question(
                    doubtful.get() + " can be read in two ways.",
                    List.of(readWith(Decimals.POINT, doubtful.get()), readWith(Decimals.COMMA, doubtful.get())));
        }
        Optional<PlaytestReply> backwards = whichIsAHit(layout, layouts);
        if (backwards.isPresent()) {
            return backwards.get();
        }
        refuseShares(layout, layouts.beside(layout));
        for (PlaytestColumn column : layouts.beside(layout)) {
            if (column.namesSeveralDice()) {
                throw new Mistake("There are several kinds of dice in " + column.inWords()
                        + ". Check one kind at a time; if every row is a roll of this rule, remove that column.");
            }
        }
        Optional<PlaytestReply> whichPart = rule.remembers()
                ? PlaytestParts.question(
                        choice,
                        table,
                        layouts,
                        layouts.beside(layout),
                        row -> meaning(words.word(
                                        row.cell(layout.outcomeColumns().getFirst().index)))
                                .value())
                : Optional.empty();
        return whichPart.orElseGet(() -> rolls(source, table, layouts, layout, mark));
    }

    /** A program that prints 1 as 1.000 does so for every whole number; beside a bare 750, that is a thousand. */
    private Decimals markOf(List<String> cells) {
        if (!words.areWhole()) {
            return Decimals.shownBy(cells);
        }
        return cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d{0,2}\\.000"))
                        && cells.stream().anyMatch(cell -> cell.matches("[1-9]\\d{0,2}"))
                        && cells.stream().noneMatch(cell -> cell.contains(","))
                ? Decimals.COMMA
                : Decimals.UNSURE;
    }

    /** Under Missed, a yes may be the rule's hit or its miss. */
    private Optional<PlaytestReply> whichIsAHit(PlaytestLayout layout, PlaytestLayouts layouts) {
        return layout.outcomeColumns().stream()
                .filter(column -> logged.isEmpty()
                        && column.asksAboutMisses()
                        && !column.grades().isEmpty())
                .findFirst()
                .map(column -> new Question(
                        "A yes in " + column.inWords() + " may be a miss of this rule, or what it calls a hit.",
                        column.grades().stream()
                                .map(grade -> new Option(
                                        grade + " as the hit",
                                        choice.reading(choice.form(), Optional.of(layouts.nameOf(column)))
                                                .hitting(Optional.of(grade))))
                                .toList()));
    }

    private PlaytestReply rolls(
            PlaytestSource source, PlaytestTable table, PlaytestLayouts layouts, PlaytestLayout layout, Decimals mark) {
        PlaytestEntries entries = new PlaytestEntries(
                source,
                rule.remembers() ? PlaytestOrder.asPlayed(table, layouts.beside(layout)) : table,
                words.with(mark),
                this::meaning);
        Playtest.Seen seen = entries.read(layout, layouts.hasSeveralColumns());
        Optional<Word> crit = entries.critAmongHits().filter(_ -> logged.isEmpty() && choice.form() == Form.AUTO);
        if (crit.isPresent()) {
            Optional<String> column = layout.chosenBy().map(layouts::nameOf);
            return new Question(
                    "This tells crits from other hits.",
                    List.of(
                            new Option(
                                    crit.get().text() + " alone as the hit",
                                    choice.hitting(Optional.of(crit.get().text()))),
                            new Option("both as hits", choice.reading(layout.form(), column))));
        }
        if (choice.form() == Form.AUTO && layout instanceof PlaytestLayout.Rolls rolls) {
            if (entries.areMostlyStrangers()) {
                return new Question(
                        "Most of these numbers are not outcomes of this rule. If they are counts, put each beside its"
                                + " outcome; if they are totals, check them against a formula that gives those; if each"
                                + " digit is a roll, put spaces between them.",
                        Stream.concat(Stream.of(asALog("single rolls of this rule")), asAHistory(layout, layouts))
                                .toList());
            }
            if (logged.filter(hit -> hit.isText() && !entries.has(hit::names)).isPresent()) {
                return confirm(
                        "No roll is logged as " + choice.loggedHit().orElseThrow()
                                + ". Check the spelling and the column.",
                        "a log in which it never came up");
            }
            if (rolls.numbering().filter(PlaytestColumn::skipsMostTries).isPresent()) {
                return new Question(
                        "Most of the numbers in "
                                + rolls.numbering().orElseThrow().inWords()
                                + " are skipped. If the tries between the rows were misses, give a phrase such as \"25"
                                + " hits in 500\".",
                        List.of(new Option(
                                "every try that there was",
                                choice.reading(Form.NUMBERED, layout.chosenBy().map(layouts::nameOf)))));
            }
            if (rolls.numbering().isEmpty()
                    && (choice.column().isEmpty() || logged.isPresent())
                    && PlaytestOrder.isSorted(seen)) {
                return confirm(
                        "These rolls are sorted, which makes a fair log look wrong. Put them back in their order, or"
                                + " give counts.",
                        "rolls that came in this very order");
            }
        }

        Form form = choice.form() == Form.AUTO ? layout.form() : choice.form();
        if (rule.remembers()) {
            entries.refuseGaps();
        }
        Checkup checkup = checkup(seen, form, from(layout, layouts), entries.unread());
        Verdict.Kind kind = checkup.verdict().kind();
        Optional<PlaytestReply> counted = kind != Verdict.Kind.LUCK && choice.form() == Form.AUTO && logged.isEmpty()
                ? whetherCounted(layout, layouts)
                : Optional.empty();
        if (counted.isPresent()) {
            return counted.get();
        }
        PlaytestDoubts doubts = entries.doubts();
        PlaytestChoice asRead = choice.reading(
                layout.form(),
                layout.chosenBy().filter(_ -> layouts.hasSeveralColumns()).map(layouts::nameOf));
        Optional<PlaytestDoubts.Doubt> counts =
                choice.form() == Form.AUTO && choice.column().isEmpty() && logged.isEmpty()
                        ? doubts.possibleCounts(layout).or(doubts::unknownOutcome)
                        : Optional.empty();
        if (counts.isPresent()) {
            return counts.get().asked(asRead);
        }
        if (!isAnAlarm(checkup)) {
            return new PlaytestReply.Judged(checkup);
        }
        PlaytestReply unlessInRuns = doubts.secondRun(!layouts.beside(layout).isEmpty())
                .filter(_ -> rule.remembers() && seen.inOrder())
                .flatMap(line -> PlaytestParts.whetherOneRun(choice, line))
                .orElseGet(() -> new PlaytestReply.Judged(checkup));
        if (choice.form() != Form.AUTO) {
            return unlessInRuns;
        }
        Optional<PlaytestReply> whichKind =
                logged.isEmpty() ? PlaytestParts.whichKind(choice, table, layouts, layout) : Optional.empty();
        return whichKind
                .or(() -> doubts.possibleColumns(layout)
                        .filter(_ -> rule.remembers())
                        .map(doubt -> doubt.asked(asRead)))
                .or(() -> doubts.behind(kind, layout, choice).map(doubt -> doubt.asked(asRead)))
                .or(() -> rule.remembers() && layout.form() == Form.LOG
                        ? PlaytestOrder.untold(table, layouts.beside(layout)).map(doubt -> doubt.asked(asRead))
                        : Optional.empty())
                .or(() -> whichColumn(layout, layouts, entries::afresh))
                .orElse(unlessInRuns);
    }

    /** A heading such as Damage is no proof that the rule is meant for it, if the column beside it would pass. */
    private Optional<PlaytestReply> whichColumn(
            PlaytestLayout layout, PlaytestLayouts layouts, Supplier<PlaytestEntries> entries) {
        if (choice.column().isPresent() || logged.isPresent()) {
            return Optional.empty();
        }
        List<PlaytestLayout> passing = layouts.rivalsOf(layout).stream()
                .filter(rival -> passes(rival, entries.get()))
                .toList();
        return passing.isEmpty()
                ? Optional.empty()
                : Optional.of(new Question(
                        "More than one column could hold this rule's rolls, and they do not agree.",
                        options(
                                        Stream.concat(passing.stream(), Stream.of(layout))
                                                .toList(),
                                        layouts)
                                .toList()));
    }

    private boolean passes(PlaytestLayout layout, PlaytestEntries entries) {
        try {
            return !isAnAlarm(checkup(entries.read(layout, true), layout.form(), "", List.of()));
        } catch (Mistake noLogAtAll) {
            return false;
        }
    }

    private static boolean isAnAlarm(Checkup checkup) {
        return List.of(Verdict.Kind.SUSPICIOUS, Verdict.Kind.IMPOSSIBLE)
                .contains(checkup.verdict().kind());
    }

    /** Names beside amounts may be a tally by item, where each row stands for many rolls. */
    private Optional<PlaytestReply> whetherCounted(PlaytestLayout layout, PlaytestLayouts layouts) {
        if (layout.form() != Form.LOG
                || choice.column().isPresent()
                || layout.chosenBy().filter(column -> !column.holdsNumbers()).isEmpty()) {
            return Optional.empty();
        }
        return layouts.beside(layout).stream()
                .filter(PlaytestColumn::mayHoldAmounts)
                .findFirst()
                .map(amounts -> new Question(
                        "The numbers in " + amounts.inWords() + " may say how often each row came up. If so, they must"
                                + " be plain whole numbers.",
                        options(
                                        Stream.concat(
                                                        layouts.possible().stream()
                                                                .filter(one -> one instanceof PlaytestLayout.Counts
                                                                        && one.chosenBy()
                                                                                .equals(Optional.of(amounts))),
                                                        Stream.of(layout))
                                                .toList(),
                                        layouts)
                                .toList()));
    }

    private void refuseShares(PlaytestLayout layout, List<PlaytestColumn> beside) {
        List<PlaytestColumn> amounts = switch (layout) {
            case PlaytestLayout.Counts counts -> List.of(counts.counts());
            case PlaytestLayout.Rolls rolls ->
                choice.form() == Form.AUTO
                                && rolls.numbering().isEmpty()
                                && rolls.columns().stream().limit(1).allMatch(PlaytestColumn::hasNoRepeats)
                        ? beside
                        : List.of();
        };
        for (PlaytestColumn column : amounts) {
            if (column.isShares()) {
                throw new Mistake("The shares in " + column.inWords()
                        + " do not say how many rolls there were. Give how often each outcome came up.");
            }
        }
    }

    private Question confirm(String doubt, String reading) {
        return new Question(doubt, List.of(asALog(reading)));
    }

    private Option asALog(String reading) {
        return new Option(reading, choice.reading(Form.LOG, choice.column()));
    }

    private Option readWith(Decimals mark, String cell) {
        return new Option(
                Tables.number(cell, mark).orElseThrow().stripTrailingZeros().toPlainString(), choice.with(mark));
    }

    /** A point is a decimal point unless the rule cannot give that number and can give the other. */
    private boolean isDoubtful(String cell) {
        Optional<BigDecimal> point = Tables.number(cell, Decimals.POINT);
        Optional<BigDecimal> comma = Tables.number(cell, Decimals.COMMA);
        if (words.areWhole()
                || point.isEmpty()
                || comma.isEmpty()
                || point.get().compareTo(comma.get()) == 0) {
            return false;
        }
        return cell.contains(",") || words.isPossible(words.word(comma.get().toPlainString()));
    }

    private Stream<Option> options(List<PlaytestLayout> among, PlaytestLayouts layouts) {
        return among.stream().map(layout -> {
            boolean shared = among.stream()
                            .filter(other -> other.form() == layout.form()
                                    && other.chosenBy().equals(layout.chosenBy()))
                            .count()
                    > 1;
            Optional<PlaytestColumn> telling =
                    shared ? Optional.of(layout.outcomeColumns().getFirst()) : layout.chosenBy();
            return new Option(layout.inWords(), choice.reading(layout.form(), telling.map(layouts::nameOf)));
        });
    }
}
