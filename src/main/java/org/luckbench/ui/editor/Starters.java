package org.luckbench.ui.editor;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import javafx.geometry.Side;
import javafx.scene.control.CustomMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import org.luckbench.compute.Placement;
import org.luckbench.compute.Result;
import org.luckbench.document.Binder;
import org.luckbench.document.Gallery;
import org.luckbench.document.Series;
import org.luckbench.document.Study;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** "Add a series". A starter joins the open board if it suits it, and otherwise gets a board of its own. */
final class Starters extends MenuButton {
    /** By the starter that each stands above. */
    private static final Map<String, String> HEADINGS = Map.of(
            "Dice",
            "Dice and curves",
            "Bag",
            "Luck with memory",
            "Loot table",
            "Items",
            "Banner",
            "The way to a goal",
            "AnyDice program",
            "Write your own");

    private final StudyModel studies;
    private final LiveModel live;
    private final Notices notices;
    private final Runnable added;
    private final Search judging = new Search();
    private String news = "";

    Starters(StudyModel studies, LiveModel live, Notices notices, Runnable added) {
        super("+ Add a series");
        this.studies = studies;
        this.live = live;
        this.notices = notices;
        this.added = added;
        setId("add-series");
        // So long a list would cover its button.
        setPopupSide(Side.RIGHT);
        Controls.styled(this, Styles.FLAT, "no-arrow", "add-series");
        new Search().start(Gallery::starterBoards, all -> all.forEach(this::list), notices::warn);
        // Overruling undoes the last step, so it is on offer only until there is another.
        studies.binderProperty().addListener((_, _, _) -> notices.withdraw(news));
        studies.openingsProperty().addListener((_, _, _) -> judging.cancel());
    }

    private void list(Study starter) {
        String name = starter.title().isEmpty() ? "Blank formula" : starter.title();
        Optional.ofNullable(HEADINGS.get(name)).ifPresent(heading -> {
            SeparatorMenuItem above = new SeparatorMenuItem();
            above.setContent(Controls.label(heading, "starter-heading"));
            getItems().add(above);
        });
        MenuItem item = new CustomMenuItem(
                Controls.row(Controls.label(name, "starter-name"), Controls.label(starter.notes(), "muted")));
        item.setText(name);
        item.setId("add-" + name.toLowerCase(Locale.ROOT).replace(' ', '-'));
        item.setOnAction(_ -> add(starter));
        getItems().add(item);
    }

    /** For the palette. */
    Stream<Command> commands() {
        return getItems().stream()
                .filter(item -> item.getId() != null)
                .map(item -> Command.Place.SERIES.command(item.getId(), "Add " + item.getText(), item::fire));
    }

    private void add(Study starter) {
        Study board = studies.study();
        if (starter.series().stream().noneMatch(Series::wantsAnAnswer)) {
            apply(joining(starter));
        } else if (board.series().stream().allMatch(series -> series.formula().isBlank())) {
            apply(now -> now.changing(
                    now.open(),
                    empty -> empty.withSeries(List.of())
                            .withView(starter.view())
                            .adding(starter.series().getFirst())));
        } else {
            List<Result> charted = live.resultsProperty().get().current();
            judging.start(
                    () -> Placement.of(starter, board, charted), placement -> place(starter, placement), notices::warn);
        }
    }

    private void place(Study starter, Placement placement) {
        String here = "“" + Binder.nameOf(studies.study()) + "”";
        UnaryOperator<Binder> apart =
                now -> now.adding(starter.withNotation(now.board().notation()));
        boolean suits = placement == Placement.SUITS;
        apply(suits ? joining(starter) : apart);
        news = starter.title()
                + switch (placement) {
                    case SUITS -> " joins " + here + ".";
                    case OTHER_QUESTION -> " answers another question, so it has a board of its own.";
                    case OTHER_SCALE -> " is on another scale, so it has a board of its own.";
                };
        notices.offer(news, suits ? "Give it its own board" : "Put it on " + here, () -> {
            studies.undo();
            apply(suits ? apart : joining(starter));
        });
    }

    private static UnaryOperator<Binder> joining(Study starter) {
        return now -> now.changing(
                now.open(),
                board -> board.readyForSeriesOf(starter).adding(starter.series().getFirst()));
    }

    private void apply(UnaryOperator<Binder> change) {
        Binder changed = change.apply(studies.binder());
        if (changed.open() == studies.binder().open()) {
            studies.edit(_ -> changed.board());
        } else {
            studies.editBoards(_ -> changed);
        }
        added.run();
    }
}
