package org.luckbench.compute;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.luckbench.analysis.Answer;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Compiled;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.mechanic.Rule;
import org.luckbench.source.Mistake;

/** What there is to warn of besides a series' own {@linkplain Compiled#warnings text}. */
public final class Warnings {
    private Warnings() {}

    public static List<String> about(Answer answer) {
        return joined(answer.warnings(), answer.question() == Question.OUTCOMES ? List.of() : aboutHit(answer));
    }

    /** For where the hit counts, as it does in a rate, whatever the answer's own question. */
    public static List<String> aboutHit(Answer answer) {
        return answer.hit().flatMap(hit -> answer.query().hit().warningAbout(hit, answer.rule())).stream()
                .toList();
    }

    /** Of the sliders that an opened file lacked, less those that {@code isGiven} some other way. */
    public static List<String> aboutGuesses(Series resolved, Predicate<String> isGiven) {
        return resolved.sliders().stream()
                .filter(slider -> slider.guessed() && !isGiven.test(slider.name()))
                .map(slider -> "The file has no value for " + slider.name() + ", so it is taken as "
                        + slider.show(slider.value()) + ".")
                .toList();
    }

    /** For a formula from a file that sets a name which the text has, but not as a slider. */
    public static List<String> aboutIdleValues(Series written, Series resolved) {
        return written.sliders().stream()
                .map(Slider::name)
                .filter(name -> !written.isProgram() && resolved.slider(name).isEmpty() && written.mentions(name))
                .map(name -> "The file's value for " + name
                        + " changes nothing: the formula gives that name a meaning of its own.")
                .toList();
    }

    public static List<String> aboutTables(Series series) {
        return series.tables().stream()
                .filter(_ -> series.hasRows())
                .flatMap(table -> table.warnings().limit(Printout.MOST_NAMED))
                .toList();
    }

    /** Beside a table, a slider that nobody has set may be a column that is gone or misspelt. */
    public static List<String> aboutMissingColumns(Series written, Series resolved, Predicate<String> isGiven) {
        return resolved.sliders().stream()
                .filter(slider ->
                        !slider.shared() && written.slider(slider.name()).isEmpty() && !isGiven.test(slider.name()))
                .map(slider -> "No column is called " + slider.name() + ", so it is a slider, guessed at "
                        + slider.show(slider.value()) + ".")
                .toList();
    }

    /** A formula cannot use another series, so that series' name is only a slider in it. */
    public static List<String> aboutNames(Series resolved, Study study) {
        return resolved.sliders().stream()
                .map(Slider::name)
                .filter(name -> !resolved.isProgram()
                        && study.series().stream()
                                .anyMatch(other -> other.id() != resolved.id()
                                        && other.name()
                                                .strip()
                                                .replace(' ', '_')
                                                .equalsIgnoreCase(name)
                                        && !other.mentions(name)))
                .map(name -> "\"" + name + "\" is a slider here, not the series of that name. To use that roll, write"
                        + " its formula here.")
                .toList();
    }

    public static List<String> noPlainRoll(Mistake why) {
        return List.of("No plain roll is shown beside it. " + why.getMessage());
    }

    static List<String> joined(List<String> first, List<String> second) {
        return Stream.concat(first.stream(), second.stream()).distinct().toList();
    }

    static List<String> aboutHit(Hit hit, Rule rule) {
        return hit.conditionFor(rule).flatMap(condition -> hit.warningAbout(condition, rule)).stream()
                .toList();
    }

    /** Any setting of the sliders keeps a yes or no below 40, where a wait of 40 rolls was meant. */
    static List<String> aboutAim(BoardAim goal, Rule rule) {
        return goal.query().question() == Question.OUTCOMES
                        && !goal.countsHits()
                        && goal.aim().target().doubleValue() > 1
                        && rule.isYesOrNo()
                ? List.of(
                        "This goal is about outcomes that are only 0 or 1. For a chance, write 65%; for a wait, set it"
                                + " under First hit or Wait between hits (on the command line, --view first or gap).")
                : List.of();
    }
}
