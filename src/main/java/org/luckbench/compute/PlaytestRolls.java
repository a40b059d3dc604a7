package org.luckbench.compute;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.luckbench.analysis.Playtest;
import org.luckbench.analysis.Verdict;
import org.luckbench.compute.Checkup.Form;
import org.luckbench.compute.PlaytestChoice.Order;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.source.Mistake;
import org.luckbench.table.Decimals;

/** Judges a playtest whose layout is settled, unless a guess in reading it could be all that makes it look wrong. */
final class PlaytestRolls {
    private final PlaytestTrial trial;
    private final PlaytestChoice choice;
    private final PlaytestOptions offer;
    private final PlaytestTable table;
    private final PlaytestLayouts layouts;
    private final PlaytestLayout layout;

    PlaytestRolls(PlaytestTrial trial, PlaytestTable table, PlaytestLayouts layouts, PlaytestLayout layout) {
        this.trial = trial;
        this.table = table;
        this.layouts = layouts;
        this.layout = layout;
        choice = trial.choice;
        offer = new PlaytestOptions(choice);
    }

    PlaytestReply judge(PlaytestSource source, Decimals mark) {
        PlaytestEntries entries = new PlaytestEntries(
                source,
                trial.rule.remembers() && choice.order() == Order.AUTO
                        ? PlaytestOrder.asPlayed(table, layouts.beside(layout))
                        : table,
                trial.words.with(mark),
                trial::meaning);
        if (choice.order() == Order.BATCHES && layouts.beside(layout).stream().noneMatch(PlaytestColumn::mayBeDates)) {
            throw new Mistake("No column has dates or falling numbers that part the rolls into batches.");
        }
        Playtest.Seen seen = inOrder(choice.order(), entries.read(layout, layouts.hasSeveralColumns()));
        Optional<PlaytestReply> question =
                choice.form() == Form.AUTO ? whateverTheVerdict(entries, seen) : Optional.empty();
        PlaytestReply reply = question.orElseGet(() -> verdict(entries, seen));
        return choice.form() == Form.AUTO
                        && reply instanceof PlaytestReply.Judged(Checkup checkup)
                        && !checkup.isAnAlarm()
                        && seen.inOrder()
                ? whetherPlayed(source, mark).orElse(reply)
                : reply;
    }

    /** Rows that seem to have been prepared ahead of play may be the drought that ends the log. */
    private Optional<PlaytestReply> whetherPlayed(PlaytestSource source, Decimals mark) {
        return table.withSpareRows(layout.outcomeColumns().getFirst().index)
                .filter(all -> ifALog(layout, new PlaytestEntries(source, all, trial.words.with(mark), trial::meaning))
                        .filter(Checkup::isAnAlarm)
                        .isPresent())
                .map(all -> new PlaytestDoubts.Doubt(
                                "The rows from line "
                                        + all.body().get(table.body().size()).line()
                                        + " on are alike and lack a cell, and the verdict depends on them. If they"
                                        + " were played, fill that cell in.",
                                "a log in which they were never played")
                        .asked(choice.reading(layout.form(), layout.chosenBy().map(layouts::nameOf))));
    }

