package org.luckbench.compute;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.luckbench.analysis.Condition;
import org.luckbench.analysis.Hit;
import org.luckbench.compute.PlaytestWords.Word;
import org.luckbench.probability.Distribution;
import org.luckbench.probability.Value;
import org.luckbench.source.Mistake;
import org.luckbench.source.Spelling;
import org.luckbench.table.RawRow;

/** Which of a log's values are hits, where the log does not speak the rule's language: 5 stars for a rule of yes or no. */
final class LoggedHit {
    private static final int SAMPLE = 2_000;
    private static final Pattern BESIDE_A_NAME =
            Pattern.compile("[,;+&]| and |^\\d+ ?[x×]? | [x×] ?\\d+\\b| \\(\\d+\\)");

    private final Hit written;
    private final PlaytestWords ofRule;
    private final Condition condition;
    private final Map<String, Word> meanings = new HashMap<>();

    LoggedHit(String typed, PlaytestWords ofRule) {
        this.ofRule = ofRule;
        Hit read = Hit.readLogged(typed);
        // 5★ is the number 5, unless the rule has an outcome of that name.
        written = read.text()
                .filter(text -> !ofRule.isNamed(text))
                .flatMap(PlaytestWords::stars)
                .map(stars -> new Hit(read.comparison(), Optional.of(stars)))
                .orElse(read);
        if (written.ranksTexts() && !ofRule.isNamed(written.text().orElseThrow())) {
            throw new Mistake("This rule never gives \"" + written.text().orElseThrow()
                    + "\", so nothing ranks above or below it. Name the one value that is a hit, or with !="
                    + " the one that is not.");
        }
        condition = new Condition(
                written.comparison(),
                written.target()
                        .map(Value::of)
                        .orElseGet(() -> asText(written.text().orElseThrow())));
    }

    private Value asText(String text) {
        return ofRule.isNamed(text) ? ofRule.word(text).value() : new Value.Text(PlaytestWords.folded(text), 0);
    }

    boolean isText() {
        return written.text().isPresent();
    }

    String inWords() {
        return new Condition(
                        written.comparison(),
                        written.text()
                                .<Value>map(text -> new Value.Text("\"" + text + "\"", 0))
                                .orElse(condition.target()))
                .inWords();
    }

    /** The same condition for the rule, if it is about an outcome that the rule has. */
    Optional<Hit> forTheRule(Distribution outcomes) {
        if (isText()) {
            return written.text()
                    .filter(ofRule::isNamed)
                    .map(_ -> new Hit(
                            written.comparison(),
                            Optional.empty(),
                            Optional.of(condition.target().toString())));
        }
        double x = condition.target().toDouble();
        return Optional.of(written)
                .filter(_ -> !outcomes.hasText()
                        && x >= outcomes.bounds().low()
                        && x <= outcomes.bounds().high());
    }

    /** The texts that are values in this log: the hit, those in its column, and any that comes up again, as titles do not. */
    List<String> textsIn(List<RawRow> rows, Optional<String> column) {
        if (!isText()) {
            return List.of();
        }
        List<String> headings = rows.stream()
                .limit(SAMPLE)
                .map(RawRow::cells)
                .filter(cells -> cells.size() > 1)
                .limit(1)
                .filter(cells -> cells.stream().anyMatch(cell -> isHeading(cell, column)))
                .findFirst()
                .orElse(List.of());
        Stream<String> cells = rows.size() == 1 && rows.getFirst().filled() == 1
                ? Stream.of(rows.getFirst().shown().split("[,;]? "))
                : rows.stream()
                        .limit(SAMPLE)
                        .map(RawRow::cells)
                        .filter(row -> !row.equals(headings))
                        .flatMap(List::stream);
        Set<String> seen = new HashSet<>();
        return Stream.concat(
                        written.text().stream(),
                        Stream.concat(cells.filter(cell -> !seen.add(cell)), inItsColumn(rows, headings))
                                .distinct()
                                .filter(cell -> !cell.isEmpty()
                                        && !ofRule.word(cell).isNumber()
                                        && !isHeading(cell, column)
                                        && !RawRow.namesATotal(cell)
                                        && !cell.matches("(?i)n/?a|nan|null|\\?+|" + PlaytestPhrase.TOTAL)))
                .toList();
    }

    /** What stands above and below the first hit, but for the top row. */
    private Stream<String> inItsColumn(List<RawRow> rows, List<String> headings) {
        for (RawRow first : rows.subList(0, Math.min(rows.size(), SAMPLE))) {
            for (int i = 0; i < first.cells().size(); i++) {
                if (names(Word.unknown(first.cell(i)))) {
                    int column = i;
                    return rows.stream()
                            .limit(SAMPLE)
                            .filter(row -> row.cells().size() >= first.cells().size())
                            .skip(1)
                            .filter(row -> !row.cells().equals(headings))
                            .map(row -> row.cell(column));
                }
            }
        }
        return Stream.empty();
    }

    private static boolean isHeading(String cell, Optional<String> column) {
        return column.filter(cell::equalsIgnoreCase).isPresent()
                || PlaytestHeading.of(cell).isRecognised();
    }

    /** Whether the value that the condition names is this one. */
    boolean names(Word word) {
        return valueOf(word).filter(condition.target()::equals).isPresent();
    }

    /** A hit or a miss; or unknown, if the condition cannot be asked of it. */
    Word meaning(Word word) {
        if (word.equals(Word.BLANK)) {
            return word;
        }
        return meanings.computeIfAbsent(
                word.text(),
                text -> valueOf(word)
                        .map(value -> new Word(text, Value.of(condition.isMetBy(value)), true, true, 0))
                        .orElseGet(() -> Word.unknown(text)));
    }

    private Optional<Value> valueOf(Word word) {
        if (!isText()) {
            return word.isNumber()
                    ? Optional.of(word.value())
                    : PlaytestWords.stars(word.text()).map(Value::of);
        }
        return Optional.of(word.text())
                .filter(text -> !written.ranksTexts() || ofRule.isNamed(text))
                .map(text -> !ofRule.isNamed(text) && isTheTarget(PlaytestWords.withoutItsRemark(text))
                        ? condition.target()
                        : asText(text));
    }

    private boolean isTheTarget(String text) {
        return asText(text).equals(condition.target());
    }

    /** Whether it has the value that the condition names in a stack or among others, as "Gem x2" and "Bones, Gem" have. */
    boolean isWithin(Word word) {
        return isText()
                && !names(word)
                && !ofRule.isNamed(word.text())
                && BESIDE_A_NAME.splitAsStream(word.text()).map(String::strip).anyMatch(this::isTheTarget);
    }

    /** Whether it could be a slip for that value. */
    boolean isNear(Word word) {
        return isText()
                && !names(word)
                && !ofRule.isNamed(word.text())
                && Spelling.nearest(
                                PlaytestWords.folded(word.text()),
                                List.of(PlaytestWords.folded(condition.target().toString())))
                        .isPresent();
    }
}
