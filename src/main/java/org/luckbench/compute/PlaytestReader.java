package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Playtest;
import org.luckbench.compute.Checkup.Form;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.table.Decimals;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/** Settles how a playtest is to be read and has it judged, or asks where two readings fit. */
public final class PlaytestReader {
    private static final Pattern ONE_NUMBER = Pattern.compile("[-\\p{Sc} ]*\\d+(,\\d+| \\d{3})*(\\.\\d+)?( ?\\p{Sc})?");

    private final PlaytestTrial trial;
    private final PlaytestChoice choice;
    private final PlaytestWords words;
    private final PlaytestOptions offer;
    private final PlaytestFrame frame;

    private PlaytestReader(PlaytestSource source, PlaytestTrial trial) {
        this.trial = trial;
        choice = trial.choice;
        words = trial.words;
        offer = new PlaytestOptions(choice);
        frame = new PlaytestFrame(source, words);
    }

    public static PlaytestReply judge(PlaytestSource given, PlaytestChoice choice, Rule rule, Hit hit) {
        PlaytestTrial trial = new PlaytestTrial(given, choice, rule, hit);
        PlaytestSource source = PlaytestPanel.takenOff(
                trial.words.hasTexts() ? given.withWhole(trial.words::isNamed) : given, choice, trial.words);
        PlaytestReader reader = new PlaytestReader(source, trial);
        PlaytestReply reply =
                reader.phrase(source).or(() -> reader.tallies(source)).orElseGet(() -> reader.table(source));
        return choice.form() == Form.AUTO
                        && reply instanceof PlaytestReply.Judged(Checkup checkup)
                        && checkup.isAnAlarm()
                ? PlaytestDoubts.asWritten(source, checkup.form())
                        .map(doubt -> doubt.asked(choice.reading(checkup.form(), choice.column())))
                        .orElse(reply)
                : reply;
    }

