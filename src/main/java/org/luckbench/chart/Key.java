package org.luckbench.chart;

import java.util.List;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Question;
import org.luckbench.compute.Naming;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** Says what the histogram's marks are, in place of a legend. */
record Key(Figure figure) {
    Key {
        figure = figure.withoutHiddenRolls();
    }

    String inWords() {
        return figure.rows().isEmpty()
                ? ""
                : Naming.joined(
                        " ",
                        computed(),
                        simulated(),
                        bands(),
                        ranges(),
                        figure.view().logScale() ? "Log scale." : "");
    }

    private boolean isMapped() {
        return figure.isCrowded() || figure.axes().places() > 0;
    }

    private boolean isLabelled() {
        return figure.axes().labels().isPresent();
    }

    String computed() {
        if (figure.rows().isEmpty()) {
            return "";
        }
        String marks = isMapped() ? "Chances are " : isLabelled() ? "Solid bars are " : "Lines are ";
        List<Method> methods = figure.rows().stream()
                .map(trace -> trace.computed().method())
                .distinct()
                .sorted()
                .toList();
        StringBuilder sentence = new StringBuilder(marks + wordsFor(methods.getFirst()));
        for (Method method : methods.subList(1, methods.size())) {
            sentence.append(", but ")
                    .append(wordsFor(method))
                    .append(" for ")
                    .append(Naming.listed(figure.rows().stream()
                            .filter(trace -> trace.computed().method() == method)
                            .map(Trace::spoken)));
        }
        return sentence + ".";
    }

    private static String wordsFor(Method method) {
        return switch (method) {
            case EXACT -> "exact";
            case NUMERIC -> "close approximations";
            case SIMULATED -> "simulated estimates";
        };
    }

    private String simulated() {
        long rolls = figure.frame().rolls();
        if (rolls == 0
                || figure.rows().stream().allMatch(trace -> trace.sample().isEmpty())) {
            return "";
        }
        boolean ofPlayers = figure.frame().results().areOfAGoal();
        String count = Numerals.grouped(rolls)
                + (ofPlayers ? " simulated player" : " simulated roll")
                + (rolls == 1 ? "." : "s.");
        if (isMapped()) {
            return "Checked by " + count;
        }
        return (isLabelled() ? "Pale bars " : "Bars ")
                + (ofPlayers || figure.query().question() == Question.OUTCOMES ? "are " : "come from ")
                + count;
    }

    private String bands() {
        List<Trace> wanted = figure.live(trace ->
                !isMapped() && figure.showsBandOf(trace) && trace.sample().isPresent());
        String bandless = Naming.listed(
                wanted.stream().filter(trace -> trace.bandCount().isEmpty()).map(Trace::spoken));
        return Naming.joined(
                " ",
                wanted.stream().anyMatch(trace -> trace.bandCount().isPresent())
                        ? "Thin strips show normal luck: a bar ends in its strip 19 times in 20."
                        : "",
                bandless.isEmpty()
                        ? ""
                        : "No fair band for " + bandless
                                + (wanted.stream().anyMatch(Caveats::isPlayed)
                                        ? ": it takes a computed line, and rolls that do not change later ones."
                                        : ": earlier rolls change later ones."));
    }

    private String ranges() {
        Bins bins = figure.axes().bins();
        return bins.areSingle() || isLabelled() ? "" : "Each bar spans " + Lettering.number(bins.width()) + ".";
    }
}
