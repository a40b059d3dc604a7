package org.luckbench.compute;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.luckbench.analysis.Playtest;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.Tables;

/** Reads pasted text as a playtest. The rule's own outcomes say what its words mean. */
final class PlaytestText {
    private record Line(int number, String text) {}
    /** {@code known} is false for a word that means nothing here. */
    private record Word(Value value, boolean hitOrMiss, boolean known, int decimals) {}

    private record Found(Word word, long count, Line line, String text) {}

    private static final Set<String> HITS =
            Set.of("hit", "hits", "h", "yes", "y", "true", "success", "successes", "win", "wins", "crit", "crits");
    private static final Set<String> MISSES =
            Set.of("miss", "misses", "m", "no", "n", "false", "fail", "fails", "failure", "failures", "loss", "losses");
    private static final Pattern CELLS = Pattern.compile("[\\t;|]");
    private static final Pattern ITEMS = Pattern.compile("[\\t;|,\\[\\]]");
    private static final Pattern SPACES = Pattern.compile("\\s+");
    private static final Pattern GROUPED = Pattern.compile("\\d{1,3}(?:[,. ']\\d{3}){1,3}");
    private static final Pattern PAIR =
            Pattern.compile("(.+?)(?:\\s*[:=,]\\s*|\\s+[x×]?)(\\d{1,3}(?:,\\d{3})+|\\d+|[^\\s,:=]+)");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(?:\\d{1,30}(?:\\.\\d{0,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?");
    private static final Pattern LETTERS = Pattern.compile("[HM]{2,}");
    private final List<Line> lines = new ArrayList<>();
    private final Distribution outcomes;
    private final Map<String, Value> texts = new HashMap<>();
    private final List<Checkup.Unread> unread = new ArrayList<>();

    PlaytestText(String text, Distribution outcomes) {
        this.outcomes = outcomes;
        for (int i = outcomes.countBelow(Value.STAND_INS); i < outcomes.size(); i++) {
            texts.put(outcomes.value(i).toString(), outcomes.value(i));
            texts.putIfAbsent(outcomes.value(i).toString().toLowerCase(Locale.ROOT), outcomes.value(i));
        }
        int number = 0;
        String plain = text.replace("\uFEFF", "").replace('\u00A0', ' ').replace('−', '-');
        // Counted before any is kept. Up to half of them may be headings and notes.
        Limit.PLAYTEST.check(
                (double) plain.lines().filter(line -> !line.isBlank()).count() / 2);
        for (Iterator<String> rest = plain.lines().iterator(); rest.hasNext(); ) {
            String line = rest.next();
            number++;
            if (!line.isBlank()) {
                lines.add(new Line(number, line.strip()));
            }
        }
        if (lines.isEmpty()) {
            throw new Mistake(
                    "There is nothing to check. Give a log of rolls, counts, or a phrase such as \"12 hits in 200\".");
        }
    }

    List<Checkup.Unread> unread() {
        return unread.stream()
                .sorted(Comparator.comparingInt(Checkup.Unread::line))
                .toList();
    }

    Checkup.Form likeliestForm() {
        if (lines.size() == 1) {
            return PlaytestPhrase.read(lines.getFirst().text(), 1).isPresent() ? Checkup.Form.PHRASE : Checkup.Form.LOG;
        }
        List<Line> sample = lines.subList(0, Math.min(lines.size(), 2000));
        // A third column is a share or a note beside counts; more numbers than that are rolls.
        List<List<String>> pairs = sample.stream()
                .map(line -> cells(line.text()))
                .filter(cells -> cells.size() == 2
                        || (cells.size() == 3 && !DECIMAL.matcher(cells.get(2)).matches()))
                .toList();
        if (2 * pairs.size() <= sample.size()) {
            return Checkup.Form.LOG;
        }
        List<List<String>> rows = pairs.stream()
                .filter(cells -> word(cells.get(1)).known() || count(cells.get(1)) >= 0)
                .toList();
        long[] labels = rows.stream()
                .mapToLong(cells -> count(cells.getFirst().replaceFirst("^\\D+", "")))
                .toArray();
        boolean numbered = rows.size() > 1
                && labels[0] >= 0
                && labels[0] <= 1
                && IntStream.range(0, labels.length).allMatch(i -> labels[i] == labels[0] + i);
        boolean allCounts = rows.stream().allMatch(cells -> count(cells.get(1)) >= 0);
        long strangers =
                rows.stream().filter(cells -> !isLikely(word(cells.getFirst()))).count();
        if (numbered
                && (!allCounts
                        || (strangers > 1
                                && rows.stream()
                                                .filter(cells -> isLikely(word(cells.get(1))))
                                                .count()
                                        > rows.size() - strangers))) {
            return Checkup.Form.NUMBERED;
        }
        boolean distinct = rows.stream().map(List::getFirst).distinct().count() == rows.size();
        return allCounts
                        && !rows.isEmpty()
                        && (distinct
                                || rows.stream()
                                        .noneMatch(
                                                cells -> word(cells.getFirst()).value() instanceof Value.Whole))
                ? Checkup.Form.COUNTS
                : Checkup.Form.LOG;
    }

    private boolean isLikely(Word word) {
        return word.known()
                && (word.hitOrMiss()
                        || !word.value().isNumber()
                        || outcomes.between(
                                        word.value().toDouble() - 0.5,
                                        word.value().toDouble() + 0.5)
                                > 1e-9);
    }

    Playtest read(Checkup.Form form) {
        if (form == Checkup.Form.PHRASE) {
            lines.stream().skip(1).forEach(line -> leaveOut(line, line.text()));
            return PlaytestPhrase.read(lines.getFirst().text(), lines.getFirst().number())
                    .orElseThrow(() -> new Mistake(
                            "Write it like \"30 misses in a row\", \"30 misses in a row in 500 rolls\" or \"12"
                                    + " hits in 200\"."));
        }
        List<Found> found = new ArrayList<>();
        for (Line line : lines) {
            Work.stopIfCancelled();
            if (form == Checkup.Form.LOG) {
                readRolls(line, found);
                continue;
            }
            List<String> cells = cells(line.text());
            if (cells.size() < 2
                    || (form == Checkup.Form.COUNTS
                            && (count(cells.get(1)) < 0
                                    || (cells.getFirst().matches("(?i)(grand )?totals?|sum|all")
                                            && !word(cells.getFirst()).known())))) {
                leaveOut(line, line.text());
            } else if (form == Checkup.Form.COUNTS) {
                found.add(new Found(word(cells.getFirst()), count(cells.get(1)), line, line.text()));
            } else {
                found.add(new Found(word(cells.get(1)), 1, line, line.text()));
            }
        }
        return gathered(found, form != Checkup.Form.COUNTS);
    }

    private void readRolls(Line line, List<Found> found) {
        List<Found> here = new ArrayList<>();
        for (Iterator<String> items = ITEMS.splitAsStream(line.text()).iterator(); items.hasNext(); ) {
            Work.stopIfCancelled();
            String whole = items.next().strip();
            List<String> parts = List.of(SPACES.split(whole, (int) Limit.PLAYTEST.most() + 1));
            boolean oneName = !texts.isEmpty()
                    && (word(whole).known()
                            || parts.stream().noneMatch(part -> word(part).known()));
            for (String part : oneName ? List.of(whole) : parts) {
                if (LETTERS.matcher(part).matches() && !word(part).known()) {
                    Limit.PLAYTEST.check(part.length());
                    part.chars()
                            .forEach(letter -> here.add(new Found(word(Character.toString(letter)), 1, line, part)));
                } else if (!part.isEmpty()) {
                    here.add(new Found(word(part), 1, line, part));
                }
                Limit.PLAYTEST.check((double) found.size() + here.size());
            }
        }
        // In "session 2" the number is no roll.
        if (here.size() > 1
                && 2 * here.stream().filter(one -> one.word().known()).count() <= here.size()) {
            leaveOut(line, line.text());
        } else {
            found.addAll(here);
        }
    }

    private Playtest gathered(List<Found> found, boolean inOrder) {
        boolean hitsOnly =
                2 * found.stream().filter(one -> one.word().hitOrMiss()).count()
                        > found.stream().filter(one -> one.word().known()).count();
        List<Playtest.Entry> entries = new ArrayList<>();
        int decimals = 0;
        for (Found one : found) {
            Word word = one.word();
            // Among text outcomes a strange word is an outcome too, unless it may be a heading.
            boolean fits = hitsOnly
                    ? word.value().equals(Value.one()) || word.value().equals(Value.zero())
                    : word.known() ? !word.hitOrMiss() : !texts.isEmpty() && (!entries.isEmpty() || !inOrder);
            if (fits) {
                entries.add(
                        new Playtest.Entry(word.value(), one.count(), one.line().number()));
                decimals = Math.max(decimals, word.decimals());
            } else {
                leaveOut(one.line(), one.text());
            }
        }
        if (entries.isEmpty()) {
            throw new Mistake("No rolls could be read"
                    + unread().stream()
                            .findFirst()
                            .map(first -> ", starting with " + first.inWords())
                            .orElse("")
                    + ". Give outcomes, hit and miss, counts, or a phrase such as \"30 misses in a row\".");
        }
        return new Playtest.Seen(List.copyOf(entries), inOrder, hitsOnly, Math.pow(10, -Math.min(decimals, 9)));
    }

    private void leaveOut(Line line, String text) {
        unread.add(new Checkup.Unread(line.number(), text));
    }

    private List<String> cells(String line) {
        if (line.length() > 500 || texts.containsKey(line.toLowerCase(Locale.ROOT))) {
            return List.of(line);
        }
        if (CELLS.matcher(line).find()) {
            return CELLS.splitAsStream(line)
                    .map(String::strip)
                    .filter(cell -> !cell.isEmpty())
                    .toList();
        }
        Matcher pair = PAIR.matcher(line);
        return pair.matches() && !pair.group(1).matches(".*\\d[,\\s]+\\d.*")
                ? List.of(pair.group(1).strip(), pair.group(2))
                : List.of(line);
    }

    /** Negative if it is no whole count. */
    private static long count(String cell) {
        String plain = GROUPED.matcher(cell).matches() && !cell.startsWith("0")
                ? cell.replaceAll("\\D", "")
                : cell.contains("%") ? cell : Tables.cell(cell);
        return plain.matches("\\d{1,12}") ? Long.parseLong(plain) : -1;
    }

    private Word word(String written) {
        String text = written.length() > 1 && written.startsWith("\"") && written.endsWith("\"")
                ? written.substring(1, written.length() - 1)
                : written;
        String lower = text.toLowerCase(Locale.ROOT);
        Value named = texts.getOrDefault(text, texts.get(lower));
        if (named != null) {
            return new Word(named, false, true, 0);
        }
        if (HITS.contains(lower) || MISSES.contains(lower)) {
            return new Word(Value.of(HITS.contains(lower)), true, true, 0);
        }
        String plain = DECIMAL.matcher(text).matches() || text.length() > 80 ? text : Tables.cell(text);
        if (!DECIMAL.matcher(plain).matches()) {
            return new Word(new Value.Text(text, 0), false, false, 0);
        }
        BigDecimal number = new BigDecimal(plain);
        return new Word(
                nearest(number),
                false,
                true,
                Math.max(0, number.stripTrailingZeros().scale()));
    }

    /** A log can only write a third as 0.33. */
    private Value nearest(BigDecimal number) {
        double x = number.doubleValue();
        if (number.scale() > 0 && !outcomes.hasCurve() && outcomes.indexOf(x) < 0) {
            double reach = 0.5 * Math.pow(10, -number.scale()) + 1e-7 * Math.abs(x);
            int first = outcomes.countBelow(x - reach);
            if (outcomes.countBelow(x + reach) == first + 1) {
                return outcomes.value(first);
            }
        }
        return Value.of(number);
    }
}
