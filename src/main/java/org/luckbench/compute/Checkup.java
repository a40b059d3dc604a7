package org.luckbench.compute;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.analysis.Expectation;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Playtest;
import org.luckbench.analysis.Verdict;
import org.luckbench.mechanic.Rule;
import org.luckbench.probability.Numerals;
import org.luckbench.source.Mistake;

/**
 * Pasted text, read as a playtest and judged.
 *
 * @param reading how it was read, in words
 * @param unread all that was left out
 */
public record Checkup(Form form, String reading, List<Unread> unread, Verdict verdict) {
    public enum Form {
        AUTO,
        LOG,
        NUMBERED,
        COUNTS,
        PHRASE,
        WAITS
    }

    public record Unread(int line, String text) {
        static List<Unread> inOrder(List<Unread> all) {
            return all.stream().sorted(Comparator.comparingInt(Unread::line)).toList();
        }

        public String inWords() {
            String start = text.length() > 40 ? text.substring(0, 40) + "…" : text;
            return "line " + line + " \"" + start.replace('\t', ' ') + "\"";
        }
    }

    /** Where the text can be read in two ways, that is a mistake; {@link PlaytestReader} asks instead. */
    public static Checkup of(String text, Form form, Rule rule, Hit hit) {
        return switch (PlaytestReader.judge(PlaytestSource.ofText(text), PlaytestChoice.of(form), rule, hit)) {
            case PlaytestReply.Judged(Checkup checkup) -> checkup;
            case PlaytestReply.Question question -> throw new Mistake(question.inWords());
        };
    }

    static Checkup of(Playtest playtest, Form chosen, String from, List<Unread> unread, Expectation expected) {
        String reading = switch (playtest) {
            case Playtest.InARow run ->
                "a run of " + Numerals.grouped(run.length()) + (run.hits() ? " hits" : " misses")
                        + (run.rolls() > run.length() ? " within " + rolls(run.rolls()) : "");
            case Playtest.Seen seen ->
                (chosen == Form.WAITS
                                ? "waits that add up to "
                                : chosen == Form.NUMBERED
                                        ? "a numbered log of "
                                        : seen.inOrder() ? "a log of " : "counts of ")
                        + rolls(seen.rolls())
                        + from
                        + (runsUpward(seen) ? ", from the bottom up" : "")
                        + (seen.hitsOnly() ? ", as " + hitsAndMisses(seen) : "");
        };
        String hits = playtest instanceof Playtest.Seen seen && seen.hitsOnly() ? " " + expected.hitInWords() : "";
        return new Checkup(chosen, ("Read as " + reading + "." + hits).strip(), unread, Verdict.on(playtest, expected));
    }

    private static boolean runsUpward(Playtest.Seen seen) {
        List<Playtest.Entry> entries = seen.entries();
        return seen.inOrder()
                && entries.getFirst().line() > entries.getLast().line()
                && IntStream.range(1, entries.size())
                        .allMatch(
                                i -> entries.get(i).line() <= entries.get(i - 1).line());
    }

    private static String hitsAndMisses(Playtest.Seen seen) {
        long hits = seen.entries().stream()
                .filter(entry -> entry.outcome().isTrue())
                .mapToLong(Playtest.Entry::count)
                .sum();
        long misses = seen.rolls() - hits;
        return Numerals.grouped(hits)
                + (hits == 1 ? " hit and " : " hits and ")
                + Numerals.grouped(misses)
                + (misses == 1 ? " miss" : " misses");
    }

    private static String rolls(long count) {
        return Numerals.grouped(count) + (count == 1 ? " roll" : " rolls");
    }

    /** Empty if all was read. */
    public String unreadInWords(int most) {
        return unread.isEmpty()
                ? ""
                : "Not read as rolls, and left out: "
                        + unread.stream().limit(most).map(Unread::inWords).collect(Collectors.joining(", "))
                        + (unread.size() > most ? " and " + Numerals.grouped(unread.size() - most) + " more." : ".");
    }

    boolean isAnAlarm() {
        return verdict.kind() == Verdict.Kind.SUSPICIOUS || verdict.kind() == Verdict.Kind.IMPOSSIBLE;
    }
}
