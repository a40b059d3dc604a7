package org.luckbench.chart;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.luckbench.analysis.Hit;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Naming;
import org.luckbench.compute.Results;
import org.luckbench.document.Series;
import org.luckbench.document.Setting;
import org.luckbench.document.Slider;
import org.luckbench.probability.Numerals;

/** The words around a board's charts that let them stand alone. Each is empty where there is nothing to say. */
record Captions(Figure figure) {
    /** Between the settings of one series and the next. Plain spaces would collapse in a web page. */
    static final String APART = "\u00a0\u00a0\u00a0\u00a0\u00a0 ";

    /** "Bag: Bag size 10 · Copies 1". Values that all series share, that are linked, or that are on the only card, need no name. */
    String sliders() {
        List<Trace> rows = figure.rows();
        boolean oneCard = !rows.isEmpty()
                && figure.frame().results().study().series().stream()
                                .filter(Series::wantsAnAnswer)
                                .count()
                        == 1;
        if (oneCard
                || rows.stream()
                                .map(trace -> values(trace.series().sliders()))
                                .distinct()
                                .count()
                        == 1) {
            return values(rows.getFirst().series().sliders());
        }
        List<Slider> shared = linkedAmong(rows);
        Set<String> told = shared.stream().map(Slider::inWords).collect(Collectors.toSet());
        Function<Trace, String> own = trace -> values(trace.series().sliders().stream()
                .filter(slider -> !((slider.linked() || slider.shared()) && told.contains(slider.inWords())))
                .toList());
        Stream<String> each = Stream.concat(
                        Stream.of(values(shared)).filter(_ -> !shared.isEmpty()),
                        rows.stream()
                                .filter(trace -> !own.apply(trace).isEmpty())
                                .map(trace -> owner(trace) + ": " + own.apply(trace)))
                .distinct();
        return figure.isCrowded() ? Naming.listed(each) : each.collect(Collectors.joining(APART));
    }

    /** One of each slider that ties two or more of these series together. */
    private static List<Slider> linkedAmong(List<Trace> rows) {
        return rows.stream()
                .filter(trace -> trace.series().output().orElse(0) == 0)
                .flatMap(trace -> trace.series().sliders().stream())
                .filter(slider -> slider.linked() || slider.shared())
                .collect(Collectors.groupingBy(Slider::name, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .filter(tied -> tied.size() > 1)
                .map(List::getFirst)
                .toList();
    }

    /** The outputs of a program share its sliders. */
    private String owner(Trace trace) {
        return figure.frame().results().programs().stream()
                .filter(program -> program.outputs().contains(trace.series()))
                .map(program -> program.series().label())
                .findFirst()
                .orElseGet(trace::spoken);
    }

    private static String values(List<Slider> sliders) {
        return sliders.stream()
                .map(slider -> slider.label() + "\u00a0" + slider.valueInWords())
                .collect(Collectors.joining(" · "));
    }

    /** What the histogram's marks are, and what it takes to draw them again. */
    String key() {
        boolean rolled = figure.withoutHiddenRolls().frame().rolls() > 0;
        return Naming.joined(
                " ", Headline.budget(figure), hits(), Headline.key(figure), rolled ? "Seed\u00a0" + seed() + "." : "");
    }

    /** The cumulative chart has no bars, and rolls only with the band. */
    String keyOfCumulative() {
        boolean dotted =
                figure.withoutHiddenRolls().frame().rolls() > 0 && figure.view().get(Setting.SHOW_BAND);
        return Naming.joined(
                " ",
                hits(),
                new Key(figure).computed(),
                new Caveats(figure).conditions(),
                dotted ? "Dots are simulated, and the band holds 95% of fair samples. " + rolls() : "",
                dotted ? new Caveats(figure).tabulated() : "");
    }

    String hits() {
        List<Trace> traces = figure.live(trace -> figure.query().question() != Question.OUTCOMES
                && trace.solved().answer().hit().isPresent()
                && !isPlainSuccess(trace));
        Function<Trace, String> hit =
                trace -> trace.solved().answer().hit().orElseThrow().inWords();
        boolean alike = traces.size() == figure.live().size()
                && traces.stream().map(hit).distinct().count() == 1;
        String aHit = new Words(figure).aHit();
        if (!alike && traces.size() <= Crowd.MOST_OVERLAID) {
            return traces.stream()
                    .map(trace -> aHit + " on " + trace.spoken() + " is " + hit.apply(trace) + ".")
                    .collect(Collectors.joining(" "));
        }
        return aHit + " is "
                + (!alike && figure.query().hit().equals(Hit.HIGHEST)
                        ? "each series' highest outcome"
                        : hit.apply(traces.getFirst()))
                + ".";
    }

    /** That a hit is a success goes without saying, and "a hit is 1" would only puzzle. */
    private boolean isPlainSuccess(Trace trace) {
        return trace.solved().answer().rule().isYesOrNo()
                && figure.query().hit().equals(Hit.HIGHEST);
    }

    /** For the views that are made of rolls. */
    String rolls() {
        long rolls = figure.frame().rolls();
        boolean replaying = figure.frame().runs().values().stream().anyMatch(run -> run.rolls() > rolls);
        return "Simulated: " + (replaying ? "at least " : "") + Numerals.grouped(rolls) + " rolls of each, seed "
                + seed() + ".";
    }

    private long seed() {
        return figure.frame().results().study().seed();
    }

    /** What the cards of the shown series say, mistakes first. */
    List<String> warnings() {
        Results results = figure.frame().results();
        List<Series> shown =
                results.study().series().stream().filter(Series::wantsAnAnswer).toList();
        Function<Series, String> name = series -> shown.size() > 1 ? series.label() + ": " : "";
        return Stream.concat(
                        results.series().stream()
                                .filter(result -> result.series().wantsAnAnswer())
                                .flatMap(result -> result.mistake().stream()
                                        .map(mistake -> name.apply(result.series()) + mistake.getMessage())),
                        shown.stream()
                                .flatMap(series ->
                                        results.warnings(series.id()).stream().map(name.apply(series)::concat)))
                .distinct()
                .toList();
    }

    /** As many warnings as there is room for, and how many that leaves out. */
    static String firstOf(List<String> warnings, int most) {
        String first = warnings.stream().limit(most).collect(Collectors.joining("\n"));
        return warnings.size() <= most ? first : "(" + most + " of " + warnings.size() + " warnings) " + first;
    }
}
