package org.luckbench.ui.sheets;

import atlantafx.base.theme.Styles;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import org.kordamp.ikonli.feather.Feather;
import org.luckbench.compute.Aiming;
import org.luckbench.compute.Lever;
import org.luckbench.document.Binder;
import org.luckbench.document.BoardAim;
import org.luckbench.document.Series;
import org.luckbench.document.Slider;
import org.luckbench.document.Study;
import org.luckbench.tuning.Aim;
import org.luckbench.ui.controls.AimMark;
import org.luckbench.ui.controls.Controls;
import org.luckbench.ui.controls.EntryField;
import org.luckbench.ui.controls.Sheets;
import org.luckbench.ui.model.LiveModel;
import org.luckbench.ui.model.Search;
import org.luckbench.ui.model.StudyModel;

/** A board's design goals and the sliders that may move to meet them, with the search that does so. */
public final class AimsSheet {
    private final StudyModel studies;
    private final LiveModel live;
    private final Sheets sheets;
    private final Search search = new Search();
    private final Search reading = new Search();
    private final GridPane goals = new GridPane(10, 4);
    private final Map<BoardAim, AimMark> marks = new HashMap<>();
    private final FlowPane locks = new FlowPane(16, 8);
    private final VBox movable = new VBox(8, Controls.label("Tune may move", Styles.TEXT_BOLD), locks);
    private final Label verdict = Controls.paragraph("");
    private final ProgressBar bar = Controls.styled(new ProgressBar(0), Styles.SMALL);
    private final Button nearest = Controls.button("tune-nearest", "Use the nearest", () -> {});
    private final Button done = Controls.button("tune-done", "Close", this::close);
    private List<BoardAim> listed = List.of();
    private List<Lever> levers = List.of();

    /** When the sheet was opened for one slider, the others stay put without being locked for good. */
    private Optional<BoardAim.Lock> only = Optional.empty();

    public AimsSheet(StudyModel studies, LiveModel live, Sheets sheets) {
        this.studies = studies;
        this.live = live;
        this.sheets = sheets;
    }

    public void open() {
        show(studies.study().series().stream().filter(Series::wantsAnAnswer).toList());
    }

    public void openAndTune() {
        open();
        tune();
    }

    /** For {@link Binder#NO_ID}, a goal may be about any series that the shared slider moves. */
    public void openFor(int id, Slider slider) {
        only = Optional.of(new BoardAim.Lock(slider.shared() ? Binder.NO_ID : id, slider.name()));
        show(studies.study().series().stream()
                .filter(one -> one.id() == id
                        || (id == Binder.NO_ID
                                && studies.withSlidersInUse(one)
                                        .slider(slider.name())
                                        .filter(Slider::shared)
                                        .isPresent()))
                .toList());
    }

    private void close() {
        sheets.close();
    }

    private void show(List<Series> among) {

        AimForm form = new AimForm(studies, live.figure(), among, this::tell);
        Button tune = Controls.styled(
                Controls.button("tune-start", "Tune", Feather.CROSSHAIR, () -> {
                    if ((form.field().getText().isBlank()
                                    && !studies.study().aims().isEmpty())
                            || form.commit()) {
                        tune();
                    }
                }),
                Styles.ACCENT);
        tune.disableProperty().bind(search.runningProperty());
        HBox progress = Controls.row(
                bar, Controls.button("tune-cancel", "Cancel", () -> tell("Cancelled. Nothing has moved.")));
        progress.visibleProperty().bind(search.runningProperty());
        verdict.setId("verdict");
        Label lead = Controls.paragraph(
                "Say what you want, and Tune finds slider values that give it. Goals are saved with the board.",
                "muted");
        ScrollPane scroll = new ScrollPane(new VBox(16, lead, goals, form, movable));
        scroll.setFitToWidth(true);
        VBox content = new VBox(14, scroll, verdict, Controls.row(progress, Controls.spacer(), nearest, done, tune));
        content.setPrefWidth(600);
        Subscription following = studies.studyProperty()
                .subscribe(this::follow)
                .and(live.aims().checksProperty().subscribe(this::mark));
        sheets.open("Design goals", content, form.field());
        content.sceneProperty().addListener((_, _, _) -> {
            search.cancel();
            reading.cancel();
            following.unsubscribe();
        });
    }

    /** Ends the search, and takes back its offer. */
    private void tell(String words) {
        search.cancel();
        Controls.say(verdict, words);
        Controls.show(nearest, false);
    }

    private void follow(Study board) {
        tell("");
        Controls.show(goals, !board.aims().isEmpty());
        Controls.show(movable, !board.aims().isEmpty());
        if (!board.aims().equals(listed)) {
            list(board);
        }
        reading.start(() -> new Aiming(List.of(board)).levers(), this::listLevers, mistake -> {
            listLevers(List.of());
            tell(mistake.getMessage());
        });
    }

