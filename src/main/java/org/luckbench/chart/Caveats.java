package org.luckbench.chart;

import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import org.luckbench.analysis.Bins;
import org.luckbench.analysis.Loot;
import org.luckbench.compute.Naming;
import org.luckbench.document.Setting;
import org.luckbench.probability.Method;
import org.luckbench.probability.Numerals;

/** What the charts leave out or cannot promise. Each sentence is empty where it does not hold. */
record Caveats(Figure figure) {
    private static final double RARE = 1e-6;

    /** All that concern the histogram. */
    String inWords() {
        boolean labelled = figure.axes().labels().isPresent();
        boolean manyPlayers =
                !figure.live(trace -> trace.solved().answer().manyPlayers()).isEmpty();
        return Naming.joined(
                "  ",
                tabulated(),
                labelled
                        ? Naming.cutTails(
                                figure.namesOf(trace -> trace.computed().cut() > 0))
                        : offTheChart(),
                tooLarge(),
                conditions(),
                searched(),
                Loot.notes(figure.live().stream()
                        .flatMap(trace -> trace.loot().stream())
                        .toList()),
                manyPlayers ? "Early luck decides the long run, so many fresh players are simulated." : "");
    }

    /** Where rolls are no check on the computed chances. */
    String tabulated() {
        List<String> drawn = figure.namesOf(
                        trace -> trace.solved().answer().rule().isTabulated())
                .toList();
        String whose = drawn.size() == figure.live().size() ? "" : "of " + Naming.listed(drawn.stream()) + " ";
        return drawn.isEmpty() ? "" : "Simulated rolls " + whose + "are drawn from the computed result.";
    }

    private String offTheChart() {
        Bins bins = figure.axes().bins();
        List<Trace> wider = figure.live(trace -> trace.computed().bounds().low() < bins.edge(0)
                || trace.computed().bounds().high() > bins.end());
        if (wider.size() > 1 && wider.stream().allMatch(trace -> bins.chanceOutside(trace.computed()) < RARE)) {
            return "Chance off the chart: " + rare(0) + ".";
        }
        return Naming.sentence(
                "Chance off the chart: ",
                wider.stream()
                        .sorted(Comparator.comparingDouble(
                                trace -> wider.size() > 3 ? -bins.chanceOutside(trace.computed()) : 0))
                        .map(trace -> rare(bins.chanceOutside(trace.computed())) + " for " + trace.spoken()));
    }

    private String tooLarge() {
        return figure.isCrowded()
                ? Naming.sentence("Too large to compute, and so simulated: ", figure.namesOf(Caveats::isPlayed))
                : figure.live(Caveats::isPlayed).stream()
                        .map(trace -> trace.name() + " is too large to compute at once: its line is "
                                + trace.solved().answer().methodInWords() + ".")
                        .collect(Collectors.joining("  "));
    }

    static boolean isPlayed(Trace trace) {
        return trace.computed().method() == Method.SIMULATED;
    }

    private static String rare(double chance) {
        return chance < RARE ? "under 0.0001%" : Numerals.significant(100 * chance, 2) + "%";
    }

    /** How often the condition of each {@code given} holds. */
    String conditions() {
        boolean alone = figure.rows().size() == 1;
        return Naming.sentence(
                "Counts only rolls where the condition holds: ",
                figure.live(trace -> trace.solved().given().isPresent()).stream()
                        .map(trace -> trace.marked(
                                        Numerals.percent(trace.solved().given().orElseThrow()))
                                + (alone ? " of all rolls" : " for " + trace.spoken())));
    }

    private String searched() {
        String words = figure.view().get(Setting.FIND).strip();
        return words.isEmpty() || !figure.canArrangeRows() ? "" : "Only rows with “" + words + "” are shown.";
    }
}
