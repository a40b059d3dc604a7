package org.luckbench.compute;

import java.math.BigDecimal;
import java.math.MathContext;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.luckbench.probability.Bounds;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Limit;
import org.luckbench.source.Spelling;
import org.luckbench.source.Work;
import org.luckbench.table.Decimals;
import org.luckbench.table.RawRow;
import org.luckbench.table.Tables;

/** What the cells of a playtest mean. The rule says which outcomes there are; their chances play no part. */
final class PlaytestWords {
    /** {@code known} is false for a word that means nothing here. */
    record Word(String text, Value value, boolean hitOrMiss, boolean known, int decimals) {
        /** An empty cell in a column of ticks. */
        static final Word BLANK = new Word("", Value.zero(), true, true, 0);

        static Word unknown(String text) {
            return new Word(text, new Value.Text(text, 0), false, false, 0);
        }

        boolean isNumber() {
            return known && !hitOrMiss && value.isNumber();
        }
    }

    /** What a log holds in place of the rule's outcomes. */
    enum Own {
        NOTHING,
        VALUES,
        WAITS
    }

    /** A spreadsheet's 95.3 - 90.7 is 4.59999999999999, which has one decimal place. */
    private static final MathContext WITHOUT_NOISE = new MathContext(10);

    /** What spreadsheets save for TRUE and FALSE, in their own languages. */
    static final String TRUE =
            "true|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda|pravda|sant|sann|tosi|igaz|doğru|истина";

    static final String FALSE =
            "false|falsch|faux|falso|onwaar|fałsz|nepravda|falskt?|usann|epätosi|hamis|yanli[sş]|ложь";