    private Optional<PlaytestReply> whateverTheVerdict(PlaytestEntries entries, Playtest.Seen seen) {
        Optional<Word> crit = entries.critAmongHits().filter(_ -> trial.logged.isEmpty());
        if (crit.isPresent()) {
            Optional<String> column = layout.chosenBy().map(layouts::nameOf);
            return Optional.of(new Question(
                    "This tells crits from other hits.",
                    List.of(
                            new Option(
                                    crit.get().text() + " alone as the hit",
                                    choice.hitting(Optional.of(crit.get().text()))),
                            new Option("both as hits", choice.reading(layout.form(), column)))));
        }
        if (layout instanceof PlaytestLayout.Counts
                && seen.entries().stream()
                                .map(Playtest.Entry::outcome)
                                .distinct()
                                .count()
                        < seen.entries().size()) {
            return entries.unread().stream()
                    .filter(line -> PlaytestHeading.namesTheory(line.text()))
                    .findFirst()
                    .map(title -> new Question(
                            "Outcomes are counted twice, and " + title.inWords()
                                    + " may stand over figures that nobody rolled. If so, remove that block.",
                            List.of(new Option(
                                    "counts that all add up", choice.reading(Form.COUNTS, choice.column())))));
        }
        if (layout instanceof PlaytestLayout.Counts(PlaytestColumn wins, PlaytestColumn tries)
                && trial.words.areYesOrNo()
                && wins.countsByOnes()
                && !wins.fitsTheRule()
                && !tries.namesCounts()) {
            return Optional.of(new Question(
                    "The numbers in " + wins.inWords() + " are no outcomes of this rule, and may number its hits.",
                    Stream.concat(Stream.of(offer.asWaits(tries, layouts)), offer.among(List.of(layout), layouts))
                            .toList()));
        }
        if (layout instanceof PlaytestLayout.Rolls rolls) {
            if (entries.areMostlyStrangers()) {
                return Optional.of(new Question(
                        "Most of these numbers are not outcomes of this rule. If they are counts, put each beside its"
                                + " outcome; if they are totals, check them against a formula that gives those; if each"
                                + " digit is a roll, put spaces between them.",
                        Stream.concat(
                                        Stream.of(offer.asALog("single rolls of this rule")),
                                        offer.asAHistory(layout, layouts))
                                .toList()));
            }
            if (trial.logged
                    .filter(hit -> hit.isText() && !entries.has(word -> hit.names(word) || hit.isWithin(word)))
                    .isPresent()) {
                return Optional.of(offer.confirm(
                        "No roll is logged as " + choice.loggedHit().orElseThrow()
                                + ". Check the spelling and the column.",
                        "a log in which it never came up"));
            }
            Optional<PlaytestDoubts.Doubt> repeats = PlaytestDoubts.halfFilledCount(rolls, layouts.beside(layout));
            if (repeats.isPresent()) {
                return repeats.map(doubt -> doubt.asked(
                        choice.reading(layout.form(), layout.chosenBy().map(layouts::nameOf))));
            }
            if (rolls.numbering().filter(PlaytestColumn::skipsMostTries).isPresent()) {
                return Optional.of(new Question(
                        "Most of the numbers in "
                                + rolls.numbering().orElseThrow().inWords()
                                + " are skipped. If the tries between the rows were misses, give a phrase such as \"25"
                                + " hits in 500\".",
                        List.of(new Option(
                                "every try that there was",
                                choice.reading(Form.NUMBERED, layout.chosenBy().map(layouts::nameOf))))));
            }
            if (rolls.numbering().isEmpty()
                    && (choice.column().isEmpty() || trial.logged.isPresent())
                    && PlaytestOrder.isSorted(seen)) {
                return Optional.of(offer.confirm(
                        "These rolls are sorted, which makes a fair log look wrong. Put them back in their order, or"
                                + " give counts.",
                        "rolls that came in this very order"));
            }
        }

        return Optional.empty();
    }

