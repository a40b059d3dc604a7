package org.luckbench.ui.editor;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.SplitPane;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;
import org.luckbench.document.Binder;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.ui.controls.Command;
import org.luckbench.ui.controls.Commands;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.LazyColumn;
import org.luckbench.ui.controls.Notices;
import org.luckbench.ui.controls.RevealingScroll;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.FilePicker;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Sketching;
import org.luckbench.ui.model.StudyModel;
import org.luckbench.ui.sheets.AimsSheet;

/** A board's cards down the side of the window, the button that adds one, and the board's note. */
public final class SeriesList extends RevealingScroll {
    /** A card that is dragged to a board carries its series' id. */
    public static final DataFormat DRAGGED = new DataFormat("application/x-luckbench-series");

    private static final double USUAL_CARD = 130;
    private static final double NARROW = 280;
    private static final double WIDE = 620;

    private final StudyModel studies;
    private final LiveModel live;
    private final Sketching sketching;
    private final Sheets sheets;
    private final BoardNote note;
    private final SharedCard shared;
    private final FilePicker files;
    private final Starters add;
    private final LazyColumn<Integer, SeriesCard> cards =
            Controls.styled(new LazyColumn<>(this, USUAL_CARD, this::card), "cards");

    public SeriesList(
            StudyModel studies, LiveModel live, Commands commands, Sheets sheets, Notices notices, FilePicker files) {
        this.files = files;
        this.studies = studies;
        this.sheets = sheets;
        this.live = live;
        sketching = new Sketching(studies, live, notices::warn);
        note = new BoardNote(studies);
        shared = new SharedCard(studies, live, slider -> solve(Binder.NO_ID, slider));
        add = new Starters(studies, live, notices, () -> Platform.runLater(this::focusLast));
        setContent(Controls.styled(Controls.withPartsOnceShown(new VBox(), shared, cards, add, note), "series-column"));
        addCommands(commands);
        setMinWidth(260);
        getStyleClass().add("series-list");
        Steady.keepIn(this, studies.draggingProperty());
        studies.openingsProperty().addListener((_, _, _) -> {
            cards.show(List.of());
            setVvalue(0);
            spotlight();
            Platform.runLater(this::focusIfBlank);
        });
        studies.studyProperty().addListener((_, _, _) -> refresh());
        studies.draggingProperty().addListener((_, _, _) -> refresh());
        live.resultsProperty().subscribe(_ -> refresh());
    }

    private void addCommands(Commands commands) {
        Runnable open = () -> {
            add.requestFocus();
            add.fire();
        };
        ObservableValue<Boolean> shown = studies.binderProperty()
                .map(now -> !now.overview() && !now.board().isFit());
        commands.add(Command.Place.SERIES
                        .command("add-series", "Add a series", open, "Shortcut+T")
                        .onlyWhile(shown))
                .describe(add);
        commands.add(Command.Place.SERIES
                .command("shared", "Shared definitions", this::share)
                .onlyWhile(shown));

        commands.add(Command.Place.LOOK
                .command("wide-editor", "Wide formula editor", this::widenOrNarrow)
                .onlyWhile(shown)
                .tickedWhile(widthProperty().map(_ -> isWide())));
    }

    private void share() {
        setVvalue(0);
        shared.write();
    }

    public void writeNote() {
        note.write();
    }

    /** For the palette: what the cards of the open board offer, and the starters. */
    public Stream<Command> cardCommands() {
        return getScene() == null
                ? Stream.empty()
                : Stream.concat(studies.study().series().stream().flatMap(this::commandsOf), add.commands());
    }

    private Stream<Command> commandsOf(Series series) {
        BiFunction<String, String, Command> item = (action, words) -> Command.Place.SERIES.command(
                action + "-" + series.id(),
                words + " " + series.label(),
                () -> cards.require(series.id()).choose(action));
        return Stream.concat(
                Stream.of(
                                item.apply("rename", "Rename"),
                                item.apply("recolour", "Change the colour of"),
                                item.apply("hide", series.visible() ? "Hide" : "Show"),
                                item.apply("collapse", series.collapsed() ? "Expand" : "Collapse"),
                                item.apply("duplicate", "Duplicate"),
                                item.apply("code", "Game code for"),
                                item.apply("add-rows", "Rows from a table for"),
                                item.apply("remove", "Remove"))
                        .filter(command -> !series.isProgram() || !command.id().startsWith("add-rows")),
                live.resultsProperty().get().resolved(series.id()).orElse(series).sliders().stream()
                        .map(slider -> Command.Place.SERIES.command(
                                "solve-" + series.id() + "-" + slider.name(),
                                "Tune " + slider.label() + " of " + series.label(),
                                () -> solve(series.id(), slider))));
    }

    private void solve(int id, Slider slider) {
        new AimsSheet(studies, live, sheets).openFor(id, slider);
    }

    private boolean isWide() {
        return getWidth() > 1.3 * NARROW;
    }

    private void widenOrNarrow() {
        for (Parent outer = getParent(); outer != null; outer = outer.getParent()) {
            if (outer instanceof SplitPane split) {
                split.setDividerPosition(0, (isWide() ? NARROW : WIDE) / split.getWidth());
                return;
            }
        }
    }

    private void focusIfBlank() {
        refresh();
        List<Series> all = studies.study().series();
        if (all.size() == 1 && all.getFirst().formula().isBlank()) {
            focusLast();
        }
    }

    private void focusLast() {
        studies.study().series().stream()
                .reduce((_, next) -> next)
                .ifPresent(last -> cards.require(last.id()).focus());
    }

    private void refresh() {
        List<Series> all = studies.study().series();
        cards.show(all.stream().map(Series::id).toList());
        all.forEach(series -> cards.row(series.id()).ifPresent(card -> update(card, series)));
    }

    private SeriesCard card(int id) {
        SeriesCard card = new SeriesCard(
                studies,
                live,
                sketching,
                id,
                sheets,
                slider -> solve(id, slider),
                this::widenOrNarrow,
                new RowTableBar(id, () -> new RowTableSheet(studies, sheets, files)),
                this::share);
        studies.study().find(id).ifPresent(series -> update(card, series));
        card.hoverProperty().addListener((_, _, _) -> spotlight());
        card.focusWithinProperty().addListener((_, _, _) -> spotlight());
        return card;
    }

    /** The pointer comes before the focus. */
    private void spotlight() {
        live.spotlightProperty()
                .set(IntStream.concat(cardsThat(Node::isHover), cardsThat(Node::isFocusWithin))
                        .findFirst());
    }

    private IntStream cardsThat(Predicate<Node> test) {
        return studies.study().series().stream()
                .mapToInt(Series::id)
                .filter(id -> cards.row(id).filter(test).isPresent());
    }

    private void update(SeriesCard card, Series series) {
        card.show(studies.withSlidersInUse(series), live.resultsProperty().get());
    }
}
