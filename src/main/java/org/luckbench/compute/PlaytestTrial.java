package org.luckbench.compute;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.analysis.Expectation;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Playtest;
import org.luckbench.analysis.Verdict;
import org.luckbench.compute.Checkup.Form;
import org.luckbench.compute.PlaytestWords.Own;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.mechanic.Goals;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Operator;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;

/** What a playtest is held against: the rule, its hit, and the words in which the log tells its outcomes. */
final class PlaytestTrial {
    final PlaytestChoice choice;
    final Rule rule;
    final Expectation expected;
    final PlaytestWords words;
    final Optional<LoggedHit> logged;
    private final boolean hitIsUnchosen;

    PlaytestTrial(PlaytestSource source, PlaytestChoice choice, Rule rule, Hit hit) {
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
        boolean unchosen = hit.equals(Hit.HIGHEST) && !rule.isYesOrNo() && !words.areTheRules();
        Optional<Hit> same = logged.filter(_ -> unchosen)
                .flatMap(one -> one.forTheRule(asked.outcomes()))
                .or(() -> PlaytestPhrase.event(source.rows())
                        .flatMap(event -> namedAfter(event, asked.outcomes()))
                        .or(() -> allButTheMiss(asked.outcomes()))
                        .filter(_ -> hit.equals(Hit.HIGHEST)));
        if (unchosen && same.isEmpty()) {
            refuseACommonText(asked.outcomes());
        }
        hitIsUnchosen = hit.equals(Hit.HIGHEST) && same.isEmpty();
        expected = same.map(one -> Expectation.of(rule, one)).orElse(asked);
    }

    private static Optional<Hit> namedAfter(String event, Distribution outcomes) {
        return outcomes.values()
                .filter(value -> value instanceof Value.Text
                        && PlaytestWords.folded(value.toString()).matches(event + "(e?s|ical|ped)?( hit| success)?!?"))
                .findFirst()
                .map(named -> new Hit(Operator.EQUAL, Optional.empty(), Optional.of(named.toString())));
    }

    /** Whether the highest outcome stands in for a hit, though it is not simply the top face of a die. */
    boolean guessesTheHit() {
        Distribution outcomes = expected.outcomes();
        return hitIsUnchosen
                && outcomes.size() > 2
                && Math.abs(outcomes.chance(outcomes.size() - 1) * outcomes.size() - 1) > 1e-9;
    }

    /** Whether one roll of the rule counts many tries, so that the longest of them would stand in for a hit. */
    boolean isAWholeWait() {
        return hitIsUnchosen && Goals.hasItsOwn(rule);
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

    Checkup checkup(Playtest playtest, Form form, String from, List<Checkup.Unread> unread) {
        boolean ofHits = !(playtest instanceof Playtest.Seen seen) || seen.hitsOnly();
        if (hitIsUnchosen && ofHits) {
            if (isAWholeWait()) {
                throw new Mistake(
                        "Each result of this rule is a whole way to its goal, not a hit or a miss. List the tries that"
                                + " each player took, or say which results are a hit.");
            }
            Distribution outcomes = expected.outcomes();
            refuseACommonText(outcomes);
            if (outcomes.bounds().low() == 0
                    && outcomes.exactly(0) > 0
                    && (outcomes.size() > 2 || outcomes.hasCurve())) {
                throw new Mistake(
                        "A hit may be any roll but 0, or only the highest. Say which, with a condition such as >0.");
            }
        }
        Checkup checkup = Checkup.of(playtest, form, from, unread, expected);
        if (ofHits && checkup.verdict().kind() == Verdict.Kind.IMPOSSIBLE && expected.neverHits()) {
            throw new Mistake(expected.hitInWords() + " This rule never gives that, so choose another hit.");
        }
        return checkup;
    }

    /** Whether the log would raise no alarm with just these entries, in this order. */
    boolean passes(Playtest.Seen log, List<Playtest.Entry> entries) {
        return !checkup(new Playtest.Seen(entries, true, log.hitsOnly(), log.step()), Form.LOG, "", List.of())
                .isAnAlarm();
    }

    Word meaning(Word word) {
        return logged.isPresent() ? logged.get().meaning(word) : word;
    }

    String from(PlaytestLayout layout, PlaytestLayouts layouts) {
        return layout.chosenBy()
                        .filter(column -> layouts.hasSeveralColumns() || column.heading.contains(PlaytestDice.PLUS))
                        .map(column -> " from " + column.inWords())
                        .orElseGet(() -> layout.chosenBy().isEmpty()
                                ? Naming.listed(layout.outcomeColumns().stream()
                                                .map(column -> column.heading)
                                                .filter(heading -> !heading.isEmpty()))
                                        .replaceFirst("^(?=.)", " from the columns ")
                                : "")
                + choice.rows().stream()
                        .filter(rows -> !rows.equals(PlaytestChoice.ALL_ROWS))
                        .map(rows ->
                                ", where " + rows.replaceFirst("==?", " is ").replaceFirst(" is $", " is blank"))
                        .collect(Collectors.joining())
                + (choice.order() == PlaytestChoice.Order.BATCHES ? ", from the bottom batch up" : "")
                + (choice.order() == PlaytestChoice.Order.COLUMNS ? ", column by column" : "")
                + logged.map(hit -> ", with " + hit.inWords() + " for a hit").orElse("");
    }
}
