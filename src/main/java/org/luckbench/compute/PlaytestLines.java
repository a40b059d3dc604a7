package org.luckbench.compute;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.source.Limit;
import org.luckbench.source.Mistake;
import org.luckbench.source.Work;
import org.luckbench.table.RawRow;

/** Makes a table of what a game prints: "Ann rolls 5 (1-20)" in its chat, or "12:00:01 INFO zone=2 loot=rare" in its log. */
record PlaytestLines(PlaytestSource source, PlaytestWords words) {
    private static final String NAME = "\\p{L}[\\p{L}\\d'_-]*+";
    private static final Pattern SENTENCE =
            Pattern.compile("(?:(\\[?\\d[\\d:./ -]+]?) )?((?:" + NAME + " ){2,20}+)(\\d+) (\\p{L}\\D*)");
    private static final Pattern A_MISS = Pattern.compile(
            "(?:\\[?\\d[\\d:./ -]+]? )?(?:" + NAME + " ){1,20}(?:misse[sd]|dodge[sd]|evade[sd]|parrie[sd])\\b\\D*");
    private static final Pattern ABOUT_AN_AMOUNT = Pattern.compile("\\p{L}.*\\d");
    private static final Pattern IN_CHAT =
            Pattern.compile("(?:(\\[?[\\d:./ -]+]?) )?(\\p{L}[\\p{L}\\d'_.# -]*) roll(?:s|ed)? (?:an? )?(\\d+)(?:"
                    + " \\((?:1-|1?d)(\\d+)\\))?(\\D*)");
    private static final Pattern ABOUT_A_ROLL = Pattern.compile("roll(s|ed)?\\b.*\\d");
    private static final Pattern FIELD = Pattern.compile("(?<!\\S)(\\p{L}\\w*)=(.*?)[,;]?(?=\\s+\\p{L}\\w*=|$)");
    private static final Pattern CLOCK = Pattern.compile("\\d:\\d\\d");
    private static final int LONGEST = 500;
    private static final int FEWEST = 5;

    /** {@code like} finds a line that may hold a roll, though it is not of the form. */
    private record Form(Function<String, Map<String, String>> cells, Pattern like) {}

    /** Empty unless most of the sample's lines are of one of these forms. */
    Optional<List<RawRow>> inCells(List<RawRow> rows, List<RawRow> sample) {
        return formOf(sample).map(form -> table(rows, form.cells(), form.like()));
    }

    /** Tells the lines of that form, if there is one. */
    Predicate<RawRow> likeMostOf(List<RawRow> sample) {
        Optional<Form> usual = formOf(sample);
        return row ->
                usual.filter(form -> !cellsOf(row, form.cells()).isEmpty()).isPresent();
    }

    private Optional<Form> formOf(List<RawRow> sample) {
        boolean amounts = !words.hasTexts() && !words.areYesOrNo();
        return Stream.of(
                        new Form(PlaytestLines::chat, ABOUT_A_ROLL),
                        new Form(line -> amounts ? sentence(line) : Map.of(), ABOUT_AN_AMOUNT),
                        new Form(PlaytestLines::fields, FIELD))
                .filter(form -> areMostly(sample, form.cells()))
                .findFirst();
    }

    private boolean areMostly(List<RawRow> sample, Function<String, Map<String, String>> form) {
        long lines =
                sample.stream().filter(row -> !cellsOf(row, form).isEmpty()).count();
        return lines >= FEWEST && 2 * lines > sample.size();
    }

    /** Games say more about their best rolls, so a line that is only {@code like} the others must not be passed over. */
    private List<RawRow> table(List<RawRow> rows, Function<String, Map<String, String>> form, Pattern like) {
        List<String> headings = new ArrayList<>();
        List<RawRow> table = new ArrayList<>();
        for (RawRow row : rows) {
            Work.stopIfCancelled();
            Map<String, String> cells = cellsOf(row, form);
            String line = source.written(row);
            if (cells.isEmpty()
                    && !headings.isEmpty()
                    && (line.length() > LONGEST || like.matcher(line).find())) {
                throw new Mistake("Line " + row.line()
                        + " may hold a roll, but is not written as the others are. Change or remove it.");
            }
            cells.keySet().stream().filter(name -> !headings.contains(name)).forEach(headings::add);
            Limit.TABLE_COLUMNS.check(headings.size());
            table.add(new RawRow(
                    row.line(),
                    cells.isEmpty()
                            ? List.of(line)
                            : headings.stream()
                                    .map(name -> cells.getOrDefault(name, ""))
                                    .toList()));
        }
        table.addFirst(new RawRow(rows.getFirst().line(), headings));
        return table;
    }

    private Map<String, String> cellsOf(RawRow row, Function<String, Map<String, String>> form) {
        String line = source.written(row);
        return line.length() > LONGEST ? Map.of() : form.apply(line);
    }

    private static Map<String, String> chat(String line) {
        Matcher said = IN_CHAT.matcher(line);
        Map<String, String> cells = new LinkedHashMap<>();
        if (said.matches()) {
            cells.put("Note", Objects.requireNonNullElse(said.group(1), ""));
            cells.put("Player", said.group(2));
            cells.put("Result", said.group(3));
            cells.put("Kind", said.group(4) == null ? "" : "d" + said.group(4));
            cells.put("Comment", said.group(5).strip());
        }
        return cells;
    }

    /** As "Ann hits Goblin for 3 damage", whose words may tell kinds of roll apart. */
    private static Map<String, String> sentence(String line) {
        Matcher said = SENTENCE.matcher(line);
        Map<String, String> cells = new LinkedHashMap<>();
        if (said.matches()) {
            cells.put("Note", Objects.requireNonNullElse(said.group(1), ""));
            cells.put("Event", said.group(2) + "… " + said.group(4));
            cells.put("Result", said.group(3));
        } else if (A_MISS.matcher(line).matches()) {
            cells.put("Note", "");
            cells.put("Event", "");
            cells.put("Result", "miss");
        }
        return cells;
    }

    /** With no time before them, such pairs may be counts, as in rare=12. */
    private static Map<String, String> fields(String line) {
        List<MatchResult> fields = FIELD.matcher(line).results().toList();
        String before = fields.isEmpty()
                ? ""
                : line.substring(0, fields.getFirst().start()).strip();
        Map<String, String> cells = new LinkedHashMap<>();
        if (CLOCK.matcher(before).find()) {
            cells.put("Note", before);
            fields.forEach(field -> cells.merge(field.group(1), field.group(2), (first, next) -> first + ", " + next));
        }
        return cells;
    }
}