    private static final Pattern HITS =
            Pattern.compile("hits?|h|yes|y|success(es)?|pass(es)?|wins?|w|won|crits?|" + TRUE);
    private static final Pattern MISSES = Pattern.compile("miss(es)?|m|no|n|fail(ure)?s?|loss(es)?|l|lost|" + FALSE);
    private static final String EVENTS = "(hit|crit|win|success|miss|fail(?:ure)?)";
    private static final Pattern QUALIFIED = Pattern.compile("(no[nt]?|crit|critical)[ -]" + EVENTS);
    private static final Pattern DENIED = Pattern.compile("(?i)\\b(no[nt]?) " + EVENTS + "\\b");
    private static final Pattern ITEMS = Pattern.compile("[\\t;|,\\[\\]]");
    private static final Pattern SPACES = Pattern.compile("[\\s\\p{Z}]+");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}(?:[,. '’]\\d{3}){1,3}");
    private static final Pattern DECIMAL =
            Pattern.compile("[-+]?(?:\\d{1,30}(?:\\.\\d{0,30})?|\\.\\d{1,30})(?:[eE][-+]?\\d{1,2})?");
    /** The highest and lowest rolls are the ones that get a remark, so leaving those out would skew a log. */
    private static final Pattern REMARKED = Pattern.compile(
            "(?:'|±(?=0$)|nat(?:ural)?\\.? ?)?(\\d{1,9})(?:[!*?]+| ?\\([\\p{L} !?]+\\)| ?\\([-+]?\\d{1,3}\\))?");

    private static final Pattern UNIT = Pattern.compile(
            "(?i)^\\p{Sc} ?(?=\\d)|(?<=\\d) ?(\\p{Sc}$|(dmg|damage|hp|xp|gold|gp|coins|pts|points)\\b)");
    private static final Pattern AFTER_A_NAME = Pattern.compile("([.!*]+|s| ?\\([\\p{L} !]+\\))$");
    private static final Pattern TIMES =
            Pattern.compile("^[x×] ?| ?(?:[x×]|times|drops|rolls|pulls|\\([\\d.,]+ ?%\\))$");
    /** More parts than a date or a range has. */
    private static final Pattern DASHED = Pattern.compile("\\d{1,3}(?:-\\d{1,3}){3,}+");

    private static final Pattern REPEAT = Pattern.compile("[x×][1-9]\\d{0,3}");
    private static final Pattern LETTERS = Pattern.compile("[HM]{2,}");
    private static final Pattern STARS = Pattern.compile(
            "(?i)(\\d{1,2})[ -]?(?:[★☆⭐✦*]\\uFE0F?|stars?)|[★☆⭐✦]\\uFE0F? ?(\\d{1,2})|(?:[★⭐✦]\\uFE0F?){1,10}☆*");
    private static final int REMEMBERED = 10_000;

    private final Distribution outcomes;
    private final Decimals mark;
    private final Own own;
    private final boolean whole;
    private final List<String> logged;
    private final int longestName;
    private final Map<String, Value> texts = new HashMap<>();
    private final Map<String, Word> seen = new HashMap<>();
    private final Map<String, List<Word>> lists = new HashMap<>();
    private final Map<Double, Boolean> possible = new HashMap<>();

    /** While the mark is unsure, a number is read with whichever it can have, the point first. */
    PlaytestWords(Distribution outcomes, Decimals mark) {
        this(outcomes, mark, Own.NOTHING, List.of());
    }

    private PlaytestWords(Distribution outcomes, Decimals mark, Own own, List<String> logged) {
        this.outcomes = outcomes;
        this.mark = mark;
        this.own = own;
        this.logged = logged;
        int numbers = outcomes.countBelow(Value.STAND_INS);
        whole = switch (own) {
            case NOTHING ->
                !outcomes.hasCurve()
                        && IntStream.range(0, numbers)
                                .allMatch(i -> outcomes.value(i).toDouble() % 1 == 0);
            case VALUES -> false;
            case WAITS -> true;
        };
        for (int i = numbers; i < outcomes.size(); i++) {
            texts.put(outcomes.value(i).toString(), outcomes.value(i));
            texts.putIfAbsent(folded(outcomes.value(i).toString()), outcomes.value(i));
        }
        logged.forEach(text -> texts.putIfAbsent(folded(text), new Value.Text(text, 0)));
        longestName = texts.keySet().stream()
                .mapToInt(name -> (int) SPACES.splitAsStream(name).count())
                .max()
                .orElse(0);
    }

    static String folded(String text) {
        return Normalizer.normalize(SPACES.matcher(text).replaceAll(" ").strip(), Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT);
    }

    static String withoutItsRemark(String name) {
        return AFTER_A_NAME.matcher(name).replaceFirst("");
    }

    PlaytestWords with(Decimals other) {
        return new PlaytestWords(outcomes, other, own, logged);
    }

    /** For a log that does not speak of the rule's outcomes. It may hold any number, and these texts. */
    PlaytestWords ofALog(Own holds, List<String> itsTexts) {
        return new PlaytestWords(outcomes, mark, holds, itsTexts);
    }

    boolean areTheRules() {
        return own == Own.NOTHING;
    }

    /** The 5 in 5★, 5-star or ★★★★★. */
    static Optional<BigDecimal> stars(String text) {
        Matcher stars = STARS.matcher(text);
        if (!stars.matches()) {
            return Optional.empty();
        }
        String digits = stars.group(1) == null ? stars.group(2) : stars.group(1);
        return Optional.of(
                digits == null
                        ? BigDecimal.valueOf(text.replaceAll("[☆\\uFE0F]", "").length())
                        : new BigDecimal(digits));
    }

    boolean hasTexts() {
        return !texts.isEmpty();
    }

    /** Whether every number that the rule gives is whole. */
    boolean areWhole() {
        return whole;
    }

    static boolean isAMiss(String text) {
        return text.length() > 2
                && MISSES.matcher(text.toLowerCase(Locale.ROOT)).matches();
    }

    boolean haveACurve() {
        return outcomes.hasCurve();
    }

    boolean areYesOrNo() {
        return whole && outcomes.size() == 2 && outcomes.indexOf(0) == 0 && outcomes.indexOf(1) == 1;
    }

    boolean isNamed(String text) {
        return hasTexts() && texts.containsKey(folded(text));
    }

    /** The outcome that an unknown word may be a slip for, or a longer way to write. */
    Optional<String> resembledBy(Word word) {
        String written = folded(word.text());
        List<String> names =
                texts.keySet().stream().map(PlaytestWords::folded).sorted().toList();
        return Spelling.nearest(written, names)
                .or(() -> names.stream()
                        .filter(name ->
                                (" " + written.replaceAll("[^\\p{L}\\p{N}]", " ") + " ").contains(" " + name + " "))
                        .max(Comparator.comparingInt(String::length)))
                .map(name -> String.valueOf(texts.get(name)));
    }

    /** Whether the rule can give it at all. */
    boolean isPossible(Word word) {
        if (!word.isNumber() || !areTheRules()) {
            return word.known();
        }
        return possible.computeIfAbsent(word.value().toDouble(), this::isPossible);
    }

    private boolean isPossible(double x) {
        Bounds all = outcomes.bounds();
        // A rule with memory may give early on what its long run does not list.
        boolean early = Double.isFinite(all.width())
                && x >= all.low()
                && x <= all.high()
                && !outcomes.reach().with(x).equals(outcomes.reach());
        return early || outcomes.indexOf(x) >= 0 || (outcomes.hasCurve() && outcomes.between(x - 0.5, x + 0.5) > 1e-9);
    }

    /** Whether a table of counts with so many rows could hold every outcome, or all but a few. */
    boolean areAllListedBy(int rows) {
        return !outcomes.hasCurve() && 5L * rows >= 4L * outcomes.size();
    }

    boolean isLowest(Word word) {
        return word.isNumber() && outcomes.indexOf(word.value().toDouble()) == 0;
    }

    /** Negative if it is no whole count. */
    static long count(String cell) {
        if (!cell.isEmpty() && cell.length() < 12 && cell.chars().allMatch(c -> c >= '0' && c <= '9')) {
            return Long.parseLong(cell);
        }
        if ((cell.startsWith("|") || cell.startsWith("I"))
                && cell.chars().allMatch(c -> c == cell.charAt(0) || c == ' ')) {
            return cell.replace(" ", "").length();
        }
        String bare = TIMES.matcher(cell).replaceFirst("");
        if (GROUPED.matcher(bare).matches()) {
            return Long.parseLong(bare.replaceAll("\\D", ""));
        }
        return Tables.number(bare, Decimals.UNSURE)
                .filter(_ -> !bare.contains("%"))
                .map(BigDecimal::doubleValue)
                .filter(count -> count >= 0 && count < 1e12 && count % 1 == 0)
                .map(Double::longValue)
                .orElse(-1L);
    }

    boolean holdsARoll(RawRow row) {
        for (String cell : row.cells()) {
            if (areRolls(rolls(cell))) {
                return true;
            }
        }
        return false;
    }

    /** In "session 2" the number is no roll. */
    static boolean areRolls(List<Word> words) {
        return words.size() == 1
                ? words.getFirst().known()
                : 2 * words.stream().filter(Word::known).count() > words.size();
    }

    boolean knows(String cell) {
        return word(cell).known();
    }

    /** An outcome may be called None or n/a. */
    boolean isFilled(RawRow row, int column) {
        return !row.lacks(column) || isNamed(row.cell(column));
    }

    /** The rolls in a cell, which may hold a list of them or a run of letters such as MMHM. */
    List<Word> rolls(String cell) {
        return remembered(lists, cell, this::split);
    }

    private List<Word> split(String cell) {
        if (DASHED.matcher(cell).matches()) {
            return split(cell.replace('-', ' '));
        }
        Word one = word(cell);
        // For a d6, 3,4 is two rolls; for a d100, so is 9 100.
        if (one.known()
                && ((!cell.contains(" ") && !(whole && one.decimals() > 0))
                        || ((areTheRules() || !GROUPED.matcher(cell).matches()) && isPossible(one)))) {
            return List.of(one);
        }
        List<Word> rolls = new ArrayList<>();
        ITEMS.splitAsStream(cell).map(String::strip).forEach(item -> {
            Work.stopIfCancelled();
            List<String> parts = List.of(SPACES.split(
                    hasTexts() ? item : DENIED.matcher(item).replaceAll("$1-$2"), (int) Limit.PLAYTEST.most() + 1));
            boolean oneName = hasTexts()
                    && (isNamed(unquoted(item))
                            || parts.stream().noneMatch(part -> word(part).known()));
            for (String part : oneName ? List.of(item) : withTheirBrackets(parts)) {
                if (!rolls.isEmpty() && REPEAT.matcher(part).matches() && !isNamed(part)) {
                    rolls.addAll(Collections.nCopies(Integer.parseInt(part.substring(1)) - 1, rolls.getLast()));
                } else if (LETTERS.matcher(part).matches() && !word(part).known()) {
                    Limit.PLAYTEST.check(part.length());
                    part.chars().forEach(letter -> rolls.add(word(Character.toString(letter))));
                } else if (!part.isEmpty()) {
                    rolls.add(word(part));
                }
                Limit.PLAYTEST.check(rolls.size());
            }
        });
        // A number that the rule cannot give is still one roll, with its unit or its remark.
        return one.isNumber()
                        && (isOneAmount(cell)
                                || rolls.stream().filter(Word::known).count() < 2)
                ? List.of(one)
                : rejoined(rolls);
    }

    private static boolean isOneAmount(String cell) {
        return UNIT.matcher(cell).results().count() == 1;
    }

    /** In 8 (+5) or 15 (13) the second number belongs to the first, unless it may be an accountant's negative roll. */
    private List<String> withTheirBrackets(List<String> parts) {
        List<String> joined = new ArrayList<>();
        for (String part : parts) {
            if (!joined.isEmpty()
                    && part.startsWith("(")
                    && outcomes.bounds().low() >= 0
                    && REMARKED.matcher(joined.getLast() + part).matches()) {
                joined.add(joined.removeLast() + " " + part);
            } else {
                joined.add(part);
            }
        }
        return joined;
    }

    /** Where spaces part the rolls, they also part a name such as "very rare". */
    List<Word> rejoined(List<Word> parts) {
        if (longestName < 2 || parts.stream().allMatch(Word::known)) {
            return parts;
        }
        List<Word> rolls = new ArrayList<>();
        for (int from = 0; from < parts.size(); ) {
            Work.stopIfCancelled();
            int to = Math.min(parts.size(), from + longestName);
            while (to > from + 1 && !makeAName(parts.subList(from, to))) {
                to--;
            }
            rolls.add(to == from + 1 ? parts.get(from) : word(spaced(parts.subList(from, to))));
            from = to;
        }
        return rolls;
    }

    private boolean makeAName(List<Word> parts) {
        return !parts.stream().allMatch(Word::known) && isNamed(spaced(parts));
    }

    private static String spaced(List<Word> parts) {
        return parts.stream().map(Word::text).collect(Collectors.joining(" "));
    }

    Word word(String written) {
        return remembered(seen, written, text -> read(unquoted(text)));
    }

    private static <T> T remembered(Map<String, T> memory, String text, Function<String, T> reading) {
        T known = memory.get(text);
        if (known == null) {
            known = reading.apply(text);
            if (memory.size() < REMEMBERED) {
                memory.put(text, known);
            }
        }
        return known;
    }

    /** A program's list has its texts in either kind of quotation marks. */
    private static String unquoted(String text) {
        return text.length() > 1 && "\"'".indexOf(text.charAt(0)) >= 0 && text.endsWith(text.substring(0, 1))
                ? text.substring(1, text.length() - 1)
                : text;
    }

    private Word read(String text) {
        String lower = folded(text);
        Value named = texts.getOrDefault(text, texts.get(lower));
        if (named == null && hasTexts()) {
            named = texts.get(withoutItsRemark(lower));
        }
        if (named != null) {
            return new Word(text, named, false, true, 0);
        }
        Matcher qualified = QUALIFIED.matcher(lower);
        if (qualified.matches()) {
            boolean denied = qualified.group(1).startsWith("n");
            return new Word(text, Value.of(HITS.matcher(qualified.group(2)).matches() != denied), true, true, 0);
        }
        boolean hit = HITS.matcher(lower).matches();
        if (hit || MISSES.matcher(lower).matches()) {
            return new Word(text, Value.of(hit), true, true, 0);
        }
        String amount = hasTexts() ? text : UNIT.matcher(text).replaceFirst("");
        Matcher remarked = REMARKED.matcher(amount.equals(text) ? lower : folded(amount));
        String bare = remarked.matches()
                ? remarked.group(1)
                : own == Own.WAITS ? PlaytestWaits.unfinished(text).orElse(text) : amount;
        return number(bare)
                .or(() -> stars(bare))
                .map(number -> onTheDice(bare, number))
                .map(number -> new Word(
                        text,
                        areTheRules() ? nearest(number) : Value.of(number),
                        false,
                        true,
                        Math.max(
                                0,
                                number.round(WITHOUT_NOISE).stripTrailingZeros().scale())))
                .orElseGet(() -> Word.unknown(text));
    }

    /** Percentile dice show 100 as 00, and three of them show 1,000 as 000. */
    private BigDecimal onTheDice(String text, BigDecimal number) {
        if (!text.equals("00") && !text.equals("000")) {
            return number;
        }
        BigDecimal top = BigDecimal.TEN.pow(text.length());
        return outcomes.bounds().equals(new Bounds(1, top.doubleValue())) ? top : number;
    }

    private Optional<BigDecimal> number(String text) {
        if (mark == Decimals.UNSURE
                && whole
                && GROUPED.matcher(text).matches()
                && (!text.endsWith(".000")
                        || (outcomes.indexOf((double) count(text)) >= 0
                                && outcomes.indexOf((double) count(text) / 1000) < 0))) {
            return Optional.of(BigDecimal.valueOf(count(text)));
        }
        if (mark != Decimals.COMMA && DECIMAL.matcher(text).matches()) {
            return Optional.of(new BigDecimal(text));
        }
        return Tables.number(text, mark);
    }

    /** A log can only write a third as 0.33, and a program may print 6.6 as 6.6000000000000005. */
    private Value nearest(BigDecimal number) {
        double x = number.doubleValue();
        int listed = outcomes.indexOf(x);
        if (number.scale() > 0 && listed >= 0) {
            return outcomes.value(listed);
        }
        if (number.scale() > 0 && !outcomes.hasCurve()) {
            double reach = 0.5 * Math.pow(10, -number.scale()) + 1e-7 * Math.abs(x);
            int first = outcomes.countBelow(x - reach);
            if (outcomes.countBelow(x + reach) == first + 1) {
                return outcomes.value(first);
            }
        }
        return Value.of(number);
    }
}