    private PlaytestReply verdict(PlaytestEntries entries, Playtest.Seen seen) {
        Form form = choice.form() == Form.AUTO ? layout.form() : choice.form();
        if (trial.rule.remembers()) {
            entries.refuseGaps();
        }
        Checkup checkup = trial.checkup(seen, form, trial.from(layout, layouts), entries.unread());
        Verdict.Kind kind = checkup.verdict().kind();
        Optional<PlaytestReply> counted =
                kind != Verdict.Kind.LUCK && choice.form() == Form.AUTO && trial.logged.isEmpty()
                        ? whetherCounted()
                        : Optional.empty();
        if (counted.isPresent()) {
            return counted.get();
        }
        PlaytestDoubts doubts = entries.doubts();
        PlaytestChoice asRead = choice.reading(
                layout.form(),
                layout.chosenBy().filter(_ -> layouts.hasSeveralColumns()).map(layouts::nameOf));
        Optional<PlaytestDoubts.Doubt> counts =
                choice.form() == Form.AUTO && choice.column().isEmpty() && trial.logged.isEmpty()
                        ? doubts.possibleCounts(layout).or(doubts::unknownOutcome)
                        : Optional.empty();
        Optional<PlaytestDoubts.Doubt> misread = counts.or(() -> trial.logged
                .filter(_ -> choice.form() == Form.AUTO)
                .flatMap(hit -> doubts.nearlyLogged(hit, checkup.isAnAlarm())));
        if (misread.isPresent()) {
            return misread.get().asked(asRead);
        }
        if (!checkup.isAnAlarm()) {
            return doubts.leftOutOfAPass(
                            layout,
                            seen,
                            other -> trial.checkup(other, Form.COUNTS, "", List.of())
                                    .isAnAlarm())
                    .filter(_ -> choice.form() == Form.AUTO)
                    .map(doubt -> doubt.asked(asRead))
                    .orElseGet(() -> new PlaytestReply.Judged(checkup));
        }
        PlaytestReply unlessInRuns = Optional.of(layouts.beside(layout))
                .filter(_ -> trial.rule.remembers() && seen.inOrder())
                .flatMap(beside ->
                        doubts.secondRun(!beside.isEmpty()).or(() -> PlaytestParts.firstRemark(table, beside)))
                .flatMap(line -> PlaytestParts.whetherOneRun(choice, line))
                .orElseGet(() -> new PlaytestReply.Judged(checkup));
        if (trial.rule.remembers()
                && choice.order() == Order.AUTO
                && layout.outcomeColumns().size() > 1
                && trial.passes(seen, inOrder(Order.COLUMNS, seen).entries())) {
            return new Question(
                    "This rule has memory, and the block passes column by column but not row by row.",
                    List.of(offer.inOrder(Order.COLUMNS), new Option("rolls row by row", asRead.with(Order.DOWN))));
        }
        if (choice.form() != Form.AUTO) {
            return unlessInRuns;
        }
        return PlaytestDoubts.leftOutPulls(layouts.beside(layout))
                .or(() -> PlaytestDoubts.severalRowsATry(layouts.beside(layout)))
                .filter(_ -> seen.hitsOnly() && seen.inOrder())
                .map(doubt -> doubt.asked(asRead))
                .or(() -> new PlaytestKinds(trial, table, seen).question(layouts, layout))
                .or(() -> doubts.possibleColumns(layout)
                        .filter(_ -> trial.rule.remembers())
                        .map(doubt -> doubt.asked(asRead)))
                .or(() -> doubts.behind(kind, layout, choice).map(doubt -> doubt.asked(asRead)))
                .or(() -> whetherRolls(entries, seen).map(doubt -> doubt.asked(asRead)))
                .or(() -> whichOrder(seen, asRead))
                .or(() -> whichColumn(entries))
                .or(() -> PlaytestDoubts.unaddedBonus(layouts.beside(layout)).map(doubt -> doubt.asked(asRead)))
                .or(() -> whichAnswer(seen))
                .or(() -> PlaytestDoubts.unrecorded(seen, trial.expected.outcomes())
                        .filter(_ -> kind == Verdict.Kind.SUSPICIOUS)
                        .map(doubt -> doubt.asked(asRead)))
                .orElse(unlessInRuns);
    }

    /** Rows that stand apart may be sums, or were never played. */
    private Optional<PlaytestDoubts.Doubt> whetherRolls(PlaytestEntries entries, Playtest.Seen seen) {
        return entries.footers()
                .apart()
                .filter(group -> {
                    Set<Integer> lines = Set.copyOf(group.lines());
                    List<Playtest.Entry> rest = seen.entries().stream()
                            .filter(one -> !lines.contains(one.line()))
                            .toList();
                    return seen.inOrder() && !rest.isEmpty() && trial.passes(seen, rest);
                })
                .findFirst()
                .map(group -> new PlaytestDoubts.Doubt(
                        "This looks wrong only with " + group.words() + ", starting with line "
                                + group.lines().getFirst() + ". If they are no rolls, remove them.",
                        "a log in which they are rolls"));
    }

