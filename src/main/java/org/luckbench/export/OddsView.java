package org.luckbench.export;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.luckbench.chart.Figure;
import org.luckbench.compute.Results;
import org.luckbench.document.View;
import org.luckbench.source.Mistake;

/**
 * One way to look at a study. Its tab, its line in the export sheet and its word for {@code chart --what} all follow
 * from a subclass and its line in {@link OddsViews}.
 */
public abstract class OddsView {
    /** Where the window keeps it. {@code CHARTS} are always in sight, and so have no tab. */
    public enum Group {
        CHARTS("Charts"),
        NUMBERS("Numbers"),
        COMPARE("Compare"),
        WHAT_IF("What if"),
        SIMULATION("Simulation");

        private final String words;

        Group(String words) {
            this.words = words;
        }

        public String inWords() {
            return words;
        }
    }

    /** What the window and the command line must provide. */
    public enum Need {
        /** What counts as a hit, whatever the question. */
        HIT,
        /** {@link Results#gaps}, whatever the question. */
        GAPS,
        /** Simulated rolls. */
        ROLLS,
        /** Time to read each picture, which fast rolls would blur. */
        STILLNESS,
        /** More height than a few rows take. */
        ROOM,
        /** The switch for shading standard deviations. */
        SIGMAS,
        /** The choice of {@link View.Trend}. */
        TREND,
        /** The choice of a slider and a measure. */
        SWEEP,
        /** The choice of a measure, and of what runs across and down. */
        GRID,
        /** The choice of a journey's state. */
        STATE
    }

    /** The height of a picture with one chart. */
    static final int ONE_CHART = 500;

    private final String key;
    private final String name;
    private final Group group;
    private final String help;
    private final List<Need> needs;

    /** Files name the open tab by its {@code key}, which therefore never changes. */
    OddsView(String key, String name, Group group, String help, Need... needs) {
        this.key = key;
        this.name = name;
        this.group = group;
        this.help = help;
        this.needs = List.of(needs);
    }

    /** Never called on the FX thread, as it may take long. It is cancelled by interruption. */
    public abstract Content workOut(Results results);

    /** The same, for a view that can show {@code sofar}, from any thread, what it has on the way. */
    public Content workOut(Results results, Consumer<Content> sofar) {
        return workOut(results);
    }

    /** All that {@link #workOut} depends on: while this stays equal, it is not done again. */
    public Object inputs(Results results) {
        return results;
    }

    /** Why it does not apply to these series, if it does not. Must be quick. */
    public Optional<String> obstacle(Figure figure) {
        return Optional.empty();
    }

    /** Whether it depends on what counts as a hit. */
    public boolean countsHits(View view) {
        return needs(Need.HIT) || view.query().countsHits();
    }

    /** Works out what the figure lacks, which may take long. */
    public final Exhibit export(Figure figure) {
        if (group == Group.CHARTS
                ? figure.shown().isEmpty()
                : figure.frame().results().current().isEmpty()) {
            throw new Mistake(figure.frame().results().series().stream()
                    .flatMap(one ->
                            one.mistake().map(why -> " " + one.series().label() + ": " + why.getMessage()).stream())
                    .findFirst()
                    .map("There is nothing to export, since no series has an answer."::concat)
                    .orElse("There is nothing to export: every series is hidden or empty."));
        }
        if (group == Group.SIMULATION && figure.frame().rolls() == 0) {
            throw new Mistake("This shows simulated rolls, and none have been played.");
        }
        obstacle(figure).ifPresent(why -> {
            throw new Mistake(why);
        });
        return exhibit(figure);
    }

    /** A view that asks a question of its own overrides this, and names its own hits. */
    Exhibit exhibit(Figure figure) {
        Results results = figure.frame().results();
        Exhibit exhibit = workOut(results).exhibit().apply(figure);
        return countsHits(results.study().view())
                ? exhibit.withNumbers(Hits.of(figure).addedTo(exhibit.numbers()))
                : exhibit;
    }

    /** What the question's values are: "outcome", "gap". */
    static String noun(Results results) {
        View view = results.study().view();
        return !view.query().counted().isEmpty() ? "count" : view.question().noun();
    }

    public String key() {
        return key;
    }

    public String name() {
        return name;
    }

    /** As the command line spells it. */
    public String word() {
        return key;
    }

    public Group group() {
        return group;
    }

    public String help() {
        return help;
    }

    public boolean needs(Need need) {
        return needs.contains(need);
    }
}
