package org.luckbench.compute;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.luckbench.compute.PlaytestReply.Option;
import org.luckbench.compute.PlaytestReply.Question;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.table.RawRow;

/** One file may hold several banners, players or sessions, each with a memory of its own. */
final class PlaytestParts {
    private static final int MOST_OFFERED = 12;

    private PlaytestParts() {}

    /** The rows that meet conditions such as {@code Banner=Standard}. */
    static PlaytestTable kept(PlaytestTable table, List<String> conditions, PlaytestWords words) {
        List<RawRow> body = table.body();
        for (String condition : conditions) {
            if (condition.equals(PlaytestChoice.ALL_ROWS)) {
                continue;
            }
            String[] sides = condition.split("==?", 2);
            if (sides.length < 2) {
                throw new Mistake("Choose rows by a column and its value, like Banner=Standard, or with "
                        + PlaytestChoice.ALL_ROWS + ".");
            }
            PlaytestColumn column = new PlaytestLayouts(table, words).named(sides[0]);
            String value = sides[1].strip();
            body = body.stream()
                    .filter(labelled(value, column.index, table.body())::contains)
                    .toList();
            if (body.isEmpty()) {
                throw new Mistake("No row has \"" + value + "\" in " + column.inWords() + ".");
            }
        }
        return table.withBody(body);
    }

    /** A name that is written once, or merged, at the top of its block stands for all the rows down to the next. */
    private static Set<RawRow> labelled(String name, int column, List<RawRow> rows) {
        List<String> names = rows.stream()
                .filter(row -> !row.lacks(column))
                .map(row -> row.cell(column))
                .toList();
        boolean blocks = !rows.isEmpty()
                && !rows.getFirst().lacks(column)
                && Set.copyOf(names).size() == names.size();
        Set<RawRow> labelled = new HashSet<>();
        String current = "";
        for (RawRow row : rows) {
            current = blocks && row.lacks(column) ? current : row.cell(column);
            if (current.equalsIgnoreCase(name)) {
                labelled.add(row);
            }
        }
        return labelled;
    }

    /** Asks which part is meant, if one of these columns names several. {@code outcome} is what a row rolled. */
    static Optional<PlaytestReply> question(
            PlaytestChoice choice,
            PlaytestTable table,
            PlaytestLayouts layouts,
            List<PlaytestColumn> columns,
            Function<RawRow, Value> outcome) {
        if (choice.rows().contains(PlaytestChoice.ALL_ROWS)) {
            return Optional.empty();
        }
        for (PlaytestColumn column : columns) {
            // The waits for 4 stars and for 5 are often listed together.
            boolean rarities = choice.form() == Checkup.Form.WAITS && column.namesRarity();
            boolean titled = rarities || column.namesParts();
            boolean remarks = column.namesRemarks() && table.body().getFirst().lacks(column.index);
            if (!titled && (remarks || column.isTimes() || !column.holdsLabels())) {
                continue;
            }
            List<String> stretches = stretches(table, column);
            List<String> parts = stretches.stream().distinct().toList();
            if (parts.size() > 1
                    && (titled
                            || (parts.size() == stretches.size()
                                    && 3 * parts.size() <= table.body().size()
                                    && !onlyDescribes(table, column, outcome)))) {
                return Optional.of(new Question(
                        rarities
                                ? "There are several rarities in " + column.inWords()
                                        + ", which may each have their own waits."
                                : "There are several players, sessions or banners in " + column.inWords()
                                        + ", and this rule has memory.",
                        options(choice, layouts.nameOf(column), parts, "one unbroken series")));
            }
        }
        return Optional.empty();
    }

    /** A remark such as "new account" may stand beside a fresh start. */
    static Optional<Integer> firstRemark(PlaytestTable table, List<PlaytestColumn> columns) {
        List<PlaytestColumn> remarks =
                columns.stream().filter(PlaytestColumn::namesRemarks).toList();
        return table.body().stream()
                .skip(1)
                .filter(row -> remarks.stream().anyMatch(column -> !row.lacks(column.index)))
                .map(RawRow::line)
                .findFirst();
    }

    /** For a log that looks wrong under a rule with memory, and has a break before this line. */
    static Optional<PlaytestReply> whetherOneRun(PlaytestChoice choice, int line) {
        return choice.rows().isEmpty()
                ? Optional.of(new Question(
                        "A new run of rolls may start on line " + line
                                + ", and this rule has memory. If each run is a fresh start, check one at a time.",
                        List.of(new Option("one unbroken series", choice.keeping(PlaytestChoice.ALL_ROWS)))))
                : Optional.empty();
    }

    private static List<String> stretches(PlaytestTable table, PlaytestColumn column) {
        List<String> names = new ArrayList<>();
        for (RawRow row : table.body()) {
            String name = row.cell(column.index);
            if ((names.isEmpty() || !names.getLast().equalsIgnoreCase(name)) && !row.lacks(column.index)) {
                names.add(name);
            }
        }
        return names;
    }

    /** Whether each name has an outcome of its own, as an item has its rarity. */
    static boolean onlyDescribes(PlaytestTable table, PlaytestColumn column, Function<RawRow, Value> outcome) {
        Map<String, Value> outcomes = new HashMap<>();
        return table.body().stream()
                        .allMatch(row -> outcomes.computeIfAbsent(row.cell(column.index), _ -> outcome.apply(row))
                                .equals(outcome.apply(row)))
                && Set.copyOf(outcomes.values()).size() > 1;
    }

    static List<Option> options(PlaytestChoice choice, String column, List<String> parts, String together) {
        return Stream.concat(
                        parts.stream()
                                .limit(MOST_OFFERED)
                                .map(part -> new Option(
                                        "only " + (part.isEmpty() ? "the unmarked" : part),
                                        choice.keeping(column + "=" + part))),
                        Stream.of(new Option(together, choice.keeping(PlaytestChoice.ALL_ROWS))))
                .toList();
    }
}