    private Optional<PlaytestReply> phrase(PlaytestSource source) {
        boolean told = choice.form() == Form.PHRASE;
        if (!told && (choice.form() != Form.AUTO || source.rows().size() > PlaytestPhrase.MOST_LINES)) {
            return Optional.empty();
        }
        boolean critsAmongHits = PlaytestPhrase.countsCritsAndHits(source.rows());
        Optional<Playtest> figures = PlaytestPhrase.ofFigures(source.rows())
                .or(() -> underItsLabel(source.rows()))
                .filter(_ -> !critsAmongHits || !words.isNamed("hit"));
        if (figures.isPresent()) {
            Checkup checkup = trial.checkup(figures.get(), Form.PHRASE, "", List.of());
            return Optional.of(
                    critsAmongHits && !told && checkup.isAnAlarm()
                            ? new Question(
                                    "This looks wrong if the crits are among the hits. If they came besides, write a"
                                            + " phrase such as \"30 crits in 200\".",
                                    List.of(new Option(
                                            "crits among the hits", choice.reading(Form.PHRASE, Optional.empty()))))
                            : judged(checkup, source));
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
        if (!told && PlaytestPhrase.mayCountMisses(phrases.getFirst(), others)) {
            throw new Mistake("Line " + phrases.getFirst().line()
                    + " may count hits or misses. Say which, as in \"12 misses in 200\".");
        }
        List<Checkup.Unread> unread = others.stream().map(source::unread).toList();
        return phrase(source, phrases.getFirst())
                .map(playtest -> judged(trial.checkup(playtest, Form.PHRASE, "", unread), source));
    }

    /** A phrase that names its event, as crits or wins, does not mean just any hit. */
    private PlaytestReply judged(Checkup phrase, PlaytestSource source) {
        Optional<String> event = PlaytestPhrase.event(source.rows());
        if (event.filter(words::isNamed).isPresent()
                && trial.expected.outcomes().size() > 2
                && PlaytestPhrase.countsBothSides(source.rows())) {
            throw new Mistake("This rule has other outcomes than these two. Give a count for each, or say out of how"
                    + " many rolls, as in \"12 hits in 200\".");
        }
        return event.isPresent() && choice.form() == Form.AUTO && phrase.isAnAlarm() && trial.guessesTheHit()
                ? new Question(
                        "This looks wrong if a " + event.get() + " is the highest outcome alone. If it is not, say"
                                + " which outcomes are a hit, or check the chance by itself.",
                        List.of(new Option("the highest outcome", choice.reading(Form.PHRASE, Optional.empty()))))
                : new PlaytestReply.Judged(phrase);
    }

    private static Optional<Playtest> underItsLabel(List<RawRow> rows) {
        return rows.size() == 2 && rows.getLast().shown().contains("/")
                ? PlaytestPhrase.read(
                        rows.getFirst().shown() + " " + rows.getLast().shown(),
                        rows.getLast().line())
                : Optional.empty();
    }

    private static Optional<Playtest> phrase(PlaytestSource source, RawRow row) {
        return PlaytestPhrase.read(source.written(row), row.line())
                .or(() -> PlaytestPhrase.read(row.shown().replace(" |", ","), row.line()));
    }

    private Optional<PlaytestReply> tallies(PlaytestSource source) {
        if (!List.of(Form.AUTO, Form.COUNTS).contains(choice.form())
                || choice.column().isPresent()
                || trial.logged.isPresent()) {
            return Optional.empty();
        }
        return PlaytestTallies.of(frame, words, choice.rows()).map(tallies -> {
            List<String> strange = tallies.strangeColumns();
            if (choice.form() == Form.AUTO && tallies.mayBeRunningTotals()) {
                return new Question(
                        "These may be running totals. If so, give only the last of them.",
                        List.of(new Option(
                                "rows that each stand alone", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (choice.form() == Form.AUTO && tallies.guessedHits().isPresent()) {
                return new Question(
                        "Column \"" + tallies.guessedHits().get()
                                + "\" may count this rule's hits. If it counts the misses, head it Misses.",
                        List.of(new Option("counts of hits", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (choice.form() == Form.AUTO && tallies.mayBeRolls()) {
                return new Question(
                        "The headings may be outcomes, or number the rolls.",
                        List.of(
                                new Option("counts of each outcome", choice.reading(Form.COUNTS, Optional.empty())),
                                offer.asALog("a roll in each cell")));
            }
            if (choice.form() == Form.AUTO && !words.areYesOrNo() && !strange.isEmpty()) {
                return new Question(
                        "This rule does not give " + String.join(" or ", strange)
                                + ". If that counts rolls too, the rule is not the one that was played.",
                        List.of(new Option(
                                "counts in the other columns", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (trial.rule.remembers()
                    && tallies.sessions() > 1
                    && !choice.rows().contains(PlaytestChoice.ALL_ROWS)) {
                throw new Mistake("Each row counts a session of its own, and this rule has memory. Check one row at a"
                        + " time, or add them up if they are one unbroken series.");
            }
            Checkup checkup = Checkup.of(
                    tallies.addedUp(),
                    Form.COUNTS,
                    tallies.inWords(),
                    Checkup.Unread.inOrder(
                            tallies.leftOut().stream().map(source::unread).toList()),
                    trial.expected);
            Predicate<Playtest> turnsTheVerdict = other -> choice.form() == Form.AUTO
                    && choice.rows().isEmpty()
                    && checkup.isAnAlarm()
                            != Checkup.of(other, Form.COUNTS, "", List.of(), trial.expected)
                                    .isAnAlarm();
            Optional<RawRow> weights = tallies.possibleWeights(trial.expected.outcomes())
                    .filter(row -> turnsTheVerdict.test(tallies.without(row)));
            if (weights.isPresent()) {
                return new Question(
                        "Line " + weights.get().line()
                                + " has just the rule's own shares, and the verdict depends on it. If those are"
                                + " weights that nobody rolled, remove it.",
                        List.of(new Option(
                                "a session like the others", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            Optional<RawRow> sum = tallies.guessedSum().filter(_ -> turnsTheVerdict.test(tallies.withTheGuessedSums()));
            if (sum.isPresent()) {
                return new Question(
                        "Line " + sum.get().line()
                                + " counts as many as the rows beside it, and the verdict depends on it. If it is a"
                                + " session of its own, add it to another row.",
                        List.of(new Option("a row that sums them up", choice.reading(Form.COUNTS, Optional.empty()))));
            }
            if (choice.form() == Form.AUTO && checkup.isAnAlarm() && !strange.isEmpty()) {
                return new Question(
                        "This looks wrong by " + tallies.headings() + ", but the tries or hits may be in "
                                + String.join(" or ", strange)
                                + ". If so, keep only those two columns.",
                        List.of(new Option(tallies.headings(), choice.reading(Form.COUNTS, Optional.empty()))));
            }
            return PlaytestDoubts.unrecorded(tallies.addedUp(), trial.expected.outcomes())
                    .filter(_ -> choice.form() == Form.AUTO && checkup.isAnAlarm())
                    .map(doubt -> doubt.asked(choice.reading(Form.COUNTS, Optional.empty())))
                    .orElseGet(() -> new PlaytestReply.Judged(checkup));
        });
    }

    private PlaytestReply table(PlaytestSource source) {
        PlaytestTable table = PlaytestParts.kept(
                PlaytestTable.of(
                        new PlaytestPairs(source, words).inCells(frame.inside()), frame.notes(), frame.margin(), words),
                choice.rows(),
                words);
        if (choice.form() == Form.WAITS) {
            return waits(source, table);
        }
        PlaytestDice dice = PlaytestDice.of(table);
        if (choice.column().isEmpty()
                && trial.logged.isEmpty()
                && dice.addUpTo(trial.expected.outcomes().bounds())) {
            return columns(source, dice.addedUp());
        }
        if (couldBeOneNumberALine(source, table)) {
            PlaytestTable single = PlaytestTable.of(source.whole(frame.inside()), frame.notes(), frame.margin(), words);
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

    /** A spreadsheet that parts cells with semicolons saves a single column as 9,5, 1,210 or 1 210, with no quotation marks. */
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
                || lines.stream().noneMatch(line -> line.matches(".*(,|\\d \\d).*"))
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
        if (trial.isAWholeWait()) {
            return new Question(
                    "This rule already counts the tries to its goal. If each number is one win of several, check them"
                            + " against a goal of one win.",
                    List.of(new Option(
                            "the tries of a whole way to the goal in each number",
                            choice.reading(Form.LOG, choice.column()))));
        }
        PlaytestLayouts layouts = new PlaytestLayouts(table, words);
        List<PlaytestLayout> fitting = layouts.withWaits(choice.column());
        if (fitting.size() > 1) {
            return new Question(
                    "Several columns could hold the waits.",
                    fitting.stream()
                            .flatMap(layout -> layout.chosenBy().stream())
                            .map(column -> offer.asWaits(column, layouts))
                            .toList());
        }
        PlaytestLayout layout = fitting.getFirst();
        List<PlaytestColumn> beside = layouts.beside(layout);
        layout.chosenBy().ifPresent(column -> PlaytestWaits.refuseOtherFigures(column, beside));
        List<PlaytestColumn> parting = beside.stream()
                .filter(column -> column.namesRarity() || (trial.rule.remembers() && column.namesParts()))
                .toList();
        return PlaytestParts.question(choice, table, layouts, parting, _ -> Value.one())
                .orElseGet(() -> {
                    PlaytestWaits waits = new PlaytestWaits(
                            source,
                            trial.rule.remembers() ? PlaytestOrder.asPlayed(table, beside) : table,
                            layout.outcomeColumns(),
                            beside);
                    return waits.question(choice)
                            .orElseGet(() -> new PlaytestReply.Judged(Checkup.of(
                                    waits.asRolls(choice.waits()),
                                    Form.WAITS,
                                    trial.from(layout, layouts),
                                    waits.unread(),
                                    trial.expected)));
                });
    }

    private PlaytestReply columns(PlaytestSource source, PlaytestTable table) {
        PlaytestLayouts layouts = new PlaytestLayouts(table, words);
        List<PlaytestLayout> fitting = trial.logged
                .map(hit -> layouts.withHits(choice, hit))
                .orElseGet(() -> layouts.fitting(choice.form(), choice.column()));
        PlaytestLayout layout = fitting.getFirst();
        if (fitting.size() > 1
                && fitting.stream()
                        .allMatch(one -> one instanceof PlaytestLayout.Counts counts
                                && counts.outcomes().mayBeBins())) {
            throw new Mistake("These count ranges of outcomes. Give a count for each outcome by itself.");
        }
        Stream<Option> ownWords =
                words.areYesOrNo() && trial.logged.isEmpty() && choice.column().isEmpty()
                        ? offer.eitherWord(layouts)
                        : Stream.empty();
        if (fitting.size() > 1) {
            Stream<Option> histories = layouts.possible().stream()
                    .filter(one -> trial.logged.isEmpty()
                            && one.chosenBy()
                                    .filter(column ->
                                            (column.namesRarity() || column.namesWaits()) && !column.fitsTheRule())
                                    .isPresent())
                    .flatMap(one -> offer.asAHistory(one, layouts));
            return new Question(
                    "This can be read in more than one way." + aboutTries(fitting) + aboutDice(table),
                    Stream.of(histories, offer.among(fitting, layouts), ownWords)
                            .flatMap(some -> some)
                            .toList());
        }
        if (choice.form() == Form.AUTO
                && choice.column().isEmpty()
                && trial.logged.isEmpty()
                && layouts.isAGuess(layout)) {
            List<PlaytestLayout> possible = layouts.possible();
            return new Question(
                    "No column clearly holds this rule's outcomes." + aboutTries(possible)
                            + aboutTheRest(table, layouts, layout),
                    Stream.of(
                                    ownWords,
                                    possible.stream().flatMap(one -> offer.asAHistory(one, layouts)),
                                    offer.among(possible, layouts))
                            .flatMap(some -> some)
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
                    List.of(
                            offer.readWith(Decimals.POINT, doubtful.get()),
                            offer.readWith(Decimals.COMMA, doubtful.get())));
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
        Optional<PlaytestReply> whichPart = trial.rule.remembers()
                ? PlaytestParts.question(
                        choice,
                        table,
                        layouts,
                        layouts.beside(layout),
                        row -> trial.meaning(words.word(
                                        row.cell(layout.outcomeColumns().getFirst().index)))
                                .value())
                : Optional.empty();
        return whichPart.orElseGet(() -> new PlaytestRolls(trial, table, layouts, layout).judge(source, mark));
    }

    private String aboutTries(List<PlaytestLayout> offered) {
        return words.areYesOrNo()
                        && offered.stream()
                                .anyMatch(one -> one instanceof PlaytestLayout.Counts counts
                                        && counts.outcomes().holdsNumbers()
                                        && !counts.outcomes().fitsTheRule())
                ? " If each row has some single tries and the hits among them, head those two columns Tries and Hits."
                : "";
    }

    /** Where only the rows' numbers could be read, the rolls are in a column that could not. */
    private static String aboutTheRest(PlaytestTable table, PlaytestLayouts layouts, PlaytestLayout layout) {
        return layouts.beside(layout).reversed().stream()
                .filter(column -> !column.holdsOutcomes()
                        && layout.chosenBy()
                                .filter(PlaytestColumn::countsByOnes)
                                .isPresent())
                .findFirst()
                .map(column -> " One only counts up, and " + column.inWords() + " has cells such as \""
                        + table.body().stream()
                                .map(row -> row.cell(column.index))
                                .filter(cell -> !cell.isEmpty())
                                .findFirst()
                                .orElse("")
                        + "\". If those are the rolls, write each as its outcome.")
                .orElse("");
    }

    private static String aboutDice(PlaytestTable table) {
        return PlaytestDice.of(table).areSeveral()
                        && table.headings().cells().stream().noneMatch(heading -> heading.matches("(?i)total|sum"))
                ? " If each row has the dice of one roll, add a column of their totals."
                : "";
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
                .filter(column -> trial.logged.isEmpty()
                        && column.asksAboutMisses()
                        && !column.grades().isEmpty())
                .findFirst()
                .map(column -> offer.eitherAnswer(column, layouts));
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
            if (column.isScaled()) {
                throw new Mistake(
                        "The counts in " + column.inWords() + " are scaled, and may be rounded. Give each in full.");
            }
            if (column.isShares()) {
                throw new Mistake("The shares in " + column.inWords()
                        + " do not say how many rolls there were. Give how often each outcome came up.");
            }
        }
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
}