    private void list(Study board) {
        listed = board.aims();
        marks.clear();
        goals.getChildren().clear();
        for (int i = 0; i < listed.size(); i++) {
            BoardAim goal = listed.get(i);
            EntryField target = new EntryField("aim-target-" + i, "The number that you want", 72, typed -> {
                BoardAim changed = goal.withTarget(AimForm.target(goal.aim().measure(), typed));
                Platform.runLater(() -> replace(goal, Stream.of(changed)));
            });
            target.display(goal.aim().targetInWords());
            String context = goal.contextOn(board);
            Label words = Controls.paragraph(
                    (context.isEmpty() ? "" : context + ": ") + goal.aim().lead());
            words.setMaxWidth(300);
            AimMark mark = new AimMark("aim-standing-" + i);
            GridPane.setHgrow(mark, Priority.ALWAYS);
            marks.put(goal, mark);
            goals.addRow(
                    i,
                    words,
                    target,
                    mark,
                    Controls.icon(
                            "aim-remove-" + i,
                            "Remove this goal",
                            Feather.TRASH_2,
                            () -> replace(goal, Stream.empty())));
        }
        mark();
    }

    private void replace(BoardAim goal, Stream<BoardAim> with) {
        studies.edit(board -> board.withAims(board.aims().stream()
                .distinct()
                .flatMap(one -> one.equals(goal) ? with : Stream.of(one))
                .distinct()
                .toList()));
    }

    private void mark() {
        marks.forEach((goal, mark) -> mark.show("", live.aims().checkOf(goal)));
    }

    private boolean isFree(Lever lever) {
        return only.map(lever.places()::contains).orElse(!lever.locked());
    }

    private void listLevers(List<Lever> all) {
        boolean same = all.stream()
                .map(Lever::places)
                .toList()
                .equals(levers.stream().map(Lever::places).toList());
        levers = all;
        if (!same) {
            locks.getChildren().setAll(all.stream().map(this::box).toList());
        }
    }

    private CheckBox box(Lever lever) {
        Slider slider = lever.slider();
        CheckBox box = Controls.described(
                new CheckBox(lever.nameAmong(levers, Slider::label)),
                "free-" + lever.owner().id() + "-" + slider.name(),
                "From " + slider.show(slider.min()) + " to " + slider.show(slider.max()) + ". Untick to lock it.");
        box.setMnemonicParsing(false);
        box.setSelected(isFree(lever));
        box.setOnAction(_ -> saveLocks());
        return box;
    }

    private void saveLocks() {
        only = Optional.empty();
        List<BoardAim.Lock> locked = IntStream.range(0, levers.size())
                .filter(i -> locks.getChildren().get(i) instanceof CheckBox box && !box.isSelected())
                .boxed()
                .flatMap(i -> levers.get(i).places().stream())
                .toList();
        studies.edit(board -> board.withLocks(locked));
    }

    private void tune() {
        tell("");
        Study board = studies.study();
        bar.setProgress(0);
        AtomicBoolean reporting = new AtomicBoolean();
        search.start(
                () -> new Aiming(List.of(board))
                        .tune(lever -> Optional.of(lever).filter(this::isFree), Aim.TOLERANCE, share -> {
                            if (!reporting.getAndSet(true)) {
                                Platform.runLater(() -> {
                                    reporting.set(false);
                                    bar.setProgress(share);
                                });
                            }
                        }),
                found -> offer(found, board),
                mistake -> tell(mistake.getMessage()));
    }

    private void offer(Aiming.Found found, Study board) {
        String moves = found.moved().stream()
                .map(lever -> lever.nameAmong(levers, Slider::label) + " "
                        + lever.slider().valueInWords())
                .collect(Collectors.joining(", "));
        String notes = found.checks().stream()
                .flatMap(check -> check.warnings().stream())
                .distinct()
                .map(warning -> "\n" + warning)
                .collect(Collectors.joining());
        Optional<String> shortfall = found.shortfall(check -> check.goal().inWordsOn(board));
        if (shortfall.isEmpty()) {
            studies.moveAll(found.moved());
            tell((moves.isEmpty()
                            ? "Every goal is met already."
                            : "Every goal is met, with " + moves + ". Undo takes it back.")
                    + notes);
            done.requestFocus();
            return;
        }
        tell(
                found.levers().isEmpty()
                        ? "No slider can move. Tick one, or put a name in place of a number in the formula."
                        : shortfall.get()
                                + (moves.isEmpty()
                                        ? " The sliders are as near as they came."
                                        : "\n\nThe nearest is " + moves + ":"
                                                + found.checks().stream()
                                                        .map(check -> "\n"
                                                                + check.goal().inWordsOn(board)
                                                                + (check.isMet() ? ": met, at " : ": not met, at ")
                                                                + check.briefly())
                                                        .collect(Collectors.joining()))
                                + notes);
        Controls.show(nearest, !moves.isEmpty());
        nearest.setOnAction(_ -> {
            studies.moveAll(found.moved());
            done.requestFocus();
        });
    }
}