    private Playtest.Seen inOrder(Order order, Playtest.Seen seen) {
        return PlaytestOrder.inOrder(order, seen, table, layouts.beside(layout));
    }

    /** A date can be read in several ways, and a number may fall for a reason of its own. */
    private Optional<PlaytestReply> whichOrder(Playtest.Seen seen, PlaytestChoice asRead) {
        if (!trial.rule.remembers()
                || !seen.inOrder()
                || choice.order() != Order.AUTO
                || PlaytestOrder.isPlain(seen, table, layouts.beside(layout))) {
            return Optional.empty();
        }
        Map<Playtest.Seen, Order> orders = new LinkedHashMap<>();
        List.of(Order.DOWN, Order.UP, Order.BATCHES).forEach(order -> orders.putIfAbsent(inOrder(order, seen), order));
        Option read = Optional.ofNullable(orders.remove(seen))
                .map(offer::inOrder)
                .orElse(new Option("rolls in the order of their numbers", asRead));
        List<Option> passing = orders.entrySet().stream()
                .filter(other -> trial.passes(seen, other.getKey().entries()))
                .map(other -> offer.inOrder(other.getValue()))
                .toList();
        return passing.isEmpty()
                ? Optional.empty()
                : Optional.of(new Question(
                        "This rule has memory, and the log passes in one order but not in another.",
                        Stream.concat(passing.stream(), Stream.of(read)).toList()));
    }

    /** A heading such as Damage is no proof that the rule is meant for it, if the column beside it would pass. */
    private Optional<PlaytestReply> whichColumn(PlaytestEntries entries) {
        if (choice.column().isPresent() || trial.logged.isPresent()) {
            return Optional.empty();
        }
        List<PlaytestLayout> passing = layouts.rivalsOf(layout).stream()
                .filter(rival -> ifALog(rival, entries.afresh())
                        .filter(checkup -> !checkup.isAnAlarm())
                        .isPresent())
                .toList();
        return passing.isEmpty()
                ? Optional.empty()
                : Optional.of(new Question(
                        "More than one column could hold this rule's rolls, and they do not agree.",
                        offer.among(
                                        Stream.concat(passing.stream(), Stream.of(layout))
                                                .toList(),
                                        layouts)
                                .toList()));
    }

    /** Under a heading such as Resisted a yes may be the miss, if the log passes that way round. */
    private Optional<PlaytestReply> whichAnswer(Playtest.Seen seen) {
        long yes = seen.entries().stream()
                .filter(one -> one.outcome().isTrue())
                .mapToLong(Playtest.Entry::count)
                .sum();
        return layout.outcomeColumns().stream()
                .filter(column -> layout instanceof PlaytestLayout.Rolls
                        && trial.logged.isEmpty()
                        && (seen.hitsOnly() || trial.words.areYesOrNo())
                        && column.kind == PlaytestHeading.OTHER
                        && !column.isHeadedAsAHit()
                        && column.answersItsHeading())
                .findFirst()
                .filter(_ -> !trial.checkup(
                                PlaytestPhrase.counts(false, yes, seen.rolls() - yes, 1), Form.COUNTS, "", List.of())
                        .isAnAlarm())
                .map(column -> offer.eitherAnswer(column, layouts));
    }

    private Optional<Checkup> ifALog(PlaytestLayout rival, PlaytestEntries entries) {
        try {
            return Optional.of(trial.checkup(entries.read(rival, true), rival.form(), "", List.of()));
        } catch (Mistake noLogAtAll) {
            return Optional.empty();
        }
    }

    /** Names beside amounts may be a tally by item, where each row stands for many rolls. */
    private Optional<PlaytestReply> whetherCounted() {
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
                        offer.among(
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
}
